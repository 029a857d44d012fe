"""Reading reactions."""

from collections.abc import Iterator, Sequence

from movekeeper.engine.words import quoted
from movekeeper.language.building.modifiers import (
    Given,
    common_fields,
    common_variables,
    roll_variables,
    subject_types,
)
from movekeeper.language.expressions.kinds import (
    FLAG,
    NUMBER,
    TRACK,
    Home,
)
from movekeeper.language.file.format import ReactionRules
from movekeeper.language.file.keys import plain_key
from movekeeper.language.mistakes import Path, mistake
from movekeeper.language.modifiers import Whose
from movekeeper.language.names import advice, loosely
from movekeeper.language.parts import Source
from movekeeper.language.reactions import Reaction
from movekeeper.language.rules import Topic
from movekeeper.language.set_off import BY_HAND
from movekeeper.language.steps.nodes import Site

_WORDS = {"dice": "dice", "outcome": "outcome", "sceneend": "scene", "sessionend": "session"}
_MOVED = {"amount": NUMBER, "excess": NUMBER, BY_HAND: FLAG}


def _topics(site: Site, name: str, to: Sequence[str], path: Path) -> Iterator[tuple[Topic, Given]]:
    """What a name in `on` or `before` stands for, with the variables that come with it."""
    rules, lexicon, loose = site.rules, site.rules.lexicon, loosely(name)
    field = lexicon.own_field(name)
    group = lexicon.own_group(name)
    tracks = [key for key, kind in lexicon.track_kinds.items() if loosely(kind.name) == loose]
    if word := _WORDS.get(loose, "outcome" if loose in lexicon.results else None):
        yield (word,), roll_variables(rules, to) if word in ("dice", "outcome") else {}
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
    given = subject_types() | common_variables([types for _, types in found])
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
        **common_fields(site, name, written, source, path),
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
