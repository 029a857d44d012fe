"""What a move, an option, a modifier or a reaction costs, and whether it can be paid."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from movekeeper.engine.words import listed
from movekeeper.language.expressions import names
from movekeeper.language.expressions.functions import SOME_FIELD
from movekeeper.language.expressions.kinds import NUMBER, Expr, Field, Home, Kind, Reading
from movekeeper.language.expressions.scope import Scope, kept_open
from movekeeper.language.expressions.world import World
from movekeeper.language.mistakes import Mistaken, Path, mistake
from movekeeper.language.names import Index, loosely

# How much of each `HOLDER/KEY`.
Owed = dict[str, int]


def field_named(scope: Scope, name: str, path: Path) -> Expr:
    """The field that a step writes to: by its name, after a dot, or through a variable."""
    lexicon, variable = scope.lexicon, scope.variables.get(loosely(name))
    field = lexicon.own_field(name)
    # A counter that is called Stat is meant ahead of the stat that is rolled.
    if field and not (variable and variable.type.fields and variable.name != "stat"):
        expr = replace(names.reference(field), secret=lexicon.is_secret(field))
    else:
        try:
            expr = scope.compile(name, path, hint=SOME_FIELD)
        except Mistaken:
            if "." in name or "(" in name:
                raise
            expr = Expr(NUMBER, lambda world: 0)
        if expr.type.kind not in (Kind.FIELD, Kind.ANY):
            known = lexicon.field_names(Home.SHEET, Home.SHARED)
            Index(dict.fromkeys(known)).look_up(name, "a counter of this game", path)
    fixed = [each for each in expr.type.fields if each.computed or each.is_fact]
    if fixed and len(fixed) == len(expr.type.fields):
        raise mistake(path, f"{fixed[0].label} follows from the rules, and no step can change it.")
    return expr


def check_kinds(expr: Expr, path: Path, what: str, *kinds: Kind) -> None:
    for field in expr.type.fields:
        if field.type.kind not in kinds:
            raise mistake(path, f"{field.label} is {field.type}. {what}")


@dataclass(frozen=True)
class Cost:
    parts: tuple[tuple[Expr, Expr], ...] = ()
    text: str = ""

    @classmethod
    def read(cls, written: Mapping[str, str], scope: Scope, path: Path) -> "Cost":
        parts, texts = [], []
        for name, text in written.items():
            field = kept_open(field_named(scope, name, at := (*path, name)), at)
            check_kinds(field, at, "Only a number can be a cost.", Kind.NUMBER)
            amount = scope.public(text, at, NUMBER)
            if amount.constant is not None and amount.constant < 1:
                raise mistake(at, "A cost is 1 or more. To give something, use a `change`.")
            parts.append((field, amount))
            only = field.type.fields[0].label if len(field.type.fields) == 1 else name
            texts.append(f"{text} {only}")
        return cls(tuple(parts), listed(texts) if texts else "")

    @property
    def known_beforehand(self) -> bool:
        return not any(Reading.PLAY in each.reads for part in self.parts for each in part)

    def owed(self, world: World) -> Owed:
        owed: Owed = {}
        for field, amount in self.parts:
            if (much := amount.run(world)) > 0:
                place = field.run(world) or "/"
                owed[place] = owed.get(place, 0) + much
        return owed


def lacking(
    world: World, owed: Owed, besides: Mapping[str, int] = {}
) -> tuple[Field | None, int] | None:
    """The first thing that cannot be paid, once what is owed `besides` has been. Nothing is paid
    from a `gmOnly` field, since players would learn whether it can be."""
    for place, amount in owed.items():
        holder, field = world.field_at(place)
        bounds = field and world.bounds(holder, field)
        if (
            not (field and bounds)
            or world.is_gm_only(holder, field)
            or world.read(holder, field) - amount - besides.get(place, 0) < bounds[0]
        ):
            return field, amount
    return None
