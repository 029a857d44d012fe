"""A playtest that checks, at every command, what must hold whatever the file says."""

from movekeeper.checking.playtest import Playtest
from movekeeper.commands import answers, characters, homebrew, sessions
from movekeeper.engine.commits import Commit, fold
from movekeeper.engine.model import Command
from movekeeper.engine.refusals import Refusal
from movekeeper.engine.state import State
from movekeeper.engine.viewer import ONLOOKER
from movekeeper.language.file.storing import read_file
from movekeeper.runtime.games import find_game
from movekeeper.views.results import see_live
from tests.language.given import PLAIN
from tests.properties.test_random_play import check_commit


class Strict(Playtest):
    def __init__(self, text, game="homebrew", seed=0):
        # The state as the stored commits alone give it.
        self.replayed = State(id="playtest")
        super().__init__(find_game(game), text and read_file(text), seed)

    def do(self, action, viewer=None):
        try:
            decision = super().do(action, viewer)
        except Refusal as refusal:
            assert not self.drew, f"This refusal takes back dice: {refusal.message}"
            raise
        self.replayed = fold(self.replayed, [Commit.model_validate_json(decision.stored)])
        assert self.replayed == decision.after
        check_commit(decision)
        for each in (self.gm, ONLOOKER) if decision.commit.version > 1 else ():
            if live := see_live(decision, each):
                live.model_dump_json()
        return decision

    def cancel_all(self):
        for _ in range(2000):
            if not self.state.prompts:
                return
            first = next(iter(self.state.prompts))
            self.do(
                lambda table, it=first: answers.cancel_prompt(table, it, answers.Cancellation())
            )
        raise AssertionError("Prompts go on opening as they are cancelled")

    def check_the_ways_out(self):
        """A GM can always end a scene and a session, remove a character and change the rules."""
        for ending in (sessions.end_scene, sessions.end_session):
            self.cancel_all()
            self.do(lambda table, end=ending: end(table, Command()))
        for who in list(self.state.characters)[:1]:
            self.do(lambda t, it=who: characters.remove_character(t, it, characters.Removal()))
        file = "format: 1" if self.game.rules.host else PLAIN
        plain = homebrew.compile_file(read_file(file), self.game, self.state)
        self.do(lambda table: homebrew.change_homebrew(table, plain, confirmed=True))
        self.game = plain.game
        self.cancel_all()
