"""Making a move, asking somebody for one, and its odds."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property

from movekeeper.client import Json
from movekeeper.client.shapes import Move, Option
from movekeeper.discord.cards import Card, pages
from movekeeper.discord.commands.talk import Secret, audience
from movekeeper.discord.fields import ID_PATTERN, Field, Values, fields_of, nested
from movekeeper.discord.forms import Form, fits_a_form
from movekeeper.discord.names import Mistake, as_options, pick
from movekeeper.discord.text import inert
from movekeeper.discord.turn import Reply, Turn

# Every game that has tables has this move.
_ROLL_ON_A_TABLE = "roll-on-a-table"
_NOT_ASKED = ("expectedVersion", "characterId", "dice")
_NOT_NOW = " (not now)"
_BAR = 20

Send = Callable[[Turn, Json], list[Card]]


def _catalogue(turn: Turn) -> dict[str, Move]:
    return {each["key"]: each for each in (*turn.game["moves"], *turn.game["followUps"])}


class _Making:
    """A move that a character is about to make."""

    def __init__(self, turn: Turn, typed: str, character: str | None) -> None:
        self._turn = turn
        self.character = turn.character(character)["id"]
        own = turn.moves_of(self.character)
        self.key = pick(typed.removesuffix(_NOT_NOW), as_options(own, "key", "name"), "move")
        self.now = next(each for each in own if each["key"] == self.key)

    @cached_property
    def fields(self) -> list[Field]:
        turn = self._turn
        if self.key not in _catalogue(turn):
            turn.keeper.forget_game(turn.link)
            del turn.game
        choices = {each["input"]: each["options"] for each in self.now["choices"]}

        def options_of(key: str, schema: Json) -> Sequence[Option] | None:
            is_id = schema.get("pattern") == ID_PATTERN
            return choices.get(key, as_options(turn.campaign["characters"]) if is_id else None)

        fields = fields_of(_catalogue(turn)[self.key]["inputSchema"], options_of, {})
        fields = [each for each in fields if each.path[0] not in _NOT_ASKED]
        return sorted(fields, key=lambda each: (not each.required, each.kind != "option"))

    def field(self, name: str) -> Field | None:
        """A move's target is whichever input names somebody or something on the table."""
        ids = [each for each in self.fields if each.path[-1].endswith(("Id", "Ids"))]
        targets = sorted(ids, key=lambda each: (not each.path[-1].startswith("target"), each.many))
        named = [each for each in self.fields if each.path == (name,)]
        return next(iter(named or (targets if name == "target" else ())), None)

    def read(self, **typed: str | int | None) -> Values:
        values: Values = {}
        for name, text in typed.items():
            if text is not None:
                if (field := self.field(name)) is None:
                    raise Mistake(f"{self.now['name']} takes no {name}.")
                values[field.path] = field.read(str(text))
        return values

    def check_playable(self) -> None:
        if not self.now["playable"]:
            raise Mistake(self.now["reason"])

    def send(self, given: Values, details: bool, send: Send, *, whole: bool = True) -> Reply:
        """At once, or by way of a form if more is needed or wanted."""
        rest = [each for each in self.fields if each.path not in given and fits_a_form(each)]
        rest = rest if whole else [replace(each, required=False) for each in rest]
        asked = rest if details else [each for each in rest if each.required]
        if not asked:
            return send(self._turn, nested(given))

        def filled(turn: Turn, values: Values) -> list[Card]:
            return send(turn, nested(given | {k: v for k, v in values.items() if v is not None}))

        trigger = _catalogue(self._turn)[self.key]["trigger"]
        return Form(self._turn.key, self.now["name"], asked, filled, trigger)


def _moves(turn: Turn) -> list[Option]:
    """Until it is known who moves, all of the game's."""
    try:
        character = turn.character(turn.interaction.namespace.character)
    except Mistake:
        every = (each for each in _catalogue(turn).values() if not each["automatic"])
        return as_options((m for m in every if turn.is_gm or not m["gmOnly"]), "key", "name")
    own = sorted(
        turn.moves_of(character["id"]), key=lambda m: (not m["playable"], not m["followUp"])
    )
    return [
        {"key": each["key"], "label": each["name"] + ("" if each["playable"] else _NOT_NOW)}
        for each in own
    ]


def _offer(name: str, move: str | None = None) -> Callable[[Turn], Sequence[Option]]:
    def offer(turn: Turn) -> Sequence[Option]:
        typed = turn.interaction.namespace
        field = _Making(turn, move or typed.move or "", typed.character).field(name)
        return field.options if field else ()

    return offer


OFFERS = {
    "move": _moves,
    "stat": _offer("stat"),
    "target": _offer("target"),
    "table": _offer("table", _ROLL_ON_A_TABLE),
}


def _secretly(secret: Secret | None) -> Values:
    return {("audience",): audience(secret)} if secret else {}


def _play(making: _Making, suffix: str = "") -> Send:
    return lambda turn, body: turn.done(turn.me.move(making.key + suffix, making.character, **body))


def move(
    turn: Turn,
    move: str,
    stat: str | None = None,
    target: str | None = None,
    note: str | None = None,
    modifier: int | None = None,
    secret: Secret | None = None,
    character: str | None = None,
    details: bool = False,
) -> Reply:
    """Make a move

    Args:
        move: Which move
        stat: What to roll with, if the move gives a choice
        target: Who or what it is aimed at
        note: What your character does
        modifier: What the GM has granted or taken off
        secret: Who sees it, if not the table
        character: Who moves, if you have several or are the GM
        details: Open a form with all else that the move takes
    """
    making = _Making(turn, move, character)
    making.check_playable()
    given = making.read(stat=stat, target=target, note=note, modifier=modifier)
    return making.send(given | _secretly(secret), details, _play(making))


def ask(
    turn: Turn,
    character: str,
    move: str,
    stat: str | None = None,
    target: str | None = None,
    note: str | None = None,
    secret: Secret | None = None,
    details: bool = False,
) -> Reply:
    """Ask a player for a roll. What you leave out, they choose

    Args:
        character: Who is to roll
        move: Which move
        stat: What to roll with
        target: Who or what it is aimed at
        note: What the roll is for
        secret: Who sees it, if not the table
        details: Open a form with all else that the move takes
    """
    making = _Making(turn, move, character)
    given = making.read(stat=stat, target=target, note=note) | _secretly(secret)
    return making.send(given, details, _play(making, "/request"), whole=False)


def oracle(
    turn: Turn,
    table: str,
    question: str | None = None,
    secret: Secret | None = None,
    character: str | None = None,
) -> Reply:
    """Roll on one of the game's tables

    Args:
        table: Which table
        question: What you want to know
        secret: Who sees it, if not the table
        character: Who asks, if you have several or are the GM
    """
    if not turn.game["tables"]:
        raise Mistake(f"{turn.game['name']} has no tables. /roll takes any dice.")
    making = _Making(turn, _ROLL_ON_A_TABLE, character)
    making.check_playable()
    given = making.read(table=table, note=question)
    return making.send(given | _secretly(secret), False, _play(making))


def _chances(title: str, chances: Sequence[tuple[str, float]]) -> list[Card]:
    lines = (
        f"`{'█' * round(_BAR * chance):░<{_BAR}} {chance:6.1%}` {inert(what)}"
        for what, chance in chances
    )
    return pages("\n".join(lines) or "It has no outcomes.", title)


def odds(
    turn: Turn,
    move: str | None = None,
    stat: str | None = None,
    target: str | None = None,
    modifier: int | None = None,
    character: str | None = None,
    details: bool = False,
    dice: str | None = None,
) -> Reply:
    """See the exact odds of a move, or of some dice

    Args:
        move: Which move
        stat: What to roll with, if the move gives a choice
        target: Who or what it is aimed at
        modifier: What the GM has granted or taken off
        character: Who would move, if you have several or are the GM
        details: Open a form with all else that the move takes
        dice: In place of a move, dice such as 2d6+1
    """
    if dice and not move:
        totals = turn.me.dice_odds(dice)["totals"]
        some = totals[:: 1 + len(totals) // 50]
        return _chances(dice, [(f"{each['total']} or more", each["atLeast"]) for each in some])
    if dice or not move:
        raise Mistake("Give either a move or some dice.")
    making = _Making(turn, move, character)

    def show(turn: Turn, body: Json) -> list[Card]:
        outcomes = turn.me.odds(making.key, making.character, **body)["outcomes"]
        return _chances(making.now["name"], [(o["label"], o["probability"]) for o in outcomes])

    return making.send(making.read(stat=stat, target=target, modifier=modifier), details, show)
