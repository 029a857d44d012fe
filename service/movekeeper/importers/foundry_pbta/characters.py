"""Fitting a Foundry actor to the sheets of a campaign's game."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from movekeeper.engine.fields import AnyEntry, Fields, HomebrewFlag, HomebrewScore, HomebrewText
from movekeeper.engine.game import Game
from movekeeper.engine.limits import NAME_LENGTH, TEXT_LENGTH
from movekeeper.engine.patches import patch_of
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.words import quoted
from movekeeper.importers.foundry_pbta import config
from movekeeper.importers.foundry_pbta.config import CHARACTER, NPC, RESOURCE, Attribute
from movekeeper.importers.foundry_pbta.fields import (
    MAX,
    NUMBERS,
    SIDES,
    STEPS,
    TOGGLE,
    WORDS,
    label_of,
    option_labels,
)
from movekeeper.importers.foundry_pbta.files import is_actor
from movekeeper.importers.foundry_pbta.formulas import read_formula
from movekeeper.importers.foundry_pbta.items import EQUIPMENT, MOVES, OTHER, Item
from movekeeper.importers.foundry_pbta.markup import Markup
from movekeeper.importers.foundry_pbta.naming import names_for, part_of
from movekeeper.importers.foundry_pbta.sheets import ADVANCEMENTS, FORWARD, HOLD, ONGOING
from movekeeper.importers.foundry_pbta.values import (
    Data,
    is_on,
    line,
    system_of,
    table,
    tables,
    whole,
)
from movekeeper.importers.report import Report
from movekeeper.importers.sources import Source, too_large, unreadable
from movekeeper.importers.words import cut
from movekeeper.importers.writer import filled
from movekeeper.language import limits
from movekeeper.language.expressions.kinds import Field, Kind
from movekeeper.language.file_game import FileGame
from movekeeper.language.names import Index, loosely
from movekeeper.language.parts import Card, Holder
from movekeeper.language.sheet import HomebrewSheet
from movekeeper.language.sheet_edits import Editing

_ITEMS, _OPTIONS = 400, 2000
_LISTS = {HomebrewScore: "scores", HomebrewFlag: "flags", HomebrewText: "texts"}


@dataclass(frozen=True)
class FittedActor:
    """An actor as a request for a new character has it."""

    name: str
    is_npc: bool
    sheet: Data
    report: Report


@dataclass(eq=False)
class _Slot:
    """A field on the new sheet, or on its playbook's card."""

    field: Field
    entry: AnyEntry
    # The part of the request that its value goes into.
    request: Data
    # What it is of, as `names_for` takes that.
    holder: str

    @property
    def name(self) -> str:
        return str(self.field.path[-1])


def _slots(fields: Iterable[Field], fresh: Fields, request: Data, holder: str) -> Iterator[_Slot]:
    for field in fields:
        if (entry := fresh.entry(field.key)) and not (field.computed or field.gm_only):
            yield _Slot(field, entry, request, holder)


class _Fitting:
    def __init__(self, actor: Data, game: FileGame) -> None:
        self.report, self._game, self._lexicon = Report(), game, game.lexicon
        self._markup, self._system = Markup(self.report), system_of(actor)
        self._notes: list[str] = []
        self._items = [Item.of(each) for each in tables(actor.get("items"))]
        type_ = line(self._system.get("customType")) or line(actor.get("type"))
        kind, self._playbook = self._kind(type_), self._playbook_meant()
        playbook = self._playbook
        self.sheet = filled({"kind": kind.key, "playbook": playbook and playbook.key})
        edit = patch_of(HomebrewSheet).model_validate(self.sheet)
        self._fresh = Editing(self._lexicon, None).sheet(None, edit)
        self._of_playbook: Data = {}
        self._free = list(_slots(kind.fields.values(), self._fresh, self.sheet, type_))
        if playbook and (card := self._fresh.card(playbook.key)):
            # The playbook's own come first, since they take the place of the sheet's.
            self._free[:0] = _slots(
                playbook.fields.values(), card, self._of_playbook, playbook.name
            )

    def _kind(self, type_: str) -> Holder:
        kinds = self._lexicon.kinds
        by_key = {key or CHARACTER: kind for key, kind in kinds.items()}
        if kind := Index(by_key, {each.name: each for each in kinds.values()}).get(type_):
            return kind
        message = f"This game has no kind of sheet for an actor of the type {quoted(type_, 64)}."
        raise Refusal(Code.INVALID_INPUT, message)

    def _playbook_meant(self) -> Card | None:
        given, old = (
            self._system.get("playbook"),
            table(self._system.get("details")).get("playbook"),
        )
        held = (each.name for each in self._items if each.type == "playbook")
        said = [table(given).get("name"), table(given).get("slug"), given, old, *held]
        names = list(filter(None, map(line, said)))
        every = (each for each in self._lexicon.cards.values() if each.deck.of_playbooks)
        found = next(filter(None, map(Index({c.name: c for c in every}).get, names)), None)
        if names and not found:
            self._keep_in_notes("Playbook", names[0])
        return found

    def _take(self, kind: type[AnyEntry], names: Iterable[str], label: str = "") -> _Slot | None:
        """By the name that an import gives it, or else by its label."""
        fitting = [each for each in self._free if isinstance(each.entry, kind)]
        named = (s for name in names for s in fitting if loosely(s.name) == loosely(name))
        labelled = (s for s in fitting if label and loosely(s.field.label) == loosely(label))
        if slot := next(named, None) or next(labelled, None):
            self._free.remove(slot)
        return slot

    def _slot_for(self, kind: type[AnyEntry], it: Attribute) -> _Slot | None:
        holders = dict.fromkeys(each.holder for each in self._free)
        names = [names_for(holder, it.section, it.key) for holder in holders]
        return self._take(kind, [name for pair in names for name in reversed(pair)], it.label)

    def _put(self, slot: _Slot | None, value: Any, what: str) -> None:
        if slot is None:
            if value:
                self._keep_in_notes(what, "ticked" if value is True else str(value))
            return
        if value is None:
            return
        entry = slot.entry
        if isinstance(entry, HomebrewScore) and not entry.min <= value <= entry.max:
            self.report.gap(f"{what}: {value}", "This is past its bounds, so it stops at them.")
            value = max(entry.min, min(entry.max, value))
        if isinstance(value, str):
            value = self._fitting_text(slot.field, value, what)
        if value is not None:
            slot.request.setdefault(_LISTS[type(entry)], {})[entry.key] = value
            self.report.count("values")

    def _fitting_text(self, field: Field, words: str, what: str) -> str | None:
        found: str | None = words
        if words and field.type.options:
            found = Index({label: label for label, _ in field.type.options}).get(words)
        elif words and field.type.kind is Kind.DICE:
            found = str(read_formula(words) or "") or None
        elif words and field.type.kind is not Kind.TEXT:
            found = None
        if found is None:
            self._keep_in_notes(what, words)
        return found and self._within_limit(found, what)

    def _within_limit(self, words: str, what: str) -> str:
        if len(words) > TEXT_LENGTH:
            self.report.gap(what, f"A text is cut short at {TEXT_LENGTH:,} characters.")
        return cut(words, TEXT_LENGTH)

    def _keep_in_notes(self, what: str, words: str) -> None:
        self.report.gap(what, "This game's sheet has no place for this, so it is in the notes.")
        self._notes.append(f"{what}: {words}")

    def _number(self, slot: _Slot | None, given: Any, what: str) -> None:
        if whole(given) is None and line(given):
            self._keep_in_notes(what, line(given))
        else:
            self._put(slot, whole(given), what)

    def _beside(self, slot: _Slot | None, kind: type[AnyEntry], part: str) -> _Slot | None:
        return self._take(kind, [part_of(slot.name, part)]) if slot else None

    def _stat(self, it: Attribute) -> None:
        self._number(slot := self._slot_for(HomebrewScore, it), it.value, it.label)
        toggle, steps = is_on(it.data.get("toggle")), table(it.data.get("steps")).get("value")
        self._put(self._beside(slot, HomebrewFlag, TOGGLE), toggle, f"{it.label} (toggle)")
        self._number(self._beside(slot, HomebrewScore, STEPS), steps, f"{it.label} (steps)")

    def _attribute(self, it: Attribute) -> None:
        if it.type in (*NUMBERS, "Track"):
            self._number(slot := self._slot_for(HomebrewScore, it), it.value, it.label)
            if it.type == "Resource":
                most = self._beside(slot, HomebrewScore, MAX)
                self._number(most, it.data.get("max"), f"{it.label} (max)")
            for side in SIDES if it.type == "Track" else ():
                marks = self._beside(slot, HomebrewScore, side)
                self._number(marks, table(it.data.get(side)).get("value"), f"{it.label} ({side})")
        elif it.type == "Checkbox":
            self._put(self._slot_for(HomebrewFlag, it), is_on(it.value), it.label)
        elif it.type == "ListMany":
            self._boxes(it)
        elif it.type == "ListOne":
            picked = option_labels(it).get(line(it.value), line(it.value))
            self._put(self._slot_for(HomebrewText, it), picked, it.label)
        else:
            words = self._markup.plain(it.value, it.label)
            self._put(self._slot_for(HomebrewText, it), words, it.label)

    def _boxes(self, it: Attribute) -> None:
        """Options have only their places for keys, so they are matched by their words."""
        group = loosely(label_of(it.label))
        for at, box in enumerate(it.options, 1):
            label = label_of(f"{it.label} {at}" if box.is_blank else box.label)
            alike = [s for s in self._free if loosely(s.field.label) == loosely(label)]
            boxes = [s for s in alike if s.field.group and not isinstance(s.entry, HomebrewText)]
            own = [each for each in boxes if loosely(each.field.group or "") == group]
            if slot := next(iter(own or (boxes if len(boxes) == 1 and box.ticked else ())), None):
                self._free.remove(slot)
            counts = isinstance(slot.entry, HomebrewScore) if slot else box.boxes > 1
            self._put(slot, box.ticked if counts else bool(box.ticked), f"{it.label}: {label}")
            self._put(self._beside(slot, HomebrewText, WORDS), box.written or None, label)

    def _card_called(self, item: Item) -> Card | None:
        """An import tells namesakes apart by a word in brackets, such as their playbook."""
        name, every = loosely(item.name), self._lexicon.cards.values()
        is_move = item.type in MOVES
        fitting = [c for c in every if not c.deck.of_playbooks and bool(c.rules.move) == is_move]
        same = [each for each in fitting if loosely(each.name) == name]
        alike = same + [each for each in fitting if loosely(each.name.rpartition(" (")[0]) == name]
        own = [each for each in alike if each.playbook and each.playbook is self._playbook]
        if own or not (is_move and self._is_everybodys(name)):
            return next(iter(own or same or (alike if len(alike) == 1 else ())), None)
        return None

    def _is_everybodys(self, name: str) -> bool:
        return any(loosely(m.name) == name and not m.brought_by for m in self._game.moves.values())

    def _card(self, item: Item) -> Data | None:
        words = self._markup.plain(item.system.get("description"), item.name)
        card, is_move = self._card_called(item), item.type in MOVES
        decks = {each.name: each for each in self._lexicon.decks.values()}
        deck = card.deck if card else decks.get(EQUIPMENT if item.type == "equipment" else OTHER)
        if not card and is_move and self._is_everybodys(loosely(item.name)):
            self.report.count("moves")
            return None
        if not deck or not (card or deck.rules.blank):
            self._keep_in_notes(item.name, words)
            return None
        if is_move and not card:
            why = "This game has no such move, so it is a card of words. To have it roll, import"
            self.report.gap(item.name, f"{why} the game again with this actor among its files.")
        self.report.count("moves" if card and is_move else "cards")
        move = card.rules.move if card else None
        known = f"{move.trigger}\n{move.text}" if move else card.rules.text if card else ""
        # Only what the catalogue does not say is written on the card.
        tags = ", ".join(each for each in item.tags() if not (card and each in card.rules.tags))
        words = "" if loosely(words) in loosely(known or "") else words
        words = "\n".join(filter(None, (words, tags)))
        fields = (card or deck).fields
        amounts = {k: n for k, n in item.amounts(self.report).items() if k.lower() in fields}
        which = (
            {"card": card.key} if card else {"deck": deck.key, "name": cut(item.name, NAME_LENGTH)}
        )
        return which | filled({"text": self._within_limit(words, item.name), "scores": amounts})

    def fit(self) -> None:
        system = self._system
        for each in config.stats_in(system, "value"):
            self._stat(each)
        details = (each for each in config.details_in(system, "value") if each.key != "playbook")
        for each in (*config.attributes_in(system), *details):
            self._attribute(each)
        resources = table(system.get("resources"))
        numbers = {key: table(resources.get(key)).get("value") for key in (FORWARD, ONGOING, HOLD)}
        for key, value in (numbers | {ADVANCEMENTS: system.get(ADVANCEMENTS)}).items():
            slot = self._slot_for(HomebrewScore, Attribute(RESOURCE, key, {}))
            self._number(slot, value, key.title())
        formula = resources.get("rollFormula")
        self._put(None, line(table(formula).get("value") or formula), "Roll formula")
        self._put(None, ", ".join(Item("", "", "", system).tags()), "Tags")
        self._fit_cards()
        self.sheet |= filled({"notes": self._within_limit("\n".join(self._notes), "The notes")})

    def _fit_cards(self) -> None:
        cards = [{"key": self._fresh.playbook} | self._of_playbook] if self._of_playbook else []
        for item in (each for each in self._items if each.type != "playbook"):
            if len(cards) + len(self._fresh.cards) >= limits.CARDS_HELD:
                self.report.gap(item.name, f"A sheet holds at most {limits.CARDS_HELD} cards.")
            elif card := self._card(item):
                cards.append(card)
        self.sheet |= filled({"cards": cards})


def fitted_actor(source: Source, game: Game) -> FittedActor:
    actor = table(source.json())
    if not (is_actor(actor) and line(actor.get("name")) and system_of(actor)):
        problem = "is not a Foundry actor. Right-click one in Foundry, and pick Export Data."
        raise unreadable(source.name, problem)
    if line(table(actor.get("_stats")).get("systemId")) not in ("", "pbta"):
        raise unreadable(source.name, "is an actor of another system than Foundry's PbtA.")
    if not (isinstance(game, FileGame) and game.rules_name):
        message = "Foundry's actors go into a campaign whose game was imported from Foundry."
        raise Refusal(Code.RULES_FORBID, message)
    options = sum(len(each.options) for each in config.attributes_in(system_of(actor)))
    if options > _OPTIONS or len(tables(actor.get("items"))) > _ITEMS:
        raise too_large(f"An actor has at most {_ITEMS} items, and {_OPTIONS:,} options in lists.")
    fitting = _Fitting(actor, game)
    fitting.fit()
    is_npc = actor["type"] == NPC or system_of(actor).get("baseType") == NPC
    return FittedActor(cut(line(actor["name"]), NAME_LENGTH), is_npc, fitting.sheet, fitting.report)
