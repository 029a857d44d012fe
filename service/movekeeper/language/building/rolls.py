"""Reading a game's kinds of roll."""

from movekeeper.language.bands import bands_of, dice_of, outcome_key
from movekeeper.language.dialect import Slot
from movekeeper.language.expressions.kinds import DICE, FLAG, NUMBER, list_of
from movekeeper.language.expressions.scope import Scope
from movekeeper.language.file.format import Bands, GameRules, MoveRules, RollRules
from movekeeper.language.file.keys import check_distinct, new_keys
from movekeeper.language.lexicon import Lexicon
from movekeeper.language.mistakes import Mistakes, Path, mistake
from movekeeper.language.names import Index, key_of, loosely
from movekeeper.language.roll_kinds import SUMMED, RollKind
from movekeeper.language.rules import Rules


def _learn_outcomes(kind: RollKind, lexicon: Lexicon) -> RollKind:
    for slot in kind.slots:
        lexicon.add_result(slot.name or key_of(slot.key), [slot.key])
    return kind


def _banded(name: str | None, bands: Bands, lexicon: Lexicon, path: Path) -> RollKind:
    found = bands_of(bands, lexicon.naming, (*path, "bands"))
    return _learn_outcomes(RollKind(name, list(found), list(found.values())), lexicon)


def _declared(name: str, rules: RollRules, lexicon: Lexicon, path: Path) -> RollKind:
    if bool(rules.bands) == bool(rules.outcomes):
        raise mistake(path, "A kind of roll has either `bands` or `outcomes`.")
    if rules.bands:
        kind = _banded(name, rules.bands, lexicon, path)
    else:
        check_distinct(((*path, "outcomes"), each) for each in rules.outcomes)
        keys = new_keys(rules.outcomes, "outcome").items()
        slots = [Slot(outcome_key(key), each, name=each) for each, key in keys]
        kind = _learn_outcomes(RollKind(name, slots), lexicon)
    for each in rules.also:
        lexicon.add_result(each, [each])
    for group in rules.dice:
        if loosely(group) in ("bonus", "score", "face", "me") or group != group.strip():
            raise mistake(
                (*path, "dice", group), "This word has a meaning of its own. Use another."
            )
        if lexicon.dice_groups.setdefault(loosely(group), group) != group:
            raise mistake((*path, "dice", group), "Spell this as the other kinds of roll do.")
    kind.takes_modifiers = rules.modifiers
    lexicon.add_tags(name)
    return kind


def declare_kinds(game: GameRules | None, rules: Rules, mistakes: Mistakes) -> None:
    """The game's first kind of roll is under None as well as under its name."""
    lexicon, kinds = rules.lexicon, rules.roll_kinds
    if host := rules.host:
        kinds[None] = _learn_outcomes(RollKind(None, host.slots), lexicon)
        return
    assert game is not None
    lexicon.dice_groups[SUMMED] = SUMMED
    if not game.rolls or game.dice or game.bands:
        for key in ("dice", "bands"):
            if not getattr(game, key):
                raise mistake(("game", key), "This is missing. Add it.")
        dice = dice_of(game.dice or "", ("game", "dice"))
        kinds[None] = _banded(None, game.bands or {}, lexicon, ("game",))
        kinds[None].summed = dice
    for name, written in game.rolls.items():
        with mistakes.noted():
            kinds[name] = _declared(name, written, lexicon, ("game", "rolls", name))
            kinds.setdefault(None, kinds[name])
    for name, outcomes in game.either.items():
        known = Index({each: lexicon.results[loosely(each)] for each in lexicon.result_names})
        for at, each in enumerate(outcomes):
            with mistakes.noted():
                path = ("game", "either", name, at)
                lexicon.add_result(name, known.look_up(each, "an outcome of this game", path))


def compile_kind(kind: RollKind, written: RollRules, lexicon: Lexicon, path: Path) -> None:
    scope = Scope(lexicon, bonus=NUMBER)
    kind.groups = {
        g: scope.public(text, (*path, "dice", g), DICE) for g, text in written.dice.items()
    }
    groups, faces = Index({name: name for name in written.dice}), Scope(lexicon, face=NUMBER)
    for name, text in written.cancel.items():
        group = groups.look_up(name, "a group of this roll", at := (*path, "cancel", name))
        kind.cancel[group] = faces.public(text, at, FLAG)
    fallen = Scope(lexicon)
    for group in written.dice:
        scope.give(group, list_of(NUMBER))
        fallen.give(group, list_of(NUMBER))
    kind.also = {
        n: fallen.public(text, (*path, "also", n), FLAG) for n, text in written.also.items()
    }
    kind.score = scope.public(written.score, (*path, "score"), NUMBER) if written.score else None
    scope.give("score", NUMBER)
    tests = [((*path, "outcomes", name), text) for name, text in written.outcomes.items()]
    kind.tests = [scope.public(text, at, FLAG) for at, text in tests]
    if tests and loosely(tests[-1][1]) != "otherwise":
        raise mistake(tests[-1][0], "Some dice would have no outcome. Make the last `otherwise`.")


def kind_of(move: MoveRules, rules: Rules, path: Path) -> RollKind | None:
    """The kind of roll that a move makes, if it makes one."""
    if bool(move.roll) != bool(move.outcomes):
        missing = "outcomes" if move.roll else "roll"
        raise mistake((*path, missing), "`roll` and `outcomes` go together. Add this.")
    own = [key for key in ("dice", "bands", "using", "modifiers") if getattr(move, key)]
    if not move.roll:
        if own:
            raise mistake((*path, "roll"), f"`{own[0]}` is for a roll. Add this.")
        return None
    if own and rules.host:
        raise mistake((*path, own[0]), "This game has dice and bands of its own. Remove this.")
    named = Index({name: kind for name, kind in rules.roll_kinds.items() if name})
    at, what = (*path, "using"), "a kind of roll in this game"
    usual = named.look_up(move.using, what, at) if move.using else rules.roll_kinds[None]
    if not (move.dice or move.bands):
        return usual
    if not (usual.summed or (move.dice and move.bands)):
        raise mistake(path, "This move needs both `dice` and `bands`, or neither.")
    kind = RollKind(None, usual.slots, usual.bands, usual=usual.usual)
    kind = _banded(None, move.bands, rules.lexicon, path) if move.bands else kind
    kind.summed = dice_of(move.dice, (*path, "dice")) if move.dice else usual.summed
    return kind
