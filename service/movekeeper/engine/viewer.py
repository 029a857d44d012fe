"""Who is asking."""

from collections.abc import Iterable
from dataclasses import dataclass

from movekeeper.engine.audience import Circle
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.state import Character, Role, State, Threat


@dataclass(frozen=True, slots=True)
class Viewer:
    """A member, or with no id an onlooker such as a webhook, in the role that they have now."""

    member_id: str | None
    role: Role
    # The GM whose token is acting as this member.
    via_member_id: str | None = None

    @property
    def is_gm(self) -> bool:
        return self.role is Role.GM

    def within(self, circle: Circle) -> bool:
        return circle is None or self.is_gm or self.member_id in circle

    def controls(self, character: Character) -> bool:
        return self.is_gm or (self.role is Role.PLAYER and character.member_id == self.member_id)

    def require_gm(self, doing: str, field: str | None = None) -> None:
        if not self.is_gm:
            raise Refusal(Code.FORBIDDEN, f"Only a GM can {doing}.", field)

    def find_character(self, state: State, character_id: str, field: str | None) -> Character:
        """A hidden character is refused in the same words as one that never was."""
        character = state.characters.get(character_id)
        if character is None or (character.hidden and not self.is_gm):
            raise Refusal(Code.NOT_FOUND, "This campaign has no such character.", field)
        return character

    def sees_secrets_of(self, character: Character) -> bool:
        return self.is_gm or (self.member_id is not None and character.member_id == self.member_id)

    def character(self, state: State, character: Character) -> Character:
        """Without the fields that are for GMs, and what secret plays have kept from this viewer."""
        if self.is_gm:
            return character
        cover = state.covers.get(character.id)
        if cover and not self.sees_secrets_of(character):
            version = character.version if cover.version is None else cover.version
            sheet = cover.over(character.sheet, self.member_id)
            character = character.but(version=version, sheet=sheet)
        shown = character.sheet.for_players()
        return character if shown is character.sheet else character.but(sheet=shown)

    def threat(self, state: State, threat: Threat) -> Threat:
        cover = state.covers.get(threat.id)
        if cover is None or self.is_gm:
            return threat
        version = threat.version if cover.version is None else cover.version
        return cover.over(threat, self.member_id).but(version=version)

    def world(self, state: State, only: Iterable[str] | None = None) -> State:
        """A state to rehearse in, where things are as this viewer sees them; or `only` some are."""
        ids = [each for each in (state.covers if only is None else only) if each in state.covers]
        characters, threats = state.characters, state.threats
        return state.but(
            characters=characters
            | {each: self.character(state, characters[each]) for each in ids if each in characters},
            threats=threats
            | {each: self.threat(state, threats[each]) for each in ids if each in threats},
            covers={},
        )


ONLOOKER = Viewer(None, Role.SPECTATOR)
