import os
import socket
import subprocess
import sys

import httpx

from movekeeper.testing import Server, Table
from tests.support.docs import examples
from tests.support.postgres import free_port
from tests.webhooks import QUICK, caught_up, until

(RECEIVER,) = examples("docs/webhooks.md", "python")


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_the_receiver_prints_each_commit_once_and_turns_away_a_forgery():
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    with Server(**QUICK) as server:
        table = Table(server.client)
        made = table.gm.post("webhooks", url=url)
        path = f"webhooks/{made['webhook']['id']}"
        variables = os.environ | {"WEBHOOK_SECRET": made["secret"], "PORT": str(port)}
        with subprocess.Popen(
            [sys.executable, "-c", RECEIVER], env=variables, stdout=subprocess.PIPE, text=True
        ) as receiver:
            try:
                until(lambda: is_listening(port))
                server.dice.next_roll(6, 6)
                result = table.move("Ann", "deceive")
                caught_up(table.gm, path)
                table.gm.post(f"{path}/resend", after=result["version"] - 1)
                caught_up(table.gm, path)
                assert table.gm.post(f"{path}/ping")["attempt"]["delivered"]
                assert httpx.post(url, json={}, trust_env=False).status_code == 401
            finally:
                receiver.terminate()
            assert receiver.stdout.read() == result["play"]["summary"] + "\n"


def test_the_test_kits_example_without_pytest_passes():
    exec(examples("docs/test-kit.md", "python")[-1], {})
