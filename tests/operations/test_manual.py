"""What docs/operations.md and deploy/ tell an operator is so."""

import re
import subprocess
from pathlib import Path

from movekeeper.settings import Settings
from movekeeper.testing import Server
from tests.support.postgres import find_binaries
from tests.support.processes import run

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs/operations.md").read_text()
VARIABLE = r"MOVEKEEPER_([A-Z_]+)"


def test_every_setting_is_in_the_manual_and_deploy_uses_no_other():
    settings = {name.upper() for name in Settings.model_fields}
    table = MANUAL.partition("## Settings")[2].partition("\n## ")[0]
    files = [each.read_text() for each in (ROOT / "deploy").rglob("*") if each.is_file()]
    the_bots = set(re.findall(VARIABLE, (ROOT / "service/movekeeper/cli/discord.py").read_text()))

    assert settings <= set(re.findall(r"`([A-Z_]+)`", table))
    assert set(re.findall(VARIABLE, "".join([MANUAL, *files]))) <= settings | the_bots


def test_every_metric_is_in_the_manual(capped):
    served = re.findall(r"# TYPE (movekeeper_\w+)", capped.client.http.get("/metrics").text)

    assert set(served) == set(re.findall(r"\| `(movekeeper_\w+)`", MANUAL))


def test_a_dump_restores_and_plays_on_with_new_dice(table, capped, postgres_url, tmp_path):
    binaries, dump = find_binaries() or Path(), tmp_path / "movekeeper.dump"
    table.move("Ann", "deceive")
    campaign, log = table.gm.get(), table.gm.get("log")["commits"]
    for program, *arguments in (
        ("pg_dump", "--format=custom", f"--file={dump}", capped.database_url),
        ("pg_restore", "--single-transaction", "--no-owner", f"--dbname={postgres_url}", dump),
    ):
        subprocess.run([binaries / program, *arguments], check=True)

    # Its webhooks came with it, and are left alone here: no address is allowed to them.
    with Server(database_url=postgres_url) as restored:
        gm = restored.client.with_token(table.gm.token)
        assert (gm.get(), gm.get("log")["commits"]) == (campaign, log)
        assert run("reseed", table.id, database_url=postgres_url).returncode == 0
        (reseeding,) = gm.get("log", after=campaign["version"])["commits"]
        assert "SEED_COMMITTED" in [event["type"] for event in reseeding["events"]]
        assert gm.move("deceive", table.characters["Bo"])["version"] == campaign["version"] + 2
