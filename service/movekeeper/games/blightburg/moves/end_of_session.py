"""End of Session: the grit that a game session earns."""

from typing import Literal

from movekeeper.engine.effects import told_as
from movekeeper.engine.game import Move, MoveKind
from movekeeper.engine.prompts import Answer, Ask, Range
from movekeeper.engine.start_play import start
from movekeeper.engine.state import Character
from movekeeper.engine.steps import Question
from movekeeper.engine.table import Table
from movekeeper.engine.turn import Turn
from movekeeper.engine.words import counted, listed
from movekeeper.games.blightburg.moves.blight import is_resisting
from movekeeper.games.blightburg.moves.revisions import BELIEFS_DRIVEN, Revisions
from movekeeper.games.blightburg.sheet import sheet_of

GRIT_KEPT = 5

END_OF_SESSION = Move(
    key="end-of-session",
    name="End of Session",
    trigger="The GM ends the game session. Each PC's grit is cut to 5, then grows with the beliefs "
    "that they acted on; they may revise their traits and beliefs.",
    kind=MoveKind.AUTOMATIC,
)


class BeliefsDriven(Question):
    type: Literal["blightburg.beliefs-driven"] = "blightburg.beliefs-driven"
    has_compelled: bool

    def ready(self, turn: Turn) -> bool:
        """Resisting the Blight can spend grit and add a lifepath, so it comes first."""
        return not any(
            play.character_id == turn.play.character_id
            and play.seen_by is None
            and is_resisting(turn.state, play)
            for play in turn.state.plays.values()
        )

    def ask(self, turn: Turn) -> Ask:
        return Ask(
            kind=BELIEFS_DRIVEN,
            question=f"How many of {turn.name()}'s beliefs pushed the story on this game session?",
            character_id=turn.play.character_id,
            number=Range(min=0, max=3),
        )

    def answered(self, turn: Turn, answer: Answer) -> None:
        who, sheet, beliefs = turn.play.character_id, sheet_of(turn.character), answer.number or 0
        with told_as(turn.table, None):
            turn.change(who, "grit", min(0, GRIT_KEPT - sheet.grit))
            turn.change(who, "grit", 2 * beliefs + 4 - len(sheet.lifepaths))
            if not self.has_compelled:
                turn.change(who, "grit", -1)
        deeds = [f"drove the story with {counted(beliefs, 'belief')}"]
        if not self.has_compelled:
            deeds.append("compelled nobody")
        if sheet.grit > GRIT_KEPT:
            deeds.append(f"keeps {GRIT_KEPT} of their {sheet.grit} grit")
        deeds.append(f"now has {sheet_of(turn.character).grit} grit")
        turn.say(f"{turn.name()} {listed(deeds)}.")
        turn.ask(Revisions())


def end_session_for(table: Table, pc: Character, has_open_compel: bool) -> None:
    step = BeliefsDriven(has_compelled=sheet_of(pc).has_compelled or has_open_compel)
    start(table, END_OF_SESSION.key, pc.id, step, headline=f"{pc.label} takes stock.")
