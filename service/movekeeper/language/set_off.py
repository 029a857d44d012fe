"""Reactions to what no play of the file's has reacted to itself: an edit by hand, a Python game's
own move, a price paid at the dice, the end of a scene. Each is a play of its own."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from movekeeper.engine.audience import GMS_ONLY, Audience
from movekeeper.engine.commits import Entry
from movekeeper.engine.events.campaign import SceneEnded, SessionEnded
from movekeeper.engine.events.characters import CounterChanged, SheetRevised
from movekeeper.engine.events.fields import SharedChanged
from movekeeper.engine.events.history import Undone
from movekeeper.engine.events.homebrew import HomebrewStored, PlayRulesKept
from movekeeper.engine.events.plays import (
    Narrated,
    OutcomeSettled,
    PlayFinished,
    PlayOpened,
    PlayStarted,
    PromptAnswered,
    RollCalled,
    RollMade,
)
from movekeeper.engine.events.tracks import TrackMarked
from movekeeper.engine.fields import Fields
from movekeeper.engine.play import Play
from movekeeper.engine.refusals import Refusal
from movekeeper.engine.start_play import open_play
from movekeeper.engine.table import Table
from movekeeper.language import limits
from movekeeper.language.budget import budget_of
from movekeeper.language.expressions import names
from movekeeper.language.expressions.world import World
from movekeeper.language.machine import RESULT, Machine, reactions_due, refusals_ending, result_of
from movekeeper.language.names import loosely
from movekeeper.language.reactions import TAGS, Reaction
from movekeeper.language.rules import Rules, Topic
from movekeeper.language.sheet_events import FlagChanged, RulesCutShort

BY_HAND = "by hand"
# These set nothing off, and so are passed over at once.
_IN_MOST_PLAYS = {
    PlayStarted,
    PlayOpened,
    PlayRulesKept,
    RollCalled,
    RollMade,
    Narrated,
    PlayFinished,
}


@dataclass(frozen=True)
class _Cause:
    topic: Topic
    # None for what befalls the whole table.
    subject: str | None
    given: dict[str, Any]


def _moved(topic: Topic, subject: str | None, amount: int, entry: Entry, **more: Any) -> _Cause:
    given = {"amount": amount, "excess": 0, BY_HAND: entry.fact.play_id is None}
    return _Cause(("on", *topic), subject, given | more)


def _differences(old: object, new: Fields) -> Iterator[tuple[str, int]]:
    for entry in new.entries():
        was = old.entry(entry.key) if isinstance(old, Fields) else None
        if (
            was
            and isinstance(was.value, int)
            and isinstance(entry.value, int)
            and was.value != entry.value
        ):
            yield entry.key, entry.value - was.value


def _causes(rules: Rules, table: Table, entry: Entry, play: Play | None) -> Iterator[_Cause]:
    whose = play.character_id if play else None
    match fact := entry.fact:
        case CounterChanged():
            yield _moved(
                ("sheet", fact.counter), fact.character_id, fact.after - fact.before, entry
            )
        case FlagChanged():
            yield _moved(
                ("sheet", fact.flag.key), fact.character_id, 2 * fact.flag.value - 1, entry
            )
        case SheetRevised() if play is None:
            old, new = (s.characters.get(fact.character_id) for s in (table.before, table.state))
            flags = Fields(flags=getattr(new and new.sheet, "flags", ()))
            for key, amount in _differences(old and old.sheet, flags):
                yield _moved(("sheet", key), fact.character_id, amount, entry)
        case SharedChanged():
            moved = _differences(Fields(scores=fact.scores_before), Fields(scores=fact.scores))
            for key, amount in (*moved, *((it.key, 2 * it.value - 1) for it in fact.flags)):
                yield _moved(("shared", key), whose, amount, entry)
        case TrackMarked() if track := table.state.tracks.get(fact.track_id):
            subject, amount = whose or track.character_id, fact.after - fact.before
            yield _moved(("track", track.kind), subject, amount, entry, track=track.id)
        case OutcomeSettled() if play and play.homebrew is None:
            tags = ["roll", loosely(play.move), loosely(play.move_name)]
            given = {RESULT: result_of(play, rules), TAGS: tags}
            yield _Cause(("on", "outcome"), whose, given)
            yield _Cause(("on", "move", play.move), whose, given)
        case SceneEnded() | SessionEnded():
            topic = ("on", "scene" if isinstance(fact, SceneEnded) else "session")
            yield _Cause((*topic, "once"), None, {})
            if topic in rules.reactions:
                yield from (_Cause(topic, each, {}) for each in table.state.characters)


class _WithResult(World):
    """For testing a reaction before it has a play of its own."""

    def result(self) -> dict[str, Any] | None:
        found: dict[str, Any] | None = self.vars.get(RESULT)
        return found


def _audience(table: Table, entry: Entry, holder: str) -> Audience:
    circle = entry.cause_seen_by if entry.seen_by is None else entry.seen_by
    if circle is None:
        return Audience.TABLE
    return Audience.GM_AND_ME if table.state.characters[holder].member_id in circle else Audience.GM


def _react(rules: Rules, table: Table, entry: Entry, play: Play | None, cause: _Cause) -> None:
    world = _WithResult(rules.lexicon, table, {}, GMS_ONLY)
    party = names.party(World(rules.lexicon, table, {})) if cause.subject is None else []
    subject, listed = cause.subject or next(iter(party), None), rules.reactions[cause.topic]
    given = cause.given | {"subject": subject}
    reaction: Reaction
    for reaction, held in list(reactions_due(world, listed, subject, cause.topic in rules.watched)):
        holder, card = held[0] or "", held[1]
        world.vars = reaction.variables(given, holder, card) | {RESULT: given.get(RESULT)}
        if not reaction.holds(world, frozenset(cause.given.get(TAGS, ()))):
            continue
        world.budget.take_step(table)
        if play:
            world.budget.start_play()
        move = rules.moves[reaction.key]
        turn = open_play(
            table,
            move,
            holder,
            audience=_audience(table, entry, holder),
            headline=f"{move.name}, for {table.name(holder, GMS_ONLY)}.",
            part_of=play.id if play else None,
        )
        with turn.running(), refusals_ending(turn):
            machine = Machine(turn, dict(given), rules)
            machine.push(reaction, held)
            machine.run()


def _passed_over_in_an_undo(entries: Sequence[Entry]) -> set[int]:
    """The places of the entries that set nothing off. That is all of them, but for a replay's new
    outcome and what was paid at its dice, whose reactions came after the old outcome."""
    facts = [each.fact for each in entries]
    ruled = [at for at, it in enumerate(facts) if isinstance(it, OutcomeSettled) and it.reason]
    if not ruled:
        return set(range(len(facts)))
    since_asked: set[int] = set()
    for at, fact in enumerate(facts[: ruled[-1]]):
        if fact.play_id != facts[ruled[-1]].play_id:
            continue
        if isinstance(fact, RollMade):
            return set(range(ruled[-1])) - since_asked
        if isinstance(fact, RollCalled | PromptAnswered):
            since_asked = set()
        else:
            since_asked.add(at)
    return set(range(ruled[-1]))


def set_off_reactions(rules: Rules, table: Table) -> None:
    """To what the command has recorded since this was last called."""
    budget, entries = budget_of(table), table.entries
    if not rules.reactions or budget.looked_through == len(entries):
        return
    kinds = {type(each.fact) for each in entries}
    if HomebrewStored in kinds:
        return
    if Undone in kinds:
        budget.reacted_to |= _passed_over_in_an_undo(entries)
    while (at := budget.looked_through) < min(len(entries), limits.CHANGES_RECORDED):
        budget.looked_through += 1
        entry = entries[at]
        if at in budget.reacted_to or type(entry.fact) in _IN_MOST_PLAYS:
            continue
        play = table.state.plays.get(entry.fact.play_id or "")
        for cause in list(_causes(rules, table, entry, play)):
            try:
                if cause.topic in rules.reactions:
                    _react(rules, table, entry, play, cause)
            except Refusal as refusal:
                table.record(RulesCutShort(reason=refusal.message), GMS_ONLY)
                budget.looked_through = limits.CHANGES_RECORDED
                return
