"""The life of a play: its start, its roll, its prompts and its end."""

from operator import not_
from typing import Annotated, Literal

from pydantic import Field

from movekeeper.engine.audience import Audience, Circle
from movekeeper.engine.dice import AnyRoll, Draw, Faces
from movekeeper.engine.events.base import Event, Fact, Namer, TableEvent
from movekeeper.engine.model import Id, Key, KeyOrId, Model, Text, Version, unchecked
from movekeeper.engine.play import Play, PlayStatus, Prompt, Sealed, SideRoll
from movekeeper.engine.state import State, without
from movekeeper.engine.stored_steps import RollingData, StepData


class PlayOpened(Fact):
    """What the table is not told about a play that has just started."""

    type: Literal["PLAY_OPENED"] = "PLAY_OPENED"
    move_name: str
    seen_by: Circle
    known_to: Id | None
    closing: bool
    hidden_ids: Annotated[tuple[Id, ...], Field(exclude_if=not_)] = ()
    enter_all_dice: Annotated[bool, Field(exclude_if=not_)] = False

    def apply(self, state: State) -> State:
        return state.with_play(
            self.play_id,
            move_name=self.move_name,
            seen_by=self.seen_by,
            known_to=self.known_to,
            closing=self.closing,
            hidden_ids=self.hidden_ids,
            enter_all_dice=self.enter_all_dice,
        )


class PlayStarted(Event):
    """A character made a move."""

    HEADLINE = True
    type: Literal["PLAY_STARTED"] = "PLAY_STARTED"
    character_id: Id
    move: Key
    target_ids: tuple[Id, ...]
    audience: Audience
    note: Text | None

    def apply(self, state: State) -> State:
        play = unchecked(
            Play,
            id=self.play_id or "",
            move=self.move,
            move_name=self.move,
            character_id=self.character_id,
            target_ids=self.target_ids,
            audience=self.audience,
            note=self.note,
        )
        return state.but(plays=state.plays | {play.id: play})


class BlindMoveMade(TableEvent):
    """A player made a move that only the GM sees. This is all that they are told of it."""

    type: Literal["BLIND_MOVE_MADE"] = "BLIND_MOVE_MADE"
    character_id: Id
    move: Key


class RollCalled(Fact):
    type: Literal["ROLL_CALLED"] = "ROLL_CALLED"
    rolling: RollingData

    def apply(self, state: State) -> State:
        return state.with_play(self.play_id, rolling=self.rolling, side_roll=None)


class SideRollCalled(Fact):
    """A side roll begins; or, with none, the one that had begun is dropped."""

    type: Literal["SIDE_ROLL_CALLED"] = "SIDE_ROLL_CALLED"
    side_roll: SideRoll | None

    def apply(self, state: State) -> State:
        return state.with_play(self.play_id, side_roll=self.side_roll)


class DiceFell(Event):
    """What the deciding roll and a side roll have in common."""

    character_id: Id
    roll: AnyRoll
    draw: Draw | None
    """Where the faces came from. Null unless the server drew them from a seed."""
    repeats_version: Version | None = None
    """For a roll that a GM replays with another outcome, the commit that first made it."""

    def _drawn(self, state: State) -> State:
        return state.after_draw(self.draw, len(self.roll.dice))


class RollMade(DiceFell):
    """Dice were rolled."""

    HEADLINE = True
    type: Literal["ROLL_MADE"] = "ROLL_MADE"

    def apply(self, state: State) -> State:
        play = state.play(self.play_id)
        earlier = play.rolls
        return self._drawn(state).with_play(
            self.play_id,
            roll=play.roll if play.roll and play.outcome else self.roll,
            several_rolls=(*earlier, self.roll) if earlier else (),
            main_roll_at=len(earlier),
            entered=None,
            entered_next=None,
        )


class SideRollMade(DiceFell):
    """Dice were rolled for something besides the play's outcome, such as damage."""

    type: Literal["SIDE_ROLL_MADE"] = "SIDE_ROLL_MADE"

    def apply(self, state: State) -> State:
        rolls = (*state.play(self.play_id).rolls, self.roll)
        return self._drawn(state).with_play(
            self.play_id, several_rolls=rolls, side_roll=None, entered_next=None
        )


class RollChanged(Event):
    """Something was added to a roll after its dice were seen. This is the roll now."""

    HEADLINE = True
    type: Literal["ROLL_CHANGED"] = "ROLL_CHANGED"
    character_id: Id
    roll: AnyRoll

    def apply(self, state: State) -> State:
        play = state.play(self.play_id)
        rolls = enumerate(play.several_rolls)
        return state.with_play(
            self.play_id,
            roll=self.roll if play.roll == play.main_roll else play.roll,
            several_rolls=tuple(self.roll if at == play.main_roll_at else it for at, it in rolls),
        )


class OutcomeSettled(Event):
    """A play's outcome became final."""

    HEADLINE = True
    type: Literal["OUTCOME_SETTLED"] = "OUTCOME_SETTLED"
    character_id: Id
    outcome: str
    reason: Text | None = None
    """Why the GM set this outcome. Null if the dice or the rules did."""

    def apply(self, state: State) -> State:
        roll = state.play(self.play_id).main_roll
        return state.with_play(self.play_id, outcome=self.outcome, roll=roll, sealed=())


class Narrated(Event):
    """What the rules say happens in the story."""

    type: Literal["NARRATED"] = "NARRATED"
    character_id: Id
    narration: str

    def tell(self, name: Namer) -> str:
        return self.narration


class GmMoveOwed(Event):
    """The rules hand the GM a move. Nothing waits for it."""

    type: Literal["GM_MOVE_OWED"] = "GM_MOVE_OWED"
    character_id: Id

    def apply(self, state: State) -> State:
        return state.with_play(self.play_id, gm_move_owed=True) if self.play_id else state

    def tell(self, name: Namer) -> str:
        return "The GM is owed a move."


class PromptStored(Fact):
    """A prompt, whole, when it opens and whenever its shape or who answers it changes."""

    type: Literal["PROMPT_STORED"] = "PROMPT_STORED"
    prompt: Prompt

    def apply(self, state: State) -> State:
        if self.prompt.id not in state.prompts:
            open_now = (*state.play(self.play_id).prompt_ids, self.prompt.id)
            state = state.with_play(self.play_id, prompt_ids=open_now)
        return state.but(prompts=state.prompts | {self.prompt.id: self.prompt})


class PromptOpened(Event):
    """The rules asked somebody a question."""

    type: Literal["PROMPT_OPENED"] = "PROMPT_OPENED"
    prompt_id: Id
    character_id: Id
    prompt_kind: Key
    question: str


class PromptRevised(Event):
    """A prompt's options, range or dice changed, or it passed to somebody else."""

    type: Literal["PROMPT_REVISED"] = "PROMPT_REVISED"
    prompt_id: Id
    character_id: Id


class _PromptClosed(Event):
    prompt_id: Id
    character_id: Id
    prompt_kind: Key

    def apply(self, state: State) -> State:
        rest = tuple(each for each in state.play(self.play_id).prompt_ids if each != self.prompt_id)
        state = state.with_play(self.play_id, prompt_ids=rest)
        return state.but(prompts=without(state.prompts, self.prompt_id))


class FieldValue(Model):
    """What was given for one of a prompt's fields."""

    key: str
    values: tuple[KeyOrId, ...]


class PromptAnswered(_PromptClosed):
    """A prompt was answered. A sealed or private answer is left out."""

    type: Literal["PROMPT_ANSWERED"] = "PROMPT_ANSWERED"
    by_gm: bool
    options: tuple[KeyOrId, ...] = ()
    number: int | None = None
    text: Text | None = None
    fields: tuple[FieldValue, ...] = ()


class PrivateAnswerGiven(Event):
    """The answer to a private prompt, for the GM and for whoever was asked."""

    type: Literal["PRIVATE_ANSWER_GIVEN"] = "PRIVATE_ANSWER_GIVEN"
    prompt_id: Id
    options: tuple[KeyOrId, ...] = ()
    number: int | None = None
    text: Text | None = None
    fields: tuple[FieldValue, ...] = ()


class AnswerSealed(Fact):
    type: Literal["ANSWER_SEALED"] = "ANSWER_SEALED"
    sealed: Sealed

    def apply(self, state: State) -> State:
        return state.with_play(self.play_id, sealed=(*state.play(self.play_id).sealed, self.sealed))


class PromptCancelled(_PromptClosed):
    """A prompt was closed with no answer."""

    type: Literal["PROMPT_CANCELLED"] = "PROMPT_CANCELLED"
    reason: Text | None


class PlayHeld(Fact):
    """What a waiting play has left to do, and any dice that wait for its roll."""

    type: Literal["PLAY_HELD"] = "PLAY_HELD"
    agenda: tuple[StepData, ...]
    entered: Faces | None
    entered_next: Faces | None = None

    def apply(self, state: State) -> State:
        return state.with_play(
            self.play_id, agenda=self.agenda, entered=self.entered, entered_next=self.entered_next
        )


class ChildPlayOver(Fact):
    """A play goes on, now that one which it started is over."""

    type: Literal["CHILD_PLAY_OVER"] = "CHILD_PLAY_OVER"
    child_id: Id
    # Whether what it does next may turn on the child's outcome.
    takes_outcome: bool


class PlayFinished(Event):
    """A play ran to its end, or was cancelled."""

    type: Literal["PLAY_FINISHED"] = "PLAY_FINISHED"
    character_id: Id
    status: PlayStatus
    reason: Text | None = None

    def apply(self, state: State) -> State:
        return state.with_play(self.play_id, status=self.status, agenda=(), sealed=())
