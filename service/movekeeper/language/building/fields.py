"""Reading the fields, kinds, decks and cards that a file declares into a lexicon."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from graphlib import CycleError, TopologicalSorter

from movekeeper.engine import limits as engine_limits
from movekeeper.engine.sheets import Counter as SheetCounter
from movekeeper.engine.words import folded, listed, quoted
from movekeeper.language import limits
from movekeeper.language.expressions.kinds import (
    CARD,
    CHARACTER,
    DICE,
    FLAG,
    NUMBER,
    TEXT,
    TRACK,
    Expr,
    Field,
    Home,
    Kind,
    Reading,
    Type,
    choice_of,
)
from movekeeper.language.expressions.scope import Scope, checked_open, kept_open
from movekeeper.language.expressions.world import World, as_kept
from movekeeper.language.file.format import (
    CardRules,
    DeckRules,
    FieldRules,
    FieldsRules,
    Rulebook,
    ScoreRules,
    TextRules,
)
from movekeeper.language.file.keys import plain_key
from movekeeper.language.lexicon import Lexicon
from movekeeper.language.mistakes import Mistakes, Path, mistake
from movekeeper.language.names import Index, loosely
from movekeeper.language.parts import Card, Deck, Holder, TrackKind

PLAYBOOK = "playbook"
_TEXT_TYPES = Index({"text": TEXT, "dice": DICE, "character": CHARACTER})
_SUBJECTS = {Home.CARD: {"card": CARD}, Home.TRACK: {"track": TRACK}}


def _type_of(rules: FieldRules, path: Path) -> Type:
    if not isinstance(rules, TextRules):
        return NUMBER if isinstance(rules, ScoreRules) else FLAG
    if rules.options:
        return choice_of(rules.options)
    return _TEXT_TYPES.look_up(rules.type or "text", "a type of text", (*path, "type"))


def type_of_literal(text: str) -> Type:
    """What a value is, where nothing else says."""
    if re.fullmatch("-?[0-9]+", text):
        return NUMBER
    if folded(text) in ("true", "false"):
        return FLAG
    return DICE if re.match(r"[0-9]*d[0-9]+\b", folded(text)) else TEXT


def _fixed(number: int) -> Expr:
    return Expr(NUMBER, lambda world: number, number)


class Declarations:
    """First `declare` all the names. Once the rest of the file has added its own, `compile`."""

    def __init__(self, book: Rulebook, lexicon: Lexicon, mistakes: Mistakes) -> None:
        self._book, self._lexicon, self._mistakes = book, lexicon, mistakes
        self._rules: list[tuple[Field, FieldRules]] = []

    def declare_counters(self, counters: Mapping[str, SheetCounter]) -> None:
        """Those of a game that is written in Python."""
        kind = self._lexicon.kinds[None] = Holder(None, "Character")
        for key, counter in counters.items():
            kind.fields[key] = Field(
                key, counter.label, NUMBER, Home.SHEET, is_stat=counter.is_stat
            )
            # `might` will do for `stats.might`.
            self._lexicon.add_field(kind.fields[key], key.rpartition(".")[2])

    def declare(self) -> None:
        book, lexicon = self._book, self._lexicon
        path: Path
        if game := book.game:
            fields = self._fields(game, ("game",), Home.SHEET)
            lexicon.kinds[None] = Holder(None, game.kind or "Character", fields, making=game.making)
            for name, kind in game.kinds.items():
                key, path = plain_key(kind.was or name, "kind"), ("game", "kinds", name)
                fields = self._fields(kind, path, Home.SHEET)
                lexicon.kinds[key] = Holder(key, kind.name or name, fields)
        if book.shared:
            lexicon.shared.fields = self._fields(book.shared, ("shared",), Home.SHARED)
        for key in ("filled", "size"):
            lexicon.add_field(Field(key, key.capitalize(), NUMBER, Home.TRACK), key)
        for name, track in book.tracks.items():
            key, path = plain_key(track.was or name, "track"), ("tracks", name)
            fields = self._fields(track, path, Home.TRACK)
            if sum(not each.computed for each in fields.values()) > engine_limits.TRACK_FIELDS:
                self._mistakes.add(
                    path, f"A track has at most {engine_limits.TRACK_FIELDS} fields."
                )
            lexicon.track_kinds[key] = TrackKind(
                key, track.name or name, fields, size=track.size, ticks=track.ticks, text=track.text
            )
        self._declare_cards()

    def _fields(self, holder: FieldsRules, within: Path, home: Home) -> dict[str, Field]:
        fields: dict[str, Field] = {}
        for section, name, rules in holder.fields():
            with self._mistakes.noted():
                field = self._field(name, rules, (*within, section, name), home)
                field.is_stat = section == "stats"
                adds = rules.adds if isinstance(rules, ScoreRules) else None
                field.rolled_as = (adds,) if adds and re.fullmatch(r"[^\W\d][\w ]*", adds) else ()
                if not field.key or field.key in fields or self._is_taken(field):
                    problem = "has the name or key of another field. Rename one."
                    raise mistake(field.path, f"{quoted(name, 64)} {problem}")
                self._lexicon.add_field(field, name)
                fields[field.key] = field
                self._rules.append((field, rules))
        # So that a player's list has each entry in the same place as the GM's.
        return dict(sorted(fields.items(), key=lambda pair: pair[1].gm_only))

    def _is_taken(self, field: Field) -> bool:
        if field.home is Home.SHARED:
            return self._lexicon.fields(Home.SHEET).get(field.label) is not None
        return field.home is Home.TRACK and field.key in ("filled", "size")

    def _field(self, name: str, rules: FieldRules, path: Path, home: Home) -> Field:
        naming, on_sheets = self._lexicon.naming, home in (Home.SHEET, Home.SHARED)
        if rules.gm_only and not on_sheets:
            problem = "A card or a track is seen whole. Keep a secret on a sheet, or in `shared`."
            raise mistake((*path, "gmOnly"), problem)
        type_ = _type_of(rules, path)
        return Field(
            naming.score_key(name) if on_sheets else plain_key(rules.was or name, "field"),
            rules.name or naming.label(name),
            type_,
            home,
            path,
            was=rules.was,
            group=rules.group,
            text=rules.text,
            gm_only=rules.gm_only,
            locked=rules.locked,
            quiet=rules.quiet,
            tracked=rules.tracked,
            noticed=type_ in (NUMBER, FLAG) if rules.noticed is None else rules.noticed,
            computed=rules.is_ is not None,
        )

    def _deck(self, name: str, rules: DeckRules) -> Deck:
        key, path = plain_key(rules.was or name, "deck"), ("decks", name)
        deck = Deck(key, rules.name or name, rules, path, of_playbooks=key == PLAYBOOK)
        deck.fields = self._fields(rules, path, Home.CARD)
        for fact, value in rules.facts.items():
            with self._mistakes.noted():
                type_, at = type_of_literal(value), (*path, "facts", fact)
                field = Field(plain_key(fact, "field"), fact, type_, Home.CARD, at, is_fact=True)
                self._lexicon.add_field(field, fact)
                deck.fields[field.key] = field
        self._lexicon.decks[key] = deck
        return deck

    def _listed_cards(self) -> Iterator[tuple[str, CardRules, Path, Deck, str | None]]:
        """Each with its deck, and the name that its playbook is listed under."""
        book, lexicon = self._book, self._lexicon
        for name, rules in book.decks.items():
            self._deck(name, rules)
        if book.playbooks and PLAYBOOK not in lexicon.decks:
            self._deck("Playbook", DeckRules())
        for name, playbook in book.playbooks.items():
            yield name, playbook, ("playbooks", name), lexicon.decks[PLAYBOOK], None
        for deck in lexicon.decks.values():
            for name, card in deck.rules.cards.items():
                yield name, card, (*deck.path, "cards", name), deck, None
        for owner, playbook in book.playbooks.items():
            for deck_name, cards in playbook.cards.items():
                with self._mistakes.noted():
                    deck = lexicon.deck(deck_name, path := ("playbooks", owner, "cards", deck_name))
                    yield from ((n, c, (*path, n), deck, owner) for n, c in cards.items())

    def _declare_cards(self) -> None:
        lexicon, entries = self._lexicon, list(self._listed_cards())
        if len(entries) > limits.CARDS:
            raise mistake(("decks",), f"A game has at most {limits.CARDS} cards. Remove some.")
        repeats = Counter(loosely(rules.was or name) for name, rules, *_ in entries)
        playbooks: dict[str | None, Card] = {}
        for written, rules, path, deck, owner in entries:
            name, playbook = rules.was or written, playbooks.get(owner)
            within = playbook.key if playbook else "" if deck.of_playbooks else deck.key
            key = plain_key(name, "card", within if repeats[loosely(name)] > 1 else "")
            if key in lexicon.cards:
                key = plain_key(name, "card", f"{within} {deck.key}")
            if key in lexicon.cards:
                self._mistakes.add(path, "Another card of this deck has this name. Rename one.")
                continue
            card = Card(key, rules.name or written, written, deck, rules, path, playbook)
            card.fields = deck.fields | self._fields(rules, path, Home.CARD)
            lexicon.cards[key] = card
            lexicon.card_names.add(card, key, (written, card.name), playbook)
            deck.cards.append(card)
            if path[:-1] == ("playbooks",):
                playbooks[written] = card
            if playbook and deck.rules.granted:
                playbook.gives.append(card)

    def compile(self) -> None:
        for field, rules in self._rules:
            with self._mistakes.noted():
                self._compile_field(field, rules)
        for deck in self._lexicon.decks.values():
            self._read_values(deck, deck.rules.facts, (*deck.path, "facts"))
        for card in self._lexicon.cards.values():
            card.values = dict(card.deck.values)
            self._read_values(card, card.rules.values, (*card.path, "values"))
            self._link(card)

    def _link(self, card: Card) -> None:
        within = card if card.deck.of_playbooks else card.playbook
        for link in ("requires", "replaces", "gives"):
            for at, name in enumerate(getattr(card.rules, link)):
                with self._mistakes.noted():
                    found = self._lexicon.card_names.look_up(name, within, (*card.path, link, at))
                    getattr(card, link).append(found)

    def _read_values(self, thing: Card | Deck, values: Mapping[str, str], path: Path) -> None:
        lexicon = self._lexicon
        for name, text in values.items():
            with self._mistakes.noted():
                field, at = lexicon.fields(Home.CARD).get(name), (*path, name)
                if field is None or field.key not in thing.fields:
                    labels = Index({each.label: each for each in thing.fields.values()})
                    field = labels.look_up(name, "a fact or a field of this card", at)
                fixed = field.type == TEXT or _only_fixed(
                    Scope(lexicon).value(text, at, field.type), at
                )
                value = text if fixed is True else fixed.run(World(lexicon, None, {}))
                thing.values[field.key] = as_kept(field, value)

    def _compile_field(self, field: Field, rules: FieldRules) -> None:
        scope = Scope(self._lexicon, None, **_SUBJECTS.get(field.home, {}))
        kinds = self._lexicon.kinds.values()
        scope.kind = next((each for each in kinds if each.fields.get(field.key) is field), None)

        def formula(key: str, text: str | None, wanted: Type) -> Expr | None:
            if text is None:
                return None
            expr = scope.value(text, path := (*field.path, key), wanted)
            if field.home in (Home.SHEET, Home.SHARED):
                check_own(expr, field, path)
                return expr if field.gm_only else checked_open(expr, path)
            return kept_open(expr if key == "is" else _only_fixed(expr, path), path)

        field.formula = formula("is", rules.is_, field.type)
        field.start = formula("start", rules.start, field.type)
        if field.formula and rules.noticed is None:
            reads = field.formula.reads
            field.noticed = all(isinstance(each, Field) and each.noticed for each in reads)
        if isinstance(rules, ScoreRules):
            self._compile_bounds(field, rules, formula)

    def _compile_bounds(
        self,
        field: Field,
        rules: ScoreRules,
        formula: Callable[[str, str | None, Type], Expr | None],
    ) -> None:
        widest = engine_limits.COUNTER if field.home is Home.TRACK else engine_limits.AMOUNT
        usual = (-widest, widest) if field.computed else (-3, 3) if field.is_stat else (0, 999)
        field.least = formula("min", rules.min, NUMBER) or _fixed(usual[0])
        field.most = formula("max", rules.max, NUMBER) or _fixed(usual[1])
        field.adds = formula("adds", rules.adds, NUMBER)
        low, high = field.least.constant, field.most.constant
        if low is None or high is None:
            return
        if max(-low, high) > widest:
            raise mistake(field.path, f"Here a number stays between -{widest} and {widest}.")
        start = field.start.constant if field.start else None
        start = max(low, min(high, 0)) if start is None else start
        if not low <= start <= high:
            problem = f"It would start at {start}, with a min of {low} and a max of {high}."
            raise mistake(field.path, f"{problem} Put `start` between `min` and `max`.")

    def put_in_order(self) -> None:
        """Once the modifiers that are aimed at fields are known."""
        for holder in (self._lexicon.shared, *self._lexicon.kinds.values()):
            with self._mistakes.noted():
                _put_in_order(holder)
        self._find_fields_in_no_formula()

    def _find_fields_in_no_formula(self) -> None:
        lexicon = self._lexicon
        holders: list[Holder | Deck | Card]
        holders = [*lexicon.kinds.values(), *lexicon.decks.values(), *lexicon.cards.values()]
        fields = {field for holder in holders for field in holder.fields.values()}
        modifiers = [m for field in fields for listing in field.modifiers.values() for m in listing]
        exprs = [e for field in fields for e in (field.formula, field.least, field.most) if e]
        exprs += [e for modifier in modifiers for e in modifier.exprs]
        read = {it.key for each in exprs for it in each.reads if isinstance(it, Field)}
        if not any(modifier.cost.parts for modifier in modifiers):
            for kind in lexicon.kinds.values():
                kind.in_no_formula = frozenset(kind.fields.keys() - read)


def _only_fixed(expr: Expr, path: Path) -> Expr:
    if expr.reads:
        raise mistake(path, "This is the same on every card or track. Give a plain value.")
    return expr


def check_own(expr: Expr, field: Field, path: Path) -> None:
    """A sheet is worked out anew only when it, or the campaign's fields, have changed."""
    homes = {each.home if isinstance(each, Field) else each for each in expr.reads}
    if field.home is Home.SHARED and homes - {Home.SHARED, Reading.SECRET}:
        raise mistake(path, "A shared field can be worked out only from other shared fields.")
    if homes & {Reading.TABLE, Reading.PLAY}:
        problem = "This can be worked out only from the sheet's own fields and cards"
        raise mistake(path, f"{problem}, and from shared fields.")
    others = (each for each in expr.reads if isinstance(each, Field))
    if any(each.type.kind is Kind.CHARACTER for each in others):
        raise mistake(path, "This cannot be worked out from another character.")


def _put_in_order(holder: Holder) -> None:
    graph: dict[Field, list[Field]] = {}
    for field in holder.fields.values():
        modifiers = [each for listing in field.modifiers.values() for each in listing]
        exprs = [field.formula, field.least, field.most, *(e for m in modifiers for e in m.exprs)]
        changing = any(each and each.constant is None for each in exprs)
        holder.has_formulas |= changing or field.computed or field.modifiable
        read = {it for each in (*exprs, field.start) if each for it in each.reads}
        fields = [each for each in read if isinstance(each, Field)]
        holder.follows_shared |= any(each.home is Home.SHARED for each in fields)
        keys = sorted(each.key for each in fields if each.home is field.home)
        graph[field] = [holder.fields[key] for key in keys if key in holder.fields]
    try:
        holder.in_order = list(TopologicalSorter(graph).static_order())
    except CycleError as cycle:
        circle = cycle.args[1][1:]
        names = listed(each.label for each in circle)
        problem = f"{names} {'are worked out from each other' if circle[1:] else 'needs itself'}."
        raise mistake(circle[0].path, f"{problem} Break the circle.") from None
