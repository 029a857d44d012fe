"""A game session's story as Markdown, from what one viewer may see of its commits."""

import re
from collections import Counter
from dataclasses import dataclass, field

from movekeeper.engine.commits import Commit
from movekeeper.engine.events.base import Event, Fact
from movekeeper.engine.events.campaign import SceneEnded, SessionEnded
from movekeeper.engine.events.plays import OutcomeSettled, PlayStarted
from movekeeper.engine.events.posts import Posted
from movekeeper.engine.events.rulings import PlayReopened
from movekeeper.engine.words import quoted
from movekeeper.views.visibility import Sight

# The last part is the dot or bracket after a number that would open a numbered list.
_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&$@]|:(?=\S)|(?<=www)\.|^[-+=]|(?<=\d)[.)](?= |$)(?<!.{11})")


def as_text(text: str) -> str:
    """On one line, with nothing that Markdown would take for markup."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))


# The play that a sentence is of, seen or not, and how many outcomes that play had had by then.
_Source = tuple[str | None, int]


@dataclass
class _Item:
    """A play, or what one commit did outside any play."""

    headline: str = ""
    # Taken from the play's start, since only newer plays narrate it as well.
    note: str = ""
    lines: list[tuple[_Source, str]] = field(default_factory=list)


class Story:
    """Each play is told whole, in the scene where it began."""

    def __init__(self, sight: Sight, scene: int) -> None:
        self._sight = sight
        self._heading = f"Scene {scene}"
        self._parts: dict[str, list[_Item]] = {}
        self._items: dict[str, _Item] = {}
        self._outcomes = Counter[str | None]()

    def read(self, commit: Commit) -> None:
        """What lapses or falls due as a scene ends belongs to that scene. Of a commit that was
        undone, only a post is told."""
        following, undone = None, self._sight.state.is_undone(commit.version)
        for stored in commit.entries:
            if not undone:
                self._follow_outcomes(stored.fact)
            if (entry := self._sight.entry(stored)) is None:
                continue
            event, source = entry.fact, (stored.fact.play_id, self._outcomes[stored.fact.play_id])
            if isinstance(event, Posted) and entry.text:
                self._item(f"{commit.version} post").lines.append((source, entry.text))
            elif undone:
                continue
            elif isinstance(event, SceneEnded):
                following = f"Scene {event.scene + 1}"
            elif isinstance(event, SessionEnded):
                following = self._heading = "The end of the game session"
            elif isinstance(event, Event) and event.OF_THE_GAME and entry.text:
                item = self._item(event.play_id or f"{commit.version} {self._heading}")
                if event.HEADLINE:
                    item.headline = entry.text
                elif entry.text != item.note:
                    item.lines.append((source, entry.text))
                if isinstance(event, PlayStarted) and event.note:
                    item.note = quoted(event.note)
        self._heading = following or self._heading

    def _follow_outcomes(self, fact: Fact) -> None:
        """A late ruling drops what was told of the old outcome, and the plays that it set off."""
        if isinstance(fact, OutcomeSettled):
            self._outcomes[fact.play_id] += 1
        elif isinstance(fact, PlayReopened):
            overruled, set_off = (fact.play_id, self._outcomes[fact.play_id]), fact.set_off_ids
            for key, item in self._items.items():
                item.lines = [
                    (source, line)
                    for source, line in item.lines
                    if source != overruled and source[0] not in set_off
                ]
                if key in set_off:
                    item.headline = item.note = ""

    def _item(self, key: str) -> _Item:
        if key not in self._items:
            self._items[key] = _Item()
            self._parts.setdefault(self._heading, []).append(self._items[key])
        return self._items[key]

    def markdown(self) -> str:
        def bullet(item: _Item) -> str:
            told = as_text(" ".join([item.headline, item.note, *(line for _, line in item.lines)]))
            return f"- {told}\n" if told else ""

        return "".join(
            f"\n## {heading}\n\n{''.join(map(bullet, items))}"
            for heading, items in self._parts.items()
        )
