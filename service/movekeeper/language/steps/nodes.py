"""What all steps have in common, and the place at which one is built."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar

from movekeeper.engine.prompts import Answer, Ask
from movekeeper.language import limits
from movekeeper.language.expressions.kinds import ANY, CHARACTER, FLAG, Expr, list_of
from movekeeper.language.expressions.scope import Scope, kept_open
from movekeeper.language.file.sections import BRACE
from movekeeper.language.file.step_format import StepRules
from movekeeper.language.machine import Machine
from movekeeper.language.mistakes import Mistakes, Path, mistake
from movekeeper.language.names import loosely
from movekeeper.language.rules import Rules
from movekeeper.language.throws import HomebrewRoll, Throw

_IN_WORDS = {"roller": "the roller", "me": "the roller", "target": "the target", "gm": "the GM"}
# What cannot be done while a move is being paid for at its dice.
_WAITING = ("choose", "ask", "roll", "table", "play", "do", "add")


def in_general(text: str) -> str:
    """A sentence for no play in particular."""
    text = re.sub(r"(?i)(^|[.!?] )\{(roller|target)\}", lambda m: f"{m[1]}The {m[2].lower()}", text)
    text = re.sub(r"(?i)\{(roller|target)\}", lambda m: f"the {m[1].lower()}", text)
    text = re.sub(r"(^|[.!?] )\{me\}", r"\1The character", text).replace("{me}", "the character")
    return text.replace(BRACE, "{")


def whom(who: str | None, usual: str = "roller") -> str:
    return _IN_WORDS.get(loosely(who or usual), who or usual)


class Node:
    """A step. `data` says how far it has got, and is None when it begins. It must be plain JSON."""

    # Whether it changes anything, so that the move has to be paid for first.
    APPLIES: ClassVar[bool] = True
    # What the catalogue says of it.
    text = ""

    def __init__(self, rules: Rules, place: Path) -> None:
        self.place = place
        rules.places[place] = self

    def run(self, m: Machine, data: Any) -> None:
        raise NotImplementedError

    def ask(self, m: Machine, data: Any) -> Ask:
        """For one that asks: the question as things stand. This records nothing."""
        raise NotImplementedError

    def answered(self, m: Machine, data: Any, answer: Answer) -> None:
        raise NotImplementedError

    def throw(self, m: Machine, data: Any) -> Throw:
        """For one that rolls: the dice as things stand. This records nothing."""
        raise NotImplementedError

    def rolled(self, m: Machine, data: Any, throw: Throw, roll: HomebrewRoll) -> None:
        raise NotImplementedError


class Block(Node):
    APPLIES = False

    def __init__(self, rules: Rules, place: Path, nodes: Sequence[Node]) -> None:
        super().__init__(rules, place)
        self.nodes = nodes
        texts = (in_general(node.text) for node in nodes if node.text)
        self.text = " ".join(text[0].upper() + text[1:] for text in texts)[:4000]

    def run(self, m: Machine, data: Any) -> None:
        at = data or 0
        if at + 1 < len(self.nodes):
            m.push(self, at + 1)
        if self.nodes:
            m.push(self.nodes[at])


class If(Node):
    APPLIES = False

    def __init__(
        self, site: "Site", place: Path, test: Expr, then: Node, otherwise: Node | None
    ) -> None:
        super().__init__(site.rules, place)
        self.test, self.then, self.otherwise = test, then, otherwise

    def run(self, m: Machine, data: Any) -> None:
        if branch := self.then if self.test.run(m) else self.otherwise:
            m.push(branch)


class Leave(Node):
    """Closes the variables that some reactions were given."""

    APPLIES = False
    PLACE = ("leave",)

    def run(self, m: Machine, data: Any) -> None:
        m.leave()


Builder = Callable[["Site", StepRules, Path], Node]


@dataclass
class Site:
    """The move, procedure, reaction or table whose steps are being built."""

    rules: Rules
    builders: Mapping[str, Builder]
    mistakes: Mistakes
    scope: Scope
    name: str
    # The steps come with paying for a move at its dice.
    paying_at_dice: bool = False
    # The move's dice have been seen, and its outcome is not settled.
    after_dice: bool = False
    # How many steps there are, shared by all that `but` gives.
    count: list[int] = field(default_factory=lambda: [0])

    def but(self, **changes: Any) -> "Site":
        return replace(self, **changes)

    def block(self, steps: Sequence[StepRules] | None, path: Path) -> Block:
        nodes = []
        for at, step in enumerate(steps or ()):
            self.count[0] += len(step.change or ()) or 1
            with self.mistakes.noted():
                nodes.append(self._step(step, (*path, at)))
            # A step with a mistake still gives its names, so that later ones are not blamed.
            for name in filter(None, (step.as_, step.into, *(step.let or ()))):
                self.scope.variables.get(loosely(name)) or self.scope.give(name, ANY)
        return Block(self.rules, path, nodes)

    def check_size(self, path: Path) -> None:
        if self.count[0] > limits.STEPS:
            problem = f"This has at most {limits.STEPS} steps in all. Put some in a procedure."
            raise mistake(path, problem)

    def _step(self, step: StepRules, path: Path) -> Node:
        if self.paying_at_dice and step.verb in _WAITING:
            problem = "Nothing in `steps` can wait before a roll. Move this to `before`"
            raise mistake(path[:-1], f"{problem}, or into the outcomes.")
        test = self.scope.compile(step.if_, (*path, "if"), FLAG) if step.if_ else None
        if step.verb == "then":
            node: Node = self.block(step.then, (*path, "then"))
        else:
            node = self.builders[step.verb](self, step, path)
        if test:
            otherwise = self.block(step.else_, (*path, "else")) if step.else_ else None
            said = f"if {step.if_}: {node.text}" if node.text else ""
            node = If(self, (*path, "if"), test, node, otherwise)
            node.text = (
                f"{said} Otherwise: {otherwise.text}"
                if said and otherwise and otherwise.text
                else said
            )
        node.text = node.text if step.text is None else step.text
        return node

    def people(self, step: StepRules, path: Path) -> Expr:
        """Whom a step is for."""
        if step.who and loosely(step.who) == "gm":
            raise mistake((*path, "who"), "The GM has no sheet. Use roller, target or a character.")
        return self.scope.compile(step.who or "me", (*path, "who"), list_of(CHARACTER))

    def answerer(self, who: str | None, path: Path, usual: str) -> Expr | None:
        """Whose player is asked. None stands for the GM."""
        if loosely(who or usual) == "gm":
            return None
        return self.scope.public(who or usual, (*path, "who"), CHARACTER)

    def question(self, text: str, path: Path) -> Expr:
        return kept_open(self.scope.sentence(text, path), path)


def present(m: Machine, people: Expr) -> list[str]:
    """A target who has left the story ends the play. Anybody else who has is passed over."""
    found = list(dict.fromkeys(people.run(m)))
    for each in found:
        if each in m.turn.play.target_ids:
            m.turn.table.character(each)
    return [each for each in found if each in m.state.characters]


def asked_of(m: Machine, answerer: Expr | None) -> str | None:
    who: str | None = answerer.run(m) if answerer else None
    return who if who in m.state.characters or who in m.turn.play.target_ids else None


def announce(m: Machine, topic: tuple[str, ...], variables: dict[str, Any]) -> None:
    """Have those who react to something that has happened do so next."""
    if due := m.due(topic, variables["subject"]):
        m.enter(variables)
        m.push_all([*due, (m.rules.places[Leave.PLACE], None)])
