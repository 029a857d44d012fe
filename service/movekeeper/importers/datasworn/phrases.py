"""Reading steps out of the prose of an outcome.

A wrong effect is worse than none. So a clause is applied only if all of it is a phrase that is
known, it is about the player's own character, and nothing near it makes it depend on anything.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from movekeeper.importers.datasworn import ids
from movekeeper.importers.datasworn.book import Book
from movekeeper.importers.datasworn.markdown import (
    EMBED,
    LINK,
    capitalised,
    plain,
    sentences,
    unmarked,
)
from movekeeper.importers.datasworn.sheet import ACTION, MARK_PROGRESS
from movekeeper.importers.words import Names, literal, told
from movekeeper.language import limits
from movekeeper.language.names import loosely

Steps = list[Any]
# The input in which an imported suffer move is told how much is suffered.
AMOUNT = "amount"

_NUMBERS = {"a": 1, "one": 1, "two": 2, "three": 3, "four": 4}
_COUNT = r"(a|one|two|three|four|[1-9])"
# While a sentence is read, each link to a move stands in it as <its place in a list>.
_MOVE = r"<(\d+)>"
_NEXT_MOVE = r"add +\1 on your next move"
_SAME_AS = {
    r" ?\(<\d+> if unsure\)": "",
    r"\bbefore you can\b": "before you",
    r" \(not a progress move\)": " (action)",
    r"make another move now \(action\),? and add \+(\d)": _NEXT_MOVE,
    r"add \+(\d) on your next move \(action\)": _NEXT_MOVE,
    r"(mark progress)(?: on your \w+)?,? per (?:the rank of the \w+|its rank)": r"\1",
}
_LEAD = re.compile(r"(?:(?:then|also|but|and|however|finally|next|you|must),? )*")
_CLAUSES = re.compile(r",? and |, | but |; ")
_CONDITION = re.compile(
    r"\b(if|when|whenever|unless|until|once|while|otherwise|should|may|can|could|might|either"
    r"|depending|whichever|provided|assuming|supposing|(?:as|so) long as|in case"
    r"|on an? (?:\w+ )?(?:hit|miss|match))\b"
    # Such as "With a guide, ..." and "To go on, ...".
    r"|^(?:but |then,? )?(?:with|without|to|for|at|in|on|upon|by|during|against|where) [^,]*,"
)
_QUALIFIER = re.compile(
    r"\b(instead|each|every|per|exchange|up to|ally|allies|later|after|before|rather|except|only"
    r"|never|cannot|don't|won't|nor|do not|will|would|next time|again)\b|^or\b|, or\b|:"
)
# These undo or put off what the rest of a passage says.
_OVERRIDES = re.compile(
    r"\b(instead|rather than|in place of|ignore|in lieu|only|does not apply|alternatively)\b|^or\b"
)
_CHANGE = re.compile(r"[+-][1-9] (\w+)")
_ON_TOP = re.compile(r"\b(also|more|additional|addition|extra|another|further)\b")
# This speaks of the roll of a move that has just been named.
_BEARS_ON_A_ROLL = re.compile(r"(add|roll|reroll|take an automatic)\b")
_OWN_DEED = re.compile(
    r"(envision|take|gain|suffer|lose|mark|add|clear|make|fill|inflict|choose|<)"
)
# What follows one of these may be a list to pick from, however it is laid out.
_OPENS_A_LIST = re.compile(r"\b(choose|pick|select|decide|of the following|of these)\b|\||:$")
_ITEM = re.compile(r"[ \t]{0,8}(?:[*+\u2022-]|[0-9]{1,2}[.)]) +")
# A sentence with any of this has rules in it, and is reported if it is not applied.
MECHANICAL = re.compile(
    r"[+-] ?\d|<\d+>|\b(mark|clear|choose|roll|reroll|inflict|suffer|spend|fill|initiative"
    r"|in control|bad spot|(?<!the )experience|rank|momentum|discard|dead)\b"
)


@dataclass
class Reading:
    steps: Steps = field(default_factory=list)
    # The sentences with rules in them that are only shown.
    left: list[str] = field(default_factory=list)
    # Whether a prompt shows its list, which then need not be told.
    asks: bool = False


def _count(word: str) -> int:
    return _NUMBERS.get(word) or int(word)


def _is_restated(texts: list[str]) -> bool:
    """Such as "Take +1 momentum. If you are unseen, take +2 momentum.", which is not +3."""
    cases = {each for each in texts if _CONDITION.search(each)}
    usual = {meter for each in texts if each not in cases for meter in _CHANGE.findall(each)}
    return any(usual & {*_CHANGE.findall(each)} for each in cases if not _ON_TOP.search(each))


class Reader:
    """Reads the prose of one move."""

    def __init__(self, book: Book, move: str, tables: list[str]) -> None:
        self._book, self._move, self._tables = book, move, tables
        self._links: list[tuple[str, str]] = []

    def _simplified(self, sentence: str) -> str:
        def stand_in(link: re.Match[str]) -> str:
            if "move:" not in (id_ := ids.modern(link[2])):
                return link[1]
            self._links.append((link[1], id_))
            return f"<{len(self._links) - 1}>"

        text = unmarked(LINK.sub(stand_in, sentence.replace("<", "(")))
        text = re.sub("[\u2212\u2013](?=[0-9])", "-", text).replace("\u2019", "'").lower()
        for pattern, plainly in _SAME_AS.items():
            text = re.sub(pattern, plainly, text)
        return text.strip().rstrip(".!")

    def _play(self, name: str | None, amount: str | None) -> Steps | None:
        if name is None or name == self._move:
            return None
        taken_as = self._book.amounts.get(name)
        if amount is None and taken_as not in (None, AMOUNT):
            # The installed move would take an amount of its own, which the book does not give.
            ask = {"ask": f"How much {taken_as}?", "who": "me", "type": "number", "as": AMOUNT}
            return [ask | {"min": 0, "max": 20}, {"play": name, "with": {taken_as: AMOUNT}}]
        if amount is None:
            return [{"play": name}]
        return [{"play": name, "with": {taken_as: int(amount)}}] if taken_as else None

    def _suffer_move(self, amount: str) -> Steps | None:
        moves = [m for m in self._book.contents.moves if ids.matches("move:*/suffer/*", m.entry.id)]
        options = {
            literal(each.name): self._play(each.name, amount) or [{"play": each.name}]
            for each in moves[: limits.OPTIONS]
            if each.name != self._move
        }
        question = f"Which suffer move (-{amount}) does {{me}} make?"
        return [{"choose": question, "options": options}] if options else None

    def _effect(self, clause: str) -> Steps | None:
        sheet = self._book.sheet
        if it := re.fullmatch(
            r"(?:(?:take|gain) \+|(?:suffer|lose) (?:an additional )?(-))([1-9]) ([\w ]+)", clause
        ):
            meter = sheet.meters.get(loosely(it[3]))
            return [{"change": {meter: f"{it[1] or '+'}{it[2]}"}}] if meter else None
        if it := re.fullmatch(rf"{_MOVE}(?: \((?:-([1-9])|([1-9]) (?:harm|stress))\))?", clause):
            return self._play(self._book.move_name(self._links[int(it[1])][1]), it[2] or it[3])
        if it := re.fullmatch(r"make a suffer move \(-([1-9])\)", clause):
            return self._suffer_move(it[1])
        if it := re.fullmatch(r"add \+([1-9]) on your next move", clause):
            return [{"forward": f"+{it[1]}", "to": ACTION}]
        if it := re.fullmatch(r"mark progress( twice)?", clause):
            return [{"do": MARK_PROGRESS, "with": {"marks": 2 if it[1] else 1}}]
        if it := re.fullmatch(rf"mark {_COUNT} ticks? on your ([\w ]+) track", clause):
            track = sheet.special_tracks.get(loosely(it[2]))
            return [{"change": {track: f"+{_count(it[1])}"}}] if track else None
        if (it := re.fullmatch(r"mark ([\w ]+)", clause)) and loosely(it[1]) in sheet.impacts:
            return [{"mark": sheet.impacts[loosely(it[1])]}]
        if re.fullmatch("roll on the (following table|table below)", clause):
            return [{"table": self._tables[0]}] if len(self._tables) == 1 else None
        return None

    def _label(self, clause: str) -> str:
        return literal(capitalised(re.sub(_MOVE, lambda it: self._links[int(it[1])][0], clause)))

    def _either(self, clause: str) -> Steps | None:
        """Such as "suffer -1 health or Lose Momentum (-2)"."""
        options = {self._label(each): self._effect(each) for each in clause.split(" or ")[:10]}
        if len(options) < 2 or not all(options.values()):
            return None
        return [{"choose": "Which does {me} choose?", "options": options}]

    def _choice(self, clause: str, items: list[str], reading: Reading) -> Steps | None:
        if not (it := re.fullmatch(rf"choose (up to )?{_COUNT}(?: of the following)?", clause)):
            return None
        count, names, options = _count(it[2]), Names(longest=160), {}
        if reading.asks or not count < len(items) + bool(it[1]) <= limits.OPTIONS:
            return None
        for item in items:
            # An option may open with a title, or with what happens in the story.
            title, colon, rest = LINK.sub(lambda link: link[0].replace(":", "\0"), item).partition(
                ":"
            )
            is_title = colon and not MECHANICAL.search(title := self._simplified(title))
            is_title = is_title and not re.match("if|when", title)
            inner = self._passage(rest.replace("\0", ":").removeprefix("__") if is_title else item)
            reading.left += inner.left
            label = names.new(words := plain(item).replace("{", "("))
            said = told(words) if label != words else []
            note = told(f"Left to the table: {' '.join(inner.left)}") if inner.left else []
            options[label] = [*said, *inner.steps, *note] or None
        reading.asks = True
        pick = {"pick": f"0 to {count}"} if it[1] else {"pick": count} if count > 1 else {}
        return [{"choose": "What does {me} choose?", **pick, "options": options}]

    def _sentence(self, text: str, items: list[str], reading: Reading) -> tuple[Steps, bool]:
        """Its steps, and whether they are all that it asks for."""
        text = re.sub(r"^choose one: (?=.* or )", "", text).rstrip(":")
        if _CONDITION.search(text) or _QUALIFIER.search(text.replace("choose up to", "")):
            return [], False
        steps: Steps = []
        whole = mine = True
        for part in _CLAUSES.split(text.replace("...", ",")):
            lead = _LEAD.match(part)
            assert lead is not None
            clause = part[lead.end() :]
            if not clause or _LEAD.fullmatch(f"{clause} "):
                continue
            mine = "you" in lead[0].split() or (mine and _OWN_DEED.match(clause) is not None)
            mine = mine or (part == text and clause.startswith("roll"))
            found = None
            if mine:
                found = self._effect(clause) or self._either(clause)
                found = found or self._choice(clause, items, reading)
            if not found and " or " in clause and not clause.startswith("envision"):
                # What comes next may belong to only one side of the "or".
                mine = False
            if not found and steps and "play" in steps[-1] and _BEARS_ON_A_ROLL.match(clause):
                return [], False
            steps += found or ()
            whole = whole and bool(found or not MECHANICAL.search(clause))
        return steps, whole

    def _passage(self, text: str) -> Reading:
        reading, blocks = Reading(), list(_blocks(EMBED.sub("", text)))
        read = [[(each, self._simplified(each)) for each in sentences(p)] for p, _ in blocks]
        every = [simple for paragraph in read for _, simple in paragraph]
        on_a_match = {each for each in every if re.search(r"\bmatch", each)}
        usual = [each for each in every if each not in on_a_match]
        overridden = any(map(_OVERRIDES.search, usual)) or _is_restated(usual)
        for paragraph, (_, items) in zip(read, blocks, strict=True):
            doubtful, asked = overridden, reading.asks
            for sentence, simple in paragraph:
                steps, whole = ([], False) if doubtful else self._sentence(simple, items, reading)
                reading.steps += steps
                if not whole and MECHANICAL.search(simple):
                    reading.left.append(plain(sentence))
                # What follows a condition may depend on it too, unless it only asks to imagine.
                if _OPENS_A_LIST.search(simple) and not steps:
                    doubtful = overridden = True
                if _CONDITION.search(simple) and not re.fullmatch("if [^,]*, envision it", simple):
                    doubtful = True
            if reading.asks == asked:
                reading.left += (plain(i) for i in items if MECHANICAL.search(self._simplified(i)))
        if reading.steps and any("also" not in each for each in on_a_match):
            reading.steps, reading.asks = [{"if": "not Match", "then": reading.steps}], False
        return reading

    def outcome(self, text: str) -> Reading:
        """With steps that first tell all of it."""
        text = re.sub(
            r"^On an? \W{0,2}_{0,2}(strong hit|weak hit|miss)[_*]{0,2}, ", "", text.strip()
        )
        return self._told(text, self._passage(text))

    def unrolled(self, text: str) -> Reading:
        """For a move with no roll. All that follows its trigger is what happens."""
        opening = re.match(r"(?:__When|When __)[^_\n]*(?:_(?!_)[^_\n]*)*__, ", text.strip())
        if opening:
            rest = text.strip()[opening.end() :]
            return self._told(rest, self._passage(rest))
        left = [plain(text)] if MECHANICAL.search(self._simplified(text)) else []
        return self._told(text, Reading(left=left))

    def _told(self, text: str, reading: Reading) -> Reading:
        lists = [items for _, items in _blocks(text) if items]
        if reading.asks and len(lists) == 1:
            text = "\n".join(line for line in text.splitlines() if not _ITEM.match(line))
        reading.steps[:0] = told(capitalised(self._book.plain(text)))
        return reading


def _blocks(text: str) -> Iterator[tuple[str, list[str]]]:
    """Each paragraph, with the items of the list that follows it."""
    lines: list[str] = []
    items: list[str] = []
    apart = False
    for line in text.splitlines():
        if bullet := _ITEM.match(line):
            items.append(line[bullet.end() :])
        elif line.strip() and items and not apart:
            items[-1] += f" {line.strip()}"
        elif line.strip():
            if apart and (lines or items):
                yield " ".join(lines), items
                lines, items = [], []
            lines.append(line)
        apart = not line.strip()
    yield " ".join(lines), items
