"""Changing somebody's partial view of a thing, without showing them what it leaves out."""

from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import Any

from movekeeper.engine.model import Model

Entries = Sequence[Any]
# For some places in one list, the place of the same entry in another.
Pairs = dict[int, int]


def _identity(entry: Any) -> Any:
    return getattr(entry, "key", None) or entry


def _same_entries(ones: Entries, others: Entries) -> Pairs:
    """Entries that have the same key, or that have no key and are equal."""
    free = {at: _identity(entry) for at, entry in enumerate(others)}
    pairs: Pairs = {}
    for at, identity in enumerate(map(_identity, ones)):
        match = next((place for place, other in free.items() if other == identity), None)
        if match is not None:
            pairs[at] = match
            del free[match]
    return pairs


def _letter_pairs(entry: Any) -> set[tuple[str, str]]:
    return set(pairwise(entry.stored() if isinstance(entry, Model) else str(entry)))


def _with_likest(pairs: Pairs, ones: Entries, others: Entries, order: Collection[int]) -> Pairs:
    """Also pair each of `ones` that is at a place in `order` with the free entry most like it."""
    pairs, taken = dict(pairs), set(pairs.values())
    free = {at: _letter_pairs(entry) for at, entry in enumerate(others) if at not in taken}
    for at in order:
        if free and at not in pairs:
            own = _letter_pairs(ones[at])
            likeness = {place: len(own & it) / (len(own | it) or 1) for place, it in free.items()}
            pairs[at] = max(likeness, key=likeness.__getitem__)
            del free[pairs[at]]
    return pairs


def _places_in_view(true: Entries, seen: Entries) -> Pairs:
    """Where each true entry is in a view, which may show an older or a plainer form of it."""
    unkeyed = [at for at, it in enumerate(seen) if isinstance(it, Model) and _identity(it) is it]
    pairs = _with_likest(_same_entries(seen, true), seen, true, unkeyed)
    return {in_true: in_view for in_view, in_true in pairs.items()}


def _edited_list(old: Entries, new: Entries, seen: Entries) -> tuple[Any, ...]:
    """An edit sends a whole list, and does not say which entry it rewrote. The secret entries
    get the first pick of the new ones, so that a doubt never publishes a reworded secret."""
    shown = _places_in_view(old, seen)
    secret_first = sorted(
        range(len(old)), key=lambda at: at in shown and seen[shown[at]] == old[at]
    )
    became = _with_likest(_same_entries(old, new), old, new, secret_first)
    view = dict(enumerate(seen))
    for at, place in shown.items():
        if at in became:
            view[place] = after_change(old[at], new[became[at]], seen[place])
        else:
            del view[place]
    added = (entry for at, entry in enumerate(new) if at not in became.values())
    return (*view.values(), *added)


def after_change(old: Any, new: Any, seen: Any) -> Any:
    """What somebody sees once `old` has become `new`, if they saw it as `seen`.

    They follow each change to a part that they saw truly, see a part being emptied, and see a
    number move by as much as it does. Whatever else was secret from them stays so.
    """
    if old == new:
        return seen
    if seen == old or not new:
        return new
    if type(old) is type(new) is type(seen) is int:
        least, most = sorted((seen, new))
        return max(least, min(most, seen + new - old))
    if isinstance(new, Model) and type(old) is type(seen) is type(new):
        parts = {name: (getattr(old, name), value, getattr(seen, name)) for name, value in new}
        return seen.but(**{name: after_change(*forms) for name, forms in parts.items()})
    if all(isinstance(form, tuple) for form in (old, new, seen)):
        return _edited_list(old, new, seen)
    return seen


def with_entry(true: Entries, at: int, seen: Entries) -> tuple[Any, ...]:
    """A view of a list that shows the true entry at this place as well."""
    shown = _places_in_view(true, seen)
    if at in shown:
        return (*seen[: shown[at]], true[at], *seen[shown[at] + 1 :])
    place = max((place + 1 for each, place in shown.items() if each < at), default=0)
    return (*seen[:place], true[at], *seen[place:])


def without_spent(true: Any, seen: Any) -> Any:
    """A view less what it still shows, though that has been used up in secret."""
    if isinstance(true, tuple):
        return tuple(seen[place] for place in sorted(_same_entries(true, seen).values()))
    return seen if true else true
