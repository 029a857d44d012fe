"""Keeping a campaign within the sizes that an import takes, and one player within their share.

Only growth is refused, so a campaign that is already larger plays on and can be cut down.
"""

from collections.abc import Iterable

from movekeeper.engine import limits
from movekeeper.engine.carrying import HomebrewHoldChanged
from movekeeper.engine.commits import Commit, size_of
from movekeeper.engine.events.base import Effect
from movekeeper.engine.events.campaign import SceneEnded
from movekeeper.engine.events.characters import CharacterCreated, CounterChanged, GmNotesWritten
from movekeeper.engine.events.homebrew import EditionAdopted, HomebrewStored, SheetFitted
from movekeeper.engine.events.members import InviteRevoked, MemberRemoved, TokenIssued, TokenRevoked
from movekeeper.engine.model import Model
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.state import State
from movekeeper.engine.viewer import Viewer

# The rules may add this much to a sheet that is full, such as a Harm or some hold.
_SMALL_GROWTH = 512
# An edit of a number may lengthen one that is over the limit already by a few digits.
_DIGITS = 16
# The whole state is weighed once in each stretch of this many bytes of the log.
_WEIGHING_STRETCH = 2**20
# However full the log is, a GM can get back in, and can shut somebody out.
_ACCESS = (InviteRevoked, MemberRemoved, TokenIssued, TokenRevoked)
_WITH_RULES = (HomebrewStored, EditionAdopted, SheetFitted)
_WRITTEN = (CharacterCreated, GmNotesWritten)


def _size(size: int) -> str:
    return f"{size // 2**20} MiB" if size >= 2**20 else f"{size // 2**10} KiB"


def _too_much(message: str) -> Refusal:
    return Refusal(Code.LIMIT_REACHED, message)


def _thing(state: State, thing_id: str) -> Model | None:
    return state.characters.get(thing_id) or state.threats.get(thing_id)


def _changed_ids(commit: Commit) -> set[str]:
    """A counter or a hold that a play moves is left out: it adds very little, to a short list."""
    ids = set()
    for entry in commit.entries:
        if type(fact := entry.fact) in (CounterChanged, HomebrewHoldChanged) and commit.play_id:
            continue
        if isinstance(fact, Effect):
            ids.add(fact.subject_id)
        if isinstance(fact, _WRITTEN):
            ids.add(fact.character_id)
    return ids


def _total(things: Iterable[Model]) -> int:
    return sum(map(size_of, things))


def _check_things(before: State, commit: Commit, after: State, viewer: Viewer) -> None:
    if after.characters is before.characters and after.threats is before.threats:
        return
    grew = False
    by_rules = commit.play_id or any(isinstance(e.fact, SceneEnded) for e in commit.entries)
    for thing_id in _changed_ids(commit):
        old, new = _thing(before, thing_id), _thing(after, thing_id)
        size = size_of(new) if new else 0
        if size <= limits.SHEET_BYTES and after.log_bytes <= limits.PLAYER_BYTES:
            continue
        much = size - (size_of(old) if old else 0) > (_SMALL_GROWTH if by_rules else _DIGITS)
        if much and size > limits.SHEET_BYTES:
            raise _too_much(
                f"A character or a threat may take {_size(limits.SHEET_BYTES)}, and this would "
                f"make one take {size} bytes. Shorten or remove some of its texts."
            )
        grew = grew or much
    # All that a campaign holds is in its log too, so a short log means small sheets.
    if not grew or after.log_bytes <= limits.PLAYER_BYTES:
        return
    own = (each for each in after.characters.values() if each.member_id == viewer.member_id)
    if not viewer.is_gm and _total(own) > limits.PLAYER_BYTES:
        raise _too_much(
            f"One player's characters may take {_size(limits.PLAYER_BYTES)} between them. "
            "Shorten some of their texts, or remove one."
        )
    things = (*after.characters.values(), *after.threats.values())
    if after.log_bytes > limits.CAST_BYTES and _total(things) > limits.CAST_BYTES:
        raise _too_much(
            f"A campaign's characters and threats may take {_size(limits.CAST_BYTES)} between "
            "them. Shorten some of their texts, or remove some."
        )


def _check_state(before: State, after: State) -> None:
    if before.log_bytes // _WEIGHING_STRETCH == after.log_bytes // _WEIGHING_STRETCH:
        return
    most = limits.STATE_BYTES - 4 * limits.COMMIT_BYTES
    size = size_of(after)
    if size > most and size_of(before) < min(size - _SMALL_GROWTH, limits.STATE_BYTES):
        raise _too_much(
            f"A campaign may take {_size(most)}. Answer or cancel some prompts, or shorten some "
            "sheets."
        )


def prompts_started_by(state: State, member_id: str | None) -> int:
    return sum(len(p.prompt_ids) for p in state.plays.values() if p.started_by == member_id)


def no_room_for_own_prompts() -> Refusal:
    share = limits.OPEN_PROMPTS_PER_PLAYER
    return _too_much(f"Your moves wait on {share} prompts. Some must be answered or cancelled.")


def _check_prompts(before: State, after: State, viewer: Viewer) -> None:
    """A move is judged before its dice. But edits and answers can open prompts too."""
    count, share = len(after.prompts), limits.OPEN_PROMPTS_PER_PLAYER
    if count <= max(len(before.prompts), share):
        return
    if count > limits.PROMPTS_AT_ALL:
        raise _too_much(f"{len(before.prompts)} prompts are open. Answer or cancel some first.")
    then, now = (prompts_started_by(state, viewer.member_id) for state in (before, after))
    if not viewer.is_gm and share <= then < now:
        raise no_room_for_own_prompts()


def _is_too_long(commit: Commit, size: int) -> bool:
    if len(commit.entries) > limits.COMMIT_ENTRIES:
        return True
    if size <= limits.COMMIT_BYTES:
        return False
    with_rules = any(isinstance(e.fact, _WITH_RULES) for e in commit.entries)
    return not with_rules or size > limits.COMMIT_WITH_RULES_BYTES


def check_sizes(before: State, commit: Commit, after: State, viewer: Viewer) -> None:
    if after.erased:
        return
    if _is_too_long(commit, after.log_bytes - before.log_bytes):
        raise _too_much(
            f"One request may record {_size(limits.COMMIT_BYTES)} and {limits.COMMIT_ENTRIES} "
            "changes. Do it in smaller steps."
        )
    # A log that was already too long for an import plays on: refusing would gain nothing.
    full = after.log_bytes > limits.LOG_BYTES and before.log_bytes < limits.IMPORT_BYTES
    if full and not any(isinstance(entry.fact, _ACCESS) for entry in commit.entries):
        raise _too_much(
            f"This campaign's log is full, at {_size(limits.LOG_BYTES)}. Fork it from an earlier "
            "version, or start another."
        )
    if after.prompts is not before.prompts:
        _check_prompts(before, after, viewer)
    _check_things(before, commit, after, viewer)
    _check_state(before, after)
