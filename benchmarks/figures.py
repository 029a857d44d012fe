"""A measured figure, beside the mark that it must reach and the one that we aim at."""

from dataclasses import dataclass


@dataclass
class Figure:
    name: str
    value: float
    unit: str
    must: float
    aim: float
    detail: str

    @property
    def passes(self):
        return self.value >= self.must if self.aim > self.must else self.value <= self.must


def in_ms(one, other):
    return f"{one * 1000:.2f} ms against {other * 1000:.2f} ms"
