"""What a change of rules would take from the sheets, or leave on them with no use."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from movekeeper.engine.forward import forward_of
from movekeeper.engine.holds import holds_of
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.sheets import Sheet
from movekeeper.engine.state import Character, State
from movekeeper.engine.summed import in_words
from movekeeper.engine.words import listed
from movekeeper.homebrew.building import HomebrewableGame
from movekeeper.homebrew.dialect import Need

_NAMED = 10

# What would happen, and to whom.
Loss = tuple[str, str]


def cuts(before: Sheet, after: Sheet) -> Iterator[tuple[str, str, int, int]]:
    """The key, label, old value and new value of each counter that differs."""
    kept = after.counters()
    for key, counter in before.counters().items():
        if key in kept and before.count(key) != after.count(key):
            yield key, counter.label, before.count(key), after.count(key)


class _Change:
    def __init__(self, old: HomebrewableGame, new: HomebrewableGame) -> None:
        self.old, self.new = old, new
        blank, kept = old.new_sheet(), new.new_sheet().counters()
        self._starts = {key: blank.count(key) for key in blank.counters()}
        self._kept = kept
        self._spent_before, self._spent_after = _holds_spent(old), _holds_spent(new)
        self._rolls_end = _has_rolls(old) and not _has_rolls(new)

    def of_scores(self, character: Character, after: Sheet) -> Iterator[Loss]:
        sheet, name, stays = character.sheet, character.label, after.counters()
        for _, label, was, now in cuts(sheet, after):
            yield f"{label} would be held to its new bounds", f"{name} from {was} to {now}"
        for key, counter in sheet.counters().items():
            if key in self._starts:
                # Nothing is lost with one that is at 0, or still where it starts.
                if key not in self._kept and sheet.count(key) not in (0, self._starts[key]):
                    yield f"{counter.label} would leave the rules", f"{name} has {sheet.count(key)}"
            elif key not in stays:
                yield f"{counter.label} would find no room", f"{name} has {sheet.count(key)}"

    def of_moves(self, character: Character) -> Iterator[Loss]:
        old, new, dialect = self.old, self.new, self.new.dialect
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
    givers = game.dialect.hold_givers.items()
    own = (giver for giver, spender in givers if _is_met(Need("", spender, True), game))
    return {key.replace("-", "") for key in (*own, *game.holds_spent)}


def check_nothing_is_lost(
    old: HomebrewableGame, new: HomebrewableGame, state: State, sheets: Mapping[str, Sheet]
) -> None:
    """`sheets` are the characters' sheets as the new rules would have them."""
    change, losses = _Change(old, new), defaultdict(list)
    for each in state.characters.values():
        for what, whose in (*change.of_scores(each, sheets[each.id]), *change.of_moves(each)):
            losses[what].append(whose)
    if not losses:
        return
    told = []
    for what, whose_all in losses.items():
        more = [f"{len(whose_all) - _NAMED} more"] if len(whose_all) > _NAMED else []
        told.append(f"{what}: {listed(whose_all[:_NAMED] + more)}.")
    advice = (
        "If you renamed a score or a move, give its old name in `was`. "
        "To go ahead as it is, send `confirm` as true."
    )
    raise Refusal(Code.RULES_FORBID, " ".join([*told, advice]), "confirm")
