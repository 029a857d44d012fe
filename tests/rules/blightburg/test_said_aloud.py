"""A text that is only recorded can be left out of an answer."""

import pytest

from tests.rules.blightburg.given import FULL, PARTIAL

pytestmark = pytest.mark.parametrize("text", [None, " "])


@pytest.fixture
def ann(scene):
    return scene.pc("Ann", lifepathMoves=["interrogate", "orate"])


@pytest.mark.parametrize(
    ("faces", "told"), [(FULL, "the truth"), (PARTIAL, "a mix of truth and lies")]
)
def test_an_interrogations_answers(scene, ann, text, faces, told):
    scene.play(ann, "interrogate", questions=["Who?"], roll=faces)
    assert scene.answer("interrogation-answers", text=text).summary == f"Ann is told {told}."


def test_a_questions_blank_and_its_answer(scene, ann, text):
    scene.play(ann, "read-body-language", roll=FULL)
    scene.play(ann, "ask-a-question", question="FEELINGS")
    assert "feel about …?" in scene.answer("fill-blank", text=text).summary
    assert scene.answer("body-language-answer", text=text).summary == "Ann learns the answer."


def test_a_contracts_terms(scene, ann, text):
    scene.play(ann, "seek-a-contract")
    offered = scene.answer("contract-offer", "lust", text=text)
    assert offered.summary == "A demon of lust names its terms."
    assert scene.prompt("contract-response").ask.question.endswith("demon of lust?")
    scene.answer("contract-response", "accept")
    assert (scene.sheet(ann).witch.demon, scene.sheet(ann).witch.obligation) == ("LUST", None)


def test_what_an_orator_moves_the_crowd_to(scene, ann, text):
    scene.play(ann, "orate", roll=FULL)
    assert "Ann moves most of the crowd to act" in scene.answer("orate-action", text=text).summary
