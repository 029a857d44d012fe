"""One command while it is being decided: its game, and what its caller can name and see."""

from typing import Any

from movekeeper.engine.game import Game
from movekeeper.engine.ledger import Ledger, Occasion
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.state import Character, State, Threat
from movekeeper.engine.tracks import Track
from movekeeper.engine.viewer import Viewer


class Table(Ledger):
    """Rules look things up and record facts here. A refusal throws all of it away."""

    def __init__(self, state: State, game: Game, viewer: Viewer, occasion: Occasion) -> None:
        super().__init__(state, viewer, occasion)
        self.game = game
        # A rehearsal stops at its first roll, and is never committed.
        self.rehearsal = False
        # Whether the plays that start now belong to the end of a game session.
        self.closing = False
        # Whether a character came, went, or changed in more than their sheet.
        self.cast_changed = False
        # Whatever the game wants to keep for as long as this command lasts.
        self.notes: Any = None

    def rehearsing(self, viewer: Viewer) -> "Table":
        """A table as this one now stands, on which to try something out."""
        table = Table(self.state, self.game, viewer, self.occasion)
        table.rehearsal = True
        return table

    def find_character(self, character_id: str, field: str | None = "characterId") -> Character:
        """A character that the caller named, as they see them. It is refused if absent or hidden
        from them."""
        found = self.viewer.find_character(self.state, character_id, field)
        return self.viewer.character(self.state, found)

    def find_own_character(self, character_id: str, field: str | None = "characterId") -> Character:
        """The same, and it is refused unless the caller plays them or is a GM."""
        character = self.find_character(character_id, field)
        if not self.viewer.controls(character):
            raise Refusal(Code.FORBIDDEN, f"{character.name} is not your character.", field)
        return character

    def find_threat(self, threat_id: str, field: str | None = "threatId") -> Threat:
        """A threat that the caller named, as they see it."""
        threat = self.state.threats.get(threat_id)
        if threat is None or (threat.hidden and not self.viewer.is_gm):
            raise Refusal(Code.NOT_FOUND, "This campaign has no such threat.", field)
        return self.viewer.threat(self.state, threat)

    def find_track(self, track_id: str, field: str | None = "trackId") -> Track:
        """The same for a track."""
        track = self.state.tracks.get(track_id)
        if track is None or not self.viewer.within(self.state.who_sees(track)):
            raise Refusal(Code.NOT_FOUND, "This campaign has no such track.", field)
        return track

    def _as_seen(self, characters: list[Character]) -> list[Character]:
        state = self.state
        return [self.viewer.character(state, c) for c in characters] if state.covers else characters

    def visible_characters(self) -> list[Character]:
        """As the caller sees them: without what secret plays have kept from the caller."""
        everyone = self.state.characters.values()
        return self._as_seen([each for each in everyone if self.viewer.is_gm or not each.hidden])

    def visible_threats(self) -> list[Threat]:
        state, viewer = self.state, self.viewer
        return [
            viewer.threat(state, t) for t in state.threats.values() if viewer.is_gm or not t.hidden
        ]

    def pcs(self) -> list[Character]:
        """As the caller sees them."""
        return self._as_seen([each for each in self.state.characters.values() if each.member_id])
