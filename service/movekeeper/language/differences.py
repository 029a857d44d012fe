"""What one set of rules has that another lacks, or has in another form."""

from collections.abc import Iterator

from movekeeper.engine.game import Game
from movekeeper.engine.model import Model
from movekeeper.language.file.format import FieldsRules, Rulebook
from movekeeper.language.game import HomebrewableGame
from movekeeper.language.names import loosely


class RulesPart(Model):
    """Something that a game's rules have."""

    kind: str
    """In words, such as "move", "field", "card" or "table"."""
    name: str


class RulesDifference(Model):
    """How a campaign's rules would differ."""

    added: tuple[RulesPart, ...]
    changed: tuple[RulesPart, ...]
    removed: tuple[RulesPart, ...]


# A part's kind, what tells it from others of that kind, its name, and its rules.
_Part = tuple[str, str, str, object]


def _named(kind: str, name: str, rules: object, within: str = "") -> _Part:
    shown = f"{name} ({within})" if within else name
    return kind, f"{loosely(within)}/{loosely(name)}", shown, rules


def _fields(holder: FieldsRules | None, kind: str, within: str = "") -> Iterator[_Part]:
    for section, name, rules in holder.fields() if holder else ():
        yield _named(kind, name, (section, rules), within)


def _parts_of_book(book: Rulebook) -> Iterator[_Part]:
    """Moves are left out at every depth, since the game lists them all by key."""
    yield from _fields(book.game, "field")
    yield from _fields(book.shared, "shared field")
    if game := book.game:
        yield _named("roll", "The usual roll", (game.dice, game.bands, game.usual, game.either))
        yield from (_named("roll", *each) for each in game.rolls.items())
        for name, sheet in game.kinds.items():
            yield _named("kind of sheet", name, None)
            yield from _fields(sheet, "field", name)
    for name, deck in book.decks.items():
        yield _named("deck", name, deck.but(cards={}, moves={}))
        for title, card in deck.cards.items():
            yield _named("card", title, card.but(move=None, moves={}), name)
    for name, playbook in book.playbooks.items():
        yield _named("playbook", name, playbook.but(cards={}, move=None, moves={}))
        for cards in playbook.cards.values():
            for title, card in cards.items():
                yield _named("card", title, card.but(move=None, moves={}), name)
    yield from (_named("kind of track", *each) for each in book.tracks.items())
    yield from (_named("table", *each) for each in book.tables.items())
    yield from (_named("procedure", *each) for each in book.procedures.items())
    off = set(map(loosely, book.turn_off))
    for kind, section in (("modifier", book.modifiers), ("reaction", book.reactions)):
        yield from (_named(kind, *each) for each in section.items() if loosely(each[0]) not in off)


def _parts(game: Game) -> dict[tuple[str, str], tuple[str, object]]:
    listings, book = (
        (game.listings, game.book) if isinstance(game, HomebrewableGame) else ({}, None)
    )
    parts: list[_Part] = [
        ("move", key, move.name, listings[key].rules if key in listings else None)
        for key, move in game.moves.items()
    ]
    parts += _parts_of_book(book) if book else ()
    return {(kind, key): (name, rules) for kind, key, name, rules in parts}


def difference(old: Game, new: Game) -> RulesDifference:
    before, after = _parts(old), _parts(new)

    def listed(keys: Iterator[tuple[str, str]]) -> tuple[RulesPart, ...]:
        return tuple(
            RulesPart(kind=key[0], name=(after.get(key) or before[key])[0]) for key in keys
        )

    return RulesDifference(
        added=listed(key for key in after if key not in before),
        changed=listed(key for key in after if key in before and after[key] != before[key]),
        removed=listed(key for key in before if key not in after),
    )
