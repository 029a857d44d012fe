"""Dice that show what a test tells them to."""

from collections import deque
from collections.abc import Sequence

from movekeeper.engine.refusals import Code, Refusal


class ScriptedDice:
    """A queue of rolls for the server's own dice. When it is empty, they are random again."""

    def __init__(self) -> None:
        self._rolls: deque[Sequence[int]] = deque()

    def next_roll(self, *faces: int) -> None:
        """Queue one roll's faces, in the order in which the game lists its dice."""
        self._rolls.append(faces)

    def clear(self) -> None:
        self._rolls.clear()

    def __len__(self) -> int:
        return len(self._rolls)

    def __call__(self, sides: Sequence[int]) -> Sequence[int] | None:
        if not self._rolls:
            return None
        faces = self._rolls.popleft()
        if len(faces) != len(sides) or not all(
            1 <= face <= most for face, most in zip(faces, sides, strict=True)
        ):
            wanted = ", ".join(f"d{each}" for each in sides) or "no dice"
            message = f"The test scripted {list(faces)}, but this roll is {wanted}."
            raise Refusal(Code.INVALID_DICE, message)
        return faces
