"""Random play reaches all of each game, and never breaks it."""

import itertools
from collections import Counter

import pytest

from movekeeper.engine.commits import fold
from movekeeper.engine.play import PlayStatus
from movekeeper.engine.state import State
from tests.properties import COMMANDS, FILE_GAMES, FIRST_SEED, GAMES, new_campaign, seeds
from tests.support.game_pages import prompt_kinds
from tests.support.in_memory import InMemory
from tests.support.random_player import RandomPlayer

CAMPAIGN_COMMANDS = 500
# A short run ends once it has reached everything, or gives up here.
PATIENCE = 20_000

# What a list of choices or a prompt's shape cannot say, since it depends on a second input.
UNFORESEEABLE = {
    ("compel", "RULES_FORBID", "trait"): "The trait is one of the target's",
    ("cast-a-spell", "RULES_FORBID", "targetIds"): "A Compulsion falls on one target",
    ("ask-a-question", "INVALID_INPUT", "blank"): "Only two questions have a blank",
    ("tap-a-power", "RULES_FORBID", "overrides"): "A power does not override itself",
    ("oppose", "RULES_FORBID", "exploit"): "An Ambush is good against one target",
    ("new-trait-pair", "INVALID_ANSWER", "fields.secondTrait"): "The two traits differ",
}
# The number of dice is not known until the pool is built.
ABOUT_THE_POOL = ("INVALID_DICE", "LIMIT_REACHED")
# A GM may send more of these than a player may, and the schema is the same for both.
GRANTED = ("extraAdvantage", "extraAspect", "modifier")


def reads_back(model):
    return type(model).model_validate_json(model.stored()) == model


def check_commit(decision):
    before, state = decision.before, decision.after
    for kind in ("characters", "threats", "tracks", "owed_moves", "prompts", "plays"):
        for key, thing in getattr(state, kind).items():
            if thing is not getattr(before, kind).get(key):
                assert reads_back(thing), thing
    for character in state.characters.values():
        assert character.member_id is None or character.member_id in state.members
        if character is not before.characters.get(character.id):
            for key, counter in character.sheet.counters().items():
                assert counter.least <= character.sheet.count(key) <= counter.most, key
    for track in state.tracks.values():
        assert 0 <= track.filled <= track.size
        assert track.character_id is None or track.character_id in state.characters
    waiting = [play for play in state.plays.values() if play.status is PlayStatus.WAITING]
    assert sorted(key for play in waiting for key in play.prompt_ids) == sorted(state.prompts)
    assert state.prompts or not waiting, f"No answer can move these on: {waiting}"
    for prompt in state.prompts.values():
        assert prompt.member_id is None or prompt.member_id in state.members


def play_a_campaign(game, seed, made, commands=CAMPAIGN_COMMANDS):
    with InMemory() as server:
        server.listeners.append(check_commit)
        player = RandomPlayer(new_campaign(server.client, game, seed), seed)
        player.made = made
        try:
            player.play(commands).finish()
        except Exception as error:
            error.add_note(f"Seed {seed}, command {player.commands}")
            raise
        state = server.state(player.gm.campaign_id)
        assert fold(State(id=state.id), server.commits(state.id)) == state
        assert reads_back(state)
        return player, player.reached()


@pytest.mark.parametrize("game", GAMES)
def test_random_play_reaches_everything_and_breaks_nothing(game):
    kinds = {("prompt", kind) for kind in prompt_kinds(game)}
    commands, refusals, reached, made, surprises = 0, Counter(), Counter(), Counter(), Counter()
    for seed in itertools.count(FIRST_SEED):
        player, found = play_a_campaign(game, seed, made)
        commands += player.commands
        refusals += player.refusals
        surprises += player.surprises
        reached += found
        missing = player.unreached(reached) | (kinds - set(reached))
        if commands >= COMMANDS and (not missing or commands >= PATIENCE):
            break
    print(
        f"{game}: {commands} commands, {refusals.total()} refused. Reached "
        f"{dict(Counter(each[0] for each in reached))}; the rarest {reached.most_common()[-1]}."
    )
    assert not missing
    assert {each for each in reached if each[0] == "prompt"} == kinds
    assert not {
        each: count
        for each, count in surprises.items()
        if each not in UNFORESEEABLE and each[1] not in ABOUT_THE_POOL and each[2] not in GRANTED
    }


@pytest.mark.parametrize("game", FILE_GAMES)
def test_random_play_breaks_nothing_in_a_game_that_is_a_file(game):
    """tests/language has the player that reaches all of such a game."""
    for seed in seeds(CAMPAIGN_COMMANDS):
        _, reached = play_a_campaign(game, seed, Counter(), CAMPAIGN_COMMANDS if COMMANDS else 150)
        assert {each[0] for each in reached} == {"move", "outcome", "prompt"}


@pytest.mark.parametrize("game", GAMES)
def test_the_same_seed_plays_the_same_game(game):
    def story(seed):
        with InMemory() as server:
            player = RandomPlayer(new_campaign(server.client, game, 0), seed).play(100)
            return [commit["summary"] for commit in player.gm.get("log")["commits"]]

    assert story(1) == story(1) != story(2)
