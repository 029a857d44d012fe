"""How the random player makes moves and answers prompts, and what it expects of both."""

from collections import Counter
from fractions import Fraction

from movekeeper.checking.values import is_list
from movekeeper.client import Refused
from tests.support.random_seats import Seats

COMMON_INPUTS = ("characterId", "expectedVersion", "dice", "enterAllDice", "audience")
# Refusals that do not depend on a move's inputs, and so belong in the list of playable moves.
FORESEEABLE = ("MOVE_UNAVAILABLE", "ROLL_UNSETTLED", "FORBIDDEN", "PAUSED", "NOT_FOUND")
TRIES = 40


def _settled_in(commits):
    """The version and the play of each outcome."""
    return [
        (commit["version"], event["playId"])
        for commit in commits
        for event in commit["events"]
        if event["type"] == "OUTCOME_SETTLED"
    ]


class Moves(Seats):
    def __init__(self, gm):
        super().__init__(gm)
        # How often each move was made, and each (move, outcome) seen. The rarest are tried first.
        self.made = Counter()
        # By move or prompt kind, code and field: refusals of what the API itself had offered.
        self.surprises = Counter()
        self._last_dice = {}
        self.watchers.append(self._note_outcome)

    def _note_outcome(self, who, method, path, body, reply):
        play = isinstance(reply, dict) and reply.get("play")
        if play and play["outcome"] and not path.endswith(("undo", "outcome")):
            self.made[play["move"], play["outcome"]] += 1

    def _explored(self, move):
        return all(self.made[move, outcome["key"]] for outcome in self.moves[move]["outcomes"])

    def _list_moves(self, as_gm=False):
        characters = [
            each
            for each in self.view["characters"]
            if each["id"] not in self.spared
            or (not as_gm and each["memberId"] in self.members("PLAYER"))
        ]
        pcs = [each for each in characters if each["memberId"]]
        character = self.rng.choice(pcs if pcs and self.rng.chance(0.6) else characters)
        who = self.gm_id if as_gm else self.speaker(character["memberId"], character["id"])
        listed = self.client(who).get(f"characters/{character['id']}/moves")["moves"]
        if any(move["key"] not in self.moves for move in listed):
            self.read_catalogue()
        return who, character["id"], [move for move in listed if move["key"] not in self.shunned]

    def _inputs(self, who, character_id, listed, share):
        """Required inputs and about that share of the others, from the choices where it can."""
        rng, schema = self.rng, self.moves[listed["key"]]["inputSchema"]
        body = {k: v for k, v in rng.fields(schema, share).items() if k not in COMMON_INPUTS}
        body.pop("claims", None)
        for choice in listed["choices"]:
            name, required = choice["input"], choice["input"] in schema["required"]
            keys = [option["key"] for option in choice["options"]]
            assert keys or not required, f"{listed['key']} is playable with no {name} to pick"
            if self.is_gm(who):
                keys = [key for key in keys if key not in self.spared]
            body.pop(name, None)
            if keys and (required or rng.chance(3 * share)):
                many = is_list(schema["properties"][name])
                body[name] = rng.some(keys, 1) if many else rng.choice(keys)
        if rng.chance(share):
            body["audience"] = rng.choice(("TABLE", "GM_AND_ME", "GM"))
        return {"characterId": character_id, **body}

    def _dice(self, who, move):
        """Now and then: no faces, which asks for them, or faces for this move's last roll."""
        allowed = self.view["settings"]["enteredDice"]
        may = allowed == "ANYONE" or (allowed == "GM" and self.is_gm(who))
        if may and move and not self._explored(move) and self.rng.chance(0.8):
            return {"enterAllDice": True} if self.rng.chance(0.3) else {"dice": []}
        if not may or not self.rng.chance(0.25):
            return {}
        sides = self._last_dice.get(move, ()) if self.rng.chance(0.5) else ()
        return {"dice": self.rng.faces(sides)}

    def move(self):
        who, character_id, listed = self._list_moves()
        playable = [move for move in listed if move["playable"]]
        if not playable or self.rng.chance(0.02):
            self._unplayable(who, character_id, [move for move in listed if not move["playable"]])
            return
        wear = [self.made[m["key"]] / (1 if self._explored(m["key"]) else 3) for m in playable]
        weights = [(3 + each - min(wear)) ** -1.5 for each in wear]
        (move,) = self.rng.choices(playable, weights)
        key = move["key"]
        for attempt in range(TRIES):
            body = self._inputs(who, character_id, move, 0.25 if attempt < 3 else 0)
            if not body.keys() >= set(self.moves[key]["inputSchema"]["required"]):
                return
            if self.moves[key]["outcomes"] and attempt == 0:
                body |= self._dice(who, key)
            reply = self.send(who, "POST", f"moves/{key}", body)
            if not isinstance(reply, Refused):
                self.made[key] += 1
                if roll := reply["play"] and reply["play"]["roll"]:
                    self._last_dice[key] = [die["sides"] for die in roll["dice"]]
                return
            if reply.code == "MOVE_UNAVAILABLE" and self.game["kinds"]:
                # What a file's move needs and costs may turn on its inputs.
                return
            assert reply.code not in FORESEEABLE, f"{key} was playable, but {body} got {reply}"
            self.surprises[key, reply.code, reply.field] += 1
        raise AssertionError(f"{key} is playable, but not with its choices. {body} got {reply}")

    def _unplayable(self, who, character_id, listed):
        if listed:
            move = self.rng.choice(listed)
            body = self._inputs(who, character_id, move, 0)
            reply = self.send(who, "POST", f"moves/{move['key']}", body)
            assert isinstance(reply, Refused), f"{move} was played"
            assert reply.code in (move["code"], "INVALID_INPUT"), f"{move} got {reply}"

    def _about_a_roll(self, suffix, as_gm):
        who, character_id, listed = self._list_moves(as_gm)
        rolls = [
            each for each in listed if each["playable"] and self.moves[each["key"]]["outcomes"]
        ]
        if not rolls:
            return None, None
        move = self.rng.choice(rolls)
        body = self._inputs(who, character_id, move, 0.25)
        return self.moves[move["key"]], self.send(
            who, "POST", f"moves/{move['key']}/{suffix}", body
        )

    def ask_for_roll(self):
        self._about_a_roll("request", as_gm=True)

    def odds(self):
        move, reply = self._about_a_roll("odds", as_gm=False)
        if move and not isinstance(reply, Refused):
            chances = {row["outcome"]: Fraction(row["fraction"]) for row in reply["outcomes"]}
            assert sum(chances[outcome["key"]] for outcome in move["outcomes"]) == 1, reply

    def answer(self, prompt=None):
        prompt = prompt or self.rng.choice(self.prompts())
        who = self.speaker(prompt["memberId"], prompt["characterId"])
        if not self.is_gm(who):
            seen = {each["id"]: each for each in self.client(who).get()["prompts"]}
            assert prompt["id"] in seen, f"Whoever is asked cannot see {prompt}"
            prompt = seen[prompt["id"]]
        assert prompt["canAnswer"], prompt
        for attempt in range(TRIES):
            said = self.rng.answer(
                prompt, self.spared | self.kept_hidden if self.is_gm(who) else ()
            )
            if attempt == 0 and prompt["dice"] is None and self.rng.chance(0.2):
                said |= self._dice(who, None)
            reply = self.send(who, "POST", f"prompts/{prompt['id']}/answer", said)
            if not isinstance(reply, Refused) or reply.code in ("PAUSED", "ROLL_UNSETTLED"):
                return
            if "dice" not in said or prompt["dice"] is not None:
                self.surprises[prompt["kind"], reply.code, reply.field] += 1
        raise AssertionError(f"{prompt} takes no answer. {said} got {reply}")

    def cancel(self):
        if prompts := self.prompts():
            prompt = self.rng.choice(prompts)
            who = self.speaker(prompt["memberId"], prompt["characterId"])
            (seen,) = (p for p in self.client(who).get()["prompts"] if p["id"] == prompt["id"])
            reply = self.send(who, "POST", f"prompts/{prompt['id']}/cancel", {})
            assert isinstance(reply, Refused) != seen["canCancel"], f"{seen} got {reply}"

    def _ruling(self, move):
        outcomes = self.moves.get(move, {}).get("outcomes") or [{"key": "NONE"}]
        return {"outcome": self.rng.choice(outcomes)["key"], "reason": self.rng.word()}

    def rule(self):
        if plays := [each for each in self.things("plays") if each["outcome"] is None]:
            play = self.rng.choice(plays)
            self.send(self.gm_id, "POST", f"plays/{play['id']}/outcome", self._ruling(play["move"]))

    def overrule(self):
        commits = self.gm.get("log", order="DESC", limit=10)["commits"]
        if play_ids := [each for _, each in _settled_in(commits) if each not in self.spared]:
            play_id = self.rng.choice(play_ids)
            ruling = self._ruling(self.gm.get(f"plays/{play_id}")["move"])
            self.send(self.gm_id, "POST", f"plays/{play_id}/outcome", ruling)

    def replay(self):
        commits = self.gm.get("log", order="DESC", limit=6)["commits"]
        settled = _settled_in(commits)
        spared = any(e["playId"] in self.spared for commit in commits for e in commit["events"])
        if settled and not spared:
            version, play_id = settled[0] if self.rng.chance(0.7) else self.rng.choice(settled)
            body = self._ruling(self.gm.get(f"plays/{play_id}")["move"])
            back = {"toVersion": version - 1} if self.rng.chance(0.5) else {}
            self.send(self.gm_id, "POST", "undo", body | back)
