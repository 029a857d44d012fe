"""Fetching a campaign's rules from its log, and compiling them beside the other campaigns' play."""

from collections.abc import Awaitable, Callable, Iterator
from typing import TypeVar

from anyio import CapacityLimiter, to_thread
from anyio.lowlevel import RunVar

from movekeeper.engine.commits import Commit
from movekeeper.engine.events.homebrew import HomebrewStored, RulesStored, hash_of
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.language.library import RulesNeeded
from movekeeper.language.mistakes import Mistaken
from movekeeper.runtime.campaigns import Campaigns, no_such_campaign
from movekeeper.runtime.game_files import GAME_FILES

T = TypeVar("T")

# Gives the text of the rules that have a hash.
Fetch = Callable[[str], Awaitable[str]]

# One command may need the rules of many waiting plays.
_TRIES = 50
_one_at_a_time: RunVar[CapacityLimiter] = RunVar("readers of rules")


async def off_loop(work: Callable[[], T]) -> T:
    """A long file takes seconds, for which other campaigns should not wait."""
    if (limiter := _one_at_a_time.get(None)) is None:
        _one_at_a_time.set(limiter := CapacityLimiter(1))
    return await to_thread.run_sync(work, limiter=limiter)


def rules_in(commit: Commit) -> Iterator[str]:
    for fact in (entry.fact for entry in commit.entries):
        if isinstance(fact, RulesStored):
            yield fact.rules
        elif isinstance(fact, HomebrewStored) and fact.homebrew:
            yield fact.homebrew.rules


async def commit_at(campaigns: Campaigns, campaign_id: str, version: int) -> Commit:
    async for commit in campaigns.log.scan(campaign_id, version, version):
        return commit
    raise no_such_campaign()


def from_log(campaigns: Campaigns, campaign_id: str) -> Fetch:
    async def fetch(rules_hash: str) -> str:
        version = (await campaigns.current(campaign_id)).rulebooks.get(rules_hash, 0)
        for text in rules_in(await commit_at(campaigns, campaign_id, version)):
            if hash_of(text) == rules_hash:
                return text
        raise no_such_campaign()

    return fetch


async def with_rules(fetch: Fetch, attempt: Callable[[], Awaitable[T]]) -> T:
    """What `attempt` gives. It starts over whenever it needs rules that are not compiled yet, so
    it must change nothing before it has them."""
    for _ in range(_TRIES):
        try:
            return await attempt()
        except RulesNeeded as needed:
            await _load(needed, fetch)
    message = "This campaign's plays wait under too many different rules. Retry."
    raise Refusal(Code.UNAVAILABLE, message, retry_after=1)


async def _load(needed: RulesNeeded, fetch: Fetch) -> None:
    installed = GAME_FILES.texts()
    texts = {each: installed.get(each) or await fetch(each) for each in needed.hashes}
    try:
        await off_loop(lambda: needed.load(texts))
    except Mistaken:
        # The library remembers that, and tells whoever asks again.
        return
