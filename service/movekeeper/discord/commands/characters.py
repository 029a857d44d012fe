"""Making characters, and seeing and editing their sheets."""

from collections.abc import Sequence

from movekeeper.client import Json
from movekeeper.client.shapes import Character, Option
from movekeeper.discord import sheets
from movekeeper.discord.cards import Card, pages
from movekeeper.discord.fields import Field, Values
from movekeeper.discord.forms import Form, fits_a_form
from movekeeper.discord.names import Mistake, as_options, pick
from movekeeper.discord.turn import Reply, Turn


def _sheet_choices(turn: Turn, name: str) -> list[Option]:
    return next(
        (each["options"] for each in turn.game["sheetChoices"] if each["input"] == name), []
    )


def _typed_character(turn: Turn) -> Character:
    return turn.character(turn.interaction.namespace.character)


def _editable(turn: Turn, character: Character) -> dict[str, Field]:
    fields = sheets.editable(character, turn.game, turn.campaign, turn.is_gm)
    return {".".join(each.path): each for each in fields}


def _as_options(fields: dict[str, Field]) -> list[Option]:
    return [{"key": key, "label": each.label} for key, each in fields.items()]


def _field(turn: Turn, character: Character, typed: str) -> Field:
    fields = _editable(turn, character)
    return fields[pick(typed, _as_options(fields), "field")]


def _values(turn: Turn) -> Sequence[Option]:
    return _field(turn, _typed_character(turn), turn.interaction.namespace.field or "").choices


def _cards(turn: Turn, character: Character) -> list[Option]:
    """Those of the character's own playbook come before those of others."""
    own = (None, character["sheet"].get("playbook"))
    cards = [(deck, card) for deck in turn.game["decks"] for card in deck["cards"]]
    cards.sort(key=lambda each: each[1]["playbook"] not in own)
    return [
        {"key": card["key"], "label": f"{card['name']} ({deck['name']})"} for deck, card in cards
    ]


def _held(character: Character) -> list[Option]:
    return as_options(sheets.cards_of(character), "key", "name")


def _blank_decks(turn: Turn) -> list[Option]:
    return as_options((deck for deck in turn.game["decks"] if deck["blank"]), "key", "name")


OFFERS = {
    "playbook": lambda turn: _sheet_choices(turn, "playbook"),
    "kind": lambda turn: _sheet_choices(turn, "kind"),
    "field": lambda turn: _as_options(_editable(turn, _typed_character(turn))),
    "value": _values,
    "card": lambda turn: _cards(turn, _typed_character(turn)),
    "held": lambda turn: _held(_typed_character(turn)),
    "deck": _blank_decks,
}


def _shown(turn: Turn, character: Character) -> list[Card]:
    return pages(sheets.written(character, turn.game, turn.campaign), character["label"])


def new(
    turn: Turn,
    name: str,
    playbook: str | None = None,
    kind: str | None = None,
    hidden: bool = False,
) -> Reply:
    """Make a character. A GM's is an NPC

    Args:
        name: Their name
        playbook: Their playbook, if the game has them
        kind: Another kind of sheet, such as a monster's
        hidden: For a GM, keep them from the table
    """
    picked = {
        what: pick(typed, _sheet_choices(turn, what), what)
        for what, typed in (("playbook", playbook), ("kind", kind))
        if typed
    }
    made = turn.me.create_character(name, sheet=picked, **({"hidden": True} if hidden else {}))
    return _shown(turn, made["character"])


def sheet(turn: Turn, character: str | None = None) -> Reply:
    """See a sheet

    Args:
        character: Whose, if not your own
    """
    return _shown(turn, turn.character(character))


def _update(turn: Turn, character: Character, body: Json) -> list[Card]:
    return turn.done(turn.me.update_character(character["id"], **body))


def edit(
    turn: Turn,
    field: str | None = None,
    value: str | None = None,
    by: int | None = None,
    reason: str | None = None,
    character: str | None = None,
) -> Reply:
    """Change a sheet. With no value, this opens a form

    Args:
        field: What to change. Leave it out for the whole sheet
        value: What it becomes. For a list, an entry to add
        by: For a number, how much to add or take away
        reason: Why, for the log
        character: Whose sheet, if not your own
    """
    who = turn.character(character)
    if not (turn.is_gm or who["memberId"] == turn.member["id"]):
        raise Mistake(f"Only a GM or their player can edit {who['label']}.")

    fields = _editable(turn, who)

    def send(turn: Turn, values: Values) -> list[Card]:
        if not values:
            raise Mistake("Nothing has been changed.")
        # A form may have been open for long, and must not wipe out what was done meanwhile.
        latest = turn.character(who["id"])
        now = _editable(turn, latest)
        for key in map(".".join, values):
            if key not in now or now[key].value != fields[key].value:
                raise Mistake(f"{fields[key].label} has changed meanwhile. Use the command again.")
        body = sheets.patch(values) | {"reason": reason, "expectedVersion": latest["version"]}
        return _update(turn, who, body)

    if field is None:
        if value is not None or by is not None:
            raise Mistake("Say which field to change.")
        return Form(turn.key, who["label"], list(fields.values()), send)
    one = _field(turn, who, field)
    if by is not None:
        if value is not None or one.kind != "number" or one.many:
            raise Mistake("The option by is for a number, in place of a value.")
        if counter := sheets.counter_of(one, turn.game):
            return _update(
                turn, who, {"deltas": [{"counter": counter, "by": by}], "reason": reason}
            )
        return send(turn, {one.path: (one.value or 0) + by})
    if value is not None:
        now = one.read(value)
        return send(turn, {one.path: [*(one.value or ()), *(now or ())] if one.many else now})
    if not fits_a_form(one):
        raise Mistake(f"A form here cannot hold {one.label}. Edit it on the table page.")
    return Form(turn.key, who["label"], [one], send)


def gain(turn: Turn, card: str, deck: str | None = None, character: str | None = None) -> Reply:
    """Add a card to a sheet: a move, a spell, some gear

    Args:
        card: One of the game's, or with a deck, the name of your own
        deck: For a card of your own, its deck
        character: Whose sheet, if not your own
    """
    who = turn.character(character)
    if deck:
        added = {"deck": pick(deck, _blank_decks(turn), "deck"), "name": card}
    else:
        added = {"card": pick(card, _cards(turn, who), "card")}
    return _update(turn, who, {"sheet": {"cards": [added]}})


def lose(turn: Turn, held: str, character: str | None = None) -> Reply:
    """Take a card off a sheet

    Args:
        held: Which card
        character: Whose sheet, if not your own
    """
    who = turn.character(character)
    removed = {"key": pick(held, _held(who), "card"), "remove": True}
    return _update(turn, who, {"sheet": {"cards": [removed]}})
