"""What a GM says about a webhook, and is shown of it."""

from datetime import UTC, datetime
from enum import StrEnum
from typing import Annotated

import httpx
from pydantic import Field, StringConstraints

from movekeeper.engine.model import Id, Model, Name, Version
from movekeeper.engine.state import Role, State
from movekeeper.store.webhooks import Hook

WEBHOOKS = 20
_DAY = 24 * 3600

Url = Annotated[str, StringConstraints(max_length=2000)]
EventTypes = Annotated[tuple[Name, ...], Field(min_length=1, max_length=200)]
UserIds = Annotated[tuple[Name, ...], Field(min_length=1, max_length=20)]


class WebhookFormat(StrEnum):
    """Signed JSON for your own server, a Discord message, or a chat card for Foundry's relay."""

    STANDARD = "STANDARD"
    DISCORD = "DISCORD"
    FOUNDRY_RELAY = "FOUNDRY_RELAY"


class WebhookView(StrEnum):
    """What the whole table sees, or what a GM does."""

    SPECTATOR = "SPECTATOR"
    GM = "GM"


class WebhookDisabledReason(StrEnum):
    """A GM said so, the receiver is gone, it failed for too long, its maker is no GM now, or the
    server lacks the key that it is encrypted with."""

    BY_GM = "BY_GM"
    GONE = "GONE"
    FAILING = "FAILING"
    MAKER_NOT_GM = "MAKER_NOT_GM"
    KEY_MISSING = "KEY_MISSING"


class NewWebhook(Model):
    url: Url
    """Where to POST. Only its origin is ever shown again."""
    format: WebhookFormat = WebhookFormat.STANDARD
    view_as: WebhookView = WebhookView.SPECTATOR
    label: Name | None = None
    event_types: EventTypes | None = None
    """Send only the commits that have an event of one of these types."""
    api_key: Name | None = None
    """For FOUNDRY_RELAY, the relay's API key. It is never shown again."""
    whisper_to: UserIds | None = None
    """For FOUNDRY_RELAY, the ids of the users to whisper every card to. Needed to view as GM."""


class WebhookEdit(Model):
    url: Url | None = None
    """Whoever changes this becomes the webhook's maker."""
    view_as: WebhookView | None = None
    label: Name | None = None
    event_types: EventTypes | None = None
    api_key: Name | None = None
    whisper_to: UserIds | None = None
    enabled: bool | None = None
    """True goes on at once from where it stopped, even if it was only waiting to retry."""


class WebhookRotation(Model):
    overlap_seconds: Annotated[int, Field(ge=0, le=7 * _DAY)] = _DAY
    """For how long deliveries are signed with the old secret too."""


class WebhookResend(Model):
    after: Version
    """Send every commit after this version."""


class Webhook(Model):
    """Somewhere that commits are sent, less its secrets."""

    id: Id
    label: str | None
    origin: str
    """The scheme, host and port of its URL. Empty while its key is missing."""
    format: WebhookFormat
    view_as: WebhookView
    event_types: tuple[str, ...] | None
    whisper_to: tuple[str, ...] | None
    member_id: Id
    """Its maker. It stops when they are no longer a GM."""
    created_at: datetime
    enabled: bool
    disabled_reason: WebhookDisabledReason | None
    delivered_version: int
    """Nothing up to this version is left to send."""
    failures: int
    """How many attempts in a row have failed."""
    next_attempt_at: datetime | None
    """Null unless it is waiting to retry."""


class WebhookAttempt(Model):
    """One try at a delivery."""

    at: datetime
    message_id: str
    """Its `webhook-id` header."""
    version: int | None
    """The commit's. Null for a ping."""
    delivered: bool
    status: int | None
    """The reply's HTTP status, if there was one."""
    error: str | None
    milliseconds: int


def maker_is_gm(hook: Hook, state: State) -> bool:
    maker = state.members.get(hook.member_id)
    return maker is not None and maker.role is Role.GM


def shown(hook: Hook, state: State) -> Webhook:
    url = httpx.URL(hook.url)
    reason = WebhookDisabledReason.KEY_MISSING if hook.locked else hook.disabled_reason
    if not reason and not maker_is_gm(hook, state):
        reason = WebhookDisabledReason.MAKER_NOT_GM
    waiting = hook.failures and not reason and not hook.lease
    return Webhook(
        id=hook.id,
        label=hook.label,
        origin="" if hook.locked else f"{url.scheme}://{url.netloc.decode()}",
        format=WebhookFormat(hook.format),
        view_as=WebhookView(hook.view_as),
        event_types=tuple(hook.event_types) if hook.event_types else None,
        whisper_to=tuple(hook.whisper_to) if hook.whisper_to else None,
        member_id=hook.member_id,
        created_at=datetime.fromtimestamp(hook.created_at, UTC),
        enabled=not reason,
        disabled_reason=WebhookDisabledReason(reason) if reason else None,
        delivered_version=hook.cursor,
        failures=hook.failures,
        next_attempt_at=datetime.fromtimestamp(hook.due_at, UTC) if waiting else None,
    )
