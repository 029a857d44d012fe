"""A span for each request, by OpenTelemetry. It needs the extra `movekeeper[otel]`."""

import os
import time

from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor
from opentelemetry.trace import SpanKind, StatusCode
from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

from movekeeper.api.request_context import RequestContext
from movekeeper.engine.refusals import Code


class Tracing:
    def __init__(self, collector: str) -> None:
        name = os.environ.get("OTEL_SERVICE_NAME", "movekeeper")
        self._provider = TracerProvider(resource=Resource.create({"service.name": name}))
        exporter = OTLPSpanExporter(f"{collector.rstrip('/')}/v1/traces")
        self._provider.add_span_processor(BatchSpanProcessor(exporter))
        self._tracer = self._provider.get_tracer("movekeeper")

    def record(self, current: RequestContext) -> None:
        """Afterwards, since only then is it known that the request was not the safety pause."""
        now, sent = time.time_ns(), (current.traceparent or b"").decode("latin-1")
        span = self._tracer.start_span(
            current.operation or current.api,
            TraceContextTextMapPropagator().extract({"traceparent": sent}),
            SpanKind.SERVER,
            {
                "http.response.status_code": current.status,
                "movekeeper.api": current.api,
                "movekeeper.request_id": current.id,
                **({"movekeeper.code": current.code.value} if current.code else {}),
            },
            start_time=now - int(current.seconds * 1e9),
        )
        if current.code in (Code.INTERNAL_ERROR, Code.UNAVAILABLE):
            span.set_status(StatusCode.ERROR)
        span.end(now)

    def close(self) -> None:
        self._provider.shutdown()
