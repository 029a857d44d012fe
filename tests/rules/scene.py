"""A table to play at in rule tests: the pure engine, with no server and no database.

    scene = Scene(GAME)
    ann = scene.pc("Ann", stats={"might": 1})            # given
    played = scene.play(ann, "fight", roll=[4, 5])       # when
    assert played.outcome == "PARTIAL"                   # then
    assert played.counters == [("Ann", "stress", 0, 2)]

Inputs and sheets are written as a client would send them. Each character's own player makes
their moves and answers their prompts, unless `by` says otherwise. After every command the scene
checks that the commit survives being stored, and that folding it gives the same state.
"""

import json
import random
from contextlib import contextmanager
from datetime import UTC, datetime

import pytest
from pydantic import create_model

from movekeeper.commands import (
    answers,
    campaigns,
    characters,
    members,
    moves,
    roll_requests,
    sessions,
    threats,
)
from movekeeper.commands.decide import decide
from movekeeper.commands.left_out import answer_fields, request_input
from movekeeper.engine.commits import Commit, fold
from movekeeper.engine.events.base import Event
from movekeeper.engine.events.characters import CounterChanged
from movekeeper.engine.ledger import Occasion
from movekeeper.engine.model import Command
from movekeeper.engine.patches import patch_of
from movekeeper.engine.prompts import Answer
from movekeeper.engine.refusals import Refusal, refusing_invalid
from movekeeper.engine.state import Role, State
from movekeeper.engine.table import Table
from movekeeper.engine.viewer import Viewer

GM = "the GM"
# Events that every play has. `Played.happened` leaves them out.
BOOKKEEPING = {
    "PLAY_STARTED",
    "PLAY_FINISHED",
    "ROLL_MADE",
    "ROLL_CHANGED",
    "OUTCOME_SETTLED",
    "PROMPT_OPENED",
    "PROMPT_ANSWERED",
    "PROMPT_REVISED",
    "PRIVATE_ANSWER_GIVEN",
    "NARRATED",
}


def read(model, data):
    with refusing_invalid():
        return model.model_validate_json(json.dumps(data), strict=True, by_name=False)


@contextmanager
def refused(code, saying=""):
    with pytest.raises(Refusal) as caught:
        yield caught
    assert caught.value.code == code, caught.value.message
    assert saying in caught.value.message


class Played:
    """What one command did."""

    def __init__(self, decision):
        self.commit, self.state = decision.commit, decision.after
        self._names = {
            c.id: c.name for s in (decision.before, self.state) for c in s.characters.values()
        }
        self.events = [e.fact for e in self.commit.entries if isinstance(e.fact, Event)]
        self.play = self.state.plays.get(self.commit.play_id)
        self.outcome = self.play and self.play.outcome
        self.roll = self.play and self.play.roll
        self.status = self.play and self.play.status
        self.summary = " ".join(e.text for e in self.commit.entries if e.text)

    @property
    def counters(self):
        """Every counter that moved, in order: (name, counter, before, after)."""
        return [
            (self._names[e.character_id], e.counter, e.before, e.after)
            for e in self.events
            if isinstance(e, CounterChanged)
        ]

    @property
    def happened(self):
        """The types of the events that changed something, in order."""
        return [event.type for event in self.events if event.type not in BOOKKEEPING]

    def event(self, type_):
        (event,) = [event for event in self.events if event.type == type_]
        return event


class Scene:
    def __init__(self, game, seed="a scene", **settings):
        self.game = game
        self.state = State(id="campaign")
        self.commits = []
        self._random = random.Random(0)
        request = campaigns.NewCampaign(name="A campaign", game=game.key, seed=seed).but(
            settings=read(patch_of(game.settings), {"enteredDice": "ANYONE"} | settings)
        )
        self.gm = Viewer(None, Role.GM)
        self.do(lambda table: campaigns.create_campaign(table, request, self._hex(32)))
        self.gm = Viewer(next(iter(self.state.members)), Role.GM)

    def _hex(self, size):
        return self._random.randbytes(size).hex()

    def _occasion(self, roll=None):
        rolls = [] if roll is None else roll[::-1] if roll and isinstance(roll[0], list) else [roll]

        def loaded(sides):
            if not rolls:
                return None
            faces = rolls.pop()
            assert len(faces) == len(sides), f"the roll has {len(sides)} dice, not {len(faces)}"
            return faces

        return Occasion(datetime(2026, 1, 1, tzinfo=UTC), self._hex(8), self._hex, loaded), rolls

    def viewer(self, by):
        """The GM, or the player of the character with this id."""
        member_id = None if by == GM else self.state.characters[by].member_id
        return Viewer(member_id, self.state.members[member_id].role) if member_id else self.gm

    def table(self, by=GM):
        return Table(self.state, self.game, self.viewer(by), self._occasion()[0])

    def do(self, command, by=GM, roll=None):
        """Decide a command. `roll` gives the faces that the server's dice will show, or a list of
        them for each of several rolls."""
        occasion, unrolled = self._occasion(roll)
        decision = decide(self.state, self.game, self.viewer(by), occasion, command)
        assert not unrolled, "no dice were rolled"
        stored = Commit.model_validate_json(decision.commit.stored())
        assert fold(self.state, [stored]) == decision.after
        assert State.model_validate_json(decision.after.stored()) == decision.after
        self.state = decision.after
        self.commits.append(stored)
        return Played(decision)

    def _create(self, name, sheet, **details):
        request = characters.NewCharacter(name=name, **details)
        request = request.but(sheet=read(patch_of(self.game.sheet), sheet))
        made = self.do(lambda table: characters.create_character(table, request))
        return made.event("CHARACTER_CREATED").character_id

    def pc(self, name, player_of=None, **sheet):
        """A character with a player of their own, or with the same player as `player_of`."""
        if player_of:
            return self._create(name, sheet, member_id=self.state.characters[player_of].member_id)
        player = members.NewMember(name=f"{name}'s player", role=Role.PLAYER)
        added = self.do(lambda table: members.add_member(table, player, self._hex(32)))
        return self._create(name, sheet, member_id=added.event("MEMBER_ADDED").member_id)

    def npc(self, name, hidden=False, **sheet):
        return self._create(name, sheet, hidden=hidden)

    def edit(self, who, by=GM, **sheet):
        edit = characters.CharacterEdit(reason="a test").but(
            sheet=read(patch_of(self.game.sheet), sheet)
        )
        return self.do(lambda table: characters.edit_character(table, who, edit), by)

    def remove(self, who):
        return self.do(lambda table: characters.remove_character(table, who, characters.Removal()))

    def sheet(self, who):
        return self.state.characters[who].sheet

    def threat(self, name, **details):
        model = create_model("New", __base__=(threats.NewThreat, self.game.threats.creation))
        request = read(model, {"name": name} | details)
        made = self.do(lambda table: threats.create_threat(table, request))
        return made.event("THREAT_CREATED").threat_id

    def edit_threat(self, threat, **changes):
        model = create_model("Edit", __base__=(threats.ThreatEdit, self.game.threats.edit))
        return self.do(lambda table: threats.edit_threat(table, threat, read(model, changes)))

    def _request(self, who, key, inputs):
        move = moves.find_move(self.game, key)
        return move, read(move.input, {"characterId": who} | inputs)

    def play(self, who, key, roll=None, by=None, **inputs):
        move, request = self._request(who, key, inputs)
        return self.do(lambda table: moves.make_move(table, move, request), by or who, roll)

    def request_roll(self, who, key, by=GM, **inputs):
        move = moves.find_move(self.game, key)
        request = read(request_input(move.input), {"characterId": who} | inputs)
        return self.do(lambda table: roll_requests.request_roll(table, move, request), by)

    def odds(self, who, key, by=None, **inputs):
        """The chance of each outcome, as {"FULL": "7/25", ...}."""
        chances = moves.odds(self.table(by or who), *self._request(who, key, inputs)).chances
        return {chance.outcome: str(chance.fraction) for chance in chances}

    def choices(self, who, key):
        """What the move's inputs may be now, as {input: [keys]}."""
        offered = self.game.moves[key].choices(self.table(who), self.state.characters[who])
        return {name: [option.key for option in options] for name, options in offered.items()}

    def _asked(self, prompt):
        return prompt.ask.character_id if prompt.member_id else GM

    @property
    def asking(self):
        """The open prompts, oldest first, as (kind, who answers): a character's id or GM."""
        return [(prompt.ask.kind, self._asked(prompt)) for prompt in self.state.prompts.values()]

    def prompt(self, kind, of=None):
        """The one open prompt of this kind, or the one of them that is about this character."""
        (prompt,) = [
            prompt
            for prompt in self.state.prompts.values()
            if prompt.ask.kind == kind and of in (None, prompt.ask.character_id)
        ]
        return prompt

    def offered(self, kind, of=None):
        return [option.key for option in self.prompt(kind, of).ask.options]

    def answer(self, kind, *options, of=None, by=None, roll=None, fields=None, **said):
        prompt = self.prompt(kind, of)
        checked = read(answer_fields(self.game), fields or {})
        if said.get("dice") is not None:
            said["dice"] = tuple(said["dice"])
        answer = Answer(options, fields=checked.model_dump(mode="json", exclude_none=True), **said)
        return self.do(
            lambda table: answers.answer_prompt(table, prompt.id, answer, None),
            by or self._asked(prompt),
            roll,
        )

    def cancel(self, kind, of=None, by=GM):
        prompt = self.prompt(kind, of)
        return self.do(lambda t: answers.cancel_prompt(t, prompt.id, answers.Cancellation()), by)

    def rule(self, played, outcome):
        ruling = answers.Ruling(outcome=outcome, reason="a test")
        return self.do(lambda table: answers.rule_outcome(table, played.play.id, ruling))

    def end_scene(self):
        return self.do(lambda table: sessions.end_scene(table, Command()))

    def end_session(self):
        return self.do(lambda table: sessions.end_session(table, Command()))
