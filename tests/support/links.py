"""Queries that follow every link in the schema, so a new link is covered the day it is declared."""

from functools import cache

from graphql import get_named_type

from movekeeper.api.graphql.schema import schema
from tests.support.graphql import LINKED_FIELDS, ask, selection


def _whole(name, fragments):
    """All of a type, and all of whatever its links lead to."""
    kind = schema().executable.type_map[name]
    links = [link for owner, link in sorted(LINKED_FIELDS) if owner == name]
    followed = " ".join(link + selection(kind.fields[link].type, fragments) for link in links)
    return f"...on {name}{selection(kind, fragments)} ...on {name}{{id {followed}}}"


def _with(query, fragments):
    return query + "".join(f"fragment {k} on {k}{{{body}}}" for k, body in fragments.items())


@cache
def _node(name):
    fragments = {}
    return _with(f"query($id:ID!){{node(id:$id){{{_whole(name, fragments)}}}}}", fragments)


@cache
def _campaign():
    fragments, fields = {}, schema().executable.type_map["Campaign"].fields
    lists = " ".join(
        f"{name}{{{_whole(get_named_type(fields[name].type).name, fragments)}}}"
        for name in ("members", "characters", "prompts", "plays")
    )
    log = "log(order:DESC,limit:60){commits{member{id name} events{type sentence}}}"
    return _with(f"{{campaign{{{lists}}} {log}}}", fragments)


def _data(reply):
    assert "errors" not in reply, reply["errors"]
    return reply["data"]


def node(client, thing):
    """A thing with its links, or None."""
    found = _data(ask(client, "query($id:ID!){node(id:$id){__typename}}", id=thing))["node"]
    return found and _data(ask(client, _node(found["__typename"]), id=thing))["node"]


def linked_campaign(client):
    """Everything that has links, with those links."""
    return _data(ask(client, _campaign()))
