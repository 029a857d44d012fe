"""Prometheus metrics. Every label comes from a fixed set: none holds what a client sent."""

import os
from functools import cache
from pathlib import Path

import prometheus_client as prometheus
from prometheus_client import Counter, Gauge, Histogram, multiprocess
from starlette.requests import Request
from starlette.responses import Response

# Where the processes of one `serve` keep their counts, so that any of them can report the sum.
SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"

_own = prometheus.CollectorRegistry()
prometheus.ProcessCollector(registry=_own)
prometheus.disable_created_metrics()  # type: ignore[no-untyped-call]

_REQUESTS = Counter(
    "movekeeper_requests",
    "HTTP requests answered.",
    ["api", "operation", "status"],
    registry=_own,
)
_SECONDS = Histogram(
    "movekeeper_request_duration_seconds",
    "Time taken to answer a request, or to open a stream.",
    ["api", "operation"],
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10),
    registry=_own,
)
REFUSALS = Counter("movekeeper_refusals", "Calls refused or failed.", ["code"], registry=_own)
COMMITS = Counter("movekeeper_commits", "Commands stored durably.", registry=_own)
STREAMS = Gauge(
    "movekeeper_open_streams",
    "Event streams and WebSockets that are open.",
    ["transport"],
    multiprocess_mode="livesum",
    registry=_own,
)


@cache
def series(api: str, operation: str, status: int) -> tuple[Counter, Histogram]:
    return _REQUESTS.labels(api, operation, status), _SECONDS.labels(api, operation)


def _forget_dead_workers(folder: str) -> None:
    """A worker that was killed has no streams, whatever it last wrote."""
    for file in Path(folder).glob("gauge_livesum_*.db"):
        try:
            os.kill(int(file.stem.rpartition("_")[2]), 0)
        except ProcessLookupError:
            file.unlink(missing_ok=True)


async def endpoint(request: Request) -> Response:
    registry = _own
    if folder := os.environ.get(SHARED_FOLDER):
        if os.name == "posix":
            _forget_dead_workers(folder)
        registry = prometheus.CollectorRegistry()
        multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    text = prometheus.generate_latest(registry)
    return Response(text, media_type=prometheus.CONTENT_TYPE_PLAIN_0_0_4)
