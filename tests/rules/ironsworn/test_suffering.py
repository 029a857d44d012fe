import pytest

from tests.rules.ironsworn.given import CHOICE, MISS, STRONG, WEAK, Saga

ENDURING = pytest.mark.parametrize(
    ("move", "amount", "score", "stat", "marks"),
    [
        ("endure-harm", "harm", "health", "iron", ["wounded", "maimed"]),
        ("endure-stress", "stress", "spirit", "heart", ["shaken", "corrupted"]),
    ],
)
BRINKS = pytest.mark.parametrize(
    ("move", "end", "burden", "noble"),
    [
        ("face-death", "dead", "cursed", "die-nobly"),
        ("face-desolation", "lost", "tormented", "break-nobly"),
    ],
)


@ENDURING
def test_enduring_rolls_the_higher_and_spills_into_momentum(move, amount, score, stat, marks):
    saga = Saga(**{stat: 3})
    assert saga.move(move, WEAK).roll.total == 8
    assert saga.move(move, WEAK, **{amount: 6}).roll.total == 7
    assert saga.values(score, "momentum") == (0, 0)
    saga.move(move, STRONG, **{amount: 0})
    assert (saga.values(score, "momentum"), saga.asking) == ((0, 1), [])


@ENDURING
@pytest.mark.parametrize(("at", "after"), [(0, (4, 1)), (1, (3, 3))])
def test_shaking_it_off_or_embracing_it(move, amount, score, stat, marks, at, after):
    saga = Saga()
    saga.move(move, STRONG, **{amount: 2})
    saga.pick(saga.offered(CHOICE)[at])
    assert saga.values(score, "momentum") == after


@ENDURING
def test_a_miss_at_nothing_marks_what_is_unmarked(move, amount, score, stat, marks):
    saga = Saga()
    saga.move(move, MISS, **{amount: 4})
    assert (saga.value("momentum"), saga.asking) == (1, [])
    for at, mark in enumerate(marks):
        saga.move(move, MISS)
        assert saga.offered(CHOICE) == [*marks[at:], "roll-on-the-table"]
        saga.pick(mark)
        assert saga.value(mark) is True


@pytest.mark.parametrize(
    ("table", "rolls", "option", "then", "told"),
    [
        ("endure-harm", [[10], STRONG], None, None, "plays Face Death"),
        ("endure-harm", [[11]], "not-healed", STRONG, "plays Face Death"),
        ("endure-harm", [[35]], "a-merciless-foe", STRONG, "plays Face Death"),
        ("endure-harm", [[21]], "left-alone", None, "wakes"),
        ("endure-harm", [[50]], "push-on", [51], "keep your feet"),
        ("endure-stress", [[10], STRONG], None, None, "plays Face Desolation"),
        ("endure-stress", [[25], WEAK], None, None, "plays Forsake Your Vow"),
        ("endure-stress", [[26]], None, None, "fear"),
        ("endure-stress", [[51]], None, None, "hold on"),
    ],
)
def test_the_tables_for_harm_and_stress(table, rolls, option, then, told):
    saga = Saga()
    saga.track("vow")
    played = saga.move("roll-on-a-table", rolls, table=table)
    assert told in (saga.pick(option, roll=then) if option else played).summary


@BRINKS
def test_the_end_comes_on_a_miss_or_by_choice(move, end, burden, noble):
    missed, chosen = Saga(), Saga()
    missed.move(move, MISS)
    chosen.move(move, WEAK)
    chosen.pick(noble)
    assert (missed.value(end), chosen.value(end)) == (True, True)


@BRINKS
def test_a_burden_lasts_until_its_own_vow_is_fulfilled(move, end, burden, noble):
    saga = Saga()
    other = saga.track("vow", filled=40)
    saga.move(move, WEAK)
    saga.pick("a-formidable-quest")
    saga.answer("homebrew-question", text="Still the bell", roll=WEAK)
    saga.move("fulfill-your-vow", [1, 2], vow=other)
    assert saga.values(end, burden) == (False, True)
    saga.move("reach-a-milestone")
    saga.move("reach-a-milestone")
    assert saga.tracks("vow") == [("Still the bell", "Formidable", 8)]
    saga.move("fulfill-your-vow", [1, 1])
    assert saga.value(burden) is False


@BRINKS
def test_missing_the_oath_is_the_end(move, end, burden, noble):
    saga = Saga()
    saga.move(move, WEAK)
    saga.pick("an-extreme-quest")
    saga.answer("homebrew-question", roll=MISS)
    assert (saga.values(end, burden), saga.asking, saga.tracks("vow")) == ((True, False), [], [])


def with_a_hound(**scores):
    hound = {"deck": "companion", "name": "Hound", "flags": {"third-ability": True}}
    return Saga(cards=[hound], **scores)


@pytest.mark.parametrize(
    ("harm", "dice", "score", "health", "momentum"),
    [(1, STRONG, 7, 4, 2), (3, WEAK, 6, 1, 2), (5, WEAK, 6, 0, 1), (2, MISS, 6, 2, 1)],
)
def test_a_companion_endures_harm(harm, dice, score, health, momentum):
    saga = with_a_hound()
    assert saga.move("companion-endure-harm", dice, harm=harm).roll.total == score
    assert saga.card("Hound").entry("health").value == health
    assert (saga.value("momentum"), saga.asking) == (momentum, [])


@pytest.mark.parametrize(
    ("action", "momentum", "option", "dies"),
    [
        (1, 2, None, True),
        (1, -1, None, True),
        (2, 2, "aid-comes", False),
        (2, 2, "no-aid-comes", True),
    ],
)
def test_a_companions_death_gives_experience_for_each_ability(action, momentum, option, dies):
    saga = with_a_hound(momentum=momentum)
    saga.move("companion-endure-harm", [action, 9, 10], harm=4)
    if option:
        saga.pick(option)
    assert (len(saga.sheet(saga.ann).cards), saga.value("experience")) == (
        (0, 2) if dies else (1, 0)
    )


@pytest.mark.parametrize(("option", "left"), [("health", 4), ("spirit", 4), ("momentum", 1)])
def test_supply_that_is_not_there_is_lost_from_something_else(option, left):
    saga = Saga()
    saga.lose_supply(6)
    saga.pick(option)
    assert (saga.value(option), saga.asking) == (left, [])


def test_a_setback_is_shared_out_point_by_point():
    saga = Saga(momentum=-5, health=0)
    saga.move("endure-harm", [4, 2, 10], harm=1)
    assert (saga.value("momentum"), saga.asking) == (-6, [])
    saga.move("endure-harm", harm=2)
    assert saga.offered(CHOICE) == ["spirit", "supply"]
    saga.pick("spirit")
    saga.pick("supply", roll=WEAK)
    assert (saga.values("spirit", "supply", "momentum"), saga.asking) == ((4, 4, -6), [])


def test_a_setback_can_clear_progress_by_rank():
    saga = Saga(momentum=-6)
    saga.track("vow", "Dangerous", 20)
    saga.move("face-a-setback", loss=2)
    saga.pick("progress")
    assert (saga.tracks("vow"), saga.asking) == ([("By hand", "Dangerous", 4)], [])
