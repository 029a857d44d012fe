"""Random sheets for a game that is a file, from what its catalogue says of fields and cards."""

from movekeeper.checking.values import DICE


def _value(rng, field):
    match field["fieldType"]:
        case "NUMBER":
            return "scores", rng.choice((0, 1, 1, 2, 3, 9))
        case "FLAG":
            return "flags", rng.chance(0.3)
        case "CHOICE":
            return "texts", rng.choice(field["options"])
        case "DICE":
            return "texts", rng.choice(DICE)
        case "CHARACTER":
            return "texts", rng.choice([None, *rng.ids])
    return "texts", rng.word()


def values(rng, fields, share):
    """A few of these fields, since one number that is out of bounds has all of them refused."""
    edit = {}
    for field in rng.some([f for f in fields if not f["computed"] and rng.chance(share)], 2, 4):
        kind, value = _value(rng, field)
        edit.setdefault(kind, {})[field["key"]] = value
    return edit


def _card(rng, deck):
    own = {"deck": deck["key"], "name": rng.word()}
    card = {"card": rng.choice(deck["cards"])["key"]} if deck["cards"] else own
    return (own if deck["blank"] and rng.chance(0.5) else card) | values(rng, deck["fields"], 0.2)


def sheet(rng, game, share, old=None):
    kinds = {kind["key"]: kind for kind in game["kinds"]}
    kind = old["kind"] if old else rng.choice([None, None, *kinds])
    edit = values(rng, kinds[kind]["fields"], share) | ({} if old else {"kind": kind})
    decks = {deck["key"]: deck for deck in game["decks"] if deck["cards"] or deck["blank"]}
    if (playbooks := decks.pop("playbook", None)) and kind is None and rng.chance(1.5 * share):
        edit["playbook"] = rng.choice(playbooks["cards"])["key"]
    if kind is None and decks:
        edit["cards"] = [_card(rng, deck) for deck in rng.some(list(decks.values()))]
    return edit
