"""Naming fields so that expressions can use them, and making them from controls."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any
from unicodedata import category

from movekeeper.importers.datasworn.markdown import capitalised, plain
from movekeeper.importers.datasworn.shapes import FLAG_TYPES, NUMBER_TYPES, Choice, Control
from movekeeper.importers.report import Report
from movekeeper.importers.words import Names, literal
from movekeeper.language import limits
from movekeeper.language.expressions.parsing import KEYWORDS
from movekeeper.language.names import loosely


def _words(text: str) -> list[str]:
    """Of letters with their marks, and digits, in any script."""
    kept = (c if category(c)[0] in "LM" or c.isdecimal() else " " for c in text)
    return "".join(kept).split()


def words_of(label: str) -> str:
    """With nothing that an expression would take for a sign, a number or dice."""
    name = " ".join(_words(label.replace("'", "").replace("\u2019", "")))[:50].strip()
    unfit = re.match(r"(?i)d?\d|$", name) or name.casefold() in KEYWORDS
    return f"The {name}".strip() if unfit else capitalised(name)


def spoken(name: str) -> str:
    """A field's name, as an expression has it."""
    words = _words(name)
    return (" " if KEYWORDS.isdisjoint(map(str.casefold, words)) else "_").join(words)


def flattened(controls: Mapping[str, Control]) -> Iterator[tuple[str, Control]]:
    for key, control in controls.items():
        yield key, control
        yield from flattened(control.controls)


def choices_of(choices: Mapping[str, Choice]) -> dict[str, Choice]:
    """By key, through any groups."""
    found: dict[str, Choice] = {}
    for key, choice in choices.items():
        found |= choices_of(choice.choices) if choice.choices else {key: choice}
    return dict(list(found.items())[: limits.OPTIONS])


@dataclass
class Controls:
    """The fields of one card or kind of track."""

    # Each field's rules, by its section and its name.
    sections: dict[str, dict[str, Any]] = field(default_factory=dict)
    # Each field's name and control, by the control's key.
    by_key: dict[str, tuple[str, Control]] = field(default_factory=dict)


class FieldNames:
    """On cards, or on tracks, fields of one name must be of one type."""

    def __init__(self, reserved: Iterable[str], counters: Iterable[str] = ()) -> None:
        known = list(counters)
        self._names = Names([*reserved, *known])
        self._given: dict[tuple[str, ...], str] = {(loosely(n), "counters"): n for n in known}

    def name(self, label: str, section: str, options: Iterable[str], owner: str) -> str:
        wanted = words_of("Given name" if loosely(label) == "name" else label)
        alike = (loosely(wanted), section, *options)
        if alike not in self._given:
            self._given[alike] = self._names.new(wanted, words_of(owner))
        return self._given[alike]

    def controls(
        self, controls: Iterable[tuple[str, Control]], owner: str, report: Report
    ) -> Controls:
        made = Controls()
        for key, control in controls:
            if (found := _field_of(control)) is None:
                why = "These fields are of a type that is not known, and were left out."
                report.gap(f"{owner}: {control.label or key}", why)
                continue
            section, rules = found
            name = self.name(control.label or key, section, rules.get("options", ()), owner)
            if name in made.sections.get(section, {}):
                name = self._names.new(name)
            made.sections.setdefault(section, {})[name] = rules or None
            made.by_key[key] = name, control
        return made


def _field_of(control: Control) -> tuple[str, dict[str, Any]] | None:
    value = control.value
    if control.field_type in NUMBER_TYPES:
        most = max(control.min, 999 if control.max is None else control.max)
        at = max(control.min, min(most, value)) if type(value) is int else control.min
        return "counters", {"min": control.min, "max": most, "start": at}
    if control.field_type in FLAG_TYPES:
        return "flags", {"start": True} if value is True else {}
    if control.field_type in ("select_value", "select_enhancement") and control.choices:
        names, choices = Names(), choices_of(control.choices)
        labels = {key: names.new(capitalised(plain(c.label or key))) for key, c in choices.items()}
        start = {"start": labels[value]} if isinstance(value, str) and value in labels else {}
        plainly = all(words_of(each) == each == spoken(each) for each in start.values())
        return "texts", {"options": list(labels.values()), **(start if plainly else {})}
    if control.field_type == "text":
        start = {"start": literal(value[:100])} if isinstance(value, str) and value.strip() else {}
        return "texts", start
    return None
