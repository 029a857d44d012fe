import pytest

from movekeeper.testing import Table
from tests.support import game_pages, member_id, refused


def test_a_new_campaign_has_one_commit_and_its_creator_as_gm(api):
    created = api.post("/v1/campaigns", name="Ashes", game="blightburg", externalId="channel-7")

    campaign, gm = created["campaign"], api.with_token(created["token"])
    assert (campaign["name"], campaign["game"], campaign["version"]) == ("Ashes", "blightburg", 1)
    assert (campaign["externalId"], campaign["seeded"]) == ("channel-7", False)
    assert [member["role"] for member in campaign["members"]] == ["GM"]
    assert gm.get("/v1/me") == {"campaignId": campaign["id"], "member": campaign["members"][0]}
    assert gm.get() == campaign


def test_an_unknown_game_is_refused_with_the_known_ones(api):
    with refused(422, "INVALID_INPUT", "game") as refusal:
        api.post("/v1/campaigns", name="Ashes", game="chess")
    assert "blightburg" in refusal.value.detail
    assert "the-quick" in refusal.value.detail


def test_a_setting_of_another_game_is_refused_by_name(api):
    with refused(422, "INVALID_INPUT", "settings.cancellingDie"):
        Table(api, "blightburg", settings={"cancellingDie": "NONE"})


def test_an_edit_merges_settings_and_null_restores_a_default(quick):
    quick.gm.patch(name="Renamed", settings={"cancellingDie": "NONE"})
    edited = quick.gm.patch(settings={"enteredDice": "ANYONE"})["campaign"]
    cleared = quick.gm.patch(settings={"cancellingDie": None})["campaign"]["settings"]

    assert (edited["name"], edited["settings"]["cancellingDie"]) == ("Renamed", "NONE")
    assert (cleared["cancellingDie"], cleared["enteredDice"]) == ("ASPECT", "ANYONE")
    with refused(422, "INVALID_INPUT", "name"):
        quick.gm.patch(name=None)


def test_the_same_seed_gives_the_same_dice_and_says_so(api):
    def rolls(seed):
        table = Table(api, players=["Ann"], seed=seed)
        assert table.gm.get()["seeded"]
        return [table.move("Ann", "deceive")["play"]["roll"]["dice"] for _ in range(5)]

    assert rolls("one") == rolls("one") != rolls("two")


def test_a_past_version_is_the_campaign_as_it_was(table):
    then = table.players["Bo"].get()
    table.edit("Ann", stress=4)

    assert table.players["Bo"].get(version=then["version"]) == then
    with refused(404, "NOT_FOUND", "version"):
        table.gm.get(version=then["version"] + 2)


def test_expected_version_refuses_a_stale_write_and_changes_nothing(table):
    version = table.gm.get()["version"]
    assert table.move("Ann", "deceive", expectedVersion=version)["version"] == version + 1

    with refused(409, "VERSION_CONFLICT", "expectedVersion"):
        table.move("Ann", "deceive", expectedVersion=version)
    assert table.gm.get()["version"] == version + 1


def test_an_erased_campaign_is_gone_even_for_a_repeat_of_its_creation(api):
    def create():
        body = {"name": "Ashes", "game": "blightburg"}
        return api.request("POST", "/v1/campaigns", body, key=f"erased-{type(api).__name__}-key")

    gm = api.with_token(create()["token"])
    gm.delete("")

    with refused(401, "UNAUTHENTICATED"):
        gm.get()
    with refused(422, "IDEMPOTENCY_KEY_REUSED"):
        create()


def test_the_catalogue_needs_no_token_and_describes_every_move(api):
    keys = [game["key"] for game in api.get("/v1/games")["games"]]
    blightburg, quick = api.get("/v1/games/blightburg"), api.get("/v1/games/the-quick")

    assert {"blightburg", "the-quick"} <= set(keys)
    for game in (blightburg, quick):
        on_its_page = game_pages.moves(game["key"], follow_ups=False)
        assert sorted(move["key"] for move in game["moves"]) == sorted(on_its_page)
    automatic = {move["key"] for move in blightburg["moves"] if move["automatic"]}
    assert automatic == {"end-of-session", "trait-resolution"}
    danger = next(move for move in blightburg["moves"] if move["key"] == "face-danger")
    assert set(danger["inputSchema"]["required"]) == {"characterId", "stat"}
    assert [outcome["key"] for outcome in danger["outcomes"]] == ["FULL", "PARTIAL", "MISS"]
    with refused(404, "NOT_FOUND"):
        api.get("/v1/games/chess")


@pytest.mark.parametrize("order", ["ASC", "DESC"])
def test_the_log_pages_through_every_commit_once(table, order):
    for _ in range(4):
        table.move("Ann", "deceive")
    cursor, versions, page = "after" if order == "ASC" else "before", [], {"next": None}

    while page["next"] or not versions:
        page = table.gm.get(
            "log", order=order, limit=3, **{cursor: page["next"]} if versions else {}
        )
        versions += [commit["version"] for commit in page["commits"]]

    assert versions == sorted(range(1, 10), reverse=order == "DESC")
    with refused(422, "INVALID_INPUT", "limit"):
        table.gm.get("log", limit=501)


def test_the_log_filters_by_character_and_by_game_session(quick):
    first = quick.move("Ann", "take-the-low-road")["version"]
    quick.move("Bo", "take-the-low-road")
    quick.gm.post("session/end")
    second = quick.move("Ann", "take-the-low-road")["version"]

    def versions(**query):
        return [commit["version"] for commit in quick.gm.get("log", after=5, **query)["commits"]]

    assert versions(characterId=quick.characters["Ann"]) == [first, second]
    assert versions(session=2) == [second]
    assert versions(session=3) == []


def test_a_commit_says_who_made_it_and_what_happened(table, dice):
    dice.next_roll(1, 2)
    result = table.move("Ann", "deceive")

    (commit,) = table.players["Bo"].get("log", after=result["version"] - 1)["commits"]
    assert commit["memberId"] == member_id(table.players["Ann"])
    assert commit["events"] == result["events"]
    assert commit["summary"] == result["play"]["summary"] == result["play"]["publicSummary"]
    assert "Ann" in commit["summary"]
    assert "stress" in commit["summary"]
