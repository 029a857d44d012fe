"""Whatever a file holds, only a refusal comes of it. MOVEKEEPER_TEST_COMMANDS makes the runs
longer, and MOVEKEEPER_TEST_SEED makes them other runs."""

import json

from movekeeper.checking.explorer import Explorer
from movekeeper.checking.playtest import Playtest
from movekeeper.commands.homebrew import compile_file
from movekeeper.engine.refusals import Refusal
from movekeeper.language.file.reading import plain_data
from movekeeper.language.file.step_format import VERBS
from movekeeper.language.file.storing import read_file
from movekeeper.language.mistakes import Mistaken
from movekeeper.runtime.games import find_game
from movekeeper.views.catalogue import describe
from tests.homebrew.given import BLIGHTBURG, FERRY, QUICK
from tests.language.random_files import FORMS, Writer, without
from tests.language.strict import Strict
from tests.properties import COMMANDS, FIRST_SEED

ODD_VALUES = [
    None,
    "",
    " ",
    [],
    {},
    [[]],
    [None],
    {"": 1},
    True,
    -1,
    10**30,
    1.5,
    "é" * 300,
    "{",
    "d0",
]
ODD_VALUES += [
    "\u00b2",
    "\u0663d\u0666",
    "any",
    "dice",
    "me",
    "0-0",
    "9" * 5000,
    "(" * 400,
    "-",
    "a b",
]
ODD_TEXTS = [
    *":-#&*!|>'\"{}[],?%@`\t\n\\",
    "\n  ",
    ": ",
    "- ",
    "&a ",
    "*a",
    "<<: ",
    "---\n",
    "\u2028",
]


def runs(quick, commands_each):
    return range(FIRST_SEED, FIRST_SEED + max(quick, COMMANDS // commands_each))


def sound(data):
    """The file's text, once all that the reader objects to has been taken out."""
    for _ in range(15):
        try:
            compile_file(read_file(text := json.dumps(data)), find_game("homebrew"), None)
            return text
        except Mistaken as mistaken:
            data = without(data, [each.path for each in mistaken.mistakes])
    return None


def play(text, seed, commands, game="homebrew"):
    playtest = Strict(text, game, seed)
    describe(playtest.game).model_dump_json()
    explorer = Explorer(playtest, seed)
    explorer.play(commands)
    playtest.check_the_ways_out()
    return explorer


def play_a_random_file(seed):
    text = sound(Writer(seed).file())
    return text and play(text, seed, 120)


def places_in(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from places_in(value)


def mutated(rng, text):
    """Some of its parts are swapped for others, or else some of its letters are."""
    if rng.chance(0.7):
        data = plain_data(text)
        for _ in range(rng.randint(1, 2)):
            (part, key), (other, its) = rng.sample(list(places_in(data)), 2)
            new = json.loads(json.dumps(rng.choice((other[its], its, rng.choice(ODD_VALUES)))))
            if isinstance(part, dict) and not isinstance(new, dict | list) and rng.chance(0.5):
                part[str(new)] = part.pop(key)
            else:
                part[key] = new
        text = json.dumps(data, indent=1)
        if rng.chance(0.8):
            return text
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(text))
        text = text[:at] + rng.choice(["", *ODD_TEXTS]) + text[at + rng.choice((0, 1, 1, 30)) :]
    return text


def read_a_mutated_file(seed, samples):
    """Whether it was sound."""
    rng = Writer(seed)
    game, text = rng.choice(samples)
    text = mutated(rng, text)
    try:
        Playtest(find_game(game), read_file(text))
    except Refusal as refusal:
        assert refusal.message.strip()
        return False
    play(text, seed, 15, game)
    return True


def samples():
    made_up = [("homebrew", sound(Writer(0).file()))]
    return [("homebrew", FERRY), ("blightburg", BLIGHTBURG), ("the-quick", QUICK), *made_up]


def say_random_expressions(seed):
    """Gives how many of them were sound."""
    writer = Writer(seed)
    data, writer.careless = writer.file(), writer.choice((0, 0.1, 0.5))
    blanks = (writer.expression(writer.choice(list(FORMS)), {}, 4) for _ in range(40))
    steps = [{"let": {f"value {at}": each}} for at, each in enumerate(blanks)]
    steps = [it for step in steps for it in (step, {"say": f"{{{next(iter(step['let']))} }}"})]
    data["moves"]["Wander"] = {"trigger": "You talk.", "for": "anyone", "steps": steps}
    if (text := sound(data)) is None:
        return 0
    playtest = Strict(text, seed=seed)
    explorer = Explorer(playtest, seed)
    explorer.goals = [each for each in explorer.goals if each.path[:2] == ("moves", "Wander")]
    explorer.play(30)
    return sum("let" in each for each in json.loads(text)["moves"]["Wander"]["steps"])


def test_random_files_have_every_kind_of_step():
    missing = set(VERBS)
    for seed in range(30):
        if missing and (text := sound(Writer(seed).file())):
            missing -= {key for _, key in places_in(json.loads(text))}

    assert missing == set()


def test_a_random_file_breaks_nothing_in_play():
    explorers = [each for seed in runs(3, 120) if (each := play_a_random_file(seed))]

    goals, missed = (sum(len(getattr(e, it)) for e in explorers) for it in ("goals", "unreached"))
    assert goals - missed > 20 * len(explorers) > 0


def test_a_mutated_file_is_refused_or_plays():
    some = samples()

    assert {read_a_mutated_file(seed, some) for seed in runs(60, 5)} == {True, False}


def test_a_random_expression_is_refused_or_gives_a_value():
    counts = [say_random_expressions(seed) for seed in runs(2, 30)]

    assert 0 < sum(counts) < 40 * len(counts)
