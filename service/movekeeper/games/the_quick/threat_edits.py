"""How the GM makes and edits threats."""

from movekeeper.engine.model import Model
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.state import Threat
from movekeeper.engine.table import Table
from movekeeper.games.the_quick import threat_events as events
from movekeeper.games.the_quick.threats import (
    CharacterIds,
    Facts,
    Marks,
    QuickEcho,
    QuickEchoEnding,
    QuickThreat,
    quick_threat,
)


class QuickNewThreat(Model):
    """What a new threat in The Quick may start with."""

    marks: Marks = 0
    facts: Facts = ()
    echo: bool = False
    """Whether it has an open Echo."""


class QuickThreatEdit(Model):
    """Changes to a threat in The Quick."""

    marks: Marks | None = None
    facts: Facts | None = None
    countered: bool | None = None
    """A threat cannot be countered while its Echo is open."""
    echo: bool | None = None
    """Whether it has an open Echo. To close one, give a reason or say what closed it."""
    closed_by: QuickEchoEnding | None = None
    """Closes a personal Echo, and counters its threat."""
    severable: bool | None = None
    """Lets its Echo be severed before six marks."""
    lift_ban_ids: CharacterIds | None = None
    """Grounders who may take part in its Severing after all. Give a reason."""


def _require_reason(reason: str | None, doing: str) -> None:
    if not (reason or "").strip():
        raise Refusal(Code.INVALID_INPUT, f"Give a reason for {doing}.", "reason")


def _edit_track(table: Table, old: QuickThreat, edit: QuickThreatEdit, reason: str | None) -> None:
    marks, facts = edit.marks or 0, edit.facts or ()
    if "marks" in edit.model_fields_set and marks != old.marks:
        table.record(
            events.ThreatMarked(threat_id=old.id, before=old.marks, after=marks, reason=reason)
        )
    if "facts" in edit.model_fields_set and facts != old.facts:
        table.record(events.ThreatFactsEdited(threat_id=old.id, facts=facts, reason=reason))


def _edit_standing(
    table: Table, old: QuickThreat, edit: QuickThreatEdit, reason: str | None
) -> None:
    """Whether the Echo is open and whether the threat is countered: never both."""
    given = edit.model_fields_set
    is_open = bool(edit.echo) if "echo" in given else bool(old.echo and not edit.closed_by)
    personal_ends = bool(edit.closed_by and old.echo and old.echo.personal and not is_open)
    countered = bool(edit.countered) if "countered" in given else old.countered or personal_ends
    if edit.closed_by and not personal_ends:
        message = "Only a personal Echo is closed in this way. Give a reason instead."
        raise Refusal(Code.INVALID_INPUT, message, "closedBy")
    if is_open and countered:
        if edit.countered:
            message = "A threat with an open Echo cannot be countered. Sever or close it first."
            raise Refusal(Code.RULES_FORBID, message, "countered")
        message = f"{old.name} is countered. To open an Echo on it, mark it as not countered too."
        raise Refusal(Code.RULES_FORBID, message, "echo")

    if old.countered and not countered:
        table.record(events.ThreatRevived(threat_id=old.id, reason=reason))
    if is_open and not old.echo:
        table.record(events.EchoOpened(threat_id=old.id, reason=reason))
    if old.echo and not is_open:
        _require_reason(edit.closed_by or reason, "closing an Echo")
        table.record(events.EchoClosed(threat_id=old.id, closed_by=edit.closed_by, reason=reason))
    if countered and not old.countered:
        table.record(events.ThreatCountered(threat_id=old.id, reason=reason))


def _edit_echo(table: Table, old: QuickThreat, edit: QuickThreatEdit, reason: str | None) -> None:
    echo, severable = old.echo, bool(edit.severable)
    if severable and (echo is None or echo.personal):
        why = "A personal Echo cannot be severed" if echo else f"{old.name} has no open Echo"
        raise Refusal(Code.RULES_FORBID, f"{why}.", "severable")
    if echo and "severable" in edit.model_fields_set and severable != echo.severable:
        table.record(
            events.EchoSeverabilityRuled(threat_id=old.id, severable=severable, reason=reason)
        )
    for character_id in dict.fromkeys(edit.lift_ban_ids or ()):
        if echo is None or character_id not in echo.grounder_ids:
            message = "They are under no ban here. Pick somebody who grounded this Echo."
            raise Refusal(Code.INVALID_INPUT, message, "liftBanIds")
        _require_reason(reason, "lifting a ban")
        table.record(
            events.EchoBanLifted(threat_id=old.id, character_id=character_id, reason=reason)
        )


class QuickThreatRules:
    creation: type[Model] = QuickNewThreat
    edit: type[Model] = QuickThreatEdit

    def create(self, table: Table, name: str, hidden: bool, details: QuickNewThreat) -> Threat:
        return QuickThreat(
            id=table.new_id(),
            name=name,
            hidden=hidden,
            marks=details.marks,
            facts=details.facts,
            echo=QuickEcho() if details.echo else None,
        )

    def apply_edit(
        self, table: Table, threat: Threat, details: QuickThreatEdit, reason: str | None
    ) -> None:
        for part in (_edit_track, _edit_standing, _edit_echo):
            part(table, quick_threat(table.threat(threat.id)), details, reason)
