"""Random values that fit a JSON Schema, or the shape of a prompt."""

import random
from collections.abc import Container, Iterable, Sequence
from typing import Any, TypeVar

from movekeeper.engine.model import ID_PATTERN, KEY_PATTERN

T = TypeVar("T")
Json = dict[str, Any]

DICE = ("d4", "d6", "2d6+1", "d10")
WORDS = ("Ash", "Bold", "Cold iron", "Dusk", "Ember", "Fjörd", "Grim", "@here <b>*x*</b>", "灯")


class Values(random.Random):
    """`keys` are drawn for a string that must be a key, and `ids` for one that must be an id."""

    keys: Sequence[str] = ()
    ids: Sequence[str] = ()

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def some(self, things: Sequence[T], least: int = 0, most: int = 3) -> list[T]:
        most = min(most, len(things))
        return self.sample(things, self.randint(min(least, most), most))

    def word(self) -> str:
        return self.choice(WORDS)

    def faces(self, sides: Iterable[int]) -> list[int]:
        """Often all low or all high, for the outcomes that a big pool makes rare."""
        luck = self.choice((min, max, None))
        return [luck(1, each) if luck else self.randint(1, each) for each in sides]

    def number(self, least: int, most: int) -> int:
        """Mostly near zero, where play happens; at a bound now and then, or often if it is near."""
        if self.chance(0.02 if most - least >= 10 else 0.5):
            return self.choice((least, most))
        near = min(max(0, least), most)
        return self.randint(max(least, near - 3), min(most, near + self.choice((2, 6))))

    def fields(self, schema: Json, share: float, root: Json | None = None) -> Json:
        """An object's required fields, and about that share of the others."""
        return {
            name: self.value(field, root or schema)
            for name, field in schema.get("properties", {}).items()
            if name in schema.get("required", ()) or (name != "type" and self.chance(share))
        }

    def value(self, schema: Json, root: Json) -> Any:
        schema = resolved(schema, root)
        if "anyOf" in schema:
            kinds = [kind for kind in schema["anyOf"] if kind.get("type") != "null"]
            clear = len(kinds) < len(schema["anyOf"]) and self.chance(0.1)
            return None if clear else self.value(self.choice(kinds), root)
        if "const" in schema or "enum" in schema:
            return self.choice(schema.get("enum") or [schema["const"]])
        match schema.get("type"):
            case "boolean":
                return self.chance(0.5)
            case "integer" | "number":
                return self.number(schema.get("minimum", -9), schema.get("maximum", 9))
            case "array":
                return self._list(schema, root)
            case "object":
                return self._object(schema, root)
        pool = {KEY_PATTERN: self.keys, ID_PATTERN: self.ids}.get(schema.get("pattern", ""), WORDS)
        return self.choice(pool or ["none"])

    def _list(self, schema: Json, root: Json) -> list[Any]:
        items, most = schema.get("items", {}), schema.get("maxItems", 100)
        # A long list of keys stands a chance of holding the one that unlocks a move.
        usual = len(self.keys) // 2 if items.get("pattern") == KEY_PATTERN else 3
        least = schema.get("minItems", 0)
        size = self.randint(least, max(least, min(most, usual)))
        size = most if most <= 6 and self.chance(0.7 if most <= 2 else 0.2) else size
        return [self.value(items, root) for _ in range(size)]

    def _object(self, schema: Json, root: Json) -> Json:
        values = schema.get("additionalProperties")
        if not isinstance(values, dict):
            return self.fields(schema, 0.7, root)
        return {key: self.value(values, root) for key in self.some(self.keys)}

    def pick(
        self, options: Iterable[Json], least: int, most: int, avoiding: Container[str] = ()
    ) -> list[str]:
        keys = [option["key"] for option in options]
        others = [key for key in keys if key not in avoiding]
        return self.some(others if len(others) >= least else keys, least, max(least, min(most, 4)))

    def answer(self, prompt: Json, avoiding: Container[str] = ()) -> Json:
        """An answer that has the shape that a prompt asks for."""
        said: Json = {}
        if prompt["options"] is not None:
            pick = prompt["pick"]
            said["options"] = self.pick(prompt["options"], pick["min"], pick["max"], avoiding)
        if number := prompt["number"]:
            said["number"] = self.randint(number["min"], number["max"])
        if prompt["text"] and (prompt["text"]["required"] or self.chance(0.5)):
            said["text"] = self.choice(DICE) if wants_dice(prompt) else self.word()
        if prompt["dice"] is not None:
            groups = prompt["dice"]
            said["dice"] = self.faces(g["sides"] for g in groups for _ in range(g["count"]))
        wanted = [each for each in prompt["fields"] or () if each["required"] or self.chance(0.4)]
        if wanted:
            said["fields"] = {each["key"]: self._field(each) for each in wanted}
        return said

    def _field(self, field: Json) -> Any:
        match field["kind"]:
            case "BOOLEAN":
                return self.chance(0.5)
            case "OPTION":
                return self.choice(field["options"])["key"]
            case "OPTIONS":
                return self.pick(field["options"], int(field["required"]), 3)
        return self.word()


def wants_dice(prompt: Json) -> bool:
    """Whether its text is to be a formula."""
    return bool(prompt["text"] and prompt["text"]["label"].startswith("Dice"))


def resolved(schema: Json, root: Json) -> Json:
    name = schema.get("$ref", "").rpartition("/")[2]
    return root["$defs"][name] if name else schema


def is_list(schema: Json) -> bool:
    return any(kind.get("type") == "array" for kind in schema.get("anyOf", [schema]))
