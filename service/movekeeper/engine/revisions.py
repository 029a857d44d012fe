"""The difference between two forms of a model, so that a small change is stored as a small one."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import partial
from operator import is_, not_
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, Field, JsonValue, ValidationInfo
from pydantic_core import to_json

from movekeeper.engine.model import KeyOrId, Model, Rehome

M = TypeVar("M", bound=Model)


def _rehome(value: Any, info: ValidationInfo) -> Any:
    if not isinstance(info.context, Rehome):
        return value
    if isinstance(value, dict):
        return {_rehome(key, info): _rehome(each, info) for key, each in value.items()}
    if isinstance(value, list):
        return [_rehome(each, info) for each in value]
    return info.context(value) if isinstance(value, str) else value


# Stored JSON with no type of its own. In an import or a fork, whatever looks like an id is moved.
Untyped = Annotated[JsonValue, AfterValidator(_rehome)]


class Revision(Model):
    """A new value at one place in a model's JSON."""

    path: Annotated[tuple[KeyOrId | int, ...], Field(min_length=1)]
    value: Untyped = None
    replaces: Annotated[int | None, Field(ge=0, exclude_if=partial(is_, None))] = None
    """In a list: how many entries, from the path's index on, give way to the list in `value`."""
    removed: Annotated[bool, Field(exclude_if=not_)] = False
    """The path's key leaves its object."""


Revisions = tuple[Revision, ...]


def _differences(old: Any, new: Any, path: tuple[str | int, ...]) -> Iterator[Revision]:
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict):
        yield from (Revision(path=(*path, key), removed=True) for key in old if key not in new)
        for key, value in new.items():
            if key in old:
                yield from _differences(old[key], value, (*path, key))
            else:
                yield Revision(path=(*path, key), value=value)
    elif isinstance(old, list) and isinstance(new, list):
        matcher = SequenceMatcher(None, [*map(to_json, old)], [*map(to_json, new)])
        # From the end, so that each revision leaves the places of the next as they were.
        for kind, start, end, first, last in matcher.get_opcodes()[::-1]:
            if kind == "replace" and end - start == last - first:
                for at, entry in enumerate(new[first:last], start):
                    yield from _differences(old[at], entry, (*path, at))
            elif kind != "equal":
                yield Revision(path=(*path, start), value=new[first:last], replaces=end - start)
    else:
        yield Revision(path=path, value=new)


def _json(model: Model) -> Any:
    return model.model_dump(mode="json", round_trip=True)


def revisions_between(old: M, new: M) -> Revisions:
    return () if old == new else tuple(_differences(_json(old), _json(new), ()))


def revised(model: M, revisions: Revisions) -> M:
    """`model` with the revisions made. Fields that they leave alone are shared with it."""
    if not revisions:
        return model
    whole = _json(model)
    for revision in revisions:
        *parents, last = revision.path
        holder = whole
        for step in parents:
            holder = holder[step]
        if revision.removed:
            del holder[last]
        elif revision.replaces is None:
            holder[last] = revision.value
        else:
            holder[int(last) : int(last) + revision.replaces] = revision.value
    new = type(model).model_validate(whole)
    return model.but(**{name: value for name, value in new if value != getattr(model, name)})
