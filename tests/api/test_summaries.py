def last_commit(client):
    return client.get("log", order="DESC", limit=1)["commits"][0]


def test_a_commits_public_summary_is_what_a_spectator_would_read(table, dice):
    aldo = table.gm.post("characters", name="Aldo")["character"]
    watcher = table.gm.with_token(table.gm.post("members", name="Wen", role="SPECTATOR")["token"])
    dice.next_roll(1, 1)

    table.gm.move("deceive", aldo["id"], audience="GM")

    commit = last_commit(table.gm)
    assert "Deceive" in commit["summary"]
    assert commit["publicSummary"] == last_commit(watcher)["summary"] == "Aldo's stress rises to 1."


def test_a_commit_that_is_all_secret_has_no_public_summary(table):
    table.gm.post("characters", name="The Lurker", hidden=True)

    assert last_commit(table.gm)["publicSummary"] is None
