"""Requests that an HTTP client would not leave as they are, and what the server says of itself."""

import json
import socket
from http.client import HTTPResponse

from prometheus_client.parser import text_string_to_metric_families


def begin(client, path, length, **more):
    """A connection on which a request's headers have been sent, and none of its body."""
    url = client.http.base_url
    connection = socket.create_connection((url.host, url.port), timeout=20)
    headers = client.headers | {
        "Host": url.host,
        "Content-Length": length,
        "Content-Type": "application/json",
        **more,
    }
    lines = [f"POST {client.url(path)} HTTP/1.1", *(f"{k}: {v}" for k, v in headers.items())]
    connection.sendall("\r\n".join([*lines, "", ""]).encode())
    return connection


def hold_place(client, path, length):
    """The server says to go on with a body only once it has let the request in."""
    connection = begin(client, path, length, Expect="100-continue")
    assert connection.recv(100).startswith(b"HTTP/1.1 100 ")
    return connection


def status_on(connection):
    with HTTPResponse(connection) as response:
        response.begin()
        return response.status


def ask(client, query, headers=None, **variables):
    sent = {"query": query, "variables": variables}
    return client.http.post("/graphql", json=sent, headers=client.headers | (headers or {}))


def codes(response):
    return [error["extensions"]["code"] for error in response.json().get("errors", ())]


def metric(client, name, **labels):
    """The sum of the samples that have these labels."""
    families = text_string_to_metric_families(client.http.get("/metrics").text)
    return sum(
        sample.value
        for family in families
        for sample in family.samples
        if sample.name == f"movekeeper_{name}" and labels.items() <= sample.labels.items()
    )


def records(instance):
    return [json.loads(line) for line in instance.log.splitlines()]
