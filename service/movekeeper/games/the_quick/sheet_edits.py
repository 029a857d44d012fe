"""What a player cannot do to their own sheet, besides editing the fields that the GM keeps."""

from collections import Counter
from collections.abc import Iterable

from movekeeper.engine.events.characters import SheetRevised
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.state import Character
from movekeeper.engine.table import Table
from movekeeper.engine.words import folded, quoted
from movekeeper.games.the_quick.pool import entries_of
from movekeeper.games.the_quick.roll import QuickRolling
from movekeeper.games.the_quick.sheet import QuickHarm, QuickHarmKind, QuickSheet, sheet_of


def _permanent(sheet: QuickSheet) -> Counter[tuple[QuickHarmKind, str]]:
    return Counter((harm.kind, harm.description or "") for harm in sheet.harms if harm.permanent)


def _fills_in(old: QuickHarm, new: QuickHarm) -> bool:
    """Whether a permanent Harm is as it was, but for a kind or a description that it lacked."""
    same_kind = old.kind in (new.kind, QuickHarmKind.UNSPECIFIED)
    same_words = not old.description or old.description == new.description
    return new.permanent and new.key in (old.key, None) and same_kind and same_words


def _keeps_permanent_harms(old: QuickSheet, new: QuickSheet) -> bool:
    """Each is still there word for word, or is filled in by an edit that moves and heals none."""
    if _permanent(old) <= _permanent(new):
        return True
    pairs = zip(old.harms, new.harms, strict=False)
    kept = all(_fills_in(before, after) for before, after in pairs if before.permanent)
    return kept and len(new.harms) >= len(old.harms)


def _check_harms(table: Table, old: QuickSheet, new: QuickSheet) -> None:
    if not _keeps_permanent_harms(old, new):
        table.viewer.require_gm("heal or rewrite a permanent Harm", "sheet.harms")
    if len(new.harms) < len(old.harms):
        edits = [entry.fact for entry in table.entries if isinstance(entry.fact, SheetRevised)]
        if not (edits[-1].reason or "").strip():
            raise Refusal(Code.INVALID_INPUT, "Give a reason for healing a Harm.", "reason")


def _dropped(used: Iterable[str], old: Iterable[str], new: Iterable[str]) -> list[str]:
    gone = {*map(folded, old)} - {*map(folded, new)}
    return [name for name in used if folded(name) in gone]


def _invoked_now(table: Table, character_id: str) -> list[str]:
    """The entries in the character's waiting plays, of those plays that the caller can see."""
    return [
        name
        for play in table.state.plays.values()
        if play.character_id == character_id and table.viewer.within(play.seen_by)
        if isinstance(play.rolling, QuickRolling)
        for name in (*play.rolling.advantages, *play.rolling.aspects)
    ]


def check_players_edit(table: Table, before: Character, after: Character) -> None:
    """What a player has used stays on the sheet while it counts, for the table to check."""
    old, new, viewer = sheet_of(before), sheet_of(after), table.viewer
    _check_harms(table, old, new)
    for power in _dropped(old.tapped_powers, old.powers, new.powers):
        viewer.require_gm(f"remove {quoted(power)} in the scene where it is tapped", "sheet.powers")
    for entry in _dropped(_invoked_now(table, after.id), entries_of(old), entries_of(new)):
        viewer.require_gm(f"remove {quoted(entry)} while a play that invokes it waits", "sheet")
