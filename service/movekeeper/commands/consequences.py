"""What has come of a play's outcome, and whether anything that happened since depends on it."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from typing import cast

from pydantic.alias_generators import to_camel

from movekeeper.commands.taking_back import Change, Path, overlap
from movekeeper.engine.audience import Circle
from movekeeper.engine.commits import Commit, Entry, begin, conclude, evolve
from movekeeper.engine.events.base import Event, Fact
from movekeeper.engine.events.history import GameRestored
from movekeeper.engine.events.owed_moves import GmMoveMade
from movekeeper.engine.events.plays import ChildPlayOver, DiceFell, OutcomeSettled, PlayStarted
from movekeeper.engine.events.threats import ThreatStored
from movekeeper.engine.play import Play
from movekeeper.engine.refusals import Code, Gone, Refusal
from movekeeper.engine.state import State
from movekeeper.engine.steps import Rolling
from movekeeper.engine.table import Table
from movekeeper.engine.turn import Turn
from movekeeper.engine.words import quoted


def cannot_overrule(what: str) -> Refusal:
    message = f"That outcome can no longer be changed: {what}. Edit by hand, or undo to before it."
    return Refusal(Code.RULES_FORBID, message)


def _version(commit: Commit) -> str:
    told = next((entry.text for entry in commit.entries if entry.text), None)
    return f"version {commit.version}, {quoted(told, 80)}," if told else f"version {commit.version}"


def _part(state: State, path: Path) -> str:
    """Such as "Ann's stress"."""
    things = getattr(state, path[0])
    thing = things.get(path[1]) if isinstance(things, dict) and path[1:] else None
    name = getattr(thing, "label", None) or getattr(thing, "name", None)
    fields = [to_camel(each) if "_" in each else each for each in path[2:] if each != "sheet"]
    if name is None:
        return f"the {to_camel(path[0])}"
    return f"{name}'s {'.'.join(fields)}" if fields else str(name)


class Consequences:
    """The changes that a play's outcome has made, itself or through the plays that it set off.

    Make it from the commit that settled the play, and have it `read` each later one. It refuses
    as soon as it meets something that depends on the outcome.

    `table` is the campaign as it stands now. Nothing is recorded on it.
    """

    def __init__(self, table: Table, play_id: str, before: State, commit: Commit) -> None:
        self._table = table
        self.play_id = play_id
        # Who sees each of the plays that it set off, by their ids.
        self.set_off: dict[str, Circle] = {}
        self._changes: list[Change] = []
        self._paths: dict[Path, None] = {}
        at = commit.settled_at(play_id) or 0
        self._state = begin(before)
        for entry in commit.entries[:at]:
            self._state = evolve(self._state, entry.fact)
        told_so_far = conclude(self._state, commit.but(entries=commit.entries[:at]))
        self.unsettled: Play = told_so_far.play(play_id)
        self.outcome = cast(OutcomeSettled, commit.entries[at].fact).outcome
        now = table.before
        if (told_so_far.session, told_so_far.scene) != (now.session, now.scene):
            raise cannot_overrule("its scene has ended")
        self._read(commit, commit.entries[at:])

    def taken_from(self, state: State) -> State:
        """That state without those changes. Its plays and prompts stay as they are."""
        for change in reversed(self._changes):
            state = change.taken_from(state)
        return state

    def read(self, commit: Commit) -> None:
        self._state = begin(self._state)
        self._read(commit, commit.entries)

    def _read(self, commit: Commit, entries: Sequence[Entry]) -> None:
        """What was undone cancels out with its undo, so neither counts."""
        undos = (at + 1 for at, entry in enumerate(entries) if type(entry.fact) is GameRestored)
        passed = len(entries) if self._table.before.is_undone(commit.version) else next(undos, 0)
        for entry in entries[:passed]:
            self._state = evolve(self._state, entry.fact)
        for ours, stretch in groupby(self._whose(commit, entries[passed:]), key=itemgetter(0)):
            old = self._state
            for _, fact in stretch:
                if not ours:
                    self._check_independent(commit, fact)
                self._state = evolve(self._state, fact)
            change = Change(old, self._state)
            if ours and (paths := change.paths()):
                self._changes.append(change)
                self._paths |= dict.fromkeys(paths)
            elif not ours and self._paths:
                self._check_apart(commit, change)

    def _is_ours(self, play_id: str | None) -> bool:
        return play_id == self.play_id or play_id in self.set_off

    def _whose(self, commit: Commit, entries: Sequence[Entry]) -> Iterator[tuple[bool, Fact]]:
        """Each fact, and whether it is of this play or of one that it set off. A play is set off
        by whichever was running, and a fact that names no play goes with its neighbour."""
        ours = False
        for at, fact in enumerate(entry.fact for entry in entries):
            if isinstance(fact, PlayStarted):
                if ours and fact.play_id:
                    self.set_off[fact.play_id] = entries[at].seen_by
            elif fact.play_id:
                ours = self._is_ours(fact.play_id)
            elif isinstance(fact, ThreatStored) and entries[at + 1 :]:
                ours = self._is_ours(entries[at + 1].fact.play_id)
            elif isinstance(fact, Event):
                ours = ours and self._is_ours(commit.play_id)
            yield ours, fact

    def _check_apart(self, commit: Commit, change: Change) -> None:
        # An owed move that was dropped, or gave way to newer ones, is simply gone.
        for theirs in (path for path in change.paths() if path[0] != "owed_moves"):
            if shared := next((path for path in self._paths if overlap(path, theirs)), None):
                part = _part(change.old, max(shared, theirs, key=len))
                raise cannot_overrule(f"{_version(commit)} has since changed {part}")

    def _check_independent(self, commit: Commit, fact: Fact) -> None:
        if isinstance(fact, GmMoveMade) and ("owed_moves", fact.owed_move_id) in self._paths:
            raise cannot_overrule(f"{_version(commit)} made the move that it owed the GM")
        if isinstance(fact, ChildPlayOver) and fact.takes_outcome and fact.child_id == self.play_id:
            raise cannot_overrule(f"{self._state.play(fact.play_id).move_name} has gone on from it")
        if self._changes and isinstance(fact, PlayStarted | DiceFell):
            state = self._state
            if self._relied_on(state, fact) != self._relied_on(self.taken_from(state), fact):
                raise cannot_overrule(f"{_version(commit)} rests on what came of it")

    def _relied_on(self, state: State, fact: PlayStarted | DiceFell) -> object:
        """What another play takes from a state: that it may start, or its dice and their odds."""
        table = self._table.rehearsing(self._table.viewer)
        table.state = state
        try:
            if isinstance(fact, PlayStarted):
                move = table.game.moves.get(fact.move)
                return move and move.blocked(table, table.character(fact.character_id)) is None
            turn = Turn(table, fact.play_id or "")
            if turn.play.side_roll:
                return turn.dice.rolling.wanted(turn)
            rolling = cast(Rolling | None, turn.play.rolling)
            return rolling and (rolling.wanted(turn), rolling.odds(turn))
        except (Gone, Refusal, NotImplementedError) as error:
            return str(error)
