"""What an edit by hand cannot get round, and what it must not lose."""

import pytest

from movekeeper.commands import tracks
from tests.homebrew.given import rebrew
from tests.language.given import cards, game, table_of
from tests.rules.scene import GM, read, refused

GAME = """
decks: {Starting: {granted: true, locked: true}}
playbooks:
  Fighter: {cards: {Starting: {Bend Bars: }}}
  Thief: {cards: {Starting: {Backstab: }}}
tracks:
  Vow:
    size: 10
    counters: {Rank: {start: 1, locked: true}, Oaths: }
    texts: {Foe: {type: character}, Mood: {options: [Grim, Glad]}}
"""


def swear(scene, who, by, *fields):
    new = read(tracks.NewTrack, {"name": "V", "kind": "vow", "characterId": who, "fields": fields})
    scene.do(lambda table: tracks.create_track(table, new), by)


def edit_vow(scene, by, **edit):
    (key,) = scene.state.tracks
    scene.do(lambda table: tracks.edit_track(table, key, read(tracks.TrackEdit, edit)), by)
    return scene.state.tracks[key]


def test_only_a_gm_gives_a_tracks_locked_field_a_value():
    scene, ann, _ = table_of(GAME)
    with refused("FORBIDDEN", "Rank"):
        swear(scene, ann, ann, {"key": "rank", "number": 5})
    swear(scene, ann, GM, {"key": "rank", "number": 3})
    for fields in ([{"key": "rank", "number": 5}], []):
        with refused("FORBIDDEN", "Rank"):
            edit_vow(scene, ann, fields=fields)
    assert edit_vow(scene, ann, filled=1).field("rank").number == 3


def test_a_tracks_field_cannot_name_somebody_hidden():
    scene, ann, _ = table_of(GAME)
    with refused("INVALID_INPUT", "hidden character"):
        swear(scene, ann, GM, {"key": "foe", "text": scene.npc("Spy", hidden=True)})


@pytest.mark.parametrize(("old", "new"), [(", Oaths: ", ""), ("Grim, ", "Sad, ")])
def test_a_track_can_still_be_marked_and_keeps_its_values_when_the_rules_change(old, new):
    scene, ann, _ = table_of(GAME)
    swear(scene, ann, ann, {"key": "oaths", "number": 2}, {"key": "mood", "text": "Grim"})
    rebrew(scene, game(GAME.replace(old, new)), confirm=True)
    vow = edit_vow(scene, ann, filled=1)
    assert (vow.filled, vow.field("oaths").number, vow.field("mood").text) == (1, 2, "Grim")


def test_a_playbook_that_is_removed_as_a_card_takes_its_cards_with_it():
    scene, ann, _ = table_of(GAME)
    scene.edit(ann, by=ann, playbook="Fighter")
    scene.edit(ann, by=ann, cards=[{"key": "fighter", "remove": True}, "Thief"])
    assert cards(scene, ann) == ["Thief", "Backstab"]


def test_a_player_writes_on_a_locked_card_but_does_not_rename_it():
    scene, ann, _ = table_of(GAME)
    scene.edit(ann, by=ann, playbook="Fighter")
    scene.edit(ann, by=ann, cards=[{"key": "bend-bars", "text": "Iron ones."}])
    assert scene.sheet(ann).card("bend-bars").text == "Iron ones."
    with refused("FORBIDDEN", "Starting"):
        scene.edit(ann, by=ann, cards=[{"key": "bend-bars", "name": "Wish"}])
