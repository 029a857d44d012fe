import pytest

from movekeeper.games.blightburg import GAME
from tests.rules.blightburg.given import FULL, MISS, PARTIAL, modifiers
from tests.rules.scene import GM, read, refused
from tests.support import game_pages

STATS = {"might": 1, "rigor": 2, "guile": 3, "insight": -1, "will": -2, "reason": -3}
LIFEPATH_MOVES = ["interrogate", "shadow", "orate", "poison"]


def test_the_game_has_the_moves_on_its_page_of_which_two_start_by_themselves():
    main = {key for key, move in GAME.moves.items() if move.kind != "FOLLOW_UP"}
    assert main == set(game_pages.moves("blightburg", follow_ups=False))
    assert set(GAME.moves) == set(game_pages.moves("blightburg"))
    automatic = [key for key, move in GAME.moves.items() if move.kind == "AUTOMATIC"]
    assert automatic == ["end-of-session", "trait-resolution"]


@pytest.mark.parametrize("key", [key for key, move in GAME.moves.items() if move.play])
def test_each_example_is_a_valid_request(key):
    move = GAME.moves[key]
    assert move.example
    assert read(move.input, {"characterId": "ann", **move.example}).character_id == "ann"


@pytest.mark.parametrize(
    ("move", "stat", "inputs"),
    [
        *(("face-danger", stat, {"stat": stat}) for stat in STATS),
        ("threaten", "rigor", {}),
        ("deceive", "guile", {}),
        ("read-body-language", "insight", {}),
        ("manipulate", "will", {}),
        ("convince", "reason", {}),
        ("interrogate", "rigor", {"questions": ["Who?"]}),
        ("shadow", "guile", {}),
        ("orate", "will", {}),
        ("poison", "reason", {}),
    ],
)
def test_each_move_rolls_its_stat_and_a_miss_costs_stress(scene, move, stat, inputs):
    ann = scene.pc("Ann", stats=STATS, lifepathMoves=LIFEPATH_MOVES)
    played = scene.play(ann, move, roll=MISS, **inputs)
    assert modifiers(played) == [(stat.capitalize(), STATS[stat])]
    assert played.happened == ["COUNTER_CHANGED", "GM_MOVE_OWED"]
    assert played.counters == [("Ann", "stress", 0, 1)]


@pytest.mark.parametrize(
    ("move", "faces", "inputs", "told"),
    [
        ("face-danger", FULL, {"stat": "WILL"}, "untouched"),
        ("deceive", FULL, {}, "an expert"),
        ("deceive", PARTIAL, {}, "smells a rat"),
        ("manipulate", FULL, {}, "word alone"),
        ("manipulate", PARTIAL, {}, "guarantee"),
        ("convince", FULL, {}, "head and heart"),
        ("convince", PARTIAL, {}, "does not feel it"),
    ],
)
def test_some_hits_only_tell_what_happens(scene, ann, move, faces, inputs, told):
    played = scene.play(ann, move, roll=faces, **inputs)
    assert (played.status, played.happened) == ("DONE", [])
    assert told in played.summary


@pytest.mark.parametrize(
    ("cost", "told"),
    [
        ("worse-outcome", "It turns out worse than Ann hoped."),
        ("hard-bargain", "Ann is offered a hard bargain."),
        ("tough-choice", "Ann faces a tough choice."),
    ],
)
def test_the_gm_names_the_price_of_a_partial_face_danger(scene, ann, cost, told):
    scene.play(ann, "face-danger", stat="MIGHT", roll=PARTIAL)
    assert scene.asking == [("danger-cost", GM)]
    played = scene.answer("danger-cost", cost, text="You drop the lamp.")
    assert played.summary == f"{told} “You drop the lamp.”"


CORNERED = ["defy", "submit", "beg"]
EVASIVE = [*CORNERED, "give", "tell", "disengage"]


@pytest.mark.parametrize(
    ("faces", "offered", "response"),
    [(FULL, CORNERED, x) for x in CORNERED] + [(PARTIAL, EVASIVE, x) for x in EVASIVE],
)
def test_a_threatened_pc_picks_their_response(scene, ann, bob, faces, offered, response):
    scene.play(ann, "threaten", targetId=bob)
    scene.answer("oppose", "will", roll=faces)
    assert scene.asking == [("threat-response", bob)]
    assert scene.offered("threat-response") == offered
    assert scene.answer("threat-response", response).status == "DONE"


def test_the_gm_answers_for_a_threatened_npc(scene, ann):
    scene.play(ann, "threaten", roll=FULL)
    assert scene.asking == [("threat-response", GM)]


def test_nobody_is_their_own_target(scene, ann):
    with refused("RULES_FORBID", "own target"):
        scene.play(ann, "threaten", targetId=ann)


@pytest.mark.parametrize(
    ("faces", "leverage", "response", "before", "after"),
    [
        (FULL, "halve", "comply", 5, 5),
        (FULL, "halve", "refuse", 5, 3),
        (FULL, "halve", "refuse", 4, 2),
        (FULL, "both", "comply", 5, 6),
        (FULL, "both", "refuse", 5, 4),
        (PARTIAL, "reward", "comply", 5, 6),
        (PARTIAL, "reward", "refuse", 5, 5),
        (PARTIAL, "penalty", "comply", 5, 5),
        (PARTIAL, "penalty", "refuse", 5, 4),
        (PARTIAL, "penalty", "refuse", 0, 0),
    ],
)
def test_manipulating_a_pc_stakes_their_grit(
    scene, ann, bob, faces, leverage, response, before, after
):
    scene.play(ann, "manipulate", targetId=bob)
    scene.answer("oppose", "will", roll=faces)
    scene.edit(bob, grit=before)
    assert scene.asking == [("leverage", ann)]
    assert scene.offered("leverage") == (
        ["halve", "both"] if faces == FULL else ["reward", "penalty"]
    )
    scene.answer("leverage", leverage)
    assert scene.asking == [("manipulation-response", bob)]
    scene.answer("manipulation-response", response)
    assert scene.sheet(bob).grit == after


def test_known_nonsense_is_not_rolled_and_costs_nothing(scene, ann, bob):
    played = scene.play(ann, "convince", targetId=bob, knownNonsense=True)
    assert (played.status, played.roll, played.happened) == ("DONE", None, [])


@pytest.mark.parametrize(
    ("sheet", "field"),
    [
        ({"stats": {"might": 6}}, "stats.might"),
        ({"blight": 3}, "blight"),
        ({"lifepaths": list("abcdefg")}, "lifepaths"),
        ({"lifepathMoves": ["fight"]}, "sheet.lifepathMoves.0"),
        ({"traitMeter": [{"name": "Proud"}]}, "traitMeter"),
        ({"traitMeter": [{"name": "Proud"}, {"name": " PROUD"}]}, "traitMeter"),
    ],
)
def test_a_sheet_outside_the_rules_is_refused(scene, sheet, field):
    with refused("INVALID_INPUT") as caught:
        scene.pc("Ann", **sheet)
    assert caught.value.field == field


def test_a_player_cannot_edit_away_what_they_owe(scene, ann):
    scene.edit(ann, owesResistBlight=True)
    with refused("FORBIDDEN"):
        scene.edit(ann, by=ann, owesResistBlight=False)
