"""A whole table that plays at random by any file's rules, and seeks out what it has not seen."""

import re
from collections import deque
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from movekeeper.checking.goals import EDIT, END_SCENE, END_SESSION, Goal, Goals, outcome_place
from movekeeper.checking.playtest import Action, Playtest, read
from movekeeper.checking.routes import Route, route_to
from movekeeper.checking.staging import Staging
from movekeeper.checking.steering import steered
from movekeeper.checking.values import DICE, Json, Values, is_list
from movekeeper.commands import answers, campaigns, characters, moves, sessions, tracks
from movekeeper.commands.decide import Decision
from movekeeper.engine.events.plays import OutcomeSettled, PlayFinished
from movekeeper.engine.game import Move, MoveInput
from movekeeper.engine.model import Command
from movekeeper.engine.play import Play, PlayStatus, Prompt
from movekeeper.engine.prompts import Answer
from movekeeper.engine.refusals import Refusal
from movekeeper.engine.state import Character
from movekeeper.engine.table import Table
from movekeeper.engine.viewer import Viewer
from movekeeper.language.budget import PAST_THE_BUDGET
from movekeeper.language.expressions.kinds import Kind
from movekeeper.language.file.format import Rulebook
from movekeeper.language.mistakes import Path
from movekeeper.language.names import loosely
from movekeeper.language.sheet_events import RulesCutShort
from movekeeper.language.steps.questions import Choose
from movekeeper.language.waiting import Asking

_CAST, _TRACKS, _CARDS = 5, 8, 40
_TRIES, _STEERED = 12, 5
# So many answers in a row, with no end to the questions, make a dead end.
_ANSWERS = 300
_PAST_A_LIMIT = re.compile(f"{PAST_THE_BUDGET}|^A (play|roll) has at most")
# The inputs that any move takes, and those that only a GM can go far with.
_LEFT_OUT = {each.alias for each in MoveInput.model_fields.values()} | {"modifier"}


@cache
def _schema(request: type[MoveInput]) -> Json:
    return request.model_json_schema()


class Explorer:
    """The same seed does the same things. It seeks all that the game has, or `only` one file's."""

    def __init__(self, playtest: Playtest, seed: int = 0, only: Rulebook | None = None) -> None:
        game = playtest.under_files
        assert game.rules is not None
        self._playtest, self._game, self._rules = playtest, game, game.rules
        self._rng, self._route, self._goals = Values(seed), Route(), Goals(game)
        self.goals = self._goals.of_file(only) if only else self._goals.all
        self._ran: set[Path] = set()
        # What is wrong, by the place of the move or reaction that it befell.
        self.dead_ends: dict[tuple[Path, str], None] = {}
        # Those that were refused count too.
        self.commands = self._last_news = 0
        self._steered = 0
        playtest.loaded = self._faces

    def _faces(self, table: Table, sides: Sequence[int]) -> Sequence[int] | None:
        """Only a route's first rolls are steered. Otherwise "roll again" would never end."""
        self._steered += 1
        return steered(table, sides, self._route, self._rng) if self._steered <= _STEERED else None

    @property
    def unreached(self) -> list[Goal]:
        return [goal for goal in self.goals if goal.place not in self._ran]

    def play(self, commands: int, patience: int | None = None) -> None:
        """With `patience`, it stops once so many commands have reached nothing new; or a fifth as
        many, if nothing is left to reach."""
        sought = deque(self.goals)
        while self.goals and self.commands < commands:
            while sought and sought[0].place in self._ran:
                sought.popleft()
            idle = (self.commands - self._last_news) * (1 if sought else 5)
            if patience is not None and idle >= patience:
                break
            if sought and self._rng.chance(0.9):
                self._seek(sought[0])
                sought.rotate(-1)
            else:
                self._seek(self._rng.choice(self.goals))
        self._answer_all()

    def _seek(self, goal: Goal) -> None:
        rng, last = self._rng, self._route
        self._route = route = route_to(goal, self._goals, rng)
        same = last.routines == route.routines and self._cast and rng.chance(0.5)
        actor = self._cast[-1].id if same else self._set_the_stage()
        move = route.opening if route.opening in self._game.moves else None
        if actor and move and not self._can_make(move, actor):
            actor = self._set_the_stage()
        if actor is None:
            return
        if rng.chance(0.15):
            self._make_any_move(actor)
        self._steered = 0
        if route.opening in (END_SCENE, END_SESSION) or rng.chance(0.02):
            self._answer_all()
            ending = sessions.end_scene if route.opening == END_SCENE else sessions.end_session
            self._do(lambda table: ending(table, Command()))
        if route.opening == EDIT:
            self._dress(actor, 1)
            self._mark_tracks()
        elif move:
            self._make(move, actor)
        elif route.opening is None:
            self._make_any_move(actor)
        # Now and then a play is left waiting while the table goes on.
        if rng.chance(0.93):
            self._answer_all()

    @property
    def _cast(self) -> list[Character]:
        return list(self._playtest.state.characters.values())

    @property
    def _staging(self) -> Staging:
        return Staging(self._rules, self._route, self._playtest.state, self._rng)

    def _do(self, action: Action, viewer: Viewer | None = None) -> Refusal | None:
        self.commands += 1
        try:
            self._note(self._playtest.do(action, viewer))
        except Refusal as refusal:
            return refusal
        return None

    def _note(self, decision: Decision) -> None:
        if not self._ran >= self._playtest.ran:
            self._ran |= self._playtest.ran
            self._last_news = self.commands
        for fact in (entry.fact for entry in decision.commit.entries):
            play = decision.after.plays.get(fact.play_id or "")
            if isinstance(fact, RulesCutShort):
                self.dead_ends[("reactions",), f"They were cut short: {fact.reason}"] = None
            elif play and isinstance(fact, OutcomeSettled) and play.homebrew:
                self._ran.add(outcome_place(self._rules.file_moves[play.move], fact.outcome))
            elif (
                play and isinstance(fact, PlayFinished) and _PAST_A_LIMIT.search(fact.reason or "")
            ):
                self._dead_end(play.move, f"Its play was cancelled: {fact.reason}")

    def _dead_end(self, move: str, problem: str) -> None:
        routines = self._goals.routines.values()
        place = next((r.path for r in routines if getattr(r.thing, "key", None) == move), ())
        self.dead_ends[place, problem] = None

    def _set_the_stage(self) -> str | None:
        """Gives who is to act."""
        rng, staging = self._rng, self._staging
        kinds = list(self._rules.lexicon.kinds.values())
        others = [each for each in self._cast if rng.chance(0.15)][-1:]
        spoken = [kind for kind in kinds if kind.key and self._route.mentions(kind.name)]
        there = {getattr(each.sheet, "kind", None) for each in self._cast[1:]}
        lacking = [kind for kind in spoken if kind.key not in there]
        if lacking or len(self._cast) < 2 or rng.chance(0.15):
            kind = rng.choice(lacking or kinds) if kinds else None
            others += filter(None, [self._enter(kind.key if kind else None, None, rng.chance(0.1))])
        for other in others:
            self._dress(other.id, 0.5)
        kind, playbook = staging.kind(), staging.playbook()
        key = kind.key if kind else None
        book = playbook.key if playbook and key is None else None
        fitting = [
            each
            for each in self._cast
            if (getattr(each.sheet, "kind", None), getattr(each.sheet, "playbook", None))
            == (key, book)
            and len(getattr(each.sheet, "cards", ())) < _CARDS
        ]
        actor = fitting[-1] if fitting and rng.chance(0.6) else self._enter(key, book, False)
        if shared := self._staging.shared():
            self._do(lambda t: campaigns.edit_campaign(t, read(campaigns.CampaignEdit, shared)))
        if actor is None:
            return None
        self._dress(actor.id, 1)
        self._make_tracks(actor.id)
        self._answer_all()
        return actor.id

    def _enter(self, kind: str | None, playbook: str | None, hidden: bool) -> Character | None:
        playtest, rng = self._playtest, self._rng
        if len(self._cast) >= _CAST:
            leaving = self._cast[0].id
            self._do(lambda t: characters.remove_character(t, leaving, characters.Removal()))
        played = not (kind or hidden) and rng.chance(0.9)
        details: Json = {"name": f"{rng.word()} {self.commands}", "hidden": hidden}
        details |= {"memberId": rng.choice(playtest.players)} if played else {}
        sheet = {name: it for name, it in (("kind", kind), ("playbook", playbook)) if it}
        return None if self._do(playtest.creating(details, sheet)) else playtest.newest

    def _dress(self, who: str, needing: float) -> None:
        for _ in range(3):
            if (character := self._playtest.state.characters.get(who)) is None:
                return
            staging = self._staging
            deltas, sheet = staging.deltas(character), staging.sheet(character, needing)
            if not self._do(self._playtest.editing(who, {"deltas": deltas}, sheet)):
                return

    def _make_tracks(self, actor: str) -> None:
        rng, playtest = self._rng, self._playtest
        for kind in self._staging.track_kinds():
            there = [each.id for each in playtest.state.tracks.values() if each.kind == kind.key]
            if there and rng.chance(0.5):
                self._remove_tracks(there)
            if rng.chance(0.85):
                self._make_track(self._staging.track(kind, actor if rng.chance(0.7) else None))
        self._remove_tracks(list(playtest.state.tracks)[:-_TRACKS])

    def _make_track(self, new: Json) -> None:
        self._do(lambda table: tracks.create_track(table, read(tracks.NewTrack, new)))

    def _remove_tracks(self, ids: Iterable[str]) -> None:
        def remove(track_id: str) -> Action:
            return lambda table: tracks.remove_track(table, track_id, characters.Removal())

        for each in ids:
            self._do(remove(each))

    def _mark_tracks(self) -> None:
        if there := list(self._playtest.state.tracks):
            edit = tracks.TrackEdit(by=self._rng.choice((-1, 1, 2, 99)))
            self._do(lambda table: tracks.edit_track(table, there[-1], edit))

    def _maker(self, move: Move, character: Character) -> Viewer:
        return self._playtest.viewer(None if move.gm_only else character.member_id)

    def _can_make(self, key: str, who: str) -> bool:
        move, character = self._game.moves[key], self._playtest.state.characters.get(who)
        if character is None:
            return False
        table = self._playtest.table(self._maker(move, character))
        return moves.obstacle(table, move, character) is None

    def _make_any_move(self, who: str) -> None:
        """One that the route speaks of, if they can make any: it may lead up to the goal."""
        keys = self._rng.sample(list(self._game.moves), len(self._game.moves))
        keys.sort(key=lambda key: not self._route.mentions(self._game.moves[key].name))
        if key := next((key for key in keys[:50] if self._can_make(key, who)), None):
            self._make(key, who)
            self._answer_all()

    def _preferred(self, options: list[Json]) -> list[str]:
        """The keys of those that are named after a card or a table on the route."""
        names = {loosely(each.thing.name) for each in self._route.routines}
        return [each["key"] for each in options if loosely(each["label"]) in names]

    def _inputs(self, move: Move, character: Character, share: float) -> Json:
        """Those that are required, and about that share of the others."""
        rng, schema = self._rng, _schema(move.input)
        body = {k: v for k, v in rng.fields(schema, share).items() if k not in _LEFT_OUT}
        of_file = self._rules.file_moves.get(move.key)
        for each in of_file.inputs if of_file else ():
            if each.key in body and each.type_.kind is Kind.DICE:
                body[each.key] = rng.choice(DICE)
        body.pop("claims", None)
        table = self._playtest.table(self._maker(move, character))
        for name, offered in move.choices(table, character).items():
            options = [{"key": each.key, "label": each.label} for each in offered]
            keys = self._preferred(options) or [each.key for each in offered]
            body.pop(name, None)
            if keys and (name in schema["required"] or rng.chance(1.3 * share)):
                many = is_list(schema["properties"][name])
                body[name] = rng.some(keys) if many else rng.choice(keys)
        return body | {"characterId": character.id}

    def _make(self, key: str, who: str) -> None:
        move = self._game.moves[key]
        for share in (0.7, 0.5, 0.2, 0):
            if not self._can_make(key, who):
                return
            character = self._playtest.state.characters[who]
            body = self._inputs(move, character, share)
            body |= {"audience": "GM_AND_ME"} if self._rng.chance(0.03) else {}
            refusal = self._do(self._making(move, body), self._maker(move, character))
            if refusal is None:
                return
            if PAST_THE_BUDGET in refusal.message:
                self._dead_end(key, f"It was refused: {refusal.message}")
                return

    def _making(self, move: Move, body: Json) -> Action:
        return lambda table: moves.make_move(table, move, read(move.input, body))

    def _said(self, prompt: Prompt) -> Json:
        rng, ask = self._rng, prompt.ask.model_dump(mode="json", by_alias=True)
        said = rng.answer(ask)
        if number := prompt.ask.number:
            said["number"] = self._staging.number(number.min, number.max)
        if prompt.ask.options is None or rng.chance(0.1):
            return said
        wanted, step = self._preferred(ask["options"]), prompt.step
        if prompt.ask.kind == "homebrew-offer":
            wanted = ["yes"] if rng.chance(0.7) else []
        elif isinstance(step, Asking):
            node = self._rules.places[step.saved.tasks[-1].place]
            branches = node.branches if isinstance(node, Choose) else []
            wanted += [each.key for each in branches if self._route.passes(each.steps.place)]
            wanted += [each.key for each in branches if each.steps.place not in self._ran]
        offered = {each.key for each in prompt.ask.options}
        picks = list(dict.fromkeys(key for key in (*wanted, *said["options"]) if key in offered))
        return said | {"options": picks[: ask["pick"]["max"]]}

    def _answering(self, prompt: Prompt) -> Action:
        said: dict[str, Any] = {
            key: tuple(it) if isinstance(it, list) else it for key, it in self._said(prompt).items()
        }
        return lambda table: answers.answer_prompt(table, prompt.id, Answer(**said), None)

    def _answer(self, prompt: Prompt) -> str | None:
        """Gives why no answer was taken, if none was."""
        for _ in range(_TRIES):
            refusal = self._do(self._answering(prompt), self._playtest.viewer(prompt.member_id))
            if refusal is None:
                return None
        return refusal.message if refusal else None

    def _give_up(self, play: Play, problem: str) -> None:
        self._dead_end(play.move, problem)
        self._do(lambda t: answers.cancel_prompt(t, play.prompt_ids[0], answers.Cancellation()))

    def _answer_all(self) -> None:
        playtest = self._playtest
        for answered in range(2 * _ANSWERS):
            if not (prompts := list(playtest.state.prompts.values())):
                break
            prompt = self._rng.choice(prompts)
            play = playtest.state.plays[prompt.play_id]
            if answered >= _ANSWERS:
                self._give_up(play, f"It was still asking after {_ANSWERS} answers.")
            elif why := self._answer(prompt):
                self._give_up(play, f"One of its prompts took no answer: {why}")
        for play in playtest.state.plays.values() if not playtest.state.prompts else ():
            if play.status is PlayStatus.WAITING:
                self._dead_end(play.move, "Its play waits, with no prompt to answer.")
