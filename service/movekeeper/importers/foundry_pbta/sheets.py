"""A kind of sheet for each type of actor, with what the system itself does on one."""

import re
from collections.abc import Mapping

from movekeeper.engine.words import quoted
from movekeeper.importers.foundry_pbta.config import (
    ATTRIBUTE,
    RESOURCE,
    STAT,
    ActorType,
    Attribute,
    Config,
    faulty,
)
from movekeeper.importers.foundry_pbta.fields import MAX, STEPS, TOGGLE, Fields, label_of
from movekeeper.importers.foundry_pbta.naming import names_for
from movekeeper.importers.foundry_pbta.values import WIDEST, Data, is_on, line, table, whole
from movekeeper.importers.report import Report
from movekeeper.importers.words import Names
from movekeeper.language.names import loosely

FORWARD, ONGOING, HOLD, ADVANCEMENTS, TOKEN = "forward", "ongoing", "hold", "advancements", "token"
_LEANS = {"adv": "advantage", "dis": "disadvantage"}
_PATH = re.compile(r"(?:system\.|data\.)?(stats|attributes|attrTop|attrLeft)\.(\w+)\.(value|max)")


class Sheet:
    def __init__(self, actor: ActorType, name: str, fields: Fields, config: Config) -> None:
        self.actor, self.name, self.fields, self._config = actor, name, fields, config
        # Of those that can be rolled.
        self.stats: list[str] = []
        self._toggles: dict[str, str] = {}

    def number(self, section: str, key: str) -> str | None:
        return self.fields.numbers.get((section, loosely(key)))

    def value_at(self, path: str) -> str | None:
        """The expression for what follows an `@` in a formula."""
        if path == "conditionCount":
            ticked = [f"({held} > 0)" for held, _, _ in self.fields.conditions]
            return f"sum([{', '.join(ticked)}])" if 0 < len(ticked) < 20 else None
        if not (found := _PATH.fullmatch(path)):
            return None
        section = MAX if found[3] == "max" else STAT if found[1] == "stats" else ATTRIBUTE
        return self.number(section, found[2])

    def add_stats(self, starts: Mapping[str, str]) -> None:
        """`starts` has an expression for each stat that playbooks give, by its loose key."""
        fields, config = self.fields, self._config
        toggle, token = config.switch("statToggle", "label"), config.switch("statToken", "max")
        for stat in self.actor.stats:
            if token and stat.key == TOKEN:
                continue
            if name := fields.stat(stat, starts.get(loosely(stat.key), whole(stat.value))):
                self.stats.append(name)
                self._add_beside(stat, name, toggle)
        if token and self.actor.is_character:
            least, most = whole(token.get("min")) or 0, whole(token.get("max")) or 1
            start = max(least, min(most, whole(token.get("default")) or 0))
            wanted = names_for(self.actor.key, STAT, TOKEN)
            if name := fields.add("counters", wanted, "Token", min=least, max=most, start=start):
                fields.numbers[RESOURCE, TOKEN] = name

    def _add_beside(self, stat: Attribute, name: str, toggle: Data | None) -> None:
        if toggle:
            word = line(toggle.get("label")) or TOGGLE
            label, start = f"{stat.label}: {word}", is_on(stat.data.get("toggle"))
            flag = self.fields.beside(
                "flags", name, TOGGLE, label, group=label_of(word), start=start
            )
            self._toggles |= {name: flag} if flag else {}
        # Foundry gives TOML's stats their steps. In its own form of a config, each says for itself.
        usual = None if "actorTypes" in self._config.settings else self._config.number("statClock")
        if (steps := whole(table(stat.data.get("steps")).get("max")) or usual or 0) > 0:
            self.fields.beside("counters", name, STEPS, f"{stat.label}: steps", max=steps)

    def add_resource(self, key: str, least: int) -> str | None:
        """A number that the system has for every character."""
        wanted = names_for(self.actor.key, RESOURCE, key)
        name = self.fields.add("counters", wanted, key.title(), min=least or None, max=99)
        if name:
            self.fields.numbers[RESOURCE, key] = name
        return name

    def add_resources(self) -> None:
        if self.actor.is_character:
            for key, least in ((FORWARD, -99), (ONGOING, -99), (HOLD, 0)):
                if key != HOLD or not self.number(ATTRIBUTE, HOLD):
                    self.add_resource(key, least)

    def _toggle_adds(self) -> str | None:
        given = (self._config.switch("statToggle", "label") or {}).get("modifier")
        if (number := whole(given)) is not None and abs(number) < WIDEST:
            return f"{number:+}" if number else None
        if line(given) and line(given) not in _LEANS:
            problem = f"gives `statToggle` the modifier {quoted(line(given), 40)}."
            raise faulty(f'{problem} Use a number, "adv" or "dis".')
        return _LEANS.get(line(given))

    def modifiers(self, names: Names) -> Data:
        found = self.fields.modifiers(names)
        for stat, flag in self._toggles.items():
            if adds := self._toggle_adds():
                label = self.fields.sections["flags"][flag].get("name", flag)
                found[names.new(label, self.name)] = {
                    "add": adds,
                    "if": f"stat == {stat} and {flag}",
                }
        for key in (FORWARD, ONGOING):
            if name := self.number(RESOURCE, key):
                found[names.new(key.title(), self.name)] = {"add": name, "if": f"{name} != 0"}
        return {name: rules | self.whose() for name, rules in found.items()}

    def reactions(self, names: Names) -> Data:
        if not (name := self.number(RESOURCE, FORWARD)):
            return {}
        spent = {"before": "outcome", "if": f"{name} != 0", "steps": {"set": {name: 0}}}
        return {names.new("Forward is spent", self.name): spent | self.whose()}

    def whose(self) -> Data:
        return {} if self.actor is self._config.types[0] else {"for": self.name}


def report_settings(config: Config, report: Report) -> None:
    if config.settings.get("rollShifting"):
        why = "There are no buttons that shift a result. A GM can rule on any outcome instead."
        report.gap("rollShifting", why)
