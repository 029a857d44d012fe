"""Harms, healing and Tap a Power."""

import pytest

from tests.rules.scene import GM, refused
from tests.rules.the_quick.rolls import ONLY, edit_without_reason, harms, told_to_the_table


def test_a_sixth_harm_is_recorded_and_overwhelms(scene, ann):
    scene.edit(ann, harms=[{}] * 5)
    assert not scene.sheet(ann).overwhelmed

    played = scene.play(ann, "dig-deeper", roll=[1] * 5)

    assert (len(harms(scene, ann)), scene.sheet(ann).overwhelmed) == (6, True)
    assert played.summary.endswith("Ann takes a Harm, and is overwhelmed.")


def test_a_sheet_holds_a_hundred_harms_and_play_goes_on(scene, ann):
    scene.edit(ann, harms=[{}] * 100, owedHarms=2)
    played = scene.play(ann, "dig-deeper", roll=[1] * 40)
    assert played.summary.endswith("Ann's sheet has no room for another Harm.")
    assert scene.answer("clue", text="A key").status == "DONE"
    assert scene.end_scene().counters == [("Ann", "owedHarms", 2, 0)]
    assert len(harms(scene, ann)) == 100


def test_a_player_describes_a_harm_later_and_heals_it_with_a_reason(scene, ann):
    scene.play(ann, "dig-deeper", **ONLY)
    edit_without_reason(scene, ann, harms=[{"kind": "PHYSICAL", "description": "A cut hand"}])
    assert harms(scene, ann) == ["PHYSICAL"]

    with refused("INVALID_INPUT", "reason for healing"):
        edit_without_reason(scene, ann, harms=[])
    scene.edit(ann, by=ann, harms=[])

    assert harms(scene, ann) == []


def test_only_a_gm_heals_a_permanent_harm(scene, ann):
    scene.edit(ann, harms=[{"permanent": True}])
    with refused("FORBIDDEN", "permanent Harm"):
        scene.edit(ann, by=ann, harms=[])
    scene.edit(ann, harms=[])
    assert harms(scene, ann) == []


EYE = {"kind": "PHYSICAL", "description": "A lost eye", "permanent": True}
BLANK = {"permanent": True}
BRUISE = {"description": "A bruise"}


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ([EYE, BRUISE], [BRUISE | BLANK]),
        ([EYE, BRUISE], [EYE | {"permanent": False}, BRUISE | BLANK]),
        ([EYE], [EYE | BRUISE]),
        ([EYE], [EYE | {"kind": "PSYCHOLOGICAL"}]),
        ([EYE], [EYE | {"description": None}]),
        ([EYE, EYE], [EYE, BLANK]),
        ([BLANK, BRUISE], [BRUISE | BLANK]),
        ([BLANK | {"key": "a"}, {"key": "b"}], [BRUISE | BLANK | {"key": "b"}, {"key": "a"}]),
    ],
)
def test_a_player_cannot_swap_or_rewrite_a_permanent_harm(scene, ann, before, after):
    scene.edit(ann, harms=before)
    with refused("FORBIDDEN", "permanent Harm"):
        scene.edit(ann, by=ann, harms=after)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ([BRUISE, EYE], [EYE]),
        ([BRUISE, EYE], [EYE, BRUISE | BLANK]),
        ([BRUISE, BLANK], [BRUISE, EYE]),
    ],
)
def test_a_player_edits_round_a_permanent_harm_and_fills_in_its_blanks(scene, ann, before, after):
    scene.edit(ann, harms=before)
    scene.edit(ann, by=ann, harms=after)
    assert [h.description for h in scene.sheet(ann).harms] == [h["description"] for h in after]


def test_a_tapped_power_stays_on_the_sheet_until_the_scene_ends(scene, ann):
    scene.play(ann, "tap-a-power", power="Second sight")
    with refused("FORBIDDEN", "“Second sight” in the scene where it is tapped"):
        scene.edit(ann, by=ann, powers=["Ward"])
    scene.edit(ann, by=ann, powers=["Ward", "second sight"])
    scene.end_scene()
    scene.edit(ann, by=ann, powers=[])
    assert (scene.sheet(ann).powers, harms(scene, ann)) == ((), ["UNSPECIFIED"])


def test_an_invoked_entry_stays_on_the_sheet_while_its_play_waits(scene, ann):
    scene.play(ann, "try", invoke=["Stubborn"], roll=[2])
    with refused("FORBIDDEN", "“Stubborn” while a play that invokes it waits"):
        scene.edit(ann, by=ann, flaw="Vain")
    scene.edit(ann, by=ann, specialties=[])
    scene.answer("try-price", "fail")
    scene.edit(ann, by=ann, flaw="Vain")
    assert scene.sheet(ann).flaw == "Vain"


def test_an_edit_does_not_give_away_that_a_blind_play_waits(scene, ann):
    scene.play(ann, "try", invoke=["Stubborn"], audience="GM", roll=[2])
    scene.edit(ann, by=ann, flaw="Vain")
    assert scene.sheet(ann).flaw == "Vain"


@pytest.mark.parametrize("extra", ["extraAdvantage", "extraAspect"])
def test_a_player_claims_five_extra_dice_of_a_kind_and_a_gm_grants_more(scene, ann, extra):
    with refused("INVALID_INPUT", f"extra {extra.removeprefix('extra').lower()} is at most 5"):
        scene.play(ann, "take-the-low-road", **{extra: 6})
    assert len(scene.play(ann, "take-the-low-road", **{extra: 5}).roll.dice) == 5

    scene.request_roll(ann, "take-the-low-road", **{extra: 9})

    assert len(scene.answer("roll-request", "roll").roll.dice) == 9


def test_a_power_overrides_another_and_never_itself(scene, ann):
    scene.play(ann, "tap-a-power", power="Second sight")
    again = {"power": "Second sight", "overrides": "Second sight"}
    with refused("RULES_FORBID", "cannot override itself"):
        scene.play(ann, "tap-a-power", **again)
    cy = scene.pc("Cy", powers=["Second sight"])
    assert "overrides Second sight" in scene.play(cy, "tap-a-power", **again).summary


@pytest.mark.parametrize(
    "change",
    [
        {"shadowDice": 1},
        {"favouredRolls": 1},
        {"owedHarms": 1},
        {"lockedMoves": ["try"]},
        {"tappedPowers": ["Ward"]},
    ],
)
def test_a_player_cannot_edit_what_the_rules_keep(scene, ann, change):
    with refused("FORBIDDEN", "Only a GM can edit"):
        scene.edit(ann, by=ann, **change)


def test_each_use_of_a_power_costs_a_harm_when_the_scene_ends(scene, ann):
    played = scene.play(ann, "tap-a-power", power="SECOND SIGHT")
    assert (played.roll, played.status) == (None, "DONE")
    assert played.counters == [("Ann", "owedHarms", 0, 1)]
    scene.play(ann, "tap-a-power", power="Second sight")
    assert harms(scene, ann) == []

    ended = scene.end_scene()

    assert ended.happened == [
        "SCENE_ENDED",
        "POWERS_FADED",
        "HARM_TAKEN",
        "HARM_TAKEN",
        "COUNTER_CHANGED",
    ]
    assert scene.end_scene().happened == ["SCENE_ENDED"]


def test_owed_harms_fall_due_when_the_game_session_ends_too(scene, ann):
    scene.play(ann, "tap-a-power", power="Second sight")
    scene.end_session()
    assert harms(scene, ann) == ["UNSPECIFIED"]


def test_the_power_must_be_on_the_sheet(scene, ann):
    with refused("INVALID_INPUT", "which are: “Second sight”"):
        scene.play(ann, "tap-a-power", power="Ward")
    with refused("MOVE_UNAVAILABLE", "Cy has no powers"):
        scene.play(scene.pc("Cy"), "tap-a-power", power="Ward")


def test_a_power_overrides_one_that_was_tapped_in_this_scene(scene, ann, bo):
    scene.play(ann, "tap-a-power", power="Second sight")
    assert scene.choices(bo, "tap-a-power") == {"power": ["Ward"], "overrides": ["Second sight"]}

    played = scene.play(bo, "tap-a-power", power="Ward", overrides="second sight")

    assert "Bo plays Tap a Power. Ward works, and overrides Second sight." in played.summary
    scene.end_scene()
    with refused("INVALID_INPUT", "tapped in this scene"):
        scene.play(bo, "tap-a-power", power="Ward", overrides="Second sight")


def test_a_power_tapped_in_secret_is_not_named_to_the_table(scene, ann, bo):
    ghost = scene.npc("Ghost", hidden=True, powers=["Chill"])
    scene.play(ghost, "tap-a-power", power="Chill")
    secret = scene.play(ann, "tap-a-power", power="Second sight", audience="GM_AND_ME")

    assert told_to_the_table(secret) == ""
    assert scene.choices(ann, "tap-a-power")["overrides"] == ["Second sight"]
    assert scene.choices(bo, "tap-a-power")["overrides"] == []
    by_the_gm = scene.play(bo, "tap-a-power", by=GM, power="Ward", overrides="Chill")
    assert "overrides a power unseen" in by_the_gm.summary
