"""Steps for clues, locks and new Echoes. Like the engine's, they are plain data."""

from typing import Literal

from movekeeper.engine import limits
from movekeeper.engine.effects import OweGmMove
from movekeeper.engine.events.threats import ClueFound
from movekeeper.engine.prompts import Answer, Ask, TextWanted
from movekeeper.engine.steps import Question, Step
from movekeeper.engine.turn import Turn
from movekeeper.games.the_quick.sheet_events import QuickMoveLocked
from movekeeper.games.the_quick.threat_events import EchoOpened
from movekeeper.games.the_quick.threats import QuickThreat, room_for_a_threat


class GiveClue(Question):
    """Have the GM give a clue, which the campaign keeps unless it is only said aloud."""

    ONLY_WORDS = True
    type: Literal["quick.clue"] = "quick.clue"

    def ask(self, turn: Turn) -> Ask:
        question = f"What clue does {turn.name()} find?"
        text = TextWanted(label="The clue", required=False)
        return Ask(kind="clue", question=question, text=text)

    def answered(self, turn: Turn, answer: Answer) -> None:
        if not answer.text:
            turn.say(f"{turn.name()} finds a clue.")
            return
        clue_id, finder = turn.table.new_id(), turn.play.character_id
        turn.record(ClueFound(clue_id=clue_id, character_id=finder, clue=answer.text))


class LockMove(Step):
    """Keep the roller from playing this move again until the game session ends."""

    type: Literal["quick.lock-move"] = "quick.lock-move"

    def run(self, turn: Turn) -> None:
        play = turn.play
        turn.record(
            QuickMoveLocked(
                character_id=play.character_id, move=play.move, move_name=play.move_name
            )
        )


class OpenEcho(Step):
    """Open an Echo on a new threat, which the GM can rename. A secret play's starts hidden."""

    type: Literal["quick.open-echo"] = "quick.open-echo"
    personal: bool = False
    """Whether the Echo is the roller's own."""

    def run(self, turn: Turn) -> None:
        table, play = turn.table, turn.play
        if not room_for_a_threat(table):
            turn.say(f"The campaign has {limits.THREATS} threats, and no room to track this Echo.")
            turn.then(OweGmMove())
            return
        name = "The Old Gods' Price" if self.personal else "The Awakening"
        threat = QuickThreat(id=table.new_id(), name=name)
        table.add_threat(threat, play=play)
        bearer_id = play.character_id if self.personal else None
        turn.record(EchoOpened(threat_id=threat.id, bearer_id=bearer_id))
