"""Deciding a command: a state goes in, and a commit or a refusal comes out."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from movekeeper.commands.sizes import check_sizes
from movekeeper.engine.audience import GMS_ONLY
from movekeeper.engine.commits import Commit
from movekeeper.engine.events.base import SheetEffect
from movekeeper.engine.events.plays import PromptRevised, PromptStored, RollChanged
from movekeeper.engine.game import Game
from movekeeper.engine.ledger import Occasion
from movekeeper.engine.play import PlayStatus, Prompt
from movekeeper.engine.refusals import Code, Gone, Refusal
from movekeeper.engine.start_play import is_imported
from movekeeper.engine.state import State
from movekeeper.engine.steps import question_of
from movekeeper.engine.table import Table
from movekeeper.engine.turn import Turn
from movekeeper.engine.viewer import Viewer
from movekeeper.language.library import RulesNeeded


@dataclass(frozen=True, slots=True)
class Decision:
    """A commit, with the state on either side of it."""

    before: State
    commit: Commit
    after: State
    # The commit's stored form, if it has just been worked out.
    stored: str | None = field(default=None, compare=False)


def decide(
    state: State, game: Game, viewer: Viewer, occasion: Occasion, command: Callable[[Table], object]
) -> Decision:
    table = Table(state, game, viewer, occasion)
    if state.version:
        game.before_command(table)
    command(table)
    _catch_up(table)
    commit, stored, after = table.commit()
    check_sizes(state, commit, after, viewer)
    return Decision(state, commit, after, stored)


def check_version(expected: int | None, actual: int, what: str = "The campaign") -> None:
    if expected is not None and expected != actual:
        message = f"{what} is at version {actual}, not {expected}. Read it again, then retry."
        raise Refusal(Code.VERSION_CONFLICT, message, "expectedVersion")


def _catch_up(table: Table) -> None:
    """Bring other waiting plays in line with what the command changed, until nothing moves."""
    seen = -1
    while seen != len(table.entries):
        seen = len(table.entries)
        table.game.react(table)
        for prompt in _prompts_in_doubt(table):
            if prompt.id in table.state.prompts:
                with _dropped_if_senseless(table, prompt.play_id):
                    revise(table, prompt)
        for play in list(table.state.plays.values()):
            if play.status is PlayStatus.WAITING and not play.prompt_ids:
                with _dropped_if_senseless(table, play.id), Turn(table, play.id).running():
                    pass


@contextmanager
def _dropped_if_senseless(table: Table, play_id: str) -> Iterator[None]:
    """An imported play's steps may fail in any way, which must not block another's command.

    The import or undo that would bring such a play in is refused instead.
    """
    try:
        yield
    except RulesNeeded:
        raise
    except Exception:
        before = table.before
        if not is_imported(before, play_id) or table.state.rewrites != before.rewrites:
            raise
        Turn(table, play_id).cancel("Its imported steps do not fit the game.")


def _prompts_in_doubt(table: Table) -> list[Prompt]:
    """After changes to sheets and rolls alone, only the prompts that involve those characters, or
    the targets of the play that changed them."""
    before, state = table.before, table.state
    if not state.prompts:
        return []
    facts = (entry.fact for entry in table.entries)
    touched = {f.character_id for f in facts if isinstance(f, SheetEffect | RollChanged)}
    if touched and (cause := state.plays.get(table.play_id or "")):
        touched.update(cause.target_ids)
    if (
        state.members is not before.members
        or state.threats is not before.threats
        or state.tracks is not before.tracks
        or state.settings is not before.settings
        or state.shared is not before.shared
        or table.cast_changed
    ):
        return list(state.prompts.values())

    def involved(prompt: Prompt) -> bool:
        play = state.plays[prompt.play_id]
        people = (prompt.ask.character_id, play.character_id, *play.target_ids)
        return prompt.ask.dice is not None or not touched.isdisjoint(people)

    return [prompt for prompt in state.prompts.values() if involved(prompt)] if touched else []


def revise(table: Table, prompt: Prompt) -> Prompt | None:
    """Ask a prompt's question anew. If what it was about has gone, cancel its play."""
    turn = Turn(table, prompt.play_id)
    try:
        table.character(turn.play.character_id)
        now = turn.prompt_for(question_of(prompt.step), prompt.id)
    except Gone as gone:
        turn.cancel(str(gone))
        return None
    if now != prompt:
        turn.record(PromptStored(prompt=now))
        revised = PromptRevised(
            prompt_id=now.id, character_id=now.ask.character_id or turn.play.character_id
        )
        if (now.member_id, now.as_others_see_it) != (prompt.member_id, prompt.as_others_see_it):
            turn.record(revised)
        else:
            table.record(revised, (now.member_id,) if now.member_id else GMS_ONLY, play=turn.play)
    return now
