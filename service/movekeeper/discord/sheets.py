"""Any game's sheet, and what a party shares, as fields to edit and as text to read."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import cast

from movekeeper.client import Json
from movekeeper.client.shapes import Campaign, Character, Game, GameField, Option
from movekeeper.discord.fields import ID_PATTERN, Field, Path, Values, fields_of, nested
from movekeeper.discord.names import as_options
from movekeeper.discord.text import inert, title

# A game that is a file lists its own fields in these, on a sheet and on each card.
_LISTS = ("scores", "flags", "texts")
# Scores, flags and texts: each as a field, as the catalogue describes it, and as the API sent it.
_Listed = Iterator[tuple[Field, GameField | None, Json]]


def cards_of(character: Character) -> list[Json]:
    cards: list[Json] = cast(Json, character["sheet"]).get("cards", [])
    return cards


def _declared(character: Character, game: Game, campaign: Campaign) -> list[Field]:
    """The fields that the sheet's schema names."""
    choices = {each["input"]: each["options"] for each in game["sheetChoices"]}

    def options_of(key: str, schema: Json) -> Sequence[Option] | None:
        is_id = schema.get("pattern") == ID_PATTERN
        return choices.get(key, as_options(campaign["characters"]) if is_id else None)

    return [
        replace(each, path=("sheet", *each.path), required=False)
        for each in fields_of(game["sheetSchema"], options_of, character["sheet"])
        if each.path[0] not in (*_LISTS, "cards")
    ]


def _listed(holder: Json, above: Path, known: Sequence[GameField], campaign: Campaign) -> _Listed:
    """The scores, flags and texts of a sheet or a card, each with what the catalogue says of it."""
    by_key = {each["key"]: each for each in known}
    for name in _LISTS:
        for entry in holder.get(name, ()):
            about = by_key.get(entry["key"])
            field = Field(
                (*above, name, entry["key"]), entry["label"], "text", value=entry["value"]
            )
            if name != "texts":
                field = replace(field, kind="number" if name == "scores" else "boolean")
            elif about and about["fieldType"] == "CHARACTER":
                field = replace(field, kind="option", options=as_options(campaign["characters"]))
            elif about and about["options"]:
                options: list[Option] = [{"key": o, "label": o} for o in about["options"]]
                field = replace(field, kind="option", options=options)
            yield field, about, entry


def _of_sheet(character: Character, game: Game, campaign: Campaign) -> _Listed:
    sheet = cast(Json, character["sheet"])
    known = [
        f for kind in game["kinds"] if kind["key"] == sheet.get("kind") for f in kind["fields"]
    ]
    return _listed(sheet, ("sheet",), known, campaign)


def _of_card(card: Json, game: Game, campaign: Campaign) -> _Listed:
    decks = [deck for deck in game["decks"] if deck["key"] == card["deck"]]
    own = [each for deck in decks for each in deck["cards"] if each["key"] == card["card"]]
    known = [f for deck in decks for f in deck["fields"]] + [f for c in own for f in c["fields"]]
    return _listed(card, ("cards", card["key"]), known, campaign)


def _of_party(game: Game, campaign: Campaign) -> _Listed:
    return _listed(cast(Json, campaign), (), game["sharedFields"], campaign)


def shared(game: Game, campaign: Campaign) -> list[Field]:
    """Those of the party's fields that a GM can set."""
    return [field for field, _, entry in _of_party(game, campaign) if not entry["computed"]]


def editable(character: Character, game: Game, campaign: Campaign, is_gm: bool) -> list[Field]:
    fields = [Field(("name",), "Name", "text", required=True, value=character["name"])]
    listed = list(_of_sheet(character, game, campaign))
    for card in cards_of(character):
        for field, about, entry in _of_card(card, game, campaign):
            listed.append((replace(field, label=f"{card['name']}: {field.label}"), about, entry))
    for field, about, entry in listed:
        if not entry["computed"] and (is_gm or not (about and about["locked"])):
            fields.append(field)
    for field in _declared(character, game, campaign):
        gm_only = game["sheetSchema"]["properties"][field.path[1]].get("x-gm-only")
        if field.path[1] != "kind" and (is_gm or not gm_only):
            fields.append(field)
    if is_gm:
        players = as_options(each for each in campaign["members"] if each["role"] != "SPECTATOR")
        fields += [
            Field(("memberId",), "Player", "option", options=players, value=character["memberId"]),
            Field(("hidden",), "Hidden", "boolean", value=character["hidden"]),
            Field(("gmNotes",), "GM notes", "text", value=character["gmNotes"]),
        ]
    return fields


def counter_of(field: Field, game: Game) -> str | None:
    """Its key, if the server can move it from wherever it is by then."""
    key = field.path[-1]
    is_counter = field.path[0] == "sheet" and any(each["key"] == key for each in game["counters"])
    return key if is_counter else None


def patch(values: Values) -> Json:
    body = nested(values)
    if cards := body.pop("cards", None):
        body.setdefault("sheet", {})["cards"] = [
            {"key": key, **card} for key, card in cards.items()
        ]
    return body


def _brief(listed: _Listed) -> Iterator[tuple[str, str]]:
    """Each that says something, under the name of its group."""
    for field, about, entry in listed:
        if field.value is None or field.value is False or (about and about["quiet"]):
            continue
        value = "" if field.value is True else f" **{inert(field.written())}**"
        yield entry["group"] or "", inert(field.label) + value


def _row(field: Field, entry: Json) -> str:
    """The parts that say something to a reader, which an entry's key does not."""
    parts = (replace(part, value=entry.get(part.path[-1])) for part in field.parts)
    return ", ".join(
        part.label if part.value is True else part.written()
        for part in parts
        if part.path != ("key",) and part.value is not None and part.value is not False
    )


def written(character: Character, game: Game, campaign: Campaign) -> str:
    """In Discord's markup."""
    groups: dict[str, list[str]] = {}
    for field in _declared(character, game, campaign):
        if field.value not in (None, []) and field.value is not False:
            group = title(field.path[1]) if len(field.path) > 2 else ""
            name = ": ".join(map(title, field.path[2 if group else 1 :]))
            rows = field.kind == "row"
            entries = (
                [_row(field, each) for each in field.value]
                if rows
                else field.written().splitlines()
            )
            value = "; ".join(entries) if field.many else field.written()
            groups.setdefault(group, []).append(f"{name} **{inert(value.strip())}**")
    for group, text in _brief(_of_sheet(character, game, campaign)):
        groups.setdefault(group, []).append(text)
    decks = {deck["key"]: deck["name"] for deck in game["decks"]}
    for card in cards_of(character):
        more = ", ".join(text for _, text in _brief(_of_card(card, game, campaign)))
        deck = decks.get(card["deck"]) or "Cards"
        groups.setdefault(deck, []).append(inert(card["name"]) + (f" ({more})" if more else ""))
    for track in campaign["tracks"]:
        if track["characterId"] == character["id"]:
            filled = f"{inert(track['name'])} **{track['filled']}/{track['size']}**"
            groups.setdefault("Tracks", []).append(filled)
    if character["gmNotes"]:
        groups["GM notes"] = [inert(character["gmNotes"])]
    return _under_headings(groups) or "This sheet is blank."


def shared_written(game: Game, campaign: Campaign) -> str:
    """In Discord's markup."""
    groups: dict[str, list[str]] = {}
    for group, text in _brief(_of_party(game, campaign)):
        groups.setdefault(group, []).append(text)
    for threat in cast(list[Json], campaign["threats"]):
        states = [title(key) for key in ("hidden", "echo", "countered") if threat.get(key)]
        facts = map(inert, threat.get("facts", ()))
        groups[f"Threat: {threat['label']}"] = [f"Marks **{threat['marks']}**", *states, *facts]
    if campaign["clues"]:
        groups["Clues"] = [inert(clue["text"]) for clue in campaign["clues"]]
    return _under_headings(groups) or "The party shares nothing."


def _under_headings(groups: dict[str, list[str]]) -> str:
    """What has no heading comes first, so as not to seem to belong under another's."""
    return "\n".join(
        (f"__{inert(name)}__\n" if name else "") + " · ".join(groups[name])
        for name in sorted(groups, key=bool)
    )
