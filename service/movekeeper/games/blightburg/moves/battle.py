"""Lead into Battle."""

from collections.abc import Sequence
from typing import Literal

from movekeeper.engine.effects import Branch, Choose
from movekeeper.engine.prompts import Answer, Ask, options
from movekeeper.engine.state import Character
from movekeeper.engine.steps import Question, Step
from movekeeper.engine.summed import Setup
from movekeeper.engine.table import Table
from movekeeper.engine.turn import Turn
from movekeeper.games.blightburg.dice import MISS, PARTIAL
from movekeeper.games.blightburg.effects import TakeOut, stress
from movekeeper.games.blightburg.events.action import TroopsChanged
from movekeeper.games.blightburg.inputs import BlightburgRollInput
from movekeeper.games.blightburg.moves.common import (
    THE_USUAL_MISS,
    full,
    miss,
    needs_lifepath,
    partial,
    roll,
    rolling_move,
    say,
)
from movekeeper.games.blightburg.rolling import StatRoll
from movekeeper.games.blightburg.sheet import sheet_of
from movekeeper.games.blightburg.terms import (
    BlightburgCondition,
    BlightburgStat,
    BlightburgTroops,
    Term,
)


class BlightburgBattle(Term):
    """How the GM judges the two sides."""

    EVEN = "EVEN"
    FAVOURABLE = "FAVOURABLE"
    UNFAVOURABLE = "UNFAVOURABLE"


class BlightburgLeadIntoBattleInput(BlightburgRollInput):
    """A battle, as the GM has called it."""

    battle: BlightburgBattle = BlightburgBattle.EVEN


class SetTroops(Step):
    """Broken troops stay broken until the sheet is edited."""

    type: Literal["blightburg.set-troops"] = "blightburg.set-troops"
    troops: BlightburgTroops

    def run(self, turn: Turn) -> None:
        if sheet_of(turn.character).troops not in (self.troops, BlightburgTroops.BROKEN):
            turn.record(TroopsChanged(character_id=turn.play.character_id, troops=self.troops))


_CASUALTIES = SetTroops(troops=BlightburgTroops.WEAKENED)
_GAINS = {
    "no-stress": "Take no stress from it",
    "troops-unharmed": "Spare most of the troops",
    "prize": "Carry off a prize",
}
_GAINED = {
    "no-stress": "takes no stress from it",
    "troops-unharmed": "spares most of the troops",
    "prize": "carries off a prize",
}
_LOSSES = (
    Branch(
        key="unconscious",
        label="Be knocked out, and come to somewhere worse",
        says="{roller} is knocked out, and will come to somewhere worse.",
        steps=(TakeOut(condition=BlightburgCondition.INCAPACITATED),),
    ),
    Branch(
        key="heavy-casualties",
        label="Lose so many that the troops are finished",
        says="The losses are terrible.",
        steps=(SetTroops(troops=BlightburgTroops.BROKEN),),
    ),
    Branch(
        key="enemy-gain",
        label="Let the enemy do some lasting harm",
        says="The enemy does some lasting harm.",
    ),
)


class BattleGain(Question):
    type: Literal["blightburg.battle-gain"] = "blightburg.battle-gain"
    even: bool
    with_loss: bool

    def ask(self, turn: Turn) -> Ask:
        return Ask(
            kind="battle-gain",
            question=f"The battle costs {turn.name()} 3 stress and weakens the troops, "
            "unless this pick spares one of them. What goes well?",
            character_id=turn.play.character_id,
            options=options(_GAINS),
        )

    def answered(self, turn: Turn, answer: Answer) -> None:
        unharmed = answer.option == "troops-unharmed"
        turn.say(f"{turn.name()} {_GAINED[answer.option]}.")
        if answer.option != "no-stress":
            turn.then(stress(3))
        if not unharmed:
            turn.then(_CASUALTIES)
        elif self.even:
            # An even battle uses up an earlier weakness.
            turn.then(SetTroops(troops=BlightburgTroops.FRESH))
        if self.with_loss:
            losses = tuple(x for x in _LOSSES if not (unharmed and x.key == "heavy-casualties"))
            question = "What does the victory cost {roller}?"
            turn.then(Choose(kind="battle-loss", question=question, options=losses))


class BattleRoll(StatRoll):
    type: Literal["blightburg.battle"] = "blightburg.battle"
    battle: BlightburgBattle

    def setup(self, turn: Turn) -> Setup:
        setup = super().setup(turn)
        setup.lean(
            f"{self.battle.label} battle",
            advantage=self.battle is BlightburgBattle.FAVOURABLE,
            disadvantage=self.battle is BlightburgBattle.UNFAVOURABLE,
        )
        weakened = sheet_of(turn.character).troops is BlightburgTroops.WEAKENED
        setup.lean(
            "Weakened troops", disadvantage=weakened and self.battle is BlightburgBattle.EVEN
        )
        return setup

    def steps(self, turn: Turn, outcome: str) -> Sequence[Step]:
        if outcome == MISS:
            return [stress(3), _CASUALTIES, *THE_USUAL_MISS.steps]
        gain = BattleGain(even=self.battle is BlightburgBattle.EVEN, with_loss=outcome == PARTIAL)
        return [say("The enemy breaks, and tries to run or gives up."), gain]


def _blocked(table: Table, character: Character) -> str | None:
    broken = sheet_of(character).troops is BlightburgTroops.BROKEN
    return needs_lifepath("lead-into-battle")(table, character) or (
        f"{character.label}'s troops are broken. Change that on the sheet once they are not."
        if broken
        else None
    )


LEAD_INTO_BATTLE = rolling_move(
    key="lead-into-battle",
    name="Lead into Battle",
    trigger="You take troops against an armed force or a demon. Roll Might. "
    "It costs 3 stress and weakens them, unless you are spared.",
    input=BlightburgLeadIntoBattleInput,
    example={"battle": "FAVOURABLE"},
    play=lambda turn, request: roll(
        turn, request, BattleRoll(stat=BlightburgStat.MIGHT, battle=request.battle)
    ),
    blocked=_blocked,
    outcomes=(
        full("The enemy breaks. Pick a gain."),
        partial("The enemy breaks. Pick a gain and a loss."),
        miss("Pay the whole cost and 1 more stress, and the GM is owed a move."),
    ),
)
