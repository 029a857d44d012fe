"""The keys that a file's moves, scores and bands get.

Sheets, waiting plays and clients know a thing by its key. So it keeps the key that it has in a
campaign for as long as it is in the file, even under a new name.
"""

import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from movekeeper.engine.words import quoted
from movekeeper.language.mistakes import Path, mistake
from movekeeper.language.names import Index, key_of, loosely


@dataclass(frozen=True)
class Keyed:
    """A move or a score that a campaign has already."""

    key: str
    # What a file lists it under, and what players see.
    name: str
    label: str
    was: str | None = None


@dataclass(frozen=True)
class Listed:
    """A move or a score in a new file."""

    name: str
    was: str | None
    section: Path


def check_distinct(names: Iterable[tuple[Path, str]]) -> None:
    seen: dict[str, str] = {}
    for section, name in names:
        if (first := seen.get(loosely(name))) is not None:
            raise mistake((*section, name), f"This is the same as {quoted(first)}. Rename one.")
        seen[loosely(name)] = name


def new_keys(
    names: Collection[str], kind: str, taken: Iterable[str] = (), avoided: Iterable[str] = ()
) -> dict[str, str]:
    """A name's Latin letters and digits, with a code of the whole name if those will not do."""
    used, shunned = set(map(loosely, taken)), set(map(loosely, avoided))
    wanted = Counter(loosely(key_of(name)) for name in names)
    keys = {}
    for name in names:
        key, coded = key_of(name), loosely(name)
        stem = key[:57].rstrip("-") or kind
        shared = wanted[loosely(key)] > 1 and loosely(key) != coded
        unfit = not key or shared or loosely(key) in shunned
        while unfit or loosely(key) in used:
            coded = hashlib.sha256(coded.encode()).hexdigest()
            key, unfit = f"{stem}-{coded[:6]}", False
        used.add(loosely(key))
        keys[name] = key
    return keys


def plain_key(name: str, kind: str, within: str = "") -> str:
    """A key that follows from the name alone. It starts with that of what it is `within`."""
    whole = f"{within} {name}" if within else name
    key = key_of(whole)
    if key and loosely(key) == loosely(whole):
        return key
    code = hashlib.sha256(loosely(whole).encode()).hexdigest()[:6]
    return f"{key[:57].rstrip('-') or kind}-{code}"


def _without_accents(name: str) -> str:
    letters = "".join(unicodedata.normalize("NFKD", each) for each in name)
    return re.sub("[\u0300-\u036f]", "", letters)


def keys_for(
    entries: Sequence[Listed],
    kind: str,
    earlier: Sequence[Keyed],
    own: Mapping[str, str],
    reserved: Iterable[str] = (),
) -> dict[str, str]:
    """The key of each name. `own` has the installed game's names, by their keys."""
    check_distinct((entry.section, entry.name) for entry in entries)
    by_name = Index({each.name: each for each in reversed(earlier)})
    names = {each.name: each.key for each in reversed(earlier)}
    labels = {each.label: each.key for each in reversed(earlier)}
    old_keys, own_keys = {each.key: each.key for each in earlier}, {key: key for key in own}
    anyhow = Index(names, own_keys, {name: key for key, name in own.items()}, old_keys, labels)
    keys: dict[str, str] = {}

    for entry in entries:
        same = by_name.get(entry.name)
        # A file that is sent again still says `was`, and by then that name may be another's.
        done = same and loosely(same.was or "") == loosely(entry.was or "")
        if entry.was and (key := same.key if same and done else anyhow.get(entry.was)):
            if key in keys.values():
                problem = "Something else in the file was this too. Keep one."
                raise mistake((*entry.section, entry.name, "was"), problem)
            keys[entry.name] = key

    by_key = Index(old_keys)
    claims: list[Callable[[str], str | None]] = [
        Index(own_keys).get,
        Index(names).get,
        anyhow.get,
        lambda name: by_key.get(_without_accents(name)),
    ]
    for claim in claims:
        for name in (entry.name for entry in entries if entry.name not in keys):
            if (key := claim(name)) and key not in keys.values():
                keys[name] = key

    new = [entry.name for entry in entries if entry.name not in keys]
    return keys | new_keys(new, kind, (*keys.values(), *own, *reserved), avoided=old_keys)
