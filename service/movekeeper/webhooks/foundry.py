"""Commits as Foundry chat cards, posted through the ThreeHats relay."""

import html
import re
from contextlib import suppress

import httpx
from pydantic_core import from_json

from movekeeper.engine.views import Json
from movekeeper.store.webhooks import Hook
from movekeeper.webhooks.formats import Card, Chat, Outcome, Verdict, dice_heading, invalid
from movekeeper.webhooks.models import WebhookView
from movekeeper.webhooks.sender import Reply


def inert(text: str) -> str:
    """Foundry acts on `[[1d6]]` and `@UUID[…]` even in escaped text. An unseen joiner stops it."""
    return html.escape(text).replace("[", "\N{WORD JOINER}[")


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

    def headers(self, hook: Hook) -> dict[str, str]:
        return {"x-api-key": hook.api_key or ""}

    def draw(self, hook: Hook, card: Card) -> Json:
        parts = [f"<p>{inert(card.summary)}</p>"] if card.summary else []
        for roll in card.rolls:
            faces = " ".join(f"<code>{die.face}</code>" for die in roll.dice)
            heading = f"<strong>{dice_heading(roll)}:</strong>"
            parts.append(f"<p>{heading} {faces}<br>{inert(roll.tell())}</p>")
        parts += [f"<p><em>{inert(question)}</em></p>" for question in card.questions]
        content = f'<div class="movekeeper">{"".join(parts)}</div>'
        whisper = {"whisper": hook.whisper_to} if hook.whisper_to else {}
        return {"content": content, "alias": "Movekeeper", **whisper}

    def judge(self, reply: Reply) -> Verdict:
        if reply.status == 404:
            return Verdict(Outcome.OFFLINE, "The relay found no such world. Is its GM online?")
        verdict = super().judge(reply)
        with suppress(ValueError, AttributeError):
            if verdict.error is None and from_json(reply.body).get("success") is False:
                return Verdict(Outcome.FAILED, "Foundry could not create the message.")
        return verdict
