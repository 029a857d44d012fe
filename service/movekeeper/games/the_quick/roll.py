"""The roll that every rolled move makes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal

from movekeeper.engine import limits
from movekeeper.engine.carrying import spend_all_forward
from movekeeper.engine.dice import DiceWanted, Faces
from movekeeper.engine.effects import told_as
from movekeeper.engine.game import Move, Outcome
from movekeeper.engine.model import Id, Names
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.state import Character
from movekeeper.engine.steps import Chance, Rolling
from movekeeper.engine.turn import Turn
from movekeeper.games.the_quick import dice
from movekeeper.games.the_quick.dice import QuickDie, QuickDieKind, QuickRoll, QuickSettings
from movekeeper.games.the_quick.pool import (
    Extra,
    HelperIds,
    QuickRollInput,
    Source,
    check_helpers,
    invoked,
)
from movekeeper.games.the_quick.sheet import FAVOURED_ROLLS, sheet_of
from movekeeper.games.the_quick.threats import QuickThreat, in_sight, quick_threat

ADVANTAGE, ASPECT, CALAMITY = QuickDieKind
FAVOUR_DICE = 3
FORWARD_DICE = 3
# The most dice that Harms and shadows give together. A player cannot leave these out, so they
# must stop short of the limit on a roll.
BURDEN_DICE = 40


class QuickRolling(Rolling):
    """A pool, and what its outcome and complication set off. Subclasses add a tag.

    What the player chose is stored. Harms, shadows, favour and the threat are read when needed.
    """

    HARM_DIE: ClassVar[QuickDieKind] = CALAMITY

    advantages: Names
    aspects: Names
    extra_advantage: Extra
    extra_aspect: Extra
    extra_calamity: Extra
    helper_ids: HelperIds
    threat_id: Id | None

    @classmethod
    def call(cls, turn: Turn, request: QuickRollInput) -> None:
        """Check what the player brings, and begin the roll."""
        entries = invoked(turn.character, request.invoke)
        check_helpers(turn.table, request)
        if request.threat_id:
            turn.table.find_threat(request.threat_id)
        rolling = cls(  # type: ignore[call-arg]  # The tag comes from the subclass.
            advantages=tuple(each.name for each in entries if each.kind is ADVANTAGE),
            aspects=tuple(each.name for each in entries if each.kind is ASPECT),
            extra_advantage=request.extra_advantage,
            extra_aspect=request.extra_aspect,
            extra_calamity=request.extra_calamity,
            helper_ids=request.helper_ids,
            threat_id=request.threat_id,
        )
        _check_size(len(rolling.pool(turn)), request)
        turn.call_roll(rolling)

    def threat(self, turn: Turn) -> QuickThreat | None:
        """The threat that the roll names, unless it has since been removed or hidden."""
        if self.threat_id and in_sight(turn, self.threat_id):
            return quick_threat(turn.table.threat(self.threat_id))
        return None

    def helpers(self, turn: Turn) -> list[Character]:
        return [turn.table.character(each) for each in self.helper_ids if in_sight(turn, each)]

    def _burdens(self, turn: Turn) -> list[Source]:
        burdens = [Source(self.HARM_DIE, "Harm")] * len(sheet_of(turn.character).harms)
        for each in (turn.character, *self.helpers(turn)):
            shadow = Source(CALAMITY, f"{turn.name(each.id)}'s shadow")
            burdens += [shadow] * sheet_of(each).shadow_dice
        return burdens[:BURDEN_DICE]

    def pool(self, turn: Turn) -> list[Source]:
        """The dice as things stand, in the order in which they are rolled or entered."""
        pool = [Source(ADVANTAGE, name) for name in self.advantages]
        forward = sheet_of(turn.character).forward[-FORWARD_DICE:]
        pool += [Source(ADVANTAGE, each.source) for each in forward if each.advantage]
        pool += [Source(ASPECT, name) for name in self.aspects]
        if sheet_of(turn.character).favoured_rolls:
            pool += [Source(ASPECT, "The gods' favour")] * FAVOUR_DICE
        pool += self._burdens(turn)
        if threat := self.threat(turn):
            pool += [Source(CALAMITY, turn.name(threat.id))] * threat.calamity_dice
        pool += [Source(ADVANTAGE, "The GM")] * self.extra_advantage
        pool += [Source(ASPECT, "The GM")] * self.extra_aspect
        pool += [Source(CALAMITY, "The GM")] * self.extra_calamity
        return [die for kind in QuickDieKind for die in pool if die.kind is kind]

    def _use_secrets(self, turn: Turn) -> None:
        """The size of the pool shows these, whether it is rolled or asked for."""
        if turn.state.covers:
            for each in (turn.character, *self.helpers(turn)):
                turn.use(each.id, "shadow_dice")
            if threat := self.threat(turn):
                turn.use(threat.id, "marks")

    def run(self, turn: Turn) -> None:
        self._use_secrets(turn)
        super().run(turn)

    def wanted(self, turn: Turn) -> Sequence[DiceWanted]:
        kinds = [die.kind for die in self.pool(turn)]
        return [
            DiceWanted(count=kinds.count(kind), sides=dice.SIDES, label=kind.title())
            for kind in QuickDieKind
        ]

    def odds(self, turn: Turn) -> Sequence[Chance]:
        return dice.chances([die.kind for die in self.pool(turn)], _cancelling(turn))

    def rolled(self, turn: Turn, faces: Faces, entered: bool) -> None:
        thrown = [
            QuickDie(sides=dice.SIDES, face=face, kind=die.kind, source=die.name)
            for die, face in zip(self.pool(turn), faces, strict=True)
        ]
        roll = dice.score(thrown, _cancelling(turn), entered)
        turn.show(roll)
        self._use_secrets(turn)
        _spend_favour(turn)
        spend_all_forward(turn)
        turn.settle(dice.AS_PLANNED if roll.successes else dice.ONLY)

    def settled(self, turn: Turn, outcome: str) -> None:
        move, roll = turn.move, turn.play.roll
        turn.then(*move.outcome(outcome).steps)
        if isinstance(roll, QuickRoll) and roll.complication:
            assert isinstance(move, RolledMove)
            turn.then(*move.complication.steps)


class PlainRoll(QuickRolling):
    """The roll of a move that has no conditions of its own."""

    type: Literal["quick.roll"] = "quick.roll"


def _spend_favour(turn: Turn) -> None:
    roller = turn.character
    last = sheet_of(roller).favoured_rolls == 1
    with told_as(turn.table, f"The gods' favour leaves {roller.label}." if last else None):
        turn.change(roller.id, FAVOURED_ROLLS, -1)


def _cancelling(turn: Turn) -> dice.QuickCancellingDie:
    settings = turn.state.settings
    assert isinstance(settings, QuickSettings)
    return settings.cancelling_die


def _check_size(size: int, request: QuickRollInput) -> None:
    if size > limits.DICE:
        chosen = {
            "invoke": len(request.invoke),
            "extraAdvantage": request.extra_advantage,
            "extraAspect": request.extra_aspect,
            "extraCalamity": request.extra_calamity,
        }
        message = (
            f"A roll has at most {limits.DICE} dice; this one would have {size}. "
            f"Leave out {size - limits.DICE} of the invoked or extra dice."
        )
        raise Refusal(Code.LIMIT_REACHED, message, max(chosen, key=chosen.__getitem__))


def named_threat(turn: Turn) -> QuickThreat | None:
    """The threat of this play's roll."""
    rolling = turn.play.rolling
    return rolling.threat(turn) if isinstance(rolling, QuickRolling) else None


@dataclass(frozen=True, kw_only=True)
class RolledMove(Move):
    """A move with a roll. Its complication may come on top of either outcome."""

    complication: Outcome
