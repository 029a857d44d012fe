"""Two campaigns that differ in one secret alone look the same to all who may not know it."""

import pytest

from movekeeper.testing import Server
from movekeeper.testing.webhooks import WebhookCatcher
from tests.properties import COMMANDS, FILE_GAMES, FIRST_SEED, GAMES, new_campaign, planted
from tests.properties.reads import Normaliser, Reads
from tests.support.in_memory import InMemory
from tests.support.random_player import RandomPlayer

SECRETS = (
    planted.hidden_sheet,
    planted.hidden_names,
    planted.gm_notes,
    planted.blind_roll,
    planted.between_moves,
    planted.late_ruling,
)
CASES = [
    pytest.param(game, secret, id=f"{game}-{secret.__name__}")
    for secret in SECRETS
    for game in GAMES
] + [pytest.param("blightburg", planted.sealed_bid, id="blightburg-sealed_bid")]
# A short run has each kind of secret once, and the games in turn.
SOME = [CASES[0], CASES[3], CASES[4], CASES[7], CASES[8], CASES[11]]


@pytest.fixture(scope="module")
def real():
    with Server(webhook_allow=["127.0.0.1"]) as server:
        yield server


class Twin:
    """One of the two campaigns, with all that its outsiders have been told."""

    def __init__(self, server, game, secret, seed, twin, webhook=None):
        gm = new_campaign(server.client, game, seed)
        if webhook:
            gm.post("webhooks", **webhook)
        self.player = player = RandomPlayer(gm, seed)
        while len(player.members("PLAYER")) < 2:
            player.add_member()
        player.spared.update(player.members("PLAYER"), player.members("SPECTATOR"))
        self.outsiders = [player.members("PLAYER")[0], *player.members("SPECTATOR")]
        if secret is planted.sealed_bid:
            self.outsiders.append(player.gm_id)
        self._told, self._normalise = [], Normaliser()
        if player.play(12).view["paused"]:
            player.lift_pause()
        self.ids = secret(player, server.dice, twin)
        self._since = player.look()["version"] - 4
        player.watchers.append(self._hear)

    def _hear(self, member_id, method, path, body, reply):
        if member_id in self.player.spared or member_id in self.outsiders:
            self._told.append((f"command {self.player.commands}", self._normalise(reply)))

    def _reads(self, member_ids, normalise):
        # A commit that everybody sees, so that a stream is known to have caught up.
        self.player.gm.post("scene/end")
        reads = Reads(self.player, self._since, self.ids)
        return [
            (name, normalise(reply))
            for member_id in member_ids
            for name, reply in reads.by(self.player.client(member_id), member_id)
        ]

    def outsiders_view(self):
        return self._told + self._reads(self.outsiders, self._normalise)

    def gms_log(self):
        return Normaliser()(self.player.gm.get("log", after=self._since))


def first_difference(ones, others):
    for (name, one), (_, other) in zip(ones, others, strict=False):
        if one != other:
            pairs = enumerate(zip(one, other, strict=False))
            at = max(0, next((at for at, (a, b) in pairs if a != b), 0) - 400)
            return f"{name}:\n{one[at : at + 700]}\n{other[at : at + 700]}"
    return None if len(ones) == len(others) else "One has more replies"


IN_FILE_GAMES = [
    ("dungeon-world", planted.gm_only_fields),
    ("dungeon-world", planted.hidden_sheet),
    ("forged-in-the-dark", planted.hidden_names),
    ("ironsworn", planted.between_moves),
]
IN_A_LONG_RUN = [
    *((game, each) for game in FILE_GAMES for each in SECRETS[:3]),
    ("ironsworn", planted.blind_roll),
]


def check_secrecy(server, game, secret, seed, commands):
    one, other = twins = [Twin(server, game, secret, seed, twin) for twin in (0, 1)]
    for twin in twins:
        twin.player.play(commands)
    difference = first_difference(one.outsiders_view(), other.outsiders_view())
    assert difference is None, difference
    if secret is not planted.sealed_bid:
        assert one.gms_log() != other.gms_log()


@pytest.mark.parametrize(("game", "secret"), CASES if COMMANDS else [*SOME, CASES[-1]])
def test_a_secret_changes_no_reply(real, game, secret):
    check_secrecy(real, game, secret, FIRST_SEED, 40 if COMMANDS else 20)
    for seed in range(FIRST_SEED, FIRST_SEED + COMMANDS // 4000):
        with InMemory() as server:
            check_secrecy(server, game, secret, seed, 200)


@pytest.mark.parametrize(("game", "secret"), IN_FILE_GAMES + (IN_A_LONG_RUN if COMMANDS else []))
def test_a_secret_changes_no_reply_in_a_game_that_is_a_file(real, game, secret):
    check_secrecy(real, game, secret, FIRST_SEED, 60 if COMMANDS else 20)


@pytest.mark.parametrize(("game", "secret"), SOME)
def test_the_comparison_fails_for_a_gm(game, secret):
    with InMemory() as server:
        one, other = twins = [Twin(server, game, secret, 0, twin) for twin in (0, 1)]
        for twin in twins:
            twin.outsiders = [twin.player.gm_id]
        assert first_difference(one.outsiders_view(), other.outsiders_view())


def test_the_comparison_fails_once_a_bid_is_revealed():
    with InMemory() as server:
        one, other = twins = [Twin(server, "blightburg", planted.sealed_bid, 0, n) for n in (0, 1)]
        for twin in twins:
            gm = twin.player.gm
            (bid,) = (each for each in gm.get()["prompts"] if each["playId"] in twin.ids)
            gm.answer(bid, number=0)
            twin.outsiders = twin.player.members("SPECTATOR")
        assert first_difference(one.outsiders_view(), other.outsiders_view())


def deliveries(server, game, secret, twin, view_as):
    with WebhookCatcher() as catcher:
        webhook = {"url": catcher.url, "viewAs": view_as}
        player = Twin(server, game, secret, FIRST_SEED, twin, webhook).player.play(15)
        latest, caught = player.gm.post("scene/end")["version"], []
        while not caught or caught[-1]["data"]["version"] < latest:
            caught += [each.json for each in catcher.wait(timeout=30)]
    normalise = Normaliser()
    return [("webhook", normalise(body)) for body in caught]


@pytest.mark.parametrize(
    ("game", "secret", "view_as", "may_know"),
    [
        ("blightburg", planted.sealed_bid, "GM", False),
        ("blightburg", planted.hidden_names, "SPECTATOR", False),
        ("the-quick", planted.blind_roll, "SPECTATOR", False),
        ("the-quick", planted.blind_roll, "GM", True),
        ("the-quick", planted.between_moves, "SPECTATOR", False),
    ],
)
def test_a_secret_changes_only_the_webhooks_that_may_know_it(real, game, secret, view_as, may_know):
    difference = first_difference(*(deliveries(real, game, secret, n, view_as) for n in (0, 1)))
    assert bool(difference) == may_know, difference
