"""What a move's roll adds, from the conditions of its trigger."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from movekeeper.importers.datasworn.book import Book, asset_of
from movekeeper.importers.datasworn.contents import Placed
from movekeeper.importers.datasworn.fields import choices_of, spoken
from movekeeper.importers.datasworn.markdown import capitalised, plain
from movekeeper.importers.datasworn.shapes import (
    NUMBER_TYPES,
    Choice,
    Condition,
    Control,
    Move,
    RollOption,
)
from movekeeper.importers.datasworn.sheet import OWN_OR_SHARED, PROGRESS
from movekeeper.importers.words import Names, cut, literal
from movekeeper.language import limits
from movekeeper.language.names import loosely

OUTCOMES = {"strong_hit": "Strong hit", "weak_hit": "Weak hit", "miss": "Miss"}
_ENDS = {"highest": "max", "lowest": "min"}


def meter_tag(name: str) -> str:
    """Of the cards that have this meter."""
    return f"has {spoken(name).lower()}"


@dataclass
class _Way:
    """One way to make the roll."""

    label: str
    adds: str
    # Set if all that it adds is this field.
    stat: str | None = None
    # The inputs that `adds` reads.
    inputs: dict[str, dict[str, Any]] = field(default_factory=dict)
    outcome: str | None = None


class _Ways:
    def __init__(self, book: Book, move: Placed[Move]) -> None:
        self._book, self._move, self._sheet = book, move, book.sheet
        self._inputs = Names()

    def _field(self, option: RollOption | Choice) -> str | None:
        """Some packages give a meter as a stat."""
        key = loosely(option.stat or option.condition_meter)
        stat = self._sheet.stats.get(key) if option.using == "stat" else None
        return stat or self._sheet.meters.get(key)

    def _asked(self, label: str) -> _Way:
        name = spoken(self._inputs.new("number"))
        ask = {"ask": f"{literal(cut(label, 100))}: how much?", "min": 0, "max": 10}
        return _Way(label, name, inputs={name: ask})

    def _picked(self, label: str, thing: str, among: str, part: str) -> _Way:
        """From a card or a track. If the player has none, they give the number."""
        name, number = spoken(self._inputs.new(thing)), self._asked(label)
        question = "Which track?" if thing == "course" else "Which asset?"
        inputs = {name: {"from": among, "if": f"count({among}) > 0", "ask": question}}
        inputs[number.adds] = number.inputs[number.adds] | {"if": f"not {name}"}
        return _Way(label, f"({name}.{part} if {name} else {number.adds})", inputs=inputs)

    def _on_own_card(self, name: str, control: Control) -> _Way:
        if control.field_type in NUMBER_TYPES:
            return _Way(name, f"card.{spoken(name)}")
        values = [
            spoken(self._field(each) or "") or (type(each.value) is int and str(each.value))
            for each in choices_of(control.choices).values()
        ]
        if not values or not all(values) or len(values) > 10:
            return self._asked(name)
        number, picked = self._asked(name), f"card.{spoken(name)}"
        number.inputs[number.adds]["if"] = f"not {picked}"
        adds = f"(nth({picked}, {', '.join(map(str, values))}) if {picked} else {number.adds})"
        return _Way(name, adds, inputs=number.inputs)

    def _on_an_asset(self, option: RollOption) -> _Way:
        key, asset = option.control or option.option, asset_of(self._move)
        controls = self._book.controls
        is_its_own = not option.assets and not option.using.startswith("attached_")
        if asset and is_its_own and key in controls[asset.id].by_key:
            return self._on_own_card(*controls[asset.id].by_key[key])
        patterns = option.assets[:20] or ["asset:**"]
        assets = [it for each in patterns for it in self._book.contents.assets.matching(each)]
        found = (controls[each.entry.id].by_key.get(key) for each in assets)
        meters = (name for name, it in filter(None, found) if it.field_type == "condition_meter")
        if (name := next(meters, None)) is None:
            return self._asked(capitalised(key))
        among = f'[c for c in cards() if "{meter_tag(name)}" in c.tags]'
        return self._picked(f"{name} of an asset", "asset", among, spoken(name))

    def _of(self, option: RollOption) -> _Way:
        if option.using in ("stat", "condition_meter") and (name := self._field(option)):
            return _Way(name, spoken(name), stat=name)
        if option.using == "custom" and option.value is not None:
            return _Way(capitalised(plain(option.label)) or f"{option.value:+}", str(option.value))
        if option.using in ("asset_control", "asset_option", "attached_asset_control"):
            return self._on_an_asset(option)
        if option.using == "progress_track":
            kind = self._sheet.track_kind(self._move.entry.tracks)
            among = f'[t for t in tracks("{kind}") if {OWN_OR_SHARED}]'
            return self._picked("Full boxes of progress", "course", among, "filled / 4")
        tracks, key = self._sheet.special_tracks, option.using
        if name := tracks.get(loosely(key)) or tracks.get(loosely(key.removesuffix("_track"))):
            return _Way(name, f"{spoken(name)} / 4")
        label = option.stat or option.condition_meter or option.control or option.using
        why = "These moves add something that is on no sheet, so the player is asked for it."
        self._book.report.gap(f"{self._move.name}: {label}", why)
        return self._asked(capitalised(label.replace("_", " ")))

    def under(self, condition: Condition) -> Iterator[_Way]:
        ways = [self._of(each) for each in condition.roll_options[:10]]
        if outcome := OUTCOMES.get(condition.method or ""):
            ways = [_Way(f"An automatic {outcome.lower()}", "0", outcome=outcome)]
        elif (end := _ENDS.get(condition.method or "")) and len(ways) > 1:
            label = f"The {condition.method} of {' and '.join(each.label for each in ways)}"
            inputs = {name: it for each in ways for name, it in each.inputs.items()}
            ways = [_Way(label, f"{end}({', '.join(w.adds for w in ways)})", inputs=inputs)]
        elif condition.method == "all" and len(ways) > 1:
            why = "These moves roll once for each of several things. Make the move for each."
            self._book.report.gap(self._move.name, why)
        when = cut(plain(condition.text), 120)
        for way in ways:
            way.label = f"{when}: {way.label}" if when else way.label
            yield way


def roll_of(book: Book, move: Placed[Move]) -> dict[str, Any]:
    """The keys of a move that make its roll."""
    finder, is_progress = _Ways(book, move), move.entry.roll_type != "action_roll"
    conditions = move.entry.trigger.conditions
    if not any(each.roll_options or each.method in OUTCOMES for each in conditions):
        using = "progress_track" if is_progress else "the number to add"
        conditions = [Condition(roll_options=[RollOption(using=using)])]
    ways = [way for each in conditions for way in finder.under(each)]
    keys: dict[str, Any] = {"using": PROGRESS} if is_progress else {}
    if all(way.stat for way in ways):
        return keys | {"roll": list(dict.fromkeys(way.stat for way in ways))}
    adds, inputs = ways[0].adds, dict(ways[0].inputs)
    if len(ways) > 1:
        labels = Names()
        options = [labels.new(way.label) for way in ways]
        adds = f"nth(approach, {', '.join(way.adds for way in ways)})"
        inputs = {"approach": {"options": options, "ask": "How is the move made?"}}
        for at, way in enumerate(ways, 1):
            for name, rules in way.inputs.items():
                tests = filter(None, (f"approach + 0 == {at}", rules.get("if")))
                inputs[name] = rules | {"if": " and ".join(tests)}
    if len(adds) > limits.EXPRESSION_LENGTH or len(inputs) > limits.INPUTS - 2 or len(ways) > 90:
        why = "These moves can be rolled in too many ways, so the player is asked what to add."
        book.report.gap(move.name, why)
        ways, adds = [], "number"
        inputs = {"number": {"ask": "How much is added?", "min": 0, "max": 10}}
    keys["modifiers"] = {
        f"{way.outcome} {at}": {"outcome": way.outcome}
        | ({"if": f"approach + 0 == {at}"} if len(ways) > 1 else {})
        for at, way in enumerate(ways, 1)
        if way.outcome
    }
    if not inputs and len(adds) < 100 and "(" in adds and not is_progress:
        return keys | {"roll": adds}
    name = "Progress" if is_progress else "Value"
    return keys | {"inputs": inputs, "before": [{"let": {name: adds}}], "roll": name}
