"""One making of a move, and its open prompts, as the campaign's state holds them."""

from typing import Self

from movekeeper.engine.audience import Audience, Circle
from movekeeper.engine.dice import AnyRoll, Faces, Roll
from movekeeper.engine.model import Count, FastEnum, Id, Key, Model, Text
from movekeeper.engine.prompts import Ask
from movekeeper.engine.stored_steps import QuestionData, RollingData, StepData


class PlayStatus(FastEnum):
    """Whether a play still waits for an answer, ran to its end, or was cut short."""

    WAITING = "WAITING"
    DONE = "DONE"
    CANCELLED = "CANCELLED"


class Prompt(Model):
    id: Id
    play_id: Id
    member_id: Id | None
    ask: Ask
    step: QuestionData
    # The question as it would be without the secrets on its characters' sheets, if that differs.
    covered: Ask | None = None

    @property
    def as_others_see_it(self) -> Ask:
        """For those in its play's audience who cannot answer it."""
        ask = self.covered or self.ask
        if ask.private or self.ask.private:
            return ask.but(options=None, pick=None, number=None, text=None, dice=None, fields=None)
        return ask


class Sealed(Model):
    """A number given in secret, with its question in case that must be asked again."""

    character_id: Id
    # Null in a history that was exported or forked.
    number: Count | None
    step: QuestionData


class Line(Model):
    text: str
    seen_by: Circle


class SideRoll(Model):
    """A named roll that does not decide its play's outcome, from its call until its dice fall."""

    name: str
    rolling: RollingData


class Play(Model):
    id: Id
    move: Key
    move_name: str
    # For a move of a file, names the rules as they were when the play started.
    homebrew: str | None = None
    character_id: Id
    target_ids: tuple[Id, ...]
    audience: Audience
    note: Text | None
    seen_by: Circle = None
    # The player who made a blind roll knows of it, and nothing more.
    known_to: Id | None = None
    # If it is secret only because it names hidden things: those things.
    hidden_ids: tuple[Id, ...] = ()
    # The member whose request began it, or began the play that set it off.
    started_by: Id | None = None
    # Started by the end of a game session, which is not over until all such plays are.
    closing: bool = False
    status: PlayStatus = PlayStatus.WAITING
    outcome: str | None = None
    # The roll that decides the outcome, and the rules that it is made by.
    roll: AnyRoll | None = None
    rolling: RollingData | None = None
    # Every roll in order, once there is any besides `roll`. Read them from `rolls`.
    several_rolls: tuple[AnyRoll, ...] = ()
    # Where among them is the latest that is no side roll.
    main_roll_at: Count = 0
    side_roll: SideRoll | None = None
    prompt_ids: tuple[Id, ...] = ()
    agenda: tuple[StepData, ...] = ()
    # Faces rolled by hand that wait for the deciding roll, and for whichever roll comes next.
    entered: Faces | None = None
    entered_next: Faces | None = None
    # Whether a roll with no such faces asks for them.
    enter_all_dice: bool = False
    sealed: tuple[Sealed, ...] = ()
    headline: str = ""
    lines: tuple[Line, ...] = ()
    # Whether it has handed the GM a move. It hands over one at most.
    gm_move_owed: bool = False

    def without_bids(self) -> Self:
        """It still says who gave a sealed answer, so that they can be asked again."""
        return self.but(sealed=tuple(each.but(number=None) for each in self.sealed))

    @property
    def rolls(self) -> tuple[Roll, ...]:
        return self.several_rolls or ((self.roll,) if self.roll else ())

    @property
    def main_roll(self) -> Roll | None:
        """The latest roll that is no side roll. It is `roll` unless it came after the outcome."""
        several = self.several_rolls
        return self.roll and (several[self.main_roll_at] if several else self.roll)

    @property
    def unsettled(self) -> bool:
        waiting = self.status is PlayStatus.WAITING
        return waiting and self.rolling is not None and self.outcome is None
