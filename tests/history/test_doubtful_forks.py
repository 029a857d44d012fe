"""An import tries only the plays that wait at its end. A fork can start from any version."""

from tests.history.campaigns import forked
from tests.history.test_doubtful_steps import with_nonsense_in_its_past
from tests.support import refused


def test_a_fork_from_nonsense_is_refused(own):
    gm, waiting = with_nonsense_in_its_past(own)

    with refused(409, "RULES_FORBID", "atVersion"):
        forked(gm, atVersion=waiting["version"])

    assert forked(gm, atVersion=waiting["version"] - 1).get()["prompts"] == []
