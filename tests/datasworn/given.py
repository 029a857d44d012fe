"""Datasworn's own packages, small ones written here, and a table that plays the result."""

import json
from functools import cache
from pathlib import Path

from movekeeper.importers.datasworn import IMPORTER
from movekeeper.importers.sources import Source
from movekeeper.runtime.importing import imported
from tests.homebrew.given import brewed
from tests.support.docs import ROOT
from tests.support.node import npm_install

HERE = Path(__file__).parent
EXAMPLE = ROOT / "examples" / "reedwalkers.datasworn.json"
# An action die of 4, plus 0 to 5, beats a 2 or a 3 and never a 9 or a 10.
STRONG, WEAK, MISS = [4, 2, 3], [4, 2, 10], [4, 9, 10]
CHOICE = "homebrew-choice"


def published(name):
    npm_install(HERE)
    (file,) = (HERE / "node_modules" / name / "json").glob("*.json")
    return Source(file.name, file.read_bytes())


@cache
def import_of(*names):
    return imported(IMPORTER, map(published, names))


def reedwalkers():
    return json.loads(EXAMPLE.read_bytes())


def from_data(*packages):
    files = (Source(f"{at}.json", json.dumps(each).encode()) for at, each in enumerate(packages))
    return imported(IMPORTER, files)


def table_for(result, **sheet):
    scene = brewed(result.extends or "homebrew", result.file)
    return scene, scene.pc("Ann", **sheet)


def gaps(result, saying):
    return [each.what for each in result.report.gaps if saying in each.why]


def counts(result):
    return {each.what: each.count for each in result.report.counts}
