"""From the text of a file, or of stored rules, to a game."""

from collections.abc import Callable

from movekeeper.engine.events.homebrew import hash_of
from movekeeper.engine.fields import Fields
from movekeeper.engine.state import State
from movekeeper.language.building.whole import Building, Host
from movekeeper.language.contents import contents_of as contents_of
from movekeeper.language.expressions.kinds import Home
from movekeeper.language.file.format import StoredRules
from movekeeper.language.file.keys import Keyed
from movekeeper.language.file.lines import with_lines
from movekeeper.language.file.naming import naming_of
from movekeeper.language.file.reading import stored_data
from movekeeper.language.file.sections import validated
from movekeeper.language.file.storing import Known, read_file, stored_rules
from movekeeper.language.file_game import FileGame
from movekeeper.language.game import HomebrewableGame, rules_name
from movekeeper.language.lexicon import Lexicon
from movekeeper.language.mistakes import mistake
from movekeeper.language.names import key_of

Installed = tuple[FileGame, StoredRules]


def empty_lexicon() -> Lexicon:
    return Lexicon(naming_of(None))


def _books(text: str) -> list[StoredRules]:
    books = [validated(StoredRules, stored_data(text))]
    while books[0].builds_on:
        books.insert(0, books[0].builds_on)
    return books


def building(bare: HomebrewableGame, name: str, edition: str | None, own: str | None) -> Building:
    """From the stored rules of an installed game's file and of a campaign's own."""
    books = [] if edition is None else _books(edition)
    books += [] if own is None else _books(own)[-1:]
    host = None
    if bare.dialect:
        host = Host(bare.name, bare.dialect, bare.moves, bare.new_sheet().counters())
    return Building(host, books, own is not None, name)


def known_in(game: HomebrewableGame, state: State | None) -> Known:
    """The moves and fields that have keys, including any that earlier rules left on a sheet."""
    listed = (each for each in game.listings.values() if not each.installed and len(each.path) == 2)
    fields = {
        field.key: Keyed(field.key, str(field.path[-1]), field.label, field.was)
        for home in (Home.SHEET, Home.SHARED)
        for field in game.lexicon.by_key[home].values()
        if field.path
    }
    holders = [state.shared, *(each.sheet for each in state.characters.values())] if state else []
    for entry in (e for each in holders if isinstance(each, Fields) for e in each.entries()):
        if entry.key not in fields:
            fields[entry.key] = Keyed(entry.key, entry.label, entry.label)
    return Known(
        [Keyed(each.key, each.written, each.name, each.rules.was) for each in listed],
        list(fields.values()),
        {key: move.name for key, move in (game.original or game).moves.items()},
    )


def installed(
    key: str, text: str, is_ours: bool, find: Callable[[str], Installed | None]
) -> Installed:
    """A file as the game of this key. `find` gives the installed file that it extends."""
    book, known, below = read_file(text, is_ours=is_ours).book, Known(), None
    with with_lines(text):
        if book.extends:
            if (base := find(key_of(book.extends))) is None:
                problem = "An installed file can extend only another file that is installed."
                raise mistake(("extends",), problem)
            known, below = known_in(base[0], None), base[1]
        rules = stored_rules(book, known, below, installed=True)
        stored = rules.stored()
        edition = hash_of(stored)
        game = FileGame(key).loaded(rules_name(edition, None), {edition: stored})
    assert isinstance(game, FileGame)
    return game, rules
