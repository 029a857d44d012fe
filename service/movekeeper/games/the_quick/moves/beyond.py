"""The moves that bargain with the gods and bend reality."""

from movekeeper.engine.effects import Change, Say
from movekeeper.games.the_quick.effects import LockMove, OpenEcho
from movekeeper.games.the_quick.moves.common import as_planned, complication, only, rolled_move
from movekeeper.games.the_quick.pool import QuickRollInput
from movekeeper.games.the_quick.sheet import FAVOURED_ROLLS, SHADOW_DICE


class QuickCallTheOldGodsInput(QuickRollInput):
    """A plea to the things beyond."""


class QuickWalkWithoutRhythmInput(QuickRollInput):
    """An attempt to bend reality by will."""


CALL_THE_OLD_GODS = rolled_move(
    key="call-the-old-gods",
    name="Call the Old Gods",
    trigger="You beg a boon of what lies outside the world.",
    input=QuickCallTheOldGodsInput,
    example={"invoke": ["Raised on the old songs"], "note": "I ask the lake to give her back."},
    outcomes=[
        as_planned("No ill comes of it yet.", Say(text="No ill comes to {roller}, as yet.")),
        only(
            "You have your wish, and a personal Echo that only your death or a shaman's journey "
            "can end.",
            Say(text="{roller} has their wish, and a personal Echo with it."),
            OpenEcho(personal=True),
        ),
    ],
    complication=complication(
        "The gods favour you, with three more Aspect dice on each of your next three rolls.",
        Say(text="And the gods are listening."),
        Change(counter=FAVOURED_ROLLS, by=3, says="{roller} is favoured for three more rolls."),
    ),
)

WALK_WITHOUT_RHYTHM = rolled_move(
    key="walk-without-rhythm",
    name="Walk Without Rhythm",
    trigger="You set your will to changing what seems real.",
    input=QuickWalkWithoutRhythmInput,
    example={"invoke": ["Stubborn"], "note": "There was always a door in this wall."},
    outcomes=[
        as_planned(
            "You have your way, however unlikely it was.",
            Say(text="The world bends to {roller}."),
        ),
        only(
            "You have your way, but this move is locked for you until the game session ends.",
            Say(text="The world bends to {roller}, and something snaps."),
            LockMove(),
        ),
    ],
    complication=complication(
        "You gain a shadow die for good, a Calamity die in every roll that you make or help with.",
        Say(text="And {roller}'s shadow looks back."),
        Change(counter=SHADOW_DICE, by=1, says="{roller} gains a shadow die."),
    ),
)
