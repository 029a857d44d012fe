"""What the formats for chats share: a commit as a card, with its rolls and its questions."""

from collections.abc import Sequence
from dataclasses import dataclass

from movekeeper.engine.dice import Roll
from movekeeper.engine.events.base import Event
from movekeeper.engine.events.free_dice import DiceRolled
from movekeeper.engine.events.plays import (
    DiceFell,
    PlayStarted,
    PromptOpened,
    RollChanged,
    RollMade,
)
from movekeeper.engine.words import quoted
from movekeeper.store.webhooks import Hook
from movekeeper.views.shown import Json, LiveCommit
from movekeeper.webhooks.formats import Format


@dataclass(frozen=True)
class Card:
    """What a chat is told, in plain text."""

    summary: str
    rolls: tuple[Roll, ...] = ()
    questions: tuple[str, ...] = ()


def dice_heading(roll: Roll) -> str:
    """In plain text, which a game file may have written."""
    return (roll.name or "Dice") + (", rolled by hand" if roll.entered else "")


def _rolls_in(events: Sequence[Event]) -> tuple[Roll, ...]:
    """Each roll that has dice, in its last form."""
    rolls: dict[int, Roll] = {}
    deciding: dict[str | None, int] = {}
    for at, event in enumerate(events):
        if isinstance(event, RollChanged):
            rolls[deciding.setdefault(event.play_id, at)] = event.roll
        elif isinstance(event, DiceFell):
            rolls[at] = event.roll
        if isinstance(event, RollMade):
            deciding[event.play_id] = at
    return tuple(roll for roll in rolls.values() if roll.dice)


class _FreeRoll(Roll):
    """Free dice, in the form in which a chat draws any roll."""

    total: int

    def tell(self) -> str:
        return str(self.total)


def _free_rolls(commit: LiveCommit) -> tuple[Roll, ...]:
    free = (event for event in commit.events if isinstance(event, DiceRolled))
    return tuple(
        _FreeRoll(type=e.type, dice=e.dice, entered=e.entered, total=e.total) for e in free
    )


def _questions(commit: LiveCommit) -> tuple[str, ...]:
    """Those that still wait, less the note of a request for a roll: the summary has that."""
    events, still_open = commit.events, {prompt.id for prompt in commit.changes.prompts}
    notes = {
        e.play_id: f" {quoted(e.note)}" for e in events if isinstance(e, PlayStarted) and e.note
    }
    opened = (e for e in events if isinstance(e, PromptOpened) and e.prompt_id in still_open)
    return tuple(each.question.removesuffix(notes.get(each.play_id, "")) for each in opened)


class Chat(Format):
    def draw(self, hook: Hook, card: Card) -> Json:
        raise NotImplementedError

    def commit(self, hook: Hook, commit: LiveCommit) -> Json | None:
        shown = (*_rolls_in(commit.events), *_free_rolls(commit))
        card = Card(commit.summary.strip(), shown, _questions(commit))
        return self.draw(hook, card) if card.summary or card.rolls or card.questions else None

    def notice(self, hook: Hook, version: int) -> Json | None:
        said = "Something happened that this chat would not show"
        return self.draw(hook, Card(f"{said}. It is version {version} in the campaign's log."))

    def ping(self, hook: Hook) -> Json:
        return self.draw(hook, Card("Movekeeper can post here."))
