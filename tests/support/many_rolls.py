"""A game whose moves roll more than once, in each way that the engine allows.

It borrows the sheet and the roll of a game file, so that it adds no type to the API.
"""

from fractions import Fraction
from typing import Literal

from movekeeper.engine.dice import DiceWanted
from movekeeper.engine.effects import Branch, Choose, Say
from movekeeper.engine.game import Move, Outcome
from movekeeper.engine.play_dice import CallRoll
from movekeeper.engine.steps import Chance, Rolling
from movekeeper.language.file_game import FileGame
from movekeeper.language.throws import HomebrewDie, HomebrewRoll
from movekeeper.runtime.games import find_game
from movekeeper.testing import Table


def summed(faces, sides, entered):
    dice = [HomebrewDie(sides=sides, face=face, kept=True) for face in faces]
    nothing = {"bonuses": (), "advantages": (), "disadvantages": ()}
    return HomebrewRoll(dice=dice, total=sum(faces), entered=entered, **nothing)


def choice(kind, **options):
    branches = [Branch(key=key, label=key, steps=steps) for key, steps in options.items()]
    return Choose(kind=kind, question="Which?", options=branches)


class Side(Rolling):
    type: Literal["test.side"] = "test.side"
    sides: int = 8
    says: str | None = None
    outcome: str | None = None
    explodes: bool = False

    def wanted(self, turn):
        return [DiceWanted(count=1, sides=self.sides, label="on the side")]

    def rolled(self, turn, faces, entered):
        turn.show(summed(faces, self.sides, entered).but(outcome=self.outcome), self.says)
        if self.explodes and faces[0] == self.sides:
            turn.call_roll(self, name="Again")


class Deciding(Rolling):
    """2d6, which hits on 7 or more."""

    type: Literal["test.deciding"] = "test.deciding"
    may_reroll: bool = False
    # Double ones are rolled over, with a second `turn.roll()`.
    forgiving: bool = False

    def wanted(self, turn):
        return [DiceWanted(count=2, sides=6, label="to hit")]

    def odds(self, turn):
        return [Chance("HIT", Fraction(21, 36)), Chance("MISS", Fraction(15, 36))]

    def rolled(self, turn, faces, entered):
        turn.show(summed(faces, 6, entered))
        if self.forgiving and sum(faces) == 2:
            turn.roll()
        elif self.may_reroll:
            turn.ask(choice("reroll", reroll=[CallRoll(rolling=Reroll(), name="Reroll")]))
        else:
            turn.settle("HIT" if sum(faces) >= 7 else "MISS")

    def settled(self, turn, outcome):
        turn.then(*turn.move.outcome(outcome).steps)


class Reroll(Side):
    """Replaces the deciding roll's first die."""

    type: Literal["test.reroll"] = "test.reroll"
    sides: int = 6

    def rolled(self, turn, faces, entered):
        super().rolled(turn, faces, entered)
        roll = summed([faces[0], turn.play.roll.dice[1].face], 6, entered)
        turn.show(roll)
        turn.settle("HIT" if roll.total >= 7 else "MISS")


DAMAGE = CallRoll(rolling=Side(), name="Damage")
OMEN = CallRoll(rolling=Side(sides=4), name="Omen")
DECIDE = CallRoll(rolling=Deciding())


def move(key, *steps, hit=None, **more):
    """It has outcomes if it says what a `hit` does."""
    outcomes = [
        Outcome("HIT", "a hit", "It works.", hit or ()),
        Outcome("MISS", "a miss", "It fails.", [Say(text="Nothing comes of it.")]),
    ]
    return Move(
        key=key,
        name=key.title(),
        trigger="You try it.",
        outcomes=() if hit is None else outcomes,
        **{"play": lambda turn, request: turn.then(*steps)} | more,
    )


def _all_at_once(turn, request):
    turn.call_roll(Side(sides=4), name="Omen")
    turn.call_roll(Deciding())


MOVES = {
    each.key: each
    for each in (
        move("strike", DECIDE, hit=[DAMAGE]),
        move("foresee", play=_all_at_once, hit=[DAMAGE]),
        move("ponder", OMEN, choice("go-on", go=[DECIDE]), hit=[]),
        move("press", DECIDE, hit=[choice("press", harder=[DAMAGE], enough=[])]),
        move("gamble", CallRoll(rolling=Deciding(may_reroll=True)), hit=[DAMAGE]),
        move("twice", DECIDE, DECIDE, hit=[]),
        move("trailing", DECIDE, CallRoll(rolling=Side()), hit=[]),
        move("stumble", CallRoll(rolling=Deciding(forgiving=True)), hit=[]),
        move("volley", DAMAGE, DAMAGE, DAMAGE, rolls_dice=True),
        move("burst", CallRoll(rolling=Side(explodes=True), name="Burst"), rolls_dice=True),
        move("endless", CallRoll(rolling=Side(sides=1, explodes=True), name="Burst")),
        move(
            "augur",
            CallRoll(rolling=Side(says="The crows gather."), name="Crows"),
            CallRoll(rolling=Side(says=""), name="Wind"),
            CallRoll(rolling=Side(outcome="a bad sign"), name="Bones"),
        ),
    )
}


def many_rolls_table(client, monkeypatch, **campaign):
    """For a server in this process, whose blank game has these moves until the test ends."""
    monkeypatch.setattr(find_game("homebrew"), "moves", MOVES)
    return Table(client, "homebrew", settings={"enteredDice": "ANYONE"}, **campaign)


def many_rolls_game():
    game = FileGame()
    game.moves = MOVES
    return game
