"""Making a webhook's message, signing it and trying it once."""

import base64
import hmac
import re
import time
from dataclasses import dataclass
from datetime import UTC, datetime
from urllib.parse import unquote

import httpx
from anyio import CancelScope
from pydantic_core import to_json

from movekeeper.commands.decide import Decision
from movekeeper.engine.state import Role
from movekeeper.engine.viewer import Viewer
from movekeeper.store.webhooks import Hook
from movekeeper.views.results import see_live
from movekeeper.webhooks.discord import Discord
from movekeeper.webhooks.formats import RELEASE, Format, Outcome, Verdict
from movekeeper.webhooks.foundry import FoundryRelay
from movekeeper.webhooks.models import WebhookAttempt, WebhookFormat
from movekeeper.webhooks.sender import Sender
from movekeeper.webhooks.strikes import Strikes

SECRET_PREFIX = "whsec_"
_REASON_LENGTH = 300
# In every chat's URL, so they tell nothing of it.
_ROUTE_WORDS = {"api", "webhooks", "chat"}

FORMATS: dict[str, Format] = {
    WebhookFormat.STANDARD: Format(),
    WebhookFormat.DISCORD: Discord(),
    WebhookFormat.FOUNDRY_RELAY: FoundryRelay(),
}


@dataclass(frozen=True)
class Message:
    id: str
    version: int | None
    body: bytes


def commit_message(hook: Hook, decision: Decision) -> Message | None:
    """None if the commit holds nothing for this webhook."""
    seen = see_live(decision, Viewer(None, Role(hook.view_as)))
    if seen is None:
        return None
    if hook.event_types and not any(event.type in hook.event_types for event in seen.events):
        return None
    body = FORMATS[hook.format].commit(hook, seen)
    if body is None:
        return None
    return Message(f"{hook.id}_{seen.version}_{seen.tag}", seen.version, to_json(body))


def notice_message(hook: Hook, refused: Message) -> Message | None:
    body = FORMATS[hook.format].notice(hook, refused.version or 0)
    return Message(f"{refused.id}_notice", refused.version, to_json(body)) if body else None


def ping_message(hook: Hook, nonce: str) -> Message:
    return Message(f"{hook.id}_ping_{nonce}", None, to_json(FORMATS[hook.format].ping(hook)))


def _signature(secret: str, signed: bytes) -> str:
    key = base64.b64decode(secret.removeprefix(SECRET_PREFIX))
    return "v1," + base64.b64encode(hmac.digest(key, signed, "sha256")).decode()


def _signed_headers(hook: Hook, message: Message, now: float) -> dict[str, str]:
    secrets = [hook.secret]
    if hook.old_secret and now < (hook.old_secret_until or 0):
        secrets.append(hook.old_secret)
    signed = f"{message.id}.{int(now)}.".encode() + message.body
    return {
        "Content-Type": "application/json",
        "User-Agent": f"Movekeeper/{RELEASE}",
        "webhook-id": message.id,
        "webhook-timestamp": str(int(now)),
        "webhook-signature": " ".join(_signature(secret, signed) for secret in secrets),
    }


def _retold(hook: Hook, reason: str) -> str:
    """A receiver's words, short enough to keep, and with no part of the URL or of a secret."""
    url = httpx.URL(hook.url)
    parts = {hook.url, url.host, url.username, url.password, hook.api_key or ""}
    for text in (url.raw_path.decode(), unquote(url.raw_path.decode())):
        parts |= set(re.split(r"[/?&]+(?:\w+=)?", text))
    for part in sorted(parts - _ROUTE_WORDS, key=len, reverse=True):
        if len(part) > 2:
            reason = reason.replace(part, "…")
    reason = " ".join(reason.split())
    return reason if len(reason) <= _REASON_LENGTH else reason[: _REASON_LENGTH - 1] + "…"


class Messenger:
    def __init__(self, sender: Sender) -> None:
        self._sender = sender
        self._strikes = Strikes()

    async def attempt(
        self, hook: Hook, message: Message, scope: CancelScope
    ) -> tuple[Verdict, WebhookAttempt]:
        form, now, started = FORMATS[hook.format], time.time(), time.monotonic()
        status = None
        if fault := form.fault(hook):
            verdict = Verdict(Outcome.FAILED, fault.message)
        elif wait := self._strikes.wait(hook):
            held = "Not sent: Discord has lately refused too many of this campaign's requests."
            verdict = Verdict(Outcome.THROTTLED, held, wait)
        else:
            headers = _signed_headers(hook, message, now) | form.headers(hook)
            reply = await self._sender.post(form.url(hook), headers, message.body, scope)
            verdict, status = form.judge(reply), reply.status
            self._strikes.note(hook, status)
        said = f" It said: {_retold(hook, verdict.reason)}" if verdict.reason else ""
        return verdict, WebhookAttempt(
            at=datetime.fromtimestamp(now, UTC),
            message_id=message.id,
            version=message.version,
            delivered=verdict.outcome is Outcome.DELIVERED,
            status=status,
            error=verdict.error and verdict.error + said,
            milliseconds=round((time.monotonic() - started) * 1000),
        )
