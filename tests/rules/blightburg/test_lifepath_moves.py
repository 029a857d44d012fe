import pytest

from tests.rules.blightburg.given import FULL, MISS, PARTIAL, modifiers, stored
from tests.rules.scene import GM, refused

MOVES = {
    "lead-into-battle": {},
    "interrogate": {"questions": ["Who?"]},
    "shadow": {},
    "forge": {"document": "A pass"},
    "orate": {},
    "poison": {},
}


@pytest.fixture
def ann(scene):
    return scene.pc("Ann", lifepathMoves=list(MOVES))


@pytest.mark.parametrize("move", MOVES)
def test_a_lifepath_move_must_be_on_the_sheet(scene, bob, move):
    with refused("MOVE_UNAVAILABLE", "lacks this lifepath move"):
        scene.play(bob, move, **MOVES[move])


@pytest.mark.parametrize(
    ("gain", "loss", "after"),
    [
        ("no-stress", None, (0, "WEAKENED", "ABLE")),
        ("troops-unharmed", None, (3, "FRESH", "ABLE")),
        ("prize", None, (3, "WEAKENED", "ABLE")),
        ("no-stress", "unconscious", (0, "WEAKENED", "INCAPACITATED")),
        ("prize", "heavy-casualties", (3, "BROKEN", "ABLE")),
        ("troops-unharmed", "enemy-gain", (3, "FRESH", "ABLE")),
    ],
)
def test_a_battle_costs_what_the_choices_do_not_spare(scene, ann, gain, loss, after):
    scene.play(ann, "lead-into-battle", roll=PARTIAL if loss else FULL)
    scene.answer("battle-gain", gain)
    if loss:
        assert ("heavy-casualties" in scene.offered("battle-loss")) == (gain != "troops-unharmed")
        scene.answer("battle-loss", loss)
    sheet = scene.sheet(ann)
    assert (sheet.stress, sheet.troops, sheet.condition, scene.asking) == (*after, [])


def test_a_lost_battle_costs_4_stress_and_weakens_the_troops(scene, ann):
    played = scene.play(ann, "lead-into-battle", roll=MISS)
    assert modifiers(played) == [("Might", 0)]
    assert played.counters == [("Ann", "stress", 0, 3), ("Ann", "stress", 3, 4)]
    assert (scene.sheet(ann).troops, played.happened[-1]) == ("WEAKENED", "GM_MOVE_OWED")


@pytest.mark.parametrize(
    ("battle", "sources", "troops"),
    [
        ("EVEN", ((), ("Weakened troops",)), "FRESH"),
        ("FAVOURABLE", (("Favourable battle",), ()), "WEAKENED"),
        ("UNFAVOURABLE", ((), ("Unfavourable battle",)), "WEAKENED"),
    ],
)
def test_only_an_even_battle_feels_and_uses_up_a_weakness(scene, ann, battle, sources, troops):
    scene.edit(ann, troops="WEAKENED")
    roll = scene.play(ann, "lead-into-battle", battle=battle, roll=[9, 9, 9]).roll
    scene.answer("battle-gain", "troops-unharmed")
    assert ((roll.advantages, roll.disadvantages), scene.sheet(ann).troops) == (sources, troops)


def test_broken_troops_stay_broken_and_cannot_be_led(scene, ann):
    scene.play(ann, "lead-into-battle", roll=FULL)
    scene.edit(ann, troops="BROKEN")
    scene.answer("battle-gain", "prize")
    with refused("MOVE_UNAVAILABLE", "broken"):
        scene.play(ann, "lead-into-battle")


@pytest.mark.parametrize(("faces", "truth"), [(FULL, "Every answer"), (PARTIAL, "About half")])
def test_the_interrogated_side_is_told_how_much_must_be_true(scene, ann, faces, truth):
    scene.play(ann, "interrogate", questions=["Who?", "{roller}?"], roll=faces)
    assert scene.asking == [("interrogation-answers", GM)]
    assert f"“Who?” “{{roller}}?” {truth}" in scene.prompt("interrogation-answers").ask.question
    what = "the truth" if faces == FULL else "a mix of truth and lies"
    assert scene.answer("interrogation-answers", text="Me.").summary == f"Ann is told {what}: “Me.”"


@pytest.mark.parametrize(
    ("fact", "faces", "told", "advantage"),
    [
        (None, FULL, "for genuine.", True),
        ("He drinks.", FULL, "They believe the extra fact.", False),
        (None, PARTIAL, "unless wary", False),
        ("He drinks.", PARTIAL, "They doubt the extra fact.", False),
        ("He drinks.", MISS, "stress rises to 1. The GM is owed a move.", False),
    ],
)
def test_a_forgery_is_rolled_once_when_it_is_read(scene, ann, fact, faces, told, advantage):
    assert scene.play(ann, "forge", document="A pass", extraFact=fact).roll is None
    (key,) = scene.choices(ann, "read-forgery")["forgery"]
    played = scene.play(ann, "read-forgery", forgery=key, roll=faces)
    assert modifiers(played) == [("Insight", 0)]
    assert told in played.summary
    assert len(scene.choices(ann, "deceive")["exploit"]) == len(stored(scene, ann)) == advantage
    with refused("MOVE_UNAVAILABLE", "no unread forgery"):
        scene.play(ann, "read-forgery", forgery=key)


@pytest.mark.parametrize(
    ("faces", "kind", "told"),
    [
        (FULL, "orate-action", "moves most of the crowd to act"),
        (PARTIAL, "orate-emotion", "stirs a feeling in most of the crowd"),
    ],
)
def test_the_orator_names_the_action_or_the_emotion(scene, ann, faces, kind, told):
    scene.play(ann, "orate", roll=faces)
    assert scene.asking == [(kind, ann)]
    assert scene.answer(kind, text="Riot").summary == f"Ann {told}: “Riot”"


def test_a_poison_works_cleanly_on_a_full_hit(scene, ann):
    played = scene.play(ann, "poison", roll=FULL)
    assert (played.status, played.happened) == ("DONE", [])


@pytest.mark.parametrize("flaw", ["side-effect", "timing", "evidence"])
def test_the_gm_picks_a_poisons_flaw_on_a_partial_hit(scene, ann, flaw):
    scene.play(ann, "poison", roll=PARTIAL)
    assert scene.asking == [("poison-flaw", GM)]
    assert scene.answer("poison-flaw", flaw).status == "DONE"


def test_an_interrogators_questions_may_be_one_text(scene, ann):
    scene.play(ann, "interrogate", questions="Who paid you? Why?", roll=FULL)
    assert "Who paid you? Why?" in scene.prompt("interrogation-answers").ask.question
