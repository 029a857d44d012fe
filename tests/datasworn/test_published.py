"""The books that Datasworn publishes on npm."""

import pytest

from movekeeper.runtime.game_files import GameFiles
from tests.datasworn.given import CHOICE, MISS, STRONG, WEAK, counts, gaps, import_of, table_for
from tests.language.given import value


@pytest.mark.parametrize("package", ["classic-0.0.10", "classic-0.1.0"])
def test_ironsworn_comes_whole_and_its_effects_stay(package):
    result = import_of(package)
    wanted = {"moves": 35, "oracles": 38, "oracle rows": 1092, "assets": 78, "asset moves": 23}
    assert wanted.items() <= counts(result).items()
    assert len(gaps(result, "`npcs`")) == 29

    scene, ann = table_for(result, cards=["Hound"], scores={"momentum": 0})
    assert len(scene.game.contents.tables) == 38
    assert "When you attempt" in scene.game.moves["face-danger"].trigger
    sniffed = scene.play(ann, "gather-information", roll=STRONG)
    scene.edit(ann, cards=[{"key": "hound", "flags": {"first-ability": True}}])
    helped = scene.play(ann, "gather-information", roll=STRONG, claims=["hound-1"])
    assert (sniffed.roll.total, helped.roll.total, value(scene, ann, "momentum")) == (5, 6, 5)
    scene.play(ann, "companion-endure-harm", roll=[6, 2, 10], harm=3)
    assert scene.sheet(ann).cards[0].entry("health").value == 1
    # The worst row of the table leads to Face Death.
    played = scene.play(ann, "roll-on-a-table", table="Endure Harm", roll=[[1], STRONG])
    assert "mortal" in played.summary and "Ann plays Face Death" in played.summary


def test_a_gm_builds_on_the_installed_import(tmp_path):
    (tmp_path / "book.yaml").write_text(import_of("classic-0.1.0").file, encoding="utf-8")
    (tmp_path / "ours.yaml").write_text(
        "format: 1\nextends: book\nmoves: {Resupply: {amend: true, roll: Edge}}\n"
    )
    files = GameFiles()
    files.use_folder(tmp_path)
    game = files.game("ours")
    assert all(each in game.moves["resupply"].trigger for each in ("forage", "Roll Edge."))
    assert sum(len(deck.cards) for deck in game.contents.decks) == 78


def test_delve_names_a_site_from_tables_within_tables():
    scene, ann = table_for(import_of("delve-0.1.0"))
    played = scene.play(ann, "roll-on-a-table", table="Format", roll=[[1], [1], [1], [1]])
    # The first row of each: a description, a kind of place, and a word for that kind.
    assert played.summary.endswith("Deep Sepulcher")


def test_starforged_is_played_with_sundered_isles_on_top():
    result = import_of("starforged-0.1.0", "sundered-isles-0.1.0")
    assert counts(result)["assets"] > 87 and "Set a Course" in gaps(result, "replaces")
    assert any(each.non_commercial for each in result.report.credits)
    scene, ann = table_for(result, scores={"momentum": 0})

    scene.play(ann, "face-danger", stat="edge", roll=WEAK)
    assert scene.answer(CHOICE, "endure-harm").counters == [("Ann", "health", 5, 4)]
    scene.answer(CHOICE, "do-not-roll")
    scene.play(ann, "secure-an-advantage", stat="wits", roll=STRONG)
    assert scene.play(ann, "gather-information", roll=MISS).roll.total == 6
    scene.cancel(CHOICE)
    scene.edit(ann, cards=[{"key": "starship", "flags": {"battered": True}}])
    assert (value(scene, ann, "momentum"), value(scene, ann, "momentum-reset")) == (2, 1)
