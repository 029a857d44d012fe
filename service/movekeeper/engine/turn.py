"""One play while it runs: what a move's steps are given to work with."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import takewhile
from typing import Any, TypeVar, cast

from movekeeper.engine import revealing
from movekeeper.engine.audience import GMS_ONLY
from movekeeper.engine.dice import Roll
from movekeeper.engine.events import plays
from movekeeper.engine.events.base import Fact
from movekeeper.engine.game import Move
from movekeeper.engine.model import unchecked
from movekeeper.engine.play import Play, PlayStatus, Prompt
from movekeeper.engine.play_dice import Hand, PlayDice
from movekeeper.engine.prompts import ONE, Ask
from movekeeper.engine.refusals import Gone
from movekeeper.engine.state import Character, Role, State
from movekeeper.engine.steps import Question, Rolling, Step
from movekeeper.engine.table import Table
from movekeeper.engine.viewer import ONLOOKER, Viewer
from movekeeper.engine.words import because

T = TypeVar("T")


class Turn:
    """Runs a play's steps in order, stopping while any of its prompts is open."""

    def __init__(self, table: Table, play_id: str) -> None:
        self.table = table
        self.play_id = play_id
        play = table.state.plays[play_id]
        self._agenda = cast("list[Step]", list(play.agenda))
        self._character_id = play.character_id
        self._next = 0
        self._hand = Hand(play.entered, play.entered_next)
        self._worked_out: dict[object, tuple[State, Any]] = {}

    @property
    def dice(self) -> PlayDice:
        """It is not kept: the two would refer to each other, and outlive their command."""
        return PlayDice(self, self._hand)

    @property
    def state(self) -> State:
        return self.table.state

    @property
    def play(self) -> Play:
        return self.table.state.plays[self.play_id]

    @property
    def move(self) -> Move:
        """The move as it was when this play started."""
        play = self.play
        return self.table.game.move_under(play.homebrew, play.move)

    @property
    def character(self) -> Character:
        """Whose play this is, as they are now."""
        table, key = self.table, self._character_id
        return table.state.characters.get(key) or table.character(key)

    @property
    def target(self) -> Character | None:
        """The one target, if the move named one."""
        targets = self.play.target_ids
        return self.table.character(targets[0]) if targets else None

    def name(self, thing_id: str | None = None) -> str:
        """A name as this play's audience may know it. With no id, its character's."""
        return self.table.name(thing_id or self._character_id, self.play.seen_by)

    def worked_out(self, work: Callable[["Turn"], T]) -> T:
        """What `work` gives. It is not done again until the state has changed."""
        kept = self._worked_out.get(work)
        if kept is None or kept[0] is not self.table.state:
            result = work(self)
            self._worked_out[work] = self.table.state, result
            return result
        return cast(T, kept[1])

    def record(self, fact: Fact, text: str | None = None) -> None:
        """Record a fact of this play, for its audience."""
        play = self.table.state.plays[self.play_id]
        self.table.record(fact, play.seen_by, play=play, text=text)

    def say(self, narration: str) -> None:
        whose = self._character_id
        if type(narration) is not str:
            # A game's own code gave it, so validate it: a wrong one could never be read back.
            narration = plays.Narrated(character_id=whose, narration=narration).narration
        told = unchecked(
            plays.Narrated, play_id=self.play_id, character_id=whose, narration=narration
        )
        self.record(told, narration)

    def change(self, character_id: str, counter: str, by: int) -> None:
        self.table.change(character_id, counter, by, play=self.play)

    def use(self, subject_id: str, field: str, entry: object = None) -> None:
        """Show this play's audience a field that it draws on, or one entry of that list, in case
        a secret play wrote it on that sheet or threat."""
        revealing.use(self.table, self.play, subject_id, field, entry)

    def then(self, *steps: Step) -> None:
        """Do these after the current step, once all that it asked is answered."""
        self._agenda[self._next : self._next] = steps
        self._next += len(steps)

    @property
    def question_ahead(self) -> bool:
        """Whether what is given to `then` now would come after a question."""
        return any(isinstance(step, Question) for step in self._agenda[: self._next])

    def ask(self, question: Question) -> None:
        """Open a prompt now. Ask twice, and both are open at once."""
        prompt = self.prompt_for(question, self.table.new_id())
        self.record(plays.PromptStored(prompt=prompt))
        self.record(
            plays.PromptOpened(
                prompt_id=prompt.id,
                character_id=prompt.ask.character_id or self.play.character_id,
                prompt_kind=prompt.ask.kind,
                question=prompt.as_others_see_it.question,
            )
        )

    def prompt_for(self, question: Question, prompt_id: str) -> Prompt:
        """A question as it stands. It goes to the GM unless a player in the audience is asked."""
        ask, play = self._asking(question), self.play
        asked = self.table.character(ask.character_id) if ask.character_id else None
        player = self.state.player_of(asked) if asked else None
        reachable = player and (play.seen_by is None or player.id in play.seen_by)
        return Prompt(
            id=prompt_id,
            play_id=play.id,
            member_id=player.id if player and reachable else None,
            ask=ask,
            step=question,
            covered=self._covered(question, ask),
        )

    def _asking(self, question: Question) -> Ask:
        ask = question.ask(self)
        if ask.options is not None and ask.pick is None:
            ask = ask.but(pick=ONE)
        return ask.but(private=True) if self.state.is_hidden(ask.character_id or "") else ask

    def _covered(self, question: Question, ask: Ask) -> Ask | None:
        """The question for those who only watch, if its options would give a secret away."""
        play = self.play
        people = {play.character_id, ask.character_id or "", *play.target_ids}
        if play.seen_by == GMS_ONLY or people.isdisjoint(self.state.covers):
            return None
        watcher = Viewer(play.seen_by[0], Role.PLAYER) if play.seen_by else ONLOOKER
        table = self.table.rehearsing(watcher)
        table.state = watcher.world(table.state, people)
        try:
            covered = Turn(table, play.id)._asking(question)
        except Gone:
            covered = ask.but(private=True)
        return None if covered == ask else covered.but(kind=ask.kind, character_id=ask.character_id)

    def call_roll(self, rolling: Rolling, name: str | None = None) -> None:
        """Begin a roll. Until it is settled, its character cannot begin another play's.

        With a `name` it is a side roll, which sets no outcome and holds up no other play. It
        waits for this play's open prompts, so what needs its result belongs in its `rolled`.
        """
        self.dice.call(rolling, name)

    def roll(self) -> None:
        """Roll the dice that were called for, or use those entered, or ask for them."""
        self.dice.roll()

    def show(self, roll: Roll, says: str | None = None) -> None:
        """Put on the table the dice that `rolled` has just been given. At any other time, which
        includes a second call in one `rolled`, this gives the deciding roll a new form.

        `says` is told in place of a side roll's own sentence, and "" leaves it untold.
        """
        self.dice.show(roll, says)

    def settle(self, outcome: str, reason: str | None = None) -> None:
        """Fix the outcome, and have the roll that was called apply it."""
        self.dice.settle(outcome, reason)

    def close_prompts(self, reason: str | None) -> None:
        """Take back the open prompts, and drop the steps that waited behind them."""
        self._agenda.clear()
        self._next = 0
        for prompt_id in self.play.prompt_ids:
            self.close_prompt(prompt_id, reason)
        self.dice.drop_side_roll()

    def close_prompt(self, prompt_id: str, reason: str | None) -> None:
        """Take back one open prompt. The steps that waited behind it stay."""
        ask = self.state.prompts[prompt_id].ask
        self.record(
            plays.PromptCancelled(
                prompt_id=prompt_id,
                character_id=ask.character_id or self.play.character_id,
                prompt_kind=ask.kind,
                reason=reason,
            )
        )

    def cancel(self, reason: str | None) -> None:
        """End the play here. What it has applied stays, and it applies nothing more."""
        self.close_prompts(reason)
        play = self.play
        finished = plays.PlayFinished(
            character_id=play.character_id, status=PlayStatus.CANCELLED, reason=reason
        )
        sentence = f"{self.name()}'s {play.move_name} goes no further"
        self.record(finished, because(sentence, reason))

    def _due(self) -> int:
        """Which step of the agenda runs next: the first, unless that only asks for words and
        something can be applied before the next decision or roll."""
        if not (self._agenda[0].ONLY_WORDS and isinstance(self._agenda[0], Question)):
            return 0
        decided = list(takewhile(self._needs_no_decision, self._agenda))
        if all(step.ONLY_WORDS for step in decided):
            return 0
        return next(at for at, step in enumerate(decided) if not isinstance(step, Question))

    def _needs_no_decision(self, step: Step) -> bool:
        return step.ONLY_WORDS or (not step.DECIDES and step.ready(self))

    @contextmanager
    def running(self) -> Iterator[None]:
        """After the block, run the play's steps until it ends or has to wait."""
        outer, self.table.running_id = self.table.running_id, self.play_id
        try:
            yield
            while self._agenda and not self.play.prompt_ids and self._agenda[0].ready(self):
                self._next = self._due()
                self._agenda.pop(self._next).run(self)
        except Gone as gone:
            self.cancel(str(gone))
        finally:
            self.table.running_id = outer
        play = self.play
        if play.status is not PlayStatus.WAITING:
            return
        if not self._agenda and not play.prompt_ids:
            done = unchecked(
                plays.PlayFinished,
                play_id=play.id,
                character_id=play.character_id,
                status=PlayStatus.DONE,
            )
            self.record(done)
            return
        self.store_agenda()

    def store_agenda(self) -> None:
        """Put on record what this play has left to do."""
        play, agenda = self.play, tuple(self._agenda)
        entered, entered_next = self._hand.entered, self._hand.entered_next
        if (agenda, entered, entered_next) != (play.agenda, play.entered, play.entered_next):
            self.record(plays.PlayHeld(agenda=agenda, entered=entered, entered_next=entered_next))
