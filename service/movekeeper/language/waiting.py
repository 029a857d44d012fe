"""A machine that has stopped, as a step of the engine's: what it waits for, and how it goes on."""

from collections.abc import Sequence
from typing import Any, Literal

from movekeeper.engine.dice import DiceWanted, Faces
from movekeeper.engine.model import Id, unchecked
from movekeeper.engine.play import PlayStatus
from movekeeper.engine.play_dice import is_held_up
from movekeeper.engine.prompts import Answer, Ask
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.steps import Question, Rolling, Step
from movekeeper.engine.turn import Turn
from movekeeper.language.budget import small_enough
from movekeeper.language.machine import Machine, Saved, refusals_ending


class _GoesOn(Step):
    saved: Saved

    def run(self, turn: Turn) -> None:
        with refusals_ending(turn):
            Machine.restored(turn, self.saved).run()


class GoOn(_GoesOn):
    """Once the steps ahead of it are done."""

    type: Literal["language.go-on"] = "language.go-on"


def must_wait_to_roll(turn: Turn, character_id: str | None) -> bool:
    character = turn.state.characters.get(character_id or "")
    return character is not None and is_held_up(turn, character)


class WhenFree(_GoesOn):
    """Once all that was asked has been answered, and this character can roll."""

    DECIDES = True
    type: Literal["language.when-free"] = "language.when-free"
    character_id: Id | None

    def ready(self, turn: Turn) -> bool:
        return not must_wait_to_roll(turn, self.character_id)


class WhenPlayed(_GoesOn):
    """Once a play that this one started is over."""

    DECIDES = True
    type: Literal["language.when-played"] = "language.when-played"
    child_id: Id

    def ready(self, turn: Turn) -> bool:
        child = turn.state.plays.get(self.child_id)
        return child is None or child.status is not PlayStatus.WAITING


class Asking(Question):
    """The next task is a question."""

    type: Literal["language.asking"] = "language.asking"
    saved: Saved

    def ask(self, turn: Turn) -> Ask:
        with refusals_ending(turn):
            machine = Machine.restored(turn, self.saved)
            node, data = machine.pop()
            try:
                return small_enough(node.ask(machine, data))
            except Refusal as refusal:
                # A command that has used up its budget leaves other plays' questions as they are.
                spent = refusal.code is Code.LIMIT_REACHED and turn.play_id != turn.table.play_id
                if not (spent and turn.play.prompt_ids):
                    raise
                return turn.state.prompts[turn.play.prompt_ids[0]].ask

    def answered(self, turn: Turn, answer: Answer) -> None:
        with refusals_ending(turn):
            machine = Machine.restored(turn, self.saved)
            node, data = machine.pop()
            node.answered(machine, data, answer)
            machine.run()


class RollingAside(Rolling):
    """The next task is a side roll."""

    type: Literal["language.rolling-aside"] = "language.rolling-aside"
    saved: Saved

    def wanted(self, turn: Turn) -> Sequence[DiceWanted]:
        with refusals_ending(turn):
            machine = Machine.restored(turn, self.saved)
            node, data = machine.pop()
            return node.throw(machine, data).wanted()

    def rolled(self, turn: Turn, faces: Faces, entered: bool) -> None:
        with refusals_ending(turn):
            machine = Machine.restored(turn, self.saved)
            node, data = machine.pop()
            throw = node.throw(machine, data)
            node.rolled(machine, data, throw, throw.roll(faces, entered))
            turn.then(unchecked(GoOn, saved=machine.saved()))


def ask(machine: Machine, node: Any, data: Any = None) -> None:
    machine.push(node, data)
    machine.then(unchecked(Asking, saved=machine.saved()))


def roll_aside(machine: Machine, node: Any, data: Any, name: str) -> None:
    machine.budget.roll(sum(each.count for each in node.throw(machine, data).wanted()))
    machine.push(node, data)
    machine.turn.call_roll(unchecked(RollingAside, saved=machine.saved()), name[:200])
