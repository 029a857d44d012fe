"""The query `node`, which finds anything in the caller's campaign by its id."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from movekeeper.api.all_operations import BY_NAME
from movekeeper.api.call import Call
from movekeeper.api.costs import GROWING
from movekeeper.api.operations.plays import play
from movekeeper.api.operations.webhooks import webhook
from movekeeper.engine.model import ID_PATTERN, ID_SEPARATOR, Model
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.start_play import started_at
from movekeeper.engine.state import Threat
from movekeeper.views import shown
from movekeeper.views.visibility import Sight
from movekeeper.webhooks.models import Webhook

# The types that it can find.
NODES: tuple[type[Model], ...] = (
    *(shown.Campaign, shown.Member, shown.Token, shown.Invite, shown.Character, Threat),
    *(shown.Track, shown.Clue, shown.OwedMove, shown.Prompt, shown.Play, Webhook),
)


def _in_the_state(sight: Sight, wanted: str) -> Model | None:
    state = sight.state
    shelves: list[tuple[Mapping[str, Any], Callable[[Any], Model | None]]] = [
        (state.members, sight.member),
        (state.tokens, sight.token),
        (state.invites, sight.invite),
        (state.characters, sight.character),
        (state.threats, sight.threat),
        (state.tracks, sight.track),
        (state.clues, sight.clue),
        (state.owed_moves, sight.owed_move),
        (state.prompts, sight.prompt),
    ]
    return next((see(things[wanted]) for things, see in shelves if wanted in things), None)


async def _find(call: Call, id: str) -> Model | None:
    """A thing that is hidden takes the same way as one that never was, at the same price."""
    state = call.state
    if id == state.id:
        call.charge.pay_for(GROWING["campaign"](state, None))
        return call.sight.campaign()
    call.charge.pay_for(1)
    if not (id.startswith(state.id + ID_SEPARATOR) and re.fullmatch(ID_PATTERN, id)):
        return None
    if found := _in_the_state(call.sight, id):
        return found
    try:
        if started_at(id) is not None:
            call.charge.pay_for(GROWING["play"](state, None))
            return await play(call, id)
        return await webhook(call, id) if call.viewer.is_gm else None
    except Refusal as refusal:
        if refusal.code is Code.NOT_FOUND:
            return None
        raise


NODE = replace(
    BY_NAME["campaign"],
    name="node",
    description="Find anything in your campaign. Null if it is not there, or is hidden from you.",
    handler=_find,
    params=("id",),
    query=None,
)
