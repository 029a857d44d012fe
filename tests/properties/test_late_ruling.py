"""A late ruling straight after a roll leaves the game as undoing and replaying that roll does."""

import pytest

from tests.properties import GAMES, new_campaign, seeds
from tests.support.in_memory import InMemory
from tests.support.random_player import RandomPlayer


def less(value, *keys):
    if isinstance(value, dict):
        return {key: less(each, *keys) for key, each in value.items() if key not in keys}
    return [less(each, *keys) for each in value] if isinstance(value, list) else value


def the_game(client):
    """Without versions, and the ids and keys that are made at random. Without sealed
    bids too, since an undo asks for every one of those again."""
    view = client.get()
    kept = [view[kind] for kind in ("characters", "threats", "tracks", "clues", "owedMoves")]
    asked = sorted(
        (each["kind"], each["question"]) for each in view["prompts"] if not each["sealed"]
    )
    return less(kept, "version", "id", "key", "openedAt"), asked


@pytest.mark.parametrize("seed", seeds(1000))
@pytest.mark.parametrize("game", GAMES)
def test_a_late_ruling_agrees_with_a_replay(game, seed):
    with InMemory() as server:
        gm = new_campaign(server.client, game, seed)
        player, compared = RandomPlayer(gm, seed, never=("pause",)).play(20), 0
        while compared < 12:
            assert player.commands < 2000
            player.play(4).move()
            (commit,) = gm.get("log", order="DESC", limit=1)["commits"]
            kinds = [event["type"] for event in commit["events"]]
            if kinds[0] != "PLAY_STARTED" or kinds.count("OUTCOME_SETTLED") != 1:
                continue
            play = gm.get(f"plays/{commit['events'][0]['playId']}")
            keys = [each["key"] for each in player.moves[play["move"]]["outcomes"]]
            others = [key for key in keys if key != play["outcome"]]
            if not (play["roll"] and others):
                continue
            ruling = {"outcome": player.rng.choice(others), "reason": "A test"}
            clients = [player.client(each["id"]) for each in player.view["members"]]
            gm.post(f"plays/{play['id']}/outcome", **ruling)
            ruled = list(map(the_game, clients))
            gm.post("undo", toVersion=commit["version"] - 1, **ruling)
            replayed = list(map(the_game, clients))
            assert ruled == replayed, f"{play} ruled {ruling}"
            compared += 1
