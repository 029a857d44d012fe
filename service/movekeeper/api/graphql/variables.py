"""Checking an operation's variables, before anything is made of them."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

from graphql import (
    DirectiveNode,
    DocumentNode,
    OperationDefinitionNode,
    ValidationRule,
    ValueNode,
    VariableNode,
)

from movekeeper.api.http import BODY_BYTES
from movekeeper.engine import bulk
from movekeeper.engine.refusals import Code, Refusal


class Uses(NamedTuple):
    """How one operation uses its variables, its fragments included."""

    times: Counter[str]
    # Those that are the `if` of a `@skip` or an `@include`.
    switches: set[str]
    defaults: dict[str, bulk.Bulk]


def _as_written(default: ValueNode) -> bulk.Bulk:
    """Its tokens stand for its values."""
    assert default.loc, "the query was parsed with its locations"
    tokens, token = 1, default.loc.start_token
    while token.next and token is not default.loc.end_token:
        tokens, token = tokens + 1, token.next
    return bulk.Bulk(tokens, default.loc.end - default.loc.start)


def noting_uses(by_operation: dict[str | None, Uses]) -> type[ValidationRule]:
    """A rule that finds no fault. It takes down what validation has worked out already."""
    in_directives: set[int] = set()

    class NoteUses(ValidationRule):
        def enter_directive(self, node: DirectiveNode, *_: Any) -> None:
            given = (argument.value for argument in node.arguments or ())
            in_directives.update(id(each) for each in given if isinstance(each, VariableNode))

        def leave_document(self, document: DocumentNode, *_: Any) -> None:
            for operation in document.definitions:
                if isinstance(operation, OperationDefinitionNode):
                    used = [u.node for u in self.context.get_recursive_variable_usages(operation)]
                    by_operation[operation.name.value if operation.name else None] = Uses(
                        Counter(each.name.value for each in used),
                        {each.name.value for each in used if id(each) in in_directives},
                        {
                            each.variable.name.value: _as_written(each.default_value)
                            for each in operation.variable_definitions or ()
                            if each.default_value
                        },
                    )

    return NoteUses


def check_variables(uses: Uses, given: Mapping[str, Any], sent_bytes: int) -> int:
    """How many values they come to. A variable is copied for each use, and so counts for each."""
    values = characters = 0
    for name, times in uses.times.items():
        if name not in given:
            one = uses.defaults.get(name, bulk.Bulk(0, 0))
        elif given[name] is None and name in uses.switches:
            # Left to execution, this could be found only after a mutation had been committed.
            message = f"${name} is the `if` of a directive, so it must be true or false, not null."
            raise Refusal(Code.INVALID_INPUT, message, name)
        else:
            one = bulk.weigh(given[name], f"${name}")
        values, characters = values + times * one.values, characters + times * one.characters
    if values > bulk.VALUES or characters > max(BODY_BYTES, sent_bytes):
        message = (
            f"The variables may come to {bulk.VALUES} values and {BODY_BYTES} characters, "
            "where each counts as often as it is used."
        )
        raise Refusal(Code.TOO_LARGE, message, "variables")
    return values
