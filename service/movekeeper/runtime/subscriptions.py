"""One open stream: what waits to be sent on it, and what its viewer may see of that now."""

import asyncio
from collections import deque
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property

from movekeeper.commands.decide import Decision
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.state import Role, State
from movekeeper.engine.viewer import Viewer
from movekeeper.views import shown
from movekeeper.views.results import REFETCH, see_live

QUEUED_COMMITS = 1000


@dataclass
class Message:
    """A commit as a viewer sees it. The streams of all who see it the same way share it."""

    commit: shown.LiveCommit
    # Other encodings of it, by whatever a transport needs to tell them apart.
    encodings: dict[Hashable, str] = field(default_factory=dict)

    @cached_property
    def json(self) -> str:
        """In ASCII, since many line readers also break at Unicode's own line separators."""
        return self.commit.model_dump_json(ensure_ascii=True)

    @cached_property
    def event(self) -> bytes:
        """As a server-sent event."""
        return f"id: {self.commit.version}\ndata: {self.json}\n\n".encode()


class News:
    """A commit, or a bare state for a leap that no commit describes."""

    def __init__(self, what: Decision | State) -> None:
        self._what = what
        self.state = what.after if isinstance(what, Decision) else what
        self._messages: dict[tuple[str | None, Role], Message | None] = {}
        self._by_json: dict[str, Message] = {}

    def seen_by(self, viewer: Viewer) -> Message | None:
        key, what = (viewer.member_id, viewer.role), self._what
        if key not in self._messages:
            commit = see_live(what, viewer) if isinstance(what, Decision) else _leap_to(what)
            own = Message(commit) if commit else None
            self._messages[key] = own and self._by_json.setdefault(own.json, own)
        return self._messages[key]


def _leap_to(state: State) -> shown.LiveCommit:
    return shown.LiveCommit(
        version=state.version,
        tag=state.tag or "",
        at=datetime.now(UTC),
        session=state.session,
        member_id=None,
        via_member_id=None,
        summary="",
        events=(),
        undone=False,
        imported=False,
        changes=REFETCH,
    )


class Subscription:
    """Messages, until the instance stops or a `Refusal` is raised. Its taker must `close` it."""

    def __init__(
        self, viewer_now: Callable[[], Viewer], leave: Callable[["Subscription"], None]
    ) -> None:
        self._viewer_now = viewer_now
        self._leave = leave
        self._missed: Iterator[News] | None = None
        self._queue: deque[News] = deque()
        self._stirred = asyncio.Event()
        self._ending: Exception | None = None
        # The state after the latest message, and who was shown it.
        self.latest: tuple[State, Viewer] | None = None

    def begin_with(self, missed: Iterator[News]) -> None:
        self._missed = missed

    def offer(self, news: News) -> None:
        if len(self._queue) >= QUEUED_COMMITS:
            message = f"This stream fell {QUEUED_COMMITS} commits behind. Resume it with `after`."
            self.end(Refusal(Code.UNAVAILABLE, message, retry_after=1))
        elif self._ending is None:
            self._queue.append(news)
            self._stirred.set()

    def end(self, refusal: Refusal | None = None) -> None:
        self._ending = self._ending or refusal or StopAsyncIteration()
        self._queue.clear()
        self._stirred.set()

    def close(self) -> None:
        self.end()
        self._leave(self)

    def __aiter__(self) -> "Subscription":
        return self

    async def __anext__(self) -> Message:
        while self._ending is None:
            if self._missed:
                # Catching up is much work for one stream, so the others get turns between.
                await asyncio.sleep(0)
                if (news := next(self._missed, None)) is None:
                    self._missed = None
                    continue
            elif self._queue:
                news = self._queue.popleft()
            else:
                self._stirred.clear()
                await self._stirred.wait()
                continue
            # Judged as it leaves, so that nothing is sent by a role or a token since lost.
            if self._ending is None and (message := news.seen_by(viewer := self._viewer_now())):
                self.latest = news.state, viewer
                return message
        raise self._ending
