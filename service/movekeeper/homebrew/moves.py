"""One homebrew move, built into what the engine plays."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from movekeeper.engine.game import Choices, Move, MoveKind, as_options
from movekeeper.engine.prompts import Option
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.state import Character
from movekeeper.engine.steps import Question
from movekeeper.engine.table import Table
from movekeeper.engine.turn import Turn
from movekeeper.engine.words import listed
from movekeeper.homebrew import limits
from movekeeper.homebrew.dialect import Filled, Hold, Slot
from movekeeper.homebrew.format import MoveRules
from movekeeper.homebrew.inputs import Aimed, PicksStat, SpendsHold, input_of
from movekeeper.homebrew.names import Path, key_of, look_up, loosely, mistake
from movekeeper.homebrew.steps import StepBuilder, in_general, speaks_of_target

ANY_STAT, NO_STAT = "any", "dice"


def tidy_band(band: str) -> str:
    """Without spaces, and with a hyphen for any dash that a word processor put in."""
    return re.sub("[\u2010-\u2015\u2212]", "-", "".join(band.split()))


def _slot_named(name: str, slots: Sequence[Slot], path: Path) -> Slot:
    by_band = (slot for slot in slots if slot.band == tidy_band(name))
    by_name = (slot for slot in slots if loosely(slot.key) == loosely(name))
    if found := next(by_band, None) or next(by_name, None):
        return found
    known = listed((key_of(s.key) + (f" ({s.band})" if s.band else "") for s in slots), "or")
    raise mistake(path, f"This roll has no such outcome. Use {known}.")


class HomebrewMove:
    def __init__(self, rules: MoveRules, builder: StepBuilder, path: Path) -> None:
        self.rules, self.builder, self.dialect, self.path = rules, builder, builder.dialect, path
        if sum(len(step.change or ()) or 1 for step in rules.walk()) > limits.STEPS:
            raise mistake(path, f"A move has at most {limits.STEPS} steps in all. Split it.")
        if bool(rules.roll) != bool(rules.outcomes):
            missing = "outcomes" if rules.roll else "roll"
            raise mistake((*path, missing), "`roll` and `outcomes` go together. Add this.")
        if not rules.roll and (rules.dice or rules.bands):
            raise mistake((*path, "roll"), "`dice` and `bands` are for a roll. Add this.")
        if rules.spends and rules.target:
            raise mistake((*path, "target"), "A follow-up has its hold's target. Remove this.")
        self.stats = self._stats()
        self.cost = {builder.counter(name, (*path, "cost")): n for name, n in rules.cost.items()}
        self.spends = key_of(rules.spends) if rules.spends else None
        self.aimed = not self.spends and (rules.target or any(map(speaks_of_target, rules.walk())))
        self.steps, self.text = builder.build(rules.steps, (*path, "steps"))
        if rules.roll and any(isinstance(step, Question) for step in self.steps):
            problem = "Nothing can be asked before a roll. Move the question into the outcomes."
            raise mistake((*path, "steps"), problem)

    def _stats(self) -> dict[str, str]:
        stats = self.dialect.stats
        known = {name: [name] for name in stats} | ({ANY_STAT: list(stats)} if stats else {})
        at, what = (*self.path, "roll"), "something to roll in this game"
        named = [look_up(name, known | {NO_STAT: []}, what, at) for name in self.rules.roll]
        if len(named) > 1 and not all(named):
            raise mistake(at, f"`{NO_STAT}` means that no stat is added. Give it alone.")
        return {name: stats[name] for names in named for name in names}

    def _outcomes(self) -> Iterator[Filled]:
        slots, at = self.dialect.slots_of(self.rules, self.path), (*self.path, "outcomes")
        names: dict[Slot, str] = {}
        for name in self.rules.outcomes:
            first = names.setdefault(_slot_named(name, slots, (*at, name)), name)
            if first != name:
                raise mistake((*at, name), f"This is the same outcome as {first}. Keep one.")
        for slot in slots:
            if slot not in names:
                problem = "This outcome is missing. Add it, even if nothing happens on it."
                raise mistake((*at, key_of(slot.key)), problem)
            steps, text = self.builder.build(self.rules.outcomes[names[slot]], (*at, names[slot]))
            yield Filled(slot, text or "Nothing more happens.", steps)

    def build(self, key: str, stored: str) -> Move:
        counters = self.builder.counters
        price = listed(f"{amount} {counters[name].label}" for name, amount in self.cost.items())
        trigger = [in_general(self.rules.trigger), f"It costs {price}." if self.cost else ""]
        trigger += [self.text, f"Roll {listed(self.stats, 'or')}." if self.stats else ""]
        bare = Move(key=key, name=self.builder.move_name, trigger=" ".join(filter(None, trigger)))
        if self.rules.roll:
            bare = self.dialect.rolled(bare, self.rules, list(self._outcomes()))
        picks = len(self.stats) > 1
        parts = {Aimed: self.aimed, PicksStat: picks, SpendsHold: bool(self.spends)}
        return replace(
            bare,
            kind=MoveKind.FOLLOW_UP if self.spends else MoveKind.MOVE,
            input=input_of(*(part for part, wanted in parts.items() if wanted), bare.input),
            example={"stat": next(iter(self.stats.values()))} if picks else {},
            play=self._play,
            blocked=lambda table, who: (
                self.dialect.blocked(table, who, key) or self._lacking(table, who)
            ),
            choices=lambda table, who: {**bare.choices(table, who), **self._choices(table, who)},
            targets=self._targets,
            gm_only=self.rules.gm_only,
            homebrew=stored,
        )

    def _holds(self, character: Character) -> list[Hold]:
        held = self.dialect.holds(character)
        return [hold for hold in held if loosely(hold.move) == loosely(self.spends or "")]

    def _hold(self, character: Character, request: SpendsHold) -> Hold:
        holds = self._holds(character)
        for hold in reversed(holds):
            if request.hold in (None, hold.key):
                return hold
        message = f"`hold` can be {listed((hold.key for hold in holds), 'or')}."
        raise Refusal(Code.RULES_FORBID, message, "hold")

    def _lacking(self, table: Table, character: Character) -> str | None:
        if self.spends and not self._holds(character):
            giver = table.game.moves.get(self.spends)
            return f"{character.name} has no hold from {giver.name if giver else self.spends}."
        for key, amount in self.cost.items():
            sheet = table.game.fitted_sheet(character.sheet)
            bounds = sheet.counters().get(key)
            if bounds is None or sheet.count(key) - amount < bounds.least:
                return f"{character.name} cannot pay {amount} {self.builder.counters[key].label}."
        return None

    def _choices(self, table: Table, character: Character) -> Choices:
        def whom(hold: Hold) -> str:
            return f" on {table.name(hold.target_id)}" if hold.target_id else " held"

        choices: dict[str, Sequence[Option]] = {}
        if self.aimed:
            others = (each for each in table.visible_characters() if each.id != character.id)
            choices["targetId"] = as_options(others)
        if len(self.stats) > 1:
            choices["stat"] = [Option(key=key, label=name) for name, key in self.stats.items()]
        if self.spends:
            holds = self._holds(character)
            choices["hold"] = [Option(key=h.key, label=f"{h.count}{whom(h)}") for h in holds]
        return choices

    def _targets(self, table: Table, request: Any) -> Sequence[str]:
        if self.spends:
            held_on = self._hold(table.character(request.character_id), request).target_id
            target = table.state.characters.get(held_on or "")
            return (target.id,) if target and not target.hidden else ()
        targets: Sequence[str] = request.targets()
        if request.character_id in targets:
            message = "Nobody can be their own target. Name somebody else, or nobody."
            raise Refusal(Code.RULES_FORBID, message, "targetId")
        return targets

    def _play(self, turn: Turn, request: Any) -> None:
        stat = next(iter(self.stats.values()), None)
        if len(self.stats) > 1:
            offered = {key: key for key in self.stats.values()}
            stat = look_up(request.stat, offered, "a stat that this move offers", ("stat",))
        self.dialect.begin(turn, request)
        if self.spends:
            self.dialect.spend_hold(turn, self._hold(turn.character, request))
        for key, amount in self.cost.items():
            turn.change(turn.play.character_id, key, -amount)
        if not self.rules.roll:
            turn.then(*self.steps)
            return
        for step in self.steps:
            step.run(turn)
        self.dialect.call_roll(turn, request, self.rules, stat)
