"""A long model's JSON, made a part at a time. One call for it all would hold up other threads."""

from collections.abc import Iterator
from typing import Any

from pydantic_core import to_json

from movekeeper.engine.commits import Commit
from movekeeper.engine.model import Model

_TEXT_PART = 2**16


def _models_in(value: Any) -> bool:
    entries = value.values() if isinstance(value, dict) else value
    return isinstance(value, dict | tuple) and isinstance(next(iter(entries), None), Model)


def _parts(model: Model, depth: int, options: dict[str, bool]) -> Iterator[bytes]:
    fields = type(model).model_fields
    apart = [name for name in fields if _models_in(getattr(model, name))] if depth else []
    rest = model.model_dump_json(exclude=set(apart) or None, **options).encode()  # type: ignore[arg-type]
    yield rest[:-1]
    for place, name in enumerate(apart):
        entries = getattr(model, name)
        named = isinstance(entries, dict)
        yield b"," * bool(place or rest != b"{}") + to_json(fields[name].alias or name)
        yield b":{" if named else b":["
        for at, (key, each) in enumerate(entries.items() if named else enumerate(entries)):
            yield b"," * bool(at) + (to_json(key) + b":" if named else b"")
            yield from _parts(each, depth - 1, options)
        yield b"}" if named else b"]"
    yield b"}"


def json_in_parts(model: Model, depth: int = 1, **options: bool) -> bytes:
    """The models in its tuples and dicts are each a part, down to this depth. They come last."""
    return b"".join(list(_parts(model, depth, options)))


def _has_long_text(value: object) -> bool:
    if isinstance(value, Model):
        return any(map(_has_long_text, vars(value).values()))
    return isinstance(value, str) and len(value) > _TEXT_PART


def _stored_parts(value: Model | str) -> Iterator[str]:
    if isinstance(value, str):
        yield '"'
        for start in range(0, len(value), _TEXT_PART):
            yield to_json(value[start : start + _TEXT_PART])[1:-1].decode()
        yield '"'
    else:
        apart = {name: each for name, each in vars(value).items() if _has_long_text(each)}
        rest = value.model_dump_json(exclude=set(apart) or None, round_trip=True)
        yield rest[:-1]
        for at, (name, each) in enumerate(apart.items()):
            yield "," * bool(at or rest != "{}")
            yield f'"{type(value).model_fields[name].alias or name}":'
            yield from _stored_parts(each)
        yield "}"


def stored_in_parts(commit: Commit) -> str:
    """Its stored form. Each entry is a part, and a long text is many, and comes last there."""
    parts = [commit.but(entries=()).stored().removesuffix("]}")]
    for at, entry in enumerate(commit.entries):
        parts += ("," * bool(at), *_stored_parts(entry))
    return "".join([*parts, "]}"])
