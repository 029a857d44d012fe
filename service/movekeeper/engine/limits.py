"""How much one campaign may hold. They keep its state small enough to live in memory."""

NAME_LENGTH = 200
TEXT_LENGTH = 10_000
LIST_LENGTH = 100
COUNTER = 999
MEMBERS = 100
TOKENS_PER_MEMBER = 20
INVITES = 100
CHARACTERS = 500
THREATS = 200
OPEN_PROMPTS = 500
DICE = 60
DIE_SIDES = 1000
# Older clues stay in the log; older revoked tokens are refused as unknown ones are.
CLUES_KEPT = 500
REVOKED_TOKENS_KEPT = 1000
# GraphQL's Int has 32 bits.
VERSION = 2**31 - 1
