"""Properties that hold over random campaigns. MOVEKEEPER_TEST_COMMANDS makes the runs longer,
and MOVEKEEPER_TEST_SEED makes them other runs."""

import os

GAMES = ("blightburg", "the-quick")
FILE_GAMES = ("dungeon-world", "forged-in-the-dark", "ironsworn")
COMMANDS = int(os.environ.get("MOVEKEEPER_TEST_COMMANDS", "0"))
FIRST_SEED = int(os.environ.get("MOVEKEEPER_TEST_SEED", "0"))


def new_campaign(client, game, seed):
    """Its GM's client."""
    created = client.post("/v1/campaigns", name="At random", game=game, seed=f"dice {seed}")
    return client.with_token(created["token"])


def seeds(commands_each):
    """One seed, or as many as a long run has room for."""
    return range(FIRST_SEED, FIRST_SEED + max(1, COMMANDS // commands_each))
