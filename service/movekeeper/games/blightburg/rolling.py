"""The roll that every move shares: who opposes it, what bears on it, and what it uses up."""

from collections.abc import Sequence
from fractions import Fraction
from typing import ClassVar, Literal

from movekeeper.engine.dice import DiceWanted, Faces
from movekeeper.engine.model import Key, Shift
from movekeeper.engine.prompts import Answer, Ask, FieldKind, PromptField, options
from movekeeper.engine.state import Character
from movekeeper.engine.steps import AnyRolling, Chance, Question, Rolling, Step
from movekeeper.engine.turn import Turn
from movekeeper.games.blightburg import grit
from movekeeper.games.blightburg.dice import FULL, MISS, PARTIAL, Setup
from movekeeper.games.blightburg.events.action import OppositionEnded, StoredAdvantageEnded
from movekeeper.games.blightburg.sheet import (
    BlightburgOpposition,
    BlightburgStoredAdvantage,
    sheet_of,
)
from movekeeper.games.blightburg.terms import (
    BlightburgAdvantageFit,
    BlightburgCondition,
    BlightburgStat,
)

FICTION = "Circumstances"


def can_oppose(character: Character) -> bool:
    incapacitated = sheet_of(character).condition is BlightburgCondition.INCAPACITATED
    return character.member_id is not None and not incapacitated


def pc_target(turn: Turn) -> Character | None:
    target = turn.target
    return target if target and target.member_id else None


def _declared(turn: Turn) -> BlightburgOpposition | None:
    """The opposition that waits for this roll, if whoever declared it can still give it."""
    declared = sheet_of(turn.character).opposed_by
    opposer = turn.state.characters.get(declared.character_id) if declared else None
    able = opposer and can_oppose(opposer) and opposer.id != turn.play.character_id
    return declared if able else None


class StatRoll(Rolling):
    """2d10 plus a stat. Its outcome runs the steps that the move lists for it.

    A subclass may give other `steps`, or add to the `setup`.
    """

    OPPOSABLE: ClassVar[bool] = True

    stat: BlightburgStat | None = None
    advantage: bool = False
    disadvantage: bool = False
    modifier: Shift = 0
    offer_grit: bool = True
    exploit: tuple[Key, ...] = ()
    # How the target said that they oppose it.
    answer: BlightburgOpposition | None = None

    def steps(self, turn: Turn, outcome: str) -> Sequence[Step]:
        return turn.move.outcome(outcome).steps

    def settled(self, turn: Turn, outcome: str) -> None:
        turn.then(*self.steps(turn, outcome))

    def run(self, turn: Turn) -> None:
        target, opposition = pc_target(turn) if self.OPPOSABLE else None, self._opposition(turn)
        if target and self._is_certain(turn):
            turn.say(f"{turn.name(target.id)} is in no state to oppose.")
            turn.settle(FULL)
        elif target and can_oppose(target) and not _is_by(opposition, target):
            turn.ask(AskToOppose())
        else:
            turn.roll()

    def _is_certain(self, turn: Turn) -> bool:
        target = pc_target(turn) if self.OPPOSABLE else None
        return target is not None and not can_oppose(target) and _declared(turn) is None

    def _opposition(self, turn: Turn) -> BlightburgOpposition | None:
        return (self.answer or _declared(turn)) if self.OPPOSABLE else None

    def _fits(self, turn: Turn, stored: BlightburgStoredAdvantage) -> bool:
        play = turn.play
        if stored.only_move not in (None, play.move):
            return False
        if stored.fits is BlightburgAdvantageFit.EXPLOIT:
            return stored.key in self.exploit
        if stored.fits is BlightburgAdvantageFit.NEXT_ROLL:
            return True
        if stored.target_id:
            return stored.target_id in play.target_ids
        aimed = not {"target_id", "target_ids"}.isdisjoint(turn.move.input.model_fields)
        return aimed and all(map(turn.state.is_hidden, play.target_ids))

    def _stored(self, turn: Turn) -> list[BlightburgStoredAdvantage]:
        held = sheet_of(turn.character).stored_advantages
        return [stored for stored in held if self._fits(turn, stored)]

    def setup(self, turn: Turn) -> Setup:
        setup = Setup()
        if self.stat:
            setup.add(self.stat.label, sheet_of(turn.character).stat(self.stat))
        if self.modifier:
            setup.add(FICTION, self.modifier)
        setup.lean(FICTION, advantage=self.advantage, disadvantage=self.disadvantage)
        setup.advantages += [stored.source for stored in self._stored(turn)]
        if against := self._opposition(turn):
            opposer = turn.table.character(against.character_id)
            name = turn.name(opposer.id)
            setup.add(f"{name}'s {against.stat.label}", -sheet_of(opposer).stat(against.stat))
            setup.lean(f"{name}'s advantage", disadvantage=against.advantage)
            setup.lean(f"{name}'s disadvantage", advantage=against.disadvantage)
        return setup

    def wanted(self, turn: Turn) -> Sequence[DiceWanted]:
        return [turn.worked_out(self.setup).wanted()]

    def odds(self, turn: Turn) -> Sequence[Chance]:
        if self._is_certain(turn):
            return [Chance(key, Fraction(key == FULL)) for key in (FULL, PARTIAL, MISS)]
        return self.setup(turn).odds()

    def rolled(self, turn: Turn, faces: Faces, entered: bool) -> None:
        roller, opposition = turn.character, self._opposition(turn)
        turn.show(turn.worked_out(self.setup).roll(faces, entered))
        for stored in self._stored(turn):
            turn.record(StoredAdvantageEnded(character_id=roller.id, stored_advantage=stored))
        if self.OPPOSABLE and sheet_of(roller).opposed_by:
            turn.record(OppositionEnded(character_id=roller.id))
        if opposition:
            grit.take_bids(turn, opposition.character_id)
        else:
            grit.offer_grit(turn, self.offer_grit)


class PlainRoll(StatRoll):
    """The roll of a move that is all data."""

    type: Literal["blightburg.roll"] = "blightburg.roll"


def _is_by(opposition: BlightburgOpposition | None, character: Character) -> bool:
    return opposition is not None and opposition.character_id == character.id


class AskToOppose(Question):
    """A PC who is the target of a move says how they oppose it, or lets it happen."""

    type: Literal["blightburg.oppose"] = "blightburg.oppose"

    def ask(self, turn: Turn) -> Ask:
        target = turn.table.character(turn.play.target_ids[0])
        stats = {stat.key: f"Oppose with {stat.label}" for stat in BlightburgStat}
        name = turn.name(target.id)
        return Ask(
            kind="oppose",
            question=f"How does {name} oppose {turn.name()}'s {turn.play.move_name}?",
            character_id=target.id,
            options=options((stats if can_oppose(target) else {}) | {"yield": "Let it happen"}),
            fields=(
                PromptField(key="advantage", label="With an advantage", kind=FieldKind.BOOLEAN),
                PromptField(key="disadvantage", label="At a disadvantage", kind=FieldKind.BOOLEAN),
            ),
            withdrawable=True,
        )

    def answered(self, turn: Turn, answer: Answer) -> None:
        target = turn.table.character(turn.play.target_ids[0])
        if answer.option != "yield":
            stat = BlightburgStat(answer.option)
            opposition = BlightburgOpposition(character_id=target.id, stat=stat, **answer.fields)
            turn.say(f"{turn.name(target.id)} opposes with {stat.label}.")
            turn.amend_roll(turn.rolling.but(answer=opposition))
            turn.roll()
            return
        turn.say(f"{turn.name(target.id)} does not oppose.")
        if _is_by(_declared(turn), target):
            turn.record(OppositionEnded(character_id=turn.play.character_id))
        if _declared(turn):
            turn.roll()
        else:
            turn.settle(FULL)


class RollWhenFree(Step):
    """Call a roll once the character has no other that is unsettled."""

    type: Literal["blightburg.roll-when-free"] = "blightburg.roll-when-free"
    rolling: AnyRolling

    def ready(self, turn: Turn) -> bool:
        return not turn.held_up

    def run(self, turn: Turn) -> None:
        turn.call_roll(self.rolling)
