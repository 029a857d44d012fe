"""Answering an operation straight from the models.

What to read is worked out once for each query and class of model, where graphql-core's executor
works it out for each value. That is why this one is kept: a move by GraphQL runs at 0.9 times
REST's rate with it, and at 0.7 with graphql-core's. `benchmarks/plumbing.py` measures both.

Any resolver may fail. One below the outermost may wait only if its field can be null.
"""

from collections.abc import AsyncGenerator, Callable, Iterable
from contextlib import aclosing
from functools import partial
from inspect import isawaitable
from types import CoroutineType
from typing import Any, NamedTuple

from graphql import (
    DocumentNode,
    ExecutionResult,
    FieldNode,
    FragmentDefinitionNode,
    FragmentSpreadNode,
    GraphQLEnumType,
    GraphQLError,
    GraphQLIncludeDirective,
    GraphQLInterfaceType,
    GraphQLObjectType,
    GraphQLOutputType,
    GraphQLSchema,
    GraphQLSkipDirective,
    GraphQLUnionType,
    OperationDefinitionNode,
    SelectionSetNode,
    VariableValues,
    get_argument_values,
    get_directive_values,
    get_named_type,
    get_nullable_type,
    is_abstract_type,
    is_leaf_type,
    is_list_type,
    is_non_null_type,
    located_error,
)
from graphql.pyutils import Path

from movekeeper.runtime.background import off_loop


class _Info(NamedTuple):
    """As much of graphql-core's `GraphQLResolveInfo` as resolvers read."""

    schema: GraphQLSchema
    context: Any
    variable_values: VariableValues
    # That of the outermost field.
    path: Path
    unsettled: list["_Unsettled"]


_Read = Callable[[Any, _Info], Any]
# A key of the reply, how to read its value, and what to make of that unless it goes as it is.
_Step = tuple[str, _Read, _Read | None]


class _Unsettled(NamedTuple):
    """Stands in a reply for a field that waits or has failed, until the rest has been read."""

    outcome: Any
    finish: _Read | None
    node: FieldNode


def _or_unsettled(read: _Read, finish: _Read | None, node: FieldNode) -> _Read:
    def attempt(parent: Any, info: _Info) -> Any:
        try:
            value = read(parent, info)
            if type(value) is not CoroutineType:
                return finish(value, info) if finish else value
        except Exception as error:
            value = error
        info.unsettled.append(_Unsettled(value, finish, node))
        return info.unsettled[-1]

    return attempt


async def _settle(part: Any, path: list[str | int], info: _Info, errors: list[GraphQLError]) -> Any:
    if isinstance(part, _Unsettled):
        try:
            if isinstance(part.outcome, Exception):
                raise part.outcome
            value = await part.outcome
            part = part.finish(value, info) if part.finish else value
        except Exception as error:
            errors.append(located_error(error, [part.node], path))
            return None
    if isinstance(part, dict):
        return {key: await _settle(each, [*path, key], info, errors) for key, each in part.items()}
    if isinstance(part, list):
        return [await _settle(each, [*path, at], info, errors) for at, each in enumerate(part)]
    return part


def _in_a_thread(step: _Step) -> _Step:
    """For introspection, which waits for nothing and can take long."""
    key, read, finish = step

    def whole(parent: Any, info: _Info) -> Any:
        value = read(parent, info)
        return finish(value, info) if finish else value

    return key, lambda *given: off_loop(partial(whole, *given), "document", 0), None


class Plan:
    """A valid operation. `switches` are the variables for its `@skip` and `@include`."""

    def __init__(
        self,
        schema: GraphQLSchema,
        document: DocumentNode,
        operation: OperationDefinitionNode,
        switches: VariableValues,
    ) -> None:
        self._schema, self._switches = schema, switches
        self._fragments = {
            each.name.value: each
            for each in document.definitions
            if isinstance(each, FragmentDefinitionNode)
        }
        root = schema.get_root_type(operation.operation)
        assert root is not None, "the operation has been validated"
        self._root, self._asked = root, self._collect(root, [operation.selection_set])
        self._steps = [
            _in_a_thread(self._step(root, key, nodes))
            if nodes[0].name.value in ("__schema", "__type")
            else self._step(root, key, nodes)
            for key, nodes in self._asked.items()
        ]
        self.outermost = {nodes[0].name.value for nodes in self._asked.values()}

    async def run(
        self, variables: VariableValues, context: object, event: object = None
    ) -> ExecutionResult:
        """The outermost fields run in turn. An error in one that cannot be null ends them all."""
        errors: list[GraphQLError] = []
        data: dict[str, Any] = {}
        for key, read, finish in self._steps:
            info = _Info(self._schema, context, variables, Path(None, key, None), [])
            try:
                value = read(event, info)
                value = await value if isawaitable(value) else value
                value = finish(value, info) if finish else value
                data[key] = await _settle(value, [key], info, errors) if info.unsettled else value
            except Exception as error:
                node = self._asked[key][0]
                errors.append(located_error(error, [node], [key]))
                if is_non_null_type(self._field(self._root, node).type):
                    return ExecutionResult(None, errors)
                data[key] = None
        return ExecutionResult(data, errors or None)

    async def events(self, variables: VariableValues, context: object) -> AsyncGenerator[object]:
        """Those of a subscription, each of which is then `run`."""
        ((key, (node, *_)),) = self._asked.items()
        field = self._field(self._root, node)
        info = _Info(self._schema, context, variables, Path(None, key, None), [])
        source = field.subscribe(None, info, **get_argument_values(field, node, variables))
        async with aclosing(await source if isawaitable(source) else source) as events:
            async for event in events:
                yield event

    def _field(self, parent: GraphQLObjectType, node: FieldNode) -> Any:
        return self._schema.get_field(parent, node.name.value)

    def _collect(
        self, kind: GraphQLObjectType, selections: Iterable[SelectionSetNode | None]
    ) -> dict[str, list[FieldNode]]:
        """The fields that apply to a type, by their keys in the reply."""
        fields: dict[str, list[FieldNode]] = {}
        spread: set[str] = set()

        def add(selection: SelectionSetNode | None) -> None:
            node: Any
            for node in filter(self._is_wanted, selection.selections if selection else ()):
                if isinstance(node, FieldNode):
                    fields.setdefault((node.alias or node.name).value, []).append(node)
                    continue
                if isinstance(node, FragmentSpreadNode):
                    if node.name.value in spread:
                        continue
                    spread.add(node.name.value)
                    node = self._fragments[node.name.value]
                if not node.type_condition or self._is_a(kind, node.type_condition.name.value):
                    add(node.selection_set)

        for each in selections:
            add(each)
        return fields

    def _is_wanted(self, node: Any) -> bool:
        skip = get_directive_values(GraphQLSkipDirective, node, self._switches)
        include = get_directive_values(GraphQLIncludeDirective, node, self._switches)
        return not (skip and skip["if"]) and (not include or include["if"])

    def _is_a(self, kind: GraphQLObjectType, name: str) -> bool:
        named: Any = self._schema.type_map[name]
        return named is kind or (is_abstract_type(named) and self._schema.is_sub_type(named, kind))

    def _step(self, parent: GraphQLObjectType, key: str, nodes: list[FieldNode]) -> _Step:
        node = nodes[0]
        if node.name.value == "__typename":
            return key, lambda *_: parent.name, None
        field = self._field(parent, node)

        def with_arguments(value: Any, info: _Info) -> Any:
            given = get_argument_values(field, node, info.variable_values)
            return field.resolve(value, info, **given)

        read: _Read = with_arguments if node.arguments else field.resolve
        if field.args and not node.arguments:
            read = partial(read, **get_argument_values(field, node))
        finish = self._finisher(field.type, nodes)
        if parent is self._root or is_non_null_type(field.type):
            return key, read, finish
        return key, _or_unsettled(read, finish, node), None

    def _finisher(self, kind: GraphQLOutputType, nodes: list[FieldNode]) -> _Read | None:
        bare: Any = get_nullable_type(kind)
        if is_list_type(bare):
            one = self._finisher(bare.of_type, nodes)
            if one is None:
                return None
            return lambda many, info: None if many is None else [one(each, info) for each in many]
        if isinstance(bare, GraphQLEnumType) and any(n != v.value for n, v in bare.values.items()):
            return lambda value, _: None if value is None else value.name
        return None if is_leaf_type(bare) else self._picker(get_named_type(kind), nodes)

    def _picker(self, declared: Any, nodes: list[FieldNode]) -> _Read:
        by_class: dict[type, list[_Step]] = {}

        def pick(value: Any, info: _Info) -> Any:
            if value is None:
                return None
            steps = by_class.get(type(value))
            if steps is None:
                kind = self._type_of(value, declared)
                fields = self._collect(kind, (each.selection_set for each in nodes))
                steps = by_class[type(value)] = [self._step(kind, *each) for each in fields.items()]
            return {
                key: finish(read(value, info), info) if finish else read(value, info)
                for key, read, finish in steps
            }

        return pick

    def _type_of(self, value: object, declared: Any) -> Any:
        kind = declared
        if isinstance(declared, GraphQLUnionType):
            return next(each for each in kind.types if each.is_type_of(value, None))
        if isinstance(declared, GraphQLInterfaceType):
            return self._schema.type_map[kind.resolve_type(value, None, kind)]
        return kind
