"""What bears on a roll or a field: the game's own modifiers, a card's, and what is carried."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from movekeeper.engine.carrying import CarryingSheet, HomebrewForward
from movekeeper.engine.refusals import Refusal
from movekeeper.engine.words import folded
from movekeeper.language import limits
from movekeeper.language.budget import too_much
from movekeeper.language.costs import Cost, Owed, lacking
from movekeeper.language.expressions import dice_sums, names
from movekeeper.language.expressions.kinds import DICE, Expr, Field, Reading
from movekeeper.language.expressions.scope import Scope
from movekeeper.language.expressions.world import World
from movekeeper.language.file.keys import plain_key
from movekeeper.language.mistakes import Path
from movekeeper.language.names import loosely
from movekeeper.language.parts import Deck, Source

# The tag of every move's own roll.
ANY_ROLL = "roll"
_LEANS = {"advantage": 1, "disadvantage": -1}


class Whose(StrEnum):
    MINE = "mine"
    OTHERS = "others"
    ANYONE = "anyone"


@dataclass(eq=False, kw_only=True)
class Brought:
    """A modifier or a reaction, and who has it."""

    name: str
    source: Source
    # The keys of the kinds of sheet that have it. With none, any that has its source.
    kinds: frozenset[str | None]
    whose: Whose
    tags: frozenset[str]
    test: Expr | None
    cost: Cost

    def is_had_by(self, world: World, holder: str, subject: str | None) -> bool:
        if self.whose is not Whose.ANYONE and (holder == subject) != (self.whose is Whose.MINE):
            return False
        return not self.kinds or getattr(world.sheet(holder), "kind", None) in self.kinds


@dataclass(eq=False, kw_only=True)
class Modifier(Brought):
    add: Expr | None = None
    lean: int = 0
    instead: Field | None = None
    # The outcomes of which it forces whichever the roll has.
    outcome: frozenset[str] = frozenset()
    when: str | None = None
    stack: str | None = None

    @property
    def exprs(self) -> list[Expr]:
        return [each for each in (self.add, self.test) if each]


@dataclass
class Bearing:
    """A modifier as it bears on one roll."""

    source: str
    dice: dice_sums.Sum
    lean: int = 0
    # For a tick-box: its key, and what must be so.
    claim: str | None = None
    when: str | None = None
    rules: Modifier | None = None
    carried: HomebrewForward | None = None
    card: str | None = None
    owed: Owed = field(default_factory=dict)


def amount_of(text: str, scope: Scope, path: Path) -> tuple[Expr | None, int]:
    """What is added, and whether it is an advantage or a disadvantage instead."""
    lean = _LEANS.get(folded(text), 0)
    return None if lean else scope.public(text, path, DICE), lean


def holders(world: World, subject: str | None, others_too: bool) -> list[str]:
    """Whose modifiers and reactions to look through: the subject's first."""
    others = [each for each in names.party(world) if each != subject] if others_too else []
    return [subject, *others] if subject and world.sheet(subject) else others


def _bearing(world: World, modifier: Modifier, card: str | None, judged: bool) -> Bearing | None:
    test = modifier.test
    if test and (judged or Reading.PLAY not in test.reads) and not test.run(world):
        return None
    owed = modifier.cost.owed(world)
    if owed and lacking(world, owed):
        return None
    of_deck = isinstance(modifier.source, Deck)
    source = world.card_name(card) if of_deck else modifier.name
    dice = modifier.add.run(world) if modifier.add else []
    bearing = Bearing(source, dice, modifier.lean, rules=modifier, card=card, owed=owed)
    if modifier.when:
        within = (card or "").partition("/")[2] if of_deck else ""
        bearing.claim, bearing.when = plain_key(modifier.name, "claim", within), modifier.when
    return bearing


def _brought(
    world: World,
    listed: dict[Source, list[Modifier]],
    subject: str,
    tags: frozenset[str] | None,
    others_too: bool = False,
    judged: bool = True,
) -> Iterator[Bearing]:
    outer = world.vars
    for holder in holders(world, subject, others_too) if listed else ():
        for source, card in world.sources(holder):
            if not (modifiers := listed.get(source)):
                continue
            world.budget.spend(len(modifiers))
            for modifier in modifiers:
                fits = tags is None or not tags.isdisjoint(modifier.tags)
                if fits and modifier.is_had_by(world, holder, subject):
                    world.vars = outer | {"me": holder, "subject": subject}
                    world.vars |= {"card": card} if card else {}
                    try:
                        bearing = _bearing(world, modifier, card, judged)
                    finally:
                        world.vars = outer
                    if bearing:
                        yield bearing


def _carried(world: World, subject: str) -> Sequence[HomebrewForward]:
    sheet = world.sheet(subject)
    return sheet.forward if isinstance(sheet, CarryingSheet) else ()


def _carried_bearing(each: HomebrewForward) -> Bearing:
    try:
        dice = dice_sums.added(dice_sums.read(each.dice) if each.dice else [], [each.bonus])
    except Refusal:
        dice = []
    claim = plain_key(each.source, "claim") if each.when else None
    lean = each.advantage - each.disadvantage
    return Bearing(each.source, dice, lean, claim, each.when, carried=each)


@dataclass
class Modifiers:
    """All of a game's that are aimed at rolls, by what brings them."""

    listed: dict[Source, list[Modifier]] = field(default_factory=dict)
    # The tags of those that bear on another character's roll.
    for_others: set[str] = field(default_factory=set)

    def add(self, modifier: Modifier) -> None:
        self.listed.setdefault(modifier.source, []).append(modifier)
        if modifier.whose is not Whose.MINE:
            self.for_others |= modifier.tags

    def bearing_on(
        self, world: World, subject: str, tags: frozenset[str], judged: bool = True
    ) -> list[Bearing]:
        """Tick-boxes included. Unless `judged`, what turns on the move's inputs counts too."""
        world.tags, against = tags, names.target(world)
        others_too = not tags.isdisjoint(self.for_others)
        found = list(_brought(world, self.listed, subject, tags, others_too, judged))
        for each in _carried(world, subject):
            aimed = not tags.isdisjoint(map(loosely, each.to or [ANY_ROLL]))
            if aimed and not each.score and (not judged or each.target_id in (None, against)):
                found.append(_carried_bearing(each))
        if len(found) > limits.MODIFIERS:
            raise too_much(f"put more than {limits.MODIFIERS} modifiers on one roll")
        return found


def own_bearing(
    world: World, modifiers: list[Modifier], subject: str, judged: bool = True
) -> list[Bearing]:
    """Of one move's own modifiers."""
    return (
        list(_brought(world, {None: modifiers}, subject, None, False, judged)) if modifiers else []
    )


def counting(bearings: Iterable[Bearing], claims: Sequence[str] = ()) -> list[Bearing]:
    """Those that need no claim or have it; and of those that do not stack, the greatest."""

    def size(bearing: Bearing) -> int:
        return dice_sums.at_an_end(bearing.dice, True) + dice_sums.at_an_end(bearing.dice, False)

    kept: dict[object, Bearing] = {}
    for at, each in enumerate(bearings):
        if each.claim is None or each.claim in claims:
            stack = (each.rules and each.rules.stack) or at
            if stack not in kept or size(each) > size(kept[stack]):
                kept[stack] = each
    return list(kept.values())


def bonus_to(world: World, field: Field) -> int:
    """What modifiers add to a score of the sheet that is being worked out."""
    subject = world.vars["me"]
    bearings = counting(_brought(world, field.modifiers, subject, None))
    carried = (each.bonus for each in _carried(world, subject) if each.score == field.key)
    return dice_sums.bounded(
        sum(dice_sums.at_an_end(b.dice, True) for b in bearings) + sum(carried)
    )
