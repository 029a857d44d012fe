"""Keeping a query cheap: it is measured before it is validated, and both are remembered."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from graphql import (
    DocumentNode,
    FieldNode,
    FragmentDefinitionNode,
    FragmentSpreadNode,
    GraphQLError,
    GraphQLSchema,
    InlineFragmentNode,
    OperationDefinitionNode,
    SelectionSetNode,
    parse,
    validate,
)
from strawberry.extensions import SchemaExtension

from movekeeper.engine.refusals import Code

TOKENS = 5000
DEPTH = 20
ALIASES = 30
# With every fragment spread out.
FIELDS = 5000
# Validation compares each two selections of the same name, or of fragments, with each other.
COMPARISONS = 100_000
_REMEMBERED_LENGTH = 50_000


class _Size(NamedTuple):
    depth: int = 0
    aliases: int = 0
    fields: int = 0


def _too_large(what: str) -> GraphQLError:
    return GraphQLError(f"A query may have at most {what}.", extensions={"code": Code.TOO_LARGE})


def _measure(document: DocumentNode) -> None:
    """Each fragment is measured once, so one that multiplies costs nothing to refuse."""
    defined = [each for each in document.definitions if isinstance(each, FragmentDefinitionNode)]
    fragments = {each.name.value: each for each in defined}
    if len(fragments) < len(defined):
        raise GraphQLError("Two fragments have the same name.")
    sizes: dict[str, _Size] = {}
    names: Counter[str] = Counter()

    def of_fragment(name: str) -> _Size:
        if name in fragments and name not in sizes:
            sizes[name] = _Size()  # A cycle is validation's to report.
            sizes[name] = of_selections(fragments[name].selection_set)
        return sizes.get(name, _Size())

    def of_selections(selections: SelectionSetNode | None) -> _Size:
        parts = [_Size()]
        for node in selections.selections if selections else ():
            if isinstance(node, FieldNode):
                names[(node.alias or node.name).value] += 1
                inner = of_selections(node.selection_set)
                parts.append(
                    _Size(inner.depth + 1, inner.aliases + bool(node.alias), inner.fields + 1)
                )
            elif isinstance(node, FragmentSpreadNode):
                names["..."] += 1
                parts.append(of_fragment(node.name.value))
            elif isinstance(node, InlineFragmentNode):
                parts.append(of_selections(node.selection_set))
        depths, aliases, fields = zip(*parts, strict=True)
        return _Size(max(depths), sum(aliases), sum(fields))

    operations = [
        each for each in document.definitions if isinstance(each, OperationDefinitionNode)
    ]
    for size in (
        *map(of_fragment, fragments),
        *(of_selections(o.selection_set) for o in operations),
    ):
        for actual, limit, what in zip(
            size, (DEPTH, ALIASES, FIELDS), ("levels", "aliases", "fields"), strict=True
        ):
            if actual > limit:
                raise _too_large(f"{limit} {what}")
    if sum(count * count for count in names.values()) > COMPARISONS:
        raise _too_large("a few hundred selections of the same name")


def _check(schema: GraphQLSchema, query: str) -> tuple[DocumentNode, list[GraphQLError]]:
    try:
        document = parse(query, max_tokens=TOKENS)
        _measure(document)
        return document, validate(schema, document, max_errors=10)
    except RecursionError:
        raise _too_large(f"{DEPTH} levels") from None
    except GraphQLError as error:
        if "nested too deeply" in error.message:
            raise _too_large(f"{DEPTH} levels") from None
        if f"{TOKENS} tokens" in error.message:
            raise _too_large(f"{TOKENS} tokens") from None
        raise


_check_once = lru_cache(maxsize=256)(_check)


class Limits(SchemaExtension):
    """Stands in for Strawberry's own parsing and validation."""

    def on_parse(self) -> Iterator[None]:
        context = self.execution_context
        query = context.query or ""
        check = _check_once if len(query) <= _REMEMBERED_LENGTH else _check
        context.graphql_document, errors = check(context.schema._schema, query)
        context.pre_execution_errors = list(errors)
        yield
