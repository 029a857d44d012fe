"""Who is asking."""

from dataclasses import dataclass

from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.state import Character, Circle, Role, State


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
            raise Refusal(Code.NOT_FOUND, "This campaign has no character with that id.", field)
        return character


ONLOOKER = Viewer(None, Role.SPECTATOR)
