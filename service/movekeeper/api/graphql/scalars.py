"""The scalars that GraphQL lacks."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

import strawberry
from graphql import (
    ListValueNode,
    ObjectValueNode,
    ValueNode,
    VariableNode,
    value_from_ast_untyped,
)
from pydantic_core import to_jsonable_python
from strawberry.scalars import JSON

_STANDARD = (
    "https://ecma-international.org/wp-content/uploads/ECMA-404_2nd_edition_december_2017.pdf"
)


def _written_out(node: ValueNode, variables: Mapping[str, Any] | None = None) -> Any:
    """A variable that was not given leaves its field out, and in a list is null."""
    given = variables or {}
    if isinstance(node, VariableNode):
        return given.get(node.name.value)
    if isinstance(node, ListValueNode):
        return [_written_out(each, given) for each in node.values]
    if isinstance(node, ObjectValueNode):
        return {
            each.name.value: _written_out(each.value, given)
            for each in node.fields
            if not isinstance(each.value, VariableNode) or each.value.name.value in given
        }
    return value_from_ast_untyped(node)


SCALARS: dict[object, Any] = {
    datetime: strawberry.scalar(
        name="DateTime", description="Date with time (isoformat)", serialize=to_jsonable_python
    ),
    JSON: strawberry.scalar(
        name="JSON",
        description="Any JSON value.",
        specified_by_url=_STANDARD,
        parse_value=lambda value: value,
        parse_literal=_written_out,
    ),
}
