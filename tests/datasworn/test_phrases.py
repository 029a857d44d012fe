"""What is applied of an outcome's prose, and above all what is not."""

import pytest

from tests.datasworn.given import CHOICE, MISS, STRONG, from_data, gaps, reedwalkers, table_for
from tests.language.given import value


def waded(prose, roll=STRONG):
    package = reedwalkers()
    wade = package["moves"]["marsh"]["contents"]["wade"]
    wade["outcomes"]["strong_hit"]["text"] = f"On a __strong hit__, {prose}"
    package["moves"]["marsh"]["contents"]["shiver"] = {
        "_id": "move:reedwalkers/marsh/shiver",
        "name": "Shiver",
        "roll_type": "no_roll",
        "text": "When __the cold bites__, suffer -1 warmth for fog, -2 for rain, or -3 for ice.",
    }
    result = from_data(package)
    scene, ann = table_for(result, scores={"warmth": 3, "momentum": 0})
    return result, scene, ann, scene.play(ann, "wade", roll=roll)


SHIVER = "[Shiver](datasworn:move:reedwalkers/marsh/shiver)"


@pytest.mark.parametrize(
    ("prose", "momentum", "warmth"),
    [
        ("take +2 momentum and suffer -1 warmth.", 2, 2),
        ("you get across. Envision the bank. Then, take +1 warmth.", 0, 4),
        ("the reeds part, but you must suffer \u22121 momentum.", -1, 3),
        (f"you are across, but {SHIVER} (-2).", 0, 1),
        ("take +1 momentum. If you are dry, also take +1 momentum.", 1, 3),
        ("take +1 momentum. If you carry a lamp, take +1 warmth.", 1, 3),
    ],
)
def test_a_plain_phrase_is_applied(prose, momentum, warmth):
    _, scene, ann, _ = waded(prose)
    assert (value(scene, ann, "momentum"), value(scene, ann, "warmth")) == (momentum, warmth)


@pytest.mark.parametrize(
    "prose",
    [
        "you may take +1 momentum.",
        "take +1 momentum if the tide is out.",
        "take +1 momentum for each eel.",
        "take up to +2 warmth.",
        "your guide laughs and must suffer -1 warmth.",
        "you and your allies take +1 momentum.",
        "do not suffer -1 warmth.",
        "turn back or swim and suffer -1 warmth.",
        "take +1 momentum, +1 warmth, or a rest.",
        "take +1 momentum. With a guide, take +2 momentum instead.",
        "if you see a hut, you go in. Take +1 warmth.",
        "with a guide, take +1 momentum.",
        "with a guide, you take +1 momentum.",
        "to go on, you must suffer -1 warmth.",
        "take +1 momentum, assuming that the tide is out.",
        "take +1 momentum. Or take +1 warmth.",
        "take +1 momentum. If you see a hut, take +2 momentum.",
        "choose one.\n\n* Rest\n* Fish\n\nAlternatively, you may choose to sleep",
        f"{SHIVER}, and reroll any dice.",
        "at dawn:\n\nTake +1 warmth.",
        "pick what suits.\n\nTake +1 warmth.\n\nTake +1 momentum.",
        "your guide chooses one.\n\n1. Take +1 warmth.\n2. Take +1 momentum.",
        "take +1 luck.",
        f"{SHIVER} when you next rest.",
        "[Sink](datasworn:move:reedwalkers/marsh/sink).",
    ],
)
def test_a_doubtful_phrase_is_only_shown_and_is_reported(prose):
    result, scene, _, played = waded(prose)
    assert (played.counters, scene.asking) == ([], [])
    assert len(gaps(result, "shown and not applied")) > 1
    assert prose.rstrip(".").split()[-1] in played.summary or prose.startswith("[")


def test_a_bonus_for_the_next_move_is_spent_by_one_roll():
    _, scene, ann, _ = waded("add +2 on your next move (not a progress move).")
    assert [scene.play(ann, "wade", roll=MISS).roll.total for _ in range(2)] == [7, 5]


def test_a_choice_applies_what_is_picked_and_says_what_it_leaves():
    options = ["Rest: Take +1 warmth.", "Take +2 momentum", "Fish: If you can, take +1 warmth."]
    _, scene, _, _ = waded("choose two.\n\n" + "\n".join(f"  * {each}" for each in options))
    _, hurry, fish = scene.offered(CHOICE)
    played = scene.answer(CHOICE, hurry, fish)
    assert played.counters == [("Ann", "momentum", 0, 2)]
    assert "Left to the table: If you can, take +1 warmth." in played.summary


@pytest.mark.parametrize(("roll", "momentum"), [(STRONG, 1), ([4, 2, 2], 0)])
def test_nothing_is_applied_on_a_match_that_has_a_rule_of_its_own(roll, momentum):
    prose = "take +1 momentum. On a __strong hit with a match__, take +3 momentum."
    _, scene, ann, _ = waded(prose, roll)
    assert value(scene, ann, "momentum") == momentum
