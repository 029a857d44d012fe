"""What a receiver is sent and what its reply means. This is the standard format; chats vary it."""

import math
import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from enum import Enum, auto
from importlib.metadata import version

import httpx

from movekeeper.engine.refusals import Code, Refusal
from movekeeper.store.webhooks import Hook
from movekeeper.views.shown import Json, LiveCommit
from movekeeper.webhooks.sender import Reply

RELEASE = version("movekeeper")
A_DAY = 24 * 3600


class Outcome(Enum):
    DELIVERED = auto()
    FAILED = auto()
    # The receiver wants nothing more.
    GONE = auto()
    # It refuses the request: for this message's text, or for how the webhook is set up.
    REJECTED = auto()
    # Nobody is there just now, which is to be expected between game sessions.
    OFFLINE = auto()
    # A rate limit or a quota is used up. That passes, so it never disables a webhook.
    THROTTLED = auto()


@dataclass(frozen=True)
class Verdict:
    outcome: Outcome
    error: str | None = None
    # Seconds for which the receiver asks to be left alone.
    wait: float = 0
    # Why, in the receiver's own words, which may quote the URL.
    reason: str = ""


def seconds(header: str) -> float:
    """A wait that is given as a number of seconds or as a date."""
    wait = 0.0
    with suppress(ValueError, OverflowError):
        try:
            wait = float(header)
        except ValueError:
            # One of HTTP's forms of a date names no zone.
            date = parsedate_to_datetime(header)
            wait = date.replace(tzinfo=date.tzinfo or UTC).timestamp() - time.time()
    return 0 if math.isnan(wait) else min(max(wait, 0), A_DAY)


def invalid(field: str, message: str) -> Refusal:
    return Refusal(Code.INVALID_INPUT, f"{field}: {message}", field)


class Format:
    def check(self, hook: Hook) -> None:
        """Refuse settings that do not fit this format."""
        for field, value in (("apiKey", hook.api_key), ("whisperTo", hook.whisper_to)):
            if value:
                raise invalid(field, "Only a FOUNDRY_RELAY webhook takes this.")

    def fault(self, hook: Hook) -> Refusal | None:
        """A setting with which nothing can be sent. A stored webhook may have it already."""
        return None

    def url(self, hook: Hook) -> httpx.URL:
        return httpx.URL(hook.url)

    def headers(self, hook: Hook) -> dict[str, str]:
        return {}

    def commit(self, hook: Hook, commit: LiveCommit) -> Json | None:
        """None if there is nothing to send."""
        data = commit.model_dump(mode="json") | {"campaignId": hook.campaign_id}
        return {"type": "campaign.committed", "timestamp": data["at"], "data": data}

    def notice(self, hook: Hook, version: int) -> Json | None:
        """What is sent in place of a commit that was refused. It holds nobody's text."""
        return None

    def ping(self, hook: Hook) -> Json:
        data = {"campaignId": hook.campaign_id, "webhookId": hook.id}
        return {"type": "webhook.ping", "timestamp": datetime.now(UTC), "data": data}

    def judge(self, reply: Reply) -> Verdict:
        if reply.status is None:
            return Verdict(Outcome.FAILED, reply.error)
        if 200 <= reply.status < 300:
            return Verdict(Outcome.DELIVERED)
        if reply.status == 410:
            return Verdict(Outcome.GONE, "The receiver says that it is gone for good.")
        note = " Redirects are not followed." if 300 <= reply.status < 400 else ""
        error = f"The receiver answered {reply.status}.{note}"
        return Verdict(Outcome.FAILED, error, seconds(reply.headers.get("retry-after", "")))
