"""The odds of a game's rolled moves, in words."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from movekeeper.checking.playtest import Playtest, read
from movekeeper.commands import moves
from movekeeper.engine.game import Move
from movekeeper.engine.refusals import Refusal
from movekeeper.engine.steps import Chance
from movekeeper.engine.words import listed
from movekeeper.language import limits
from movekeeper.language.budget import Budget
from movekeeper.language.expressions.world import World
from movekeeper.language.roll_kinds import RollKind
from movekeeper.language.throws import Throw

_BONUSES = (-1, 0, 1, 2, 3)


def _in_words(move: Move, chances: Sequence[Chance]) -> str:
    labels = {each.key: each.label for each in move.outcomes}
    return ", ".join(
        f"{each.besides or labels[each.outcome]} {each.fraction} ({float(each.fraction):.0%})"
        for each in chances
    )


def _with_bonus(playtest: Playtest, move: Move, kind: RollKind, bonus: int) -> str:
    world = World(playtest.under_files.lexicon, playtest.table(), {"me": playtest.newest.id})
    world.budget = Budget(work=limits.WORK_FOR_ODDS)
    try:
        throw = Throw.under((), ("bonus", bonus)).with_dice(kind.dice(world, bonus))
        return _in_words(move, throw.chances(kind, world))
    except Refusal as refusal:
        return refusal.message


def _as_it_is_made(playtest: Playtest, move: Move) -> str:
    """For a move that rolls a Python game's dice."""
    try:
        request = read(move.input, {**move.example, "characterId": playtest.newest.id})
        return _in_words(move, moves.odds(playtest.table(), move, request).chances)
    except Refusal as refusal:
        return refusal.message


def odds_in_words(playtest: Playtest, keys: Sequence[str]) -> Iterator[str]:
    """Of those of these moves that are rolled, for a new character. Moves with the same odds
    share their lines."""
    game, alike = playtest.under_files, defaultdict[tuple[str, ...], list[str]](list)
    assert game.rules is not None
    playtest.do(playtest.creating({"name": "Somebody", "memberId": playtest.players[0]}, {}))
    by_kind: dict[RollKind, tuple[str, ...]] = {}
    for key in keys:
        move, kind = game.rules.moves[key], game.rules.file_moves[key].kind
        if kind and game.rules.host:
            alike[_as_it_is_made(playtest, move),].append(move.name)
        elif kind:
            if kind not in by_kind:
                lines = (f"{by:+}: {_with_bonus(playtest, move, kind, by)}" for by in _BONUSES)
                by_kind[kind] = tuple(lines)
            alike[by_kind[kind]].append(move.name)
    for odds, names in alike.items():
        yield f"Odds of {listed(dict.fromkeys(names))}:"
        yield from (f"  {line}" for line in odds)
