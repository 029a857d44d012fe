"""Random edits that set the stage for a route: the cards that it needs, and all sorts of values
in the fields that it speaks of."""

from collections.abc import Iterable, Iterator
from typing import Any

from movekeeper.checking.routes import Route
from movekeeper.checking.values import DICE, Json, Values
from movekeeper.engine import limits
from movekeeper.engine.state import Character, State
from movekeeper.language.expressions.kinds import Field, Home, Kind
from movekeeper.language.moves import FileMove
from movekeeper.language.parts import Card, Deck, Holder, TrackKind
from movekeeper.language.rules import Rules
from movekeeper.language.sheet import HomebrewSheet

_LISTS = {Kind.NUMBER: "scores", Kind.FLAG: "flags"}


def _names(field: Field) -> list[str]:
    return list(filter(None, (field.label, *map(str, field.path[-1:]), field.group)))


class Staging:
    def __init__(self, rules: Rules, route: Route, state: State, rng: Values) -> None:
        self._rules, self._lexicon = rules, rules.lexicon
        self._route, self._state, self._rng = route, state, rng
        # Conditions often want several numbers at the same end at once.
        self._end = rng.choice((min, max, None, None, None))

    def number(self, least: int, most: int) -> int:
        rng = self._rng
        if self._end and rng.chance(0.7):
            return self._end(least, most)
        if rng.chance(0.3):
            return rng.choice((least, most))
        return rng.randint(least, most) if rng.chance(0.5) else rng.number(least, most)

    def _value(self, field: Field, marked: float = 0.5) -> Any:
        rng = self._rng
        match field.type.kind:
            case Kind.NUMBER:
                least, most = (end.constant if end else None for end in (field.least, field.most))
                return self.number(least or 0, max(least or 0, most or 0))
            case Kind.FLAG:
                return rng.chance(marked)
            case Kind.CHOICE:
                return rng.choice(field.type.options)[0]
            case Kind.DICE:
                return rng.choice(DICE)
            case Kind.CHARACTER:
                seen = [each.id for each in self._state.characters.values() if not each.hidden]
                return rng.choice(seen) if seen else None
        return rng.word() if rng.chance(0.7) else ""

    def _picked(self, fields: Iterable[Field], mentioned: float = 0.7) -> list[Field]:
        """Mostly those that the route speaks of, or that those are worked out from."""
        fields = list(fields)
        spoken = {each for each in fields if self._route.mentions(*_names(each))}
        for each in list(spoken):
            for expr in filter(None, (each.formula, each.most, each.least, each.adds)):
                spoken.update(expr.reads)
        return [
            each
            for each in fields
            if not (each.computed or each.is_fact)
            and self._rng.chance(mentioned if each in spoken else 0.1)
        ]

    def _values(self, fields: Iterable[Field]) -> Json:
        edit: Json = {}
        marked = self._rng.choice((0, 0.3, 0.6, 1))
        for field in fields:
            values = edit.setdefault(_LISTS.get(field.type.kind, "texts"), {})
            values[field.key] = self._value(field, marked)
        return edit

    def shared(self) -> Json:
        edit = self._values(self._picked(self._lexicon.shared.fields.values()))
        for score in self._state.shared.scores:
            if score.key in edit.get("scores", ()):
                edit["scores"][score.key] = self.number(score.min, score.max)
        return edit

    def deltas(self, character: Character) -> list[Json]:
        """They stop at bounds that the same edit moves, where a new value would be refused."""
        sheet, fields = character.sheet, self._lexicon.by_key[Home.SHEET]
        kind = self._lexicon.kinds.get(getattr(sheet, "kind", None))
        counters = sheet.counters()
        deltas = []
        for field in self._picked((kind.fields if kind else fields).values()):
            if counter := counters.get(field.key):
                by = self.number(counter.least, counter.most) - sheet.count(field.key)
                deltas.append(
                    {"counter": field.key, "by": max(-limits.AMOUNT, min(limits.AMOUNT, by))}
                )
        return deltas

    def playbook(self) -> Card | None:
        things = (*self._route.sources, *(each.thing for each in self._route.routines))
        cards = (each for each in things if isinstance(each, Card))
        needed = [it for c in cards if (it := c if c.deck.of_playbooks else c.playbook)]
        if needed and self._rng.chance(0.9):
            return needed[0]
        every = [each for each in self._lexicon.cards.values() if each.deck.of_playbooks]
        spoken = [each for each in every if self._route.mentions(each.name)]
        likely = spoken if spoken and self._rng.chance(0.6) else every
        return self._rng.choice(likely) if likely else None

    def _card(self, source: Card | Deck) -> Iterator[Json]:
        rng = self._rng
        if (
            isinstance(source, Deck)
            and source.cards
            and not (source.rules.blank and rng.chance(0.4))
        ):
            source = rng.choice(source.cards)
        values = self._values(self._picked(source.fields.values()))
        if isinstance(source, Deck):
            if source.rules.blank:
                yield {"deck": source.key, "name": rng.word(), **values}
        elif not source.deck.of_playbooks:
            yield {"card": source.key, **values}

    def _cards(self, sheet: HomebrewSheet, needing: float) -> Iterator[Json]:
        rng, route, lexicon = self._rng, self._route, self._lexicon
        cards = list(lexicon.cards.values())
        spoken: list[Card | Deck] = [each for each in cards if route.mentions(each.written)]
        # A deck that is spoken of through its fields alone counts too.
        spoken += [
            deck
            for deck in lexicon.decks.values()
            if route.mentions(deck.name, *(each.label for each in deck.fields.values()))
            for _ in range(rng.randint(1, 4))
        ]
        given = rng.choice((0.1, 0.5, 0.9))
        for each in rng.some(spoken, 12, 12):
            if rng.chance(given):
                yield from self._card(each)
            elif isinstance(each, Card) and sheet.card(each.key) and not each.deck.of_playbooks:
                yield {"key": each.key, "remove": True}
        for card in rng.some(cards, 0, 1):
            yield from self._card(card)
        for routine in route.routines:
            if isinstance(routine.thing, Card) and rng.chance(0.5):
                yield from (each | {"ready": False} for each in self._card(routine.thing))
        for source in route.sources:
            if source and rng.chance(needing):
                yield from self._card(source)

    def _carried(self, others: list[str]) -> Json:
        rng, route = self._rng, self._route
        moves = (each.thing for each in route.routines if isinstance(each.thing, FileMove))
        spent = [move.spends for move in moves if move.spends]
        givers = [m.key for m in self._rules.file_moves.values() if route.mentions(m.name)]
        if "hold" not in route.words:
            givers = []
        held = [
            {"key": f"hold-{at}", "move": key, "count": rng.randint(1, 3)}
            | ({"targetId": rng.choice(others)} if others and rng.chance(0.8) else {})
            for at, key in enumerate((*spent, *rng.some(givers, rng.randint(0, 4), 4)))
        ]
        names = sorted(each for each in self._rules.endings if route.mentions(each))
        forward = [{"source": name, "bonus": 1} for name in rng.some(names)]
        return ({"held": held} if held else {}) | ({"forward": forward} if forward else {})

    def sheet(self, character: Character, needing: float) -> Json:
        """`needing` is the chance that they get each card that the route cannot do without."""
        sheet = character.sheet
        if not isinstance(sheet, HomebrewSheet):
            return {}
        fields = self._picked(self._lexicon.kinds[sheet.kind].fields.values())
        others = [
            c.id for c in self._state.characters.values() if c.id != character.id and not c.hidden
        ]
        edit = self._values(each for each in fields if each.type.kind is not Kind.NUMBER)
        edit |= self._carried(others[-3:])
        if sheet.kind is None or self._route.sources:
            edit["cards"] = list(self._cards(sheet, needing))
        return edit

    def kind(self) -> Holder | None:
        """A kind of sheet that can make the route's first move."""
        kinds, first = self._lexicon.kinds, self._route.routines[-1:]
        wanted = [key for each in first for key in getattr(each.thing, "kinds", ())]
        keys = [key for key in kinds if key in wanted] or [None, None, *kinds]
        return kinds.get(self._rng.choice(keys))

    def track_kinds(self) -> list[TrackKind]:
        every = list(self._lexicon.track_kinds.values())
        if self._route.mentions("tracks"):
            return [each for each in every if self._route.mentions(each.name)] or self._rng.some(
                every
            )
        spoken = [each for each in every if self._route.mentions(each.name)]
        return spoken or (self._rng.some(every, 0, 1) if self._rng.chance(0.2) else [])

    def track(self, kind: TrackKind, owner: str | None) -> Json:
        fields = []
        for field in self._picked(kind.fields.values(), 1):
            value = self._value(field)
            if isinstance(value, int):
                fields.append({"key": field.key, "number": max(-999, min(999, int(value)))})
            elif value:
                fields.append({"key": field.key, "text": value})
        size = kind.size or self._rng.choice((4, 6, 8))
        details = {"name": self._rng.word(), "kind": kind.key, "characterId": owner}
        return details | {"size": size, "filled": self.number(0, size), "fields": fields}
