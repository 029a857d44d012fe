"""What each game's page in the manual says that it has, for tests to hold the game to."""

import re

from tests.support.docs import ROOT

_CODE = r"`([a-z-]+)`"
# The page on Blightburg writes a prompt as `kind` (who answers).
_WHO = "GM|roller|target|owner|caster|debtor|seeker|asker|each |another player|the wronged"


def _page(game):
    return (ROOT / "docs/games" / f"{game}.md").read_text(encoding="utf-8")


def _rows(text, *headings):
    """Each table row that is under one of these first headings, as its header and first cell."""
    for table in re.findall(r"(?:^\|.*\n)+", text, re.MULTILINE):
        header, _, *rows = table.splitlines()
        if header.split("|")[1].strip() in headings:
            yield from ((header, row.split("|")[1]) for row in rows)


def moves(game, follow_ups=True):
    """Each move's key, with the outcomes that head the columns of its table."""
    text = _page(game) if follow_ups else _page(game).partition("\n## Follow-ups")[0]
    return {
        re.search(_CODE, cell)[1]: re.findall("`([A-Z_]+)`", header)
        for header, cell in _rows(text, "Move", "Key and inputs")
    }


def prompt_kinds(game):
    in_tables = (re.search(_CODE, cell)[1] for _, cell in _rows(_page(game), "Kind", "Option"))
    in_sentences = re.findall(rf"{_CODE} \((?:{_WHO})", _page(game))
    return {"dice", "roll-request", *in_tables, *in_sentences}


def keys_in_row(game, first_cell):
    (row,) = re.findall(rf"^\| {first_cell} \|(.*)", _page(game), re.MULTILINE)
    return set(re.findall(_CODE, row))


def keys_in_table(game, heading):
    """Every key in the table under a heading, in order."""
    section = _page(game).split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return re.findall(_CODE, "".join(re.findall(r"^\|.*", section, re.MULTILINE)))
