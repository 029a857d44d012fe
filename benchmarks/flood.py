"""What one member's flood does to another table: python -m benchmarks.flood [SECONDS]

For each kind of flood it prints how much longer a quiet table's median write takes than with no
flood, on a server with the default limits and on one with the rate limit lifted.
"""

import asyncio
import json
import secrets
import statistics
import sys
import time
from collections import Counter
from contextlib import suppress

from graphql import get_introspection_query

from movekeeper.testing import Table
from tests.support.postgres import Postgres
from tests.support.processes import Instance

CONNECTIONS = 16


def request(client, path, body=None):
    sent = json.dumps(body).encode() if body else b""
    return (
        f"{'POST' if body else 'GET'} {client.url(path)} HTTP/1.1\r\nHost: localhost\r\n"
        f"Authorization: Bearer {client.token}\r\nContent-Type: application/json\r\n"
        f"Content-Length: {len(sent)}\r\n\r\n"
    ).encode() + sent


def floods(member):
    def query(text):
        return request(member, "/graphql", {"query": text})

    def made_up():
        return member.with_token(f"mk_{secrets.token_hex(8)}_{secrets.token_hex(20)}")

    aliases = " ".join(f"a{n}: log(limit: 100) {{commits {{summary}}}}" for n in range(30))
    entries = {"name": "Cy", "sheet": {"deepTraits": [1] * 340_000}}
    wrong = member and request(member, "characters", entries)
    return {
        "log pages": lambda: request(member, "log?limit=500"),
        "past versions": lambda: request(member, member.url("") + "?version=199"),
        "invalid queries": lambda: query(f"{{a{secrets.token_hex(4)} {'me {campaignId} ' * 100}}}"),
        "introspection": lambda: query(get_introspection_query()),
        "30 aliases": lambda: query(f"{{{aliases}}}"),
        "wrong entries": lambda: wrong,
        "made-up tokens": lambda: request(made_up(), "/v1/me"),
    }


async def keep_asking(port, make, until, statuses, pause=0):
    """How long each answer took."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    times = []
    while (began := time.monotonic()) < until:
        writer.write(make())
        head = await reader.readuntil(b"\r\n\r\n")
        await reader.readexactly(int(head.partition(b"content-length: ")[2].split()[0]))
        times.append(time.monotonic() - began)
        statuses[int(head.split()[1])] += 1
        await asyncio.sleep(pause)
    writer.close()
    with suppress(OSError):
        await writer.wait_closed()
    return times


async def median_write(port, write, flood, seconds):
    until, quiet = time.monotonic() + seconds, Counter()
    noise = [keep_asking(port, flood, until, Counter()) for _ in range(CONNECTIONS) if flood]
    times, *_ = await asyncio.gather(keep_asking(port, write, until, quiet, 0.02), *noise)
    assert set(quiet) == {200}, quiet
    return statistics.median(times)


def slowdowns(instance, seconds):
    patient = type(instance.client)(instance.client.http, retries=20)
    noisy, quiet = Table(patient), Table(patient)
    for number in range(200):
        noisy.gm.post("characters", name=f"Extra {number}")
    write = request(quiet.gm, "scene/end", {"expectedVersion": None})
    alone = asyncio.run(median_write(instance.port, lambda: write, None, seconds))
    for name in floods(None):
        member = noisy.seat("Flooder")
        member.get("/v1/me")
        flood = floods(member)[name]
        yield name, asyncio.run(median_write(instance.port, lambda: write, flood, seconds)) / alone


def main(seconds=10.0):
    with Postgres() as postgres:
        for rate_limit in (100, 0):
            with Instance(postgres.url, rate_limit=rate_limit) as instance:
                for name, ratio in slowdowns(instance, float(seconds)):
                    print(f"RATE_LIMIT={rate_limit:<4} {name:<16} {ratio:8.1f}x", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
