"""Undo puts back the game, never the table: members, tokens, settings and seeds stay."""

from typing import Annotated

from pydantic import Field

from movekeeper.commands.answers import Ruling, impose_outcome
from movekeeper.commands.late_ruling import is_late_ruling
from movekeeper.commands.restoring import restoring
from movekeeper.engine.audience import Circle, common
from movekeeper.engine.commits import Commit
from movekeeper.engine.events.history import SealedDiscarded, Undone
from movekeeper.engine.events.plays import AnswerSealed, DiceFell
from movekeeper.engine.model import Command, Name, Text, Version
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.state import State
from movekeeper.engine.steps import question_of
from movekeeper.engine.table import Table
from movekeeper.engine.turn import Turn


class Undo(Command):
    """What to take back. With nothing said, the last play or edit."""

    to_version: Annotated[Version, Field(ge=1)] | None = None
    """Put the game back as it was after this commit."""
    outcome: Name | None = None
    """Replay the last settled roll with this outcome and the same dice. It needs a reason."""
    reason: Text | None = None
    """Why, for the log. It is seen by those who saw all that is taken back."""


def _restore(table: Table, past: State, reason: str | None, reason_seen_by: Circle) -> None:
    """Everybody is told of an undo, but its reason is as secret as what it takes back."""
    undone = Undone(to_version=past.version, reason=reason)
    table.record_in_part(undone, reason_seen_by if reason else None, undone.but(reason=None))
    table.record(restoring(table.state, past))
    if (past.edition, past.homebrew) != (table.state.edition, table.state.homebrew):
        table.game.fit_to_rules(table)
    table.cast_changed = True


def ask_sealed_again(table: Table) -> None:
    """A bid that was never revealed stays sealed for good, so its bidder is asked anew."""
    for play in [play for play in table.state.plays.values() if play.sealed]:
        turn = Turn(table, play.id)
        with turn.running():
            turn.record(SealedDiscarded())
            for sealed in play.sealed:
                turn.ask(question_of(sealed.step))


def rewind(table: Table, past: State, reason: str | None, reason_seen_by: Circle = None) -> None:
    _restore(table, past, reason, reason_seen_by)
    ask_sealed_again(table)


def replay_roll(
    table: Table, past: State, commit: Commit, ruling: Ruling, reason_seen_by: Circle = None
) -> None:
    """Go back to before the commit that settled a roll, repeat it up to there, and rule.

    If that commit was a replay itself, `past` is what it went back to.
    """
    at = commit.settled_at()
    if at is None:
        message = f"Version {commit.version} settled no roll. Leave `toVersion` out."
        raise Refusal(Code.RULES_FORBID, message, "toVersion")
    if is_late_ruling(commit):
        message = "That outcome is a late ruling. To change it, rule on its play again."
        raise Refusal(Code.RULES_FORBID, message, "outcome")
    _restore(table, past, ruling.reason, common(reason_seen_by, commit.entries[at].seen_by))
    for entry in commit.entries[:at]:
        fact = entry.fact
        if isinstance(fact, DiceFell):
            repeated = fact.but(draw=None, repeats_version=fact.repeats_version or commit.version)
            table.repeat(entry.but(fact=repeated))
        elif fact.OF_THE_GAME and not isinstance(fact, AnswerSealed):
            table.repeat(entry)
    turn = Turn(table, table.state.play(commit.entries[at].fact.play_id).id)
    if turn.play.rolling is None:
        raise Refusal(Code.RULES_FORBID, "That outcome came from no roll.", "outcome")
    table.play_id, table.closing = turn.play_id, turn.play.closing
    impose_outcome(turn, ruling)
    table.closing = False
    ask_sealed_again(table)
