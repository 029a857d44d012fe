"""A file can hold together and still have steps that make no sense in its game."""

import json

from movekeeper.games.blightburg.grit import SpendGrit
from movekeeper.testing import Server, Table
from tests.history.campaigns import exported, forked, imported
from tests.support import refused

# It asks the play's target, and these plays have none.
NONSENSE = {"type": "blightburg.compel-response", "trait": "Proud", "suggestion": None}


def waiting_for_grit(server):
    table = Table(server.client)
    table.edit("Ann", grit=2)
    server.dice.next_roll(4, 4)
    return table, table.move("Ann", "deceive")


def with_nonsense_in_its_past(server):
    """An import in which a play, since cancelled, offered grit on a roll that was never made."""
    table, waiting = waiting_for_grit(server)
    table.gm.post(f"prompts/{waiting['prompts'][0]['id']}/cancel")
    file = exported(table.gm)
    entries = file["commits"][-2]["entries"]
    entries[:] = [entry for entry in entries if entry["fact"]["type"] != "ROLL_MADE"]
    return imported(table.gm, file), waiting


def test_an_answer_that_leads_to_nonsense_is_refused_and_its_prompt_can_be_cancelled(own):
    table, waiting = waiting_for_grit(own)
    file = exported(table.gm)
    held = {"type": "PLAY_HELD", "playId": waiting["play"]["id"], "entered": None}
    agenda = [NONSENSE]
    file["commits"][-1]["entries"].append({"fact": held | {"agenda": agenda}})
    gm = imported(table.gm, file)
    (prompt,) = gm.get()["prompts"]

    with refused(409, "RULES_FORBID") as refusal:
        gm.answer(prompt, number=0)

    assert "imported" in refusal.value.detail
    assert gm.post(f"prompts/{prompt['id']}/cancel")["play"]["status"] == "CANCELLED"


def test_nonsense_that_another_play_sets_free_is_cancelled(own):
    table, waiting = waiting_for_grit(own)
    file = exported(table.gm)
    entries, first = file["commits"][-1]["entries"], waiting["play"]["id"]
    second = json.loads(json.dumps(entries).replace(first, first + "0"))
    facts = {each["fact"]["type"]: each for each in second}
    agenda = [
        {"type": "blightburg.roll-when-free", "rolling": facts["ROLL_CALLED"]["fact"]["rolling"]},
        NONSENSE,
    ]
    held = {"type": "PLAY_HELD", "playId": first + "0", "entered": None, "agenda": agenda}
    entries += [facts["PLAY_STARTED"], facts["PLAY_OPENED"], {"fact": held}]
    gm = imported(table.gm, file)
    (prompt,) = gm.get()["prompts"]
    own.dice.next_roll(10, 10)
    events = gm.post(f"prompts/{prompt['id']}/cancel")["events"]
    assert gm.get()["plays"] == []
    assert "Its imported steps do not fit the game." in [each.get("reason") for each in events]


def test_an_undo_into_nonsense_is_refused(own):
    gm, waiting = with_nonsense_in_its_past(own)

    with refused(409, "RULES_FORBID", "toVersion"):
        gm.post("undo", toVersion=waiting["version"])

    assert gm.post("undo", toVersion=waiting["version"] - 1)["changes"]["refetch"]


def test_a_fault_in_a_play_that_began_here_is_still_the_servers(monkeypatch):
    with Server(port=None) as server:
        table = Table(server.client)
        table.edit("Ann", grit=2)
        gm = forked(table.gm)
        server.dice.next_roll(4, 4)
        (prompt,) = gm.move("deceive", gm.get()["characters"][0]["id"])["prompts"]
        monkeypatch.setattr(SpendGrit, "answered", lambda *_: 1 / 0)

        with refused(500, "INTERNAL_ERROR"):
            gm.answer(prompt, number=0)
