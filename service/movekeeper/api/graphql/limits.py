"""Letting a query in: it is checked once and remembered, and its caller pays for the checking."""

import time
from collections.abc import Iterator

from cachetools import LRUCache
from graphql import GraphQLError, GraphQLSchema
from strawberry.extensions import SchemaExtension

from movekeeper.api import visits
from movekeeper.api.costs import TALLY, THINGS_A_QUERY, Tally
from movekeeper.api.graphql.fields import Context, as_error
from movekeeper.api.graphql.queries import Checked, check, too_large
from movekeeper.engine.refusals import Code, Refusal

_REMEMBERED_LENGTH = 50_000
# Checking a new query counts as a request for each so many seconds of processor time. Its length
# is no guide: a short query can take a hundred times as long as another.
_SECONDS_A_REQUEST = 0.001
# Introspection is slower to send than a campaign's things.
_INTROSPECTED_A_REQUEST = 4


_remembered: LRUCache[str, Checked] = LRUCache(256)


def admit(schema: GraphQLSchema, query: str, context: Context | None) -> Checked:
    """Check a query, and have its caller pay for that even if it never comes to a field."""
    if context is None:
        return check(schema, query)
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
                checked = check(schema, query)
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
                raise too_large("three readings of the schema, and an alias is another")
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
