import pytest

from tests.rules.blightburg.given import MISS, meter
from tests.rules.scene import refused


@pytest.mark.parametrize(
    ("grit", "beliefs", "lifepaths", "compelled", "steps"),
    [
        (8, 3, 2, True, [(8, 5), (5, 13)]),
        (5, 1, 3, True, [(5, 8)]),
        (2, 2, 4, False, [(2, 6), (6, 5)]),
        (4, 0, 6, False, [(4, 2), (2, 1)]),
        (1, 0, 6, False, [(1, 0)]),
    ],
)
def test_grit_is_cut_then_earned_then_docked(scene, grit, beliefs, lifepaths, compelled, steps):
    ann = scene.pc("Ann", grit=grit, lifepaths=["Monk"] * lifepaths, hasCompelled=compelled)
    scene.npc("Guard")
    scene.end_session()
    assert scene.asking == [("beliefs-driven", ann)]
    played = scene.answer("beliefs-driven", number=beliefs)
    assert played.counters == [("Ann", "grit", *step) for step in steps]
    assert not scene.sheet(ann).has_compelled


def test_a_game_session_cannot_end_again_until_its_prompts_are_closed(scene, ann):
    scene.end_session()
    with refused("RULES_FORBID", "still ending"):
        scene.end_session()
    scene.answer("beliefs-driven", number=0)
    scene.answer("revisions")
    assert scene.end_session().event("SESSION_ENDED").session == 2


def test_a_due_resist_blight_comes_first_and_its_lifepath_counts(scene):
    ann = scene.pc("Ann", blight=2, owesResistBlight=True, hasCompelled=True)
    scene.end_session()
    assert scene.asking == [("resist-blight-due", ann)]
    scene.answer("resist-blight-due", "roll", roll=MISS)
    assert scene.answer("beliefs-driven", number=0).counters == [("Ann", "grit", 0, 3)]


def test_cancelling_the_due_roll_lets_the_grit_step_open(scene):
    ann = scene.pc("Ann", owesResistBlight=True)
    scene.end_session()
    scene.cancel("resist-blight-due")
    assert scene.asking == [("beliefs-driven", ann)]


def test_traits_and_beliefs_may_be_revised(scene):
    beliefs = {"personal": {"statement": "I am owed.", "goal": "Collect"}}
    ann = scene.pc("Ann", traitMeter=meter(2, 1), deepTraits=["Sly", "Très fier"], beliefs=beliefs)
    scene.end_session()
    scene.answer("beliefs-driven", number=0)
    scene.answer("revisions", "new-beliefs", "new-trait-pair", "remove-deep-traits")
    scene.answer("new-trait-pair", fields={"firstTrait": "Kind", "secondTrait": "Cruel"})
    scene.answer("remove-deep-traits", "sly")
    assert scene.answer("new-beliefs", fields={"personalGoal": "Forgive"}).status == "DONE"
    sheet = scene.sheet(ann)
    assert [(trait.name, trait.marks) for trait in sheet.trait_meter] == [("Kind", 0), ("Cruel", 0)]
    assert sheet.deep_traits == ("Très fier",)
    assert (sheet.beliefs.personal.statement, sheet.beliefs.personal.goal) == (
        "I am owed.",
        "Forgive",
    )


@pytest.mark.parametrize(("answer", "grit", "deep"), [("accept", 9, ("Meek",)), ("refuse", 8, ())])
def test_a_suggested_trait_waits_for_its_owners_grit_step(scene, ann, answer, grit, deep):
    bob = scene.pc("Bob", traitMeter=meter(2, 1), grit=7)
    scene.end_session()
    scene.answer("beliefs-driven", of=ann, number=0)
    scene.answer("revisions", "suggest-trait")
    _, meek = scene.offered("suggest-trait")
    scene.answer("suggest-trait", meek)
    assert scene.asking == [("beliefs-driven", bob)]
    scene.answer("beliefs-driven", number=0)
    scene.answer("trait-suggestion", answer)
    assert (scene.sheet(bob).grit, scene.sheet(bob).deep_traits) == (grit, deep)


def test_suggesting_a_trait_that_has_just_left_the_meter_comes_to_nothing(scene, ann):
    bob = scene.pc("Bob", traitMeter=meter())
    scene.end_session()
    scene.cancel("beliefs-driven", of=bob)
    scene.answer("beliefs-driven", number=0)
    scene.answer("revisions", "suggest-trait")
    scene.edit(bob, traitMeter=[])
    played = scene.answer("suggest-trait", scene.offered("suggest-trait")[0])
    assert "no longer on the trait meter" in played.summary
    assert (scene.asking, scene.sheet(bob).deep_traits) == ([], ())


def test_the_grit_step_waits_for_a_contracts_resist_blight_too(scene):
    ann = scene.pc("Ann", blight=2)
    scene.play(ann, "seek-a-contract")
    scene.answer("contract-offer", "death", text="A life a year.")
    scene.answer("contract-response", "accept")
    scene.end_session()
    assert scene.asking == [("new-spell", ann)]
    scene.answer("new-spell", "curse", roll=MISS)
    assert scene.sheet(ann).lifepaths == ("Blighted",)
    scene.answer("beliefs-driven", number=0)
    assert scene.sheet(ann).grit == 4 - 1 - 1


def grit_earned(scene, who):
    """Finish the game session's end with no beliefs driven, which gives 4 grit less the 1."""
    scene.edit(who, grit=0)
    scene.answer("beliefs-driven", of=who, number=0)
    scene.answer("revisions", of=who)
    scene.cancel("beliefs-driven")
    return scene.sheet(who).grit


@pytest.mark.parametrize("answer", ["accept", "refuse", None])
def test_an_open_compel_counts_for_the_game_session_it_was_made_in_alone(scene, ann, answer):
    bob = scene.pc("Bob", traitMeter=meter())
    scene.play(ann, "compel", targetId=bob, trait="Proud")
    scene.end_session()
    assert grit_earned(scene, ann) == 4
    if answer:
        scene.answer("compel-response", answer)
    scene.end_session()
    assert grit_earned(scene, ann) == 3


def test_a_compel_that_is_taken_back_does_not_count(scene, ann):
    bob = scene.pc("Bob", traitMeter=meter())
    scene.play(ann, "compel", targetId=bob, trait="Proud")
    scene.cancel("compel-response", by=ann)
    scene.end_session()
    assert grit_earned(scene, ann) == 3


def test_a_compel_made_while_the_last_game_session_is_ending_counts_for_the_next(scene, ann):
    bob = scene.pc("Bob", traitMeter=meter())
    scene.end_session()
    scene.play(ann, "compel", targetId=bob, trait="Proud")
    scene.answer("compel-response", "accept")
    assert grit_earned(scene, ann) == 3
    scene.end_session()
    assert grit_earned(scene, ann) == 4
