"""A GM's requests about webhooks. They make no commit, and each is still safe to repeat."""

import base64
import difflib
import secrets
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from movekeeper.engine.events.base import Event, shown_kinds
from movekeeper.engine.model import ID_SEPARATOR, Model
from movekeeper.engine.refusals import Code, Refusal, check_room
from movekeeper.engine.state import State
from movekeeper.engine.words import listed, quoted
from movekeeper.runtime.credentials import derive, digest
from movekeeper.runtime.referee import Idempotency, key_reused
from movekeeper.store.encryption import KeyMissing
from movekeeper.store.webhooks import Answered, CampaignWebhooks, Hook
from movekeeper.webhooks import messages
from movekeeper.webhooks.dispatcher import Dispatcher
from movekeeper.webhooks.formats import invalid
from movekeeper.webhooks.guard import Ranges, check_url
from movekeeper.webhooks.models import (
    WEBHOOKS,
    NewWebhook,
    Webhook,
    WebhookAttempt,
    WebhookDisabledReason,
    WebhookEdit,
    maker_is_gm,
    shown,
)

M = TypeVar("M", bound=Model)

# Forget any failures, and take the lease from a delivery that is under way.
_AFRESH: dict[str, Any] = {"lease": None, "due_at": 0, "failures": 0, "failing_since": None}


async def _find(hooks: CampaignWebhooks, webhook_id: str) -> Hook:
    for hook in await hooks.all():
        if hook.id == webhook_id:
            return hook
    raise Refusal(Code.NOT_FOUND, "This campaign has no such webhook.")


def _unlocked(hook: Hook) -> Hook:
    if hook.locked:
        raise KeyMissing
    return hook


def _check(hook: Hook, *, may_be_faulty: bool = False) -> None:
    form = messages.FORMATS[hook.format]
    form.check(hook)
    if not may_be_faulty and (fault := form.fault(hook)):
        raise fault
    known = [kind.model_fields["type"].default for kind in shown_kinds(Event)]
    for name in hook.event_types or ():
        if name not in known:
            near = difflib.get_close_matches(name.upper(), known)
            hint = f"Did you mean {listed(near, 'or')}?" if near else "/docs lists them."
            raise invalid("eventTypes", f"There is no event type {quoted(name)}. {hint}")


@dataclass
class Manager:
    """For one request."""

    dispatcher: Dispatcher
    allowed: Ranges
    state: State
    # The member whose own token it came with.
    caller: str
    idempotency: Idempotency | None
    # The same for a repeat of the request, and known to its caller alone.
    call_secret: str

    async def all(self) -> tuple[Webhook, ...]:
        async with self.dispatcher.store.reading(self.state.id) as hooks:
            return tuple(shown(hook, self.state) for hook in await hooks.all())

    async def one(self, webhook_id: str) -> Webhook:
        async with self.dispatcher.store.reading(self.state.id) as hooks:
            return shown(await _find(hooks, webhook_id), self.state)

    async def attempts(self, webhook_id: str) -> tuple[WebhookAttempt, ...]:
        async with self.dispatcher.store.reading(self.state.id) as hooks:
            stored = await hooks.attempts(await _find(hooks, webhook_id))
        return tuple(WebhookAttempt.model_validate_json(each) for each in stored)

    async def add(self, new: NewWebhook) -> tuple[Webhook, str]:
        async def change(hooks: CampaignWebhooks, secret: str) -> Webhook:
            hook = Hook(
                **dict(new.but(url=check_url(new.url, self.allowed))),
                campaign_id=self.state.id,
                id=self.state.id + ID_SEPARATOR + secrets.token_hex(6),
                member_id=self.caller,
                created_at=time.time(),
                secret=secret,
                cursor=self.state.version,
            )
            _check(hook)
            check_room(len(await hooks.all()), WEBHOOKS, "webhooks")
            await hooks.add(hook)
            return shown(hook, self.state)

        return await self._once(Webhook, change, gets_secret=True)

    async def edit(self, webhook_id: str, edit: WebhookEdit) -> Webhook:
        def values_for(hook: Hook) -> dict[str, Any]:
            given = edit.model_fields_set & {"label", "event_types", "api_key", "whisper_to"}
            values = {name: getattr(edit, name) for name in given}
            values["view_as"] = edit.view_as or hook.view_as
            if edit.url is not None:
                # The old key stays behind, or one GM could have another's sent to them.
                url = check_url(edit.url, self.allowed)
                values |= _AFRESH | {"url": url, "api_key": edit.api_key, "member_id": self.caller}
            if hook.failures and given & {"api_key", "whisper_to"}:
                values |= _AFRESH
            if edit.enabled:
                values["disabled_reason"] = None
                # A first try that is under way keeps its lease, or its commit would go twice.
                if hook.failures or not hook.lease:
                    values |= _AFRESH
                if not maker_is_gm(hook, self.state):
                    values["member_id"] = self.caller
            elif edit.enabled is False:
                values["disabled_reason"] = WebhookDisabledReason.BY_GM
            _check(replace(hook, **values), may_be_faulty="whisper_to" not in given)
            return values

        return (await self._change(webhook_id, lambda hook, _: values_for(hook)))[0]

    async def rotate(self, webhook_id: str, overlap: int) -> tuple[Webhook, str]:
        def values_for(hook: Hook, secret: str) -> dict[str, Any]:
            old, until = hook.secret if overlap else None, time.time() + overlap
            return {"secret": secret, "old_secret": old, "old_secret_until": until}

        return await self._change(webhook_id, values_for, gets_secret=True)

    async def resend(self, webhook_id: str, after: int) -> Webhook:
        def values_for(hook: Hook, _: str) -> dict[str, Any]:
            if after > self.state.version:
                raise invalid("after", f"The latest version is {self.state.version}.")
            return _AFRESH | {"cursor": after}

        return (await self._change(webhook_id, values_for))[0]

    async def remove(self, webhook_id: str) -> None:
        async def change(hooks: CampaignWebhooks, _: str) -> Model:
            await hooks.remove(await _find(hooks, webhook_id))
            return Model()

        await self._once(Model, change)

    async def ping(self, webhook_id: str) -> WebhookAttempt:
        async with self.dispatcher.store.reading(self.state.id) as hooks:
            if earlier := await self._earlier(hooks, gets_secret=False):
                return WebhookAttempt.model_validate_json(earlier.result)
            hook = _unlocked(await _find(hooks, webhook_id))
        message = messages.ping_message(hook, derive(self.call_secret, "ping")[:16])
        with self.dispatcher.pings.sending(hook.campaign_id, hook.id) as scope:
            _, attempt = await self.dispatcher.messenger.attempt(hook, message, scope)

        async def change(hooks: CampaignWebhooks, _: str) -> WebhookAttempt:
            await hooks.change(await _find(hooks, webhook_id), attempt.stored())
            return attempt

        return (await self._once(WebhookAttempt, change))[0]

    async def _change(
        self,
        webhook_id: str,
        values_for: Callable[[Hook, str], dict[str, Any]],
        gets_secret: bool = False,
    ) -> tuple[Webhook, str]:
        async def change(hooks: CampaignWebhooks, secret: str) -> Webhook:
            hook = _unlocked(await _find(hooks, webhook_id))
            return shown(await hooks.change(hook, **values_for(hook, secret)), self.state)

        return await self._once(Webhook, change, gets_secret)

    async def _once(
        self,
        kind: type[M],
        change: Callable[[CampaignWebhooks, str], Awaitable[M]],
        gets_secret: bool = False,
    ) -> tuple[M, str]:
        """The result of a change, and the signing secret that it was offered."""
        async with self.dispatcher.editing(self.state.id) as hooks:
            if earlier := await self._earlier(hooks, gets_secret):
                return kind.model_validate_json(earlier.result), self._secret(earlier.salt)
            salt = secrets.token_hex(16)
            result = await change(hooks, self._secret(salt))
            if once := self.idempotency:
                answered = Answered(_request_hash(once, gets_secret), salt, result.stored())
                await hooks.remember(self.caller, once.key_hash, answered)
        self.dispatcher.wake(self.state.id)
        return result, self._secret(salt)

    async def _earlier(self, hooks: CampaignWebhooks, gets_secret: bool) -> Answered | None:
        once = self.idempotency
        earlier = await hooks.answered(self.caller, once.key_hash) if once else None
        if once and earlier and earlier.request_hash != _request_hash(once, gets_secret):
            raise key_reused()
        return earlier

    def _secret(self, salt: str) -> str:
        """Derived as tokens are, so that no copy of it outlives its webhook."""
        key = bytes.fromhex(derive(self.call_secret, "webhook", salt))
        return messages.SECRET_PREFIX + base64.b64encode(key).decode()


def _request_hash(once: Idempotency, gets_secret: bool) -> str:
    return digest(once.key, once.request, once.credential if gets_secret else "")
