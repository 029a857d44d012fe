"""How each player's dice fell, beside how fair dice fall."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence

from movekeeper.engine.commits import Commit
from movekeeper.engine.dice import Die
from movekeeper.engine.events.characters import CharacterCreated, CharacterEdited
from movekeeper.engine.events.free_dice import DiceRolled
from movekeeper.engine.events.history import GameRestored
from movekeeper.engine.events.plays import DiceFell
from movekeeper.engine.model import Id, Model
from movekeeper.engine.state import State
from movekeeper.views.visibility import Sight


class DiceTally(Model):
    """One player's dice of one size. Those entered by hand have a tally of their own."""

    sides: int
    entered: bool
    count: int
    faces: tuple[int, ...]
    """How often each face came up, from 1."""
    expected_per_face: float
    mean: float
    expected_mean: float
    standard_score: float
    """The mean's distance from the expected one, in standard errors. Fair dice are between -2
    and 2 about 19 times in 20."""


class PlayerDice(Model):
    """The rolls of one member's characters, and those that the member made for no character."""

    member_id: Id | None
    """Null for the NPCs."""
    name: str | None
    """Null for the NPCs, and for a member who has left."""
    rolls: int
    dice: tuple[DiceTally, ...]


def _tally(sides: int, entered: bool, faces: Counter[int]) -> DiceTally:
    count = faces.total()
    mean, expected = sum(face * times for face, times in faces.items()) / count, (sides + 1) / 2
    error = math.sqrt((sides**2 - 1) / 12 / count)
    return DiceTally(
        sides=sides,
        entered=entered,
        count=count,
        faces=tuple(faces[face] for face in range(1, sides + 1)),
        expected_per_face=round(count / sides, 3),
        mean=round(mean, 3),
        expected_mean=expected,
        standard_score=round((mean - expected) / error, 3) if error else 0,
    )


class DiceCounter:
    """A roll counts for whoever played its character then. Undone or not, its dice did fall."""

    def __init__(self, sight: Sight, before: State) -> None:
        self._sight = sight
        self._players = {each.id: each.member_id for each in before.characters.values()}
        self._rolls = Counter[str | None]()
        self._faces: dict[str | None, dict[tuple[int, bool], Counter[int]]] = defaultdict(
            lambda: defaultdict(Counter)
        )

    def read(self, commit: Commit, counted: bool) -> None:
        for entry in commit.entries:
            match entry.fact:
                case CharacterCreated() | CharacterEdited() as handed:
                    self._players[handed.character_id] = handed.player_id
                case GameRestored(characters=characters):
                    self._players |= {each.id: each.member_id for each in characters}
                case DiceFell(repeats_version=None) as made if counted and self._sight.entry(entry):
                    player = self._players.get(made.character_id)
                    self._count(player, made.roll.dice, made.roll.entered)
                case DiceRolled(as_character_id=whose) as free if counted and self._sight.entry(
                    entry
                ):
                    player = self._players.get(whose) if whose else free.member_id
                    self._count(player, free.dice, free.entered)

    def _count(self, player: str | None, dice: Sequence[Die], entered: bool) -> None:
        self._rolls[player] += 1
        for die in dice:
            self._faces[player][die.sides, entered][die.face] += 1

    def players(self) -> tuple[PlayerDice, ...]:
        """In the order of their first rolls."""
        members = self._sight.state.members
        return tuple(
            PlayerDice(
                member_id=player,
                name=members[player].label if player and player in members else None,
                rolls=rolls,
                dice=tuple(_tally(*kind, f) for kind, f in sorted(self._faces[player].items())),
            )
            for player, rolls in self._rolls.items()
        )
