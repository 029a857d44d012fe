"""Which cards a sheet has, which it can take, and what comes and goes with one."""

from collections.abc import Iterable, Iterator

from movekeeper.language.expressions.world import World
from movekeeper.language.names import key_of
from movekeeper.language.parts import Card, Deck
from movekeeper.language.sheet import HomebrewCard, HomebrewSheet


def held_as(world: World, character_id: str | None, card: str | None) -> str | None:
    """Their own copy of a card, if they have one."""
    rules = world.card_rules(card)
    for each in world.cards(character_id):
        if (rules and each.card == rules.key) or card == f"{character_id}/{each.key}":
            return f"{character_id}/{each.key}"
    return None


def _following(cards: Iterable[Card], link: str) -> dict[Card, None]:
    """These cards, and all that they lead to by `gives` or `replaces`."""
    found = dict.fromkeys(cards)
    waiting = list(found)
    while waiting:
        new = [each for each in getattr(waiting.pop(0), link) if each not in found]
        found.update(dict.fromkeys(new))
        waiting += new
    return found


def offered(world: World, character_id: str | None, deck: Deck) -> Iterator[Card]:
    """A card that has been replaced still meets a `requires`, and is not offered again."""
    known = (world.lexicon.cards.get(each.card or "") for each in world.cards(character_id))
    held = set(filter(None, known))
    had = _following(held, "replaces")
    world.budget.spend(len(had) + sum(1 + len(c.requires) + len(c.replaces) for c in deck.cards))
    for card in deck.cards:
        meets = all(each in had for each in card.requires) and held.issuperset(card.replaces)
        if meets and (deck.rules.copies or card not in had):
            yield card


def coming_with(card: Card, sheet: HomebrewSheet) -> list[Card]:
    """The card and all that it gives, less those that the sheet has and cannot have twice."""
    held = {each.card for each in sheet.cards}
    coming = _following([card], "gives")
    return [
        each for each in coming if each.key not in held or (each is card and each.deck.rules.copies)
    ]


def going_for(card: Card, sheet: HomebrewSheet, known: dict[str, Card]) -> list[HomebrewCard]:
    """Those that it replaces. A playbook replaces the old one, and all of that one's cards."""
    going = {each.key for each in card.replaces}
    if card.deck.of_playbooks:
        going |= of_playbook(sheet, known)
    return [each for each in sheet.cards if each.card in going]


def of_playbook(sheet: HomebrewSheet, known: dict[str, Card]) -> set[str]:
    if (playbook := known.get(sheet.playbook or "")) is None:
        return {sheet.playbook} if sheet.playbook else set()
    held = filter(None, (known.get(each.card or "") for each in sheet.cards))
    return {playbook.key, *(each.key for each in held if each.playbook is playbook)}


def free_key(sheet: HomebrewSheet, name: str, card: Card | None, known: dict[str, Card]) -> str:
    """A card's first copy has the card's own key, and no other card ever has that."""
    taken = {each.key for each in sheet.cards}
    if card and card.key not in taken:
        return card.key
    stem = (card.key if card else key_of(name))[:50].rstrip("-") or "card"
    numbered = (f"{stem}-{number}" for number in range(2 if card else 1, 10**6))
    return next(key for key in numbered if key not in taken and key not in known)
