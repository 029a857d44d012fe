"""How much a game file may hold, and how much one command may do by its rules."""

# Values and text are counted with every alias spelled out.
FILE_LENGTH = 2**22
VALUES = 400_000
DEPTH = 40
# Spelled out as JSON, with its escapes and the key of each name, a file is longer.
STORED_LENGTH = 2 * FILE_LENGTH
MISTAKES = 50
# A campaign's different files, all told; and the stored length of the earlier ones that its plays
# wait under, since one command may need them all compiled.
RULE_SETS = 5000
WAITING_LENGTH = STORED_LENGTH
# Once a log is this long, it takes only a file that is short, together with its stored form.
LOG_FOR_RULES = 2**28
SHORT_RULES = 2**19

MOVES = 2000
CARDS = 2000
CARDS_HELD = 200
# Of tables, procedures, modifiers or reactions in one list.
ENTRIES = 1000
# Of sheet, roll, deck or track.
KINDS = 50
FIELDS = 100
INPUTS = 20
# In one move, procedure or reaction.
STEPS = 500
OPTIONS = 100
ROWS = 1000
BANDS = 10
DICE = 10
DIE_SIDES = 100

EXPRESSION_LENGTH = 1000
EXPRESSION_DEPTH = 30
# In all of a game's expressions together.
WORDS_AND_SIGNS = 500_000
LIST_LENGTH = 2000

STEPS_RUN = 5000
PLAYS_STARTED = 100
DICE_ROLLED = 600
CHANGES_RECORDED = 1500
BYTES_RECORDED = 2**20
# Of what a waiting play keeps, and of one question with its options.
BYTES_KEPT = 2**17
# Those that bear on one roll.
MODIFIERS = 300
WORDS_TOLD = 200_000
# Each part of an expression that is worked out counts as one, and so does each item of a list.
WORK = 500_000
WORK_FOR_ODDS = 1_000_000
# Procedures, reactions and tables within one another; and plays that started one another.
NESTING = 20
# The different throws that the odds of one roll may be counted from.
THROWS = 10_000
