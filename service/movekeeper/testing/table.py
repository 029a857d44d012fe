"""A campaign with people already seated."""

from collections.abc import Sequence
from typing import Any

from movekeeper.client import Client, Json


class Table:
    """A new campaign with a GM, and a player with a character for each name.

    Any other keyword goes into the request that creates the campaign, such as `settings`.
    """

    def __init__(
        self,
        client: Client,
        game: str = "blightburg",
        players: Sequence[str] = ("Ann", "Bo"),
        **campaign: Any,
    ) -> None:
        created = client.post("/v1/campaigns", **{"name": "A test", "game": game} | campaign)
        self.gm = client.with_token(created["token"])
        self.id: str = created["campaign"]["id"]
        # By name: each player's client, and the id of each character.
        self.players: dict[str, Client] = {}
        self.characters: dict[str, str] = {}
        for name in players:
            self.add_player(name)

    def seat(self, name: str, role: str = "PLAYER") -> Client:
        """A new member, with no character."""
        return self.gm.with_token(self.gm.post("members", name=name, role=role)["token"])

    def add_player(self, name: str, /, **sheet: Any) -> str:
        """A new player, with a character of the same name. Returns the character's id."""
        self.players[name] = self.seat(name)
        made = self.players[name].post("characters", name=name, sheet=sheet)
        self.characters[name] = made["character"]["id"]
        return self.characters[name]

    def move(self, name: str, move: str, /, **inputs: Any) -> Json:
        """A player makes a move for their character."""
        return self.players[name].move(move, self.characters[name], **inputs)

    def sheet(self, name: str) -> Json:
        sheet: Json = self.gm.get(f"characters/{self.characters[name]}")["sheet"]
        return sheet

    def edit(self, name: str, /, **sheet: Any) -> Json:
        """The GM edits a character's sheet."""
        return self.gm.patch(f"characters/{self.characters[name]}", sheet=sheet)
