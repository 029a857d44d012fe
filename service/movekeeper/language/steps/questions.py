"""Steps that ask somebody: for words, a number, a yes or no, or a pick."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from movekeeper.engine.effects import Describable, speaker, told_answer
from movekeeper.engine.model import unchecked
from movekeeper.engine.prompts import Answer, Ask, Option, Range, TextWanted, options
from movekeeper.engine.refusals import Refusal
from movekeeper.engine.words import quoted
from movekeeper.language import waiting
from movekeeper.language.costs import Cost, lacking
from movekeeper.language.expressions import dice_sums
from movekeeper.language.expressions.conversions import wording_of
from movekeeper.language.expressions.kinds import (
    DICE,
    FLAG,
    NUMBER,
    TEXT,
    Expr,
    Kind,
    Type,
    list_of,
)
from movekeeper.language.expressions.world import World
from movekeeper.language.file.step_format import StepRules
from movekeeper.language.machine import Machine
from movekeeper.language.mistakes import Path, mistake
from movekeeper.language.names import Index, key_of, plain_numbers
from movekeeper.language.said import AskedInWords
from movekeeper.language.steps.changes import pay
from movekeeper.language.steps.flow import WORDS, Engine, kept
from movekeeper.language.steps.nodes import Block, Node, Site, asked_of, in_general, whom

YES_OR_NO = options({"yes": "Yes", "no": "No"})
_ANSWERS = Index({"text": TEXT, "number": NUMBER, "flag": FLAG, "dice": DICE})
_MOST_OPTIONS = 1000


def option_keys(labels: Sequence[str]) -> list[str]:
    """Made from the labels if that tells them all apart, and otherwise their numbers."""
    keys = [key_of(label) for label in labels]
    distinct = all(keys) and len(set(keys)) == len(keys)
    return keys if distinct else [str(number) for number in range(1, len(keys) + 1)]


def offering(world: World, type_: Type, items: Sequence[Any]) -> dict[Option, Any]:
    """Each value as something to pick. A thing's key is its id, or the key that it has already."""
    items = list(
        {str(each): each for each in world.listed(list(items)) if each is not None}.values()
    )
    if type_.kind in (Kind.CHARACTER, Kind.TRACK):
        seen = world.characters() if type_.kind is Kind.CHARACTER else world.tracks()
        known = {each.id for each in seen}
        items = [each for each in items if each in known]
    items, in_words = items[:_MOST_OPTIONS], wording_of(type_)
    labels = [in_words(world, each)[:200] for each in items]
    keys = option_keys(labels)
    if type_.kind in (Kind.CHARACTER, Kind.TRACK, Kind.CARD, Kind.FIELD):
        own = [each.rpartition("/")[2] for each in items]
        keys = own if len(set(own)) == len(own) else [str(at) for at in range(1, len(own) + 1)]
    if type_.kind is Kind.CARD:
        twice, rules = Counter(labels), (world.card_rules(each) for each in items)
        labels = [
            f"{label} ({card.playbook.name})"
            if twice[label] > 1 and card and card.playbook
            else label
            for label, card in zip(labels, rules, strict=True)
        ]
    return {
        Option(key=k, label=label): it for k, label, it in zip(keys, labels, items, strict=True)
    }


class Asks(Node):
    APPLIES = False

    def __init__(self, site: Site, path: Path, question: Expr, who: Expr | None) -> None:
        super().__init__(site.rules, path)
        self.question, self.who = question, who
        # For a move's input. Its player may then take the move back.
        self.is_input = False

    def asking(self, m: Machine, kind: str, **shape: Any) -> Ask:
        kind = "homebrew-input" if self.is_input else kind
        question, who = self.question.run(m), asked_of(m, self.who)
        return Ask(
            kind=kind, question=question, character_id=who, withdrawable=self.is_input, **shape
        )


class AskFor(Asks):
    """A value of a plain type. With no `name` it is words, which are only put on record."""

    type_: Type = TEXT
    name: str | None = None
    least: Expr | None = None
    most: Expr | None = None

    def range(self, world: World) -> Range:
        least = self.least.run(world) if self.least else 0
        return Range(min=least, max=max(least, self.most.run(world) if self.most else 999))

    def run(self, m: Machine, data: Any) -> None:
        if self.name is None:
            question = m.budget.tell(self.question.run(m))
            m.then(unchecked(AskedInWords, character_id=asked_of(m, self.who), question=question))
        elif self.type_ == NUMBER and (only := self.range(m)).min == only.max:
            m.let(self.name, only.min)
        else:
            waiting.ask(m, self)

    def ask(self, m: Machine, data: Any) -> Ask:
        if self.type_ == NUMBER:
            return self.asking(m, "homebrew-number", number=self.range(m))
        if self.type_ == FLAG:
            return self.asking(m, "homebrew-choice", options=YES_OR_NO)
        label = "Dice, such as d8+1" if self.type_ == DICE else "The answer"
        return self.asking(m, "homebrew-question", text=TextWanted(label=label, required=False))

    def answered(self, m: Machine, data: Any, answer: Answer) -> None:
        who = asked_of(m, self.who)
        value: Any
        if self.type_ in (NUMBER, FLAG):
            value = answer.number if self.type_ == NUMBER else answer.option == "yes"
            said = wording_of(self.type_)(m, value)
            m.say(f"{self.question.run(m)} {speaker(m.turn, who)} answers: {said}.")
        else:
            value = answer.text or ""
            m.say(told_answer(m.turn, who, answer.text))
        if self.type_ == DICE:
            try:
                value = dice_sums.read(answer.text) if answer.text else []
            except Refusal as refusal:
                m.say(refusal.message)
                m.push(self)
                return
        m.let(self.name or "", kept(m, value))


def ask(site: Site, step: StepRules, path: Path) -> Node:
    scope, question = site.scope, site.question(step.ask or "", (*path, "ask"))
    node = AskFor(site, path, question, site.answerer(step.who, path, "gm"))
    usual = "number" if step.min or step.max else "text"
    node.type_ = _ANSWERS.look_up(step.type or usual, "a type of answer", (*path, "type"))
    node.least = scope.public(step.min, (*path, "min"), NUMBER) if step.min else None
    node.most = scope.public(step.max, (*path, "max"), NUMBER) if step.max else None
    if step.as_:
        node.name = named_exactly(site, step.as_, node.type_, (*path, "as"))
    elif node.type_ != TEXT:
        raise mistake((*path, "as"), "This is missing. Give the answer a name.")
    node.text = f"{whom(step.who, 'gm')} answers: {in_general(step.ask or '')}"
    return node


def named_exactly(site: Site, name: str, type_: Type, path: Path) -> str:
    variable = site.scope.assign(name, type_, path)
    if variable.type != type_:
        raise mistake(
            path, f"{variable.name} is {variable.type}, and this is {type_}. Use another name."
        )
    return variable.name


@dataclass(frozen=True)
class Count:
    """How many to pick."""

    least: Expr
    most: Expr

    @classmethod
    def read(cls, site: Site, text: str | None, path: Path) -> "Count":
        text = re.sub(r"(?i)^up to ", "0 to ", text or "1")
        both = re.fullmatch(r"([0-9]+)-([0-9]+)", plain_numbers(text)) or re.fullmatch(
            "(?i)(.+?) to (.+)", text
        )
        ends = both.groups() if both else (text, text)
        return cls(*(site.scope.public(each, (*path, "pick"), NUMBER) for each in ends))

    def of(self, world: World, offered: int) -> Range:
        most = max(0, min(offered, self.most.run(world)))
        return Range(min=max(0, min(most, self.least.run(world))), max=most)


def _tell_picks(
    m: Machine, who: str | None, labels: Sequence[str], words: str | None = None
) -> None:
    picks = "; ".join(label.rstrip(".") for label in labels) or "nothing"
    picks += "" if picks.endswith(("?", "!")) else "."
    m.say(f"{speaker(m.turn, who)} picks: {picks}{f' {quoted(words)}' if words else ''}")


@dataclass(frozen=True)
class _Branch:
    key: str
    label: Expr
    test: Expr | None
    cost: Cost
    steps: Block


class Choose(Asks):
    """What is picked happens in the order that is listed. Its data is then an option's place."""

    def __init__(self, site: Site, step: StepRules, path: Path) -> None:
        question = site.question(step.choose or "", (*path, "choose"))
        super().__init__(site, path, question, site.answerer(step.who, path, "me"))
        for key in sorted(step.model_fields_set & {"as_", "steps", "budget", "price"}):
            raise mistake((*path, key.rstrip("_")), "This goes with `from`, not with `options`.")
        self.count, written = Count.read(site, step.pick, path), step.options or {}
        self.branches, texts = list[_Branch](), []
        for key, (label, rules) in zip(option_keys(list(written)), written.items(), strict=True):
            at = (*path, "options", label)
            test = site.scope.public(rules.if_, (*at, "if"), FLAG) if rules.if_ else None
            cost = Cost.read(rules.cost, site.scope, (*at, "cost"))
            steps = site.block(rules.steps, at)
            self.branches.append(_Branch(key, site.question(label, at), test, cost, steps))
            does = " ".join(filter(None, (cost.text and f"It costs {cost.text}.", steps.text)))
            texts.append(in_general(label).rstrip(".") + (f" ({does.rstrip('.')})" if does else ""))
        self.text = f"{whom(step.who)} picks {step.pick or 1}: {'; '.join(texts)}."
        effects = (n.step for b in self.branches for n in b.steps.nodes if isinstance(n, Engine))
        self.words = next((each.LABEL for each in effects if isinstance(each, Describable)), None)

    def _offered(self, m: Machine) -> list[_Branch]:
        m.budget.spend(len(self.branches))
        fitting = (each for each in self.branches if each.test is None or each.test.run(m))
        return [each for each in fitting if not lacking(m, each.cost.owed(m))]

    def run(self, m: Machine, data: Any) -> None:
        if data is None:
            if self.count.of(m, len(self._offered(m))).max:
                waiting.ask(m, self)
            return
        branch = self.branches[data]
        if lacking(m, owed := branch.cost.owed(m)):
            m.say(f"{m.name(m.me)} can no longer pay for {quoted(branch.label.run(m))}.")
        else:
            m.push(branch.steps)
            pay(m, owed)

    def ask(self, m: Machine, data: Any) -> Ask:
        offered = tuple(Option(key=each.key, label=each.label.run(m)) for each in self._offered(m))
        text = TextWanted(label=self.words, required=False) if self.words else None
        pick = self.count.of(m, len(offered))
        return self.asking(m, "homebrew-choice", options=offered, pick=pick, text=text)

    def answered(self, m: Machine, data: Any, answer: Answer) -> None:
        picked = [at for at, each in enumerate(self.branches) if each.key in answer.options]
        # Words that were not asked for have been told already, as a remark.
        words = answer.text if self.words else None
        m.vars |= {WORDS: words} if self.words else {}
        _tell_picks(
            m, asked_of(m, self.who), [self.branches[at].label.run(m) for at in picked], words
        )
        m.push_all([(self, at) for at in picked])


class Pick(Asks):
    """From a list. Its data is `["each", item]`; or with a budget, `["left", amount, picked]`."""

    steps: Block | None = None
    budget: Expr | None = None
    price: Expr | None = None
    name = ""

    def __init__(
        self, site: Site, path: Path, question: Expr, who: Expr | None, items: Expr, count: Count
    ) -> None:
        super().__init__(site, path, question, who)
        assert items.type.item is not None
        self.items, self.item, self.count = items, items.type.item, count
        self.single = count.most.constant == 1

    def offered(self, m: World, data: Any = None) -> dict[Option, Any]:
        offered = offering(m, self.item, self.items.run(m))
        if not (data and self.price):
            return offered
        priced = {}
        for option, item in offered.items():
            m.let(self.name, item)
            price = max(0, self.price.run(m))
            if price <= data[1] and item not in data[2]:
                priced[option.but(label=f"{option.label} ({price})")] = item
        return priced

    def run(self, m: Machine, data: Any) -> None:
        if data and data[0] == "each":
            m.let(self.name, data[1])
            m.push_all([(self.steps, None)] if self.steps else [])
            return
        if self.budget:
            data = data or ["left", self.budget.run(m), []]
        items = list(self.offered(m, data).values())
        pick = Range(min=0, max=len(items)) if self.budget else self.count.of(m, len(items))
        if pick.max and pick.min < len(items):
            waiting.ask(m, self, data)
        elif not self.budget:
            self._picked(m, items[: pick.max])

    def _picked(self, m: Machine, items: list[Any]) -> None:
        if self.steps:
            m.push_all([(self, ["each", item]) for item in items])
        else:
            one = next(iter(items), self.item.nothing)
            m.let(self.name, one if self.single else kept(m, items))

    def ask(self, m: Machine, data: Any) -> Ask:
        offered = tuple(self.offered(m, data))
        pick = Range(min=0, max=min(1, len(offered))) if data else self.count.of(m, len(offered))
        ask = self.asking(m, "homebrew-choice", options=offered, pick=pick)
        more = f" ({data[1]} left to spend. Pick one at a time, and none to stop.)" if data else ""
        return ask.but(question=ask.question + more)

    def answered(self, m: Machine, data: Any, answer: Answer) -> None:
        picked = {o: it for o, it in self.offered(m, data).items() if o.key in answer.options}
        _tell_picks(m, asked_of(m, self.who), [option.label for option in picked])
        items = list(picked.values())
        if data and items and self.price:
            m.let(self.name, items[0])
            m.push(self, ["left", data[1] - max(0, self.price.run(m)), [*data[2], *items]])
        if items or not data:
            self._picked(m, items)


def listing(site: Site, text: str, path: Path) -> Expr:
    items = site.scope.public(text, path)
    if items.type.item is None:
        raise mistake(path, f"This needs a list to pick from, and is given {items.type}.")
    return items


def choose(site: Site, step: StepRules, path: Path) -> Node:
    if step.from_ is None:
        return Choose(site, step, path)
    if not step.as_:
        raise mistake((*path, "as"), "This is missing. Give what is picked a name.")
    if step.budget and (step.pick or not step.steps):
        raise mistake(
            (*path, "budget"), "With a budget, give `steps` for each pick, and no `pick`."
        )
    question = site.question(step.choose or "", (*path, "choose"))
    who = site.answerer(step.who, path, "me")
    items, scope = listing(site, step.from_, (*path, "from")), site.scope
    node = Pick(site, path, question, who, items, Count.read(site, step.pick, path))
    node.budget = scope.public(step.budget, (*path, "budget"), NUMBER) if step.budget else None
    type_ = node.item if node.single or step.steps else list_of(node.item)
    node.name = named_exactly(site, step.as_, type_, (*path, "as"))
    node.price = scope.public(step.price, (*path, "price"), NUMBER) if step.price else None
    node.steps = site.block(step.steps, (*path, "steps")) if step.steps else None
    node.text = f"{whom(step.who)} picks: {in_general(step.choose or '')}"
    return node
