"""From the API's replies to lines of chat, whatever the game."""

from collections.abc import Iterator
from typing import Any

from movekeeper.client.shapes import Character, Json, Move, Odds, PlayableMove, Prompt

from .reading import plain, short

# Every move takes these.
_COMMON_INPUTS = ("expectedVersion", "characterId", "dice", "enterAllDice", "audience", "note")


def handle(prompt: Prompt) -> str:
    """Enough of its id to tell it from the few others that are open."""
    return f"#{prompt['id'][-4:]}"


def question(prompt: Prompt) -> Iterator[str]:
    yield f"{handle(prompt)} {prompt['question']}"
    wanted = []
    for number, option in enumerate(prompt["options"] or (), 1):
        yield f"  {number}. {option['label']}"
    if pick := prompt["pick"]:
        count = pick["min"] if pick["min"] == pick["max"] else f"{pick['min']} to {pick['max']}"
        wanted.append(f"{count} of those numbers")
    if span := prompt["number"]:
        wanted.append(f"{'number=' if wanted else 'a number from '}{span['min']} to {span['max']}")
    if groups := prompt["dice"]:
        dice = ", then ".join(f"{g['count']}d{g['sides']} ({g['label']})" for g in groups)
        wanted.append(f"the faces of {dice}")
    if text := prompt["text"]:
        words = f'text="{text["label"]}"' if wanted else f"your words ({text['label']})"
        wanted.append(words if text["required"] else f"{words} if you like")
    for field in prompt["fields"] or ():
        values = ", ".join(option["label"] for option in field["options"] or ())
        values = "yes or no" if field["kind"] == "BOOLEAN" else values
        label = field["label"] + ("" if field["required"] else " (optional)")
        yield f"  {field['key']}=… {label}{': ' if values else ''}{values}"
    verb = "Whisper" if prompt["sealed"] else "Say"
    yield f"  {verb} !answer with {', and '.join(wanted) or 'those fields'}."


def odds(move: Move, chances: Odds) -> Iterator[str]:
    labels = {outcome["key"]: outcome["label"] for outcome in move["outcomes"]}
    yield f"The odds of {move['name']}:"
    for each in chances["outcomes"]:
        bar = "█" * round(20 * each["probability"])
        label = labels.get(each["outcome"], each["outcome"])
        yield f"  {bar:░<20} {each['probability']:4.0%} {label}"


def move(described: Move, now: PlayableMove) -> Iterator[str]:
    yield f"{described['name']}: {described['trigger']}"
    if now["reason"]:
        yield f"  {now['reason']}"
    choices = {each["input"]: each["options"] for each in now["choices"]}
    root = described["inputSchema"]
    for name, schema in root["properties"].items():
        if name not in _COMMON_INPUTS:
            needed = " (needed)" if name in root["required"] else ""
            labels = [option["label"] for option in choices.get(name, ())]
            options = ", ".join(labels or plain(schema, root).get("enum", ()))
            yield f"  {short(name)}=…{needed} {options or schema.get('description', '')}".rstrip()


def _told(value: Any) -> str:
    """Empty for what a sheet leaves blank."""
    if isinstance(value, dict):
        if {"label", "value"} <= value.keys():
            return f"{value['label']} {value['value']}"
        parts = ((key, _told(each)) for key, each in value.items() if key != "key")
        return ", ".join(f"{key} {told}" for key, told in parts if told)
    if isinstance(value, list):
        return "; ".join(map(_told, value))
    return "" if value is None or value is False else "yes" if value is True else str(value)


def sheet(character: Character) -> Iterator[str]:
    def marked(path: str, told: str) -> str:
        return f"{told or 'none'} (secret)" if path in character["secrets"] else told

    yield f"The sheet of {character['label']}:"
    for key, value in character["sheet"].items():
        paths = [f"{key}.{at}" for at in range(len(value))] if isinstance(value, list) else []
        entries = zip(paths, value, strict=True) if paths else ()
        told = "; ".join(marked(path, _told(each)) for path, each in entries) or _told(value)
        if key != "type" and (told := marked(key, told)):
            yield f"  {key}: {told}"


def undo(preview: Json, to_version: int | None) -> list[str]:
    command = f"!undo {preview['expectedVersion']}" + (f" to {to_version}" if to_version else "")
    return [*preview["summary"].splitlines(), f"Say {command} to go ahead."]
