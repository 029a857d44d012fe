"""Reading modifiers, and what reactions have in common with them."""

from collections.abc import Sequence
from typing import Any

from movekeeper.language.building.fields import check_own
from movekeeper.language.costs import Cost
from movekeeper.language.expressions.kinds import (
    CHARACTER,
    FLAG,
    NUMBER,
    Field,
    Home,
    Kind,
    Type,
)
from movekeeper.language.file.format import BroughtRules, ModifierRules
from movekeeper.language.mistakes import Path, mistake
from movekeeper.language.modifiers import ANY_ROLL, Modifier, Whose, amount_of
from movekeeper.language.names import Index, loosely
from movekeeper.language.parts import Source
from movekeeper.language.rules import Rules
from movekeeper.language.steps.after_dice import outcomes_named
from movekeeper.language.steps.nodes import Site

_WHOSE = Index({each.value: each for each in Whose})

Given = dict[str, Type]


def subject_types() -> Given:
    return {"subject": CHARACTER}


def kinds_for(
    names: Sequence[str], source: Source, rules: Rules, path: Path
) -> frozenset[str | None]:
    lexicon = rules.lexicon
    if not names:
        return frozenset([] if source or len(lexicon.kinds) < 2 else [None])
    if [loosely(name) for name in names] == ["anyone"]:
        return frozenset()
    return frozenset(lexicon.kind(name, (*path, "for")).key for name in names)


def common_variables(givens: Sequence[Given]) -> Given:
    first, *rest = givens
    return {name: it for name, it in first.items() if all(each.get(name) == it for each in rest)}


def roll_variables(rules: Rules, to: Sequence[str]) -> Given:
    """The stat; and for what is aimed at some moves alone, the inputs that those all have."""
    lexicon = rules.lexicon
    every = (*lexicon.by_key[Home.SHEET].values(), *lexicon.by_key[Home.SHARED].values())
    numbers = (each for each in every if each.type == NUMBER and not lexicon.is_secret(each))
    given = {"stat": Type(Kind.FIELD, fields=tuple(numbers))}
    for tag in to:
        tagged = rules.tagged.get(loosely(tag))
        if not tagged or loosely(tag) in rules.side_tags:
            return given
    inputs = [move.types for tag in to for move in rules.tagged[loosely(tag)]]
    return given | (common_variables(inputs) if inputs else {})


def common_fields(
    site: Site, name: str, written: BroughtRules, source: Source, path: Path
) -> dict[str, Any]:
    scope, lexicon = site.scope, site.rules.lexicon
    return {
        "name": lexicon.naming.label(name),
        "source": source,
        "kinds": kinds_for(written.for_, source, site.rules, path),
        "whose": _WHOSE.look_up(written.whose or "mine", "whose it can be", (*path, "whose")),
        "tags": frozenset(lexicon.tag(tag, (*path, "to", at)) for at, tag in enumerate(written.to)),
        "cost": Cost.read(written.cost, scope, (*path, "cost")),
    }


def modifier_of(
    site: Site,
    name: str,
    written: ModifierRules,
    source: Source,
    path: Path,
    of_one_move: bool = False,
) -> Modifier:
    scope = site.scope
    if not (written.add or written.instead or written.outcome):
        raise mistake((*path, "add"), "This is missing. Say what the modifier adds.")
    if of_one_move and (written.to or written.field or written.whose or written.for_):
        raise mistake(path, "A move's own modifier is for its roll. Remove what aims it elsewhere.")
    if not of_one_move and not written.field:
        for given, type_ in (subject_types() | roll_variables(site.rules, written.to)).items():
            scope.give(given, type_)
    fields = common_fields(site, name, written, source, path)
    test = scope.public(written.if_, (*path, "if"), FLAG) if written.if_ else None
    modifier = Modifier(**fields, test=test, when=written.when, stack=written.stack)
    modifier.tags = modifier.tags or frozenset([ANY_ROLL])
    if of_one_move:
        modifier.kinds = frozenset()
    if written.add:
        modifier.add, modifier.lean = amount_of(written.add, scope, (*path, "add"))
    if written.instead:
        modifier.instead = _stat(site, written.instead, (*path, "instead"))
    if written.outcome:
        modifier.outcome = outcomes_named(site, written.outcome, (*path, "outcome"))
    if site.rules.host and (written.field or not modifier.tags <= site.rules.side_tags):
        problem = "A file cannot change this game's own dice or sheets."
        raise mistake(path, f"{problem} Aim this `to` the `tags` of a `roll` step.")
    return modifier


def _number(site: Site, name: str, path: Path) -> Field:
    lexicon = site.rules.lexicon
    field = lexicon.fields(Home.SHEET).look_up(name, "a number on a sheet", path)
    if field.type != NUMBER:
        raise mistake(path, f"{field.label} is not a number.")
    return field


def _stat(site: Site, name: str, path: Path) -> Field:
    lexicon, field = site.rules.lexicon, _number(site, name, path)
    if lexicon.is_secret(field):
        raise mistake(path, f"{field.label} is `gmOnly`, and a roll would show it.")
    every = lexicon.by_key[Home.SHEET].values()
    return next((each for each in every if field.label in each.rolled_as), field)


def add_modifier(site: Site, name: str, written: ModifierRules, source: Source, path: Path) -> None:
    modifier = modifier_of(site, name, written, source, path)
    if not written.field:
        site.rules.modifiers.add(modifier)
        return
    field = _number(site, written.field, (*path, "field"))
    if written.model_fields_set - {"field", "add", "if_", "stack", "for_"} or not written.add:
        raise mistake(path, "A modifier of a field takes only `add`, `if`, `stack` and `for`.")
    site.scope.compile(written.add, (*path, "add"), NUMBER)
    for expr in modifier.exprs:
        check_own(expr, field, path)
    for kind in site.rules.lexicon.kinds.values():
        if own := kind.fields.get(field.key):
            own.modifiable = True
            own.modifiers.setdefault(source, []).append(modifier)
