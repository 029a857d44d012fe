"""The difference between two forms of a model, so that a small change is stored as a small one."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import takewhile
from operator import is_, not_
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, Field, JsonValue, ValidationInfo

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


def alike_at_start(one: Sequence[Any], other: Sequence[Any]) -> int:
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False)))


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
        start = alike_at_start(old, new)
        end = alike_at_start(old[start:][::-1], new[start:][::-1])
        gone, come = old[start : len(old) - end], new[start : len(new) - end]
        if len(gone) == len(come) == 1:
            yield from _differences(gone[0], come[0], (*path, start))
        else:
            yield Revision(path=(*path, start), value=come, replaces=len(gone))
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
