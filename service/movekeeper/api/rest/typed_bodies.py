"""The bodies in one game's OpenAPI document, with a name for each field of a game file."""

from collections.abc import Iterator, Sequence
from typing import Any

from pydantic import Field

from movekeeper.api import inputs
from movekeeper.api.game_api import GameApi
from movekeeper.api.operation import Operation
from movekeeper.api.sheet_fields import SheetFields, TypedField
from movekeeper.commands.campaigns import CampaignEdit
from movekeeper.commands.characters import CharacterEdit, Delta
from movekeeper.commands.tracks import NewTrack
from movekeeper.engine.field_edits import HomebrewFlagInput, HomebrewScoreInput, HomebrewTextInput
from movekeeper.engine.model import Model, derived_model
from movekeeper.engine.tracks import CLOCK

_ENTRIES = {"scores": HomebrewScoreInput, "flags": HomebrewFlagInput, "texts": HomebrewTextInput}
_ABOUT = "Only those that are named change. The list also takes those of a campaign's homebrew."


def _lists(stem: str, fields: Sequence[TypedField]) -> dict[str, Any]:
    lists = {}
    for name, entry in _ENTRIES.items():
        typed = {
            f"field_{at}": (
                each.annotation | None,
                Field(None, alias=each.key, description=each.description),
            )
            for at, each in enumerate(fields)
            if each.list_name == name and not each.computed
        }
        about = "Null puts one back to where it starts."
        by_key = derived_model(stem + name.title(), Model, about, **typed)
        lists[name] = (by_key | list[entry] | None, Field(None, description=_ABOUT))  # type: ignore[valid-type]
    return lists


def _narrower(fields: SheetFields) -> Iterator[tuple[type[Model], dict[str, Any]]]:
    """Each body that has more to be typed than a sheet, with those fields."""
    yield CampaignEdit, _lists(fields.shared_name, fields.shared)
    if fields.scores:
        delta: Any = inputs.extended(Delta, counter=(fields.scores, ...))
        yield CharacterEdit, {"deltas": (tuple[delta, ...], CharacterEdit.model_fields["deltas"])}
    if fields.track_kinds:
        yield NewTrack, {"kind": (fields.track_kinds, fields.track_kinds(CLOCK))}


def rest_bodies(api: GameApi, operations: Sequence[Operation]) -> Iterator[type[Model] | None]:
    """That of each operation."""
    if (fields := api.sheet_fields) is None:
        yield from map(api.body, operations)
        return
    picks = {name: (options | None, None) for name, options in fields.picks.items()}
    sheet = inputs.extended(api.bodies.sheet, **picks, **_lists(fields.sheet_name, fields.of_sheet))
    bodies, narrower = api.bodies.with_sheet(sheet), dict(_narrower(fields))
    for operation in operations:
        body = operation.body and bodies.filled(operation.body)
        for kind, parts in narrower.items():
            body = inputs.extended(body, **parts) if body and issubclass(body, kind) else body
        yield body
