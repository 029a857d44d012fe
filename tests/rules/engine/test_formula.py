import itertools
from collections import Counter

import pytest

from movekeeper.engine.dice import describe, sides_of
from movekeeper.engine.formula import Formula, Term
from movekeeper.engine.refusals import Refusal


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("4d6kh3+1", "4d6kh3+1"),
        ("2d8 + 1d4", "2d8+1d4"),
        ("d100", "1d100"),
        (" 2 D 20 KL ", "2d20kl1"),
        ("3 - d4 - 5", "-1d4-2"),
        ("2d6 \u2212 1", "2d6-1"),
        ("\u0662d\u0666+\u0967", "2d6+1"),
        ("\uff12\uff24\uff16\uff0b\uff10", "2d6"),
        ("60d1000", "60d1000"),
    ],
)
def test_a_formula_is_read_as_people_type_it(typed, read):
    assert str(Formula.parse(typed)) == read
    assert Formula.parse(read) == Formula.parse(typed)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "Cannot read"),
        ("2d6+", "Cannot read"),
        ("2d6 1", "Cannot read “2d6 1”"),
        ("2d6+luck", "Cannot read “luck”"),
        ("2d6*2", "Cannot read"),
        ("7", "at least one die"),
        ("0d6", "at least one die"),
        ("30d6+31d4", "at most 60 dice"),
        ("9" * 150 + "d6", "at most 60 dice"),
        ("d1001", "from 1 to 1000 sides"),
        ("d0", "from 1 to 1000 sides"),
        ("2d6kh3", "cannot keep 3"),
        ("2d6kl0", "cannot keep 0"),
        ("d6-100001", "at most 100,000"),
        ("d6" + "+1" * 100, "at most 200 characters"),
    ],
)
def test_an_absurd_formula_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Refusal, match=cause) as refused:
        Formula.parse(typed, "formula")
    assert (refused.value.code, refused.value.field) == ("INVALID_INPUT", "formula")


def test_a_formula_built_in_code_is_the_same_as_one_that_was_read():
    built = Formula((Term(3, 10, keep=2, lowest=True), Term(1, 4, sign=-1)), plus=2)
    assert {built} == {Formula.parse("3d10kl2-d4+2")}


def test_faces_follow_the_terms_and_only_those_kept_count():
    formula = Formula.parse("4d6kh3 - 2d4kl1 + d8 + 1")
    faces = [2, 6, 2, 5, 4, 3, 7]
    assert describe(formula.wanted()) == (
        "4d6 (the highest 3 added), 2d4 (the lowest 1 subtracted) then 1d8 (added)"
    )
    assert formula.kept(faces) == [True, True, False, True, False, True, True]
    assert formula.total(faces) == 13 - 3 + 7 + 1


@pytest.mark.parametrize(
    "typed",
    ["d1", "3d1kh2", "2d6+1", "4d6kh3", "5d4kl2", "3d5kh3", "d4-3d4kh2-2", "2d3kh1-3d3kl1-2d2"],
)
def test_the_ways_are_those_of_every_possible_throw(typed):
    formula = Formula.parse(typed)
    throws = itertools.product(*(range(1, sides + 1) for sides in sides_of(formula.wanted())))
    assert formula.ways() == Counter(map(formula.total, throws))


def test_many_dice_have_exact_odds_without_going_through_their_throws():
    ways = Formula.parse("40d10kh3").ways()
    assert sum(ways.values()) == 10**40
    # Every throw with three tens or more.
    assert ways[30] == 10**40 - 9**40 - 40 * 9**39 - 780 * 9**38


@pytest.mark.parametrize("typed", ["60d1000", "60d1000kh30", "2d1000kh1+2d1000kh1"])
def test_odds_that_would_take_long_are_refused(typed):
    with pytest.raises(Refusal, match="Use fewer or smaller dice") as refused:
        Formula.parse(typed).ways("formula")
    assert (refused.value.code, refused.value.field) == ("LIMIT_REACHED", "formula")
