"""Datasworn, the format in which Ironsworn, Starforged and their kin are published as data.

`packages` reads the files into `shapes`, and `contents` lays expansions over their ruleset. `game`
then has `sheet`, `oracles`, `moves` and `assets` each write their part. Rules that Datasworn has
only as prose are read by `phrases` and `abilities`.
"""

from movekeeper.importers.datasworn.game import drafted
from movekeeper.importers.importer import Importer

IMPORTER = Importer(
    key="datasworn",
    about="From Datasworn's built JSON: one ruleset, and any expansions of it.",
    read=drafted,
    # YAML is read only to say that it is the wrong file.
    wants=lambda name: name.lower().endswith((".json", ".yaml", ".yml")),
)
