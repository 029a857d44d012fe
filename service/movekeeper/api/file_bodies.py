"""Reading a body that may hold a game file, and so be longer than any other.

Past the usual limit, nothing is read until its sender has shown a right to send a file, and
nothing is parsed unless all the extra length is in one text.
"""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import ExitStack, asynccontextmanager

from starlette.requests import Request

from movekeeper.api import http
from movekeeper.api.caller import Caller, check_role
from movekeeper.api.costs import BYTES_A_REQUEST
from movekeeper.api.operation import Who
from movekeeper.engine import bulk
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.language.limits import FILE_LENGTH
from movekeeper.runtime.rates import family_payer, member_payer
from movekeeper.runtime.service import Service

# Escaped as JSON, a file may take three times its bytes.
JSON_BYTES = 3 * FILE_LENGTH + http.BODY_BYTES
# The most quotation marks in a body: each value may have two around its key and two around itself.
_QUOTES = 4 * bulk.VALUES


async def _payer_among(service: Service, caller: Caller, senders: Iterable[Who]) -> str:
    """Who pays for the caller, if they are any of these."""
    payer = service.rates.payer(caller.credential, caller.address)
    for who in senders:
        try:
            if not who.needs_token:
                caller.check_api_key(service.settings.api_keys)
                return payer
            viewer = caller.member_of(
                state := await service.campaigns.current(caller.campaign_id())
            )
            check_role(viewer, who)
            return member_payer(state.id, viewer.via_member_id or viewer.member_id)
        except Refusal as refusal:
            if refusal.retry_after is not None:
                raise
    service.rates.charge(payer, 1)
    message = f"{http.too_large().message} Only a caller who may send a game file can send more."
    raise Refusal(Code.TOO_LARGE, message)


def only_a_file() -> Refusal:
    return Refusal(Code.TOO_LARGE, f"{http.too_large().message} Only a game file can add to that.")


def _check_one_long_text(body: bytes) -> None:
    pieces = body.replace(b"\\\\", b"..").replace(b'\\"', b"..").split(b'"', _QUOTES)
    if len(body) - max(map(len, pieces[1:-1:2]), default=0) > http.BODY_BYTES:
        raise only_a_file()


@asynccontextmanager
async def body_with_file(
    request: Request, caller: Caller, senders: Iterable[Who], is_json: bool = True
) -> AsyncIterator[str]:
    """Its text, which has room in the instance's memory until the block ends."""
    service, most = http.service_of(request), JSON_BYTES if is_json else FILE_LENGTH
    payer, taken = "", 0
    take: Callable[[int], None] | None = None

    async def more(length: int, received: int) -> None:
        nonlocal payer, take, taken
        if length > most:
            limit = f"A homebrew file has at most {FILE_LENGTH} bytes"
            raise Refusal(Code.TOO_LARGE, f"{limit}, and a body that holds one has {most}.")
        if take is None:
            payer = await _payer_among(service, caller, senders)
            take = held.enter_context(service.long_bodies.upload(family_payer(payer) or payer))
        take(received - taken)
        taken = received

    with ExitStack() as held:
        try:
            text = await http.read_text(request, more)
            if taken and is_json:
                await asyncio.to_thread(lambda: _check_one_long_text(text.encode()))
        except Refusal:
            if taken:
                service.rates.charge(payer, taken // BYTES_A_REQUEST)
            raise
        yield text
