"""The choices that a request for a roll may leave out, for the player to make."""

from collections.abc import Iterator
from enum import Enum
from functools import lru_cache
from typing import Any

from pydantic import Field
from pydantic.fields import FieldInfo

from movekeeper.engine import limits
from movekeeper.engine.game import Game, MoveInput
from movekeeper.engine.model import IS_ID, Id, Model, Name, derived_model


def _is_one_pick(field: FieldInfo) -> bool:
    """An enum, or a text short enough to be an option's key."""
    if field.annotation is str:
        longest = (getattr(each, "max_length", None) for each in field.metadata)
        return any(length and length <= limits.NAME_LENGTH for length in longest)
    return isinstance(field.annotation, type) and issubclass(field.annotation, Enum)


def required_choices(inputs: type[MoveInput]) -> Iterator[tuple[str, FieldInfo]]:
    """The inputs of its own, such as a stat, that a move needs one pick for."""
    for name, field in inputs.model_fields.items():
        if name not in MoveInput.model_fields and field.is_required() and _is_one_pick(field):
            yield name, field


@lru_cache(maxsize=4096)
def request_input(inputs: type[MoveInput]) -> type[MoveInput]:
    """The body of a request for a roll: the move's own, with those choices optional."""
    optional: dict[str, Any] = {
        name: (
            field.rebuild_annotation() | None,
            Field(None, description=f"{field.description or ''} Left out, it is asked.".strip()),
        )
        for name, field in required_choices(inputs)
    }
    if not optional:
        return inputs
    name = inputs.__name__.removesuffix("Input") + "RequestInput"
    looser: type[MoveInput] = derived_model(name, inputs, inputs.__doc__, **optional)
    return looser


def answer_fields(game: Game) -> type[Model]:
    """All that a game's prompts may ask for in `fields`, those choices included.

    Any game may gain a move with a choice of `stat`, from a homebrew file.
    """
    kinds: dict[str, Any] = {"stat": Name}
    for move in game.moves.values():
        for name, field in required_choices(move.input) if move.outcomes else ():
            kinds[name] = Id if IS_ID in field.metadata else Name
    about = "A choice that a request for a roll has left to the player."
    added: dict[str, Any] = {
        name: (kind | None, Field(None, description=about))
        for name, kind in kinds.items()
        if name not in game.answer_fields.model_fields
    }
    fields: type[Model] = derived_model("AnswerFields", game.answer_fields, None, **added)
    return fields
