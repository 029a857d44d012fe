"""A span for each request, by OpenTelemetry. It needs the extra `movekeeper[otel]`."""

import os
import time

from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor
from opentelemetry.trace import SpanKind, StatusCode
from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

from movekeeper.api.request_context import Visit
from movekeeper.engine.refusals import Code


class Tracing:
    def __init__(self, collector: str) -> None:
        name = os.environ.get("OTEL_SERVICE_NAME", "movekeeper")
        self._provider = TracerProvider(resource=Resource.create({"service.name": name}))
        exporter = OTLPSpanExporter(f"{collector.rstrip('/')}/v1/traces")
        self._provider.add_span_processor(BatchSpanProcessor(exporter))
        self._tracer = self._provider.get_tracer("movekeeper")

    def record(self, visit: Visit) -> None:
        """Afterwards, since only then is it known that the request was not the safety pause."""
        now, sent = time.time_ns(), (visit.traceparent or b"").decode("latin-1")
        span = self._tracer.start_span(
            visit.operation or visit.api,
            TraceContextTextMapPropagator().extract({"traceparent": sent}),
            SpanKind.SERVER,
            {
                "http.response.status_code": visit.status,
                "movekeeper.api": visit.api,
                "movekeeper.request_id": visit.id,
                **({"movekeeper.code": visit.code.value} if visit.code else {}),
            },
            start_time=now - int(visit.seconds * 1e9),
        )
        if visit.code in (Code.INTERNAL_ERROR, Code.UNAVAILABLE):
            span.set_status(StatusCode.ERROR)
        span.end(now)

    def close(self) -> None:
        self._provider.shutdown()
