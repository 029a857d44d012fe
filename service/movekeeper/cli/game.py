"""Working on game files, with no server and no database."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from movekeeper.checking.explorer import Explorer
from movekeeper.checking.goals import outermost
from movekeeper.checking.odds import odds_in_words
from movekeeper.checking.playtest import Playtest
from movekeeper.cli.group import main
from movekeeper.engine.game import Game
from movekeeper.engine.refusals import Refusal
from movekeeper.engine.words import counted, listed
from movekeeper.language import limits
from movekeeper.language.file.lines import lined, with_lines
from movekeeper.language.file.storing import GameFile, read_file
from movekeeper.language.file_game import OWN
from movekeeper.language.mistakes import Mistake, Mistaken, Unreadable, mistake
from movekeeper.language.names import key_of
from movekeeper.runtime.game_files import GAME_FILES
from movekeeper.runtime.games import find_game, game_keys, installed_game, python_games

_PATIENCE, _MOST = 1500, 10_000
_COUNTED = ("move", "outcome", "option", "reaction", "procedure", "row", "step")

games_option = click.option(
    "--games",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    envvar="MOVEKEEPER_GAMES",
    help="A folder of further games, as the server takes it.",
)


@main.group()
def game() -> None:
    """Work on game files."""


def _text_of(file: Path) -> str:
    with file.open("rb") as opened:
        data = opened.read(limits.FILE_LENGTH + 1)
    try:
        return data.decode(errors="replace" if len(data) > limits.FILE_LENGTH else "strict")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Unreadable(line, "This is not UTF-8. Save the file in that encoding.") from None


def _game_for(file: GameFile) -> Game:
    book = file.book
    with with_lines(file.text):
        if book.extends is None and book.game is None:
            problem = "This is missing. For homebrew, name its game with --game or `extends`."
            raise mistake(("game",), problem)
        if (found := installed_game(key_of(book.extends or OWN))) is None:
            problem = f"No such game is installed. Use {listed(game_keys()[:-1], 'or')}."
            raise mistake(("extends",), problem)
    return found


def _told(file: Path, mistakes: Sequence[Mistake]) -> Iterator[str]:
    for each in sorted(mistakes, key=lambda each: each.line or 1):
        yield f"{file}:{each.line or 1}: {f'{each.field}: ' if each.field else ''}{each.problem}"


def _report(file: Path, text: str, explorer: Explorer) -> Iterator[str]:
    unreached = explorer.unreached
    found = [Mistake(g.path, f"This {g.what} was never reached.") for g in outermost(unreached)]
    found += [Mistake(place, f"A dead end. {problem}") for place, problem in explorer.dead_ends]
    yield from _told(file, lined(text, found))
    every, missed = (
        Counter(what for what, _ in {(goal.what, goal.path) for goal in goals})
        for goals in (explorer.goals, unreached)
    )
    reached = (
        f"{every[it] - missed[it]} of {counted(every[it], it)}" for it in _COUNTED if every[it]
    )
    yield f"No mistakes. Random play reached {listed(reached)}." if every else "No mistakes."
    if explorer.dead_ends:
        yield f"It met {counted(len(explorer.dead_ends), 'dead end')}."


@game.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--game", "key", metavar="KEY", help="The installed game that FILE is homebrew for.")
@games_option
@click.option(
    "--commands",
    type=click.IntRange(0),
    help=f"How long to play at random. By default until nothing new comes, up to {_MOST}.",
)
@click.option("--seed", type=int, default=0, help="Another seed plays differently.")
@click.option("--odds", is_flag=True, help="Print the odds of each rolled move.")
def check(
    file: Path, key: str | None, games: Path | None, commands: int | None, seed: int, odds: bool
) -> None:
    """List the mistakes in a game file, and exit with 1 if it has any.

    A file with none is played at random, to find what cannot be reached and what cannot end.
    """
    GAME_FILES.use_folder(games, taken=python_games())
    named = find_game(key) if key else None
    try:
        written = read_file(_text_of(file))
        playtest = Playtest(named or _game_for(written), written, seed)
    except Refusal as no:
        found = no.mistakes if isinstance(no, Mistaken | Unreadable) else [Mistake((), no.message)]
        click.echo("\n".join(_told(file, found)))
        if len(found) >= limits.MISTAKES:
            click.echo("There may be more, which show once these are mended.")
        raise SystemExit(1) from None
    if odds:
        own = [key for key, it in playtest.under_files.listings.items() if not it.installed]
        for line in odds_in_words(playtest, own):
            click.echo(line)
    if commands == 0:
        click.echo("No mistakes.")
        return
    explorer = Explorer(playtest, seed, written.book)
    explorer.play(commands or _MOST, None if commands else _PATIENCE)
    click.echo("\n".join(_report(file, written.text, explorer)))
