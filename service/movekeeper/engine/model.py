"""The base classes and small value types that everything stored or sent is made of."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from functools import cache, lru_cache
from typing import Annotated, Any, ClassVar, ParamSpec, Self, TypeVar

from pydantic import (
    AfterValidator,
    AwareDatetime,
    BaseModel,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    StringConstraints,
    ValidationInfo,
    create_model,
)
from pydantic.alias_generators import to_camel
from pydantic_core import CoreSchema, PydanticCustomError, core_schema

from movekeeper.engine import limits
from movekeeper.engine.field_docs import field_docs

P = ParamSpec("P")
M = TypeVar("M", bound="Model")

ID_SEPARATOR = "_"
ID_PATTERN = r"^[A-Za-z0-9_-]+$"
KEY_PATTERN = r"^[a-z0-9]+(-[a-z0-9]+)*$"
NAME_PATTERN = r"^[^\x00]*[^\x00\s][^\x00]*$"
TEXT_PATTERN = r"^[^\x00]*$"


@dataclass(frozen=True)
class Rehome:
    """A validation context that moves every `Id` from one campaign to another."""

    old: str
    new: str

    def __call__(self, value: str) -> str:
        campaign, separator, local = value.partition(ID_SEPARATOR)
        return self.new + separator + local if campaign == self.old else value


def _rehome(value: str, info: ValidationInfo) -> str:
    return info.context(value) if isinstance(info.context, Rehome) else value


IS_ID = AfterValidator(_rehome)

# An id is its campaign's id, the separator and a random part. Any stored field that holds one
# must be typed `Id`, or it will point at the old campaign after an import or a fork.
Id = Annotated[str, StringConstraints(pattern=ID_PATTERN, max_length=64), IS_ID]
# A key that is sometimes an id, such as that of an option that picks a character. Its validator is
# not `IS_ID` itself, which marks a field that is always one.
_MAY_BE_ID = AfterValidator(lambda value, info: _rehome(value, info))
KeyOrId = Annotated[str, _MAY_BE_ID]
Key = Annotated[str, StringConstraints(pattern=KEY_PATTERN, max_length=64)]
Name = Annotated[str, StringConstraints(pattern=NAME_PATTERN, max_length=limits.NAME_LENGTH)]
Text = Annotated[str, StringConstraints(pattern=TEXT_PATTERN, max_length=limits.TEXT_LENGTH)]
# A text that is not blank.
Words = Annotated[str, StringConstraints(pattern=NAME_PATTERN, max_length=limits.TEXT_LENGTH)]
# For a list that a sheet, a step or a request holds.
BOUNDED = Field(max_length=limits.LIST_LENGTH)
Names = Annotated[tuple[Name, ...], BOUNDED]
Count = Annotated[int, Field(ge=0, le=limits.COUNTER)]
Shift = Annotated[int, Field(ge=-limits.COUNTER, le=limits.COUNTER)]
Amount = Annotated[int, Field(ge=-limits.AMOUNT, le=limits.AMOUNT)]
TextOrId = Annotated[Text, _MAY_BE_ID]
Moment = Annotated[datetime, AwareDatetime]
Version = Annotated[int, Field(ge=0, le=limits.VERSION)]


_COLLECTIONS = ("list", "tuple", "set", "frozenset", "dict")
# Where a schema keeps the application's own values, which are no schemas.
_NOT_SCHEMAS = ("default", "metadata", "serialization", "expected", "members")


def _stop_at_first_fault(schema: Any, owner: type) -> None:
    """Pydantic would go on through a collection, and describe each of its wrong entries."""
    if isinstance(schema, list | tuple):
        for each in schema:
            _stop_at_first_fault(each, owner)
    elif isinstance(schema, dict):
        kind = schema.get("type")
        if kind == "model" and schema["cls"] is not owner and issubclass(schema["cls"], Model):
            return  # It has done this for itself.
        if kind in _COLLECTIONS:
            schema["fail_fast"] = True
        for key, each in schema.items():
            # A dict with no `type` of its own holds fields, which may have any name.
            if not isinstance(kind, str) or key not in _NOT_SCHEMAS:
                _stop_at_first_fault(each, owner)


class FastEnum(StrEnum):
    # Written straight out as a string, where Pydantic would run Python to get a member's `value`.
    # Use it for the enums that every move stores.

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        schema = handler(source)
        enum: Any = handler.resolve_ref_schema(schema)
        enum["serialization"] = core_schema.simple_ser_schema("str")
        return schema


class Model(BaseModel):
    """Immutable, camelCase on the wire, and intolerant of fields that it does not know."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        alias_generator=lru_cache(maxsize=2048)(to_camel),
        validate_by_name=True,
        serialize_by_alias=True,
        json_schema_serialization_defaults_required=True,
        defer_build=True,
    )

    def __init_subclass__(cls, derived: bool = False, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        """A docstring under a field is its description. A `derived` model has no source."""
        super().__pydantic_init_subclass__(**kwargs)
        if not kwargs.get("derived") and inspect.get_annotations(cls):
            for name, doc in field_docs(cls).items():
                if (field := cls.model_fields.get(name)) and field.description is None:
                    field.description = doc

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        schema = handler(source)
        _stop_at_first_fault(handler.resolve_ref_schema(schema), cls)
        return schema

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed. They are not validated, nor counted as sent."""
        model = _new(type(self))
        _set_values(model, self.__dict__ | changes)
        _set_sent(model, self.__pydantic_fields_set__)
        _set_extra(model, None)
        _set_private(model, None)
        return model

    def stored(self) -> str:
        """The JSON that is kept: without computed fields, so that it reads back as it was."""
        return self.__pydantic_serializer__.to_json(self, round_trip=True).decode()


_new = object.__new__
_set_values = vars(BaseModel)["__dict__"].__set__
_set_sent = vars(BaseModel)["__pydantic_fields_set__"].__set__
_set_extra = vars(BaseModel)["__pydantic_extra__"].__set__
_set_private = vars(BaseModel)["__pydantic_private__"].__set__
_NONE_SENT: set[str] = set()


@cache
def _defaults(kind: type[Model]) -> dict[str, Any]:
    kind.model_rebuild()
    return {name: field.default for name, field in kind.model_fields.items()}


def unchecked(kind: Callable[P, M], /, *_: P.args, **fields: P.kwargs) -> M:
    """`kind(**fields)`, for values that have all been validated before.

    `model_construct` and `model_copy` take several times as long, and a move makes dozens. `but`
    has the same lines, since even a call between the two shows in the benchmark.
    """
    model: M = _new(kind)  # type: ignore[arg-type]
    _set_values(model, _defaults(kind) | fields)
    _set_sent(model, _NONE_SENT)
    _set_extra(model, None)
    _set_private(model, None)
    return model


def own_doc(kind: type) -> str | None:
    """Its docstring, which is not inherited, and is the same on every version of Python."""
    return kind.__doc__ and inspect.cleandoc(kind.__doc__)


def derived_model(name: str, base: Any, doc: str | None, /, **fields: Any) -> Any:
    """A model made at run time, whose source is not looked for."""
    options = {"derived": True}
    return create_model(name, __base__=base, __doc__=doc, __cls_kwargs__=options, **fields)


class Command(Model):
    """What a client sends to change a campaign."""

    expected_version: Version | None = None
    """Refuse with VERSION_CONFLICT unless the campaign is at this version."""


class Tagged(Model):
    """One of an open family of types that games add to, told apart by `type`.

    A member declares `type: Literal["ITS_TAG"] = "ITS_TAG"`. Tags are a stored format.
    """

    _family: ClassVar[dict[str, type["Tagged"]]]
    type: str

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        super().__pydantic_init_subclass__(**kwargs)
        if Tagged in cls.__bases__:
            cls._family = {}
        tag = cls.model_fields["type"].default
        if isinstance(tag, str) and cls._family.setdefault(tag, cls) is not cls:
            raise TypeError(f"{cls.__name__} needs a tag of its own: {tag} is taken")


def kinds_of(base: type[Tagged]) -> list[type[Tagged]]:
    """Every registered type that is a `base`, in the order of their tags."""
    return [kind for _, kind in sorted(base._family.items()) if issubclass(kind, base)]


@dataclass(frozen=True)
class OneOf:
    """Marks a field as holding any registered kind of `base`: `Annotated[Roll, OneOf(Roll)]`."""

    base: type[Tagged]

    def _read(self, value: Any, info: ValidationInfo) -> Tagged:
        if isinstance(value, self.base):
            return value
        tag = value.get("type") if isinstance(value, Mapping) else None
        kind = self.base._family.get(tag) if isinstance(tag, str) else None
        if kind is None or not issubclass(kind, self.base):
            raise PydanticCustomError(
                "unknown_type",
                "{tag} is not a type of {base} that this release knows",
                {"tag": repr(tag)[:80], "base": self.base.__name__},
            )
        return kind.model_validate(value, context=info.context)

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> CoreSchema:
        return core_schema.with_info_plain_validator_function(
            self._read, serialization=core_schema.simple_ser_schema("any")
        )

    def __get_pydantic_json_schema__(self, schema: Any, handler: Any) -> dict[str, Any]:
        # The family is not complete until every game has loaded; `json_schema` resolves this.
        FAMILIES[self.base.__name__] = self.base
        return {"x-family": self.base.__name__}


FAMILIES: dict[str, type[Tagged]] = {}
