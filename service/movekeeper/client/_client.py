"""What a client does every day, with typed replies."""

import re
from collections.abc import Mapping
from typing import Any, cast

from movekeeper.client import shapes
from movekeeper.client._connection import Connection
from movekeeper.client.shapes import Result, Role


def _segment(name: str) -> str:
    """Escaping would not do: the server reads %2F as a slash, and so as another operation."""
    if not re.fullmatch(r"[\w-]+", name):
        raise ValueError(f"{name!r} is not a key or an id.")
    return name


class Client(Connection):
    """Speaks for one token. Further keywords of a method are the API's own, such as `externalId`.

    Every write has an idempotency key, so a request whose answer was lost is safely sent again.
    """

    def create_campaign(self, name: str, game: str, **fields: Any) -> shapes.CampaignCreation:
        """If the server has API keys, this client's token must be one of them."""
        created = self.post("/v1/campaigns", name=name, game=game, **fields)
        return cast(shapes.CampaignCreation, created)

    def create_invite(self, role: Role = "PLAYER", **fields: Any) -> shapes.Invitation:
        return cast(shapes.Invitation, self.post("invites", role=role, **fields))

    def join(self, code: str, name: str, **fields: Any) -> shapes.Membership:
        return cast(shapes.Membership, self.post("/v1/join", code=code, name=name, **fields))

    def add_member(self, name: str, role: Role = "PLAYER", **fields: Any) -> shapes.Membership:
        return cast(shapes.Membership, self.post("members", name=name, role=role, **fields))

    def create_character(self, name: str, **fields: Any) -> shapes.CharacterResult:
        return cast(shapes.CharacterResult, self.post("characters", name=name, **fields))

    def update_character(self, character_id: str, /, **fields: Any) -> shapes.CharacterResult:
        edited = self.patch(f"characters/{_segment(character_id)}", **fields)
        return cast(shapes.CharacterResult, edited)

    def create_track(self, name: str, **fields: Any) -> shapes.TrackResult:
        return cast(shapes.TrackResult, self.post("tracks", name=name, **fields))

    def update_track(self, track_id: str, /, **fields: Any) -> shapes.TrackResult:
        return cast(shapes.TrackResult, self.patch(f"tracks/{_segment(track_id)}", **fields))

    def me(self) -> shapes.Me:
        return cast(shapes.Me, self.get("/v1/me"))

    def campaign(self, **query: Any) -> shapes.Campaign:
        return cast(shapes.Campaign, self.get(**query))

    def game(self, key: str | None = None) -> shapes.Game:
        """The campaign's game with its homebrew, or the game that has this key."""
        return cast(shapes.Game, self.get("game" if key is None else f"/v1/games/{_segment(key)}"))

    def character(self, character_id: str, /) -> shapes.Character:
        return cast(shapes.Character, self.get(f"characters/{_segment(character_id)}"))

    def play(self, play_id: str, /) -> shapes.Play:
        """Read a play. `move` starts one."""
        return cast(shapes.Play, self.get(f"plays/{_segment(play_id)}"))

    def log(self, **query: Any) -> shapes.LogPage:
        return cast(shapes.LogPage, self.get("log", **query))

    def playable_moves(self, character_id: str, /) -> shapes.PlayableMoves:
        return cast(shapes.PlayableMoves, self.get(f"characters/{_segment(character_id)}/moves"))

    def odds(self, move: str, character_id: str, /, **inputs: Any) -> shapes.Odds:
        odds = self.post(f"moves/{_segment(move)}/odds", characterId=character_id, **inputs)
        return cast(shapes.Odds, odds)

    def move(self, move: str, character_id: str, /, **inputs: Any) -> Result:
        """With `/request` after the move's key, a GM asks the character's player to make it."""
        path = "/".join(map(_segment, move.split("/")))
        return cast(Result, self.post(f"moves/{path}", characterId=character_id, **inputs))

    def answer(self, prompt: Mapping[str, Any], /, *options: str, **said: Any) -> Result:
        """The options are keys. Of the prompt, only its `id` is read."""
        picked = {"options": list(options)} if options else {}
        return cast(Result, self.post(f"prompts/{_segment(prompt['id'])}/answer", **picked, **said))

    def cancel(self, prompt: Mapping[str, Any], /, **fields: Any) -> Result:
        return cast(Result, self.post(f"prompts/{_segment(prompt['id'])}/cancel", **fields))

    def say(self, text: str, /, **fields: Any) -> Result:
        """Make a post."""
        return cast(Result, self.post("posts", text=text, **fields))

    def roll(self, formula: str, /, **fields: Any) -> Result:
        return cast(Result, self.post("rolls", formula=formula, **fields))

    def dice_odds(self, formula: str, /) -> shapes.DiceOdds:
        return cast(shapes.DiceOdds, self.post("rolls/odds", formula=formula))

    def inbox(self) -> shapes.Inbox:
        return cast(shapes.Inbox, self.get("inbox"))

    def make_owed_move(self, owed_move_id: str, /, **fields: Any) -> Result:
        return cast(Result, self.post(f"owed-moves/{_segment(owed_move_id)}/make", **fields))

    def drop_owed_move(self, owed_move_id: str, /, **query: Any) -> Result:
        return cast(Result, self.delete(f"owed-moves/{_segment(owed_move_id)}", **query))

    def call_pause(self) -> Result:
        return cast(Result, self.post("pause"))

    def lift_pause(self, **query: Any) -> Result:
        return cast(Result, self.delete("pause", **query))

    def end_scene(self, **fields: Any) -> Result:
        return cast(Result, self.post("scene/end", **fields))

    def end_session(self, **fields: Any) -> Result:
        return cast(Result, self.post("session/end", **fields))

    def undo(self, **fields: Any) -> Result:
        return cast(Result, self.post("undo", **fields))
