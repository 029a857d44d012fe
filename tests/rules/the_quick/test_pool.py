"""Which dice a roll has, and what they are worth."""

import pytest

from movekeeper.games.the_quick import GAME
from tests.rules.scene import GM, Scene, refused
from tests.rules.the_quick.rolls import pool, wanted


@pytest.mark.parametrize(
    ("entry", "kind"),
    [
        ("Ex-detective", "ADVANTAGE"),
        ("Harbour born", "ADVANTAGE"),
        ("Locks", "ADVANTAGE"),
        ("Find my sister", "ASPECT"),
        ("Stubborn", "ASPECT"),
        ("Night owl", "ASPECT"),
        ("The coroner", "ASPECT"),
    ],
)
def test_each_entry_gives_its_kind_of_die_in_any_letter_case(scene, ann, entry, kind):
    assert pool(scene.play(ann, "try", invoke=[entry.upper()])) == [(kind, entry)]


def test_only_entries_on_your_own_sheet_can_be_invoked_and_each_once(scene, ann, bo):
    with refused("INVALID_INPUT", "not among Bo's entries"):
        scene.play(bo, "try", invoke=["Locks"])
    with refused("INVALID_INPUT", "not among Ann's entries"):
        scene.play(ann, "try", invoke=["Second sight"])
    with refused("INVALID_INPUT", "List it once") as caught:
        scene.play(ann, "try", invoke=["Locks", "locks"])
    assert caught.value.field == "invoke"


def test_a_name_that_is_on_the_sheet_twice_is_offered_once(scene):
    cy = scene.pc("Cy", concept="Doctor", contacts=["doctor"])
    assert scene.choices(cy, "try")["invoke"] == ["Doctor"]
    assert pool(scene.play(cy, "try", invoke=["doctor"])) == [("ADVANTAGE", "Doctor")]


def test_every_die_shows_its_source(scene, ann, bo):
    scene.edit(ann, harms=[{}, {}], shadowDice=1, favouredRolls=1)
    scene.edit(bo, harms=[{}], shadowDice=2, favouredRolls=1)
    well = scene.threat("The Well", marks=1)
    extras = {"extraAdvantage": 1, "extraAspect": 1, "extraCalamity": 1}

    played = scene.play(
        ann, "try", invoke=["Stubborn", "Locks"], helperIds=[bo], threatId=well, **extras
    )

    assert pool(played) == [
        ("ADVANTAGE", "Locks"),
        ("ADVANTAGE", "The GM"),
        ("ASPECT", "Stubborn"),
        *[("ASPECT", "The gods' favour")] * 3,
        ("ASPECT", "The GM"),
        *[("CALAMITY", "Harm")] * 2,
        ("CALAMITY", "Ann's shadow"),
        *[("CALAMITY", "Bo's shadow")] * 2,
        ("CALAMITY", "The Well"),
        ("CALAMITY", "The GM"),
    ]
    assert played.counters == [("Ann", "favouredRolls", 1, 0)]


def test_a_helper_is_somebody_else_in_sight_and_is_listed_once(scene, ann, bo):
    ghost = scene.npc("Ghost", hidden=True)
    with refused("INVALID_INPUT", "Ann is making this move"):
        scene.play(ann, "try", helperIds=[ann])
    with refused("INVALID_INPUT", "List Bo once"):
        scene.play(ann, "try", helperIds=[bo, bo])
    with refused("NOT_FOUND") as caught:
        scene.play(ann, "try", helperIds=[ghost])
    assert caught.value.field == "helperIds"


def test_an_empty_pool_is_legal_and_never_goes_as_planned(scene, ann):
    played = scene.play(ann, "try")
    assert (played.outcome, played.roll.complication) == ("ONLY", False)
    assert played.summary == "Ann plays Try and rolls no dice: there is a catch."


@pytest.mark.parametrize(("face", "counts"), [(1, 0), (2, 0), (3, 0), (4, 1), (5, 1), (6, 1)])
def test_every_kind_of_die_counts_from_four_up(scene, ann, face, counts):
    extras = {"extraAdvantage": 1, "extraAspect": 1, "extraCalamity": 1}
    roll = scene.play(ann, "try", roll=[face] * 3, **extras).roll
    assert (roll.successes, roll.perils) == (2 * counts, counts)


@pytest.mark.parametrize(
    ("settings", "successes"),
    [
        ({}, 1),
        ({"cancellingDie": "ASPECT"}, 1),
        ({"cancellingDie": "ADVANTAGE"}, 2),
        ({"cancellingDie": "NONE"}, 3),
    ],
)
def test_the_cancelling_die_takes_a_success_away_on_a_one(settings, successes):
    scene = Scene(GAME, **settings)
    extras = {"extraAdvantage": 4, "extraAspect": 2, "extraCalamity": 1}
    played = scene.play(scene.pc("Ann"), "try", roll=[6, 6, 6, 1, 1, 1, 1], **extras)
    assert (played.roll.successes, played.roll.perils) == (successes, 0)


def test_successes_stop_at_zero_so_that_no_perils_mean_no_complication(scene, ann):
    roll = scene.play(ann, "try", extraAspect=2, roll=[1, 1]).roll
    assert (roll.successes, roll.complication) == (0, False)


@pytest.mark.parametrize(("faces", "complication"), [([4, 4, 3], False), ([4, 4, 4], True)])
def test_perils_must_outnumber_successes_for_a_complication(scene, ann, faces, complication):
    played = scene.play(ann, "try", extraAdvantage=1, extraCalamity=2, roll=faces)
    assert (played.outcome, played.roll.complication) == ("AS_PLANNED", complication)


def test_entered_dice_are_read_as_advantage_then_aspect_then_calamity(scene, ann):
    played = scene.play(ann, "try", invoke=["Stubborn", "Locks"], extraCalamity=1, dice=[5, 2, 6])
    assert played.roll.entered
    assert played.summary == (
        "Ann plays Try and rolls 1 success and 1 peril (Advantage 5; Aspect 2; Calamity 6): "
        "as planned. Ann pulls it off."
    )


def test_an_empty_list_of_dice_asks_what_to_roll(scene, ann):
    with refused("INVALID_DICE", "takes 1 die"):
        scene.play(ann, "try", invoke=["Locks"], dice=[4, 4])

    scene.play(ann, "try", invoke=["Stubborn", "Locks"], extraCalamity=2, dice=[])

    assert wanted(scene) == [("Advantage", 1), ("Aspect", 1), ("Calamity", 2)]
    assert scene.answer("dice", dice=[4, 2, 1, 1]).outcome == "AS_PLANNED"


def test_a_roll_has_at_most_sixty_dice(scene, ann):
    with refused("LIMIT_REACHED", "Leave out 1 of") as caught:
        scene.play(ann, "try", by=GM, invoke=["Locks"], extraAspect=60)
    assert caught.value.field == "extraAspect"
    assert len(scene.play(ann, "try", by=GM, extraAspect=60).roll.dice) == 60


def test_harms_and_shadows_stop_at_forty_dice_so_that_a_roll_is_always_possible(scene, ann):
    scene.edit(ann, harms=[{}] * 30, shadowDice=999)
    assert pool(scene.play(ann, "try", invoke=["Locks"])) == [
        ("ADVANTAGE", "Locks"),
        *[("CALAMITY", "Harm")] * 30,
        *[("CALAMITY", "Ann's shadow")] * 10,
    ]


def test_a_player_is_offered_only_what_is_in_sight_and_live(scene, ann, bo):
    scene.npc("Ghost", hidden=True)
    scene.threat("The Cult", hidden=True)
    scene.edit_threat(scene.threat("The Flood"), countered=True)
    well = scene.threat("The Well")
    assert scene.choices(bo, "try") == {"invoke": [], "helperIds": [ann], "threatId": [well]}


def test_naming_a_hidden_threat_or_helper_makes_the_play_secret(scene, ann):
    cult, ghost = scene.threat("The Cult", hidden=True), scene.npc("Ghost", hidden=True)
    with refused("NOT_FOUND"):
        scene.odds(ann, "try", threatId=cult)
    assert scene.play(ann, "try", by=GM, threatId=cult).play.audience == "GM"
    assert scene.play(ann, "try", by=GM, helperIds=[ghost]).play.audience == "GM"


def test_when_the_gm_asks_for_a_roll_the_player_picks_what_to_invoke(scene):
    cy = scene.pc("Cy", concept="Doctor", flaw="Vain")
    scene.request_roll(cy, "try", extraCalamity=1)
    (field,) = scene.prompt("roll-request").ask.fields
    assert (field.key, [option.key for option in field.options]) == ("invoke", ["Doctor", "Vain"])

    played = scene.answer("roll-request", "roll", fields={"invoke": ["Vain"]}, roll=[4, 1])

    assert pool(played) == [("ASPECT", "Vain"), ("CALAMITY", "The GM")]
    assert played.outcome == "AS_PLANNED"


def test_an_entry_is_invoked_in_any_letter_case_in_a_roll_that_the_gm_asked_for(scene):
    cy = scene.pc("Cy", concept="Doctor")
    scene.request_roll(cy, "try")

    played = scene.answer("roll-request", "Roll", fields={"invoke": ["doctor "]}, roll=[4])

    assert pool(played) == [("ADVANTAGE", "Doctor")]
