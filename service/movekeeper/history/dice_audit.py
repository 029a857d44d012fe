"""Checking a history's dice against its seeds.

It reads only the fields that it needs, so it works for any game, installed or not.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

from pydantic import ConfigDict

from movekeeper.engine import dice
from movekeeper.engine.dice import Draw, Face, Hex, SeedKind
from movekeeper.engine.model import Model, Version
from movekeeper.engine.words import counted, listed


class _Loose(Model):
    model_config = ConfigDict(extra="ignore")


class _Die(_Loose):
    sides: Face
    face: Face


class _Dice(_Loose):
    dice: tuple[_Die, ...]
    entered: bool


class _Rolled(_Loose):
    play_id: str | None
    roll: _Dice
    draw: Draw | None = None
    repeats_version: Version | None = None


class _Committed(_Loose):
    seed: SeedKind
    seed_hash: Hex


class _Revealed(_Loose):
    seed: SeedKind
    seed_secret: Hex
    dice_drawn: Version


class _Event(_Loose):
    model_config = ConfigDict(extra="allow")
    type: str


class _Entry(_Loose):
    fact: _Event


class _Commit(_Loose):
    """An export's commits have entries, and a log's have events."""

    version: Version
    entries: tuple[_Entry, ...] | None = None
    events: tuple[_Event, ...] = ()


class Verdict(Enum):
    """What became of a roll. Only the first is a check."""

    RECOMPUTED = auto()
    UNREVEALED = auto()
    SECRET = auto()
    ENTERED = auto()
    IMPORTED = auto()


@dataclass(frozen=True)
class Fault:
    version: int
    text: str


@dataclass
class SeedInUse:
    kind: SeedKind
    hash: str
    version: int
    revealed: bool = False
    # The version, the first count and the dice of each roll.
    rolls: list[tuple[int, int, tuple[_Die, ...]]] = field(default_factory=list)


def _faces(rolled: tuple[_Die, ...]) -> str:
    return listed(die.face for die in rolled)


def _counts(first: int, end: int) -> str:
    return f"die {first}" if end == first + 1 else f"dice {first} to {end - 1}"


class Audit:
    """Give it each commit in order, then `finish`."""

    def __init__(self) -> None:
        self.rolls = Counter[Verdict]()
        self.faults: list[Fault] = []
        # Those of a history that was imported. They say nothing about the server that has it now.
        self.imported_faults: list[Fault] = []
        self.imported_version = 0
        self.reseeded_at: list[int] = []
        self.seeds: list[SeedInUse] = []
        self._live: dict[SeedKind, SeedInUse] = {}
        # Each play's rolls, with the versions that made them.
        self._made: dict[str | None, list[tuple[int, tuple[_Die, ...]]]] = defaultdict(list)
        self._version = 0
        # Whether the file has everything, as an export does.
        self._whole = False

    def read(self, data: object) -> None:
        commit = _Commit.model_validate(data)
        self._whole, expected = commit.entries is not None, self._version + 1
        if commit.version < expected:
            self._fault(
                f"was repeated, or moved: it follows version {self._version}", commit.version
            )
        elif commit.version > expected and self._whole:
            self._fault("was dropped from the file", expected)
        self._version = commit.version
        for event in commit.events or [entry.fact for entry in commit.entries or ()]:
            self._read_event(event.type, event.model_extra or {})

    def finish(self, last_version: int) -> None:
        if self._whole and self._version < last_version:
            self._fault("was dropped from the file", self._version + 1)
        for seed in list(self._live.values()):
            self._retire(seed, None)
        self.faults.sort(key=lambda fault: fault.version)

    def _fault(self, text: str, version: int | None = None) -> None:
        version = self._version if version is None else version
        self.faults.append(Fault(version, f"Version {version} {text}."))

    def _read_event(self, kind: str, event: Mapping[str, Any]) -> None:
        match kind:
            case "SEED_COMMITTED":
                self._commit_to(_Committed.model_validate(event))
            case "SEED_REVEALED":
                revealed = _Revealed.model_validate(event)
                if revealed.seed in self._live:
                    self._retire(self._live[revealed.seed], revealed)
                else:
                    self._fault("reveals a seed whose hash was never published")
            case "ROLL_MADE" | "SIDE_ROLL_MADE":
                self._roll(_Rolled.model_validate(event))
            case "DICE_ROLLED":
                free = {"playId": None, "roll": event, "draw": event.get("draw")}
                self._roll(_Rolled.model_validate(free))
            case "ROLL_CHANGED":
                self._change(_Rolled.model_validate(event))
            case "DICE_RESEEDED":
                self.reseeded_at.append(self._version)
            case "CAMPAIGN_IMPORTED":
                self.finish(0)
                self.rolls = Counter({Verdict.IMPORTED: self.rolls.total()})
                self.imported_faults += self.faults
                self.faults, self.seeds, self.reseeded_at = [], [], []
                self.imported_version = self._version - 1

    def _sees_all_of(self, seed: SeedInUse) -> bool:
        return self._whole or seed.revealed or seed.kind is SeedKind.TABLE

    def _commit_to(self, committed: _Committed) -> None:
        if old := self._live.get(committed.seed):
            if self._sees_all_of(old):
                self._fault(f"drops the {old.kind} seed of version {old.version} unrevealed")
            self._retire(old, None)
        seed = SeedInUse(committed.seed, committed.seed_hash, self._version)
        self._live[seed.kind] = seed
        self.seeds.append(seed)

    def _change(self, changed: _Rolled) -> None:
        """A roll keeps its dice, but for those that it takes from another roll of its play."""
        shown = changed.roll.dice
        made = [rolled for version, rolled in self._made[changed.play_id]]
        fell = Counter(die for rolled in made for die in rolled)
        if shown not in made and not (len(made) > 1 and Counter(shown) <= fell):
            self._fault(f"has a changed roll: {_faces(shown)} were not rolled")

    def _roll(self, made: _Rolled) -> None:
        rolled = made.roll.dice
        if made.repeats_version is None:
            self._made[made.play_id].append((self._version, rolled))
        if made.draw and (seed := self._live.get(made.draw.seed)):
            seed.rolls.append((self._version, made.draw.first, rolled))
        elif made.draw:
            self._fault("has a roll from a seed whose hash was never published")
        elif (first := made.repeats_version) is not None:
            if first >= self._version or (first, rolled) not in self._made[made.play_id]:
                self._fault(f"has a changed roll: it replays version {first} with other dice")
        elif made.roll.entered:
            self.rolls[Verdict.ENTERED] += 1
        elif rolled:
            self._fault("has a roll that was neither drawn from a seed nor entered by hand")

    def _retire(self, seed: SeedInUse, revealed: _Revealed | None) -> None:
        del self._live[seed.kind]
        seed.revealed = revealed is not None
        secret = revealed.seed_secret if revealed else None
        if secret and dice.seed_hash(secret) != seed.hash:
            self._fault(f"reveals a changed seed: its hash is not that of version {seed.version}")
            secret = None
        of_seed, drawn = f"of the {seed.kind} seed", 0
        for version, first, rolled in seed.rolls:
            if first < drawn:
                used = _counts(first, min(drawn, first + max(len(rolled), 1)))
                self._fault(f"has a repeated roll: it uses {used} {of_seed} again", version)
            elif first > drawn and self._sees_all_of(seed):
                lost = _counts(drawn, first)
                self._fault(f"follows a dropped roll: no roll has {lost} {of_seed}", version)
            if secret:
                due = [dice.face(secret, first + at, die.sides) for at, die in enumerate(rolled)]
                if due != [die.face for die in rolled]:
                    gives = f"it shows {_faces(rolled)}, but the seed gives {listed(due)}"
                    self._fault(f"has a changed roll: {gives}", version)
            drawn = max(drawn, first + len(rolled))
        if revealed and revealed.dice_drawn > drawn:
            lost = _counts(drawn, revealed.dice_drawn)
            self._fault(f"follows a dropped roll: no roll has {lost} {of_seed}")
        elif revealed and revealed.dice_drawn < drawn:
            said = counted(revealed.dice_drawn, "die", "dice")
            self._fault(f"counts {said} {of_seed}, but the rolls before it use {drawn}")
        unchecked = Verdict.UNREVEALED if self._sees_all_of(seed) else Verdict.SECRET
        self.rolls[Verdict.RECOMPUTED if secret else unchecked] += len(seed.rolls)
        seed.rolls = []
