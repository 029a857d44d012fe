"""The names that an expression may use at one place in a file, and compiling it there."""

import re
from dataclasses import dataclass, replace
from typing import Any

from movekeeper.engine import limits as engine_limits
from movekeeper.engine.words import quoted
from movekeeper.language import limits
from movekeeper.language.expressions import names
from movekeeper.language.expressions.compiler import Compiler
from movekeeper.language.expressions.conversions import common, converter
from movekeeper.language.expressions.kinds import ANY, TEXT, Expr, Kind, Reading, Type
from movekeeper.language.expressions.parsing import parse
from movekeeper.language.expressions.world import World
from movekeeper.language.file.sections import BRACE
from movekeeper.language.lexicon import Lexicon
from movekeeper.language.mistakes import Mistaken, Path, mistake
from movekeeper.language.names import loosely
from movekeeper.language.parts import Card, Holder

_BRACES = re.compile(r'\{("\{"|[^{}]{1,1000})\}')
_RESERVED = ("me", "roller", "gm", "card", "track", "stat", "subject")
# An expression with more parts than this is counted against the budget whenever it is run.
_SMALL = 20
# What a question, an option or an offer has in the place of a secret.
_WITHHELD = "(secret)"


@dataclass(frozen=True)
class Variable:
    # As it was first written. A waiting play stores its value under this.
    name: str
    type: Type
    secret: bool = False


class Scope:
    def __init__(self, lexicon: Lexicon, playbook: Card | None = None, **given: Type) -> None:
        self.lexicon, self.playbook = lexicon, playbook
        self.variables: dict[str, Variable] = {}
        # For a field's formula, the kind of sheet that it is on.
        self.kind: Holder | None = None
        # Where it, or a copy of it, has named the target.
        self.targets_named: list[Path] = []
        for name, type_ in given.items():
            self.give(name, type_)

    def copy(self, **given: Type) -> "Scope":
        scope = Scope(self.lexicon, self.playbook, **given)
        scope.variables, scope.targets_named = self.variables | scope.variables, self.targets_named
        return scope

    def give(self, name: str, type_: Type, secret: bool = False) -> Variable:
        variable = self.variables[loosely(name)] = Variable(name.strip(), type_, secret)
        return variable

    def assign(self, name: str, type_: Type, path: Path, secret: bool = False) -> Variable:
        """The variable for a value of this type. One that exists keeps its own type."""
        old = self.variables.get(loosely(name))
        if loosely(name) in _RESERVED and not (old and loosely(name) == "subject"):
            raise mistake(path, f"{quoted(name)} has a meaning of its own. Use another name.")
        if old is None or old.type.kind is Kind.ANY:
            return self.give(old.name if old else name, type_, secret)
        if old.type.item == ANY:
            return self.give(old.name, common(old.type, type_) or old.type, secret)
        if converter(type_, old.type) is None:
            raise mistake(path, f"{old.name} is {old.type}, and this is {type_}. Use another name.")
        return self.give(old.name, old.type, secret or old.secret)

    def compile(self, text: str, path: Path, wanted: Type = ANY, hint: Type | None = None) -> Expr:
        """A name may also be one of the options, cards or fields of `wanted`, or else of `hint`."""
        hint = hint or wanted
        if wanted.kind is Kind.NUMBER and re.fullmatch("-?[0-9]{1,9}", text):
            number = int(text)
            return Expr(wanted, lambda world: number, number)
        compiler = Compiler(self, path)
        expr = names.whole(compiler, text, hint) or compiler.tree(parse(text, path), hint)
        expr, size = compiler.to(expr, wanted), compiler.size
        run = expr.run
        self.lexicon.words_and_signs += size
        if self.lexicon.words_and_signs > limits.WORDS_AND_SIGNS:
            most = f"at most {limits.WORDS_AND_SIGNS} names, numbers and signs"
            raise mistake(path, f"A game's expressions have {most} between them. Remove some.")

        def counted(world: World) -> Any:
            world.budget.spend(size)
            return run(world)

        reads = frozenset(compiler.reads)
        secret = Reading.SECRET in reads
        return replace(expr, run=counted if size > _SMALL else run, reads=reads, secret=secret)

    def public(self, text: str, path: Path, wanted: Type = ANY, hint: Type | None = None) -> Expr:
        """For a place where players would learn the value."""
        return kept_open(self.compile(text, path, wanted, hint), path)

    def value(self, text: str, path: Path, wanted: Type) -> Expr:
        """A text is written as a sentence, and anything else as an expression."""
        return self.sentence(text, path) if wanted == TEXT else self.compile(text, path, wanted)

    def sentence(self, text: str, path: Path) -> Expr:
        parts: list[str | Expr] = []
        for at, piece in enumerate(_BRACES.split(text)):
            blank = self._blank(piece, path) if at % 2 else piece
            parts += [blank] if blank else []
        blanks = [part for part in parts if isinstance(part, Expr)]
        if not blanks:
            plain = "".join(map(str, parts))
            return Expr(TEXT, lambda world: plain)

        def filled(world: World) -> str:
            world.budget.spend(len(blanks))
            said = (part if isinstance(part, str) else _told(world, part) for part in parts)
            words = "".join(said)[: engine_limits.TEXT_LENGTH]
            return (
                words.replace("the", "The", 1) if opens and words.startswith("the other") else words
            )

        opens = parts[0] is blanks[0]
        reads = frozenset().union(*(each.reads for each in blanks))
        return Expr(TEXT, filled, reads=reads, secret=Reading.SECRET in reads)

    def _blank(self, inside: str, path: Path) -> str | Expr:
        """Braces around something that is plainly no expression are part of the sentence."""
        person = inside.lower() in ("roller", "target")
        if self.lexicon.naming.plain_braces and not person:
            return f"{{{inside}}}"
        if f"{{{inside}}}" == BRACE:
            return "{"
        try:
            return self.compile(inside, path, TEXT, ANY)
        except Mistaken as mistaken:
            if re.fullmatch(r"\w+", inside):
                problem = f"{mistaken.mistakes[0].problem} Most sentences need only {{roller}}"
                raise mistake(path, f"{problem} and {{target}}.") from None
            if re.search(r"[^\W\d]\.[^\W\d]|\w\(| [-+*/] | if .+ else ", inside):
                raise
            return f"{{{inside}}}"


def _told(world: World, blank: Expr) -> str:
    words, secret = world.judged(blank)
    return _WITHHELD if secret and world.veiled else str(words[:2000])


def kept_open(expr: Expr, path: Path) -> Expr:
    """For what players will learn. A secret that shows only in play is veiled then."""
    run = checked_open(expr, path).run
    return replace(expr, run=lambda world: world.in_the_open(run, True)) if expr.reads else expr


def checked_open(expr: Expr, path: Path) -> Expr:
    if expr.secret:
        problem = "Players would learn a value that is `gmOnly` from this."
        raise mistake(path, f"{problem} Use it only in a change, a condition or a `say`.")
    return expr
