"""Where every type of fact, step, sheet and roll that can be stored is defined.

A type is registered when its module is imported, so a process imports all of these before it
reads a commit. A game's own types come with its entry point.
"""

from importlib import import_module

MODULES = (
    "commands.roll_requests",
    "engine.carrying",
    "engine.effects",
    "engine.events.campaign",
    "engine.events.characters",
    "engine.events.copied_history",
    "engine.events.free_dice",
    "engine.events.fields",
    "engine.events.history",
    "engine.events.homebrew",
    "engine.events.members",
    "engine.events.owed_moves",
    "engine.events.plays",
    "engine.events.posts",
    "engine.events.rulings",
    "engine.events.secrets",
    "engine.events.threats",
    "engine.events.tracks",
    "engine.holds",
    "engine.play_dice",
    "language.file_game",
    "language.move_roll",
    "language.paying",
    "language.said",
    "language.sheet",
    "language.sheet_events",
    "language.throws",
    "language.waiting",
)


def register() -> None:
    for module in MODULES:
        import_module(f"movekeeper.{module}")
