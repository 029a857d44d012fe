"""Reading the log as one member. It is read by GraphQL, where each event has its sentence."""

from typing import NotRequired, TypedDict

from movekeeper.client import Client, Refused
from movekeeper.discord.text import label

_QUERY = """query ($after: Int, $before: Int) {
  log(after: $after, before: $before, limit: 50) {
    next
    commits {
      version tag memberId summary publicSummary
      events { type playId sentence ... on Undone { toVersion } }
    }
  }
}"""
_UNDONE_READ, _UNDONE_TOLD, _UNDONE_LENGTH = 100, 10, 150


class Event(TypedDict):
    type: str
    playId: str | None
    sentence: str | None
    # For an undo.
    toVersion: NotRequired[int]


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


def taken_back(reader: Client, to_version: int, undo: int) -> str:
    """What the table saw of all that an undo took. Its own sentence has only a version."""
    page = reader.log(after=to_version, before=undo, order="DESC", limit=_UNDONE_READ)
    gone = [words for c in page["commits"] if c["undone"] and (words := c["publicSummary"])]
    lines = [label(words, _UNDONE_LENGTH) for words in reversed(gone[:_UNDONE_TOLD])]
    more = ["…"] if len(gone) > _UNDONE_TOLD or page["next"] else []
    return "\n• ".join([" This no longer stands:", *more, *lines]) if lines else ""


def has_secrets(commit: Commit) -> bool:
    return commit["summary"] != (commit["publicSummary"] or "")


def play_ids(commit: Commit) -> list[str]:
    return list(dict.fromkeys(event["playId"] for event in commit["events"] if event["playId"]))
