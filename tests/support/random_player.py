"""A whole table that plays at random, knowing no game but what the API says of it.

    player = RandomPlayer(gm, seed=1)   # `gm` is a GM's Client: of any server, for any campaign
    player.play(300)                    # so many commands, accepted or refused
    player.finish()                     # answers every prompt; then no play may be waiting
    player.reached()                    # the moves, outcomes and prompt kinds in the log
    player.unreached()                  # the catalogue's moves and outcomes that are not

It takes the campaign as it finds it, and seats players and a spectator if there are too few.
The same seed does the same things, if the campaign was created with a `seed` too. It raises
`AssertionError` at a server error, a change after a refusal, a prompt that takes no answer, and a
move whose refusal contradicts the list of playable moves.

`never` names actions to leave out, such as `("undo", "remove_member")`; `ACTIONS` lists them.
`tests.support.in_memory` has a much faster server for long runs.
"""

from collections import Counter

from tests.support.random_hands import ACTIONS, Hands

__all__ = ["ACTIONS", "RandomPlayer"]


class RandomPlayer(Hands):
    def __init__(self, gm, seed=0, never=()):
        super().__init__(gm)
        self._seed, self._steps = seed, 0
        self._actions = {name: weight for name, weight in ACTIONS.items() if name not in never}

    def step(self):
        """One action, which may take a few commands."""
        # Seeded afresh, so that two tables that differ in a secret draw alike at every step.
        self._steps += 1
        self.rng.seed(f"{self._seed}:{self._steps}")
        self.rng.ids = [each["id"] for each in self.things("characters")]
        if not (action := self._needed()):
            weights = self._actions | {"answer": 25 * min(len(self.prompts()), 6)}
            (action,) = self.rng.choices(list(weights), list(weights.values()))
        getattr(self, action)()

    def _needed(self):
        roles = [member["role"] for member in self.view["members"]]
        if roles.count("PLAYER") < 2 or "SPECTATOR" not in roles:
            return "add_member"
        if sum(bool(each["memberId"]) for each in self.things("characters")) < 3:
            return "add_character"
        return "lift_pause" if self.view["paused"] and self.rng.chance(0.4) else None

    def play(self, commands):
        self.look()
        goal = self.commands + commands
        while self.commands < goal:
            self.step()
        return self

    def finish(self):
        """Answer prompts, cancelling none, until all plays are over."""
        if self.look()["paused"]:
            self.lift_pause()
        for _ in range(2000):
            if not self.view["prompts"]:
                break
            self.answer(self.rng.choice(self.view["prompts"]))
        assert not self.view["prompts"], f"These never end: {self.view['prompts']}"
        assert not self.view["plays"], f"These wait for nothing: {self.view['plays']}"
        return self

    def reached(self):
        """Counts ("move", key), ("outcome", move, key) and ("prompt", kind). An outcome that a
        GM ruled does not count, nor a move that was only asked for."""
        found, moves, after = Counter(), {}, 0
        while after is not None:
            page = self.gm.get("log", after=after, limit=500)
            after = page["next"]
            for event in (event for commit in page["commits"] for event in commit["events"]):
                if event["type"] == "PLAY_STARTED":
                    moves[event["playId"]] = event["move"]
                    found["move", event["move"]] += 1
                elif event["type"] == "OUTCOME_SETTLED" and event["reason"] is None:
                    found["outcome", moves[event["playId"]], event["outcome"]] += 1
                elif event["type"] == "PROMPT_OPENED":
                    found["prompt", event["promptKind"]] += 1
                    if event["promptKind"] == "roll-request":
                        found["move", moves[event["playId"]]] -= 1
        return +found

    def unreached(self, reached=None):
        wanted = {("move", key) for key in self.moves} | {
            ("outcome", key, outcome["key"])
            for key, move in self.moves.items()
            for outcome in move["outcomes"]
        }
        return wanted - set(self.reached() if reached is None else reached)
