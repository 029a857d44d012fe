"""A client that applies only `changes` keeps up with the campaign."""

from contextlib import ExitStack

import pytest

from movekeeper.engine.viewer import Viewer
from movekeeper.views.results import see_live
from movekeeper.views.visibility import Sight
from tests.properties import COMMANDS, GAMES, new_campaign, seeds
from tests.properties.reads import streaming
from tests.support.in_memory import InMemory
from tests.support.random_player import RandomPlayer

LISTS = ("members", "characters", "threats", "tracks", "clues", "owedMoves", "prompts", "plays")


def by_id(campaign):
    return campaign | {kind: {each["id"]: each for each in campaign[kind]} for kind in LISTS}


def applied(copy, commit):
    """All that a client has to know how to do."""
    changes = commit["changes"]
    copy = copy | (changes["details"] or {}) | {"version": commit["version"], "tag": commit["tag"]}
    for kind in LISTS:
        things = copy[kind] | {each["id"]: each for each in changes[kind]}
        copy[kind] = {key: each for key, each in things.items() if key not in changes["removedIds"]}
    copy["plays"] = {key: p for key, p in copy["plays"].items() if p["status"] == "WAITING"}
    return copy


def takes_back(commit):
    kinds = ("UNDONE", "OUTCOME_OVERRULED", "CHANGES_TAKEN_BACK")
    return any(event["type"] in kinds for event in commit["events"])


@pytest.mark.parametrize("game", GAMES)
def test_a_stream_keeps_a_gm_a_player_and_a_spectator_current(server, game):
    gm = new_campaign(server.client, game, seeds(1)[0])
    player = RandomPlayer(gm, f"{seeds(1)[0]} {game}").play(3)
    watching = (player.gm_id, player.members("PLAYER")[0], player.members("SPECTATOR")[0])
    player.spared.update(watching)
    clients = list(map(player.client, watching))
    copies = [by_id(client.get()) for client in clients]
    commits = refetches = 0
    with ExitStack() as stack:
        streams = [stack.enter_context(streaming(each, player.view["version"])) for each in clients]
        for _ in range(5):
            player.play(12)
            latest = gm.post("scene/end")["version"]
            for at, (client, up_to) in enumerate(zip(clients, streams, strict=True)):
                for commit in up_to(latest):
                    commits += 1
                    copies[at] = applied(copies[at], commit)
                    if commit["changes"]["refetch"]:
                        assert takes_back(commit)
                        refetches += 1
                        copies[at] = by_id(client.get(version=commit["version"]))
                assert copies[at] == by_id(client.get())
    assert refetches < commits / 10


def check_for_every_member(decision):
    """Also where a commit has nothing for a member, and so is not sent to them."""
    before, after = decision.before, decision.after
    for member in after.members.values():
        if before.members.get(member.id) is not member:
            continue
        viewer = Viewer(member.id, member.role)
        then, now = (
            by_id(Sight(state, viewer).campaign().model_dump(mode="json"))
            for state in (before, after)
        )
        live = see_live(decision, viewer)
        commit = live and live.model_dump(mode="json")
        if commit is None:
            assert then | {"version": after.version, "tag": after.tag} == now, decision.commit
        elif commit["changes"]["refetch"]:
            assert takes_back(commit)
        else:
            assert applied(then, commit) == now, decision.commit


@pytest.mark.parametrize("seed", seeds(1000))
@pytest.mark.parametrize("game", GAMES)
def test_each_commits_changes_are_whole_for_every_member(game, seed):
    with InMemory() as server:
        server.listeners.append(check_for_every_member)
        RandomPlayer(new_campaign(server.client, game, seed), seed).play(1000 if COMMANDS else 200)
