"""The export of a campaign of any length. One game session is played, and written over and over."""

import json
import re

from movekeeper.testing import Table

MOVES_A_SESSION = 160
# The commits before the first move: the campaign, two members and their characters.
_OPENING = 5
# The numbers that go up with each commit or game session. A play's id has a version in it.
_NUMBERED = re.compile(r'("version":|_(?=\d+-)|"session":|"scene":|"seedNumber":)(\d+)')
_VERSIONS = ('"version":', "_")


def _settle(table, result):
    for prompt in result["prompts"]:
        if prompt["options"]:
            table.gm.answer(prompt, prompt["options"][0]["key"])
        else:
            table.gm.post(f"prompts/{prompt['id']}/cancel")


def played_session(client):
    """An export. A move with no prompt and one that may have some take turns."""
    table = Table(client)
    for turn in range(MOVES_A_SESSION // 2):
        name = ("Ann", "Bo")[turn % 2]
        _settle(table, table.move(name, "deceive"))
        _settle(table, table.move(name, "face-danger", stat="WILL"))
    _settle(table, table.gm.post("session/end"))
    return client.http.get(table.gm.url("export"), headers=table.gm.headers).text


def write_export(session, commits, file):
    """With that game session as often as it takes to have so many commits."""
    header, *lines, _ = (line.removesuffix(",") for line in session.splitlines())
    opening, played = lines[:_OPENING], lines[_OPENING:]
    sessions = -(-(commits - _OPENING) // len(played))
    version = _OPENING + sessions * len(played)
    header = json.loads(f"{header}]}}") | {"version": version}
    pieces = _NUMBERED.split(",\n".join(played))
    steps = [len(played) if label in _VERSIONS else 1 for label in pieces[1::3]]
    numbers = [int(each) for each in pieces[2::3]]
    with file.open("w", encoding="utf-8") as out:
        out.write(json.dumps(header).removesuffix("]}") + "\n" + ",\n".join(opening))
        for at in range(sessions):
            pieces[2::3] = [str(n + at * step) for n, step in zip(numbers, steps, strict=True)]
            out.write(",\n" + "".join(pieces))
        out.write("\n]}\n")
