"""Recording what follows from a change to a sheet or to the campaign's fields."""

from movekeeper.engine.audience import GMS_ONLY
from movekeeper.engine.events.fields import SharedChanged
from movekeeper.engine.fields import (
    AnyEntry,
    Fields,
    HomebrewFlag,
    HomebrewScore,
    by_list,
)
from movekeeper.engine.play import Play
from movekeeper.engine.table import Table
from movekeeper.engine.words import because, listed, quoted
from movekeeper.language.budget import budget_of
from movekeeper.language.fitting import Fitting
from movekeeper.language.lexicon import Lexicon
from movekeeper.language.sheet import HomebrewSheet
from movekeeper.language.sheet_events import FieldsWorkedOut


def _differing(old: Fields, new: Fields) -> list[tuple[bool, list[AnyEntry]]]:
    """The entries that have changed: those for everybody, and those for the GMs alone."""
    changed = [each for each in new.entries() if old.entry(each.key) != each]
    parts = ((gms, [each for each in changed if each.gm_only == gms]) for gms in (False, True))
    return [(gms, entries) for gms, entries in parts if entries]


def _moved(old: Fields, entries: list[AnyEntry]) -> list[AnyEntry]:
    pairs = ((each, old.entry(each.key)) for each in entries if not each.computed)
    return [each for each, was in pairs if was and was.value != each.value]


def work_out_sheet(
    lexicon: Lexicon, table: Table, character_id: str, play: Play | None, lenient: bool = False
) -> None:
    """After a change to a sheet, record what follows from it."""
    old = table.state.characters[character_id].sheet
    if not isinstance(old, HomebrewSheet):
        return
    kind = lexicon.kinds.get(old.kind)
    if (
        kind
        and kind.has_formulas
        and (new := Fitting(lexicon, table, lenient=lenient).sheet(old)) is not old
    ):
        for _, entries in _differing(old, new):
            moved = listed(f"{each.label} {each.value}" for each in _moved(old, entries))
            name = table.name(character_id, GMS_ONLY)
            text = f"{name} now has {moved}." if _moved(old, entries) else None
            event = FieldsWorkedOut(character_id=character_id, **by_list(entries))
            table.record(event, play=play, text=text)


def work_out_after(lexicon: Lexicon, table: Table, character_id: str, key: str, play: Play) -> None:
    """The same after a change to just one field, from which often nothing follows."""
    sheet = table.state.characters[character_id].sheet
    kind = lexicon.kinds.get(sheet.kind) if isinstance(sheet, HomebrewSheet) else None
    if kind and kind.has_formulas and key in kind.in_no_formula:
        assert isinstance(sheet, HomebrewSheet)
        fitting, entry = Fitting(lexicon, table), sheet.entry(key)
        fitting.world.draft = sheet
        if fitting.entry(kind.fields[key], entry) is entry:
            return
    work_out_sheet(lexicon, table, character_id, play)


def _in_words(old: Fields, entry: AnyEntry) -> str:
    was = old.entry(entry.key)
    if isinstance(entry, HomebrewScore):
        rises = isinstance(was, HomebrewScore) and entry.value > was.value
        return f"{entry.label} {'rises' if rises else 'falls'} to {entry.value}"
    if isinstance(entry, HomebrewFlag):
        return f"{entry.label} is {'marked' if entry.value else 'cleared'}"
    return f"{entry.label} is now {quoted(entry.value) if entry.value else 'empty'}"


def change_shared(
    lexicon: Lexicon, table: Table, new: Fields, play: Play | None, reason: str | None = None
) -> None:
    """The campaign's fields are nobody's secret, so a secret play changes them in the open."""
    old = table.state.shared
    new = Fitting(lexicon, table).fitted(lexicon.shared, new)
    for for_gms, entries in _differing(old, new):
        moved = [_in_words(old, each) for each in _moved(old, entries)]
        text = because(listed(moved), reason) if moved else None
        keys = {each.key for each in entries}
        before = tuple(each for each in old.scores if each.key in keys)
        event = SharedChanged(**by_list(entries), scores_before=before, reason=reason)
        table.record_openly(event, GMS_ONLY if for_gms else None, play, text)
    if any(kind.follows_shared for kind in lexicon.kinds.values()):
        for character_id in table.state.characters:
            work_out_sheet(lexicon, table, character_id, play)
            if play:
                budget_of(table).check_recorded(table)
