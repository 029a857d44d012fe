"""All that the random player does besides moves: sheets, threats, seats and the passing of time."""

from movekeeper.client import Refused
from tests.support import random_fields
from tests.support.random_between import BETWEEN_MOVES, Between

# How often each is done. Answers are added to these, the more the more prompts are open.
ACTIONS = {
    "move": 50,
    "odds": 2,
    "ask_for_roll": 3,
    "cancel": 2,
    "rule": 2,
    "overrule": 3,
    "replay": 1.5,
    "undo": 1.5,
    "add_character": 1.5,
    "edit_character": 8,
    "hide_or_reveal": 2,
    "hand_over": 0.5,
    "remove_character": 0.7,
    "add_threat": 4,
    "edit_threat": 3,
    "remove_threat": 0.7,
    "add_member": 0.7,
    "change_role": 0.4,
    "remove_member": 0.3,
    "edit_campaign": 0.7,
    "end_scene": 1.5,
    "end_session": 1,
    "pause": 0.3,
    "blunder": 2,
    **BETWEEN_MOVES,
}
CROWD = 7


class Hands(Between):
    def _any(self, kind):
        things = [each for each in self.things(kind) if each["id"] != self.gm_id]
        return self.rng.choice(things) if things else None

    def _sheet(self, share, sheet=None):
        """For a new character, or as an edit of this one."""
        if self.game["kinds"]:
            return random_fields.sheet(self.rng, self.game, share, sheet)
        return self.rng.fields(self.game["sheetSchema"], share)

    def add_character(self):
        rng = self.rng
        if len(self.things("characters")) >= CROWD:
            self.remove_character()
        player = rng.choice(self.members("PLAYER")) if rng.chance(0.65) else None
        who = self.speaker(player, None) if rng.chance(0.5) else self.gm_id
        body = {"name": f"{rng.word()} {self.commands}", "sheet": self._sheet(0.6)}
        body |= {"memberId": player} if player else {"hidden": rng.chance(0.5)}
        self.send_what_fits(who, "POST", "characters", body)

    def edit_character(self):
        rng, character = self.rng, self._any("characters")
        who, body = (
            self.speaker(character["memberId"], None),
            {"sheet": self._sheet(0.1, character["sheet"])},
        )
        counters = rng.some(self.game["counters"], 0, 2)
        body["deltas"] = [{"counter": each["key"], "by": rng.randint(-2, 4)} for each in counters]
        for name in ("reason", "gmNotes", "name"):
            if rng.chance(0.5 if name == "reason" else 0.05):
                body[name] = rng.word()
        self.send_what_fits(who, "PATCH", f"characters/{character['id']}", body)

    def hide_or_reveal(self):
        kind = "threats" if self.view["threats"] and self.rng.chance(0.5) else "characters"
        npcs = [each for each in self.things(kind) if not each.get("memberId")]
        if npcs and (thing := self.rng.choice(npcs))["id"] not in self.kept_hidden:
            self.send(self.gm_id, "PATCH", f"{kind}/{thing['id']}", {"hidden": not thing["hidden"]})

    def hand_over(self):
        body = {"memberId": self.rng.choice([None, self.gm_id, *self.members("PLAYER")])}
        self.send(self.gm_id, "PATCH", f"characters/{self._any('characters')['id']}", body)

    def remove_character(self):
        character = self._any("characters")
        who = self.speaker(character["memberId"], None)
        self.send(who, "DELETE", f"characters/{character['id']}")

    def add_threat(self):
        if schema := self.game["threatSchema"]:
            if len(self.things("threats")) >= CROWD:
                self.remove_threat()
            body = {"name": f"{self.rng.word()} {self.commands}", "hidden": self.rng.chance(0.3)}
            self.send_what_fits(self.gm_id, "POST", "threats", body | self.rng.fields(schema, 0.95))

    def edit_threat(self):
        if threat := self._any("threats"):
            body = {"reason": self.rng.word()} | self.rng.fields(self.game["threatEditSchema"], 0.3)
            self.send_what_fits(self.gm_id, "PATCH", f"threats/{threat['id']}", body)

    def remove_threat(self):
        """Moves make threats too, so a crowd of them is thinned."""
        for _ in range(max(1, len(self.things("threats")) - CROWD)):
            if threat := self._any("threats"):
                self.send(self.gm_id, "DELETE", f"threats/{threat['id']}")

    def add_member(self):
        if len(self.things("members")) >= CROWD:
            self.remove_member()
        role = "PLAYER" if self.members("SPECTATOR") else "SPECTATOR"
        body = {"name": f"Guest {self.commands}", "role": role}
        seated = self.send(self.gm_id, "POST", "members", body)
        assert not isinstance(seated, Refused), seated
        self.clients[seated["member"]["id"]] = self.gm.with_token(seated["token"])

    def change_role(self):
        if member := self._any("members"):
            role = self.rng.choice(("GM", "PLAYER", "PLAYER", "SPECTATOR"))
            self.send(self.gm_id, "PATCH", f"members/{member['id']}", {"role": role})

    def remove_member(self):
        if member := self._any("members"):
            self.send(
                self.rng.choice((self.gm_id, member["id"])), "DELETE", f"members/{member['id']}"
            )

    def edit_campaign(self):
        body = {"settings": self.rng.fields(self.game["settingsSchema"], 0.7)}
        body |= {name: self.rng.word() for name in self.rng.some(("name", "gmNotes"))}
        body |= random_fields.values(self.rng, self.game["sharedFields"], 0.2)
        self.send_what_fits(self.gm_id, "PATCH", "", body)

    def end_scene(self):
        self.send(self.gm_id, "POST", "scene/end", {})

    def end_session(self):
        self.send(self.gm_id, "POST", "session/end", {})

    def pause(self):
        self.send(self.rng.choice(self.view["members"])["id"], "POST", "pause")

    def lift_pause(self):
        self.send(self.gm_id, "DELETE", "pause")

    def undo(self):
        version = max(1, self.view["version"] - self.rng.choice((1, 2, 3, 5, 12)))
        self.send(
            self.gm_id, "POST", "undo", {"toVersion": version} if self.rng.chance(0.6) else {}
        )

    def blunder(self):
        """A player or a spectator tries something at random, on things hidden from them too."""
        rng = self.rng
        who = rng.choice(self.members("PLAYER") + self.members("SPECTATOR"))
        rng.ids = [each["id"] for each in (*self.view["characters"], *self.view["threats"])]
        prompts = [each for each in self.prompts() if each["memberId"] != who]
        if prompts and rng.chance(0.3):
            prompt = rng.choice(prompts)
            reply = self.send(who, "POST", f"prompts/{prompt['id']}/answer", rng.answer(prompt))
            assert isinstance(reply, Refused), f"Somebody who was not asked answered {prompt}"
            return
        move = self.moves[rng.choice(rng.keys)]
        body = rng.fields(move["inputSchema"], 0.3)
        body.pop("expectedVersion", None)
        if own := [each["id"] for each in self.view["characters"] if each["memberId"] == who]:
            body["characterId"] = rng.choice([*own, *own, body["characterId"]])
        self.send(who, "POST", f"moves/{move['key']}{rng.choice(('', '', '/odds'))}", body)
