import pytest

from movekeeper.commands.answers import answer_prompt
from movekeeper.engine.prompts import Answer
from tests.rules.blightburg.given import meter
from tests.rules.scene import GM, refused


@pytest.fixture
def bob(scene):
    return scene.pc("Bob", traitMeter=meter(), deepTraits=["Naïve", "Proud"])


@pytest.mark.parametrize(
    ("trait", "answer", "counters"),
    [
        ("Meek", "accept", ["traitMeter.1.marks"]),
        ("Meek", "refuse", ["traitMeter.0.marks", "stress"]),
        ("Naïve", "accept", ["grit"]),
        (" NAI\u0308VE ", "refuse", ["stress"]),
        ("proud", "accept", ["traitMeter.0.marks"]),
    ],
)
def test_a_compel_marks_the_meter_or_pays_for_a_deep_trait(
    scene, ann, bob, trait, answer, counters
):
    scene.play(ann, "compel", targetId=bob, trait=trait)
    assert scene.asking == [("compel-response", bob)]
    played = scene.answer("compel-response", answer)
    assert played.counters == [("Bob", counter, 0, 1) for counter in counters]
    assert scene.sheet(bob).devils_seat_holder_id == (ann if answer == "accept" else None)
    assert scene.sheet(ann).has_compelled


def test_a_compel_needs_another_players_pc_and_one_of_their_traits(scene, ann, bob):
    own = scene.pc("Cat", player_of=ann, deepTraits=["Sly"])
    assert scene.choices(ann, "compel") == {"targetId": [bob], "trait": ["Proud", "Meek", "Naïve"]}
    with refused("RULES_FORBID", "another player's PC"):
        scene.play(ann, "compel", targetId=own, trait="Sly")
    with refused("RULES_FORBID", "Proud, Meek and Naïve"):
        scene.play(ann, "compel", targetId=bob, trait="Sly")


def test_a_compel_ends_if_its_trait_is_edited_away_and_still_counts(scene, ann, bob):
    scene.play(ann, "compel", targetId=bob, trait="Meek")
    scene.edit(bob, traitMeter=[])
    assert (scene.asking, scene.sheet(ann).has_compelled) == ([], True)


def test_a_lead_of_two_marks_resolves_nothing(scene, bob):
    scene.edit(bob, traitMeter=meter(3, 1))
    assert (scene.asking, scene.sheet(bob).grit) == ([], 0)


@pytest.mark.parametrize(("trait", "answer"), [("Meek", "accept"), ("Proud", "refuse")])
def test_a_lead_of_three_makes_a_deep_trait_and_pays_every_mark(scene, ann, bob, trait, answer):
    scene.edit(bob, traitMeter=meter(1, 3))
    scene.play(ann, "compel", targetId=bob, trait=trait)
    assert scene.answer("compel-response", answer).status == "DONE"
    sheet = scene.sheet(bob)
    assert (sheet.deep_traits, sheet.grit, sheet.trait_meter) == (("Naïve", "Proud", "Meek"), 4, ())
    with refused("INVALID_ANSWER", "different"):
        scene.answer("new-trait-pair", fields={"firstTrait": "Meek", "secondTrait": "meek"})
    scene.answer("new-trait-pair", fields={"firstTrait": "Meek", "secondTrait": "Bold"})
    assert [(t.name, t.marks) for t in scene.sheet(bob).trait_meter] == [("Meek", 0), ("Bold", 0)]


def test_an_edit_can_resolve_a_trait_which_is_never_listed_twice(scene, bob):
    scene.edit(bob, traitMeter=meter(3, 0))
    assert (scene.sheet(bob).deep_traits, scene.sheet(bob).grit) == (("Naïve", "Proud"), 3)
    assert scene.asking == [("new-trait-pair", bob)]
    scene.edit(bob, traitMeter=meter())
    assert scene.asking == []


def test_a_secret_compel_resolves_a_trait_in_secret(scene, ann, bob):
    scene.edit(bob, traitMeter=meter(0, 2))
    scene.play(ann, "compel", targetId=bob, trait="Meek", audience="GM", by=GM)
    assert scene.answer("compel-response", "accept").event("PLAY_STARTED").audience == "GM_AND_ME"


def test_a_devils_seat_has_one_holder_whom_an_accepted_compel_replaces(scene, ann, bob):
    cat = scene.pc("Cat")
    scene.play(ann, "take-the-devils-seat", targetId=bob)
    with refused("RULES_FORBID", "is free"):
        scene.play(cat, "take-the-devils-seat", targetId=bob)
    scene.play(cat, "compel", targetId=bob, trait="Meek")
    scene.answer("compel-response", "accept")
    assert scene.sheet(bob).devils_seat_holder_id == cat


@pytest.mark.parametrize(
    "ending",
    [
        lambda scene, ann, bob: scene.play(ann, "leave-the-devils-seat", targetId=bob),
        lambda scene, ann, bob: scene.end_scene(),
        lambda scene, ann, bob: scene.remove(ann),
    ],
    ids=["left", "scene ends", "holder removed"],
)
def test_a_devils_seat_falls_free(scene, ann, bob, ending):
    scene.play(ann, "take-the-devils-seat", targetId=bob)
    assert ending(scene, ann, bob).event("DEVILS_SEAT_CHANGED").holder_id is None
    assert scene.sheet(bob).devils_seat_holder_id is None


def test_a_compel_counts_if_its_target_leaves(scene, ann, bob):
    scene.play(ann, "compel", targetId=bob, trait="Meek")
    scene.remove(bob)
    assert (scene.asking, scene.sheet(ann).has_compelled) == ([], True)


def test_a_compel_counts_if_another_resolves_its_trait_off_the_meter(scene, ann, bob):
    scene.edit(bob, traitMeter=meter(2, 0))
    scene.play(ann, "compel", targetId=bob, trait="Meek")
    first = scene.prompt("compel-response")
    second = scene.play(scene.pc("Cat"), "compel", targetId=bob, trait="Proud").play.prompt_ids[0]
    scene.do(lambda table: answer_prompt(table, second, Answer(("accept",)), None), by=bob)
    assert (first.id in scene.state.prompts, scene.sheet(ann).has_compelled) == (False, True)


ALIKE = ["Sailor's luck", "Sailor\u2019s luck"]


def test_traits_that_match_are_one_trait_when_they_are_entered(scene, ann):
    scene.edit(ann, deepTraits=ALIKE)
    assert scene.sheet(ann).deep_traits == (ALIKE[0],)
    for names in (ALIKE, ALIKE[:1]):
        with refused("INVALID_INPUT", "two different traits"):
            scene.edit(ann, traitMeter=[{"name": name} for name in names])


def test_traits_that_match_are_both_read_from_a_stored_sheet(scene):
    stored = {"deepTraits": ALIKE, "traitMeter": [{"name": name} for name in ALIKE]}
    sheet = scene.game.sheet.model_validate(stored)
    assert [*sheet.deep_traits] == [trait.name for trait in sheet.trait_meter] == ALIKE
