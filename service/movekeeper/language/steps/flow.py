"""Steps that tell, name, repeat and stop."""

from typing import Any

from movekeeper.engine.effects import Describable, Who
from movekeeper.engine.model import unchecked
from movekeeper.engine.steps import Step
from movekeeper.language import limits
from movekeeper.language.dialect import GM_MOVE
from movekeeper.language.expressions.conversions import converted
from movekeeper.language.expressions.kinds import ANY, NUMBER, TEXT, Expr, Kind, list_of
from movekeeper.language.expressions.world import secret_mark
from movekeeper.language.file.step_format import StepRules
from movekeeper.language.machine import Machine
from movekeeper.language.mistakes import Path, mistake
from movekeeper.language.names import loosely
from movekeeper.language.steps.nodes import Node, Site, whom
from movekeeper.language.waiting import GoOn

# The words that came with the latest pick.
WORDS = " words"
# In a table's row, its first sentence as it was told.
FIRST_SAID = " first said"


class Say(Node):
    """A sentence that holds a value which is for GMs is told to them alone."""

    APPLIES = False

    def __init__(self, site: Site, step: StepRules, path: Path) -> None:
        super().__init__(site.rules, path)
        if step.who and loosely(step.who) != "gm":
            raise mistake((*path, "who"), "`say` is for the table, or with `who: gm` for the GM.")
        self.words = site.scope.sentence(step.say or "", (*path, "say"))
        self.for_gms, self.opens_a_row = bool(step.who), False
        secret = self.for_gms or self.words.secret
        self.text = "" if secret else step.say or ""
        self.name = step.as_ and site.scope.assign(step.as_, TEXT, (*path, "as"), secret).name

    def run(self, m: Machine, data: Any) -> None:
        words, secret = m.judged(self.words)
        m.say(words, secret or self.for_gms)
        if self.name:
            m.let(self.name, kept(m, words), secret or self.for_gms)
        if self.opens_a_row:
            m.let(FIRST_SAID, words, secret)


class Let(Node):
    APPLIES = False

    def __init__(self, site: Site, step: StepRules, path: Path) -> None:
        super().__init__(site.rules, path)
        scope, self.values = site.scope, list[tuple[str, Expr]]()
        for name, text in (step.let or {}).items():
            old, at = scope.variables.get(loosely(name)), (*path, "let", name)
            expr = scope.compile(text, at, hint=old.type if old else ANY)
            variable = scope.assign(name, expr.type, at, expr.secret)
            self.values.append((variable.name, converted(expr, variable.type) or expr))

    def run(self, m: Machine, data: Any) -> None:
        for name, expr in self.values:
            value, secret = m.judged(expr)
            m.let(name, kept(m, value), secret)


def kept(m: Machine, value: Any) -> Any:
    """A waiting play stores its variables, so their size counts against the budget."""
    if isinstance(value, str | list):
        m.budget.tell(value if isinstance(value, str) else "".join(map(str, m.listed(value))))
    return value


class Each(Node):
    """Its data is the items that are left, the next first."""

    APPLIES = False

    def __init__(self, site: Site, step: StepRules, path: Path) -> None:
        super().__init__(site.rules, path)
        scope, items = site.scope, site.scope.compile(step.each or "", (*path, "each"))
        self.items = (
            items
            if items.type.item
            else converted(items, NUMBER) or converted(items, list_of(items.type))
        )
        if self.items is None:
            raise mistake((*path, "each"), f"This needs a list or a number, not {items.type}.")
        item = self.items.type.item or NUMBER
        self.name = scope.assign(step.as_ or "it", item, (*path, "as"), items.secret).name
        self.steps = site.block(step.steps, (*path, "steps"))
        self.collected = scope.compile(step.collect, (*path, "collect")) if step.collect else None
        if self.collected and step.into:
            if self.collected.type.kind is Kind.LIST:
                raise mistake((*path, "collect"), "A list cannot hold lists. Collect one value.")
            type_, secret = list_of(self.collected.type), self.collected.secret
            into = scope.assign(step.into, type_, (*path, "into"), secret)
            if into.type != type_:
                raise mistake((*path, "into"), f"{into.name} is {into.type}. Use another name.")
            self.into = into.name
        self.text = f"for each of {step.each}: {self.steps.text}" if self.steps.text else ""

    def run(self, m: Machine, data: Any) -> None:
        assert self.items is not None
        from_secret = secret_mark(f" all {self.name}")
        if data is None:
            data, secret = m.judged(self.items)
            m.vars.pop(from_secret, None)
            m.vars |= {from_secret: True} if secret else {}
            if not isinstance(data, list):
                data = list(range(1, min(data, limits.LIST_LENGTH + 1) + 1))
            kept(m, data)
            if self.collected:
                m.let(self.into, [])
        elif self.collected:
            value, secret = m.judged(self.collected)
            so_far = m.listed([*m.vars[self.into], kept(m, value)])
            m.let(self.into, so_far, secret or secret_mark(self.into) in m.vars)
        if data:
            m.let(self.name, data[0], from_secret in m.vars)
            m.push_all([(self.steps, None), (self, data[1:])])


class Stop(Node):
    APPLIES = False

    def __init__(self, site: Site, step: StepRules, path: Path) -> None:
        super().__init__(site.rules, path)
        self.stops = bool(step.stop)
        self.text = "it goes no further."

    def run(self, m: Machine, data: Any) -> None:
        if self.stops:
            m.stop()


class Engine(Node):
    """A step of the engine's, or of the Python game that the file builds on."""

    def __init__(self, site: Site, path: Path, step: Step, text: str) -> None:
        super().__init__(site.rules, path)
        self.step, self.text = step, text

    def run(self, m: Machine, data: Any) -> None:
        step = self.step
        if isinstance(step, Describable) and (words := m.vars.get(WORDS)):
            step = step.but(description=words)
        if m.paying_at_dice or (not step.DECIDES and m.rules.host is None):
            step.run(m.turn)
        else:
            m.turn.then(step, unchecked(GoOn, saved=m.saved()))


def effect(site: Site, step: StepRules, path: Path) -> Node:
    naming, host = site.rules.lexicon.naming, site.rules.host
    effects = naming.index(host.effects if host else GM_MOVE)
    found = effects.look_up(step.effect or "", "an effect in this game", (*path, "effect"))
    if step.who and not found.takes_who:
        raise mistake((*path, "who"), "This effect takes no `who`. Remove it.")
    people = naming.index({"roller": Who.ROLLER, "target": Who.TARGET})
    who = people.look_up(step.who or "roller", "somebody whom this step can be for", (*path, "who"))
    site.scope.targets_named += [path] if who is Who.TARGET else []
    return Engine(site, path, found.step(who), found.text.format(who=whom(step.who)))
