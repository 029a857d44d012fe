"""Debian's Firefox and WebKit, which Playwright cannot drive, as it needs builds of its own.

Firefox speaks WebDriver BiDi, and WebKit the older WebDriver. Both take the same real clicks and
keys, so a driver need only open an address, run a script and perform actions.
"""

import json
import os
import re
import shutil
import signal
import subprocess
import time
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import httpx
from websockets.sync.client import connect

from tests.support.processes import free_port
from tests.table.browsers import PATIENCE_MS, PHONE

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
WEBKIT = shutil.which("Xvfb") and shutil.which("WebKitWebDriver")
_STARTUP_SECONDS = 90
# With no names to look up, Firefox fetches nothing for itself.
_FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
    "ui.prefersReducedMotion": 1,
}

_POINT_AT = """(name) => {
  const nameOf = (each) =>
    each.getAttribute("aria-label") ?? (each.labels?.[0] ?? each).textContent;
  const control = [...document.querySelectorAll("a, button, input, textarea, summary")].find(
    (each) => each.checkVisibility() && nameOf(each).trim() === name,
  );
  if (!control) return null;
  control.scrollIntoView({ block: "center" });
  const { left, top, width, height } = control.getBoundingClientRect();
  const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
  return control.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}"""
_TEXT_OF = """(selector) => [...document.querySelectorAll(selector)]
  .filter((each) => each.checkVisibility())
  .map((each) => each.value ?? each.innerText)
  .join(" ")"""


def _until(look, explain, seconds=PATIENCE_MS / 1000):
    deadline = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < deadline, explain()
        time.sleep(0.03)
    return found


@contextmanager
def _running(*command, home, environment=(), **more):
    """A program and all that it starts, with a home of their own."""
    with (home / f"{Path(command[0]).name}.log").open("w") as log:
        process = subprocess.Popen(
            command,
            env={"PATH": os.environ["PATH"], "HOME": str(home), **dict(environment)},
            stderr=log,
            start_new_session=True,
            **{"stdout": log, **more},
        )
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        process.communicate()


class Visitor:
    """Somebody at the page in one of these browsers. They find a control by its name."""

    def __init__(self, driver):
        self.open = driver.open
        self._driver = driver

    def run(self, function, *arguments):
        call = f"JSON.stringify(({function})(...{json.dumps(arguments)}) ?? null)"
        return json.loads(self._driver.evaluate(call))

    def _page(self):
        return self.run(_TEXT_OF, "body")

    def _point_at(self, name):
        """Where a control is, once it has stopped moving."""
        seen = [None]

        def still():
            seen.append(self.run(_POINT_AT, name))
            return seen[-1] == seen[-2] and seen[-1]

        return _until(still, lambda: f"Nothing called {name} can be pressed in: {self._page()}")

    def press(self, *names):
        for name in names:
            point = self._point_at(name)
            click = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
            move = {"type": "pointerMove", **point}
            self._driver.perform({"type": "pointer", "id": "finger", "actions": [move, *click]})

    def write(self, label, text):
        self.press(label)
        keys = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self._driver.perform({"type": "key", "id": "keys", "actions": keys})

    def reads(self, selector, text):
        _until(
            lambda: text in self.run(_TEXT_OF, selector),
            lambda: f"No {selector} says {text} in: {self._page()}",
        )


class _Bidi:
    def __init__(self, socket):
        self._socket, self._ids = socket, count()
        self._call("session.new", capabilities={})
        self._tab = {"context": self._call("browsingContext.create", type="tab")["context"]}
        self._call("browsingContext.setViewport", viewport=PHONE, **self._tab)

    def _call(self, method, **params):
        number = next(self._ids)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (reply := json.loads(self._socket.recv(_STARTUP_SECONDS))).get("id") != number:
            pass
        assert reply["type"] == "success", reply
        return reply["result"]

    def open(self, url=None):
        if url is None:
            self._call("browsingContext.reload", wait="complete", **self._tab)
        else:
            self._call("browsingContext.navigate", url=url, wait="complete", **self._tab)

    def evaluate(self, script):
        reply = self._call(
            "script.evaluate", expression=script, target=self._tab, awaitPromise=False
        )
        assert reply["type"] == "success", reply
        return reply["result"]["value"]

    def perform(self, source):
        self._call("input.performActions", actions=[source], **self._tab)


class _Classic:
    def __init__(self, http):
        self._http, self._session = http, "/session"
        self._session += "/" + self._call("", capabilities={})["sessionId"]
        # Its toolbar keeps the window somewhat wider than this, but still a phone's.
        self._call("/window/rect", **PHONE)

    def _call(self, path, **body):
        reply = self._http.post(self._session + path, json=body)
        assert reply.is_success, reply.text
        return reply.json()["value"]

    def open(self, url=None):
        if url is None:
            self._call("/refresh")
        else:
            self._call("/url", url=url)

    def evaluate(self, script):
        return self._call("/execute/sync", script=f"return {script}", args=[])

    def perform(self, source):
        self._call("/actions", actions=[source])


@contextmanager
def firefox(home):
    lines = (
        f"user_pref({json.dumps(k)}, {json.dumps(v)});" for k, v in _FIREFOX_PREFERENCES.items()
    )
    (home / "user.js").write_text("\n".join(lines))
    command = (FIREFOX, "--headless", "--profile", home, "--remote-debugging-port", "0")
    with _running(*command, home=home):
        log = home / f"{Path(FIREFOX).name}.log"
        address = _until(
            lambda: re.search(r"ws://127\.0\.0\.1:\d+(?=\n)", log.read_text()),
            log.read_text,
            _STARTUP_SECONDS,
        )
        with connect(f"{address[0]}/session", proxy=None, max_size=None) as socket:
            yield Visitor(_Bidi(socket))


@contextmanager
def webkit(home):
    """It has no headless mode, so it gets a screen of its own."""
    screen = ("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24")
    port = free_port()
    with _running(*screen, home=home, stdout=subprocess.PIPE) as xvfb:
        environment = {
            "DISPLAY": f":{int(xvfb.stdout.readline())}",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            "NO_AT_BRIDGE": "1",
        }
        url = f"http://127.0.0.1:{port}"
        with (
            _running(WEBKIT, f"--port={port}", home=home, environment=environment),
            httpx.Client(base_url=url, timeout=_STARTUP_SECONDS, trust_env=False) as http,
        ):

            def is_up():
                with suppress(httpx.TransportError):
                    return http.get("/status").is_success

            _until(is_up, lambda: "WebKit's driver did not start.", _STARTUP_SECONDS)
            yield Visitor(_Classic(http))
