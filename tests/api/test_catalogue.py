"""What a client that knows no game needs, to draw a sheet and the odds."""

from tests.support import refused


def test_a_sheets_schema_says_who_may_edit_what(api):
    fields = api.get("/v1/games/the-quick")["sheetSchema"]["properties"]

    assert fields["shadowDice"]["x-gm-only"]
    assert fields["overwhelmed"]["readOnly"]
    assert not {"x-gm-only", "readOnly"} & fields["concept"].keys()


def test_a_game_says_which_counters_are_stats_and_which_keys_a_sheet_takes(api):
    game = api.get("/v1/games/blightburg")

    stats = {each["label"] for each in game["counters"] if each["isStat"]}
    choices = {each["input"]: each["options"] for each in game["sheetChoices"]}
    assert stats == {"Might", "Rigor", "Guile", "Insight", "Will", "Reason"}
    assert {"key": "orate", "label": "Orate"} in choices["lifepathMoves"]
    assert {"key": "fight", "label": "Fight"} not in choices["lifepathMoves"]
    assert {"key": "fight", "label": "Fight"} in choices["onlyMove"]


def test_odds_have_labels_and_say_which_result_overlaps(quick):
    odds = quick.move("Ann", "try/odds")["outcomes"]

    assert [each["label"] for each in odds if each["overlaps"]] == ["a complication"]
    assert sum(each["probability"] for each in odds if not each["overlaps"]) == 1


def test_a_campaign_has_the_tag_of_its_latest_commit(table):
    (latest,) = table.gm.get("log", order="DESC", limit=1)["commits"]

    assert table.gm.get()["tag"] == latest["tag"]


def test_whoever_joins_cannot_claim_an_external_id(_on_sqlite):
    with refused(422, "INVALID_INPUT", "externalId"):
        _on_sqlite.client.post("/v1/join", code="any", name="Cy", externalId="bo")
