"""Addresses are classified by pure calls. Only this file's own loopback receivers are dialled."""

import asyncio
import shutil
import socket
import ssl
import subprocess
import threading
import time
from contextlib import contextmanager, suppress
from ipaddress import ip_address, ip_network

import httpx
import pytest

from movekeeper.engine.refusals import Refusal
from movekeeper.testing import Server, Table
from movekeeper.testing.webhooks import WebhookCatcher
from movekeeper.webhooks.guard import NOT_PUBLIC, check_url, may_reach
from movekeeper.webhooks.sender import REPLY_BYTES, Sender
from tests.support import refused
from tests.webhooks import QUICK, add, attempts, commit, until

LOOPBACK = [ip_network("127.0.0.1")]
PUBLIC = "8.8.8.8 172.32.0.1 2606:4700::1111 ::ffff:8.8.8.8 64:ff9b::808:808 2002:808:808::1"
NOT = """
    0.0.0.0 0.1.2.3 10.0.0.1 100.64.0.1 127.0.0.1 127.9.9.9 168.63.129.16 169.254.169.254
    172.16.0.1 192.0.0.192 192.0.2.1 192.88.99.1 192.168.1.1 198.18.0.1 224.0.0.1 240.0.0.1
    255.255.255.255 :: ::1 fe80::1%eth0 fec0::1 fd00::1 ff0e::1 2001:db8::1 3fff::1 2001::1
    ::127.0.0.1 ::ffff:127.0.0.1 ::ffff:0:a00:1 64:ff9b::a9fe:a9fe 64:ff9b:1::1 2002:7f00:1::1
"""


def test_only_public_addresses_may_be_reached():
    reachable = [each for each in f"{PUBLIC} {NOT}".split() if may_reach(ip_address(each), [])]
    assert reachable == PUBLIC.split()


def test_the_operator_allows_just_the_ranges_listed():
    tried = ["10.1.2.3", "::ffff:10.1.2.3", "10.2.0.1", "2002:a01:203::1", "127.0.0.1"]
    allowed = [may_reach(ip_address(each), [ip_network("10.1.0.0/16")]) for each in tried]
    assert allowed == [True, True, False, False, False]


@pytest.mark.parametrize(
    "host", ["LOCALHOST.", "a.localhost", "2130706433", "0x7f.1", "[::ffff:7f00:1]", "a@127.0.0.1"]
)
def test_a_host_that_is_plainly_not_public_is_refused_at_once(host):
    with pytest.raises(Refusal, match="MOVEKEEPER_WEBHOOK_ALLOW"):
        check_url(f"http://{host}/", [])
    assert check_url(f"http://{host}/", LOOPBACK)


@pytest.mark.parametrize(
    "url", ["", "a.test/x", "http://", "http://a\0", "http://[", "http://xn--"]
)
def test_a_malformed_url_is_refused(url):
    with pytest.raises(Refusal, match="whole URL"):
        check_url(url, [])


def post(url, allowed=LOOPBACK, timeout=10, lookups=None):
    """Every name stands for 127.0.0.1."""

    async def resolve(host):
        (lookups if lookups is not None else []).append(host)
        return ["127.0.0.1"]

    return asyncio.run(Sender(allowed, timeout, resolve).post(httpx.URL(url), {}, b"{}"))


def test_a_name_is_looked_up_once_and_judged_by_its_address(catcher):
    url, lookups = catcher.url.replace("127.0.0.1", "hooks.localhost"), []

    assert post(f"{url}/refused", allowed=[]).error == NOT_PUBLIC
    assert post(f"{url}/allowed", lookups=lookups).status == 204

    (delivery,) = catcher.wait()
    assert (delivery.path, f"http://{delivery.headers['host']}") == ("/allowed", url)
    assert lookups == ["hooks.localhost"]


def test_a_range_that_is_no_longer_allowed_is_refused_at_delivery(tmp_path, catcher):
    database = f"sqlite:///{tmp_path}/test.sqlite3"
    with Server(database_url=database, **QUICK) as server:
        gm = Table(server.client, players=()).gm
        path = add(gm, catcher.url)

    with Server(database_url=database, webhook_allow=[]) as server:
        gm = server.client.with_token(gm.token)
        with refused(422, "INVALID_INPUT", "url"):
            add(gm, catcher.url)
        commit(gm)

        assert until(lambda: attempts(gm, path))[0]["error"] == NOT_PUBLIC
        assert gm.post(f"{path}/ping")["attempt"]["error"] == NOT_PUBLIC
    with pytest.raises(TimeoutError):
        catcher.wait(timeout=0)


def test_neither_a_redirect_nor_a_proxy_variable_is_followed(catcher, monkeypatch):
    with WebhookCatcher() as elsewhere:
        for name in ("http_proxy", "all_proxy"):
            monkeypatch.setenv(name, elsewhere.url)
        monkeypatch.setenv("no_proxy", "")
        catcher.answer = lambda _: (307, {"Location": elsewhere.url})

        assert post(catcher.url).status == 307

        with pytest.raises(TimeoutError):
            elsewhere.wait(timeout=0)


@contextmanager
def babbling(opening, more=b"", pause=0, tls=None):
    """A receiver of one request, whose reply need never end. Gives its port."""

    def serve():
        with suppress(OSError):
            plain = listener.accept()[0]
            with tls.wrap_socket(plain, server_side=True) if tls else plain as peer:
                while (sent := peer.recv(65536)) and not sent.endswith(b"{}"):
                    pass
                peer.sendall(opening)
                while more:
                    peer.sendall(more)
                    time.sleep(pause)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=serve, daemon=True).start()
        yield listener.getsockname()[1]


def test_an_endless_reply_is_cut_short():
    with babbling(b"HTTP/1.1 200 OK\r\n\r\n", b"x" * 5000) as port:
        reply = post(f"http://127.0.0.1:{port}")
    assert (reply.status, len(reply.body)) == (200, REPLY_BYTES)


def test_a_reply_that_trickles_runs_out_of_time():
    with babbling(b"HTTP/1.1 200 OK\r\nSlow: ", b"x", pause=0.02) as port:
        assert post(f"http://127.0.0.1:{port}", timeout=0.4).error == "There was no reply in time."


def test_a_body_that_drips_is_not_waited_for():
    with babbling(b"HTTP/1.1 200 OK\r\n\r\n", b"x", pause=1) as port:
        reply = post(f"http://127.0.0.1:{port}", timeout=30)
    assert reply.status == 200 and len(reply.body) < 20


def test_endless_interim_replies_are_not_parsed_to_the_end_of_the_time():
    with babbling(b"", b"HTTP/1.1 100 Continue\r\n\r\n" * 1000) as port:
        assert post(f"http://127.0.0.1:{port}").error == "The connection failed."


def test_a_reply_that_is_not_http_is_not_quoted():
    with babbling(b"HUSH\r\n\r\n") as port:
        assert post(f"http://127.0.0.1:{port}").error == "The connection failed."


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl")
def test_the_certificate_must_be_for_the_urls_name(tmp_path, monkeypatch):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    options = ["-addext", "subjectAltName=DNS:a.localhost", "-keyout", key, "-out", certificate]
    subprocess.run([*command.split(), *options], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))

    with babbling(b"HTTP/1.1 204 OK\r\n\r\n", tls=tls) as port:
        assert post(f"https://a.localhost:{port}").status == 204
    with babbling(b"HTTP/1.1 204 OK\r\n\r\n", tls=tls) as port:
        assert "certificate" in post(f"https://b.localhost:{port}").error
