"""Changing somebody's partial view of a thing, without showing them what it leaves out."""

from collections.abc import Callable, Sequence
from typing import Any

from movekeeper.engine.model import Model

Entries = Sequence[Any]
# For some places in one list, the place of the same entry in another.
Pairs = dict[int, int]


def _same_key(one: Any, other: Any) -> bool:
    key = getattr(one, "key", None)
    return key is not None and key == other.key


def _equal_but_for_key(one: Any, other: Any) -> bool:
    """A client may send an entry back without its key."""
    keyed = isinstance(one, Model) and hasattr(one, "key")
    return bool((one.but(key=other.key) if keyed else one) == other)


def _plainer(true: Any, seen: Any) -> bool:
    """Whether a seen entry is the true one, or the true one with some of its fields left out."""
    if not isinstance(seen, Model):
        return bool(true == seen)
    return all(
        value in (None, getattr(true, name)) for name, value in seen if name != "key" or true.key
    )


def _paired(ones: Entries, others: Entries, alike: Callable[[Any, Any], bool]) -> Pairs:
    """Entries with the same key first, then equal ones, then those that are `alike`."""
    free, pairs = dict(enumerate(others)), Pairs()
    for matches in (_same_key, lambda one, other: one == other, alike):
        for at, one in enumerate(ones):
            if at not in pairs:
                place = next((place for place, it in free.items() if matches(one, it)), None)
                if place is not None:
                    pairs[at] = place
                    del free[place]
    return pairs


def _edited_list(old: Entries, new: Entries, seen: Entries) -> tuple[Any, ...]:
    """An edit sends a whole list, and does not say which entry it reworded. So if an entry with a
    secret in it has gone, any new one may be that secret, and none of them is shown."""
    shown, became = _paired(old, seen, _plainer), _paired(old, new, _equal_but_for_key)
    added = [entry for at, entry in enumerate(new) if at not in became.values()]
    view, reworded = dict(enumerate(seen)), 0
    for at, entry in enumerate(old):
        place = shown.get(at)
        secret = place is None or seen[place] != entry
        if at not in became and secret and reworded < len(added):
            reworded += 1
        elif place is not None and at in became:
            view[place] = after_change(entry, new[became[at]], seen[place])
        elif place is not None:
            del view[place]
    return (*view.values(), *(() if reworded else added))


def after_change(old: Any, new: Any, seen: Any, *, whole: bool = False) -> Any:
    """What somebody sees once `old` has become `new`, if they saw it as `seen`.

    They follow each change to a part that they saw truly, see a part being emptied or filled
    afresh, and see a number move by as much as it does. Whatever else was secret from them stays
    so. A list that is `whole` counts as one part.
    """
    if old == new:
        return seen
    if seen == old or not new:
        return new
    if type(old) is type(new) is type(seen) is int:
        least, most = sorted((seen, new))
        return max(least, min(most, seen + new - old))
    if isinstance(new, Model) and type(old) is type(seen) is type(new):
        indivisible = getattr(new, "INDIVISIBLE", ())
        parts = {
            name: after_change(
                getattr(old, name), value, getattr(seen, name), whole=name in indivisible
            )
            for name, value in new
        }
        return seen.but(**parts)
    if not whole and all(isinstance(form, tuple) for form in (old, new, seen)):
        return _edited_list(old, new, seen)
    return seen if old else new


def with_entry(true: Entries, at: int, seen: Entries) -> tuple[Any, ...]:
    """A view of a list that shows the true entry at this place as well."""
    shown = _paired(true, seen, _plainer)
    if at in shown:
        return (*seen[: shown[at]], true[at], *seen[shown[at] + 1 :])
    place = max((place + 1 for each, place in shown.items() if each < at), default=0)
    return (*seen[:place], true[at], *seen[place:])


def without_spent(true: Any, seen: Any) -> Any:
    """A view less what it still shows, though that has been used up in secret."""
    if isinstance(true, tuple):
        return tuple(seen[place] for place in sorted(_paired(true, seen, _plainer).values()))
    return seen if true else true
