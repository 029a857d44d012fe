"""Describing a file's sheets, cards, tracks and tables for the catalogue."""

from collections.abc import Iterable

from movekeeper.engine import contents
from movekeeper.language.expressions.dice_sums import spelled
from movekeeper.language.expressions.kinds import Field
from movekeeper.language.names import loosely
from movekeeper.language.parts import Card, Deck
from movekeeper.language.rules import Rules


def _added_by(stat: Field) -> str | None:
    read = [each for each in stat.adds.reads if isinstance(each, Field)] if stat.adds else []
    return read[0].key if stat.rolled_as and len(read) == 1 else None


def _fields(fields: Iterable[Field]) -> tuple[contents.GameField, ...]:
    return tuple(
        contents.GameField(
            key=each.key,
            label=each.label,
            field_type=contents.FieldType[each.type.kind.name],
            text=each.text,
            group=each.group,
            options=tuple(label for label, _ in each.type.options),
            computed=each.computed,
            gm_only=each.gm_only,
            locked=each.locked,
            quiet=each.quiet,
            tracked=each.tracked,
            adds=_added_by(each),
        )
        for each in fields
        if not each.is_fact
    )


def _card(card: Card) -> contents.GameCard:
    values = ((card.fields[key], value) for key, value in card.values.items() if value is not None)
    said = set(map(loosely, card.rules.values))
    return contents.GameCard(
        key=card.key,
        name=card.name,
        text=card.rules.text,
        playbook=card.playbook.key if card.playbook else None,
        tags=card.rules.tags,
        values=tuple(
            contents.CardValue(
                key=field.key,
                label=field.label,
                value=str(value).lower() if isinstance(value, bool) else str(value),
                usual=loosely(field.label) not in said and value == card.deck.values.get(field.key),
            )
            for field, value in values
        ),
        fields=_fields(each for key, each in card.fields.items() if key not in card.deck.fields),
        requires=tuple(each.key for each in card.requires),
        replaces=tuple(each.key for each in card.replaces),
        gives=tuple(each.key for each in card.gives),
        leaves=card.rules.leaves,
    )


def _deck(deck: Deck) -> contents.GameDeck:
    return contents.GameDeck(
        key=deck.key,
        name=deck.name,
        text=deck.rules.text,
        fields=_fields(deck.fields.values()),
        blank=deck.rules.blank,
        copies=deck.rules.copies,
        locked=deck.rules.locked,
        cards=tuple(map(_card, deck.cards)),
    )


def contents_of(rules: Rules) -> contents.Contents:
    lexicon = rules.lexicon
    kinds = () if rules.host else lexicon.kinds.values()
    return contents.Contents(
        kinds=tuple(
            contents.SheetKind(
                key=each.key,
                name=each.name,
                making=each.making,
                fields=_fields(each.fields.values()),
            )
            for each in kinds
        ),
        shared_fields=_fields(lexicon.shared.fields.values()),
        decks=tuple(map(_deck, lexicon.decks.values())),
        track_kinds=tuple(
            contents.GameTrackKind(
                key=key,
                name=each.name,
                text=each.text,
                size=each.size,
                ticks=each.ticks,
                fields=_fields(each.fields.values()),
            )
            for key, each in lexicon.track_kinds.items()
        ),
        tables=tuple(
            contents.GameTable(
                name=each.name,
                text=each.rules.text,
                group=each.rules.group,
                dice=spelled(each.dice),
            )
            for each in rules.tables.values()
            if not each.rules.automatic
        ),
    )
