"""Steps that add and remove cards and tracks."""

from collections.abc import Mapping
from typing import Any

from movekeeper.engine import limits as engine_limits
from movekeeper.engine.tracks import Track
from movekeeper.language import cards, limits
from movekeeper.language.expressions.conversions import converted
from movekeeper.language.expressions.kinds import (
    CARD,
    CHARACTER,
    TRACK,
    Expr,
    Field,
    Home,
    Kind,
    list_of,
)
from movekeeper.language.expressions.world import as_kept
from movekeeper.language.file.step_format import StepRules
from movekeeper.language.fitting import Fitting, new_card
from movekeeper.language.machine import END, Machine
from movekeeper.language.mistakes import Path, mistake
from movekeeper.language.names import loosely
from movekeeper.language.parts import Card, Deck, TrackKind
from movekeeper.language.room import if_there_is_room
from movekeeper.language.sheet import HomebrewCard, HomebrewSheet
from movekeeper.language.sheet_events import CardChanged, CardGained, CardLost
from movekeeper.language.steps.nodes import Block, Node, Site, present, whom
from movekeeper.language.steps.questions import named_exactly
from movekeeper.language.track_fields import track_field
from movekeeper.language.upkeep import work_out_sheet

Values = list[tuple[Field, Expr]]


def _values(site: Site, step: StepRules, home: Home, path: Path) -> Values:
    values = []
    for name, text in (step.with_ or {}).items():
        at = (*path, "with", name)
        field = site.rules.lexicon.fields(home).look_up(name, f"a field of any {home}", at)
        values.append((field, site.scope.value(text, at, field.type)))
    return values


def _kept(m: Machine, field: Field, value: Any) -> Any:
    """Within its bounds, and naming nobody who is hidden."""
    if field.least and field.most:
        return max(field.least.run(m), min(field.most.run(m), value))
    if field.type.kind is Kind.CHARACTER and m.state.is_hidden(value or ""):
        return None
    kept = as_kept(field, value)
    return m.budget.tell(kept) if isinstance(kept, str) else kept


def _title(m: Machine, name: Expr | None, usual: str) -> str:
    words: str = name.run(m) if name else ""
    return words.strip()[: engine_limits.NAME_LENGTH].strip() or usual


class Taken(Node):
    """What happens when a card is gained. Its data is the card, as it is held."""

    def __init__(self, site: Site, card: Card) -> None:
        super().__init__(site.rules, (*card.path, "taking"))
        self.steps: Block = site.block(card.rules.taken, (*card.path, "taken"))

    def run(self, m: Machine, data: Any) -> None:
        if data == END:
            m.leave()
        elif m.held(data):
            m.enter({"me": data.partition("/")[0], "card": data})
            m.push_all([(self.steps, None), (self, END)])


class AddCard(Node):
    """Its data is whom it is for. A card that they have already gets its `taken`, if it is due."""

    def __init__(self, site: Site, step: StepRules, path: Path, deck: Deck | None) -> None:
        super().__init__(site.rules, path)
        if site.rules.host:
            raise mistake((*path, "add"), "This is no kind of track, and this game has no cards.")
        if deck and not deck.rules.blank:
            raise mistake((*path, "add"), f"{deck.name} has only its own cards. Name one of them.")
        self.deck, self.people = deck, site.people(step, path)
        self.card = None if deck else site.scope.compile(step.add or "", (*path, "add"), CARD)
        self.title = site.question(step.name, (*path, "name")) if step.name else None
        self.values = _values(site, step, Home.CARD, path)
        self.name = step.as_ and named_exactly(site, step.as_, CARD, (*path, "as"))
        self.text = f"{whom(step.who)} gains {step.name or step.add}."

    def run(self, m: Machine, data: Any) -> None:
        if data is None:
            m.push_all([(self, [who]) for who in present(m, self.people)])
            return
        who, wanted = data[0], self.card.run(m) if self.card else None
        rules, sheet = m.card_rules(wanted), m.sheet(who)
        if not isinstance(sheet, HomebrewSheet) or not (rules or self.deck):
            return
        own = cards.held_as(m, who, wanted) if rules else None
        own = wanted if m.held(wanted) and m.owner(wanted, Home.CARD) == who else own
        coming: list[Card | None] = [None]
        if rules:
            fresh = own is None or (rules.deck.rules.copies and own != wanted)
            coming = list(cards.coming_with(rules, sheet)) if fresh else []
            for going in cards.going_for(rules, sheet, m.lexicon.cards) if fresh else ():
                m.turn.record(CardLost(character_id=who, card=going))
        gained = [self._gain(m, who, each, each is rules) for each in coming[: limits.CARDS_HELD]]
        if not coming and (held := m.held(own)) and not held.ready:
            m.turn.record(CardChanged(character_id=who, card=held.but(ready=True)))
            gained = [own]
        work_out_sheet(m.today, m.turn.table, who, m.turn.play)
        if self.name:
            m.let(self.name, gained[0] if gained else own)
        taken = ((getattr(m.card_rules(each), "taken", None), each) for each in gained if each)
        m.push_all([(node, each) for node, each in taken if node])

    def _gain(self, m: Machine, who: str, card: Card | None, is_named: bool) -> str | None:
        sheet, deck = m.sheet(who), card.deck if card else self.deck
        assert isinstance(sheet, HomebrewSheet) and deck
        m.budget.take_step(m.turn.table)
        if len(sheet.cards) >= limits.CARDS_HELD:
            m.say(f"{m.name(who)} has {limits.CARDS_HELD} cards, and no room for another.")
            return None
        name = _title(m, self.title if is_named else None, (card or deck).name)
        key = cards.free_key(sheet, name, card, m.lexicon.cards)
        held = new_card(m.lexicon, key, card, deck, name)
        held = self._filled_in(m, held, (card or deck).fields) if is_named else held
        with if_there_is_room(m.turn.table, who):
            m.turn.record(CardGained(character_id=who, card=held, is_playbook=deck.of_playbooks))
        return f"{who}/{key}"

    def _filled_in(self, m: Machine, held: HomebrewCard, own: Mapping[str, Field]) -> HomebrewCard:
        for field, value in self.values:
            if entry := held.entry(field.key):
                held = held.with_entries(entry.but(value=_kept(m, own[field.key], value.run(m))))
        return held


class AddTrack(Node):
    def __init__(self, site: Site, step: StepRules, path: Path, kind: TrackKind) -> None:
        super().__init__(site.rules, path)
        self.kind, scope = kind, site.scope
        self.who = scope.compile(step.who, (*path, "who"), CHARACTER) if step.who else None
        self.title = site.question(step.name, (*path, "name")) if step.name else None
        self.values = _values(site, step, Home.TRACK, path)
        for field, _ in self.values:
            if field.key not in (*kind.fields, "filled", "size"):
                raise mistake((*path, "with"), f"{kind.name} has no {field.label}. Remove it.")
        self.name = step.as_ and named_exactly(site, step.as_, TRACK, (*path, "as"))
        self.text = f"a track starts: {kind.name}."

    def run(self, m: Machine, data: Any) -> None:
        table, kind, fitting = m.turn.table, self.kind, Fitting(m.lexicon, None)
        given = {field.key: value.run(m) for field, value in self.values}
        fields = (
            track_field(
                f, _kept(m, f, given[key]) if key in given else fitting.entry(f, None).value
            )
            for key, f in kind.fields.items()
            if not f.computed
        )
        owner = self.who.run(m) if self.who else None
        track = Track(
            id=table.new_id(),
            name=_title(m, self.title, kind.name),
            kind=kind.key or "",
            size=max(0, min(engine_limits.COUNTER, given.get("size", kind.size or 0))),
            filled=max(0, min(engine_limits.COUNTER, given.get("filled", 0))),
            character_id=owner if owner in m.state.characters else None,
            fields=tuple(fields),
        )
        made = table.add_track(track, play=m.turn.play)
        if self.name:
            m.let(self.name, made and made.id)


def add(site: Site, step: StepRules, path: Path) -> Node:
    lexicon, name = site.rules.lexicon, loosely(step.add or "")
    if name not in site.scope.variables:
        for kind in lexicon.track_kinds.values():
            if name in (loosely(kind.name), loosely(kind.key or "")):
                return AddTrack(site, step, path, kind)
        decks = (each for each in lexicon.decks.values() if name == loosely(each.name))
        if not lexicon.card_names.all_named(name) and (deck := next(decks, None)):
            return AddCard(site, step, path, deck)
    return AddCard(site, step, path, None)


class Remove(Node):
    """A card that is named is taken from the character's own sheet."""

    def __init__(self, site: Site, step: StepRules, path: Path) -> None:
        super().__init__(site.rules, path)
        expr = site.scope.compile(step.remove or "", (*path, "remove"), hint=CARD)
        self.tracks = TRACK in (expr.type, expr.type.item)
        things = converted(expr, list_of(TRACK if self.tracks else CARD))
        if things is None:
            raise mistake((*path, "remove"), f"This needs cards or tracks, not {expr.type}.")
        self.things, self.text = things, f"remove {step.remove}."

    def run(self, m: Machine, data: Any) -> None:
        turn = m.turn
        for thing in filter(None, self.things.run(m)):
            m.budget.take_step(turn.table)
            if self.tracks:
                if thing in m.state.tracks:
                    turn.table.remove_track(thing, play=turn.play)
                continue
            own = cards.held_as(m, m.me, thing) if thing.startswith("/") else thing
            if (held := m.held(own)) and (owner := m.owner(own, Home.CARD)):
                turn.record(CardLost(character_id=owner, card=held))
                work_out_sheet(m.today, turn.table, owner, turn.play)
