"""The phrase reader, held to the installed Ironsworn, whose moves were written from the book.

Each move is played under both with the same dice, down every path of its prompts. All that the
reader does on one of its paths must also happen on one of ours.
"""

import json
from collections import Counter
from itertools import combinations

from movekeeper.commands import answers
from movekeeper.engine.prompts import Answer
from movekeeper.engine.refusals import Refusal
from movekeeper.importers.datasworn import IMPORTER
from movekeeper.importers.importer import ImportRequest
from movekeeper.importers.sources import Source
from movekeeper.importers.writer import game_file
from movekeeper.runtime.game_files import GAME_FILES
from tests.datasworn.given import published
from tests.rules.ironsworn.given import GAME, Saga

# An action die of 2 gives these outcomes with any stat, and so do 4 boxes of progress.
CHALLENGES = {"strong hit": (1, 1), "weak hit": (1, 10), "miss": (10, 10)}
# Ours takes harm or stress ahead of the roll, and the reader leaves that to the table.
INPUTS = {"harm": 0, "stress": 0, "number": 3}
SUPPLY = 3


def saga(game, fight):
    scene = Saga(game, momentum=0, health=3, spirit=3)
    shared = scene.state.shared
    supply = shared.entry("supply").but(value=SUPPLY)
    scene.state = scene.state.but(shared=shared.with_entries(supply))
    for kind in ("vow", "journey", fight):
        scene.track(kind, "Dangerous", filled=16, name=kind)
    return scene


def answers_to(ask):
    if ask.options is not None:
        keys = [option.key for option in ask.options]
        sizes = range(ask.pick.min, ask.pick.max + 1)
        return [Answer(picked) for size in sizes for picked in combinations(keys, size)]
    if ask.number:
        return [Answer(number=n) for n in range(ask.number.min, min(ask.number.max, 2) + 1)]
    return [Answer(text="Something")]


def effects(scene, events, play_id):
    """Those of the move itself. What comes of a move that it starts is that move's affair."""
    found = Counter()
    for event in events:
        if event.type == "PLAY_STARTED" and event.play_id != play_id:
            found[f"starts {scene.state.plays[event.play_id].move}"] = 1
        elif event.play_id != play_id:
            continue
        elif event.type == "COUNTER_CHANGED":
            found[event.counter] += event.after - event.before
        elif event.type == "TRACK_MARKED":
            found["progress"] += event.after - event.before
        elif event.type == "SHARED_CHANGED" and event.scores:
            found["supply"] = event.scores[0].value - SUPPLY
    found["next roll"] = sum(each.bonus for each in scene.sheet(scene.ann).forward)
    found["rolls on a table"] = bool(scene.state.plays[play_id].side_roll)
    return frozenset((what, int(amount)) for what, amount in found.items() if amount)


def paths(scene, play_id, events, challenge):
    """The effects at the end of each way through the move's own prompts. No other dice fall."""
    state = scene.state
    prompt = next((each for each in state.prompts.values() if each.play_id == play_id), None)
    if prompt is None or (prompt.ask.dice and state.plays[play_id].side_roll):
        yield effects(scene, events, play_id)
        return
    if prompt.ask.dice:
        replies = [Answer(dice=(2, *challenge)[-sum(each.count for each in prompt.ask.dice) :])]
    else:
        replies = answers_to(prompt.ask)
    for reply in replies:
        scene.state = state
        played = scene.do(lambda table, it=reply: answers.answer_prompt(table, prompt.id, it, None))
        yield from paths(scene, play_id, events + played.events, challenge)


def ways(scene, key, challenge):
    start, offered = scene.state, scene.choices(scene.ann, key)
    taken = {field.alias for field in scene.game.moves[key].input.model_fields.values()}
    inputs = {name: offered[name][0] for name in ("stat", "approach") if name in offered}
    inputs |= {name: value for name, value in INPUTS.items() if name in taken}
    inputs |= {"harm": 2} if key in ("strike", "clash") and "harm" in taken else {}
    try:
        played = scene.move(key, enterAllDice=True, **inputs)
        return set(paths(scene, played.play.id, played.events, challenge))
    except Refusal:
        # Such as Face a Setback, which ours allows only at -6 momentum.
        return set()
    finally:
        scene.state = start


def test_no_effect_that_is_read_from_the_book_disagrees_with_ours():
    moves_alone = published("classic-0.1.0").json() | {"assets": {}, "oracles": {}}
    draft = IMPORTER.read(ImportRequest([Source("classic.json", json.dumps(moves_alone).encode())]))
    game, _ = GAME_FILES.compiled("read", game_file(draft.game))
    theirs, ours = saga(game, "combat"), saga(GAME, "foe")
    ours.ally()
    ours.edit(ours.ann, cards=[{"deck": "companion", "name": "Dog"}])
    keys = [key for key in theirs.game.moves if key not in ("mark-progress", "roll-on-a-table")]
    assert len(keys) == 35

    found, written, disagreements = set(), set(), []
    for key in keys:
        rolled = theirs.game.moves[key].outcomes
        for outcome, challenge in CHALLENGES.items() if rolled else [("", (1, 1))]:
            read, right = ways(theirs, key, challenge), ways(ours, key, challenge)
            assert read, f"{key} could not be played"
            wrong = [it for it in read if it and not any(it <= each for each in right)]
            disagreements += [(key, outcome, sorted(each)) for each in wrong]
            found |= {(key, outcome, what, n > 0) for each in read for what, n in each}
            written |= {(key, outcome, what, n > 0) for each in right for what, n in each}

    assert disagreements == []
    assert len(found) >= len(written) / 2
