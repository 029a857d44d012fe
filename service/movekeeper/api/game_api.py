"""What a schema describes: the API of every game at once, or that of one game alone."""

from collections.abc import Iterator, Sequence
from enum import Enum
from functools import cached_property
from typing import Any, get_args

from pydantic import Field

from movekeeper.api import inputs
from movekeeper.api.all_operations import OPERATIONS
from movekeeper.api.http import Problem
from movekeeper.api.identifiers import Identifiers, capital, enum_of, pascal, small
from movekeeper.api.operation import Operation, Variant
from movekeeper.api.operations.moves import FORMS
from movekeeper.api.sheet_fields import SheetFields
from movekeeper.engine.dice import Roll
from movekeeper.engine.events.base import Event, shown_kinds
from movekeeper.engine.game import Game, Move, MoveInput, MoveKind
from movekeeper.engine.model import Model, Tagged, derived_model
from movekeeper.engine.patches import without_none
from movekeeper.engine.sheets import Sheet
from movekeeper.engine.state import Settings, Threat
from movekeeper.runtime.games import python_games
from movekeeper.views import shown

FAMILIES: tuple[type[Tagged], ...] = (Event, Roll, Settings, Sheet, Threat)
# The names in the schemas that come from no model and no operation.
_OTHER_NAMES = (
    *("Query", "Mutation", "Subscription", "Commits", "Node", "Refusal", "Die", "AnyMove"),
    *("String", "Int", "Float", "Boolean", "ID", "JSON", "DateTime"),
)
_MOVE_ENDINGS = [form.suffix + ending for form in FORMS.values() for ending in ("", "Input")]


def _package_of(kind: type) -> str:
    parts = kind.__module__.split(".")
    return ".".join(parts[:3]) if parts[0] == "movekeeper" else parts[0]


def _classes_in(annotation: Any, found: set[type]) -> None:
    for inner in get_args(annotation):
        _classes_in(inner, found)
    is_named = isinstance(annotation, type) and issubclass(annotation, Model | Enum)
    if is_named and annotation not in found:
        found.add(annotation)
        for field in getattr(annotation, "model_fields", {}).values():
            _classes_in(field.annotation, found)


class GameApi:
    """With no game, it has the types of all the games that are packages, and none of any file."""

    def __init__(self, game: Game | None = None) -> None:
        self.game = game
        self.bodies = inputs.Bodies([game]) if game else inputs.of_all_games()
        self._bodies = {op.name: self.bodies.filled(op.body) for op in OPERATIONS if op.body}
        self.sheet_fields: SheetFields | None = None
        # For a game that is a file: each move, with the name and the inputs of its typed form.
        self._moves: list[tuple[Move, str, type[MoveInput]]] = []
        if game and game.key not in python_games():
            names, prefix = Identifiers(self._common_names()), pascal(game.key)
            self.sheet_fields = SheetFields(game.contents, prefix, names)
            played = [each for each in game.moves.values() if each.kind is not MoveKind.AUTOMATIC]
            stems = [names.claim(prefix + pascal(each.key), _MOVE_ENDINGS) for each in played]
            for move, stem in zip(played, stems, strict=True):
                self._moves.append((move, small(stem), _with_enums(move, stem, names)))

    def body(self, operation: Operation) -> type[Model] | None:
        return self._bodies.get(operation.name)

    def variants(self, operation: Operation) -> Sequence[Variant]:
        game = self.game
        if game is None:
            return operation.variants
        if not (self._moves and operation.variants):
            return [each for each in operation.variants if each.game == game.key]
        form = FORMS[operation.name]
        return [form.variant(game, *each) for each in self._moves if form.fits(each[0])]

    @cached_property
    def _others_packages(self) -> set[str]:
        games = [each for each in python_games().values() if each.moves]
        return {_package_of(type(each)) for each in games} - {_package_of(type(self.game))}

    def has(self, kind: type[Tagged]) -> bool:
        """Whether a campaign of the game can have this type of event, roll, sheet and so on."""
        if self.game is None:
            return True
        if issubclass(kind, Sheet | Settings):
            return kind in (self.game.sheet, self.game.settings)
        return _package_of(kind) not in self._others_packages

    def kinds(self, family: type[Tagged]) -> list[type[Tagged]]:
        return [kind for kind in shown_kinds(family) if self.has(kind)]

    def _common_names(self) -> Iterator[str]:
        """Those that the schemas of every file have, in any form that they may take there."""
        found: set[type] = set()
        models = [Problem, shown.LiveCommit, *FAMILIES, *self._bodies.values()]
        models += [kind for family in FAMILIES for kind in self.kinds(family)]
        for model in (*models, *(m for each in OPERATIONS for m in (each.result, each.query))):
            _classes_in(model, found)
        operations = (capital(each.name) for each in OPERATIONS)
        for name in (*_OTHER_NAMES, *operations, *(each.__name__ for each in found)):
            yield from (name, f"{name}Input", f"{name}OrRefusal", f"Past{name}")


def _with_enums(move: Move, stem: str, names: Identifiers) -> type[MoveInput]:
    """A move's inputs under a name of their own, with an enum for each fixed set of options."""
    narrower: dict[str, Any] = {}
    for name, field in move.input.model_fields.items():
        if options := move.options.get(key := field.alias or name):
            about = f"What `{key}` can be in {move.name}."
            labels = {option.key: option.label for option in options}
            enum_name = names.claim(stem + pascal(key), or_with="Option")
            kind: Any = enum_of(enum_name, about, labels, keyed=key == "stat")
            if _is_list(field.annotation):
                kind = tuple[kind, ...]
            described = Field(field.default, alias=key, description=field.description)
            narrower[name] = (kind if field.is_required() else kind | None, described)
    about = f"The inputs of {move.name}."
    typed: type[MoveInput] = derived_model(f"{stem}Input", move.input, about, **narrower)
    return typed


def _is_list(annotation: Any) -> bool:
    inner = get_args(without_none(annotation))
    return Ellipsis in inner or any(map(_is_list, inner))
