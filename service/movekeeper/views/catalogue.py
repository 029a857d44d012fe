"""What a client can learn about a game, and about the moves that a character has now."""

from collections.abc import Iterator
from functools import cached_property, lru_cache

from pydantic.alias_generators import to_pascal

from movekeeper.commands.moves import Forecast, obstacle
from movekeeper.engine import game as rules
from movekeeper.engine.contents import Contents
from movekeeper.engine.dice import DiceWanted
from movekeeper.engine.json_in_parts import json_in_parts
from movekeeper.engine.json_schema import schema_of
from movekeeper.engine.model import Model
from movekeeper.engine.patches import patch_of
from movekeeper.engine.prompts import Option
from movekeeper.engine.refusals import Code
from movekeeper.engine.state import Character
from movekeeper.engine.table import Table
from movekeeper.views.shown import Json


class Outcome(Model):
    """One way in which a move can turn out."""

    key: str
    label: str
    text: str


class Move(Model):
    """A move or a follow-up, as its game describes it."""

    key: str
    name: str
    trigger: str
    automatic: bool
    """It starts by itself, and cannot be played."""
    gm_only: bool
    players_may_ask: bool
    """A player may ask another for this roll, as a GM may for any."""
    homebrew: bool
    """It comes from the campaign's homebrew."""
    group: str | None
    """A heading to list it under."""
    brought_by: tuple[str, ...]
    """The key of the card, or of the deck, that a sheet needs for it. Empty if it needs none."""
    leaves: str | None
    """What of its entry in the book is left to the table, besides the story."""
    purpose: rules.MovePurpose | None
    """Whether a sheet should offer it, for making a character or for levelling up."""
    input_schema: Json
    """The JSON Schema of a request to play it."""
    example: Json
    """Inputs that make such a request, with a `characterId`."""
    outcomes: tuple[Outcome, ...]


class Counter(Model):
    """A number on a new sheet that play, or a delta, can move."""

    key: str
    label: str
    min: int
    max: int
    is_stat: bool
    """A stat is added to rolls. Any other counter is spent and gained."""


class InputChoices(Model):
    """The values that an input may take now."""

    input: str
    options: tuple[Option, ...]


class GameTitle(Model):
    """A game that this server referees."""

    key: str
    name: str
    credit: str
    """Who wrote the game."""


class Game(Contents, GameTitle):
    """A game with all its moves."""

    moves: tuple[Move, ...]
    follow_ups: tuple[Move, ...]
    counters: tuple[Counter, ...]
    sheet_schema: Json
    """The JSON Schema of the `sheet` in a request to make or edit a character.
    A field that only a GM may edit is marked `x-gm-only`."""
    sheet_choices: tuple[InputChoices, ...]
    """The values that a sheet's fields may take, at any depth, where its schema cannot say."""
    settings_schema: Json
    threat_schema: Json | None
    """The JSON Schema of this game's own fields in a new threat. Null if it has no threats."""
    threat_edit_schema: Json | None

    @cached_property
    def as_json(self) -> bytes:
        return json_in_parts(self)


class PlayableMove(Model):
    """Whether you can make a move for a character now."""

    key: str
    name: str
    follow_up: bool
    playable: bool
    code: Code | None
    """The refusal that it would get."""
    reason: str | None
    choices: tuple[InputChoices, ...]
    defaults: Json
    """What inputs are now if they are left out, where its schema cannot say and it is known."""
    unused: tuple[str, ...]
    """The inputs that do not count for this character now, and that a form can leave out."""


class OutcomeOdds(Model):
    """The exact chance of an outcome, before anything is spent on the roll."""

    outcome: str
    label: str
    overlaps: bool
    """It can come with any of the others. Those that do not overlap add up to 1."""
    probability: float
    fraction: str
    """In lowest terms, such as "7/25"."""


class Odds(Model):
    """How a roll may go."""

    outcomes: tuple[OutcomeOdds, ...]
    dice: tuple[DiceWanted, ...]
    """What would be rolled."""


def mutation_name(game: rules.Game, move: rules.Move) -> str:
    return game.prefix + to_pascal(move.key.replace("-", "_"))


@lru_cache(maxsize=1024)
def _schema(model: type[Model]) -> Json:
    return schema_of(model)


def _listed(choices: rules.Choices) -> tuple[InputChoices, ...]:
    return tuple(InputChoices(input=name, options=tuple(each)) for name, each in choices.items())


def _describe_move(move: rules.Move) -> Move:
    return Move(
        key=move.key,
        name=move.name,
        trigger=move.trigger,
        automatic=move.kind is rules.MoveKind.AUTOMATIC,
        gm_only=move.gm_only,
        players_may_ask=move.players_may_ask,
        homebrew=move.is_homebrew,
        group=move.group,
        brought_by=tuple(move.brought_by),
        leaves=move.leaves,
        purpose=move.purpose,
        input_schema=_schema(move.input),
        example=dict(move.example),
        outcomes=tuple(Outcome(key=o.key, label=o.label, text=o.text) for o in move.outcomes),
    )


def title(game: rules.Game) -> GameTitle:
    return GameTitle(key=game.key, name=game.name, credit=game.credit)


def describe(game: rules.Game) -> Game:
    follow_ups = [move for move in game.moves.values() if move.kind is rules.MoveKind.FOLLOW_UP]
    moves = [move for move in game.moves.values() if move.kind is not rules.MoveKind.FOLLOW_UP]
    return Game(
        **dict(title(game)),
        **dict(game.contents),
        moves=tuple(map(_describe_move, moves)),
        follow_ups=tuple(map(_describe_move, follow_ups)),
        counters=tuple(
            Counter(key=key, label=each.label, min=each.least, max=each.most, is_stat=each.is_stat)
            for key, each in game.new_sheet().for_players().counters().items()
        ),
        sheet_schema=_schema(patch_of(game.sheet)),
        sheet_choices=_listed(game.sheet_choices()),
        settings_schema=_schema(patch_of(game.settings)),
        threat_schema=_schema(game.threats.creation) if game.threats else None,
        threat_edit_schema=_schema(game.threats.edit) if game.threats else None,
    )


def playable_moves(table: Table, character: Character) -> Iterator[PlayableMove]:
    def playable(move: rules.Move) -> PlayableMove:
        refusal = obstacle(table, move, character)
        choices = {} if refusal else move.choices(table, character)
        usual = rules.Usual() if refusal else move.usual(table, character)
        return PlayableMove(
            key=move.key,
            name=move.name,
            follow_up=move.kind is rules.MoveKind.FOLLOW_UP,
            playable=refusal is None,
            code=refusal.code if refusal else None,
            reason=refusal.message if refusal else None,
            choices=_listed(choices),
            defaults=dict(usual.defaults),
            unused=tuple(usual.unused),
        )

    return map(playable, table.game.moves.values())


def tabulate(move: rules.Move, forecast: Forecast) -> Odds:
    return Odds(
        dice=tuple(forecast.dice),
        outcomes=tuple(
            OutcomeOdds(
                outcome=chance.outcome,
                label=chance.besides or move.outcome(chance.outcome).label,
                overlaps=chance.besides is not None,
                probability=float(chance.fraction),
                fraction=f"{chance.fraction.numerator}/{chance.fraction.denominator}",
            )
            for chance in forecast.chances
        ),
    )
