"""The API's replies, under the names that openapi.yaml gives them.

A `Sheet`, a `Roll`, the `Settings` and an `Event` are each one of several shapes, which a type
checker tells apart by `type`. `make schemas` writes this file.
"""

# fmt: off
from typing import Any, Literal, TypedDict

__all__ = [
    "Audience", "BeliefsRevised", "BidsRevealed", "BlightburgAdvantageFit", "BlightburgBelief",
    "BlightburgBeliefs", "BlightburgCondition", "BlightburgDemon", "BlightburgDie",
    "BlightburgForgery", "BlightburgHold", "BlightburgModifier", "BlightburgOpposition",
    "BlightburgPact", "BlightburgRoll", "BlightburgSettings", "BlightburgSheet", "BlightburgSpell",
    "BlightburgStat", "BlightburgStats", "BlightburgStoredAdvantage", "BlightburgTrait",
    "BlightburgTroops", "BlightburgWitch", "BlightburgWitchMarks", "BlindDiceRolled",
    "BlindMoveMade", "Campaign", "CampaignCreated", "CampaignCreation", "CampaignDetails",
    "CampaignEdited", "CampaignImported", "CampaignNotesWritten", "CampaignResult", "CardChanged",
    "CardGained", "CardLost", "CardValue", "Changes", "ChangesTakenBack", "Character",
    "CharacterCreated", "CharacterEdited", "CharacterHidden", "CharacterRemoved", "CharacterResult",
    "CharacterRevealed", "Clue", "ClueFound", "Commit", "ConditionChanged", "Counter",
    "CounterChanged", "DeepTraitGained", "DeepTraitRemoved", "DevilsSeatChanged", "DiceOdds",
    "DiceReseeded", "DiceRolled", "DiceStatistics", "DiceTally", "DiceWanted", "Draw",
    "EchoBanLifted", "EchoBearerLost", "EchoClosed", "EchoGrounded", "EchoOpened",
    "EchoSeverabilityRuled", "EchoStirred", "EnteredDice", "Event", "FieldKind", "FieldType",
    "FieldValue", "FieldsWorkedOut", "FlagChanged", "ForgeryMade", "ForgeryUsed", "ForwardGained",
    "ForwardSpent", "FreeDie", "Game", "GameCard", "GameDeck", "GameField", "GameList", "GameTable",
    "GameTitle", "GameTrackKind", "GmMoveDropped", "GmMoveMade", "GmMoveOwed", "GmNotesWritten",
    "HarmDescribed", "HarmTaken", "HasCompelledChanged", "HoldChanged", "Homebrew", "HomebrewBonus",
    "HomebrewCard", "HomebrewChanged", "HomebrewDie", "HomebrewFlag", "HomebrewForward",
    "HomebrewHold", "HomebrewHoldChanged", "HomebrewPreview", "HomebrewRoll", "HomebrewScore",
    "HomebrewScoreKind", "HomebrewSettings", "HomebrewSheet", "HomebrewSummary", "HomebrewText",
    "ImportCount", "ImportCredit", "ImportGap", "ImportReport", "ImportedCharacter", "ImportedGame",
    "Inbox", "InputChoices", "Invitation", "Invite", "InviteCreated", "InviteList", "InvitePreview",
    "InviteRevoked", "InviteUsed", "Json", "LifepathGained", "LiveCommit", "LogPage", "Me",
    "Member", "MemberAdded", "MemberEdited", "MemberRemoved", "MemberResult", "Membership", "Move",
    "MovePurpose", "Narrated", "Odds", "OppositionDeclared", "OppositionEnded", "Option", "Outcome",
    "OutcomeOdds", "OutcomeOverruled", "OutcomeSettled", "OwedMove", "OwesResistBlightChanged",
    "PactEnded", "PactSealed", "PauseCalled", "PauseLifted", "Play", "PlayFinished", "PlayStarted",
    "PlayStatus", "PlayableMove", "PlayableMoves", "PlayerDice", "Posted", "PowerTapped",
    "PowersFaded", "PrivateAnswerGiven", "Prompt", "PromptAnswered", "PromptCancelled",
    "PromptField", "PromptOpened", "PromptRevised", "QuickCancellingDie", "QuickDie",
    "QuickDieKind", "QuickEcho", "QuickEchoEnding", "QuickHarm", "QuickHarmKind", "QuickMoveLocked",
    "QuickMovesUnlocked", "QuickRoll", "QuickSettings", "QuickSheet", "QuickThreat", "Range",
    "Recap", "Result", "Role", "Roll", "RollChanged", "RollMade", "RulesCutShort", "RulesPart",
    "SceneEnded", "SeedCommitted", "SeedKind", "SeedRevealed", "SessionEnded", "Settings",
    "SharedChanged", "Sheet", "SheetEdited", "SheetKind", "SheetShown", "SideRollMade",
    "SpellLearned", "StoredAdvantageEnded", "StoredAdvantageGained", "SummoningCircleChanged",
    "TextChanged", "TextWanted", "Threat", "ThreatCountered", "ThreatCreated", "ThreatFactLearned",
    "ThreatFactsEdited", "ThreatHidden", "ThreatMarked", "ThreatRemoved", "ThreatRenamed",
    "ThreatResult", "ThreatRevealed", "ThreatRevived", "ThreatShown", "Token", "TokenGrant",
    "TokenIssued", "TokenList", "TokenRevoked", "TotalOdds", "Track", "TrackCreated", "TrackEdited",
    "TrackField", "TrackHidden", "TrackMarked", "TrackRemoved", "TrackResult", "TrackRevealed",
    "TraitMeterSet", "TroopsChanged", "UndoPreview", "Undone", "UndoneCommit", "WaitingPrompt",
    "Webhook", "WebhookAttempt", "WebhookAttemptList", "WebhookDisabledReason", "WebhookFormat",
    "WebhookGrant", "WebhookList", "WebhookPing", "WebhookRemoval", "WebhookResult", "WebhookView",
    "WitchMade", "Withdrawal"
]

Json = dict[str, Any]


EnteredDice = Literal["GM", "ANYONE", "NOBODY"]


class BlightburgSettings(TypedDict):
    type: Literal["BLIGHTBURG"]
    enteredDice: EnteredDice


class HomebrewSettings(TypedDict):
    type: Literal["HOMEBREW"]
    enteredDice: EnteredDice


QuickCancellingDie = Literal["ASPECT", "ADVANTAGE", "NONE"]


class QuickSettings(TypedDict):
    type: Literal["THE_QUICK"]
    enteredDice: EnteredDice
    cancellingDie: QuickCancellingDie


Settings = (BlightburgSettings | HomebrewSettings | QuickSettings)


HomebrewScoreKind = Literal["STAT", "COUNTER"]


class HomebrewScore(TypedDict):
    key: str
    label: str
    group: str | None
    computed: bool
    gmOnly: bool
    noticed: bool
    kind: HomebrewScoreKind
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
    settings: Settings
    gmNotes: str | None
    scene: int
    session: int
    paused: bool
    seeded: bool
    seedHash: str
    scores: list[HomebrewScore]
    flags: list[HomebrewFlag]
    texts: list[HomebrewText]


Role = Literal["GM", "PLAYER", "SPECTATOR"]


class Member(TypedDict):
    id: str
    name: str
    label: str
    role: Role
    externalId: str | None


class BlightburgStats(TypedDict):
    might: int
    rigor: int
    guile: int
    insight: int
    will: int
    reason: int


BlightburgCondition = Literal["ABLE", "SUBDUED", "INCAPACITATED"]


class BlightburgBelief(TypedDict):
    statement: str | None
    goal: str | None
    nextStep: str | None


class BlightburgBeliefs(TypedDict):
    situation: BlightburgBelief
    relationship: BlightburgBelief
    personal: BlightburgBelief


class BlightburgTrait(TypedDict):
    name: str
    marks: int


BlightburgDemon = Literal["DEATH", "LUST"]


class BlightburgWitch(TypedDict):
    demon: BlightburgDemon
    obligation: str | None


BlightburgSpell = Literal["TERROR", "COMPULSION", "ILLUSION", "CURSE", "DIVINATION", "TELEKINESIS"]


class BlightburgWitchMarks(TypedDict):
    minor: int
    moderate: int
    severe: int


BlightburgTroops = Literal["FRESH", "WEAKENED", "BROKEN"]


class BlightburgHold(TypedDict):
    key: str
    move: str
    targetId: str | None
    count: int


BlightburgAdvantageFit = Literal["NEXT_ROLL", "TARGET", "EXPLOIT"]


class BlightburgStoredAdvantage(TypedDict):
    key: str
    source: str
    fits: BlightburgAdvantageFit
    onlyMove: str | None
    targetId: str | None
    lapses: bool


class BlightburgForgery(TypedDict):
    key: str
    document: str
    extraFact: str | None


class BlightburgPact(TypedDict):
    key: str
    terms: str
    demonName: str | None


BlightburgStat = Literal["MIGHT", "RIGOR", "GUILE", "INSIGHT", "WILL", "REASON"]


class BlightburgOpposition(TypedDict):
    characterId: str
    stat: BlightburgStat
    advantage: bool
    disadvantage: bool
    exploit: list[str]


class BlightburgSheet(TypedDict):
    type: Literal["BLIGHTBURG"]
    age: int | None
    appearance: str | None
    stats: BlightburgStats
    blight: int
    stress: int
    grit: int
    condition: BlightburgCondition
    lifepaths: list[str]
    lifepathMoves: list[str]
    beliefs: BlightburgBeliefs
    traitMeter: list[BlightburgTrait]
    deepTraits: list[str]
    witch: BlightburgWitch | None
    spells: list[BlightburgSpell]
    witchMarks: BlightburgWitchMarks
    troops: BlightburgTroops
    holds: list[BlightburgHold]
    storedAdvantages: list[BlightburgStoredAdvantage]
    forgeries: list[BlightburgForgery]
    pacts: list[BlightburgPact]
    demonInCircle: BlightburgDemon | None
    opposedBy: BlightburgOpposition | None
    devilsSeatHolderId: str | None
    owesResistBlight: bool
    hasCompelled: bool


class HomebrewHold(TypedDict):
    key: str
    move: str
    targetId: str | None
    count: int


class HomebrewForward(TypedDict):
    source: str
    advantage: bool
    disadvantage: bool
    bonus: int
    dice: str | None
    ongoing: bool
    until: str | None
    to: list[str]
    score: str | None
    targetId: str | None
    when: str | None


class HomebrewCard(TypedDict):
    scores: list[HomebrewScore]
    flags: list[HomebrewFlag]
    texts: list[HomebrewText]
    key: str
    card: str | None
    deck: str
    name: str
    text: str | None
    ready: bool


class HomebrewSheet(TypedDict):
    type: Literal["HOMEBREW"]
    held: list[HomebrewHold]
    forward: list[HomebrewForward]
    scores: list[HomebrewScore]
    flags: list[HomebrewFlag]
    texts: list[HomebrewText]
    kind: str | None
    playbook: str | None
    cards: list[HomebrewCard]
    notes: str | None


QuickHarmKind = Literal["PHYSICAL", "PSYCHOLOGICAL", "SUPERNATURAL", "UNSPECIFIED"]


class QuickHarm(TypedDict):
    key: str | None
    kind: QuickHarmKind
    description: str | None
    permanent: bool


class QuickSheet(TypedDict):
    type: Literal["THE_QUICK"]
    held: list[HomebrewHold]
    forward: list[HomebrewForward]
    callsign: str | None
    age: int | None
    concept: str | None
    backgrounds: list[str]
    specialties: list[str]
    motivation: str | None
    flaw: str | None
    aspects: list[str]
    contacts: list[str]
    powers: list[str]
    harms: list[QuickHarm]
    shadowDice: int
    favouredRolls: int
    owedHarms: int
    lockedMoves: list[str]
    tappedPowers: list[str]
    overwhelmed: bool


Sheet = (BlightburgSheet | HomebrewSheet | QuickSheet)


class Character(TypedDict):
    id: str
    version: int
    name: str
    label: str
    memberId: str | None
    hidden: bool
    gmNotes: str | None
    externalId: str | None
    sheet: Sheet
    secrets: list[str]


class QuickEcho(TypedDict):
    personal: bool
    bearerId: str | None
    severable: bool
    grounded: bool
    grounderIds: list[str]


class QuickThreat(TypedDict):
    type: Literal["THE_QUICK"]
    id: str
    version: int
    name: str
    marks: int
    hidden: bool
    namesake: int
    secrets: list[str]
    facts: list[str]
    echo: QuickEcho | None
    countered: bool
    label: str
    calamityDice: int


class Threat(TypedDict):
    type: str
    id: str
    version: int
    name: str
    marks: int
    hidden: bool
    namesake: int
    secrets: list[str]
    label: str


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


class OwedMove(TypedDict):
    id: str
    playId: str
    characterId: str
    move: str
    moveName: str
    openedAt: str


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


FieldKind = Literal["NAME", "TEXT", "BOOLEAN", "OPTION", "OPTIONS"]


class PromptField(TypedDict):
    key: str
    label: str
    kind: FieldKind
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


PlayStatus = Literal["WAITING", "DONE", "CANCELLED"]


class BlightburgDie(TypedDict):
    sides: int
    face: int
    kept: bool


class BlightburgModifier(TypedDict):
    source: str
    value: int


class BlightburgRoll(TypedDict):
    type: Literal["BLIGHTBURG"]
    dice: list[BlightburgDie]
    entered: bool
    name: str | None
    outcome: str | None
    advantages: list[str]
    disadvantages: list[str]
    total: int
    modifiers: list[BlightburgModifier]


class HomebrewDie(TypedDict):
    sides: int
    face: int
    kept: bool
    group: str | None
    addedBy: str | None
    subtracted: bool
    cancelled: bool


class HomebrewBonus(TypedDict):
    source: str
    value: int


class HomebrewRoll(TypedDict):
    type: Literal["HOMEBREW"]
    dice: list[HomebrewDie]
    entered: bool
    name: str | None
    outcome: str | None
    advantages: list[str]
    disadvantages: list[str]
    total: int
    bonuses: list[HomebrewBonus]
    reading: str | None
    also: list[str]


QuickDieKind = Literal["ADVANTAGE", "ASPECT", "CALAMITY"]


class QuickDie(TypedDict):
    sides: int
    face: int
    kind: QuickDieKind
    source: str


class QuickRoll(TypedDict):
    type: Literal["THE_QUICK"]
    dice: list[QuickDie]
    entered: bool
    name: str | None
    outcome: str | None
    successes: int
    perils: int
    complication: bool


Roll = (BlightburgRoll | HomebrewRoll | QuickRoll)


Audience = Literal["TABLE", "GM_AND_ME", "GM"]


class Play(TypedDict):
    id: str
    move: str
    characterId: str
    targetIds: list[str]
    status: PlayStatus
    outcome: str | None
    roll: Roll | None
    rolls: list[Roll]
    audience: Audience
    note: str | None
    summary: str
    publicSummary: str | None
    undone: bool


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


class CampaignResult(TypedDict):
    version: int
    campaign: Campaign


class BeliefsRevised(TypedDict):
    type: Literal["BELIEFS_REVISED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    characterId: str
    beliefs: BlightburgBeliefs


class BidsRevealed(TypedDict):
    type: Literal["BIDS_REVEALED"]
    playId: str | None
    characterId: str
    opposerId: str
    rollerBid: int
    opposerBid: int


class BlindDiceRolled(TypedDict):
    type: Literal["BLIND_DICE_ROLLED"]
    playId: str | None
    formula: str


class BlindMoveMade(TypedDict):
    type: Literal["BLIND_MOVE_MADE"]
    playId: str | None
    characterId: str
    move: str


class CampaignCreated(TypedDict):
    type: Literal["CAMPAIGN_CREATED"]
    playId: str | None
    name: str
    game: str
    externalId: str | None
    settings: Settings


class CampaignEdited(TypedDict):
    type: Literal["CAMPAIGN_EDITED"]
    playId: str | None
    name: str
    externalId: str | None
    settings: Settings


class CampaignImported(TypedDict):
    type: Literal["CAMPAIGN_IMPORTED"]
    playId: str | None
    forked: bool
    lastSeedNumber: int


class CampaignNotesWritten(TypedDict):
    type: Literal["CAMPAIGN_NOTES_WRITTEN"]
    playId: str | None
    gmNotes: str | None


class CardChanged(TypedDict):
    type: Literal["CARD_CHANGED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    characterId: str
    card: HomebrewCard


class CardGained(TypedDict):
    type: Literal["CARD_GAINED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    characterId: str
    card: HomebrewCard
    isPlaybook: bool


class CardLost(TypedDict):
    type: Literal["CARD_LOST"]
    playId: str | None
    cause: str | None
    actorId: str | None
    characterId: str
    card: HomebrewCard


class ChangesTakenBack(TypedDict):
    type: Literal["CHANGES_TAKEN_BACK"]
    playId: str | None


class CharacterCreated(TypedDict):
    type: Literal["CHARACTER_CREATED"]
    playId: str | None
    characterId: str
    name: str
    playerId: str | None
    hidden: bool
    externalId: str | None
    sheet: Sheet


class CharacterEdited(TypedDict):
    type: Literal["CHARACTER_EDITED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    characterId: str
    name: str
    playerId: str | None
    externalId: str | None
    reason: str | None


class CharacterHidden(TypedDict):
    type: Literal["CHARACTER_HIDDEN"]
    playId: str | None
    characterId: str


class CharacterRemoved(TypedDict):
    type: Literal["CHARACTER_REMOVED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    characterId: str
    reason: str | None


class CharacterRevealed(TypedDict):
    type: Literal["CHARACTER_REVEALED"]
    playId: str | None
    characterId: str
    name: str


class ClueFound(TypedDict):
    type: Literal["CLUE_FOUND"]
    playId: str | None
    clueId: str
    characterId: str
    clue: str


class ConditionChanged(TypedDict):
    type: Literal["CONDITION_CHANGED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    characterId: str
    condition: BlightburgCondition


class CounterChanged(TypedDict):
    type: Literal["COUNTER_CHANGED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    characterId: str
    counter: str
    counterLabel: str
    before: int
    after: int
    reason: str | None


class DeepTraitGained(TypedDict):
    type: Literal["DEEP_TRAIT_GAINED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    characterId: str
    trait: str


class DeepTraitRemoved(TypedDict):
    type: Literal["DEEP_TRAIT_REMOVED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    characterId: str
    trait: str


class DevilsSeatChanged(TypedDict):
    type: Literal["DEVILS_SEAT_CHANGED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    characterId: str
    holderId: str | None
    chosenById: str | None


class DiceReseeded(TypedDict):
    type: Literal["DICE_RESEEDED"]
    playId: str | None


class FreeDie(TypedDict):
    sides: int
    face: int
    kept: bool


SeedKind = Literal["TABLE", "SECRET"]


class Draw(TypedDict):
    seed: SeedKind
    first: int


class DiceRolled(TypedDict):
    type: Literal["DICE_ROLLED"]
    playId: str | None
    memberId: str
    byGm: bool
    asCharacterId: str | None
    audience: Audience
    note: str | None
    formula: str
    dice: list[FreeDie]
    total: int
    entered: bool
    draw: Draw | None


class EchoBanLifted(TypedDict):
    type: Literal["ECHO_BAN_LIFTED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    threatId: str
    characterId: str
    reason: str | None


class EchoBearerLost(TypedDict):
    type: Literal["ECHO_BEARER_LOST"]
    playId: str | None
    cause: str | None
    actorId: str | None
    threatId: str


QuickEchoEnding = Literal["DEMISE", "JOURNEY"]


class EchoClosed(TypedDict):
    type: Literal["ECHO_CLOSED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    threatId: str
    closedBy: QuickEchoEnding | None
    reason: str | None


class EchoGrounded(TypedDict):
    type: Literal["ECHO_GROUNDED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    threatId: str
    characterId: str


class EchoOpened(TypedDict):
    type: Literal["ECHO_OPENED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    threatId: str
    bearerId: str | None
    reason: str | None


class EchoSeverabilityRuled(TypedDict):
    type: Literal["ECHO_SEVERABILITY_RULED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    threatId: str
    severable: bool
    reason: str | None


class EchoStirred(TypedDict):
    type: Literal["ECHO_STIRRED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    threatId: str


class FieldsWorkedOut(TypedDict):
    type: Literal["FIELDS_WORKED_OUT"]
    playId: str | None
    cause: str | None
    actorId: str | None
    characterId: str
    scores: list[HomebrewScore]
    flags: list[HomebrewFlag]
    texts: list[HomebrewText]


class FlagChanged(TypedDict):
    type: Literal["FLAG_CHANGED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    characterId: str
    flag: HomebrewFlag
    reason: str | None


class ForgeryMade(TypedDict):
    type: Literal["FORGERY_MADE"]
    playId: str | None
    cause: str | None
    actorId: str | None
    characterId: str
    forgery: BlightburgForgery


class ForgeryUsed(TypedDict):
    type: Literal["FORGERY_USED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    characterId: str
    forgery: BlightburgForgery


class ForwardGained(TypedDict):
    type: Literal["FORWARD_GAINED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    characterId: str
    forward: HomebrewForward


class ForwardSpent(TypedDict):
    type: Literal["FORWARD_SPENT"]
    playId: str | None
    cause: str | None
    actorId: str | None
    characterId: str
    only: HomebrewForward | None


class GmMoveDropped(TypedDict):
    type: Literal["GM_MOVE_DROPPED"]
    playId: str | None
    owedMoveId: str
    owedByPlayId: str
    reason: str | None


class GmMoveMade(TypedDict):
    type: Literal["GM_MOVE_MADE"]
    playId: str | None
    owedMoveId: str
    owedByPlayId: str
    text: str | None


class GmMoveOwed(TypedDict):
    type: Literal["GM_MOVE_OWED"]
    playId: str | None
    characterId: str


class GmNotesWritten(TypedDict):
    type: Literal["GM_NOTES_WRITTEN"]
    playId: str | None
    characterId: str
    gmNotes: str | None


class HarmDescribed(TypedDict):
    type: Literal["HARM_DESCRIBED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    characterId: str
    key: str
    description: str


class HarmTaken(TypedDict):
    type: Literal["HARM_TAKEN"]
    playId: str | None
    cause: str | None
    actorId: str | None
    characterId: str
    harm: QuickHarm
    overwhelmed: bool


class HasCompelledChanged(TypedDict):
    type: Literal["HAS_COMPELLED_CHANGED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    characterId: str
    hasCompelled: bool


class HoldChanged(TypedDict):
    type: Literal["HOLD_CHANGED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    characterId: str
    holdKey: str
    move: str
    heldOnId: str | None
    before: int
    after: int


class HomebrewChanged(TypedDict):
    type: Literal["HOMEBREW_CHANGED"]
    playId: str | None
    homebrewMoves: list[str]
    turnedOff: list[str]


class HomebrewHoldChanged(TypedDict):
    type: Literal["HOMEBREW_HOLD_CHANGED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    characterId: str
    held: HomebrewHold


class InviteCreated(TypedDict):
    type: Literal["INVITE_CREATED"]
    playId: str | None
    inviteId: str
    role: Role
    usesLeft: int | None
    expiresAt: str | None


class InviteRevoked(TypedDict):
    type: Literal["INVITE_REVOKED"]
    playId: str | None
    inviteId: str


class InviteUsed(TypedDict):
    type: Literal["INVITE_USED"]
    playId: str | None
    inviteId: str
    usesLeft: int | None


class LifepathGained(TypedDict):
    type: Literal["LIFEPATH_GAINED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    characterId: str
    lifepath: str


class MemberAdded(TypedDict):
    type: Literal["MEMBER_ADDED"]
    playId: str | None
    memberId: str
    name: str
    role: Role
    externalId: str | None


class MemberEdited(TypedDict):
    type: Literal["MEMBER_EDITED"]
    playId: str | None
    memberId: str
    name: str
    role: Role
    externalId: str | None


class MemberRemoved(TypedDict):
    type: Literal["MEMBER_REMOVED"]
    playId: str | None
    memberId: str


class Narrated(TypedDict):
    type: Literal["NARRATED"]
    playId: str | None
    characterId: str
    narration: str


class OppositionDeclared(TypedDict):
    type: Literal["OPPOSITION_DECLARED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    characterId: str
    opposition: BlightburgOpposition
    replacesId: str | None


class OppositionEnded(TypedDict):
    type: Literal["OPPOSITION_ENDED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    characterId: str
    withdrawnById: str | None


class OutcomeOverruled(TypedDict):
    type: Literal["OUTCOME_OVERRULED"]
    playId: str | None
    characterId: str
    outcome: str


class OutcomeSettled(TypedDict):
    type: Literal["OUTCOME_SETTLED"]
    playId: str | None
    characterId: str
    outcome: str
    reason: str | None


class OwesResistBlightChanged(TypedDict):
    type: Literal["OWES_RESIST_BLIGHT_CHANGED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    characterId: str
    owesResistBlight: bool


class PactEnded(TypedDict):
    type: Literal["PACT_ENDED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    characterId: str
    pact: BlightburgPact


class PactSealed(TypedDict):
    type: Literal["PACT_SEALED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    characterId: str
    pact: BlightburgPact


class PauseCalled(TypedDict):
    type: Literal["PAUSE_CALLED"]
    playId: str | None


class PauseLifted(TypedDict):
    type: Literal["PAUSE_LIFTED"]
    playId: str | None


class PlayFinished(TypedDict):
    type: Literal["PLAY_FINISHED"]
    playId: str | None
    characterId: str
    status: PlayStatus
    reason: str | None


class PlayStarted(TypedDict):
    type: Literal["PLAY_STARTED"]
    playId: str | None
    characterId: str
    move: str
    targetIds: list[str]
    audience: Audience
    note: str | None


class Posted(TypedDict):
    type: Literal["POSTED"]
    playId: str | None
    memberId: str
    byGm: bool
    asCharacterId: str | None
    audience: Audience
    toMemberIds: list[str]
    text: str | None


class PowersFaded(TypedDict):
    type: Literal["POWERS_FADED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    characterId: str


class PowerTapped(TypedDict):
    type: Literal["POWER_TAPPED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    characterId: str
    power: str


class FieldValue(TypedDict):
    key: str
    values: list[str]


class PrivateAnswerGiven(TypedDict):
    type: Literal["PRIVATE_ANSWER_GIVEN"]
    playId: str | None
    promptId: str
    options: list[str]
    number: int | None
    text: str | None
    fields: list[FieldValue]


class PromptAnswered(TypedDict):
    type: Literal["PROMPT_ANSWERED"]
    playId: str | None
    promptId: str
    characterId: str
    promptKind: str
    byGm: bool
    options: list[str]
    number: int | None
    text: str | None
    fields: list[FieldValue]


class PromptCancelled(TypedDict):
    type: Literal["PROMPT_CANCELLED"]
    playId: str | None
    promptId: str
    characterId: str
    promptKind: str
    reason: str | None


class PromptOpened(TypedDict):
    type: Literal["PROMPT_OPENED"]
    playId: str | None
    promptId: str
    characterId: str
    promptKind: str
    question: str


class PromptRevised(TypedDict):
    type: Literal["PROMPT_REVISED"]
    playId: str | None
    promptId: str
    characterId: str


class QuickMovesUnlocked(TypedDict):
    type: Literal["QUICK_MOVES_UNLOCKED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    characterId: str


class QuickMoveLocked(TypedDict):
    type: Literal["QUICK_MOVE_LOCKED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    characterId: str
    move: str
    moveName: str


class RollChanged(TypedDict):
    type: Literal["ROLL_CHANGED"]
    playId: str | None
    characterId: str
    roll: Roll


class RollMade(TypedDict):
    type: Literal["ROLL_MADE"]
    playId: str | None
    characterId: str
    roll: Roll
    draw: Draw | None
    repeatsVersion: int | None


class RulesCutShort(TypedDict):
    type: Literal["RULES_CUT_SHORT"]
    playId: str | None
    reason: str | None


class SceneEnded(TypedDict):
    type: Literal["SCENE_ENDED"]
    playId: str | None
    scene: int


class SeedCommitted(TypedDict):
    type: Literal["SEED_COMMITTED"]
    playId: str | None
    seedNumber: int
    seed: SeedKind
    seedHash: str


class SeedRevealed(TypedDict):
    type: Literal["SEED_REVEALED"]
    playId: str | None
    seedNumber: int
    seed: SeedKind
    seedSecret: str
    diceDrawn: int


class SessionEnded(TypedDict):
    type: Literal["SESSION_ENDED"]
    playId: str | None
    session: int


class SharedChanged(TypedDict):
    type: Literal["SHARED_CHANGED"]
    playId: str | None
    scores: list[HomebrewScore]
    flags: list[HomebrewFlag]
    texts: list[HomebrewText]
    scoresBefore: list[HomebrewScore]
    reason: str | None


class SheetEdited(TypedDict):
    type: Literal["SHEET_EDITED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    characterId: str
    edited: list[str]
    sheet: Sheet
    reason: str | None


class SheetShown(TypedDict):
    type: Literal["SHEET_SHOWN"]
    playId: str | None
    cause: str | None
    actorId: str | None
    characterId: str
    shown: list[str]


class SideRollMade(TypedDict):
    type: Literal["SIDE_ROLL_MADE"]
    playId: str | None
    characterId: str
    roll: Roll
    draw: Draw | None
    repeatsVersion: int | None


class SpellLearned(TypedDict):
    type: Literal["SPELL_LEARNED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    characterId: str
    spell: BlightburgSpell


class StoredAdvantageEnded(TypedDict):
    type: Literal["STORED_ADVANTAGE_ENDED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    characterId: str
    storedAdvantage: BlightburgStoredAdvantage


class StoredAdvantageGained(TypedDict):
    type: Literal["STORED_ADVANTAGE_GAINED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    characterId: str
    storedAdvantage: BlightburgStoredAdvantage


class SummoningCircleChanged(TypedDict):
    type: Literal["SUMMONING_CIRCLE_CHANGED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    characterId: str
    demonInCircle: BlightburgDemon | None


class TextChanged(TypedDict):
    type: Literal["TEXT_CHANGED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    characterId: str
    written: HomebrewText
    namesCharacter: bool


class ThreatCountered(TypedDict):
    type: Literal["THREAT_COUNTERED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    threatId: str
    reason: str | None


class ThreatCreated(TypedDict):
    type: Literal["THREAT_CREATED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    threatId: str
    name: str


class ThreatFactsEdited(TypedDict):
    type: Literal["THREAT_FACTS_EDITED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    threatId: str
    facts: list[str]
    reason: str | None


class ThreatFactLearned(TypedDict):
    type: Literal["THREAT_FACT_LEARNED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    threatId: str
    fact: str


class ThreatHidden(TypedDict):
    type: Literal["THREAT_HIDDEN"]
    playId: str | None
    threatId: str


class ThreatMarked(TypedDict):
    type: Literal["THREAT_MARKED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    threatId: str
    before: int
    after: int
    reason: str | None


class ThreatRemoved(TypedDict):
    type: Literal["THREAT_REMOVED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    threatId: str
    reason: str | None


class ThreatRenamed(TypedDict):
    type: Literal["THREAT_RENAMED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    threatId: str
    name: str


class ThreatRevealed(TypedDict):
    type: Literal["THREAT_REVEALED"]
    playId: str | None
    threatId: str
    name: str


class ThreatRevived(TypedDict):
    type: Literal["THREAT_REVIVED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    threatId: str
    reason: str | None


class ThreatShown(TypedDict):
    type: Literal["THREAT_SHOWN"]
    playId: str | None
    cause: str | None
    actorId: str | None
    threatId: str
    shown: list[str]


class TokenIssued(TypedDict):
    type: Literal["TOKEN_ISSUED"]
    playId: str | None
    tokenId: str
    memberId: str
    label: str | None


class TokenRevoked(TypedDict):
    type: Literal["TOKEN_REVOKED"]
    playId: str | None
    tokenId: str
    memberId: str


class TrackCreated(TypedDict):
    type: Literal["TRACK_CREATED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    trackId: str
    name: str
    kind: str
    size: int
    filled: int
    ownerId: str | None
    trackFields: list[TrackField]


class TrackEdited(TypedDict):
    type: Literal["TRACK_EDITED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    trackId: str
    name: str
    kind: str
    size: int
    filled: int
    ownerId: str | None
    trackFields: list[TrackField]
    reason: str | None


class TrackHidden(TypedDict):
    type: Literal["TRACK_HIDDEN"]
    playId: str | None
    cause: str | None
    actorId: str | None
    trackId: str
    name: str


class TrackMarked(TypedDict):
    type: Literal["TRACK_MARKED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    trackId: str
    name: str
    before: int
    after: int
    size: int
    reason: str | None


class TrackRemoved(TypedDict):
    type: Literal["TRACK_REMOVED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    trackId: str
    name: str
    reason: str | None


class TrackRevealed(TypedDict):
    type: Literal["TRACK_REVEALED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    trackId: str
    name: str
    kind: str
    size: int
    filled: int
    ownerId: str | None
    trackFields: list[TrackField]


class TraitMeterSet(TypedDict):
    type: Literal["TRAIT_METER_SET"]
    playId: str | None
    cause: str | None
    actorId: str | None
    characterId: str
    traitMeter: list[BlightburgTrait]


class TroopsChanged(TypedDict):
    type: Literal["TROOPS_CHANGED"]
    playId: str | None
    cause: str | None
    actorId: str | None
    characterId: str
    troops: BlightburgTroops


class Undone(TypedDict):
    type: Literal["UNDONE"]
    playId: str | None
    toVersion: int
    reason: str | None


class WitchMade(TypedDict):
    type: Literal["WITCH_MADE"]
    playId: str | None
    cause: str | None
    actorId: str | None
    characterId: str
    witch: BlightburgWitch


Event = (
    BeliefsRevised | BidsRevealed | BlindDiceRolled | BlindMoveMade | CampaignCreated
    | CampaignEdited | CampaignImported | CampaignNotesWritten | CardChanged | CardGained | CardLost
    | ChangesTakenBack | CharacterCreated | CharacterEdited | CharacterHidden | CharacterRemoved
    | CharacterRevealed | ClueFound | ConditionChanged | CounterChanged | DeepTraitGained
    | DeepTraitRemoved | DevilsSeatChanged | DiceReseeded | DiceRolled | EchoBanLifted
    | EchoBearerLost | EchoClosed | EchoGrounded | EchoOpened | EchoSeverabilityRuled | EchoStirred
    | FieldsWorkedOut | FlagChanged | ForgeryMade | ForgeryUsed | ForwardGained | ForwardSpent
    | GmMoveDropped | GmMoveMade | GmMoveOwed | GmNotesWritten | HarmDescribed | HarmTaken
    | HasCompelledChanged | HoldChanged | HomebrewChanged | HomebrewHoldChanged | InviteCreated
    | InviteRevoked | InviteUsed | LifepathGained | MemberAdded | MemberEdited | MemberRemoved
    | Narrated | OppositionDeclared | OppositionEnded | OutcomeOverruled | OutcomeSettled
    | OwesResistBlightChanged | PactEnded | PactSealed | PauseCalled | PauseLifted | PlayFinished
    | PlayStarted | Posted | PowersFaded | PowerTapped | PrivateAnswerGiven | PromptAnswered
    | PromptCancelled | PromptOpened | PromptRevised | QuickMovesUnlocked | QuickMoveLocked
    | RollChanged | RollMade | RulesCutShort | SceneEnded | SeedCommitted | SeedRevealed
    | SessionEnded | SharedChanged | SheetEdited | SheetShown | SideRollMade | SpellLearned
    | StoredAdvantageEnded | StoredAdvantageGained | SummoningCircleChanged | TextChanged
    | ThreatCountered | ThreatCreated | ThreatFactsEdited | ThreatFactLearned | ThreatHidden
    | ThreatMarked | ThreatRemoved | ThreatRenamed | ThreatRevealed | ThreatRevived | ThreatShown
    | TokenIssued | TokenRevoked | TrackCreated | TrackEdited | TrackHidden | TrackMarked
    | TrackRemoved | TrackRevealed | TraitMeterSet | TroopsChanged | Undone | WitchMade
)


class Commit(TypedDict):
    version: int
    tag: str
    at: str
    session: int
    memberId: str | None
    viaMemberId: str | None
    summary: str
    publicSummary: str | None
    events: list[Event]
    undone: bool
    imported: bool


class LogPage(TypedDict):
    commits: list[Commit]
    next: int | None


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
    events: list[Event]
    prompts: list[Prompt]
    changes: Changes


class CharacterResult(Result):
    character: Character


class InputChoices(TypedDict):
    input: str
    options: list[Option]


class PlayableMove(TypedDict):
    key: str
    name: str
    followUp: bool
    playable: bool
    code: str | None
    reason: str | None
    choices: list[InputChoices]
    defaults: Json
    unused: list[str]


class PlayableMoves(TypedDict):
    moves: list[PlayableMove]


class TotalOdds(TypedDict):
    total: int
    probability: float
    fraction: str
    atLeast: float


class DiceOdds(TypedDict):
    formula: str
    mean: float
    totals: list[TotalOdds]


class GameTitle(TypedDict):
    key: str
    name: str
    credit: str


class GameList(TypedDict):
    games: list[GameTitle]


FieldType = Literal["NUMBER", "FLAG", "TEXT", "CHOICE", "DICE", "CHARACTER"]


class GameField(TypedDict):
    key: str
    label: str
    fieldType: FieldType
    text: str | None
    group: str | None
    options: list[str]
    computed: bool
    gmOnly: bool
    locked: bool
    quiet: bool
    tracked: bool
    adds: str | None


class SheetKind(TypedDict):
    key: str | None
    name: str
    making: str | None
    fields: list[GameField]


class CardValue(TypedDict):
    key: str
    label: str
    value: str
    usual: bool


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
    ticks: int
    fields: list[GameField]


class GameTable(TypedDict):
    name: str
    text: str | None
    group: str | None
    dice: str


MovePurpose = Literal["CREATION", "ADVANCEMENT"]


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
    purpose: MovePurpose | None
    inputSchema: Json
    example: Json
    outcomes: list[Outcome]


class Counter(TypedDict):
    key: str
    label: str
    min: int
    max: int
    isStat: bool


class Game(TypedDict):
    key: str
    name: str
    credit: str
    kinds: list[SheetKind]
    sharedFields: list[GameField]
    decks: list[GameDeck]
    trackKinds: list[GameTrackKind]
    tables: list[GameTable]
    moves: list[Move]
    followUps: list[Move]
    counters: list[Counter]
    sheetSchema: Json
    sheetChoices: list[InputChoices]
    settingsSchema: Json
    threatSchema: Json | None
    threatEditSchema: Json | None


class UndoneCommit(TypedDict):
    version: int
    summary: str


class UndoPreview(TypedDict):
    expectedVersion: int
    toVersion: int
    takesBack: list[UndoneCommit]
    bringsBack: list[UndoneCommit]
    more: bool
    summary: str


class Homebrew(TypedDict):
    version: int
    moves: list[str]
    turnedOff: list[str]
    file: str | None


class HomebrewSummary(TypedDict):
    version: int
    moves: list[str]
    turnedOff: list[str]


class RulesPart(TypedDict):
    kind: str
    name: str


class HomebrewPreview(TypedDict):
    added: list[RulesPart]
    changed: list[RulesPart]
    removed: list[RulesPart]
    expectedVersion: int
    losses: list[str]


class ImportCount(TypedDict):
    what: str
    count: int


class ImportGap(TypedDict):
    what: str
    why: str


class ImportCredit(TypedDict):
    title: str
    authors: list[str]
    licence: str | None
    url: str | None
    covers: str | None
    nonCommercial: bool


class ImportReport(TypedDict):
    counts: list[ImportCount]
    enforced: list[str]
    told: list[str]
    gaps: list[ImportGap]
    credits: list[ImportCredit]


class ImportedGame(TypedDict):
    file: str
    name: str
    extends: str | None
    report: ImportReport


class ImportedCharacter(TypedDict):
    version: int
    play: Play | None
    events: list[Event]
    prompts: list[Prompt]
    changes: Changes
    character: Character
    report: ImportReport


class WaitingPrompt(Prompt):
    openedAt: str


class Inbox(TypedDict):
    prompts: list[WaitingPrompt]
    owedMoves: list[OwedMove]


class Me(TypedDict):
    campaignId: str
    member: Member


class Membership(TypedDict):
    version: int
    member: Member
    campaignId: str
    token: str


class MemberResult(TypedDict):
    version: int
    member: Member


class Token(TypedDict):
    id: str
    memberId: str
    label: str | None


class TokenList(TypedDict):
    tokens: list[Token]


class TokenGrant(TypedDict):
    version: int
    tokenId: str
    token: str


class Invite(TypedDict):
    id: str
    role: Role
    usesLeft: int | None
    expiresAt: str | None


class InviteList(TypedDict):
    invites: list[Invite]


class Invitation(TypedDict):
    version: int
    invite: Invite
    code: str


class InvitePreview(TypedDict):
    campaignId: str
    campaignName: str
    role: Role
    gmNames: list[str]


class OutcomeOdds(TypedDict):
    outcome: str
    label: str
    overlaps: bool
    probability: float
    fraction: str


class Odds(TypedDict):
    outcomes: list[OutcomeOdds]
    dice: list[DiceWanted]


class Recap(TypedDict):
    session: int
    markdown: str
    next: int | None


class DiceTally(TypedDict):
    sides: int
    entered: bool
    count: int
    faces: list[int]
    expectedPerFace: float
    mean: float
    expectedMean: float
    standardScore: float


class PlayerDice(TypedDict):
    memberId: str | None
    name: str | None
    rolls: int
    dice: list[DiceTally]


class DiceStatistics(TypedDict):
    players: list[PlayerDice]
    next: int | None


class ThreatResult(TypedDict):
    version: int
    play: Play | None
    events: list[Event]
    prompts: list[Prompt]
    changes: Changes
    threat: Threat


class TrackResult(Result):
    track: Track


WebhookFormat = Literal["STANDARD", "DISCORD", "FOUNDRY_RELAY"]


WebhookView = Literal["SPECTATOR", "GM"]


WebhookDisabledReason = Literal["BY_GM", "GONE", "FAILING", "MAKER_NOT_GM", "KEY_MISSING"]


class Webhook(TypedDict):
    id: str
    label: str | None
    origin: str
    format: WebhookFormat
    viewAs: WebhookView
    eventTypes: list[str] | None
    whisperTo: list[str] | None
    memberId: str
    createdAt: str
    enabled: bool
    disabledReason: WebhookDisabledReason | None
    deliveredVersion: int
    failures: int
    nextAttemptAt: str | None


class WebhookList(TypedDict):
    webhooks: list[Webhook]


class WebhookGrant(TypedDict):
    webhook: Webhook
    secret: str


class WebhookResult(TypedDict):
    webhook: Webhook


class WebhookRemoval(TypedDict):
    webhookId: str


class WebhookAttempt(TypedDict):
    at: str
    messageId: str
    version: int | None
    delivered: bool
    status: int | None
    error: str | None
    milliseconds: int


class WebhookAttemptList(TypedDict):
    attempts: list[WebhookAttempt]


class WebhookPing(TypedDict):
    attempt: WebhookAttempt


class Withdrawal(TypedDict):
    tooLate: bool


class LiveCommit(Commit):
    changes: Changes
