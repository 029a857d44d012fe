import pytest

from movekeeper.engine import dice, limits
from movekeeper.engine.events.plays import DiceFell
from tests.rules.scene import GM, Scene, refused
from tests.support.many_rolls import Side, many_rolls_game, move


@pytest.fixture
def scene():
    return Scene(many_rolls_game())


@pytest.fixture
def ann(scene):
    return scene.pc("Ann")


def faces(roll):
    return [die.face for die in roll.dice]


def rolls(played):
    return [(roll.name, faces(roll)) for roll in played.play.rolls]


def draws(played):
    return [e.draw and e.draw.first for e in played.events if isinstance(e, DiceFell)]


def from_seed(scene, count, sides):
    return dice.face(scene.state.seeds[dice.SeedKind.TABLE].secret, count, sides)


def test_a_side_roll_after_the_outcome_has_its_own_draw_and_its_own_sentence(scene, ann):
    played = scene.play(ann, "strike", dice=[3, 4])

    harm = from_seed(scene, 0, 8)
    assert rolls(played) == [(None, [3, 4]), ("Damage", [harm])]
    assert (played.outcome, faces(played.roll), played.status) == ("HIT", [3, 4], "DONE")
    assert played.summary == (
        f"Ann plays Strike and rolls 7 (3 + 4): a hit. Damage: {harm} ({harm})."
    )
    assert draws(scene.play(ann, "strike", dice=[3, 4])) == [None, 1]


def test_a_requests_dice_pass_over_a_side_roll_that_comes_first(scene, ann):
    played = scene.play(ann, "foresee", dice=[6, 6])

    omen, harm = from_seed(scene, 0, 4), from_seed(scene, 1, 8)
    assert rolls(played) == [("Omen", [omen]), (None, [6, 6]), ("Damage", [harm])]
    assert [roll.entered for roll in played.play.rolls] == [False, True, False]


def test_they_wait_through_a_question_as_well(scene, ann):
    scene.play(ann, "ponder", dice=[1, 2])
    assert faces(scene.answer("go-on", "go").roll) == [1, 2]


def test_wrong_dice_are_asked_for_anew_once_a_side_roll_has_fallen(scene, ann):
    played = scene.play(ann, "foresee", dice=[6])
    assert (len(played.play.rolls), scene.asking) == (1, [("dice", ann)])


def test_a_move_with_no_outcomes_rolls_many_times_and_dice_fill_the_first(scene, ann):
    played = scene.play(ann, "volley", dice=[8])

    assert [each for _, each in rolls(played)] == [
        [8],
        [from_seed(scene, 0, 8)],
        [from_seed(scene, 1, 8)],
    ]
    assert (played.roll, played.outcome, played.status) == (None, None, "DONE")
    with refused("INVALID_DICE", "takes 1 die"):
        scene.play(ann, "volley", dice=[1, 1])
    with refused("INVALID_DICE", "rolls no dice"):
        scene.play(ann, "augur", dice=[1])


def test_a_side_roll_can_call_the_next(scene, ann):
    played = scene.play(ann, "burst", dice=[8], roll=[2])
    assert rolls(played) == [("Burst", [8]), ("Again", [2])]


def test_rolls_without_end_are_cut_short(scene, ann):
    played = scene.play(ann, "endless")
    assert (played.status, len(played.play.rolls)) == ("CANCELLED", limits.ROLLS_IN_A_PLAY)


def test_the_rules_can_word_a_side_roll_or_leave_it_untold(scene, ann):
    played = scene.play(ann, "augur")

    bones = from_seed(scene, 2, 8)
    assert played.summary == (
        f"Ann plays Augur. The crows gather. Bones: {bones} ({bones}), a bad sign."
    )
    assert [roll.name for roll in played.play.rolls] == ["Crows", "Wind", "Bones"]


def test_a_reroll_gives_the_deciding_roll_a_new_form(scene, ann):
    scene.play(ann, "gamble", dice=[1, 2])
    played = scene.answer("reroll", "reroll", roll=[3])

    assert rolls(played) == [(None, [3, 2]), ("Reroll", [3])]
    assert (played.outcome, faces(played.roll)) == ("MISS", [3, 2])


def test_a_second_roll_with_no_name_has_a_fresh_draw_and_decides(scene, ann):
    played = scene.play(ann, "twice")

    due = [from_seed(scene, count, 6) for count in range(4)]
    assert rolls(played) == [(None, due[:2]), (None, due[2:])]
    assert faces(played.roll) == due[2:]
    assert draws(scene.play(ann, "twice")) == [4, 6]


def test_one_that_settles_nothing_leaves_the_deciding_roll_as_it_was(scene, ann):
    played = scene.play(ann, "trailing", dice=[3, 4], roll=[5])

    assert (faces(played.roll), rolls(played)) == ([3, 4], [(None, [3, 4]), (None, [5])])
    assert played.summary.endswith("rolls 7 (3 + 4): a hit. Ann rolls again: 5 (5).")


def test_rolling_the_same_dice_over_tells_both_rolls(scene, ann):
    played = scene.play(ann, "stumble", dice=[1, 1], roll=[6, 5])
    assert played.summary == "Ann plays Stumble and rolls 2 (1 + 1), then 11 (6 + 5): a hit."


def test_each_roll_is_asked_for_in_turn_when_all_dice_are_entered(scene, ann):
    scene.play(ann, "foresee", enterAllDice=True)
    asked = []
    for entered in ([4], [5, 6], [7]):
        asked.append(scene.prompt("dice").ask.question)
        played = scene.answer("dice", dice=entered)

    assert asked == [
        "Roll 1d4 (on the side) for Ann's Omen, and enter the faces.",
        "Roll 2d6 (to hit) for Ann, and enter the faces.",
        "Roll 1d8 (on the side) for Ann's Damage, and enter the faces.",
    ]
    assert rolls(played) == [("Omen", [4]), (None, [5, 6]), ("Damage", [7])]
    assert scene.state.seeds[dice.SeedKind.TABLE].count == 0


def test_entering_all_dice_takes_the_same_permission_as_entering_any():
    scene = Scene(many_rolls_game(), enteredDice="GM")
    ann = scene.pc("Ann")
    with refused("FORBIDDEN", "enter dice") as caught:
        scene.play(ann, "strike", enterAllDice=True)
    assert caught.value.field == "enterAllDice"

    scene.request_roll(ann, "strike", enterAllDice=True)
    scene.answer("roll-request", "roll")
    assert scene.asking == [("dice", GM)]


def test_an_answers_dice_fill_the_next_roll_if_there_is_one(scene, ann):
    scene.play(ann, "press", dice=[6, 6])
    with refused("INVALID_DICE", "No roll follows"):
        scene.answer("press", "enough", dice=[5])

    assert rolls(scene.answer("press", "harder", dice=[5]))[1] == ("Damage", [5])


def test_a_side_roll_neither_holds_up_other_rolls_nor_waits_for_them(scene, ann):
    waiting = scene.play(ann, "volley", enterAllDice=True)
    assert not waiting.play.unsettled
    assert scene.play(ann, "gamble").play.unsettled
    assert scene.play(ann, "augur").status == "DONE"


def test_a_player_can_cancel_only_until_any_die_has_been_seen(scene, ann):
    scene.play(ann, "foresee", enterAllDice=True)
    scene.cancel("dice", by=ann)

    scene.play(ann, "foresee", dice=[])
    with refused("FORBIDDEN", "Only a GM can cancel"):
        scene.cancel("dice", by=ann)


def test_a_ruling_drops_the_side_roll_that_was_waiting(scene, ann):
    played = scene.play(ann, "gamble", dice=[1, 2], enterAllDice=True)
    scene.answer("reroll", "reroll")
    scene.rule(played, "HIT")

    assert rolls(scene.answer("dice", dice=[8])) == [(None, [1, 2]), ("Damage", [8])]


def test_odds_are_those_of_the_deciding_roll_unless_another_comes_first(scene, ann):
    assert scene.odds(ann, "strike") == {"HIT": "7/12", "MISS": "5/12"}
    with refused("RULES_FORBID", "Foresee rolls Omen first, so it has no odds"):
        scene.odds(ann, "foresee")
    with refused("RULES_FORBID", "Volley has no outcomes"):
        scene.odds(ann, "volley")


def test_rules_that_do_not_show_their_dice_fail_before_the_draw_can_be_used_again(
    scene, ann, monkeypatch
):
    monkeypatch.setattr(Side, "rolled", lambda *_: None)
    scene.game.moves = {"hide": move("hide", play=lambda turn, _: turn.call_roll(Side(), "Luck"))}
    with pytest.raises(TypeError, match=r"turn\.show"):
        scene.play(ann, "hide")
