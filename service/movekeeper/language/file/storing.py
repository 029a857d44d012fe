"""From a file's text to the rules that are stored, with a key for each of its moves and fields."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from movekeeper.language.file.format import FieldsRules, GivenKeys, Rulebook, StoredRules
from movekeeper.language.file.keys import Keyed, Listed, check_distinct, keys_for
from movekeeper.language.file.lines import with_lines
from movekeeper.language.file.reading import plain_data
from movekeeper.language.file.sections import validated
from movekeeper.language.mistakes import Path
from movekeeper.language.names import key_of, loosely

_RESERVED = ("any", "dice")


@dataclass(frozen=True)
class GameFile:
    """A file that has the right shape. Whether it fits a game is still to be seen."""

    text: str
    book: Rulebook


@dataclass(frozen=True)
class Known:
    """What has a key already, in the rules that a file follows or builds on."""

    moves: Sequence[Keyed] = ()
    fields: Sequence[Keyed] = ()
    # The names of the installed game's moves, by their keys.
    installed: Mapping[str, str] | None = None


def read_file(text: str, *, is_ours: bool = False) -> GameFile:
    with with_lines(text):
        book = validated(Rulebook, plain_data(text, is_ours=is_ours))
        return GameFile(text.removeprefix("\ufeff"), book)


def _listed_fields(book: Rulebook) -> list[Listed]:
    """Kinds of sheet may share a name, which then has one key."""
    holders: list[tuple[FieldsRules | None, Path]]
    holders = [(book.game, ("game",)), (book.shared, ("shared",))]
    holders += [
        (k, ("game", "kinds", n)) for n, k in (book.game.kinds.items() if book.game else ())
    ]
    listed: list[Listed] = []
    for holder, path in holders:
        own = [
            Listed(n, rules.was, (*path, at))
            for at, n, rules in (holder.fields() if holder else ())
        ]
        check_distinct((each.section, each.name) for each in own)
        listed += own
    return listed


def _as_they_were(entries: Sequence[Listed]) -> list[Keyed]:
    return [Keyed(key_of(e.was), e.was, e.was) for e in entries if e.was and key_of(e.was)]


def stored_rules(
    book: Rulebook, known: Known, builds_on: StoredRules | None = None, installed: bool = False
) -> StoredRules:
    """An `installed` file has no campaign to take its keys from, so its `was` gives them."""
    moves = [Listed(name, move.was, ("moves",)) for name, move in book.moves.items()]
    every = _listed_fields(book)
    fields = list({loosely(each.name): each for each in reversed(every)}.values())[::-1]
    earlier_moves = [*known.moves, *(_as_they_were(moves) if installed else ())]
    earlier_fields = [*known.fields, *(_as_they_were(fields) if installed else ())]
    keys = keys_for(fields, "score", earlier_fields, {}, reserved=_RESERVED)
    by_name = {loosely(name): key for name, key in keys.items()}
    given = GivenKeys(
        scores={each.name: by_name[loosely(each.name)] for each in every},
        moves=keys_for(moves, "move", earlier_moves, known.installed or {}),
    )
    return StoredRules.model_construct(**dict(book), given_keys=given, builds_on=builds_on)
