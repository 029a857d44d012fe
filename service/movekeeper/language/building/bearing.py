"""Reading modifiers and reactions."""

from collections.abc import Iterator, Sequence
from typing import Any

from movekeeper.engine.words import quoted
from movekeeper.language.building.fields import check_own
from movekeeper.language.costs import Cost
from movekeeper.language.expressions.kinds import (
    CHARACTER,
    FLAG,
    NUMBER,
    TRACK,
    Field,
    Home,
    Kind,
    Type,
)
from movekeeper.language.file.format import Bearing, ModifierRules, ReactionRules
from movekeeper.language.file.keys import plain_key
from movekeeper.language.mistakes import Path, mistake
from movekeeper.language.modifiers import ANY_ROLL, Modifier, Whose, amount_of
from movekeeper.language.names import Index, advice, loosely
from movekeeper.language.parts import Source
from movekeeper.language.reactions import Reaction
from movekeeper.language.rules import Rules, Topic
from movekeeper.language.set_off import BY_HAND
from movekeeper.language.steps.after_dice import outcomes_named
from movekeeper.language.steps.nodes import Site

_WHOSE = Index({each.value: each for each in Whose})
_WORDS = {"dice": "dice", "outcome": "outcome", "sceneend": "scene", "sessionend": "session"}
_MOVED = {"amount": NUMBER, "excess": NUMBER, BY_HAND: FLAG}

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


def _shared_by(givens: Sequence[Given]) -> Given:
    first, *rest = givens
    return {name: it for name, it in first.items() if all(each.get(name) == it for each in rest)}


def _of_rolls(rules: Rules, to: Sequence[str]) -> Given:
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
    return given | (_shared_by(inputs) if inputs else {})


def _brought(site: Site, name: str, written: Bearing, source: Source, path: Path) -> dict[str, Any]:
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
        for given, type_ in (subject_types() | _of_rolls(site.rules, written.to)).items():
            scope.give(given, type_)
    fields = _brought(site, name, written, source, path)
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
            own.lifted = True
            own.modifiers.setdefault(source, []).append(modifier)


def _topics(site: Site, name: str, to: Sequence[str], path: Path) -> Iterator[tuple[Topic, Given]]:
    """What a name in `on` or `before` stands for, with the variables that come with it."""
    rules, lexicon, loose = site.rules, site.rules.lexicon, loosely(name)
    field = lexicon.fields(Home.SHEET).get(name) or lexicon.fields(Home.SHARED).get(name)
    group = lexicon.group(Home.SHEET, name) or lexicon.group(Home.SHARED, name)
    tracks = [key for key, kind in lexicon.track_kinds.items() if loosely(kind.name) == loose]
    if word := _WORDS.get(loose, "outcome" if loose in lexicon.results else None):
        yield (word,), _of_rolls(rules, to) if word in ("dice", "outcome") else {}
    elif procedure := rules.procedures.get(loose):
        yield procedure.topic, procedure.types | {"result": NUMBER}
    elif field or group:
        for each in [field] if field else group:
            if each.computed or each.type not in (NUMBER, FLAG):
                raise mistake(path, f"{each.label} is not a number or a flag that steps change.")
            yield (each.home.value, each.key), _MOVED
    elif tracks:
        yield ("track", tracks[0]), _MOVED | {"track": TRACK}
    elif keys := lexicon.move_names.all_named(name):
        for key in keys:
            yield (
                ("move", key),
                rules.file_moves[key].given_types if key in rules.file_moves else {},
            )
    else:
        known = ["dice", "outcome", "scene end", "session end", *lexicon.result_names]
        known += [*(each.name for each in rules.procedures.values()), *lexicon.move_names.names]
        known += lexicon.field_names(Home.SHEET, Home.SHARED)
        raise mistake(path, f"Nothing called {quoted(name, 64)} happens. {advice(name, known)}")


def _check_timing(site: Site, written: ReactionRules, topics: list[Topic], path: Path) -> None:
    kinds = {topic[0] for topic in topics}
    if written.before and kinds & {"scene", "session"}:
        raise mistake((*path, "before"), "Use `on` for this.")
    if "dice" in kinds and (site.rules.host or len(kinds) > 1):
        problem = (
            "Only a game of your own can react to its dice, in a reaction that has no other `on`."
        )
        raise mistake((*path, "on"), problem)
    if "dice" in kinds and written.offer and loosely(written.whose or "mine") != "mine":
        raise mistake(
            (*path, "whose"), "Nobody is asked about each of another's rolls. Make this a move."
        )
    if written.to and not kinds <= {"dice", "outcome", "procedure", "move"}:
        raise mistake((*path, "to"), "This is for a reaction to a roll, a move or a procedure.")
    if written.once and not kinds <= {"scene", "session"}:
        raise mistake((*path, "once"), "This is for the end of a scene or a game session.")
    of_python = [
        key for kind, *key in topics if kind == "move" and key[0] not in site.rules.file_moves
    ]
    if any(written.before or not site.rules.moves[key[0]].outcomes for key in of_python):
        raise mistake(path, "Of this game's own moves, a file can react only to a roll's outcome.")


def add_reaction(
    site: Site, name: str, written: ReactionRules, source: Source, path: Path
) -> Reaction:
    rules, scope, lexicon = site.rules, site.scope, site.rules.lexicon
    if bool(written.on) == bool(written.before):
        raise mistake(path, "A reaction has either `on` or `before`.")
    when, named = ("on", written.on) if written.on else ("before", written.before)
    found = [
        it for at, n in enumerate(named) for it in _topics(site, n, written.to, (*path, when, at))
    ]
    topics = list(dict.fromkeys(topic for topic, _ in found))
    _check_timing(site, written, topics, path)
    results = [lexicon.results.get(loosely(each)) for each in named]
    if any(results) and not all(results):
        raise mistake((*path, when), "An outcome's name goes only with other outcomes' names.")
    given = subject_types() | _shared_by([types for _, types in found])
    secret = any(
        lexicon.is_secret(lexicon.by_key[Home(t[0])][t[1]])
        for t in topics
        if t[0] in ("sheet", "shared")
    )
    for variable, type_ in given.items():
        scope.give(variable, type_, secret and type_ == NUMBER)
    on_dice = bool(written.on) and ("dice",) in topics
    compile_test = scope.public if written.offer else scope.compile
    reaction = Reaction(
        **_brought(site, name, written, source, path),
        test=compile_test(written.if_, (*path, "if"), FLAG) if written.if_ else None,
        key=plain_key(f"{source.key if source else ''} {name}", "reaction", "reaction"),
        written=written,
        offer=site.question(written.offer, (*path, "offer")) if written.offer else None,
        steps=site.but(after_dice=on_dice).block(written.steps, (*path, "steps")),
        given=frozenset(given),
        results=frozenset(key for keys in results for key in keys or ()),
        on_dice=on_dice,
    ).placed(rules, path)
    site.check_size(path)
    for topic in topics:
        timed = (when, *topic, "once") if written.once else (when, *topic)
        rules.reactions.setdefault(timed, {}).setdefault(source, []).append(reaction)
        if reaction.whose is not Whose.MINE:
            rules.watched.add(timed)
    return reaction
