from pathlib import Path

ROOT = Path(__file__).parents[2]
FERRY, BLIGHTBURG, QUICK = (
    (ROOT / "examples" / f"{name}.yaml").read_text(encoding="utf-8")
    for name in ("night-ferry", "blightburg-homebrew", "the-quick-homebrew")
)


def brew(table, file):
    return table.gm.request("PUT", "homebrew", {"file": file})


def odds(table, name, move, **inputs):
    reply = table.gm.post(f"moves/{move}/odds", characterId=table.characters[name], **inputs)
    return {each["outcome"]: each["fraction"] for each in reply["outcomes"]}


def playable(table, name, move):
    moves = table.players[name].get(f"characters/{table.characters[name]}/moves")["moves"]
    return next(each for each in moves if each["key"] == move)
