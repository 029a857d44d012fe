"""Ironsworn characters, dice and tracks for the rule tests."""

from movekeeper.commands import tracks
from movekeeper.runtime.games import find_game
from tests.rules.scene import Scene, read

GAME = find_game("ironsworn")
STATS = {"edge": 3, "heart": 2, "iron": 2, "shadow": 1, "wits": 1}
# An action die of 4, plus 0 to 5, beats a 2 or a 3 and never a 9 or a 10.
STRONG, WEAK, MISS = [4, 2, 3], [4, 2, 10], [4, 9, 10]
CHOICE = "homebrew-choice"


class Saga(Scene):
    """Ann, and what the tests ask of her."""

    def __init__(self, game=GAME, cards=(), flags=None, **scores):
        super().__init__(game)
        self.ann = self.pc("Ann", scores=STATS | scores, flags=flags or {}, cards=list(cards))

    def ally(self, name="Bo", flags=None, **scores):
        return self.pc(name, scores=STATS | scores, flags=flags or {})

    def move(self, key, roll=None, **inputs):
        return self.play(self.ann, key, roll=roll, **inputs)

    def pick(self, *options, **more):
        return self.answer(CHOICE, *options, **more)

    def value(self, key, who=None):
        holder = self.state.shared if key == "supply" else self.sheet(who or self.ann)
        return holder.entry(key).value

    def values(self, *keys, who=None):
        return tuple(self.value(key, who) for key in keys)

    def card(self, name):
        return next(card for card in self.sheet(self.ann).cards if card.name == name)

    def track(self, kind, rank=None, filled=0, name="By hand", **more):
        fields = [{"key": "rank", "text": rank}] if rank else []
        given = {"name": name, "kind": kind, "filled": filled, "fields": fields} | more
        self.do(lambda table: tracks.create_track(table, read(tracks.NewTrack, given)))
        return list(self.state.tracks)[-1]

    def tracks(self, kind):
        """Each as (name, rank, ticks)."""
        ours = (track for track in self.state.tracks.values() if track.kind == kind)
        return [(t.name, t.field("rank") and t.field("rank").text, t.filled) for t in ours]

    def lose_supply(self, amount):
        for _ in range(amount):
            self.move("face-danger", WEAK, stat="edge")
            self.pick("lose-1-supply")

    @property
    def owes_a_price(self):
        (prompt,) = self.state.prompts.values()
        return self.state.plays[prompt.play_id].move == "pay-the-price"
