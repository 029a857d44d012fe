"""A small typed client for the REST API. Replies are the API's own JSON, typed in `shapes`."""

from movekeeper.client import shapes
from movekeeper.client._client import Client
from movekeeper.client._connection import Refused
from movekeeper.client.shapes import Json

__all__ = ["Client", "Json", "Refused", "shapes"]
