"""The API's replies, under the names that openapi.yaml gives them. It says what each key means.

What differs from game to game (a sheet, a roll, the settings, an event) is plain `Json`.
"""

from typing import Any, Literal, TypedDict

__all__ = [
    "Audience",
    "Campaign",
    "CampaignCreation",
    "CampaignDetails",
    "CardValue",
    "Changes",
    "Character",
    "CharacterResult",
    "Clue",
    "Commit",
    "Counter",
    "DiceOdds",
    "DiceWanted",
    "Game",
    "GameCard",
    "GameDeck",
    "GameField",
    "GameTable",
    "GameTrackKind",
    "HomebrewFlag",
    "HomebrewScore",
    "HomebrewText",
    "Inbox",
    "InputChoices",
    "Invitation",
    "Invite",
    "Json",
    "LiveCommit",
    "LogPage",
    "Me",
    "Member",
    "Membership",
    "Move",
    "Odds",
    "Option",
    "Outcome",
    "OutcomeOdds",
    "OwedMove",
    "Play",
    "PlayableMove",
    "PlayableMoves",
    "Prompt",
    "PromptField",
    "Range",
    "Result",
    "Role",
    "SheetKind",
    "TextWanted",
    "Threat",
    "TotalOdds",
    "Track",
    "TrackField",
    "TrackResult",
    "WaitingPrompt",
]

Json = dict[str, Any]
Role = Literal["GM", "PLAYER", "SPECTATOR"]
Audience = Literal["TABLE", "GM_AND_ME", "GM"]


class Member(TypedDict):
    id: str
    name: str
    label: str
    role: Role
    externalId: str | None


class Me(TypedDict):
    campaignId: str
    member: Member


class Membership(TypedDict):
    version: int
    member: Member
    campaignId: str
    token: str


class Invite(TypedDict):
    id: str
    role: Role
    usesLeft: int | None
    expiresAt: str | None


class Invitation(TypedDict):
    version: int
    invite: Invite
    code: str


class Character(TypedDict):
    id: str
    version: int
    name: str
    label: str
    memberId: str | None
    hidden: bool
    gmNotes: str | None
    externalId: str | None
    sheet: Json
    secrets: list[str]


class Threat(TypedDict):
    """The keys that a threat has in any game. Its own game adds more."""

    type: str
    id: str
    version: int
    name: str
    marks: int
    hidden: bool
    namesake: int
    label: str
    secrets: list[str]


class TrackField(TypedDict):
    key: str
    label: str
    text: str | None
    number: int | None


class Track(TypedDict):
    id: str
    version: int
    name: str
    kind: str
    size: int
    filled: int
    hidden: bool
    secret: bool
    characterId: str | None
    fields: list[TrackField]


class Clue(TypedDict):
    id: str
    text: str
    characterId: str


class Option(TypedDict):
    key: str
    label: str


class Range(TypedDict):
    min: int
    max: int


class TextWanted(TypedDict):
    label: str
    required: bool


class DiceWanted(TypedDict):
    count: int
    sides: int
    label: str


class PromptField(TypedDict):
    key: str
    label: str
    kind: Literal["NAME", "TEXT", "BOOLEAN", "OPTION", "OPTIONS"]
    required: bool
    options: list[Option] | None


class Prompt(TypedDict):
    id: str
    kind: str
    playId: str
    memberId: str | None
    characterId: str
    question: str
    canAnswer: bool
    canCancel: bool
    options: list[Option] | None
    pick: Range | None
    number: Range | None
    sealed: bool
    text: TextWanted | None
    dice: list[DiceWanted] | None
    fields: list[PromptField] | None


class WaitingPrompt(Prompt):
    openedAt: str


class OwedMove(TypedDict):
    id: str
    playId: str
    characterId: str
    move: str
    moveName: str
    openedAt: str


class Inbox(TypedDict):
    prompts: list[WaitingPrompt]
    owedMoves: list[OwedMove]


class Play(TypedDict):
    id: str
    move: str
    characterId: str
    targetIds: list[str]
    status: Literal["WAITING", "DONE", "CANCELLED"]
    outcome: str | None
    roll: Json | None
    rolls: list[Json]
    audience: Audience
    note: str | None
    summary: str
    publicSummary: str | None
    undone: bool


class HomebrewScore(TypedDict):
    key: str
    label: str
    group: str | None
    computed: bool
    gmOnly: bool
    noticed: bool
    kind: Literal["STAT", "COUNTER"]
    value: int
    min: int
    max: int
    bonus: int


class HomebrewFlag(TypedDict):
    key: str
    label: str
    group: str | None
    computed: bool
    gmOnly: bool
    noticed: bool
    value: bool


class HomebrewText(TypedDict):
    key: str
    label: str
    group: str | None
    computed: bool
    gmOnly: bool
    noticed: bool
    value: str | None


class CampaignDetails(TypedDict):
    name: str
    game: str
    externalId: str | None
    settings: Json
    gmNotes: str | None
    scene: int
    session: int
    paused: bool
    seeded: bool
    seedHash: str
    scores: list[HomebrewScore]
    flags: list[HomebrewFlag]
    texts: list[HomebrewText]


class Campaign(CampaignDetails):
    id: str
    version: int
    tag: str
    members: list[Member]
    characters: list[Character]
    threats: list[Threat]
    tracks: list[Track]
    clues: list[Clue]
    owedMoves: list[OwedMove]
    prompts: list[Prompt]
    plays: list[Play]


class CampaignCreation(TypedDict):
    campaign: Campaign
    token: str


class Changes(TypedDict):
    details: CampaignDetails | None
    members: list[Member]
    characters: list[Character]
    threats: list[Threat]
    tracks: list[Track]
    clues: list[Clue]
    owedMoves: list[OwedMove]
    prompts: list[Prompt]
    plays: list[Play]
    removedIds: list[str]
    refetch: bool


class Result(TypedDict):
    version: int
    play: Play | None
    events: list[Json]
    prompts: list[Prompt]
    changes: Changes


class CharacterResult(Result):
    character: Character


class TrackResult(Result):
    track: Track


class Commit(TypedDict):
    version: int
    tag: str
    at: str
    session: int
    memberId: str | None
    viaMemberId: str | None
    summary: str
    publicSummary: str | None
    events: list[Json]
    undone: bool
    imported: bool


class LiveCommit(Commit):
    changes: Changes


class LogPage(TypedDict):
    commits: list[Commit]
    next: int | None


class Outcome(TypedDict):
    key: str
    label: str
    text: str


class Move(TypedDict):
    key: str
    name: str
    trigger: str
    automatic: bool
    gmOnly: bool
    playersMayAsk: bool
    homebrew: bool
    group: str | None
    broughtBy: list[str]
    leaves: str | None
    inputSchema: Json
    example: Json
    outcomes: list[Outcome]


class Counter(TypedDict):
    key: str
    label: str
    min: int
    max: int
    isStat: bool


class InputChoices(TypedDict):
    input: str
    options: list[Option]


class GameField(TypedDict):
    key: str
    label: str
    fieldType: Literal["NUMBER", "FLAG", "TEXT", "CHOICE", "DICE", "CHARACTER"]
    text: str | None
    group: str | None
    options: list[str]
    computed: bool
    gmOnly: bool
    locked: bool
    quiet: bool


class SheetKind(TypedDict):
    key: str | None
    name: str
    fields: list[GameField]


class CardValue(TypedDict):
    key: str
    label: str
    value: str


class GameCard(TypedDict):
    key: str
    name: str
    text: str | None
    playbook: str | None
    tags: list[str]
    values: list[CardValue]
    fields: list[GameField]
    requires: list[str]
    replaces: list[str]
    gives: list[str]
    leaves: str | None


class GameDeck(TypedDict):
    key: str
    name: str
    text: str | None
    fields: list[GameField]
    blank: bool
    copies: bool
    locked: bool
    cards: list[GameCard]


class GameTrackKind(TypedDict):
    key: str
    name: str
    text: str | None
    size: int | None
    fields: list[GameField]


class GameTable(TypedDict):
    name: str
    text: str | None
    group: str | None
    dice: str


class Game(TypedDict):
    kinds: list[SheetKind]
    sharedFields: list[GameField]
    decks: list[GameDeck]
    trackKinds: list[GameTrackKind]
    tables: list[GameTable]
    key: str
    name: str
    credit: str
    moves: list[Move]
    followUps: list[Move]
    counters: list[Counter]
    sheetSchema: Json
    sheetChoices: list[InputChoices]
    settingsSchema: Json
    threatSchema: Json | None
    threatEditSchema: Json | None


class PlayableMove(TypedDict):
    key: str
    name: str
    followUp: bool
    playable: bool
    code: str | None
    reason: str | None
    choices: list[InputChoices]


class PlayableMoves(TypedDict):
    moves: list[PlayableMove]


class OutcomeOdds(TypedDict):
    outcome: str
    label: str
    overlaps: bool
    probability: float
    fraction: str


class TotalOdds(TypedDict):
    total: int
    probability: float
    fraction: str
    atLeast: float


class DiceOdds(TypedDict):
    formula: str
    mean: float
    totals: list[TotalOdds]


class Odds(TypedDict):
    outcomes: list[OutcomeOdds]
