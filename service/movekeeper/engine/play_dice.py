"""A play's dice: calling for a roll, making or entering it, showing it and settling it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, cast

from movekeeper.engine import dice, limits
from movekeeper.engine.audience import Circle
from movekeeper.engine.dice import Draw, Faces, Roll, SeedKind
from movekeeper.engine.events import plays
from movekeeper.engine.events.base import Event
from movekeeper.engine.model import unchecked
from movekeeper.engine.prompts import Answer, Ask
from movekeeper.engine.refusals import Code, Gone, Refusal
from movekeeper.engine.state import EnteredDice, Role
from movekeeper.engine.steps import Question, Rolling
from movekeeper.engine.table import Table
from movekeeper.engine.viewer import Viewer
from movekeeper.engine.words import listed, quoted

if TYPE_CHECKING:
    from movekeeper.engine.turn import Turn


class RollReached(Exception):
    """Ends a rehearsal, at the point where the roll is built."""

    def __init__(self, turn: "Turn", rolling: Rolling) -> None:
        self.turn = turn
        self.rolling = rolling


class PlayDice:
    def __init__(self, turn: "Turn") -> None:
        self._turn = turn
        self.entered = turn.play.entered
        self._just_entered = False
        self._draw: Draw | None = None

    def enter(self, faces: Faces | None) -> None:
        """Hold the caller's hand-rolled dice for this play's roll."""
        if faces is not None:
            self.entered, self._just_entered = faces, True

    @property
    def held_up(self) -> bool:
        """Whether another roll of this character's has to be settled before this play rolls.

        It is judged as their player sees things, whoever's command is running.
        """
        character = self._turn.character
        player = Viewer(character.member_id, Role.PLAYER if character.member_id else Role.GM)
        return self._turn.state.has_unsettled_roll(character.id, player.within)

    def call(self, rolling: Rolling) -> None:
        """Begin this play's roll. Until it is settled, its character cannot begin another."""
        if self.held_up:
            raise Refusal(Code.ROLL_UNSETTLED, unsettled_message(self._turn.name()))
        self._turn.record(unchecked(plays.RollCalled, rolling=rolling))
        wanted = rolling.wanted(self._turn)
        sides = dice.sides_of(wanted)
        if len(sides) > limits.DICE:
            message = f"A roll has at most {limits.DICE} dice; this one would have {len(sides)}."
            raise Refusal(Code.LIMIT_REACHED, message)
        if self._turn.table.rehearsal:
            raise RollReached(self._turn, rolling)
        # Their number can be judged only when the roll is made, but their size can be now.
        if self._just_entered and self.entered and max(self.entered) > max(sides, default=0):
            raise dice.misfit(self.entered, wanted)
        rolling.run(self._turn)

    def amend(self, rolling: Rolling) -> None:
        """Replace the roll that was called, with what a question has added to it."""
        self._turn.record(unchecked(plays.RollCalled, rolling=rolling))

    @property
    def rolling(self) -> Rolling:
        rolling = self._turn.play.rolling
        assert rolling is not None, "no roll has been called in this play"
        return cast(Rolling, rolling)

    def roll(self) -> None:
        """Roll the dice that were called for, or use those entered, or ask for them."""
        rolling = self.rolling
        wanted = rolling.wanted(self._turn)
        entered, self.entered = self.entered, None
        if entered is None:
            rolling.rolled(self._turn, self._draw_faces(dice.sides_of(wanted)), False)
        elif dice.fits(entered, wanted):
            rolling.rolled(self._turn, entered, True)
        elif entered and self._just_entered:
            raise dice.misfit(entered, wanted)
        else:
            self._turn.ask(EnterDice())

    def _draw_faces(self, sides: Sequence[int]) -> Faces:
        loaded = self._turn.table.occasion.loaded_dice
        if loaded and (faces := loaded(sides)) is not None:
            return tuple(faces)
        kind = SeedKind.TABLE if self._turn.play.seen_by is None else SeedKind.SECRET
        seed = self._turn.state.seeds[kind]
        self._draw = unchecked(Draw, seed=kind, first=seed.count)
        return tuple(dice.face(seed.secret, seed.count + at, die) for at, die in enumerate(sides))

    def show(self, roll: Roll) -> None:
        """Put the roll on the table; or, if it is there already, its new form."""
        character_id = self._turn.play.character_id
        text = None if self._result_comes_last() else self._headline(roll, None)
        if self._turn.play.roll is None:
            made = unchecked(plays.RollMade, character_id=character_id, roll=roll, draw=self._draw)
            self._turn.record(made, text)
        else:
            self._turn.record(plays.RollChanged(character_id=character_id, roll=roll), text)

    def settle(self, outcome: str, reason: str | None = None) -> None:
        """Fix the outcome, and have the roll that was called apply it."""
        play = self._turn.play
        label = self._turn.move.outcome(outcome).label
        ending = f"{label}, by the GM's ruling ({quoted(reason)})" if reason else label
        settled = plays.OutcomeSettled(
            character_id=play.character_id, outcome=outcome, reason=reason
        )
        if play.roll and self._result_comes_last():
            self._turn.record(settled)
            self._turn.say(
                f"{self._turn.name()}'s {play.move_name} comes to {play.roll.tell()}: {ending}."
            )
        else:
            self._turn.record(settled, self._headline(play.roll, ending))
        if play.rolling:
            self.rolling.settled(self._turn, outcome)

    def _result_comes_last(self) -> bool:
        """Whether something that decides the roll has just been told, such as both bids."""
        facts = (
            entry.fact
            for entry in self._turn.table.entries
            if entry.fact.play_id == self._turn.play_id
        )
        return self._turn.play.roll is not None and any(
            isinstance(fact, Event) and fact.BEFORE_RESULT for fact in facts
        )

    def _headline(self, roll: Roll | None, ending: str | None) -> str:
        play = self._turn.play
        opening = lead(
            self._turn.table, play.move_name, play.character_id, play.target_ids, play.seen_by
        )
        rolled = f" and rolls {roll.tell()}" if roll else ""
        return f"{opening}{rolled}: {ending}." if ending else f"{opening}{rolled}."


def unsettled_message(name: str) -> str:
    return f"{name} has a roll that is not settled. Answer or cancel its prompt first."


def lead(table: Table, move: str, who: str, targets: Sequence[str], seen_by: Circle) -> str:
    """How a play's headline begins."""
    on = f" on {listed(table.name(each, seen_by) for each in targets)}" if targets else ""
    return f"{table.name(who, seen_by)} plays {move}{on}"


class EnterDice(Question):
    """Asks for hand-rolled dice, of the roller if they may enter them and else of the GM."""

    type: Literal["enter-dice"] = "enter-dice"

    def ask(self, turn: "Turn") -> Ask:
        wanted = tuple(group for group in turn.dice.rolling.wanted(turn) if group.count)
        if len(dice.sides_of(wanted)) > limits.DICE:
            raise Gone(f"The roll has grown past {limits.DICE} dice.")
        settings = turn.state.settings
        anyone = settings is not None and settings.entered_dice is EnteredDice.ANYONE
        return Ask(
            kind="dice",
            question=f"Roll {dice.describe(wanted)} for {turn.name()}, and enter the faces.",
            character_id=turn.play.character_id if anyone else None,
            dice=wanted,
            withdrawable=True,
        )

    def answered(self, turn: "Turn", answer: Answer) -> None:
        turn.dice.enter(answer.dice)
        turn.roll()
