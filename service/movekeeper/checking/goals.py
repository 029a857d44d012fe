"""All that can happen by a game's rules, and the ways that lead to each of those things."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from movekeeper.engine.game import MoveKind
from movekeeper.engine.model import Model
from movekeeper.language.file.format import Rulebook
from movekeeper.language.file.merging import has_place
from movekeeper.language.game import HomebrewableGame
from movekeeper.language.mistakes import Path
from movekeeper.language.moves import FileMove
from movekeeper.language.names import loosely
from movekeeper.language.parts import Card, Source
from movekeeper.language.reactions import Reaction
from movekeeper.language.rules import Topic
from movekeeper.language.steps.calls import Do, OnTable, Play, Procedure, RollTable
from movekeeper.language.steps.changes import Change
from movekeeper.language.steps.nodes import Block, If, Node
from movekeeper.language.steps.questions import Choose
from movekeeper.language.steps.things import AddCard


@dataclass(frozen=True)
class Goal:
    # Such as "move", "outcome" or "option".
    what: str
    # Where the file has it.
    path: Path
    # It is reached when the step at this place runs.
    place: Path


@dataclass(eq=False)
class Routine:
    """A move, a reaction, a procedure, a table, or what comes of taking a card."""

    path: Path
    thing: FileMove | Reaction | Procedure | RollTable | Card
    written: Model
    source: Source = None
    # The places of the steps that can lead to it.
    callers: list[Path] = field(default_factory=list)
    # What a table can do to begin it: make the move with this key, or one of `BY_HAND`.
    openings: list[str] = field(default_factory=list)

    @cached_property
    def words(self) -> str:
        """All its text in loose form, in which to look for the names that it uses."""
        return " ".join(map(loosely, _texts(self.written.model_dump(exclude_defaults=True))))


BY_HAND = END_SCENE, END_SESSION, EDIT = "end a scene", "end a session", "make an edit"


def _texts(data: Any) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict):
        yield from _texts([*data, *data.values()])
    elif isinstance(data, list | tuple):
        for each in data:
            yield from _texts(each)


def outcome_place(move: FileMove, key: str) -> Path:
    """An outcome may have no step to run, so it has a place of its own."""
    return (*move.start.place, key)


def is_within(path: Path, outer: Path) -> bool:
    return path[: len(outer)] == outer


class Goals:
    def __init__(self, game: HomebrewableGame) -> None:
        assert game.rules is not None
        self._game, self._rules = game, game.rules
        self.routines = {each.path: each for each in self._routines()}
        self._link()
        found = {goal.place: goal for goal in (*self._steps(), *self._parts())}
        order = {place: at for at, place in enumerate(self._rules.places)}
        self.all = sorted(
            (goal for goal in found.values() if not self._is_turned_off(goal.path)),
            key=lambda goal: order.get(goal.place) or order.get(goal.place[:-1], 0),
        )

    def of_file(self, book: Rulebook) -> list[Goal]:
        """Without those of the game that it builds on."""

        def is_own(path: Path) -> bool:
            routine = self.routine_at(path)
            whole = routine.path if routine else path[: path.index("usual") + 2]
            return has_place(book, whole)

        return [goal for goal in self.all if is_own(goal.path)]

    def _routines(self) -> Iterator[Routine]:
        rules = self._rules
        for key, listing in self._game.listings.items():
            move = Routine(listing.path, rules.file_moves[key], listing.rules, listing.source)
            move.openings = [key] if self._can_be_made(key) else []
            yield move
        for place, node in rules.places.items():
            if isinstance(node, Reaction):
                yield Routine(place, node, node.written, node.source)
            elif isinstance(node, Procedure | RollTable):
                yield Routine(place, node, node.rules)
        for card in rules.lexicon.cards.values():
            if card.taken:
                yield Routine((*card.path, "taken"), card, card.rules)

    def _can_be_made(self, key: str) -> bool:
        move = self._game.moves.get(key)
        return move is not None and move.kind is not MoveKind.AUTOMATIC

    def _is_turned_off(self, path: Path) -> bool:
        routine = self.routine_at(path)
        move = routine and routine.thing
        return isinstance(move, FileMove) and move.key not in self._game.moves

    def routine_at(self, place: Path) -> Routine | None:
        around = (self.routines.get(place[:size]) for size in range(len(place), 0, -1))
        return next(filter(None, around), None)

    def _called(self, node: Node) -> Iterator[object]:
        """What a step leads to: a part of the rules, or a field's key."""
        match node:
            case Do():
                yield node.procedure
            case OnTable():
                tables = self._rules.tables.values()
                yield from (
                    [node.fixed] if node.fixed else (t for t in tables if not t.rules.automatic)
                )
            case Play():
                yield node.move
            case AddCard(deck=None):
                yield AddCard
            case Change():
                yield from (it.key for entry in node.entries for it in entry.field.type.fields)

    def _link(self) -> None:
        callers: dict[object, list[Path]] = defaultdict(list)
        for place, node in self._rules.places.items():
            for called in self._called(node):
                callers[called].append(place)
        for routine in self.routines.values():
            routine.callers = [*callers[routine.thing]]
            if isinstance(card := routine.thing, Card):
                routine.callers = self._adding(card, callers[AddCard])
        for topic, by_source in self._rules.reactions.items():
            for reaction in (each for listed in by_source.values() for each in listed):
                self._link_reaction(self.routines[reaction.place], reaction, topic, callers)

    def _adding(self, card: Card, adds: list[Path]) -> list[Path]:
        """Those of the `add` steps that come with the card's name or its deck's, or else all."""
        names = loosely(card.name), loosely(card.deck.name)
        found = ((place, self.routine_at(place)) for place in adds)
        return [at for at, it in found if it and any(n in it.words for n in names)] or adds

    def _link_reaction(
        self, routine: Routine, reaction: Reaction, topic: Topic, callers: dict[object, list[Path]]
    ) -> None:
        rules = self._rules
        match topic[1:]:
            case ("scene", *_):
                routine.openings.append(END_SCENE)
            case ("session", *_):
                routine.openings.append(END_SESSION)
            case ("procedure", name):
                routine.callers += callers[rules.procedures[name]]
            case ("move", key) if key in rules.file_moves:
                routine.callers.append(rules.file_moves[key].start.place)
            case ("move", key):
                routine.openings += [key] if self._can_be_made(key) else []
            case ("dice" | "outcome",):
                rolled = [move for move in rules.file_moves.values() if move.kind]
                aimed = [move for move in rolled if move.tags & reaction.tags]
                routine.callers += [move.start.place for move in aimed or rolled]
                python = (key for key in self._game.moves if key not in rules.file_moves)
                routine.openings += filter(self._can_be_made, python)
            case (home, key):
                routine.callers += callers["filled" if home == "track" else key]
                routine.openings += [EDIT] if topic[0] == "on" else []

    def callers_of(self, place: Path) -> list[Path]:
        """For a place in a roll's `usual` steps, the outcomes that run them."""
        return [
            outcome_place(move, key)
            for move in self._rules.file_moves.values()
            for entry in move.entries
            if is_within(place, entry.steps.place)
            for key in sorted(entry.results)
        ]

    def _steps(self) -> Iterator[Goal]:
        for block in self._rules.places.values():
            for node in block.nodes if isinstance(block, Block) else ():
                step = node.then if isinstance(node, If) else node
                yield Goal("step", step.place, step.place)
                if isinstance(node, If) and node.otherwise:
                    yield Goal("step", node.otherwise.place, node.otherwise.place)

    def _parts(self) -> Iterator[Goal]:
        for node in self._rules.places.values():
            for branch in node.branches if isinstance(node, Choose) else ():
                yield Goal("option", branch.steps.place, branch.steps.place)
        for routine in self.routines.values():
            match thing := routine.thing:
                case FileMove():
                    yield Goal("move", routine.path, thing.start.place)
                    yield from self._outcomes(thing, routine.path)
                case Reaction():
                    yield Goal("reaction", routine.path, thing.steps.place)
                case Procedure():
                    yield Goal("procedure", routine.path, thing.steps.place)
                case RollTable():
                    yield from (Goal("row", row.place, row.place) for row in thing.rows)
                case Card():
                    yield Goal("step", routine.path, routine.path)

    def _outcomes(self, move: FileMove, path: Path) -> Iterator[Goal]:
        own = [entry for entry in move.entries if is_within(entry.steps.place, path)]
        exact = {e.results: e.name for e in own if not e.in_part}
        for outcome in self._rules.moves[move.key].outcomes:
            name = exact.get(frozenset([outcome.key]), outcome.label)
            yield Goal("outcome", (*path, "outcomes", name), outcome_place(move, outcome.key))
        for entry in own:
            if entry.steps.nodes:
                yield Goal("outcome", entry.steps.place, entry.steps.place)


def outermost(goals: list[Goal]) -> list[Goal]:
    """Without those that are part of another of them."""
    by_path = {goal.path: goal for goal in goals}
    return [
        goal
        for path, goal in by_path.items()
        if not any(path[:size] in by_path for size in range(len(path)))
    ]
