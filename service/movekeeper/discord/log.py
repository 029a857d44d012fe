"""Reading the log as one member. It is read by GraphQL, where each event has its sentence."""

from typing import TypedDict

from movekeeper.client import Client, Refused

_QUERY = """query ($after: Int, $before: Int) {
  log(after: $after, before: $before, limit: 50) {
    next
    commits { version tag memberId summary publicSummary events { type playId sentence } }
  }
}"""


class Event(TypedDict):
    type: str
    playId: str | None
    sentence: str | None


class Commit(TypedDict):
    version: int
    tag: str
    memberId: str | None
    summary: str
    publicSummary: str | None
    events: list[Event]


def commits(reader: Client, after: int, last: int) -> dict[int, Commit]:
    """By version, those that the reader sees."""
    found: dict[int, Commit] = {}
    start: int | None = after
    while start is not None:
        reply = reader.post(
            "/graphql", query=_QUERY, variables={"after": start, "before": last + 1}
        )
        for error in reply.get("errors", ()):
            code = error.get("extensions", {}).get("code", "INTERNAL_ERROR")
            raise Refused(200, code, error["message"])
        page = reply["data"]["log"]
        found |= {commit["version"]: commit for commit in page["commits"]}
        start = page["next"]
    return found


def has_secrets(commit: Commit) -> bool:
    return commit["summary"] != (commit["publicSummary"] or "")


def play_ids(commit: Commit) -> list[str]:
    return list(dict.fromkeys(event["playId"] for event in commit["events"] if event["playId"]))
