"""Where one kind of value may stand for another, and how each is put into words."""

from collections.abc import Callable
from typing import Any

from movekeeper.engine.words import folded, listed
from movekeeper.language.expressions import dice_sums
from movekeeper.language.expressions.kinds import DICE, NUMBER, Expr, Field, Kind, Type, list_of
from movekeeper.language.expressions.world import World

Convert = Callable[[World, Any], Any]

_THINGS = (Kind.CHARACTER, Kind.CARD, Kind.TRACK)
_COUNTED = (Kind.NUMBER, Kind.FLAG, Kind.CHOICE, Kind.FIELD, Kind.RESULT)


def _same(world: World, value: Any) -> Any:
    return value


def field_of(type_: Type, value: str | None) -> tuple[str | None, Field | None]:
    """The holder and the field that a value of this type names."""
    holder, _, key = (value or "").rpartition("/")
    return holder or None, next((each for each in type_.fields if each.key == key), None)


def _through_field(type_: Type, wanted: Type) -> Convert | None:
    ways = {each.key: converter(each.type, wanted) for each in type_.fields}

    def convert(world: World, value: Any) -> Any:
        holder, field = field_of(type_, value)
        way = field and ways[field.key]
        return way(world, world.read(holder, field)) if field and way else wanted.nothing

    return convert if all(ways.values()) else None


def _to_number(type_: Type) -> Convert | None:
    match type_.kind:
        case Kind.FLAG:
            return lambda world, value: int(value)
        case Kind.CHOICE:
            numbers = dict(type_.options)
            return lambda world, value: numbers.get(value, 0)
        case Kind.RESULT:
            return lambda world, value: value["score"] if value else 0
        case Kind.FIELD:
            return _through_field(type_, NUMBER)
        case Kind.LIST if type_.item == NUMBER:
            return lambda world, value: dice_sums.bounded(sum(world.listed(value)))
    return None


def _to_flag(type_: Type) -> Convert | None:
    match type_.kind:
        case Kind.FIELD:
            return _through_field(type_, Type(Kind.FLAG))
        case Kind.CHARACTER:
            return lambda world, value: world.sheet(value) is not None
        case Kind.TRACK:
            return lambda world, value: value in world.state.tracks
        case Kind.LIST if type_.item and type_.item.kind is Kind.FIELD:
            each = _to_flag(type_.item) or _same
            return lambda world, value: any(each(world, item) for item in world.listed(value))
    return lambda world, value: bool(value)


def wording_of(type_: Type) -> Convert:
    match type_.kind:
        case Kind.FLAG:
            return lambda world, value: "yes" if value else "no"
        case Kind.DICE:
            return lambda world, value: dice_sums.spelled(value)
        case Kind.CHARACTER:
            return lambda world, value: world.name(value) if value else "the other party"
        case Kind.TRACK:
            return lambda world, value: world.name(value) if value else "nothing"
        case Kind.CARD:
            return World.card_name
        case Kind.FIELD:
            return lambda world, value: getattr(field_of(type_, value)[1], "label", "nothing")
        case Kind.RESULT:
            return lambda world, value: value["text"] if value else "nothing"
        case Kind.LIST if type_.item:
            each = wording_of(type_.item)
            return lambda world, items: listed(each(world, it)[:200] for it in world.listed(items))
    return lambda world, value: "nothing" if value is None else str(value)


def converter(type_: Type, wanted: Type) -> Convert | None:
    if type_ == wanted or wanted.kind is Kind.ANY:
        return _same
    if type_.kind is Kind.ANY:
        return lambda world, value: wanted.nothing
    match wanted.kind:
        case Kind.NUMBER:
            return _to_number(type_)
        case Kind.FLAG:
            return _to_flag(type_)
        case Kind.TEXT:
            return wording_of(type_)
        case Kind.DICE if number := converter(type_, NUMBER):
            return lambda world, value: dice_sums.added([number(world, value)], [])
        case Kind.CHOICE if type_.kind is Kind.CHOICE:
            return _same if dict(type_.options).keys() <= dict(wanted.options).keys() else None
        case Kind.CHOICE if type_.kind is Kind.NUMBER:
            nearest = wanted.options
            return lambda world, value: min(nearest, key=lambda it: abs(it[1] - value))[0]
        case Kind.FIELD if type_.kind is Kind.FIELD:
            keys = {each.key for each in wanted.fields}
            return _same if all(each.key in keys for each in type_.fields) else None
        case Kind.LIST if wanted.item and type_.item:
            each = converter(type_.item, wanted.item)
            return each and (lambda world, items: [each(world, it) for it in world.listed(items)])
        case Kind.LIST if type_.kind in _THINGS and wanted.item == type_:
            return lambda world, value: [value] if value else []
    return None


def converted(expr: Expr, wanted: Type) -> Expr | None:
    convert, run = converter(expr.type, wanted), expr.run
    if convert is None or convert is _same:
        return convert and (expr if wanted.kind is Kind.ANY else Expr(wanted, run, expr.constant))
    return Expr(wanted, lambda world: convert(world, run(world)))


def common(one: Type, other: Type) -> Type | None:
    """The type that can hold either."""
    if one == other or Kind.ANY in (one.kind, other.kind):
        return other if one.kind is Kind.ANY else one
    if one.item and other.item:
        item = common(one.item, other.item)
        return item and list_of(item)
    if one.kind is other.kind is Kind.FIELD:
        fields = {each.key: each for each in (*one.fields, *other.fields)}
        return Type(Kind.FIELD, fields=tuple(fields.values()))
    kinds = {one.kind, other.kind}
    if kinds <= {*_COUNTED, Kind.DICE}:
        return DICE if Kind.DICE in kinds else NUMBER
    return Type(Kind.TEXT) if kinds == {Kind.TEXT, Kind.CHOICE} else None


def comparable(type_: Type) -> Convert:
    """The form in which two values of a type are the same."""
    match type_.kind:
        case Kind.TEXT:
            return lambda world, value: folded(value[:200])
        case Kind.FIELD:
            return lambda world, value: (value or "").rpartition("/")[2]
        case Kind.CARD:
            return lambda world, value: world.card_rules(value) or value
    return _same
