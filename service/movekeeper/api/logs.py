"""The log: a line of JSON, or of text, for each record, with the request's id and no secret."""

import json
import logging
import re
import sys
import traceback
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

from movekeeper.api.request_context import CURRENT_REQUEST, RequestContext
from movekeeper.settings import Settings

_requests = logging.getLogger("movekeeper.requests")
_CREDENTIAL = re.compile(r"\b(mki?|whsec)_[\w+/=]{16,}")


def log_request(current: RequestContext) -> None:
    details = {
        "api": current.api,
        "operation": current.operation,
        "status": current.status,
        "code": current.code,
        "ms": round(current.seconds * 1000, 2),
    }
    _requests.info("Request", extra={"details": details})


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        for member in error.exceptions if isinstance(error, BaseExceptionGroup) else ():
            yield from _causes(member)
        error = error.__cause__ or error.__context__


def _without_words(error: BaseException) -> str:
    """Where it was raised and what it is. An exception's own words may quote a request."""
    return "\nwhich came of\n".join(
        "".join(traceback.format_tb(each.__traceback__))
        + f"{type(each).__module__}.{type(each).__qualname__}"
        for each in _causes(error)
    )


class _Lines(logging.Formatter):
    def __init__(self, as_json: bool, debug: bool) -> None:
        super().__init__()
        self._as_json = as_json
        self._debug = debug

    def format(self, record: logging.LogRecord) -> str:
        # Asyncio goes on, after its first line, to describe the objects involved.
        message = record.getMessage()
        message = message.partition("\n")[0] if record.name == "asyncio" else message
        details = dict(getattr(record, "details", {}))
        if (current := CURRENT_REQUEST.get()) and not current.over:
            details["requestId"] = current.id
        failure = {}
        if error := record.exc_info and record.exc_info[1]:
            whole = "".join(traceback.format_exception(error)) if self._debug else None
            failure["exception"] = whole or _without_words(error)
        at = datetime.fromtimestamp(record.created, UTC)
        if self._as_json:
            opening = {
                "time": at.isoformat(timespec="milliseconds"),
                "level": record.levelname.lower(),
                "logger": record.name,
                "message": message,
            }
            line = json.dumps(opening | details | failure)
        else:
            pairs = "".join(f" {name}={value}" for name, value in details.items() if value)
            first = f"{at.astimezone():%H:%M:%S} {record.levelname:<7} {message}{pairs}"
            line = "\n".join((first, *failure.values()))
        return _CREDENTIAL.sub(r"\1_hidden", line)


def _not_about_a_socket(record: logging.LogRecord) -> bool:
    """Uvicorn announces each WebSocket, with its client's address and its query string."""
    said = str(record.msg)
    return '"WebSocket ' not in said and not said.startswith("connection ")


def config(settings: Settings) -> dict[str, Any]:
    """For `logging.config.dictConfig`, which Uvicorn calls in each process."""
    as_json = settings.log_format == "json" if settings.log_format else not sys.stderr.isatty()
    level = settings.log_level.upper()
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"lines": {"()": _Lines, "as_json": as_json, "debug": level == "DEBUG"}},
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "lines"}},
        # Below these levels, libraries log webhooks' URLs and sockets' frames.
        "root": {"level": "ERROR" if level == "ERROR" else "WARNING", "handlers": ["stderr"]},
        "loggers": {
            "movekeeper": {"level": level},
            "movekeeper.requests": {"level": "INFO"},
            "uvicorn.error": {
                "level": "INFO" if level == "DEBUG" else level,
                "filters": [_not_about_a_socket],
            },
        },
    }
