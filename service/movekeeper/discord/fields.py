"""The inputs of a move, a prompt or a sheet, and their values as lines of text."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from movekeeper.client import Json
from movekeeper.client.shapes import Option
from movekeeper.discord.names import Mistake, pick
from movekeeper.discord.text import title

Path = tuple[str, ...]
Values = dict[Path, Any]
OptionsOf = Callable[[str, Json], Sequence[Option] | None]

ID_PATTERN = "^[A-Za-z0-9_-]+$"
_YES_OR_NO: list[Option] = [{"key": "yes", "label": "Yes"}, {"key": "no", "label": "No"}]
_BETWEEN_PARTS = " | "


@dataclass(frozen=True)
class Field:
    # Where its value goes in the request's body.
    path: Path
    label: str
    kind: Literal["text", "number", "boolean", "option", "dice", "row"]
    required: bool = False
    # Its value is a list. One that is typed has an entry on each line.
    many: bool = False
    options: Sequence[Option] = ()
    # For a row, such as a trait with its marks, what each line has.
    parts: Sequence["Field"] = ()
    hint: str = ""
    value: Any = None

    @property
    def choices(self) -> Sequence[Option]:
        return _YES_OR_NO if self.kind == "boolean" else self.options

    def picked(self) -> list[str]:
        """Of the `choices`, those that its value has."""
        if self.value is None:
            return []
        if self.kind == "boolean":
            return ["yes" if self.value else "no"]
        return self.value if self.many else [self.value]

    def written(self) -> str:
        """Its value, as it would be typed."""
        return "\n".join(map(self._line, self._entries()))

    def _entries(self) -> list[Any]:
        return [] if self.value is None else self.value if self.many else [self.value]

    def _line(self, entry: Any) -> str:
        if entry is None:
            return ""
        if self.kind == "row":
            return _BETWEEN_PARTS.join(part._line(entry.get(part.path[-1])) for part in self.parts)
        if self.kind == "boolean":
            return "Yes" if entry else "No"
        line = next((each["label"] for each in self.options if each["key"] == entry), str(entry))
        return " ".join(line.split()) if self.many else line

    def read(self, typed: str) -> Any:
        """The value that a text stands for. None if it is blank."""
        if not typed.strip():
            return None
        if not self.many:
            return self._entry(typed)
        # A line that was left alone keeps its entry, with any parts that the line does not show.
        kept = [(self._line(entry).strip(), entry) for entry in self._entries()]
        entries = []
        for line in filter(None, map(str.strip, typed.splitlines())):
            place = next((at for at, (was, _) in enumerate(kept) if was == line), None)
            entries.append(self._entry(line) if place is None else kept.pop(place)[1])
        return entries

    def _entry(self, typed: str) -> Any:
        match self.kind:
            case "number":
                return self._number(typed)
            case "dice":
                return [self._number(face) for face in typed.replace(",", " ").split()]
            case "boolean":
                return pick(typed.strip(), _YES_OR_NO, f"answer for {self.label}") == "yes"
            case "option":
                return pick(typed.strip(), self.options, f"option for {self.label}")
            case "row":
                given = zip(self.parts, typed.split("|", len(self.parts) - 1), strict=False)
                return {p.path[-1]: p.read(text.strip()) for p, text in given if text.strip()}
        return typed

    def _number(self, typed: str) -> int:
        if not re.fullmatch(r"[-+]?[0-9]{1,15}", typed.strip()):
            raise Mistake(f'{self.label} takes whole numbers, and "{typed}" is not one.')
        return int(typed)


def fields_of(root: Json, options_of: OptionsOf, values: Mapping[str, Any]) -> list[Field]:
    """From a JSON Schema. The parts of an object are fields of their own.

    `options_of(key, schema)` may say what a string can be.
    """

    def resolved(schema: Json) -> Json:
        arm = next((each for each in schema.get("anyOf", ()) if each.get("type") != "null"), schema)
        found: Json = root["$defs"][arm["$ref"].split("/")[-1]] if "$ref" in arm else arm
        return found

    def within(parent: Json, above: Path, now: Mapping[str, Any]) -> Iterator[Field]:
        for key, declared in parent.get("properties", {}).items():
            if declared.get("readOnly"):
                continue
            path, schema = (*above, key), resolved(declared)
            many = schema.get("type") == "array"
            entry = resolved(schema["items"]) if many else schema
            if entry.get("type") == "object" and not many:
                yield from within(entry, path, now.get(key) or {})
                continue
            common: Json = {
                "path": path,
                "label": ": ".join(map(title, path)),
                "required": key in parent.get("required", ()),
                "many": many,
                "hint": declared.get("description", "").replace("`", ""),
                "value": now.get(key),
            }
            if entry.get("type") == "object":
                parts = [part for part in within(entry, (), {}) if len(part.path) == 1]
                parts = sorted((p for p in parts if not p.many), key=lambda p: not p.required)
                common["hint"] = "One on each line: " + _BETWEEN_PARTS.join(p.label for p in parts)
                yield Field(kind="row", parts=parts, **common)
            elif entry.get("type") == "boolean":
                yield Field(kind="boolean", **common)
            elif entry.get("type") == "integer":
                yield Field(kind="number", **common)
            elif (options := options_of(key, entry)) is not None:
                yield Field(kind="option", options=options, **common)
            elif "enum" in entry:
                options = [{"key": each, "label": title(each)} for each in entry["enum"]]
                yield Field(kind="option", options=options, **common)
            else:
                yield Field(kind="text", **common)

    return list(within(root, (), values))


def nested(values: Values) -> Json:
    """A request's body."""
    body: Json = {}
    for path, value in values.items():
        place = body
        for key in path[:-1]:
            place = place.setdefault(key, {})
        place[path[-1]] = value
    return body
