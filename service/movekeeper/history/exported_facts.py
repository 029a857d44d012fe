"""What of a commit may be copied to an export or a fork, or be taken in from a file.

Events go as they are, since a GM sees them all. Any other fact must be in one of two lists.
"""

from movekeeper.engine.commits import Commit
from movekeeper.engine.events import (
    campaign,
    fields,
    history,
    homebrew,
    members,
    owed_moves,
    plays,
    rulings,
    secrets,
    threats,
    tracks,
)
from movekeeper.engine.events.base import Event, Fact

# A game that has plain facts of its own adds each to one of these.
CARRIED: set[type[Fact]] = {
    history.GameRestored,
    history.SealedDiscarded,
    fields.SharedFitted,
    homebrew.EditionAdopted,
    homebrew.HomebrewStored,
    homebrew.RulesStored,
    homebrew.PlayRulesKept,
    homebrew.SheetFitted,
    owed_moves.OwedMoveStored,
    plays.AnswerSealed,
    plays.ChildPlayOver,
    plays.PlayHeld,
    plays.PlayOpened,
    plays.PromptStored,
    plays.RollCalled,
    plays.SideRollCalled,
    rulings.PlayReopened,
    secrets.CoverChanged,
    threats.ThreatStored,
    tracks.TrackStored,
}
WITHHELD: set[type[Fact]] = {
    campaign.CampaignErased,
    campaign.SeedsStored,
    members.CredentialStored,
}


def carried(fact: Fact) -> Fact | None:
    """A fact without its secrets, or None if it is nothing but a secret."""
    if isinstance(fact, Event):
        return fact
    if type(fact) in WITHHELD:
        return None
    if type(fact) not in CARRIED:
        raise TypeError(f"{type(fact).__name__} is listed as neither CARRIED nor WITHHELD")
    if isinstance(fact, plays.AnswerSealed):
        return fact.but(sealed=fact.sealed.but(number=None))
    if isinstance(fact, history.GameRestored):
        return fact.but(plays=tuple(play.without_bids() for play in fact.plays))
    return fact


def without_secrets(commit: Commit) -> Commit:
    entries = (
        entry if fact is entry.fact else entry.but(fact=fact)
        for entry in commit.entries
        if (fact := carried(entry.fact))
    )
    return commit.but(entries=tuple(entries))
