import pytest

from movekeeper.engine import limits
from tests.api.test_secrets import everything
from tests.support import member_id, refused, types


@pytest.fixture
def miss(table, dice):
    def play(name="Ann", **inputs):
        dice.next_roll(1, 1)
        return table.move(name, "deceive", **inputs)

    return play


def commit_of(client, result):
    return client.log(after=result["version"] - 1, limit=1)["commits"][0]


def test_a_miss_stays_in_the_gms_inbox_until_the_move_is_made(table, miss):
    gm, ann = table.gm, table.players["Ann"]
    missed = miss()
    gm.end_session()

    (owed,) = gm.inbox()["owedMoves"]
    assert (owed["playId"], owed["moveName"]) == (missed["play"]["id"], "Deceive")
    assert owed["openedAt"] == commit_of(gm, missed)["at"]
    assert ann.inbox()["owedMoves"] == ann.campaign()["owedMoves"] == []
    with refused(403, "FORBIDDEN"):
        ann.make_owed_move(owed["id"])

    made = gm.make_owed_move(owed["id"], text="The guard smiles.")

    assert commit_of(ann, made)["summary"] == "The GM makes a move: “The guard smiles.”"
    assert (made["changes"]["removedIds"], gm.inbox()["owedMoves"]) == ([owed["id"]], [])
    with refused(404, "NOT_FOUND"):
        gm.make_owed_move(owed["id"])


def test_owed_moves_follow_undo_and_replay(table, miss):
    gm = table.gm
    miss()
    (owed,) = gm.inbox()["owedMoves"]
    assert types(gm.drop_owed_move(owed["id"])) == ["GM_MOVE_DROPPED"]

    gm.undo()
    assert gm.inbox()["owedMoves"] == [owed]
    gm.undo(outcome="FULL", reason="She had help")
    assert gm.inbox()["owedMoves"] == []


def test_the_move_for_a_secret_miss_is_as_secret(table, miss):
    miss(audience="GM_AND_ME")

    table.gm.make_owed_move(table.gm.inbox()["owedMoves"][0]["id"], text="WHISPER")

    assert "WHISPER" in everything(table.players["Ann"])
    assert "WHISPER" not in everything(table.players["Bo"])


def test_only_the_latest_owed_moves_are_kept(table, miss, monkeypatch):
    monkeypatch.setattr(limits, "OWED_MOVES_KEPT", 2)

    plays = [miss(name)["play"]["id"] for name in ("Ann", "Bo", "Ann")]

    assert [each["playId"] for each in table.gm.inbox()["owedMoves"]] == plays[1:]


def test_an_inbox_has_the_callers_own_prompts_and_when_each_was_opened(table):
    gm, ann = table.gm, table.players["Ann"]
    npc = gm.create_character("Guard")["character"]["id"]
    asked = [gm.move("deceive/request", table.characters["Ann"]) for _ in range(2)]
    own = gm.move("deceive", npc, dice=[])

    def waiting(*results):
        return [r["prompts"][0] | {"openedAt": commit_of(gm, r)["at"]} for r in results]

    assert gm.inbox() == {"prompts": waiting(own), "owedMoves": []}
    assert table.players["Bo"].inbox()["prompts"] == []
    hers = ann.inbox()["prompts"]
    assert [(p["id"], p["openedAt"]) for p in hers] == [
        (p["id"], p["openedAt"]) for p in waiting(*asked)
    ]
    ann.answer(hers[0], "decline")
    gm.undo(toVersion=own["version"])
    assert ann.inbox()["prompts"] == hers


def test_no_write_gives_two_members_one_external_id(table):
    gm, bo = table.gm, f"members/{member_id(table.players['Bo'])}"
    cy = gm.add_member("Cy", externalId="user-1")["member"]["id"]

    with refused(409, "RULES_FORBID", "externalId"):
        gm.add_member("Di", externalId="user-1")
    with refused(409, "RULES_FORBID", "externalId"):
        gm.patch(bo, externalId="user-1")

    gm.patch(f"members/{cy}", name="Cyril", externalId="user-1")
    gm.delete(f"members/{cy}")
    gm.patch(bo, externalId="user-1")
