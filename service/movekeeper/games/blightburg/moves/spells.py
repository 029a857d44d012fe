"""Cast a Spell, and resisting one."""

from collections.abc import Sequence
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from movekeeper.engine import limits
from movekeeper.engine.effects import Branch, Choose, Who
from movekeeper.engine.game import Choices, as_options
from movekeeper.engine.model import Id
from movekeeper.engine.prompts import Answer, Ask, Option, options
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.starts import start
from movekeeper.engine.state import Audience, Character
from movekeeper.engine.steps import Question
from movekeeper.engine.table import Table
from movekeeper.engine.turn import Turn
from movekeeper.engine.words import listed
from movekeeper.games.blightburg.dice import FULL, MISS
from movekeeper.games.blightburg.effects import StoreAdvantage, stress
from movekeeper.games.blightburg.inputs import BlightburgRollInput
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
    BlightburgSpell.COMPULSION: "one listener must obey one sentence, short of their own ruin",
    BlightburgSpell.ILLUSION: "a silent image deceives the eye",
    BlightburgSpell.CURSE: "a misery that cannot kill falls on a group in sight",
    BlightburgSpell.DIVINATION: "a glimpse shows what is likely to come next",
    BlightburgSpell.TELEKINESIS: "unseen hands shift one heavy thing or several light ones",
}


def _gms_call(first: str, second: str) -> Branch:
    twist = Choose(
        kind="spell-twist",
        who=Who.GM,
        question=f"Is {{roller}}'s spell {first} than meant, or {second}?",
        options=tuple(
            Branch(key=way, label=f"It is {way}", says=f"{{roller}}'s spell is {way} than meant.")
            for way in (first, second)
        ),
    )
    label = f"It is {first} or {second}, as the GM sees fit"
    return Branch(key=f"{first}-or-{second}", label=label, steps=(twist,))


_COSTS = (
    Branch(key="strain", label="The strain costs 2 stress", steps=(stress(2),)),
    _gms_call("stronger", "shorter"),
    _gms_call("weaker", "wider"),
    Branch(key="attention", label="Everyone can tell who cast it"),
    Branch(key="blighted-ground", label="Everything nearby withers and rots"),
)


class BlightburgCastASpellInput(BlightburgRollInput):
    """A spell that the witch knows, and whom it falls on."""

    spell: BlightburgSpell
    target_ids: Annotated[tuple[Id, ...], Field(max_length=limits.LIST_LENGTH)] = ()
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
        )

    def answered(self, turn: Turn, answer: Answer) -> None:
        if answer.option == "resist":
            turn.then(RollWhenFree(rolling=PlainRoll(stat=BlightburgStat.WILL)))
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
        turn.say(f"{turn.name()} casts {self.spell.label}: {_EFFECTS[self.spell]}.")
        if self.spell is BlightburgSpell.DIVINATION:
            StoreAdvantage(source="Divination", fits=BlightburgAdvantageFit.EXPLOIT).run(turn)
        owe_resist_blight(turn, turn.character)
        question, pick = "What does {roller}'s spell cost?", 1 if outcome == FULL else 2
        turn.ask(Choose(kind="spell-cost", question=question, options=_COSTS, pick=pick))
        for pc in turn.table.pcs():
            if pc.id in turn.play.target_ids:
                self._fall_on(turn, pc)

    def _fall_on(self, turn: Turn, pc: Character) -> None:
        owe_resist_blight(turn, pc)
        # Nobody learns of a secret spell by being asked to resist it.
        circle, audience = turn.play.seen_by, Audience.TABLE
        if circle is not None:
            audience = Audience.GM_AND_ME if pc.member_id in circle else Audience.GM
        start(
            turn.table,
            FACE_DANGER.key,
            pc.id,
            ResistSpell(spell=self.spell),
            audience=audience,
            headline=f"{pc.name} may resist the {self.spell.label}.",
        )


def _cast(turn: Turn, request: BlightburgCastASpellInput) -> None:
    known = sheet_of(turn.character).spells
    if request.spell not in known:
        message = f"{turn.name()} does not know that spell. Cast {listed(known, 'or')}."
        raise Refusal(Code.RULES_FORBID, message, "spell")
    if request.spell is BlightburgSpell.COMPULSION and len(request.targets()) > 1:
        raise Refusal(Code.RULES_FORBID, "Compulsion takes one target. Name only one.", "targetIds")
    roll(turn, request, SpellRoll(spell=request.spell))


def _blocked(table: Table, character: Character) -> str | None:
    no_spells = None if sheet_of(character).spells else f"{character.name} knows no spell."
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
