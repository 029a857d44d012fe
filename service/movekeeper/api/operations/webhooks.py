"""Webhooks. Managing them makes no commit."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from movekeeper.api.call import Call
from movekeeper.api.operation import BACKGROUND, Who, operation
from movekeeper.engine.model import Id, Model
from movekeeper.runtime.service import Service
from movekeeper.webhooks.dispatcher import Dispatcher
from movekeeper.webhooks.manager import Manager
from movekeeper.webhooks.models import (
    NewWebhook,
    Webhook,
    WebhookAttempt,
    WebhookEdit,
    WebhookResend,
    WebhookRotation,
)

_dispatchers: dict[Service, Dispatcher] = {}


@asynccontextmanager
async def _delivering(service: Service) -> AsyncIterator[None]:
    try:
        async with Dispatcher(service) as _dispatchers[service]:
            yield
    finally:
        _dispatchers.pop(service, None)


BACKGROUND.append(_delivering)


class WebhookResult(Model):
    """A webhook after a change."""

    webhook: Webhook


class WebhookGrant(WebhookResult):
    """A webhook, and its new secret."""

    secret: str
    """What its deliveries are signed with. It is shown only now."""


class WebhookRemoval(Model):
    """A webhook that is gone, with its secrets."""

    webhook_id: Id


class WebhookPing(Model):
    """How a test message fared."""

    attempt: WebhookAttempt


class WebhookList(Model):
    """A campaign's webhooks, oldest first."""

    webhooks: tuple[Webhook, ...]


class WebhookAttemptList(Model):
    """A webhook's latest attempts, newest first."""

    attempts: tuple[WebhookAttempt, ...]


def _manager(call: Call) -> Manager:
    return Manager(
        _dispatchers[call.service],
        call.service.settings.webhook_allow,
        call.state,
        call.viewer.via_member_id or call.viewer.member_id or "",
        call.idempotency,
        call.secret,
    )


@operation("GET", "webhooks", Who.GM)
async def webhooks(call: Call) -> WebhookList:
    """List the webhooks."""
    return WebhookList(webhooks=await _manager(call).all())


@operation("POST", "webhooks", Who.GM, status=201, commits=False)
async def create_webhook(call: Call, body: NewWebhook) -> WebhookGrant:
    """Have every commit from now on sent to a server of yours, to Discord or to Foundry."""
    made, secret = await _manager(call).add(body)
    return WebhookGrant(webhook=made, secret=secret)


@operation("GET", "webhooks/{webhookId}", Who.GM)
async def webhook(call: Call, webhook_id: str) -> Webhook:
    """Read a webhook, and how far it has got."""
    return await _manager(call).one(webhook_id)


@operation("PATCH", "webhooks/{webhookId}", Who.GM, commits=False)
async def update_webhook(call: Call, webhook_id: str, body: WebhookEdit) -> WebhookResult:
    """Edit a webhook, disable it, or enable it again."""
    return WebhookResult(webhook=await _manager(call).edit(webhook_id, body))


@operation("DELETE", "webhooks/{webhookId}", Who.GM, commits=False)
async def remove_webhook(call: Call, webhook_id: str) -> WebhookRemoval:
    """Delete a webhook, with its secrets and its attempts."""
    await _manager(call).remove(webhook_id)
    return WebhookRemoval(webhook_id=webhook_id)


@operation("GET", "webhooks/{webhookId}/attempts", Who.GM)
async def webhook_attempts(call: Call, webhook_id: str) -> WebhookAttemptList:
    """List a webhook's latest attempts."""
    return WebhookAttemptList(attempts=await _manager(call).attempts(webhook_id))


@operation("POST", "webhooks/{webhookId}/ping", Who.GM, commits=False)
async def ping_webhook(call: Call, webhook_id: str) -> WebhookPing:
    """Send a test message now, once, and see how it fares."""
    return WebhookPing(attempt=await _manager(call).ping(webhook_id))


@operation("POST", "webhooks/{webhookId}/rotate", Who.GM, commits=False)
async def rotate_webhook_secret(call: Call, webhook_id: str, body: WebhookRotation) -> WebhookGrant:
    """Get a new secret. For a while, deliveries are signed with the old one too."""
    rotated, secret = await _manager(call).rotate(webhook_id, body.overlap_seconds)
    return WebhookGrant(webhook=rotated, secret=secret)


@operation("POST", "webhooks/{webhookId}/resend", Who.GM, commits=False)
async def resend_webhook(call: Call, webhook_id: str, body: WebhookResend) -> WebhookResult:
    """Go on from another version: an earlier one to send again, or a later one to skip."""
    return WebhookResult(webhook=await _manager(call).resend(webhook_id, body.after))
