"""How a JSON Schema may change: a request's may accept more, and a reply's may tell more."""

import json
from collections.abc import Iterator
from functools import reduce
from operator import getitem, gt, lt
from typing import Any

Schema = dict[str, Any]

_TIGHTER = {
    **dict.fromkeys(["minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties"], gt),
    **dict.fromkeys(["maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties"], lt),
}
_PARTS = {"items": "[]", "additionalProperties": ".*", "propertyNames": "'s keys"}
_NOTES = {"title", "description", "example", "examples", "deprecated", "readOnly", "discriminator"}
# A keyword that is not listed cannot be judged, so it is taken to break when it changes.
_UNDERSTOOD = {
    *("$schema", "$defs", "x-name", "type", "const", "default"),
    *("properties", "required", "patternProperties", "prefixItems"),
    *_TIGHTER,
    *_PARTS,
    *_NOTES,
}
# A schema with no other keywords than these accepts any value.
_ASK_NOTHING = {"x-name", "default", *_NOTES}
_TYPES = {str: "string", bool: "boolean", int: "integer", float: "number", type(None): "null"}


def resolved(node: Schema, document: Schema) -> Schema:
    """What a node refers to, with its name under `x-name`. Any other node is itself."""
    if "$ref" not in node:
        return node
    path = node["$ref"].split("/")[1:]
    target: Schema = reduce(getitem, path, document)
    return resolved(target | {"x-name": path[-1]} | _without(node, "$ref"), document)


def _without(schema: Schema, keyword: str) -> Schema:
    return {key: value for key, value in schema.items() if key != keyword}


def _forms(schema: Schema | bool, document: Schema) -> Iterator[Schema]:
    """Each form that a value can take, with at most one type and one constant."""
    if isinstance(schema, bool):
        yield from [{}] * schema
        return
    schema = resolved(schema, document)
    if union := next((key for key in ("anyOf", "oneOf") if key in schema), None):
        for member in schema[union]:
            for form in _forms(member, document):
                required = schema.get("required", []) + form.get("required", [])
                yield _without(schema, union) | form | {"required": required}
    elif "enum" in schema or "const" in schema:
        for value in schema.get("enum", [schema.get("const")]):
            yield _without(schema, "enum") | {"const": value, "type": _TYPES.get(type(value))}
    elif isinstance(schema.get("type"), list):
        yield from (schema | {"type": each} for each in schema["type"])
    else:
        yield schema


def _label(form: Schema) -> str | None:
    """What tells a form from others of its type: an enum's value, or an object's `type` tag."""
    if form.get("const") is not None:
        return f"the value {json.dumps(form['const'])}"
    tag = form.get("properties", {}).get("type", {})
    return f"the type {tag['const']}" if "const" in tag else None


def _words(form: Schema) -> str:
    kind = form.get("type")
    return _label(form) or {None: "any value", "null": "null"}.get(kind, f"{kind}s")


def _within(narrow: Schema, wide: Schema) -> bool:
    kinds = narrow.get("type"), wide.get("type")
    same_type = kinds[1] in (None, kinds[0]) or kinds == ("integer", "number")
    return same_type and _label(wide) in (None, _label(narrow))


class Comparison:
    """Compares schemas from an old document and a new one, as replies or else as requests."""

    def __init__(self, old: Schema, new: Schema, *, reply: bool) -> None:
        self._old, self._new, self._reply = old, new, reply
        self._found: dict[str, set[str]] = {}

    def breaks(self, old: Schema | bool, new: Schema | bool, where: str) -> set[str]:
        """A sentence for each. One inside a named schema has that name, and so comes only once."""
        found = set()
        if isinstance(old, dict) and isinstance(new, dict):
            before, after = old.get("default"), new.get("default")
            if not self._reply and None not in (before, after) and before != after:
                found.add(f"{where}: the default was {json.dumps(before)}, now {json.dumps(after)}")
            if "$ref" in old and old["$ref"] == new.get("$ref"):
                where = old["$ref"].rpartition("/")[2]
        key = repr((old, new, where))
        if key not in self._found:
            # A schema that contains itself finds this while it is still being compared.
            self._found[key] = set()
            olds, news = list(_forms(old, self._old)), list(_forms(new, self._new))
            compare = self._as_replies if self._reply else self._as_requests
            self._found[key] = set(compare(olds, news, where))
        return found | self._found[key]

    def _as_requests(self, olds: list[Schema], news: list[Schema], where: str) -> Iterator[str]:
        if any(new.keys() <= _ASK_NOTHING for new in news):
            return
        for old in olds:
            if pairs := [(old, new) for new in news if _within(old, new)]:
                yield from self._closest(pairs, where)
            else:
                yield f"{where}: no longer accepts {_words(old)}"

    def _as_replies(self, olds: list[Schema], news: list[Schema], where: str) -> Iterator[str]:
        # Clients are told to expect more values in an enum, and more types in a family.
        growing = {old.get("type") for old in olds if _label(old)}
        for new in news:
            if pairs := [(old, new) for old in olds if _within(new, old)]:
                yield from self._closest(pairs, where)
            elif not (_label(new) and new.get("type") in growing):
                yield f"{where}: may now give {_words(new)}"
        for old in olds:
            remains = any(_within(old, new) or _within(new, old) for new in news)
            if not remains and old.get("type") != "null":
                yield f"{where}: no longer gives {_words(old)}"

    def _closest(self, pairs: list[tuple[Schema, Schema]], where: str) -> set[str]:
        return min((set(self._inside(old, new, where)) for old, new in pairs), key=len)

    def _inside(self, old: Schema, new: Schema, where: str) -> Iterator[str]:
        where = old.get("x-name", where)
        # The side that must let through all that the other does.
        wide = old if self._reply else new
        yield from self._fields(old, new, where)
        for keyword, suffix in _PARTS.items():
            gains_fields = self._reply and old.get(keyword) is False
            if keyword in wide and not gains_fields:
                before, after = old.get(keyword, True), new.get(keyword, True)
                yield from self.breaks(before, after, where + suffix)
        for keyword in ("patternProperties", "prefixItems"):
            before, after = (_keyed(side.get(keyword, {})) for side in (old, new))
            if before.keys() != after.keys():
                yield f"{where}: {keyword} has changed"
            for key in before.keys() & after.keys():
                yield from self.breaks(before[key], after[key], f"{where}.*")
        changed = wide.keys() - _UNDERSTOOD
        if self._reply:
            # What a request may send comes back in replies, so their limits rise together.
            changed.discard("pattern")
        else:
            for bound in new.keys() & _TIGHTER.keys():
                if bound not in old or _TIGHTER[bound](new[bound], old[bound]):
                    changed.add(bound)
        for keyword in changed:
            if old.get(keyword) != new.get(keyword):
                before, after = (side.get(keyword, "not set") for side in (old, new))
                yield f"{where}: {keyword} was {before}, now {after}"

    def _fields(self, old: Schema, new: Schema, where: str) -> Iterator[str]:
        before, after = old.get("properties", {}), new.get("properties", {})
        for name in before:
            if name in after:
                yield from self.breaks(before[name], after[name], f"{where}.{name}")
            else:
                yield f"{where}.{name}: is gone"
        was, now = set(old.get("required", ())), set(new.get("required", ()))
        if self._reply:
            yield from (f"{where}.{name}: may now be left out" for name in (was - now) & set(after))
        else:
            yield from (f"{where}.{name}: is now required" for name in now - was)


def _keyed(schemas: Schema | list[Schema]) -> dict[Any, Schema]:
    return schemas if isinstance(schemas, dict) else dict(enumerate(schemas))
