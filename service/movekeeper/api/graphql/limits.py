"""Letting a query in: it is checked once and remembered, and its caller pays for the checking."""

import asyncio
import time
from collections.abc import Callable, Mapping
from typing import Any

from cachetools import LRUCache
from graphql import GraphQLError, GraphQLSchema, get_operation_ast

from movekeeper.api import request_context
from movekeeper.api.costs import BYTES_A_REQUEST, PAUSE, TALLY, THINGS_A_QUERY, Tally
from movekeeper.api.graphql.fields import Context, as_error
from movekeeper.api.graphql.persisted import REMEMBERED_LENGTH
from movekeeper.api.graphql.queries import Checked, check, too_large
from movekeeper.api.graphql.variables import check_variables
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.runtime.background import off_loop
from movekeeper.runtime.rates import pausing

# Checking a new query counts as a request for each so many seconds of processor time. Its length
# is no guide: a short query can take a hundred times as long as another.
_SECONDS_A_REQUEST = 0.001
# Things that introspection reads for one request. The whole schema takes about 60 milliseconds.
_INTROSPECTED_A_REQUEST = 16
_VALUES_A_REQUEST = 100

# A remembered query is quicker and cheaper, which tells that somebody has sent it. So one that may
# hold a secret is kept under its sender's credential as well.
_remembered: LRUCache[tuple[object, ...], Checked] = LRUCache(256)


def _recall(schema: GraphQLSchema, query: str, credential: str | None) -> Checked | None:
    return _remembered.get((schema, query)) or _remembered.get((schema, query, credential))


def _weigh(
    checked: Checked, name: str | None, variables: Mapping[str, Any] | None, sent_bytes: int
) -> int:
    """What the variables of the operation that is to run count as, in requests."""
    operation = get_operation_ast(checked.document, name)
    if checked.errors or operation is None:
        return 0
    uses = checked.uses[operation.name.value if operation.name else None]
    return check_variables(uses, variables or {}, sent_bytes) // _VALUES_A_REQUEST


async def _check(
    schema: GraphQLSchema, query: str, credential: str | None, pay: Callable[[int], None]
) -> Checked:
    seconds = 0.0

    def timed() -> Checked:
        nonlocal seconds
        began = time.thread_time()
        try:
            return check(schema, query)
        finally:
            seconds = time.thread_time() - began

    try:
        checked = await off_loop(timed, "query", 0)
    finally:
        pay(int(seconds / _SECONDS_A_REQUEST))
    if len(query) <= REMEMBERED_LENGTH:
        key = (schema, query, credential) if checked.may_hold_a_secret else (schema, query)
        _remembered[key] = checked
    return checked


async def admit(
    schema: GraphQLSchema,
    query: str,
    name: str | None,
    variables: Mapping[str, Any] | None,
    context: Context,
) -> Checked:
    """Check a query, and have its caller pay for that even if it never comes to a field."""
    rates, credential = context.service.rates, context.caller.credential
    checked = _recall(schema, query, credential)
    payer = rates.payer(credential, context.caller.address)
    if PAUSE in query:
        payer = pausing(payer)
        if current := request_context.CURRENT_REQUEST.get():
            current.drop_clients_ids()
    tally = Tally(payer)
    TALLY.set(tally)

    def pay(cost: int) -> None:
        rates.charge(payer, cost)
        tally.paid += cost

    checking, tally.paid = context.service.checking, 1 + context.sent_bytes // BYTES_A_REQUEST
    try:
        if checked and payer not in checking:
            rates.spend(payer, tally.paid, needs=0)
        else:
            # A payer's queries keep their order, and each is paid for before the next is let in.
            async with checking.setdefault(payer, asyncio.Lock()):
                rates.spend(payer, tally.paid, needs=0)
                checked = _recall(schema, query, credential)
                checked = checked or await _check(schema, query, credential, pay)
        if cost := _weigh(checked, name, variables, context.sent_bytes):
            pay(cost)
        tally.copies = 1 + checked.size.inner_aliases
        if checked.errors:
            request_context.refused(Code.INVALID_INPUT)
        elif things := checked.size.introspected:
            if things * tally.copies > THINGS_A_QUERY:
                raise too_large("three readings of the schema, and an alias is another")
            pay(tally.add(things) // _INTROSPECTED_A_REQUEST)
    except Refusal as refusal:
        request_context.refused(refusal.code)
        raise as_error(refusal) from None
    except GraphQLError as error:
        request_context.refused((error.extensions or {}).get("code", Code.INVALID_INPUT))
        raise
    return checked
