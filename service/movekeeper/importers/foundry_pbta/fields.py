"""Stats and attributes of every type, as the fields of a sheet or of a playbook's card."""

import re
from collections.abc import Mapping
from typing import Any

from movekeeper.engine.limits import NAME_LENGTH
from movekeeper.engine.words import as_typed
from movekeeper.importers.foundry_pbta.config import Attribute, Box
from movekeeper.importers.foundry_pbta.formulas import read_formula
from movekeeper.importers.foundry_pbta.markup import Markup
from movekeeper.importers.foundry_pbta.naming import names_for, part_of, short_name
from movekeeper.importers.foundry_pbta.values import WIDEST, Data, is_on, line, table, whole
from movekeeper.importers.report import Report
from movekeeper.importers.words import Names, cut, literal, prose
from movekeeper.importers.writer import filled
from movekeeper.language import limits
from movekeeper.language.names import loosely

NUMBERS = ("Number", "Clock", "Xp", "Resource")
MAX, WORDS, TOGGLE, STEPS = "Max", "Words", "Toggle", "Steps"
SIDES = ("negative", "positive")
_STAT = 99
_NUMBER = re.compile(r"[+-]?\d{1,3}")


def label_of(words: str) -> str:
    """In an expression, a field or a group that is shown as "Playbook" would hide the playbook."""
    return "Playbook name" if loosely(words) == "playbook" else cut(words, NAME_LENGTH)


def option_labels(attribute: Attribute) -> dict[str, str]:
    """Those of a list to pick one from, by their keys."""
    names = Names()
    return {each.key: names.new(each.label) for each in attribute.options[: limits.OPTIONS]}


class Fields:
    """Those of one kind of sheet, or of one playbook.

    `types` has the type of each name on all the sheets, or on all the cards, which must agree.
    """

    def __init__(
        self, key: str, types: dict[str, object], report: Report, markup: Markup, on_card: bool
    ) -> None:
        self._key, self._types, self._report, self._markup = key, types, report, markup
        self._on_card, self._own = on_card, set[str]()
        self.sections: dict[str, Data] = {"stats": {}, "counters": {}, "flags": {}, "texts": {}}
        # The name of each number, by its section and key in Foundry.
        self.numbers: dict[tuple[str, str], str] = {}
        # Each formula's label, by its name.
        self.rollable: dict[str, str] = {}
        # Each condition that has a number: its name, its label and that number.
        self.conditions: list[tuple[str, str, int]] = []

    def written(self) -> Data:
        return filled(self.sections)

    def add(self, section: str, wanted: tuple[str, ...], label: str, **rules: Any) -> str | None:
        """Its name; or None, if there is no room."""
        is_number = section in ("stats", "counters")
        alike = ("stats", "counters") if is_number else (section,)
        if sum(len(self.sections[each]) for each in alike) >= limits.FIELDS:
            why = f"A sheet or a card has room for {limits.FIELDS} numbers, boxes and texts each."
            self._report.gap(f"{label} ({self._key})", why)
            return None
        type_ = alike, rules.get("type"), rules.get("options")
        numbered = (part_of(wanted[-1], str(number)) for number in range(2, 10**6))
        for name in (each for names in (wanted, numbered) for each in names):
            loose = loosely(name)
            if loose not in self._own and self._types.setdefault(loose, type_) == type_:
                break
        self._own.add(loose)
        shown = {} if label_of(label) == name else {"name": label_of(label)}
        self.sections[section][name] = filled(shown | rules) or None
        return name

    def beside(self, section: str, name: str, part: str, label: str, **rules: Any) -> str | None:
        return self.add(section, (part_of(name, part),), label, **rules)

    def stat(self, stat: Attribute, start: object) -> str | None:
        wanted = names_for(self._key, stat.section, stat.key)
        widest = WIDEST if abs(whole(stat.value) or 0) > _STAT else _STAT
        name = self.add("stats", wanted, stat.label, min=-widest, max=widest, start=start or None)
        if name:
            self.numbers[stat.section, loosely(stat.key)] = name
            self._report.count("stats")
        return name

    def attribute(self, attribute: Attribute, worked_out: Mapping[str, str] = {}) -> None:
        """`worked_out` has an expression for its `value` or its `max`, if playbooks give them."""
        kind, label = attribute.type, attribute.label
        wanted = names_for(self._key, attribute.section, attribute.key)
        about = prose(self._markup.plain(attribute.data.get("description"), label))
        if kind in NUMBERS:
            self._number(attribute, wanted, about, worked_out)
        elif kind == "Track":
            self._track(attribute, wanted, about)
        elif kind == "Checkbox":
            beside = line(attribute.data.get("checkboxLabel"))
            about = prose(f"{beside if beside != label else ''}\n{about}")
            self.add("flags", wanted, label, start=is_on(attribute.value), text=about)
        elif kind == "ListMany":
            self._boxes(attribute, about)
        elif kind == "ListOne" and attribute.options:
            self._choice(attribute, wanted, about)
        elif kind in ("Text", "LongText", "Roll", "ListOne"):
            self._text(attribute, wanted, about)
        else:
            self._report.gap(
                f"{label} ({kind or 'no type'})", "No such type of attribute is known."
            )
            return
        self._report.count("attributes")

    def _number(
        self, it: Attribute, wanted: tuple[str, ...], about: str, worked_out: Mapping[str, str]
    ) -> None:
        value, most = whole(it.value) or 0, max(0, whole(it.data.get("max")) or 0)
        is_boxes = it.type in ("Clock", "Xp")
        least: int | None = None if is_boxes else -WIDEST
        top = worked_out.get("max", most or WIDEST) if is_boxes else WIDEST
        value = max(0, min(value, most or WIDEST)) if is_boxes else value
        start = worked_out.get("value", value or None)
        name = self.add("counters", wanted, it.label, min=least, max=top, start=start, text=about)
        if name is None:
            return
        self.numbers[it.section, loosely(it.key)] = name
        if it.type == "Resource":
            start = worked_out.get("max", most or None)
            limit = self.beside("counters", name, MAX, f"{it.label} (max)", max=WIDEST, start=start)
            if limit:
                self.numbers[MAX, loosely(it.key)] = limit

    def _track(self, it: Attribute, wanted: tuple[str, ...], about: str) -> None:
        """A standing, with the marks that move it either way."""
        sides = [table(it.data.get(side)) for side in SIDES]
        ends = [
            min(_STAT, abs(whole(s.get("max")) or n)) for s, n in zip(sides, (3, 5), strict=True)
        ]
        start = max(-ends[0], min(ends[1], whole(it.value) or 0))
        rules = {"min": -ends[0], "max": ends[1], "start": start or None, "text": about}
        if (name := self.add("counters", wanted, it.label, **rules)) is None:
            return
        self.numbers[it.section, loosely(it.key)] = name
        for word, side, end, steps in zip(SIDES, sides, ends, (3, 5), strict=True):
            marks = end * min(_STAT, abs(whole(side.get("steps")) or steps))
            made = max(0, min(marks, whole(side.get("value", side.get("default"))) or 0))
            label = f"{it.label}: {line(side.get('label')) or word}"
            self.beside("counters", name, word.title(), label, max=marks, start=made or None)

    def _text(self, it: Attribute, wanted: tuple[str, ...], about: str) -> None:
        words = self._markup.plain(it.value, it.label)
        if it.type == "Roll":
            if (dice := read_formula(words)) or not words:
                start = dice and str(dice)
                if name := self.add(
                    "texts", wanted, it.label, type="dice", start=start, text=about
                ):
                    self.rollable[name] = it.label
                return
            self._report.gap(
                f"{it.label}: {words}", "This formula is kept as words, and not rolled."
            )
        if len(start := literal(words)) > limits.EXPRESSION_LENGTH:
            start, about = "", prose(f"{about}\n{words}")
        self.add("texts", wanted, it.label, start=start, text=about)

    def _choice(self, it: Attribute, wanted: tuple[str, ...], about: str) -> None:
        labels = option_labels(it)
        for each in it.options[limits.OPTIONS :]:
            self._report.gap(each.label, f"A list has at most {limits.OPTIONS} options.")
        tips = (f"{each.label}: {each.tooltip}" for each in it.options if each.tooltip)
        about = prose(self._markup.plain("\n".join([about, *tips]), it.label))
        start = labels.get(line(it.value), "")
        start = f'"{start}"' if start and '"' not in as_typed(start) else ""
        self.add("texts", wanted, it.label, options=list(labels.values()), start=start, text=about)

    def _boxes(self, it: Attribute, about: str) -> None:
        group = label_of(it.label)
        if not it.options:
            self._report.gap(it.label, "This list has no options.")
        for at, box in enumerate(it.options, 1):
            label = f"{it.label} {at}" if box.is_blank else box.label
            whole_label = label if len(label) > NAME_LENGTH else ""
            tip = self._markup.plain(box.tooltip, it.label)
            rules = {"group": group, "text": prose(f"{whole_label}\n{tip}\n{about * (at == 1)}")}
            wanted = short_name(label), short_name(f"{it.key} {short_name(label)}")
            if box.boxes > 1:
                start = box.ticked or None
                name = self.add("counters", wanted, label, max=box.boxes, start=start, **rules)
            else:
                name = self.add("flags", wanted, label, start=bool(box.ticked), **rules)
            if name and box.is_blank:
                self.beside("texts", name, WORDS, label, group=group)
            if name and is_on(it.data.get("condition")):
                self._condition(name, label, box)

    def _condition(self, name: str, label: str, box: Box) -> None:
        """Foundry offers the first number in a ticked label, for the player to add to any roll."""
        plain = re.sub(r"(?<=[+-]) (?=\d)", "", as_typed(label))
        found = _NUMBER.search(plain)
        if box.is_blank:
            why = "A number that a player writes in a condition is not offered on rolls."
            self._report.gap(label, f"{why} Give it as the roll's `modifier`.")
        elif found and re.match(r"[-d.]\d|\d", plain[found.end() :]):
            self._report.gap(label, "It is unclear what this condition adds, so it adds nothing.")
        elif found:
            held = f"card.{name}" if self._on_card else name
            self.conditions.append((held, label, int(found[0])))
            self._report.count("conditions")

    def modifiers(self, names: Names) -> Data:
        """A tick-box for each condition."""
        return {
            names.new(held.removeprefix("card.")): {"add": f"{n:+}", "if": held, "when": label}
            for held, label, n in self.conditions
        }
