import pytest

from tests.homebrew.given import rebrew
from tests.rules.ironsworn.given import CHOICE, MISS, STRONG, WEAK, Saga
from tests.rules.scene import refused

RANKS = pytest.mark.parametrize(
    ("rank", "number", "ticks"),
    [
        ("Troublesome", 1, 12),
        ("Dangerous", 2, 8),
        ("Formidable", 3, 4),
        ("Extreme", 4, 2),
        ("Epic", 5, 1),
    ],
)


@RANKS
def test_a_milestone_and_a_forsaken_vow_go_by_rank(rank, number, ticks):
    saga = Saga()
    saga.move("swear-an-iron-vow", STRONG, name="Find her", rank=rank, bond=True)
    saga.move("reach-a-milestone")
    assert saga.tracks("vow") == [("Find her", rank, ticks)]
    assert "Test Your Bond" in saga.move("forsake-your-vow", WEAK).summary
    assert (saga.tracks("vow"), saga.value("spirit")) == ([], 5 - number)


@RANKS
@pytest.mark.parametrize(("dice", "less"), [([8, 9], 0), ([9, 10], 1)])
def test_a_fulfilled_vow_gives_experience_by_rank(rank, number, ticks, dice, less):
    saga = Saga()
    saga.track("vow", rank, 40)
    saga.move("fulfill-your-vow", dice)
    assert (saga.tracks("vow"), saga.value("experience")) == ([], number - less)


def test_a_weak_hit_may_lead_to_a_new_vow_at_plus_one():
    saga = Saga()
    saga.track("vow", filled=40)
    saga.move("fulfill-your-vow", [1, 10])
    saga.pick("swear")
    saga.answer("homebrew-question", text="Put it right")
    assert "rolls 7" in saga.pick("epic", roll=WEAK).summary
    assert saga.tracks("vow") == [("Put it right", "Epic", 0)]


@pytest.mark.parametrize(("rank", "raised"), [("Troublesome", "Dangerous"), ("Epic", "Epic")])
def test_recommitting_keeps_one_box_and_raises_the_rank(rank, raised):
    saga = Saga()
    saga.track("vow", rank, 30)
    saga.move("fulfill-your-vow", [7, 8])
    played = saga.pick("recommit")
    assert saga.tracks("vow") == [("By hand", raised, 4)]
    assert (raised in played.summary) == (raised != rank)


@pytest.mark.parametrize(
    ("option", "roll", "after", "vows"),
    [("press-on", None, (0, 5), 1), ("give-up", WEAK, (2, 3), 0)],
)
def test_an_oath_that_misses(option, roll, after, vows):
    saga = Saga()
    saga.move("swear-an-iron-vow", MISS)
    saga.pick(option, roll=roll)
    assert (saga.values("momentum", "spirit"), len(saga.tracks("vow"))) == (after, vows)


def test_a_vow_is_its_swearers_unless_it_is_shared():
    saga = Saga()
    bo = saga.ally()
    saga.move("swear-an-iron-vow", STRONG)
    with refused("MOVE_UNAVAILABLE", "no vow"):
        saga.play(bo, "reach-a-milestone")
    saga.move("swear-an-iron-vow", STRONG, shared=True)
    saga.play(bo, "reach-a-milestone")
    saga.play(bo, "fulfill-your-vow", roll=[1, 1], allies=[saga.ann])
    assert (saga.value("experience"), saga.value("experience", bo)) == (2, 2)


def test_experience_buys_assets_and_abilities():
    saga = Saga(experience=8)
    saga.move("advance", name="Archer")
    assert saga.offered(CHOICE) == ["a-new-asset", "a-new-companion"]
    saga.pick("a-new-asset")
    saga.move("advance")
    saga.pick("an-upgrade")
    assert saga.offered(CHOICE) == ["second", "third"]
    saga.pick("third")
    saga.move("advance")
    saga.pick("a-new-companion")
    saga.answer("homebrew-question", text="Hound")
    assert [flag.value for flag in saga.card("Archer").flags] == [True, False, True]
    assert (saga.card("Hound").deck, saga.value("experience")) == ("companion", 0)
    with refused("MOVE_UNAVAILABLE", "experience"):
        saga.move("advance")


def test_a_written_asset_is_claimed_but_a_companion_with_no_health_is_not():
    archer = {"deck": "asset", "name": "Archer", "scores": {"adds": 1}}
    hound = {"deck": "companion", "name": "Hound", "scores": {"adds": 1, "health": 0}}
    saga = Saga(cards=[archer, hound])
    assert len(saga.choices(saga.ann, "resupply")["claims"]) == 1
    assert saga.move("resupply", STRONG, claims=["Archer"]).roll.total == 6


def test_a_file_that_extends_the_game_adds_assets_to_advance_to():
    saga = Saga(experience=3)
    rebrew(
        saga,
        """format: 1
extends: ironsworn
decks:
  Asset:
    cards:
      Axeman:
        modifiers:
          Heavy blow: {to: Strike, add: +1, if: card.First ability}
          Deep cut: {to: harm, add: +1}
""",
    )
    saga.move("advance")
    saga.pick("a-new-asset")
    saga.pick("axeman")
    played = saga.move("strike", WEAK, stat="iron")
    assert (played.roll.total, "deals 3 harm" in played.summary) == (7, True)
