from pathlib import Path

from movekeeper.commands.homebrew import change_homebrew, compile_file
from movekeeper.language.file.storing import read_file
from movekeeper.runtime.games import find_game, game_of
from tests.rules.scene import Scene

ROOT = Path(__file__).parents[2]
FERRY, BLIGHTBURG, QUICK = (
    (ROOT / "examples" / f"{name}.yaml").read_text(encoding="utf-8")
    for name in ("night-ferry", "blightburg-homebrew", "the-quick-homebrew")
)


def brew(table, file, **more):
    return table.gm.request("PUT", "homebrew", {"file": file, **more})


def brewed(game, file):
    """A scene of the pure engine, under this homebrew."""
    scene = Scene(find_game(game))
    rebrew(scene, file)
    return scene


def rebrew(scene, file, confirm=False):
    def command(table):
        new = file and compile_file(read_file(file), table.game, table.state)
        change_homebrew(table, new, confirmed=confirm)

    played = scene.do(command)
    scene.game = game_of(scene.state)
    return played


def values(scene, who):
    return {score.label: score.value for score in scene.sheet(who).scores}


def odds(table, name, move, **inputs):
    reply = table.gm.post(f"moves/{move}/odds", characterId=table.characters[name], **inputs)
    return {each["outcome"]: each["fraction"] for each in reply["outcomes"]}


def playable(table, name, move):
    moves = table.players[name].get(f"characters/{table.characters[name]}/moves")["moves"]
    return next(each for each in moves if each["key"] == move)
