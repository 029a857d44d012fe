"""One way to a goal: what to do first, and what the steps on the way have to do with."""

from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from movekeeper.checking.goals import Goal, Goals, Routine, is_within
from movekeeper.checking.values import Values
from movekeeper.language.mistakes import Path
from movekeeper.language.names import loosely
from movekeeper.language.parts import Source
from movekeeper.language.reactions import Reaction

_LONGEST = 8
_loosely = lru_cache(maxsize=2**14)(loosely)


@dataclass
class Route:
    # The steps to pass through, and what each is part of: the goal's first.
    places: list[Path] = field(default_factory=list)
    routines: list[Routine] = field(default_factory=list)
    # A move's key, or one of `BY_HAND`. None if nothing was found to begin with.
    opening: str | None = None

    def passes(self, place: Path) -> bool:
        return any(is_within(each, place) for each in self.places)

    def mentions(self, *names: str) -> bool:
        return any(_loosely(name) in self.words for name in names)

    @cached_property
    def words(self) -> str:
        return " ".join(each.words for each in self.routines)

    @property
    def sources(self) -> list[Source]:
        """The cards and decks that bring its moves and reactions."""
        return [each.source for each in self.routines if each.source]

    @property
    def results(self) -> set[str]:
        """The outcomes that its reactions wait for."""
        things = (each.thing for each in self.routines)
        return {key for each in things if isinstance(each, Reaction) for key in each.results}


def route_to(goal: Goal, goals: Goals, rng: Values) -> Route:
    """It goes back from the goal, and picks at random wherever several things lead to one."""
    route, place = Route(), goal.place
    for _ in range(_LONGEST):
        route.places.append(place)
        routine = goals.routine_at(place)
        route.routines += [routine] if routine else []
        callers = routine.callers if routine else goals.callers_of(place)
        if routine and routine.openings and not (callers and rng.chance(0.4)):
            route.opening = rng.choice(routine.openings)
            break
        if not callers:
            break
        place = rng.choice(callers)
    return route
