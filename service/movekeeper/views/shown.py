"""What clients are shown. `visibility` fills these in, field by field, for one viewer."""

from datetime import datetime
from typing import Any

from pydantic import Field

from movekeeper.engine.audience import Audience
from movekeeper.engine.dice import AnyRoll, DiceWanted
from movekeeper.engine.events.base import AnyEvent, Event
from movekeeper.engine.fields import HomebrewFlag, HomebrewScore, HomebrewText
from movekeeper.engine.model import Id, Model
from movekeeper.engine.play import PlayStatus
from movekeeper.engine.prompts import Option, PromptField, Range, TextWanted
from movekeeper.engine.sheets import AnySheet
from movekeeper.engine.state import AnySettings, AnyThreat, Role
from movekeeper.engine.tracks import TrackField

Json = dict[str, Any]


class Member(Model):
    """Somebody at the table."""

    id: Id
    name: str
    label: str
    """Their name, with a number if another member had that name first. Show this in lists."""
    role: Role
    external_id: str | None


class Token(Model):
    """A member's credential, less its secret."""

    id: Id
    member_id: Id
    label: str | None


class Invite(Model):
    """An invitation to join, less its code."""

    id: Id
    role: Role
    uses_left: int | None
    expires_at: datetime | None


class Character(Model):
    """A PC or an NPC."""

    id: Id
    version: int
    """The campaign's version when this last changed, as far as you can see."""
    name: str
    label: str
    """Their name, with a number if another character had that name first. Show this in lists."""
    member_id: Id | None
    """Who plays them. Null for an NPC."""
    hidden: bool
    gm_notes: str | None
    """Always null unless you are a GM."""
    external_id: str | None
    sheet: AnySheet
    secrets: tuple[str, ...]
    """The parts of the sheet, such as `pacts.0`, that you see and the table does not. The
    character's player or a GM can `reveal` them."""


class Track(Model):
    """A clock, a progress track or the like: a row of boxes that fill up."""

    id: Id
    version: int
    """The campaign's version when this last changed."""
    name: str
    kind: str
    size: int
    filled: int
    hidden: bool
    """Only GMs see a hidden track, or a track on a hidden character."""
    secret: bool
    """A secret play made it, and only that play's audience sees it until it is revealed."""
    character_id: Id | None
    """The character that it is on. Null if it is the campaign's."""
    fields: tuple[TrackField, ...]


class Clue(Model):
    """Something that a character found out."""

    id: Id
    text: str
    character_id: Id


class Prompt(Model):
    """A question that the rules ask of somebody. Each input is null where it does not apply."""

    id: Id
    kind: str
    play_id: Id
    member_id: Id | None
    """Who is asked. Null for the GM."""
    character_id: Id
    question: str
    can_answer: bool
    can_cancel: bool
    options: tuple[Option, ...] | None
    pick: Range | None
    """How many of the options to pick."""
    number: Range | None
    sealed: bool
    """Whether the number stays secret from everyone until the rules reveal it."""
    text: TextWanted | None
    dice: tuple[DiceWanted, ...] | None
    fields: tuple[PromptField, ...] | None


class WaitingPrompt(Prompt):
    """A prompt in an inbox."""

    opened_at: datetime


class OwedMove(Model):
    """A move that a play has handed the GM. It holds nothing up. Only GMs see these."""

    id: Id
    play_id: Id
    character_id: Id
    """Whose play it was."""
    move: str
    """The key of the move that they made."""
    move_name: str
    opened_at: datetime


class Inbox(Model):
    """What waits on you yourself, oldest first."""

    prompts: tuple[WaitingPrompt, ...]
    owed_moves: tuple[OwedMove, ...]


class Play(Model):
    """One making of a move, from its start to its last prompt."""

    id: Id
    move: str
    character_id: Id
    target_ids: tuple[Id, ...]
    status: PlayStatus
    outcome: str | None
    """Null until it is settled."""
    roll: AnyRoll | None
    """The roll that decides the outcome."""
    rolls: tuple[AnyRoll, ...]
    """Every roll in order, that one included."""
    audience: Audience
    note: str | None
    summary: str
    """What has happened so far, in plain text that a bot can post to you."""
    public_summary: str | None
    """The same for the whole table. Null if the play is secret."""
    undone: bool = False


class CampaignDetails(Model):
    """What a campaign has besides its lists of things."""

    name: str
    game: str
    external_id: str | None
    settings: AnySettings
    gm_notes: str | None
    """Always null unless you are a GM."""
    scene: int
    session: int
    paused: bool
    """Whether somebody has called the safety pause."""
    seeded: bool
    """Whether the dice are repeatable, and so known to whoever chose the seed."""
    seed_hash: str
    """The SHA-256 of the seed that open rolls now come from."""
    scores: tuple[HomebrewScore, ...]
    """The numbers that its characters share, if its game or its homebrew has any."""
    flags: tuple[HomebrewFlag, ...]
    texts: tuple[HomebrewText, ...]


class Campaign(CampaignDetails):
    """One table's game, as you may see it."""

    id: Id
    version: int
    """The number of its commits."""
    tag: str
    """That of its latest commit. To follow on from here, stream with `after` and `afterTag`."""
    members: tuple[Member, ...]
    characters: tuple[Character, ...]
    threats: tuple[AnyThreat, ...]
    tracks: tuple[Track, ...]
    clues: tuple[Clue, ...]
    owed_moves: tuple[OwedMove, ...]
    prompts: tuple[Prompt, ...]
    plays: tuple[Play, ...]
    """The plays that are still waiting."""


class Changes(Model):
    """Each thing that a commit changed, whole, as you now see it. Replace your copies."""

    details: CampaignDetails | None
    members: tuple[Member, ...]
    characters: tuple[Character, ...]
    threats: tuple[AnyThreat, ...]
    tracks: tuple[Track, ...]
    clues: tuple[Clue, ...]
    owed_moves: tuple[OwedMove, ...]
    prompts: tuple[Prompt, ...]
    plays: tuple[Play, ...]
    removed_ids: tuple[Id, ...]
    """Things that have gone or been hidden, and prompts and owed moves that have closed."""
    refetch: bool
    """The lists cannot bring you up to date: read the campaign again."""


class Told(Model):
    """Something that has `events`."""

    sentences: tuple[str | None, ...] = Field(default=(), exclude=True)

    @property
    def events_with_sentences(self) -> list[Event]:
        """For GraphQL. An event is a stored format, and so has no such field of its own."""
        pairs = zip(vars(self)["events"], self.sentences, strict=True)
        return [event.but(sentence=sentence or None) for event, sentence in pairs]


class Commit(Told):
    """One accepted write."""

    version: int
    tag: str
    at: datetime
    session: int
    member_id: Id | None
    """Who made the request. Null if nobody in particular did, or if it is secret from you."""
    via_member_id: Id | None
    """The GM whose token acted as that member."""
    summary: str
    """What happened, in plain text that a bot can post to you."""
    public_summary: str | None = None
    """The same for the whole table. Null if there is nothing that all of them may read."""
    events: tuple[AnyEvent, ...]
    undone: bool
    """Whether an undo has since taken back what this did to the game."""
    imported: bool
    """Whether this came from an export or a fork, and so was not refereed here."""


class LiveCommit(Commit):
    """A commit as it is streamed."""

    changes: Changes


class Result(Told):
    """What a write did."""

    version: int
    play: Play | None
    events: tuple[AnyEvent, ...]
    prompts: tuple[Prompt, ...]
    """The open prompts of this play, and of any that this write started."""
    changes: Changes
