"""Threats coming and going, and clues. What marks a threat is each game's own business."""

from typing import Literal

from movekeeper.engine import limits
from movekeeper.engine.events.base import Event, Fact, Namer, ThreatEffect
from movekeeper.engine.model import Id, Name, Text
from movekeeper.engine.state import AnyThreat, Clue, State, Threat, without
from movekeeper.engine.words import because, quoted


class ThreatStored(Fact):
    """A threat, whole. Events carry no object with an `id`, lest it overwrite a client's cache."""

    type: Literal["THREAT_STORED"] = "THREAT_STORED"
    threat: AnyThreat

    def apply(self, state: State) -> State:
        return state.with_threat(self.threat)


class ThreatCreated(ThreatEffect):
    """A threat entered the campaign."""

    type: Literal["THREAT_CREATED"] = "THREAT_CREATED"
    name: Name

    def tell(self, name: Namer) -> str:
        return f"A new threat looms: {name(self.threat_id)}."


class ThreatRenamed(ThreatEffect):
    """A threat has a new name."""

    type: Literal["THREAT_RENAMED"] = "THREAT_RENAMED"
    name: Name

    def change(self, threat: Threat) -> Threat:
        return threat.but(name=self.name)

    def tell(self, name: Namer) -> str:
        return f"{name(self.threat_id)} is now called {self.name}."


class ThreatHidden(Event):
    """The GM took a threat out of the players' sight."""

    type: Literal["THREAT_HIDDEN"] = "THREAT_HIDDEN"
    threat_id: Id

    def apply(self, state: State) -> State:
        return state.with_threat(state.threats[self.threat_id].but(hidden=True))

    def tell(self, name: Namer) -> str:
        return f"{name(self.threat_id)} drops out of sight."


class ThreatRevealed(Event):
    """A hidden threat came to light. What happened to it while hidden stays out of the log."""

    INTRODUCES = True
    type: Literal["THREAT_REVEALED"] = "THREAT_REVEALED"
    threat_id: Id
    name: Name

    def apply(self, state: State) -> State:
        play = state.plays.get(self.play_id or "")
        if play and play.hidden_ids:
            state = state.with_play(play.id, hidden_ids=(*play.hidden_ids, self.threat_id))
        return state.with_threat(state.threats[self.threat_id].but(hidden=False))

    def tell(self, name: Namer) -> str:
        return f"A threat comes to light: {name(self.threat_id)}."


class ThreatRemoved(ThreatEffect):
    """A threat left the campaign."""

    type: Literal["THREAT_REMOVED"] = "THREAT_REMOVED"
    reason: Text | None

    def apply(self, state: State) -> State:
        return state.but(
            threats=without(state.threats, self.threat_id),
            covers=without(state.covers, self.threat_id),
        )

    def tell(self, name: Namer) -> str:
        return because(f"{name(self.threat_id)} leaves the story", self.reason)


class ClueFound(Event):
    """A character learned something. The campaign keeps it for those who saw the play."""

    type: Literal["CLUE_FOUND"] = "CLUE_FOUND"
    clue_id: Id
    character_id: Id
    clue: Text

    def apply(self, state: State) -> State:
        seen_by = state.play(self.play_id).seen_by
        clue = Clue(
            id=self.clue_id, text=self.clue, character_id=self.character_id, seen_by=seen_by
        )
        kept = [*state.clues.values(), clue][-limits.CLUES_KEPT :]
        return state.but(clues={each.id: each for each in kept})

    def tell(self, name: Namer) -> str:
        return f"{name(self.character_id)} finds a clue: {quoted(self.clue)}"
