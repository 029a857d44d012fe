"""Cast a Spell, and resisting one."""

from collections.abc import Sequence
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from movekeeper.engine.effects import Branch, Choose, Who
from movekeeper.engine.forward import no_room_for_forward
from movekeeper.engine.game import Choices, as_options
from movekeeper.engine.model import BOUNDED, Id
from movekeeper.engine.prompts import Answer, Ask, Option, options
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.start_play import start
from movekeeper.engine.state import Character
from movekeeper.engine.steps import Question, Step
from movekeeper.engine.table import Table
from movekeeper.engine.turn import Turn
from movekeeper.engine.words import listed
from movekeeper.games.blightburg.dice import FULL, MISS
from movekeeper.games.blightburg.effects import StoreAdvantage, stress
from movekeeper.games.blightburg.inputs import BlightburgRollInput, edge_fields, exploitable
from movekeeper.games.blightburg.moves.basic import FACE_DANGER
from movekeeper.games.blightburg.moves.blight import owe_resist_blight
from movekeeper.games.blightburg.moves.common import (
    THE_USUAL_MISS,
    full,
    partial,
    roll,
    rolling_move,
)
from movekeeper.games.blightburg.moves.demons import WitchRoll, needs_witch
from movekeeper.games.blightburg.rolling import PlainRoll, RollWhenFree
from movekeeper.games.blightburg.sheet import sheet_of
from movekeeper.games.blightburg.terms import (
    BlightburgAdvantageFit,
    BlightburgSpell,
    BlightburgStat,
)

_EFFECTS = {
    BlightburgSpell.TERROR: "blind panic grips a group in sight",
    BlightburgSpell.COMPULSION: "one listener must obey one sentence, unless it goes against "
    "an instinct as deep as the will to live",
    BlightburgSpell.ILLUSION: "a silent image deceives the eye",
    BlightburgSpell.CURSE: "a misery that cannot kill falls on a group in sight",
    BlightburgSpell.DIVINATION: "a glimpse shows what is likely to come next",
    BlightburgSpell.TELEKINESIS: "unseen hands shift one heavy thing or several light ones",
}


def _way(way: str, *steps: Step) -> Branch:
    says = f"{{roller}}'s spell is {way} than meant."
    return Branch(key=way, label=f"It is {way}", says=says, steps=steps)


def _twist(*ways: Branch) -> Choose:
    question = "How does {roller}'s spell differ from what was meant?"
    return Choose(kind="spell-twist", who=Who.GM, question=question, options=ways)


_WEAKER_OR_WIDER = _twist(_way("weaker"), _way("wider"))
_STRONGER_OR_SHORTER = _twist(_way("stronger"), _way("shorter"))
# When both costs are picked: a spell that is stronger cannot be weaker too.
_BOTH_TWISTS = _twist(_way("stronger", _twist(_way("wider"))), _way("shorter", _WEAKER_OR_WIDER))


class SpellCost(Question):
    type: Literal["blightburg.spell-cost"] = "blightburg.spell-cost"
    pick: Annotated[int, Field(ge=1, le=2)]

    def _choice(self, both_twists: bool = False) -> Choose:
        costs = (
            Branch(key="strain", label="The strain costs 2 stress", steps=(stress(2),)),
            Branch(
                key="stronger-or-shorter",
                label="It is stronger or shorter, as the GM sees fit",
                steps=(_BOTH_TWISTS if both_twists else _STRONGER_OR_SHORTER,),
            ),
            Branch(
                key="weaker-or-wider",
                label="It is weaker or wider, as the GM sees fit",
                steps=() if both_twists else (_WEAKER_OR_WIDER,),
            ),
            Branch(key="attention", label="Everyone can tell who cast it"),
            Branch(key="blighted-ground", label="Everything nearby withers and rots"),
        )
        question = "What does {roller}'s spell cost?"
        return Choose(kind="spell-cost", question=question, options=costs, pick=self.pick)

    def ask(self, turn: Turn) -> Ask:
        return self._choice().ask(turn)

    def answered(self, turn: Turn, answer: Answer) -> None:
        both_twists = {"stronger-or-shorter", "weaker-or-wider"} <= set(answer.options)
        self._choice(both_twists).answered(turn, answer)


class BlightburgCastASpellInput(BlightburgRollInput):
    """A spell that the witch knows, and whom it falls on."""

    spell: BlightburgSpell
    target_ids: Annotated[tuple[Id, ...], BOUNDED] = ()
    """Leave out NPCs who have no sheet. Compulsion takes one at most."""

    def targets(self) -> Sequence[str]:
        return tuple(dict.fromkeys(self.target_ids))


class ResistSpell(Question):
    type: Literal["blightburg.resist-spell"] = "blightburg.resist-spell"
    spell: BlightburgSpell

    def ask(self, turn: Turn) -> Ask:
        return Ask(
            kind="resist-spell",
            question=f"Does {turn.name()} fight off the {self.spell.label}?",
            character_id=turn.play.character_id,
            options=options({"resist": "Face Danger with Will", "yield": "Let it happen"}),
            fields=edge_fields(exploitable(turn.character)),
        )

    def answered(self, turn: Turn, answer: Answer) -> None:
        if answer.option == "resist":
            turn.then(RollWhenFree(rolling=PlainRoll(stat=BlightburgStat.WILL, **answer.fields)))
        else:
            turn.say(f"{turn.name()} does not resist.")


class SpellRoll(WitchRoll):
    OPPOSABLE: ClassVar[bool] = False

    type: Literal["blightburg.cast-a-spell"] = "blightburg.cast-a-spell"
    spell: BlightburgSpell

    def settled(self, turn: Turn, outcome: str) -> None:
        if outcome == MISS:
            owe_resist_blight(turn, turn.character)
            super().settled(turn, outcome)
            return
        turn.use(turn.play.character_id, "spells", self.spell)
        turn.say(f"{turn.name()} casts {self.spell.label}: {_EFFECTS[self.spell]}.")
        if self.spell is BlightburgSpell.DIVINATION:
            StoreAdvantage(source="Divination", fits=BlightburgAdvantageFit.EXPLOIT).run(turn)
        owe_resist_blight(turn, turn.character)
        turn.ask(SpellCost(pick=1 if outcome == FULL else 2))
        for pc in turn.table.pcs():
            if pc.id in turn.play.target_ids and pc.id != turn.play.character_id:
                self._fall_on(turn, pc)

    def _fall_on(self, turn: Turn, pc: Character) -> None:
        owe_resist_blight(turn, pc)
        start(
            turn.table,
            FACE_DANGER.key,
            pc.id,
            ResistSpell(spell=self.spell),
            headline=f"{pc.label} may resist the {self.spell.label}.",
        )


def _cast(turn: Turn, request: BlightburgCastASpellInput) -> None:
    known = sheet_of(turn.character).spells
    if request.spell not in known:
        message = f"{turn.name()} does not know that spell. Cast {listed(known, 'or')}."
        raise Refusal(Code.RULES_FORBID, message, "spell")
    if request.spell is BlightburgSpell.COMPULSION and len(request.targets()) > 1:
        raise Refusal(Code.RULES_FORBID, "Compulsion takes one target. Name only one.", "targetIds")
    divination = request.spell is BlightburgSpell.DIVINATION
    if divination and (reason := no_room_for_forward(turn.character)):
        raise Refusal(Code.LIMIT_REACHED, reason, "spell")
    roll(turn, request, SpellRoll(spell=request.spell))


def _blocked(table: Table, character: Character) -> str | None:
    no_spells = None if sheet_of(character).spells else f"{character.label} knows no spell."
    return needs_witch(table, character) or no_spells


def _choices(table: Table, character: Character) -> Choices:
    known = sheet_of(character).spells
    return {
        "spell": [Option(key=s.value, label=f"{s.label}: {_EFFECTS[s]}") for s in known],
        "targetIds": as_options(table.visible_characters()),
    }


CAST_A_SPELL = rolling_move(
    key="cast-a-spell",
    name="Cast a Spell",
    trigger="You bend the world with a spell that you know. Roll Blight. "
    "You then owe a Resist Blight, as does each PC that it falls on.",
    input=BlightburgCastASpellInput,
    example={"spell": "TERROR"},
    play=_cast,
    blocked=_blocked,
    choices=_choices,
    outcomes=(
        full("The spell is cast. Pick one cost."),
        partial("The spell is cast. Pick two costs."),
        THE_USUAL_MISS,
    ),
)
