"""A small client for the REST API. Replies are the API's own JSON."""

import time
import uuid
from collections.abc import Mapping
from typing import Any, Self

import httpx

__all__ = ["Client", "Json", "Refused"]

Json = dict[str, Any]


class Refused(Exception):
    """The server turned a request down, and changed nothing."""

    def __init__(self, status: int, code: str, detail: str, field: str | None = None) -> None:
        super().__init__(f"{code}: {detail}")
        self.status = status
        self.code = code
        self.detail = detail
        self.field = field


class Client:
    """Speaks for one token. A path with no leading slash is within that token's campaign.

    Every write has an idempotency key, so a request whose answer was lost is safely sent again.
    """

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

    def with_token(self, token: str | None) -> Self:
        """A client for somebody else, on the same connections."""
        return type(self)(self.http, token, retries=self._retries)

    def acting_as(self, member_id: str) -> Self:
        """With a GM's token: a client that acts and sees as another member."""
        return type(self)(self.http, self.token, act_as=member_id, retries=self._retries)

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
            headers["Idempotency-Key"] = str(uuid.uuid4()) if key is None else key
        request = self.http.build_request(
            method, self.url(path), json=body, params=query, headers=headers
        )
        response = self._send(request)
        if response.headers.get("content-type") == "application/problem+json":
            problem = response.json()
            raise Refused(problem["status"], problem["code"], problem["detail"], problem["field"])
        reply: Json = response.json() if response.raise_for_status().content else {}
        return reply

    def _send(self, request: httpx.Request) -> httpx.Response:
        for attempt in range(self._retries):
            wait = 0.2 * 2**attempt
            try:
                response = self.http.send(request)
                if response.status_code not in (429, 502, 503, 504):
                    return response
                after = response.headers.get("retry-after", "")
                wait = int(after) if after.isdigit() else wait
            except httpx.TransportError:
                pass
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

    def move(self, move: str, character_id: str, /, **inputs: Any) -> Json:
        return self.post(f"moves/{move}", characterId=character_id, **inputs)

    def answer(self, prompt: Mapping[str, Any], /, *options: str, **said: Any) -> Json:
        picked = {"options": list(options)} if options else {}
        return self.post(f"prompts/{prompt['id']}/answer", **picked, **said)
