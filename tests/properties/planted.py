"""Secrets to plant in a campaign. Each has two forms, of which `twin` (0 or 1) picks one.

Each returns the ids of the things that it is about.
"""

SHEETS = {
    "blightburg": (
        {},
        {"stats": {"might": 4, "will": -2}, "stress": 5, "grit": 7, "deepTraits": ["Sly"]},
    ),
    "dungeon-world": ({"kind": "monster"}, {"playbook": "wizard", "flags": {"weak": True}}),
    "forged-in-the-dark": ({}, {"scores": {"stress": 5}}),
    "ironsworn": ({}, {"scores": {"momentum": -4}, "flags": {"wounded": True}}),
    "the-quick": ({}, {"shadowDice": 3, "harms": [{"kind": "PHYSICAL"}], "powers": ["Fog"]}),
}
# One roll is settled at once. The other waits for the GM, and in Blightburg is not yet settled.
BLIND_ROLLS = {
    "blightburg": ({"grit": 3}, "face-danger", {"stat": "WILL"}, ((10, 10), (6, 6))),
    "ironsworn": ({}, "gather-information", {}, ((6, 1, 2), (1, 9, 10))),
    "the-quick": ({}, "try", {"extraAdvantage": 1}, ((6,), (2,))),
}


def _pc(player, seat, sheet):
    client = player.client(player.members("PLAYER")[seat])
    return client, client.post("characters", name=f"PC {seat}", sheet=sheet)["character"]["id"]


def sealed_bid(player, dice, twin):
    (ann, roller), (bo, target) = (_pc(player, seat, {"grit": 5}) for seat in (0, 1))
    (oppose,) = ann.move("deceive", roller, targetId=target)["prompts"]
    bids = bo.answer(oppose, "will")["prompts"]
    (anns,) = (each for each in bids if each["characterId"] == roller)
    ann.answer(anns, number=(0, 4)[twin])
    player.spared.add(oppose["playId"])
    return [roller, oppose["playId"]]


def hidden_sheet(player, dice, twin):
    sheet = SHEETS[player.view["game"]][twin]
    npc = player.gm.post("characters", name="Lurker", hidden=True, sheet=sheet)["character"]["id"]
    made = [npc]
    if player.game["threatSchema"]:
        threat = player.gm.post("threats", name="Rot", hidden=True, marks=(0, 5)[twin])
        made.append(threat["threat"]["id"])
    player.spared.update(made)
    return made


def _an_npc_is_in_an_open_play(view):
    npcs = {each["id"] for each in view["characters"] if not each["memberId"]}
    return any(
        play["audience"] == "TABLE" and npcs & {play["characterId"], *play["targetIds"]}
        for play in view["plays"]
    )


def hidden_names(player, dice, twin):
    """What was in the open, and in play, is hidden under a new name. No rule turns on a name, so
    the GM may go on playing with it, short of revealing it."""
    player.shunned.add("rip-the-veil")
    player.gm.post("characters", name="Stranger")
    if player.game["threatSchema"]:
        player.gm.post("threats", name="Rot", echo=True, marks=6)
    player.look()
    for _ in range(40):
        if _an_npc_is_in_an_open_play(player.view):
            break
        player.move()
    hidden = []
    for kind in ("characters", "threats"):
        for thing in (each for each in player.view[kind] if not each.get("memberId")):
            player.gm.patch(f"{kind}/{thing['id']}", hidden=True, name=("Bishop", "A dog")[twin])
            hidden.append(thing["id"])
    player.kept_hidden.update(hidden)
    return hidden[:1] + hidden[1:][-1:]


def gm_notes(player, dice, twin):
    notes = (None, "She is the heir.")[twin]
    _, character = _pc(player, 0, {})
    # So that both twins make a real edit next, and a GM's undo reaches as far in each.
    player.gm.patch(f"characters/{character}", gmNotes="To be decided.")
    player.gm.patch(f"characters/{character}", gmNotes=notes)
    player.gm.patch(gmNotes=notes)
    return [character]


def gm_only_fields(player, dice, twin):
    """On a monster that players see and strike. Neither form of it can die."""
    texts = {"instinct": ("To feed", "To flee")[twin], "notes": (None, "It is a prince.")[twin]}
    sheet = {"kind": "monster", "scores": {"hp": (700, 900)[twin]}, "texts": texts}
    monster = player.gm.post("characters", name="Ogre", sheet=sheet)["character"]["id"]
    client, character = _pc(player, 0, {})
    dice.next_roll(4, 4)
    client.move("hack-and-slash", character, targetId=monster)
    player.spared.add(monster)
    return [character, monster]


def blind_roll(player, dice, twin):
    sheet, move, inputs, faces = BLIND_ROLLS[player.view["game"]]
    client, character = _pc(player, 0, sheet)
    dice.next_roll(*faces[twin])
    play = client.move(move, character, audience="GM", **inputs)["play"]["id"]
    player.spared.update((character, play))
    return [character, play]


def between_moves(player, dice, twin):
    """A hidden track on an outsider's own character, a private word, and a blind free roll."""
    gm, words = player.gm, ("She is the heir.", "He lies.")[twin]
    client, character = _pc(player, 0, {})
    fields = [{"key": "note", "text": words}]
    track = gm.create_track(words, hidden=True, characterId=character, fields=fields)["track"]["id"]
    gm.update_track(track, filled=(1, 4)[twin], reason=words)
    gm.say(words, toMemberIds=[player.members("PLAYER")[1]])
    dice.next_roll((1, 20)[twin])
    client.roll("d20", characterId=character, audience="GM")
    player.spared.add(track)
    return [character, track]


def late_ruling(player, dice, twin):
    """A blind roll, which the GM overrules with a reason. Neither outcome touches a sheet."""
    character, play = blind_roll(player, dice, twin)
    outcome = ("PARTIAL", "FULL") if player.view["game"] == "blightburg" else ("ONLY", "AS_PLANNED")
    reason = ("The rope was frayed.", "The guard was bribed.")[twin]
    player.gm.post(f"plays/{play}/outcome", outcome=outcome[twin], reason=reason)
    return [character, play]
