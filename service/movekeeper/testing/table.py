"""A campaign with people already seated."""

from collections.abc import Sequence
from typing import Any, cast

from movekeeper.client import Client, Json
from movekeeper.client.shapes import CharacterResult, Result, Role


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
        created = client.create_campaign(campaign.pop("name", "A test"), game, **campaign)
        self.gm = client.with_token(created["token"])
        self.id = created["campaign"]["id"]
        # By name: each player's client, and the id of each character.
        self.players: dict[str, Client] = {}
        self.characters: dict[str, str] = {}
        for name in players:
            self.add_player(name)

    def seat(self, name: str, role: Role = "PLAYER") -> Client:
        """A new member, with no character."""
        return self.gm.with_token(self.gm.add_member(name, role)["token"])

    def add_player(self, name: str, /, **sheet: Any) -> str:
        """A new player, with a character of the same name. Returns the character's id."""
        self.players[name] = self.seat(name)
        made = self.players[name].create_character(name, sheet=sheet)
        self.characters[name] = made["character"]["id"]
        return self.characters[name]

    def move(self, name: str, move: str, /, **inputs: Any) -> Result:
        """A player makes a move for their character."""
        return self.players[name].move(move, self.characters[name], **inputs)

    def sheet(self, name: str) -> Json:
        return cast(Json, self.gm.character(self.characters[name])["sheet"])

    def edit(self, name: str, /, **sheet: Any) -> CharacterResult:
        """The GM edits a character's sheet."""
        return self.gm.update_character(self.characters[name], sheet=sheet)
