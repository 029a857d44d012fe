"""A test kit for Movekeeper's clients: a scratch server, a table, dice and a webhook catcher."""

from movekeeper.runtime.starting import no_collections

with no_collections():
    from movekeeper.testing.dice import ScriptedDice
    from movekeeper.testing.server import Server
    from movekeeper.testing.table import Table
    from movekeeper.testing.webhooks import Delivery, WebhookCatcher

__all__ = ["Delivery", "ScriptedDice", "Server", "Table", "WebhookCatcher"]
