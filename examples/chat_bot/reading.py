"""From what people type to the API's inputs, by JSON Schemas and prompts' shapes alone."""

import re
import shlex
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from movekeeper.client.shapes import Json, Option, Prompt, PromptField
from movekeeper.engine.words import as_typed, folded

_NOT_TYPED = ("characterId", "expectedVersion", "type")
_YES_OR_NO = {"yes": True, "true": True, "no": False, "false": False}
_NAMESAKES_NUMBER = re.compile(r"\(\d+\)")


class Misread(Exception):
    """The message makes no request. The text tells its author why."""


def first_word(text: str) -> tuple[str, str]:
    """And the rest, after any kind of space."""
    first, *rest = re.split(r"\s+", text.strip(), maxsplit=1)
    return first, "".join(rest)


def split(text: str) -> tuple[list[str], dict[str, str]]:
    """The bare words, and the `name=value` pairs. Double quotes keep words together, and the
    number in `Anna (2)` stays with its name."""
    lexer = shlex.shlex(re.sub("[“”„]", '"', text), posix=True)
    lexer.whitespace_split, lexer.quotes, lexer.commenters, lexer.escape = True, '"', "", ""
    lexer.whitespace = "".join(filter(str.isspace, set(text)))
    words: list[str] = []
    try:
        for word in lexer:
            if words and _NAMESAKES_NUMBER.match(word):
                words[-1] += f" {word}"
            else:
                words.append(word)
    except ValueError:
        raise Misread("A quotation mark is not closed.") from None
    pairs = dict(word.split("=", 1) for word in words if "=" in word)
    return [word for word in words if "=" not in word], pairs


def pick(word: str, options: Sequence[Option], what: str) -> str:
    """The key of the option that has this key or label. Names match as they do on the server."""
    wanted = folded(word)
    for found in (
        [each for each in options if each["key"] == word],
        [each for each in options if folded(each["key"]) == wanted],
        [each for each in options if folded(each["label"]) == wanted],
        # `split` drops the quotation marks of a name such as Bo "the Knife".
        [each for each in options if folded(each["label"]).replace('"', "") == wanted],
    ):
        if len(found) == 1:
            return found[0]["key"]
        if found:
            raise Misread(f"“{word}” could be any of: {', '.join(o['key'] for o in found)}.")
    known = ", ".join(each["label"] for each in options) or "none just now"
    raise Misread(f"There is no {what} “{word}”. The choices are: {known}.")


def short(name: str) -> str:
    """People write `target=Bo`, where the API has `targetId`."""
    return name.removesuffix("Id").removesuffix("Ids")


def _options(keys: Iterable[str]) -> list[Option]:
    return [{"key": key, "label": short(key)} for key in keys]


def _items(text: str) -> list[str]:
    return [item.strip() for item in text.split(",") if item.strip()]


def number(word: str) -> int:
    try:
        return int(as_typed(word))
    except ValueError:
        raise Misread(f"“{word}” is not a whole number.") from None


def _boolean(word: str) -> bool:
    return _YES_OR_NO[pick(word, _options(_YES_OR_NO), "answer")]


def plain(schema: Json, root: Json) -> Json:
    """The schema itself, past any reference and any "or null"."""
    if "$ref" in schema:
        return plain(root["$defs"][schema["$ref"].rpartition("/")[2]], root)
    return plain(schema["anyOf"][0], root) if "anyOf" in schema else schema


def _object(text: str, schema: Json, root: Json, name: str) -> Json:
    """Its required parts, in their order, with colons between them."""
    keys, properties = schema.get("required", []), schema.get("properties", {})
    parts = text.split(":", len(keys) - 1)
    if len(parts) != len(keys):
        form = ":".join(keys) or ", ".join(f"{name}.{key}" for key in properties or ["NAME"])
        raise Misread(f"Give {name} as {form}.")
    pairs = zip(keys, parts, strict=True)
    return {key: _value(part, properties[key], root, key, None) for key, part in pairs}


def _value(text: str, schema: Json, root: Json, name: str, choices: Sequence[Option] | None) -> Any:
    schema = plain(schema, root)
    kind = schema.get("type")
    if kind == "array":
        return [_value(item, schema["items"], root, name, choices) for item in _items(text)]
    if kind == "object":
        return _object(text, schema, root, name)
    if kind == "integer":
        return number(text)
    if kind == "boolean":
        return _boolean(text)
    choices = choices or _options(schema.get("enum", ()))
    return pick(text, choices, name) if choices else text


def _part(name: str, schema: Json) -> tuple[str, Json]:
    """The key and the schema of what a name means within an object."""
    if any_key := schema.get("additionalProperties"):
        return name.lower(), any_key
    properties = schema.get("properties", {})
    key = pick(name, _options(key for key in properties if key not in _NOT_TYPED), "input")
    return key, properties[key]


def inputs(pairs: Mapping[str, str], root: Json, choices: Mapping[str, list[Option]]) -> Json:
    """A body that fits a schema. A name such as `stats.might` reaches into an object."""
    body: Json = {}
    for path, text in pairs.items():
        schema, holder = root, body
        names = path.split(".")
        for depth, name in enumerate(names, 1):
            key, schema = _part(name, plain(schema, root))
            if depth < len(names):
                holder = holder.setdefault(key, {})
            else:
                holder[key] = _value(text, schema, root, short(key), choices.get(key))
    return body


def _picks(words: Iterable[str], options: Sequence[Option]) -> list[str]:
    numbered = {str(place): each["key"] for place, each in enumerate(options, 1)}
    return [numbered.get(word) or pick(word, options, "option") for word in words]


def _field(text: str, field: PromptField) -> Any:
    options = field["options"] or []
    match field["kind"]:
        case "BOOLEAN":
            return _boolean(text)
        case "OPTION":
            return pick(text, options, field["key"])
        case "OPTIONS":
            return [pick(item, options, field["key"]) for item in _items(text)]
    return text


def answer(text: str, prompt: Prompt) -> Json:
    """Bare words give the first that the prompt has of: options, a number, dice and a text."""
    others = (prompt["options"], prompt["number"], prompt["dice"], prompt["fields"])
    if all(each is None for each in others):
        return {"text": text} if text else {}
    words, pairs = split(text)
    said: Json = {}
    if prompt["options"] is not None:
        said["options"] = _picks((word.rstrip(",") for word in words), prompt["options"])
    elif words:
        first = "number" if prompt["number"] else "dice" if prompt["dice"] else "text"
        pairs[first] = " ".join(words)
    fields = {field["key"]: field for field in prompt["fields"] or ()}
    for name, value in pairs.items():
        match key := pick(name, _options(["number", "dice", "text", *fields]), "input"):
            case "number":
                said[key] = number(value)
            case "dice":
                said[key] = [number(face) for face in value.replace(",", " ").split()]
            case "text":
                said[key] = value
            case _:
                said.setdefault("fields", {})[key] = _field(value, fields[key])
    return said
