"""An import tries only the plays that wait at its end. A fork can start from any version."""

from tests.history.campaigns import exported, forked, imported
from tests.history.test_doubtful_steps import waiting_for_grit
from tests.support import refused


def test_a_fork_from_nonsense_is_refused(own):
    table, waiting = waiting_for_grit(own)
    table.gm.post(f"prompts/{waiting['prompts'][0]['id']}/cancel")
    file = exported(table.gm)
    entries = file["commits"][-2]["entries"]
    entries[:] = [entry for entry in entries if entry["fact"]["type"] != "ROLL_MADE"]
    gm = imported(table.gm, file)

    with refused(409, "RULES_FORBID", "atVersion"):
        forked(gm, atVersion=waiting["version"])

    assert forked(gm, atVersion=waiting["version"] - 1).get()["prompts"] == []
