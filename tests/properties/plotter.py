"""A random table that makes every move in secret, with a marked text in each free input."""

import itertools

from movekeeper.checking.values import wants_dice
from movekeeper.client import Refused
from movekeeper.engine.model import NAME_PATTERN, TEXT_PATTERN
from tests.support.random_player import RandomPlayer

MARK = "Hush"
# Nobody is made a GM, and nothing is revealed on purpose.
_NEVER = ("change_role", "remove_member", "hide_or_reveal", "blunder", "pause")


def _patterns(schema):
    return [kind.get("pattern") for kind in schema.get("anyOf", [schema])]


def _free_text(schema):
    """Gives `str` or `list` for an input that takes any words, and None for another."""
    for kind in schema.get("anyOf", [schema]):
        if kind.get("pattern") in (NAME_PATTERN, TEXT_PATTERN):
            return str
        if kind.get("type") == "array" and _free_text(kind["items"]):
            return list
    return None


class Plotter(RandomPlayer):
    def __init__(self, gm, seed):
        super().__init__(gm, seed, never=_NEVER)
        self._actions["send_back"] = 4
        self._numbers = itertools.count()
        # Each (move, input) and (prompt kind, input) that has been given a mark.
        self.marked = set()

    def mark(self):
        return f"{MARK}{next(self._numbers)}"

    def free_inputs(self, move):
        """Less those that name something which is on a sheet already."""
        named = {"exploit", "invoke", "trait", "power", "overrides", "stat"}
        inputs = self.moves[move]["inputSchema"]["properties"]
        kinds = {name: _free_text(schema) for name, schema in inputs.items() if name not in named}
        if self.game["kinds"]:
            # In a file's move, a name is a pick from a list, or dice.
            return {name: str for name in kinds if TEXT_PATTERN in _patterns(inputs[name])}
        return {name: kind for name, kind in kinds.items() if kind}

    def _in_secret(self, move, body):
        free = self.free_inputs(move)
        if body.get("question") not in ("FEELINGS", "PERSUASION"):
            free.pop("blank", None)
        marks = {name: self.mark() if kind is str else [self.mark()] for name, kind in free.items()}
        return move, marks, {"audience": self.rng.choice(("GM_AND_ME", "GM"))}

    def _answer_in_secret(self, prompt):
        written = (each for each in prompt["fields"] or () if each["kind"] in ("NAME", "TEXT"))
        text = {} if wants_dice(prompt) else {"text": self.mark()}
        return text, {each["key"]: self.mark() for each in written}

    def _is_secret(self, play_id):
        return any(p["id"] == play_id and p["audience"] != "TABLE" for p in self.view["plays"])

    def _is_owed_in_secret(self, owed_id):
        (owed,) = (each for each in self.view["owedMoves"] if each["id"] == owed_id)
        return self.gm.play(owed["playId"])["audience"] != "TABLE"

    def send(self, member_id, method, path, body=None):
        kind, name, action = (*path.split("/"), "", "")[:3]
        about, marks, prompts = None, {}, {each["id"]: each for each in self.view["prompts"]}
        if kind == "moves" and action != "odds" and name in self.moves:
            about, marks, audience = self._in_secret(name, body)
            body = body | marks | audience
        elif kind == "prompts" and not self._is_secret(prompts[name]["playId"]):
            # To answer it could be to use a secret in the open.
            if action == "answer":
                member_id, path, body = self.gm_id, f"prompts/{name}/cancel", {}
        elif action == "answer":
            about, (text, fields) = prompts[name]["kind"], self._answer_in_secret(prompts[name])
            marks = text | fields
            body = body | text | ({"fields": body.get("fields", {}) | fields} if fields else {})
        elif kind in ("posts", "rolls"):
            secret = {"audience": self.rng.choice(("GM_AND_ME", "GM"))}
            body = body | secret | {"text" if kind == "posts" else "note": self.mark()}
            body.pop("toMemberIds", None)
        elif action == "make" and self._is_owed_in_secret(name):
            body = {"text": self.mark()}
        elif action in ("cancel", "outcome") or (kind == "undo" and self._undoes_a_secret(body)):
            body = body | {"reason": self.mark()}
        reply = super().send(member_id, method, path, body)
        if not isinstance(reply, Refused):
            self.marked |= {(about, each) for each in marks}
        return reply

    def _undoes_a_secret(self, body):
        (last,) = self.gm.get("log", order="DESC", limit=1)["commits"]
        started = (each for each in last["events"] if each["type"] == "PLAY_STARTED")
        secret = last["events"][0] in started and last["events"][0]["audience"] != "TABLE"
        return "outcome" in body or secret

    def send_back(self):
        """An editor saves all that it has read, with a change of its own."""
        character = self._any("characters")
        sheet = character["sheet"] | {"age" if "age" in character["sheet"] else "notes": None}
        for harm in sheet.get("harms", ())[:1]:
            sheet["harms"] = [*sheet["harms"][1:], harm | {"permanent": True}]
        self.send(self.gm_id, "PATCH", f"characters/{character['id']}", {"sheet": sheet})
        if threat := self._any("threats"):
            facts = [f"{fact}." for fact in threat["facts"][self.rng.randint(0, 1) :]]
            self.send(self.gm_id, "PATCH", f"threats/{threat['id']}", {"facts": facts})

    def play_each_move(self):
        """Once each, where some character can, and through to its end."""
        for key in self.moves:
            self.shunned = set(self.moves) - {key}
            for character in self.things("characters"):
                listed = self.gm.get(f"characters/{character['id']}/moves")["moves"]
                (move,) = (each for each in listed if each["key"] == key)
                if move["playable"] and self._made(character, move):
                    break
            self.finish()
        self.shunned = set()

    def _made(self, character, move):
        who = self.gm_id if self.moves[move["key"]]["gmOnly"] else character["memberId"]
        for _ in range(8):
            body = self._inputs(who or self.gm_id, character["id"], move, 0.1)
            reply = self.send(who or self.gm_id, "POST", f"moves/{move['key']}", body)
            if not isinstance(reply, Refused):
                return True
        return False
