"""Each limit, reached and then far passed, on a process whose memory and time are capped."""

import json
from contextlib import ExitStack
from itertools import chain, repeat

import pytest
from websockets.exceptions import ConnectionClosed

from movekeeper.testing import Table
from tests.live.streams import Events, hear, open_socket
from tests.operations.conftest import MEMORY_BYTES
from tests.operations.wire import ask, begin, codes, status_on
from tests.support import member_id, refused

MIB = 2**20


def post(client, path, content):
    return client.http.post(client.url(path), content=content, headers=client.headers)


def fill(room, add):
    for _ in range(room):
        add()
    with refused(409, "LIMIT_REACHED"):
        add()


@pytest.fixture(scope="module")
def full(capped):
    """A campaign with 100 members and 500 characters."""
    table = Table(capped.client)
    fill(100 - 3, lambda: table.seat("Extra"))
    fill(500 - 2, lambda: table.gm.post("characters", name="Extra"))
    return table


def test_a_campaign_holds_so_many_members_characters_and_prompts(full):
    for _ in range(500):
        full.gm.move("deceive/request", full.characters["Ann"])

    with refused(409, "LIMIT_REACHED"):
        full.move("Bo", "deceive")
    campaign = full.gm.get()
    held = [len(campaign[each]) for each in ("members", "characters", "prompts")]
    assert held == [100, 500, 500]


def test_a_page_of_the_log_has_500_commits(full):
    assert len(full.gm.get("log", limit=500)["commits"]) == 500
    for limit in (501, 10**30):
        with refused(422, "INVALID_INPUT", "limit"):
            full.gm.get("log", limit=limit)


def test_aliases_cannot_multiply_a_large_read(full, table):
    within = "{campaign {" + " ".join(f"a{n}: characters {{name}}" for n in range(30)) + "}}"
    beside = "{" + " ".join(f"a{n}: log(limit: 500) {{next}}" for n in range(30)) + "}"

    assert codes(ask(full.gm, "{campaign {characters {name}}}")) == []
    for query in (within, beside):
        assert set(codes(ask(full.gm, query))) == {"TOO_LARGE"}
        assert codes(ask(table.gm, query)) == []


def test_a_campaign_holds_200_threats(capped):
    gm = Table(capped.client, "the-quick", players=()).gm

    fill(200, lambda: gm.post("threats", name="Extra"))


def test_tokens_invites_webhooks_and_streams(table, capped):
    ann = table.players["Ann"]
    fill(20 - 1, lambda: table.gm.post(f"members/{member_id(ann)}/tokens"))
    fill(100, lambda: table.gm.post("invites", role="PLAYER"))
    fill(20, lambda: table.gm.post("webhooks", url=f"{capped.url}/nowhere"))
    with ExitStack() as streams:
        fill(50, lambda: streams.enter_context(Events(ann)))


@pytest.mark.parametrize(("field", "most"), [("name", 200), ("gmNotes", 10_000)])
def test_names_and_texts(table, field, most):
    made = table.gm.post("characters", **{"name": "Cy", field: "🎲" * most})

    assert made["character"][field] == "🎲" * most
    for length in (most + 1, 1_000_000):
        with refused(422, "INVALID_INPUT", field) as caught:
            table.gm.post("characters", **{"name": "Cy", field: "x" * length})
        assert len(caught.value.detail) < 200


def test_a_roll_has_sixty_dice(capped):
    quick = Table(capped.client, "the-quick")
    dice = {"extraAdvantage": 5, "extraAspect": 5, "extraCalamity": 50}

    assert len(quick.move("Ann", "take-the-low-road", **dice)["play"]["roll"]["dice"]) == 60
    quick.edit("Bo", shadowDice=1)
    with refused(409, "LIMIT_REACHED"):
        quick.move("Bo", "take-the-low-road", **dice)
    for far_over in ({"extraAspect": 10**12}, {"dice": [1] * 200_000}):
        with refused(422, "INVALID_INPUT"):
            quick.move("Bo", "take-the-low-road", **far_over)


@pytest.mark.parametrize(
    ("path", "body", "status"),
    [("characters", {"name": "Cy"}, 201), ("/graphql", {"query": "{__typename}"}, 200)],
)
def test_a_body_has_a_mebibyte(table, path, body, status):
    gm, text = table.gm, json.dumps(body).encode()
    with begin(gm, path, MIB) as just_under, begin(gm, path, 2**40) as far_over:
        just_under.sendall(text.ljust(MIB))

        assert (status_on(just_under), status_on(far_over)) == (status, 413)


def test_a_body_of_no_stated_length_is_not_kept_even_if_it_outgrows_memory(table):
    endless = (b" " * MIB for _ in range(MEMORY_BYTES // MIB + 1))

    assert post(table.gm, "characters", endless).status_code == 413


def test_an_import_has_1280_mebibytes(table, capped):
    export = table.gm.http.get(table.gm.url("export"), headers=table.gm.headers).content
    path = "/v1/campaigns/import"

    assert post(capped.client, path, export).status_code == 201
    # It is let in, to be refused for what it holds.
    with begin(capped.client, path, 1280 * MIB) as just_under:
        just_under.sendall(b"}" * 100_000)
        assert status_on(just_under) == 400
    for length in (1280 * MIB + 1, 2**40):
        with begin(capped.client, path, length) as over:
            assert status_on(over) == 413
    one_value = iter([b'{"commits": ["', *[b"x" * MIB] * 64])
    assert post(capped.client, path, one_value).status_code == 413


def test_an_import_of_no_stated_length_has_1280_mebibytes_too(table, capped):
    for _ in range(30):
        table.gm.post("characters", name="Extra")
    text = json.dumps(table.gm.get("export"), indent=0).encode()
    lines, path = text.split(b"\n"), "/v1/campaigns/import"
    # Spread out, since a gap of 2 MiB between two values is refused for its own sake.
    width, rest = divmod(1280 * MIB, len(lines))
    assert width < MIB
    just_under = chain((line.ljust(width) for line in lines), [b" " * rest])
    endless = chain(
        [b'{"commits": ['], repeat(b"{},".ljust(MIB), max(MEMORY_BYTES // MIB, 1280) + 1)
    )

    assert post(capped.client, path, just_under).status_code == 201
    far_over = post(capped.client, path, endless)
    assert far_over.status_code == 413
    assert far_over.json()["detail"] == f"An import has at most {1280 * MIB} bytes."


def test_a_sockets_message_has_a_mebibyte(capped):
    with open_socket(capped.url) as socket:
        socket.send('{"type": "ping"}'.ljust(MIB))
        assert hear(socket) == {"type": "pong"}
        with pytest.raises(ConnectionClosed):
            socket.send('{"type": "ping"}'.ljust(32 * MIB))
            hear(socket)


def tokens(count):
    """Comments count as tokens."""
    return "#\n" * (count - 3) + "{__typename}"


def aliases(count):
    return "{" + " ".join(f"a{n}: __typename" for n in range(count)) + "}"


def levels(count):
    return '{__type(name: "Query") {' + "ofType {" * (count - 2) + "name" + "}" * count


def repeats(count):
    return "{" + "__typename " * count + "}"


def doublings(count):
    doubling = "".join(f"fragment f{n} on Query {{...f{n + 1} ...f{n + 1}}}" for n in range(count))
    return f"{{...f0}} {doubling} fragment f{count} on Query {{__typename}}"


def schemas(count):
    return "{" + " ".join(f"a{n}: __schema {{description}}" for n in range(count)) + "}"


@pytest.mark.parametrize(
    ("query", "most", "far_over"),
    [
        (tokens, 5000, 300_000),
        (aliases, 30, 1000),
        (levels, 20, 1500),
        (repeats, 316, 4000),
        (doublings, 12, 60),
        (schemas, 3, 30),
    ],
)
def test_a_query_has_only_so_many(capped, query, most, far_over):
    assert codes(ask(capped.client, query(most))) == []
    for count in (most + 1, far_over):
        assert codes(ask(capped.client, query(count))) == ["TOO_LARGE"]
