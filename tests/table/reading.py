"""Reading a page as a player would, for any word that was meant for a programmer."""

import os
import re
from pathlib import Path

_API_WORDS = re.compile(
    "|".join(
        [
            r"`",
            r"\b[a-z]+[A-Z][a-z]\w*",  # lifepathMoves
            r"\b[A-Z]+_[A-Z_]+\b|\b[a-z]+_[a-z_]+\b",  # GM_AND_ME
            r"\b[A-Z]{5,}\b",  # FEELINGS
            r"[0-9a-f]{10,}",  # An id
            r"\b(undefined|[Nn]ull|NaN|[Ii]ds?|Bearer [A-Z]+)\b|\[object",
            r"\b([Tt]he|[Bb]y|[Ii]ts) keys?\b|Unspecified\W+Unspecified",
        ]
    )
)
# Whatever is folded away counts too, and so does what only a screen reader or a hover gives.
_ALL_WORDS = """() => {
  const walker = document.createTreeWalker(document.getElementById("page"), NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode.data);
  for (const name of ["aria-label", "aria-description", "title", "placeholder"]) {
    for (const each of document.querySelectorAll(`[${name}]`)) texts.push(each.getAttribute(name));
  }
  return texts;
}"""


def api_words(texts):
    return sorted({text for text in texts if _API_WORDS.search(text)})


def api_words_on(page):
    return api_words(page.evaluate(_ALL_WORDS))


def look(person, name):
    """The page is in players' words, and fits its screen. To see it for yourself, name a folder
    in MOVEKEEPER_TEST_PICTURES."""
    if folder := os.environ.get("MOVEKEEPER_TEST_PICTURES"):
        person.page.screenshot(path=Path(folder) / f"{name}.png", full_page=True)
    found = api_words_on(person.page)
    assert not found, f"{name}: {found}"
    assert person.sideways_scroll() == 0, name


def look_at_every_pane(person, name):
    """On a phone, which shows one at a time."""
    for pane in ("Play", "Sheet", "Tracks", "Table", "Log"):
        person.turn_to(pane)
        look(person, f"{name}-pane-{pane}")
