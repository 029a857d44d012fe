"""This game's steps that are plain data, to list in an outcome beside the engine's."""

from typing import Literal

from movekeeper.engine.effects import Change, Who
from movekeeper.engine.forward import take_forward
from movekeeper.engine.holds import GainsHold
from movekeeper.engine.model import Key, Name
from movekeeper.engine.steps import Step
from movekeeper.engine.turn import Turn
from movekeeper.games.blightburg.carrying import BlightburgStoredAdvantage
from movekeeper.games.blightburg.events.action import ConditionChanged
from movekeeper.games.blightburg.sheet import sheet_of
from movekeeper.games.blightburg.terms import BlightburgAdvantageFit, BlightburgCondition


def stress(by: int, who: Who = Who.ROLLER) -> Change:
    return Change(counter="stress", by=by, who=who)


class GainHold(GainsHold):
    type: Literal["blightburg.gain-hold"] = "blightburg.gain-hold"


class StoreAdvantage(Step):
    """Give the roller an advantage for a later roll."""

    type: Literal["blightburg.store-advantage"] = "blightburg.store-advantage"
    source: Name
    fits: BlightburgAdvantageFit = BlightburgAdvantageFit.NEXT_ROLL
    only_move: Key | None = None
    lapses: bool = True

    def run(self, turn: Turn) -> None:
        target = turn.target if self.fits is BlightburgAdvantageFit.TARGET else None
        # The sheet's own player sees all of it, so it cannot name a hidden target.
        self.store(turn, target.id if target and not target.hidden else None)

    def store(self, turn: Turn, target_id: str | None) -> None:
        stored = BlightburgStoredAdvantage(
            key=turn.table.new_key(),
            source=self.source,
            fits=self.fits,
            only_move=self.only_move,
            target_id=target_id,
            lapses=self.lapses,
        )
        take_forward(turn, turn.play.character_id, stored)


class TakeOut(Step):
    """Subdue or incapacitate somebody. It never leaves them better off than they were."""

    type: Literal["blightburg.take-out"] = "blightburg.take-out"
    who: Who = Who.ROLLER
    condition: BlightburgCondition = BlightburgCondition.SUBDUED

    def run(self, turn: Turn) -> None:
        character = self.who.character(turn)
        if character is None:
            turn.say(f"{turn.name()}'s opponent is {self.condition.key}.")
        elif sheet_of(character).condition not in (
            self.condition,
            BlightburgCondition.INCAPACITATED,
        ):
            turn.record(ConditionChanged(character_id=character.id, condition=self.condition))
