"""Steps that follow from something else: dice, an outcome, a change, the end of a scene."""

from dataclasses import dataclass
from typing import Any

from movekeeper.engine.play_dice import RollReached
from movekeeper.engine.prompts import Answer, Ask
from movekeeper.engine.turn import Turn
from movekeeper.language import waiting
from movekeeper.language.budget import trial
from movekeeper.language.costs import lacking
from movekeeper.language.expressions.kinds import Expr
from movekeeper.language.expressions.world import World, secret_mark
from movekeeper.language.file.format import ReactionRules
from movekeeper.language.machine import END, Machine
from movekeeper.language.mistakes import Path
from movekeeper.language.modifiers import Brought
from movekeeper.language.rules import Rules
from movekeeper.language.steps.changes import pay
from movekeeper.language.steps.nodes import Block, Node
from movekeeper.language.steps.questions import YES_OR_NO
from movekeeper.language.throws import HomebrewRoll

# The tags of the roll that is reacted to.
TAGS = " tags"


@dataclass(eq=False, kw_only=True)
class Reaction(Brought, Node):
    """Its data is who has it, and by which card. It has variables of its own while it runs."""

    APPLIES = False

    key: str
    written: ReactionRules
    steps: Block
    offer: Expr | None
    # The variables that it shares with what it reacts to.
    given: frozenset[str]
    # A result must be one of these, if there are any.
    results: frozenset[str]
    on_dice: bool

    def placed(self, rules: Rules, place: Path) -> "Reaction":
        Node.__init__(self, rules, place)
        return self

    def variables(self, given: dict[str, Any], holder: str, card: str | None) -> dict[str, Any]:
        own = {name: value for name, value in given.items() if name in self.given}
        own |= {mark: True for mark in map(secret_mark, own) if mark in given}
        return own | {"me": holder} | ({"card": card} if card else {})

    def holds(self, world: World, tags: frozenset[str]) -> bool:
        """With its own variables in place."""
        card, result = world.vars.get("card"), self.results and world.result()
        if (self.tags and self.tags.isdisjoint(tags)) or (card and not world.held(card)):
            return False
        if self.results and not (result and self.results.intersection(result["is"])):
            return False
        world.tags = tags
        fits = world.sheet(world.vars["me"]) and (self.test is None or self.test.run(world))
        return bool(fits) and not lacking(world, self.cost.owed(world))

    def run(self, m: Machine, data: Any) -> None:
        if data == END:
            left = m.leave()
            for name in sorted(self.given & left.keys()):
                m.let(name, left[name], secret_mark(name) in left)
            return
        tags = frozenset(m.vars.get(TAGS) or m.move_tags())
        m.enter(self.variables(m.vars, *data))
        if not self.holds(m, tags) or (self.offer and self.on_dice and not self._could_matter(m)):
            m.leave()
            return
        if held := m.held(m.vars.get("card")):
            m.turn.use(m.me, "cards", held)
        m.push(self, END)
        if self.offer:
            waiting.ask(m, self, "offer")
        else:
            self._begin(m)

    def _begin(self, m: Machine) -> None:
        m.push(self.steps)
        pay(m, self.cost.owed(m))

    @property
    def _sets_the_outcome(self) -> bool:
        return any(each.outcome for step in self.written.steps for each in step.walk())

    def _could_matter(self, m: Machine) -> bool:
        """Whether taking it could change the outcome. If that turns on an answer or on new dice,
        it is offered unless the outcome is the best already."""
        roll, slots = m.turn.play.roll, m.turn.move.outcomes
        assert isinstance(roll, HomebrewRoll)
        if getattr(m.turn.play.rolling, "fixed_outcome", None) and not self._sets_the_outcome:
            return False
        with trial(m.turn.table) as table:
            rehearsal = Machine(Turn(table, m.turn.play_id), dict(m.vars), m.rules)
            try:
                self._begin(rehearsal)
                rehearsal.run()
                decided = not rehearsal.has_stopped
            except RollReached:
                decided = False
        after = rehearsal.turn.play.roll
        assert isinstance(after, HomebrewRoll)
        return roll.reading != (after.reading if decided else slots[0].key)

    def ask(self, m: Machine, data: Any) -> Ask:
        assert self.offer is not None
        payable = not lacking(m, self.cost.owed(m))
        return Ask(
            kind="homebrew-offer",
            question=self.offer.run(m),
            character_id=m.me if m.me in m.state.characters else None,
            options=YES_OR_NO if payable else YES_OR_NO[1:],
        )

    def answered(self, m: Machine, data: Any, answer: Answer) -> None:
        if answer.option == "yes":
            m.say(f"{m.name(m.me)} uses {self.name}.")
            self._begin(m)
