"""Answering a selection straight from the models.

Below an outermost field nothing takes arguments, waits or fails: each field is an attribute. So
what to read is worked out once for each query and class of model, where graphql-core would work
it out for each value, at more cost than the move itself.
"""

from collections.abc import Callable
from operator import attrgetter
from typing import Any

from graphql import (
    GraphQLEnumType,
    GraphQLInterfaceType,
    GraphQLObjectType,
    GraphQLOutputType,
    GraphQLResolveInfo,
    GraphQLUnionType,
    get_named_type,
    is_leaf_type,
)
from graphql.execution.collect_fields import FieldDetailsList
from graphql.execution.executor import Executor
from graphql.pyutils import Path
from strawberry.schema.schema_converter import GraphQLCoreConverter

from movekeeper.engine.model import Model

Info = GraphQLResolveInfo[Any]
# A key of the reply, how to read its value, and what to select from that unless it is a leaf.
_Step = tuple[str, Callable[[Model], Any], "Selection | None"]


class Selection:
    """What a query asks of one field."""

    def __init__(self, kind: GraphQLOutputType, asked: FieldDetailsList) -> None:
        self._kind = get_named_type(kind)
        self._asked = asked
        self._steps: dict[type[Model], list[_Step]] = {}

    def pick(self, value: Any, picker: "Picker", info: Info) -> Any:
        if value is None:
            return None
        if isinstance(value, tuple | list):
            return [self.pick(each, picker, info) for each in value]
        steps = self._steps.get(type(value))
        if steps is None:
            steps = self._steps[type(value)] = self._work_out(value, picker, info)
        return {
            key: inner.pick(read(value), picker, info) if inner else read(value)
            for key, read, inner in steps
        }

    def _work_out(self, model: Model, picker: "Picker", info: Info) -> list[_Step]:
        kind: Any = self._kind
        if isinstance(kind, GraphQLInterfaceType | GraphQLUnionType):
            assert kind.resolve_type is not None
            kind = picker.schema.type_map[str(kind.resolve_type(model, info, kind))]
        fields = picker.collect_subfields(kind, self._asked).grouped_field_set
        return [_step(kind, key, asked) for key, asked in fields.items()]


def _step(parent: GraphQLObjectType, key: str, asked: FieldDetailsList) -> _Step:
    name = asked[0].node.name.value
    if name == "__typename":
        return key, lambda _: parent.name, None
    field = parent.fields[name]
    read = attrgetter(field.extensions[GraphQLCoreConverter.DEFINITION_BACKREF].python_name)
    kind = get_named_type(field.type)
    if isinstance(kind, GraphQLEnumType) and any(n != v.value for n, v in kind.values.items()):
        return key, lambda model: _by_name(read(model)), None
    return key, read, None if is_leaf_type(kind) else Selection(kind, asked)


def _by_name(value: Any) -> Any:
    if isinstance(value, tuple | list):
        return [_by_name(each) for each in value]
    return None if value is None else value.name


# By the nodes of the query that ask for an outermost field.
Selections = dict[tuple[int, ...], Selection]


class Picker(Executor[Any]):
    selections: Selections

    def complete_value(
        self,
        return_type: GraphQLOutputType,
        field_details_list: FieldDetailsList,
        info: Info,
        path: Path,
        result: Any,
        position_context: Any,
    ) -> Any:
        if not isinstance(result, Model):
            return super().complete_value(
                return_type, field_details_list, info, path, result, position_context
            )
        nodes = tuple(map(id, info.field_nodes))
        if nodes not in self.selections:
            self.selections[nodes] = Selection(return_type, field_details_list)
        return self.selections[nodes].pick(result, self, info)
