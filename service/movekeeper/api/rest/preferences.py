"""The `Prefer` header of RFC 7240. A preference that is not known, or not readable, is ignored."""

import re

from starlette.requests import Request

MINIMAL = "return=minimal"

_LONGEST = 1000
# A comma within quotes does not end a preference.
_PREFERENCE = re.compile(r'(?:[^,"]|"(?:[^"\\]|\\.)*"?)+')


def prefers_minimal(request: Request) -> bool:
    """If `return` is given more than once, the first counts."""
    for preference in _PREFERENCE.findall(",".join(request.headers.getlist("prefer"))[:_LONGEST]):
        name, _, value = preference.partition(";")[0].partition("=")
        if name.strip().lower() == "return":
            return value.strip() in ("minimal", '"minimal"')
    return False
