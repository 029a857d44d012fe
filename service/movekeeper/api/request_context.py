"""All that metrics, logs and traces know of a request. It names no member and no address."""

from contextvars import ContextVar
from dataclasses import dataclass
from random import getrandbits

from movekeeper.api import metrics
from movekeeper.engine.refusals import Code


def fresh_id() -> str:
    return f"{getrandbits(64):016x}"


@dataclass(slots=True)
class RequestContext:
    id: str
    api: str
    traceparent: bytes | None = None
    operation: str | None = None
    code: Code | None = None
    status: int = 0
    seconds: float = 0
    # A task that a request started may outlive it, and go on to work for others.
    over: bool = False

    def calls(self, operation: str) -> None:
        self.operation = operation if self.operation in (None, operation) else "several"

    def drop_clients_ids(self) -> None:
        """For the safety pause: an id that its caller chose could say who they are."""
        self.id, self.traceparent = fresh_id(), None


CURRENT_REQUEST: ContextVar[RequestContext | None] = ContextVar("current request", default=None)


def refused(code: Code) -> None:
    metrics.REFUSALS.labels(code).inc()
    if current := CURRENT_REQUEST.get():
        current.code = code
