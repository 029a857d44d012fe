"""Working out the least that an undo has to store, to put the game back as it was."""

from collections.abc import Iterator, Mapping
from itertools import takewhile
from operator import eq

from movekeeper.engine.commits import begin
from movekeeper.engine.covers import NO_COVER, CoverChange, cover_change
from movekeeper.engine.events.history import GameRestored, Reverted, Roster
from movekeeper.engine.fields import Fields
from movekeeper.engine.revisions import revisions_between
from movekeeper.engine.state import Character, State, Threat
from movekeeper.engine.tracks import Track
from movekeeper.engine.viewer import ONLOOKER


def _roster(now: Mapping[str, object], then: Mapping[str, object]) -> Roster:
    return None if list(now) == list(then) else tuple(then)


def _character_again(state: State, then: Character, cover_differs: bool) -> Character | None:
    """A character as they were, or None if they still are. Versions only ever go up, and the
    players' version stays put if all that differs is for GMs alone."""
    now = state.characters.get(then.id)
    then = then if then.member_id in state.members else then.but(member_id=None)
    if now and not cover_differs:
        for_gms: dict[str, object] = {"gm_version": now.gm_version, "gm_notes": now.gm_notes}
        if then.sheet.differs_only_for_gms(now.sheet):
            for_gms["sheet"] = now.sheet
        if then.but(version=now.version, **for_gms) == now:
            same = (then.gm_notes, then.sheet) == (now.gm_notes, now.sheet)
            return None if same else then.but(version=now.version, gm_version=state.version)
    return then.but(version=state.version, gm_version=state.version)


def _threat_again(state: State, then: Threat, cover_differs: bool) -> Threat | None:
    now = state.threats.get(then.id)
    same = now and not cover_differs and then.but(version=now.version) == now
    return None if same else then.but(version=state.version)


def _tracks_again(now: State, then: State) -> Iterator[Track]:
    for key, track in then.tracks.items():
        here = now.tracks.get(key)
        if here is None or track.but(version=here.version) != here:
            yield track.but(version=now.version)


def _for_the_table(state: State, key: str) -> Character | Threat | None:
    if key in state.characters:
        seen = ONLOOKER.character(state, state.characters[key])
        return seen.but(gm_notes=None, gm_version=0)
    return ONLOOKER.threat(state, state.threats[key]) if key in state.threats else None


def _cover_changes(now: State, then: State) -> Iterator[CoverChange]:
    """Undoing what the table never saw must not move the version that the table sees."""
    for key in now.covers | then.covers:
        seen_now, seen_then = _for_the_table(now, key), _for_the_table(then, key)
        same = seen_now and seen_then and seen_then.but(version=seen_now.version) == seen_now
        cover = then.covers.get(key, NO_COVER).but(
            version=seen_now.version if seen_now and same else None
        )
        if change := cover_change(key, now.covers.get(key, NO_COVER), cover):
            yield change


def _shared_again(now: Fields, then: Fields) -> Fields | None:
    """An undo leaves the rules alone, so a field that came with newer ones stays."""
    again = now.with_entries(*(e for e in then.entries() if type(now.entry(e.key) or e) is type(e)))
    return None if again == now else again


def restoring(now: State, past: State) -> GameRestored:
    """`now` is the state in the commit that makes the undo."""
    then = begin(past)

    def cover_differs(key: str) -> bool:
        return now.covers.get(key, NO_COVER).fields != then.covers.get(key, NO_COVER).fields

    characters, threats, reverted = [], [], []
    for key, character in then.characters.items():
        if again := _character_again(now, character, cover_differs(key)):
            # Dice statistics read from the whole character who plays them.
            if (here := now.characters.get(key)) and here.member_id == again.member_id:
                reverted.append(Reverted(subject_id=key, revisions=revisions_between(here, again)))
            else:
                characters.append(again)
    for key, threat in then.threats.items():
        if back := _threat_again(now, threat, cover_differs(key)):
            if there := now.threats.get(key):
                reverted.append(Reverted(subject_id=key, revisions=revisions_between(there, back)))
            else:
                threats.append(back)
    kept = sum(takewhile(bool, map(eq, now.undone, then.undone)))
    return GameRestored(
        characters=tuple(characters),
        character_ids=_roster(now.characters, then.characters),
        threats=tuple(threats),
        threat_ids=_roster(now.threats, then.threats),
        reverted=tuple(reverted),
        covers=tuple(_cover_changes(now, then)),
        tracks=tuple(_tracks_again(now, then)),
        track_ids=_roster(now.tracks, then.tracks),
        clues=tuple(clue for key, clue in then.clues.items() if key not in now.clues),
        clue_ids=_roster(now.clues, then.clues),
        owed_moves=tuple(it for key, it in then.owed_moves.items() if key not in now.owed_moves),
        owed_move_ids=_roster(now.owed_moves, then.owed_moves),
        opened_at={key: at for key, at in then.opened_at.items() if key not in now.prompts},
        prompts=tuple(each for key, each in then.prompts.items() if now.prompts.get(key) != each),
        prompt_ids=_roster(now.prompts, then.prompts),
        plays=tuple(
            play.without_bids() for key, play in then.plays.items() if now.plays.get(key) != play
        ),
        play_ids=_roster(now.plays, then.plays),
        shared=_shared_again(now.shared, then.shared),
        scene=then.scene,
        session=then.session,
        undone_kept=kept,
        undone=(*then.undone[kept:], (past.version, now.version - 1)),
    )
