"""Request bodies with fields that depend on the games.

GraphQL has no unions of inputs, so each of these has the fields of every installed game, all
optional. The campaign's own game then refuses by name any field that is not its own.
"""

from collections.abc import Callable, Collection, Iterable
from functools import cached_property
from typing import Annotated, Any, TypeVar

from cachetools import cached
from pydantic import Field

from movekeeper.commands import threats
from movekeeper.commands.left_out import answer_fields
from movekeeper.engine.game import Game
from movekeeper.engine.model import Model, derived_model
from movekeeper.engine.patches import patch_of, without_none
from movekeeper.engine.refusals import Refusal
from movekeeper.runtime.games import loaded_games, python_games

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


class Bodies:
    """The bodies, and the parts of bodies, that have the fields of some games."""

    def __init__(self, games: Collection[Game]) -> None:
        self._games = games
        self._filled: dict[type[Model], Any] = {}

    def _merged(self, name: str, doc: str, model_of: Callable[[Game], type[Model]]) -> type[Model]:
        merged: type[Model] = derived_model(name, Model, doc, **_fields_of(self._games, model_of))
        return merged

    @cached_property
    def sheet(self) -> type[Model]:
        doc = "Fields of the campaign's game's sheet."
        return self._merged("SheetInput", doc, lambda game: patch_of(game.sheet))

    @cached_property
    def settings(self) -> type[Model]:
        doc = "Settings of the campaign's game."
        return self._merged("SettingsInput", doc, lambda game: patch_of(game.settings))

    @cached_property
    def fields(self) -> type[Model]:
        doc = "Values for a prompt's `fields`, by key."
        return self._merged("AnswerFields", doc, answer_fields)

    def with_sheet(self, sheet: type[Model]) -> "Bodies":
        other = Bodies(self._games)
        other.sheet, other.settings, other.fields = sheet, self.settings, self.fields
        return other

    def _added_to(self, body: type[Model]) -> Any:
        if body is threats.NewThreat:
            return _fields_of(self._games, lambda g: g.threats.creation if g.threats else None)
        if body is threats.ThreatEdit:
            return _fields_of(self._games, lambda g: g.threats.edit if g.threats else None)
        return {
            name: (getattr(self, name) | None, None)
            for name, field in body.model_fields.items()
            if without_none(field.annotation) is Model
        }

    def filled(self, body: type[M]) -> type[M]:
        """An operation's body, with the games' fields. Its own field of the bare type `Model`
        stands for the part above that has the same name."""
        if body not in self._filled:
            added = self._added_to(body)
            self._filled[body] = extended(body, **added) if added else body
        filled: type[M] = self._filled[body]
        return filled


@cached({}, key=lambda games: tuple(game.key for game in games))
def _bodies_of(games: Collection[Game]) -> Bodies:
    return Bodies(tuple(games))


def of_all_games() -> Bodies:
    return _bodies_of(python_games().values())


def read(body: type[Model], validate: Callable[[type[Model]], Model]) -> Model:
    """Games that are not loaded yet stay so, unless the request may have a field of theirs."""
    loaded = _bodies_of(loaded_games())
    try:
        return validate(loaded.filled(body))
    except Refusal:
        if loaded is of_all_games():
            raise
    return validate(of_all_games().filled(body))
