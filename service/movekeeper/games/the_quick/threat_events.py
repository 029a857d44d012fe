"""What happens to a threat and its Echo."""

from typing import Any, Literal, Self

from movekeeper.engine.events.base import Namer, ThreatEffect
from movekeeper.engine.model import Id, Text
from movekeeper.engine.state import Threat
from movekeeper.engine.words import because, counted, quoted
from movekeeper.games.the_quick.threats import (
    FACTS_KEPT,
    Facts,
    Marks,
    QuickEcho,
    QuickEchoEnding,
    quick_threat,
)


def _echo(threat: Threat) -> QuickEcho:
    echo = quick_threat(threat).echo
    assert echo is not None, "only an open Echo can change"
    return echo


def _with_echo(threat: Threat, **changes: Any) -> Threat:
    return threat.but(echo=_echo(threat).but(**changes))


class _Noticeable(ThreatEffect):
    """A change that nobody could miss, and so is seen even when a secret play makes it."""

    def noticed(self, seen: Threat) -> Self:
        return self.but(reason=None)


class ThreatMarked(ThreatEffect):
    """The marks on a threat's track changed."""

    type: Literal["THREAT_MARKED"] = "THREAT_MARKED"
    before: Marks
    after: Marks
    reason: Text | None = None

    def change(self, threat: Threat) -> Threat:
        return threat.but(marks=self.after)

    def as_seen(self, before: Threat, after: Threat) -> Self:
        return self.but(before=before.marks, after=after.marks)

    def tell(self, name: Namer) -> str:
        return because(f"{name(self.threat_id)} now has {counted(self.after, 'mark')}", self.reason)


class ThreatFactLearned(ThreatEffect):
    """One more thing is known about a threat. A full list of facts gives up its oldest."""

    type: Literal["THREAT_FACT_LEARNED"] = "THREAT_FACT_LEARNED"
    fact: Text

    def change(self, threat: Threat) -> Threat:
        return threat.but(facts=(*quick_threat(threat).facts, self.fact)[-FACTS_KEPT:])

    def tell(self, name: Namer) -> str:
        return f"This is now known of {name(self.threat_id)}: {quoted(self.fact)}"


class ThreatFactsEdited(ThreatEffect):
    """The GM rewrote a threat's facts. These are the new ones."""

    type: Literal["THREAT_FACTS_EDITED"] = "THREAT_FACTS_EDITED"
    facts: Facts
    reason: Text | None = None

    def change(self, threat: Threat) -> Threat:
        return threat.but(facts=self.facts)

    def as_seen(self, before: Threat, after: Threat) -> Self:
        return self.but(facts=quick_threat(after).facts)

    def tell(self, name: Namer) -> str:
        return because(f"The GM changes what is known of {name(self.threat_id)}", self.reason)


class ThreatCountered(_Noticeable):
    """A threat is over."""

    type: Literal["THREAT_COUNTERED"] = "THREAT_COUNTERED"
    reason: Text | None = None

    def change(self, threat: Threat) -> Threat:
        return threat.but(countered=True)

    def tell(self, name: Namer) -> str:
        return because(f"{name(self.threat_id)} is countered", self.reason)


class ThreatRevived(ThreatEffect):
    """A countered threat is live again."""

    type: Literal["THREAT_REVIVED"] = "THREAT_REVIVED"
    reason: Text | None = None

    def change(self, threat: Threat) -> Threat:
        return threat.but(countered=False)

    def tell(self, name: Namer) -> str:
        return because(f"{name(self.threat_id)} is a threat once more", self.reason)


class EchoOpened(_Noticeable):
    """An Echo opened on a threat."""

    type: Literal["ECHO_OPENED"] = "ECHO_OPENED"
    bearer_id: Id | None = None
    """Whose it is, if it is a personal Echo."""
    reason: Text | None = None

    def change(self, threat: Threat) -> Threat:
        personal = self.bearer_id is not None
        return threat.but(echo=QuickEcho(personal=personal, bearer_id=self.bearer_id))

    def tell(self, name: Namer) -> str:
        if self.bearer_id:
            return because(f"The Echo is bound to {name(self.bearer_id)}", self.reason)
        return because(f"An Echo opens on {name(self.threat_id)}", self.reason)


class EchoClosed(_Noticeable):
    """An Echo is gone."""

    type: Literal["ECHO_CLOSED"] = "ECHO_CLOSED"
    closed_by: QuickEchoEnding | None = None
    """How, if it was a personal Echo."""
    reason: Text | None = None

    def change(self, threat: Threat) -> Threat:
        return threat.but(echo=None)

    def tell(self, name: Namer) -> str:
        how = f", through its bearer's {self.closed_by.lower()}" if self.closed_by else ""
        return because(f"The Echo of {name(self.threat_id)} is gone{how}", self.reason)


class EchoSeverabilityRuled(ThreatEffect):
    """The GM said whether an Echo can be severed before its threat has six marks."""

    type: Literal["ECHO_SEVERABILITY_RULED"] = "ECHO_SEVERABILITY_RULED"
    severable: bool
    reason: Text | None = None

    def change(self, threat: Threat) -> Threat:
        return _with_echo(threat, severable=self.severable)

    def tell(self, name: Namer) -> str:
        when = "now" if self.severable else "only at six marks"
        return because(f"The Echo of {name(self.threat_id)} can be severed {when}", self.reason)


class EchoGrounded(ThreatEffect):
    """An Echo is still for the scene, and its grounder is banned from its Severing."""

    type: Literal["ECHO_GROUNDED"] = "ECHO_GROUNDED"
    character_id: Id

    def change(self, threat: Threat) -> Threat:
        grounders = dict.fromkeys((*_echo(threat).grounder_ids, self.character_id))
        return _with_echo(threat, grounded=True, grounder_ids=tuple(grounders))

    def tell(self, name: Namer) -> str:
        return (
            f"The Echo of {name(self.threat_id)} lies still for this scene, "
            f"and {name(self.character_id)} can have no part in severing it."
        )


class EchoStirred(ThreatEffect):
    """An Echo is no longer grounded."""

    type: Literal["ECHO_STIRRED"] = "ECHO_STIRRED"

    def change(self, threat: Threat) -> Threat:
        return _with_echo(threat, grounded=False)

    def tell(self, name: Namer) -> str:
        return f"The Echo of {name(self.threat_id)} stirs again."


class EchoBanLifted(ThreatEffect):
    """A grounder is no longer banned from an Echo's Severing."""

    type: Literal["ECHO_BAN_LIFTED"] = "ECHO_BAN_LIFTED"
    character_id: Id
    reason: Text | None = None

    def change(self, threat: Threat) -> Threat:
        rest = tuple(each for each in _echo(threat).grounder_ids if each != self.character_id)
        return _with_echo(threat, grounder_ids=rest)

    def tell(self, name: Namer) -> str:
        who, what = name(self.character_id), name(self.threat_id)
        return because(f"The Echo of {what} no longer bars {who}", self.reason)


class EchoBearerLost(ThreatEffect):
    """The bearer of a personal Echo left the campaign. It stays open until the GM closes it."""

    type: Literal["ECHO_BEARER_LOST"] = "ECHO_BEARER_LOST"

    def change(self, threat: Threat) -> Threat:
        return _with_echo(threat, bearer_id=None)

    def tell(self, name: Namer) -> str:
        return f"{name(self.threat_id)} has lost its bearer."
