"""Undo to a version shows the game as it was at that version."""

import random

import pytest

from tests.properties import COMMANDS, GAMES, new_campaign, seeds
from tests.support.in_memory import InMemory
from tests.support.random_player import RandomPlayer

# Undo leaves the table alone, and who answers a prompt follows from the table.
OF_THE_TABLE = ("add_member", "change_role", "remove_member", "edit_campaign")
ROUNDS = 25 if COMMANDS else 12


def the_game(view):
    """Less things' own versions, and less the plays that wait for a sealed bid."""
    bidding = {prompt["playId"] for prompt in view["prompts"] if prompt["sealed"]}
    return {
        "scene": view["scene"],
        "session": view["session"],
        "characters": [each | {"version": None} for each in view["characters"]],
        "threats": [each | {"version": None} for each in view["threats"]],
        "tracks": [each | {"version": None} for each in view["tracks"]],
        "clues": view["clues"],
        "owedMoves": view["owedMoves"],
        "prompts": [each for each in view["prompts"] if each["playId"] not in bidding],
        "plays": [
            each | {"summary": None, "publicSummary": None} if each["id"] in bidding else each
            for each in view["plays"]
        ],
    }


def bidders(view):
    return {(each["playId"], each["characterId"]) for each in view["prompts"] if each["sealed"]}


def remembering(player, clients):
    """By version, what each client saw at the time."""
    seen = {}

    def remember(*_):
        if player.view["version"] not in seen:
            seen[player.view["version"]] = [client.get() for client in clients]

    remember()
    player.watchers.append(remember)
    return seen


@pytest.mark.parametrize("seed", seeds(500))
@pytest.mark.parametrize("game", GAMES)
def test_undo_shows_the_game_as_it_was(game, seed):
    rng, differed = random.Random(seed), 0
    with InMemory() as server:
        gm = new_campaign(server.client, game, seed)
        player = RandomPlayer(gm, seed, never=OF_THE_TABLE).play(20)
        watching = (player.members("PLAYER")[0], player.members("SPECTATOR")[0])
        clients = [gm, *map(player.client, watching)]
        seen = remembering(player, clients)
        for _ in range(ROUNDS):
            latest = player.play(rng.randint(5, 30)).view["version"]
            earlier = [version for version in seen if version < latest]
            version = rng.choice(earlier[-15:] if rng.random() < 0.7 else earlier)
            differed += the_game(gm.get()) != the_game(seen[version][0])
            gm.post("undo", toVersion=version)
            for client, then in zip(clients, seen[version], strict=True):
                now = client.get()
                assert the_game(now) == the_game(then), f"{latest} undone to {version}"
                assert bidders(now) >= bidders(then)
                assert client.get(version=version) == then
    assert differed > ROUNDS / 2


@pytest.mark.parametrize("seed", seeds(1000))
@pytest.mark.parametrize("game", GAMES)
def test_undo_leaves_the_table_as_it_is(game, seed):
    rng = random.Random(seed)
    with InMemory() as server:
        gm = new_campaign(server.client, game, seed)
        player = RandomPlayer(gm, seed).play(20)
        for _ in range(8):
            player.play(rng.randint(5, 30))
            player.remove_member()
            player.edit_campaign()
            before = player.view
            then = gm.get(
                version=rng.randint(max(1, before["version"] - 30), before["version"] - 1)
            )
            gm.post("undo", toVersion=then["version"])
            now = gm.get()
            for key in ("name", "settings", "gmNotes", "members", "paused", "seedHash"):
                assert now[key] == before[key], key
            seated = {member["id"] for member in now["members"]}
            assert the_game(now)["characters"] == [
                each if each["memberId"] in seated else each | {"memberId": None}
                for each in the_game(then)["characters"]
            ]
        player.finish()
