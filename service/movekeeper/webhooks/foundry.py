"""Commits as Foundry chat cards, posted through the ThreeHats relay."""

import html
import re
from dataclasses import replace

import httpx

from movekeeper.engine.refusals import Refusal
from movekeeper.engine.words import quoted
from movekeeper.store.webhooks import Hook
from movekeeper.views.shown import Json
from movekeeper.webhooks.chats import Card, Chat, dice_heading
from movekeeper.webhooks.formats import A_DAY, Outcome, Verdict, invalid
from movekeeper.webhooks.models import WebhookView
from movekeeper.webhooks.sender import Reply

# The relay does not say when a spent quota comes back. Asking costs none of it.
_QUOTA_SECONDS = 3600
_USER_ID = re.compile(r"[A-Za-z0-9]{16}")


def inert(text: str) -> str:
    """Foundry acts on `[[1d6]]`, `@UUID[…]` and URLs in escaped text. An unseen joiner stops it."""
    return re.sub(r"\[|://", "\N{WORD JOINER}\\g<0>", html.escape(text))


class FoundryRelay(Chat):
    def check(self, hook: Hook) -> None:
        if not httpx.URL(hook.url).path.endswith("/chat"):
            raise invalid(
                "url", "Should be the relay's chat route: https://RELAY/chat?clientId=ID."
            )
        if not re.fullmatch(r"[!-~]+", hook.api_key or ""):
            raise invalid("apiKey", "Give the relay's API key, with the URL that it is for.")
        if hook.view_as == WebhookView.GM and not hook.whisper_to:
            message = "To keep secrets out of open chat, list the Foundry user ids of the GMs."
            raise invalid("whisperTo", message)

    def fault(self, hook: Hook) -> Refusal | None:
        for user in hook.whisper_to or ():
            if not _USER_ID.fullmatch(user):
                return invalid(
                    "whisperTo",
                    f"{quoted(user)} is not a Foundry user's id, and Foundry takes no names here. "
                    "An id is 16 letters and digits: `game.user.id` in that user's console.",
                )
        return None

    def headers(self, hook: Hook) -> dict[str, str]:
        return {"x-api-key": hook.api_key or ""}

    def draw(self, hook: Hook, card: Card) -> Json:
        parts = [f"<p>{inert(card.summary)}</p>"] if card.summary else []
        for roll in card.rolls:
            faces = " ".join(f"<code>{die.face}</code>" for die in roll.dice)
            heading = f"<strong>{inert(dice_heading(roll))}:</strong>"
            parts.append(f"<p>{heading} {faces}<br>{inert(roll.tell())}</p>")
        parts += [f"<p><em>{inert(question)}</em></p>" for question in card.questions]
        content = f'<div class="movekeeper">{"".join(parts)}</div>'
        whisper = {"whisper": hook.whisper_to} if hook.whisper_to else {}
        return {"content": content, "alias": "Movekeeper", **whisper}

    def judge(self, reply: Reply) -> Verdict:
        answer = reply.json()
        reason = str(answer.get("error") or "")
        if reply.status == 404:
            # With no `clientId` the relay answers so, and counts the request against the quota.
            wait = A_DAY if reason.startswith("No connected") else 0
            error = "The relay found no such world. Is its GM online?"
            return Verdict(Outcome.OFFLINE, error, wait, reason)
        verdict = super().judge(reply)
        if reply.status == 429 and "monthly" in reason.lower():
            error = "The relay's monthly quota is spent. Cards wait until there is more."
            return Verdict(Outcome.THROTTLED, error, max(verdict.wait, _QUOTA_SECONDS), reason)
        if reply.status == 429:
            error = "The relay's rate limit or quota is used up."
            return Verdict(Outcome.THROTTLED, error, verdict.wait, reason)
        if reply.status in (400, 413):
            return Verdict(Outcome.REJECTED, "The relay refused the card.", reason=reason)
        if verdict.error is None and answer.get("success") is False:
            return Verdict(Outcome.FAILED, "Foundry could not create the message.", reason=reason)
        return replace(verdict, reason=reason) if verdict.error else verdict
