"""The moves of the everyday world: trying, investigating, threatening and lying."""

from movekeeper.engine.effects import Branch, Choose, OweGmMove, Say
from movekeeper.games.the_quick.effects import GiveClue
from movekeeper.games.the_quick.harms import DealHarms, HurtSomeone, TakeHarm
from movekeeper.games.the_quick.moves.common import (
    TRY_KEY,
    as_planned,
    complication,
    only,
    rolled_move,
)
from movekeeper.games.the_quick.pool import QuickRollInput


class QuickTryInput(QuickRollInput):
    """An attempt at something that no other move covers."""


class QuickDigDeeperInput(QuickRollInput):
    """A search for a clue."""


class QuickCrossTheLineInput(QuickRollInput):
    """A threat of violence."""


class QuickTakeTheLowRoadInput(QuickRollInput):
    """A lie or a trick."""


GM_MOVE = complication("The GM is owed a move.", Say(text="And trouble follows."), OweGmMove())

TRY = rolled_move(
    key=TRY_KEY,
    name="Try",
    trigger="Somebody at the table calls for a roll, and no other move fits.",
    input=QuickTryInput,
    example={"invoke": ["Ex-detective", "Stubborn"], "note": "I force the cellar door."},
    outcomes=[
        as_planned("You do what you set out to do.", Say(text="{roller} pulls it off.")),
        only(
            "You pick: do it and take a Harm, or fail.",
            Choose(
                kind="try-price",
                question="Does {roller} take a Harm to succeed, or fail?",
                options=(
                    Branch(
                        key="succeed-with-harm",
                        label="Succeed, and take a Harm",
                        says="{roller} pulls it off, at a price.",
                        steps=(TakeHarm(),),
                    ),
                    Branch(key="fail", label="Fail", says="{roller} fails."),
                ),
            ),
        ),
    ],
    complication=GM_MOVE,
)

DIG_DEEPER = rolled_move(
    key="dig-deeper",
    name="Dig Deeper",
    trigger="You look into a matter, in the field or in the archives.",
    input=QuickDigDeeperInput,
    example={"invoke": ["Ex-detective"], "note": "I go through the parish records."},
    outcomes=[
        as_planned("The GM gives you a clue.", GiveClue()),
        only("The GM gives you a clue, and it costs you a Harm.", TakeHarm(), GiveClue()),
    ],
    complication=GM_MOVE,
)

CROSS_THE_LINE = rolled_move(
    key="cross-the-line",
    name="Cross the Line",
    trigger="You are on the point of doing harm to a person or a thing.",
    input=QuickCrossTheLineInput,
    example={"invoke": ["Stubborn"], "note": "I let the caretaker see the crowbar."},
    outcomes=[
        as_planned(
            "The threat is enough, and you have your way.",
            Say(text="The threat is enough: {roller} has their way."),
        ),
        only(
            "You pick: push on, and the GM hands out Harms as they see fit; or back down.",
            Choose(
                kind="line-price",
                question="Does {roller} push on, whoever it harms, or back down?",
                options=(
                    Branch(
                        key="push",
                        label="Push on, whoever it harms",
                        says="{roller} pushes on, whoever it harms.",
                        steps=(DealHarms(),),
                    ),
                    Branch(
                        key="back-down",
                        label="Back down, and go without",
                        says="{roller} backs down, and goes without.",
                    ),
                ),
            ),
        ),
    ],
    complication=complication(
        "It comes to blows, and the GM picks who is injured.",
        Say(text="And it comes to blows."),
        HurtSomeone(),
    ),
)

TAKE_THE_LOW_ROAD = rolled_move(
    key="take-the-low-road",
    name="Take the Low Road",
    trigger="You lie to somebody, fool them or pull their strings.",
    input=QuickTakeTheLowRoadInput,
    example={"invoke": ["Ex-detective"], "note": "I flash a badge that expired years ago."},
    outcomes=[
        as_planned("They fall for it.", Say(text="They fall for it: {roller} has their way.")),
        only(
            "They see through you, and the GM is owed a move.",
            Say(text="They see through {roller}."),
            OweGmMove(),
        ),
    ],
    complication=GM_MOVE,
)
