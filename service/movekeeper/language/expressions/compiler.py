"""From an expression's tree to a closure. Only the nodes that are listed here are allowed."""

import ast
import operator
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from movekeeper.engine.words import quoted
from movekeeper.language import limits
from movekeeper.language.expressions import dice_sums, functions, names
from movekeeper.language.expressions.conversions import common, comparable, converted
from movekeeper.language.expressions.dice_sums import bounded
from movekeeper.language.expressions.kinds import (
    ANY,
    DICE,
    FLAG,
    NUMBER,
    TEXT,
    Expr,
    Kind,
    Type,
    list_of,
)
from movekeeper.language.expressions.parsing import Parsed
from movekeeper.language.expressions.world import World
from movekeeper.language.mistakes import Mistaken, Path, mistake
from movekeeper.language.names import loosely

if TYPE_CHECKING:
    from movekeeper.language.expressions.scope import Scope

_SUMS: dict[type, Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: lambda one, other: one // other if other else 0,
    ast.Mod: lambda one, other: one % other if other else 0,
}
_ORDERS = {ast.Lt: operator.lt, ast.LtE: operator.le, ast.Gt: operator.gt, ast.GtE: operator.ge}


class Compiler:
    """For one expression. A `hint` is the type whose options, cards or fields a name may be."""

    def __init__(self, scope: "Scope", path: Path) -> None:
        self.scope, self.lexicon, self.path = scope, scope.lexicon, path
        self.reads: set[Any] = set()
        self.size = 1
        # The names that a `for` gives, each with its type and where its item is kept meanwhile.
        self.items: dict[str, tuple[Type, str]] = {}
        self._depth = 0

    def wrong(self, problem: str) -> Mistaken:
        return mistake(self.path, problem)

    def tree(self, parsed: Parsed, hint: Type) -> Expr:
        self._parsed, self.size = parsed, parsed.size
        return self.node(parsed.tree, hint)

    def word(self, node: ast.AST) -> str | None:
        """What a bare name or a quoted text says."""
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            if "_" in node.value[1:]:
                raise self.wrong("Two quoted texts follow each other. Put a comma between them.")
            return self._parsed.word(node.value)
        return self._parsed.word(node.id) if isinstance(node, ast.Name) else None

    def to(self, expr: Expr, wanted: Type) -> Expr:
        if (fitting := converted(expr, wanted)) is None:
            roll = " Roll them first, in a `roll` step." if expr.type == DICE else ""
            raise self.wrong(f"This needs {wanted}, and is given {expr.type}.{roll}")
        return fitting

    def a(self, wanted: Type, node: ast.AST) -> Expr:
        return self.to(self.node(node, wanted), wanted)

    def alike(self, nodes: Sequence[ast.AST], hint: Type) -> list[Expr]:
        """Each as the one type that can hold them all."""
        exprs, type_ = [], ANY
        for node in nodes:
            exprs.append(expr := self.node(node, type_ if hint == ANY else hint))
            if (both := common(type_, expr.type)) is None:
                raise self.wrong(f"This mixes {type_} and {expr.type}.")
            type_ = both
        return [self.to(each, type_) for each in exprs]

    def node(self, node: ast.AST, hint: Type = ANY) -> Expr:
        self._depth += 1
        if self._depth > limits.EXPRESSION_DEPTH:
            raise self.wrong("This expression is too involved. Split it up with `let`.")
        expr = self._node(node, hint)
        self._depth -= 1
        return expr

    def _node(self, node: ast.AST, hint: Type) -> Expr:
        match node:
            case ast.Constant(value=int(number)):
                return Expr(NUMBER, lambda world: number, number)
            case ast.Constant(value=str()):
                text = self.word(node) or ""
                return names.quoted_name(self, text, hint) or Expr(TEXT, lambda world: text)
            case ast.Name():
                return names.bare(self, self.word(node) or "", hint)
            case ast.Attribute():
                return names.part(self, self.node(node.value), self._parsed.word(node.attr), hint)
            case ast.Call(func=ast.Name(), keywords=[]):
                return functions.call(self, self.word(node.func) or "", node.args, hint)
            case ast.UnaryOp():
                return self._signed(node)
            case ast.BinOp() if type(node.op) in _SUMS:
                return self._sum(node, hint)
            case ast.BoolOp():
                runs = [self.a(FLAG, each).run for each in node.values]
                gather = all if isinstance(node.op, ast.And) else any
                return Expr(FLAG, lambda world: gather(run(world) for run in runs))
            case ast.Compare():
                pairs = zip(
                    (node.left, *node.comparators), node.ops, node.comparators, strict=False
                )
                if len(node.ops) > 1 and any(
                    isinstance(it, ast.Compare) for c in node.comparators for it in ast.walk(c)
                ):
                    raise self.wrong("This expression is too involved. Split it up with `let`.")
                tests = [self._compared(*pair) for pair in pairs]
                return Expr(
                    FLAG, tests[0] if len(tests) == 1 else lambda w: all(t(w) for t in tests)
                )
            case ast.IfExp():
                test = self.a(FLAG, node.test).run
                yes, no = self.alike((node.body, node.orelse), hint)
                return Expr(yes.type, lambda world: (yes if test(world) else no).run(world))
            case ast.List():
                items = self.alike(node.elts, hint.item or ANY)
                type_ = list_of(items[0].type if items else ANY)
                return self._flat(Expr(type_, lambda world: [item.run(world) for item in items]))
            case ast.ListComp() | ast.GeneratorExp():
                return self._flat(self._for_each(node))
        raise self.wrong("An expression cannot do this. Check its brackets, commas and signs.")

    def _flat(self, expr: Expr) -> Expr:
        if expr.type.item and expr.type.item.kind is Kind.LIST:
            raise self.wrong("A list cannot hold lists. Join them with +.")
        return expr

    def _signed(self, node: ast.UnaryOp) -> Expr:
        if isinstance(node.op, ast.Not):
            test = self.a(FLAG, node.operand).run
            return Expr(FLAG, lambda world: not test(world))
        value = self.node(node.operand)
        value = value if value.type == DICE else self.to(value, NUMBER)
        run = value.run
        if not isinstance(node.op, ast.USub):
            return value
        if value.type == DICE:
            return Expr(DICE, lambda world: dice_sums.negated(run(world)))
        return Expr(NUMBER, lambda world: -run(world), value.constant and -value.constant)

    def _sum(self, node: ast.BinOp, hint: Type) -> Expr:
        hint, how = hint if hint.item else ANY, type(node.op)
        left, right = self.node(node.left, hint), self.node(node.right, hint)
        if left.type.item and right.type.item and how is ast.Add:
            both = common(left.type, right.type) or left.type
            first, rest = self.to(left, both).run, self.to(right, both).run
            return Expr(both, lambda world: world.listed(first(world) + rest(world)))
        if DICE in (left.type, right.type):
            return self._dice_sum(left, how, right)
        one, other, work = self.to(left, NUMBER).run, self.to(right, NUMBER).run, _SUMS[how]
        return Expr(NUMBER, lambda world: bounded(work(one(world), other(world))))

    def _dice_sum(self, left: Expr, how: type, right: Expr) -> Expr:
        if how is ast.Mult:
            dice, times = (left, right) if left.type == DICE else (right, left)
            count = self.to(times, NUMBER).run
            return Expr(DICE, lambda world: dice_sums.repeated(dice.run(world), count(world)))
        if how not in (ast.Add, ast.Sub):
            raise self.wrong("Dice cannot be divided. Roll them first, in a `roll` step.")
        one, other = self.to(left, DICE).run, self.to(right, DICE).run
        signed = dice_sums.negated if how is ast.Sub else list
        return Expr(DICE, lambda world: dice_sums.added(one(world), signed(other(world))))

    def _compared(self, left: ast.AST, how: ast.cmpop, right: ast.AST) -> Callable[[World], bool]:
        if isinstance(how, ast.In | ast.NotIn):
            return self._among(left, right, isinstance(how, ast.In))
        if order := _ORDERS.get(type(how)):
            first = self.node(left)
            second = self.node(right, first.type if first.type.options else ANY)
            one, other = self.to(first, NUMBER).run, self.to(second, NUMBER).run
            return lambda world: bool(order(one(world), other(world)))
        first, second = self.alike((left, right), ANY)
        form, wanted = comparable(first.type), isinstance(how, ast.Eq)
        return lambda w: bool(form(w, first.run(w)) == form(w, second.run(w))) == wanted

    def _among(self, left: ast.AST, right: ast.AST, wanted: bool) -> Callable[[World], bool]:
        if isinstance(right, ast.List):
            item = self.node(left)
            items = self.node(right, list_of(item.type))
        else:
            items = self.node(right)
            item = self.node(left, items.type.item or ANY)
        if (type_ := items.type.item and common(item.type, items.type.item)) is None:
            raise self.wrong(f"This looks for {item.type} in {items.type}.")
        one, many = self.to(item, type_).run, self.to(items, list_of(type_)).run
        form = comparable(type_)
        return lambda w: (form(w, one(w)) in [form(w, it) for it in w.listed(many(w))]) == wanted

    def _for_each(self, node: ast.ListComp | ast.GeneratorExp) -> Expr:
        loop, *others = node.generators
        if others or not isinstance(loop.target, ast.Name):
            raise self.wrong("Write one `for`, as in `[c for c in cards(Gear) if c.Worn]`.")
        items, name = self.node(loop.iter), self.word(loop.target) or ""
        if items.type.item is None:
            raise self.wrong(f"{quoted(name, 64)} needs a list to go through, not {items.type}.")
        outer, slot, size = self.items, f" item {self._depth}", self.size
        self.items = outer | {loosely(name): (items.type.item, slot)}
        tests, value = [self.a(FLAG, each).run for each in loop.ifs], self.node(node.elt)
        self.items = outer

        def run(world: World) -> list[Any]:
            found, every, variables = [], items.run(world), world.vars
            world.budget.spend(len(every) * size)
            for variables[slot] in every:
                if all(test(world) for test in tests):
                    found.append(value.run(world))
            variables.pop(slot, None)
            return found

        return Expr(list_of(value.type), run)
