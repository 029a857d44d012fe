import pytest

from tests.rules.blightburg.given import FULL, PARTIAL, stored
from tests.rules.scene import GM, refused


@pytest.fixture
def ann(scene):
    return scene.pc("Ann", lifepathMoves=["shadow"])


def holds(scene, who):
    return [(hold.move, hold.target_id, hold.count) for hold in scene.sheet(who).holds]


@pytest.mark.parametrize(("faces", "count"), [(FULL, 3), (PARTIAL, 1)])
def test_a_reading_lasts_the_scene_and_a_shadow_the_game_session(scene, ann, faces, count):
    guard = scene.npc("Guard")
    for move in ("shadow", "read-body-language"):
        scene.play(ann, move, targetId=guard, roll=faces)
    assert holds(scene, ann) == [("shadow", guard, count), ("read-body-language", guard, count)]
    scene.end_scene()
    assert holds(scene, ann) == [("shadow", guard, count)]
    assert "hold" not in scene.end_session().summary
    assert holds(scene, ann) == []


def test_a_shadow_can_be_given_up(scene, ann):
    guard, monk = scene.npc("Guard"), scene.npc("Monk")
    for target in (guard, monk):
        scene.play(ann, "shadow", targetId=target, roll=FULL)
    on_guard, _ = scene.choices(ann, "stop-shadowing")["hold"]
    assert scene.play(ann, "stop-shadowing", hold=on_guard).summary.endswith("trailing Guard.")
    assert holds(scene, ann) == [("shadow", monk, 3)]
    scene.play(ann, "stop-shadowing")
    with refused("MOVE_UNAVAILABLE", "no hold from Shadow"):
        scene.play(ann, "stop-shadowing")


@pytest.mark.parametrize(
    ("inputs", "asked"),
    [
        ({"question": "TRUTH"}, "Are you being honest?"),
        ({"question": "HIDING"}, "What are you keeping back?"),
        ({"question": "FEAR"}, "What worries or frightens you?"),
        ({"question": "INTENT"}, "What do you plan to do?"),
        ({"question": "FEELINGS", "blank": "me"}, "How do you truly feel about me?"),
        ({"question": "PERSUASION", "blank": "leave"}, "What would bring you to leave?"),
    ],
)
def test_one_hold_buys_one_question_that_the_target_answers(scene, ann, bob, inputs, asked):
    scene.play(ann, "read-body-language", targetId=bob)
    scene.answer("oppose", "yield")
    scene.play(ann, "ask-a-question", **inputs)
    assert holds(scene, ann) == [("read-body-language", bob, 2)]
    assert scene.asking == [("body-language-answer", bob)]
    assert scene.prompt("body-language-answer").ask.question == f"Ann reads Bob: {asked}"
    assert scene.answer("body-language-answer", text="No.").summary == "Ann learns: “No.”"


def test_a_blank_that_is_left_out_is_asked_for(scene, ann):
    scene.play(ann, "read-body-language", roll=FULL)
    scene.play(ann, "ask-a-question", question="FEELINGS")
    assert "about the bishop?" in scene.answer("fill-blank", text="the bishop").summary
    assert scene.asking == [("body-language-answer", GM)]


def test_the_last_hold_is_spent_once_and_only_on_its_own_move(scene, ann):
    scene.play(ann, "shadow", roll=FULL)
    scene.play(ann, "read-body-language", roll=PARTIAL)
    scene.play(ann, "ask-a-question", question="TRUTH")
    with refused("MOVE_UNAVAILABLE", "no hold"):
        scene.play(ann, "ask-a-question", question="TRUTH")


def test_hold_is_kept_apart_by_target_and_adds_up_on_one(scene, ann):
    guard, monk = scene.npc("Guard"), scene.npc("Monk")
    for target in (guard, guard, monk):
        scene.play(ann, "shadow", targetId=target, roll=FULL)
    on_guard, _ = scene.choices(ann, "spend-shadow-hold")["hold"]
    scene.play(ann, "spend-shadow-hold", hold=on_guard, spend="FOLLOW")
    assert holds(scene, ann) == [("shadow", monk, 3), ("shadow", guard, 5)]


@pytest.mark.parametrize("spend", ["ambush", "follow", "bypass-guards", "eavesdrop", "identify"])
def test_each_use_of_shadow_costs_one_hold(scene, ann, spend):
    scene.play(ann, "shadow", roll=FULL)
    scene.play(ann, "spend-shadow-hold", spend=spend)
    assert holds(scene, ann) == [("shadow", None, 2)]
    assert stored(scene, ann) == ["Ambush"] * (spend == "ambush")


@pytest.mark.parametrize(
    ("move", "named"), [("fight", True), ("fight", False), ("face-danger", False)]
)
def test_an_ambush_on_nobody_named_helps_the_next_roll_but_resist_blight(scene, ann, move, named):
    inputs = {"stat": "MIGHT"} if move == "face-danger" else {}
    inputs |= {"targetId": scene.npc("Guard")} if named else {}
    scene.play(ann, "shadow", roll=FULL)
    assert scene.play(ann, "spend-shadow-hold", spend="AMBUSH").summary.endswith("next roll.")
    assert scene.play(ann, "resist-blight", roll=FULL).roll.advantages == ()
    assert scene.play(ann, move, roll=[1, *FULL], **inputs).roll.advantages == ("Ambush",)
    assert stored(scene, ann) == []


def test_an_ambush_on_somebody_named_is_an_advantage_against_them_alone(scene, ann):
    quarry = {"targetId": scene.npc("Guard")}
    scene.play(ann, "shadow", roll=FULL, **quarry)
    scene.play(ann, "spend-shadow-hold", spend="AMBUSH")
    assert scene.play(ann, "fight", targetId=scene.npc("Monk"), roll=FULL).roll.advantages == ()
    assert scene.play(ann, "face-danger", stat="WILL", roll=FULL).roll.advantages == ()
    assert scene.play(ann, "fight", roll=[1, *FULL], **quarry).roll.advantages == ("Ambush",)


def test_hold_and_an_ambush_go_when_their_target_does(scene, ann):
    guard = scene.npc("Guard")
    scene.play(ann, "shadow", targetId=guard, roll=FULL)
    scene.play(ann, "spend-shadow-hold", spend="AMBUSH")
    scene.remove(guard)
    assert (holds(scene, ann), stored(scene, ann)) == ([], [])


def test_a_hidden_npc_is_named_by_no_hold_and_no_choice(scene, ann):
    spy = scene.npc("Spy", hidden=True)
    scene.play(ann, "shadow", targetId=spy, by=GM, roll=FULL)
    assert holds(scene, ann) == [("shadow", None, 3)]
    assert scene.choices(ann, "shadow")["targetId"] == []


def test_what_hold_buys_is_offered_in_words(scene, ann):
    def labels(move, name):
        offered = scene.game.moves[move].choices(scene.table(ann), scene.state.characters[ann])
        return {option.key: option.label for option in offered[name]}

    questions, spends = labels("ask-a-question", "question"), labels("spend-shadow-hold", "spend")

    assert list(questions) == ["TRUTH", "HIDING", "FEAR", "INTENT", "FEELINGS", "PERSUASION"]
    assert all(label.endswith("?") for label in questions.values())
    assert list(spends) == ["AMBUSH", "FOLLOW", "BYPASS_GUARDS", "EAVESDROP", "IDENTIFY"]
    assert spends["BYPASS_GUARDS"] == "Slip past the guards"
