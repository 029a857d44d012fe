"""A play's dice: calling for a roll, making or entering it, showing it and settling it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, cast

from movekeeper.engine import dice, limits
from movekeeper.engine.audience import Circle
from movekeeper.engine.dice import DiceWanted, Draw, Faces, Roll
from movekeeper.engine.events import plays
from movekeeper.engine.events.base import Event
from movekeeper.engine.model import unchecked
from movekeeper.engine.play import Play, SideRoll
from movekeeper.engine.prompts import Answer, Ask
from movekeeper.engine.refusals import Code, Gone, Refusal
from movekeeper.engine.state import Character, EnteredDice, Role
from movekeeper.engine.steps import AnyRolling, Question, Rolling, Step
from movekeeper.engine.table import Table
from movekeeper.engine.viewer import Viewer
from movekeeper.engine.words import ended, listed, quoted

if TYPE_CHECKING:
    from movekeeper.engine.turn import Turn


class RollReached(Exception):
    """Ends a rehearsal, at the point where its first roll is built."""

    def __init__(self, turn: "Turn", rolling: Rolling) -> None:
        self.turn = turn
        self.rolling = rolling


@dataclass(slots=True)
class _Unshown:
    """Faces that the rules have been given, and have yet to show."""

    faces: Faces
    draw: Draw | None


@dataclass(slots=True)
class Hand:
    """The faces that a running play has, and has not yet put on the table."""

    # Hand-rolled faces for the deciding roll, and for whichever roll comes next.
    entered: Faces | None
    entered_next: Faces | None
    # Those that came with this command, and so can still be refused.
    just_entered: Faces | None = None
    throw: _Unshown | None = None


class PlayDice:
    __slots__ = ("_turn", "hand")

    def __init__(self, turn: "Turn", hand: Hand) -> None:
        self._turn, self.hand = turn, hand

    def enter(self, faces: Faces | None) -> None:
        """Hold the caller's hand-rolled dice for this play's deciding roll."""
        if faces is not None:
            self.hand.entered = self.hand.just_entered = faces

    def enter_next(self, faces: Faces | None) -> None:
        """Hold them for the next roll, whichever that is."""
        if faces is not None:
            self.hand.entered_next = self.hand.just_entered = faces

    @property
    def held_up(self) -> bool:
        return is_held_up(self._turn, self._turn.character)

    def call(self, rolling: Rolling, name: str | None = None) -> None:
        """Begin the deciding roll, or with a name a side roll."""
        turn, play = self._turn, self._turn.play
        self._check_shown()
        if play.prompt_ids and (name or play.side_roll or self._awaits_dice):
            turn.then(CallRoll(rolling=rolling, name=name))
            return
        if name:
            turn.record(plays.SideRollCalled(side_roll=SideRoll(name=name, rolling=rolling)))
        elif self.held_up:
            raise Refusal(Code.ROLL_UNSETTLED, unsettled_message(turn.name()))
        else:
            turn.record(unchecked(plays.RollCalled, play_id=play.id, rolling=rolling))
        wanted = turn.worked_out(rolling.wanted)
        self._check_count(wanted)
        if turn.table.rehearsal:
            raise RollReached(turn, rolling)
        # Their number can be judged only when the roll is made, but their size can be now.
        if faces := self.hand.just_entered and self._refusable():
            seen = self._as_the_caller_sees(wanted)
            if max(faces) > max(dice.sides_of(seen), default=0):
                raise dice.misfit(faces, seen)
        rolling.run(turn)

    def _check_count(self, wanted: Sequence[DiceWanted]) -> None:
        """Once a play's dice have fallen it ends instead, since a refusal would take them back."""
        if len(dice.sides_of(wanted)) <= limits.DICE:
            return
        message = f"A roll has at most {limits.DICE} dice"
        if self._turn.play.rolls:
            raise Gone(f"{message}.")
        count = len(dice.sides_of(self._as_the_caller_sees(wanted)))
        had = count if count > limits.DICE else "more"
        raise Refusal(Code.LIMIT_REACHED, f"{message}; this one would have {had}.")

    def amend(self, rolling: Rolling) -> None:
        """Replace the roll that was called, with what a question has added to it."""
        if side := self._turn.play.side_roll:
            self._turn.record(plays.SideRollCalled(side_roll=side.but(rolling=rolling)))
        else:
            self._turn.record(unchecked(plays.RollCalled, rolling=rolling))

    def drop_side_roll(self) -> None:
        """Give up one that has been called and not rolled, with any faces that wait for it."""
        if self._turn.play.side_roll:
            self.hand.entered_next = None
            self._turn.record(plays.SideRollCalled(side_roll=None))

    @property
    def rolling(self) -> Rolling:
        """The side roll that is under way, or else the deciding roll."""
        play = self._turn.play
        rolling = play.side_roll.rolling if play.side_roll else play.rolling
        assert rolling is not None, "no roll has been called in this play"
        return cast(Rolling, rolling)

    @property
    def _awaits_dice(self) -> bool:
        prompts, keys = self._turn.table.state.prompts, self._turn.play.prompt_ids
        return bool(keys) and any(isinstance(prompts[key].step, EnterDice) for key in keys)

    def _faces_held(self) -> Faces | None:
        """The hand-rolled faces for the roll that is under way."""
        for_next = self.hand.entered_next is not None or self._turn.play.side_roll
        return self.hand.entered_next if for_next else self.hand.entered

    def _refusable(self) -> Faces | None:
        """Those faces, if they came with this command and no die has fallen in it. After that, a
        refusal could tell of dice that it then takes back."""
        faces = self._faces_held()
        if not faces or faces is not self.hand.just_entered:
            return None
        fell = any(isinstance(entry.fact, plays.DiceFell) for entry in self._turn.table.entries)
        return None if fell else faces

    def _as_the_caller_sees(self, wanted: Sequence[DiceWanted]) -> Sequence[DiceWanted]:
        """The dice without those that secrets add. What this command has brought to light still
        counts as secret, since a refusal would take that back."""
        table = self._turn.table
        if table.viewer.is_gm or not table.before.covers:
            return wanted
        trial = table.rehearsing(table.viewer)
        trial.state = table.viewer.world(trial.state.but(covers=table.before.covers))
        try:
            return self.rolling.wanted(type(self._turn)(trial, self._turn.play_id))
        except Gone:
            return wanted

    def roll(self) -> None:
        """Roll the dice that were called for, or use those entered, or ask for them."""
        turn, play, rolling = self._turn, self._turn.play, self.rolling
        self._check_shown()
        if turn.table.rehearsal:
            raise RollReached(turn, rolling)
        if play.prompt_ids and self._awaits_dice:
            turn.then(RollNext())
            return
        if len(play.several_rolls) >= limits.ROLLS_IN_A_PLAY:
            raise Gone(f"A play has at most {limits.ROLLS_IN_A_PLAY} rolls.")
        wanted, faces = turn.worked_out(rolling.wanted), self._faces_held()
        if sent := faces and self._refusable():
            seen = self._as_the_caller_sees(wanted)
            if not dice.fits(sent, seen):
                raise dice.misfit(sent, seen)
        self.hand.entered = self.hand.entered if play.side_roll else None
        self.hand.entered_next = None
        sides = dice.sides_of(wanted)
        if faces is None and not (play.enter_all_dice and sides):
            self.hand.throw = _Unshown(*turn.table.draw(sides, play.seen_by))
        elif faces is not None and dice.fits(faces, wanted):
            self.hand.throw = _Unshown(faces, None)
        else:
            turn.ask(EnterDice())
            return
        rolling.rolled(turn, self.hand.throw.faces, faces is not None)
        self._check_shown()

    def roll_as_asked(self, faces: Faces | None) -> None:
        """Use faces that answer a `dice` prompt, which showed the true dice and has judged them."""
        self.hand.entered_next, self.hand.just_entered = faces, None
        self.roll()

    def _check_shown(self) -> None:
        """Showing a roll is what uses up its draw."""
        if self.hand.throw:
            raise TypeError("`rolled` must call `turn.show` before it returns or rolls again")

    def show(self, roll: Roll, says: str | None = None) -> None:
        """Put the dice that have just fallen on the table; or else the deciding roll's new form."""
        turn, play = self._turn, self._turn.play
        throw, self.hand.throw = self.hand.throw, None
        if throw and play.side_roll:
            self._show_side_roll(roll.but(name=play.side_roll.name), throw, says)
            return
        fact: Event
        if throw or play.roll is None:
            draw = throw.draw if throw else None
            fact = unchecked(
                plays.RollMade,
                play_id=play.id,
                character_id=play.character_id,
                roll=roll,
                draw=draw,
            )
            earlier = play.rolls
        else:
            fact = plays.RollChanged(character_id=play.character_id, roll=roll)
            earlier = play.rolls[: play.main_roll_at]
        if throw and play.roll and play.outcome:
            turn.record(fact)
            turn.say(f"{turn.name()} rolls again: {roll.tell()}.")
        else:
            last = play.roll and self._result_comes_last()
            turn.record(fact, None if last else self._headline(play, earlier, roll))

    def _show_side_roll(self, roll: Roll, throw: _Unshown, says: str | None) -> None:
        turn = self._turn
        if tuple(die.face for die in roll.dice) != throw.faces:
            raise TypeError("A side roll must show every die that fell, in order")
        if says is None:
            labels = {outcome.key: outcome.label for outcome in turn.move.outcomes}
            ending = f", {labels.get(roll.outcome, roll.outcome)}" if roll.outcome else ""
            says = f"{roll.name}: {roll.tell()}{ending}."
        made = plays.SideRollMade(character_id=turn.play.character_id, roll=roll, draw=throw.draw)
        turn.record(made, says or None)

    def settle(self, outcome: str, reason: str | None = None) -> None:
        """Fix the outcome, and have the roll that was called apply it."""
        play = self._turn.play
        roll = play.main_roll
        label = self._turn.move.outcome(outcome).label
        ending = f"{label}, by the GM's ruling ({quoted(reason)})" if reason else label
        # The move has vouched for the outcome, which leaves only a reason to check.
        settled = (
            unchecked(
                plays.OutcomeSettled,
                play_id=play.id,
                character_id=play.character_id,
                outcome=outcome,
            )
            if reason is None
            else plays.OutcomeSettled(
                character_id=play.character_id, outcome=outcome, reason=reason
            )
        )
        if roll and self._result_comes_last():
            self._turn.record(settled)
            self._turn.say(
                f"{self._turn.name()}'s {play.move_name} comes to {roll.tell()}: {ended(ending)}"
            )
        else:
            earlier = play.several_rolls[: play.main_roll_at]
            self._turn.record(settled, self._headline(play, earlier, roll, ending))
        if play.rolling:
            cast(Rolling, play.rolling).settled(self._turn, outcome)

    def _result_comes_last(self) -> bool:
        """Whether something that decides the roll has just been told, such as both bids."""
        turn = self._turn
        for entry in turn.table.entries:
            fact = entry.fact
            if isinstance(fact, Event) and fact.BEFORE_RESULT and fact.play_id == turn.play_id:
                return True
        return False

    def _headline(
        self, play: Play, earlier: Sequence[Roll], roll: Roll | None, ending: str = ""
    ) -> str:
        """It tells the `earlier` rolls that have no name, and so no sentence, of their own."""
        opening = headline_start(
            self._turn.table, play.move_name, play.character_id, play.target_ids, play.seen_by
        )
        before = ""
        for each in earlier:
            before += f"{each.tell()}, then " if each.name is None else ""
        rolled = f" and rolls {before}{roll.tell()}" if roll else ""
        return f"{opening}{rolled}: {ended(ending)}" if ending else f"{opening}{rolled}."


def is_held_up(turn: "Turn", character: Character) -> bool:
    """Whether another play of this character's has a roll to settle before they can roll.

    It is judged as their player sees things, whoever's command is running.
    """
    state = turn.table.state
    if len(state.plays) == 1:
        return False
    player = Viewer(character.member_id, Role.PLAYER if character.member_id else Role.GM)
    return state.has_unsettled_roll(character.id, player.within, besides=turn.play_id)


def unsettled_message(name: str) -> str:
    return f"{name} has a roll that is not settled. Answer or cancel its prompt first."


def headline_start(
    table: Table, move: str, who: str, targets: Sequence[str], seen_by: Circle
) -> str:
    on = f" on {listed(table.name(each, seen_by) for each in targets)}" if targets else ""
    return f"{table.name(who, seen_by)} plays {move}{on}"


class CallRoll(Step):
    """Begin a roll, as `turn.call_roll` does, when the play comes to this step."""

    type: Literal["call-roll"] = "call-roll"
    rolling: AnyRolling
    name: str | None = None

    def run(self, turn: "Turn") -> None:
        turn.call_roll(self.rolling, self.name)


class RollNext(Step):
    """A `turn.roll()` that had to wait for another roll's dice to be entered."""

    type: Literal["roll-next"] = "roll-next"

    def run(self, turn: "Turn") -> None:
        turn.roll()


class EnterDice(Question):
    """Asks for hand-rolled dice, of the roller if they may enter them and else of the GM."""

    type: Literal["enter-dice"] = "enter-dice"

    def ask(self, turn: "Turn") -> Ask:
        wanted = tuple(group for group in turn.dice.rolling.wanted(turn) if group.count)
        if len(dice.sides_of(wanted)) > limits.DICE:
            raise Gone(f"The roll has grown past {limits.DICE} dice.")
        settings = turn.state.settings
        anyone = settings is not None and settings.entered_dice is EnteredDice.ANYONE
        side = turn.play.side_roll
        whose = f"{turn.name()}'s {side.name}" if side else turn.name()
        return Ask(
            kind="dice",
            question=f"Roll {dice.describe(wanted)} for {whose}, and enter the faces.",
            character_id=turn.play.character_id if anyone else None,
            dice=wanted,
            withdrawable=True,
        )

    def answered(self, turn: "Turn", answer: Answer) -> None:
        turn.dice.roll_as_asked(answer.dice)
