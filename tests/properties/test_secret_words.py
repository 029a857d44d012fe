"""No word that was typed into a secret play reaches anybody outside it, by any way out."""

import itertools
import json

import pytest

from movekeeper.engine.viewer import ONLOOKER
from movekeeper.testing import Server, Table
from movekeeper.testing.webhooks import WebhookCatcher
from movekeeper.views.results import see_live
from movekeeper.views.visibility import Sight
from tests.homebrew.given import BLIGHTBURG, FERRY, QUICK
from tests.live.streams import Events, Subscription
from tests.properties import COMMANDS, FILE_GAMES, FIRST_SEED, GAMES, new_campaign
from tests.properties.plotter import MARK, Plotter
from tests.properties.reads import Reads
from tests.properties.test_changes import check_for_every_member
from tests.support.graphql import GraphQLClient
from tests.support.in_memory import InMemory
from tests.webhooks import add, caught_up

FILES = {"blightburg": BLIGHTBURG, "the-quick": QUICK, "homebrew": FERRY}
LIFEPATH_MOVES = ["lead-into-battle", "interrogate", "shadow", "forge", "orate", "poison"]
METER = [{"name": "Proud", "marks": 2}, {"name": "Meek", "marks": 0}]
# Enough on each sheet that every move can be played.
SHEETS = {
    "blightburg": {
        "stats": dict.fromkeys(("guile", "insight"), 5),
        "lifepathMoves": LIFEPATH_MOVES,
        "traitMeter": METER,
    },
    "the-quick": {"concept": "Medium", "powers": ["Second sight"]},
    "homebrew": {},
}
# What anybody at a table would notice, and so all that a secret play may change in their eyes.
NOTICED = {
    *("stress", "grit", "condition", "troops", "stats", "witch_marks", "lifepaths", "harms"),
    *("echo", "countered", "version"),
}


def leak_in(reply):
    text = reply if isinstance(reply, str) else json.dumps(reply, default=str)
    return MARK in text and text[max(0, text.index(MARK) - 300) :][:400]


def check_what_the_table_sees(decision):
    before, after = Sight(decision.before, ONLOOKER), Sight(decision.after, ONLOOKER)
    live = see_live(decision, ONLOOKER)
    if decision.commit.version > 1:
        assert not leak_in(after.campaign().model_dump_json())
        assert not (live and leak_in(live.model_dump_json()))
    play = decision.after.plays.get(decision.commit.play_id)
    if play and play.seen_by is not None and decision.after.rewrites == decision.before.rewrites:
        then, now = before.campaign(), after.campaign()
        pairs = [
            *((a.sheet, b.sheet) for a, b in zip(then.characters, now.characters, strict=True)),
            *zip(then.threats, now.threats, strict=True),
        ]
        assert {name for a, b in pairs for name, value in a if value != getattr(b, name)} <= NOTICED


@pytest.mark.parametrize("game", GAMES)
def test_random_secret_play_shows_the_table_only_what_anybody_would_notice(game):
    commands = 0
    for seed in itertools.count(FIRST_SEED):
        with InMemory() as server:
            server.listeners += [check_what_the_table_sees, check_for_every_member]
            plotter = Plotter(new_campaign(server.client, game, seed), seed).play(300)
            assert leak_in(plotter.gm.get("log"))
        if (commands := commands + plotter.commands) >= max(COMMANDS, 600):
            break


def set_the_table(server, game):
    table = Table(server.client, game, seed="marks", homebrew=FILES[game])
    for name in table.characters:
        table.edit(name, **SHEETS[game])
    if game == "the-quick":
        for number in range(3):
            table.gm.post("threats", name=f"Rot {number}", echo=True, marks=6)
        table.gm.post("threats", name=MARK, hidden=True, facts=[MARK])
    return table


def play_every_move(table):
    plotter = Plotter(table.gm, FIRST_SEED)
    while not plotter.members("SPECTATOR"):
        plotter.add_member()
    wanted = {
        (key, name)
        for key, move in plotter.moves.items()
        if not move["automatic"]
        for name in plotter.free_inputs(key)
    }
    for _ in range(8):
        plotter.play_each_move()
        plotter.send_back()
        plotter.end_session()
        plotter.finish()
        if wanted <= plotter.marked:
            break
    assert wanted - plotter.marked == set()
    return plotter


def every_read(plotter, client, member_id):
    reads = Reads(plotter, 1, [])
    yield from reads.by(client, member_id)
    by_graphql = GraphQLClient(client.http).with_token(client.token)
    for path in ("", "log", "recap", "dice-statistics"):
        yield f"GraphQL {path}", by_graphql.get(path)
    yield "GraphQL past", by_graphql.get(version=reads.version // 2)


def check_every_way_out(set_the_table, play):
    deliveries = []
    catcher = WebhookCatcher(lambda delivery: deliveries.append(delivery) or 200)
    with Server(webhook_allow=["127.0.0.1"]) as server, catcher:
        table = set_the_table(server)
        gm, watcher = table.gm, table.gm.post("members", name="Watcher", role="SPECTATOR")
        hooks = [
            add(gm, f"{catcher.url}/standard"),
            add(gm, f"{catcher.url}/api/webhooks/1/token", format="DISCORD"),
            add(gm, f"{catcher.url}/chat?clientId=1", format="FOUNDRY_RELAY", apiKey="key"),
        ]
        spectator, first = gm.with_token(watcher["token"]), watcher["version"]
        plotter = play(table)
        # A player who comes late has had nothing written on their own sheet.
        table.add_player("Cy", **SHEETS.get(plotter.view["game"], {}))
        latecomer = table.players["Cy"]
        last = gm.post("scene/end")["version"]

        found = []
        for client in (spectator, latecomer):
            member_id = client.get("/v1/me")["member"]["id"]
            found += every_read(plotter, client, member_id)
        for transport in (Events, Subscription):
            with transport(spectator, after=first) as stream:
                found.append((transport.__name__, stream.until(last)))
        for hook in hooks:
            caught_up(gm, hook)
        found += [(each.path, each.json) for each in deliveries]

        assert [(way, leak) for way, reply in found if (leak := leak_in(reply))][:3] == []
        assert len({each.path.partition("?")[0] for each in deliveries}) == len(hooks)
        assert leak_in(gm.get("recap", session=1))


@pytest.mark.parametrize("game", FILES)
def test_no_way_out_carries_a_word_of_any_secret_move(game):
    check_every_way_out(lambda server: set_the_table(server, game), play_every_move)


def plant_marks(table):
    """In every text of a hidden character of each kind, in every `gmOnly` text of one in the open,
    on cards, and on tracks."""
    gm, game = table.gm, table.gm.get("game")

    def texts(fields, hidden=True):
        free = (each for each in fields if each["fieldType"] == "TEXT" and not each["computed"])
        return {each["key"]: MARK for each in free if hidden or each["gmOnly"]}

    cards = [
        {"deck": deck["key"], "name": MARK, "text": MARK, "texts": texts(deck["fields"])}
        for deck in game["decks"]
        if deck["blank"]
    ]
    for kind in game["kinds"]:
        sheet = {"kind": kind["key"], "texts": texts(kind["fields"]), "cards": cards}
        lurker = gm.create_character(MARK, hidden=True, sheet=sheet)["character"]["id"]
        if secret := texts(kind["fields"], hidden=False):
            gm.create_character("Seen", sheet={"kind": kind["key"], "texts": secret})
    for kind in game["trackKinds"]:
        gm.create_track(MARK, kind=kind["key"], hidden=True)
        gm.create_track(MARK, kind=kind["key"], characterId=lurker)
    return table


class FilePlotter(Plotter):
    """It leaves what is hidden as it is, so that a mark could get out only through a move."""

    def __init__(self, gm, seed):
        super().__init__(gm, seed)
        for action in ("hand_over", "remove_character", "edit_track", "send_back"):
            del self._actions[action]
        self._actions["move"] *= 2


def plot(table, commands=COMMANDS // 100 or 60):
    plotter = FilePlotter(table.gm, FIRST_SEED)
    plotter.play(commands)
    assert plotter.marked
    return plotter


@pytest.mark.parametrize("game", FILE_GAMES)
def test_no_way_out_carries_a_secret_of_a_game_that_is_a_file(game):
    check_every_way_out(lambda server: plant_marks(Table(server.client, game, seed="marks")), plot)
