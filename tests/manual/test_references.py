"""What the manual points at is there: pages, headings, source files, routes and codes."""

import re
from functools import cache
from urllib.parse import unquote, urlsplit

from movekeeper.api.all_operations import OPERATIONS
from movekeeper.api.http import status_of
from movekeeper.engine.refusals import Code
from tests.manual.pages import PAGES, parsed, text_of
from tests.support.docs import ROOT


def links(page):
    """Each relative link or image, as the file that it leads to and its anchor."""
    for token in parsed(page):
        for child in token.children or ():
            address = child.attrs.get("href") or child.attrs.get("src")
            if address and not (parts := urlsplit(address)).scheme:
                here = ROOT / page
                target = here.parent / unquote(parts.path) if parts.path else here
                yield target.resolve(), parts.fragment


@cache
def anchors(path):
    """As GitHub makes them."""
    tokens = parsed(path)
    headings = [tokens[at + 1] for at, token in enumerate(tokens) if token.type == "heading_open"]
    return {re.sub(r"[^\w\- ]", "", each.content.lower()).replace(" ", "-") for each in headings}


def test_every_relative_link_and_anchor_leads_somewhere():
    broken = [
        f"{page}: {target.name}#{anchor}"
        for page in PAGES
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]

    assert broken == []


def test_the_readme_lists_every_page():
    listed = {target for target, _ in links("README.md")}

    assert set(ROOT.glob("docs/**/*.md")) - listed == set()


def test_the_source_files_that_a_contributor_is_sent_to_exist():
    text = text_of("CONTRIBUTING.md") + text_of("docs/architecture.md")
    named = set(re.findall(r"`(\w+/[\w/]*(?:\.py|/))`", text))

    def exists(name):
        return (ROOT / name).exists() or (ROOT / "service/movekeeper" / name).exists()

    assert "runtime/referee.py" in named
    assert [name for name in named if not exists(name)] == []


def test_every_route_in_the_manual_is_served():
    served = {(each.method, re.sub(r"{\w+}", "*", each.path)) for each in OPERATIONS}
    text = "".join(map(text_of, PAGES))
    named = set()
    for method, path in re.findall(r"`(GET|POST|PUT|PATCH|DELETE) ((?:C|/v1)[^`?]*)", text):
        whole = re.sub(r"^C", "/v1/campaigns/*", path)
        named.add((method, re.sub(r"{\w+}|(?<=/moves/)[\w-]+", "*", whole)))

    assert ("POST", "/v1/campaigns/*/moves/*") in named
    assert named - served == set()


def test_every_refusal_is_listed_with_its_status():
    rows = re.findall(r"^\| (\d{3}) \| (.*) \|$", text_of("docs/api.md"), re.MULTILINE)

    listed = {code: int(status) for status, row in rows for code in re.findall("`([A-Z_]+)`", row)}

    assert listed == {code.value: status_of(code) for code in Code}
