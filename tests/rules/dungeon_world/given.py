"""A Dungeon World hero, a companion and a monster for the rule tests."""

from movekeeper.runtime.games import find_game
from tests.rules.scene import Scene

GAME = find_game("dungeon-world")
# With no modifier, these are 10, 7 and 6: the edges of the three outcomes.
SUCCESS, PARTIAL, MISS, TWELVE = [5, 5], [3, 4], [3, 3], [6, 6]
CHOICE, OFFER, QUESTION = "homebrew-choice", "homebrew-offer", "homebrew-question"
CLAIMS, NUMBER = "homebrew-claims", "homebrew-number"


def given(key, **values):
    """A card for an edit, with some of its numbers and flags set."""
    flags = {k.replace("_", "-"): v for k, v in values.items() if isinstance(v, bool)}
    scores = {k.replace("_", "-"): v for k, v in values.items() if not isinstance(v, bool)}
    return {"card": key, "scores": scores, "flags": flags}


class Delve(Scene):
    """Ann has the class and cards that are given, and 10 in any score that is not. Bo has no class
    and 20 HP. The ogre has 40 HP and no armor."""

    def __init__(self, playbook=None, *cards, flags=None, **scores):
        super().__init__(GAME)
        sheet = {"playbook": playbook} if playbook else {}
        scores = {key.replace("_", "-"): value for key, value in scores.items()}
        self.ann = self.pc("Ann", scores=scores, flags=flags or {}, cards=list(cards), **sheet)
        self.bo = self.pc("Bo", scores={"hp": 20, "max-hp": 20})
        self.ogre = self.npc("Ogre", kind="monster", scores={"hp": 40})

    def move(self, key, *rolls, **inputs):
        return self.play(self.ann, key, roll=list(rolls) or None, **inputs)

    def attack(self, key, *rolls, **inputs):
        return self.move(key, *rolls, targetId=self.ogre, **inputs)

    def hurt(self, amount, *rolls, who=None, **inputs):
        return self.play(
            who or self.ann, "take-damage", roll=list(rolls) or None, amount=amount, **inputs
        )

    @property
    def open(self):
        """The oldest open prompt."""
        return next(iter(self.state.prompts.values())).ask

    @property
    def options(self):
        return [option.key for option in self.open.options or ()]

    def pick(self, *options, roll=None, **said):
        return self.answer(self.open.kind, *options, of=self.open.character_id, roll=roll, **said)

    def picks(self, *answers):
        """Answer each prompt in turn, with an option or a list of them."""
        for answer in answers:
            played = self.pick(*([answer] if isinstance(answer, str) else answer))
        return played

    def settle(self):
        """Give the least that each prompt takes, from its first options."""
        while self.state.prompts:
            ask = self.open
            if ask.number:
                self.pick(number=ask.number.min)
            else:
                self.pick(*self.options[: ask.pick.min if ask.options else 0])

    def learn(self, move):
        """Level up to take this move, and answer nothing more."""
        self.edit(self.ann, scores={"xp": self.value("level") + 7})
        self.move("level-up")
        return self.pick(move)

    def value(self, key, who=None):
        return self.sheet(who or self.ann).entry(key).value

    def values(self, *keys, who=None):
        return tuple(self.value(key, who) for key in keys)

    def on_card(self, card, key, who=None):
        return self.sheet(who or self.ann).card(card).entry(key).value

    def cards(self, *decks, who=None):
        return [card.name for card in self.sheet(who or self.ann).cards if card.deck in decks]

    def carried(self, who=None):
        """What is taken forward or ongoing, each as its number or its dice."""
        return [each.dice or each.bonus for each in self.sheet(who or self.ann).forward]

    @property
    def hold(self):
        return sum(each.count for each in self.sheet(self.ann).held)

    @property
    def dealt(self):
        return 40 - self.value("hp", self.ogre)


def owes_the_gm(played):
    return "GM_MOVE_OWED" in played.happened
