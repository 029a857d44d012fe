"""Breaking changes in the public Python names, as Griffe finds them."""

from collections.abc import Iterator
from pathlib import Path
from typing import cast

import griffe

PLUGIN = "pytest_plugin"
# Every public name of these is kept. A module inside one is public only if `__all__` has it.
MODULES = ["client", "testing", PLUGIN]
# Of the engine, only what docs/game-packages.md lists.
ENGINE = {
    "dice": "Roll Die DiceWanted",
    "effects": "Say Change Choose Branch Tell OweGmMove Who",
    "events.base": "Event SheetEffect",
    "game": "Game Move MoveInput MoveKind Outcome",
    "model": "Model Id Key Name Text Count Shift",
    "prompts": "Ask Answer Option Range TextWanted",
    "refusals": "Refusal Code Gone",
    "sheets": "Sheet Counter",
    "state": "Character Settings",
    "steps": "Step Question Rolling Chance",
    "table": "Table",
    "table.Table": "character visible_characters pcs name change record new_id track "
    "add_track change_track remove_track",
    "tracks": "Track TrackField",
    "turn": "Turn",
    "turn.Turn": "character target move table name say change record use then ask call_roll "
    "roll show settle",
}
FOR_HOMEBREW = {
    "game.Game": "original with_homebrew move_under fitted_sheet",
    "game.Move": "homebrew",
}


def load(source: Path) -> griffe.Object | griffe.Alias:
    return griffe.load(
        "movekeeper", search_paths=[source], try_relative_path=False, allow_inspection=False
    )


def _members(package: griffe.Object | griffe.Alias, path: str) -> dict[str, griffe.Object]:
    try:
        return dict(package[path].members)
    except KeyError:
        return {}


def _mark_what_is_public(package: griffe.Object | griffe.Alias) -> None:
    for module in MODULES:
        for member in _members(package, module).values():
            if not member.is_alias and member.is_module:
                member.public = member.is_exported
    for path, names in ENGINE.items():
        for name, member in _members(package, f"engine.{path}").items():
            member.public = name in names.split()
    for path, names in FOR_HOMEBREW.items():
        for name, member in _members(package, f"engine.{path}").items():
            if name in names.split():
                member.public = False


def _still_inherited(change: griffe.Breakage) -> bool:
    """Griffe takes a base class for removed when another class has come in between."""
    if change.kind is not griffe.BreakageKind.CLASS_REMOVED_BASE:
        return False
    kind = cast(griffe.Class, change.obj)
    bases = {_path(base) for each in (kind, *kind.mro()) for base in each.bases}
    return all(_path(base) in bases for base in change.old_value)


def _path(base: str | griffe.Expr) -> str:
    return base if isinstance(base, str) else base.canonical_path


def breaks(old: Path, new: Path) -> Iterator[str]:
    before, after = load(old), load(new)
    _mark_what_is_public(before)
    for module in [*MODULES, *(f"engine.{path}" for path in ENGINE if path.islower())]:
        if not _members(before, module):
            continue
        if not _members(after, module):
            yield f"movekeeper.{module}: is gone"
            continue
        for change in griffe.find_breaking_changes(before[module], after[module]):
            if _still_inherited(change):
                continue
            parameter = change.old_value or change.new_value
            if not isinstance(parameter, griffe.Parameter):
                # What an attribute is set to is the code's own affair.
                if change.kind is not griffe.BreakageKind.ATTRIBUTE_CHANGED_VALUE:
                    yield f"{change.obj.path}: {change.kind.value.lower()}"
            # Only pytest calls a fixture.
            elif module != PLUGIN:
                yield f"{change.obj.path}({parameter.name}): {change.kind.value.lower()}"
