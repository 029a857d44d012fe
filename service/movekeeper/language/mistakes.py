"""What is wrong with a file, and where. They are gathered, so that all are told at once."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from movekeeper.engine.refusals import Code, Refusal
from movekeeper.language import limits

Path = tuple[str | int, ...]


@dataclass(frozen=True)
class Mistake:
    path: Path
    problem: str
    line: int | None = None

    @property
    def field(self) -> str | None:
        return ".".join(str(part)[:64] for part in self.path) or None

    def __str__(self) -> str:
        line = f" (line {self.line})" if self.line else ""
        return f"{self.field or 'The homebrew file'}{line}: {self.problem}"


class Mistaken(Refusal):
    """Its message has a line for each mistake, and its `field` is the first one's."""

    def __init__(self, mistakes: Sequence[Mistake]) -> None:
        super().__init__(Code.INVALID_INPUT, "\n".join(map(str, mistakes)), mistakes[0].field)
        self.mistakes = mistakes


class Unreadable(Refusal):
    """A file that is not YAML or JSON from this line on."""

    def __init__(self, line: int, problem: str) -> None:
        super().__init__(Code.UNREADABLE_BODY, f"Line {line} of the homebrew file: {problem}")
        self.mistakes = [Mistake((), problem, line)]


def mistake(path: Path, problem: str) -> Mistaken:
    return Mistaken([Mistake(path, problem)])


class Mistakes:
    def __init__(self) -> None:
        self._found: dict[Mistake, None] = {}

    def add(self, path: Path, problem: str) -> None:
        with self.noted():
            raise mistake(path, problem)

    @contextmanager
    def noted(self) -> Iterator[None]:
        """A mistake ends the block, and the reading goes on after it."""
        try:
            yield
        except Mistaken as mistaken:
            self._found.update(dict.fromkeys(mistaken.mistakes))
            if len(self._found) >= limits.MISTAKES:
                self.check()

    def check(self) -> None:
        if self._found:
            raise Mistaken(list(self._found)[: limits.MISTAKES])
