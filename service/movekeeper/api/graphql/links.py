"""The fields that lead from one thing to another, such as from a prompt to its character.

Each is read from the state that its outermost field has loaded, through that caller's `Sight`.
"""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from movekeeper.api.call import Call
from movekeeper.api.costs import FIXED, THINGS_A_REQUEST
from movekeeper.api.operations.characters import playable_moves
from movekeeper.engine.model import Model
from movekeeper.engine.refusals import Refusal
from movekeeper.engine.state import State
from movekeeper.views import catalogue, shown
from movekeeper.views.visibility import Sight, each_seen

T = TypeVar("T")


class Links:
    """What lies around the result of a call."""

    def __init__(self, call: Call, as_error: Callable[[Refusal], Exception]) -> None:
        self.call = call
        self.followed = False
        self._as_error = as_error
        self._refused = False
        self._paid_ahead = 0

    @cached_property
    def _sight(self) -> Sight:
        return self.call.sight

    @property
    def _state(self) -> State:
        return self.call.state

    @cached_property
    def _one_at_a_time(self) -> asyncio.Lock:
        """Listing moves is slow, and other requests get their turns between."""
        return asyncio.Lock()

    def _pay(self, things: int) -> None:
        """In whole requests, since the rate limit counts nothing smaller."""
        if (short := things - self._paid_ahead) > 0:
            more = short + -short % THINGS_A_REQUEST
            self.call.charge.pay_for(more)
            self._paid_ahead += more
        self._paid_ahead -= things

    def _one(self, see: Callable[[Any], T | None], thing: object) -> T | None:
        self._pay(1)
        return see(thing) if thing else None

    def _several(self, seen: Sequence[T]) -> Sequence[T]:
        """What is hidden costs nothing, or the price would tell of it."""
        self._pay(max(1, len(seen)))
        return seen

    def member(self, of: shown.Prompt | shown.Character | shown.Commit) -> shown.Member | None:
        return self._one(self._sight.member, self._state.members.get(of.member_id or ""))

    def character(self, of: shown.Prompt | shown.Play) -> shown.Character | None:
        return self._one(self._sight.character, self._state.characters.get(of.character_id))

    def play(self, of: shown.Prompt) -> shown.Play | None:
        return self._one(self._sight.play, self._state.plays.get(of.play_id))

    def opened_at(self, of: shown.Prompt) -> datetime | None:
        viewer = self._sight.viewer
        mine = of.member_id == viewer.member_id or (of.member_id is None and viewer.is_gm)
        return self._state.opened_at.get(of.id) if mine else None

    def targets(self, of: shown.Play) -> Sequence[shown.Character]:
        found = filter(None, map(self._state.characters.get, of.target_ids))
        return self._several(each_seen(self._sight.character, found))

    def characters(self, of: shown.Member) -> Sequence[shown.Character]:
        theirs = (each for each in self._state.characters.values() if each.member_id == of.id)
        return self._several(each_seen(self._sight.character, theirs))

    @cached_property
    def _prompts(self) -> dict[str, list[shown.Prompt]]:
        """By the id of their play, and by that of their character."""
        by_id = defaultdict(list)
        for prompt in each_seen(self._sight.prompt, self._state.prompts.values()):
            by_id[prompt.play_id].append(prompt)
            by_id[prompt.character_id].append(prompt)
        return by_id

    def prompts(self, of: shown.Play | shown.Character) -> Sequence[shown.Prompt]:
        return self._several(self._prompts.get(of.id, ()))

    async def moves(self, of: shown.Character) -> Sequence[catalogue.PlayableMove] | None:
        async with self._one_at_a_time:
            if self._refused:
                return None
            with self._ending_at_a_refusal():
                self._pay(FIXED["playableMoves"])
                await asyncio.sleep(0)
                return (await self.call.with_rules(lambda: playable_moves(self.call, of.id))).moves

    @contextmanager
    def _ending_at_a_refusal(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self._refused = True
            raise self._as_error(refusal) from None

    def follow(self, link: "Link", of: Model) -> Any:
        """Once one has been refused, the rest are null with no error of their own."""
        self.followed = True
        with self._ending_at_a_refusal():
            return None if self._refused else link.read(self, of)


class Link(NamedTuple):
    """Every link may be null, so that one past the limits takes no write's result with it."""

    name: str
    annotation: Any
    read: Callable[[Links, Any], Any]
    description: str


_Characters, _Prompts = tuple[shown.Character, ...], tuple[shown.Prompt, ...]
_IF_SEEN = "Null if they have gone, or are hidden from you."

_LINKS: dict[type[Model], list[Link]] = {
    shown.Prompt: [
        Link("character", shown.Character, Links.character, f"Whom it is about. {_IF_SEEN}"),
        Link("member", shown.Member, Links.member, "Who is asked. Null for the GM."),
        Link("play", shown.Play, Links.play, "The play that waits for it."),
        Link("openedAt", datetime, Links.opened_at, "Null unless it is in your inbox."),
    ],
    shown.Play: [
        Link("character", shown.Character, Links.character, f"Who made the move. {_IF_SEEN}"),
        Link("targets", _Characters, Links.targets, "Those of its targets that you can see."),
        Link("prompts", _Prompts, Links.prompts, "Its open prompts."),
    ],
    shown.Character: [
        Link("member", shown.Member, Links.member, "Who plays them. Null for an NPC."),
        Link(
            "moves",
            tuple[catalogue.PlayableMove, ...],
            Links.moves,
            "The moves that you can make for them now, and why not the others.",
        ),
        Link("prompts", _Prompts, Links.prompts, "The open prompts that are about them."),
    ],
    shown.Member: [Link("characters", _Characters, Links.characters, "Those that they play.")],
    shown.Commit: [
        Link("member", shown.Member, Links.member, "The member with `memberId`, if still seated.")
    ],
}


def links_of(model: type[Model]) -> Iterable[Link]:
    return (link for kind, links in _LINKS.items() if issubclass(model, kind) for link in links)
