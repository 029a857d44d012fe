"""Dealing with demons: contracts, summoning and banishing."""

from typing import Literal

from movekeeper.engine import limits
from movekeeper.engine.dice import Faces
from movekeeper.engine.effects import Branch, Choose, Who
from movekeeper.engine.game import Move, MoveInput, MoveKind
from movekeeper.engine.prompts import Answer, Ask, TextWanted, options
from movekeeper.engine.refusals import Gone
from movekeeper.engine.state import Character
from movekeeper.engine.steps import AnyRolling, Question
from movekeeper.engine.summed import Setup
from movekeeper.engine.table import Table
from movekeeper.engine.turn import Turn
from movekeeper.engine.words import because, quoted
from movekeeper.games.blightburg.dice import MISS
from movekeeper.games.blightburg.events.witchcraft import SummoningCircleChanged, WitchMade
from movekeeper.games.blightburg.inputs import BlightburgResistBlightInput, BlightburgRollInput
from movekeeper.games.blightburg.moves.blight import (
    MORE_BLIGHT,
    RESISTING,
    NewSpell,
    ResistAtOnce,
    ResistRoll,
    owe_resist_blight,
)
from movekeeper.games.blightburg.moves.common import (
    as_requested,
    full,
    miss,
    partial,
    roll,
    rolling_move,
    say,
)
from movekeeper.games.blightburg.rolling import StatRoll
from movekeeper.games.blightburg.sheet import BlightburgWitch, sheet_of
from movekeeper.games.blightburg.terms import BlightburgDemon


def needs_witch(table: Table, character: Character) -> str | None:
    if sheet_of(character).witch:
        return None
    return f"{character.label} is not a witch. Seek a Contract first."


def _is_witch(table: Table, character: Character) -> str | None:
    return f"{character.label} has a contract already." if sheet_of(character).witch else None


class ContractOffer(Question):
    type: Literal["blightburg.contract-offer"] = "blightburg.contract-offer"
    rolling: AnyRolling

    def ask(self, turn: Turn) -> Ask:
        if reason := _is_witch(turn.table, turn.character):
            raise Gone(reason)
        return Ask(
            kind="contract-offer",
            question=f"Which demon comes to {turn.name()}, and on what terms?",
            options=options({demon.key: f"A demon of {demon.key}" for demon in BlightburgDemon}),
            text=TextWanted(label="The terms", required=False),
            withdrawable=True,
        )

    def answered(self, turn: Turn, answer: Answer) -> None:
        witch = BlightburgWitch(demon=BlightburgDemon(answer.option), obligation=answer.text)
        turn.say(because(f"A demon of {answer.option} names its terms", answer.text))
        turn.ask(ContractResponse(witch=witch, rolling=self.rolling))


class ContractResponse(Question):
    type: Literal["blightburg.contract-response"] = "blightburg.contract-response"
    witch: BlightburgWitch
    rolling: AnyRolling

    def ask(self, turn: Turn) -> Ask:
        if reason := _is_witch(turn.table, turn.character):
            raise Gone(reason)
        terms = self.witch.obligation
        words = f" {quoted(terms, limits.TEXT_LENGTH)}" if terms else ""
        return Ask(
            kind="contract-response",
            question=f"Does {turn.name()} sign with this demon of {self.witch.demon.key}?{words}",
            character_id=turn.play.character_id,
            options=options({"accept": "Become a witch", "decline": "Walk away"}),
        )

    def answered(self, turn: Turn, answer: Answer) -> None:
        if answer.option == "decline":
            turn.say(f"{turn.name()} walks away.")
            return
        turn.record(WitchMade(character_id=turn.play.character_id, witch=self.witch))
        turn.then(MORE_BLIGHT, NewSpell(), ResistAtOnce(rolling=self.rolling))


def _seek_a_contract(turn: Turn, request: BlightburgResistBlightInput) -> None:
    rolling = as_requested(turn, request, ResistRoll(at_once=True))
    if turn.table.rehearsal:
        # The odds are those of the roll that accepting would bring.
        turn.then(MORE_BLIGHT, ResistAtOnce(rolling=rolling))
    else:
        turn.ask(ContractOffer(rolling=rolling))


SEEK_A_CONTRACT = Move(
    key="seek-a-contract",
    name="Seek a Contract",
    trigger="Alone, where and when the veil is thin, you call on any demon that will have you. "
    "Accept its terms to gain witchcraft, 1 Blight and a spell, then Resist Blight.",
    input=BlightburgResistBlightInput,
    example={"note": "I wait at the drowned chapel."},
    play=_seek_a_contract,
    blocked=_is_witch,
    outcomes=RESISTING,
    roll_can_wait=True,
)


class WitchRoll(StatRoll):
    """A roll plus Blight."""

    def setup(self, turn: Turn) -> Setup:
        setup = super().setup(turn)
        setup.add("Blight", sheet_of(turn.character).blight)
        return setup

    def rolled(self, turn: Turn, faces: Faces, entered: bool) -> None:
        turn.use(turn.play.character_id, "blight")
        super().rolled(turn, faces, entered)


class BlightburgSummonInput(BlightburgRollInput):
    """The kind of demon to call into the circle."""

    demon: BlightburgDemon


class SummonRoll(WitchRoll):
    type: Literal["blightburg.summon"] = "blightburg.summon"
    demon: BlightburgDemon

    def settled(self, turn: Turn, outcome: str) -> None:
        if outcome != MISS:
            witch_id = turn.play.character_id
            turn.record(SummoningCircleChanged(character_id=witch_id, demon_in_circle=self.demon))
        owe_resist_blight(turn, turn.character)
        super().settled(turn, outcome)


SUMMON = rolling_move(
    key="summon",
    name="Summon",
    trigger="You draw a circle with great care and call a demon into it. Roll Blight. "
    "You then owe a Resist Blight.",
    input=BlightburgSummonInput,
    example={"demon": "DEATH"},
    play=lambda turn, request: roll(turn, request, SummonRoll(demon=request.demon)),
    blocked=needs_witch,
    outcomes=(
        full("The demon is held, and will listen.", say("The demon will listen to {roller}.")),
        partial(
            "The demon is held, but difficult in a way that the GM picks.",
            Choose(
                kind="demon-temper",
                who=Who.GM,
                question="What makes {roller}'s demon difficult?",
                options=(
                    Branch(
                        key="foul-mood",
                        label="Its temper is vile",
                        says="The demon's temper is vile.",
                    ),
                    Branch(
                        key="sacrifice",
                        label="It will not bargain without a sacrifice",
                        says="The demon will not bargain without a sacrifice.",
                    ),
                    Branch(
                        key="errand",
                        label="It will not bargain until it is done a service",
                        says="The demon will not bargain until it is done a service.",
                    ),
                ),
                detail="What it wants",
            ),
        ),
        miss(
            "The demon is loose, with plans of its own.",
            say("{roller}'s circle fails. The demon is loose, with plans of its own."),
        ),
    ),
)


def _banish(turn: Turn, request: MoveInput) -> None:
    turn.record(SummoningCircleChanged(character_id=request.character_id, demon_in_circle=None))


BANISH = Move(
    key="banish",
    name="Banish",
    trigger="You send away the demon that your circle holds.",
    kind=MoveKind.FOLLOW_UP,
    example={"note": "Back where you came from."},
    play=_banish,
    blocked=lambda table, character: (
        None if sheet_of(character).demon_in_circle else f"{character.label} holds no demon."
    ),
)
