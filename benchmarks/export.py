"""Exports and imports a long campaign through a real server, while another campaign plays.

    python -m benchmarks.export [COMMITS]

It starts a Postgres and a server of its own, on loopback. It reads peak memory from Linux's /proc.
"""

import argparse
import re
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx

from movekeeper.client import Client
from movekeeper.testing import Table
from tests.support.postgres import Postgres
from tests.support.processes import Instance

MIB = 2**20
PATIENCE = 3600


def play_until(table, commits):
    """A move with no prompt and one with some, by turns, and a game session's end now and then."""
    version = turn = 0
    while version < commits:
        turn += 1
        name = ("Ann", "Bo")[turn // 2 % 2]
        if turn % 2:
            result = table.move(name, "deceive")
        else:
            result = table.move(name, "face-danger", stat="WILL")
        version = result["version"]
        prompts = table.gm.post("session/end")["prompts"] if turn % 200 == 0 else []
        for prompt in (*result["prompts"], *prompts):
            if prompt["options"]:
                version = table.gm.answer(prompt, prompt["options"][0]["key"])["version"]
            else:
                version = table.gm.post(f"prompts/{prompt['id']}/cancel")["version"]


def export(url, gm, file):
    with (
        httpx.stream("GET", url + gm.url("export"), headers=gm.headers, timeout=PATIENCE) as reply,
        file.open("wb") as saved,
    ):
        for chunk in reply.raise_for_status().iter_bytes():
            saved.write(chunk)


def import_(url, file):
    with file.open("rb") as body:
        reply = httpx.post(f"{url}/v1/campaigns/import", content=body, timeout=PATIENCE)
    assert reply.status_code == 201, reply.text
    return reply.json()["campaign"]["version"]


def beside(table, work, *arguments):
    """Do some work while a table plays. Gives its result, its seconds, and each move's seconds."""
    moves, began = [], time.perf_counter()
    with ThreadPoolExecutor(1) as pool:
        working = pool.submit(work, *arguments)
        while not working.done():
            sent = time.perf_counter()
            table.move("Ann", "deceive")
            moves.append(time.perf_counter() - sent)
            time.sleep(0.02)
    return working.result(), time.perf_counter() - began, moves


def peak_memory(server):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s+(\d+)", status)[1]) / 1024


def report(what, seconds, moves, before, server):
    def p95(times):
        return sorted(times)[int(len(times) * 0.95)]

    median = statistics.median(moves) / statistics.median(before)
    print(
        f"| {what} | {seconds:.1f} | {peak_memory(server):.0f} | {median:.1f} "
        f"| {p95(moves) / p95(before):.1f} | {max(moves) * 1000:.0f} |"
    )


def run(database_url, commits, file):
    with Instance(database_url) as server:
        long = Table(server.client)
        play_until(long, commits)
        version = long.gm.get()["version"]
    # A new process, so that its peak memory owes nothing to the making of the campaign.
    with Instance(database_url) as server:
        other = Table(Client(server.url, retries=0))
        other.move("Ann", "deceive")
        _, seconds, before = beside(other, time.sleep, 5)
        print("| While | Seconds | Peak MiB | Median move, ratio | p95, ratio | Slowest, ms |")
        print("|---|---|---|---|---|---|")
        report("Idle", seconds, before, before, server)
        _, seconds, moves = beside(other, export, server.url, long.gm, file)
        report("Exporting", seconds, moves, before, server)
        imported, seconds, moves = beside(other, import_, server.url, file)
        report("Importing", seconds, moves, before, server)
    assert imported == version + 1
    print(f"\n{version} commits, {file.stat().st_size / MIB:.1f} MiB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("commits", type=int, nargs="?", default=100_000)
    wanted = parser.parse_args().commits
    with Postgres() as postgres, tempfile.TemporaryDirectory() as folder:
        run(postgres.url, wanted, Path(folder) / "export.json")
