"""Putting a module's sheets, playbooks, moves and equipment together as one game file."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace

from movekeeper.importers.foundry_pbta.config import (
    NPC,
    RESOURCE,
    ActorType,
    Attribute,
    read_config,
)
from movekeeper.importers.foundry_pbta.fields import NUMBERS, Fields
from movekeeper.importers.foundry_pbta.files import Module, module_in
from movekeeper.importers.foundry_pbta.items import (
    AMOUNTS,
    EQUIPMENT,
    MOVES,
    OTHER,
    Item,
    items_in,
    names_by_id,
)
from movekeeper.importers.foundry_pbta.markup import Markup
from movekeeper.importers.foundry_pbta.moves import Moves, rolling
from movekeeper.importers.foundry_pbta.naming import plain_name, titled
from movekeeper.importers.foundry_pbta.playbooks import Playbook
from movekeeper.importers.foundry_pbta.rolls import Rolls
from movekeeper.importers.foundry_pbta.sheets import ADVANCEMENTS, Sheet, report_settings
from movekeeper.importers.foundry_pbta.values import WIDEST, Data, line, whole
from movekeeper.importers.importer import Draft, ImportRequest
from movekeeper.importers.report import Report
from movekeeper.importers.sources import too_large
from movekeeper.importers.words import Names, cut, prose
from movekeeper.importers.writer import filled
from movekeeper.language import limits
from movekeeper.language.file.sections import PROSE_LENGTH
from movekeeper.language.names import loosely

NOTES = "Playbook notes"
CHOOSING = "Make playbook choices"
_USES = {"Uses": {"min": -WIDEST, "max": WIDEST}}


class _Game:
    def __init__(self, module: Module, report: Report) -> None:
        self._report, self._translations = report, module.translations
        self._config = config = read_config(module.config, report)
        self._markup = Markup(report, names_by_id(module.documents))
        self._rolls = Rolls(config, report)
        self._moves = Moves(config, self._rolls, report, self._markup)
        every = items_in(module.documents, report)
        self._items = [each for each in every if each.type != "playbook"]
        self._playbooks = [Playbook(each) for each in every if each.type == "playbook"]
        self._by_name = {name: p for p in reversed(self._playbooks) for name in p.names()}
        self._offering: dict[Item, dict[Playbook, None]] = {}
        # The attributes of the config that are on each playbook's card, by their keys.
        self._on_card: dict[Playbook, dict[str, Attribute]] = defaultdict(dict)
        self._names, self._deck_names = Names(), Names(["Playbook", EQUIPMENT, NOTES, OTHER])
        self._card_types: dict[str, object] = {}
        # The names that the decks' own fields have.
        for name in AMOUNTS:
            self._card_types[loosely(name)] = "taken"
        self._facts: dict[str, int] = {}
        self._values: dict[Playbook, dict[str, int]] = defaultdict(dict)
        self._decks: dict[str, Data] = {}
        self._deck_of_label: dict[str, str] = {}
        self._cards_of: dict[Playbook, dict[str, Data]] = defaultdict(lambda: defaultdict(dict))
        self._card_names: dict[Item, str] = {}
        self._listed: Data = {}
        self._sheets: dict[str, Sheet] = {}

    def written(self, name: str) -> Data:
        self._read_playbooks()
        self._read_sheets()
        self._read_items()
        playbooks = {self._card_names[p.item]: self._playbook(p) or None for p in self._playbooks}
        modifiers: Data = {}
        reactions: Data = {}
        bearings = Names()
        for sheet in self._sheets.values():
            for title, move in self._moves.of_the_sheet(sheet):
                self._listed[self._names.new(title, sheet.name)] = move | sheet.whose()
            modifiers |= sheet.modifiers(bearings)
            reactions |= sheet.reactions(bearings)
        main, *others = self._sheets.values()
        keys = Names()
        kinds = {
            keys.new(titled(s.actor.key)): {"name": s.name} | s.fields.written() for s in others
        }
        game = {"name": name, "kind": main.name, **self._rolls.section(), **main.fields.written()}
        report_settings(self._config, self._report)
        sections = {
            "format": 1,
            "game": game | filled({"kinds": kinds}),
            "modifiers": modifiers,
            "reactions": reactions,
            "moves": self._listed,
            "decks": self._all_decks(),
            "playbooks": playbooks,
        }
        return filled(sections)

    def _playbook_called(self, name: str) -> Playbook | None:
        """One that the packs lack is made, so that what is tied to it has a place."""
        found = self._by_name.get(loosely(name))
        # An old move may name its playbook by a place in a list, which means nothing now.
        if found or not name or name.isdecimal():
            return found
        if len(self._playbooks) >= limits.OPTIONS:
            return None
        item = Item("", titled(name) if name.islower() else name, "playbook", {"slug": name})
        why = "This playbook is named, but is not among these files. It has only what names it."
        self._report.gap(item.name, why)
        self._playbooks.append(made := Playbook(item))
        self._by_name = dict.fromkeys(made.names(), made) | self._by_name
        return made

    def _read_playbooks(self) -> None:
        if len(self._playbooks) > limits.OPTIONS:
            raise too_large(f"A game has at most {limits.OPTIONS} playbooks. Import fewer packs.")
        self._report.count("playbooks", len(self._playbooks))
        repeats = Counter(loosely(each.name) for each in self._items)
        known = {loosely(it.name): it for it in self._items if repeats[loosely(it.name)] == 1}
        known |= {each.id: each for each in self._items if each.id}
        for playbook in self._playbooks:
            playbook.read_offers(known, self._report, self._markup)
            for item in (item for offer in playbook.offers for item in offer.items):
                self._offering.setdefault(item, {})[playbook] = None

    def _actor_of(self, item: Item) -> ActorType:
        types = {each.key: each for each in self._config.types}
        usual = types.get(NPC) if item.type == "npcMove" else None
        return types.get(line(item.system.get("actorType"))) or usual or self._config.types[0]

    def _fact(self, words: str, usual: int, values: dict[Playbook, int]) -> str | None:
        """The expression for a number that depends on the playbook, if it does."""
        if all(value == usual for value in values.values()):
            return None
        if len(self._facts) >= limits.FIELDS:
            self._report.gap(words, f"Playbooks can set at most {limits.FIELDS} numbers.")
            return None
        name = plain_name(words)
        while loosely(name) in self._card_types:
            name += " 2"
        self._facts[name], self._card_types[loosely(name)] = usual, "taken"
        for playbook, value in values.items():
            self._values[playbook][name] = value
        return f"playbook.{name} if playbook else {usual}" if usual else f"playbook.{name}"

    def _read_sheets(self) -> None:
        kinds, types = Names(["anyone"]), dict[str, object]()
        for actor in self._config.types:
            fields = Fields(actor.key, types, self._report, self._markup, on_card=False)
            sheet = self._sheets[actor.key] = Sheet(
                actor, kinds.new(actor.label), fields, self._config
            )
            own = [each for each in self._playbooks if self._actor_of(each.item) is actor]
            stats, starts = {each: each.stats() for each in own}, {}
            for stat in actor.stats:
                key = loosely(stat.key)
                values = {each: given[key] for each, given in stats.items() if key in given}
                if start := self._fact(f"Starting {stat.key}", whole(stat.value) or 0, values):
                    starts[key] = start
            sheet.add_stats(starts)
            given = {each: {it.key: it for it, _ in each.attributes()} for each in own}
            for attribute in actor.attributes:
                theirs = {p: its[attribute.key] for p, its in given.items() if attribute.key in its}
                holders = self._holders_of(attribute, own)
                for playbook in holders:
                    self._on_card[playbook].setdefault(attribute.key, attribute)
                    if self._on_card[playbook][attribute.key] is not attribute:
                        self._on_card[playbook][f"{attribute.key} {attribute.type}"] = attribute
                if not holders:
                    fields.attribute(attribute, dict(self._worked_out(attribute, theirs)))
            sheet.add_resources()
            if any(n > 0 for each in own for offer in each.offers for n in offer.items.values()):
                sheet.add_resource(ADVANCEMENTS, 0)

    def _holders_of(self, attribute: Attribute, own: list[Playbook]) -> list[Playbook]:
        """Those that it is tied to; or all the sheet's, for a list that each fills in its way."""
        if (given := attribute.data.get("playbook")) is True:
            return own if attribute.type in ("ListMany", "ListOne") else []
        names = given if isinstance(given, list) else [given]
        return list(filter(None, (self._playbook_called(line(name)) for name in names)))

    def _worked_out(
        self, attribute: Attribute, theirs: dict[Playbook, Attribute]
    ) -> Iterator[tuple[str, str]]:
        """As in Foundry, a playbook's 0 leaves the sheet's own number."""
        for key, word in (("value", "Starting"), ("max", "Most")):
            usual = whole(attribute.value if key == "value" else attribute.data.get(key)) or 0
            values = {p: n for p, each in theirs.items() if (n := whole(each.data.get(key)))}
            if attribute.type in NUMBERS and (
                found := self._fact(f"{word} {attribute.key}", usual, values)
            ):
                yield key, found

    def _owner_of(self, item: Item) -> Playbook | None:
        offering = list(self._offering.get(item, ()))
        if item.type not in MOVES or len(offering) > 1:
            return None
        return offering[0] if offering else self._playbook_called(line(item.system.get("playbook")))

    def _type_of(self, item: Item) -> tuple[str, str]:
        """A move's type in loose form, and its label."""
        written, actor = line(item.system.get("moveType")), self._actor_of(item)
        labels = (each.move_types.get(loosely(written)) for each in (actor, *self._config.types))
        return loosely(written), next(filter(None, labels), titled(written or "Other moves"))

    def _had_by(self, item: Item) -> list[Sheet]:
        """The kinds of sheet that can make a move without holding a card for it."""
        (key, _), actor = self._type_of(item), self._actor_of(item)
        if item.type != "move":
            return []
        named = line(item.system.get("actorType")) in self._sheets
        fitting = [actor] if named else self._config.types
        found = [self._sheets[each.key] for each in fitting if key in each.at_creation]
        is_listed = any(key in each.move_types for each in self._config.types)
        return found or ([] if is_listed else [self._sheets[actor.key]])

    def _read_items(self) -> None:
        owners = {item: self._owner_of(item) for item in self._items}
        repeats = Counter(loosely(each.name) for each in self._items)
        for playbook in self._playbooks:
            self._card_names[playbook.item] = self._names.new(playbook.item.name)
        # So that a move which everybody has keeps its own name.
        for item in sorted(self._items, key=lambda each: owners[each] is not None):
            owner, (_, label) = owners[item], self._type_of(item)
            hint = owner.item.name if owner else label if item.type in MOVES else item.type
            shared = owner and repeats[loosely(item.name)] > 1
            name = self._names.new(f"{cut(item.name, 150)} ({hint})" if shared else item.name, hint)
            sheets = [] if owner or item in self._offering else self._had_by(item)
            if sheets:
                move = self._moves.move(item, sheets[0]) | {"group": cut(label, 200)}
                kinds = [each.name for each in sheets]
                self._listed[name] = move | ({"for": kinds} if kinds[1:] else sheets[0].whose())
                continue
            self._card_names[item] = name
            deck, card = self._card(item, label)
            holder = self._cards_of[owner][deck] if owner else self._decks[deck]["cards"]
            holder[name] = filled(card) or None
        if any(each.type in MOVES for each in self._items):
            why = "Dice, outcomes and picks are enforced. What a move's words say to mark, take or"
            self._report.gap("Every move", f"{why} hold is told, for the table to apply.")

    def _deck(self, name: str) -> str:
        self._decks.setdefault(name, {"cards": {}})
        return name

    def _deck_for(self, label: str) -> str:
        if loosely(label) not in self._deck_of_label:
            if len(self._decks) >= limits.KINDS - 5:
                return self._deck(OTHER)
            self._deck_of_label[loosely(label)] = self._deck_names.new(label, "moves")
        return self._deck(self._deck_of_label[loosely(label)])

    def _card(self, item: Item, label: str) -> tuple[str, Data]:
        system, actor = item.system, self._actor_of(item)
        if item.type in MOVES:
            uses = whole(system.get("uses"))
            counted = {"counters": _USES, "values": {"Uses": uses}} if uses else {}
            move = self._moves.move(item, self._sheets[actor.key])
            return self._deck_for(label), counted | {"move": move}
        words = self._markup.plain(system.get("description"), item.name)
        if len(words) > PROSE_LENGTH:
            self._report.gap(item.name, f"A card has {PROSE_LENGTH:,} characters of its text.")
        card = {"text": prose(words), "tags": item.tags(self._translations)}
        if item.type != "equipment":
            self._report.count("other items")
            why = "Of a type of item that a module adds, only the name and description come over."
            self._report.gap(f"{item.name} ({item.type})", why)
            return self._deck(OTHER), card
        self._report.count("equipment")
        kind = actor.equipment_types.get(loosely(line(system.get("equipmentType"))))
        card["tags"] = [*([cut(kind, 200)] if kind else ()), *card["tags"]]
        amounts = {k: n for k, n in item.amounts(self._report).items() if n != AMOUNTS[k]}
        return self._deck(EQUIPMENT), card | {"values": amounts}

    def _all_decks(self) -> Data:
        kept = {name: {"min": -WIDEST, "max": WIDEST, "start": n} for name, n in AMOUNTS.items()}
        rules: dict[str, Data] = {
            EQUIPMENT: {"blank": True, "copies": True, "counters": kept},
            OTHER: {"blank": True},
            NOTES: {"granted": True},
        }
        for name in (EQUIPMENT, OTHER):
            self._deck(name)
        decks = {"Playbook": {"facts": self._facts}} if self._facts else {}
        return decks | {n: filled(rules.get(n, {}) | it) or None for n, it in self._decks.items()}

    def _note(self, playbook: Playbook, title: str, words: str) -> None:
        """A playbook's words come with it as cards, so that a player has them to hand."""
        for start in range(0, len(words), PROSE_LENGTH):
            name = self._names.new(f"{cut(title, 100)} ({cut(playbook.item.name, 90)})")
            piece = prose(words[start : start + PROSE_LENGTH])
            self._cards_of[playbook][self._deck(NOTES)][name] = {"text": piece}

    def _own_fields(self, playbook: Playbook, actor: ActorType) -> Fields:
        name = playbook.item.name
        fields = Fields(name, self._card_types, self._report, self._markup, on_card=True)
        configured = {each.key: each for each in actor.attributes}
        own = dict(self._on_card[playbook])
        for given, choices in playbook.attributes():
            usual = configured.get(given.key)
            values = [self._markup.plain(each.get("value"), name) for each in choices[:100]]
            is_words = given.type in ("Text", "LongText", "Roll")
            differs = given.options and (not usual or given.options != usual.options)
            is_on_card = not is_words and (given.key in own or not usual or differs)
            about, words = given.data.get("description"), ""
            if is_on_card or (usual and about == usual.data.get("description")):
                about = ""
            if is_words or len(choices) > 1:
                lists = (replace(given, data=each).options for each in choices[:100])
                more = ("; ".join(box.label for box in boxes) for boxes in lists)
                words = "\n\nOr: ".join(filter(None, [*values, *more]))
            self._note(playbook, given.label, f"{self._markup.plain(about, name)}\n{words}".strip())
            if is_on_card:
                data = (usual.data if usual else {}) | filled(given.data)
                own[given.key] = replace(usual or given, data=data)
        for attribute in own.values():
            fields.attribute(attribute)
        return fields

    def _playbook(self, playbook: Playbook) -> Data:
        system, actor = playbook.item.system, self._actor_of(playbook.item)
        sheet, name = self._sheets[actor.key], playbook.item.name
        for key in sorted(playbook.stats().keys() - {loosely(each.key) for each in actor.stats}):
            self._report.gap(f"{key} ({name})", "A playbook gives a stat that its sheet lacks.")
        words = self._markup.plain(system.get("description"), name)
        self._note(playbook, "More", words[PROSE_LENGTH:])
        self._note(playbook, "Stats", self._markup.plain(system.get("statsDetail"), name))
        fields = self._own_fields(playbook, actor)
        moves = {
            self._names.new(f"Roll {label}", name): rolling(f"card.{field}", label)
            for field, label in fields.rollable.items()
        }
        if steps := playbook.choosing(self._card_names, sheet.number(RESOURCE, ADVANCEMENTS)):
            trigger = "You take what your playbook offers, when you start and as you advance."
            moves[CHOOSING] = {"trigger": trigger, "text": "", "steps": steps}
        rules = {
            "text": prose(words[:PROSE_LENGTH]),
            "values": self._values[playbook],
            "gives": [self._card_names[each] for each in playbook.starting()],
            **fields.written(),
            "modifiers": fields.modifiers(Names()),
            "moves": moves,
            "cards": dict(self._cards_of[playbook]),
        }
        return filled(rules)


def drafted(request: ImportRequest) -> Draft:
    report = Report()
    module = module_in(request.sources, report)
    name = cut(line(request.name) or module.title or "A PbtA game", 200)
    return Draft(_Game(module, report).written(name), report)
