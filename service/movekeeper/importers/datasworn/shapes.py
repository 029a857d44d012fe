"""What is read of a Datasworn package. One set of shapes fits every version."""

from typing import Annotated, Any, Generic, Self, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, TypeAdapter, model_validator

from movekeeper.importers.datasworn.ids import modern
from movekeeper.language.file.sections import one_or_more

Id = Annotated[str, Field(max_length=300), AfterValidator(modern)]
Ids = Annotated[list[Id], BeforeValidator(one_or_more)]
Label = Annotated[str, Field(max_length=2000)]
Markdown = Annotated[str, Field(max_length=100_000)]
Number = Annotated[int, Field(ge=-9999, le=9999)]

# The types of control that hold a number, and those that are on or off.
NUMBER_TYPES, FLAG_TYPES = ("condition_meter", "counter", "clock"), ("checkbox", "card_flip")
_NUMBER, _FLAG = TypeAdapter(int), TypeAdapter(bool)


class Shape(BaseModel):
    """A null counts as left out, and a key that is not listed is passed over."""

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, value: Any) -> Any:
        if isinstance(value, dict):
            return {key: each for key, each in value.items() if each is not None}
        return value


class Author(Shape):
    name: Label


class Origin(Shape):
    title: Label = ""
    authors: list[Author] = []
    url: Label | None = None
    license: Label | None = None


class Entry(Shape):
    id: Id = Field(alias="_id")
    name: Label
    origin: Origin | None = Field(None, alias="_source")
    replaces: Ids = []


E = TypeVar("E", bound=Entry)


class Collection(Entry, Generic[E]):
    enhances: Ids = []
    summary: Markdown = ""
    description: Markdown = ""
    contents: dict[str, E] = {}
    collections: "dict[str, Collection[E]]" = {}


class Span(Shape):
    min: Number
    max: Number


class FurtherRoll(Shape):
    oracle: Id | None = None
    dice: Label | None = None
    auto: bool = False
    duplicates: Label = "reroll"
    number_of_rolls: int = 1


class Template(Shape):
    text: Markdown = ""


class Row(Shape):
    roll: Span | None = None
    min: Number | None = None
    max: Number | None = None
    text: Markdown = ""
    text2: Markdown = ""
    text3: Markdown = ""
    template: Template = Template()
    oracle_rolls: list[FurtherRoll] = []
    embed_table: Id | None = None

    @property
    def span(self) -> tuple[int, int] | None:
        """None for a row that is only there to be read."""
        if self.roll:
            return self.roll.min, self.roll.max
        return None if self.min is None or self.max is None else (self.min, self.max)


class Match(Shape):
    text: Markdown = ""


class Oracle(Entry):
    dice: Label = "1d100"
    summary: Markdown = ""
    description: Markdown = ""
    match: Match = Match()
    rows: list[Row]


class RollOption(Shape):
    """Something that a roll can add. `using` says which of the other keys it has."""

    using: Label
    stat: Label = ""
    condition_meter: Label = ""
    control: Label = ""
    option: Label = ""
    assets: list[Id] = []
    label: Label = ""
    value: Number | None = None


class Condition(Shape):
    text: Markdown = ""
    method: Label | None = None
    roll_options: list[RollOption] = []


class Trigger(Shape):
    text: Markdown = ""
    conditions: Annotated[list[Condition], Field(max_length=100)] = []


class Choice(Shape):
    """One of a control's choices, or a group of them."""

    label: Label = ""
    using: Label | None = None
    stat: Label = ""
    condition_meter: Label = ""
    value: Any = None
    choices: "dict[str, Choice]" = {}
    enhance_asset: dict[str, Any] = {}
    enhance_moves: list[Any] = []


class Control(Shape):
    """A field on an asset or a track."""

    label: Label = ""
    field_type: Label = ""
    min: Number = 0
    max: Number | None = None
    value: Any = None
    is_impact: bool = False
    disables_asset: bool = False
    choices: dict[str, Choice] = {}
    controls: "dict[str, Control]" = {}

    @model_validator(mode="after")
    def _typed_value(self) -> Self:
        if self.value is not None and self.field_type in NUMBER_TYPES:
            self.value = _NUMBER.validate_python(self.value)
        elif self.value is not None and self.field_type in FLAG_TYPES:
            self.value = _FLAG.validate_python(self.value)
        return self


class Tracks(Shape):
    category: Label = "Progress"
    controls: dict[str, Control] = {}


class Outcome(Shape):
    text: Markdown = ""


class Move(Entry):
    roll_type: Label
    text: Markdown = ""
    trigger: Trigger = Trigger()
    outcomes: dict[str, Outcome] = {}
    # Their ids in 0.0.10, and since then the oracles themselves.
    oracles: dict[str, Oracle] | list[Id] = []
    tracks: Tracks | None = None
    allow_momentum_burn: bool | None = None

    @property
    def own_oracles(self) -> list[Oracle]:
        return list(self.oracles.values()) if isinstance(self.oracles, dict) else []

    @property
    def oracle_ids(self) -> list[str]:
        return self.oracles if isinstance(self.oracles, list) else [o.id for o in self.own_oracles]


class Enhancement(Shape):
    roll_type: Label = "action_roll"
    # None stands for any move of that type.
    enhances: list[Id] | None = None
    trigger: Trigger = Trigger()


class Ability(Shape):
    name: Label = ""
    text: Markdown
    enabled: bool = False
    moves: dict[str, Move] = {}
    oracles: dict[str, Oracle] = {}
    options: dict[str, Control] = {}
    controls: dict[str, Control] = {}
    enhance_moves: list[Enhancement] = []
    enhance_asset: dict[str, Any] = {}


class Asset(Entry):
    category: Label = ""
    requirement: Markdown = ""
    shared: bool = False
    count_as_impact: bool = False
    attachments: dict[str, Any] = {}
    options: dict[str, Control] = {}
    controls: dict[str, Control] = {}
    abilities: Annotated[list[Ability], Field(max_length=20)]


class Rule(Shape):
    """A stat, a meter, an impact, a kind of impact or a special track."""

    label: Label = ""
    description: Markdown = ""
    shared: bool = False
    min: Number = 0
    max: Number = 5
    value: Number | None = None
    prevents_recovery: list[Label] = []
    contents: "dict[str, Rule]" = {}


class Rules(Shape):
    stats: dict[str, Rule] = {}
    condition_meters: dict[str, Rule] = {}
    impacts: dict[str, Rule] = {}
    special_tracks: dict[str, Rule] = {}


class Package(Origin, extra="allow"):
    """Its extra keys hold the sections that a game file has no place for, such as `npcs`."""

    id: Label = Field(alias="_id")
    type: Label
    datasworn_version: Label
    ruleset: Label | None = None
    rules: Rules = Rules()
    moves: dict[str, Collection[Move]] = {}
    oracles: dict[str, Collection[Oracle]] = {}
    assets: dict[str, Collection[Asset]] = {}

    @property
    def name(self) -> str:
        return self.title.strip() or self.id
