import pytest

from tests.rules.ironsworn.given import WEAK, Saga


@pytest.mark.parametrize(
    ("odds", "least"),
    [("Almost Certain", 11), ("Likely", 26), ("50/50", 51), ("Unlikely", 76), ("Small Chance", 91)],
)
def test_the_oracle_says_yes_from_a_number_up(odds, least):
    saga = Saga()
    assert "answer is no" in saga.move("ask-the-oracle", [least - 1], odds=odds).summary
    assert "answer is yes" in saga.move("ask-the-oracle", [least], odds=odds).summary


@pytest.mark.parametrize(("roll", "match"), [(1, False), (10, False), (44, True), (100, True)])
def test_doubles_on_the_oracle_are_a_match(roll, match):
    assert ("twist" in Saga().move("ask-the-oracle", [roll]).summary) is match


@pytest.mark.parametrize(
    ("option", "rolls", "told"),
    [
        ("one-of-two", [[26]], "answer is yes"),
        ("roll-on-the-table", [[2], [33]], "worse than it sounds. Bad goes to worse."),
        ("roll-on-the-table", [[1], [2]], "Something terrible"),
        ("roll-on-the-table", [[99], [33], [42]], "Pay the Price: 42. Another threat"),
        ("roll-on-the-table", [[100], [33], [41]], "same trouble twice"),
    ],
)
def test_pay_the_price(option, rolls, told):
    saga = Saga()
    saga.move("pay-the-price")
    played = saga.pick(option, roll=rolls)
    assert told in played.summary
    assert ("twice" in played.summary) == ("twice" in told)


@pytest.mark.parametrize(
    ("total", "roll", "score", "left"),
    [
        (51, None, "momentum", 0),
        (68, WEAK, "health", 3),
        (69, WEAK, "spirit", 3),
        (90, None, "supply", 3),
    ],
)
def test_a_price_that_has_a_number_asks_for_it(total, roll, score, left):
    saga = Saga()
    saga.move("roll-on-a-table", [total], table="pay-the-price")
    saga.answer("homebrew-number", number=2, roll=roll)
    assert saga.value(score) == left
