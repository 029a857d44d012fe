"""What a game gives the engine: its sheet, its moves and what it does between scenes."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING, Any, ClassVar, Protocol

from pydantic.alias_generators import to_camel

from movekeeper.engine.audience import Audience
from movekeeper.engine.contents import Contents
from movekeeper.engine.dice import Faces
from movekeeper.engine.model import Command, Id, Model, Text
from movekeeper.engine.patches import patched
from movekeeper.engine.prompts import Option
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.sheets import Sheet
from movekeeper.engine.state import Character, Settings, Threat
from movekeeper.engine.steps import Step
from movekeeper.engine.tracks import Track

if TYPE_CHECKING:
    from movekeeper.engine.table import Table
    from movekeeper.engine.turn import Turn


class MoveInput(Command):
    """What every move takes. A move with inputs of its own has a subclass."""

    # The inputs that stand for what a GM grants, each with the most that a player may claim.
    GRANTED: ClassVar[Mapping[str, int]] = {}

    character_id: Id
    """Who makes the move."""
    dice: Faces | None = None
    """Faces rolled by hand. An empty list opens a prompt that says what to roll."""
    enter_all_dice: bool = False
    """Open such a prompt for each roll of this play that `dice` does not fill, such as damage."""
    audience: Audience = Audience.TABLE
    note: Text | None = None
    """What the character does, in the player's words."""

    def targets(self) -> Sequence[str]:
        """The characters that the move is aimed at. The engine checks that they exist."""
        return ()

    def mentions(self) -> Sequence[str]:
        """Other characters, threats or tracks that it names. A hidden one makes it secret."""
        return ()

    def check_claims(self) -> None:
        """Refuse a player who gives themselves more than a GM might grant."""
        for name, most in self.GRANTED.items():
            if getattr(self, name) > most:
                field = to_camel(name)
                what = name.replace("_", " ")
                message = f"A player's {what} is at most {most}. Only a GM can grant more."
                raise Refusal(Code.INVALID_INPUT, message, field)


class MoveKind(StrEnum):
    """A follow-up carries on from an earlier move. An automatic move starts by itself."""

    MOVE = "MOVE"
    FOLLOW_UP = "FOLLOW_UP"
    AUTOMATIC = "AUTOMATIC"


class MovePurpose(StrEnum):
    """A move that fills in a new sheet, or one that levels a character up."""

    CREATION = "CREATION"
    ADVANCEMENT = "ADVANCEMENT"


@dataclass(frozen=True)
class Usual:
    """What becomes of a move's inputs, by their JSON names, whatever else a request says."""

    # What each is if it is left out.
    defaults: Mapping[str, Any] = field(default_factory=dict)
    # Those that do not count for this character.
    unused: Sequence[str] = ()


@dataclass(frozen=True)
class Outcome:
    """One way in which a move can turn out."""

    key: str
    # Completes a summary: "a partial hit".
    label: str
    # What it means, for the catalogue.
    text: str
    # What happens, as data. An intricate move may leave this empty and use code.
    steps: Sequence[Step] = ()


Choices = Mapping[str, Sequence[Option]]


def as_options(things: Iterable[Character | Threat]) -> tuple[Option, ...]:
    return tuple(Option(key=thing.id, label=thing.label) for thing in things)


@dataclass(frozen=True, kw_only=True)
class Move:
    key: str
    name: str
    trigger: str
    kind: MoveKind = MoveKind.MOVE
    input: type[MoveInput] = MoveInput
    # Inputs that make a valid request, less `characterId`, for the API's documentation.
    example: Mapping[str, Any] = field(default_factory=dict)
    # A move with outcomes is a roll. No character starts one while another is unsettled.
    outcomes: Sequence[Outcome] = ()
    # It has no outcomes and rolls dice all the same. A request's `dice` fill its first roll.
    rolls_dice: bool = False
    # It can start all the same, since its steps see to it that its roll waits for the other.
    roll_can_wait: bool = False
    # Plays the move, given its input. Automatic moves have none.
    play: "Callable[[Turn, Any], None] | None" = None
    # Why this character cannot play it now, if they cannot.
    blocked: "Callable[[Table, Character], str | None]" = lambda table, character: None
    # The values that its inputs may take now, by their JSON names, where the schema cannot say.
    choices: "Callable[[Table, Character], Choices]" = lambda table, character: {}
    usual: "Callable[[Table, Character], Usual]" = lambda table, character: Usual()
    # All the values that an input can ever take, where its game is a file and they are fixed.
    options: Choices = field(default_factory=dict)
    # List inputs, among `choices`, that the player fills in when asked for this roll.
    left_to_player: Sequence[str] = ()
    # Whether a player may ask another for this roll, as a GM may for any.
    players_may_ask: bool = False
    gm_only: bool = False
    # Whom a request is aimed at, for a move where that depends on more than its inputs.
    targets: "Callable[[Table, Any], Sequence[str]]" = lambda table, request: request.targets()
    # For a move of a file, names the rules that `Game.with_homebrew` can find it in again.
    homebrew: str | None = None
    # It is in such rules only because its game is installed as a file.
    installed: bool = False
    # A heading for lists, and the keys of the cards or decks of which a sheet needs one for it.
    group: str | None = None
    brought_by: Sequence[str] = ()
    # What of its entry in the book is left to the table, besides the story.
    leaves: str | None = None
    purpose: MovePurpose | None = None

    @property
    def is_homebrew(self) -> bool:
        return self.homebrew is not None and not self.installed

    def outcome(self, key: str) -> Outcome:
        for outcome in self.outcomes:
            if outcome.key == key:
                return outcome
        raise KeyError(f"{self.name} has no outcome {key}")


def moves_as_options(moves: Iterable[Move]) -> tuple[Option, ...]:
    return tuple(Option(key=move.key, label=move.name) for move in moves)


class ThreatRules(Protocol):
    """How a game makes and edits its threats. The engine sees to names and hiding."""

    # The fields that a GM may send besides those that every threat has.
    creation: type[Model]
    edit: type[Model]

    def create(self, table: "Table", name: str, hidden: bool, details: Any) -> Threat: ...

    def apply_edit(
        self, table: "Table", threat: Threat, details: Any, reason: str | None
    ) -> None: ...


class NoFields(Model):
    """For a game whose prompts have no further fields."""


class Game(Protocol):
    """Subclass this, and register an instance under the entry point group `movekeeper.games`."""

    key: str
    name: str
    # Starts the names of its GraphQL mutations: "quick" gives `quickDigDeeper`.
    prefix: str
    # Who wrote the game.
    credit: str
    # Both can be made with no arguments.
    sheet: type[Sheet]
    settings: type[Settings]
    moves: Mapping[str, Move]
    # The type of every field that any of its prompts has, each optional.
    answer_fields: type[Model] = NoFields
    threats: ThreatRules | None = None
    contents: Contents = Contents()
    # Set on a game that homebrew has changed: the game as it was installed.
    original: "Game | None" = None

    def with_homebrew(self, rules: str) -> "Game":
        """The installed game under these rules. Every request asks, so it must be cached."""
        raise Refusal(Code.RULES_FORBID, f"{self.name} takes no homebrew.")

    def move_under(self, homebrew: str | None, key: str) -> Move:
        """A move as those rules had it, or as it was installed, whatever the rules are now."""
        if (move := self.moves.get(key)) and move.homebrew == homebrew:
            return move
        installed = self.original or self
        return (installed.with_homebrew(homebrew) if homebrew else installed).moves[key]

    def new_sheet(self) -> Sheet:
        return self.sheet.model_validate({})

    def sheet_choices(self) -> Choices:
        """The values that a sheet's fields may take, by their JSON names."""
        return {}

    def patched_sheet(self, sheet: Sheet, patch: Model | None) -> Sheet:
        return patched(sheet, patch, "sheet")

    def edited_sheet(self, table: "Table", sheet: Sheet | None, patch: Model | None) -> Sheet:
        """After an edit by hand. With no sheet, a new one."""
        return self.patched_sheet(sheet or self.new_sheet(), patch)

    def cleared_sheet(self, table: "Table", sheet: Sheet) -> Sheet:
        """After an edit that sends null for the whole sheet."""
        return self.new_sheet()

    def check_delta(self, table: "Table", sheet: Sheet, counter: str, field: str) -> None:
        """Refuse to move a counter that the caller may not move by hand."""
        return

    def edit_shared(self, table: "Table", edit: Model) -> None:
        """Change the campaign's own scores, flags or texts by hand."""
        raise Refusal(Code.RULES_FORBID, f"{self.name} has no fields that a campaign shares.")

    def before_command(self, table: "Table") -> None:
        """Ahead of every command, and once a new campaign is made."""
        return

    def fit_to_rules(self, table: "Table") -> None:
        """Give sheets from under other rules the shape that these do, and lose no value."""
        return

    def react(self, table: "Table") -> None:
        """After a command, and again after whatever follows from it."""
        return

    def fitted_track(self, table: "Table", track: Track) -> Track:
        """A track that is being made or edited by hand, as these rules want it. It may refuse.

        Its size is 0 if none was given. Left at 0, it gets the usual size.
        """
        return track

    def sheet_edited(self, table: "Table", character: Character) -> None:
        """After a character is made or its sheet is edited by hand. It may refuse, or react."""
        return

    def character_removed(self, table: "Table", character: Character) -> None:
        """After a character has left: clear what other sheets and threats say about them."""
        return

    def scene_ended(self, table: "Table") -> None:
        """Make things lapse and fall due."""
        return

    def session_ended(self, table: "Table") -> None:
        """The same at the end of a game session, after its last scene has ended."""
        return
