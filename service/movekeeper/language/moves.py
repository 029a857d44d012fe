"""One move of a file, compiled: who can make it, what it takes and what bears on its roll."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from movekeeper.engine.audience import GMS_ONLY
from movekeeper.engine.game import Choices, MoveInput, Usual, as_options
from movekeeper.engine.holds import Hold, holds_of
from movekeeper.engine.prompts import Option
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.state import Character
from movekeeper.engine.table import Table
from movekeeper.engine.turn import Turn
from movekeeper.engine.words import listed
from movekeeper.language.costs import Cost, Owed, lacking
from movekeeper.language.expressions import names
from movekeeper.language.expressions.kinds import Expr, Field, Home, Reading, Type
from movekeeper.language.expressions.world import SHARED, World
from movekeeper.language.inputs import GIVEN, Input
from movekeeper.language.machine import Machine, refusals_ending
from movekeeper.language.modifiers import Bearing, Modifier, own_bearing
from movekeeper.language.names import Index, loosely
from movekeeper.language.outcomes import OutcomeEntry
from movekeeper.language.parts import Card, Source
from movekeeper.language.paying import spoken_for, unpaid
from movekeeper.language.roll_kinds import RollKind
from movekeeper.language.rules import Rules
from movekeeper.language.steps.dice import tick_boxes
from movekeeper.language.steps.nodes import Block, Node
from movekeeper.language.writing import refit


@dataclass(frozen=True)
class Stat:
    # What a request's `stat` gives for it.
    key: str
    label: str
    field: Field
    # Other names that a request may give.
    names: tuple[str, ...] = ()

    @cached_property
    def tags(self) -> frozenset[str]:
        return frozenset(map(loosely, (self.field.key, self.label, *self.names)))

    def on(self, character_id: str) -> str:
        return f"{SHARED if self.field.home is Home.SHARED else character_id}/{self.field.key}"


@dataclass(eq=False)
class FileMove:
    """`building` fills it in: first what other moves need to know of it, and later its steps."""

    rules: Rules
    key: str
    name: str
    source: Source
    # The keys of the kinds of sheet that can make it. With none, any that has its source.
    kinds: frozenset[str | None] = frozenset()
    tags: frozenset[str] = frozenset()
    kind: RollKind | None = None
    stats: dict[str, Stat] = field(default_factory=dict)
    # Whether a request may leave `stat` out, and add none of them.
    stat_is_optional: bool = False
    # Its inputs, and all that a `play` step can give it.
    types: dict[str, Type] = field(default_factory=dict)
    given_types: dict[str, Type] = field(default_factory=dict)

    # What its roll adds, if that is no stat; with its text.
    adds: tuple[str, Expr] | None = None
    inputs: list[Input] = field(default_factory=list)
    stat_asker: Node | None = None
    needs: list[tuple[Expr, Expr]] = field(default_factory=list)
    cost: Cost = field(default_factory=Cost)
    # The key of the move whose hold it spends, and that move's name as the file gives it.
    spends: str | None = None
    spends_name: str = ""
    aimed: bool = False
    pays_at_answer: bool = False
    modifiers: list[Modifier] = field(default_factory=list)
    entries: list[OutcomeEntry] = field(default_factory=list)
    before: Block = field(init=False)
    steps: Block = field(init=False)
    after: Block = field(init=False)
    start: Node = field(init=False)
    ending: Node = field(init=False)

    @property
    def picks_stat(self) -> bool:
        return len(self.stats) > 1 or self.stat_is_optional

    def card_of(self, world: World, character_id: str) -> str | None:
        """The card by which they have this move."""
        return next((card for it, card in world.sources(character_id) if it is self.source), None)

    def world(self, table: Table, character: Character) -> World:
        """As the caller knows it."""
        viewer = table.viewer
        audience = () if viewer.is_gm else (viewer.member_id or "",)
        world = World(self.rules.lexicon, table, {"me": character.id}, audience)
        if self.source and (card := self.card_of(world, character.id)):
            world.vars["card"] = card
        return world

    def blocked(self, table: Table, character: Character) -> str | None:
        if (host := self.rules.host) and (reason := host.blocked(table, character, self.key)):
            return reason
        if self.kinds and getattr(character.sheet, "kind", None) not in self.kinds:
            every = self.rules.lexicon.kinds.values()
            kinds = listed((each.name for each in every if each.key in self.kinds), "or")
            article = "an" if kinds.startswith(tuple("AEIO")) else "a"
            return f"This move is for {article} {kinds}, which {character.label} is not."
        if not (self.source or self.spends or self.needs or self.cost.parts):
            return None
        try:
            world = self.world(table, character)
            if self.source and "card" not in world.vars:
                whose = "" if isinstance(self.source, Card) else "a card of "
                return f"{character.label} does not have {whose}{self.source.name}."
            return self.lacks(world, character, beforehand=True)
        except Refusal as refusal:
            return refusal.message

    def lacks(self, world: World, character: Character, beforehand: bool) -> str | None:
        """`beforehand`, this passes over what turns on the move's inputs."""
        if self.spends and not self.holds(world, character):
            giver = self.rules.moves.get(self.spends)
            source = giver.name if giver else self.spends_name
            return f"{character.label} has no hold from {source} to spend."
        for test, reason in self.needs:
            if not (beforehand and Reading.PLAY in test.reads | reason.reads) and not test.run(
                world
            ):
                return str(reason.run(world))
        if self.cost.parts and (self.cost.known_beforehand or not beforehand):
            return self._cannot_pay(world, character, self.cost.owed(world))
        return None

    def _cannot_pay(self, world: World, character: Character, owed: Owed) -> str | None:
        if short := lacking(world, owed, spoken_for(world.state, character.id)):
            why = "" if lacking(world, owed) else ": a move that is waiting needs it"
            what = short[0].label if short[0] else "of that"
            return f"{character.label} cannot pay {short[1]} {what}{why}."
        return None

    def holds(self, world: World, character: Character) -> list[Hold]:
        """Those that this move can spend, and that no waiting play is about to."""
        owed = [price.hold.key for price in unpaid(world.state, character.id) if price.hold]
        ours = (h for h in holds_of(character) if loosely(h.move) == loosely(self.spends or ""))
        return [hold for hold in ours if hold.count > owed.count(hold.key)]

    def hold(self, world: World, character: Character, key: str | None) -> Hold:
        holds = self.holds(world, character)
        for hold in reversed(holds):
            if key in (None, hold.key):
                return hold
        message = f"`hold` can be {listed((hold.key for hold in holds), 'or')}."
        raise Refusal(Code.RULES_FORBID, message, "hold")

    def targets(self, table: Table, request: Any) -> Sequence[str]:
        if self.spends:
            character = table.character(request.character_id)
            held_on = self.hold(self.world(table, character), character, request.hold).target_id
            target = table.state.characters.get(held_on or "")
            return (target.id,) if target and not target.hidden else ()
        targets: Sequence[str] = request.targets()
        if request.character_id in targets:
            message = "Nobody can be their own target. Name somebody else, or nobody."
            raise Refusal(Code.RULES_FORBID, message, "targetId")
        return targets

    def choices(self, table: Table, character: Character) -> Choices:
        def whom(hold: Hold) -> str:
            return f" on {table.name(hold.target_id)}" if hold.target_id else " held"

        world = self.world(table, character)
        choices: dict[str, Sequence[Option]] = {}
        if self.aimed:
            choices["targetId"] = as_options(c for c in world.characters() if c.id != character.id)
        if self.picks_stat:
            choices["stat"] = [Option(key=key, label=it.label) for key, it in self.stats.items()]
        if self.spends:
            holds = self.holds(world, character)
            choices["hold"] = [Option(key=h.key, label=f"{h.count}{whom(h)}") for h in holds]
        try:
            for each in self.inputs:
                choices |= each.choices(world)
            if self.kind and not self.rules.host:
                tags = self.tags.union(*map(_stat_tags, self.stats.values()))
                if boxes := tick_boxes(self._bearing(world, character.id, tags, judged=False)):
                    choices["claims"] = boxes
        except Refusal:
            # Its lists take too long to work out. Making the move says so.
            pass
        return choices

    def usual(self, table: Table, character: Character) -> Usual:
        if not self.inputs:
            return Usual()
        world, defaults = self.world(table, character), {}
        try:
            for each in self.inputs:
                if (value := each.usual(world)) not in (None, "", []):
                    defaults[each.key] = value
                if each.default:
                    world.vars[each.name] = each.default.run(world)
            return Usual(defaults, [each.key for each in self.inputs if each.is_unused(world)])
        except Refusal:
            return Usual()

    def _bearing(self, world: World, who: str, tags: frozenset[str], judged: bool) -> list[Bearing]:
        assert self.kind is not None
        world.tags = tags
        found = own_bearing(world, self.modifiers, who, judged)
        if self.kind.takes_modifiers:
            found += self.rules.modifiers.bearing_on(world, who, tags, judged)
        return found

    def bearing_on(
        self, m: Machine, stat: Stat | None, claims: Sequence[str]
    ) -> tuple[Stat | None, list[Bearing]]:
        """The stat that is rolled, which a modifier may swap, and all that bears on the roll."""
        found = self._bearing(m, m.me, self.tags | _stat_tags(stat), True)
        for each in found:
            if each.rules and (other := each.rules.instead) and each.claim in (None, *claims):
                stat = Stat(other.key, other.label, other, other.rolled_as)
                m.vars["stat"] = stat.on(m.me)
                again = self._bearing(m, m.me, self.tags | _stat_tags(stat), True)
                return stat, [each, *(it for it in again if it.rules is not each.rules)]
        return stat, found

    def added(self, m: Machine, stat: Stat | None) -> tuple[str, int] | None:
        if stat is None:
            return (self.adds[0], self.adds[1].run(m)) if self.adds else None
        holder = names.holder_of(stat.field)(m)
        own = m.field_on(holder, stat.field) or stat.field
        if own.gm_only and m.is_gm_only(holder, own) and m.audience != GMS_ONLY:
            message = f"{m.name(m.me)}'s {own.label} is secret, so only a GM can see it rolled."
            raise Refusal(Code.RULES_FORBID, message, "audience")
        return stat.label, own.adds.run(m) if own.adds else m.read(holder, own)

    def stat_in(self, m: Machine) -> Stat | None:
        if rolled := m.vars.get("stat"):
            me = m.me
            for each in self.stats.values():
                if each.on(me) == rolled:
                    return each
        return None

    def tags_with(self, m: Machine) -> list[str]:
        return sorted(self.tags | _stat_tags(self.stat_in(m)))

    def play(self, turn: Turn, request: Any) -> None:
        variables: dict[str, Any] = {}
        if self.inputs:
            given = (
                (each.key, getattr(request, f"input_{at}")) for at, each in enumerate(self.inputs)
            )
            variables[GIVEN] = {
                key: list(value) if isinstance(value, tuple) else value
                for key, value in given
                if value is not None
            }
        if self.stats and request.stat is not None:
            stat = self.stats.get(request.stat) or self._stat_named(request.stat)
            variables["stat"] = stat.on(turn.play.character_id)
        with refusals_ending(turn):
            self.begin(turn, variables, request)

    def _stat_named(self, name: str) -> Stat:
        stats = self.stats.values()
        known = Index(
            {s.label: s for s in stats}, {n: s for s in stats for n in s.names}, self.stats
        )
        return known.look_up(name, "a stat that this move offers", ("stat",))

    def begin(self, turn: Turn, variables: dict[str, Any], request: MoveInput | None) -> None:
        me = turn.play.character_id
        machine = Machine(turn, variables | {"me": me}, self.rules)
        machine.request = request
        for each in (me, *turn.play.target_ids) if turn.state.undone else ():
            refit(machine, each)
        if self.source and (card := self.card_of(machine, me)):
            machine.vars["card"] = card
            turn.use(me, "cards", machine.held(card))
        if self.stats and not self.picks_stat:
            machine.vars["stat"] = next(iter(self.stats.values())).on(me)
        elif stat := machine.vars.pop("stat", None):
            for own in self.stats.values():
                if stat.endswith(f"/{own.field.key}"):
                    machine.vars["stat"] = own.on(me)
        asked = [self.stat_asker] if self.stat_asker and "stat" not in machine.vars else []
        machine.push_all([(each, None) for each in (*self.inputs, *asked, self.start)])
        machine.run()


def _stat_tags(stat: Stat | None) -> frozenset[str]:
    return stat.tags if stat else frozenset()
