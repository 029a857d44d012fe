"""The roll that every move shares: who opposes it, what bears on it, and what it uses up."""

from collections.abc import Sequence
from fractions import Fraction
from typing import ClassVar, Literal

from movekeeper.engine.dice import DiceWanted, Faces
from movekeeper.engine.forward import remove_forward
from movekeeper.engine.model import Key, Shift
from movekeeper.engine.prompts import Answer, Ask, options
from movekeeper.engine.refusals import Gone
from movekeeper.engine.state import Character, State
from movekeeper.engine.steps import AnyRolling, Chance, Question, Rolling, Step
from movekeeper.engine.summed import Setup
from movekeeper.engine.turn import Turn
from movekeeper.games.blightburg import grit
from movekeeper.games.blightburg.carrying import BlightburgStoredAdvantage
from movekeeper.games.blightburg.condition import cannot_act, cannot_respond, is_incapacitated
from movekeeper.games.blightburg.dice import BANDS, FULL, MISS, PARTIAL, BlightburgRoll
from movekeeper.games.blightburg.events.action import OppositionEnded
from movekeeper.games.blightburg.inputs import edge_fields, usable_against
from movekeeper.games.blightburg.sheet import BlightburgOpposition, sheet_of
from movekeeper.games.blightburg.terms import BlightburgAdvantageFit, BlightburgStat

CIRCUMSTANCES = "Circumstances"


def declared_against(state: State, roller: Character) -> BlightburgOpposition | None:
    """The opposition that waits for their next roll, if whoever declared it can still give it.

    It outlasts the opposer's player: the GM then bids in their place.
    """
    declared = sheet_of(roller).opposed_by
    opposer = state.characters.get(declared.character_id) if declared else None
    if opposer is None or opposer.hidden or opposer.id == roller.id or is_incapacitated(opposer):
        return None
    return declared


def _declared(turn: Turn) -> BlightburgOpposition | None:
    return declared_against(turn.state, turn.character)


def _spent_by(turn: Turn, opposition: BlightburgOpposition) -> list[BlightburgStoredAdvantage]:
    held = sheet_of(turn.table.character(opposition.character_id)).stored_advantages
    return [stored for stored in held if stored.key in opposition.exploit]


def _end_if_ruled_out(turn: Turn) -> None:
    """Somebody may have been knocked out since the move was made."""
    play, table = turn.play, turn.table
    if cannot_act(table, table.character(play.character_id), play.move):
        raise Gone(f"{turn.name()} is incapacitated.")
    for target_id in play.target_ids:
        target = table.state.characters.get(target_id)
        if target and cannot_respond(table, target, play.move):
            raise Gone("Its target is incapacitated.")


class StatRoll(Rolling):
    """2d10 plus a stat. Its outcome runs the steps that the move lists for it.

    A subclass may give other `steps`, or add to the `setup`.
    """

    OPPOSABLE: ClassVar[bool] = True
    # Whether it spends an Ambush on somebody who was not named.
    CAN_AMBUSH: ClassVar[bool] = True
    # False for a roll that befalls its character, whichever move brought it on.
    IS_ACT: ClassVar[bool] = True

    stat: BlightburgStat | None = None
    advantage: bool = False
    disadvantage: bool = False
    modifier: Shift = 0
    offer_grit: bool = True
    exploit: tuple[Key, ...] = ()
    # How the target said that they oppose it.
    answer: BlightburgOpposition | None = None
    # Whether the target was a PC when the move was made.
    against_pc: bool | None = None
    # Whether its character chose to make it. Only such a roll ends at a knockout.
    chosen: bool = False

    def steps(self, turn: Turn, outcome: str) -> Sequence[Step]:
        return turn.move.outcome(outcome).steps

    def settled(self, turn: Turn, outcome: str) -> None:
        turn.then(*self.steps(turn, outcome))

    def pc_target(self, turn: Turn) -> Character | None:
        """The target, if they were a PC when the move was made, whoever plays them by now."""
        target = turn.target if self.OPPOSABLE else None
        if target is None or self.against_pc is not None:
            return target if self.against_pc else None
        # The first release stored no `against_pc`. But only a PC is asked to oppose, or bids.
        bids = grit.RevealBids(opposer_id=target.id) in turn.play.agenda
        return target if target.member_id or self.answer or bids else None

    def run(self, turn: Turn) -> None:
        target = self.pc_target(turn)
        if target and self._is_certain(turn):
            turn.say(f"{turn.name(target.id)} is in no state to oppose.")
            turn.settle(FULL)
        elif target and not is_incapacitated(target) and not _is_by(self._opposition(turn), target):
            turn.ask(AskToOppose())
        else:
            turn.roll()

    def _is_certain(self, turn: Turn) -> bool:
        target = self.pc_target(turn)
        return target is not None and is_incapacitated(target) and _declared(turn) is None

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
        return stored.target_id in play.target_ids if stored.target_id else self.CAN_AMBUSH

    def _stored(self, turn: Turn) -> list[BlightburgStoredAdvantage]:
        held = sheet_of(turn.character).stored_advantages
        return [stored for stored in held if self._fits(turn, stored)] if held else []

    def setup(self, turn: Turn) -> Setup:
        setup = Setup(BlightburgRoll, count=2, sides=10)
        if self.stat:
            setup.add(self.stat.label, sheet_of(turn.character).stat(self.stat))
        if self.modifier:
            setup.add(CIRCUMSTANCES, self.modifier)
        setup.lean(CIRCUMSTANCES, advantage=self.advantage, disadvantage=self.disadvantage)
        setup.apply(*self._stored(turn))
        if against := self._opposition(turn):
            opposer = turn.table.character(against.character_id)
            name = turn.name(opposer.id)
            setup.add(f"{name}'s {against.stat.label}", -sheet_of(opposer).stat(against.stat))
            setup.lean(f"{name}'s advantage", disadvantage=against.advantage)
            setup.lean(f"{name}'s disadvantage", advantage=against.disadvantage)
            setup.disadvantages += [f"{name}'s {each.source}" for each in _spent_by(turn, against)]
        return setup

    def wanted(self, turn: Turn) -> Sequence[DiceWanted]:
        if self.chosen:
            _end_if_ruled_out(turn)
        return turn.worked_out(self.setup).wanted()

    def odds(self, turn: Turn) -> Sequence[Chance]:
        if self._is_certain(turn):
            return [Chance(key, Fraction(key == FULL)) for key in (FULL, PARTIAL, MISS)]
        return self.setup(turn).odds(BANDS)

    def use_up(self, turn: Turn) -> None:
        """Take off the sheets whatever waited for this roll."""
        roller = turn.character
        sheet = sheet_of(roller)
        if not (sheet.stored_advantages or sheet.opposed_by or self.answer):
            return
        opposition = self._opposition(turn)
        if stored := self._stored(turn):
            remove_forward(turn, roller.id, stored)
        if opposition:
            remove_forward(turn, opposition.character_id, _spent_by(turn, opposition))
        if self.OPPOSABLE and sheet.opposed_by:
            turn.record(OppositionEnded(character_id=roller.id))

    def rolled(self, turn: Turn, faces: Faces, entered: bool) -> None:
        opposition = self._opposition(turn)
        turn.show(turn.worked_out(self.setup).roll(faces, entered))
        self.use_up(turn)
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
        name = turn.name(target.id)
        _end_if_ruled_out(turn)
        stats = {stat.key: f"Oppose with {stat.label}" for stat in BlightburgStat}
        ways = {} if is_incapacitated(target) else stats
        return Ask(
            kind="oppose",
            question=f"How does {name} oppose {turn.name()}'s {turn.play.move_name}?",
            character_id=target.id,
            options=options(ways | {"yield": "Let it happen"}),
            fields=edge_fields(usable_against(target, turn.play.character_id)),
            withdrawable=True,
        )

    def answered(self, turn: Turn, answer: Answer) -> None:
        target = turn.table.character(turn.play.target_ids[0])
        if answer.option != "yield":
            stat = BlightburgStat(answer.option)
            opposition = BlightburgOpposition(character_id=target.id, stat=stat, **answer.fields)
            turn.say(f"{turn.name(target.id)} opposes with {stat.label}.")
            turn.dice.amend(turn.dice.rolling.but(answer=opposition, against_pc=True))
            turn.roll()
            return
        turn.say(f"{turn.name(target.id)} does not oppose.")
        turn.dice.amend(turn.dice.rolling.but(against_pc=True))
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
        return not turn.dice.held_up

    def run(self, turn: Turn) -> None:
        turn.call_roll(self.rolling)
