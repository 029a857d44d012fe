"""A roll for each way that a move can go, and short looks at the result."""

from movekeeper.commands import characters, threats
from movekeeper.engine.patches import patch_of
from movekeeper.engine.viewer import ONLOOKER
from movekeeper.views.visibility import Sight
from tests.rules.scene import read


def _roll(*faces):
    return {"extraAdvantage": 1, "extraCalamity": 2, "roll": list(faces)}


AS_PLANNED = _roll(4, 1, 1)
ONLY = _roll(3, 1, 1)
AS_PLANNED_AND = _roll(4, 4, 4)
ONLY_AND = _roll(3, 4, 1)


def harms(scene, who):
    return [harm.kind for harm in scene.sheet(who).harms]


def pool(played):
    return [(die.kind, die.source) for die in played.roll.dice]


def wanted(scene):
    return [(group.label, group.count) for group in scene.prompt("dice").ask.dice]


def newest_threat(scene):
    return list(scene.state.threats.values())[-1]


def remove_threat(scene, threat):
    return scene.do(lambda table: threats.remove_threat(table, threat, characters.Removal()))


def hide(scene, npc):
    edit = characters.CharacterEdit(hidden=True)
    return scene.do(lambda table: characters.edit_character(table, npc, edit))


def edit_without_reason(scene, who, **sheet):
    edit = characters.CharacterEdit().but(sheet=read(patch_of(scene.game.sheet), sheet))
    return scene.do(lambda table: characters.edit_character(table, who, edit), who)


def told_to_the_table(played):
    seen = Sight(played.state, ONLOOKER).commit(played.commit, played.state)
    return seen.summary if seen else ""
