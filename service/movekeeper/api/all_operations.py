"""The table of operations. Importing it loads every game that is a package, and every route."""

import importlib
import pkgutil
from dataclasses import replace

from movekeeper.api import inputs, operations
from movekeeper.api.operation import DECLARED
from movekeeper.api.operations.moves import variants_of

for _module in pkgutil.iter_modules(operations.__path__, f"{operations.__name__}."):
    importlib.import_module(_module.name)

OPERATIONS = [
    replace(operation, variants=variants_of(operation)) if operation.is_by_move else operation
    for operation in sorted(DECLARED, key=lambda operation: operation.topic)
]
BY_NAME = {operation.name: operation for operation in OPERATIONS}
# By operation, with the fields of every game. They are made now, so that no request waits for that.
BODIES = {each.name: inputs.of_all_games().filled(each.body) for each in OPERATIONS if each.body}
