"""Replies that a client may keep, and ask about again by their `ETag`."""

from hashlib import sha256

from starlette.requests import Request
from starlette.responses import Response

# The operations that describe games, which seldom change.
CATALOGUE = frozenset(("games", "game", "campaignGame"))


def cacheable(request: Request, body: bytes, media_type: str = "application/json") -> Response:
    """A cache must ask each time, so it never shows what its user could no longer read."""
    tag = f'"{sha256(body).hexdigest()[:32]}"'
    headers = {"ETag": tag, "Cache-Control": "private, no-cache", "Vary": "Accept"}
    # A proxy that compresses a reply marks its tag as weak.
    held = ",".join(request.headers.getlist("if-none-match")).split(",")
    if {tag, "*"} & {each.strip().removeprefix("W/") for each in held}:
        return Response(None, 304, headers)
    return Response(body, 200, headers, media_type)
