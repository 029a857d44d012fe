"""One server and one Chromium for all the table page's tests.

They last no longer than this package, because Playwright keeps an event loop running in the
main thread, and other tests start their own.
"""

import os
from functools import partial

import pytest

from movekeeper.testing import Table
from tests.support.postgres import scratch_database
from tests.support.processes import Instance
from tests.table.browsers import API_KEY, CHROMIUM, INSECURE_HOST, LAPTOP, Person, chromium, launch


@pytest.fixture(scope="package")
def browser():
    if not CHROMIUM:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("The table page's tests need `chromium` on PATH.")
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def instance(browser, postgres_server):
    settings = {"api_keys": API_KEY, "webhook_allow": "127.0.0.1"}
    with scratch_database(postgres_server) as url, Instance(url, **settings) as instance:
        yield instance


@pytest.fixture
def new_table(instance):
    """Makes a campaign through the API, for a test that starts in the middle of things."""
    return partial(Table, instance.client.with_token(API_KEY), seed="the table page")


@pytest.fixture
def person(browser, instance):
    """Opens a browser. Every test fails if one logs an error or calls another host."""
    people = []

    def open_browser(screen=LAPTOP, prefix="", own_process=False, insecure=False):
        theirs = launch(browser.browser_type) if own_process else browser
        url = instance.url.replace("127.0.0.1", INSECURE_HOST) if insecure else instance.url
        people.append(Person(theirs, url + prefix, screen))
        return people[-1]

    yield open_browser
    for each in people:
        each.context.close()
        if each.context.browser is not browser:
            each.context.browser.close()
    assert [fault for each in people for fault in each.faults()] == []
