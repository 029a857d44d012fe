"""A cover is what others are shown in place of what secret plays wrote on a sheet or a threat.

The rules work with the true thing. Each field that holds a secret has a second value here, for
the table, and more for members who were in the audience of some of those plays.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from movekeeper.engine.model import Id, Model, Version
from movekeeper.engine.partial_views import without_spent
from movekeeper.engine.revisions import Revisions, Untyped, revised, revisions_between
from movekeeper.engine.sheets import Sheet

M = TypeVar("M", bound=Model)

# A thing as each member sees it, by their id, and under None as the rest of the table does.
Views = Mapping[str | None, M]


@cache
def _adapter(kind: type[Model], field: str) -> TypeAdapter[Any]:
    return TypeAdapter(kind.model_fields[field].rebuild_annotation())


class CoveredField(Model):
    table: Untyped
    members: dict[Id, Untyped] = {}


class Cover(Model):
    fields: dict[str, CoveredField] = {}
    # The version at which the table last saw the thing change, if it has changed in secret since.
    version: Version | None = None

    def over(self, thing: M, member_id: str | None = None) -> M:
        """The thing as this member sees it, or as the table does."""
        return thing.but(
            **{
                name: _adapter(type(thing), name).validate_python(
                    field.members.get(member_id or "", field.table)
                )
                for name, field in self.fields.items()
            }
        )

    def views(self, thing: M) -> dict[str | None, M]:
        members = dict.fromkeys(each for field in self.fields.values() for each in field.members)
        return {member_id: self.over(thing, member_id) for member_id in (None, *members)}

    def secrets_in(self, seen: Model) -> tuple[str, ...]:
        """The paths of the parts of somebody's view that the table does not see as they do."""
        return tuple(self._secret_paths(for_players(seen), for_players(self.over(seen))))

    def _secret_paths(self, seen: Model, tables: Model) -> Iterator[str]:
        for name in differing(seen, tables):
            path = type(seen).model_fields[name].alias or name
            theirs = getattr(tables, name)
            entries = entries_in(seen, name)
            places = [at for at, entry in enumerate(entries) if entry not in theirs]
            yield from [f"{path}.{at}" for at in places] or [path]


NO_COVER = Cover()


def for_players(thing: M) -> M:
    """Without the fields that are for GMs alone, which are not among a sheet's secrets."""
    return thing.for_players() if isinstance(thing, Sheet) else thing


def entries_in(thing: Model, name: str) -> tuple[Any, ...]:
    """The entries of a field that can be secret one by one. None, unless it is such a list."""
    value = getattr(thing, name)
    divisible = isinstance(value, tuple) and name not in getattr(thing, "INDIVISIBLE", ())
    return value if divisible else ()


def differing(one: M, other: M) -> list[str]:
    """The names of the fields in which two forms of a thing differ."""
    return [name for name, value in one if value != getattr(other, name)]


def _stored(view: Model, name: str) -> Any:
    return _adapter(type(view), name).dump_python(getattr(view, name), mode="json", round_trip=True)


def _is_valid(view: Model, name: str) -> bool:
    try:
        _adapter(type(view), name).validate_python(_stored(view, name))
    except ValidationError:
        return False
    return True


def made_valid(thing: M, view: M) -> M:
    """A view can outgrow its field, by keeping entries that have gone in secret. Then it loses
    those; or, if that is not enough, it shows the field as empty."""
    for name in differing(thing, view):
        if not _is_valid(view, name):
            view = view.but(**{name: without_spent(getattr(thing, name), getattr(view, name))})
        if not _is_valid(view, name):
            view = view.but(**{name: type(thing).model_fields[name].default})
    return view


def cover_for(thing: M, views: Views[M], version: int | None) -> Cover:
    """The cover that gives these views of a thing."""
    covered = {name for view in views.values() for name in differing(thing, view)}
    fields = {
        name: CoveredField(
            table=_stored(views[None], name),
            members={
                member_id: _stored(view, name)
                for member_id, view in views.items()
                if member_id and getattr(view, name) != getattr(views[None], name)
            },
        )
        for name in sorted(covered)
    }
    return Cover(fields=fields, version=version)


class CoverChange(Model):
    """How the cover of a sheet or a threat changed."""

    subject_id: Id
    revisions: Revisions
    version: Version | None

    def made_to(self, cover: Cover) -> Cover:
        return revised(cover, self.revisions).but(version=self.version)


def cover_change(subject_id: str, old: Cover, new: Cover) -> CoverChange | None:
    if old == new:
        return None
    revisions = revisions_between(old, new.but(version=old.version))
    return CoverChange(subject_id=subject_id, revisions=revisions, version=new.version)
