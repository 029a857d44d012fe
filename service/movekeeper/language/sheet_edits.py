"""Making and editing sheets, cards and the campaign's fields by hand."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from movekeeper.engine.field_edits import AnyValue
from movekeeper.engine.fields import Fields, HomebrewScore
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.table import Table
from movekeeper.language import cards, limits
from movekeeper.language.expressions import dice_sums
from movekeeper.language.expressions.kinds import Field, Kind
from movekeeper.language.expressions.world import as_kept
from movekeeper.language.fitting import Fitting, new_card
from movekeeper.language.lexicon import Lexicon
from movekeeper.language.mistakes import Path, mistake
from movekeeper.language.names import Index
from movekeeper.language.parts import Card, Holder
from movekeeper.language.sheet import HomebrewCard, HomebrewCardInput, HomebrewSheet

_LISTS = {"scores": "a score", "flags": "a flag", "texts": "a text"}


def for_gms_to_edit(what: str, path: Path) -> Refusal:
    return Refusal(Code.FORBIDDEN, f"Only a GM can edit {what}.", ".".join(map(str, path)))


def checked_text(table: Table | None, field: Field, text: str, path: Path) -> str | None:
    """An option's label, dice or an id, in the form in which it is kept."""
    if not text.strip():
        return None
    if field.type.options:
        labels = Index({label: label for label, _ in field.type.options})
        return labels.look_up(text, f"an option for {field.label}", path)
    if field.type.kind is Kind.DICE:
        try:
            return as_kept(field, dice_sums.read(text)) or "0"
        except Refusal as refusal:
            raise mistake(path, refusal.message) from None
    names_one = field.type.kind is Kind.CHARACTER
    if table and names_one and table.find_character(text, ".".join(map(str, path))).hidden:
        raise mistake(path, "A field cannot name a hidden character. Reveal them first.")
    return text


class Editing:
    def __init__(self, lexicon: Lexicon, table: Table | None) -> None:
        self._lexicon, self._table = lexicon, table
        self._by_gm = table is None or table.viewer.is_gm

    def _named(self, fields: Fields, name: str, known: Mapping[str, Field], path: Path) -> Any:
        """The entry that an edit means."""
        visible = fields if self._by_gm else fields.without_gm_only()
        entries = {each.key: each for each in getattr(visible, str(path[-2]))}
        written = {str(f.path[-1]): entries[key] for key, f in known.items() if key in entries}
        labels = {each.label: each for each in reversed(entries.values())}
        what = f"{_LISTS[str(path[-2])]} here"
        return entries.get(name) or Index(written, entries, labels).look_up(name, what, path)

    def _values(
        self, fields: Fields, edit: Any, known: Mapping[str, Field], within: Path
    ) -> Iterator[tuple[str, Any, Path]]:
        """Each key that an edit changes, with its new value; or with None, to start afresh."""
        for name in (name for name in _LISTS if name in edit.model_fields_set):
            sent: Sequence[AnyValue] | None = getattr(edit, name)
            every = (each for each in getattr(fields, name) if self._by_gm or not each.gm_only)
            pairs = (
                [(e.key, None) for e in every] if sent is None else [(v.key, v.value) for v in sent]
            )
            for written, value in pairs:
                entry = self._named(fields, written, known, path := (*within, name, written))
                field = known.get(entry.key)
                if field and isinstance(value, str) and value != entry.value:
                    value = checked_text(self._table, field, value, path)
                if entry.computed:
                    continue
                if field and field.locked and not self._by_gm and value != entry.value:
                    raise for_gms_to_edit(field.label, path)
                left_over = field is None and isinstance(entry, HomebrewScore)
                if left_over and isinstance(value, int) and not entry.min <= value <= entry.max:
                    raise mistake(path, f"Give a number from {entry.min} to {entry.max}.")
                yield entry.key, value, path

    def _fitting(
        self, fields: Fields, edit: Any, known: Mapping[str, Field], within: Path, follow: set[str]
    ) -> Fitting:
        values = {key: (v, path) for key, v, path in self._values(fields, edit, known, within)}
        entered = {key: pair for key, pair in values.items() if pair[0] is not None}
        return Fitting(
            self._lexicon, self._table, entered, (follow | values.keys()) - entered.keys()
        )

    def shared(self, shared: Fields, edit: Any) -> Fields:
        holder = self._lexicon.shared
        shared = Fitting(self._lexicon, self._table, lenient=True).fitted(holder, shared)
        return self._fitting(shared, edit, holder.fields, (), set()).fitted(holder, shared)

    def _at_their_start(self, kind: Holder, sheet: HomebrewSheet) -> set[str]:
        """Fields whose start is worked out follow it for as long as they are at it. So full hit
        points stay full when the class or the stats are filled in."""
        fitting = Fitting(self._lexicon, self._table)
        fitting.world.draft = sheet
        following = (each for each in kind.fields.values() if each.start and each.start.reads)
        starts = ((each.key, fitting.entry(each, None).value) for each in following)
        with suppress(Refusal):
            return {key for key, it in starts if getattr(sheet.entry(key), "value", None) == it}
        return set()

    def sheet(self, sheet: HomebrewSheet | None, edit: Any) -> HomebrewSheet:
        """`edit` is a patch of the sheet. With no sheet, it makes a new one."""
        lexicon, given = self._lexicon, edit.model_fields_set
        key = lexicon.kind(edit.kind, ("sheet", "kind")).key if edit.kind else None
        if sheet is None:
            sheet = HomebrewSheet(kind=key)
        elif "kind" in given and key != sheet.kind:
            raise mistake(("sheet", "kind"), "A sheet keeps its kind. Make a new character.")
        kind = lexicon.kinds.get(sheet.kind) or Holder(sheet.kind, "")
        sheet = Fitting(lexicon, self._table, lenient=True).sheet(sheet)
        follow = self._at_their_start(kind, sheet)
        if "cards" in given and edit.cards is None:
            for held in sheet.cards:
                sheet = self._without(sheet, held, ("sheet", "cards"))
        if "playbook" in given:
            sheet = self._with_playbook(sheet, edit.playbook)
        for at, card in enumerate(edit.cards or ()):
            sheet = self._card_edited(sheet, card, ("sheet", "cards", at))
        if len(sheet.cards) > limits.CARDS_HELD:
            message = f"A sheet holds at most {limits.CARDS_HELD} cards. Remove some."
            raise Refusal(Code.LIMIT_REACHED, message, "sheet.cards")
        return self._fitting(sheet, edit, kind.fields, ("sheet",), follow).sheet(sheet)

    def _check_open(self, deck_key: str, path: Path) -> None:
        deck = self._lexicon.decks.get(deck_key)
        if deck and deck.rules.locked and not self._by_gm:
            raise for_gms_to_edit(f"cards of {deck.name}", path)

    def _with_playbook(self, sheet: HomebrewSheet, name: str | None) -> HomebrewSheet:
        path, lexicon = ("sheet", "playbook"), self._lexicon
        if name == sheet.playbook:
            return sheet
        if name is None:
            self._check_open("playbook", path)
            for key in cards.of_playbook(sheet, lexicon.cards):
                sheet = sheet.without_card(key)
            return sheet
        playbooks = [each for each in lexicon.cards.values() if each.deck.of_playbooks]
        known = Index({each.name: each for each in playbooks}, {c.key: c for c in playbooks})
        return self._with(sheet, known.look_up(name, "a playbook of this game", path), path)

    def _with(self, sheet: HomebrewSheet, card: Card, path: Path) -> HomebrewSheet:
        known = self._lexicon.cards
        if card not in cards.coming_with(card, sheet):
            return sheet
        if not card.deck.of_playbooks or sheet.playbook:
            self._check_open(card.deck.key, path)
        for going in cards.going_for(card, sheet, known):
            sheet = sheet.without_card(going.key)
        for each in cards.coming_with(card, sheet)[: limits.CARDS_HELD + 1]:
            key = cards.free_key(sheet, each.name, each, known)
            held = new_card(self._lexicon, key, each, each.deck, each.name)
            sheet = sheet.with_card(held.but(ready=not each.rules.taken))
            sheet = sheet.but(playbook=key) if each.deck.of_playbooks else sheet
        return sheet

    def _without(self, sheet: HomebrewSheet, held: HomebrewCard, path: Path) -> HomebrewSheet:
        self._check_open(held.deck, path)
        if held.key == sheet.playbook:
            sheet = self._with_playbook(sheet, None)
        return sheet.without_card(held.key)

    def _card_meant(
        self, sheet: HomebrewSheet, edit: HomebrewCardInput, path: Path
    ) -> tuple[HomebrewSheet, HomebrewCard | None]:
        """The card that an edit is about, which it adds if the sheet lacks it."""
        lexicon = self._lexicon
        if held := sheet.card(edit.key or ""):
            return sheet, held
        if name := edit.card or (None if edit.deck else edit.key or edit.name):
            within = lexicon.cards.get(sheet.playbook or "")
            card, had = lexicon.card_names.look_up(name, within, (*path, "card")), sheet.cards
            sheet = sheet if edit.remove else self._with(sheet, card, path)
            copies = [each for each in sheet.cards if each.card == card.key]
            return sheet, next((each for each in copies if each not in had), [None, *copies][-1])
        if not (edit.deck and edit.name):
            raise mistake(path, "Give a `card`; or for one of your own, a `deck` and a `name`.")
        deck = lexicon.deck(edit.deck, (*path, "deck"))
        self._check_open(deck.key, path)
        if not deck.rules.blank:
            raise mistake((*path, "deck"), f"{deck.name} has only its own cards. Give a `card`.")
        key = cards.free_key(sheet, edit.name, None, lexicon.cards)
        held = new_card(lexicon, key, None, deck, edit.name)
        return sheet.with_card(held), held

    def _card_edited(
        self, sheet: HomebrewSheet, edit: HomebrewCardInput, path: Path
    ) -> HomebrewSheet:
        sheet, held = self._card_meant(sheet, edit, path)
        if held is None or edit.remove:
            return self._without(sheet, held, path) if held else sheet
        lexicon = self._lexicon
        rules = lexicon.card_or_deck(held.card, held.deck)
        card = Fitting(lexicon, self._table).card(held)
        fitting = self._fitting(card, edit, rules.fields if rules else {}, path, set())
        changed = fitting.card(card).but(ready=held.ready if edit.ready is None else edit.ready)
        renamed = (edit.key or edit.card) and edit.name not in (None, held.name)
        if changed != card or renamed:
            self._check_open(held.deck, path)
        text = edit.text if "text" in edit.model_fields_set else held.text
        return sheet.with_card(changed.but(name=edit.name or held.name, text=text))
