"""The `movekeeper` command. Each module here adds its own commands, by being imported."""

import importlib
import pkgutil

from movekeeper.runtime.starting import no_collections

with no_collections():
    from movekeeper.cli.group import main

    for _module in pkgutil.iter_modules(__path__, f"{__name__}."):
        importlib.import_module(_module.name)

__all__ = ["main"]
