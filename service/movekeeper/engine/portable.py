"""What of a commit may be copied to an export or a fork, or be taken in from a file.

Events go as they are, since a GM sees them all. Any other fact must be in one of two lists.
"""

from movekeeper.engine.commits import Commit
from movekeeper.engine.events import campaign, history, homebrew, members, plays, secrets, threats
from movekeeper.engine.events.base import Event, Fact
from movekeeper.engine.state import Play, Sealed

# A game that has plain facts of its own adds each to one of these.
CARRIED: set[type[Fact]] = {
    history.GameRestored,
    history.SealedDiscarded,
    homebrew.HomebrewStored,
    homebrew.PlayRulesKept,
    homebrew.SheetFitted,
    plays.AnswerSealed,
    plays.PlayHeld,
    plays.PlayOpened,
    plays.PromptStored,
    plays.RollCalled,
    secrets.CoverChanged,
    threats.ThreatStored,
}
WITHHELD: set[type[Fact]] = {
    campaign.CampaignErased,
    campaign.SeedsStored,
    members.CredentialStored,
}


def _unread(sealed: Sealed) -> Sealed:
    return sealed.but(number=None)


def without_bids(play: Play) -> Play:
    """It still says who gave a sealed answer, so that they can be asked again."""
    return play.but(sealed=tuple(map(_unread, play.sealed)))


def carried(fact: Fact) -> Fact | None:
    """A fact without its secrets, or None if it is nothing but a secret."""
    if isinstance(fact, Event):
        return fact
    if type(fact) in WITHHELD:
        return None
    if type(fact) not in CARRIED:
        raise TypeError(f"{type(fact).__name__} is listed as neither CARRIED nor WITHHELD")
    if isinstance(fact, plays.AnswerSealed):
        return fact.but(sealed=_unread(fact.sealed))
    if isinstance(fact, history.GameRestored):
        return fact.but(plays=tuple(map(without_bids, fact.plays)))
    return fact


def portable(commit: Commit) -> Commit:
    entries = (
        entry if fact is entry.fact else entry.but(fact=fact)
        for entry in commit.entries
        if (fact := carried(entry.fact))
    )
    return commit.but(entries=tuple(entries))
