"""The odds are exact, and the dice follow them."""

from fractions import Fraction
from itertools import product
from math import sqrt

import pytest

from movekeeper.games.the_quick import GAME
from tests.rules.scene import GM, Scene


def extras(advantage, aspect, calamity):
    return {"extraAdvantage": advantage, "extraAspect": aspect, "extraCalamity": calamity}


@pytest.mark.parametrize(
    ("dice", "as_planned", "only", "complication"),
    [
        ((0, 0, 0), "0", "1", "0"),
        ((1, 0, 0), "1/2", "1/2", "0"),
        ((2, 1, 2), "19/24", "5/24", "23/96"),
    ],
)
def test_known_odds(scene, ann, dice, as_planned, only, complication):
    expected = {"AS_PLANNED": as_planned, "ONLY": only, "COMPLICATION": complication}
    assert scene.odds(ann, "try", **extras(*dice)) == expected


@pytest.mark.parametrize("cancelling", ["ASPECT", "ADVANTAGE", "NONE"])
@pytest.mark.parametrize("dice", [(0, 0, 2), (0, 3, 1), (3, 0, 2), (2, 2, 1), (1, 1, 3)])
def test_the_odds_match_a_count_of_every_possible_roll(cancelling, dice):
    advantage, aspect, _ = dice
    rolls = list(product(range(1, 7), repeat=sum(dice)))
    planned = complicated = 0
    for faces in rolls:
        good, bad = faces[: advantage + aspect], faces[advantage + aspect :]
        ones = {"ADVANTAGE": good[:advantage], "ASPECT": good[advantage:], "NONE": ()}[cancelling]
        successes = max(0, sum(face > 3 for face in good) - ones.count(1))
        planned += successes > 0
        complicated += sum(face > 3 for face in bad) > successes

    scene = Scene(GAME, cancellingDie=cancelling)

    assert scene.odds(scene.pc("Ann"), "try", **extras(*dice)) == {
        "AS_PLANNED": str(Fraction(planned, len(rolls))),
        "ONLY": str(1 - Fraction(planned, len(rolls))),
        "COMPLICATION": str(Fraction(complicated, len(rolls))),
    }


def test_the_odds_of_sixty_dice_are_exact(scene, ann):
    assert scene.odds(ann, "try", by=GM, **extras(60, 0, 0))["ONLY"] == f"1/{2**60}"


def test_the_odds_take_in_the_sheet_and_the_threat(scene, ann):
    scene.edit(ann, harms=[{}])
    well = scene.threat("The Well", marks=1)
    odds = scene.odds(
        ann, "dig-deeper", invoke=["Locks", "Ex-detective", "Stubborn"], threatId=well
    )
    assert odds == {"AS_PLANNED": "19/24", "ONLY": "5/24", "COMPLICATION": "23/96"}


def test_the_servers_dice_follow_the_odds(scene, ann):
    plays = [scene.play(ann, "take-the-low-road", **extras(2, 1, 2)) for _ in range(1200)]
    planned = sum(played.outcome == "AS_PLANNED" for played in plays)
    complicated = sum(played.roll.complication for played in plays)
    for seen, chance in ((planned, 19 / 24), (complicated, 23 / 96)):
        deviation = sqrt(len(plays) * chance * (1 - chance))
        assert abs(seen - len(plays) * chance) < 3 * deviation
