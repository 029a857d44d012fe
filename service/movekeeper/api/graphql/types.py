"""Strawberry types for Pydantic models.

The engine's models may not import Strawberry, and games add to their families at run time, so
the types are made here by reading the models. Resolvers return the models themselves. Inputs go
back to plain data, for Pydantic to judge exactly as it judges a REST body.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import datetime
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, ClassVar, Literal, NamedTuple, Union, get_args, get_origin

import strawberry
from pydantic.alias_generators import to_camel
from pydantic.fields import FieldInfo
from strawberry.scalars import JSON

from movekeeper.api.game_api import FAMILIES, GameApi
from movekeeper.api.graphql.links import Link, Links, links_of
from movekeeper.api.graphql.nodes import NODES
from movekeeper.api.graphql.sheets import Derived, TypedSheets
from movekeeper.api.identifiers import Identifiers
from movekeeper.commands.campaigns import CampaignEdit
from movekeeper.engine.dice import Die
from movekeeper.engine.events.base import Event
from movekeeper.engine.model import IS_ID, Model, own_doc
from movekeeper.engine.patches import type_of
from movekeeper.engine.sheets import Sheet
from movekeeper.engine.state import Settings, Threat
from movekeeper.views import shown

_INTERFACES: tuple[type[Model], ...] = (*FAMILIES, Die)
_SCALARS = (str, int, float, bool, datetime)
# One query could not select both an invite's code and a refusal's, which is of another type.
RENAMED = {("Invitation", "code"): "inviteCode"}
_SENTENCE = "What its commit's summary says of it. Null if the summary passes over it."
_PAST_ID = "Its id, `@` and the version, so that no cache takes it for the same thing as it is now."

# What a type is for. In the past, anything with an `id` has a type and an id of its own, so that
# reading an old version cannot overwrite the present in a client's cache.
Use = Literal["output", "past", "input"]


class Argument(NamedTuple):
    name: str
    kind: Any
    description: str | None = None


def _annotation(field: FieldInfo) -> Any:
    return Annotated[field.annotation, *field.metadata] if field.metadata else field.annotation


def _outputs(model: type[Model]) -> Iterator[tuple[str, Any, str | None]]:
    for name, field in model.model_fields.items():
        if not field.exclude:
            yield name, _annotation(field), field.description
    for name, computed in model.model_computed_fields.items():
        yield name, type_of(computed), computed.description


def _links_around(info: strawberry.Info) -> Links:
    path = info.path
    while path.prev:
        path = path.prev
    links: Links = info.context.links[path.key]
    return links


def _past_id(root: Any, info: strawberry.Info) -> strawberry.ID:
    return strawberry.ID(f"{root.id}@{_links_around(info).call.query['version']}")


class Input:
    """An input type. Its values are the dicts that graphql-core gives, by the fields' names."""

    # Each field that is no part of a REST body, with the name that it was declared by.
    AROUND: ClassVar[Mapping[str, str]]
    # For each other field: its key in a REST body, whether that can be null, and its input type.
    KEYS: ClassVar[Mapping[str, tuple[str, bool, type["Input"] | None]]]

    @staticmethod
    def as_rest(sent: dict[str, Any]) -> dict[str, Any]:
        return sent

    @classmethod
    def around(cls, given: Mapping[str, Any]) -> dict[str, Any]:
        return {name: given[public] for public, name in cls.AROUND.items() if public in given}

    @classmethod
    def sent(cls, given: Any) -> Any:
        """One, or a list of them, as REST would have it. A null for a field that cannot be null
        means its default, since many GraphQL clients send null for what they leave out."""
        if not isinstance(given, dict):
            return given and [cls.sent(each) for each in given]
        body = {}
        for public, value in given.items():
            if public in cls.KEYS:
                key, nullable, inner = cls.KEYS[public]
                if nullable or value is not None:
                    body[key] = inner.sent(value) if inner else value
        return cls.as_rest(body)


def _input_within(kind: Any) -> type[Input] | None:
    """The input type that a field holds, perhaps in a list."""
    if arguments := get_args(kind):
        return next(filter(None, map(_input_within, arguments)), None)
    return kind if isinstance(kind, type) and issubclass(kind, Input) else None


class Types:
    """The types of one schema, each made once."""

    def __init__(self, api: GameApi) -> None:
        self.api = api
        self._sheets = api.sheet_fields and TypedSheets(api.sheet_fields)
        self._made: dict[object, Any] = {}
        # A prompt has one id, so it must have one type. One game has one sheet.
        self._instead: dict[type[Model], type[Model]] = {shown.WaitingPrompt: shown.Prompt}
        if game := api.game:
            self._instead |= {Sheet: game.sheet, Settings: game.settings}
        self.node = self._node()
        # Those of the queries and mutations, by name.
        self.resolvers: dict[str, Callable[..., Any]] = {}

    def of(self, annotation: Any, use: Use) -> Any:
        origin, arguments = get_origin(annotation), get_args(annotation)
        if origin is Annotated:
            return strawberry.ID if IS_ID in arguments[1:] else self.of(arguments[0], use)
        if origin in (Union, UnionType):
            arms = {self.of(arm, use) for arm in arguments if arm is not NoneType}
            kind = arms.pop() if len(arms) == 1 else JSON
            return kind | None if NoneType in arguments else kind
        if origin in (tuple, list):
            return list[self.of(arguments[0], use)]  # type: ignore[misc]
        if origin is Literal:
            return str
        if origin is None and isinstance(annotation, type):
            if issubclass(annotation, Enum):
                return self._enum(annotation)
            if issubclass(annotation, Model) and use == "input":
                return self.input(annotation.__name__.removesuffix("Input") + "Input", annotation)
            if issubclass(annotation, Model):
                model = self._instead.get(annotation, annotation)
                return self.output(model, use == "past" and "id" in model.model_fields)
        return annotation if annotation in _SCALARS else JSON

    def _enum(self, values: type[Enum]) -> Any:
        if values not in self._made:
            self._made[values] = strawberry.enum(
                values, name=values.__name__, description=own_doc(values)
            )
        return self._made[values]

    def _name(self, model: type[Model], past: bool = False) -> str:
        if self._sheets and issubclass(model, Sheet) and model is not Sheet:
            return self._sheets.sheet_name
        return ("Past" if past else "") + self._instead_of(model).__name__

    def _instead_of(self, model: type[Model]) -> type[Model]:
        return model if model in _INTERFACES else self._instead.get(model, model)

    def _node(self) -> Any:
        namespace = {
            "__annotations__": {"id": strawberry.ID},
            "resolve_type": classmethod(lambda _, obj, *__: self._name(type(obj))),
        }
        return strawberry.interface(type("Node", (), namespace), description="A thing with an id.")

    def output(self, model: type[Model], past: bool = False) -> Any:
        if (model, past) in self._made:
            return self._made[model, past]
        above = [base for base in _INTERFACES if issubclass(model, base) and model is not base]
        bases = [self.output(base, past) for base in above]
        bases += [self.node] if issubclass(model, NODES) and not past else []
        # Links lead in circles, so a class is there to be named before it has its fields.
        made: Any = type(self._name(model, past), tuple(bases), {})
        self._made[model, past] = made
        made.__annotations__ = {}
        for name, kind, field in self._fields(model, past):
            made.__annotations__[name] = kind
            setattr(made, name, field)
        if model in _INTERFACES:
            made.resolve_type = classmethod(lambda _, obj, *__: self._name(type(obj), past))
            return strawberry.interface(made, name=made.__name__, description=own_doc(model))
        made.is_type_of = classmethod(lambda _, obj, info: isinstance(obj, model))
        return strawberry.type(made, name=made.__name__, description=own_doc(model))

    def _fields(self, model: type[Model], past: bool) -> Iterator[tuple[str, Any, Any]]:
        """Each with the attribute that it reads, unless it has a resolver, and its type."""
        derived = self._sheets.of_sheet() if self._sheets and issubclass(model, Sheet) else []
        derived = [] if model is Sheet else derived
        if self._sheets and (key := self._sheets.key_in(model)):
            derived = [key.field]
        for name, annotation, description in _outputs(model):
            kind = self.of(annotation, "past" if past else "output")
            public = RENAMED.get((model.__name__, name), to_camel(name))
            if past and name == "id":
                yield "past_id", kind, strawberry.field(_past_id, name="id", description=_PAST_ID)
                public, description = "liveId", "The id that it has outside the past."
            if name == "events" and issubclass(model, shown.Told):
                name = "events_with_sentences"
            if all(each.name != public for each in derived):
                yield name, kind, strawberry.field(name=public, description=description)
        if issubclass(model, Event):
            about = _SENTENCE if model is Event else None
            yield "sentence", str | None, strawberry.field(description=about)
        yield from map(self._derived, derived)
        if self._sheets and self._sheets.shared() and issubclass(model, shown.CampaignDetails):
            yield "shared", *self._shared(self._sheets)
        yield from map(self._link, () if past else links_of(model))

    def _derived(self, field: Derived) -> tuple[str, Any, Any]:
        kind = self.of(field.annotation, "output") | None
        declared = strawberry.field(
            lambda root: field.read(root),
            name=field.name,
            description=field.description,
            graphql_type=kind,
        )
        return f"derived_{field.name}", kind, declared

    def _shared(self, sheets: TypedSheets) -> tuple[Any, Any]:
        about = "The fields that a campaign's characters share."
        if sheets not in self._made:
            fields = {name: field for name, _, field in map(self._derived, sheets.shared())}
            made = type(sheets.shared_name, (), fields)
            self._made[sheets] = strawberry.type(made, name=made.__name__, description=about)
        kind = self._made[sheets]
        return kind, strawberry.field(lambda root: root, description=about, graphql_type=kind)

    def _link(self, link: Link) -> tuple[str, Any, Any]:
        def follow(root: Any, info: strawberry.Info) -> Any:
            return _links_around(info).follow(link, root)

        kind = self.of(link.annotation, "output") | None
        declared = strawberry.field(
            follow, name=link.name, description=link.description, graphql_type=kind
        )
        return f"link_{link.name}", kind, declared

    def family_members(self) -> list[Any]:
        """The types that are reached only through their interface."""
        return [
            *(self.output(kind) for family in FAMILIES for kind in self.api.kinds(family)),
            *(self.output(kind, past=True) for kind in self.api.kinds(Threat)),
        ]

    def argument(self, name: str, field: FieldInfo) -> Argument:
        """One that has a default is nullable."""
        name, description = field.alias or to_camel(name), field.description
        kind = self.of(_annotation(field), "input")
        if field.is_required():
            return Argument(name, kind, description)
        if (default := field.default) not in (None, ()) and not isinstance(default, Model):
            default = str(default).lower() if isinstance(default, bool) else default
            description = f"{description or ''} Default: {default}.".strip()
        return Argument(name, kind | None, description)

    def _optional(self, fields: Sequence[Derived]) -> list[Argument]:
        return [
            Argument(f.name, self.of(f.annotation, "input") | None, f.description) for f in fields
        ]

    def input(self, name: str, model: type[Model] | None, around: Sequence[Argument] = ()) -> Any:
        """An input with some fields that are no part of a REST body, and then a model's."""
        if (name, model) in self._made:
            return self._made[name, model]
        fields = model.model_fields if model else {}
        own = [
            (self.argument(key, f), NoneType in get_args(f.annotation)) for key, f in fields.items()
        ]
        typed: list[Argument] = []
        as_rest, sheets = Input.as_rest, self._sheets
        if sheets and model is self.api.bodies.sheet:
            typed, as_rest = self._optional(sheets.of_sheet(sent=True)), sheets.sheet_as_rest
        elif sheets and model and issubclass(model, CampaignEdit) and sheets.shared(sent=True):
            shared = [(each, True) for each in self._optional(sheets.shared(sent=True))]
            kind = _input(f"{sheets.shared_name}Input", None, (), shared, Input.as_rest)
            typed = [Argument("shared", kind | None, "Only those that are named change.")]
            as_rest = sheets.campaign_edit_as_rest
        elif sheets and model and (enum := sheets.key_in(model)):
            typed, as_rest = self._optional([enum.field]), enum.as_rest
            own = [
                (each._replace(kind=each.kind | None) if each.name == enum.plain else each, null)
                for each, null in own
            ]
        by_name = {each[0].name: each for each in (*own, *((each, True) for each in typed))}
        about = own_doc(model) if model else None
        self._made[name, model] = _input(name, about, around, list(by_name.values()), as_rest)
        return self._made[name, model]


def _input(
    name: str,
    description: str | None,
    around: Sequence[Argument],
    body: Sequence[tuple[Argument, bool]],
    as_rest: Callable[[dict[str, Any]], dict[str, Any]],
) -> Any:
    """Each field of the body comes with whether REST takes null for it."""
    namespace: dict[str, Any] = {"__annotations__": {}, "as_rest": staticmethod(as_rest)}
    names = Identifiers()

    def declare(field: Argument) -> str:
        public = names.claim(field.name)
        optional: Any = {"default": strawberry.UNSET} if NoneType in get_args(field.kind) else {}
        namespace["__annotations__"][attribute := f"given_{public}"] = field.kind
        namespace[attribute] = strawberry.field(
            name=public, description=field.description, **optional
        )
        return public

    namespace["AROUND"] = {declare(each): each.name for each in around}
    namespace["KEYS"] = {
        declare(each): (each.name, nullable, _input_within(each.kind)) for each, nullable in body
    }
    return strawberry.input(type(name, (Input,), namespace), name=name, description=description)
