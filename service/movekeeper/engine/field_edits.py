"""What a request may say of the fields of a game that is a file."""

from typing import Annotated, Any

from pydantic import BeforeValidator

from movekeeper.engine.fields import HomebrewScoreKind
from movekeeper.engine.model import BOUNDED, Amount, Model, Name, Text


class _Value(Model):
    key: Name
    label: str | None = None
    group: str | None = None
    computed: bool | None = None
    gm_only: bool | None = None
    noticed: bool | None = None


class HomebrewScoreInput(_Value):
    """A new value for one score. The rest is ignored, so you can send back what you read."""

    value: Amount | None
    """Null puts it back to where it starts."""
    kind: HomebrewScoreKind | None = None
    min: Amount | None = None
    max: Amount | None = None
    bonus: Amount | None = None


class HomebrewFlagInput(_Value):
    """A new value for one flag. The rest is ignored, so you can send back what you read."""

    value: bool | None
    """Null puts it back to where it starts."""


class HomebrewTextInput(_Value):
    """A new value for one text. The rest is ignored, so you can send back what you read."""

    value: Text | None
    """Null puts it back to where it starts."""


def _as_entries(values: Any) -> Any:
    if isinstance(values, dict):
        return tuple({"key": key, "value": value} for key, value in values.items())
    return tuple(values) if isinstance(values, list) else values


def _or_by_key(entry: Any, value: Any) -> BeforeValidator:
    either = dict[str, value | None] | list[entry]
    return BeforeValidator(_as_entries, json_schema_input_type=either)


ScoreValues = Annotated[
    tuple[HomebrewScoreInput, ...], BOUNDED, _or_by_key(HomebrewScoreInput, Amount)
]
FlagValues = Annotated[tuple[HomebrewFlagInput, ...], BOUNDED, _or_by_key(HomebrewFlagInput, bool)]
TextValues = Annotated[tuple[HomebrewTextInput, ...], BOUNDED, _or_by_key(HomebrewTextInput, str)]
AnyValue = HomebrewScoreInput | HomebrewFlagInput | HomebrewTextInput


class FieldsEdit(Model):
    scores: ScoreValues | None = None
    """Only those that are named change. Null puts all back to where they start."""
    flags: FlagValues | None = None
    """The same for flags."""
    texts: TextValues | None = None
    """The same for texts."""
