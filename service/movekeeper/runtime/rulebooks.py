"""Fetching a campaign's rules from its log, and compiling them beside the other campaigns' play."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable, Iterator
from typing import TypeVar

from anyio.lowlevel import RunVar

from movekeeper.engine.commits import Commit
from movekeeper.engine.events.homebrew import HomebrewStored, RulesStored, hash_of
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.language.library import RulesNeeded
from movekeeper.runtime.background import off_loop
from movekeeper.runtime.campaigns import Campaigns, no_such_campaign
from movekeeper.runtime.game_files import GAME_FILES

T = TypeVar("T")

# Gives the text of the rules that have a hash.
Fetch = Callable[[str], Awaitable[str]]

# One command may need the rules of many waiting plays.
_TRIES = 50
# By name: set when the rules that some request is loading are ready.
_loading: RunVar[dict[Hashable, asyncio.Event]] = RunVar("rules being loaded")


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
    # Holding them keeps them compiled, however many others are loaded meanwhile.
    loaded = []
    for _ in range(_TRIES):
        try:
            return await attempt()
        except RulesNeeded as raised:
            needed = raised.with_traceback(None)
        loaded.append(await _load_once(needed, fetch))
    message = "This campaign's plays wait under too many different rules. Retry."
    raise Refusal(Code.UNAVAILABLE, message, retry_after=1)


async def _load_once(needed: RulesNeeded, fetch: Fetch) -> object:
    """All of a table's requests may find at once that its rules are not compiled."""
    if (loading := _loading.get(None)) is None:
        _loading.set(loading := {})
    if not needed.name:
        return await _load(needed, fetch)
    if ready := loading.get(needed.name):
        return await ready.wait()
    loading[needed.name] = asyncio.Event()
    try:
        return await _load(needed, fetch)
    finally:
        loading.pop(needed.name).set()


async def _load(needed: RulesNeeded, fetch: Fetch) -> object:
    installed = GAME_FILES.texts()
    texts = {each: installed.get(each) or await fetch(each) for each in needed.hashes}
    length = needed.length + sum(map(len, texts.values()))
    try:
        return await off_loop(lambda: needed.load(texts), "stored", length)
    except Refusal:
        if not needed.name:
            raise
        # The library remembers that, and tells whoever asks again.
        return None
