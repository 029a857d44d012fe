"""Asking what a change of homebrew would do, before making it."""

from movekeeper.testing import Table
from tests.support import refused

MARKET = """
format: 1
game:
  name: Market Day
  dice: 2d6
  bands: {Good: 7+, Bad: 6-}
  stats: {Wit: {}}
  counters: {Coins: {max: 50}}
tables:
  Weather: {rows: [Rain., Sun.]}
moves:
  Haggle: {trigger: You argue a price., steps: {change: {Coins: +1}}}
  Browse: {trigger: You look about., steps: [Nothing much.]}
  Steal: {trigger: You take it., steps: [It is yours.]}
"""
LEANER = (
    MARKET.replace("max: 50", "max: 5")
    .replace("Coins: +1", "Coins: +2")
    .replace("Steal:", "Borrow:")
    .replace("Weather:", "Skies:")
)


def parts(preview):
    return [
        [f"{each['kind']} {each['name']}" for each in preview[change]]
        for change in ("added", "changed", "removed")
    ]


def test_a_preview_lists_the_changes_and_losses_and_makes_none(api):
    table = Table(api, "homebrew", players=["Ann"], homebrew=MARKET)
    version = table.edit("Ann", scores=[{"key": "coins", "value": 40}])["version"]

    preview = table.gm.post("homebrew/preview", file=LEANER)

    assert parts(preview) == [
        ["move Borrow", "table Skies"],
        ["move Haggle", "move Roll on a Table", "field Coins"],
        ["move Steal", "table Weather"],
    ]
    assert preview["losses"] == ["Coins would be held to its new bounds: Ann from 40 to 5."]
    assert preview["expectedVersion"] == table.gm.campaign()["version"] == version
    assert parts(table.gm.post("homebrew/preview", file=f"# A comment\n{MARKET}")) == [[], [], []]


def test_a_preview_compares_with_the_installed_game_and_is_refused_as_the_change_would_be(table):
    file = "format: 1\nturnOff: [poison]\nmoves: {Forge: {trigger: You forge., steps: [Done.]}}"

    added = table.gm.post("homebrew/preview", file=file)
    table.gm.request("PUT", "homebrew", {"file": file, "expectedVersion": added["expectedVersion"]})

    assert parts(added) == [[], ["move Forge"], ["move Poison"]]
    assert parts(table.gm.post("homebrew/preview")) == [["move Poison"], ["move Forge"], []]
    with refused(422, "INVALID_INPUT", "moves.Nod.trigger"):
        table.gm.post("homebrew/preview", file="format: 1\nmoves: {Nod: {steps: [Yes.]}}")
    with refused(403, "FORBIDDEN"):
        table.players["Ann"].post("homebrew/preview", file=file)
