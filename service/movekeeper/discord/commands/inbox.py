"""What waits on one person, with the secrets that could not be sent to them."""

from movekeeper.discord import log
from movekeeper.discord.cards import Card, pages, said
from movekeeper.discord.names import Mistake
from movekeeper.discord.prompts import owed_card, prompt_card
from movekeeper.discord.text import batches, inert
from movekeeper.discord.turn import Reply, Turn

# Each is a message, and Discord slows a quick run of them.
_ON_A_PAGE = 5


def _unread(turn: Turn) -> list[Card]:
    versions = list(turn.link.unread.get(turn.user, ()))
    if not versions:
        return []
    commits = log.commits(turn.me, versions[0] - 1, versions[-1])
    told = (inert(commits[version]["summary"]) for version in versions if version in commits)
    return pages("\n\n".join(told), "For you alone")


def inbox(turn: Turn, everyone: bool = False, page: int = 1) -> Reply:
    """See and answer what waits on you

    Args:
        everyone: For a GM, the questions that wait on anybody
        page: Which five, if there are more
    """
    if everyone:
        turn.require_gm()
    mine = turn.me.inbox()
    prompts = turn.campaign["prompts"] if everyone else mine["prompts"]
    waiting = [prompt_card(prompt, turn.channel) for prompt in prompts] + [
        owed_card(owed, turn.campaign, turn.channel) for owed in mine["owedMoves"]
    ]
    sheaves = batches(waiting, _ON_A_PAGE) or [()]
    if not 1 <= page <= len(sheaves):
        raise Mistake(f"Give a page from 1 to {len(sheaves)}.")
    read = set(turn.link.unread.get(turn.user, ()))
    cards = [*_unread(turn), *sheaves[page - 1]]
    if page < len(sheaves):
        cards += said(f"There is more, on page {page + 1} of {len(sheaves)}.")

    def mark_read() -> None:
        if rest := [each for each in turn.link.unread.pop(turn.user, ()) if each not in read]:
            turn.link.unread[turn.user] = rest
        turn.keeper.links.save(turn.link)

    turn.once_shown = mark_read
    return cards or said("Nothing waits on you.")
