"""A new campaign with the history of another: what an import and a fork have in common.

The history is folded first, with no connection held, and is then stored whole or not at all.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from movekeeper.commands.decide import Decision, decide
from movekeeper.commands.taking_over import new_gm, take_over
from movekeeper.engine.commits import Commit, fold
from movekeeper.engine.events.campaign import SeedCommitted
from movekeeper.engine.events.copied_history import CampaignImported
from movekeeper.engine.model import Rehome
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.state import State
from movekeeper.engine.table import Table
from movekeeper.history.exported_facts import without_secrets
from movekeeper.history.exports import read_in_small_pages
from movekeeper.history.imported_plays import any_imported, refusing_if_imported
from movekeeper.runtime.games import game_of
from movekeeper.runtime.referee import Idempotency, key_reused
from movekeeper.runtime.rulebooks import Fetch, from_log, with_rules
from movekeeper.runtime.service import Service
from movekeeper.store.appender import NewRow
from movekeeper.store.families import family_of, family_size
from movekeeper.store.histories import NewHistory
from movekeeper.store.pacing import let_others_run
from movekeeper.store.snapshots import is_due
from movekeeper.store.spool import spooling

# Snapshots past this many bytes are left for the first read that needs them.
_SNAPSHOT_BYTES = 2**28


@dataclass(frozen=True)
class Claim:
    """The campaign to make, and who is making it."""

    campaign_id: str
    caller: str
    once: Idempotency | None
    token_digest: Callable[[Table], str]


async def is_taken(service: Service, claim: Claim) -> bool:
    """Whether an earlier request had the same key."""
    if claim.once is None:
        return False
    state = await service.campaigns.current(claim.campaign_id)
    return bool(state.version or state.erased)


async def made_earlier(service: Service, claim: Claim) -> Decision | None:
    """What the same request with the same key made."""
    once, campaigns = claim.once, service.campaigns
    if once is None or not await is_taken(service, claim):
        return None
    if earlier := await campaigns.log.by_key(claim.campaign_id, claim.caller, once.key_hash):
        decision = await campaigns.decision(claim.campaign_id, earlier.version)
        if earlier.request_hash == once.request_hash(decision.commit):
            return decision
    raise key_reused()


class Copy:
    def __init__(self, service: Service, claim: Claim, history: NewHistory) -> None:
        self._service = service
        self._claim = claim
        self._history = history
        self._seed_number = 0
        self.state = State(id=claim.campaign_id)

    async def add(self, commit: Commit, after: State, stored: str | None = None) -> None:
        await self._history.add(NewRow(after.id, self.state.tag, commit, "import", body=stored))
        self._seed_number += SeedCommitted in [type(entry.fact) for entry in commit.entries]
        self.state = after
        if is_due(after) and self._history.snapshot_bytes < _SNAPSHOT_BYTES:
            await self._history.add_snapshot(after)

    async def take_over(
        self, forked: bool, member_id: str | None, name: str | None, rules: Fetch
    ) -> Decision:
        """The first commit of its own, which lets the caller in."""
        imported = CampaignImported(forked=forked, last_seed_number=self._seed_number)

        async def attempt() -> Decision:
            return decide(
                self.state,
                game_of(self.state),
                new_gm(self.state, member_id),
                self._service.referee.occasion(),
                lambda table: take_over(table, imported, name, self._claim.token_digest(table)),
            )

        return await with_rules(rules, attempt)

    async def store(self, decision: Decision, claim: Claim) -> Decision:
        """An import's `claim` is not whole until all of its file has been read."""
        commit = decision.commit
        hashes = (claim.once.key_hash, claim.once.request_hash(commit)) if claim.once else ()
        row = NewRow(claim.campaign_id, self.state.tag, commit, claim.caller, *hashes)
        await self._history.add(row)
        if await self._history.store(self._service.database):
            self._service.campaigns.remember(decision.after)
            return decision
        if earlier := await made_earlier(self._service, claim):
            return earlier
        raise key_reused()


async def _check_room_for_fork(service: Service, parent: State) -> None:
    """A fork needs no API key, so this keeps a GM from adding campaigns without end."""
    most = service.settings.max_forks
    if service.settings.api_keys and await family_size(service.database, parent.id) > most:
        message = (
            f"A campaign may have {most} forks on this server, forks of forks included. "
            "Erase one, or import an export with an API key."
        )
        raise Refusal(Code.LIMIT_REACHED, message)


async def fork(
    service: Service,
    claim: Claim,
    parent: State,
    member_id: str | None,
    version: int | None,
    name: str | None,
) -> Decision:
    family = family_of(parent.id)
    claim = replace(claim, campaign_id=family + claim.campaign_id[len(family) :])
    rehome = Rehome(parent.id, claim.campaign_id)
    async with service.forks.turn(family):
        if earlier := await made_earlier(service, claim):
            return earlier
        if version is not None and version > parent.version:
            raise Refusal(Code.NOT_FOUND, f"The latest version is {parent.version}.", "atVersion")
        await _check_room_for_fork(service, parent)
        async with spooling() as spool:
            copy, last = Copy(service, claim, NewHistory(spool)), version or parent.version
            async for old in read_in_small_pages(service.campaigns, parent.id, 1, last):
                stored = without_secrets(old).stored()
                commit = Commit.model_validate_json(stored, context=rehome)
                await let_others_run(len(stored))
                after = fold(copy.state, [commit])
                await let_others_run(len(stored))
                await copy.add(commit, after)
            imported = any_imported(parent, copy.state.plays)
            with refusing_if_imported(imported, "Fork from before it began.", "atVersion"):
                rules = from_log(service.campaigns, parent.id)
                decision = await copy.take_over(True, rehome(member_id or ""), name, rules)
            return await copy.store(decision, claim)
