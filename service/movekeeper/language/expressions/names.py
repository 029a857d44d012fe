"""What a name means in an expression, by itself or after a dot."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from movekeeper.engine.refusals import Refusal
from movekeeper.engine.words import quoted
from movekeeper.language.expressions import dice_sums
from movekeeper.language.expressions.kinds import (
    ANY,
    CARD,
    CHARACTER,
    DICE,
    FLAG,
    NUMBER,
    RESULT,
    TEXT,
    Expr,
    Field,
    Home,
    Kind,
    Reading,
    Run,
    Type,
    choice_of,
    list_of,
)
from movekeeper.language.expressions.parsing import is_dice
from movekeeper.language.expressions.world import SHARED, World, secret_mark
from movekeeper.language.names import Index, advice, likely, loosely

if TYPE_CHECKING:
    from movekeeper.language.expressions.compiler import Compiler

Part = tuple[Type, Callable[[World, Any], Any]]

_CONSTANTS = {
    **dict.fromkeys(("true", "yes", "otherwise"), Expr(FLAG, lambda world: True)),
    **dict.fromkeys(("false", "no"), Expr(FLAG, lambda world: False)),
    **dict.fromkeys(("nobody", "nothing"), Expr(ANY, lambda world: None)),
}
_HOMES = {Kind.CHARACTER: Home.SHEET, Kind.CARD: Home.CARD, Kind.TRACK: Home.TRACK}


def me(world: World) -> str | None:
    return world.vars.get("me")


def _roller(world: World) -> str | None:
    return world.play.character_id if world.play else me(world)


def target(world: World) -> str | None:
    found: str | None = world.vars.get("target")
    if "target" not in world.vars and world.play and world.play.target_ids:
        return world.play.target_ids[0]
    return found


def party(world: World) -> list[str]:
    """Everybody of the main kind. In a game that has no other kind, those who have a player."""
    everybody = world.characters()
    if len(world.lexicon.kinds) > 1:
        return [each.id for each in everybody if getattr(each.sheet, "kind", None) is None]
    return [each.id for each in everybody if each.member_id]


def _shared(world: World) -> str:
    return SHARED


def holder_of(field: Field) -> Run:
    """For a field that is named by itself."""
    return _shared if field.home is Home.SHARED else me


def reference(field: Field) -> Expr:
    """A field itself, of the character or the campaign."""
    holder, type_ = holder_of(field), Type(Kind.FIELD, fields=(field,))
    return Expr(type_, lambda world: f"{holder(world)}/{field.key}", reads=frozenset([field]))


def note(compiler: "Compiler", *fields: Field) -> None:
    compiler.reads.update(fields)
    if any(compiler.lexicon.is_secret(each, compiler.scope.kind) for each in fields):
        compiler.reads.add(Reading.SECRET)


def _field(compiler: "Compiler", holder: Run, field: Field, hint: Type) -> Expr:
    """Its value; or the field itself, where that is what is wanted."""
    if hint.kind is Kind.FIELD:
        if hint.fields:
            note(compiler, field)
        type_ = Type(Kind.FIELD, fields=(field,))
        return Expr(type_, lambda world: (it := holder(world)) and f"{it}/{field.key}")
    note(compiler, field)
    return Expr(field.type, lambda world: world.read(holder(world), field))


def _group(compiler: "Compiler", holder: Run, fields: tuple[Field, ...]) -> Expr:
    note(compiler, *fields)

    def run(world: World) -> list[str]:
        it = holder(world)
        world.budget.spend(len(fields))
        return [f"{it}/{each.key}" for each in fields if world.field_on(it, each)]

    return Expr(list_of(Type(Kind.FIELD, fields=fields)), run)


def _of_hint(compiler: "Compiler", name: str, hint: Type) -> Expr | None:
    if hint.options:
        label = Index({label: label for label, _ in hint.options}).get(name)
        return Expr(hint, lambda world: label) if label else None
    if hint.kind is Kind.CARD:
        card = compiler.lexicon.card_names.get(name, compiler.scope.playbook, compiler.path)
        return Expr(CARD, lambda world: f"/{card.key}") if card else None
    field = compiler.lexicon.own_field(name) if hint.kind is Kind.FIELD else None
    return _field(compiler, holder_of(field), field, hint) if field else None


def _variable(compiler: "Compiler", name: str) -> Expr | None:
    if item := compiler.items.get(loosely(name)):
        return Expr(item[0], lambda world: world.vars[item[1]])
    if (variable := compiler.scope.variables.get(loosely(name))) is None:
        return None
    if variable.name not in ("card", "track"):
        compiler.reads.add(Reading.PLAY)
    if variable.secret:
        compiler.reads.add(Reading.SECRET)
    note(compiler, *(variable.type.item or variable.type).fields)
    slot, mark, nothing = variable.name, secret_mark(variable.name), variable.type.nothing

    def run(world: World) -> Any:
        value = world.vars.get(slot, nothing)
        return world.secret(value, nothing) if mark in world.vars else value

    return Expr(variable.type, run)


def whole(compiler: "Compiler", text: str, hint: Type) -> Expr | None:
    """An option or a card may have any name, such as `50/50`, if nothing stands beside it."""
    plain = all(each.isalnum() or each == " " for each in text) or "." in text or "(" in text
    return None if plain or hint.kind is Kind.FIELD else _of_hint(compiler, text, hint)


def quoted_name(compiler: "Compiler", name: str, hint: Type) -> Expr | None:
    found = _of_hint(compiler, name, hint)
    if found is None and hint.kind in (Kind.CHOICE, Kind.CARD, Kind.FIELD):
        raise compiler.wrong(_unknown(compiler, name, hint))
    return found


def _unknown(compiler: "Compiler", name: str, hint: Type) -> str:
    lexicon, said = compiler.lexicon, quoted(name, 64)
    if hint.options:
        return f"{said} is not one of its options. {advice(name, dict(hint.options))}"
    if hint.kind is Kind.CARD:
        return f"{said} is not a card of this game. {advice(name, lexicon.card_names.names)}"
    known = [variable.name for variable in compiler.scope.variables.values()]
    known += [*lexicon.field_names(Home.SHEET, Home.SHARED), *lexicon.result_names]
    guess = likely(name, [*known, "roller", "target", "party", "playbook", "score"])
    what = "a whole number, or a name" if hint in (NUMBER, DICE) else "a name"
    return f"{said} is not {what} that is known here. {guess or 'Declare it, or `let` it first.'}"


def _person(compiler: "Compiler", name: str) -> Expr | None:
    run = {"me": me, "roller": _roller, "target": target}.get(loosely(name))
    if run and run is not me:
        compiler.reads.add(Reading.PLAY)
        compiler.scope.targets_named += [compiler.path] if run is target else []
    return run and Expr(CHARACTER, run)


def _of_the_play(compiler: "Compiler", name: str) -> Expr | None:
    found, result = None, Expr(RESULT, lambda world: world.result())
    if loosely(name) == "party":
        found = Expr(list_of(CHARACTER), party)
    elif loosely(name) == "outcome":
        found = result
    elif known := _result_part(compiler, name):
        found = None if loosely(name) == "text" else _applied(result, known)
    if found:
        compiler.reads.add(Reading.TABLE if loosely(name) == "party" else Reading.PLAY)
    return found


def bare(compiler: "Compiler", name: str, hint: Type) -> Expr:
    if is_dice(name):
        try:
            terms = dice_sums.read(name)
        except Refusal as refusal:
            raise compiler.wrong(refusal.message) from None
        return Expr(DICE, lambda world: terms)
    if found := _variable(compiler, name) or _person(compiler, name):
        return found
    if found := _of_hint(compiler, name, hint):
        return found
    if field := compiler.lexicon.own_field(name):
        return _field(compiler, holder_of(field), field, hint)
    for home, holder in ((Home.SHEET, me), (Home.SHARED, _shared)):
        if fields := compiler.lexicon.group(home, name):
            return _group(compiler, holder, fields)
    if loosely(name) == "playbook":
        return part(compiler, Expr(CHARACTER, me), name, hint)
    if found := _CONSTANTS.get(loosely(name)) or _of_the_play(compiler, name):
        return found
    raise compiler.wrong(_unknown(compiler, name, hint))


def _applied(thing: Expr, known: Part) -> Expr:
    (type_, get), run = known, thing.run
    return Expr(type_, lambda world: get(world, run(world)))


def _result_part(compiler: "Compiler", name: str) -> Part | None:
    loose, lexicon = loosely(name), compiler.lexicon
    if held := lexicon.results.get(loose):
        return FLAG, lambda world, it: bool(it) and not held.isdisjoint(it["is"])
    if group := lexicon.dice_groups.get(loose):
        return list_of(NUMBER), lambda world, it: (it or {}).get("dice", {}).get(group, [])
    parts: dict[str, Part] = {
        "score": (NUMBER, lambda world, it: it["score"] if it else 0),
        "text": (TEXT, lambda world, it: it["text"] if it else ""),
    }
    return parts.get(loose)


def _character_parts(compiler: "Compiler") -> dict[str, Part]:
    kinds = {key: kind.name for key, kind in compiler.lexicon.kinds.items()}

    def kind(world: World, it: str | None) -> str | None:
        sheet = world.sheet(it)
        return kinds.get(getattr(sheet, "kind", None)) if sheet else None

    def playbook(world: World, it: str | None) -> str | None:
        key = getattr(world.sheet(it), "playbook", None)
        return key and f"{it}/{key}"

    def played(world: World, it: str | None) -> bool:
        return bool(getattr(world.state.characters.get(it or ""), "member_id", None))

    return {
        "name": (TEXT, lambda world, it: world.name(it) if it else ""),
        "kind": (choice_of(dict.fromkeys(kinds.values())), kind),
        "playbook": (CARD, playbook),
        "played": (FLAG, played),
    }


def _card_parts(compiler: "Compiler") -> dict[str, Part]:
    decks = {key: deck.name for key, deck in compiler.lexicon.decks.items()}

    def deck(world: World, it: str | None) -> str | None:
        held, rules = world.held(it), world.card_rules(it)
        return decks.get(held.deck) if held else rules.deck.name if rules else None

    def playbook(world: World, it: str | None) -> str | None:
        rules = world.card_rules(it)
        return f"/{rules.playbook.key}" if rules and rules.playbook else None

    def text(world: World, it: str | None) -> str:
        held, rules = world.held(it), world.card_rules(it)
        return (held and held.text) or (rules and rules.rules.text) or ""

    def tags(world: World, it: str | None) -> list[str]:
        rules = world.card_rules(it)
        return list(rules.rules.tags) if rules else []

    return {
        "name": (TEXT, World.card_name),
        "text": (TEXT, text),
        "deck": (choice_of(dict.fromkeys(decks.values())), deck),
        "playbook": (CARD, playbook),
        "tags": (list_of(TEXT), tags),
        "owner": (CHARACTER, lambda world, it: world.owner(it, Home.CARD)),
        "ready": (FLAG, lambda world, it: getattr(world.held(it), "ready", False)),
    }


def _track_parts(compiler: "Compiler") -> dict[str, Part]:
    kinds = {key: kind.name for key, kind in compiler.lexicon.track_kinds.items()}

    def kind(world: World, it: str | None) -> str | None:
        return kinds.get(getattr(world.state.tracks.get(it or ""), "kind", ""))

    return {
        "name": (TEXT, lambda world, it: world.name(it) if it else ""),
        "kind": (choice_of(dict.fromkeys(kinds.values())), kind),
        "owner": (CHARACTER, lambda world, it: world.owner(it, Home.TRACK)),
    }


_PARTS = {Home.SHEET: _character_parts, Home.CARD: _card_parts, Home.TRACK: _track_parts}


def part(compiler: "Compiler", thing: Expr, name: str, hint: Type) -> Expr:
    lexicon, kind = compiler.lexicon, thing.type.kind
    if kind is Kind.ANY:
        return thing
    if kind is Kind.RESULT:
        if known := _result_part(compiler, name):
            return _applied(thing, known)
        names = ["score", "text", *lexicon.result_names]
        raise compiler.wrong(f"A result has no {quoted(name, 64)}. {advice(name, names)}")
    if (home := _HOMES.get(kind)) is None:
        raise compiler.wrong(f"This is {thing.type}, so it has no {quoted(name, 64)}.")
    if field := lexicon.fields(home).get(name):
        return _field(compiler, thing.run, field, hint)
    if fields := lexicon.group(home, name):
        return _group(compiler, thing.run, fields)
    parts = _PARTS[home](compiler)
    if known := parts.get(loosely(name)):
        if home is Home.SHEET and loosely(name) in ("name", "played"):
            compiler.reads.add(Reading.TABLE)
        return _applied(thing, known)
    names = [*lexicon.field_names(home), *parts]
    said = f"{kind.value.capitalize()} has no {quoted(name, 64)}."
    raise compiler.wrong(f"{said} {advice(name, names)}")
