"""Reading a whole set of rules: every name first, and then everything that uses one."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from movekeeper.engine.game import Move, MoveKind
from movekeeper.engine.sheets import Counter as SheetCounter
from movekeeper.engine.words import quoted
from movekeeper.language import limits
from movekeeper.language.building import rolls
from movekeeper.language.building.fields import Declarations
from movekeeper.language.building.modifiers import add_modifier
from movekeeper.language.building.moves import (
    ANY_STAT,
    NO_STAT,
    Listing,
    MoveBuilder,
    playbook_of,
    rollable,
    scope_for,
)
from movekeeper.language.building.reactions import add_reaction
from movekeeper.language.building.table_move import table_move
from movekeeper.language.dialect import Dialect
from movekeeper.language.expressions.kinds import Home
from movekeeper.language.file.format import Brings, MoveRules, Outcomes, StoredRules
from movekeeper.language.file.keys import plain_key
from movekeeper.language.file.merging import amended_move, has_place, merged
from movekeeper.language.file.naming import checked_keys, naming_of
from movekeeper.language.file.step_format import StepRules
from movekeeper.language.lexicon import Lexicon
from movekeeper.language.mistakes import Mistakes, Path, mistake
from movekeeper.language.move_roll import Settle
from movekeeper.language.names import Index, advice, loosely
from movekeeper.language.outcomes import usual_entries
from movekeeper.language.parts import Card, Deck, Source
from movekeeper.language.roll_kinds import RollKind
from movekeeper.language.rules import Rules
from movekeeper.language.steps.calls import Procedure, RollTable
from movekeeper.language.steps.carrying import SCENE, SESSION
from movekeeper.language.steps.changes import Write
from movekeeper.language.steps.nodes import Leave, Site
from movekeeper.language.steps.things import Taken
from movekeeper.language.steps.verbs import BUILDERS


@dataclass(frozen=True)
class Host:
    """A game that is written in Python, as a file builds on it."""

    name: str
    dialect: Dialect
    moves: Mapping[str, Move]
    counters: Mapping[str, SheetCounter]


def _check_changeable(move: Move | None, path: Path) -> None:
    if move and move.kind is MoveKind.AUTOMATIC:
        problem = f"{move.name} starts by itself, so it cannot be replaced or turned off."
        raise mistake(path, f"{problem} Remove this. A GM can cancel its prompts.")


class Building:
    """`books` are an installed game's files, if it has any, and then perhaps the campaign's own."""

    def __init__(
        self, host: Host | None, books: Sequence[StoredRules], own: bool, name: str
    ) -> None:
        self._host, self._books, self._own, self._name = host, books, own, name
        self.book, self.mistakes = merged(books), Mistakes()
        self.lexicon = Lexicon(naming_of(self.book.given_keys))
        self.rules = Rules(self.lexicon, host.dialect if host else None)
        self.listings: dict[str, Listing] = {}
        self.turned_off: set[str] = set()
        # The loose names of the modifiers and reactions that are turned off.
        self._silenced: set[str] = set()

    def _site(self, name: str, source: Source = None) -> Site:
        return Site(self.rules, BUILDERS, self.mistakes, scope_for(self.rules, source), name)

    def build(self) -> Rules:
        rules, noted, declarations = self.rules, self.mistakes.noted, self._declare_parts()
        for node in (Leave, Write, Settle):
            node(rules, node.PLACE)
        builders = self._declare_moves()
        declarations.compile()
        self._declare_callables(builders)
        self.mistakes.check()
        self._build_rolls()
        for parts in (rules.procedures.values(), rules.tables.values(), builders):
            for part in parts:
                with noted():
                    part.build()
        for card in self.lexicon.cards.values():
            card.taken = Taken(self._site(card.name, card), card) if card.rules.taken else None
        self._build_modifiers_and_reactions()
        declarations.put_in_order()
        self._link_follow_ups()
        for word, path in rules.ends:
            if loosely(word) not in {*rules.endings, SCENE, SESSION} and not self._host:
                self.mistakes.add(
                    path, f"Nothing is taken under the `name`, or `until`, {quoted(word)}."
                )
        self.mistakes.check()
        rules.moves.update({each.move.key: each.engine_move(self._name) for each in builders})
        return rules

    def _declare_parts(self) -> Declarations:
        book, host = self.book, self._host
        declarations = Declarations(book, self.lexicon, self.mistakes)
        if host:
            if book.game:
                problem = f"This campaign plays {host.name}. Remove this, or start a campaign"
                raise mistake(("game",), f"{problem} whose game is `homebrew`.")
            for key in (key for key in ("decks", "playbooks") if getattr(book, key)):
                raise mistake((key,), f"A sheet of {host.name} holds no cards. Remove this.")
            declarations.declare_counters(host.counters)
            self.rules.moves.update(host.moves)
        elif book.game is None:
            raise mistake(("game",), "This is missing. Add it, with a name, dice and bands.")
        elif not book.game.name:
            self.mistakes.add(("game", "name"), "This is missing. Add it.")
        declarations.declare()
        for field in self.lexicon.by_key[Home.SHEET].values():
            if field.path and loosely(str(field.path[-1])) in (ANY_STAT, NO_STAT):
                self.mistakes.add(field.path, "`roll` needs this word. Rename it.")
        rolls.declare_kinds(book.game, self.rules, self.mistakes)
        self.mistakes.check()
        return declarations

    def _bringers(self) -> Iterator[tuple[Source, Brings, Path]]:
        yield None, self.book, ()
        yield from ((deck, deck.rules, deck.path) for deck in self.lexicon.decks.values())
        yield from ((card, card.rules, card.path) for card in self.lexicon.cards.values())

    def _brought_moves(self) -> Iterator[Listing]:
        """A name that several have gets a key that starts with its playbook's, or its card's."""
        found: list[tuple[str, MoveRules, Path, Source]] = []
        for source, brings, path in self._bringers():
            if isinstance(source, Card) and source.rules.move:
                found.append((source.written, source.rules.move, (*path, "move"), source))
            found += [
                (n, m, (*path, "moves", n), source) for n, m in brings.moves.items() if source
            ]
        listed = {loosely(name) for book in self._installed for name in book.moves}
        repeats = Counter(loosely(rules.was or name) for name, rules, *_ in found)
        taken: set[str] = set()
        for written, rules, path, source in found:
            assert source is not None
            own = isinstance(source, Card) and rules is source.rules.move
            name = rules.was or (source.rules.was if own else None) or written
            within = (getattr(source, "playbook", None) or source).key
            repeated = repeats[loosely(rules.was or written)] > 1 or loosely(written) in listed
            key = plain_key(name, "move", within if repeated else "")
            key = plain_key(name, "move", source.key) if key in taken else key
            taken.add(key)
            label = rules.name or (source.name if own else written)
            yield Listing(key, written, label, rules, path, source, not self._is_own(path))

    @property
    def _installed(self) -> Sequence[StoredRules]:
        return self._books[:-1] if self._own else self._books

    def _is_own(self, path: Path) -> bool:
        """Whether the campaign's own file has this place."""
        return self._own and has_place(self._books[-1], path)

    def _list_moves(self) -> None:
        naming, python = self.lexicon.naming, self._host.moves if self._host else {}
        self.listings = {each.key: each for each in self._brought_moves()}
        for book in self._books:
            known = {key: move.name for key, move in python.items()}
            known |= {key: each.name for key, each in self.listings.items()}
            own_keys = Index({key: key for key in known})
            by_name = naming.index({k: k for k in known}, {n: k for k, n in known.items()})
            self._turn_off(book, by_name)
            given = naming_of(book.given_keys)
            for written, key in checked_keys(
                ((m, given.move_key(m)) for m in book.moves), ("moves",)
            ):
                key, path, rules = own_keys.get(key) or key, ("moves", written), book.moves[written]
                _check_changeable(python.get(key), path)
                if rules.amend:
                    below = self.listings.get(key)
                    rules = amended_move(below.rules if below else None, rules, path)
                if key in self.turned_off and any(
                    by_name.get(each) == key for each in book.turn_off
                ):
                    raise mistake(
                        path, "This move is in `turnOff` too. Remove it there to replace it."
                    )
                usual = (
                    known[key] if key in known and by_name.get(written) else naming.label(written)
                )
                source = self.listings[key].source if key in self.listings else None
                installed = book is not self._books[-1] or not self._own
                self.listings[key] = Listing(
                    key, written, rules.name or usual, rules, path, source, installed
                )
                self.turned_off.discard(key)
        if len(self.listings) > limits.MOVES:
            raise mistake(("moves",), f"A game has at most {limits.MOVES} moves. Remove some.")
        if listing := table_move(self.book, self.listings):
            self.listings[listing.key] = replace(listing, installed=bool(self._installed))

    def _turn_off(self, book: StoredRules, moves: Index[str]) -> None:
        others = {
            loosely(n) for _, it, _ in self._bringers() for n in (*it.modifiers, *it.reactions)
        }
        for at, name in enumerate(book.turn_off):
            with self.mistakes.noted():
                if moves.get(name) is None and loosely(name) in others:
                    self._silenced.add(loosely(name))
                    continue
                key = moves.look_up(name, "one of the game's own moves", ("turnOff", at))
                _check_changeable(self.rules.moves.get(key), ("turnOff", at))
                self.turned_off.add(key)

    def _all_steps(self) -> Iterator[StepRules]:
        book = self.book
        lists = [each.steps for each in book.procedures.values()]
        lists += [row for table in book.tables.values() for row in table.rows.values()]
        lists += [r.steps for _, brings, _ in self._bringers() for r in brings.reactions.values()]
        lists += [card.rules.taken for card in self.lexicon.cards.values()]
        if game := book.game:
            usual = (game.usual, *(kind.usual for kind in game.rolls.values()))
            lists += [steps for each in usual for steps in each.values()]
        yield from (each for steps in lists for step in steps for each in step.walk())
        yield from (step for listing in self.listings.values() for step in listing.rules.walk())

    def _declare_moves(self) -> list[MoveBuilder]:
        self._list_moves()
        lexicon, builders = self.lexicon, []
        for key, move in self.rules.moves.items():
            lexicon.move_names.add(key, key, [move.name], None)
            lexicon.add_tags(key, move.name)
        for key, listing in self.listings.items():
            playbook = playbook_of(listing.source)
            lexicon.move_names.add(key, key, (listing.written, listing.name), playbook)
            builder = MoveBuilder(listing, self._site(listing.name, listing.source))
            self.rules.file_moves[key] = builder.move
            with self.mistakes.noted():
                builder.declare_tags()
                builders.append(builder)
            for tag in builder.move.tags:
                self.rules.tagged.setdefault(tag, []).append(builder.move)
        self.rules.side_tags = lexicon.add_tags(
            *(t for s in self._all_steps() for t in s.tags or ())
        )
        for home in (Home.SHEET, Home.SHARED):
            for field in lexicon.by_key[home].values():
                lexicon.add_tags(field.key, field.label, *field.rolled_as)
        lexicon.add_tags("roll")
        modifiers = [it.modifiers for by, it, _ in self._bringers() if not isinstance(by, Deck)]
        modifiers += [listing.rules.modifiers for listing in self.listings.values()]
        lexicon.claims = {loosely(n): n for each in modifiers for n, m in each.items() if m.when}
        return builders

    def _declare_callables(self, builders: Sequence[MoveBuilder]) -> None:
        rules, stats = self.rules, rollable(self.rules)
        for builder in builders:
            with self.mistakes.noted():
                builder.declare(stats)
        for name, procedure in self.book.procedures.items():
            rules.procedures[loosely(name)] = Procedure(self._site(name), name, procedure)
        for name, table in self.book.tables.items():
            rules.tables[loosely(name)] = RollTable(self._site(name), name, table)

    def _build_rolls(self) -> None:
        game, kinds = self.book.game, self.rules.roll_kinds
        if game is None:
            return
        usual: list[tuple[RollKind, Outcomes, Path]] = [
            (kinds[None], game.usual, ("game", "usual"))
        ]
        for name, written in game.rolls.items():
            with self.mistakes.noted():
                rolls.compile_kind(kinds[name], written, self.lexicon, ("game", "rolls", name))
            usual.append((kinds[name], written.usual, ("game", "rolls", name, "usual")))
        for kind, steps, path in usual:
            kind.usual += usual_entries(self._site(kind.name or "The roll"), steps, kind, path)

    def _build_modifiers_and_reactions(self) -> None:
        for source, brings, within in self._bringers():
            for name, modifier in brings.modifiers.items():
                with self.mistakes.noted():
                    if loosely(name) not in self._silenced:
                        site, path = self._site(name, source), (*within, "modifiers", name)
                        add_modifier(site, name, modifier, source, path)
            for name, written in brings.reactions.items():
                with self.mistakes.noted():
                    if loosely(name) not in self._silenced:
                        site, path = self._site(name, source), (*within, "reactions", name)
                        key = add_reaction(site, name, written, source, path).key
                        self.rules.moves[key] = Move(
                            key=key,
                            name=name,
                            trigger="",
                            kind=MoveKind.AUTOMATIC,
                            homebrew=self._name,
                        )

    def _link_follow_ups(self) -> None:
        """Find the move whose hold each follow-up spends. The first release stored a waiting play
        with its own move alone, so in its rules that other move need not be there."""
        naming, names = self.lexicon.naming, self.lexicon.move_names
        replaced = self.listings.keys()
        givers = {
            key
            for key in (self._host.dialect.hold_givers if self._host else ())
            if key not in replaced
        }
        for key, listing in self.listings.items():
            if any((s.hold and not s.for_) or s.do for s in listing.rules.walk()):
                givers.add(key)
        givers.update(key for s in self._all_steps() if s.for_ for key in names.all_named(s.for_))
        for key, listing in self.listings.items():
            if (name := listing.rules.spends) is None:
                continue
            move, path = self.rules.file_moves[key], (*listing.path, "spends")
            move.spends_name = name
            if naming.plain_braces:
                move.spends = naming.move_key(name)
                continue
            with self.mistakes.noted():
                move.spends = names.get(name, playbook_of(listing.source), path)
                if move.spends not in givers:
                    known = (
                        (self.listings.get(k) or self.rules.moves[k]).name for k in sorted(givers)
                    )
                    problem = f"{quoted(name, 64)} is not a move that gives hold."
                    raise mistake(path, f"{problem} {advice(name, known)}")
