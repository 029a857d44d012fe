"""Offering an asset's ability on the moves that it enhances.

On an action roll it is a tick-box, which adds what the ability plainly adds. On any other move,
its words are told to whoever has it.
"""

import re
from collections.abc import Iterator
from typing import Any

from movekeeper.importers.datasworn import ids
from movekeeper.importers.datasworn.book import Book
from movekeeper.importers.datasworn.fields import spoken
from movekeeper.importers.datasworn.markdown import LINK, plain
from movekeeper.importers.datasworn.phrases import MECHANICAL
from movekeeper.importers.datasworn.shapes import Ability, Enhancement
from movekeeper.importers.datasworn.sheet import ACTION, PROGRESS
from movekeeper.importers.words import Names, cut, told
from movekeeper.importers.writer import filled
from movekeeper.language.names import loosely

_GAIN = r"take \+(?P<gain>[1-9]) momentum on a (?P<on>hit|strong hit|weak hit)"
_ADD = r"add \+(?P<add>[1-9])|roll \+\w+"
_BONUS = re.compile(rf"(?P<when>.*(?:, |\. |\) ))(?:{_ADD})?(?:(?:^| and |(?<= )){_GAIN})?\.")
_DOUBT = re.compile(
    r"[+-] ?\d|\n|\b(add|take|suffer|may|choose|instead|roll|reroll|if you do|ally|allies|they"
    r"|score|hit|miss|match|next|then|spend|mark|burn|otherwise|as above|or more|once)\b"
)
# What a later rule of the same ability may depend on: a list, or a case that names no move.
_FRAMES = re.compile(r"(?m)^[ \t]{0,8}[*-] |\AIf [^.\[]*\.")
_ONLY_SHOWN = "These abilities are shown on their card and their moves, and the table applies them."
_ANY_MOVE = {"action_roll": ACTION, "progress_roll": PROGRESS, "special_track": PROGRESS}


def _targets(book: Book, enhancement: Enhancement) -> Iterator[tuple[str, str]]:
    """Each move's name and type of roll. A kind of roll stands for all of its moves."""
    if enhancement.enhances is None and (kind := _ANY_MOVE.get(enhancement.roll_type)):
        yield kind, kind
    for pattern in (enhancement.enhances or ())[:100]:
        found = book.contents.moves.matching(pattern)
        for id_ in [each.entry.id for each in found] or [pattern]:
            if own := book.installed(id_):
                yield own.written, (own.rules.using or ACTION) if own.rules.roll else ""
                for each in book.beside.get(own.written, ()):
                    yield each.name, _ANY_MOVE.get(each.entry.roll_type, "")
            elif move := book.contents.moves.get(id_):
                fits = "*" not in pattern or move.entry.roll_type == enhancement.roll_type
                if fits and book.is_in_game(move):
                    yield move.name, _ANY_MOVE.get(move.entry.roll_type, "")


class Offers:
    """The modifiers and reactions of one card. `names` is for those of all cards."""

    def __init__(self, book: Book, names: Names) -> None:
        self._book, self._names = book, names
        self.modifiers: dict[str, Any] = {}
        self.reactions: dict[str, Any] = {}

    def _stat(self, ability: Ability, moves: list[str], text: str) -> tuple[str, bool] | None:
        """The one stat that it names for these moves, and whether that is rolled in their own."""
        conditions = [
            condition
            for each in ability.enhance_moves
            if any(name in moves for name, _ in _targets(self._book, each))
            for condition in each.trigger.conditions
        ]
        options = [each for condition in conditions for each in condition.roll_options]
        stats = {self._book.sheet.stats.get(loosely(each.stat)) for each in options}
        if not all(each.roll_options for each in conditions):
            return None
        if len(stats) != 1 or not (stat := stats.pop()) or f"+{stat.lower()}" not in text:
            return None
        return stat, all(each.method == "player_choice" for each in conditions)

    def _add_bonus(
        self, label: str, marked: str, ability: Ability, rule: str, to: list[str]
    ) -> bool:
        """If the rule says no more than what to roll or add, and what momentum a hit gives."""
        words = plain(rule)
        text = words.lower()
        if len(text) > 600 or not (bonus := _BONUS.fullmatch(text)) or not to:
            return False
        when, stat = bonus["when"], self._stat(ability, to, text)
        if _DOUBT.search(when) or len(re.findall(r"\bwhen\b", when)) != 1:
            return False
        if len(re.findall(r"\+[a-z]", text)) != bool(stat) or when == text[:-1]:
            return False
        instead = stat and (stat[1] or "roll +" in text)
        name = self._names.new(label)
        self.modifiers[name] = filled(
            {
                "to": to,
                "if": f"{marked} and stat == {spoken(stat[0])}" if stat and not instead else marked,
                "when": words,
                "add": f"+{bonus['add'] or 0}",
                "instead": stat and instead and stat[0],
            }
        )
        if bonus["gain"]:
            self.reactions[name] = {
                "on": bonus["on"].capitalize(),
                "if": f'claimed("{name}")',
                "steps": [{"change": {"Momentum": f"+{bonus['gain']}"}, "because": name}],
            }
        return True

    def add(self, label: str, marked: str, ability: Ability) -> None:
        """`marked` is the expression for whether the ability can be used."""
        book, words = self._book, self._book.plain(ability.text)
        targets = dict(it for each in ability.enhance_moves[:50] for it in _targets(book, each))
        rolled = [name for name, kind in targets.items() if kind == ACTION]
        rules = re.split(r"(?<=\.) (?=When )", ability.text.strip())
        if len(rules) > 1 and not re.search("(?i)when|if ", rules[0]):
            rules[:2] = [" ".join(rules[:2])]
        applied: list[str] = []
        left, stands_alone = False, not (ability.moves or _FRAMES.search(ability.text))
        for rule in rules:
            linked = {book.move_name(ids.modern(each[2])) for each in LINK.finditer(rule)}
            linked |= {it.name for name in linked for it in book.beside.get(name or "", ())}
            to = [name for name in rolled if len(rules) == 1 or name in linked]
            if stands_alone and self._add_bonus(label, marked, ability, rule, to):
                applied += to
            else:
                left = True
        if not left:
            book.report.count("abilities applied")
        elif not ability.moves and (targets or MECHANICAL.search(words.lower())):
            book.report.gap(label, _ONLY_SHOWN)
        if not words:
            return
        remind = told(f"{label}: {words}")
        if boxes := [name for name in rolled if name not in applied]:
            name = self._names.new(label)
            self.modifiers[name] = {"to": boxes, "if": marked, "when": cut(words, 1500), "add": 0}
            self.reactions[name] = {
                "before": "outcome",
                "if": f'claimed("{name}")',
                "steps": remind,
            }
        if progress := [name for name, kind in targets.items() if kind == PROGRESS]:
            reaction = {"before": "outcome", "to": progress, "if": marked, "steps": remind}
            self.reactions[self._names.new(label)] = reaction
        if unrolled := [name for name, kind in targets.items() if not kind]:
            reaction = {"before": unrolled, "if": marked, "steps": remind}
            self.reactions[self._names.new(label)] = reaction
