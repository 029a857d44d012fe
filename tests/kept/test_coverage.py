"""What is kept of the first release holds every type that it could store, and what the next will
keep holds those of the rules language."""

import json
from collections import defaultdict

from movekeeper.engine.model import Tagged, kinds_of
from tests.kept.opening import FIRST_RELEASE, connect, read, restore, state_of, waiting_plays
from tests.kept.scenes import installed_file_game

# As that release's own server had them.
TYPES = {k: set(v) for k, v in json.loads(read(FIRST_RELEASE / "types.json.gz")).items()}

# No question comes before these in any outcome, so each runs in the command that reaches it.
NEVER_WAITING = {
    "blightburg.become-blighted",
    "quick.harm-every-pc",
    "quick.mark-threat",
    "quick.sever-echo",
}
# They hold secrets, or end the campaign.
NEVER_EXPORTED = {"CAMPAIGN_ERASED", "CREDENTIAL_STORED", "SEEDS_STORED"}


def tags_in(value):
    if isinstance(value, dict):
        return {value.get("type")}.union(*map(tags_in, value.values())) - {None}
    return set().union(*map(tags_in, value)) if isinstance(value, list) else set()


def check(histories, but=frozenset()):
    facts = {e["fact"]["type"] for each in histories for c in each for e in c["entries"]}
    assert facts == TYPES["Fact"] - but

    states = [state_of(each) for each in histories if each[0]["version"] == 1]
    plays = [play for state in states for play in waiting_plays(state)]
    questions = [prompt.step for state in states for prompt in state.prompts.values()]
    assert {each.type for each in questions} == TYPES["Question"]
    assert {play.rolling.type for play in plays if play.unsettled} == TYPES["Rolling"]
    waiting = tags_in([json.loads(each.stored()) for each in (*plays, *questions)])
    assert TYPES["Step"] - waiting == NEVER_WAITING

    for family in ("Roll", "Settings", "Sheet", "Threat"):
        assert TYPES[family] <= tags_in(histories)
    for game in ("blightburg", "the-quick", "homebrew"):
        theirs = [p for state in states if state.game == game for p in waiting_plays(state)]
        assert {play.audience for play in theirs} == {"TABLE", "GM_AND_ME", "GM"}
        assert any(play.homebrew for play in theirs)


def test_each_database_holds_every_type(database_url):
    restore(FIRST_RELEASE, database_url)
    histories = defaultdict(list)
    with connect(database_url) as connection:
        query = "SELECT campaign_id, body FROM commits WHERE body <> '' ORDER BY version"
        for campaign_id, body in connection.execute(query):
            histories[campaign_id].append(json.loads(body))

    check(list(histories.values()))


def test_the_exports_hold_every_type_that_can_be_exported():
    files = [json.loads(read(path)) for path in FIRST_RELEASE.glob("*.export.json.gz")]

    check([file["commits"] for file in files], but=NEVER_EXPORTED)


def test_the_scenes_store_each_new_type_of_the_rules_language(_on_sqlite):
    stored = tags_in(installed_file_game(_on_sqlite.client).gm.get("export")["commits"])

    modules = ("language", "engine.events.fields", "engine.events.homebrew")
    types = {
        kind.model_fields["type"].default
        for family in Tagged.__subclasses__()
        for kind in kinds_of(family)
        if kind.__module__.removeprefix("movekeeper.").startswith(modules)
    }
    assert {"language.asking", "CARD_GAINED"} <= types
    # Neither of these asks or rolls, so each runs in the command that reaches it.
    assert types.difference(stored, *TYPES.values()) == {"language.go-on", "language.outcome"}
