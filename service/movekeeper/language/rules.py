"""A game's rules once they are compiled: all that a running play looks things up in."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from movekeeper.engine.game import Move
from movekeeper.engine.turn import Turn
from movekeeper.language.dialect import Dialect
from movekeeper.language.lexicon import Lexicon
from movekeeper.language.mistakes import Path
from movekeeper.language.modifiers import Modifiers
from movekeeper.language.parts import Source
from movekeeper.language.roll_kinds import RollKind

if TYPE_CHECKING:
    from movekeeper.language.moves import FileMove
    from movekeeper.language.reactions import Reaction
    from movekeeper.language.steps.calls import Procedure, RollTable
    from movekeeper.language.steps.nodes import Node

# When a reaction is due: `before` or `on`, and then what.
Topic = tuple[str, ...]


@dataclass(eq=False)
class Rules:
    lexicon: Lexicon
    # The dialect of the Python game that these rules build on, if they do.
    host: Dialect | None
    # Every step, by its path in the file. A waiting play stores these paths.
    places: dict[Path, "Node"] = field(default_factory=dict)
    # Every move that a step can start, whether or not a player can.
    moves: dict[str, Move] = field(default_factory=dict)
    file_moves: dict[str, "FileMove"] = field(default_factory=dict)
    # The file's moves by each of their tags, and the tags that `roll` steps have.
    tagged: dict[str, list["FileMove"]] = field(default_factory=dict)
    side_tags: frozenset[str] = frozenset()
    roll_kinds: dict[str | None, RollKind] = field(default_factory=dict)
    modifiers: Modifiers = field(default_factory=Modifiers)
    reactions: dict[Topic, dict[Source, list["Reaction"]]] = field(default_factory=dict)
    # The topics that somebody reacts to when they befall another.
    watched: set[Topic] = field(default_factory=set)
    # By the loose form of their names.
    tables: dict[str, "RollTable"] = field(default_factory=dict)
    procedures: dict[str, "Procedure"] = field(default_factory=dict)
    # The words that an `end` step can end things by, and where each `end` is.
    endings: set[str] = field(default_factory=set)
    ends: list[tuple[str, Path]] = field(default_factory=list)

    def take_apart(self) -> None:
        """Break the circles among its parts, so that they are freed a few at a time."""
        lexicon = self.lexicon
        for parts in (self.moves, self.file_moves, self.places, lexicon.cards, lexicon.decks):
            while parts:
                if not isinstance(part := parts.popitem()[1], Move):
                    vars(part).clear()
        for whole in (vars(lexicon), vars(self)):
            while whole:
                whole.popitem()


def rules_of(turn: Turn) -> Rules:
    """The rules that a play began by."""
    game: Any = turn.table.game
    named = turn.play.homebrew
    assert named is not None, "only a move of a file has steps of a file"
    rules: Rules = (game if game.rules_name == named else game.with_homebrew(named)).rules
    return rules
