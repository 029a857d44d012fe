"""The moves, oracles and assets of a ruleset with its expansions on top, and whose they are."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from movekeeper.engine.words import counted
from movekeeper.importers.datasworn import ids
from movekeeper.importers.datasworn.shapes import (
    Asset,
    Collection,
    Entry,
    Move,
    Oracle,
    Origin,
    Package,
)
from movekeeper.importers.report import Report, is_non_commercial
from movekeeper.importers.sources import too_large
from movekeeper.language import limits

E = TypeVar("E", bound=Entry)
_PATTERNS = 500


@dataclass(eq=False)
class Placed(Generic[E]):
    entry: E
    package: Package
    origin: Origin
    # What it lies within, the outermost first.
    within: tuple[Entry, ...]
    # What the game file calls it, once that is settled.
    name: str = ""
    # Its collection has been replaced, so it is there only for what still refers to it.
    retired: bool = False

    @property
    def terms(self) -> str:
        """For its own text, if its licence needs a warning."""
        licence = self.origin.license or ""
        return f"For non-commercial use only: {licence}" if is_non_commercial(licence) else ""


class Shelf(Generic[E]):
    """The entries of one kind. The id of one that was replaced leads to its replacement."""

    def __init__(
        self, what: str, most: int, report: Report, stays: Callable[[E], object] = lambda it: False
    ) -> None:
        """No expansion replaces an entry that `stays`."""
        self._what, self._most, self._report, self._stays = what, most, report, stays
        self._by_id: dict[str, Placed[E]] = {}
        self._matching: dict[str, list[Placed[E]]] = {}
        self._collections: dict[str, Entry] = {}

    def __iter__(self) -> Iterator[Placed[E]]:
        return iter(dict.fromkeys(self._by_id.values()))

    def get(self, id_: str) -> Placed[E] | None:
        return self._by_id.get(id_)

    def matching(self, pattern: str) -> list[Placed[E]]:
        if "*" not in pattern:
            return [found] if (found := self.get(pattern)) else []
        if pattern not in self._matching:
            if len(self._matching) >= _PATTERNS:
                raise too_large(f"An import follows at most {_PATTERNS} ids that have wildcards.")
            fitting = (it for id_, it in self._by_id.items() if ids.matches(pattern, id_))
            self._matching[pattern] = list(dict.fromkeys(fitting))
        return self._matching[pattern]

    def add(self, entry: E, package: Package, within: tuple[Entry, ...]) -> None:
        origins = [entry.origin, *(each.origin for each in reversed(within))]
        placed = Placed(entry, package, next(filter(None, origins), package), within)
        if twin := self.get(entry.id):
            self._report.gap(twin.entry.name, "Another entry has the same id, and took its place.")
        for old in (it for pattern in entry.replaces[:20] for it in self.matching(pattern)):
            if old.package is package:
                why = "Each of these is an alternative to an entry of its own book. Both came over."
                self._report.gap(entry.name, why)
            elif not self._stays(old.entry):
                why = f"{package.name} replaces these {self._what} with its own."
                self._report.gap(old.entry.name, why)
                self._by_id = {k: placed if it is old else it for k, it in self._by_id.items()}
        self._by_id[entry.id] = placed
        self._matching.clear()
        if len(self._by_id) > self._most:
            raise too_large(f"A game has at most {self._most:,} {self._what}. Import fewer books.")

    def add_all(
        self,
        collections: Mapping[str, Collection[E]],
        package: Package,
        within: tuple[Entry, ...] = (),
    ) -> None:
        for collection in collections.values():
            self._collections[collection.id] = collection
            if collection.summary or collection.description:
                why = f"The introductions to these collections of {self._what} were left out."
                self._report.gap(collection.name, why)
            enhanced = filter(None, map(self._collections.get, collection.enhances))
            name = next(enhanced, collection).name
            path = (*within, collection.model_copy(update={"name": name}))
            for entry in collection.contents.values():
                self.add(entry, package, path)
            self.add_all(collection.collections, package, path)
            for pattern in collection.replaces[:20]:
                self._retire(pattern, package)

    def _retire(self, pattern: str, package: Package) -> None:
        for old in self:
            if old.package is package or self._stays(old.entry):
                continue
            if any(ids.matches(pattern, c.id) for c in old.within):
                old.retired = True
                why = f"{package.name} replaces the collection of these, so they are not offered."
                self._report.gap(old.entry.name, why)


class Contents:
    def __init__(
        self, packages: Sequence[Package], report: Report, is_installed: Callable[[Move], object]
    ) -> None:
        self.packages, self._report = packages, report
        self.moves = Shelf[Move]("moves", limits.MOVES, report, is_installed)
        self.oracles = Shelf[Oracle]("oracles", limits.ENTRIES, report)
        self.assets = Shelf[Asset]("assets", limits.CARDS, report)
        for package in packages:
            self._add(package)
            for section, held in (package.model_extra or {}).items():
                self._report_left(package, section, held)
        self._credit()

    def _add(self, package: Package) -> None:
        self.moves.add_all(package.moves, package)
        self.assets.add_all(package.assets, package)
        for asset in [each for each in self.assets if each.package is package]:
            within = (*asset.within, asset.entry)
            for ability in asset.entry.abilities:
                for move in ability.moves.values():
                    self.moves.add(move, package, within)
                for oracle in ability.oracles.values():
                    self.oracles.add(oracle, package, within)
        for placed in [each for each in self.moves if each.package is package]:
            for oracle in placed.entry.own_oracles:
                self.oracles.add(oracle, package, (*placed.within, placed.entry))
        self.oracles.add_all(package.oracles, package)

    def _report_left(self, package: Package, section: str, held: Any) -> None:
        for entry in _entries_in(held):
            origin = entry.get("_source")
            licence = str(origin.get("license")) if isinstance(origin, dict) else ""
            warning = " (non-commercial)" if is_non_commercial(licence) else ""
            why = f"A game file has no place for the `{section}` of {package.name}."
            self._report.gap(f"{entry['name']}{warning}", why)

    def _credit(self) -> None:
        """Each package, and then each source of some of its entries that differs from it."""

        def terms(origin: Origin) -> tuple[str, tuple[str, ...], str | None, str | None]:
            authors = tuple(each.name for each in origin.authors[:20])
            return origin.title, authors, origin.license, origin.url

        every: list[Placed[Any]] = [*self.moves, *self.oracles, *self.assets]
        for package in self.packages:
            self._report.credit(package.name, *terms(package)[1:])
            others: dict[Any, list[str]] = {}
            for each in every:
                if each.package is package and terms(each.origin)[:3] != terms(package)[:3]:
                    others.setdefault(terms(each.origin), []).append(each.entry.name)
            for (title, authors, licence, url), names in others.items():
                self._report.credit(title or package.name, authors, licence, url, _some(names))


def _some(names: Sequence[str]) -> str:
    more = f" and {counted(len(names) - 12, 'other')}" if len(names) > 12 else ""
    return ", ".join(names[:12]) + more


def _entries_in(held: Any) -> Iterator[dict[str, Any]]:
    """The named things in a section, through any collections."""
    items: Iterable[Any] = held.values() if isinstance(held, dict) else ()
    for item in held if isinstance(held, list) else items:
        if isinstance(item, dict) and ("contents" in item or "collections" in item):
            yield from _entries_in(item.get("contents"))
            yield from _entries_in(item.get("collections"))
        elif isinstance(item, dict) and "name" in item and "_id" in item:
            yield item
