"""Stopping a write that was sent and never answered."""

from movekeeper.api.call import Call
from movekeeper.api.operation import operation
from movekeeper.engine.model import Model
from movekeeper.engine.refusals import Code, Refusal


class Withdrawal(Model):
    """What became of a write that you tried to stop."""

    too_late: bool
    """If true it had already happened, and it stands. If false it never will."""


@operation("POST", "withdrawals")
async def withdraw_write(call: Call) -> Withdrawal:
    """Stop a write of yours that got no reply, by sending its idempotency key here.

    It knows nothing of the safety pause, a fork, an erasure or a change to a webhook.
    """
    if call.idempotency_key is None:
        message = "Send the idempotency key of the write that you want to stop."
        raise Refusal(Code.INVALID_INPUT, message, "idempotencyKey")
    try:
        # An empty commit takes the key, so that the write is refused whenever it arrives.
        await call.commit(lambda table: None)
    except Refusal as refusal:
        if refusal.code is not Code.IDEMPOTENCY_KEY_REUSED:
            raise
        return Withdrawal(too_late=True)
    return Withdrawal(too_late=False)
