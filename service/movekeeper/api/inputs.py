"""Request bodies with fields that depend on the games.

GraphQL has no unions of inputs, so each of these has the fields of every installed game, all
optional. The campaign's own game then refuses by name any field that is not its own.
"""

from collections.abc import Callable, Collection, Iterable
from typing import Annotated, Any, NamedTuple, TypeVar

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


def extended(model: type[M], **fields: Any) -> type[M]:
    """The same body, under the same name, with more fields or narrower ones."""
    wider: type[M] = derived_model(model.__name__, model, model.__doc__, **fields)
    return wider


class Bodies(NamedTuple):
    """The bodies, and the parts of bodies, that have fields of some games."""

    sheet: type[Model]
    settings: type[Model]
    answer_fields: type[Model]
    new_threat: type[Model]
    threat_edit: type[Model]


def bodies_of(games: Collection[Game]) -> Bodies:
    def merged(name: str, doc: str, model_of: Callable[[Game], type[Model] | None]) -> Any:
        return derived_model(name, Model, doc, **_fields_of(games, model_of))

    return Bodies(
        merged("SheetInput", "Fields of the campaign's game's sheet.", lambda g: patch_of(g.sheet)),
        merged("SettingsInput", "Settings of the campaign's game.", lambda g: patch_of(g.settings)),
        merged("AnswerFields", "Values for a prompt's `fields`, by key.", answer_fields),
        extended(
            threats.NewThreat,
            **_fields_of(games, lambda g: g.threats.creation if g.threats else None),
        ),
        extended(
            threats.ThreatEdit, **_fields_of(games, lambda g: g.threats.edit if g.threats else None)
        ),
    )


def narrowed(body: type[Model], own: Bodies) -> type[Model]:
    """An operation's body, with one game's fields in the place of every game's."""
    pairs = list(zip(OF_ALL_GAMES, own, strict=True))
    parts = {
        name: (narrow | None, Field(None, description=field.description))
        for name, field in body.model_fields.items()
        for wide, narrow in pairs
        if without_none(field.annotation) is wide
    }
    return extended(body, **parts) if parts else dict(pairs).get(body, body)


OF_ALL_GAMES = bodies_of(python_games().values())
AnswerFields = OF_ALL_GAMES.answer_fields
NewThreat, ThreatEdit = OF_ALL_GAMES.new_threat, OF_ALL_GAMES.threat_edit
NewCampaign = extended(campaigns.NewCampaign, settings=(OF_ALL_GAMES.settings | None, None))
CampaignEdit = extended(campaigns.CampaignEdit, settings=(OF_ALL_GAMES.settings | None, None))
NewCharacter = extended(characters.NewCharacter, sheet=(OF_ALL_GAMES.sheet | None, None))
CharacterEdit = extended(characters.CharacterEdit, sheet=(OF_ALL_GAMES.sheet | None, None))
