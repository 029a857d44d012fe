"""What a move or a procedure is given, and the request that a client makes the move with."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Annotated, Any, ClassVar, NamedTuple

from pydantic import Field
from pydantic.alias_generators import to_camel
from pydantic.json_schema import SkipJsonSchema

from movekeeper.engine import limits
from movekeeper.engine.game import Choices, MoveInput
from movekeeper.engine.model import Amount, Id, Key, Name, Names, Shift, Text, derived_model
from movekeeper.engine.prompts import Option
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.words import key_named, listed
from movekeeper.language.building.fields import type_of_literal
from movekeeper.language.expressions import dice_sums
from movekeeper.language.expressions.kinds import (
    CARD,
    CHARACTER,
    DICE,
    FLAG,
    NUMBER,
    TEXT,
    TRACK,
    Expr,
    Kind,
    Reading,
    Type,
    choice_of,
    list_of,
)
from movekeeper.language.expressions.scope import Scope, kept_open
from movekeeper.language.expressions.world import World
from movekeeper.language.file.format import InputRules
from movekeeper.language.file.keys import plain_key
from movekeeper.language.machine import Machine
from movekeeper.language.mistakes import Path, mistake
from movekeeper.language.names import Index, loosely
from movekeeper.language.steps.nodes import Node, Site, in_general
from movekeeper.language.steps.questions import AskFor, Count, Pick, listing, option_keys

# The inputs that a request gave, as it gave them.
GIVEN = " given"
_TYPES = Index(
    {"number": NUMBER, "flag": FLAG, "text": TEXT, "dice": DICE, "character": CHARACTER}
    | {"characters": list_of(CHARACTER), "card": CARD, "track": TRACK}
)
_ALL_OF = {Kind.CHARACTER: "characters()", Kind.CARD: "cards()", Kind.TRACK: "tracks()"}
_WIRE = {Kind.NUMBER: Amount, Kind.FLAG: bool, Kind.TEXT: Text}


class Aimed(MoveInput):
    target_id: Id | None = None
    """Leave it out for an NPC who has no sheet."""

    def targets(self) -> Sequence[str]:
        return (self.target_id,) if self.target_id else ()


class PicksStat(MoveInput):
    stat: Name
    """One of the stats that the move offers."""


class MayPickStat(MoveInput):
    stat: Name | None = None
    """One of the stats that the move offers. Left out, none is added."""


class HasOneStat(MoveInput):
    # A client may name it all the same. It is left out of the schema, so that no form asks.
    stat: SkipJsonSchema[Name | None] = None


class SpendsHold(MoveInput):
    hold: Key | None = None
    """Which hold to spend. By default, the one that was last gained or used."""


class HomebrewRollInput(MoveInput):
    GRANTED = {"modifier": limits.CLAIMED_MODIFIER}

    advantage: bool = False
    """The story grants an advantage: roll one more die, and drop the lowest."""
    disadvantage: bool = False
    """The story imposes a disadvantage: roll one more die, and drop the highest."""
    modifier: Shift = 0
    """Added to the roll. A player can enter up to 5."""
    claims: Names = ()
    """Bonuses and penalties that rest on the story, and apply to this roll."""


class _Declared(MoveInput):
    # The attributes of the inputs that name things.
    NAMING: ClassVar[Sequence[str]] = ()

    def mentions(self) -> Sequence[str]:
        values = (getattr(self, name) or () for name in self.NAMING)
        named = [
            each for value in values for each in ([value] if isinstance(value, str) else value)
        ]
        return [*super().mentions(), *named]


_TAKEN = {
    loosely(name)
    for part in (Aimed, PicksStat, SpendsHold, HomebrewRollInput)
    for name in (*part.model_fields, "target", "result")
}


class Shape(NamedTuple):
    """An input as a request has it."""

    key: str
    wire: Any
    label: str
    has_default: bool
    names_things: bool

    def field(self) -> Any:
        about = self.label if self.label.endswith("?") else f"{self.label}."
        if self.has_default:
            return Field(None, alias=self.key, title=self.label, description=about)
        return Field(
            None,
            alias=self.key,
            title=self.label,
            description=f"{about} Left out, it is asked for.",
            json_schema_extra={"x-asked-later": True},
        )


@lru_cache(maxsize=4096)
def input_of(parts: tuple[type[MoveInput], ...], shapes: tuple[Shape, ...]) -> type[MoveInput]:
    fields: dict[str, Any] = {
        f"input_{at}": (shape.wire | None, shape.field()) for at, shape in enumerate(shapes)
    }
    bases = (_Declared, *parts) if shapes else parts
    whole: Any = derived_model("HomebrewMoveInput", bases, "A move's inputs.", **fields)
    whole.NAMING = [name for name, shape in zip(fields, shapes, strict=True) if shape.names_things]
    made: type[MoveInput] = whole
    return made


def type_of_input(rules: InputRules, scope: Scope, path: Path) -> Type:
    if rules.options or rules.from_:
        items = scope.compile(rules.from_, (*path, "from")).type.item if rules.from_ else None
        if rules.from_ and items is None:
            raise mistake((*path, "from"), "This needs a list to pick from.")
        item = items or choice_of(rules.options or {})
        return list_of(item) if rules.many else item
    if rules.type:
        return _TYPES.look_up(rules.type, "a type of input", (*path, "type"))
    if rules.min or rules.max:
        return NUMBER
    return type_of_literal(rules.default) if rules.default else TEXT


def default_of(text: str, type_: Type, scope: Scope, path: Path) -> Expr:
    """`nothing` is no sentence: it leaves a text empty, as it does an input of any other type."""
    return scope.compile(text, path, type_) if text == "nothing" else scope.value(text, path, type_)


def declare(inputs: Mapping[str, InputRules], site: Site, path: Path) -> dict[str, Type]:
    """Give a scope the inputs' names. Each may use those above it."""
    types = {}
    for name, rules in inputs.items():
        with site.mistakes.noted():
            if loosely(name) in _TAKEN or loosely(name) in site.scope.variables:
                raise mistake((*path, name), "This name is taken. Use another.")
            type_ = type_of_input(rules, site.scope, (*path, name))
            types[site.scope.assign(name, type_, (*path, name)).name] = type_
    return types


class Input(Node):
    """Takes what the request gave, or else the default, or else asks."""

    APPLIES = False

    def __init__(self, site: Site, name: str, rules: InputRules, type_: Type, path: Path) -> None:
        super().__init__(site.rules, path)
        scope = site.scope
        self.name, self.type_ = name.strip(), type_
        self.key = to_camel(plain_key(name, "input").replace("-", "_"))
        self.about = rules.ask or self.name[0].upper() + self.name[1:]
        self.test = scope.public(rules.if_, (*path, "if"), FLAG) if rules.if_ else None
        self.default: Expr | None = None
        if rules.default:
            at = (*path, "default")
            self.default = kept_open(default_of(rules.default, type_, scope, at), at)
        # Those that the file lists, which are the same for every character.
        self.options: list[Option] = []
        self.asker = self._asker(site, rules, (*path, "ask"))
        self.asker.name, self.asker.is_input = self.name, True

    def _asker(self, site: Site, rules: InputRules, path: Path) -> AskFor | Pick:
        scope, item = site.scope, self.type_.item or self.type_
        question = site.question(rules.ask or f"{self.about}?", path)
        me = site.answerer(None, path, "me")
        if rules.from_ or item.kind in _ALL_OF:
            items = listing(site, rules.from_ or _ALL_OF[item.kind], (*path[:-1], "from"))
        elif item.options:
            labels = [label for label, _ in item.options]
            keyed = zip(option_keys(labels), labels, strict=True)
            self.options = [Option(key=key, label=label[:200]) for key, label in keyed]
            items = Expr(list_of(item), lambda world: labels)
        else:
            asker = AskFor(site, path, question, me)
            asker.type_ = item
            asker.least = (
                scope.public(rules.min, (*path[:-1], "min"), NUMBER) if rules.min else None
            )
            asker.most = scope.public(rules.max, (*path[:-1], "max"), NUMBER) if rules.max else None
            return asker
        count = Count.read(site, "0 to 100" if self.type_.item else None, path)
        return Pick(site, path, question, me, items, count)

    @property
    def shape(self) -> Shape:
        picks, item = isinstance(self.asker, Pick), self.type_.item or self.type_
        wire: Any = Name if picks else _WIRE.get(item.kind, Name)
        if isinstance(self.asker, AskFor) and item == NUMBER:
            least, most = (
                getattr(end, "constant", None) for end in (self.asker.least, self.asker.most)
            )
            wire = _between(0 if self.asker.least is None else least, most)
        label = in_general(self.about).rstrip(".?") + ("?" if self.about.endswith("?") else "")
        wire = Names if self.type_.item else wire
        return Shape(self.key, wire, label, self.default is not None, item in (CHARACTER, TRACK))

    def choices(self, world: World) -> Choices:
        """For a form. An input's list may turn on those above it, which are taken as left out."""
        offered = self.asker.offered(world) if isinstance(self.asker, Pick) else None
        if self.default:
            world.vars[self.name] = self.default.run(world)
        return {} if offered is None else {self.key: list(offered)}

    def is_unused(self, world: World) -> bool:
        """Whether its `if` fails, whatever else a request says."""
        return bool(self.test and Reading.PLAY not in self.test.reads and not self.test.run(world))

    def usual(self, world: World) -> Any:
        """Its default as a request would give it. None if that turns on the rest of the request."""
        if self.default is None or Reading.PLAY in self.default.reads or self.type_ == DICE:
            return None
        value = self.default.run(world)
        if not isinstance(self.asker, Pick):
            return bool(value) if self.type_ == FLAG else value
        wanted = value if self.type_.item else [value]
        keys = [option.key for option, it in self.asker.offered(world).items() if it in wanted]
        return keys if self.type_.item else next(iter(keys), None)

    def run(self, m: Machine, data: Any) -> None:
        if self.name in m.vars:
            return
        given = m.vars.get(GIVEN, {}).get(self.key)
        if self.test and not self.test.run(m):
            m.vars[self.name] = self.default.run(m) if self.default else self.type_.nothing
        elif given is not None:
            m.vars[self.name] = self._checked(m, given)
        elif self.default:
            m.vars[self.name] = self.default.run(m)
        elif isinstance(self.asker, Pick) and self.asker.single and not self._offered(m):
            message = f"{m.name(m.me)} has no {self.name} to make this move with."
            raise Refusal(Code.MOVE_UNAVAILABLE, message, self.key)
        else:
            m.push(self.asker)

    def _offered(self, m: Machine) -> dict[Any, Any]:
        """The maker of a blind move picks among what they can see, not what its audience can."""
        assert isinstance(self.asker, Pick)
        audience, maker = m.audience, m.turn.play.known_to
        m.audience = (maker,) if maker else audience
        try:
            return self.asker.offered(m)
        finally:
            m.audience = audience

    def _checked(self, m: Machine, given: Any) -> Any:
        if isinstance(self.asker, Pick):
            offered = self._offered(m)
            labels = {o.key: o.label for o in offered}
            items = {o.key: it for o, it in offered.items()}
            keys = [key_named(each, labels) for each in (given if self.type_.item else [given])]
            if not items.keys() >= set(keys):
                known = listed(list(labels.values())[:30], "or")
                why = f"This can be {known}" if labels else f"{m.name(m.me)} has none to pick"
                raise Refusal(Code.INVALID_INPUT, f"{self.key}: {why}.", self.key)
            return (
                [items[key] for key in dict.fromkeys(keys)] if self.type_.item else items[keys[0]]
            )
        if self.type_ == NUMBER and not (ends := self.asker.range(m)).min <= given <= ends.max:
            message = f"{self.key}: Give a number from {ends.min} to {ends.max}."
            raise Refusal(Code.INVALID_INPUT, message, self.key)
        if self.type_ == DICE:
            try:
                return dice_sums.read(given)
            except Refusal as refusal:
                raise Refusal(Code.INVALID_INPUT, refusal.message, self.key) from None
        return given


@lru_cache(maxsize=1024)
def _between(least: int | None, most: int | None) -> Any:
    least = -limits.AMOUNT if least is None else least
    return Annotated[int, Field(ge=least, le=limits.AMOUNT if most is None else max(least, most))]


def given_by(
    step_values: Mapping[str, str] | None, types: Mapping[str, Type], site: Site, path: Path
) -> list[tuple[str, Expr]]:
    """What a step's `with` gives for the inputs of a move or a procedure."""
    names, given = Index({name: name for name in types}), []
    for written, text in (step_values or {}).items():
        name = names.look_up(written, "one of its inputs", at := (*path, "with", written))
        given.append((name, site.scope.value(text, at, types[name])))
    return given
