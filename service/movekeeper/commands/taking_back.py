"""Taking one earlier change out of the game as it now stands, and leaving all else as it is."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from movekeeper.engine.covers import NO_COVER, cover_for, made_valid
from movekeeper.engine.model import Model
from movekeeper.engine.state import State, without

# The way from a state to one of its parts, such as ("characters", an id, "sheet", "stress").
Path = tuple[str, ...]

# What no change is taken back from. Covers are dealt with as the views that they give.
_NOT_OF_THE_STATE = frozenset({"plays", "prompts", "opened_at", "seeds", "covers"})
_NOT_OF_A_THING = frozenset({"version", "gm_version"})


def _parts(path: Path, *forms: Any) -> list[Mapping[str, Any]] | None:
    """Each form of a value by its parts, if those can change one without another: a model's
    fields, a mapping's entries, or those of a list, such as of scores, whose keys stay the same."""
    first = forms[0]
    if any(type(form) is not type(first) for form in forms):
        return None
    if isinstance(first, Model):
        left_out = {0: _NOT_OF_THE_STATE, 2: _NOT_OF_A_THING}.get(len(path), ())
        return [{name: it for name, it in form if name not in left_out} for form in forms]
    if isinstance(first, dict):
        return list(forms)
    if isinstance(first, tuple):
        keys = [getattr(entry, "key", None) for entry in first]
        alike = all([getattr(entry, "key", None) for entry in form] == keys for form in forms)
        if alike and None not in keys and len(set(keys)) == len(keys):
            return [dict(zip(map(str, keys), form, strict=True)) for form in forms]
    return None


def _differences(path: Path, old: Any, new: Any) -> Iterator[Path]:
    if old is new:
        return
    if parts := _parts(path, old, new):
        for key in dict.fromkeys((*parts[0], *parts[1])):
            yield from _differences((*path, key), parts[0].get(key), parts[1].get(key))
    elif old != new:
        yield path


def _taken_back(path: Path, old: Any, new: Any, now: Any) -> Any:
    """`now`, but as in `old` wherever `new` differs from that."""
    if old is new:
        return now
    if not (parts := _parts(path, old, new, now)):
        return old if any(_differences(path, old, new)) else now
    was, became, left = parts[0], parts[1], dict(parts[2])
    for key in dict.fromkeys((*was, *became)):
        if key not in was:
            left.pop(key, None)
        elif key not in became:
            left[key] = was[key]
        elif key in left:
            left[key] = _taken_back((*path, key), was[key], became[key], left[key])
    if isinstance(now, Model):
        return now.but(**left)
    return left if isinstance(now, dict) else tuple(left.values())


def _subject(state: State, key: str) -> Model | None:
    """The sheet or the threat that a cover with this key would be over."""
    return state.characters[key].sheet if key in state.characters else state.threats.get(key)


def _path_to(state: State, key: str) -> Path:
    return ("characters", key, "sheet") if key in state.characters else ("threats", key)


def _views(key: str, *states: State) -> dict[str | None, list[Model]]:
    """For the table, and each member with a view of their own: a subject in each of the states.
    There are none unless it is in all of them."""
    subjects = [subject for state in states if (subject := _subject(state, key))]
    if len(subjects) < len(states):
        return {}
    covers = [state.covers.get(key, NO_COVER) for state in states]
    members = (who for cover in covers for field in cover.fields.values() for who in field.members)
    return {
        who: [cover.over(subject, who) for cover, subject in zip(covers, subjects, strict=True)]
        for who in dict.fromkeys((None, *members))
    }


@dataclass(frozen=True)
class Change:
    """What some facts that follow one another did to the game."""

    old: State
    new: State

    def _covered(self, *others: State) -> Iterator[str]:
        """The sheets and threats that it touches, of those that hold secrets in any state."""
        old, new = self.old, self.new
        for key in dict.fromkeys(key for state in (old, new, *others) for key in state.covers):
            same_cover = old.covers.get(key) is new.covers.get(key)
            if not (same_cover and _subject(old, key) is _subject(new, key)):
                yield key

    def paths(self) -> list[Path]:
        """The parts that it changes, in truth or as anybody sees them."""
        paths = list(_differences((), self.old, self.new))
        for key in self._covered():
            for views in _views(key, self.old, self.new).values():
                paths += _differences(_path_to(self.new, key), *views)
        return paths

    def taken_from(self, now: State) -> State:
        """A later state without it. None of its `paths` may have changed in between."""
        state: State = _taken_back((), self.old, self.new, now)
        covers = dict(now.covers)
        for key in self._covered(now):
            true, path = _subject(state, key), _path_to(state, key)
            if true is None:
                covers = without(covers, key)
            elif forms := _views(key, self.old, self.new, now):
                views = {who: made_valid(true, _taken_back(path, *it)) for who, it in forms.items()}
                covers[key] = cover_for(true, views, now.covers.get(key, NO_COVER).version)
            else:
                covers[key] = self.old.covers.get(key, NO_COVER)
        return state.but(covers={key: it for key, it in covers.items() if it != NO_COVER})


def overlap(one: Path, other: Path) -> bool:
    """Whether they lead to the same part, or one to a part of the other's."""
    return one[: len(other)] == other[: len(one)]
