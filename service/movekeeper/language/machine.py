"""Runs a file's steps for one play. It can stop after any step, be stored, and go on later."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, Self

from movekeeper.engine.audience import GMS_ONLY
from movekeeper.engine.events.plays import DiceFell, Narrated
from movekeeper.engine.game import MoveInput
from movekeeper.engine.model import Model, unchecked
from movekeeper.engine.patches import sent
from movekeeper.engine.play import Play
from movekeeper.engine.refusals import Code, Gone, Refusal
from movekeeper.engine.revisions import Untyped
from movekeeper.engine.start_play import started_at
from movekeeper.engine.steps import Step
from movekeeper.engine.turn import Turn
from movekeeper.language import limits
from movekeeper.language.budget import small_enough, too_much
from movekeeper.language.expressions.world import World
from movekeeper.language.lexicon import Lexicon
from movekeeper.language.modifiers import holders
from movekeeper.language.rules import Rules, Topic, rules_of
from movekeeper.language.said import Said
from movekeeper.language.throws import HomebrewRoll

if TYPE_CHECKING:
    from movekeeper.language.paying import Price
    from movekeeper.language.steps.nodes import Node

# A task with this for its data is where a `stop` stops at.
END = "end"
# The machine's own variables start with a space, which a file's never do.
REQUEST, DEPTH, RESULT = " request", " depth", " result"


class Task(Model):
    """A step, and how far it has got."""

    place: tuple[int | str, ...]
    data: Untyped = None


class Saved(Model):
    """What is left to do, the next last; and the variables of each procedure that is under way."""

    tasks: tuple[Task, ...]
    scopes: tuple[dict[str, Untyped], ...]


class refusals_ending:
    """What the rules cannot do refuses the request that makes the move, if no die has fallen.

    Later it ends the play instead. A refusal would give away the next draw, or block an answer.
    """

    def __init__(self, turn: Turn) -> None:
        self._turn = turn

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if not isinstance(error, Refusal):
            return
        play_id, table = self._turn.play_id, self._turn.table
        began = {started_at(play_id), started_at(table.play_id or ""), table.state.version}
        own = play_id == table.play_id or error.code is Code.LIMIT_REACHED
        fell = any(isinstance(entry.fact, DiceFell) for entry in table.entries)
        if not (error.code is Code.INVALID_DICE or (len(began) == 1 and own and not fell)):
            raise Gone(error.message) from None


def result_of(play: Play, rules: Rules) -> dict[str, Any] | None:
    roll, outcome = play.roll, play.outcome
    if isinstance(roll, HomebrewRoll):
        outcome, on_top, dice = outcome or roll.reading, roll.also, roll.faces(counting=False)
    else:
        on_top, dice = tuple(rules.host.on_top(roll) if roll and rules.host else ()), {}
    if outcome is None:
        return None
    outcomes = rules.moves[play.move].outcomes if play.move in rules.moves else ()
    text = next((each.label for each in outcomes if each.key == outcome), outcome)
    return {
        "is": [outcome, *on_top],
        "score": getattr(roll, "total", 0),
        "text": text,
        "dice": dice,
    }


class Machine(World):
    def __init__(self, turn: Turn, variables: dict[str, Any], rules: Rules | None = None) -> None:
        self.turn, self.rules = turn, rules or rules_of(turn)
        super().__init__(self.rules.lexicon, turn.table, variables, turn.play.seen_by, turn.play_id)
        self._outer: list[dict[str, Any]] = []
        self._tasks: list[tuple[Node, Any]] = []
        # Set while a move is paid for at its dice. Nothing can wait then.
        self.paying_at_dice = False
        # The request that makes the move, until its roll is called for.
        self.request: MoveInput | None = None
        # What the move has to pay before it applies anything.
        self.unpaid: Price | None = None
        self.has_stopped = False

    @classmethod
    def restored(cls, turn: Turn, saved: Saved) -> Self:
        *outer, variables = map(dict, saved.scopes)
        machine = cls(turn, variables)
        machine._outer = outer
        machine._tasks = [(machine.rules.places[task.place], task.data) for task in saved.tasks]
        return machine

    def saved(self) -> Saved:
        """This takes all that is left to do, so the machine stops."""
        scopes = [*map(dict, (*self._outer, self.vars))]
        if self.request:
            own = self.request.model_fields_set - MoveInput.model_fields.keys()
            aliases = {type(self.request).model_fields[name].alias for name in own}
            scopes[0][REQUEST] = {k: v for k, v in sent(self.request).items() if k in aliases}
        tasks = tuple(unchecked(Task, place=node.place, data=data) for node, data in self._tasks)
        self._tasks, self.has_stopped = [], True
        return small_enough(unchecked(Saved, tasks=tasks, scopes=tuple(scopes)))

    @property
    def me(self) -> str:
        """Whose move, procedure or reaction this is."""
        return self.vars.get("me") or self.turn.play.character_id

    @property
    def depth(self) -> int:
        """How many plays have led to this one."""
        return int(self._first.get(DEPTH, 0))

    @property
    def _first(self) -> dict[str, Any]:
        return self._outer[0] if self._outer else self.vars

    @property
    def today(self) -> Lexicon:
        """Sheets are kept as the campaign's rules have them now, whatever this play began by."""
        rules: Rules | None = getattr(self.turn.table.game, "rules", None)
        return rules.lexicon if rules else Lexicon(self.lexicon.naming)

    def result(self) -> dict[str, Any] | None:
        """In a play that a reaction has started, that of the play which it reacts to."""
        return result_of(self.turn.play, self.rules) or self._first.get(RESULT)

    def move_tags(self) -> frozenset[str]:
        move = self.rules.file_moves.get(self.turn.play.move)
        return move.tags if move else frozenset()

    def push(self, node: "Node", data: Any = None) -> None:
        """Do this next, ahead of all that was pushed before it."""
        self._tasks.append((node, data))

    def pop(self) -> tuple["Node", Any]:
        return self._tasks.pop()

    def stop(self) -> None:
        while self._tasks and self._tasks[-1][1] != END:
            self._tasks.pop()

    def enter(self, variables: dict[str, Any]) -> None:
        if len(self._outer) >= 2 * limits.NESTING:
            raise too_much("go too deep")
        self._outer.append(self.vars)
        self.vars = variables

    def leave(self) -> dict[str, Any]:
        left, self.vars = self.vars, self._outer.pop()
        return left

    def run(self) -> None:
        budget, table = self.budget, self.turn.table
        while self._tasks:
            node, data = self._tasks.pop()
            budget.take_step(table)
            if budget.reached is not None:
                budget.reached.add(node.place)
            if self.unpaid and node.APPLIES:
                self.pay()
            node.run(self, data)
        self.pay()

    def pay(self) -> None:
        price, self.unpaid = self.unpaid, None
        if price:
            price.pay(self.turn)

    def then(self, step: Step) -> None:
        """Hand the play a step. A question takes over the price, if that is still to be paid."""
        if self.unpaid and (paying := self.unpaid.at_the_answer(step)):
            step, self.unpaid = paying, None
        self.turn.then(step)

    def say(self, words: str, for_gms: bool = False) -> None:
        turn, words = self.turn, self.budget.tell(words)
        if for_gms:
            told = Narrated(character_id=turn.play.character_id, narration=words)
            turn.table.record(told, GMS_ONLY, play=turn.play)
        elif turn.question_ahead and not self.paying_at_dice:
            turn.then(Said(words=words))
        else:
            turn.say(words)

    def due(self, topic: Topic, subject: str | None) -> list[tuple["Node", Any]]:
        """The tasks of the reactions that somebody has to this."""
        if (listed := self.rules.reactions.get(topic)) is None or self.paying_at_dice:
            return []
        return list(reactions_due(self, listed, subject, topic in self.rules.watched))

    def push_all(self, tasks: Sequence[tuple["Node", Any]]) -> None:
        """To be done in this order."""
        self._tasks += reversed(tasks)


def reactions_due(
    world: World, listed: dict[Any, list[Any]], subject: str | None, watched: bool
) -> Iterator[tuple[Any, list[str | None]]]:
    for holder in holders(world, subject, watched):
        for source, card in world.sources(holder):
            for reaction in listed.get(source, ()):
                world.budget.spend(1)
                if reaction.is_had_by(world, holder, subject):
                    yield reaction, [holder, card]
