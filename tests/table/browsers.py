"""Real Chromium, and a person at the table page in it."""

import re
import shutil
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
UNWANTED = [
    # These cost each new profile more than a second of CPU, for an address bar that nobody sees.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "SpareRendererForSitePerProcess",
    # This list takes the place of Playwright's own, so it repeats those that use the network.
    "HttpsUpgrades",
    "MediaRouter",
    "OptimizationHints",
    "Translate",
    "AutofillServerCommunication",
]
# Browsers trust 127.0.0.1 as they do HTTPS. Under this name it is any machine on a home network.
INSECURE_HOST = "table.test"
FLAGS = [
    f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1",
    f"--disable-features={','.join(UNWANTED)}",
    "--disable-gpu",
    "--disable-lcd-text",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
LAPTOP = {"width": 1360, "height": 850}
PHONE = {"width": 360, "height": 740}
PATIENCE_MS = 20_000
API_KEY = "the-key-of-this-test-server"

_REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
  console.error(`The policy stopped ${event.blockedURI} (${event.violatedDirective})`))"""


def launch(kind):
    return kind.launch(executable_path=CHROMIUM, args=FLAGS)


@contextmanager
def chromium():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield launch(playwright.chromium)


class Person:
    """Somebody with a browser profile of their own. They find things by role and by label."""

    def __init__(self, browser, site, screen=LAPTOP):
        self.site = site
        self.context = browser.new_context(viewport=screen, reduced_motion="reduce")
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(_REPORT_VIOLATIONS)
        self.requests, self.complaints = [], []
        # Chromium logs each refusal and lost connection. A test names those that it causes.
        # A request for odds can always cross with a move that puts an end to them.
        self.excused = ["status of 409 .*/odds$"]
        self.open_tab()

    def open_tab(self, address=None):
        """What they do from now on, they do in this tab."""
        self.page = self.context.new_page()
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("pageerror", lambda error: self.complaints.append(str(error)))
        self.page.on("console", self._note)
        if address:
            self.page.goto(address)
        return self

    def _note(self, message):
        if message.type in ("error", "warning"):
            self.complaints.append(f"{message.text} {message.location['url']}")

    def faults(self):
        """Errors in the console, and requests that left the site or had a secret in their URL."""
        urls = [url.partition("#")[0] for url in self.requests]
        return [
            *(text for text in self.complaints if not re.search("|".join(self.excused), text)),
            *(url for url in urls if not url.startswith(f"{self.site}/")),
            *(url for url in urls if re.search(r"mki?_", url)),
        ]

    def arrive(self):
        self.page.goto(f"{self.site}/table")
        return self

    def sit(self, client):
        """Take the seat of a client's token."""
        self.arrive().press("I have a token")
        self.field("Token").fill(client.token)
        self.press("Take my seat")
        expect(self.button("Safety pause")).to_be_visible()
        return self

    def region(self, name):
        return self.page.get_by_role("region", name=name, exact=True)

    def button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=name, exact=True)

    def press(self, *names, within=None):
        for name in names:
            self.button(name, within).click()

    def field(self, label, within=None):
        return (within or self.page).get_by_label(label, exact=True)

    def pick(self, *labels, within=None):
        for label in labels:
            self.field(label, within or self.page.locator("form")).check()

    def unfold(self, summary):
        self.page.locator("summary", has_text=summary).click()

    def turn_to(self, pane):
        self.press(pane, within=self.page.get_by_role("navigation"))

    def move(self, name, *picks, button="Roll"):
        self.press(name)
        self.pick(*picks, within=self.region("Moves"))
        self.press(button)

    def answer(self, *picks, button="Answer"):
        prompt = self.region("Your answer").first
        self.pick(*picks, within=prompt)
        self.press(button, within=prompt)

    def sees(self, picture, within=None):
        """A track or a die, by what a screen reader says of it."""
        where = within or self.region("Sheet")
        expect(where.get_by_role("img", name=picture, exact=True)).to_be_visible()

    def sideways_scroll(self):
        return self.page.evaluate(
            "document.documentElement.scrollWidth - document.documentElement.clientWidth"
        )
