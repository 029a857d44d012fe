"""Summaries say what a player would, and leave the bookkeeping out."""

from tests.rules.blightburg.given import FULL, MISS, PARTIAL, WITCH, meter


def test_a_compel_tells_the_score_and_its_traces_lapse_untold(scene, ann):
    bob = scene.pc("Bob", traitMeter=meter(proud=1))
    scene.play(ann, "compel", targetId=bob, trait="Proud")
    assert scene.answer("compel-response", "accept").summary == (
        "Bob accepts. Bob marks Proud, which stands at 2 against 0 for Meek. "
        "Ann now holds the Devil's Seat for Bob."
    )
    scene.play(ann, "read-body-language", roll=FULL)
    scene.play(bob, "oppose", targetId=ann, stat="WILL")
    assert scene.end_session().summary == (
        "Scene 1 ends. Game session 1 ends. Ann takes stock. Bob takes stock."
    )


def test_the_grit_of_a_game_session_is_one_sentence(scene):
    scene.pc("Ann", grit=7, lifepaths=["Soldier"])
    scene.end_session()
    assert scene.answer("beliefs-driven", number=2).summary == (
        "Ann drove the story with 2 beliefs, compelled nobody, keeps 5 of their 7 grit "
        "and now has 11 grit."
    )


def test_a_stored_advantage_is_told_when_it_is_gained(scene, ann):
    first = scene.play(ann, "fight", roll=PARTIAL)
    assert first.summary.endswith("Ann has an advantage on their next Fight.")
    second = scene.play(ann, "fight", roll=[1, *FULL])
    assert second.summary.endswith("a full hit. Ann's opponent is subdued.")


def test_the_blight_is_told_when_it_is_owed_and_when_it_marks(scene):
    ann = scene.pc("Ann", witch=WITCH, blight=2)
    assert (
        "Ann will have to Resist Blight."
        in scene.play(ann, "summon", demon="LUST", roll=MISS).summary
    )
    assert scene.play(ann, "resist-blight", roll=PARTIAL).summary.endswith(
        "a partial hit. Ann gains a minor witch mark. Ann's stress rises to 1."
    )


def test_a_pick_is_told_as_what_the_character_does(scene, ann):
    scene.play(ann, "threaten", roll=FULL)
    assert scene.answer("threat-response", "submit").summary == "The other party gives in."


def test_playing_a_due_resist_blight_does_not_read_as_a_cancelled_roll(scene):
    ann = scene.pc("Ann", owesResistBlight=True)
    scene.end_scene()
    assert scene.play(ann, "resist-blight", roll=FULL).summary.endswith(
        "a full hit. Ann's debt to the Blight is paid. Ann holds the Blight at bay."
    )


def test_hold_is_told_one_at_a_time_so_that_other_hold_is_not_denied(scene):
    ann, guard = scene.pc("Ann", lifepathMoves=["shadow"]), scene.npc("Guard")

    def told(move, **inputs):
        return scene.play(ann, move, **inputs).summary

    assert told("shadow", targetId=guard, roll=FULL).endswith("Ann gains 3 hold on Guard.")
    assert told("shadow", targetId=guard, roll=PARTIAL).endswith("1 hold on Guard, which makes 4.")
    assert told("read-body-language", targetId=guard, roll=PARTIAL).endswith("1 hold on Guard.")
    assert "Ann has used up that hold on Guard." in told("ask-a-question", question="TRUTH")
    assert "Ann has 3 left of that hold on Guard." in told("spend-shadow-hold", spend="FOLLOW")
    assert "hold" not in scene.remove(guard).summary


def test_only_a_deep_instinct_is_said_to_withstand_a_compulsion(scene):
    ann = scene.pc("Ann", witch=WITCH, spells=["COMPULSION"])
    told = scene.play(ann, "cast-a-spell", spell="COMPULSION", roll=FULL).summary
    assert "unless it goes against an instinct as deep as the will to live." in told
