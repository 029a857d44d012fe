import pytest

from movekeeper.language.mistakes import Mistaken
from tests.homebrew.given import brewed

PLAIN = """format: 1
game:
  name: Test
  dice: 2d6
  bands: {Full: 10+, Partial: 7-9, Miss: 6-}
  either: {Hit: [Full, Partial]}
  stats: [Might, Wits]
  counters:
    HP: {max: 10, start: 10}
    XP:
    Ammo: {start: 1}
"""


def game(*parts):
    """The plain game. A part that is indented goes on with its `game` section."""
    return PLAIN + "".join(f"{part.strip(chr(10))}\n" for part in parts)


def table_of(*parts, file=None):
    """A scene under that game, with Ann and Bo."""
    scene = brewed("homebrew", file or game(*parts))
    return scene, scene.pc("Ann"), scene.pc("Bo")


def value(scene, who, key):
    return (scene.sheet(who) if who else scene.state.shared).entry(key).value


def cards(scene, who):
    return [card.name for card in scene.sheet(who).cards]


def mistakes(*parts, file=None):
    with pytest.raises(Mistaken) as caught:
        brewed("homebrew", file or game(*parts))
    return caught.value.mistakes
