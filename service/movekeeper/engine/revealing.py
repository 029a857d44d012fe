"""How a secret on a sheet or a threat ends: it is revealed, or used in the open, or it lapses."""

from collections.abc import Sequence
from typing import Annotated, Any

from movekeeper.engine.audience import Circle
from movekeeper.engine.covers import Views, entries_in, for_players
from movekeeper.engine.ledger import Ledger
from movekeeper.engine.model import BOUNDED, Name
from movekeeper.engine.partial_views import with_entry, without_spent
from movekeeper.engine.play import Play
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.secrecy import Subject
from movekeeper.engine.words import listed

SecretPaths = Annotated[tuple[Name, ...], BOUNDED]


def _uncovered(subject: Subject, field: str, at: int | None, to: Circle) -> Views[Any]:
    if at is None:
        return subject.changing(field, lambda true, seen: true, to)
    return subject.changing(field, lambda true, seen: with_entry(true, at, seen), to)


def reveal(table: Ledger, subject_id: str, paths: Sequence[str]) -> None:
    """Show the table these parts: whole fields such as `pacts`, or entries such as `pacts.0`."""
    for place, path in enumerate(paths):
        subject = Subject(table.state, subject_id)
        fields = {each.alias: name for name, each in type(subject.true).model_fields.items()}
        alias, _, index = path.partition(".")
        count = len(entries_in(for_players(subject.true), fields[alias])) if alias in fields else 0
        entries = map(str, range(count))
        if alias not in fields or (path != alias and index not in entries):
            cover = table.state.covers.get(subject_id)
            secrets = listed(cover.secrets_in(subject.true) if cover else ())
            message = f"There is no such part to reveal. The secret ones are: {secrets}."
            raise Refusal(Code.INVALID_INPUT, message, f"reveal.{place}")
        views = _uncovered(subject, fields[alias], int(index) if index else None, None)
        table.show(subject, views, text=f"More is now known of {table.name(subject_id)} ({alias}).")


def use(table: Ledger, play: Play, subject_id: str, field: str, entry: object = None) -> None:
    """Show a play's audience a field that the play draws on, or that one entry of a list."""
    cover = table.state.covers.get(subject_id)
    if cover and field in cover.fields:
        subject = Subject(table.state, subject_id, play.seen_by)
        true = getattr(subject.true, field)
        if entry is None or entry in true:
            at = None if entry is None else true.index(entry)
            table.show(subject, _uncovered(subject, field, at, play.seen_by), play=play)


def lapse_what_was_spent(table: Ledger) -> None:
    """A scene's end clears what the table still sees of hold and the like, once it is spent."""
    for subject_id, cover in table.state.covers.items():
        character = table.state.characters.get(subject_id)
        for field in sorted(character.sheet.LAPSING & cover.fields.keys()) if character else ():
            subject = Subject(table.state, subject_id)
            table.show(subject, subject.changing(field, without_spent, None))
