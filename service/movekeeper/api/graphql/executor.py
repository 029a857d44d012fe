"""Answering an operation straight from the models.

Below an outermost field nothing takes arguments, waits or fails: each field is an attribute. So
what to read is worked out once for each query and class of model, where graphql-core would work
it out for each value, at more cost than the move itself.
"""

from collections.abc import Callable
from functools import partial
from types import SimpleNamespace
from typing import Any

from graphql import (
    DocumentNode,
    ExecutionResult,
    FragmentDefinitionNode,
    GraphQLEnumType,
    GraphQLInterfaceType,
    GraphQLObjectType,
    GraphQLOutputType,
    GraphQLSchema,
    GraphQLUnionType,
    OperationDefinitionNode,
    get_argument_values,
    get_named_type,
    is_leaf_type,
    located_error,
)
from graphql.execution.collect_fields import (
    FieldDetailsList,
    FragmentDetails,
    collect_fields,
    collect_subfields,
)
from graphql.execution.values import VariableValues

from movekeeper.engine.model import Model

# A key of the reply, how to read its value, and what to select from that unless it is a leaf.
_Step = tuple[str, Callable[[Model], Any], "_Selection | None"]


class Plan:
    """An operation that does not introspect. `switches` are for its `@skip` and `@include`."""

    def __init__(
        self,
        schema: GraphQLSchema,
        document: DocumentNode,
        operation: OperationDefinitionNode,
        switches: VariableValues,
    ) -> None:
        fragments = {
            each.name.value: FragmentDetails(each)
            for each in document.definitions
            if isinstance(each, FragmentDefinitionNode)
        }
        root = schema.get_root_type(operation.operation)
        assert root is not None, "the operation has been validated"
        self.schema, self._root = schema, root
        self.collect = partial(collect_subfields, schema, fragments, switches, operation)
        self._asked = collect_fields(schema, fragments, switches, root, operation).grouped_field_set
        self._selections: dict[str, _Selection] = {}

    async def run(self, variables: VariableValues, context: object) -> ExecutionResult:
        """No outermost field may be null, so an error in one ends the whole operation."""
        data: dict[str, Any] = {}
        for key, asked in self._asked.items():
            node = asked[0].node
            if node.name.value == "__typename":
                data[key] = self._root.name
                continue
            field: Any = self._root.fields[node.name.value]
            if key not in self._selections:
                self._selections[key] = _Selection(self, field.type, asked)
            try:
                arguments = get_argument_values(field, node, variables)
                model = await field.resolve(None, SimpleNamespace(context=context), **arguments)
                data[key] = self._selections[key].pick(model)
            except Exception as error:
                return ExecutionResult(None, [located_error(error, [node], [key])])
        return ExecutionResult(data)


class _Selection:
    """What an operation asks of one field."""

    def __init__(self, plan: Plan, kind: GraphQLOutputType, asked: FieldDetailsList) -> None:
        self._plan = plan
        self._kind: Any = get_named_type(kind)
        self._asked = asked
        self._steps: dict[type[Model], list[_Step]] = {}

    def pick(self, value: Any) -> Any:
        if value is None:
            return None
        if isinstance(value, tuple | list):
            return [self.pick(each) for each in value]
        steps = self._steps.get(type(value))
        if steps is None:
            kind = self._type_of(value)
            fields = self._plan.collect(kind, self._asked).grouped_field_set.items()
            steps = self._steps[type(value)] = [self._step(kind, *each) for each in fields]
        return {
            key: inner.pick(read(value)) if inner else read(value) for key, read, inner in steps
        }

    def _type_of(self, model: Model) -> Any:
        kind = self._kind
        if isinstance(self._kind, GraphQLUnionType):
            return next(each for each in kind.types if each.is_type_of(model, None))
        if isinstance(self._kind, GraphQLInterfaceType):
            return self._plan.schema.type_map[kind.resolve_type(model, None, kind)]
        return kind

    def _step(self, parent: GraphQLObjectType, key: str, asked: FieldDetailsList) -> _Step:
        name = asked[0].node.name.value
        if name == "__typename":
            return key, lambda _: parent.name, None
        field = parent.fields[name]
        resolve = field.resolve

        def read(model: Model) -> Any:
            return resolve(model, None)

        kind = get_named_type(field.type)
        if isinstance(kind, GraphQLEnumType) and any(n != v.value for n, v in kind.values.items()):
            return key, lambda model: _by_name(read(model)), None
        return key, read, None if is_leaf_type(kind) else _Selection(self._plan, field.type, asked)


def _by_name(value: Any) -> Any:
    if isinstance(value, tuple | list):
        return [_by_name(each) for each in value]
    return None if value is None else value.name
