"""The table of operations. Each module here adds its own to it, by being imported."""

import importlib
import pkgutil

from movekeeper.api.operation import OPERATIONS

for _module in pkgutil.iter_modules(__path__, f"{__name__}."):
    importlib.import_module(_module.name)

OPERATIONS.sort(key=lambda operation: operation.topic)

BY_NAME = {operation.name: operation for operation in OPERATIONS}

__all__ = ["BY_NAME", "OPERATIONS"]
