"""A write by REST, put as a GraphQL mutation that selects what a player reads of its reply."""

import re
from functools import cache

from movekeeper.api.all_operations import OPERATIONS
from movekeeper.api.identifiers import capital

_SELECTED = {
    "version": "version",
    "play": "play{move outcome roll{dice{sides face}}}",
    "member": "member{id}",
    "character": "character{id}",
    "token": "token",
}
_ROUTES = [
    (operation, re.compile(re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", operation.path)))
    for operation in OPERATIONS
    if operation.writes and not operation.rest_only
]


@cache
def _document(name, result):
    selected = " ".join(text for key, text in _SELECTED.items() if key in result.model_fields)
    return (
        f"mutation($input:{capital(name)}Input!){{reply:{name}(input:$input)"
        f"{{...on Refusal{{code message field}} ...on {result.__name__}{{{selected}}}}}}}"
    )


def as_mutation(method, url, given, key):
    operation, match = next(
        (operation, match)
        for operation, pattern in _ROUTES
        if operation.method == method and (match := pattern.fullmatch(url))
    )
    if operation.variants:
        given = {"characterId": given["characterId"], "inputs": given}
    given = given | {name: match[name] for name in operation.params} | {"idempotencyKey": key}
    return {"query": _document(operation.name, operation.result), "variables": {"input": given}}
