"""A campaign as it stands after some commit, secrets included. Nothing here is sent as it is."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from datetime import datetime
from enum import StrEnum
from operator import itemgetter
from typing import Annotated, Any, Self, TypeVar

from pydantic import computed_field

from movekeeper.engine.audience import GMS_ONLY, Circle
from movekeeper.engine.covers import NO_COVER, Cover, CoverChange
from movekeeper.engine.dice import Draw, Hex, Seed, SeedKind
from movekeeper.engine.fields import NO_FIELDS, Fields
from movekeeper.engine.model import (
    Count,
    Id,
    Key,
    Model,
    Moment,
    Name,
    OneOf,
    Tagged,
    Text,
    Version,
)
from movekeeper.engine.namesakes import compared, free_number, label_of
from movekeeper.engine.play import Play, Prompt
from movekeeper.engine.sheets import AnySheet
from movekeeper.engine.tracks import Track

T = TypeVar("T")


class Role(StrEnum):
    """A GM sees and may do everything, a player plays their own characters, a spectator reads."""

    GM = "GM"
    PLAYER = "PLAYER"
    SPECTATOR = "SPECTATOR"


class EnteredDice(StrEnum):
    """Who may enter dice that were rolled by hand."""

    GM = "GM"
    ANYONE = "ANYONE"
    NOBODY = "NOBODY"


class Settings(Tagged):
    """A campaign's house rules. Each game may add its own."""

    entered_dice: EnteredDice = EnteredDice.GM


AnySettings = Annotated[Settings, OneOf(Settings)]


class Member(Model):
    id: Id
    name: Name
    role: Role
    external_id: Name | None = None
    # Tells them from other members of the same name.
    namesake: Version = 1

    @property
    def label(self) -> str:
        return label_of(self)


class Token(Model):
    id: Id
    member_id: Id
    label: Name | None


class Invite(Model):
    id: Id
    role: Role
    uses_left: int | None
    expires_at: datetime | None


class Character(Model):
    id: Id
    name: Name
    member_id: Id | None
    hidden: bool
    external_id: Name | None
    sheet: AnySheet
    gm_notes: Text | None = None
    version: Version = 0
    # As `version`, but it also counts changes that only a GM can see.
    gm_version: Version = 0
    # Tells them from other characters of the same name.
    namesake: Version = 1

    @property
    def label(self) -> str:
        return self.name if self.namesake == 1 else label_of(self)


class Threat(Tagged):
    """A danger that the GM tracks."""

    id: Id
    version: Version = 0
    """The campaign's version when this last changed, as far as you can see."""
    name: Name
    marks: Count = 0
    hidden: bool = False
    namesake: Version = 1
    """Tells it from other threats of the same name."""
    secrets: tuple[str, ...] = ()
    """The parts, such as `facts.2`, that you see and the table does not. A GM can `reveal` them."""

    @computed_field(return_type=str)  # type: ignore[prop-decorator]
    @property
    def label(self) -> str:
        """Its name, with a number if another threat had that name first. Show this in lists."""
        return label_of(self)


AnyThreat = Annotated[Threat, OneOf(Threat)]
N = TypeVar("N", Member, Character, Threat)


class Clue(Model):
    id: Id
    text: Text
    character_id: Id
    seen_by: Circle


class OwedMove(Model):
    """A move that a play has handed the GM."""

    id: Id
    play_id: Id
    character_id: Id
    move: Key
    move_name: str
    seen_by: Circle
    opened_at: Moment


class Homebrew(Model):
    """A campaign's own rules."""

    rules_hash: Hex
    # The commit that holds the file as the GM wrote it.
    version: Version


class State(Model):
    """Its mappings are never changed in place."""

    id: Id
    version: Version = 0
    tag: str | None = None
    # The size of its commits in an export.
    log_bytes: int = 0
    erased: bool = False
    name: str = ""
    game: str = ""
    external_id: Name | None = None
    settings: AnySettings | None = None
    # The hash of each set of rules that the log holds, with the version of the commit that has it.
    rulebooks: dict[Hex, Version] = {}
    # For a game that is installed as a file, the hash of the form of it that the campaign follows.
    edition: Hex | None = None
    homebrew: Homebrew | None = None
    shared: Fields = NO_FIELDS
    gm_notes: Text | None = None
    scene: int = 1
    session: int = 1
    paused: bool = False
    # Each undo took back the commits after the first version, up to and including the second.
    # They are in order, and do not overlap.
    undone: tuple[tuple[int, int], ...] = ()
    # The commits up to this one came from an export or a fork.
    imported_version: int = 0
    # Counts the commits, such as undos, after which a client has to read the campaign anew.
    rewrites: int = 0
    members: dict[Id, Member] = {}
    tokens: dict[Id, Token] = {}
    invites: dict[Id, Invite] = {}
    # The hash of each live token and invite code, with the id of what it opens.
    credentials: dict[Hex, Id] = {}
    revoked: tuple[Hex, ...] = ()
    # Those of the revoked tokens that went with their member.
    unseated: tuple[Hex, ...] = ()
    seed_phrase: str | None = None
    seed_number: int = 0
    seeds: dict[SeedKind, Seed] = {}
    seed_hashes: dict[SeedKind, Hex] = {}
    characters: dict[Id, Character] = {}
    threats: dict[Id, AnyThreat] = {}
    # By the id of a character or threat that a secret play has written on.
    covers: dict[Id, Cover] = {}
    tracks: dict[Id, Track] = {}
    clues: dict[Id, Clue] = {}
    owed_moves: dict[Id, OwedMove] = {}
    prompts: dict[Id, Prompt] = {}
    # When each of those was opened.
    opened_at: dict[Id, Moment] = {}
    # The waiting plays, and those that the latest commit finished.
    plays: dict[Id, Play] = {}

    def with_member(self, member: Member) -> Self:
        return self.but(members=_with_numbered(self.members, member))

    def with_character(self, character: Character, **changes: Any) -> Self:
        changed = character.but(version=self.version, gm_version=self.version, **changes)
        if changes.keys() == {"sheet"} and character.sheet.differs_only_for_gms(changed.sheet):
            changed = changed.but(version=character.version)
            return self.but(characters=self.characters | {changed.id: changed})
        return self._seen_to_change(changed.id, characters=_with_numbered(self.characters, changed))

    def with_threat(self, threat: Threat) -> Self:
        threats = _with_numbered(self.threats, threat.but(version=self.version))
        return self._seen_to_change(threat.id, threats=threats)

    def with_track(self, track: Track) -> Self:
        return self.but(tracks=self.tracks | {track.id: track.but(version=self.version)})

    def _seen_to_change(self, subject_id: str, **changes: Any) -> Self:
        """After a change that the table does not see, a `CoverChange` puts its version back."""
        if subject_id not in self.covers:
            return self.but(**changes)
        change = CoverChange(subject_id=subject_id, revisions=(), version=None)
        return self.but(**changes).with_cover(change)

    def with_cover(self, change: CoverChange) -> Self:
        key = change.subject_id
        cover = change.made_to(self.covers.get(key, NO_COVER))
        covers = without(self.covers, key) if cover == NO_COVER else self.covers | {key: cover}
        return self.but(covers=covers)

    def after_draw(self, draw: Draw | None, dice: int) -> Self:
        """With a seed's count moved past so many dice, so that they never come again."""
        if draw and (seed := self.seeds.get(draw.seed)):
            return self.but(seeds=self.seeds | {draw.seed: seed.but(count=draw.first + dice)})
        return self

    def with_play(self, play_id: str | None, **changes: Any) -> Self:
        plays, key = self.plays.copy(), play_id or ""
        plays[key] = plays[key].but(**changes)
        return self.but(plays=plays)

    def play(self, play_id: str | None) -> Play:
        return self.plays[play_id or ""]

    def has_unsettled_roll(
        self, character_id: str, sees: Callable[[Circle], bool], besides: str | None = None
    ) -> bool:
        """A secret roll holds up only those who see it. To anybody else, being held up would
        give away how it went."""
        for play in self.plays.values():
            theirs = play.character_id == character_id and play.id != besides
            if theirs and play.unsettled and sees(play.seen_by):
                return True
        return False

    def undone_span(self, version: int) -> tuple[int, int] | None:
        """The entry of `undone` that takes a version back, if any does."""
        at = bisect_left(self.undone, version, key=itemgetter(1))
        return self.undone[at] if at < len(self.undone) and self.undone[at][0] < version else None

    def is_undone(self, version: int) -> bool:
        return self.undone_span(version) is not None

    def is_hidden(self, thing_id: str) -> bool:
        thing = self.characters.get(thing_id) or self.threats.get(thing_id)
        if thing is None and (track := self.tracks.get(thing_id)):
            return self.who_sees(track) == GMS_ONLY
        return thing is not None and thing.hidden

    def who_sees(self, track: Track) -> Circle:
        owner = self.characters.get(track.character_id or "")
        return GMS_ONLY if track.hidden or (owner and owner.hidden) else track.seen_by

    def player_of(self, character: Character) -> Member | None:
        """Who answers for a character, unless that falls to the GM."""
        member = self.members.get(character.member_id or "")
        return member if member and member.role is not Role.SPECTATOR else None


def without(things: Mapping[str, T], *keys: str) -> dict[str, T]:
    return {key: thing for key, thing in things.items() if key not in keys}


def _is_hidden(thing: Member | Character | Threat) -> bool:
    return not isinstance(thing, Member) and thing.hidden


def _with_numbered(things: dict[str, N], thing: N) -> dict[str, N]:
    """One that is new, renamed or revealed gets a number that none of its namesakes has.

    Hidden namesakes make way for a visible one, since its number would give them away.
    """
    old = things.get(thing.id)
    if old and old.name == thing.name and _is_hidden(old) <= _is_hidden(thing):
        same = thing if thing.namesake == old.namesake else thing.but(namesake=old.namesake)
        return things | {thing.id: same}
    others = [each for each in things.values() if each is not old]
    rivals = (each for each in others if _is_hidden(each) <= _is_hidden(thing))
    thing = thing.but(namesake=free_number(thing.name, rivals))
    return told_apart(things | {thing.id: thing}, filter(_is_hidden, others))


def told_apart(things: dict[str, N], yielding: Iterable[N]) -> dict[str, N]:
    """With a new number for each of the `yielding` whose label another has as well."""
    counts: Counter[str] | None = None
    for each in yielding:
        counts = counts or Counter(compared(it.label) for it in things.values())
        if each.id in things and counts[compared(each.label)] > 1:
            counts[compared(each.label)] -= 1
            things = things | {each.id: each.but(namesake=free_number(each.name, things.values()))}
    return things
