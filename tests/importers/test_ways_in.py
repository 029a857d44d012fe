"""Importing by the command line and by the routes."""

import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from movekeeper.cli import main
from movekeeper.client import Refused
from movekeeper.testing import Server
from tests.support.docs import ROOT

MODULE = ROOT / "examples" / "lantern-bay"
ROUTE = "/v1/games/import/foundry-pbta"


def run(*paths, output):
    arguments = ["game", "import", "foundry-pbta", *map(str, paths), "--output", str(output)]
    return CliRunner().invoke(main, arguments)


@pytest.fixture
def zipped(tmp_path):
    return Path(shutil.make_archive(str(tmp_path / "module"), "zip", MODULE))


def test_a_folder_a_zip_and_a_form_give_the_same_file(server, zipped, tmp_path):
    output = tmp_path / "bay.yaml"
    assert run(MODULE, output=output).exit_code == 0
    file = output.read_text(encoding="utf-8")
    assert run(zipped, output=output).exit_code == 0
    form = [("file", (each.name, each.read_bytes())) for each in MODULE.rglob("*.*")]
    post = server.client.http.post
    replies = [post(ROUTE, content=zipped.read_bytes()), post(ROUTE, files=form)]

    assert {output.read_text(encoding="utf-8"), *(r.json()["file"] for r in replies)} == {file}
    assert replies[0].json()["report"]["told"] == ["Know the Tides"]


def test_the_command_never_replaces_a_file_that_somebody_wrote(tmp_path):
    (output := tmp_path / "mine.yaml").write_text("format: 1")
    done = run(MODULE, output=output)
    assert (done.exit_code, output.read_text()) == (1, "format: 1")
    assert "would be lost" in done.output


def test_the_route_needs_a_key_and_refuses_what_it_cannot_read(zipped):
    key = "a-key-that-is-long-enough-for-a-server"
    with Server(api_keys=[key]) as server:

        def status(path=ROUTE, content=b"", key=key, **headers):
            headers["Authorization"] = f"Bearer {key}"
            return server.client.http.post(path, content=content, headers=headers).status_code

        assert status(content=zipped.read_bytes()) == 200
        assert status(content=zipped.read_bytes(), key="wrong") == 401
        assert status(content=zipped.read_bytes()[:-40]) == 400
        assert status("/v1/games/import/roll20") == 404
        form = {"Content-Type": "multipart/form-data; boundary=x"}
        assert status(content=b"--x\r\n\r\nrollFormula", **form) == 400


def test_an_imported_npc_is_hidden_and_a_players_character_is_theirs(server, zipped):
    file = server.client.http.post(ROUTE, content=zipped.read_bytes()).json()["file"]
    made = server.client.post("/v1/campaigns", name="Bay", game="homebrew", homebrew=file)
    gm = server.client.with_token(made["token"])
    seat = gm.post("members", name="Ann", role="PLAYER")
    ann = gm.with_token(seat["token"])
    actor = {"name": "Odo", "type": "npc", "system": {"tags": ""}, "items": []}

    odo = gm.request("POST", "character-imports", actor)["character"]
    own = ann.request("POST", "character-imports", actor | {"type": "character"})["character"]

    assert (odo["hidden"], odo["sheet"]["kind"]) == (True, "npc")
    assert own["memberId"] == seat["member"]["id"]
    with pytest.raises(Refused, match="FORBIDDEN"):
        ann.request("POST", "character-imports", actor, query={"hidden": True})
