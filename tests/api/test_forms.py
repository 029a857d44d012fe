"""What a client needs to draw a move's form, a request for a roll and a sheet."""

from movekeeper.testing import Table
from tests.support import refused


def test_whoever_is_asked_for_a_roll_gets_its_odds_and_dice(table):
    ann, bo = table.players["Ann"], table.players["Bo"]
    table.edit("Ann", stats={"guile": -3})
    asked = {"characterId": table.characters["Ann"], "modifier": 6}
    (prompt,) = table.gm.post("moves/face-danger/request", **asked)["prompts"]
    path, version = f"prompts/{prompt['id']}/odds", ann.campaign()["version"]

    odds = ann.post(path, fields={"stat": "GUILE"})

    # A player could not claim +6 for themselves, and the roll comes to +3.
    assert odds == ann.odds("face-danger", table.characters["Ann"], stat="MIGHT", modifier=3)
    assert [(dice["count"], dice["sides"]) for dice in odds["dice"]] == [(2, 10)]
    assert ann.campaign()["version"] == version
    with refused(422, "INVALID_ANSWER", "fields.stat"):
        ann.post(path)
    with refused(403, "FORBIDDEN"):
        bo.post(path, fields={"stat": "GUILE"})


def test_a_blind_roll_and_any_other_prompt_have_no_odds_for_a_player(table):
    asked = {"characterId": table.characters["Ann"], "modifier": -2, "audience": "GM"}
    (blind,) = table.gm.post("moves/deceive/request", **asked)["prompts"]
    (other,) = table.move("Bo", "read-body-language", targetId=table.characters["Ann"])["prompts"]

    assert len(table.gm.post(f"prompts/{blind['id']}/odds")["outcomes"]) == 3
    for prompt, why in ((blind, "Only the GM sees"), (other, "asks for no roll")):
        with refused(409, "RULES_FORBID") as caught:
            table.players["Ann"].post(f"prompts/{prompt['id']}/odds")
        assert why in caught.value.detail


def playable(table, key):
    moves = table.players["Ann"].playable_moves(table.characters["Ann"])["moves"]
    return next(move for move in moves if move["key"] == key)


def test_a_move_says_what_its_inputs_are_if_left_out(api):
    table = Table(api, "forged-in-the-dark", players=["Ann"])
    table.edit("Ann", texts=[{"key": "next-position", "value": "Desperate"}])

    defaults = playable(table, "action-roll")["defaults"]

    assert (defaults["position"], defaults["effect"]) == ("desperate", "standard")


def test_dungeon_world_says_how_its_sheet_and_forms_are_drawn(api):
    table = Table(api, "dungeon-world", players=["Ann"])
    game = table.gm.get("game")
    moves = {move["key"]: move for move in game["moves"]}
    assert playable(table, "make-a-character")["unused"] == []

    table.edit("Ann", playbook="bard")

    assert playable(table, "make-a-character")["unused"] == ["class"]
    assert playable(table, "arcane-art")["unused"] == ["secondEffect", "doubled"]
    assert {key: move["purpose"] for key, move in moves.items() if move["purpose"]} == {
        "level-up": "ADVANCEMENT",
        "make-a-character": "CREATION",
    }
    assert (
        moves["receive-healing"]["inputSchema"]["properties"]["amount"]["title"] == "How many HP?"
    )
    adds = [field["adds"] for field in game["kinds"][0]["fields"] if field["adds"]]
    assert adds == ["str", "dex", "con", "int", "wis", "cha"]


def test_an_edit_is_told_in_words_less_what_is_for_the_gm(api):
    table = Table(api, "dungeon-world", players=["Ann"])
    ogre = table.gm.create_character("Ogre", sheet={"kind": "monster"})["character"]["id"]
    flags = [{"key": key, "value": True} for key in ("dead", "ignores-armor")]

    table.edit("Ann", flags=[{"key": "shaky", "value": True}], cards=[{"card": "Bandages"}])
    table.gm.update_character(ogre, sheet={"flags": flags})

    *_, hers, its = table.players["Ann"].get("log")["commits"]
    assert "Ann's sheet is edited (Shaky marked and Bandages added)." in hers["summary"]
    assert its["summary"] == "Ogre's sheet is edited (Dead marked)."


def test_only_an_input_with_no_default_is_marked_as_asked_later(api):
    def inputs(table, key):
        (move,) = (each for each in table.gm.get("game")["moves"] if each["key"] == key)
        return move["inputSchema"]["properties"]

    dungeon = Table(api, "dungeon-world", players=["Ann"])
    forged = Table(api, "forged-in-the-dark", players=["Ann"])

    assert inputs(dungeon, "receive-healing")["amount"]["x-asked-later"] is True
    assert "x-asked-later" not in inputs(forged, "action-roll")["position"]
    assert dungeon.move("Ann", "receive-healing")["prompts"][0]["question"] == "How many HP?"
