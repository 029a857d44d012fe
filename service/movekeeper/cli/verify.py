"""Checking a campaign's dice, with no server and no database."""

from collections.abc import Iterator
from typing import BinaryIO

import click

from movekeeper.cli.group import main
from movekeeper.engine.dice import SeedKind
from movekeeper.engine.refusals import Refusal, refusing_invalid
from movekeeper.engine.words import counted
from movekeeper.history.dice_audit import Audit, Verdict
from movekeeper.history.file_reader import HistoryReader
from movekeeper.store.formats import current_format

_PIECE = 2**16
_UNCHECKED = {
    Verdict.UNREVEALED: "from a seed that is not yet revealed. Ending the game session reveals it",
    Verdict.SECRET: "from the secret seed, which is revealed to GMs only",
    Verdict.ENTERED: "entered by hand",
    Verdict.IMPORTED: "in the imported history",
}


class _Unreadable(click.ClickException):
    exit_code = 2


def _audit(file: BinaryIO) -> Audit:
    reader, audit, read = HistoryReader(), Audit(), 0
    while piece := file.read(_PIECE):
        for commit in reader.feed(piece):
            with refusing_invalid("commits", str(read)):
                audit.read(commit)
            read += 1
    header = reader.finish()
    if header.format_version > current_format():
        raise _Unreadable("This file is from a newer release. Upgrade Movekeeper.")
    if not audit.seeds:
        raise _Unreadable("This file publishes no seed, so it is not a campaign's whole history.")
    audit.finish(header.version)
    return audit


def _report(audit: Audit) -> Iterator[str]:
    if audit.faults:
        yield f"FAILED. {audit.faults[0].text}"
        if len(audit.faults) > 1:
            yield f"{counted(len(audit.faults) - 1, 'more fault')} after that."
    elif checked := audit.rolls[Verdict.RECOMPUTED]:
        yield f"OK. Recomputed {counted(checked, 'roll')}: none was changed, dropped or repeated."
    else:
        yield "No fault found, but no roll could be recomputed."
    for verdict, why in _UNCHECKED.items():
        if audit.rolls[verdict]:
            yield f"Not checked: {counted(audit.rolls[verdict], 'roll')} {why}."
    if audit.imported_version:
        yield f"Versions 1 to {audit.imported_version} were imported, and prove nothing here."
    for fault in audit.imported_faults[:1]:
        yield f"That history does not hold together. {fault.text}"
    for version in audit.reseeded_at:
        yield (
            f"The operator changed the seeds at version {version}. "
            "If a backup was restored, the rolls made after it was taken are not in this file."
        )
    yield "Compare these with the `seedHash` that you saw before the rolls:"
    for seed in audit.seeds:
        if seed.kind is SeedKind.TABLE:
            yield f"  {seed.hash}  from version {seed.version}"


@main.command()
@click.argument("file", type=click.File("rb"))
def verify(file: BinaryIO) -> None:
    """Recompute the rolls in an export or a downloaded log.

    Exits with 1 if a roll was changed, dropped or repeated, and with 2 if FILE cannot be read.
    """
    try:
        audit = _audit(file)
    except Refusal as refusal:
        raise _Unreadable(refusal.message) from None
    click.echo("\n".join(_report(audit)))
    if audit.faults:
        raise SystemExit(1)
