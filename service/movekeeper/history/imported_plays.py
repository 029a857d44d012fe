"""Running the steps of plays that came from a file, which may be valid and yet make no sense."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.start_play import is_imported
from movekeeper.engine.state import State
from movekeeper.language.library import RulesNeeded

log = logging.getLogger(__name__)


def any_imported(state: State, play_ids: Iterable[str]) -> bool:
    return any(is_imported(state, each) for each in play_ids)


@contextmanager
def refusing_if_imported(imported: bool, advice: str, field: str | None = None) -> Iterator[None]:
    """An imported play's steps may fail in any way. Any other's failure is the server's own."""
    try:
        yield
    except Exception as error:
        if isinstance(error, Refusal | RulesNeeded) or not imported:
            raise
        log.warning("An imported play cannot go on", exc_info=True)
        message = f"That leads to an imported play's steps, which do not fit the game. {advice}"
        raise Refusal(Code.RULES_FORBID, message, field) from None
