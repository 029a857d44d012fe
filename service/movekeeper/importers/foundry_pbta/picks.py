"""Finding an outcome that plainly says how many to pick from a list. It reads English only."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from movekeeper.engine.words import folded
from movekeeper.importers.foundry_pbta.markup import Line, Passage
from movekeeper.importers.foundry_pbta.rolls import Band
from movekeeper.importers.words import literal
from movekeeper.language import limits
from movekeeper.language.file.sections import SENTENCE_LENGTH

_COUNTS = {word: at for at, word in enumerate(["one", "two", "three", "four", "five", "six"], 1)}
_VERB = re.compile(r"\b(choos(es?|ing)|pick(s|ing)?|ask(s|ing)?|select(s|ing)?)\b")
_GM = r"the (?:gm|mc|dm|keeper|gamemaster|game master|narrator)"
_SENTENCE = re.compile(
    r"(?:on an? (?P<band>hit|miss|[\d+-]+)[,:]? )?"
    r"(?:(?P<before>.{1,200}?)(?:,? and|,? but|, then|[:;]) )?"
    rf"(?:(?P<gm>{_GM}) (?:chooses|picks|will choose|will pick)"
    r"|(?:you )?(?P<may>may |can )?(?:must |only |also )?(?:choose|pick|select|ask(?: the \w+)?))"
    rf" (?P<up_to>up to )?(?P<count>[1-6]|{'|'.join(_COUNTS)})"
    r"(?: (?:option|question|thing|effect)s?)?"
    r"(?: (?:from|of) (?:these|the following|(?:the|this) list|the (?:option|question|choice)s))?"
    r"(?: (?:option|question|effect)s)?(?:(?: from)? below)?"
    r"(?:,? (?:and|but) (?P<after>.{1,200}?))? ?[.:!]*"
)
# What makes it unclear who picks, or whether they do.
_DOUBT = re.compile(
    r"\b(if|unless|when(ever)?|or|either|not|no|never|instead|may|can|could|each|every\w*|per|"
    rf"they|he|she|ally|allies|player|pcs?|npcs?|target|hold|spend|{_GM})\b|n't"
)
# What makes the whole outcome turn on something, or changes the count.
_CASES = re.compile(r"\b(if|unless|otherwise|instead|additional|extra|another|pcs?|npcs?)\b")
# After the count, this may change it. A bonus such as +1 does not.
_RECOUNT = re.compile(rf"(?<![+-])\b(\d|{'|'.join(_COUNTS)}|more|all|both|second|others?|rest)\b")


@dataclass(frozen=True)
class Pick:
    options: Sequence[str]
    count: str
    by_gm: bool


def _lists(passage: Passage) -> list[list[Line]]:
    runs = groupby(passage.lines, lambda line: bool(line.depth))
    return [list(lines) for is_list, lines in runs if is_list]


def _options(lines: Sequence[Line]) -> list[str]:
    """A list within an item stays a part of it."""
    options: list[str] = []
    for above, each in zip([Line(), *lines], lines, strict=False):
        if each.depth == 1:
            options.append(each.words)
        else:
            options[-1] += f"{';' if above.depth > 1 else ''} {each.words}"
    return options


def outside_lists(passage: Passage) -> Passage:
    return Passage([each for each in passage.lines if not each.depth])


def speaks_of_picking(outcome: Passage) -> bool:
    return bool(_VERB.search(folded(str(outside_lists(outcome)))))


def list_for(outcome: Passage, choices: Passage, description: Passage) -> Passage:
    """The first of these that has a list. Choices may also be given a line each."""
    first = Passage(choices.lines[:1])
    is_bare = len(choices.lines) > 1 and not (speaks_of_picking(first) or str(first).endswith(":"))
    if is_bare and not (_lists(outcome) or _lists(choices)):
        return Passage([Line(each.words, 1) for each in choices.lines])
    return next((each for each in (outcome, choices, description) if _lists(each)), Passage())


def _fits(named: str | None, band: Band) -> bool:
    is_lowest = band.totals.endswith("-")
    return named in (None, band.totals, "miss" if is_lowest else "hit")


def pick_in(outcome: Passage, listing: Passage, band: Band) -> Pick | None:
    lists, words = _lists(listing), outside_lists(outcome)
    sentences = [s for each in words.lines for s in re.split(r"(?<=[.!?]) ", folded(each.words))]
    asking = [each for each in sentences if _VERB.search(each)]
    if len(lists) != 1 or len(asking) != 1 or len(_VERB.findall(asking[0])) != 1:
        return None
    if any(each.is_heading for each in words.lines) or _CASES.search(" ".join(sentences)):
        return None
    found, options = _SENTENCE.fullmatch(asking[0]), _options(lists[0])
    if not found or _DOUBT.search(found["before"] or "") or not _fits(found["band"], band):
        return None
    if _DOUBT.search(after := found["after"] or "") or _RECOUNT.search(after):
        return None
    count = _COUNTS.get(found["count"]) or int(found["count"])
    distinct = len(set(map(folded, options))) == len(options)
    if not (distinct and max(2, count) <= len(options) <= limits.OPTIONS):
        return None
    if any(len(literal(each)) > SENTENCE_LENGTH for each in options):
        return None
    at_most = found["may"] or found["up_to"]
    return Pick(options, f"0 to {count}" if at_most else str(count), bool(found["gm"]))
