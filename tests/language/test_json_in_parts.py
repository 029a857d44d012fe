"""A commit with a long game file is stored as any other, though its JSON is made in parts."""

import json
from datetime import UTC, datetime

import pytest

from movekeeper.engine.commits import Commit, Entry
from movekeeper.engine.events.homebrew import HomebrewFile, HomebrewStored, RulesStored
from movekeeper.engine.json_in_parts import stored_in_parts

LONG = 'a "déjà vu" \\ 🎲\n\t' * 20_000


@pytest.mark.parametrize("file", [LONG, ""], ids=["long-file", "short-file"])
@pytest.mark.parametrize("rules", [LONG, "{}"], ids=["long-rules", "short-rules"])
def test_parts_make_the_stored_form(file, rules):
    own = HomebrewFile(file=file, rules=rules)
    facts = [RulesStored(rules=rules), HomebrewStored(homebrew=own)]
    entries = tuple(Entry(fact=fact, seen_by=()) for fact in facts)
    commit = Commit(
        version=2, tag="a", at=datetime.now(UTC), session=1, member_id=None, entries=entries
    )

    made, whole = stored_in_parts(commit), commit.stored()

    assert (json.loads(made), len(made)) == (json.loads(whole), len(whole))
