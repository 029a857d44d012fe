"""Reaching a server: requests that are safely sent again, and a stream that resumes."""

import json
import random
import time
import uuid
from collections.abc import Generator, Iterator, Mapping
from typing import Any, Self

import httpx

from movekeeper.client.shapes import Json, LiveCommit

_WORTH_RETRYING = (429, 502, 503, 504)
# A stream's keep-alives come three times as often.
_SILENCE_SECONDS = 45


class Refused(Exception):
    """The server turned a request down, and changed nothing unless the `status` is 503."""

    def __init__(
        self,
        status: int,
        code: str,
        detail: str,
        field: str | None = None,
        *,
        to_version: int | None = None,
    ) -> None:
        super().__init__(f"{code}: {detail}")
        self.status = status
        self.code = code
        self.detail = detail
        self.field = field
        # For an undo that would take other plays with it: send this to go ahead.
        self.to_version = to_version


def _refused(problem: Json) -> Refused:
    return Refused(
        problem["status"],
        problem["code"],
        problem["detail"],
        problem["field"],
        to_version=problem["toVersion"],
    )


def _accepted(response: httpx.Response) -> httpx.Response:
    if response.headers.get("content-type") == "application/problem+json":
        raise _refused(json.loads(response.read()))
    return response.raise_for_status()


def _may_pass(error: Exception) -> bool:
    if isinstance(error, httpx.HTTPStatusError):
        return error.response.status_code in _WORTH_RETRYING
    if isinstance(error, Refused):
        return error.status in _WORTH_RETRYING
    return not isinstance(error, httpx.UnsupportedProtocol | httpx.LocalProtocolError)


def _commits_in(lines: Iterator[str]) -> Iterator[LiveCommit]:
    fields: dict[str, str] = {}
    for line in lines:
        name, _, value = line.partition(": ")
        fields[name] = value
        if not line:
            if fields.get("event") == "refusal":
                raise _refused(json.loads(fields["data"]))
            if "data" in fields and "event" not in fields:
                yield json.loads(fields["data"])
            fields = {}


class Connection:
    """The untyped half of `Client`. A path with no leading slash is within the token's campaign."""

    def __init__(
        self,
        server: str | httpx.Client,
        token: str | None = None,
        *,
        act_as: str | None = None,
        retries: int = 5,
    ) -> None:
        self.http = httpx.Client(base_url=server, timeout=30) if isinstance(server, str) else server
        self.token = token
        self._act_as = act_as
        self._retries = retries
        self._key: str | None = None
        self._owns_http = isinstance(server, str)

    def close(self) -> None:
        """Close the connections, if this client opened them."""
        if self._owns_http:
            self.http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def with_token(self, token: str | None) -> Self:
        """A client for somebody else, on the same connections."""
        return type(self)(self.http, token, retries=self._retries)

    def acting_as(self, member_id: str) -> Self:
        """With a GM's token: a client that acts and sees as another member."""
        return type(self)(self.http, self.token, act_as=member_id, retries=self._retries)

    def with_key(self, key: str) -> Self:
        """A client for one write, with your idempotency key in place of a random one."""
        keyed = type(self)(self.http, self.token, act_as=self._act_as, retries=self._retries)
        keyed._key = key
        return keyed

    @property
    def campaign_id(self) -> str:
        if not self.token or self.token.count("_") != 2:
            raise ValueError("This client has no member's token, and so no campaign.")
        return self.token.split("_")[1]

    @property
    def headers(self) -> dict[str, str]:
        """What says who is calling."""
        bearer = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        return bearer | ({"Act-As": self._act_as} if self._act_as else {})

    def url(self, path: str) -> str:
        if path.startswith("/"):
            return path
        return f"/v1/campaigns/{self.campaign_id}/{path}".rstrip("/")

    def request(
        self,
        method: str,
        path: str,
        body: Mapping[str, Any] | None = None,
        *,
        query: Mapping[str, Any] | None = None,
        key: str | None = None,
    ) -> Json:
        headers = self.headers
        if method != "GET":
            key = self._key if key is None else key
            headers["Idempotency-Key"] = str(uuid.uuid4()) if key is None else key
        request = self.http.build_request(
            method, self.url(path), json=body, params=query, headers=headers
        )
        response = self._send(request)
        reply: Json = response.json() if _accepted(response).content else {}
        return reply

    def _send(self, request: httpx.Request) -> httpx.Response:
        for attempt in range(self._retries):
            wait = 0.2 * 2**attempt
            try:
                response = self.http.send(request)
                if response.status_code not in _WORTH_RETRYING:
                    return response
                after = response.headers.get("retry-after", "")
                wait = int(after) if after.isdigit() else wait
            except httpx.TransportError as error:
                if not _may_pass(error):
                    raise
            time.sleep(wait)
        return self.http.send(request)

    def get(self, path: str = "", /, **query: Any) -> Json:
        return self.request("GET", path, query=query)

    def post(self, path: str, /, **body: Any) -> Json:
        return self.request("POST", path, body)

    def patch(self, path: str = "", /, **body: Any) -> Json:
        return self.request("PATCH", path, body)

    def delete(self, path: str, /, **query: Any) -> Json:
        return self.request("DELETE", path, query=query)

    def stream(self, after: int | None = None) -> Generator[LiveCommit, None, None]:
        """The commits after a version, or after this call, each with its `changes`.

        Once it has connected, it resumes for as long as it takes. It ends only by raising
        `Refused`, as when the token is revoked, or when you `close` it.
        """
        return self._follow({"after": self.get()["version"] if after is None else after})

    def _follow(self, cursor: Json) -> Generator[LiveCommit, None, None]:
        url, connected, failures = self.url("stream"), False, 0
        while True:
            try:
                with self.http.stream(
                    "GET", url, params=cursor, headers=self.headers, timeout=_SILENCE_SECONDS
                ) as response:
                    lines = _accepted(response).iter_lines()
                    connected = True
                    for commit in _commits_in(lines):
                        cursor = {"after": commit["version"], "afterTag": commit["tag"]}
                        failures = 0
                        yield commit
            except (httpx.TransportError, httpx.HTTPStatusError, Refused) as error:
                if not _may_pass(error) or (not connected and failures >= self._retries):
                    raise
            # At random, so that a stopped instance's clients do not all come back at once.
            time.sleep(random.uniform(0.1, 0.2) * 2 ** min(failures, 4))
            failures += 1
