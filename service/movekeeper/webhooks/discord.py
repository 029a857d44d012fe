"""Commits as Discord messages: one embed each."""

import re

import httpx

from movekeeper.engine.dice import Roll
from movekeeper.store.webhooks import Hook
from movekeeper.views.shown import Json
from movekeeper.webhooks.chats import Card, Chat, dice_heading
from movekeeper.webhooks.formats import RELEASE, Outcome, Verdict, seconds
from movekeeper.webhooks.sender import Reply

# Discord takes 4,096 in a description, 1,024 in a field and 6,000 in all. These come to 5,800.
_SUMMARY, _ALL_ROLLS, _QUESTIONS = 2800, 2400, 600
# The most rolls that get a field, the room for one, and how much of that its heading may take.
_ROLLS, _ROLL, _HEADING = 12, 860, 60
# The routes that end in /slack and /github take those services' bodies, and not ours.
_PASTED = re.compile(r"/api(?:/v\d+)?/(webhooks/[^/]+/[^/]+)(?:/slack|/github)?/?$")
_MARKDOWN = re.compile(r"[\\*_~|`<>\[\]#@]|:(?=\S)|^[-+]|(?<=\d)\.(?= )")


def _clipped(text: str, longest: int) -> str:
    """Counted in UTF-16, where an emoji is two."""
    units = text.encode("utf-16-le")
    if len(units) <= 2 * longest:
        return text
    return units[: 2 * longest - 2].decode("utf-16-le", "ignore").rstrip("\\") + "…"


def inert(text: str, longest: int) -> str:
    """On one line, with no markdown, link, mention or emoji code left active."""
    return _clipped(_MARKDOWN.sub(r"\\\g<0>", " ".join(text.split())), longest)


def _dice(roll: Roll, room: int) -> Json:
    for_faces = (room - _HEADING) * 5 // 8
    faces = _clipped(" ".join(f"`{die.face}`" for die in roll.dice), for_faces)
    told = inert(roll.tell(), room - _HEADING - for_faces)
    return {"name": inert(dice_heading(roll), _HEADING), "value": f"{faces}\n{told}"}


class Discord(Chat):
    def url(self, hook: Hook) -> httpx.URL:
        url = httpx.URL(hook.url)
        # A copied URL names no version, and so gets v6, whose `Retry-After` is in milliseconds.
        path = _PASTED.sub(r"/api/v10/\1", url.raw_path.partition(b"?")[0].decode())
        # Without `wait`, Discord says yes before it knows whether the message was saved.
        return url.copy_with(path=path).copy_set_param("wait", "true")

    def headers(self, hook: Hook) -> dict[str, str]:
        return {"User-Agent": f"DiscordBot (movekeeper, {RELEASE})"}

    def draw(self, hook: Hook, card: Card) -> Json:
        rolls = card.rolls[:_ROLLS]
        fields = [_dice(roll, min(_ROLL, _ALL_ROLLS // len(rolls))) for roll in rolls]
        if card.questions:
            asked = inert(" ".join(card.questions), _QUESTIONS)
            fields.append({"name": "Waiting for an answer", "value": asked})
        said = {"description": inert(card.summary, _SUMMARY)} if card.summary else {}
        return {"embeds": [said | {"fields": fields}], "allowed_mentions": {"parse": []}}

    def judge(self, reply: Reply) -> Verdict:
        verdict, answer = super().judge(reply), reply.json()
        reason = str(answer.get("message") or "") if verdict.error else ""
        # The body has the fractions of a second that the header rounds up.
        wait = seconds(str(answer.get("retry_after", ""))) or verdict.wait
        if reply.headers.get("x-ratelimit-remaining") == "0":
            wait = max(wait, seconds(reply.headers.get("x-ratelimit-reset-after", "")))
        if reply.status in (401, 404):
            error = "Discord has no such webhook, or its token is wrong."
            return Verdict(Outcome.GONE, error, reason=reason)
        if reply.status == 400:
            return Verdict(Outcome.REJECTED, "Discord refused this message.", wait, reason)
        if reply.status == 429:
            return Verdict(Outcome.THROTTLED, "Discord's rate limit is used up.", wait)
        return Verdict(verdict.outcome, verdict.error, wait, reason)
