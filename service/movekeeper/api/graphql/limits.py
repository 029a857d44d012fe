"""Keeping a query cheap: it is measured before it is validated, and both are remembered."""

import time
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from cachetools import LRUCache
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

from movekeeper.api import visits
from movekeeper.api.costs import TALLY, THINGS_A_QUERY, Tally
from movekeeper.api.graphql.fields import Context, as_error
from movekeeper.engine.refusals import Code, Refusal

TOKENS = 5000
DEPTH = 20
ALIASES = 30
# With every fragment spread out.
FIELDS = 5000
# Validation compares each two selections of the same name, or of fragments, with each other.
COMPARISONS = 100_000
_REMEMBERED_LENGTH = 50_000
# Checking a new query counts as a request for each so many seconds of processor time. Its length
# is no guide: a short query can take a hundred times as long as another.
_SECONDS_A_REQUEST = 0.001
# What introspection counts as, in things read. They are slower to send than a campaign's.
_INTROSPECTION = {"__schema": 1000, "__type": 50}
_INTROSPECTED_A_REQUEST = 4


class _Size(NamedTuple):
    depth: int = 0
    aliases: int = 0
    fields: int = 0
    # The most aliases within any one of its outermost fields.
    inner_aliases: int = 0
    introspected: int = 0


class _Checked(NamedTuple):
    document: DocumentNode
    errors: list[GraphQLError]
    size: _Size


def _too_large(what: str) -> GraphQLError:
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
                raise _too_large(f"{limit} {what}")
    if sum(count * count for count in names.values()) > COMPARISONS:
        raise _too_large("a few hundred selections of the same name")
    return _Size(*map(max, zip(*whole, strict=True)))


def _check(schema: GraphQLSchema, query: str) -> _Checked:
    try:
        document = parse(query, max_tokens=TOKENS)
        size = _measure(document)
        return _Checked(document, validate(schema, document, max_errors=10), size)
    except RecursionError:
        raise _too_large(f"{DEPTH} levels") from None
    except GraphQLError as error:
        if "nested too deeply" in error.message:
            raise _too_large(f"{DEPTH} levels") from None
        if f"{TOKENS} tokens" in error.message:
            raise _too_large(f"{TOKENS} tokens") from None
        raise


_remembered: LRUCache[str, _Checked] = LRUCache(256)


def admit(schema: GraphQLSchema, query: str, context: Context | None) -> _Checked:
    """Check a query, and have its caller pay for that even if it never comes to a field."""
    if context is None:
        return _check(schema, query)
    if "callPause" in query and (visit := visits.VISIT.get()):
        visit.drop_clients_ids()
    rates, checked = context.service.rates, _remembered.get(query)
    payer = rates.payer(context.caller.credential, context.caller.address)
    tally = Tally(payer)
    TALLY.set(tally)
    try:
        rates.spend(payer, needs=0)
        tally.paid = 1
        if checked is None:
            began = time.thread_time()
            try:
                checked = _check(schema, query)
            finally:
                tally.paid += (cost := int((time.thread_time() - began) / _SECONDS_A_REQUEST))
                rates.charge(payer, cost)
            if len(query) <= _REMEMBERED_LENGTH:
                _remembered[query] = checked
        tally.copies = 1 + checked.size.inner_aliases
        if checked.errors:
            visits.refused(Code.INVALID_INPUT)
        elif things := checked.size.introspected:
            if things * tally.copies > THINGS_A_QUERY:
                raise _too_large("three readings of the schema, and an alias is another")
            cost = tally.add(things) // _INTROSPECTED_A_REQUEST
            rates.charge(payer, cost)
            tally.paid += cost
    except Refusal as refusal:
        visits.refused(refusal.code)
        raise as_error(refusal) from None
    except GraphQLError as error:
        visits.refused((error.extensions or {}).get("code", Code.INVALID_INPUT))
        raise
    return checked


class Limits(SchemaExtension):
    """Stands in for Strawberry's own parsing and validation."""

    def on_parse(self) -> Iterator[None]:
        execution = self.execution_context
        checked = admit(execution.schema._schema, execution.query or "", execution.context)
        execution.graphql_document = checked.document
        execution.pre_execution_errors = list(checked.errors)
        yield
