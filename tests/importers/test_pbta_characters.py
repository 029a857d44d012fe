"""An actor that Foundry has exported becomes a character."""

import json

import pytest

from movekeeper.engine.refusals import Refusal
from movekeeper.importers.foundry_pbta.characters import fitted_actor
from movekeeper.importers.sources import Source
from movekeeper.runtime.games import find_game
from tests.importers.given_pbta import config, item, move, scene_of, values

SHEET = config(
    'statToggle = "Shaken"',
    """[character.attributes]
    wear = {type = "Clock", label = "Wear", max = 4}
    oil = "Resource"
    kit = {type = "ListMany", options = ["Net", "Net", "Flares|3", "[Text]"]}
    boat = {type = "ListOne", options = ["Skiff", "Yawl"]}
    charts = {type = "Number", playbook = "The Pilot"}""",
)
SKY = move("Sky", moveType="craft", playbook="The Pilot", description="Look up.")
ITEMS = move(), SKY, SKY | {"_id": "other", "system": {"playbook": "The Cook"}}
KIT = {
    "0": {"label": "Net", "value": False},
    "1": {"label": "Net", "value": True},
    "2": {"label": "Flares", "values": {"0": {"value": True}, "1": {"value": True}, "2": {}}},
    "3": {"label": "[Text]", "value": True, "userLabel": "A bell"},
}
ATTRIBUTES = {
    "wear": {"type": "Clock", "label": "Usure", "value": 9},
    "oil": {"type": "Resource", "value": "2", "max": 5},
    "kit": {"type": "ListMany", "options": KIT},
    "boat": {"type": "ListOne", "value": "1", "options": [{"label": "Skiff"}, {"label": "Yawl"}]},
    "charts": {"type": "Number", "value": 3},
    "debts": {"type": "Text", "value": "Many"},
}
STATS = {"nerve": {"value": 2, "toggle": True}, "salt": {"value": -1}}
NEW = {
    "attributes": ATTRIBUTES,
    "playbook": {"name": "Le Pilote", "slug": "the-pilot"},
    "details": {"biography": {"label": "Story", "value": "<p>Born at sea.</p>"}},
}
OLD = {"attrTop": ATTRIBUTES, "details": {"playbook": "The Pilot", "biography": "Born at sea."}}


def arrived(game, actor):
    return fitted_actor(Source("a.json", json.dumps(actor).encode()), game)


@pytest.mark.parametrize("system", [NEW, OLD], ids=["new", "old"])
def test_an_actor_keeps_its_values_its_playbook_and_its_items(system):
    scene, _ = scene_of(SHEET, *ITEMS)
    held = [
        move(),
        SKY,
        move("Whistle", description="Wind comes."),
        item("Hook", "equipment", quantity=2),
    ]
    system = system | {"stats": STATS, "resources": {"forward": {"value": 1}}}
    actor = arrived(
        scene.game, {"name": "Mara", "type": "character", "system": system, "items": held}
    )
    mara = scene.pc(actor.name, **actor.sheet)

    sheet = scene.sheet(mara)
    assert values(sheet).items() >= {
        *{"Nerve": 2, "Sea legs": -1, "Nerve: Shaken": True, "Wear": 4, "Flares": 2}.items(),
        *{"Oil": 2, "Oil (max)": 5, "Boat": "Yawl", "Kit 4": "A bell"}.items(),
        ("Biography", "Born at sea."),
    }
    assert [each.value for each in sheet.flags if each.group == "Kit"] == [False, True, True]
    assert [(each.name, each.text) for each in sheet.cards] == [
        ("The Pilot", None),
        ("Sky (The Pilot)", None),
        ("Whistle", "Wind comes."),
        ("Hook", None),
    ]
    assert (values(sheet.cards[0]), values(sheet.cards[3])["Quantity"]) == ({"Charts": 3}, 2)
    assert sheet.notes == "Debts: Many"
    assert [each.what for each in actor.report.finished().gaps] == ["Usure: 9", "Debts", "Whistle"]
    assert scene.play(mara, "row", roll=(2, 2)).roll.total == 7


def test_what_is_no_actor_of_this_game_is_refused():
    scene, _ = scene_of(SHEET)
    actor = {"name": "Mara", "type": "character", "system": NEW, "items": []}
    for game, sent, cause in [
        (scene.game, SKY, "not a Foundry actor"),
        (scene.game, actor | {"items": [SKY] * 401}, "at most 400 items"),
        (scene.game, actor | {"type": "ship"}, "no kind of sheet"),
        (scene.game, actor | {"_stats": {"systemId": "dnd5e"}}, "another system"),
        (find_game("blightburg"), actor, "imported from Foundry"),
    ]:
        with pytest.raises(Refusal, match=cause):
            arrived(game, sent)
