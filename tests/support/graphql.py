"""A client that takes REST calls and makes them in GraphQL, so one suite tests both.

It selects every field of the result, in one query, so replies have the same shape as REST's.
It follows no links, and leaves out what else only GraphQL has.
"""

from functools import cache

from graphql import get_named_type, is_abstract_type, is_leaf_type
from starlette.routing import compile_path

from movekeeper.api.all_operations import OPERATIONS
from movekeeper.api.graphql.links import links_of
from movekeeper.api.graphql.schema import schema
from movekeeper.api.http import status_of
from movekeeper.client import Client, Refused
from movekeeper.views import shown

# Each link's type and name.
LINKED_FIELDS = {
    (name, link.name)
    for name, kind in vars(shown).items()
    if isinstance(kind, type)
    for link in links_of(kind)
}


def _in_rest(kind, name, fragments):
    if (kind.name, name) == ("Prompt", "openedAt"):
        return "Inbox" in fragments
    if name == "id" and "liveId" in kind.fields:
        return False
    return name != "sentence" and (kind.name, name) not in LINKED_FIELDS


def _with_live_ids(value):
    if isinstance(value, dict):
        return {"id" if k == "liveId" else k: _with_live_ids(v) for k, v in value.items()}
    return [*map(_with_live_ids, value)] if isinstance(value, list) else value


def selection(kind, fragments):
    """Each type is one fragment, which keeps the query within the server's limits."""
    kind = get_named_type(kind)
    if is_leaf_type(kind):
        return ""
    if kind.name not in fragments:
        fragments[kind.name] = ""
        fragments[kind.name] = _fields(kind, fragments, ())
    return f"{{...{kind.name}}}"


def _fields(kind, fragments, shared):
    fields = getattr(kind, "fields", {}).items()
    own = {k: field for k, field in fields if k not in shared and _in_rest(kind, k, fragments)}
    if not is_abstract_type(kind):
        return " ".join(name + selection(field.type, fragments) for name, field in own.items())
    leaves = [name for name, field in own.items() if is_leaf_type(get_named_type(field.type))]
    members = [
        f"...on {member.name}{{{inner}}}"
        for member in schema().executable.get_possible_types(kind)
        if (inner := _fields(member, fragments, leaves))
    ]
    return " ".join(leaves + members)


@cache
def document(root, name):
    field = schema().executable.type_map[root].fields[name]
    fragments = {}
    selected = selection(field.type, fragments)
    variables = ",".join(f"${key}:{argument.type}" for key, argument in field.args.items())
    arguments = ",".join(f"{key}:${key}" for key in field.args)
    call = f"({variables}){{reply:{name}({arguments})" if field.args else f"{{reply:{name}"
    spread = "".join(f"fragment {kind} on {kind}{{{body}}}" for kind, body in fragments.items())
    return f"{root.lower()}{call}{selected}}}{spread}"


def _route(method, url):
    for operation in OPERATIONS:
        match = compile_path(operation.path)[0].match(url)
        if match and operation.method == method:
            return operation, {name: match[name] for name in operation.params}
    raise AssertionError(f"No operation is at {method} {url}")


def ask(client, query, at="/graphql", /, **variables):
    """The whole reply, errors and all."""
    sent = {"query": query, "variables": variables}
    return client.http.post(at, json=sent, headers=client.headers).json()


def _refused(code, message, field, to_version=None):
    return Refused(status_of(code), code, message, field, to_version=to_version)


_GAMES = {}


class GraphQLClient(Client):
    def _game(self):
        """None for a caller whom the server turns away."""
        if self.token not in _GAMES:
            try:
                _GAMES[self.token] = self.graphql("{campaign{game}}")["campaign"]["game"]
            except Refused:
                return None
        return _GAMES[self.token]

    def request(self, method, path, body=None, *, query=None, key=None):
        operation, params = _route(method, self.url(path))
        if operation.rest_only:
            return super().request(method, path, body, query=query, key=key)
        root = "Mutation" if operation.writes else "Query"
        name, given = operation.name, {**params, **(query or {}), **(body or {})}
        typed = [each for each in operation.variants if each.move == params["move"]]
        typed = [each for each in typed if each.game == self._game()]
        if typed and set(body) <= {f.alias for f in typed[0].body.model_fields.values()}:
            name, given = typed[0].name, dict(body)
        elif operation.variants:
            common = {field.alias for field in operation.body.model_fields.values()}
            given = params | {k: v for k, v in body.items() if k in common}
            given["inputs"] = {k: v for k, v in body.items() if k not in common}
        if name == "campaign" and given:
            name = "pastCampaign"
        key = self._key if key is None and operation.writes else key
        if key is not None:
            given["idempotencyKey"] = key
        arguments = schema().executable.type_map[root].fields[name].args
        if "input" in arguments:
            given = {"input": given}
        reply = self.graphql(document(root, name), **given)["reply"]
        reply = _with_live_ids(reply) if name == "pastCampaign" else reply
        if "retryAfter" in reply:
            raise _refused(reply["code"], reply["message"], reply["field"], reply["toVersion"])
        return {"code" if key == "inviteCode" else key: value for key, value in reply.items()}

    def graphql(self, query, at="/graphql", /, **variables):
        reply = ask(self, query, at, **variables)
        for error in reply.get("errors", ()):
            extensions = error["extensions"]
            raise _refused(extensions["code"], error["message"], extensions.get("field"))
        return reply["data"]
