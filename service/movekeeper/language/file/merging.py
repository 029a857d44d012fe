"""One file on top of another that it extends."""

from collections.abc import Sequence
from functools import reduce
from itertools import dropwhile
from typing import Any, TypeVar

from movekeeper.language.bands import tidy_band
from movekeeper.language.file.format import (
    GivenKeys,
    ModifierRules,
    MoveRules,
    ProcedureRules,
    ReactionRules,
    RollRules,
    Rulebook,
    StoredRules,
    TableRules,
)
from movekeeper.language.file.sections import Section
from movekeeper.language.mistakes import Path, mistake
from movekeeper.language.names import advice, loosely

S = TypeVar("S", bound=Section)

# One of these is replaced whole. Any other section keeps what the later file leaves out.
_WHOLE = (MoveRules, ModifierRules, ReactionRules, ProcedureRules, TableRules, RollRules)


def _given(section: Section) -> dict[str, Any]:
    return {name: getattr(section, name) for name in section.model_fields_set - {"amend"}}


def amended_move(old: MoveRules | None, new: MoveRules, path: Path) -> MoveRules:
    if old is None:
        problem = "The game has no move of this name that is written in a file."
        raise mistake((*path, "amend"), f"{problem} Give the whole move, without this.")
    changes = _given(new).items()
    return old.but(**{n: _on_top(getattr(old, n), each, n == "bands") for n, each in changes})


def _amended_table(old: TableRules | None, new: TableRules, path: Path) -> TableRules:
    if old is None:
        raise mistake((*path, "amend"), "The game has no table of this name. Remove this.")
    rows, bands = dict(old.rows), {tidy_band(band): band for band in old.rows}
    for band, words in new.rows.items():
        if (same := bands.get(tidy_band(band))) is None:
            problem = f"The game's table has no such row. {advice(band, old.rows)}"
            raise mistake((*path, "rows", band), problem)
        rows[same] = (*words, *dropwhile(lambda step: step.say and not step.if_, rows[same]))
    return old.but(**_given(new) | {"rows": rows})


def _book_on_top(old: StoredRules, new: StoredRules) -> StoredRules:
    below = {loosely(name): table for name, table in old.tables.items()}
    tables = {
        name: _amended_table(below.get(loosely(name)), table, ("tables", name))
        for name, table in new.tables.items()
        if table.amend
    }
    whole: StoredRules = _on_top(old, new.but(tables=new.tables | tables) if tables else new)
    return whole


def _on_top(old: Any, new: Any, whole: bool = False) -> Any:
    if isinstance(old, dict) and isinstance(new, dict) and not whole:
        names = {loosely(name): name for name in old}
        same = {names.get(loosely(name), name): each for name, each in new.items()}
        return old | {name: _on_top(old.get(name), each) for name, each in same.items()}
    if isinstance(old, Section) and type(old) is type(new) and not isinstance(old, _WHOLE):
        given = (name for name in new.model_fields_set if name != "given_keys")
        return old.but(
            **{
                n: _on_top(getattr(old, n), getattr(new, n), n in ("bands", "options"))
                for n in given
            }
        )
    return new


def merged(books: Sequence[StoredRules]) -> StoredRules:
    """Their own `moves` are left out, since those are matched by key."""
    if len(books) == 1:
        return books[0]
    whole = reduce(_book_on_top, (book.but(moves={}) for book in books))
    keys = [book.given_keys.scores for book in books if book.given_keys]
    return whole.but(given_keys=GivenKeys(scores={n: k for each in keys for n, k in each.items()}))


def has_place(book: Rulebook, path: Path) -> bool:
    """Whether this one file has a move, a card or the like, which the merged rules have there."""
    part: object = book
    for step in map(str, path):
        entries = {loosely(k): v for k, v in part.items()} if isinstance(part, dict) else None
        part = getattr(part, step, None) if entries is None else entries.get(loosely(step))
    return part is not None
