"""Compares the working tree with a commit. `make compat` runs it."""

import subprocess
import sys
from collections.abc import Callable, Iterable
from functools import partial
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import click

from scripts.compat import LAST_RELEASE, changelog, command_line, documents, python_names

# What is promised, the file or folder that holds it, and what compares two of those.
CHECKS: list[tuple[str, str, Callable[[Path, Path], Iterable[str]]]] = [
    ("GraphQL", "schema/schema.graphql", documents.graphql_breaks),
    ("REST", "openapi.yaml", documents.rest_breaks),
    ("Streams and webhooks", "schema/commit.schema.json", partial(documents.breaks, reply=True)),
    ("Exports", "schema/export.schema.json", partial(documents.breaks, reply=False)),
    ("Homebrew files", "schema/homebrew.schema.json", partial(documents.breaks, reply=False)),
    ("Commands and settings", "service", command_line.breaks),
    ("Python names", "service", python_names.breaks),
]


def _git(*arguments: str) -> bytes:
    done = subprocess.run(["git", *arguments], capture_output=True)
    if done.returncode:
        raise click.UsageError(done.stderr.decode().strip())
    return done.stdout


@click.command()
@click.argument("commit", default=LAST_RELEASE)
def main(commit: str) -> None:
    """Name each breaking change since COMMIT, by default the last release.

    Fail unless CHANGELOG.md lists each with its upgrade step.
    """
    root = Path(_git("rev-parse", "--show-toplevel").decode().strip())
    archive = _git("-C", str(root), "archive", "--format=zip", "--end-of-options", commit)
    listed = changelog.listed_breaks(root / "CHANGELOG.md")
    deliberate = count = 0
    with TemporaryDirectory(prefix="movekeeper-compat-") as folder:
        ZipFile(BytesIO(archive)).extractall(folder)
        for title, path, compare in CHECKS:
            old, new = Path(folder, path), root / path
            if not old.exists():
                click.echo(f"{title}: not compared, since {commit} has no {path}")
                continue
            found = set(compare(old, new)) if new.exists() else {f"{path} is gone"}
            unlisted = sorted(found - listed)
            verdict = "BROKEN" if unlisted else "changed as listed" if found else "kept"
            click.echo(f"{title}: {verdict}")
            for sentence in unlisted:
                click.echo(f"  {sentence}")
            deliberate += len(found & listed)
            count += len(unlisted)
    click.echo(f"Breaking changes since {commit}: {deliberate} listed, {count} not listed.")
    if count:
        click.echo("Take each back, or list it in CHANGELOG.md as CONTRIBUTING.md shows.")
    sys.exit(bool(count))


if __name__ == "__main__":
    main()
