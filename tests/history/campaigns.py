"""Campaigns with a past and with open prompts, and ways to copy and compare them."""

import json

from click.testing import CliRunner

from movekeeper.cli import main
from movekeeper.client import Refused
from movekeeper.testing import Table

PHRASE = "a phrase for the seeds"
BID = 7


def opposed_roll(table):
    """Ann bids in secret, and Bo's bid is still to come. Gives the version of Ann's."""
    for name in ("Ann", "Bo"):
        table.edit(name, grit=9)
    (oppose,) = table.move("Ann", "deceive", targetId=table.characters["Bo"])["prompts"]
    anns, _ = table.players["Bo"].answer(oppose, "insight")["prompts"]
    return table.players["Ann"].answer(anns, number=BID)["version"]


def blightburg(api, **campaign):
    table = Table(api, **campaign)
    lurker = table.gm.post("characters", name="Lurker", hidden=True, gmNotes="Zoë 🎲")
    table.invite = table.gm.post("invites", role="PLAYER")["code"]
    for name in ("Ann", "Bo", "Ann"):
        table.move(name, "deceive")
    table.gm.post("undo")
    table.gm.move("deceive", lurker["character"]["id"])
    table.gm.move("deceive", table.characters["Bo"], dice=[3, 9])
    table.gm.post("session/end")
    table.gm.move("face-danger", table.characters["Bo"], stat="WILL", dice=[5, 5])
    return table


def the_quick(api, **campaign):
    table = Table(api, "the-quick", **campaign)
    table.invite = table.gm.post("invites", role="PLAYER")["code"]
    table.gm.post("threats", name="The Hum", echo=True)
    table.edit("Ann", concept="Ex-detective")
    dug = table.gm.move("dig-deeper", table.characters["Ann"], invoke=["Ex-detective"], dice=[6])
    table.gm.answer(dug["prompts"][0], text="The cellar is wet.")
    table.gm.post("session/end")
    table.move("Ann", "dig-deeper", invoke=["Ex-detective"])
    table.move("Bo", "try")
    return table


def download(client, path="export"):
    response = client.http.get(client.url(path), headers=client.headers)
    return response.raise_for_status().content


def exported(gm):
    return json.loads(download(gm))


def imported(client, file, key=None):
    """The GM of a new campaign. The file is bytes, pieces of bytes, or an export's data."""
    response = client.http.post(
        "/v1/campaigns/import",
        content=json.dumps(file) if isinstance(file, dict) else file,
        headers=client.headers | ({"Idempotency-Key": key} if key else {}),
    )
    reply = response.json()
    if response.status_code != 201:
        raise Refused(response.status_code, reply["code"], reply["detail"], reply["field"])
    return client.with_token(reply["token"])


def forked(gm, **body):
    return gm.with_token(gm.post("fork", **body)["token"])


def local(gm, data):
    """With ids that compare between a campaign and its copy."""
    return json.loads(json.dumps(data).replace(gm.campaign_id, "C"))


def game(gm, **query):
    """What a copy must have in common with its original."""
    view = local(gm, gm.get(**query))
    return {key: view[key] for key in view.keys() - {"version", "tag", "seeded", "seedHash"}}


def facts(file, kind):
    """Each fact of a type in an export or a log, after its commit."""
    return [
        (commit, fact)
        for commit in file["commits"]
        for fact in commit.get("events") or [entry["fact"] for entry in commit["entries"]]
        if fact["type"] == kind
    ]


def verify(file):
    text = json.dumps(file) if isinstance(file, dict) else file
    result = CliRunner().invoke(main, ["verify", "-"], input=text, catch_exceptions=False)
    return result.exit_code, result.output
