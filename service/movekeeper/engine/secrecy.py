"""Who learns of a change to a sheet or a threat, and what the others go on seeing.

What a secret play writes is seen by its audience, and on a sheet by its own player. The others see
only what anybody would notice. An open play that changes the same thing uses it in the open, and
so shows it. An edit or a lapse shows nobody a part that was secret from them.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from movekeeper.engine import partial_views
from movekeeper.engine.audience import GMS_ONLY, Circle
from movekeeper.engine.covers import NO_COVER, Cover, Views, cover_for, differing, made_valid
from movekeeper.engine.events.base import Effect, SheetEffect, ThreatEffect
from movekeeper.engine.events.secrets import SheetShown, ThreatShown
from movekeeper.engine.state import State

Write = SheetEffect | ThreatEffect


@dataclass(frozen=True)
class Telling:
    """How a change is told."""

    cover: Cover
    # Who is told of it as it is.
    seen_by: Circle = None
    # What everybody else is told.
    instead: Effect | None = None
    # For members who get neither of those, though their view has changed.
    also: Effect | None = None
    also_seen_by: Circle = GMS_ONLY


class Subject:
    """A sheet or a threat: as it is, and as each of those who do not see all of it do."""

    def __init__(self, state: State, subject_id: str, audience: Circle = None) -> None:
        character = state.characters.get(subject_id)
        thing = character or state.threats[subject_id]
        cover = state.covers.get(subject_id, NO_COVER)
        self.id = subject_id
        self.is_sheet = character is not None
        self.true: Any = character.sheet if character else thing
        self.player = (character.member_id,) if character and character.member_id else ()
        self.views: dict[str | None, Any] = cover.views(self.true)
        for member_id in audience or ():
            self.views.setdefault(member_id, self.views[None])
        for member_id in self.player:
            self.views.pop(member_id, None)
        self._version = thing.version if cover.version is None else cover.version

    def cover(self, true: Any, views: Views[Any]) -> Cover:
        """For the thing and its views after a change. The table's version waits for its view."""
        return cover_for(true, views, None if self.changes(None, views) else self._version)

    def changes(self, who: str | None, views: Views[Any]) -> bool:
        """Whether a member, or with None the table, would see a difference in these views."""
        old, new = self.views[who], views[who]
        return bool(old != new) and not (self.is_sheet and old.differs_only_for_gms(new))

    def changed_for(self, views: Views[Any]) -> tuple[str, ...]:
        return tuple(who for who in views if who and self.changes(who, views))

    def shown(self, views: Views[Any], whom: Iterable[str | None]) -> Write:
        """The event for those whose views change with nothing else to say so."""
        names = (name for who in whom for name in differing(self.views[who], views[who]))
        aliases = (type(self.true).model_fields[name].alias or name for name in names)
        fields = tuple(dict.fromkeys(aliases))
        if self.is_sheet:
            return SheetShown(character_id=self.id, shown=fields)
        return ThreatShown(threat_id=self.id, shown=fields)

    def after(self, true: Any, change: Callable[[str | None, Any], Any]) -> Views[Any]:
        """Each view as `change` makes it, given whose it is, once the thing itself is `true`."""
        return {who: made_valid(true, change(who, view)) for who, view in self.views.items()}

    def changing(self, field: str, how: Callable[[Any, Any], Any], to: Circle) -> Views[Any]:
        """The views once `how`, given a field's true and seen values, has changed a circle's."""

        def change(who: str | None, view: Any) -> Any:
            if to is not None and who not in to:
                return view
            return view.but(**{field: how(getattr(self.true, field), getattr(view, field))})

        return self.after(self.true, change)


def _made_to(view: Any, write: Any) -> Any:
    """A view with a write made to it. The write has worked on the true thing, so if it fails here
    it builds on something that the view leaves out, such as an entry of a list. That gives None."""
    try:
        return write.change(view)
    except (LookupError, AttributeError, AssertionError, StopIteration):
        return None


def of_play(subject: Subject, write: Any, audience: Circle) -> Telling:
    true = write.change(subject.true)
    touched = {name: getattr(true, name) for name in differing(subject.true, true)}
    noticed = None if audience is None else write.noticed(subject.views[None])

    def change(who: str | None, view: Any) -> Any:
        if audience is None or who in audience:
            # A play that builds on a secret uses it, so its audience sees the fields it changed.
            return _made_to(view, write) or view.but(**touched)
        return (noticed and _made_to(view, noticed)) or view

    seen_by = None if audience is None else tuple(dict.fromkeys((*audience, *subject.player)))
    return Telling(subject.cover(true, subject.after(true, change)), seen_by, instead=noticed)


def outside_play(subject: Subject, write: Any) -> Telling:
    old, new = subject.true, write.change(subject.true)
    if old == new:
        # Such as a threat's removal, which is no write on it.
        return Telling(cover_for(new, subject.views, None))
    views = subject.after(new, lambda _, view: partial_views.after_change(old, new, view))
    cover, before, after = subject.cover(new, views), subject.views[None], views[None]
    if not subject.changes(None, views):
        # It changed only what is secret from the table.
        whom = subject.changed_for(views)
        also = subject.shown(views, whom) if whom else None
        return Telling(cover, subject.player, also=also, also_seen_by=whom)
    told = write.as_seen(before, after)
    if _made_to(before, told) != after:
        # Its own event would say more than the table's view shows.
        told = subject.shown(views, [None]).but(cause=write.cause, actor_id=write.actor_id)
    return Telling(cover) if told == write else Telling(cover, subject.player, instead=told)
