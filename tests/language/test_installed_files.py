"""Games from the folder `MOVEKEEPER_GAMES`, and campaigns that outlive a change to one."""

import pytest

from movekeeper.language import library
from movekeeper.runtime.game_files import GAME_FILES
from movekeeper.testing import Server, Table
from tests.language.given import PLAIN
from tests.language.stored import exported, facts, imported, scores

OLD = f"""{PLAIN}    Gold: {{max: 100}}
    Rope:
  texts: [Look]
shared:
  counters: {{Doom: {{max: 50}}}}
decks:
  Gear: {{counters: [Uses], cards: {{Torch: {{values: {{Uses: 3}}}}}}}}
tracks:
  Vow: {{size: 10, counters: [Rank]}}
moves:
  Strike:
    trigger: You swing.
    roll: Might
    outcomes:
      Full: {{change: {{XP: +1}}}}
      Partial:
        - choose: What does it cost?
          options: {{Blood: {{change: {{HP: -2, Rope: +1}}}}, Time: It takes long.}}
      Miss: Nothing comes of it.
"""
# Gold and Doom have lower bounds; Rope, Look, the deck and the track have gone; and Luck is new.
NEW = f"""{PLAIN}    Gold: {{max: 10}}
    Luck: {{start: 3}}
shared:
  counters: {{Doom: {{max: 5}}}}
moves:
  Strike:
    trigger: You swing.
    roll: Luck
    outcomes:
      Hit: {{change: {{XP: +5, Luck: -1}}}}
      Miss: Nothing comes of it.
"""
HOUSE = """format: 1
extends: ruins
game: {counters: {Fame: {start: 2}}}
moves:
  Boast: {trigger: You boast., steps: {change: {Fame: +1%s}}}
"""


@pytest.fixture
def serving(tmp_path):
    """Starts a new instance, with just these files installed."""
    folder = tmp_path / "games"
    folder.mkdir()

    def start(url=f"sqlite:///{tmp_path}/test.sqlite3", **files):
        for old in folder.iterdir():
            old.unlink()
        for name, text in files.items():
            (folder / f"{name}.yaml").write_bytes(text if type(text) is bytes else text.encode())
        library.forget_all()
        return Server(database_url=url, games=folder, port=None)

    yield start
    GAME_FILES.use_folder(None)


def begun(server, homebrew=None):
    """A campaign with a value in every kind of place, in which Ann's choice waits."""
    table = Table(server.client, "ruins", homebrew=homebrew, settings={"enteredDice": "ANYONE"})
    table.edit("Ann", scores={"gold": 80, "rope": 4}, texts={"look": "Tall"}, cards=["Torch"])
    table.gm.request("PATCH", "", {"scores": {"doom": 40}})
    table.gm.create_track("Find it", kind="vow", filled=3)
    table.move("Ann", "strike", dice=[4, 4])
    return table.gm.token, table.gm.campaign()


def character(gm, name):
    return next(each for each in gm.campaign()["characters"] if each["name"] == name)


def check_whole(gm, rope=4):
    campaign, ann = gm.campaign(), character(gm, "Ann")["sheet"]
    assert (scores(gm, "Ann")["gold"], scores(gm, "Ann")["rope"]) == (80, rope)
    assert [each["value"] for each in ann["texts"]] == ["Tall"]
    assert [(card["name"], card["scores"][0]["value"]) for card in ann["cards"]] == [("Torch", 3)]
    assert [each["value"] for each in campaign["scores"]] == [40]
    assert [(each["filled"], len(each["fields"])) for each in campaign["tracks"]] == [(3, 1)]


def test_files_may_extend_one_another_and_a_faulty_one_is_only_logged(serving, caplog):
    files = {
        "ruins": OLD,
        "a-sequel": HOUSE % "",
        "broken": OLD.replace("XP: +1", "PX: +1"),
        "orphan": HOUSE.replace("ruins", "broken") % "",
        "circle": HOUSE.replace("ruins", "circle") % "",
        "wide": OLD.encode("utf-16"),
        "blightburg": OLD,
    }
    with serving(**files) as server:
        said = caplog.text
        keys = {each["key"] for each in server.client.get("/v1/games")["games"]}
        table = Table(server.client, "a-sequel")
        table.move("Ann", "boast")
        assert table.move("Ann", "strike")["play"]["outcome"]
        assert scores(table.gm, "Ann")["fame"] == 3
        assert server.client.game("blightburg")["name"] == "Blightburg"

    assert keys & files.keys() == {"ruins", "a-sequel", "blightburg"}
    line = next(at for at, text in enumerate(OLD.splitlines(), 1) if "XP: +1" in text)
    assert "broken.yaml is not installed" in said and f"(line {line})" in said
    for name in ("orphan", "circle", "wide", "blightburg"):
        assert f"{name}.yaml is not installed" in said


@pytest.mark.parametrize("homebrew", [None, HOUSE % ""])
def test_a_campaign_follows_a_changed_file_and_loses_nothing(serving, database_url, homebrew):
    with serving(database_url, ruins=OLD) as server:
        token, before = begun(server, homebrew)
    with serving(database_url, ruins=NEW) as server:
        gm = server.client.with_token(token)
        bo = character(gm, "Bo")["id"]
        assert gm.campaign() == before
        # 2d6 and a Luck of 3 reach 10 on a 7.
        assert gm.odds("strike", bo)["outcomes"][0]["fraction"] == "7/12"

        gm.move("strike", bo, dice=[4, 4])
        assert (scores(gm, "Bo")["xp"], scores(gm, "Bo")["luck"]) == (5, 2)
        check_whole(gm)
        gm.undo()
        assert (scores(gm, "Bo")["xp"], scores(gm, "Bo")["luck"]) == (0, 3)
        gm.answer(gm.campaign()["prompts"][0], "blood")
        assert scores(gm, "Ann")["hp"] == 8
        check_whole(gm, rope=5)

        gm.undo(toVersion=before["version"])
        check_whole(gm)
        assert gm.odds("strike", bo)["outcomes"][0]["fraction"] == "7/12"
        gm.move("strike", bo, dice=[4, 4])
        assert scores(gm, "Bo")["luck"] == 2
        gm.update_character(character(gm, "Ann")["id"], sheet={"scores": {"xp": 1}})
        gm.request("PATCH", "", {"name": "Ruins"})
        gm.update_track(gm.campaign()["tracks"][0]["id"], name="Find it soon")
        gm.end_session()
        check_whole(gm)
        history = exported(gm)
        check_whole(imported(gm, history))
        assert len(facts(history, "RULES_STORED")) == 2


@pytest.mark.parametrize("files", [{}, {"ruins": "format: 1\nmoves: 3"}, {"ruins": NEW}])
def test_a_campaign_plays_on_if_its_file_has_gone_or_no_longer_fits_its_own(serving, files):
    with serving(ruins=OLD) as server:
        token, before = begun(server, HOUSE % ", Rope: +1")
    with serving(**files) as server:
        gm = server.client.with_token(token)
        assert gm.campaign() == before
        library.forget_all()
        copies = [imported(gm, exported(gm)), gm.with_token(gm.post("fork")["token"])]

        for each in (gm, *copies):
            library.forget_all()
            each.answer(each.campaign()["prompts"][0], "blood")
            each.move("boast", character(each, "Ann")["id"])
            check_whole(each, rope=6)
            assert [move["key"] for move in each.game()["moves"]] == ["strike", "boast"]
        gm.request("PUT", "homebrew", {"file": HOUSE % "0"})
        gm.move("boast", character(gm, "Ann")["id"])
        assert scores(gm, "Ann")["fame"] == 13
        check_whole(gm, rope=6)


def test_going_back_to_an_earlier_file_stores_it_no_second_time(serving):
    with serving(ruins=OLD) as server:
        token, _ = begun(server)
    for file in (NEW, OLD):
        with serving(ruins=file) as server:
            gm = server.client.with_token(token)
            gm.say("Hello.")
            history = exported(gm)
            check_whole(gm)

    assert [len(facts(history, tag)) for tag in ("RULES_STORED", "EDITION_ADOPTED")] == [2, 3]


def test_a_value_stays_beside_a_field_that_has_become_another_type(serving):
    retyped = (
        OLD.replace("    Rope:\n", "    Look:\n")
        .replace("texts: [Look]", "texts: [Rope]")
        .replace("Gold: {max: 100}", "Gold: {is: XP + 1}")
        .replace(", Rope: +1", "")
        .replace("counters: {Doom: {max: 50}}", "flags: [Doom]")
        .replace("counters: [Uses], cards: {Torch: {values: {Uses: 3}}}", "flags: [Uses]")
    )
    with serving(ruins=OLD) as server:
        token, _ = begun(server)
    with serving(ruins=retyped) as server:
        gm = server.client.with_token(token)
        gm.end_scene()
        ann = character(gm, "Ann")
        assert scores(gm, "Ann").items() >= {"gold": 1, "gold-before": 80, "rope-before": 4}.items()
        assert "gold-before" not in scores(gm, "Bo")
        texts = {each["label"]: each["value"] for each in ann["sheet"]["texts"]}
        assert texts == {"Rope": None, "Look (before)": "Tall"}
        assert [each["value"] for each in ann["sheet"]["cards"][0]["scores"]] == [3]
        assert [each["value"] for each in gm.campaign()["scores"]] == [40]
        gm.update_character(ann["id"], sheet={"scores": {"gold-before": None}})
        assert "gold-before" not in scores(gm, "Ann")
