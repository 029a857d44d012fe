"""Files that come as a request's body: one by itself, or several in a form."""

from collections.abc import Callable, Iterator
from email.parser import HeaderParser
from typing import TypeVar

from anyio.lowlevel import RunVar

from movekeeper.api import http
from movekeeper.api.call import Call
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.importers.sources import FILES, Source, too_large
from movekeeper.runtime.background import off_loop

FORM = "multipart/form-data"
UPLOAD_BYTES = 32 * 2**20
UPLOAD_SECONDS = 120
_HEADER_BYTES = 2**11


Files = Iterator[Source]
T = TypeVar("T")

# Those who have an upload under way. Each upload is held in memory until its turn comes.
_senders: RunVar[set[str]] = RunVar("senders of uploads")
_AT_ONCE = 4


async def with_files(call: Call, work: Callable[[Files], T]) -> T:
    """Do some work on the request's files, off the event loop and one request at a time."""
    if (senders := _senders.get(None)) is None:
        _senders.set(senders := set[str]())
    sender = call.service.rates.payer(None, call.caller.address)
    if sender in senders or len(senders) >= _AT_ONCE:
        raise Refusal(Code.UNAVAILABLE, "Another import is being read. Retry.", retry_after=2)
    senders.add(sender)
    try:
        body = await http.read_body(call.request, UPLOAD_BYTES, UPLOAD_SECONDS)
        content_type = call.request.headers.get("content-type", "")
        # A small zip may hold a long game.
        return await off_loop(lambda: work(_files_in(body, content_type)), "sent", UPLOAD_BYTES)
    finally:
        senders.remove(sender)


def _cut_short() -> Refusal:
    return Refusal(Code.UNREADABLE_BODY, "The form is cut short, or lacks its boundary.")


def _files_in(body: bytes, content_type: str) -> Files:
    headers = HeaderParser().parsestr(f"Content-Type: {content_type[:_HEADER_BYTES]}")
    if headers.get_content_type() != FORM:
        yield Source("upload", body)
        return
    boundary = b"\r\n--" + (headers.get_boundary() or "").encode(errors="replace")
    _, *parts = (b"\r\n" + body).split(boundary, FILES + 1)
    if not parts or not parts.pop().startswith(b"--"):
        crowded = len(parts) >= FILES
        raise too_large(f"An import reads at most {FILES:,} files.") if crowded else _cut_short()
    for part in parts:
        head, blank_line, data = part.partition(b"\r\n\r\n")
        if not blank_line:
            raise _cut_short()
        lines = head[:_HEADER_BYTES].lstrip().decode(errors="replace")
        yield Source(HeaderParser().parsestr(lines).get_filename() or "upload", data)
