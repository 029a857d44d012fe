"""One call of an operation, whichever way it came in: reading it, running it and committing it."""

import json
import secrets
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic.alias_generators import to_snake
from pydantic_core import from_json
from starlette.requests import Request

from movekeeper.api import costs, inputs, request_context
from movekeeper.api.caller import Caller, check_role
from movekeeper.api.operation import Operation, Who
from movekeeper.api.rate_charge import RateCharge
from movekeeper.commands.decide import Decision
from movekeeper.engine import bulk, limits
from movekeeper.engine.model import Model
from movekeeper.engine.refusals import Code, Refusal, invalid, refusing_invalid
from movekeeper.engine.state import Role, State
from movekeeper.engine.table import Table
from movekeeper.engine.viewer import Viewer
from movekeeper.language.library import RulesNeeded
from movekeeper.runtime import credentials
from movekeeper.runtime.campaigns import no_such_campaign
from movekeeper.runtime.credentials import Prefix
from movekeeper.runtime.games import game_of
from movekeeper.runtime.rates import member_payer
from movekeeper.runtime.referee import Idempotency, Write
from movekeeper.runtime.rulebooks import from_log, with_rules
from movekeeper.runtime.service import Service
from movekeeper.store.log import Erased
from movekeeper.store.pacing import LONG_BYTES, let_others_run
from movekeeper.views import shown
from movekeeper.views.results import see_result
from movekeeper.views.visibility import Sight

T = TypeVar("T")
M = TypeVar("M", bound=Model)

# Where the credential is shared or absent, the key is all that keeps callers apart.
SHARED_KEY_LENGTH = 16

_python_name = cache(to_snake)
_in_one_form = json.JSONEncoder(sort_keys=True, check_circular=False).encode


@dataclass
class Call:
    service: Service
    operation: Operation
    caller: Caller
    params: Mapping[str, str] = field(default_factory=dict)
    query: Mapping[str, Any] = field(default_factory=dict)
    body: str = "{}"
    idempotency_key: str | None = None
    # The game that a typed GraphQL field is for.
    game: str | None = None
    # The game whose own GraphQL schema the call came by.
    only_game: str | None = None
    # Whether its result is to be without events and changes.
    minimal: bool = False
    # For an operation that goes by REST alone.
    request: Request = field(init=False)

    # Set for operations that need a token. For one that commits, `state` is only a hint.
    state: State = field(init=False)
    viewer: Viewer = field(init=False)
    _checked: bool = field(init=False, default=False)
    charge: RateCharge = field(init=False)

    async def run(self) -> Any:
        """The operation's result, or a `Refusal`."""
        if current := request_context.CURRENT_REQUEST.get():
            current.calls(self.operation.name)
        caller, is_pause = self.caller, self.operation.name == costs.PAUSE
        self.charge = RateCharge(self.service.rates, caller.credential, caller.address, is_pause)
        try:
            self.charge.pay_to_enter(len(self.body))
            return await self._run()
        except Exception as error:
            code = error.code if isinstance(error, Refusal) else Code.INTERNAL_ERROR
            if code in (Code.UNAUTHENTICATED, Code.TOKEN_REVOKED):
                self.charge.disown()
            request_context.refused(code)
            raise

    async def _run(self) -> Any:
        who = self.operation.who
        if who is Who.CREATOR:
            self.caller.check_api_key(self.service.settings.api_keys)
        if not who.needs_token:
            return await self._handle()
        named, campaigns = self.caller.campaign_id(), self.service.campaigns
        if self.operation.commits:
            try:
                return await self._handle(await campaigns.hint(named))
            except Refusal as refusal:
                if self._checked or refusal.code in (Code.UNAVAILABLE, Code.RATE_LIMITED):
                    raise
        return await self._handle(await campaigns.current(named))

    async def _handle(self, state: State | None = None) -> Any:
        operation = self.operation
        if state is not None:
            self.state, self.viewer = state, self.authorise(state)
        self._check_key()
        bulk.check_text(self.body)
        if len(self.body) >= LONG_BYTES:
            await let_others_run()
        arguments: dict[str, Any] = {_python_name(p): self.params[p] for p in operation.params}
        if operation.query:
            with refusing_invalid():
                arguments["query"] = operation.query.model_validate(self.query, by_name=False)
        if growing := costs.GROWING.get(operation.name):
            self.charge.pay_for(growing(self.state, arguments.get("query")))
        elif things := costs.FIXED.get(operation.name):
            self.charge.pay_for(things)
        if operation.body and not operation.is_by_move:
            arguments["body"] = inputs.read(operation.body, self.read)
        try:
            try:
                return await operation.handler(self, **arguments)
            except RulesNeeded:
                pass
            return await self.with_rules(lambda: operation.handler(self, **arguments))
        except Erased:
            raise no_such_campaign() from None

    async def with_rules(self, attempt: Callable[[], Awaitable[T]]) -> T:
        return await with_rules(from_log(self.service.campaigns, self.state.id), attempt)

    def authorise(self, state: State) -> Viewer:
        viewer = self.caller.member_of(state)
        self.charge.pass_to(member_payer(state.id, viewer.via_member_id or viewer.member_id))
        if self.params.get("campaignId", state.id) != state.id:
            raise no_such_campaign()
        self.check_game(state.game)
        check_role(viewer, self.operation.who)
        return viewer

    def check_game(self, key: str, code: Code = Code.NOT_FOUND) -> None:
        if self.only_game not in (None, key):
            message = f"This is the API of {self.only_game}, and the campaign's game is {key}."
            raise Refusal(code, f"{message} Use /graphql/{key}, or /graphql.", "game")

    def _check_key(self) -> None:
        key = self.idempotency_key
        least = 1 if self.operation.who.needs_token else SHARED_KEY_LENGTH
        if key is not None and not least <= len(key) <= limits.NAME_LENGTH:
            message = f"An idempotency key has {least} to {limits.NAME_LENGTH} characters here."
            raise Refusal(Code.INVALID_INPUT, f"{message} A UUID will do.", "idempotencyKey")

    def read(self, model: type[M]) -> M:
        try:
            return model.model_validate_json(self.body, strict=True, by_name=False)
        except ValidationError as failure:
            raise invalid(failure) from None

    @property
    def sight(self) -> Sight:
        return Sight(self.state, self.viewer)

    def table(self) -> Table:
        """For asking the rules something without committing it."""
        table = Table(self.state, game_of(self.state), self.viewer, self.service.referee.occasion())
        table.game.before_command(table)
        return table

    @property
    def credential(self) -> str:
        """The token or API key that let this call in. A header that did not is ignored."""
        who = self.operation.who
        counts = who.needs_token or (who is Who.CREATOR and self.service.settings.api_keys)
        return (self.caller.credential or "") if counts else ""

    @cached_property
    def secret(self) -> str:
        """The same for a repeat of this call, and known to its caller alone."""
        return f"{self.credential}\0{self.idempotency_key or secrets.token_hex(32)}"

    def mint(self, prefix: Prefix, campaign_id: str, tag: str) -> str:
        """The token or invite code that this call gets from the commit with this tag."""
        return credentials.mint(prefix, campaign_id, self.secret, tag)

    def minted_digest(self, table: Table, prefix: Prefix = Prefix.TOKEN) -> str:
        return credentials.digest(self.mint(prefix, table.state.id, table.occasion.tag))

    @property
    def idempotency(self) -> Idempotency | None:
        """The request is put in one form, so that its repeat may come by REST or by GraphQL."""
        if self.idempotency_key is None or not self.operation.idempotent:
            return None
        try:
            body = from_json(self.body)
        except ValueError as error:
            raise Refusal(Code.UNREADABLE_BODY, f"Invalid JSON: {error}.") from None
        params = [self.params[name] for name in self.operation.params]
        query = {name: str(value) for name, value in self.query.items()}
        request = [self.operation.name, params, query, body, self.caller.act_as]
        return Idempotency(self.idempotency_key, _in_one_form(request), self.credential)

    async def commit(self, command: Callable[[Table], object]) -> Decision:
        """Decide and store a command. Afterwards `viewer` is the caller as they last were."""

        def identify(state: State) -> tuple[str, Viewer]:
            if state is not self.state:
                self.state, self.viewer = state, self.authorise(state)
            return self.viewer.via_member_id or self.viewer.member_id or "", self.viewer

        write = Write(self.state.id, identify, command, self.idempotency)
        write.is_long = len(self.body) >= LONG_BYTES
        self._checked = True
        if write.is_long:
            await let_others_run()
        decision = await self.service.referee.commit(write)
        # A GM who has just stepped down sees the result as the player that they now are.
        member = decision.after.members.get(self.viewer.member_id or "")
        if member and member.role is not Role.GM:
            self.viewer = Viewer(member.id, member.role, self.viewer.via_member_id)
        self.state = decision.after
        return decision

    async def result(self, command: Callable[[Table], object]) -> shown.Result:
        return see_result(await self.commit(command), self.viewer, self.minimal)
