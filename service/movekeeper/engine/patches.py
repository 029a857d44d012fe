"""Edits as `PATCH` means them: objects merge, lists are replaced, null clears."""

from dataclasses import dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin, get_type_hints

from pydantic import Field
from pydantic.alias_generators import to_camel
from pydantic.fields import ComputedFieldInfo
from pydantic_core import PydanticUndefined

from movekeeper.engine.model import Model, derived_model
from movekeeper.engine.refusals import Code, Refusal, refusing_invalid

M = TypeVar("M", bound=Model)
T = TypeVar("T")


@dataclass(frozen=True)
class OnEntry:
    """A narrower type for what people may enter than for what the rules may bring about."""

    annotation: Any


def without_none(annotation: Any) -> Any:
    """`X` for `X | None`."""
    if get_origin(annotation) in (Union, UnionType):
        kept = tuple(arm for arm in get_args(annotation) if arm is not NoneType)
        return Union[kept]  # noqa: UP007
    return annotation


def type_of(computed: ComputedFieldInfo) -> Any:
    """A computed field's type: the one that it was given, or else its property's."""
    if computed.return_type is not PydanticUndefined:
        return computed.return_type
    wrapped: Any = computed.wrapped_property
    getter = wrapped.fget if isinstance(wrapped, property) else wrapped.func
    return get_type_hints(getter, include_extras=True)["return"]


@cache
def patch_of(whole: type[Model]) -> type[Model]:
    """The model of an edit to `whole`: the same fields, each of them optional and nullable."""
    fields: dict[str, Any] = {}
    for name, field in whole.model_fields.items():
        kind = without_none(field.annotation)
        if isinstance(kind, type) and issubclass(kind, Model):
            kind = patch_of(kind)
        elif narrower := [mark for mark in field.metadata if isinstance(mark, OnEntry)]:
            kind = narrower[0].annotation
        elif field.metadata:
            kind = Annotated[kind, *field.metadata]
        marks: Any = {"x-gm-only": True} if name in getattr(whole, "KEPT_BY_GM", ()) else None
        described = Field(None, description=field.description, json_schema_extra=marks)
        fields[name] = (kind | None, described)
    # Accepted and ignored, so that a client can send back what it read.
    ignored = Field(None, exclude=True, json_schema_extra={"readOnly": True})
    for name, computed in whole.model_computed_fields.items():
        fields[name] = (type_of(computed) | None, ignored)
    if "type" in fields:
        fields["type"] = (str | None, ignored)
    patch: type[Model] = derived_model(f"{whole.__name__}Patch", Model, None, **fields)
    return patch


def sent(model: Model) -> dict[str, Any]:
    """What the client wrote, as plain data: a null stays, and an absent field stays absent."""
    return model.model_dump(mode="json", exclude_unset=True)


def _merge(old: Any, patch: Any) -> Any:
    if not isinstance(patch, dict):
        return patch
    kept = old if isinstance(old, dict) else {}
    merged = kept | {key: _merge(kept.get(key), value) for key, value in patch.items()}
    return {key: value for key, value in merged.items() if value is not None}


def patched(whole: M, patch: Model | None, *within: str) -> M:
    """`whole` with the edit applied. A cleared field goes back to its default."""
    if patch is None:
        return whole
    with refusing_invalid(*within):
        checked = patch_of(type(whole)).model_validate(sent(patch))
        old = whole.model_dump(mode="json", round_trip=True)
        return type(whole).model_validate(_merge(old, sent(checked)))


def required(edit: Model, field: str, current: T) -> T:
    """The new value of a field that an edit may change but not clear."""
    if field not in edit.model_fields_set:
        return current
    value: T | None = getattr(edit, field)
    if value is None:
        name = to_camel(field)
        raise Refusal(Code.INVALID_INPUT, f"The {name} cannot be left blank.", name)
    return value
