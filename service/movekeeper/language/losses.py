"""What a change of rules would take from the sheets, or leave on them with no use."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from movekeeper.engine.fields import Fields, HomebrewScore
from movekeeper.engine.forward import forward_of
from movekeeper.engine.holds import holds_of
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.sheets import Sheet
from movekeeper.engine.state import Character, State
from movekeeper.engine.summed import in_words
from movekeeper.engine.words import listed
from movekeeper.language.dialect import Dialect, Need
from movekeeper.language.game import HomebrewableGame
from movekeeper.language.parts import Holder
from movekeeper.language.sheet import HomebrewSheet, own

_NAMED = 10

# What would happen, and to whom.
Loss = tuple[str, str]


class WouldLose(Refusal):
    """A change of rules that needs confirming. `losses` has a sentence for each kind."""

    def __init__(self, losses: Sequence[str]) -> None:
        advice = (
            "If you renamed a score or a move, give its old name in `was`. "
            "To go ahead as it is, send `confirm` as true."
        )
        super().__init__(Code.RULES_FORBID, " ".join([*losses, advice]), "confirm")
        self.losses = tuple(losses)


def cuts(before: Sheet | Fields, after: Sheet | Fields) -> Iterator[tuple[str, str, int, int]]:
    """The key, label, old value and new value of each score that new bounds have cut."""
    for old in before.scores if isinstance(before, Fields) and isinstance(after, Fields) else ():
        new = after.entry(old.key) if isinstance(after, Fields) else None
        if (
            isinstance(new, HomebrewScore)
            and not new.computed
            and not new.min <= old.value <= new.max
        ):
            yield old.key, old.label, old.value, new.value


def _of_fields(
    name: str, before: Fields, after: Fields, old: Holder | None, new: Holder | None
) -> Iterator[Loss]:
    """One that is still at its start has been dropped without a trace, and nothing is lost."""
    for _, label, was, now in cuts(before, after):
        yield f"{label} would be held to its new bounds", f"{name} from {was} to {now}"
    had, has = (holder.fields if holder else {} for holder in (old, new))
    for entry in (each for each in before.entries() if each.value and not each.computed):
        kept, shown = after.entry(entry.key), "it" if entry.value is True else str(entry.value)[:40]
        if entry.key in had and entry.key not in has:
            if kept:
                yield f"{entry.label} would leave the rules", f"{name} has {shown}"
        elif kept is None:
            yield f"{entry.label} would find no room", f"{name} has {shown}"
        elif type(kept) is not type(entry) or kept.computed:
            yield f"{entry.label} would become another type of field", f"{name} has {shown}"


class _Change:
    def __init__(self, old: HomebrewableGame, new: HomebrewableGame) -> None:
        self.old, self.new = old, new
        self._spent_before, self._spent_after = _holds_spent(old), _holds_spent(new)
        self._rolls_end = _has_rolls(old) and not _has_rolls(new)

    def of_sheet(self, character: Character, after: Sheet) -> Iterator[Loss]:
        sheet, old, new = character.sheet, self.old.lexicon, self.new.lexicon
        if isinstance(sheet, HomebrewSheet):
            kinds = old.kinds.get(sheet.kind), new.kinds.get(sheet.kind)
            yield from _of_fields(character.label, sheet, own(after), *kinds)
            for card in sheet.cards:
                known = (
                    card.card in it.cards if card.card else card.deck in it.decks
                    for it in (old, new)
                )
                if tuple(known) == (True, False):
                    yield f"{card.name} would leave the rules", f"{character.label} has it"

    def of_moves(self, character: Character) -> Iterator[Loss]:
        old, new, dialect = self.old, self.new, self.new.dialect or Dialect()
        for hold in holds_of(character):
            key = hold.move.replace("-", "")
            goes = hold.move in old.moves and hold.move not in new.moves
            if key not in self._spent_after and (goes or key in self._spent_before):
                giver = old.moves[hold.move].name if hold.move in old.moves else hold.move
                yield (
                    f"No move would spend hold from {giver}",
                    f"{character.label} has {hold.count}",
                )
        for need in dialect.needs(character):
            if _is_met(need, old) and not _is_met(need, new):
                fate = "be replaced" if need.move in new.moves else "be gone"
                yield f"{old.moves[need.move].name} would {fate}", f"{character.label} {need.what}"
        if self._rolls_end:
            for what in map(in_words, forward_of(character)):
                yield "No roll would use what is carried forward", f"{character.label} has {what}"


def _has_rolls(game: HomebrewableGame) -> bool:
    return any(move.outcomes for move in game.moves.values())


def _is_met(need: Need, game: HomebrewableGame) -> bool:
    move = game.moves.get(need.move)
    return move is not None and not (need.as_installed and move.homebrew)


def _holds_spent(game: HomebrewableGame) -> set[str]:
    givers = (game.dialect or Dialect()).hold_givers.items()
    python = (giver for giver, spender in givers if _is_met(Need("", spender, True), game))
    listed = game.rules.file_moves.values() if game.rules else ()
    spent = (move.spends for move in listed if move.spends and move.key in game.moves)
    return {key.replace("-", "") for key in (*python, *spent)}


def check_nothing_is_lost(
    old: HomebrewableGame,
    new: HomebrewableGame,
    state: State,
    sheets: Mapping[str, Sheet],
    shared: Fields,
) -> None:
    """`sheets` and `shared` are as the new rules would have them."""
    change, losses = _Change(old, new), defaultdict(list)
    holders = old.lexicon.shared, new.lexicon.shared
    for what, whose in _of_fields("the campaign", state.shared, shared, *holders):
        losses[what].append(whose)
    for each in state.characters.values():
        for what, whose in (*change.of_sheet(each, sheets[each.id]), *change.of_moves(each)):
            losses[what].append(whose)
    if not losses:
        return
    told = []
    for what, whose_all in losses.items():
        more = [f"{len(whose_all) - _NAMED} more"] if len(whose_all) > _NAMED else []
        told.append(f"{what}: {listed(whose_all[:_NAMED] + more)}.")
    raise WouldLose(told)
