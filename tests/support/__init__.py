from contextlib import contextmanager

import pytest

from movekeeper.client import Refused


@contextmanager
def refused(status, code, field=...):
    """The block's request is refused. Gives the refusal, as `.value`, afterwards."""
    with pytest.raises(Refused) as caught:
        yield caught
    assert (caught.value.status, caught.value.code) == (status, code), caught.value.detail
    assert field in (..., caught.value.field), caught.value.field


def member_id(client):
    return client.get("/v1/me")["member"]["id"]


def types(result):
    return [event["type"] for event in result["events"]]
