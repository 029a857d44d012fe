import uuid

from tests.support import member_id, refused
from tests.support.graphql import GraphQLClient


def test_a_repeated_move_gives_the_same_dice_and_charges_stress_once(table, dice):
    body = {"characterId": table.characters["Ann"]}
    dice.next_roll(1, 1)
    first = table.players["Ann"].request("POST", "moves/deceive", body, key="once")
    table.move("Bo", "deceive")

    again = table.players["Ann"].request("POST", "moves/deceive", body, key="once")

    assert again == first
    assert (table.sheet("Ann")["stress"], table.gm.get()["version"]) == (1, first["version"] + 1)


def test_a_repeat_may_come_by_the_other_protocol(table, server):
    body, token = {"characterId": table.characters["Ann"], "note": "Hm"}, table.players["Ann"].token
    rest, graphql = server.client.with_token(token), GraphQLClient(server.client.http, token)

    first = rest.request("POST", "moves/deceive", body, key="once")

    assert graphql.request("POST", "moves/deceive", body, key="once") == first


def test_a_key_is_for_one_request_and_belongs_to_the_tokens_own_member(table):
    ann, body = table.players["Ann"], {"characterId": table.characters["Ann"]}
    first = ann.request("POST", "moves/deceive", body, key="once")

    with refused(422, "IDEMPOTENCY_KEY_REUSED"):
        ann.request("POST", "moves/deceive", body | {"advantage": True}, key="once")
    as_ann = table.gm.acting_as(member_id(ann)).request("POST", "moves/deceive", body, key="once")
    assert as_ann["version"] == first["version"] + 1


def test_a_repeated_answer_gets_its_result_and_not_prompt_closed(table, dice):
    dice.next_roll(5, 5)
    path = f"prompts/{table.move('Ann', 'face-danger', stat='WILL')['prompts'][0]['id']}/answer"

    first, again = (
        table.gm.request("POST", path, {"options": ["tough-choice"]}, key="once") for _ in range(2)
    )

    assert again == first


def test_a_repeat_gets_the_same_token_but_only_with_the_same_credential(table):
    body = {"name": "Cy", "role": "PLAYER"}
    first, again = (table.gm.request("POST", "members", body, key="once") for _ in range(2))
    other = table.gm.with_token(table.gm.post(f"members/{member_id(table.gm)}/tokens")["token"])

    assert again == first
    assert member_id(table.gm.with_token(again["token"])) == first["member"]["id"]
    with refused(422, "IDEMPOTENCY_KEY_REUSED"):
        other.request("POST", "members", body, key="once")


def test_creating_and_joining_can_be_repeated_with_a_long_key(api):
    key, body = str(uuid.uuid4()), {"name": "Ashes", "game": "blightburg"}
    first, again = (api.request("POST", "/v1/campaigns", body, key=key) for _ in range(2))
    assert again == first
    with refused(422, "IDEMPOTENCY_KEY_REUSED"):
        api.request("POST", "/v1/campaigns", body | {"name": "Dust"}, key=key)
    with refused(422, "INVALID_INPUT", "idempotencyKey"):
        api.request("POST", "/v1/campaigns", body, key="short")

    code = api.with_token(first["token"]).post("invites", role="PLAYER", uses=1)["code"]
    joining = {"code": code, "name": "Ann"}
    joined, again = (api.request("POST", "/v1/join", joining, key=key) for _ in range(2))
    assert again == joined
    assert member_id(api.with_token(again["token"])) == joined["member"]["id"]


def test_a_repeat_of_stepping_down_gets_its_result_and_one_of_leaving_a_dead_token(table):
    ann = table.players["Ann"]
    own = f"members/{member_id(ann)}"
    table.gm.request("PATCH", own, {"role": "GM"})
    first = ann.request("PATCH", own, {"role": "SPECTATOR"}, key="down")
    assert ann.request("PATCH", own, {"role": "SPECTATOR"}, key="down") == first

    left = ann.request("DELETE", own, key="away")
    with refused(401, "TOKEN_REVOKED"):
        ann.request("DELETE", own, key="away")
    assert table.gm.get()["version"] == left["version"]


def test_a_withdrawal_needs_the_key_of_a_write(table):
    ann = table.players["Ann"]

    reply = ann.http.post(ann.url("withdrawals"), headers=ann.headers)

    assert (reply.status_code, reply.json()["field"]) == (422, "idempotencyKey")


def test_a_withdrawn_write_never_happens_and_one_that_has_happened_stands(table, dice):
    ann, body = table.players["Ann"], {"characterId": table.characters["Ann"]}
    dice.next_roll(1, 1)
    made = ann.request("POST", "moves/deceive", body, key="made")

    answers = [ann.request("POST", "withdrawals", {}, key=key) for key in ("made", "lost", "lost")]

    assert answers == [{"tooLate": True}, {"tooLate": False}, {"tooLate": False}]
    with refused(422, "IDEMPOTENCY_KEY_REUSED"):
        ann.request("POST", "moves/deceive", body, key="lost")
    assert table.sheet("Ann")["stress"] == 1
    assert table.gm.get("log", after=made["version"])["commits"] == []
    assert table.players["Bo"].request("POST", "withdrawals", {}, key="made") == {"tooLate": False}
