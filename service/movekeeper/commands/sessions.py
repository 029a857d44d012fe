"""Ending scenes and game sessions, and changing the dice seeds."""

from movekeeper.commands.decide import check_version
from movekeeper.engine import dice
from movekeeper.engine.audience import GMS_ONLY
from movekeeper.engine.dice import SeedKind
from movekeeper.engine.events import campaign
from movekeeper.engine.model import Command
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.revealing import lapse_what_was_spent
from movekeeper.engine.table import Table
from movekeeper.engine.words import listed


def end_scene(table: Table, request: Command) -> None:
    check_version(request.expected_version, table.before.version)
    table.cause = "scene-end"
    table.record(campaign.SceneEnded(scene=table.state.scene))
    table.game.scene_ended(table)
    lapse_what_was_spent(table)


def end_session(table: Table, request: Command) -> None:
    unfinished = [play.character_id for play in table.state.plays.values() if play.closing]
    if unfinished:
        names = listed(dict.fromkeys(table.name(each, GMS_ONLY) for each in unfinished))
        message = f"The last game session is still ending. Answer or cancel the prompts of {names}."
        raise Refusal(Code.RULES_FORBID, message)
    table.closing = True
    end_scene(table, request)
    table.cause = "session-end"
    table.record(campaign.SessionEnded(session=table.state.session))
    table.game.session_ended(table)
    reveal_seeds(table)
    new_seeds(table, table.state.seed_phrase)


def reveal_seeds(table: Table) -> None:
    for kind, seed in table.state.seeds.items():
        revealed = campaign.SeedRevealed(
            seed_number=table.state.seed_number,
            seed=kind,
            seed_secret=seed.secret,
            dice_drawn=seed.count,
        )
        table.record(revealed, GMS_ONLY if kind is SeedKind.SECRET else None)


def new_seeds(table: Table, phrase: str | None) -> None:
    """Pick the next seeds, at random or from a phrase, and publish their hashes."""
    number = table.state.seed_number + 1
    secrets = {
        kind: dice.repeatable_secret(phrase, number, kind)
        if phrase
        else table.occasion.random_hex(32)
        for kind in SeedKind
    }
    table.record(campaign.SeedsStored(seed_number=number, secrets=secrets, phrase=phrase))
    for kind, secret in secrets.items():
        table.record(
            campaign.SeedCommitted(seed_number=number, seed=kind, seed_hash=dice.seed_hash(secret))
        )
