"""Games of Foundry VTT's system "Powered by the Apocalypse".

`files` finds the sheet config and the items, `game` makes a game file of them, and `characters`
fits an actor to a campaign of that game.
"""

from movekeeper.importers.foundry_pbta.files import is_wanted
from movekeeper.importers.foundry_pbta.game import drafted
from movekeeper.importers.importer import Importer

IMPORTER = Importer(
    "foundry-pbta",
    """Make a game file from a module of Foundry's PbtA system.

    PATHS are its folder or zip, or a sheet config (TOML or JSON) with moves and playbooks (JSON
    files, or a .db pack). No script is run.
    """,
    drafted,
    is_wanted,
)
