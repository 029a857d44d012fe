"""What a player may not do to their own character by hand, since it would get round the rules."""

from collections.abc import Iterator, Sequence

from pydantic.alias_generators import to_camel

from movekeeper.commands.answers import can_cancel
from movekeeper.engine.play import Play
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.sheets import Counter
from movekeeper.engine.state import Character
from movekeeper.engine.table import Table
from movekeeper.engine.viewer import Viewer


def check_delta(viewer: Viewer, counter: Counter, count: int, moved: int, field: str) -> None:
    """A delta may bring back a number that play took out of range, but takes none further out."""
    allowed = counter.by_hand
    if allowed and not viewer.is_gm:
        least, most = allowed[0], allowed[-1]
        if not min(count, least) <= moved <= max(count, most):
            message = (
                f"{counter.label} would be {moved}. A player can put it from {least} to {most}."
            )
            raise Refusal(Code.INVALID_INPUT, message, field)


def _plays_with(table: Table, character: Character) -> Iterator[Play]:
    """The waiting plays in which a character has a part. One that is secret from the caller holds
    nothing up, since that would give it away. Nor does any hold up a GM."""
    if table.viewer.is_gm:
        return
    state = table.state
    for play in state.plays.values():
        asked = (state.prompts[each].ask.character_id for each in play.prompt_ids)
        bidders = (each.character_id for each in play.sealed)
        # A step may name somebody who is asked nothing, such as an opposer with no grit to bid.
        named = (value for step in play.agenda for _, value in step)
        parts = (play.character_id, *play.target_ids, *asked, *bidders, *named)
        if character.id in parts and table.viewer.within(play.seen_by):
            yield play


def check_edit(table: Table, character: Character, fields: Sequence[str]) -> None:
    """Once dice are seen, the sheets that bear on them stay as they are until the roll settles."""
    ruled = [name for name in fields if name not in character.sheet.DESCRIPTIVE]
    for play in _plays_with(table, character) if ruled else ():
        if play.rolls and (play.unsettled or play.side_roll):
            name = to_camel(ruled[0])
            message = (
                f"The dice of {play.move_name} are on the table. Until that roll is settled, only "
                f"a GM can edit {character.label}'s {name}."
            )
            raise Refusal(Code.ROLL_UNSETTLED, message, f"sheet.{name}")


def check_removal(table: Table, character: Character) -> None:
    """Removing a character ends the plays that they are in, as cancelling a prompt would."""
    state = table.state
    for play in _plays_with(table, character):
        prompts = [state.prompts[each] for each in play.prompt_ids]
        own_to_take_back = any(can_cancel(table.viewer, each, state) for each in prompts)
        if not own_to_take_back and (play.rolls or play.rolling or play.side_roll):
            message = (
                f"{character.label} is in the middle of {play.move_name}. Until that play is over, "
                "only a GM can remove them."
            )
            raise Refusal(Code.ROLL_UNSETTLED if play.unsettled else Code.RULES_FORBID, message)
