"""One homebrew move, built into what the engine plays."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from movekeeper.engine.game import Choices, Move, MoveKind, as_options
from movekeeper.engine.holds import Hold, holds_of
from movekeeper.engine.prompts import Option
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.state import Character
from movekeeper.engine.steps import Question, Step
from movekeeper.engine.table import Table
from movekeeper.engine.turn import Turn
from movekeeper.engine.words import listed
from movekeeper.homebrew import limits
from movekeeper.homebrew.dialect import Filled, Slot
from movekeeper.homebrew.format import MoveRules
from movekeeper.homebrew.inputs import Aimed, PicksStat, SpendsHold, input_of
from movekeeper.homebrew.names import Index, Path, key_of, loosely, mistake, plain_numbers
from movekeeper.homebrew.paying import HoldOwed, PaysAtTheAnswer, Price, can_pay, unpaid
from movekeeper.homebrew.steps import NO_STAT, StepBuilder, in_general, speaks_of_target


def tidy_band(band: str) -> str:
    """Without spaces, and with a hyphen for any dash or wave that spans a range."""
    return re.sub("[~\u301c]", "-", plain_numbers(band).replace(" ", ""))


def _name_of(slot: Slot) -> str:
    return slot.name or key_of(slot.key)


def _first_question(steps: Sequence[Step]) -> Question | None:
    """The question at which a move with no roll first waits, if nothing is applied before it."""
    first = next((step for step in steps if not step.ONLY_WORDS), None)
    if first is not None and not isinstance(first, Question):
        return None
    return next((step for step in steps if isinstance(step, Question)), None)


class HomebrewMove:
    def __init__(self, rules: MoveRules, builder: StepBuilder, path: Path) -> None:
        self.rules, self.builder, self.path = rules, builder, path
        self.words, self.dialect = builder.words, builder.words.dialect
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
        self.cost = {self.words.counter(each, (*path, "cost")): n for each, n in rules.cost.items()}
        self.spends = self.words.naming.move_key(rules.spends) if rules.spends else None
        self.aimed = not self.spends and (rules.target or any(map(speaks_of_target, rules.walk())))
        self.steps, self.text = builder.build(rules.steps, (*path, "steps"))
        if rules.roll and any(isinstance(step, Question) for step in self.steps):
            problem = "Nothing can be asked before a roll. Move the question into the outcomes."
            raise mistake((*path, "steps"), problem)
        self.outcomes = list(self._outcomes()) if rules.roll else []

    def counters_used(self) -> set[str]:
        changed = (name for step in self.rules.walk() for name in step.change or ())
        return {*self.stats, *self.cost, *(self.words.counter(name, ()) for name in changed)}

    def _stats(self) -> dict[str, str]:
        """The label of each stat that the move can add, by its key."""
        at, what = (*self.path, "roll"), "something to roll in this game"
        named = [self.words.rolls.look_up(name, what, at) for name in self.rules.roll]
        if len(named) > 1 and not all(named):
            raise mistake(at, f"`{NO_STAT}` means that no stat is added. Give it alone.")
        return {key: self.words.stat_labels[key] for keys in named for key in keys}

    def _slot_named(self, name: str, slots: Sequence[Slot], path: Path) -> Slot:
        by_band = (slot for slot in slots if slot.band == tidy_band(name))
        index = self.words.naming.index({_name_of(s): s for s in slots}, {s.key: s for s in slots})
        if found := next(by_band, None) or index.get(name):
            return found
        known = listed((_name_of(s) + (f" ({s.band})" if s.band else "") for s in slots), "or")
        raise mistake(path, f"This roll has no such outcome. Use {known}.")

    def _outcomes(self) -> Iterator[Filled]:
        slots, at = self.dialect.slots_of(self.rules, self.path), (*self.path, "outcomes")
        names: dict[Slot, str] = {}
        for name in self.rules.outcomes:
            first = names.setdefault(self._slot_named(name, slots, (*at, name)), name)
            if first != name:
                raise mistake((*at, name), f"This is the same outcome as {first}. Keep one.")
        for slot in slots:
            if slot not in names:
                problem = "This outcome is missing. Add it, even if nothing happens on it."
                raise mistake((*at, _name_of(slot)), problem)
            steps, text = self.builder.build(self.rules.outcomes[names[slot]], (*at, names[slot]))
            yield Filled(slot, text or "Nothing more happens.", steps)

    def build(self, key: str, stored: str) -> Move:
        counters = self.words.counters
        price = listed(f"{amount} {counters[name].label}" for name, amount in self.cost.items())
        trigger = [in_general(self.rules.trigger), f"It costs {price}." if self.cost else ""]
        trigger += [self.text, f"Roll {listed(self.stats.values(), 'or')}." if self.stats else ""]
        bare = Move(key=key, name=self.builder.move_name, trigger=" ".join(filter(None, trigger)))
        if self.rules.roll:
            bare = self.dialect.rolled(bare, self.rules, self.outcomes)
        picks = len(self.stats) > 1
        parts = {Aimed: self.aimed, PicksStat: picks, SpendsHold: bool(self.spends)}
        return replace(
            bare,
            kind=MoveKind.FOLLOW_UP if self.spends else MoveKind.MOVE,
            input=input_of(*(part for part, wanted in parts.items() if wanted), bare.input),
            example={"stat": next(iter(self.stats))} if picks else {},
            play=self._play,
            blocked=lambda table, who: (
                self.dialect.blocked(table, who, key) or self._lacking(table, who)
            ),
            choices=lambda table, who: {**bare.choices(table, who), **self._choices(table, who)},
            targets=self._targets,
            gm_only=self.rules.gm_only,
            homebrew=stored,
        )

    def _holds(self, table: Table, character: Character) -> list[Hold]:
        """Those that this move can spend, and that no waiting play is about to."""
        owed = [price.hold.key for price in unpaid(table.state, character.id) if price.hold]
        return [
            hold
            for hold in holds_of(character)
            if loosely(hold.move) == loosely(self.spends or "")
            and hold.count > owed.count(hold.key)
        ]

    def _hold(self, table: Table, character: Character, request: SpendsHold) -> Hold:
        holds = self._holds(table, character)
        for hold in reversed(holds):
            if request.hold in (None, hold.key):
                return hold
        message = f"`hold` can be {listed((hold.key for hold in holds), 'or')}."
        raise Refusal(Code.RULES_FORBID, message, "hold")

    def _lacking(self, table: Table, character: Character) -> str | None:
        if self.spends and not self._holds(table, character):
            giver = table.game.moves.get(self.spends)
            source = giver.name if giver else self.rules.spends
            return f"{character.label} has no hold from {source} to spend."
        if not self.cost:
            return None
        sheet = table.game.fitted_sheet(character.sheet)
        prices = list(unpaid(table.state, character.id))
        for key, amount in self.cost.items():
            if not can_pay(sheet, key, amount + sum(each.counters.get(key, 0) for each in prices)):
                why = ": a move that is waiting needs it" if can_pay(sheet, key, amount) else ""
                label = self.words.counters[key].label
                return f"{character.label} cannot pay {amount} {label}{why}."
        return None

    def _choices(self, table: Table, character: Character) -> Choices:
        def whom(hold: Hold) -> str:
            return f" on {table.name(hold.target_id)}" if hold.target_id else " held"

        choices: dict[str, Sequence[Option]] = {}
        if self.aimed:
            others = (each for each in table.visible_characters() if each.id != character.id)
            choices["targetId"] = as_options(others)
        if len(self.stats) > 1:
            choices["stat"] = [Option(key=key, label=name) for key, name in self.stats.items()]
        if self.spends:
            holds = self._holds(table, character)
            choices["hold"] = [Option(key=h.key, label=f"{h.count}{whom(h)}") for h in holds]
        return choices

    def _targets(self, table: Table, request: Any) -> Sequence[str]:
        if self.spends:
            held_on = self._hold(table, table.character(request.character_id), request).target_id
            target = table.state.characters.get(held_on or "")
            return (target.id,) if target and not target.hidden else ()
        targets: Sequence[str] = request.targets()
        if request.character_id in targets:
            message = "Nobody can be their own target. Name somebody else, or nobody."
            raise Refusal(Code.RULES_FORBID, message, "targetId")
        return targets

    def _stat(self, request: Any) -> str | None:
        if len(self.stats) < 2:
            return next(iter(self.stats), None)
        if request.stat in self.stats:
            return str(request.stat)
        names = {name: key for key, name in self.stats.items()}
        written = {name: key for name, key in self.dialect.stats.items() if key in self.stats}
        offered = Index(names, written, {key: key for key in self.stats})
        return offered.look_up(request.stat, "a stat that this move offers", ("stat",))

    def _price(self, turn: Turn, request: Any) -> Price | None:
        state, hold = turn.state, None
        if self.spends:
            key = self._hold(turn.table, turn.character, request).key
            hold = HoldOwed(key=key, session=state.session, scene=state.scene)
        steps = self.steps if self.rules.roll else ()
        if not (hold or self.cost or steps):
            return None
        return Price(counters=self.cost, hold=hold, steps=steps)

    def _play(self, turn: Turn, request: Any) -> None:
        stat = self._stat(request)
        self.dialect.begin(turn, request)
        price = self._price(turn, request)
        if self.rules.roll:
            self.dialect.call_roll(turn, request, self.rules, stat, price)
            return
        steps: list[Step] = list(self.steps)
        if price and (first := _first_question(steps)):
            steps[steps.index(first)] = PaysAtTheAnswer(price=price, question=first)
        elif price:
            price.pay(turn)
        turn.then(*steps)
