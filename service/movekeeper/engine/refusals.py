"""Why a request was turned down, in a form that a client can act on."""

from collections.abc import Iterator, Sized
from contextlib import contextmanager
from enum import StrEnum

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from movekeeper.engine import limits, model


class Code(StrEnum):
    """Why a request was refused. Later releases may add codes."""

    UNREADABLE_BODY = "UNREADABLE_BODY"
    UNAUTHENTICATED = "UNAUTHENTICATED"
    TOKEN_REVOKED = "TOKEN_REVOKED"
    FORBIDDEN = "FORBIDDEN"
    NOT_FOUND = "NOT_FOUND"
    METHOD_NOT_ALLOWED = "METHOD_NOT_ALLOWED"
    VERSION_CONFLICT = "VERSION_CONFLICT"
    PROMPT_CLOSED = "PROMPT_CLOSED"
    MOVE_UNAVAILABLE = "MOVE_UNAVAILABLE"
    ROLL_UNSETTLED = "ROLL_UNSETTLED"
    RULES_FORBID = "RULES_FORBID"
    LAST_GM = "LAST_GM"
    PAUSED = "PAUSED"
    LIMIT_REACHED = "LIMIT_REACHED"
    TOO_LARGE = "TOO_LARGE"
    INVALID_INPUT = "INVALID_INPUT"
    INVALID_ANSWER = "INVALID_ANSWER"
    INVALID_DICE = "INVALID_DICE"
    IDEMPOTENCY_KEY_REUSED = "IDEMPOTENCY_KEY_REUSED"
    RATE_LIMITED = "RATE_LIMITED"
    INTERNAL_ERROR = "INTERNAL_ERROR"
    UNAVAILABLE = "UNAVAILABLE"


class Refusal(Exception):
    """A request that changes nothing. The message says how to put it right."""

    def __init__(
        self,
        code: Code,
        message: str,
        field: str | None = None,
        retry_after: int | None = None,
        *,
        to_version: int | None = None,
    ) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.field = field
        self.retry_after = retry_after
        self.to_version = to_version


class Gone(Exception):
    """What a waiting play was about no longer exists. The play is cancelled with this reason."""


def check_room(held: int, limit: int, what: str) -> None:
    """Refuse to add one more to a collection that is full."""
    if held >= limit:
        raise Refusal(Code.LIMIT_REACHED, f"The limit is {limit} {what}. Remove one first.")


def no_room(who: str, things: Sized, what: str) -> str | None:
    """Why one of a sheet's lists can take no more, if it is full."""
    if len(things) < limits.LIST_LENGTH:
        return None
    return f"{who} has {limits.LIST_LENGTH} {what}, and no room for another."


_PATTERN_RULES = {
    model.ID_PATTERN: "Should be an id that this server issued",
    model.KEY_PATTERN: "Should be lower-case letters and digits, joined by single hyphens",
    model.NAME_PATTERN: "Should not be blank or hold a NUL character",
    model.TEXT_PATTERN: "Should not hold a NUL character",
}


def _explain(error: ErrorDetails) -> str:
    match error["type"]:
        case "extra_forbidden":
            return "There is no such field here"
        case "string_pattern_mismatch":
            return _PATTERN_RULES.get(error["ctx"]["pattern"], error["msg"])
        case "value_error":
            return str(error["ctx"]["error"])
        case _:
            return error["msg"].replace("Tuple", "List").replace("valid tuple", "valid array")


def invalid(failure: ValidationError, *within: str) -> Refusal:
    """A failed validation, as a refusal that names the first bad field."""
    error = failure.errors(include_url=False, include_input=False)[0]
    if error["type"] == "json_invalid":
        return Refusal(Code.UNREADABLE_BODY, f"{error['msg']}.")
    field = ".".join(map(str, (*within, *error["loc"])))[:200] or None
    message = f"{field or 'The body'}: {_explain(error).rstrip('.')}."
    return Refusal(Code.INVALID_INPUT, message, field)


@contextmanager
def refusing_invalid(*within: str) -> Iterator[None]:
    try:
        yield
    except ValidationError as failure:
        raise invalid(failure, *within) from None
