"""A sheet config in one shape, from TOML or from the object that Foundry makes of that."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.words import quoted
from movekeeper.importers.foundry_pbta.naming import titled
from movekeeper.importers.foundry_pbta.values import Data, is_on, line, table, tables, text, whole
from movekeeper.importers.report import Report
from movekeeper.importers.sources import too_large
from movekeeper.language import limits
from movekeeper.language.names import loosely

CHARACTER, NPC = "character", "npc"
STAT, ATTRIBUTE, DETAIL, RESOURCE = "stat", "attribute", "detail", "resource"
_GROUPS = ("attrTop", "attrLeft", "attributesTop", "attributesLeft", "attributes")
_OF_A_TYPE = {*_GROUPS, "stats", "details", "description", "moveTypes", "equipmentTypes"}
_ABOUT_A_TYPE = {"label", "baseType"}
_SETTINGS = {
    *("rollFormula", "rollResults", "rollShifting", "minMod", "maxMod", "skipAttributeGrant"),
    *("statToggle", "statShifting", "statToken", "statClock", "actorTypes"),
}
_ENTRIES = 300
_UNKNOWN = "This setting of the sheet config is not one that is known here."


def faulty(problem: str) -> Refusal:
    return Refusal(Code.INVALID_INPUT, f"The sheet config {problem}")


@dataclass(frozen=True)
class Box:
    """An option of a list, with a box to tick or a row of them."""

    key: str
    label: str
    boxes: int
    ticked: int
    tooltip: str
    # What a player wrote beside it, where the label is `[Text]`.
    written: str

    @property
    def is_blank(self) -> bool:
        return self.label in ("", "[Text]")


@dataclass(frozen=True)
class Attribute:
    """A stat, an attribute or a detail: of a config, a playbook or an actor."""

    section: str
    key: str
    data: Data

    @property
    def type(self) -> str:
        return "LongText" if self.section == DETAIL else line(self.data.get("type"))

    @property
    def label(self) -> str:
        data = self.data
        return line(data.get("label")) or line(data.get("checkboxLabel")) or titled(self.key)

    @property
    def value(self) -> Any:
        given = self.data.get("value")
        return self.data.get("default") if given is None else given

    @property
    def options(self) -> list[Box]:
        return [_box(key, each) for key, each in _few(self.data.get("options")).items()]


def _few(value: Any) -> Data:
    if len(entries := table(value)) > _ENTRIES:
        raise too_large(f"A sheet has at most {_ENTRIES:,} stats, attributes or options in a list.")
    return entries


def _box(key: str, option: Any) -> Box:
    data = option if isinstance(option, dict) else {"label": option}
    label, row = line(data.get("label")), tables(data.get("values"))
    ticked = sum(is_on(each.get("value")) for each in row or [data])
    boxes = len(row) or 1
    if counted := re.search(r"\| ?(\d)", label):
        label, boxes = label.partition("|")[0].strip(), max(1, int(counted[1]))
    return Box(key, label, boxes, ticked, text(data.get("tooltip")), line(data.get("userLabel")))


def _spelled_out(section: str, entries: Any, short_for: str) -> Iterator[Attribute]:
    for key, each in _few(entries).items():
        yield Attribute(section, key, each if isinstance(each, dict) else {short_for: each})


def stats_in(holder: Data, short_for: str = "label") -> list[Attribute]:
    stats = _spelled_out(STAT, holder.get("stats"), short_for)
    return [each for each in stats if each.key not in ("ask", "prompt", "formula")]


def attributes_in(holder: Data) -> list[Attribute]:
    """Foundry moved them from two groups into one, and an actor may still have the old copies."""
    groups = (_spelled_out(ATTRIBUTE, holder.get(group), "type") for group in _GROUPS)
    newest = {each.key: each for each in _spelled_out(ATTRIBUTE, holder.get("attributes"), "type")}
    found: dict[tuple[str, str], Attribute] = {}
    for each in (newest.get(each.key, each) for group in groups for each in group):
        found[each.key, each.type] = each
    return list(found.values())


def details_in(holder: Data, short_for: str = "label") -> list[Attribute]:
    return list(_spelled_out(DETAIL, holder.get("details"), short_for))


@dataclass
class ActorType:
    key: str
    label: str
    is_character: bool
    stats: list[Attribute]
    attributes: list[Attribute]
    # By their keys in loose form.
    move_types: dict[str, str] = field(default_factory=dict)
    # The types of move that every new actor gets.
    at_creation: set[str] = field(default_factory=set)
    equipment_types: dict[str, str] = field(default_factory=dict)


def _labels(entries: Any) -> dict[str, str]:
    each_one = _spelled_out("", entries, "label")
    return {loosely(each.key): each.label for each in each_one}


def _actor_type(key: str, data: Data) -> ActorType:
    described = data.get("description")
    named = {line(described): line(described)} if line(described) else described
    details = details_in({"details": data.get("details") or named or {"biography": {}}})
    types = table(data.get("moveTypes"))
    created = {loosely(name) for name, each in types.items() if is_on(table(each).get("creation"))}
    return ActorType(
        key,
        line(data.get("label")) or ("NPC" if key == NPC else titled(key)),
        key != NPC and data.get("baseType") != NPC,
        stats_in(data),
        attributes_in(data) + details,
        _labels(types),
        # Before there was `creation`, the system gave every character the basic moves.
        created or ({"basic"} if key == CHARACTER else set()),
        _labels(data.get("equipmentTypes")),
    )


@dataclass
class Config:
    settings: Data
    # The characters' comes first.
    types: list[ActorType]

    def switch(self, key: str, short_for: str) -> Data | None:
        """A setting that is false, a table, or one value of that table."""
        value = self.settings.get(key)
        return value if isinstance(value, dict) else {short_for: value} if value else None

    def number(self, key: str) -> int | None:
        given = self.settings.get(key)
        if line(given) and whole(given) is None:
            raise faulty(f"has {quoted(line(given), 40)} for `{key}`. Give a whole number.")
        return whole(given)


def _check_its_end(types: Data, report: Report) -> None:
    """TOML that stops between two lines is still TOML, so only what it lacks can give it away."""
    if NPC not in types and "moveTypes" not in table(types[CHARACTER]):
        raise faulty("has neither `moveTypes` nor an `npc`, which Foundry needs. Is it cut off?")
    if NPC not in types:
        report.gap("NPCs", "The sheet config has no `npc`, which Foundry needs. Is it cut off?")
    elif "moveTypes" not in table(types[last := list(types)[-1]]):
        why = "The sheet config ends without this type's `moveTypes`, which Foundry needs."
        report.gap(last, f"{why} Is it cut off?")


def read_config(data: Data, report: Report) -> Config:
    found = dict(table(data.get("actorTypes")))
    for key in (key for key in data if key not in _SETTINGS):
        if key in (CHARACTER, NPC) or table(data[key]).keys() & _OF_A_TYPE:
            found.setdefault(key, data[key])
        else:
            report.gap(key, _UNKNOWN)
    if not table(found.get(CHARACTER)):
        raise faulty("has no `character`. Is it cut off?")
    if len(found) > limits.KINDS:
        raise too_large(f"A game has at most {limits.KINDS} types of actor.")
    keys = sorted(found, key=lambda key: key != CHARACTER)
    if "actorTypes" not in data:
        _check_its_end(found, report)
    for key in keys:
        for part in sorted(table(found[key]).keys() - _OF_A_TYPE - _ABOUT_A_TYPE):
            report.gap(f"{key}.{part}", _UNKNOWN)
    return Config(data, [_actor_type(key, table(found[key])) for key in keys])
