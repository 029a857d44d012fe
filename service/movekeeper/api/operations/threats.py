"""Threats, in a game that has them."""

from movekeeper.api.call import Call
from movekeeper.api.operation import Who, operation
from movekeeper.commands import threats
from movekeeper.commands.characters import Removal
from movekeeper.commands.decide import Decision
from movekeeper.engine.events.threats import ThreatCreated
from movekeeper.engine.state import AnyThreat
from movekeeper.views import shown
from movekeeper.views.results import see_result
from movekeeper.views.visibility import each_seen


class ThreatResult(shown.Result):
    """What a write did, with the threat that it was about."""

    threat: AnyThreat


def _result(call: Call, decision: Decision, threat_id: str) -> ThreatResult:
    (threat,) = each_seen(call.sight.threat, [decision.after.threats[threat_id]])
    return ThreatResult(**dict(see_result(decision, call.viewer)), threat=threat)


@operation("POST", "threats", Who.GM, status=201)
async def create_threat(call: Call, body: threats.NewThreat) -> ThreatResult:
    """Start tracking a threat."""
    done = await call.commit(lambda table: threats.create_threat(table, body))
    return _result(call, done, done.commit.only(ThreatCreated).threat_id)


@operation("PATCH", "threats/{threatId}", Who.GM)
async def update_threat(call: Call, threat_id: str, body: threats.ThreatEdit) -> ThreatResult:
    """Mark, hide, reveal or counter a threat."""
    done = await call.commit(lambda table: threats.edit_threat(table, threat_id, body))
    return _result(call, done, threat_id)


@operation("DELETE", "threats/{threatId}", Who.GM)
async def remove_threat(call: Call, threat_id: str, query: Removal) -> shown.Result:
    """Stop tracking a threat."""
    return await call.result(lambda table: threats.remove_threat(table, threat_id, query))
