"""A campaign on the engine alone, with no server, no database and no log."""

import json
import random
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from typing import Any, TypeVar

from movekeeper.commands import campaigns, characters, homebrew, members
from movekeeper.commands.decide import Decision, decide
from movekeeper.engine.game import Game
from movekeeper.engine.ledger import Occasion
from movekeeper.engine.model import Model
from movekeeper.engine.patches import patch_of
from movekeeper.engine.refusals import refusing_invalid
from movekeeper.engine.state import Character, Role, State
from movekeeper.engine.table import Table
from movekeeper.engine.viewer import Viewer
from movekeeper.language.budget import budget_of
from movekeeper.language.file.storing import GameFile
from movekeeper.language.game import HomebrewableGame
from movekeeper.language.mistakes import Path

M = TypeVar("M", bound=Model)
Action = Callable[[Table], object]
# Gives the faces of the roll that a table is about to make, or None for the seed's.
Loaded = Callable[[Table, Sequence[int]], Sequence[int] | None]

_PLAYERS = 3
_NOW = datetime(2026, 1, 1, tzinfo=UTC)


def read(model: type[M], data: dict[str, Any]) -> M:
    """A request, as if a client had sent it."""
    with refusing_invalid():
        return model.model_validate_json(json.dumps(data), strict=True, by_name=False)


class Playtest:
    """It has a GM and some players. It is refused if the file does not fit the game."""

    def __init__(self, game: Game, file: GameFile | None = None, seed: int = 0) -> None:
        self.game, self.state, self.gm = game, State(id="playtest"), Viewer(None, Role.GM)
        self.loaded: Loaded = lambda table, sides: None
        # The place of each step that the latest command ran, and whether it drew any dice.
        self.ran: set[Path] = set()
        self.drew = False
        self._random = random.Random(seed)
        new = campaigns.NewCampaign(name="A playtest", game=game.key, seed=str(seed))
        self.do(lambda table: campaigns.create_campaign(table, new, self._hex(32)))
        self.gm = Viewer(next(iter(self.state.members)), Role.GM)
        self.players = [self._seat(f"Player {at + 1}") for at in range(_PLAYERS)]
        if file:
            compiled = homebrew.compile_file(file, game, self.state)
            self.do(lambda table: homebrew.change_homebrew(table, compiled, confirmed=True))
            self.game = compiled.game

    def _hex(self, size: int) -> str:
        return self._random.randbytes(size).hex()

    def _seat(self, name: str) -> str:
        new = members.NewMember(name=name, role=Role.PLAYER)
        self.do(lambda table: members.add_member(table, new, self._hex(32)))
        return list(self.state.members)[-1]

    @property
    def under_files(self) -> HomebrewableGame:
        assert isinstance(self.game, HomebrewableGame)
        return self.game

    def viewer(self, member_id: str | None) -> Viewer:
        return Viewer(member_id, Role.PLAYER) if member_id in self.players else self.gm

    def table(self, viewer: Viewer | None = None) -> Table:
        """To look things up on. Nothing that is done on it is kept."""
        return Table(self.state, self.game, viewer or self.gm, Occasion(_NOW, "0", self._hex))

    def do(self, action: Action, viewer: Viewer | None = None) -> Decision:
        tables: list[Table] = []

        def command(table: Table) -> None:
            tables.append(table)
            budget_of(table).reached = self.ran
            action(table)

        def faces(sides: Sequence[int]) -> Sequence[int] | None:
            self.drew = self.drew or bool(sides)
            return self.loaded(tables[0], sides)

        self.ran, self.drew = set(), False
        occasion = Occasion(_NOW, self._hex(8), self._hex, faces)
        decision = decide(self.state, self.game, viewer or self.gm, occasion, command)
        self.state = decision.after
        return decision

    def creating(self, details: dict[str, Any], sheet: dict[str, Any]) -> Action:
        return lambda table: characters.create_character(
            table,
            read(characters.NewCharacter, details).but(
                sheet=read(patch_of(self.game.sheet), sheet)
            ),
        )

    def editing(self, who: str, details: dict[str, Any], sheet: dict[str, Any]) -> Action:
        return lambda table: characters.edit_character(
            table,
            who,
            read(characters.CharacterEdit, details).but(
                sheet=read(patch_of(self.game.sheet), sheet)
            ),
        )

    @property
    def newest(self) -> Character:
        return next(reversed(self.state.characters.values()))
