"""GraphQL's links, `node` and `sentence`."""

import pytest
from sqlalchemy import event
from sqlalchemy.engine import Engine

from movekeeper.language import library
from movekeeper.testing import Server, Table
from tests.live.streams import Subscription
from tests.support.graphql import GraphQLClient, ask
from tests.support.links import linked_campaign, node

SCREEN = """{
  inbox { prompts { question openedAt character { name } member { name }
    play { move character { name } targets { name } roll { dice { face } } prompts { id } } } }
  me { member { characters { name prompts { id } moves { key playable } } } }
  log(order: DESC, limit: 1) { commits { summary member { name } events { type sentence } } }
}"""
# Each round of it reads every character once for each of those that came before.
ROUND = "member { characters { %s } }"


@pytest.fixture
def server(_on_sqlite):
    _on_sqlite.dice.clear()
    return _on_sqlite


@pytest.fixture
def table(server):
    return Table(server.client)


def query(client, text, **variables):
    return GraphQLClient.graphql(client, text, **variables)


def test_one_query_draws_a_players_screen(table):
    bo, bos = table.players["Bo"], table.characters["Bo"]
    (prompt,) = table.move("Ann", "deceive", targetId=bos)["prompts"]

    screen = query(bo, SCREEN)

    (waiting,) = screen["inbox"]["prompts"]
    assert waiting == {
        "question": bo.get("inbox")["prompts"][0]["question"],
        "openedAt": bo.get("inbox")["prompts"][0]["openedAt"],
        "character": {"name": "Bo"},
        "member": {"name": "Bo"},
        "play": {
            "move": "deceive",
            "character": {"name": "Ann"},
            "targets": [{"name": "Bo"}],
            "roll": None,
            "prompts": [{"id": prompt["id"]}],
        },
    }
    (mine,) = screen["me"]["member"]["characters"]
    moves = bo.get(f"characters/{bos}/moves")["moves"]
    assert mine["moves"] == [{"key": it["key"], "playable": it["playable"]} for it in moves]
    assert (mine["name"], mine["prompts"]) == ("Bo", [{"id": prompt["id"]}])
    (commit,) = screen["log"]["commits"]
    assert commit["member"] == {"name": "Ann"}
    assert "Ann" in commit["summary"]
    assert " ".join(filter(None, (it["sentence"] for it in commit["events"]))) == commit["summary"]


def test_a_writes_result_has_links_and_sentences_as_of_that_write(table):
    made = """mutation {
      createCharacter(input: {name: "Cat"}) { ... on CharacterResult {
        events { sentence } character { member { characters { name } } } } }
    }"""

    result = query(table.players["Ann"], made)["createCharacter"]

    assert result["character"]["member"]["characters"] == [{"name": "Ann"}, {"name": "Cat"}]
    assert "Cat" in result["events"][0]["sentence"]


def test_whoever_joins_follows_links_as_the_member_that_they_now_are(table, server):
    join = """mutation($code: String!) { join(input: {code: $code, name: "Cy"}) {
      ... on Membership { member { name characters { id } } } } }"""
    code = table.gm.post("invites", role="PLAYER")["code"]

    joined = query(server.client, join, code=code)["join"]

    assert joined["member"] == {"name": "Cy", "characters": []}


def test_a_forks_links_are_within_the_fork(table):
    fork = """mutation { forkCampaign { ... on CampaignCreation {
      campaign { id members { characters { id } } characters { moves { key } } } } } }"""

    campaign = query(table.gm, fork)["forkCampaign"]["campaign"]

    ids = [each["id"] for member in campaign["members"] for each in member["characters"]]
    assert all(each.startswith(campaign["id"]) for each in ids)
    assert [bool(each["moves"]) for each in campaign["characters"]] == [True, True]


def test_a_link_to_what_is_hidden_is_null_or_left_out(table):
    ann, npc = table.players["Ann"], table.gm.post("characters", name="Lurker")["character"]["id"]
    by_npc = table.gm.move("face-danger", npc, stat="WILL")["play"]["id"]
    at_npc = table.move("Ann", "deceive", targetId=npc)["play"]["id"]
    table.gm.patch(f"characters/{npc}", hidden=True)

    assert node(table.gm, by_npc)["character"]["name"] == "Lurker"
    assert node(ann, by_npc)["character"] is None
    assert [each["id"] for each in node(table.gm, at_npc)["targets"]] == [npc]
    assert node(ann, at_npc)["targets"] == []


def test_through_node_a_missing_or_hidden_thing_is_null_and_the_rest_is_answered(table):
    hidden = table.gm.post("characters", name="Lurker", hidden=True)["character"]["id"]
    invite = table.gm.post("invites", role="PLAYER")["invite"]["id"]
    ids = [hidden, invite, f"{table.id}_0123456789", f"{table.id}_1-ab", "", "\0", table.id]
    nodes = " ".join(f"n{at}: node(id: $n{at}) {{ __typename }}" for at in range(len(ids)))
    declared = " ".join(f"$n{at}: ID!" for at in range(len(ids)))
    given = {f"n{at}": each for at, each in enumerate(ids)}

    reply = ask(table.players["Ann"], f"query({declared}) {{ {nodes} }}", **given)

    assert reply == {"data": dict.fromkeys(given) | {"n6": {"__typename": "Campaign"}}}


def test_node_finds_a_play_that_is_long_over(table, dice):
    dice.next_roll(10, 10)
    play = table.move("Ann", "face-danger", stat="WILL")["play"]
    table.gm.post("scene/end")

    found = node(table.players["Bo"], play["id"])

    assert (found["status"], found["character"]["name"]) == ("DONE", "Ann")


def test_links_cost_no_database_query_for_each_item(server, table):
    def statements():
        seen = []
        event.listen(Engine, "before_cursor_execute", note := lambda *args: seen.append(args[2]))
        try:
            linked_campaign(table.gm)
        finally:
            event.remove(Engine, "before_cursor_execute", note)
        return len(seen)

    table.move("Ann", "deceive", targetId=table.characters["Bo"])
    with_one = statements()
    for name in "CDEFG":
        table.add_player(name)
        table.move(name, "deceive", targetId=table.characters["Bo"])

    assert 0 < with_one >= statements()


def crowd(table):
    for number in range(19):
        table.players["Ann"].post("characters", name=f"Ann {number}")
    return ROUND % (ROUND % "id")


def test_links_past_the_limit_are_null_with_one_error_and_a_write_keeps_its_result(table):
    edit = """mutation($id: ID!) { updateCharacter(input: {characterId: $id, name: "Anne"}) {
      ... on CharacterResult { character { name %s } } } }"""

    reply = ask(table.players["Ann"], edit % (ROUND % crowd(table)), id=table.characters["Ann"])

    character = reply["data"]["updateCharacter"]["character"]
    assert [each["extensions"]["code"] for each in reply["errors"]] == ["TOO_LARGE"]
    assert character["name"] == "Anne"
    assert character["member"]["characters"][-1] == {"member": None}
    assert 2000 < str(character).count("'id'") <= 3000


def test_links_are_charged_to_the_rate_limit():
    with Server(rate_limit=20, port=None) as server:
        table = Table(server.client, players=["Ann"])
        ann, rounds = table.players["Ann"], "me { member { characters { %s } } }"
        moves = " ".join(f"m{at}: moves {{ key }}" for at in range(8))

        assert "errors" not in ask(ann, "{ %s }" % (rounds % moves))
        (error,) = ask(ann, "{ %s }" % (rounds % "id"))["errors"]

    assert error["extensions"]["code"] == "RATE_LIMITED"


def test_moves_are_listed_when_a_campaigns_rules_have_first_to_be_compiled(server):
    file = "format: 1\nmoves:\n  Whistle: {trigger: You whistle., steps: It carries.}"
    table = Table(server.client, homebrew=file)
    library.forget_all()

    characters = query(table.gm, "{ campaign { characters { moves { key } } } }")["campaign"]

    assert [{"key": "whistle"} in it["moves"] for it in characters["characters"]] == [True, True]


def test_subscribers_who_see_one_commit_alike_do_not_share_its_links(table):
    ann, bo = table.players["Ann"], table.players["Bo"]
    table.gm.patch(f"characters/{table.characters['Ann']}", gmNotes="A spy")
    follow = """subscription($after: Int) {
      reply: commits(after: $after) { member { characters { gmNotes } } } }"""
    after = table.gm.get()["version"]

    with (
        Subscription(table.gm, selection=follow, after=after) as gms,
        Subscription(bo, selection=follow, after=after) as bos,
    ):
        # By the second, both streams have caught up and are given the same message.
        for text in ("Hello", "Again"):
            ann.post("posts", text=text)
            assert next(gms)["member"]["characters"] == [{"gmNotes": "A spy"}]
            assert next(bos)["member"]["characters"] == [{"gmNotes": None}]


def test_each_message_of_a_subscription_may_read_as_much_as_a_query(table):
    ann, wide = table.players["Ann"], crowd(table)
    follow = "subscription($after: Int) { reply: commits(after: $after) { %s } }"
    after = table.gm.get()["version"]
    for _ in range(8):
        ann.post("posts", text="Hello")

    with Subscription(ann, selection=follow % wide, after=after) as commits:
        assert [str(next(commits)).count("'id'") for _ in range(8)] == [400] * 8
    with (
        Subscription(ann, selection=follow % (ROUND % wide), after=after) as commits,
        pytest.raises(AssertionError, match="A query may read 3000"),
    ):
        next(commits)


def test_no_id_in_a_past_version_is_that_of_another_version_or_of_the_present(table):
    table.edit("Ann", stress=2)
    now, ids = table.gm.get(), "{ characters { id liveId } members { id liveId } }"
    versions = "{ a: pastCampaign(version: %d) %s b: pastCampaign(version: %d) %s }"

    past = query(table.gm, versions % (now["version"] - 1, ids, now["version"], ids))

    live = [each["id"] for each in (*now["characters"], *now["members"])]
    then = [each for version in past.values() for things in version.values() for each in things]
    assert [each["liveId"] for each in then] == live * 2
    assert len({*live, *(each["id"] for each in then)}) == 3 * len(live)
