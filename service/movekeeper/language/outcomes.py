"""Which of a move's steps each outcome runs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from movekeeper.engine.words import listed
from movekeeper.language.bands import is_band, span, tidy_band
from movekeeper.language.dialect import Slot
from movekeeper.language.file.format import Outcomes
from movekeeper.language.mistakes import Path, mistake
from movekeeper.language.names import key_of, loosely
from movekeeper.language.roll_kinds import RollKind
from movekeeper.language.steps.nodes import Block, Site


@dataclass(frozen=True)
class OutcomeEntry:
    """What a move lists under one name in `outcomes`."""

    name: str
    steps: Block
    # The result must be one of these.
    results: frozenset[str]
    # For those of them that the entry's range covers only in part, the range.
    in_part: frozenset[str] = frozenset()
    scores: tuple[int, int] = (0, 0)

    def applies(self, result: Sequence[str], score: int) -> bool:
        within = self.scores[0] <= score <= self.scores[1]
        return not (self.results if within else self.results - self.in_part).isdisjoint(result)


def _name_of(slot: Slot) -> str:
    return slot.name or key_of(slot.key)


def slot_named(site: Site, name: str, slots: Sequence[Slot]) -> Slot | None:
    by_band = (slot for slot in slots if slot.band == tidy_band(name))
    naming = site.rules.lexicon.naming
    index = naming.index({_name_of(s): s for s in slots}, {s.key: s for s in slots})
    return next(by_band, None) or index.get(name)


def _wider(site: Site, name: str, kind: RollKind, steps: Block, path: Path) -> OutcomeEntry:
    """For a name that is not just one outcome: several, a range, or what comes on top."""
    keys = {slot.key for slot in kind.slots} | kind.also.keys()
    if is_band(name) and kind.bands and not site.rules.host:
        low, high = span(name, path)
        spans = {slot.key: span(slot.band or "", path) for slot in kind.slots}
        touched = {key for key, (least, most) in spans.items() if least <= high and low <= most}
        in_part = {key for key in touched if spans[key][0] < low or high < spans[key][1]}
        return OutcomeEntry(name, steps, frozenset(touched), frozenset(in_part), (low, high))
    if results := keys & site.rules.lexicon.results.get(loosely(name), set()):
        return OutcomeEntry(name, steps, frozenset(results))
    known = [_name_of(s) + (f" ({s.band})" if s.band else "") for s in kind.slots] + [*kind.also]
    raise mistake(path, f"This roll has no such outcome. Use {listed(known, 'or')}.")


def entries_of(site: Site, written: Outcomes, kind: RollKind, path: Path) -> list[OutcomeEntry]:
    """In the order in which they run: the move's own, and then its roll's usual ones."""
    exact: dict[str, str] = {}
    entries = []
    for name, steps in written.items():
        block = site.block(steps, at := (*path, name))
        with site.mistakes.noted():
            if (slot := slot_named(site, name, kind.slots)) is None:
                entries.append(_wider(site, name, kind, block, at))
            elif (first := exact.setdefault(slot.key, name)) != name:
                raise mistake(at, f"This is the same outcome as {first}. Keep one.")
            else:
                entries.append(OutcomeEntry(name, block, frozenset([slot.key])))
    all_read = len(entries) == len(written)
    entries += [each for each in kind.usual if each.results.isdisjoint(exact)]
    covered = {key for entry in entries for key in entry.results}
    for slot in kind.slots if all_read else ():
        if slot.key not in covered:
            problem = "This outcome is missing. Add it, even if nothing happens on it."
            site.mistakes.add((*path, _name_of(slot)), problem)
    return entries


def usual_entries(
    site: Site, written: Outcomes, kind: RollKind, path: Path
) -> Iterator[OutcomeEntry]:
    for name, steps in written.items():
        block = site.block(steps, at := (*path, name))
        if (slot := slot_named(site, name, kind.slots)) is None:
            known = listed(map(_name_of, kind.slots), "or")
            site.mistakes.add(at, f"This roll has no such outcome. Use {known}.")
        else:
            yield OutcomeEntry(name, block, frozenset([slot.key]))


def text_of(slot: Slot, entries: Sequence[OutcomeEntry], kind: RollKind) -> str:
    """What the catalogue says of one outcome."""
    texts = []
    for entry in (each for each in entries if each.steps.text):
        if slot.key in entry.results - entry.in_part:
            texts.append(entry.steps.text)
        elif slot.key in entry.results or not entry.results.isdisjoint(kind.also):
            texts.append(f"On {entry.name}: {entry.steps.text}")
    return " ".join(texts) or "Nothing more happens."
