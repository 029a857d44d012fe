"""How much one campaign may hold. They keep its state small enough to live in memory."""

NAME_LENGTH = 200
TEXT_LENGTH = 10_000
LIST_LENGTH = 100
COUNTER = 999
# The furthest that a file can let a number go, either way.
AMOUNT = 999_999_999
MEMBERS = 100
TOKENS_PER_MEMBER = 20
INVITES = 100
CHARACTERS = 500
THREATS = 200
TRACKS = 500
TRACK_FIELDS = 10
TRACK_TEXT_LENGTH = 1000
OPEN_PROMPTS = 500
# No move starts once OPEN_PROMPTS are open, but the end of a game session asks regardless.
PROMPTS_AT_ALL = OPEN_PROMPTS + 2 * CHARACTERS
DICE = 60
DIE_SIDES = 1000
TOTALS_WITH_ODDS = 2000
ROLLS_IN_A_PLAY = 100
# The most that a player can say the GM has added to a roll.
CLAIMED_MODIFIER = 5
# Older clues stay in the log; older revoked tokens are refused as unknown ones are.
CLUES_KEPT = 500
REVOKED_TOKENS_KEPT = 1000
# For a table that never clears them. Older ones count as made.
OWED_MOVES_KEPT = 100
# GraphQL's Int has 32 bits.
VERSION = 2**31 - 1

# One player's share, so that nobody can use up the campaign's room.
CHARACTERS_PER_PLAYER = 100
TRACKS_PER_PLAYER = 100
OPEN_PROMPTS_PER_PLAYER = 50

# Sizes as stored. Play keeps within them, and an import takes all that keeps within them.
SHEET_BYTES = 2**18
PLAYER_BYTES = 2**21
CAST_BYTES = 2**23
STATE_BYTES = 2**26
COMMIT_BYTES = 2**21
# One that changes the rules has the file, what it was read to mean, and every sheet.
COMMIT_WITH_RULES_BYTES = 2**25
COMMIT_ENTRIES = 10_000
LOG_BYTES = 2**30
IMPORT_BYTES = LOG_BYTES + 2**28
