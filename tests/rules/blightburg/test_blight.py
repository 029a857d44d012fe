import pytest

from tests.rules.blightburg.given import FULL, MISS, PARTIAL, SPELLS, WITCH, modifiers

BLIGHT = [("Ann", "blight", 1, 2)]
MARK = [("Ann", "witchMarks.minor", 0, 1), ("Ann", "stress", 0, 1)]


def test_resisting_rolls_minus_blight_and_a_full_hit_costs_nothing(scene):
    played = scene.play(scene.pc("Ann", blight=-3), "resist-blight", roll=PARTIAL)
    assert (modifiers(played), played.outcome, played.happened) == ([("Blight", 3)], "FULL", [])


@pytest.mark.parametrize(("cost", "counters"), [("blight", BLIGHT), ("mark", MARK)])
def test_a_partial_hit_costs_blight_or_a_mark(scene, cost, counters):
    scene.play(scene.pc("Ann", blight=1), "resist-blight", roll=PARTIAL)
    played = scene.answer("blight-cost", cost)
    assert (played.counters, played.status) == (counters, "DONE")


def test_at_blight_2_a_partial_hit_is_the_mark_unasked(scene):
    played = scene.play(scene.pc("Ann", blight=2), "resist-blight", roll=PARTIAL)
    assert (played.counters, played.status) == (MARK, "DONE")


def test_a_miss_costs_both_and_reaching_blight_2_adds_nothing(scene):
    played = scene.play(scene.pc("Ann", blight=1), "resist-blight", roll=MISS)
    assert (played.counters, played.happened) == (BLIGHT + MARK, ["COUNTER_CHANGED"] * 3)


@pytest.mark.parametrize(
    ("moderate", "lifepaths", "mark"),
    [(2, 5, ("witchMarks.moderate", 2, 3)), (3, 6, ("witchMarks.severe", 0, 1))],
)
def test_at_blight_2_a_miss_ravages_the_body(scene, moderate, lifepaths, mark):
    sheet = {"witchMarks": {"moderate": moderate}, "lifepaths": ["Blighted"] * lifepaths}
    ann = scene.pc("Ann", blight=2, stats={"might": -5}, **sheet)
    played = scene.play(ann, "resist-blight", roll=MISS)
    assert [c[1:] for c in played.counters] == [mark, ("stats.might", -5, -6), ("stress", 0, 2)]
    assert scene.sheet(ann).lifepaths == ("Blighted",) * 6


def test_a_witch_who_gains_blight_learns_a_spell_that_they_lack(scene):
    ann = scene.pc("Ann", witch=WITCH, spells=SPELLS[:4])
    scene.play(ann, "resist-blight", roll=PARTIAL)
    scene.answer("blight-cost", "blight")
    assert scene.offered("new-spell") == ["divination", "telekinesis"]
    scene.answer("new-spell", "divination")
    scene.play(ann, "resist-blight", roll=MISS)
    scene.answer("new-spell", "telekinesis")
    assert scene.sheet(ann).spells == tuple(SPELLS)


def test_a_witch_who_knows_every_spell_is_not_asked(scene):
    ann = scene.pc("Ann", witch=WITCH, spells=SPELLS)
    assert scene.play(ann, "resist-blight", roll=MISS).status == "DONE"


def test_the_scenes_end_asks_once_for_what_is_owed_and_rolls_nothing(scene):
    ann = scene.pc("Ann", owesResistBlight=True)
    scene.end_scene()
    scene.end_scene()
    assert scene.asking == [("resist-blight-due", ann)]
    assert scene.answer("resist-blight-due", "roll", roll=FULL).outcome == "FULL"
    assert not scene.sheet(ann).owes_resist_blight


def test_playing_the_move_settles_the_debt_and_closes_its_prompt(scene):
    ann = scene.pc("Ann", owesResistBlight=True)
    scene.end_scene()
    scene.play(ann, "resist-blight", roll=FULL)
    assert (scene.asking, scene.sheet(ann).owes_resist_blight) == ([], False)


def test_a_cancelled_debt_is_asked_for_again_at_the_next_scenes_end(scene):
    ann = scene.pc("Ann", owesResistBlight=True)
    scene.end_scene()
    scene.cancel("resist-blight-due")
    scene.end_scene()
    assert scene.asking == [("resist-blight-due", ann)]


def test_a_due_roll_waits_for_one_that_is_unsettled(scene):
    ann = scene.pc("Ann", owesResistBlight=True, grit=1)
    scene.play(ann, "deceive", roll=[4, 4])
    scene.end_scene()
    assert scene.answer("resist-blight-due", "roll", dice=FULL).roll is None
    played = scene.answer("spend-grit", number=1)
    assert [e.outcome for e in played.events if e.type == "OUTCOME_SETTLED"] == ["PARTIAL", "FULL"]


def test_one_debt_is_not_rolled_twice(scene):
    ann = scene.pc("Ann", owesResistBlight=True)
    scene.play(ann, "resist-blight", dice=[])
    scene.end_scene()
    scene.answer("resist-blight-due", "roll")
    played = scene.answer("dice", dice=FULL)
    assert [event.type for event in played.events].count("ROLL_MADE") == 1
    assert scene.asking == []


def test_a_debt_that_is_forgiven_while_its_roll_waits_is_not_rolled(scene):
    ann = scene.pc("Ann", owesResistBlight=True, grit=1)
    scene.play(ann, "deceive", roll=[4, 4])
    scene.end_scene()
    scene.answer("resist-blight-due", "roll")
    scene.edit(ann, owesResistBlight=False)
    assert "ROLL_MADE" not in [e.type for e in scene.answer("spend-grit", number=0).events]


@pytest.mark.parametrize(("edge", "total"), [("advantage", 14), ("disadvantage", 7)])
def test_a_due_roll_takes_what_the_story_adds(scene, edge, total):
    scene.pc("Ann", owesResistBlight=True)
    scene.end_scene()
    played = scene.answer("resist-blight-due", "roll", fields={edge: True}, roll=[2, 5, 9])
    assert played.roll.total == total
