"""What an expression can read: the campaign as its audience may know it, and its variables."""

from collections.abc import Iterator
from typing import Any, TypeVar

from movekeeper.engine.audience import GMS_ONLY, Circle, includes
from movekeeper.engine.fields import Fields, HomebrewScore
from movekeeper.engine.limits import COUNTER
from movekeeper.engine.play import Play
from movekeeper.engine.refusals import Refusal
from movekeeper.engine.sheets import Sheet
from movekeeper.engine.state import Character, State
from movekeeper.engine.table import Table
from movekeeper.engine.tracks import Track
from movekeeper.language import limits
from movekeeper.language.budget import Budget, budget_of, too_much
from movekeeper.language.expressions import dice_sums
from movekeeper.language.expressions.kinds import Expr, Field, Home, Kind, Run
from movekeeper.language.lexicon import Lexicon
from movekeeper.language.parts import Card, Source
from movekeeper.language.sheet import HomebrewCard, HomebrewSheet

S = TypeVar("S", bound=Sheet)

SHARED = "shared"
# The character that a sheet stands for while it is being made or worked out.
DRAFT = "draft"
_NO_CAMPAIGN = State(id="none")


def secret_mark(name: str) -> str:
    """Among the variables, this key says that the one with this name came from a secret."""
    return f" secret {name}"


class World:
    """A secret is a value that is `gmOnly` where it is read, or that the audience has not seen."""

    def __init__(
        self,
        lexicon: Lexicon,
        table: Table | None,
        variables: dict[str, Any],
        audience: Circle = None,
        play_id: str | None = None,
    ) -> None:
        self.lexicon, self.table, self.vars = lexicon, table, variables
        self.audience, self.play_id = audience, play_id
        self.budget = budget_of(table) if table else Budget()
        # These stand in for the campaign's own while a change is worked out.
        self.draft: HomebrewSheet | None = None
        self.shared_draft: Fields | None = None
        # Those of the roll whose modifiers are being gathered.
        self.tags: frozenset[str] = frozenset()
        self._depth = 0
        # Goes up whenever an expression reads a secret, or a variable that came from one.
        self.secrets_read = 0
        # Set while players will learn what is worked out. Each secret then has the value that
        # they see in its place.
        self.veiled = False
        # Set while a `gmOnly` field is worked out, for which nothing has to be veiled.
        self.for_gms = False

    def judged(self, expr: Expr) -> tuple[Any, bool]:
        """Its value, and whether that came from a secret."""
        before = self.secrets_read
        return expr.run(self), self.secrets_read != before

    def in_the_open(self, run: Run, veiled: bool) -> Any:
        """Work out a value that will not count as a secret.

        If `veiled`, it is worked out from what players see. Otherwise it is from the true values.
        """
        outer = self.veiled, self.secrets_read
        self.veiled = veiled and not self.for_gms
        try:
            return run(self)
        finally:
            self.veiled, self.secrets_read = outer

    def secret(self, value: Any, seen: Any) -> Any:
        """An expression reads a secret, in whose place players have `seen`."""
        self.secrets_read += 1
        return seen if self.veiled else value

    def let(self, name: str, value: Any, secret: bool = False) -> None:
        self.vars[name] = value
        if secret:
            self.vars[secret_mark(name)] = True
        else:
            self.vars.pop(secret_mark(name), None)

    @property
    def state(self) -> State:
        return self.table.state if self.table else _NO_CAMPAIGN

    @property
    def play(self) -> Play | None:
        return self.state.plays.get(self.play_id or "")

    @property
    def shared(self) -> Fields:
        return self.shared_draft or self.state.shared

    def name(self, thing_id: str) -> str:
        return self.table.name(thing_id, self.audience) if self.table else ""

    def result(self) -> dict[str, Any] | None:
        """How the play's own roll stands."""
        return None

    def unsettled(self, character_id: str | None) -> Play | None:
        """Their play whose dice are seen and not yet settled, if the audience knows of it."""
        self.budget.spend(len(self.state.plays))
        theirs = (p for p in self.state.plays.values() if p.character_id == character_id)
        seen = (p for p in theirs if p.unsettled and p.roll and includes(p.seen_by, self.audience))
        return next(seen, None)

    def move_tags(self) -> frozenset[str]:
        return frozenset()

    def sheet(self, character_id: str | None) -> Sheet | None:
        if character_id == DRAFT:
            return self.draft
        character = self.table and self.table.state.characters.get(character_id or "")
        return character.sheet if character else None

    def sees(self, character: Character) -> bool:
        return not character.hidden or self.audience == GMS_ONLY

    def characters(self) -> list[Character]:
        self.budget.spend(len(self.state.characters))
        return [each for each in self.state.characters.values() if self.sees(each)]

    def tracks(self) -> list[Track]:
        state = self.state
        self.budget.spend(len(state.tracks))
        return [t for t in state.tracks.values() if includes(state.who_sees(t), self.audience)]

    def _as_seen(self, character_id: str | None, sheet: S) -> S:
        """Somebody else's sheet is without what secret plays have kept from the audience."""
        cover = self.state.covers.get(character_id or "")
        if cover is None or self.audience == GMS_ONLY or character_id == self.vars.get("me"):
            return sheet
        self.budget.spend(50)
        return cover.over(sheet, next(iter(self.audience or ()), None))

    def known(self, character_id: str | None) -> Character | None:
        """With only the hold and the forward that the audience knows of."""
        if (character := self.state.characters.get(character_id or "")) is None:
            return None
        seen = self._as_seen(character_id, character.sheet)
        return character if seen is character.sheet else character.but(sheet=seen)

    def cards(self, character_id: str | None) -> tuple[HomebrewCard, ...]:
        """Of somebody else's, only those that the audience knows of."""
        if not isinstance(sheet := self.sheet(character_id), HomebrewSheet):
            return ()
        self.budget.spend(len(sheet.cards))
        if (seen := self._as_seen(character_id, sheet)) is sheet:
            return sheet.cards
        known = {each.key for each in seen.cards}
        return tuple(each for each in sheet.cards if each.key in known)

    def sources(self, character_id: str | None) -> Iterator[tuple[Source, str | None]]:
        """The game, then each of their cards and its deck; each with the card that it is for."""
        yield None, None
        for held in self.cards(character_id):
            for source in (
                self.lexicon.decks.get(held.deck),
                self.lexicon.cards.get(held.card or ""),
            ):
                if source:
                    yield source, f"{character_id}/{held.key}"

    def held(self, card: str | None) -> HomebrewCard | None:
        owner, _, key = (card or "").partition("/")
        sheet = self.sheet(owner)
        return sheet.card(key) if isinstance(sheet, HomebrewSheet) else None

    def card_rules(self, card: str | None) -> Card | None:
        """One that has just left its sheet is still known by its key."""
        held = self.held(card)
        return self.lexicon.cards.get((held.card or "") if held else (card or "").partition("/")[2])

    def card_name(self, card: str | None) -> str:
        named = self.held(card) or self.card_rules(card)
        return named.name if named else "nothing"

    def field_on(self, holder: str | None, field: Field) -> Field | None:
        """A field as this holder's own kind declares it, if it does."""
        lexicon = self.lexicon
        kind: Any = lexicon.shared
        if field.home is Home.SHEET:
            sheet = self.sheet(holder)
            kind = sheet and lexicon.kinds.get(getattr(sheet, "kind", None))
        elif field.home is Home.TRACK:
            track = self.state.tracks.get(holder or "")
            kind = track and lexicon.track_kinds.get(track.kind)
        elif field.home is Home.CARD:
            held = self.held(holder)
            kind = self.card_rules(holder) or (held and lexicon.decks.get(held.deck))
        found: Field | None = kind.fields.get(field.key) if kind else None
        return found

    def field_at(self, place: str) -> tuple[str, Field | None]:
        """The holder and the field of a `HOLDER/KEY` whose type is not at hand."""
        holder, _, key = place.rpartition("/")
        home = Home.TRACK if holder in self.state.tracks else Home.SHEET
        home = Home.SHARED if holder == SHARED else Home.CARD if "/" in holder else home
        return holder, self.lexicon.by_key[home].get(key)

    def read(self, holder: str | None, field: Field) -> Any:
        """A field that the holder lacks is 0, false or empty."""
        if field.home is Home.SHEET:
            sheet = self.sheet(holder)
            if not isinstance(sheet, Fields):
                has_it = sheet and field.key in sheet.counters()
                return sheet.count(field.key) if sheet and has_it else field.type.nothing
            entry = seen = sheet.entry(field.key)
            if self.table and self.table.state.covers:
                seen = self._as_seen(holder, sheet).entry(field.key)
        elif field.home is Home.SHARED:
            entry = seen = self.shared.entry(field.key)
        else:
            return self._read_thing(holder, field)
        value = as_value(field, entry.value if entry else None)
        if entry and entry.gm_only:
            return self.secret(value, field.type.nothing)
        if seen is not entry and (shown := as_value(field, seen and seen.value)) != value:
            return self.secret(value, shown)
        return value

    def is_gm_only(self, holder: str | None, field: Field) -> bool:
        """As this holder has it."""
        fields = self.shared if field.home is Home.SHARED else self.sheet(holder)
        entry = fields.entry(field.key) if isinstance(fields, Fields) else None
        return entry is not None and entry.gm_only

    def _read_thing(self, holder: str | None, field: Field) -> Any:
        own = self.field_on(holder, field)
        if own and own.formula:
            return self._worked_out(holder, own)
        if field.home is Home.TRACK:
            track = self.state.tracks.get(holder or "")
            if track and field.key in ("filled", "size"):
                return getattr(track, field.key)
            kept = track.field(field.key) if track else None
            return as_value(field, kept and (kept.text if kept.number is None else kept.number))
        held = self.held(holder)
        if entry := held and held.entry(field.key):
            return as_value(field, entry.value)
        rules = self.card_rules(holder) or (held and self.lexicon.decks.get(held.deck))
        return as_value(field, rules.values.get(field.key) if rules else None)

    def _worked_out(self, holder: str | None, field: Field) -> Any:
        assert field.formula is not None
        if self._depth > 5:
            raise too_much("work out fields from too many others")
        outer, self._depth = self.vars, self._depth + 1
        self.vars = {"me": self.owner(holder, field.home), field.home.value: holder}
        try:
            return field.formula.run(self)
        finally:
            self.vars, self._depth = outer, self._depth - 1

    def owner(self, thing: str | None, home: Home) -> str | None:
        if home is Home.CARD:
            return (thing or "").partition("/")[0] or None
        track = self.state.tracks.get(thing or "")
        return track.character_id if track else None

    def holding(self, holder: str | None, field: Field) -> Sheet | Fields | None:
        """What keeps a field that is no track's."""
        if field.home is Home.SHEET:
            return self.sheet(holder)
        return self.held(holder) if field.home is Home.CARD else self.shared

    def bounds(self, holder: str | None, field: Field) -> tuple[int, int] | None:
        """Of a number that this holder has."""
        if field.home is Home.TRACK:
            track, own = self.state.tracks.get(holder or ""), self.field_on(holder, field)
            if track and field.key in ("filled", "size"):
                return (0, track.size) if field.key == "filled" else (1, COUNTER)
            return (
                (own.least.run(self), own.most.run(self))
                if own and own.least and own.most
                else None
            )
        thing = self.holding(holder, field)
        if isinstance(thing, Fields):
            score = thing.entry(field.key)
            return (score.min, score.max) if isinstance(score, HomebrewScore) else None
        counter = thing.counters().get(field.key) if thing else None
        return (counter.least, counter.most) if counter else None

    def listed(self, items: list[Any]) -> list[Any]:
        self.budget.spend(len(items))
        if len(items) > limits.LIST_LENGTH:
            raise too_much(f"make a list of more than {limits.LIST_LENGTH} items")
        return items


def as_value(field: Field, kept: Any) -> Any:
    """What an expression makes of a stored value, which older rules may have written."""
    kind = field.type.kind
    if kind in (Kind.NUMBER, Kind.FLAG):
        number = kept if isinstance(kept, int) else 0
        return bool(number) if kind is Kind.FLAG else int(number)
    if not isinstance(kept, str) or not kept:
        return field.type.nothing
    if kind is Kind.DICE:
        try:
            return dice_sums.read(kept)
        except Refusal:
            return []
    return kept


def as_kept(field: Field, value: Any) -> Any:
    """What is stored for the value of an expression."""
    if field.type.kind is Kind.DICE:
        return dice_sums.spelled(value) if value else None
    return value if field.type.kind in (Kind.NUMBER, Kind.FLAG) else value or None
