"""Strawberry types for Pydantic models.

The engine's models may not import Strawberry, and games add to their families at run time, so
the types are made here by reading the models. Resolvers return the models themselves. Inputs go
back to plain data, for Pydantic to judge exactly as it judges a REST body.
"""

from collections.abc import Iterator, Mapping
from datetime import datetime
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, ClassVar, Literal, Union, get_args, get_origin

import strawberry
from pydantic.alias_generators import to_camel
from pydantic.fields import FieldInfo
from strawberry.scalars import JSON

from movekeeper.engine.dice import Die, Roll
from movekeeper.engine.events.base import Event, shown_kinds
from movekeeper.engine.model import IS_ID, Model, Tagged, kinds_of, own_doc
from movekeeper.engine.patches import type_of
from movekeeper.engine.sheets import Sheet
from movekeeper.engine.state import Settings, Threat

FAMILIES: tuple[type[Tagged], ...] = (Event, Roll, Settings, Sheet, Threat)
_INTERFACES: tuple[type[Model], ...] = (*FAMILIES, Die)
_SCALARS = (str, int, float, bool, datetime)
# One query could not select both an invite's code and a refusal's, which is of another type.
RENAMED = {("Invitation", "code"): "inviteCode"}

# What a type is for. In the past, anything with an `id` has a type of its own, so that reading
# an old version cannot overwrite the present in a client's cache.
Use = Literal["output", "past", "input"]


def _annotation(field: FieldInfo) -> Any:
    return Annotated[field.annotation, *field.metadata] if field.metadata else field.annotation


def _outputs(model: type[Model]) -> Iterator[tuple[str, Any, str | None]]:
    for name, field in model.model_fields.items():
        yield name, _annotation(field), field.description
    for name, computed in model.model_computed_fields.items():
        yield name, type_of(computed), computed.description


def graphql_type(annotation: Any, use: Use) -> Any:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return strawberry.ID if IS_ID in arguments[1:] else graphql_type(arguments[0], use)
    if origin in (Union, UnionType):
        arms = {graphql_type(arm, use) for arm in arguments if arm is not NoneType}
        kind = arms.pop() if len(arms) == 1 else JSON
        return kind | None if NoneType in arguments else kind
    if origin in (tuple, list):
        return list[graphql_type(arguments[0], use)]  # type: ignore[misc]
    if origin is Literal:
        return str
    if origin is None and isinstance(annotation, type):
        if issubclass(annotation, Enum):
            return _enum(annotation)
        if issubclass(annotation, Model) and use == "input":
            name = annotation.__name__.removesuffix("Input") + "Input"
            return input_type(name, annotation)
        if issubclass(annotation, Model):
            return object_type(annotation, use == "past" and "id" in annotation.model_fields)
    return annotation if annotation in _SCALARS else JSON


@cache
def _enum(values: type[Enum]) -> Any:
    return strawberry.enum(values, description=own_doc(values))


@cache
def object_type(model: type[Model], past: bool, /) -> Any:
    prefix = "Past" if past else ""
    namespace: dict[str, Any] = {"__annotations__": {}}
    for name, annotation, description in _outputs(model):
        namespace["__annotations__"][name] = graphql_type(annotation, "past" if past else "output")
        public = RENAMED.get((model.__name__, name), to_camel(name))
        namespace[name] = strawberry.field(name=public, description=description)
    if model in _INTERFACES:
        namespace["resolve_type"] = classmethod(lambda _, obj, *__: prefix + type(obj).__name__)
        return strawberry.interface(
            type(prefix + model.__name__, (), namespace), description=own_doc(model)
        )
    namespace["is_type_of"] = classmethod(lambda _, obj, info: isinstance(obj, model))
    bases = tuple(object_type(base, past) for base in _INTERFACES if issubclass(model, base))
    return strawberry.type(
        type(prefix + model.__name__, bases, namespace), description=own_doc(model)
    )


def family_members() -> list[Any]:
    """The types that are reached only through their interface."""
    return [
        *(object_type(kind, False) for family in FAMILIES for kind in shown_kinds(family)),
        *(object_type(kind, True) for kind in kinds_of(Threat)),
    ]


def argument(field: FieldInfo) -> tuple[Any, str | None]:
    """The type and description of an input. One that has a default is nullable."""
    kind, description = graphql_type(_annotation(field), "input"), field.description
    if field.is_required():
        return kind, description
    if field.default not in (None, ()) and not isinstance(field.default, Model):
        default = str(field.default).lower() if isinstance(field.default, bool) else field.default
        description = f"{description or ''} Default: {default}.".strip()
    return kind | None, description


class Input:
    """What Strawberry makes of an input object."""

    # For each attribute, its key in a REST body and whether that can be null.
    KEYS: ClassVar[Mapping[str, tuple[str, bool]]]

    def sent(self) -> dict[str, Any]:
        """As REST would have it. A null for a field that cannot be null means its default, since
        many GraphQL clients send null for what they leave out."""
        values = vars(self)
        return {
            key: _plain(value)
            for name, (key, nullable) in self.KEYS.items()
            if (value := values[name]) is not strawberry.UNSET and (nullable or value is not None)
        }


def _plain(value: Any) -> Any:
    if isinstance(value, list) and any(isinstance(each, Input) for each in value):
        return [each and each.sent() for each in value]
    return value.sent() if isinstance(value, Input) else value


@cache
def input_type(name: str, model: type[Model] | None, *extra: tuple[str, Any, str | None]) -> Any:
    """An input with some extra fields, each a name, a type and a description, then a model's."""
    fields = model.model_fields if model else {}
    never_null = {to_camel(n) for n, f in fields.items() if NoneType not in get_args(f.annotation)}
    namespace: dict[str, Any] = {"__annotations__": {}, "KEYS": {}}
    for key, kind, description in (
        *extra,
        *((to_camel(key), *argument(field)) for key, field in fields.items()),
    ):
        optional: dict[str, Any] = (
            {"default": strawberry.UNSET} if NoneType in get_args(kind) else {}
        )
        attribute = f"given_{key}"
        namespace["KEYS"][attribute] = key, key not in never_null
        namespace["__annotations__"][attribute] = kind
        namespace[attribute] = strawberry.field(name=key, description=description, **optional)
    return strawberry.input(
        type(name, (Input,), namespace), description=own_doc(model) if model else None
    )
