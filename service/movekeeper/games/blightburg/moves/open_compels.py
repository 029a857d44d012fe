"""Which game session a compel counts for: the one in which it was made, unless it is taken back.

So it is counted when it can no longer be taken back, or when that game session ends.
"""

from collections.abc import Iterator

from movekeeper.engine.events.plays import PromptStored
from movekeeper.engine.model import Name
from movekeeper.engine.play import Prompt
from movekeeper.engine.state import Character
from movekeeper.engine.steps import Question
from movekeeper.engine.table import Table
from movekeeper.engine.turn import Turn
from movekeeper.engine.words import folded
from movekeeper.games.blightburg.events.traits import HasCompelledChanged
from movekeeper.games.blightburg.sheet import sheet_of


def spelled(character: Character, trait: str) -> str | None:
    """A trait as the sheet has it, if it does."""
    return next((t for t in sheet_of(character).traits() if folded(t) == folded(trait)), None)


class OpenCompel(Question):
    trait: Name
    # It has counted for a game session that is over.
    counted: bool = False

    def count(self, turn: Turn) -> None:
        maker = turn.character
        if not self.counted and not sheet_of(maker).has_compelled:
            turn.record(HasCompelledChanged(character_id=maker.id, has_compelled=True))


def _uncounted(table: Table) -> Iterator[tuple[Turn, Prompt, OpenCompel]]:
    for prompt in table.state.prompts.values():
        if isinstance(prompt.step, OpenCompel) and not prompt.step.counted:
            yield Turn(table, prompt.play_id), prompt, prompt.step


def count_lapsing_compels(table: Table) -> None:
    """After a trait or a character has gone. The compels on it end, through no fault of theirs."""
    for turn, _, compel in _uncounted(table):
        target = table.state.characters.get(turn.play.target_ids[0])
        if target is None or spelled(target, compel.trait) is None:
            compel.count(turn)


def count_open_compels(table: Table) -> set[str]:
    """At the end of a game session. Gives the ids of the characters who made them."""
    makers = set()
    for turn, prompt, compel in _uncounted(table):
        makers.add(turn.play.character_id)
        turn.record(PromptStored(prompt=prompt.but(step=compel.but(counted=True))))
    return makers
