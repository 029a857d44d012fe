"""Resist Blight: owing it, rolling it, and what the Blight does."""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar, Literal

from movekeeper.engine.audience import Audience
from movekeeper.engine.dice import Faces
from movekeeper.engine.effects import Branch, Change, Choose, told_as
from movekeeper.engine.model import Tagged
from movekeeper.engine.play import Play, PlayStatus
from movekeeper.engine.play_dice import RollReached
from movekeeper.engine.prompts import Answer, Ask, options
from movekeeper.engine.refusals import Gone
from movekeeper.engine.start_play import start
from movekeeper.engine.state import Character, State
from movekeeper.engine.steps import AnyRolling, Question, Step
from movekeeper.engine.summed import Setup
from movekeeper.engine.table import Table
from movekeeper.engine.turn import Turn
from movekeeper.games.blightburg.condition import BlightburgMove
from movekeeper.games.blightburg.dice import FULL, PARTIAL
from movekeeper.games.blightburg.effects import stress
from movekeeper.games.blightburg.events.witchcraft import (
    LifepathGained,
    OwesResistBlightChanged,
    SpellLearned,
)
from movekeeper.games.blightburg.inputs import BlightburgResistBlightInput, edge_fields
from movekeeper.games.blightburg.moves.common import full, miss, partial, roll, say
from movekeeper.games.blightburg.rolling import RollWhenFree, StatRoll
from movekeeper.games.blightburg.sheet import MOST_BLIGHT, MOST_LIFEPATHS, sheet_of
from movekeeper.games.blightburg.terms import BlightburgSpell

MOST_MODERATE_MARKS = 3
_NOT_OWED = "That roll is no longer owed."


class NewSpell(Question):
    """A witch picks a spell, if there is one left to learn."""

    type: Literal["blightburg.new-spell"] = "blightburg.new-spell"

    def _unknown(self, turn: Turn) -> dict[str, str]:
        sheet = sheet_of(turn.character)
        return {s.key: s.label for s in BlightburgSpell if sheet.witch and s not in sheet.spells}

    def run(self, turn: Turn) -> None:
        if self._unknown(turn):
            turn.ask(self)

    def ask(self, turn: Turn) -> Ask:
        # An edit can leave nothing to pick, and the play may have a roll still to come.
        return Ask(
            kind="new-spell",
            question=f"Which spell does {turn.name()} learn?",
            character_id=turn.play.character_id,
            options=options(self._unknown(turn) or {"none": "There is none left to learn"}),
            private=turn.table.is_secret(turn.play.character_id, "witch"),
        )

    def answered(self, turn: Turn, answer: Answer) -> None:
        if answer.option != "none":
            spell = BlightburgSpell(answer.option)
            turn.record(SpellLearned(character_id=turn.play.character_id, spell=spell))


class BecomeBlighted(Step):
    type: Literal["blightburg.become-blighted"] = "blightburg.become-blighted"

    def run(self, turn: Turn) -> None:
        if len(sheet_of(turn.character).lifepaths) < MOST_LIFEPATHS:
            turn.record(LifepathGained(character_id=turn.play.character_id, lifepath="Blighted"))


def _witch_mark(degree: str) -> Change:
    says = f"{{roller}} gains a {degree} witch mark."
    return Change(counter=f"witchMarks.{degree}", by=1, says=says)


MORE_BLIGHT = Change(counter="blight", by=1)
_MINOR_MARK = (_witch_mark("minor"), stress(1))
_BLIGHT_COST = Choose(
    kind="blight-cost",
    question="How does the Blight take hold of {roller}?",
    options=(
        Branch(
            key="blight",
            label="1 more Blight, and a new spell for a witch",
            says="The Blight sinks deeper into {roller}.",
            steps=(MORE_BLIGHT, NewSpell()),
        ),
        Branch(
            key="mark",
            label="A minor witch mark and 1 stress",
            says="The Blight shows on {roller}'s body.",
            steps=_MINOR_MARK,
        ),
    ),
)


def owe_resist_blight(turn: Turn, character: Character) -> None:
    """A debt that is owed in secret is owed anew, so that this play's audience sees it."""
    owed = sheet_of(character).owes_resist_blight
    if not owed or turn.table.is_secret(character.id, "owes_resist_blight"):
        turn.record(OwesResistBlightChanged(character_id=character.id, owes_resist_blight=True))


class ResistRoll(StatRoll):
    OPPOSABLE: ClassVar[bool] = False
    CAN_AMBUSH: ClassVar[bool] = False
    IS_ACT: ClassVar[bool] = False

    type: Literal["blightburg.resist-blight"] = "blightburg.resist-blight"
    # A contract or a pact calls for a roll of its own, which settles nothing that is owed.
    at_once: bool = False

    def setup(self, turn: Turn) -> Setup:
        setup = super().setup(turn)
        setup.add("Blight", -sheet_of(turn.character).blight)
        return setup

    def _pay(self, turn: Turn) -> None:
        roller = turn.character
        if sheet_of(roller).owes_resist_blight and not self.at_once:
            turn.record(OwesResistBlightChanged(character_id=roller.id, owes_resist_blight=False))
            for play in _calls_to_pay(turn.state, roller):
                if play.id != turn.play_id:
                    with told_as(turn.table, f"{roller.label}'s debt to the Blight is paid."):
                        Turn(turn.table, play.id).cancel(_NOT_OWED)

    def rolled(self, turn: Turn, faces: Faces, entered: bool) -> None:
        # Paid now, so that a cause which comes while grit is on offer owes a new roll.
        self._pay(turn)
        turn.use(turn.play.character_id, "blight")
        super().rolled(turn, faces, entered)

    def settled(self, turn: Turn, outcome: str) -> None:
        if turn.play.roll is None:
            self._pay(turn)
        super().settled(turn, outcome)

    def steps(self, turn: Turn, outcome: str) -> Sequence[Step]:
        sheet = sheet_of(turn.character)
        at_most = sheet.blight == MOST_BLIGHT
        if outcome == FULL:
            return [say("{roller} holds the Blight at bay.")]
        if outcome == PARTIAL:
            return _MINOR_MARK if at_most else [_BLIGHT_COST]
        if not at_most:
            return [MORE_BLIGHT, *_MINOR_MARK, NewSpell()]
        degree = "moderate" if sheet.witch_marks.moderate < MOST_MODERATE_MARKS else "severe"
        return [
            _witch_mark(degree),
            BecomeBlighted(),
            Change(counter="stats.might", by=-1),
            stress(2),
        ]


RESIST_BLIGHT = BlightburgMove(
    key="resist-blight",
    name="Resist Blight",
    is_act=False,
    trigger="Demonic power has passed through you, and things have calmed down. Roll minus Blight.",
    input=BlightburgResistBlightInput,
    example={"offerGrit": False},
    play=lambda turn, request: roll(turn, request, ResistRoll()),
    outcomes=(
        full("The Blight gets no hold on you."),
        partial(
            "Take 1 Blight (and a spell, as a witch), or a minor witch mark and 1 stress. "
            "At Blight +2 it is the mark."
        ),
        miss(
            "Take both. At Blight +2, take instead a worse witch mark, the lifepath Blighted, "
            "1 less Might and 2 stress."
        ),
    ),
)
# For the moves whose roll is a Resist Blight.
RESISTING = tuple(
    replace(outcome, label=f"{outcome.label} against the Blight")
    for outcome in RESIST_BLIGHT.outcomes
)


def _roll_now(turn: Turn) -> Ask:
    return Ask(
        kind="resist-blight-due",
        question=f"It is time for {turn.name()} to Resist Blight.",
        character_id=turn.play.character_id,
        options=options({"roll": "Roll"}),
        fields=edge_fields(),
    )


class ResistAtOnce(Question):
    """Rolls unasked, unless the character is in the middle of another roll."""

    type: Literal["blightburg.resist-at-once"] = "blightburg.resist-at-once"
    rolling: AnyRolling

    def run(self, turn: Turn) -> None:
        if not turn.dice.held_up:
            turn.call_roll(self.rolling)
        elif turn.table.rehearsal:
            raise RollReached(turn, self.rolling)
        else:
            turn.ask(self)

    def ask(self, turn: Turn) -> Ask:
        return _roll_now(turn)

    def answered(self, turn: Turn, answer: Answer) -> None:
        added = {key: True for key, ticked in answer.fields.items() if ticked}
        turn.then(RollWhenFree(rolling=self.rolling.but(**added)))


def _check_owed(turn: Turn) -> None:
    if not sheet_of(turn.character).owes_resist_blight:
        raise Gone(_NOT_OWED)


class PayDebtWhenFree(Step):
    """Roll once no other roll is unsettled, unless the debt has gone by then."""

    type: Literal["blightburg.pay-debt-when-free"] = "blightburg.pay-debt-when-free"
    advantage: bool = False
    disadvantage: bool = False

    def ready(self, turn: Turn) -> bool:
        return not turn.dice.held_up

    def run(self, turn: Turn) -> None:
        _check_owed(turn)
        turn.call_roll(ResistRoll(advantage=self.advantage, disadvantage=self.disadvantage))


class ResistDue(Question):
    type: Literal["blightburg.resist-due"] = "blightburg.resist-due"

    def ask(self, turn: Turn) -> Ask:
        _check_owed(turn)
        return _roll_now(turn)

    def answered(self, turn: Turn, answer: Answer) -> None:
        turn.then(PayDebtWhenFree(**answer.fields))


def steps_ahead(state: State, play: Play) -> tuple[Tagged, ...]:
    return (*play.agenda, *(state.prompts[each].step for each in play.prompt_ids))


def is_resisting(state: State, play: Play) -> bool:
    """Whether a play has a Resist Blight to settle: its own, a contract's or a pact's."""
    if play.status is not PlayStatus.WAITING or play.outcome is not None:
        return False
    if play.move == RESIST_BLIGHT.key or isinstance(play.rolling, ResistRoll):
        return True
    return any(
        isinstance(step, ResistAtOnce | RollWhenFree) and isinstance(step.rolling, ResistRoll)
        for step in steps_ahead(state, play)
    )


def _calls_to_pay(state: State, character: Character) -> list[Play]:
    return [
        play
        for play in state.plays.values()
        if play.character_id == character.id
        and any(isinstance(step, ResistDue | PayDebtWhenFree) for step in steps_ahead(state, play))
    ]


def call_in_debt(table: Table, character: Character) -> None:
    """Ask for a Resist Blight that is owed, unless it has been asked for already."""
    if not sheet_of(character).owes_resist_blight or _calls_to_pay(table.state, character):
        return
    headline = f"{character.label} must Resist Blight."
    secret = table.is_secret(character.id, "owes_resist_blight")
    audience = Audience.GM_AND_ME if secret else Audience.TABLE
    start(table, RESIST_BLIGHT.key, character.id, ResistDue(), audience=audience, headline=headline)
