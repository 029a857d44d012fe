"""Sealing a pact with a demon, and breaking it."""

from typing import Literal

from movekeeper.engine import limits
from movekeeper.engine.game import Choices, Move, MoveInput, MoveKind
from movekeeper.engine.model import Key, Name, Words
from movekeeper.engine.prompts import Answer, Ask, Option, options
from movekeeper.engine.refusals import Gone
from movekeeper.engine.state import Character
from movekeeper.engine.steps import Question
from movekeeper.engine.table import Table
from movekeeper.engine.turn import Turn
from movekeeper.engine.words import quoted
from movekeeper.games.blightburg.condition import BlightburgMove
from movekeeper.games.blightburg.events.witchcraft import PactEnded, PactSealed
from movekeeper.games.blightburg.inputs import BlightburgResistBlightInput, pick
from movekeeper.games.blightburg.moves.blight import RESISTING, ResistAtOnce, ResistRoll
from movekeeper.games.blightburg.moves.common import as_requested
from movekeeper.games.blightburg.moves.demons import needs_witch
from movekeeper.games.blightburg.sheet import BlightburgPact, sheet_of
from movekeeper.games.blightburg.terms import Term


class BlightburgSealAPactInput(BlightburgResistBlightInput):
    """A deal with a demon. The roll is the Resist Blight that follows."""

    terms: Words
    """What each side must do."""
    demon_name: Name | None = None


def _seal_a_pact(turn: Turn, request: BlightburgSealAPactInput) -> None:
    pact = BlightburgPact(
        key=turn.table.new_key(), terms=request.terms, demon_name=request.demon_name
    )
    turn.record(PactSealed(character_id=request.character_id, pact=pact))
    turn.then(ResistAtOnce(rolling=as_requested(turn, request, ResistRoll(at_once=True))))


def _cannot_seal(table: Table, character: Character) -> str | None:
    if len(sheet_of(character).pacts) >= limits.LIST_LENGTH:
        return f"{character.label} has {limits.LIST_LENGTH} pacts. One must end first."
    return needs_witch(table, character)


SEAL_A_PACT = Move(
    key="seal-a-pact",
    name="Seal a Pact",
    trigger="You and a demon freely bind a bargain with blood. Resist Blight at once.",
    input=BlightburgSealAPactInput,
    example={"terms": "My sister lives, and the bell never rings again."},
    play=_seal_a_pact,
    blocked=_cannot_seal,
    outcomes=RESISTING,
    roll_can_wait=True,
)


class BlightburgPactSide(Term):
    """One of the two parties to a pact."""

    WITCH = "WITCH"
    DEMON = "DEMON"


class BlightburgDeclareBetrayalInput(MoveInput):
    """The GM's word that a pact was broken. The character is the witch who sealed it."""

    pact: Key
    """One of the pacts on the sheet."""
    betrayer: BlightburgPactSide


class Retribution(Question):
    type: Literal["blightburg.retribution"] = "blightburg.retribution"
    pact: Key
    betrayer: BlightburgPactSide

    def _pact(self, turn: Turn) -> BlightburgPact:
        for pact in sheet_of(turn.character).pacts:
            if pact.key == self.pact:
                return pact
        raise Gone("That pact has ended already.")

    def sides(self, turn: Turn) -> tuple[str, str]:
        """Who broke the pact, and who was wronged."""
        witch, demon = turn.name(), self._pact(turn).demon_name or "the demon"
        return (witch, demon) if self.betrayer is BlightburgPactSide.WITCH else (demon, witch)

    def ask(self, turn: Turn) -> Ask:
        betrayer, wronged = self.sides(turn)
        witch_picks = self.betrayer is BlightburgPactSide.DEMON
        return Ask(
            kind="pact-betrayal",
            question=f"What does {wronged} do to {betrayer}, who broke their pact?",
            character_id=turn.play.character_id if witch_picks else None,
            options=options(
                {
                    "dominate": "Command them utterly, once, at a time of their choosing",
                    "banish": "Send them to Hell, for 1001 years",
                }
            ),
        )

    def answered(self, turn: Turn, answer: Answer) -> None:
        betrayer, wronged = self.sides(turn)
        if answer.option == "dominate":
            turn.say(f"Once, at any time, {wronged} may command {betrayer} utterly.")
        else:
            turn.say(f"In return, {wronged} sends {betrayer} to Hell, for 1001 years.")
        turn.record(PactEnded(character_id=turn.play.character_id, pact=self._pact(turn)))


def _declare_betrayal(turn: Turn, request: BlightburgDeclareBetrayalInput) -> None:
    pact = pick(sheet_of(turn.character).pacts, request.pact, "pact")
    retribution = Retribution(pact=pact.key, betrayer=request.betrayer)
    turn.say(f"The pact is broken by {retribution.sides(turn)[0]}.")
    turn.ask(retribution)


def _pacts(table: Table, character: Character) -> Choices:
    return {"pact": [Option(key=p.key, label=quoted(p.terms)) for p in sheet_of(character).pacts]}


DECLARE_BETRAYAL = BlightburgMove(
    key="declare-betrayal",
    name="Declare Betrayal",
    is_act=False,
    trigger="The GM finds that one side broke a pact. The other takes revenge, and the pact ends.",
    kind=MoveKind.FOLLOW_UP,
    input=BlightburgDeclareBetrayalInput,
    example={"pact": "5f0c2a91be", "betrayer": "DEMON"},
    play=_declare_betrayal,
    blocked=lambda table, character: (
        None if sheet_of(character).pacts else f"{character.label} has no pact."
    ),
    choices=_pacts,
    gm_only=True,
)
