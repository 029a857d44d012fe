import time

from tests.support import member_id, refused


def test_no_token_and_a_made_up_token_are_refused(table, api):
    for token in (None, "nonsense", table.gm.token[:-8] + "0" * 8):
        with refused(401, "UNAUTHENTICATED"):
            api.with_token(token).get("/v1/me")


def test_an_invite_seats_as_many_as_it_has_uses(table, api):
    code = table.gm.post("invites", role="SPECTATOR", uses=1)["code"]

    joined = api.post("/v1/join", code=code, name="Cy")

    assert (joined["campaignId"], joined["member"]["role"]) == (table.id, "SPECTATOR")
    assert member_id(api.with_token(joined["token"])) == joined["member"]["id"]
    with refused(404, "NOT_FOUND", "code"):
        api.post("/v1/join", code=code, name="Di")


def test_an_invite_says_where_it_leads_for_as_long_as_it_works(table, api):
    code = table.gm.post("invites", role="GM", uses=1)["code"]
    campaign = table.gm.campaign()

    assert api.post("/v1/join/preview", code=code) == {
        "campaignId": table.id,
        "campaignName": campaign["name"],
        "role": "GM",
        "gmNames": [campaign["members"][0]["name"]],
    }
    api.post("/v1/join", code=code, name="Cy")
    nowhere = code.replace(table.id, "0" * len(table.id))
    for bad in (code, nowhere, table.gm.token, table.gm.token.replace("mk_", "mki_"), "nonsense"):
        with refused(404, "NOT_FOUND", "code"):
            api.post("/v1/join/preview", code=bad)


def test_a_withdrawn_invite_or_a_token_seats_nobody(table, api):
    made = table.gm.post("invites", role="PLAYER")
    assert table.gm.get("invites")["invites"] == [made["invite"]]
    with refused(401, "UNAUTHENTICATED"):
        api.with_token(made["code"].replace("mki_", "mk_")).get("/v1/me")
    table.gm.delete(f"invites/{made['invite']['id']}")

    for code in (made["code"], table.gm.token, table.gm.token.replace("mk_", "mki_"), "nonsense"):
        with refused(404, "NOT_FOUND", "code"):
            api.post("/v1/join", code=code, name="Cy")


def test_an_invite_expires(table, api):
    code = table.gm.post("invites", role="PLAYER", expiresIn=1)["code"]
    time.sleep(1)

    with refused(404, "NOT_FOUND", "code"):
        api.post("/v1/join", code=code, name="Cy")


def test_each_of_a_members_tokens_is_revoked_by_itself(table):
    ann = table.players["Ann"]
    tokens = f"members/{member_id(ann)}/tokens"
    phone = ann.post(tokens, label="phone")
    assert [token["label"] for token in ann.get(tokens)["tokens"]] == [None, "phone"]

    ann.delete(f"{tokens}/{phone['tokenId']}")

    assert ann.get()["id"] == table.id
    with refused(401, "TOKEN_REVOKED"):
        ann.with_token(phone["token"]).get()
    with refused(403, "FORBIDDEN"):
        table.players["Bo"].post(tokens)


def test_a_campaign_always_has_a_gm(table):
    me = f"members/{member_id(table.gm)}"
    with refused(409, "LAST_GM"):
        table.gm.patch(me, role="PLAYER")
    with refused(409, "LAST_GM"):
        table.gm.delete(me)

    table.gm.patch(f"members/{member_id(table.players['Ann'])}", role="GM")
    assert table.gm.patch(me, role="PLAYER")["member"]["role"] == "PLAYER"


def test_a_gm_cannot_leave_the_campaign_to_one_who_has_no_token(table):
    me, ann = (f"members/{member_id(each)}" for each in (table.gm, table.players["Ann"]))
    table.gm.patch(ann, role="GM")
    (token,) = table.gm.get(f"{ann}/tokens")["tokens"]
    table.gm.delete(f"{ann}/tokens/{token['id']}")

    with refused(409, "LAST_GM"):
        table.gm.patch(me, role="PLAYER")
    with refused(409, "LAST_GM"):
        table.gm.delete(me)

    table.gm.post(f"{ann}/tokens")
    assert table.gm.patch(me, role="PLAYER")["member"]["role"] == "PLAYER"


def test_a_player_renames_themselves_but_cannot_promote_themselves(table):
    ann = table.players["Ann"]

    assert ann.patch(f"members/{member_id(ann)}", name="Anna")["member"]["name"] == "Anna"
    with refused(403, "FORBIDDEN", "role"):
        ann.patch(f"members/{member_id(ann)}", role="GM")


def test_a_removed_members_character_and_prompts_pass_to_the_gm(table, dice):
    table.edit("Ann", grit=3)
    dice.next_roll(4, 4)
    (prompt,) = table.move("Ann", "deceive")["prompts"]

    changes = table.gm.delete(f"members/{prompt['memberId']}")["changes"]

    assert changes["removedIds"] == [prompt["memberId"]]
    assert [character["memberId"] for character in changes["characters"]] == [None]
    assert [(each["id"], each["memberId"]) for each in changes["prompts"]] == [(prompt["id"], None)]
    with refused(401, "TOKEN_REVOKED"):
        table.players["Ann"].get()


def test_a_gm_acting_as_a_member_sees_and_may_do_only_what_they_may(table):
    table.gm.post("characters", name="Lurker", hidden=True)
    ann = member_id(table.players["Ann"])
    as_ann = table.gm.acting_as(ann)

    assert as_ann.get() == table.players["Ann"].get()
    version = as_ann.move("deceive", table.characters["Ann"])["version"]
    (commit,) = table.gm.get("log", after=version - 1)["commits"]
    assert (commit["memberId"], commit["viaMemberId"]) == (ann, member_id(table.gm))
    with refused(403, "FORBIDDEN"):
        as_ann.move("deceive", table.characters["Bo"])
    with refused(403, "FORBIDDEN", "Act-As"):
        table.players["Bo"].acting_as(ann).get()


def test_the_gms_last_token_cannot_be_revoked_until_there_is_another(table):
    tokens = f"members/{table.gm.me()['member']['id']}/tokens"
    (only,) = table.gm.get(tokens)["tokens"]

    with refused(409, "LAST_GM"):
        table.gm.delete(f"{tokens}/{only['id']}")

    spare = table.gm.with_token(table.gm.post(tokens)["token"])
    spare.delete(f"{tokens}/{only['id']}")
    with refused(401, "TOKEN_REVOKED"):
        table.gm.me()


def test_a_change_of_role_is_told_without_a_change_of_name(table):
    table.gm.patch(f"members/{table.players['Ann'].me()['member']['id']}", role="GM")

    assert table.gm.log(order="DESC", limit=1)["commits"][0]["summary"] == "Ann is a GM."
