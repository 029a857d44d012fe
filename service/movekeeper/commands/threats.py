"""The GM's tools for threats, in a game that has them."""

from movekeeper.commands.characters import Removal
from movekeeper.commands.decide import check_version
from movekeeper.engine import limits
from movekeeper.engine.events import threats
from movekeeper.engine.game import ThreatRules
from movekeeper.engine.model import Command, Model, Name, Text, Version
from movekeeper.engine.patches import required, sent
from movekeeper.engine.refusals import Code, Refusal, check_room, refusing_invalid
from movekeeper.engine.revealing import SecretPaths, reveal
from movekeeper.engine.table import Table


class NewThreat(Command):
    """A threat to track. Its game adds fields to these."""

    name: Name
    hidden: bool = False
    """Keeps it from everyone but the GMs."""


class ThreatEdit(Model):
    """Changes to a threat. Its game adds fields to these."""

    name: Name | None = None
    hidden: bool | None = None
    reveal: SecretPaths = ()
    """Shows the table these of its `secrets`, as they are numbered before this edit."""
    reason: Text | None = None
    """Why, for the log. All who can see the change see this."""
    expected_version: Version | None = None
    """Refuse with VERSION_CONFLICT unless the threat is at this version."""


def _rules(table: Table) -> ThreatRules:
    if table.game.threats is None:
        raise Refusal(Code.RULES_FORBID, f"{table.game.name} has no threats.")
    return table.game.threats


def _details(request: Model, common: type[Model], own: type[Model]) -> Model:
    """The part of a request that is the game's to read."""
    ours = {field.alias for field in common.model_fields.values()}
    with refusing_invalid():
        return own.model_validate({k: v for k, v in sent(request).items() if k not in ours})


def create_threat(table: Table, request: NewThreat) -> None:
    rules = _rules(table)
    check_version(request.expected_version, table.before.version)
    check_room(len(table.state.threats), limits.THREATS, "threats a campaign")
    details = _details(request, NewThreat, rules.creation)
    table.add_threat(rules.create(table, request.name, request.hidden, details))


def edit_threat(table: Table, threat_id: str, edit: ThreatEdit) -> None:
    """Hiding comes first and revealing last, so that players see no edit made out of sight."""
    old = table.find_threat(threat_id, None)
    rules = _rules(table)
    check_version(edit.expected_version, old.version, old.name)
    hidden = bool(edit.hidden) if "hidden" in edit.model_fields_set else old.hidden
    if hidden and not old.hidden:
        table.record(threats.ThreatHidden(threat_id=old.id))
    reveal(table, old.id, edit.reveal)
    if (name := required(edit, "name", old.name)) != old.name:
        table.record(threats.ThreatRenamed(threat_id=old.id, name=name))
    details = _details(edit, ThreatEdit, rules.edit)
    rules.apply_edit(table, table.threat(old.id), details, edit.reason)
    if not hidden:
        table.reveal_threat(old.id)


def remove_threat(table: Table, threat_id: str, request: Removal) -> None:
    threat = table.find_threat(threat_id, None)
    check_version(request.expected_version, threat.version, threat.name)
    table.record(threats.ThreatRemoved(threat_id=threat.id, reason=request.reason))
