"""The basic moves that need no file of their own."""

from collections.abc import Sequence
from typing import Literal

from movekeeper.engine.effects import Branch, Change, Choose, Who
from movekeeper.engine.steps import Step
from movekeeper.engine.turn import Turn
from movekeeper.games.blightburg.dice import MISS
from movekeeper.games.blightburg.inputs import BlightburgRollInput, BlightburgTargetedRollInput
from movekeeper.games.blightburg.moves.common import (
    THE_USUAL_MISS,
    as_requested,
    full,
    partial,
    roll,
    rolling_move,
    rolls,
    say,
)
from movekeeper.games.blightburg.rolling import PlainRoll, StatRoll
from movekeeper.games.blightburg.sheet import sheet_of
from movekeeper.games.blightburg.terms import BlightburgStat


class BlightburgFaceDangerInput(BlightburgRollInput):
    """A risk, and the stat that meets it."""

    stat: BlightburgStat


FACE_DANGER = rolling_move(
    key="face-danger",
    name="Face Danger",
    trigger="You do something truly risky. Roll the stat that suits your approach.",
    input=BlightburgFaceDangerInput,
    example={"stat": "MIGHT", "note": "I leap to the next roof."},
    play=lambda turn, request: roll(turn, request, PlainRoll(stat=request.stat)),
    outcomes=(
        full("You come through untouched.", say("{roller} comes through untouched.")),
        partial(
            "You come through at a price, which the GM names.",
            Choose(
                kind="danger-cost",
                who=Who.GM,
                question="What does the danger cost {roller}?",
                options=(
                    Branch(
                        key="worse-outcome",
                        label="A worse outcome",
                        says="It turns out worse than {roller} hoped.",
                    ),
                    Branch(
                        key="hard-bargain",
                        label="A hard bargain",
                        says="{roller} is offered a hard bargain.",
                    ),
                    Branch(
                        key="tough-choice",
                        label="A tough choice",
                        says="{roller} faces a tough choice.",
                    ),
                ),
                detail="What it is",
            ),
        ),
        THE_USUAL_MISS,
    ),
)

_CORNERED = (
    Branch(
        key="defy",
        label="Stand firm and take what was threatened",
        says="{target} stands firm, and takes what was threatened.",
    ),
    Branch(key="submit", label="Give in", says="{target} gives in."),
    Branch(
        key="beg",
        label="Plead or explain, wholly in {roller}'s power",
        says="{target} pleads or explains, wholly in {roller}'s power.",
    ),
)
_WAYS_OUT = (
    Branch(
        key="give",
        label="Hand over what {roller} seems to be after",
        says="{target} hands over what {roller} seems to be after.",
    ),
    Branch(
        key="tell",
        label="Say whatever might please {roller}",
        says="{target} says whatever might please {roller}.",
    ),
    Branch(
        key="disengage",
        label="Back away from what {roller} seems to mean",
        says="{target} backs away.",
    ),
)


def _threat_response(*responses: Branch) -> Choose:
    question = "How does {target} meet {roller}'s threat?"
    return Choose(kind="threat-response", who=Who.TARGET, question=question, options=responses)


THREATEN = rolling_move(
    key="threaten",
    name="Threaten",
    needs_response=True,
    trigger="You back a demand with a believable threat that you mean to carry out. Roll Rigor.",
    example={"note": "Open the gate, or lose the hand."},
    play=rolls(BlightburgStat.RIGOR),
    outcomes=(
        full("They defy you, give in or plead.", _threat_response(*_CORNERED)),
        partial(
            "They may also fob you off with a gift or with words, or back away.",
            _threat_response(*_CORNERED, *_WAYS_OUT),
        ),
        THE_USUAL_MISS,
    ),
)

DECEIVE = rolling_move(
    key="deceive",
    name="Deceive",
    needs_response=True,
    trigger="You lie outright to steer somebody, or work to keep a truth from them. Roll Guile.",
    example={"note": "The bishop sent for me."},
    play=rolls(BlightburgStat.GUILE),
    outcomes=(
        full(
            "It takes an expert to see through you.",
            say("It would take an expert to see through {roller}."),
        ),
        partial(
            "The ignorant are taken in. Others smell a rat, and act as they see fit.",
            say("{roller} takes in the ignorant, but anyone who knows the subject smells a rat."),
        ),
        THE_USUAL_MISS,
    ),
)


class HalveGrit(Step):
    """Leave the target half of their grit, rounded up."""

    type: Literal["blightburg.halve-grit"] = "blightburg.halve-grit"

    def run(self, turn: Turn) -> None:
        if target := turn.target:
            turn.change(target.id, "grit", -(sheet_of(target).grit // 2))


def _leverage(key: str, label: str, comply: Sequence[Step], refuse: Sequence[Step]) -> Branch:
    response = Choose(
        kind="manipulation-response",
        who=Who.TARGET,
        question=f"Does {{target}} do as {{roller}} asks? {label}.",
        options=(
            Branch(
                key="comply",
                label="Go along with it",
                says="{target} goes along with it.",
                steps=tuple(comply),
            ),
            Branch(key="refuse", label="Refuse", says="{target} refuses.", steps=tuple(refuse)),
        ),
    )
    return Branch(
        key=key, label=label, says=f"{{roller}} leans on {{target}}. {label}.", steps=(response,)
    )


_REWARD = [Change(counter="grit", by=1, who=Who.TARGET)]
_PENALTY = [Change(counter="grit", by=-1, who=Who.TARGET)]
_LEVERAGE = {
    "FULL": (
        _leverage("halve", "Refusing halves their grit", [], [HalveGrit()]),
        _leverage("both", "Complying earns 1 grit, and refusing costs 1", _REWARD, _PENALTY),
    ),
    "PARTIAL": (
        _leverage("reward", "Complying earns 1 grit", _REWARD, []),
        _leverage("penalty", "Refusing costs 1 grit", [], _PENALTY),
    ),
}


class ManipulateRoll(StatRoll):
    type: Literal["blightburg.manipulate"] = "blightburg.manipulate"

    def steps(self, turn: Turn, outcome: str) -> Sequence[Step]:
        if outcome == MISS or self.pc_target(turn) is None:
            return super().steps(turn, outcome)
        question = "What pressure does {roller} put on {target}?"
        return [Choose(kind="leverage", question=question, options=_LEVERAGE[outcome])]


MANIPULATE = rolling_move(
    key="manipulate",
    name="Manipulate",
    needs_response=True,
    trigger="You dangle something that somebody craves, to get your way. Roll Will.",
    example={"note": "Your debt could be forgotten."},
    play=rolls(BlightburgStat.WILL, ManipulateRoll),
    outcomes=(
        full(
            "Your word is enough for an NPC. A PC who refuses loses half their grit, or else you "
            "use both the reward and the penalty.",
            say("{target} will do it on {roller}'s word alone."),
        ),
        partial(
            "An NPC wants a guarantee first. A PC gains 1 grit by complying, or else loses 1 by "
            "refusing: you pick.",
            say("{target} will do it once {roller} gives a solid guarantee."),
        ),
        THE_USUAL_MISS,
    ),
)


class BlightburgConvinceInput(BlightburgTargetedRollInput):
    """An argument that you believe in."""

    known_nonsense: bool = False
    """The listener knows the subject and knows that you are wrong, so nothing is rolled."""


def _convince(turn: Turn, request: BlightburgConvinceInput) -> None:
    rolling = as_requested(turn, request, PlainRoll(stat=BlightburgStat.REASON))
    if request.known_nonsense:
        turn.then(say("{target} can tell that {roller} is sincere, and knows better."))
    else:
        turn.call_roll(rolling)


CONVINCE = rolling_move(
    key="convince",
    name="Convince",
    needs_response=True,
    trigger="You argue, in all sincerity, to bring somebody round on one point. Roll Reason.",
    input=BlightburgConvinceInput,
    example={"note": "The sickness follows the wells."},
    play=_convince,
    outcomes=(
        full(
            "You win their head and their heart. How they act is their affair.",
            say("{target} is won over, head and heart."),
        ),
        partial(
            "You win their head alone. How they act is their affair.",
            say("{target} grants the logic, but does not feel it."),
        ),
        THE_USUAL_MISS,
    ),
)
