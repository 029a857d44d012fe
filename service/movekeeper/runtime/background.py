"""Long work in threads, such as compiling a game file, so that the tables hardly wait for them."""

from collections.abc import Callable
from typing import Literal, TypeVar

from anyio import CapacityLimiter, to_thread
from anyio.lowlevel import RunVar

from movekeeper.runtime.heap import HEAP

T = TypeVar("T")

# Each purpose has its own queue. "sent" is for files that are being uploaded, "stored" for rules
# that a table has already, "code" for importing modules, and "document" for OpenAPI and
# introspection.
Purpose = Literal["sent", "stored", "code", "commit", "document", "odds", "query", "schema"]

# More characters than this take over half a second.
_LONG = 2**17
# The length to give for work that makes many objects which are kept, such as a schema.
LASTING = _LONG + 1
_lanes: RunVar[dict[tuple[Purpose, bool], CapacityLimiter]] = RunVar("queues for threads")


async def off_loop(work: Callable[[], T], purpose: Purpose, length: int) -> T:
    """It waits only for others of its purpose, and a short one never for a long one."""
    if (lanes := _lanes.get(None)) is None:
        _lanes.set(lanes := {})
    lane = lanes.setdefault((purpose, length > _LONG), CapacityLimiter(1))
    if purpose in ("commit", "odds"):
        work = HEAP.playing()(work)
    try:
        return await to_thread.run_sync(
            HEAP.sharing_the_interpreter(work, length > _LONG), limiter=lane
        )
    finally:
        if tidy := HEAP.tidying():
            await to_thread.run_sync(tidy)
