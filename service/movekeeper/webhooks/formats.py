"""What a receiver is sent and what its reply means. This is the standard format; chats vary it."""

import math
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from enum import Enum, auto
from importlib.metadata import version

import httpx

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
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.words import quoted
from movekeeper.store.webhooks import Hook
from movekeeper.views.shown import Json, LiveCommit
from movekeeper.webhooks.sender import Reply

RELEASE = version("movekeeper")
A_DAY = 24 * 3600


class Outcome(Enum):
    DELIVERED = auto()
    FAILED = auto()
    # The receiver wants nothing more.
    GONE = auto()
    # It refuses the request: for this message's text, or for how the webhook is set up.
    REJECTED = auto()
    # Nobody is there just now, which is to be expected between game sessions.
    OFFLINE = auto()
    # A rate limit or a quota is used up. That passes, so it never disables a webhook.
    THROTTLED = auto()


@dataclass(frozen=True)
class Verdict:
    outcome: Outcome
    error: str | None = None
    # Seconds for which the receiver asks to be left alone.
    wait: float = 0
    # Why, in the receiver's own words, which may quote the URL.
    reason: str = ""


def seconds(header: str) -> float:
    """A wait that is given as a number of seconds or as a date."""
    wait = 0.0
    with suppress(ValueError, OverflowError):
        try:
            wait = float(header)
        except ValueError:
            # One of HTTP's forms of a date names no zone.
            date = parsedate_to_datetime(header)
            wait = date.replace(tzinfo=date.tzinfo or UTC).timestamp() - time.time()
    return 0 if math.isnan(wait) else min(max(wait, 0), A_DAY)


def invalid(field: str, message: str) -> Refusal:
    return Refusal(Code.INVALID_INPUT, f"{field}: {message}", field)


class Format:
    def check(self, hook: Hook) -> None:
        """Refuse settings that do not fit this format."""
        for field, value in (("apiKey", hook.api_key), ("whisperTo", hook.whisper_to)):
            if value:
                raise invalid(field, "Only a FOUNDRY_RELAY webhook takes this.")

    def fault(self, hook: Hook) -> Refusal | None:
        """A setting with which nothing can be sent. A stored webhook may have it already."""
        return None

    def url(self, hook: Hook) -> httpx.URL:
        return httpx.URL(hook.url)

    def headers(self, hook: Hook) -> dict[str, str]:
        return {}

    def commit(self, hook: Hook, commit: LiveCommit) -> Json | None:
        """None if there is nothing to send."""
        data = commit.model_dump(mode="json") | {"campaignId": hook.campaign_id}
        return {"type": "campaign.committed", "timestamp": data["at"], "data": data}

    def notice(self, hook: Hook, version: int) -> Json | None:
        """What is sent in place of a commit that was refused. It holds nobody's text."""
        return None

    def ping(self, hook: Hook) -> Json:
        data = {"campaignId": hook.campaign_id, "webhookId": hook.id}
        return {"type": "webhook.ping", "timestamp": datetime.now(UTC), "data": data}

    def judge(self, reply: Reply) -> Verdict:
        if reply.status is None:
            return Verdict(Outcome.FAILED, reply.error)
        if 200 <= reply.status < 300:
            return Verdict(Outcome.DELIVERED)
        if reply.status == 410:
            return Verdict(Outcome.GONE, "The receiver says that it is gone for good.")
        note = " Redirects are not followed." if 300 <= reply.status < 400 else ""
        error = f"The receiver answered {reply.status}.{note}"
        return Verdict(Outcome.FAILED, error, seconds(reply.headers.get("retry-after", "")))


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
