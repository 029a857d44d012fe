"""The functions that an expression can call. Some take a character last, or else mean `me`."""

import ast
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from movekeeper.engine.forward import forward_of
from movekeeper.engine.holds import Hold, holds_of
from movekeeper.engine.words import quoted
from movekeeper.language import cards
from movekeeper.language.expressions import dice_sums, names
from movekeeper.language.expressions.conversions import field_of
from movekeeper.language.expressions.kinds import (
    ANY,
    CARD,
    CHARACTER,
    DICE,
    FLAG,
    NUMBER,
    TRACK,
    Expr,
    Kind,
    Reading,
    Run,
    Type,
    list_of,
)
from movekeeper.language.expressions.world import World
from movekeeper.language.file.keys import plain_key
from movekeeper.language.names import advice, loosely

if TYPE_CHECKING:
    from movekeeper.language.expressions.compiler import Compiler

SOME_FIELD = Type(Kind.FIELD)


@dataclass(frozen=True)
class _Call:
    compiler: "Compiler"
    name: str
    args: Sequence[ast.expr]
    hint: Type

    def a(self, wanted: Type, at: int = 0) -> Run:
        return self.compiler.a(wanted, self.args[at]).run

    def items(self, at: int = 0) -> tuple[Type, Expr]:
        expr = self.compiler.node(self.args[at])
        if expr.type.item is None:
            raise self.compiler.wrong(f"`{self.name}` needs a list, and is given {expr.type}.")
        return expr.type.item, expr

    def each(self, wanted: Type) -> Run:
        """One list, or several values."""
        if len(self.args) == 1:
            return self.compiler.to(self.items()[1], list_of(wanted)).run
        runs = [self.a(wanted, at) for at in range(len(self.args))]
        return lambda world: [run(world) for run in runs]

    def named(self) -> str:
        if (word := self.compiler.word(self.args[0])) is None:
            raise self.compiler.wrong(f"`{self.name}` needs a name, not a sum.")
        return word

    def whose(self, reading: Reading, at: int = 1) -> Run:
        self.compiler.reads.add(reading)
        return self.a(CHARACTER, at) if len(self.args) > at else names.me

    def field(self) -> Expr:
        expr = self.compiler.node(self.args[0], SOME_FIELD)
        if expr.type.fields:
            names.note(self.compiler, *expr.type.fields)
        return expr


def _gathering(type_: Type, gather: Callable[[list[Any]], Any]) -> Callable[[_Call], Expr]:
    def build(call: _Call) -> Expr:
        each = call.each(type_)
        return Expr(type_, lambda world: gather(world.listed(each(world))))

    return build


def _count(call: _Call) -> Expr:
    """Of flags and fields, it counts those that are marked."""
    item, items = call.items()
    if item.kind not in (Kind.FLAG, Kind.FIELD):
        return Expr(NUMBER, lambda world: len(items.run(world)))
    flags = call.compiler.to(items, list_of(FLAG)).run
    return Expr(NUMBER, lambda world: sum(world.listed(flags(world))))


def _abs(call: _Call) -> Expr:
    number = call.a(NUMBER)
    return Expr(NUMBER, lambda world: abs(number(world)))


def _up(call: _Call) -> Expr:
    one, other = call.a(NUMBER), call.a(NUMBER, 1)
    return Expr(NUMBER, lambda world: -(-one(world) // by) if (by := other(world)) else 0)


def _nth(call: _Call) -> Expr:
    """A place past either end gives that end."""
    place, values = call.a(NUMBER), call.compiler.alike(call.args[1:], call.hint)
    last = len(values)
    return Expr(values[0].type, lambda w: values[max(1, min(last, place(w))) - 1].run(w))


def _first(call: _Call) -> Expr:
    item, items = call.items()
    at = 0 if call.name == "first" else -1
    return Expr(item, lambda world: found[at] if (found := items.run(world)) else item.nothing)


def _dice(call: _Call) -> Expr:
    count, sides = call.a(NUMBER), call.a(NUMBER, 1)
    return Expr(DICE, lambda world: dice_sums.some(count(world), sides(world)))


def _keep(call: _Call) -> Expr:
    dice, lowest = call.a(DICE), call.name == "worst"
    keep: Run = call.a(NUMBER, 1) if len(call.args) > 1 else lambda world: 1
    return Expr(DICE, lambda world: dice_sums.keeping(dice(world), keep(world), lowest))


def _bound(call: _Call) -> Expr:
    expr, highest = call.field(), call.name == "most"
    if expr.type.kind is not Kind.FIELD or {each.type for each in expr.type.fields} == {DICE}:
        dice = call.a(DICE)
        return Expr(NUMBER, lambda world: dice_sums.at_an_end(dice(world), highest))

    def run(world: World) -> int:
        holder, field = field_of(expr.type, expr.run(world))
        bounds = field and world.bounds(holder, field)
        if not (field and bounds):
            return 0
        end: int = bounds[highest]
        return int(world.secret(end, 0)) if world.is_gm_only(holder, field) else end

    return Expr(NUMBER, run)


def _field(call: _Call) -> Expr:
    """The field itself rather than its value; or the same field on another character."""
    expr = call.field()
    if expr.type.kind is not Kind.FIELD:
        raise call.compiler.wrong(f"`field` needs a field's name, and is given {expr.type}.")
    if len(call.args) == 1:
        return expr
    who = call.a(CHARACTER, 1)

    def run(world: World) -> str | None:
        holder, field = who(world), expr.run(world)
        return holder and field and f"{holder}/{field.rpartition('/')[2]}"

    return Expr(expr.type, run)


def _held(call: _Call) -> Expr:
    card, who = call.a(CARD), call.whose(Reading.CARDS)
    held = Expr(CARD, lambda world: cards.held_as(world, who(world), card(world)))
    return held if call.name == "held" else call.compiler.to(held, FLAG)


def _cards(call: _Call) -> Expr:
    every = not call.args or loosely(call.named()) == "all"
    deck = None if every else call.compiler.lexicon.deck(call.named(), call.compiler.path).key
    who = call.whose(Reading.CARDS)

    def run(world: World) -> list[str]:
        owner = who(world)
        return [f"{owner}/{each.key}" for each in world.cards(owner) if deck in (None, each.deck)]

    return Expr(list_of(CARD), run)


def _deck(call: _Call) -> Expr:
    deck = call.compiler.lexicon.deck(call.named(), call.compiler.path)
    if call.name == "deck":
        return Expr(list_of(CARD), lambda w: w.listed([f"/{card.key}" for card in deck.cards]))
    who = call.whose(Reading.CARDS)
    return Expr(list_of(CARD), lambda w: [f"/{c.key}" for c in cards.offered(w, who(w), deck)])


def _tracks(call: _Call) -> Expr:
    every = not call.args or loosely(call.named()) == "all"
    kind = None if every else call.compiler.lexicon.track_kind(call.named(), call.compiler.path).key
    who, anybody = call.whose(Reading.TABLE), len(call.args) < 2

    def run(world: World) -> list[str]:
        owner, fitting = who(world), (t for t in world.tracks() if kind in (None, t.kind))
        return [each.id for each in fitting if anybody or each.character_id == owner]

    return Expr(list_of(TRACK), run)


def _characters(call: _Call) -> Expr:
    kind = call.compiler.lexicon.kind(call.named(), call.compiler.path) if call.args else None
    call.compiler.reads.add(Reading.TABLE)

    def run(world: World) -> list[str]:
        everybody = world.characters()
        return [c.id for c in everybody if not kind or getattr(c.sheet, "kind", None) == kind.key]

    return Expr(list_of(CHARACTER), run)


def _hold(call: _Call) -> Expr:
    compiler, who = call.compiler, call.whose(Reading.TABLE)
    move = compiler.lexicon.move_names.look_up(call.named(), compiler.scope.playbook, compiler.path)

    def holds(world: World) -> list[Hold]:
        character = world.known(who(world))
        return world.listed(holds_of(character, move)) if character else []

    if call.name == "hold":
        return Expr(NUMBER, lambda world: sum(each.count for each in holds(world)))

    def targets(world: World) -> list[str]:
        held_on = (world.state.characters.get(each.target_id or "") for each in holds(world))
        return [each.id for each in held_on if each and world.sees(each)]

    return Expr(list_of(CHARACTER), targets)


def _carrying(call: _Call) -> Expr:
    name, who = loosely(call.named()), call.whose(Reading.TABLE)

    def run(world: World) -> int:
        character = world.known(who(world))
        carried = world.listed(list(forward_of(character))) if character else []
        return sum(loosely(each.source) == name for each in carried)

    return Expr(NUMBER, run)


def _unsettled(call: _Call) -> Expr:
    who = call.whose(Reading.TABLE, 0)
    return Expr(FLAG, lambda world: world.unsettled(who(world)) is not None)


def _tagged(call: _Call) -> Expr:
    tag = call.compiler.lexicon.tag(call.named(), call.compiler.path)
    call.compiler.reads.add(Reading.PLAY)
    return Expr(FLAG, lambda world: tag in world.tags or tag in world.move_tags())


def _claimed(call: _Call) -> Expr:
    name, known = call.named(), call.compiler.lexicon.claims
    if loosely(name) not in known:
        problem = f"{quoted(name, 64)} is not a modifier that has `when`."
        raise call.compiler.wrong(f"{problem} {advice(name, known.values())}")
    key = plain_key(known[loosely(name)], "claim")
    call.compiler.reads.add(Reading.PLAY)
    return Expr(FLAG, lambda world: key in getattr(world.play and world.play.rolling, "claims", ()))


def _openly(call: _Call) -> Expr:
    """The same value, which the table may now learn."""
    reads = call.compiler.reads
    was_secret = Reading.SECRET in reads
    expr = call.compiler.node(call.args[0], call.hint)
    if not was_secret:
        reads.discard(Reading.SECRET)
    return Expr(expr.type, lambda world: world.in_the_open(expr.run, veiled=False))


_MANY = 100
# The least and the most arguments of each, and what builds it.
FUNCTIONS: dict[str, tuple[int, int, Callable[[_Call], Expr]]] = {
    "min": (1, _MANY, _gathering(NUMBER, lambda items: min(items, default=0))),
    "max": (1, _MANY, _gathering(NUMBER, lambda items: max(items, default=0))),
    "sum": (1, _MANY, _gathering(NUMBER, lambda items: dice_sums.bounded(sum(items)))),
    "any": (1, _MANY, _gathering(FLAG, any)),
    "all": (1, _MANY, _gathering(FLAG, all)),
    "count": (1, 1, _count),
    "abs": (1, 1, _abs),
    "up": (2, 2, _up),
    "nth": (2, _MANY, _nth),
    "first": (1, 1, _first),
    "last": (1, 1, _first),
    "dice": (2, 2, _dice),
    "best": (1, 2, _keep),
    "worst": (1, 2, _keep),
    "most": (1, 1, _bound),
    "least": (1, 1, _bound),
    "field": (1, 2, _field),
    "has": (1, 2, _held),
    "held": (1, 2, _held),
    "cards": (0, 2, _cards),
    "deck": (1, 1, _deck),
    "offered": (1, 2, _deck),
    "tracks": (0, 2, _tracks),
    "characters": (0, 1, _characters),
    "hold": (1, 2, _hold),
    "holding": (1, 2, _hold),
    "carrying": (1, 2, _carrying),
    "unsettled": (0, 1, _unsettled),
    "tagged": (1, 1, _tagged),
    "claimed": (1, 1, _claimed),
    "openly": (1, 1, _openly),
}


def call(compiler: "Compiler", name: str, args: Sequence[ast.expr], hint: Type = ANY) -> Expr:
    if (known := FUNCTIONS.get(loosely(name))) is None:
        raise compiler.wrong(f"There is no function {quoted(name, 64)}. {advice(name, FUNCTIONS)}")
    least, most, build = known
    if not least <= len(args) <= most:
        count = str(least) if least == most else f"{least} to {most}"
        raise compiler.wrong(f"`{loosely(name)}` takes {count} in its brackets, not {len(args)}.")
    return build(_Call(compiler, loosely(name), args, hint))
