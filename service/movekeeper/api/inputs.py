"""Request bodies with fields that depend on the games.

GraphQL has no unions of inputs, so each of these has the fields of every installed game, all
optional. The campaign's own game then refuses by name any field that is not its own.
"""

from collections.abc import Callable, Iterable
from typing import Annotated, Any, TypeVar

from pydantic import Field

from movekeeper.commands import campaigns, characters, threats
from movekeeper.commands.left_out import answer_fields
from movekeeper.engine.game import Game
from movekeeper.engine.model import Model, derived_model
from movekeeper.engine.patches import patch_of, without_none
from movekeeper.runtime.games import python_games

M = TypeVar("M", bound=Model)


def _fields_of(games: Iterable[Game], model_of: Callable[[Game], type[Model] | None]) -> Any:
    kinds: dict[str, Any] = {}
    notes: dict[str, list[str]] = {}
    for game in games:
        model = model_of(game)
        for name, field in model.model_fields.items() if model else ():
            kind = without_none(field.annotation)
            kind = Annotated[kind, *field.metadata] if field.metadata else kind
            kinds[name] = kind if kinds.get(name, kind) == kind else kinds[name] | kind
            note = f"{game.name}: {field.description}" if field.description else f"{game.name}."
            notes.setdefault(name, []).append(note)
    return {
        name: (kind | None, Field(None, description=" ".join(notes[name])))
        for name, kind in kinds.items()
    }


def _of_all_games(name: str, doc: str, model_of: Callable[[Game], type[Model] | None]) -> Any:
    fields = _fields_of(python_games().values(), model_of)
    return derived_model(name, Model, doc, **fields)


def extended(model: type[M], **fields: Any) -> type[M]:
    """The same body, under the same name, with more fields or narrower ones."""
    wider: type[M] = derived_model(model.__name__, model, model.__doc__, **fields)
    return wider


_Sheet = _of_all_games(
    "SheetInput", "Fields of the campaign's game's sheet.", lambda game: patch_of(game.sheet)
)
_Settings = _of_all_games(
    "SettingsInput", "Settings of the campaign's game.", lambda game: patch_of(game.settings)
)
AnswerFields = _of_all_games(
    "AnswerFields", "Values for a prompt's `fields`, by key.", answer_fields
)

NewCampaign = extended(campaigns.NewCampaign, settings=(_Settings | None, None))
CampaignEdit = extended(campaigns.CampaignEdit, settings=(_Settings | None, None))
NewCharacter = extended(characters.NewCharacter, sheet=(_Sheet | None, None))
CharacterEdit = extended(characters.CharacterEdit, sheet=(_Sheet | None, None))
NewThreat = extended(
    threats.NewThreat,
    **_fields_of(python_games().values(), lambda g: g.threats.creation if g.threats else None),
)
ThreatEdit = extended(
    threats.ThreatEdit,
    **_fields_of(python_games().values(), lambda g: g.threats.edit if g.threats else None),
)
