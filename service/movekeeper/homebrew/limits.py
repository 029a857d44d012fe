"""How much a homebrew file may hold. Values and text are counted with every alias spelled out."""

FILE_LENGTH = 100_000
# Spelled out as JSON, with its escapes, a file can be several times as long.
STORED_LENGTH = 1_000_000
VALUES = 10_000
DEPTH = 20
MOVES = 100
# Each play stores its move, and can run no step twice.
MOVE_LENGTH = 20_000
STEPS = 100
OPTIONS = 20
STATS = 20
COUNTERS = 30
BANDS = 10
DICE = 10
DIE_SIDES = 100
