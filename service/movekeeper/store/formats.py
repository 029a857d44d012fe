"""The stored form of a commit. Rows are never rewritten: older formats are upgraded on read."""

import logging
from collections.abc import Callable
from typing import Any

from pydantic import ValidationError
from pydantic_core import from_json

from movekeeper.engine.commits import Commit
from movekeeper.engine.refusals import Code, Refusal

log = logging.getLogger(__name__)

# UPGRADES[n] turns a commit's JSON from format n + 1 into the next. A new event or a new optional
# field needs none; a renamed or reshaped one does.
UPGRADES: list[Callable[[dict[str, Any]], dict[str, Any]]] = []


def current_format() -> int:
    return len(UPGRADES) + 1


def upgraded(stored_format: int, data: dict[str, Any]) -> dict[str, Any]:
    for upgrade in UPGRADES[stored_format - 1 :]:
        data = upgrade(data)
    return data


def read_commit(stored_format: int, body: str) -> Commit:
    """One that this release cannot read is never skipped: its campaign is unavailable."""
    try:
        if stored_format == current_format():
            return Commit.model_validate_json(body)
        if stored_format < current_format():
            return Commit.model_validate(upgraded(stored_format, from_json(body)))
    except ValidationError as error:
        log.error("A commit cannot be read: %s", error.errors(include_input=False)[0])
    message = "This campaign has events from a newer release, or from a game not installed here."
    raise Refusal(Code.UNAVAILABLE, message, retry_after=5)
