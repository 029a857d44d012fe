"""Making a webhook's message, signing it and trying it once."""

import base64
import hmac
import time
from dataclasses import dataclass
from datetime import UTC, datetime

from pydantic_core import to_json

from movekeeper.engine.decide import Decision
from movekeeper.engine.state import Role
from movekeeper.engine.viewer import Viewer
from movekeeper.engine.visibility import see_live
from movekeeper.store.webhooks import Hook
from movekeeper.webhooks.discord import Discord
from movekeeper.webhooks.formats import RELEASE, Format, Outcome, Verdict
from movekeeper.webhooks.foundry import FoundryRelay
from movekeeper.webhooks.models import WebhookAttempt, WebhookFormat
from movekeeper.webhooks.sender import Sender

SECRET_PREFIX = "whsec_"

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


async def attempt(sender: Sender, hook: Hook, message: Message) -> tuple[Verdict, WebhookAttempt]:
    form, now, started = FORMATS[hook.format], time.time(), time.monotonic()
    headers = _signed_headers(hook, message, now) | form.headers(hook)
    reply = await sender.post(form.url(hook), headers, message.body)
    verdict = form.judge(reply)
    return verdict, WebhookAttempt(
        at=datetime.fromtimestamp(now, UTC),
        message_id=message.id,
        version=message.version,
        delivered=verdict.outcome is Outcome.DELIVERED,
        status=reply.status,
        error=verdict.error,
        milliseconds=round((time.monotonic() - started) * 1000),
    )
