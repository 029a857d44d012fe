"""How much one command may do by a file's rules, so that no file can hold up the server."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import TypeVar

from movekeeper.engine.carrying import HomebrewHoldChanged
from movekeeper.engine.commits import size_of
from movekeeper.engine.events import plays
from movekeeper.engine.events.characters import CounterChanged
from movekeeper.engine.events.homebrew import PlayRulesKept
from movekeeper.engine.events.owed_moves import OwedMoveStored
from movekeeper.engine.ledger import TakesLong
from movekeeper.engine.model import Model
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.table import Table
from movekeeper.language import limits
from movekeeper.language.mistakes import Path

M = TypeVar("M", bound=Model)

# Once it has only this many steps left, a command has taken about ten milliseconds.
_LONG = limits.STEPS_RUN - 200
# So few entries cannot be too large, and an ordinary move is not slowed by weighing them.
_FEW = 5
# These come with most moves, and never hold a sheet or a play's steps. They are not among the few.
_SHORT = {
    plays.PlayStarted,
    plays.PlayOpened,
    PlayRulesKept,
    plays.RollMade,
    plays.OutcomeSettled,
    plays.GmMoveOwed,
    OwedMoveStored,
    CounterChanged,
    HomebrewHoldChanged,
}


# `game check` knows such a refusal by these words.
PAST_THE_BUDGET = "Some of them may set each other off without end."


def too_much(what: str) -> Refusal:
    return Refusal(Code.LIMIT_REACHED, f"The game's rules {what}. {PAST_THE_BUDGET}")


def small_enough(kept: M) -> M:
    """For something that a waiting play stores, perhaps many times over."""
    if size_of(kept) > limits.BYTES_KEPT:
        raise too_much("keep too much for later")
    return kept


@dataclass(slots=True)
class Budget:
    """What is left to one command."""

    steps: int = limits.STEPS_RUN
    plays: int = limits.PLAYS_STARTED
    dice: int = limits.DICE_ROLLED
    words: int = limits.WORDS_TOLD
    work: int = limits.WORK
    bytes: int = limits.BYTES_RECORDED
    # How many of the command's entries have been counted in `bytes`.
    weighed: int = 0
    # How many of them are known to be within the limit, whether or not they had to be weighed.
    passed: int = _FEW
    # By character, once a play has made a sheet much larger.
    sheet_sizes: dict[str, int] = field(default_factory=dict)
    # How many of the command's entries have been looked through for reactions.
    looked_through: int = 0
    # The places, among those entries, of the changes that a play has reacted to itself.
    reacted_to: set[int] = field(default_factory=set)
    # For `game check`, which wants to know the place of every step that is run.
    reached: set[Path] | None = None

    def spend(self, work: int) -> None:
        self.work -= work
        if self.work < 0:
            raise too_much("take too long to work out")

    def take_step(self, table: Table) -> None:
        self.steps -= 1
        if self.steps < _LONG:
            self._go_on_at_length(table)
        if (count := len(entries := table.entries)) > self.passed:
            if count > 3 * _FEW or len([e for e in entries if type(e.fact) not in _SHORT]) > _FEW:
                self.check_recorded(table)
            self.passed = count

    def check_recorded(self, table: Table) -> None:
        """By plays. A change of rules or an edit has a limit of its own."""
        for entry in table.entries[self.weighed :]:
            self.bytes -= size_of(entry) if entry.fact.play_id else 0
        self.weighed = len(table.entries)
        if self.bytes < 0 or self.weighed > limits.CHANGES_RECORDED:
            raise too_much("do too much at once")

    def _go_on_at_length(self, table: Table) -> None:
        if self.steps < 0:
            raise too_much("do too much at once")
        if table.occasion.hurried:
            raise TakesLong

    def start_play(self) -> None:
        self.plays -= 1
        if self.plays < 0:
            raise too_much(f"start more than {limits.PLAYS_STARTED} moves at once")

    def roll(self, dice: int) -> None:
        self.dice -= dice
        if self.dice < 0:
            raise too_much(f"roll more than {limits.DICE_ROLLED} dice at once")

    def tell(self, words: str) -> str:
        self.words -= len(words)
        if self.words < 0:
            raise too_much("say too much at once")
        return words


@contextmanager
def trial(table: Table) -> Iterator[Table]:
    """A table that is thrown away. What is done on it still counts against this one's budget."""
    budget, rehearsal = budget_of(table), table.rehearsing(table.viewer)
    rehearsal.notes = used = replace(
        budget, reacted_to=set(), reached=None, weighed=0, passed=_FEW, sheet_sizes={}
    )
    try:
        yield rehearsal
    finally:
        budget.steps, budget.work = used.steps, used.work


def budget_of(table: Table) -> Budget:
    if table.notes is None:
        table.notes = Budget()
    budget: Budget = table.notes
    return budget
