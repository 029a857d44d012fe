"""The roll that decides a move's outcome, in a game that is a file."""

from collections.abc import Sequence
from fractions import Fraction
from operator import not_
from typing import Annotated, Any, Literal

from pydantic import Field

from movekeeper.engine.carrying import HomebrewForward
from movekeeper.engine.dice import DiceWanted, Faces
from movekeeper.engine.model import Key, Names
from movekeeper.engine.revisions import Untyped
from movekeeper.engine.steps import Chance, Rolling, Step
from movekeeper.engine.turn import Turn
from movekeeper.language import limits
from movekeeper.language.budget import Budget
from movekeeper.language.machine import Machine, refusals_ending
from movekeeper.language.modifiers import counting
from movekeeper.language.paying import PaysAtTheDice
from movekeeper.language.reactions import TAGS
from movekeeper.language.steps.dice import use_up
from movekeeper.language.steps.nodes import Leave, Node
from movekeeper.language.throws import HomebrewRoll, Throw, as_it_fell


def begun_again(turn: Turn) -> Machine:
    """A machine with the variables that the move had when its roll was called for."""
    play = turn.play
    rolling = play.rolling
    kept = rolling.price.variables if isinstance(rolling, PaysAtTheDice) else {}
    machine = Machine(turn, {**kept, "me": play.character_id})
    move = machine.rules.file_moves[play.move]
    if stat := move.stats.get(getattr(rolling, "stat", None) or ""):
        machine.vars["stat"] = stat.on(play.character_id)
    return machine


def fix_outcome(turn: Turn, outcome: str) -> None:
    """From now on, no change to the play's dice changes its outcome."""
    turn.dice.amend(turn.dice.rolling.but(fixed_outcome=outcome))


class Settle(Node):
    """Once all who can have reacted to the dice."""

    PLACE = ("settle",)

    def run(self, m: Machine, data: Any) -> None:
        roll = m.turn.play.roll
        assert isinstance(roll, HomebrewRoll) and roll.reading
        m.turn.settle(roll.reading)


class Outcome(Step):
    """All that comes of a move's outcome."""

    type: Literal["language.outcome"] = "language.outcome"

    def run(self, turn: Turn) -> None:
        with refusals_ending(turn):
            machine = begun_again(turn)
            machine.push(machine.rules.file_moves[turn.play.move].ending)
            machine.run()


class FileRolling(Rolling):
    stat: Key | None
    circumstances: HomebrewForward
    claims: Names = ()
    # The outcome that a modifier or a reaction has given it, whatever the dice show.
    fixed_outcome: Annotated[str | None, Field(exclude_if=not_)] = None
    # A play that an earlier release stored has these too. Its rules say the same.
    dice: Untyped = None
    bands: Untyped = None

    def throw(self, turn: Turn) -> Throw:
        with refusals_ending(turn):
            machine = begun_again(turn)
            move = machine.rules.file_moves[turn.play.move]
            assert move.kind is not None
            stat, bearings = move.bearing_on(machine, move.stats.get(self.stat or ""), self.claims)
            throw = Throw.under(counting(bearings, self.claims), move.added(machine, stat))
            if (given := self.circumstances).bonus or given.advantage or given.disadvantage:
                throw.apply(given)
            machine.vars, machine.tags = {"me": machine.me}, frozenset()
            return throw.with_dice(move.kind.dice(machine, throw.bonus))

    def wanted(self, turn: Turn) -> Sequence[DiceWanted]:
        return turn.worked_out(self.throw).wanted()

    def odds(self, turn: Turn) -> Sequence[Chance]:
        throw, reader = self.throw(turn), Machine(turn, {"me": turn.play.character_id})
        kind = reader.rules.file_moves[turn.play.move].kind
        assert kind is not None
        reader.budget = Budget(work=limits.WORK_FOR_ODDS)
        chances = throw.chances(kind, reader)
        if forced := throw.forced(kind):
            return [
                c if c.besides else Chance(c.outcome, Fraction(c.outcome == forced))
                for c in chances
            ]
        return chances

    def rolled(self, turn: Turn, faces: Faces, entered: bool) -> None:
        throw = turn.worked_out(self.throw)
        with refusals_ending(turn):
            machine = begun_again(turn)
            rules, move = machine.rules, machine.rules.file_moves[turn.play.move]
            assert move.kind is not None
            roll, variables = throw.roll(faces, entered), machine.vars
            try:
                machine.vars = {"me": machine.me}
                roll = as_it_fell(roll, move.kind, machine)
                machine.vars = variables
            finally:
                forced = throw.forced(move.kind)
                turn.show(roll.but(reading=forced) if forced else roll)
            if forced:
                fix_outcome(turn, forced)
            use_up(machine, machine.me, throw.bearings)
            machine.push(rules.places[Settle.PLACE])
            if due := machine.due(("on", "dice"), machine.me):
                machine.enter(machine.vars | {"subject": machine.me, TAGS: move.tags_with(machine)})
                machine.push_all([*due, (rules.places[Leave.PLACE], None)])
            machine.run()

    def settled(self, turn: Turn, outcome: str) -> None:
        turn.then(*turn.move.outcome(outcome).steps)


class PlainRoll(FileRolling):
    type: Literal["homebrew.roll"] = "homebrew.roll"


class PricedRoll(PaysAtTheDice, FileRolling):
    type: Literal["homebrew.priced-roll"] = "homebrew.priced-roll"
