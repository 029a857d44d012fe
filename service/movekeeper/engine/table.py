"""One command while it is being decided: the facts so far, and the state that they give."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime

from movekeeper.engine import commits
from movekeeper.engine.commits import Commit, Entry
from movekeeper.engine.events.base import Effect, Event, Fact
from movekeeper.engine.events.characters import CounterChanged
from movekeeper.engine.events.threats import ThreatCreated, ThreatRevealed, ThreatStored
from movekeeper.engine.game import Game
from movekeeper.engine.model import ID_SEPARATOR, unchecked
from movekeeper.engine.refusals import Code, Gone, Refusal
from movekeeper.engine.state import GMS_ONLY, Character, Circle, Play, State, Threat
from movekeeper.engine.viewer import Viewer


@dataclass(frozen=True, slots=True)
class Occasion:
    """All that a decision takes from outside the rules."""

    at: datetime
    tag: str
    # Gives so many random bytes, as hex.
    random_hex: Callable[[int], str]
    # For tests: given the sides of a roll's dice, the faces to use in place of the seed's.
    loaded_dice: Callable[[Sequence[int]], Sequence[int] | None] | None = None


class Table:
    """Rules look things up and record facts here. A refusal throws all of it away."""

    def __init__(self, state: State, game: Game, viewer: Viewer, occasion: Occasion) -> None:
        self.before = state
        self.state = commits.begin(state)
        self.game = game
        self.viewer = viewer
        self.occasion = occasion
        self.entries: list[Entry] = []
        # The cause of effects outside any play.
        self.cause = "edit"
        # The play that the result shows.
        self.play_id: str | None = None
        # A rehearsal stops at its first roll, and is never committed.
        self.rehearsal = False
        # Whether the plays that start now belong to the end of a game session.
        self.closing = False
        # Whether a character came, went, or changed in more than their sheet.
        self.cast_changed = False
        self._headlines: dict[str | None, int] = {}

    def rehearsing(self, viewer: Viewer) -> "Table":
        """A table as this one now stands, on which to try something out."""
        table = Table(self.state, self.game, viewer, self.occasion)
        table.rehearsal = True
        return table

    def new_key(self) -> str:
        """Tells apart the things on a sheet, such as two forgeries."""
        return self.occasion.random_hex(5)

    def new_id(self) -> str:
        return self.state.id + ID_SEPARATOR + self.new_key()

    def is_ours(self, thing_id: str) -> bool:
        return thing_id.startswith(self.state.id + ID_SEPARATOR)

    def find_character(self, character_id: str, field: str | None = "characterId") -> Character:
        """A character that the caller named. It is refused if absent or hidden from them."""
        return self.viewer.find_character(self.state, character_id, field)

    def find_threat(self, threat_id: str, field: str | None = "threatId") -> Threat:
        """A threat that the caller named. It is refused if absent or hidden from them."""
        threat = self.state.threats.get(threat_id)
        if threat is None or (threat.hidden and not self.viewer.is_gm):
            raise Refusal(Code.NOT_FOUND, "This campaign has no threat with that id.", field)
        return threat

    def character(self, character_id: str) -> Character:
        """A character that a waiting play is about, as they are now."""
        if character_id not in self.state.characters:
            raise Gone("A character in this play has left the story.")
        return self.state.characters[character_id]

    def threat(self, threat_id: str) -> Threat:
        """A threat that a waiting play is about, as it is now."""
        if threat_id not in self.state.threats:
            raise Gone("The threat in this play has left the story.")
        return self.state.threats[threat_id]

    def visible_characters(self) -> list[Character]:
        return [c for c in self.state.characters.values() if self.viewer.is_gm or not c.hidden]

    def visible_threats(self) -> list[Threat]:
        return [t for t in self.state.threats.values() if self.viewer.is_gm or not t.hidden]

    def pcs(self) -> list[Character]:
        return [each for each in self.state.characters.values() if each.member_id is not None]

    def name(self, thing_id: str, seen_by: Circle = None) -> str:
        """The name of a member, character or threat, as those in a circle may know it."""
        state = self.state
        thing = state.characters.get(thing_id) or state.threats.get(thing_id)
        if thing and thing.hidden and seen_by != GMS_ONLY:
            return "someone unseen" if thing_id in state.characters else "something unseen"
        named = thing or state.members.get(thing_id)
        return named.name if named else "someone now gone"

    def record(
        self,
        fact: Fact,
        seen_by: Circle = None,
        *,
        play: Play | None = None,
        text: str | None = None,
    ) -> None:
        """Make a fact part of this commit. Within a play, use `Turn.record`.

        An effect is seen by all who can see what it changes, whatever `seen_by` says.
        """
        cause_seen_by = None
        if isinstance(fact, Effect):
            seen_by = GMS_ONLY if self.state.is_hidden(fact.subject_id) else None
            fact = fact.but(
                play_id=play.id if play else None,
                cause=fact.cause or (play.move if play else self.cause),
                actor_id=self.viewer.member_id,
            )
        elif play and fact.play_id is None:
            fact = fact.but(play_id=play.id)
        if isinstance(fact, Event):
            text = text or fact.tell(lambda thing_id: self.name(thing_id, seen_by))
            if seen_by or (text is not None and type(text) is not str):
                # They may come from any game. What is wrong here could never be read back.
                Entry(fact=fact, seen_by=seen_by, text=text)
            text = self._first_headline(fact, text) if fact.HEADLINE else text
            cause_seen_by = play.seen_by if play and play.seen_by != seen_by else None
        else:
            seen_by = None
        self.entries.append(
            unchecked(Entry, fact=fact, seen_by=seen_by, cause_seen_by=cause_seen_by, text=text)
        )
        self.state = commits.evolve(self.state, fact)

    def repeat(self, entry: Entry) -> None:
        """Record a fact of an earlier commit again, for the same audience and in the same words."""
        if isinstance(entry.fact, Event) and entry.fact.HEADLINE:
            self._headlines.setdefault(entry.fact.play_id, len(self.entries))
        self.entries.append(entry)
        self.state = commits.evolve(self.state, entry.fact)

    def _first_headline(self, event: Event, text: str | None) -> str | None:
        """A commit tells each play's headline once: the latest, in the place of the first."""
        first = self._headlines.setdefault(event.play_id, len(self.entries))
        if first == len(self.entries):
            return text
        self.entries[first] = self.entries[first].but(text=text)
        return None

    def change(
        self,
        character_id: str,
        counter: str,
        by: int,
        *,
        play: Play | None = None,
        reason: str | None = None,
    ) -> None:
        """Move a counter as far as its bounds allow. Nothing is recorded if it stays put."""
        sheet = self.character(character_id).sheet
        bounds, before = sheet.counters()[counter], sheet.count(counter)
        if (after := bounds.clamp(before + by)) != before:
            changed = CounterChanged(
                character_id=character_id,
                counter=counter,
                counter_label=bounds.label,
                before=before,
                after=after,
                reason=reason,
            )
            self.record(changed, play=play)

    def add_threat(self, threat: Threat, *, play: Play | None = None) -> None:
        self.record(ThreatStored(threat=threat))
        self.record(ThreatCreated(threat_id=threat.id, name=threat.name), play=play)

    def reveal_threat(self, threat_id: str, *, play: Play | None = None) -> None:
        if (threat := self.threat(threat_id)).hidden:
            self.record(ThreatRevealed(threat_id=threat.id, name=threat.name), play=play)

    def commit(self) -> tuple[Commit, State]:
        commit = unchecked(
            Commit,
            version=self.state.version,
            tag=self.occasion.tag,
            at=self.occasion.at,
            session=self.before.session,
            member_id=self.viewer.member_id,
            via_member_id=self.viewer.via_member_id,
            play_id=self.play_id,
            entries=tuple(self.entries),
        )
        return commit, commits.conclude(self.state, commit)
