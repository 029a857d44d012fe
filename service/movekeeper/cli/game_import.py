"""Bringing a game over from another program's files."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import click
import httpx

from movekeeper.cli.game import game
from movekeeper.client import Client, Refused
from movekeeper.importers import archives
from movekeeper.importers.formats import formats
from movekeeper.importers.importer import Importer
from movekeeper.importers.report import ImportReport
from movekeeper.importers.sources import FILE_BYTES, Allowance, Source, too_large, unreadable
from movekeeper.runtime.importing import imported, is_imported


@game.group("import")
def import_() -> None:
    """Make a game file from another program's files."""


def _files_under(folder: Path) -> Iterator[Path]:
    """Links are not followed, so that a module cannot bring in a file from elsewhere."""
    waiting, seen = [folder], 0
    while waiting:
        for path in waiting.pop().iterdir():
            if (seen := seen + 1) > archives.ENTRIES:
                raise too_large(f"{folder} holds more than {archives.ENTRIES:,} files.")
            if archives.is_clutter(path.name) or path.is_symlink():
                continue
            if path.is_dir():
                waiting.append(path)
            elif path.is_file():
                yield path


def _read(path: Path, name: str, allowance: Allowance) -> Source:
    allowance.take(name, path.stat().st_size)
    with path.open("rb") as file:
        return Source(name, file.read(FILE_BYTES + 1))


def _sources(paths: Iterable[Path], importer: Importer) -> Iterator[Source]:
    allowance = Allowance()
    for path in paths:
        if path.is_dir():
            for file in _files_under(path):
                name = f"{path.resolve().name}/{file.relative_to(path).as_posix()}"
                if importer.wants(name):
                    yield _read(file, name, allowance)
        elif archives.is_archive(path.name, b""):
            with path.open("rb") as archive:
                yield from archives.unpacked(path.name, archive, importer.wants, allowance)
        else:
            yield from archives.opened(
                _read(path, path.name, Allowance()), importer.wants, allowance
            )


def _add_command(importer: Importer) -> None:
    @import_.command(importer.key, help=importer.about)
    @click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
    @click.option(
        "--output",
        required=True,
        type=click.Path(dir_okay=False, path_type=Path),
        help="The game file to write. It may replace only one that an import wrote.",
    )
    @click.option("--name", help="What to call the game. By default, what its files do.")
    def command(paths: tuple[Path, ...], output: Path, name: str | None) -> None:
        try:
            if output.is_file() and (old := output.read_bytes()) and not is_imported(old):
                problem = "is not an import's file, and would be lost. Give another --output."
                raise unreadable(str(output), problem)
            result = imported(importer, _sources(paths, importer), name)
            output.write_bytes(result.file.encode())
        except OSError as error:
            raise click.ClickException(f"{error.filename or output}: {error.strerror}.") from None
        click.echo("\n".join([f"Wrote {result.name} to {output}.", *result.report.lines()]))


for _importer in formats().values():
    _add_command(_importer)


@import_.command("foundry-character")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--url", required=True, help="The server's address.")
@click.option("--token", required=True, envvar="MOVEKEEPER_TOKEN", help="A GM's or a player's.")
@click.option("--member", metavar="ID", help="Who plays them, if a GM brings them in.")
@click.option("--hidden/--shown", default=None, help="By default, an NPC is hidden from players.")
def foundry_character(
    file: Path, url: str, token: str, member: str | None, hidden: bool | None
) -> None:
    """Make a character in the token's campaign from an actor that Foundry has exported."""
    actor = _read(file, file.name, Allowance()).json()
    query = {k: v for k, v in (("memberId", member), ("hidden", hidden)) if v is not None}
    try:
        with Client(url, token, retries=1) as client:
            reply = client.request("POST", "character-imports", actor, query=query)
    except Refused as refusal:
        raise click.ClickException(refusal.detail.replace("“The body”", f"“{file.name}”")) from None
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise click.ClickException(f"No Movekeeper server answers at {url}: {error}") from None
    except ValueError:
        raise click.UsageError("--token is not a member's token, or --url is no server.") from None
    made, report = reply["character"], ImportReport.model_validate(reply["report"])
    click.echo("\n".join([f"Made {made['name']}, whose id is {made['id']}.", *report.lines()]))
