"""What the parts of a file have in common: how keys, lists, numbers and sentences are read."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WithJsonSchema,
    WrapValidator,
    model_validator,
)
from pydantic_core import PydanticCustomError

from movekeeper.engine.model import NAME_PATTERN, Model, Name
from movekeeper.engine.words import listed
from movekeeper.language import limits
from movekeeper.language.mistakes import Mistake, Mistaken
from movekeeper.language.names import likely, loosely, plain_numbers

S = TypeVar("S", bound="Section")

_FIXES = {
    "missing": "This is missing. Add it",
    "model_type": "This should be `key: value` lines, indented alike",
    "dict_type": "This should be `key: value` lines, indented alike",
    "string_type": "This should be text. If it holds a colon or a bracket, put it in quotes",
    "string_pattern_mismatch": "This is blank. Write something",
    "int_parsing": "This should be a whole number, such as 2 or -1",
    "int_type": "This should be a whole number, such as 2 or -1",
    "bool_parsing": "This should be true or false",
    "bool_type": "This should be true or false",
}


def _mistakes_in(failure: ValidationError) -> Iterator[Mistake]:
    for error in failure.errors(include_url=False, include_input=False):
        path = tuple(part for part in error["loc"] if part != "[key]")
        details, problem = error.get("ctx", {}), _FIXES.get(error["type"], error["msg"])
        if error["type"] == "mistakes":
            yield from (Mistake((*path, *each.path), each.problem) for each in details["found"])
            continue
        if error["type"] == "value_error":
            problem = str(details["error"])
        elif error["type"] == "too_long":
            problem = f"There can be at most {details['max_length']} of these. Remove some"
        elif path == ("format",) and error["type"] == "missing":
            problem = "This is missing. Start the file with `format: 1`"
        yield Mistake(path, f"{problem.rstrip('.')}.")


def _several(found: list[Mistake]) -> PydanticCustomError:
    return PydanticCustomError("mistakes", "There are mistakes here", {"found": found})


def validated(kind: type[S], data: Any) -> S:
    try:
        return kind.model_validate(data)
    except ValidationError as failure:
        raise Mistaken(list(_mistakes_in(failure))[: limits.MISTAKES]) from None


def each_apart(most: int) -> WrapValidator:
    """For a list or a mapping. Its entries are read one at a time, so that a mistake in one does
    not hide the next, and other threads get their turn during a long one."""

    def read(value: Any, handler: ValidatorFunctionWrapHandler) -> Any:
        if not value or not isinstance(value, dict | list):
            return handler(value)
        if len(value) > most:
            raise ValueError(f"There can be at most {most} of these. Remove some")
        named, found = isinstance(value, dict), list[Mistake]()
        entries: dict[Any, Any] = {}
        for key, entry in value.items() if isinstance(value, dict) else enumerate(value):
            try:
                entries.update(handler({key: entry}) if named else {key: handler([entry])[0]})
            except ValidationError as failure:
                found += (Mistake((key, *m.path[1:]), m.problem) for m in _mistakes_in(failure))
                if len(found) >= limits.MISTAKES:
                    break
        if found:
            raise _several(found)
        return entries if named else tuple(entries.values())

    return WrapValidator(read)


@cache
def _keys(kind: type["Section"]) -> dict[str, str]:
    return {loosely(f.alias or name): f.alias or name for name, f in kind.model_fields.items()}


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
        names, found = _keys(cls), []
        read: dict[str, Any] = {}
        for key, each in value.items():
            if (name := names.get(key) or names.get(loosely(key))) is None:
                advice = likely(key, names.values()) or f"Use {listed(names.values(), 'or')}."
                found.append(Mistake((key,), f"There is no such key here. {advice}{cls.HINT}"))
            elif name in read:
                found.append(Mistake((key,), f"{name} is here twice. Keep one."))
            else:
                read[name] = each
            if len(found) >= limits.MISTAKES:
                break
        if found:
            raise _several(found)
        return {name: each for name, each in read.items() if each is not None}


def one_or_more(value: Any) -> Any:
    return [] if value is None else value if isinstance(value, list) else [value]


def names_alone(value: Any) -> Any:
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


def _as_text(value: Any) -> Any:
    """Stored rules may have a number where a file has its digits. A list is written out."""
    if isinstance(value, list) and all(isinstance(each, str) for each in value):
        return f"[{', '.join(value)}]"
    if isinstance(value, str) and len(value) < 20:
        whole = re.fullmatch(r"([+-]?[0-9]+)(\.0*)?", plain_numbers(value))
        return str(int(whole[1])) if whole else value
    return str(value) if type(value) is int else value


SENTENCE_LENGTH, PROSE_LENGTH = 2000, 10_000
# In a sentence, an opening brace that starts no expression.
BRACE = '{"{"}'

Sentence = Annotated[
    str, Field(pattern=NAME_PATTERN, max_length=SENTENCE_LENGTH), AfterValidator(str.strip)
]
# Words that are only shown, such as a card's. Nothing in them is filled in.
Prose = Annotated[str, Field(max_length=PROSE_LENGTH), AfterValidator(str.strip)]
# Every scalar is read as text, but an editor sees a number as a number.
WordOrNumber = Annotated[Name, WithJsonSchema({"type": ["string", "integer"]})]
Expression = Annotated[
    str,
    Field(pattern=NAME_PATTERN, max_length=limits.EXPRESSION_LENGTH),
    BeforeValidator(_as_text),
    WithJsonSchema({"type": ["string", "integer", "boolean", "array"]}),
]
Whole = Annotated[
    int, BeforeValidator(lambda value: plain_numbers(value) if isinstance(value, str) else value)
]
NameList = Annotated[
    tuple[WordOrNumber, ...],
    Field(max_length=limits.MOVES),
    BeforeValidator(one_or_more, json_schema_input_type=list[WordOrNumber] | WordOrNumber),
]
Values = Annotated[dict[Name, Expression], Field(max_length=limits.FIELDS)]
