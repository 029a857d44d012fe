"""Facts are stored. Those that are events are also shown, whole or not at all.

A secret (a hash, a seed, a sealed bid, a step's data) goes in a plain `Fact`, which no reply,
stream or schema of the API has a place for.
"""

from collections.abc import Callable
from typing import Annotated, Any, ClassVar, Self

from movekeeper.engine.model import Id, OneOf, Tagged, kinds_of
from movekeeper.engine.sheets import Sheet
from movekeeper.engine.state import State, Threat

# Gives the name of a member, character or threat, as an event's audience may know it.
Namer = Callable[[str], str]


class Fact(Tagged):
    """Something that happened. It says what changed, so applying it takes no rules."""

    # Whether an undo takes it back. What concerns the table, such as a member joining, stays.
    OF_THE_GAME: ClassVar[bool] = True

    play_id: Id | None = None
    """The play that this is part of. Null outside a play, or if the play is secret from you."""

    def apply(self, state: State) -> State:
        return state


class Event(Fact):
    """Something that happened. Later releases may add types."""

    # A play's summary opens with the text of its latest headline.
    HEADLINE: ClassVar[bool] = False
    # Its sentence names somebody who is there only once it has happened.
    INTRODUCES: ClassVar[bool] = False
    # Clients are shown another event in its place, so the API has no type for it.
    STORED_ONLY: ClassVar[bool] = False
    # It decides a roll whose dice have been seen, so it is told before that roll's result.
    BEFORE_RESULT: ClassVar[bool] = False

    def tell(self, name: Namer) -> str | None:
        """A sentence for summaries. It is stored, and shown to all who see the event."""
        return None


class TableFact(Fact):
    OF_THE_GAME = False


class TableEvent(Event):
    OF_THE_GAME = False


class Effect(Event):
    """A change to a character, a threat or a track.

    Some may see it who cannot see its play, so neither its fields nor its sentence may say which
    move or roll brought it about.
    """

    cause: str | None = None
    """The move's key, `edit`, `scene-end` or `session-end`. Null if it is secret from you."""
    actor_id: Id | None = None
    """The member whose request did this. Null if the cause is secret from you."""

    @property
    def subject_id(self) -> str:
        raise NotImplementedError

    def noticed(self, seen: Any) -> Self | None:
        """What anybody would notice when a secret play does this: nothing, unless overridden.

        `seen` is the sheet or threat as the table sees it. Leave out all of the play's words.
        """
        return None

    def as_seen(self, before: Any, after: Any) -> Self:
        """An edit or a lapse, as told to those who see only so much of the sheet or threat.

        Override this if a field says what was there before, or repeats a whole list.
        """
        return self


class CharacterEffect(Effect):
    character_id: Id

    @property
    def subject_id(self) -> str:
        return self.character_id


class SheetEffect(CharacterEffect):
    def change(self, sheet: Sheet) -> Sheet:
        raise NotImplementedError

    def apply(self, state: State) -> State:
        character = state.characters[self.character_id]
        return state.with_character(character, sheet=self.change(character.sheet))


class ThreatEffect(Effect):
    threat_id: Id

    @property
    def subject_id(self) -> str:
        return self.threat_id

    def change(self, threat: Threat) -> Threat:
        return threat

    def apply(self, state: State) -> State:
        return state.with_threat(self.change(state.threats[self.threat_id]))


def shown_kinds(family: type[Tagged]) -> list[type[Tagged]]:
    """The types that the API lists for a family."""
    kinds = kinds_of(family)
    return [k for k in kinds if not (family is Event and issubclass(k, Event) and k.STORED_ONLY)]


AnyFact = Annotated[Fact, OneOf(Fact)]
AnyEvent = Annotated[Event, OneOf(Event)]
