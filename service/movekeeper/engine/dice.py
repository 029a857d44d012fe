"""Dice that anyone can check afterwards: each face is a keyed hash of a seed and a count."""

import hashlib
import hmac
from collections.abc import Sequence
from typing import Annotated

from pydantic import Field, StringConstraints

from movekeeper.engine import limits
from movekeeper.engine.model import FastEnum, Model, OneOf, Tagged, Version
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.words import counted, listed

Hex = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{64}$")]
Face = Annotated[int, Field(ge=1, le=limits.DIE_SIDES)]
Faces = Annotated[tuple[Face, ...], Field(max_length=limits.DICE)]


class Die(Model):
    """One rolled die. Each game adds what it knows about it."""

    sides: Face
    face: Face


class Roll(Tagged):
    """The dice of one roll, in the order in which they were rolled or entered."""

    dice: tuple[Die, ...]
    entered: bool
    """Whether somebody rolled these by hand and typed them in."""
    name: str | None = None
    """What it is for, such as "Damage". In a play, one with no name of its own has its move's."""
    outcome: str | None = None
    """How a side roll turned out, if it has outcomes. The deciding roll's is on its play."""

    def tell(self) -> str:
        """What follows "rolls" in a summary."""
        return listed(die.face for die in self.dice)


AnyRoll = Annotated[Roll, OneOf(Roll)]


class DiceWanted(Model):
    """Some dice to roll. Entered faces follow the order of the groups."""

    count: int
    sides: Face
    label: str


def sides_of(wanted: Sequence[DiceWanted]) -> list[int]:
    return [group.sides for group in wanted for _ in range(group.count)]


def describe(wanted: Sequence[DiceWanted]) -> str:
    return listed(
        (f"{group.count}d{group.sides} ({group.label})" for group in wanted if group.count), "then"
    )


def fits(faces: Sequence[int], wanted: Sequence[DiceWanted]) -> bool:
    sides = sides_of(wanted)
    return len(faces) == len(sides) and all(f <= s for f, s in zip(faces, sides, strict=True))


def misfit(faces: Sequence[int], wanted: Sequence[DiceWanted]) -> Refusal:
    return Refusal(
        Code.INVALID_DICE,
        f"This roll takes {counted(len(sides_of(wanted)), 'die', 'dice')}: {describe(wanted)}. "
        f"You sent {list(faces)}.",
        "dice",
    )


class SeedKind(FastEnum):
    """Secret rolls have a seed of their own, so that open ones do not betray their number."""

    TABLE = "TABLE"
    SECRET = "SECRET"


class Seed(Model):
    """A secret, and how many dice have come from it."""

    secret: Hex
    count: Version = 0


class Draw(Model):
    """Where a roll's faces came from: consecutive counts of the seed in use, from `first`."""

    seed: SeedKind
    first: Version


def seed_hash(secret: str) -> str:
    """What is published before a seed is used."""
    return hashlib.sha256(bytes.fromhex(secret)).hexdigest()


def face(secret: str, count: int, sides: int) -> int:
    """The face of the die with this count. Hashes that would favour low faces are passed over."""
    fair = 2**64 - 2**64 % sides
    key, attempt = bytes.fromhex(secret), 0
    while True:
        number = int.from_bytes(hmac.digest(key, f"{count}:{attempt}".encode(), "sha256")[:8])
        if number < fair:
            return number % sides + 1
        attempt += 1


def repeatable_secret(phrase: str, number: int, kind: SeedKind) -> str:
    """The secret of a campaign that was created with a `seed`."""
    return hmac.digest(phrase.encode(), f"{number}:{kind}".encode(), "sha256").hex()
