"""Looking into what a campaign stores."""

import json

from movekeeper.client import Refused


def exported(gm):
    return gm.get("export")


def imported(client, history):
    """The new campaign's GM."""
    reply = client.http.post("/v1/campaigns/import", content=json.dumps(history))
    if reply.is_error:
        raise Refused(reply.status_code, reply.json()["code"], reply.json()["detail"], None)
    return client.with_token(reply.json()["token"])


def facts(history, tag):
    every = (entry["fact"] for commit in history["commits"] for entry in commit["entries"])
    return [fact for fact in every if fact["type"] == tag]


def scores(gm, name):
    sheet = next(each["sheet"] for each in gm.campaign()["characters"] if each["name"] == name)
    return {score["key"]: score["value"] for score in sheet["scores"]}
