"""A test kit for Movekeeper's clients: a scratch server, a ready table and scripted dice."""

from movekeeper.testing.dice import ScriptedDice
from movekeeper.testing.server import Server
from movekeeper.testing.table import Table

__all__ = ["ScriptedDice", "Server", "Table"]
