from movekeeper.commands import campaigns, tracks
from tests.language.given import value
from tests.rules.scene import read

CHOICE, NUMBER, QUESTION = "homebrew-choice", "homebrew-number", "homebrew-question"
# A pool of two dice that gives each result.
CRITICAL, SUCCESS, PARTIAL, BAD = [6, 6], [2, 6], [5, 1], [3, 2]


def crew(scene, flags=None, texts=None, **scores):
    """Edit the crew's sheet. A key has underscores here in place of its hyphens."""
    scores = {key.replace("_", "-"): number for key, number in scores.items()}
    changes = {"scores": scores, "flags": flags or {}, "texts": texts or {}}
    edit = read(campaigns.CampaignEdit, changes)
    return scene.do(lambda table: campaigns.edit_campaign(table, edit))


def shared(scene, *keys):
    return tuple(value(scene, None, key) for key in keys)


def clock(scene, name="The vault", size=8):
    scene.do(lambda table: tracks.create_track(table, tracks.NewTrack(name=name, size=size)))
    return next(track.id for track in scene.state.tracks.values() if track.name == name)


def ticks(scene, track):
    return scene.state.tracks[track].filled


def hurt(scene, who, **levels):
    cards = [{"deck": "harm", "name": name, "scores": {"level": n}} for name, n in levels.items()]
    scene.edit(who, cards=cards)


def harm(scene, who):
    return {card.name: card.entry("level").value for card in scene.sheet(who).cards}


def faction(scene, name, tier, status):
    return scene.npc(name, kind="faction", scores={"faction-tier": tier, "status": status})


def pick(scene, *options, roll=None):
    """Answer the open choice with each of these in turn. `roll` is for the last."""
    for option in options[:-1]:
        scene.answer(CHOICE, option)
    return scene.answer(CHOICE, options[-1], roll=roll)
