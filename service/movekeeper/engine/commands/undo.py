"""Undo puts back the game, never the table: members, tokens, settings and seeds stay."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import Field

from movekeeper.engine.commands.answers import Ruling, impose_outcome
from movekeeper.engine.commits import Commit, begin
from movekeeper.engine.events.history import GameRestored, Roster, SealedDiscarded, Undone
from movekeeper.engine.events.plays import AnswerSealed, OutcomeSettled, RollMade
from movekeeper.engine.model import Command, Name, Text, Version
from movekeeper.engine.portable import without_bids
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.state import Character, State
from movekeeper.engine.table import Table
from movekeeper.engine.turn import Turn


class Undo(Command):
    """What to take back. With nothing said, the last play or edit."""

    to_version: Annotated[Version, Field(ge=1)] | None = None
    """Put the game back as it was after this commit."""
    outcome: Name | None = None
    """Replay the last settled roll with this outcome and the same dice. It needs a reason."""
    reason: Text | None = None


def _roster(now: Mapping[str, object], then: Mapping[str, object]) -> Roster:
    return None if list(now) == list(then) else tuple(then)


def _character_again(state: State, then: Character) -> Character | None:
    """A character as they were, or None if they still are. Versions only ever go up, and the
    players' version stays put if the GM's notes are all that differs."""
    now = state.characters.get(then.id)
    then = then if then.member_id in state.members else then.but(member_id=None)
    if (
        now
        and then.but(version=now.version, gm_version=now.gm_version, gm_notes=now.gm_notes) == now
    ):
        same = then.gm_notes == now.gm_notes
        return None if same else then.but(version=now.version, gm_version=state.version)
    return then.but(version=state.version, gm_version=state.version)


def _restore(table: Table, past: State, reason: str | None) -> None:
    now, then = table.state, begin(past)
    threats = [
        threat.but(version=now.version)
        for key, threat in then.threats.items()
        if key not in now.threats
        or threat.but(version=now.threats[key].version) != now.threats[key]
    ]
    restored = GameRestored(
        characters=tuple(
            c for each in then.characters.values() if (c := _character_again(now, each))
        ),
        character_ids=_roster(now.characters, then.characters),
        threats=tuple(threats),
        threat_ids=_roster(now.threats, then.threats),
        clues=tuple(clue for key, clue in then.clues.items() if key not in now.clues),
        clue_ids=_roster(now.clues, then.clues),
        prompts=tuple(each for key, each in then.prompts.items() if now.prompts.get(key) != each),
        prompt_ids=_roster(now.prompts, then.prompts),
        plays=tuple(
            without_bids(play) for key, play in then.plays.items() if now.plays.get(key) != play
        ),
        play_ids=_roster(now.plays, then.plays),
        scene=then.scene,
        session=then.session,
        undone=(*then.undone, (past.version, table.before.version)),
    )
    table.record(Undone(to_version=past.version, reason=reason))
    table.record(restored)
    table.cast_changed = True


def ask_sealed_again(table: Table) -> None:
    """A bid that was never revealed stays sealed for good, so its bidder is asked anew."""
    for play in [play for play in table.state.plays.values() if play.sealed]:
        turn = Turn(table, play.id)
        with turn.running():
            turn.record(SealedDiscarded())
            for sealed in play.sealed:
                turn.ask(sealed.step)


def rewind(table: Table, past: State, reason: str | None) -> None:
    _restore(table, past, reason)
    ask_sealed_again(table)


def settling(commit: Commit) -> int | None:
    """Where in a commit its last outcome was settled, if one was."""
    places = [at for at, e in enumerate(commit.entries) if isinstance(e.fact, OutcomeSettled)]
    return places[-1] if places else None


def replay_roll(table: Table, past: State, commit: Commit, ruling: Ruling) -> None:
    """Go back to before the commit that settled a roll, repeat it up to there, and rule.

    If that commit was a replay itself, `past` is what it went back to.
    """
    at = settling(commit)
    if at is None:
        message = f"Version {commit.version} settled no roll. Leave `toVersion` out."
        raise Refusal(Code.RULES_FORBID, message, "toVersion")
    # Everyone is told of an undo. The reason for a secret roll goes with its outcome alone.
    _restore(table, past, ruling.reason if commit.entries[at].seen_by is None else None)
    for entry in commit.entries[:at]:
        fact = entry.fact
        if isinstance(fact, RollMade):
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
