"""One file on top of another that it extends."""

from collections.abc import Sequence
from functools import reduce
from typing import Any, TypeVar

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
from movekeeper.language.mistakes import Path
from movekeeper.language.names import loosely

S = TypeVar("S", bound=Section)

# One of these is replaced whole. Any other section keeps what the later file leaves out.
_WHOLE = (MoveRules, ModifierRules, ReactionRules, ProcedureRules, TableRules, RollRules)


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
    whole: StoredRules = reduce(_on_top, (book.but(moves={}) for book in books))
    keys = [book.given_keys.scores for book in books if book.given_keys]
    return whole.but(given_keys=GivenKeys(scores={n: k for each in keys for n, k in each.items()}))


def has_place(book: Rulebook, path: Path) -> bool:
    """Whether this one file has a move, a card or the like, which the merged rules have there."""
    part: object = book
    for step in map(str, path):
        entries = {loosely(k): v for k, v in part.items()} if isinstance(part, dict) else None
        part = getattr(part, step, None) if entries is None else entries.get(loosely(step))
    return part is not None
