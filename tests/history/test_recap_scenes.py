from movekeeper.games.the_quick import GAME
from movekeeper.views.recap import Story
from movekeeper.views.visibility import Sight
from tests.rules.scene import Scene


def test_what_lapses_is_told_in_the_scene_that_ends():
    scene = Scene(GAME)
    ann = scene.pc("Ann", powers=["Ward"], lockedMoves=["try"])
    first = len(scene.commits)
    scene.play(ann, "tap-a-power", power="Ward")
    scene.end_scene()
    scene.play(ann, "tap-a-power", power="Ward")
    scene.end_session()

    story = Story(Sight(scene.state, scene.gm), scene=1)
    for commit in scene.commits[first:]:
        story.read(commit)

    each_scene = [
        "- Ann plays Tap a Power. Ward works. Ann will take a Harm when the scene ends.",
        "- Ann's power fades. Ann takes a Harm.",
    ]
    assert list(filter(None, story.markdown().splitlines())) == [
        "## Scene 1",
        *each_scene,
        "## Scene 2",
        *each_scene,
        "## The end of the game session",
        "- Ann can play every move again.",
    ]
