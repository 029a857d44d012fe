"""The shape of a question, and whether an answer fits it.

A client that knows no game can draw and answer any prompt from these shapes alone.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from movekeeper.engine import dice
from movekeeper.engine.dice import DiceWanted, Faces
from movekeeper.engine.model import Id, Key, KeyOrId, Model
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.words import key_named, listed


class Option(Model):
    """Something that can be picked."""

    key: KeyOrId
    label: str


def options(labels: Mapping[str, str]) -> tuple[Option, ...]:
    return tuple(Option(key=key, label=label) for key, label in labels.items())


class Range(Model):
    """The least and the most, both included."""

    min: int
    max: int


ONE = Range(min=1, max=1)


class TextWanted(Model):
    """A request for some words. Those that are not required may be said aloud instead."""

    label: str
    required: bool = True


class FieldKind(StrEnum):
    """What a field takes: a name, a longer text, a boolean, one option's key or a list of keys."""

    NAME = "NAME"
    TEXT = "TEXT"
    BOOLEAN = "BOOLEAN"
    OPTION = "OPTION"
    OPTIONS = "OPTIONS"


class PromptField(Model):
    """A further input of a prompt, answered under its key in `fields`."""

    key: str
    label: str
    kind: FieldKind
    required: bool = False
    options: tuple[Option, ...] | None = None


class Ask(Model):
    """A question as it stands now, and who is asked it."""

    kind: Key
    question: str
    character_id: Id | None = None
    """Whose player answers. Null, or a character with no player, means the GM."""
    options: tuple[Option, ...] | None = None
    pick: Range | None = None
    """How many of the options to pick. One, unless this says otherwise."""
    number: Range | None = None
    text: TextWanted | None = None
    dice: tuple[DiceWanted, ...] | None = None
    fields: tuple[PromptField, ...] | None = None
    declined_by: Key | None = None
    """The option that turns the question down, and so needs none of the fields."""
    private: bool = False
    """The options and the answer are shown only to the GM and to whoever is asked."""
    sealed: bool = False
    """The number is shown to nobody. The question finds it in its play's `sealed`."""
    withdrawable: bool = False
    """The player whose play this is may cancel it."""


@dataclass(frozen=True)
class Answer:
    """What somebody said. `fields` is keyed as the prompt's fields are."""

    options: tuple[str, ...] = ()
    number: int | None = None
    text: str | None = None
    dice: Faces | None = None
    fields: Mapping[str, Any] = field(default_factory=dict)

    @property
    def option(self) -> str:
        """The pick, where exactly one was asked for."""
        return self.options[0]


def _spelled(picked: Sequence[str], offered: Sequence[Option] | None) -> tuple[str, ...]:
    labels = {option.key: option.label for option in offered or ()}
    return tuple(key_named(name, labels) for name in picked)


def as_offered(ask: Ask, answer: Answer) -> Answer:
    """The answer with each pick spelled as its option is, in whatever letter case it came, and
    with a blank text left out."""
    fields = dict(answer.fields)
    for each in ask.fields or ():
        if each.options and (value := fields.get(each.key)):
            many = each.kind is FieldKind.OPTIONS
            picks = _spelled(value if many else [value], each.options)
            fields[each.key] = picks if many else picks[0]
    text = answer.text if (answer.text or "").strip() else None
    return replace(answer, options=_spelled(answer.options, ask.options), text=text, fields=fields)


def _invalid(message: str, field: str) -> Refusal:
    return Refusal(Code.INVALID_ANSWER, message, field)


def _check_picks(picked: Sequence[str], offered: Sequence[Option], pick: Range, at: str) -> None:
    keys = [option.key for option in offered]
    distinct = set(picked)
    if len(distinct) == len(picked) and pick.min <= len(picked) <= pick.max and distinct <= {*keys}:
        return
    count = f"exactly {pick.min}" if pick.min == pick.max else f"{pick.min} to {pick.max}"
    different = " different ones" if pick.max > 1 else ""
    raise _invalid(f"Pick {count}{different} of: {', '.join(keys)}.", at)


def _check_fields(given: Mapping[str, Any], wanted: Sequence[PromptField], declined: bool) -> None:
    keys = [field.key for field in wanted]
    for key in sorted(given.keys() - set(keys)):
        raise _invalid(f"This prompt's fields are: {listed(keys)}.", f"fields.{key}")
    for each in wanted:
        value, at = given.get(each.key), f"fields.{each.key}"
        if value is None:
            if each.required and not declined:
                raise _invalid(f"This still needs an answer: {each.label}.", at)
        elif each.options is not None:
            many = each.kind is FieldKind.OPTIONS
            pick = Range(min=int(each.required), max=len(each.options)) if many else ONE
            _check_picks(value if many else [value], each.options, pick, at)


def check_answer(ask: Ask, answer: Answer) -> None:
    """Refuse an answer that does not fit, saying what would. Any answer may add a `text`."""
    if ask.options is not None:
        _check_picks(answer.options, ask.options, ask.pick or ONE, "options")
    elif answer.options:
        raise _invalid("This prompt has no options to pick.", "options")
    if ask.number is None:
        if answer.number is not None:
            raise _invalid("This prompt takes no number.", "number")
    elif answer.number is None or not ask.number.min <= answer.number <= ask.number.max:
        raise _invalid(f"Give a number from {ask.number.min} to {ask.number.max}.", "number")
    if ask.text and ask.text.required and not (answer.text or "").strip():
        raise _invalid(f"This prompt needs a text: {ask.text.label}.", "text")
    if ask.dice is not None and (answer.dice is None or not dice.fits(answer.dice, ask.dice)):
        raise dice.misfit(answer.dice or (), ask.dice)
    _check_fields(answer.fields, ask.fields or (), ask.declined_by in answer.options)
