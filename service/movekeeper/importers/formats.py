"""The formats that can be imported. Each package here is one, and has an `IMPORTER`."""

import importlib
import pkgutil
from functools import cache

from movekeeper import importers
from movekeeper.importers.importer import Importer


@cache
def formats() -> dict[str, Importer]:
    modules = pkgutil.iter_modules(importers.__path__, f"{importers.__name__}.")
    found = (importlib.import_module(each.name).IMPORTER for each in modules if each.ispkg)
    return {importer.key: importer for importer in found}
