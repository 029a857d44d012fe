"""The GM's ruling on a play that has its outcome already."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from movekeeper.commands.answers import Ruling, impose_outcome, ruled_outcome
from movekeeper.commands.consequences import Consequences, cannot_overrule
from movekeeper.commands.restoring import restoring
from movekeeper.engine import limits
from movekeeper.engine.audience import Circle
from movekeeper.engine.commits import Commit
from movekeeper.engine.events.rulings import ChangesTakenBack, OutcomeOverruled, PlayReopened
from movekeeper.engine.play import Play, Prompt
from movekeeper.engine.refusals import Code, Gone, Refusal
from movekeeper.engine.state import State
from movekeeper.engine.steps import question_of
from movekeeper.engine.table import Table
from movekeeper.engine.turn import Turn
from movekeeper.engine.viewer import ONLOOKER, Viewer

T = TypeVar("T")


def overrule(table: Table, consequences: Consequences, ruling: Ruling) -> None:
    """Take back what came of a play's outcome, and give it another. Its dice stay as they fell."""
    play = consequences.unsettled
    move = table.game.move_under(play.homebrew, play.move)
    if play.rolling is None:
        raise Refusal(Code.RULES_FORBID, "That outcome came from no roll.", "outcome")
    old = move.outcome(consequences.outcome)
    if ruled_outcome(move, ruling) == old.key:
        raise Refusal(Code.RULES_FORBID, f"That play's outcome is {old.key} already.", "outcome")
    if not {play.character_id, *play.target_ids} <= table.state.characters.keys():
        raise cannot_overrule("a character in it has left the story")
    table.play_id, table.closing = play.id, play.closing
    _reopen(table, consequences)
    stranded = [each for each in table.state.prompts.values() if _is_stranded(table, each)]
    turn = Turn(table, play.id)
    turn.record(
        OutcomeOverruled(character_id=play.character_id, outcome=old.key),
        f"The GM takes back what came of {old.label} on {turn.name()}'s {play.move_name}.",
    )
    impose_outcome(turn, ruling)
    table.closing = False
    for prompt in stranded:
        # The new outcome may have put back what it needs.
        if prompt.id in table.state.prompts and _is_stranded(table, prompt):
            other = Turn(table, prompt.play_id)
            whose = f"{other.name()}'s {other.play.move_name}"
            raise cannot_overrule(f"{whose}, which is waiting, rests on what came of it")


def is_late_ruling(commit: Commit) -> bool:
    return any(isinstance(entry.fact, PlayReopened) for entry in commit.entries)


def _reopen(table: Table, consequences: Consequences) -> None:
    play, set_off = consequences.unsettled, consequences.set_off
    for play_id in filter(table.state.plays.__contains__, set_off):
        Turn(table, play_id).cancel("The GM changed the outcome that set it off.")
    if play.id in table.state.plays:
        Turn(table, play.id).close_prompts("The GM ruled on the outcome.")
    now = table.state
    restored = restoring(now, _within_limits(now, consequences.taken_from(now))).but(
        play_id=play.id,
        plays=(play.without_bids().but(prompt_ids=(), agenda=()),),
        play_ids=None,
        opened_at={},
        undone=(),
    )
    fields = {name: value for name, value in restored if name != "type"}
    seen_by = tuple(set_off.values())
    table.record(PlayReopened(**fields, set_off_ids=tuple(set_off), set_off_seen_by=seen_by))
    table.cast_changed = True
    if (outsiders := _outsiders_who_notice(play, seen_by, now, table.state)) != ():
        table.record(ChangesTakenBack(), outsiders)


def _latest(now: Mapping[str, T], back: Mapping[str, T], most: int) -> dict[str, T]:
    """Those that come back had given way to newer ones, so they are the oldest."""
    in_order = sorted(back, key=now.__contains__)
    return {key: back[key] for key in in_order[-most:]}


def _within_limits(now: State, back: State) -> State:
    """What an outcome removed comes back into a campaign that may have changed around it."""
    if len(back.threats) > limits.THREATS or len(back.tracks) > limits.TRACKS:
        raise cannot_overrule("there is no room for a threat or track that it removed")
    for track in back.tracks.values():
        if track.character_id and track.character_id not in back.characters:
            raise cannot_overrule(
                f"{track.name} would come back on a character who has left the story"
            )
    return back.but(
        clues=_latest(now.clues, back.clues, limits.CLUES_KEPT),
        owed_moves=_latest(now.owed_moves, back.owed_moves, limits.OWED_MOVES_KEPT),
    )


def _outsiders_who_notice(
    play: Play, set_off_seen_by: Sequence[Circle], old: State, new: State
) -> Circle:
    """Those who cannot see a secret play, and yet saw something that it did or set off."""

    def notices(viewer: Viewer) -> bool:
        if viewer.within(play.seen_by):
            return False
        saw_a_play = any(map(viewer.within, set_off_seen_by))
        return saw_a_play or _in_view(old, viewer) != _in_view(new, viewer)

    if notices(ONLOOKER):
        return None
    return tuple(each.id for each in new.members.values() if notices(Viewer(each.id, each.role)))


def _in_view(state: State, viewer: Viewer) -> list[object]:
    world = viewer.world(state)
    characters = (viewer.character(world, each) for each in world.characters.values())
    return [
        world.shared.without_gm_only(),
        *(each.but(gm_version=0) for each in characters if not each.hidden),
        *(each for each in world.threats.values() if not each.hidden),
        *(each for each in world.tracks.values() if viewer.within(world.who_sees(each))),
        *(each for each in world.clues.values() if viewer.within(each.seen_by)),
    ]


def _is_stranded(table: Table, prompt: Prompt) -> bool:
    """Whether what it asks about has gone, so that its play would be cancelled."""
    try:
        question_of(prompt.step).ask(Turn(table, prompt.play_id))
    except Gone:
        return True
    return False
