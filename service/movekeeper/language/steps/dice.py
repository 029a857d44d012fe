"""The `roll` step, which makes a side roll, and what any roll uses up."""

from collections.abc import Sequence
from typing import Any

from movekeeper.engine.forward import remove_forward
from movekeeper.engine.prompts import Answer, Ask, Option, Range
from movekeeper.language import waiting
from movekeeper.language.expressions import names
from movekeeper.language.expressions.kinds import CHARACTER, DICE, NUMBER
from movekeeper.language.file.step_format import StepRules
from movekeeper.language.machine import Machine
from movekeeper.language.mistakes import Path
from movekeeper.language.modifiers import Bearing, counting
from movekeeper.language.names import loosely
from movekeeper.language.roll_kinds import SUMMED
from movekeeper.language.steps.nodes import Node, Site, asked_of
from movekeeper.language.steps.questions import named_exactly
from movekeeper.language.throws import HomebrewRoll, Throw
from movekeeper.language.writing import take


def tick_boxes(bearings: Sequence[Bearing]) -> tuple[Option, ...]:
    boxes = {e.claim: f"{e.source}: {e.when}" for e in bearings if e.claim}
    return tuple(Option(key=key, label=label) for key, label in boxes.items())


def use_up(m: Machine, who: str, bearings: Sequence[Bearing]) -> None:
    """Spend what was taken forward, and pay for the modifiers that have a cost."""
    for each in bearings:
        if each.carried:
            m.turn.use(who, "forward", each.carried)
        if each.card and (held := m.held(each.card)):
            m.turn.use(each.card.partition("/")[0], "cards", held)
        take(m, each.owed)
    if spent := [each.carried for each in bearings if each.carried and not each.carried.ongoing]:
        remove_forward(m.turn, who, spent)


def told(name: str, roll: HomebrewRoll) -> str:
    lone = len(roll.dice) == 1 and not roll.bonuses
    return f"{name}: {roll.total if lone else roll.tell()}."


class Roll(Node):
    """Its data is the tick-boxes that were claimed."""

    def __init__(self, site: Site, step: StepRules, path: Path) -> None:
        super().__init__(site.rules, path)
        scope = site.scope
        self.dice = scope.compile(step.roll or "", (*path, "roll"), DICE)
        self.who = scope.compile(step.who or "me", (*path, "who"), CHARACTER)
        self.against = step.against and scope.compile(step.against, (*path, "against"), CHARACTER)
        self.title = site.question(step.name or step.roll or "", (*path, "name"))
        self.tags = frozenset(map(loosely, step.tags or ()))
        self.name = step.as_ and named_exactly(site, step.as_, NUMBER, (*path, "as"))
        self.text = f"roll {step.roll}."

    def _bearings(self, m: Machine) -> list[Bearing]:
        if not self.tags or (who := self.who.run(m)) is None:
            return []
        outer = m.vars
        m.vars = outer | {"target": self.against.run(m) if self.against else names.target(m)}
        try:
            return m.rules.modifiers.bearing_on(m, who, self.tags)
        finally:
            m.vars = outer

    def run(self, m: Machine, data: Any) -> None:
        if data is None and tick_boxes(self._bearings(m)):
            waiting.ask(m, self)
        elif (throw := self.throw(m, data or [])).parts:
            waiting.roll_aside(m, self, data or [], self.title.run(m))
        else:
            self._counted(m, throw, throw.bonus, secret=m.judged(self.dice)[1])

    def ask(self, m: Machine, data: Any) -> Ask:
        boxes = tick_boxes(self._bearings(m))
        return Ask(
            kind="homebrew-claims",
            question=f"{self.title.run(m)}: which of these apply?",
            character_id=asked_of(m, self.who),
            options=boxes,
            pick=Range(min=0, max=len(boxes)),
        )

    def answered(self, m: Machine, data: Any, answer: Answer) -> None:
        m.push(self, list(answer.options))

    def throw(self, m: Machine, data: Any) -> Throw:
        return Throw.under(counting(self._bearings(m), data)).with_dice({SUMMED: self.dice.run(m)})

    def rolled(self, m: Machine, data: Any, throw: Throw, roll: HomebrewRoll) -> None:
        m.turn.show(roll, told(self.title.run(m), roll))
        self._counted(m, throw, roll.total)

    def _counted(self, m: Machine, throw: Throw, total: int, secret: bool = False) -> None:
        """The total of dice that the table has seen fall is no secret."""
        if throw.bearings:
            use_up(m, self.who.run(m), throw.bearings)
        if self.name:
            m.let(self.name, total, secret)
