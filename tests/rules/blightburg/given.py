"""Faces that give each outcome at +0, and parts of sheets."""

FULL, PARTIAL, MISS = [9, 9], [5, 6], [1, 2]
WITCH = {"demon": "DEATH"}
SPELLS = ["TERROR", "COMPULSION", "ILLUSION", "CURSE", "DIVINATION", "TELEKINESIS"]


def meter(proud=0, meek=0):
    return [{"name": "Proud", "marks": proud}, {"name": "Meek", "marks": meek}]


def modifiers(played):
    return [(each.source, each.value) for each in played.roll.modifiers]


def stored(scene, who):
    return [each.source for each in scene.sheet(who).stored_advantages]


def foresight():
    """The `storedAdvantages` that one Divination leaves."""
    return [{"key": "seen", "source": "Divination", "fits": "EXPLOIT"}]
