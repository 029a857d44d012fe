"""Making, editing and removing characters."""

from typing import Annotated

from pydantic.alias_generators import to_camel

from movekeeper.commands import fair_play
from movekeeper.commands.decide import check_version
from movekeeper.commands.members import find_member
from movekeeper.engine import limits
from movekeeper.engine.audience import GMS_ONLY
from movekeeper.engine.covers import differing
from movekeeper.engine.events import characters
from movekeeper.engine.model import BOUNDED, Amount, Command, Id, Model, Name, Text, Version
from movekeeper.engine.patches import required
from movekeeper.engine.play import PlayStatus
from movekeeper.engine.refusals import Code, Refusal, check_room
from movekeeper.engine.revealing import SecretPaths, reveal
from movekeeper.engine.sheets import Sheet
from movekeeper.engine.state import Character, Role
from movekeeper.engine.table import Table
from movekeeper.engine.turn import Turn
from movekeeper.engine.words import key_named, listed


class NewCharacter(Command):
    """A character to make. Only the name is needed."""

    name: Name
    member_id: Id | None = None
    """Who plays them. A player's own id by default; left out by a GM, it makes an NPC."""
    hidden: bool = False
    """Keeps an NPC from everyone but the GMs."""
    gm_notes: Text | None = None
    external_id: Name | None = None
    """Yours to use, such as for a virtual tabletop's actor."""
    sheet: Model | None = None


class Delta(Model):
    """Moves a counter from wherever it is now. It stops at its bounds."""

    counter: Name
    """Its path in the sheet, such as `stress` or `stats.might`; or its label."""
    by: Amount


class Removal(Model):
    """Takes a character, threat or track out of the campaign. The log keeps its past."""

    reason: Text | None = None
    expected_version: Version | None = None
    """Refuse with VERSION_CONFLICT unless the thing itself is at this version."""


class CharacterEdit(Model):
    """Changes to a character. Objects merge, lists are replaced, and null clears."""

    name: Name | None = None
    member_id: Id | None = None
    hidden: bool | None = None
    gm_notes: Text | None = None
    external_id: Name | None = None
    sheet: Model | None = None
    deltas: Annotated[tuple[Delta, ...], BOUNDED] = ()
    reveal: SecretPaths = ()
    """Shows the table these of the sheet's `secrets`, as they are numbered before this edit."""
    reason: Text | None = None
    """Why, for the log. All who can see the change see this."""
    expected_version: Version | None = None
    """Refuse with VERSION_CONFLICT unless the character is at this version."""


def _check_owner(table: Table, member_id: str | None, hidden: bool) -> None:
    if member_id is None:
        return
    if find_member(table.state, member_id, "memberId").role is Role.SPECTATOR:
        message = "A spectator cannot have a character. Make them a player first."
        raise Refusal(Code.RULES_FORBID, message, "memberId")
    if hidden:
        raise Refusal(Code.RULES_FORBID, "Only an NPC can be hidden.", "hidden")


def _edited_fields(table: Table, old: Sheet, new: Sheet) -> list[str]:
    names = differing(old, new)
    for name in old.KEPT_BY_GM.intersection(names):
        table.viewer.require_gm(f"edit {to_camel(name)}", f"sheet.{to_camel(name)}")
    return names


def create_character(table: Table, request: NewCharacter) -> None:
    viewer = table.viewer
    member_id = request.member_id or (None if viewer.is_gm else viewer.member_id)
    if member_id != viewer.member_id:
        viewer.require_gm("make a character for somebody else", "memberId")
    if request.hidden:
        viewer.require_gm("hide a character", "hidden")
    if request.gm_notes is not None:
        viewer.require_gm("write GM notes", "gmNotes")
    check_version(request.expected_version, table.before.version)
    check_room(len(table.state.characters), limits.CHARACTERS, "characters a campaign")
    if not viewer.is_gm:
        own = sum(each.member_id == member_id for each in table.state.characters.values())
        check_room(own, limits.CHARACTERS_PER_PLAYER, "characters that a player makes")
    _check_owner(table, member_id, request.hidden)
    sheet = table.game.edited_sheet(table, None, request.sheet)
    _edited_fields(table, table.game.new_sheet(), sheet)
    created = characters.CharacterCreated(
        character_id=table.new_id(),
        name=request.name,
        player_id=member_id,
        hidden=request.hidden,
        external_id=request.external_id,
        sheet=sheet,
    )
    table.record(created, GMS_ONLY if request.hidden else None)
    if request.gm_notes is not None:
        notes = characters.GmNotesWritten(
            character_id=created.character_id, gm_notes=request.gm_notes
        )
        table.record(notes, GMS_ONLY)
    table.cast_changed = True
    table.game.sheet_edited(table, table.character(created.character_id))


def _find_own(table: Table, character_id: str, expected_version: int | None) -> Character:
    character = table.find_own_character(character_id, None)
    version = character.gm_version if table.viewer.is_gm else character.version
    check_version(expected_version, version, character.name)
    return character


def edit_character(table: Table, character_id: str, edit: CharacterEdit) -> None:
    """Hiding comes first and revealing last, so that players see no edit made out of sight."""
    old = _find_own(table, character_id, edit.expected_version)
    given, viewer = edit.model_fields_set, table.viewer
    hidden = bool(edit.hidden) if "hidden" in given else old.hidden
    details = characters.CharacterEdited(
        character_id=old.id,
        name=required(edit, "name", old.name),
        player_id=edit.member_id if "member_id" in given else old.member_id,
        external_id=edit.external_id if "external_id" in given else old.external_id,
        reason=edit.reason,
    )
    if details.player_id != old.member_id:
        viewer.require_gm("give a character to somebody else", "memberId")
    if hidden != old.hidden:
        viewer.require_gm("hide a character", "hidden")
    if edit.gm_notes is not None:
        viewer.require_gm("write GM notes", "gmNotes")
    if (details.player_id, hidden) != (old.member_id, old.hidden):
        _check_owner(table, details.player_id, hidden)
        table.cast_changed = True

    if hidden and not old.hidden:
        table.record(characters.CharacterHidden(character_id=old.id))
    if (details.name, details.player_id, details.external_id) != (
        old.name,
        old.member_id,
        old.external_id,
    ):
        table.record(details)
        table.cast_changed = True
    if viewer.is_gm and "gm_notes" in given and edit.gm_notes != old.gm_notes:
        notes = characters.GmNotesWritten(character_id=old.id, gm_notes=edit.gm_notes)
        table.record(notes, GMS_ONLY)
    reveal(table, old.id, edit.reveal)
    _edit_sheet(table, old, edit)
    if old.hidden and not hidden:
        table.record(characters.CharacterRevealed(character_id=old.id, name=details.name))


def _edit_sheet(table: Table, character: Character, edit: CharacterEdit) -> None:
    # A player's view of their own sheet lacks what is for GMs, and an edit must keep that.
    old = table.character(character.id).sheet
    cleared = "sheet" in edit.model_fields_set and edit.sheet is None
    new = (
        table.game.cleared_sheet(table, old)
        if cleared
        else table.game.edited_sheet(table, old, edit.sheet)
    )
    counters = (new if table.viewer.is_gm else new.for_players()).counters()
    for at, delta in enumerate(edit.deltas):
        key = key_named(delta.counter, {key: each.label for key, each in counters.items()})
        if key not in counters:
            message = f"This sheet's counters are: {listed(counters)}."
            raise Refusal(Code.INVALID_INPUT, message, f"deltas.{at}.counter")
        counter, count = counters[key], new.count(key)
        table.game.check_delta(table, new, key, f"deltas.{at}.counter")
        moved = counter.clamp(count + delta.by)
        fair_play.check_delta(table.viewer, counter, count, moved, f"deltas.{at}.by")
        new = new.with_count(key, moved)
    if not (edited := _edited_fields(table, old, new)):
        return
    fair_play.check_edit(table, character, edited)
    old_counters = old.counters()
    for key in [key for key, bounds in counters.items() if old_counters.get(key) == bounds]:
        table.change(character.id, key, new.count(key) - old.count(key), reason=edit.reason)
    if (counted := table.character(character.id).sheet) != new:
        table.record(characters.SheetRevised.between(character.id, counted, new, edit.reason))
    table.game.sheet_edited(table, table.character(character.id))


def remove_character(table: Table, character_id: str, request: Removal) -> None:
    """Their own plays are cancelled now, and others' when they find the character gone.

    Their tracks go too, but one that is hidden, or secret from the caller, becomes the campaign's.
    """
    character = _find_own(table, character_id, request.expected_version)
    fair_play.check_removal(table, character)
    for play in table.state.plays.values():
        if play.character_id == character.id and play.status is PlayStatus.WAITING:
            Turn(table, play.id).cancel("The character has left the story.")
    for track in [
        each for each in table.state.tracks.values() if each.character_id == character.id
    ]:
        if track.hidden or not table.viewer.within(track.seen_by):
            table.change_track(track.but(character_id=None))
        else:
            table.remove_track(track.id)
    table.record(characters.CharacterRemoved(character_id=character.id, reason=request.reason))
    table.cast_changed = True
    table.game.character_removed(table, character)
