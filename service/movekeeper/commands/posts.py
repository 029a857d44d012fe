"""Narrating, and speaking as a character or as oneself."""

from typing import Annotated

from pydantic import Field

from movekeeper.commands.decide import check_version
from movekeeper.commands.members import find_member
from movekeeper.engine import limits
from movekeeper.engine.audience import Audience
from movekeeper.engine.events.posts import Posted
from movekeeper.engine.model import Command, Id, Words
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.table import Table

MemberIds = Annotated[tuple[Id, ...], Field(min_length=1, max_length=limits.MEMBERS)]


class NewPost(Command):
    """Something to say. The GMs can read every post, and you can always read your own."""

    text: Words
    character_id: Id | None = None
    """The character who speaks. Left out, you speak as yourself, or as a GM narrate."""
    audience: Audience = Audience.TABLE
    to_member_ids: MemberIds | None = None
    """Makes it a private word to these members, whatever `audience` says."""


def post(table: Table, request: NewPost) -> None:
    """The safety pause holds up no post, since a table needs to talk then."""
    viewer, audience = table.viewer, request.audience
    speaker = table.find_own_character(request.character_id) if request.character_id else None
    to = tuple(dict.fromkeys(request.to_member_ids or ()))
    for member_id in to:
        find_member(table.state, member_id, "toMemberIds")
    check_version(request.expected_version, table.before.version)
    if speaker and speaker.hidden:
        if to:
            message = "A hidden character is heard by the GMs alone. Reveal them, or narrate it."
            raise Refusal(Code.RULES_FORBID, message, "characterId")
        audience = Audience.GM
    readers = [*to, None if viewer.is_gm else viewer.member_id]
    if speaker and not to and audience is Audience.GM_AND_ME:
        readers.append(speaker.member_id)
    posted = Posted(
        member_id=viewer.member_id or "",
        by_gm=viewer.is_gm,
        as_character_id=request.character_id,
        audience=Audience.GM_AND_ME if to else audience,
        to_member_ids=to,
        text=request.text,
    )
    private = posted.audience is not Audience.TABLE
    table.record(posted, tuple(dict.fromkeys(filter(None, readers))) if private else None)
