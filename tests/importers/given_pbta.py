"""Small Foundry files, and scenes of the games that they give."""

import json

from movekeeper.importers.foundry_pbta import IMPORTER
from movekeeper.importers.sources import Source
from movekeeper.runtime.importing import imported
from tests.homebrew.given import brewed

RESULTS = """[rollResults]
failure = {range = "6-", label = "Miss"}
partial = {range = "7-9", label = "Partial"}
success = {range = "10+", label = "Full"}
"""
TYPES = """[npc]
stats = false
[character]
stats = {nerve = "Nerve", salt = "Sea legs"}
moveTypes = {basic = "Basic", craft = "Crafts"}
"""


def config(settings="", more="", formula="2d6", results=RESULTS):
    """`more` goes on with the characters' table."""
    return f'rollFormula = "{formula}"\n{settings}\n{results}{TYPES}{more}\n'


def item(name, type_, **system):
    return {"_id": name.replace(" ", ""), "name": name, "type": type_, "system": system}


def move(name="Row", roll="nerve", results=None, **system):
    results = {key: {"value": html} for key, html in (results or {}).items()}
    return item(name, "move", **{"moveType": "basic", **system}, rollType=roll, moveResults=results)


def import_of(files):
    texts = {name: it if isinstance(it, str) else json.dumps(it) for name, it in files.items()}
    return imported(IMPORTER, [Source(name, text.encode()) for name, text in texts.items()])


def game_of(sheet, *items):
    return import_of({"config": sheet} | ({"items.json": items} if items else {}))


def scene_of(sheet, *items, **anns):
    scene = brewed("homebrew", game_of(sheet, *items).file)
    return scene, scene.pc("Ann", **anns)


def gaps(result):
    return {each.what: each.why for each in result.report.gaps}


def values(fields):
    return {each.label: each.value for each in fields.entries()}
