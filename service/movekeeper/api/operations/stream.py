"""Live updates."""

from typing import Annotated

from pydantic import StringConstraints, TypeAdapter
from starlette.responses import Response

from movekeeper.api import sse
from movekeeper.api.call import Call
from movekeeper.api.operation import BACKGROUND, operation
from movekeeper.engine.model import Model, Version
from movekeeper.engine.refusals import refusing_invalid
from movekeeper.runtime.subscriptions import Subscription

BACKGROUND.append(lambda service: service.feed.running())

_VERSION: TypeAdapter[int] = TypeAdapter(Version)


class StreamQuery(Model):
    after: Version | None = None
    """Start with the commits after this version. Without it, start from now."""
    after_tag: Annotated[str, StringConstraints(max_length=64)] | None = None
    """That version's `tag`. If it is not, as after a restored backup, you are told to `refetch`."""


async def subscribe(call: Call, query: StreamQuery) -> Subscription:
    feed = call.service.feed
    return await feed.subscribe(call.state, call.authorise, query.after, query.after_tag or None)


@operation("GET", "stream", produces=sse.MEDIA_TYPE)
async def stream(call: Call, query: StreamQuery) -> Response:
    """Follow the campaign's commits as server-sent events. Each event's `id` is a version, and its
    `data` is the commit with its `changes`. The header `Last-Event-ID` overrides `after`. An event
    named `refusal` holds a problem, and is the last."""
    if last_seen := call.request.headers.get("last-event-id"):
        with refusing_invalid("Last-Event-ID"):
            after = _VERSION.validate_python(last_seen)
        # A client that reconnects by itself keeps its first URL, whose tag is of an older version.
        tag = query.after_tag if query.after in (None, after) else None
        query = StreamQuery(after=after, after_tag=tag)
    return sse.EventStream(await subscribe(call, query))
