"""What the random player does between moves: posts, free dice, tracks and owed GM moves."""

from movekeeper.client import Refused
from tests.support.random_moves import Moves

BETWEEN_MOVES = {
    "post": 2,
    "roll_dice": 2,
    "add_track": 1.5,
    "edit_track": 2.5,
    "remove_track": 0.3,
    "settle_owed_move": 1.5,
    "read_inbox": 0.5,
}
# Each formula, with the sides of its dice.
FORMULAS = {"d100": [100], "4d6kh3+1": [6] * 4, "2d8 - 1d4": [8, 8, 4], "2d20kl1": [20, 20]}
TRACKS = 6


class Between(Moves):
    def _voice(self):
        """A member, and a request that names an audience and perhaps a character of theirs."""
        rng = self.rng
        character = rng.choice(self.things("characters"))
        body = {"audience": rng.choice(("TABLE", "TABLE", "GM_AND_ME", "GM"))}
        body |= {"characterId": character["id"]} if rng.chance(0.5) else {}
        return self.speaker(character["memberId"], None), body

    def post(self):
        rng, (who, body) = self.rng, self._voice()
        if rng.chance(0.25):
            body["toMemberIds"] = [each["id"] for each in rng.some(self.view["members"], 1)]
        self.send(who, "POST", "posts", body | {"text": rng.word()})

    def roll_dice(self):
        rng, (who, body) = self.rng, self._voice()
        body["formula"] = formula = rng.choice(list(FORMULAS))
        body |= {"note": rng.word()} if rng.chance(0.3) else {}
        body |= {"dice": rng.faces(FORMULAS[formula])} if rng.chance(0.2) else {}
        self.send_what_fits(who, "POST", "rolls", body)

    def _track_parts(self):
        rng = self.rng
        parts = {
            "name": rng.word(),
            "size": rng.randint(1, 12),
            "filled": rng.randint(0, 5),
            "hidden": rng.chance(0.6),
            "characterId": rng.choice(self.things("characters"))["id"],
            "fields": [{"key": "rank", "text": rng.word(), "number": rng.randint(-1, 5)}],
        }
        return {name: value for name, value in parts.items() if rng.chance(0.3)}

    def _keeper(self, character_id):
        owners = {each["id"]: each["memberId"] for each in self.view["characters"]}
        return self.speaker(owners.get(character_id), None)

    def add_track(self):
        if len(self.things("tracks")) >= TRACKS:
            self.remove_track()
        kinds = [each["key"] for each in self.game["trackKinds"]]
        body = {"name": self.rng.word(), "kind": self.rng.choice(("clock", "progress", *kinds))}
        body |= self._track_parts()
        self.send_what_fits(self._keeper(body.get("characterId")), "POST", "tracks", body)

    def edit_track(self):
        if tracks := self.things("tracks"):
            rng, track = self.rng, self.rng.choice(tracks)
            body = {"by": rng.randint(-2, 3), "reason": rng.word()} | self._track_parts()
            who = self._keeper(track["characterId"])
            self.send_what_fits(who, "PATCH", f"tracks/{track['id']}", body)

    def remove_track(self):
        if tracks := self.things("tracks"):
            track = self.rng.choice(tracks)
            self.send(self._keeper(track["characterId"]), "DELETE", f"tracks/{track['id']}")

    def settle_owed_move(self):
        if owed := [each for each in self.view["owedMoves"] if each["playId"] not in self.spared]:
            rng, path = self.rng, f"owed-moves/{self.rng.choice(owed)['id']}"
            if rng.chance(0.3):
                reply = self.send(self.gm_id, "DELETE", path)
            else:
                body = {"text": rng.word()} if rng.chance(0.7) else {}
                reply = self.send(self.gm_id, "POST", f"{path}/make", body)
            assert not isinstance(reply, Refused) or reply.code == "PAUSED", reply

    def read_inbox(self):
        member_id = self.rng.choice(self.view["members"])["id"]
        inbox, is_gm = self.client(member_id).get("inbox"), self.is_gm(member_id)
        asked = (member_id, None) if is_gm else (member_id,)
        theirs = {each["id"] for each in self.view["prompts"] if each["memberId"] in asked}
        assert {each["id"] for each in inbox["prompts"]} == theirs
        assert inbox["owedMoves"] == (self.view["owedMoves"] if is_gm else [])
