"""Starting a play: its id, its audience and its first facts."""

from collections.abc import Sequence

from movekeeper.engine.audience import GMS_ONLY, Audience, Circle
from movekeeper.engine.events import plays
from movekeeper.engine.events.homebrew import PlayRulesKept
from movekeeper.engine.game import Move
from movekeeper.engine.model import ID_SEPARATOR, unchecked
from movekeeper.engine.play_dice import headline_start
from movekeeper.engine.state import State
from movekeeper.engine.steps import Step
from movekeeper.engine.table import Table
from movekeeper.engine.turn import Turn
from movekeeper.engine.words import quoted


def started_at(play_id: str) -> int | None:
    """The version that started a play. It is in the id, so the log needs no index of plays."""
    version = play_id.partition(ID_SEPARATOR)[2].partition("-")[0]
    fits = version.isascii() and version.isdigit() and len(version) < 10
    return int(version) if fits else None


def is_imported(state: State, play_id: str) -> bool:
    """Whether a play began in a history that came from an export or a fork."""
    last = state.imported_version
    return last > 0 and (started_at(play_id) or 0) <= last


def open_play(
    table: Table,
    move: Move | str,
    character_id: str,
    *,
    targets: Sequence[str] = (),
    audience: Audience = Audience.TABLE,
    note: str | None = None,
    headline: str | None = None,
    set_off: bool = True,
    mentions: Sequence[str] = (),
    enter_all_dice: bool = False,
    part_of: str | None = None,
) -> Turn:
    """Begin a play. Give it its steps inside `with turn.running()`.

    A play is secret if it names something hidden or secret, or if a secret play sets it off. A
    player knows of a blind move that they made, but not of a play that it has `set_off`.
    One that is `part_of` another play counts as begun with it, so an undo takes both.
    """
    character, viewer = table.character(character_id), table.viewer
    if audience is Audience.TABLE and (parent := table.running) and parent.seen_by is not None:
        audience = Audience.GM_AND_ME if character.member_id in parent.seen_by else Audience.GM
    if mentions and audience is Audience.TABLE:
        named = (table.state.tracks[each] for each in mentions if each in table.state.tracks)
        if circles := [track.seen_by for track in named if track.seen_by is not None]:
            in_all = all(character.member_id in circle for circle in circles)
            audience = Audience.GM_AND_ME if in_all else Audience.GM
    hidden_ids = tuple(filter(table.state.is_hidden, (character_id, *targets, *mentions)))
    asked_to_be_secret = audience is not Audience.TABLE
    if hidden_ids:
        audience = Audience.GM
    seen_by: Circle = None if audience is Audience.TABLE else GMS_ONLY
    if audience is Audience.GM_AND_ME and character.member_id:
        seen_by = (character.member_id,)
    blind = not set_off and not viewer.within(seen_by)
    began = started_at(part_of) if part_of else table.state.version
    play_id = f"{table.state.id}{ID_SEPARATOR}{began}-{table.new_key()}"
    if isinstance(move, str):
        move = table.game.moves.get(move) or table.game.move_under(None, move)
    name = move.name
    started = plays.PlayStarted(
        play_id=play_id,
        character_id=character_id,
        move=move.key,
        target_ids=tuple(targets),
        audience=audience,
        note=note,
    )
    opening = headline_start(table, name, character_id, targets, seen_by)
    table.record(started, seen_by, text=headline or f"{opening}.")
    table.record(
        unchecked(
            plays.PlayOpened,
            play_id=play_id,
            move_name=name,
            seen_by=seen_by,
            known_to=viewer.member_id if blind else None,
            closing=table.closing,
            hidden_ids=() if asked_to_be_secret else hidden_ids,
            enter_all_dice=enter_all_dice,
        )
    )
    if move.homebrew:
        table.record(PlayRulesKept(play_id=play_id, homebrew=move.homebrew))
    turn = Turn(table, play_id)
    if note and note.strip():
        turn.say(quoted(note))
    return turn


def start(
    table: Table,
    move: str,
    character_id: str,
    *steps: Step,
    targets: Sequence[str] = (),
    audience: Audience = Audience.TABLE,
    headline: str | None = None,
) -> Turn:
    """Start a play that the rules set off, and run it as far as it goes.

    The steps were written for the game's own move, so homebrew does not stand in for it.
    """
    own = table.game.move_under(None, move)
    turn = open_play(
        table, own, character_id, targets=targets, audience=audience, headline=headline
    )
    with turn.running():
        turn.then(*steps)
    return turn
