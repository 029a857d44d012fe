"""The fields of a game file's sheets, and of its campaigns, each with a type of its own."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from movekeeper.api.identifiers import Identifiers, enum_of, pascal
from movekeeper.engine.contents import Contents, FieldType, GameField
from movekeeper.engine.model import Amount, Id, Text
from movekeeper.engine.tracks import CLOCK

_LISTS = {FieldType.NUMBER: "scores", FieldType.FLAG: "flags"}
_TYPES: dict[FieldType, Any] = {
    FieldType.NUMBER: Amount,
    FieldType.FLAG: bool,
    FieldType.CHARACTER: Id,
}


@dataclass(frozen=True)
class TypedField:
    key: str
    label: str
    # Which of `scores`, `flags` and `texts` has it.
    list_name: str
    annotation: Any
    description: str
    computed: bool


def _typed(alike: list[GameField], stem: str, names: Identifiers) -> TypedField:
    """`alike` are the fields that have one key, in each kind of sheet that has it."""
    first = alike[0]
    annotation = _TYPES.get(first.field_type, Text)
    if labels := {label: label for each in alike for label in each.options}:
        name = names.claim(stem + pascal(first.key), or_with="Option")
        annotation = enum_of(name, f"What {first.label} can be.", labels)
    return TypedField(
        first.key,
        first.label,
        _LISTS.get(first.field_type, "texts"),
        annotation,
        f"{first.label}. {first.text or ''}".strip(),
        all(each.computed for each in alike),
    )


def _each_typed(fields: Iterable[GameField], stem: str, names: Identifiers) -> list[TypedField]:
    by_key: dict[str, list[GameField]] = {}
    for field in fields:
        by_key.setdefault(field.key, []).append(field)
    return [_typed(alike, stem, names) for alike in by_key.values()]


class SheetFields:
    """`prefix` starts the names of their types, which are claimed from `names`."""

    def __init__(self, contents: Contents, prefix: str, names: Identifiers) -> None:
        self.sheet_name = names.claim(f"{prefix}Sheet", ("", "Scores", "Flags", "Texts"))
        self.shared_name = names.claim(f"{prefix}Shared", ("", "Input", "Scores", "Flags", "Texts"))
        # A sheet of the main kind has no key for it, and a request gives its name.
        self.main_kind = contents.kinds[0].name
        kinds = {each.key or each.name: each.name for each in contents.kinds}
        decks = (deck for deck in contents.decks if deck.key == "playbook")
        playbooks = {card.key: card.name for deck in decks for card in deck.cards}
        # By the field of the sheet that has one of them.
        self.picks: dict[str, type[StrEnum]] = {
            field: enum_of(names.claim(prefix + pascal(field)), about, labels)
            for field, about, labels in (
                ("kind", "A kind of sheet. The first is the PCs'.", kinds),
                ("playbook", "A playbook.", playbooks),
            )
            if labels
        }
        own = (field for kind in contents.kinds for field in kind.fields)
        self.of_sheet = _each_typed(own, prefix, names)
        self.shared = _each_typed(contents.shared_fields, self.shared_name, names)

        def enum(name: str, about: str, labels: dict[str, str]) -> type[StrEnum] | None:
            name = names.claim(prefix + name, or_with="Option")
            return enum_of(name, about, labels) if labels else None

        scores = (each for each in self.of_sheet if each.list_name == "scores")
        movable = {each.key: each.label for each in scores if not each.computed}
        self.scores = enum("Score", "A stat or a counter of a sheet.", movable)
        # In a game with no kinds of track, one word is as good as another.
        tracks = {each.key: each.name for each in contents.track_kinds}
        tracks = tracks and {CLOCK: "Clock"} | tracks
        self.track_kinds = enum("TrackKind", "A kind of track.", tracks)
