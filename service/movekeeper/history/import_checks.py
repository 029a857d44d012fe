"""Folding a history that nobody vouches for.

Every version is judged, not only the last, since any of them can be read or undone to.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache, singledispatch
from operator import gt, itemgetter
from typing import Any, TypeVar, get_args

from pydantic import ValidationError

from movekeeper.engine import limits
from movekeeper.engine.commits import Commit, begin, evolve
from movekeeper.engine.dice import Die, Roll, SeedKind
from movekeeper.engine.events import campaign, characters, history, homebrew, members, plays
from movekeeper.engine.events.base import Effect, Fact, SheetEffect
from movekeeper.engine.events.owed_moves import OwedMoveClosed
from movekeeper.engine.events.tracks import TrackEffect
from movekeeper.engine.game import Game
from movekeeper.engine.model import ID_SEPARATOR, IS_ID, Model, Tagged
from movekeeper.engine.play import PlayStatus
from movekeeper.engine.refusals import Refusal
from movekeeper.engine.sheets import Sheet
from movekeeper.engine.start_play import started_at
from movekeeper.engine.state import Role, State
from movekeeper.history.exported_facts import carried
from movekeeper.language.file_game import FileGame
from movekeeper.language.game import HomebrewableGame, hashes_in, rules_name
from movekeeper.language.limits import FILE_LENGTH, STORED_LENGTH, WAITING_LENGTH
from movekeeper.runtime.games import python_games

M = TypeVar("M", bound=Model)

_RULES_NAME = re.compile(r"\{|(\w{64}\+(\w{64})?|\+\w{64})\Z")
_EFFECT = frozenset(SheetEffect.model_fields)
_MOST = {
    "members": limits.MEMBERS,
    "tokens": (limits.MEMBERS + 1) * limits.TOKENS_PER_MEMBER,
    "invites": limits.INVITES,
    "characters": limits.CHARACTERS,
    "threats": limits.THREATS,
    "tracks": limits.TRACKS,
    "clues": limits.CLUES_KEPT,
    "owed_moves": limits.OWED_MOVES_KEPT,
    "prompts": limits.PROMPTS_AT_ALL,
    "plays": 2 * limits.PROMPTS_AT_ALL,
}
_COUNTED = itemgetter(*_MOST)


class Unsound(Exception):
    """What is wrong with a commit, and the path to it within the commit."""

    def __init__(self, cause: str, *path: object) -> None:
        super().__init__(cause)
        self.path = path

    def within(self, key: object) -> "Unsound":
        return Unsound(str(self), key, *self.path)


def _need(condition: object, cause: str) -> None:
    if not condition:
        raise Unsound(cause)


def _parts(annotation: Any) -> Iterator[Any]:
    yield annotation
    for argument in get_args(annotation):
        yield from _parts(argument)


def _links(kind: type[Model]) -> list[tuple[str, str, bool, bool]]:
    """Each field that holds models or ids: its name, its alias, whether it is ids, and whether
    the ids in it may be anybody's."""
    links = []
    for name, field in kind.model_fields.items():
        parts = [*_parts(field.annotation), *field.metadata]
        ids = any(part is IS_ID for part in parts)
        # A GM may write any id on a sheet. One that names nobody has no effect there. An effect
        # may repeat such an id, as when a hold lapses.
        free = issubclass(kind, Sheet) or (issubclass(kind, SheetEffect) and name not in _EFFECT)
        if ids or any(isinstance(part, type) and issubclass(part, Model) for part in parts):
            links.append((name, field.alias or name, ids, free))
    return links


def _check_die(die: Die) -> None:
    if die.face > die.sides:
        raise Unsound(f"A die with {die.sides} sides has no face {die.face}")


def _check_roll(roll: Roll) -> None:
    if len(roll.dice) > limits.DICE:
        raise Unsound(f"A roll has at most {limits.DICE} dice")


# It is given a value, what each id within that must start with, and the types of other games.
_Walk = Callable[[Any, str, frozenset[type[Tagged]]], None]


def _model_walk(kind: type[Model]) -> _Walk:
    links = _links(kind)
    check: Callable[[Any], None] | None = (
        _check_die if issubclass(kind, Die) else _check_roll if issubclass(kind, Roll) else None
    )

    def walk(model: Model, ours: str, foreign: frozenset[type[Tagged]]) -> None:
        values = model.__dict__
        if kind in foreign:
            raise Unsound(f"{values['type']} belongs to another game")
        if check:
            check(model)
        for name, alias, ids, free in links:
            child = values[name]
            if child is None or (type(child) is str and child.startswith(ours)):
                continue
            try:
                _walk_of(child.__class__, ids)(child, "" if free else ours, foreign)
            except Unsound as unsound:
                raise unsound.within(alias) from None

    return walk


def _collection_walk(is_dict: bool, ids: bool) -> _Walk:
    def walk(held: Any, ours: str, foreign: frozenset[type[Tagged]]) -> None:
        if not (ids or all(map(_is_model, map(type, held.values() if is_dict else held)))):
            ours = ""
        for place, each in held.items() if is_dict else enumerate(held):
            try:
                _walk_of(each.__class__, True)(each, ours, foreign)
            except Unsound as unsound:
                raise unsound.within(place) from None

    return walk


def _check_id(text: str, ours: str, _: object) -> None:
    if not text.startswith(ours):
        raise Unsound(f"{text} is not an id of the campaign in `campaignId`")


@cache
def _is_model(kind: type) -> bool:
    return issubclass(kind, Model)


@cache
def _walk_of(kind: type, ids: bool) -> _Walk:
    """What checks that all within a value of this type is of this game and this campaign."""
    if issubclass(kind, Model):
        return _model_walk(kind)
    if issubclass(kind, tuple | dict):
        return _collection_walk(issubclass(kind, dict), ids)
    return _check_id if ids and issubclass(kind, str) else lambda *_: None


def _check_rules_length(rules: str) -> None:
    _need(len(rules) <= STORED_LENGTH, f"Stored rules have at most {STORED_LENGTH} characters")


@singledispatch
def _check_applies(fact: Fact, state: State) -> None:
    """What `apply` would let pass. It fails by itself on most things that are missing."""


@_check_applies.register
def _check_track_is_there(fact: TrackEffect, state: State) -> None:
    _need(fact.track_id in state.tracks, "The track that it changes is not in the campaign")


@_check_applies.register
def _check_subject_is_there(fact: Effect, state: State) -> None:
    there = fact.subject_id in state.characters or fact.subject_id in state.threats
    _need(there, "The character or threat that it changes is not in the campaign")


@_check_applies.register
def _(fact: characters.CounterChanged, state: State) -> None:
    _check_subject_is_there(fact, state)
    counters = state.characters[fact.character_id].sheet.counters()
    _need(fact.counter in counters, "The sheet has no such counter")


@_check_applies.register
def _(fact: characters.CharacterCreated, state: State) -> None:
    _need(fact.character_id not in state.characters, "That character exists already")


@_check_applies.register
def _(fact: members.MemberAdded, state: State) -> None:
    _need(fact.member_id not in state.members, "That member has joined already")


@_check_applies.register
def _(
    fact: members.MemberEdited | members.MemberRemoved | members.TokenIssued, state: State
) -> None:
    _need(fact.member_id in state.members, "That member is not at the table")


@_check_applies.register
def _(fact: plays.PlayStarted, state: State) -> None:
    began = started_at(fact.play_id or "")
    _need(began and began <= state.version, "A play's id names the version that began it")
    _need(fact.play_id not in state.plays, "That play has begun already")
    _need(fact.character_id in state.characters, "Its character is not in the campaign")


@_check_applies.register
def _(fact: plays.PromptAnswered | plays.PromptCancelled, state: State) -> None:
    _need(fact.prompt_id in state.prompts, "That prompt is not open")


@_check_applies.register
def _(fact: OwedMoveClosed, state: State) -> None:
    _need(fact.owed_move_id in state.owed_moves, "That move is not owed")


@_check_applies.register
def _(fact: homebrew.EditionAdopted, state: State) -> None:
    _need(fact.rules_hash in state.rulebooks, "The log does not hold those rules")


@_check_applies.register
def _(fact: homebrew.RulesStored, state: State) -> None:
    _check_rules_length(fact.rules)


@_check_applies.register
def _(fact: homebrew.HomebrewStored, state: State) -> None:
    if stored := fact.homebrew:
        _check_rules_length(stored.rules)
        fits = len(stored.file.encode()) <= FILE_LENGTH
        _need(fits, f"A homebrew file has at most {FILE_LENGTH} bytes")


@_check_applies.register
def _(fact: history.Undone, state: State) -> None:
    _need(0 < fact.to_version < state.version, "An undo goes back to an earlier version")


@_check_applies.register
def _(fact: history.GameRestored, state: State) -> None:
    earlier = all(0 < kept <= last < state.version for kept, last in fact.undone)
    _need(earlier, "An undo takes back earlier versions only")
    ends = [end for span in (*state.undone[: fact.undone_kept], *fact.undone) for end in span]
    _need(ends == sorted(ends), "The versions that are undone are out of order")


_check_for = cache(_check_applies.dispatch)


def _applied(before: State, fact: Fact) -> State:
    if isinstance(fact, campaign.CampaignCreated) == bool(before.game):
        raise Unsound("A history begins with CAMPAIGN_CREATED, and has only one")
    try:
        _check_for(type(fact))(fact, before)
        state = evolve(before, fact)
    except (LookupError, AssertionError, AttributeError, TypeError, ValueError, StopIteration):
        raise Unsound("It is about something that the campaign does not have then") from None
    values = state.__dict__
    if state is not before and any(map(gt, map(len, _COUNTED(values)), _MOST.values())):
        what, most = next(each for each in _MOST.items() if len(values[each[0]]) > each[1])
        raise Unsound(f"It takes the campaign past the limit of {most} {what.replace('_', ' ')}")
    return state


def _changed(before: Mapping[str, M], after: Mapping[str, M]) -> list[M]:
    return [] if before is after else [it for key, it in after.items() if before.get(key) is not it]


def _check_valid(thing: Model, what: str) -> None:
    """Facts change things without validating them."""
    try:
        type(thing).model_validate_json(thing.model_dump_json(round_trip=True, warnings=False))
    except ValidationError as failure:
        error = failure.errors()[0]
        place = ".".join(map(str, error["loc"]))
        raise Unsound(f"It leaves {what} with a bad {place}: {error['msg']}") from None


def _check_covers(before: State, state: State) -> None:
    for key, cover in state.covers.items():
        character = state.characters.get(key)
        thing = character.sheet if character else state.threats.get(key)
        if thing is None:
            raise Unsound("It keeps secrets of something that is not in the campaign")
        if cover is not before.covers.get(key):
            _need(cover.fields.keys().isdisjoint(("id", "type")), "An id or a type is no secret")
            try:
                cover.views(thing)
            except (KeyError, ValidationError):
                raise Unsound("What it shows in place of a secret is not valid there") from None


def _check_tracks(before: State, state: State) -> None:
    for track in _changed(before.tracks, state.tracks):
        _need(track.size and track.filled <= track.size, "A track is fuller than its size allows")
        keys = {field.key for field in track.fields}
        _need(len(keys) == len(track.fields), "A track has two fields with one key")
    if before.tracks is not state.tracks or before.characters.keys() != state.characters.keys():
        owners = {track.character_id for track in state.tracks.values()}
        _need(owners <= {None, *state.characters}, "A track's character is not in the campaign")


def _check_state(before: State, state: State, game: Game) -> None:
    _need(isinstance(state.settings, game.settings), f"The settings are not {game.name}'s")
    _need(len(state.seed_hashes) == len(SeedKind), "The campaign has no SEED_COMMITTED for a seed")
    if before.members is not state.members or not before.game:
        roles = [member.role for member in state.members.values()]
        _need(Role.GM in roles, "It leaves the table with no GM")
    # The copy must be able to end many more scenes and game sessions.
    counted = max(state.scene, state.session)
    _need(counted < limits.VERSION // 2, "The scene or session is out of range")
    for threat in _changed(before.threats, state.threats):
        _need(game.threats, f"{game.name} has no threats")
        _check_valid(threat, "a threat")
    changed = _changed(before.characters, state.characters)
    for character in changed:
        _need(isinstance(character.sheet, game.sheet), f"A sheet is not one of {game.name}'s")
        _check_valid(character, "a character")
    if state.covers:
        _check_covers(before, state)
    if state.tracks:
        _check_tracks(before, state)
    seats = {None, *state.members}
    for character in changed if before.members is state.members else state.characters.values():
        _need(character.member_id in seats, "A character's player is not at the table")
    listed = [(key, play.id) for play in state.plays.values() for key in play.prompt_ids]
    asked = [(prompt.id, prompt.play_id) for prompt in state.prompts.values()]
    _need(sorted(listed) == sorted(asked), "The open prompts are not those that the plays wait on")
    for prompt in state.prompts.values():
        play = state.plays[prompt.play_id]
        _need(play.status is PlayStatus.WAITING, "A finished play has an open prompt")
        _need(play.character_id in state.characters, "A waiting play's character has gone")
        _need(prompt.member_id in seats, "A prompt is put to somebody who is not at the table")


def _as_logged(state: State) -> Game:
    """A campaign falls back on its log's form of its game's file, so that must be sound too."""
    _need(state.game not in python_games(), "Its game is not one that is installed as a file")
    own = state.homebrew.rules_hash if state.homebrew else None
    return FileGame(state.game).with_homebrew(rules_name(state.edition, own))


def _check_moves(before: State, state: State, game: Game) -> None:
    """A play that is over may be of a move that this release no longer has."""
    names = {play.homebrew for play in before.plays.values()}
    for play in _changed(before.plays, state.plays):
        _need(play.homebrew is None or _RULES_NAME.match(play.homebrew), "A play names no rules")
        held = state.rulebooks.keys() >= set(hashes_in(play.homebrew or ""))
        _need(held, "A play names rules that the log does not hold")
        try:
            if play.status is PlayStatus.WAITING:
                if play.homebrew not in names and isinstance(game, HomebrewableGame):
                    names.add(play.homebrew)
                    # An undo can add the rules that were current then to those that waited.
                    fits = game.waiting_length(state) <= 2 * WAITING_LENGTH
                    _need(fits, "Plays wait under too many different rules")
                game.move_under(play.homebrew, play.move)
        except KeyError:
            raise Unsound(f"A waiting play's move, {play.move}, is not in its rules") from None
        except Refusal as refusal:
            raise Unsound(f"A play's own rules cannot be played. {refusal.message}") from None


def _game(state: State, game_of: Callable[[State], Game]) -> Game:
    try:
        return game_of(state)
    except Refusal as refusal:
        raise Unsound(f"Its rules cannot be played. {refusal.message}") from None


def fold_untrusted(
    before: State,
    commit: Commit,
    game_of: Callable[[State], Game],
    foreign_to: Callable[[str], frozenset[type[Tagged]]],
) -> State:
    """The state that a commit's facts give, less those that may not be imported; or `Unsound`.

    It has yet to be concluded.
    """
    if commit.session != before.session:
        raise Unsound(f"The game session is {before.session} here", "session")
    if len(commit.entries) > limits.COMMIT_ENTRIES:
        raise Unsound(f"A commit has at most {limits.COMMIT_ENTRIES} entries", "entries")
    state = begin(before)
    if not (key := before.game):
        facts = [entry.fact for entry in commit.entries]
        key = next((each.game for each in facts if isinstance(each, campaign.CampaignCreated)), "")
        if key and not any(type(each) is homebrew.EditionAdopted for each in facts):
            _game(state.but(game=key), game_of)
    _walk_of(Commit, False)(commit, state.id + ID_SEPARATOR, foreign_to(key))
    for at, entry in enumerate(commit.entries):
        if fact := carried(entry.fact):
            try:
                state = _applied(state, fact)
            except Unsound as unsound:
                raise Unsound(f"{fact.type} does not apply. {unsound}", "entries", at) from None
    _need(state.game, "A history begins with CAMPAIGN_CREATED")
    if state.edition and (state.edition, state.homebrew) != (before.edition, before.homebrew):
        _game(state, _as_logged)
    game = _game(state, game_of)
    _check_moves(before, state, game)
    _check_state(before, state, game)
    return state
