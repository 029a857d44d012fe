"""The homebrew file. Campaigns store these models, so a later release only ever adds to them."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, Self, TypeVar

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    ValidationError,
    WithJsonSchema,
    model_validator,
)
from pydantic_core import PydanticCustomError

from movekeeper.engine.json_schema import Schema, schema_of
from movekeeper.engine.model import NAME_PATTERN, Key, Model, Name, Shift
from movekeeper.engine.words import folded, listed
from movekeeper.homebrew import limits
from movekeeper.homebrew.names import loosely, mistake, plain_numbers

FORMAT = 1
_VERBS = ("say", "change", "hold", "forward", "choose", "ask", "effect")
# A step that lacks its colon, or the space after it, is a sentence to YAML.
_MISTYPED_STEP = re.compile(rf"(hold|forward):? ?[+-]?\d+|gm[-_ ]?move|({'|'.join(_VERBS)}) ?:.+")


def _fill_ins(text: str) -> str:
    def checked(match: re.Match[str]) -> str:
        if match[1].lower() not in ("roller", "target"):
            raise ValueError(f"{match[0][:64]} stands for nobody. Use {{roller}} or {{target}}")
        return match[0].lower()

    return re.sub(r"\{(\w+)\}", checked, text.strip())


def _forward(what: str) -> str:
    return plain_numbers(folded(what)).removeprefix("+").removesuffix(".0")


Sentence = Annotated[str, Field(pattern=NAME_PATTERN, max_length=2000), AfterValidator(_fill_ins)]
# A number is read as text like any scalar, but an editor sees it as a number.
WordOrNumber = Annotated[Name, WithJsonSchema({"type": ["string", "integer"]})]
Forward = Annotated[WordOrNumber, AfterValidator(_forward)]
_NUMBER = BeforeValidator(lambda value: plain_numbers(value) if isinstance(value, str) else value)
Number = Annotated[Shift, _NUMBER]


def _one_or_more(value: Any) -> Any:
    return [] if value is None else value if isinstance(value, list) else [value]


def _names_alone(value: Any) -> Any:
    """`[a, b]` is short for `{a: null, b: null}`, and an item may be such an entry itself."""
    if not isinstance(value, list):
        return value
    entries: dict[str, Any] = {}
    for item in value:
        if not isinstance(item, str | dict):
            raise ValueError("Each item should be some words. Remove any that is empty or a list")
        for name, more in (item if isinstance(item, dict) else {item: None}).items():
            if name in entries:
                raise ValueError(f"{name[:64]} is here twice. Keep one")
            entries[name] = more
    return entries


def _wrong_key(key: str, problem: str) -> PydanticCustomError:
    return PydanticCustomError("wrong_key", "{problem}", {"problem": problem, "key": key})


class Section(Model):
    """Its keys are read in any letter case, and one with nothing after it counts as left out."""

    HINT: ClassVar[str] = ""

    @classmethod
    def _spelled_out(cls, value: Any) -> Any:
        return {} if value is None else value

    @model_validator(mode="before")
    @classmethod
    def _any_case(cls, value: Any) -> Any:
        if not isinstance(value := cls._spelled_out(value), dict):
            return value
        names = {loosely(f.alias or name): f.alias or name for name, f in cls.model_fields.items()}
        read: dict[str, Any] = {}
        for key, each in value.items():
            if (name := names.get(loosely(key))) is None:
                known = listed(names.values(), "or")
                raise _wrong_key(key, f"There is no such key here. Use {known}.{cls.HINT}")
            if name in read:
                raise _wrong_key(key, f"{name} is here twice. Keep one.")
            read[name] = each
        return {name: each for name, each in read.items() if each is not None}


class StepRules(Section):
    """One thing that happens. It has one of say, change, hold, forward, choose, ask and effect."""

    HINT = " If this is a sentence with a colon or a brace, put it in quotes."

    say: Sentence | None = None
    """Tell the table. {roller} and {target} stand for those characters' names."""
    change: Annotated[dict[Name, Number], Field(min_length=1)] | None = None
    """How far to move each of these counters."""
    hold: Annotated[int, Field(ge=1, le=99), _NUMBER] | None = None
    """Give the roller this much hold, for a move that `spends` it."""
    forward: Forward | None = None
    """For the roller's next roll: advantage, or in a game of your own disadvantage or a number."""
    choose: Sentence | None = None
    """A question that is answered by picking among `options`."""
    ask: Sentence | None = None
    """A question that is answered in words."""
    effect: Name | None = None
    """One of the game's plain effects, such as gm-move."""
    who: Name | None = None
    """roller, target or gm. By default the roller, but the GM for `ask`."""
    options: "Options | None" = None
    """Each option's label, with the steps that follow from picking it."""
    pick: Annotated[int, Field(ge=1, le=limits.OPTIONS), _NUMBER] | None = None
    """How many options to pick. One by default."""

    @classmethod
    def _spelled_out(cls, value: Any) -> Any:
        if isinstance(value, str):
            if _MISTYPED_STEP.fullmatch(folded(value)):
                raise ValueError(
                    "This would only be said. Write a step, such as `hold: 1` or "
                    "`effect: gm-move` with a plain colon and a space, or put `say:` before it"
                )
            return {"say": value}
        return super()._spelled_out(value)

    @model_validator(mode="after")
    def _one_thing(self) -> Self:
        verbs = [verb for verb in _VERBS if getattr(self, verb) is not None]
        if len(verbs) != 1:
            has = f"This has {listed(verbs)}: start each with a dash" if verbs else "This has none"
            raise ValueError(f"A step has one of {listed(_VERBS, 'or')}. {has}")
        if (self.choose is None) != (self.options is None) or (self.pick and not self.choose):
            raise ValueError("`choose` needs `options`, and only it takes `options` and `pick`")
        if self.options and (self.pick or 1) > len(self.options):
            raise ValueError(f"There are only {len(self.options)} options. Lower `pick`")
        if self.who and verbs[0] in ("say", "hold", "forward"):
            raise ValueError(f"`{verbs[0]}` takes no `who`. Remove it")
        return self

    def walk(self) -> Iterator["StepRules"]:
        yield self
        for steps in (self.options or {}).values():
            for step in steps:
                yield from step.walk()


Steps = Annotated[
    tuple[StepRules, ...],
    BeforeValidator(
        _one_or_more, json_schema_input_type=list[StepRules | str] | StepRules | str | None
    ),
]
Options = Annotated[
    dict[Sentence, Steps],
    Field(min_length=1, max_length=limits.OPTIONS),
    BeforeValidator(
        _names_alone, json_schema_input_type=dict[str, Steps] | list[str | dict[str, Steps]]
    ),
]
NameList = Annotated[
    tuple[Name, ...], BeforeValidator(_one_or_more, json_schema_input_type=list[Name] | Name)
]
Bands = Annotated[dict[Name, WordOrNumber], Field(min_length=1, max_length=limits.BANDS)]


class MoveRules(Section):
    """A move. Under the key or name of one of the game's own, it takes that one's place."""

    name: Name | None = None
    """By default, what the move is listed under."""
    was: Name | None = None
    """Its name before you renamed it. It keeps its key, and the hold that it gave."""
    trigger: Sentence
    """When the move is made."""
    roll: NameList = ()
    """A stat to add; several, or `any`, for the player to pick one; or `dice` to add none."""
    dice: Name | None = None
    """In a game of your own, other dice than the game's."""
    bands: Bands | None = None
    """In a game of your own, other outcomes than the game's."""
    target: bool = False
    """Whether it can be aimed at a character. It can anyway if a step speaks of the target."""
    gm_only: bool = False
    cost: dict[Name, Annotated[int, Field(ge=1, le=999), _NUMBER]] = {}
    """What the character pays from their counters. Without enough, they cannot make the move."""
    spends: Name | None = None
    """Makes this a follow-up, which costs one hold from the move that is named here."""
    steps: Steps = ()
    """What always happens, before any roll."""
    outcomes: dict[Name, Steps] = {}
    """What happens on each outcome of the roll, by its name or its band."""

    def walk(self) -> Iterator[StepRules]:
        for steps in (self.steps, *self.outcomes.values()):
            for step in steps:
                yield from step.walk()


class ScoreRules(Section):
    """A stat or a counter."""

    name: Name | None = None
    """By default, what it is listed under."""
    was: Name | None = None
    """Its name before you renamed it. It keeps its key, and its value on every sheet."""
    min: Number | None = None
    """By default -3 for a stat, and 0 for a counter."""
    max: Number | None = None
    """By default 3 for a stat, and 999 for a counter."""
    start: Number | None = None
    """Its value on a new sheet. By default, as near to 0 as it can be."""


def _scores_alone(value: Any) -> Any:
    for item in value if isinstance(value, list) else ():
        if isinstance(item, str) and re.search("[\u060c\u3001\uff0c]", item):
            raise ValueError(f"{item[:64]} would be one name. Put a plain comma (,) between names")
    return _names_alone(value)


Scores = Annotated[
    dict[Name, ScoreRules],
    BeforeValidator(
        _scores_alone,
        json_schema_input_type=dict[str, ScoreRules | None] | list[str | dict[str, ScoreRules]],
    ),
]


class GameRules(Section):
    """A whole game of your own, for a campaign whose game is `homebrew`."""

    name: Name
    credit: Name | None = None
    """Who wrote it."""
    dice: Name
    """What a roll adds up, such as 2d6."""
    bands: Bands
    """Each outcome's name, with the totals that give it: 10+, 7-9, 6- or a single number."""
    stats: Scores = {}
    counters: Scores = {}


def _known_format(number: int) -> int:
    if number != FORMAT:
        raise ValueError(f"This release reads format {FORMAT}. A later one needs a newer server")
    return number


class Rulebook(Section):
    """A Movekeeper homebrew file: moves for a campaign, or a whole game."""

    json_schema_url: Annotated[str | None, Field(alias="$schema", exclude=True)] = None
    """For your editor. The server ignores it."""
    format: Annotated[
        int, _NUMBER, AfterValidator(_known_format), Field(json_schema_extra={"enum": [1]})
    ]
    """The version of this file format."""
    game: GameRules | None = None
    turn_off: NameList = ()
    """Moves of the game's own that nobody may make."""
    moves: Annotated[dict[Name, MoveRules], Field(max_length=limits.MOVES)] = {}
    """Each move, under its name or key."""

    def stored(self) -> str:
        return self.model_dump_json(exclude_defaults=True)


class GivenKeys(Model):
    """The key of each name, as the file wrote it."""

    moves: dict[Name, Key] = {}
    scores: dict[Name, Key] = {}


class StoredRules(Rulebook):
    """A file as one campaign plays by it. See `naming` for rules that have no keys."""

    given_keys: GivenKeys | None = None


Book = TypeVar("Book", bound=Rulebook)

_FIXES = {
    "missing": "This is missing. Add it",
    "model_type": "This should be `key: value` lines, indented alike",
    "dict_type": "This should be `key: value` lines, indented alike",
    "string_type": "This should be text. If it holds a colon or a brace, put it in quotes",
    "string_pattern_mismatch": "This is blank. Write something",
    "int_parsing": "This should be a whole number, such as 2 or -1",
    "int_type": "This should be a whole number, such as 2 or -1",
    "bool_parsing": "This should be true or false",
}


def validated(kind: type[Book], data: Any) -> Book:
    try:
        return kind.model_validate(data)
    except ValidationError as failure:
        error = failure.errors(include_url=False, include_input=False)[0]
    path = tuple(part for part in error["loc"] if part != "[key]")
    details, problem = error.get("ctx", {}), _FIXES.get(error["type"], error["msg"])
    if error["type"] == "wrong_key":
        path = (*path, details["key"])
    elif error["type"] == "value_error":
        problem = str(details["error"])
    elif error["type"] == "too_long":
        problem = f"There can be at most {details['max_length']} of these. Remove some"
    elif path == ("format",) and error["type"] == "missing":
        problem = f"This is missing. Start the file with `format: {FORMAT}`"
    raise mistake(path, f"{problem.rstrip('.')}.")


def json_schema() -> Schema:
    """The JSON Schema of a homebrew file, with its keys in their usual letter case."""
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    schema: Schema = dialect | schema_of(Rulebook) | {"title": "Movekeeper homebrew"}
    schema["$defs"]["StepRules"]["oneOf"] = [{"required": [verb]} for verb in _VERBS]
    return schema
