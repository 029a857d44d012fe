"""Reading a query. It is measured before it is validated, since that could take long."""

from collections import Counter
from typing import NamedTuple

from graphql import (
    DocumentNode,
    FieldNode,
    FragmentDefinitionNode,
    FragmentSpreadNode,
    GraphQLError,
    GraphQLSchema,
    GraphQLSyntaxError,
    InlineFragmentNode,
    OperationDefinitionNode,
    OperationType,
    SelectionSetNode,
    TokenKind,
    parse,
    specified_rules,
    validate,
)

from movekeeper.api.graphql.executor import Plan
from movekeeper.api.graphql.variables import Uses, noting_uses
from movekeeper.engine.refusals import Code

TOKENS = 5000
# Each error is placed by counting the lines before it.
LINES = 20_000
DEPTH = 20
ALIASES = 30
# With every fragment spread out.
FIELDS = 5000
# Validation compares each two selections of the same name, or of fragments, with each other.
COMPARISONS = 100_000
# What introspection counts as, in things read.
_INTROSPECTION = {"__schema": 1000, "__type": 50}


class _Size(NamedTuple):
    depth: int = 0
    aliases: int = 0
    fields: int = 0
    # The most aliases within any one of its outermost fields.
    inner_aliases: int = 0
    introspected: int = 0


class Checked(NamedTuple):
    document: DocumentNode
    errors: list[GraphQLError]
    size: _Size
    # Whether it is a mutation with a number or a text written into it, such as a sealed bid.
    may_hold_a_secret: bool
    # Both are by the names of its operations. Plans are filled in as those are run.
    uses: dict[str | None, Uses]
    plans: dict[str | None, Plan]


def too_large(what: str) -> GraphQLError:
    return GraphQLError(f"A query may have at most {what}.", extensions={"code": Code.TOO_LARGE})


def _measure(document: DocumentNode) -> _Size:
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
                    _Size(
                        inner.depth + 1,
                        inner.aliases + bool(node.alias),
                        inner.fields + 1,
                        inner.aliases,
                        _INTROSPECTION.get(node.name.value, 0),
                    )
                )
            elif isinstance(node, FragmentSpreadNode):
                names["..."] += 1
                parts.append(of_fragment(node.name.value))
            elif isinstance(node, InlineFragmentNode):
                parts.append(of_selections(node.selection_set))
        depths, aliases, fields, within, introspected = zip(*parts, strict=True)
        return _Size(max(depths), sum(aliases), sum(fields), max(within), sum(introspected))

    operations = [
        each for each in document.definitions if isinstance(each, OperationDefinitionNode)
    ]
    whole = [_Size(), *(of_selections(each.selection_set) for each in operations)]
    for size in (*map(of_fragment, fragments), *whole):
        for actual, limit, what in zip(
            size[:3], (DEPTH, ALIASES, FIELDS), ("levels", "aliases", "fields"), strict=True
        ):
            if actual > limit:
                raise too_large(f"{limit} {what}")
    if sum(count * count for count in names.values()) > COMPARISONS:
        raise too_large("a few hundred selections of the same name")
    return _Size(*map(max, zip(*whole, strict=True)))


def _writes_out_a_value(document: DocumentNode) -> bool:
    kinds = (getattr(each, "operation", None) for each in document.definitions)
    token = document.loc.start_token if document.loc and OperationType.MUTATION in kinds else None
    while token and token.kind not in (TokenKind.INT, TokenKind.STRING, TokenKind.BLOCK_STRING):
        token = token.next
    return token is not None


def check(schema: GraphQLSchema, query: str) -> Checked:
    if query.count("\n") + query.count("\r") - query.count("\r\n") >= LINES:
        raise too_large(f"{LINES} lines")
    uses: dict[str | None, Uses] = {}
    try:
        document = parse(query, max_tokens=TOKENS)
        size = _measure(document)
        errors = validate(schema, document, [*specified_rules, noting_uses(uses)], max_errors=10)
    except RecursionError:
        raise too_large(f"{DEPTH} levels") from None
    except GraphQLSyntaxError as error:
        # Only its words tell the parser's limits from a mistake.
        if error.description.startswith(f"Document contains more than {TOKENS} tokens"):
            raise too_large(f"{TOKENS} tokens") from None
        if error.description.startswith("Document is nested too deeply"):
            raise too_large(f"{DEPTH} levels") from None
        raise
    return Checked(document, errors, size, _writes_out_a_value(document), uses, {})
