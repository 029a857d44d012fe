"""These walk the table of operations, so a new operation is covered the day it is declared."""

import pytest

from movekeeper.api.all_operations import OPERATIONS
from movekeeper.api.operation import Who
from movekeeper.client import Refused
from movekeeper.testing import Table, WebhookCatcher
from tests.support import member_id, refused
from tests.support.graphql import GraphQLClient
from tests.support.links import linked_campaign, node

GUARDED = [operation for operation in OPERATIONS if operation.who.needs_token]


def furnished(api, dice):
    """A campaign with one of everything, and the value of each path parameter in it."""
    table = Table(api, "the-quick")
    ann = member_id(table.players["Ann"])
    # A success with a complication, which hands the GM a move.
    dice.next_roll(4, 4, 4)
    table.move("Bo", "try", extraAdvantage=1, extraCalamity=2)
    dice.next_roll()
    waiting = table.move("Ann", "try")
    with WebhookCatcher() as catcher:
        webhook = table.gm.post("webhooks", url=catcher.url)["webhook"]["id"]
        table.gm.patch(f"webhooks/{webhook}", enabled=False)
    return table, {
        "webhookId": webhook,
        "url": catcher.url,
        "campaignId": table.id,
        "memberId": ann,
        "tokenId": table.gm.get(f"members/{ann}/tokens")["tokens"][0]["id"],
        "inviteId": table.gm.post("invites", role="PLAYER")["invite"]["id"],
        "characterId": table.characters["Ann"],
        "threatId": table.gm.post("threats", name="The Hum")["threat"]["id"],
        "trackId": table.gm.post("tracks", name="The Tide")["track"]["id"],
        "owedMoveId": table.gm.get("inbox")["owedMoves"][0]["id"],
        "playId": waiting["play"]["id"],
        "promptId": waiting["prompts"][0]["id"],
        "move": "try",
    }


def call(client, operation, ids):
    """With inputs that are valid, so that nothing but who is calling can be at fault."""
    valid = {"name": "X", "role": "GM", "outcome": "ONLY", "reason": "X", **ids}
    valid |= {"after": 0, "file": "format: 1", "formula": "2d6", "text": "X"}
    fields = operation.body.model_fields.values() if operation.body else ()
    body = {field.alias: valid[field.alias] for field in fields if field.is_required()}
    path = operation.path.format(**ids)
    return client.request(operation.method, path, body if operation.body else None)


def test_a_member_of_one_campaign_can_neither_read_nor_change_another(api, dice):
    (mine, _), (theirs, their_ids) = furnished(api, dice), furnished(api, dice)
    before = [theirs.gm.get(path) for path in ("", "log", "webhooks")]
    # GraphQL has no campaign in its path: there, the token alone says which one is meant.
    paths = [mine.id] if isinstance(api, GraphQLClient) else [mine.id, theirs.id]

    for operation in GUARDED:
        names_a_thing = operation.variants or any(p.endswith("Id") for p in operation.params)
        for campaign_id in paths:
            if names_a_thing or (campaign_id == theirs.id and "{campaignId}" in operation.path):
                with refused(404, "NOT_FOUND"):
                    call(mine.gm, operation, their_ids | {"campaignId": campaign_id})
    with refused(404, "NOT_FOUND", "Act-As"):
        mine.gm.acting_as(their_ids["memberId"]).get()
    with refused(401, "UNAUTHENTICATED"):
        api.with_token(mine.gm.token.replace(mine.id, theirs.id)).get()

    assert [theirs.gm.get(path) for path in ("", "log", "webhooks")] == before


def test_no_link_and_no_node_leads_from_one_campaign_to_another(server, dice):
    (mine, my_ids), (theirs, their_ids) = (furnished(server.client, dice) for _ in range(2))

    for name in (name for name in their_ids if name.endswith("Id")):
        local = their_ids[name].removeprefix(theirs.id)
        found = node(mine.gm, my_ids[name])
        assert found["id"] == my_ids[name]
        assert theirs.id not in str(found)
        assert node(mine.gm, their_ids[name]) is None
        assert not local or node(mine.gm, mine.id + local) is None
    graph = linked_campaign(mine.gm)
    assert all(graph["campaign"].values())
    assert theirs.id not in str(graph)


def test_node_shows_a_spectator_nothing_that_an_operation_keeps_for_gms(server, dice):
    table, ids = furnished(server.client, dice)
    spectator = table.seat("Cy", "SPECTATOR")

    unseen = {name for name in ids if name.endswith("Id") and not node(spectator, ids[name])}

    assert unseen == {"webhookId", "tokenId", "inviteId", "owedMoveId"}


def test_each_operation_turns_away_the_roles_below_its_own(api, dice):
    table, ids = furnished(api, dice)
    spectator, player = table.seat("Cy", "SPECTATOR"), table.players["Ann"]
    below = {Who.GM: [spectator, player], Who.PLAYER: [spectator], Who.MEMBER: []}
    version = table.gm.get()["version"]

    for operation in GUARDED:
        with refused(401, "UNAUTHENTICATED"):
            call(api, operation, ids)
        for client in below[operation.who]:
            with refused(403, "FORBIDDEN"):
                call(client, operation, ids)

    assert table.gm.get()["version"] == version


def test_a_spectator_can_write_nothing_but_their_own_seat_and_the_pause(api, dice):
    table, ids = furnished(api, dice)
    spectator = table.seat("Cy", "SPECTATOR")

    for operation in GUARDED:
        if operation.writes and operation.name not in ("callPause", "withdrawWrite"):
            with pytest.raises(Refused, match="FORBIDDEN"):
                call(spectator, operation, ids)
