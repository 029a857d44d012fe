"""A long model's JSON, made a part at a time. One call for it all would hold up other threads."""

from collections.abc import Iterator
from typing import Any

from pydantic_core import to_json

from movekeeper.engine.model import Model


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
