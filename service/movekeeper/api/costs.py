"""What a call costs beyond one request, in things read: commits, characters, prompts and so on."""

from collections.abc import Callable, Sized
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.state import State
from movekeeper.history.log_pages import PAGE_COMMITS
from movekeeper.history.recaps import STRETCH
from movekeeper.runtime.follower import CATCH_UP_COMMITS
from movekeeper.store.snapshots import INTERVAL

THINGS_A_REQUEST = 10
BYTES_A_REQUEST = 2**14
# A GraphQL reply is made in one go, while every other table waits.
THINGS_A_QUERY = 3000
# The operation that is paid for from a bucket of its own.
PAUSE = "callPause"


def _campaign(state: State, query: Any) -> int:
    held: list[Sized] = [state.members, state.characters, state.threats, state.tracks]
    held += [state.owed_moves, state.prompts, state.plays]
    past = getattr(query, "version", None) is not None
    return sum(map(len, held)) + (INTERVAL if past else 0)


def _stretch(state: State, query: Any) -> int:
    return min(state.version, STRETCH)


def _missed(state: State, query: Any) -> int:
    behind = 0 if query.after is None else state.version - query.after
    return behind if 0 < behind <= CATCH_UP_COMMITS else 0


# By operation: those that grow with the campaign, given its state and the call's query.
GROWING: dict[str, Callable[[State, Any], int]] = {
    "campaign": _campaign,
    "inbox": lambda state, _: len(state.prompts) + len(state.owed_moves),
    "log": lambda state, query: min(state.version, PAGE_COMMITS if query.text else query.limit),
    "stream": _missed,
    "play": lambda state, _: min(state.version, INTERVAL),
    "ruleOutcome": lambda state, _: min(state.version, INTERVAL),
    "undo": lambda state, _: min(state.version, INTERVAL),
    "undoPreview": lambda state, _: min(state.version, 2 * INTERVAL),
    "recap": _stretch,
    "diceStatistics": _stretch,
    "exportCampaign": lambda state, _: state.version,
    "downloadLog": lambda state, _: state.version,
    "forkCampaign": lambda state, _: state.version,
}
FIXED = {
    "games": 100,
    "game": 50,
    "campaignGame": 50,
    "playableMoves": 30,
    "odds": 20,
    "diceOdds": 200,
    "homebrew": 50,
    "downloadHomebrew": 200,
    "setHomebrew": 200,
    "homebrewPreview": 200,
    "uploadHomebrew": 500,
    "importCampaign": 500,
    "importGame": 500,
    "importCharacter": 200,
}


@dataclass(slots=True)
class Tally:
    """What one GraphQL query has run up, over all of its fields."""

    # Who paid one request for the query itself. Its first field takes that payment over.
    prepaid: str | None
    # Requests charged so far. Others' debts can stop a query part of the way, but not its own.
    paid: int = 0
    # How many times over its aliases may ask for each thing.
    copies: int = 1
    things: int = 0

    def add(self, things: int) -> int:
        """Count things as read, and give their number with aliases. A query's first field, if it
        has no aliases, may read whatever REST could."""
        copied = things * self.copies
        if self.things + copied > max(THINGS_A_QUERY, things):
            message = (
                f"A query may read {THINGS_A_QUERY} commits, characters and other things, and an "
                "alias reads them again. Use fewer aliases, or split the query."
            )
            raise Refusal(Code.TOO_LARGE, message)
        self.things += copied
        return copied


TALLY: ContextVar[Tally | None] = ContextVar("tally", default=None)
