"""A move's price, which is paid only once the move can no longer be taken back.

That is at its dice; or, if it has none and opens with a question, at the answer. Until then the
price is stored with what the play waits for, and the character's other moves cannot spend it.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal

from movekeeper import language
from movekeeper.engine.dice import DiceWanted, Faces
from movekeeper.engine.holds import Hold, holds_of, spend_hold
from movekeeper.engine.model import Amount, Key, KeyOrId, Model, Version
from movekeeper.engine.play import PlayStatus
from movekeeper.engine.prompts import Answer, Ask
from movekeeper.engine.refusals import Gone
from movekeeper.engine.revisions import Untyped
from movekeeper.engine.state import State
from movekeeper.engine.steps import AnyQuestion, Chance, Question, Rolling, Step
from movekeeper.engine.turn import Turn
from movekeeper.language.budget import trial


class HoldOwed(Model):
    """One hold, and the scene in which its move was made."""

    key: Key
    session: Version
    scene: Version


class Price(Model):
    counters: dict[KeyOrId, Amount] = {}
    hold: HoldOwed | None = None
    # Whether the move's `steps` come with paying, so that taking it back leaves none of them.
    steps: bool = False
    # The move's inputs, and what its `before` has worked out. Its outcomes begin with these.
    variables: dict[str, Untyped] = {}

    def _hold(self, turn: Turn) -> Hold | None:
        """None if no hold is owed, or if it has lapsed since."""
        owed, state = self.hold, turn.state
        if owed is None:
            return None
        for hold in holds_of(turn.character):
            if hold.key == owed.key:
                return hold
        if (owed.session, owed.scene) != (state.session, state.scene):
            return None
        raise Gone(f"{turn.name()} no longer has the hold for it.")

    def check(self, turn: Turn) -> None:
        """An edit, or one of the game's own moves, may have taken what was to be paid."""
        self._hold(turn)
        if self.counters and language.costs.lacking(
            language.machine.Machine(turn, {}), self.counters
        ):
            raise Gone(f"{turn.name()} can no longer pay for it.")

    def pay(self, turn: Turn) -> None:
        self.check(turn)
        if hold := self._hold(turn):
            spend_hold(turn, turn.play.character_id, hold)
        if not (self.counters or self.steps):
            return
        with language.machine.refusals_ending(turn):
            variables = {**self.variables, "me": turn.play.character_id}
            machine = language.machine.Machine(turn, variables)
            machine.paying_at_dice = True
            language.writing.take(machine, self.counters)
            if self.steps:
                machine.push(machine.rules.file_moves[turn.play.move].steps)
                machine.run()

    def as_if_paid(self, turn: Turn) -> Turn:
        """The same play on a table that is thrown away."""
        with trial(turn.table) as table:
            self.pay(rehearsal := Turn(table, turn.play_id))
        return rehearsal

    def at_the_answer(self, step: Step) -> Step | None:
        return PaysAtTheAnswer(price=self, question=step) if isinstance(step, Question) else None


class PaysAtTheDice(Rolling):
    """Mix this in ahead of a game's roll. The dice and the odds are those after paying."""

    price: Price

    def paid(self, turn: Turn) -> Turn:
        price = self.price
        owes = turn.play.roll is None and (price.counters or price.hold or price.steps)
        rehearsal = turn.worked_out(price.as_if_paid) if owes else turn
        # If paying changes nothing, the dice need be worked out only once.
        return rehearsal if rehearsal.table.entries else turn

    def wanted(self, turn: Turn) -> Sequence[DiceWanted]:
        return super().wanted(self.paid(turn))

    def odds(self, turn: Turn) -> Sequence[Chance]:
        return super().odds(self.paid(turn))

    def rolled(self, turn: Turn, faces: Faces, entered: bool) -> None:
        self.price.pay(turn)
        super().rolled(turn, faces, entered)

    def settled(self, turn: Turn, outcome: str) -> None:
        if turn.play.roll is None:
            self.price.pay(turn)
        super().settled(turn, outcome)


class PaysAtTheAnswer(Question):
    type: Literal["homebrew.pay-at-answer"] = "homebrew.pay-at-answer"
    price: Price
    question: AnyQuestion

    def ask(self, turn: Turn) -> Ask:
        self.price.check(turn)
        return self.question.ask(self.price.as_if_paid(turn) if self.price.counters else turn)

    def answered(self, turn: Turn, answer: Answer) -> None:
        self.price.pay(turn)
        self.question.answered(turn, answer)


def unpaid(state: State, character_id: str) -> Iterator[Price]:
    """What a character's waiting plays have still to pay."""
    for play in state.plays.values():
        if play.character_id == character_id and play.status is PlayStatus.WAITING:
            if isinstance(play.rolling, PaysAtTheDice) and play.unsettled and play.roll is None:
                yield play.rolling.price
            for prompt_id in play.prompt_ids:
                if isinstance(step := state.prompts[prompt_id].step, PaysAtTheAnswer):
                    yield step.price


def spoken_for(state: State, character_id: str) -> Counter[str]:
    return sum((Counter(price.counters) for price in unpaid(state, character_id)), Counter())
