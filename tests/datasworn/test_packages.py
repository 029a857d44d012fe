"""Small packages: their sheets, oracles and assets, expansions, and files that are refused."""

import json

import pytest

from movekeeper.engine.refusals import Refusal
from movekeeper.importers.datasworn import IMPORTER
from movekeeper.importers.sources import Source
from movekeeper.runtime.importing import imported
from tests.datasworn.given import (
    CHOICE,
    EXAMPLE,
    MISS,
    STRONG,
    WEAK,
    from_data,
    gaps,
    reedwalkers,
    table_for,
)
from tests.language.given import value

BIRD = "oracle_rollable:reedwalkers/marsh/bird"


def expansion(ruleset="reedwalkers", **sections):
    head = {"_id": "fens", "datasworn_version": "0.2.0", "type": "expansion", "title": "Fens"}
    return head | {"ruleset": ruleset, **sections}


def collection(kind, entry):
    return {"all": {"_id": f"{kind}:fens/all", "name": "Fens", "contents": {"one": entry}}}


def oracle(*rows, **more):
    entry = {"_id": "oracle_rollable:fens/all/inn", "name": "Inn", "dice": "1d2", "rows": rows}
    return expansion(oracles=collection("oracle_collection", entry | more))


def row(low, high, text, **more):
    return {"roll": {"min": low, "max": high}, "text": text, **more}


def rolled(result, table, *faces):
    scene, ann = table_for(result)
    return scene.play(ann, "roll-on-a-table", table=table, roll=list(faces)).summary


def test_burning_makes_momentum_the_score_and_an_impact_lowers_its_reset():
    result = from_data(reedwalkers())
    scene, ann = table_for(result, scores={"momentum": 8}, flags={"soaked": True})
    scene.play(ann, "wade", roll=[1, 6, 7])
    played = scene.answer("homebrew-offer", scene.offered("homebrew-offer")[0])
    assert (played.outcome, played.roll.total) == ("STRONG_HIT", 8)
    assert played.counters == [("Ann", "momentum", 8, 1), ("Ann", "momentum", 1, 2)]


def test_an_impact_stops_its_meter_from_rising():
    package = reedwalkers()
    outcomes = package["moves"]["marsh"]["contents"]["wade"]["outcomes"]
    outcomes["strong_hit"]["text"] = "Take +1 warmth."
    scene, ann = table_for(from_data(package), scores={"warmth": 1})
    for roll in (STRONG, MISS, STRONG):
        scene.play(ann, "wade", roll=roll)
    assert (value(scene, ann, "warmth"), value(scene, ann, "soaked")) == (2, True)


def test_an_ability_is_offered_while_it_is_marked_and_counts_when_claimed():
    scene, ann = table_for(from_data(reedwalkers()), cards=["Stilts"], scores={"momentum": 0})
    assert scene.sheet(ann).cards[0].entry("wear").value == 3
    assert scene.play(ann, "wade", roll=STRONG).roll.total == 5
    assert scene.play(ann, "wade", roll=STRONG, claims=["stilts-1"]).roll.total == 6
    assert value(scene, ann, "momentum") == 5
    scene.edit(ann, cards=[{"key": "stilts", "flags": {"first-ability": False}}])
    assert "claims" not in scene.choices(ann, "wade")


WADE = "[Wade](datasworn:move:reedwalkers/marsh/wade)"


@pytest.mark.parametrize(
    "text",
    [
        f"When you strap them on, choose one.\n\n  * Low: Go on. When you {WADE}, add +1.",
        f"Once a day, when you {WADE}, add +1.",
        f"If they are new, they are quick. When you {WADE}, add +1.",
    ],
    ids=["a list", "a limit", "a condition"],
)
def test_a_bonus_that_depends_on_more_than_its_own_words_is_only_told(text):
    package = reedwalkers()
    package["assets"]["gear"]["contents"]["stilts"]["abilities"][0]["text"] = text
    result = from_data(package)
    scene, ann = table_for(result, cards=["Stilts"])
    claimed = scene.play(ann, "wade", roll=STRONG, claims=scene.choices(ann, "wade")["claims"])
    assert claimed.roll.total == 5
    assert gaps(result, "the table applies them") == ["Stilts 1"]


@pytest.mark.parametrize(
    ("option", "total"),
    [
        ({"using": "stat", "stat": "warmth"}, 9),
        ({"using": "attached_asset_control", "control": "wear"}, 7),
        ({"using": "mud_track"}, 6),
    ],
    ids=["a meter given as a stat", "a meter of another asset", "a special track"],
)
def test_a_roll_adds_what_is_on_the_sheet_without_asking(option, total):
    package = reedwalkers()
    package["rules"]["special_tracks"] = {"mud_track": {"label": "mud track"}}
    trigger = package["moves"]["marsh"]["contents"]["wade"]["trigger"]
    trigger["conditions"][0]["roll_options"] = [option]
    scene, ann = table_for(from_data(package), cards=["Stilts"], scores={"Mud track": 8})
    assert scene.play(ann, "wade", roll=STRONG).roll.total == total


@pytest.mark.parametrize("written", [2, 2.0, "2"])
def test_a_meter_starts_at_its_value_however_that_is_written(written):
    package = reedwalkers()
    package["assets"]["gear"]["contents"]["stilts"]["controls"]["wear"]["value"] = written
    scene, ann = table_for(from_data(package), cards=["Stilts"])
    assert scene.sheet(ann).cards[0].entry("wear").value == 2


def test_a_repeat_is_rolled_again():
    assert rolled(from_data(reedwalkers()), "Bird", [6], [6], [1], [2], [4]).endswith(
        "Bird: 6. That is a repeat. Bird: 1. Heron Bird: 2. That is a repeat. Bird: 4. Bittern"
    )


@pytest.mark.parametrize(("duplicates", "ending"), [("keep", "Heron"), ("make_it_worse", "worse.")])
def test_a_repeat_may_stand(duplicates, ending):
    twice = [{"oracle": BIRD, "auto": True, "number_of_rolls": 2, "duplicates": duplicates}]
    result = from_data(reedwalkers(), oracle(row(1, 2, "Birds", oracle_rolls=twice)))
    assert rolled(result, "Inn", [1], [1], [3]).endswith(ending)


def test_a_template_is_filled_in_with_a_roll_for_each_place():
    template = {"text": f"The {{{{text>{BIRD}}}}} and {{{{text>{BIRD}}}}} {{inn}}"}
    result = from_data(reedwalkers(), oracle(row(1, 2, "A sign", template=template)))
    assert rolled(result, "Inn", [1], [1], [4]).endswith("The Heron and Bittern {inn}")


def test_a_roll_that_is_not_automatic_is_offered():
    further = [{"oracle": BIRD, "auto": False, "dice": "1d2+3"}]
    result = from_data(reedwalkers(), oracle(row(1, 2, "A sign", oracle_rolls=further)))
    scene, ann = table_for(result)
    scene.play(ann, "roll-on-a-table", table="Inn", roll=[1])
    assert scene.answer(CHOICE, "roll", roll=[1]).summary.endswith("Bittern")


def test_any_dice_are_rolled_and_faulty_rows_are_reported():
    rows = [row(-1, 3, "Low"), row(3, 5, "High"), {"roll": None, "text": "A remark"}]
    rows.append(row(9, 9, "Lost", oracle_rolls=[{"oracle": "oracle_rollable:gone/away"}]))
    result = from_data(reedwalkers(), oracle(*rows, dice="2d6-3"))
    assert rolled(result, "Inn", [1, 1]).endswith("Low")
    assert rolled(result, "Inn", [5, 5]).endswith("The book has no result for this roll.")
    assert gaps(result, "no row for") == ["Inn: 6-8"]
    assert gaps(result, "overlap") == ["Inn: 3-5"]
    assert gaps(result, "did not come over") == ["Inn: Lost"]
    assert "A remark" in result.file


def test_an_expansion_replaces_a_move_and_abilities_follow():
    package = reedwalkers()
    swim = package["moves"]["marsh"]["contents"]["wade"] | {
        "_id": "move:fens/all/swim",
        "name": "Swim",
        "replaces": ["move:*/marsh/wade"],
        "_source": {"title": "Deep Fens", "license": "https://example.org/by-nc/4.0"},
    }
    more = expansion(moves=collection("move_category", swim))
    result = from_data(package, more)
    scene, ann = table_for(result, cards=["Stilts"])
    assert "wade" not in scene.game.moves
    assert scene.play(ann, "swim", roll=WEAK, claims=["stilts-1"]).roll.total == 6
    assert gaps(result, "Fens replaces") == ["Wade"]
    assert [each.covers for each in result.report.credits if each.non_commercial] == ["Swim"]
    assert "NON-COMMERCIAL" in scene.game.credit
    assert from_data(more, package).file == result.file


def test_an_asset_that_is_replaced_takes_its_moves_with_it():
    package = reedwalkers()
    stilts = package["assets"]["gear"]["contents"]["stilts"]
    enhancing = {"text": "Go on.", "enhance_moves": [{"enhances": ["asset.ability.move:**"]}]}
    poles = stilts | {"_id": "asset:fens/all/poles", "name": "Poles", "abilities": [enhancing]}
    wade = package["moves"]["marsh"]["contents"]["wade"]
    stride = wade | {"_id": "asset.ability.move:reedwalkers/gear/stilts.0.stride", "name": "Stride"}
    stilts["abilities"][0]["moves"] = {"stride": stride}
    more = collection("asset_collection", poles | {"replaces": [stilts["_id"]]})
    scene, _ = table_for(from_data(package, expansion(assets=more)))
    assert [card.name for card in scene.game.contents.decks[0].cards] == ["Poles"]
    assert "stride" not in scene.game.moves


@pytest.mark.parametrize("label", ["हिम्मत", "Fire and Ice", "Action"])
def test_a_stat_may_have_any_label(label):
    package = reedwalkers()
    package["rules"]["stats"]["grit"]["label"] = label
    scene, ann = table_for(from_data(package))
    assert scene.play(ann, "wade", roll=STRONG).roll.bonuses[0].source.startswith(label)


def test_a_ruleset_may_be_nothing_but_oracles():
    result = from_data(reedwalkers() | {"rules": None, "moves": {}, "assets": {}})
    assert rolled(result, "Bird", [4]).endswith("Bittern")


def test_an_expansion_of_ironsworn_needs_no_other_file_and_leaves_its_moves_in_force():
    harm = "[Endure Harm](datasworn:move:classic/suffer/endure_harm)"
    brawl = {
        "_id": "move:fens/all/battle",
        "name": "Battle",
        "roll_type": "no_roll",
        "replaces": ["move:classic/combat/battle"],
        "text": f"When __you brawl__, {harm} (2 harm).",
    }
    result = from_data(expansion("classic", moves=collection("move_category", brawl)))
    scene, ann = table_for(result)
    assert scene.play(ann, "battle-fens", roll=WEAK).counters == [("Ann", "health", 5, 3)]
    assert scene.game.moves["battle"].outcomes
    assert gaps(result, "stays in force") == ["Battle (Fens)"]


def test_harm_of_no_stated_amount_is_asked_for():
    harm = "[Endure Harm](datasworn:move:classic/suffer/endure_harm)"
    fall = {"_id": "move:fens/all/fall", "name": "Fall", "roll_type": "no_roll"}
    fall["text"] = f"When __you fall__, {harm}."
    scene, ann = table_for(from_data(expansion("classic", moves=collection("move_category", fall))))
    assert scene.play(ann, "fall").counters == []
    hurt = scene.answer("homebrew-number", number=3, roll=WEAK)
    assert hurt.counters == [("Ann", "health", 5, 2)]


def test_an_ability_is_offered_on_an_installed_move_and_on_its_replacement():
    package, ours = reedwalkers(), "move:classic/adventure/gather_information"
    wade = package["moves"]["marsh"]["contents"]["wade"] | {"replaces": [ours]}
    wade["trigger"]["conditions"][0]["roll_options"][0]["stat"] = "wits"
    stilts = package["assets"]["gear"]["contents"]["stilts"]
    stilts["abilities"][0]["enhance_moves"][0]["enhances"] = [ours]
    moves, assets = collection("move_category", wade), collection("asset_collection", stilts)
    result = from_data(expansion("classic", moves=moves, assets=assets))
    scene, ann = table_for(result, cards=["Stilts"], scores={"wits": 1})
    for move in ("gather-information", "wade"):
        assert scene.play(ann, move, roll=STRONG, claims=["stilts-1"]).roll.total == 6


def changed(**keys):
    return json.dumps(reedwalkers() | keys).encode()


@pytest.mark.parametrize(
    ("files", "saying"),
    [
        ({"moves.yaml": b"_id: classic\n"}, "Use the built JSON"),
        ({"body": b"datasworn_version: '0.0.10'\n"}, "Use the built JSON"),
        ({"a.json": changed(moves={"a": {"name": "A"}})}, "Use the built JSON"),
        ({"a.json": EXAMPLE.read_bytes()[:900]}, "is cut off"),
        ({"a.json": b'{"name": "a"}'}, "no `datasworn_version`"),
        ({"a.tgz": b"\x1f\x8b\x08"}, "Unpack it"),
        ({"a.json": b" " * (2**24 + 1)}, "larger than 16 MiB"),
        ({"a.json": changed(datasworn_version="0.0.5")}, "0.0.10 or later"),
        ({"a.json": changed(rules={"stats": 7})}, "rules.stats"),
        ({"a.json": json.dumps(expansion()).encode()}, "Give that ruleset's file"),
        ({"a.json": changed(), "b.json": changed(_id="other")}, "several rulesets"),
        ({"a.json": changed(), "b.json": changed(title="New")}, "second edition"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_wrong_file_is_refused_with_its_cause(files, saying):
    with pytest.raises(Refusal) as refused:
        imported(IMPORTER, [Source(*each) for each in files.items()])
    assert saying in refused.value.message
