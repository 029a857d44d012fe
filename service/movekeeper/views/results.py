"""What one viewer is shown of a decision: the reply to a write, or a commit in a stream."""

from collections.abc import Callable, Iterable, Mapping
from itertools import compress, filterfalse
from operator import is_, is_not, itemgetter
from typing import Any, TypeVar

from movekeeper.commands.decide import Decision
from movekeeper.engine.commits import Commit
from movekeeper.engine.events.rulings import PlayReopened
from movekeeper.engine.model import unchecked
from movekeeper.engine.play import Play, Prompt
from movekeeper.engine.start_play import started_at
from movekeeper.engine.state import State
from movekeeper.engine.viewer import Viewer
from movekeeper.views import shown
from movekeeper.views.visibility import Sight, each_seen

T = TypeVar("T")
V = TypeVar("V")

# If `Sight.details` changes, so does one of these. Most commits change none of them.
_DETAILS = itemgetter(
    "name",
    "external_id",
    "settings",
    "gm_notes",
    "scene",
    "session",
    "paused",
    "seed_hashes",
    "shared",
)
# What `State` and `Changes` both hold by these names. The characters bear on those after them.
_THINGS: tuple[tuple[str, Callable[[Sight, Any], object]], ...] = (
    ("characters", Sight.character),
    ("members", Sight.member),
    ("threats", Sight.threat),
    ("tracks", Sight.track),
    ("clues", Sight.clue),
    ("owed_moves", Sight.owed_move),
    ("prompts", Sight.prompt),
    ("plays", Sight.play),
)
REFETCH = shown.Changes(
    details=None,
    members=(),
    characters=(),
    threats=(),
    tracks=(),
    clues=(),
    owed_moves=(),
    prompts=(),
    plays=(),
    removed_ids=(),
    refetch=True,
)


def _changes_since(before: State, sight: Sight) -> shown.Changes:
    """What differs, in a viewer's eyes, from the state one commit earlier."""
    after, was = sight.state, Sight(before, sight.viewer)
    if after.rewrites != before.rewrites or before.version == 0:
        return REFETCH
    if after.members is not before.members:
        me = sight.viewer.member_id or ""
        if len({it.members[me].role for it in (before, after) if me in it.members}) > 1:
            return REFETCH
    removed: list[str] = []
    then, now = vars(before), vars(after)
    changes: dict[str, Any] = {"refetch": False}
    if _DETAILS(then) != _DETAILS(now) and (details := sight.details()) != was.details():
        changes["details"] = details
    # The kinds of thing that may look different, although none of them has changed.
    in_doubt: set[str] = set()
    for kind, see in _THINGS:
        old, new = then[kind], now[kind]
        if old is not new or kind in in_doubt:
            if kind == "plays":
                old = {key: play for key, play in old.items() if key in new}
            changes[kind] = _differing(was, sight, removed, old, new, see, kind in in_doubt)
            if kind == "characters":
                in_doubt = _hanging_on(changes[kind], before, any_gone=bool(removed))
    return REFETCH.but(**changes, removed_ids=tuple(removed))


def _hanging_on(changed: Iterable[shown.Character], before: State, any_gone: bool) -> set[str]:
    """A character's tracks drop out of sight with them, and come back with them. Who may cancel a
    prompt depends on whose character's play it is."""
    kinds = {"tracks"} if any_gone else set()
    for now in changed:
        if then := before.characters.get(now.id):
            if then.hidden:
                kinds.add("tracks")
            if then.member_id != now.member_id:
                kinds.add("prompts")
    return kinds


def _differing(
    was: Sight,
    sight: Sight,
    removed: list[str],
    old: Mapping[str, T],
    new: Mapping[str, T],
    see: Callable[[Sight, T], V | None],
    compare_all: bool,
) -> tuple[V, ...]:
    """The views of the things that look different now. Those gone from sight go on `removed`."""
    keys: Iterable[str]
    if not old:
        keys = new
    elif len(old) == len(new) and all(map(is_, old, new)):
        # The usual case, and one that needs no Python for each of 500 characters.
        keys = compress(new, map(is_not, old.values(), new.values()))
    else:
        for key in filterfalse(new.__contains__, old):
            if see(was, old[key]):
                removed.append(key)
        keys = compress(new, map(is_not, map(old.get, new), new.values()))
    changed = []
    for key in new if compare_all else keys:
        then, now = see(was, old[key]) if key in old else None, see(sight, new[key])
        if now is None and then is not None:
            removed.append(key)
        elif now is not None and (then is None or now != then):
            changed.append(now)
    return tuple(changed)


def _changes_of(decision: Decision, sight: Sight) -> shown.Changes:
    for entry in decision.commit.entries:
        fact = entry.fact
        if type(fact) is PlayReopened and any(map(sight.viewer.within, fact.set_off_seen_by)):
            return REFETCH
    return _changes_since(decision.before, sight)


def _is_part_of(commit: Commit, play: Play, before: State) -> bool:
    """The command's own play, one that it started, or one that had waited for its play to end."""
    if play.id == commit.play_id or (was := before.plays.get(play.id)) is None:
        return True
    went_on = play.prompt_ids != was.prompt_ids
    return went_on and started_at(play.id) == started_at(commit.play_id or "")


def _open_prompts(decision: Decision, sight: Sight) -> tuple[shown.Prompt, ...]:
    after = decision.after
    prompts: list[Prompt] = []
    for each in after.plays.values():
        if each.prompt_ids and _is_part_of(decision.commit, each, decision.before):
            prompts += (after.prompts[key] for key in each.prompt_ids)
    return each_seen(sight.prompt, prompts) if prompts else ()


def see_result(decision: Decision, viewer: Viewer, minimal: bool = False) -> shown.Result:
    """A `minimal` one has the play and its prompts, and no events or changes."""
    commit, after = decision.commit, decision.after
    sight = Sight(after, viewer)
    play = after.plays.get(commit.play_id or "")
    changes, changed = REFETCH if minimal else _changes_of(decision, sight), None
    for view in changes.plays:
        if view.id == commit.play_id:
            changed = view
    events, sentences = sight.events(
        () if minimal else each_seen(sight.entry, commit.entries), after
    )
    return unchecked(
        shown.Result,
        version=commit.version,
        play=changed or (sight.play(play) if play else None),
        events=events,
        sentences=sentences,
        prompts=_open_prompts(decision, sight),
        changes=changes,
    )


def see_live(decision: Decision, viewer: Viewer) -> shown.LiveCommit | None:
    """A commit for a stream or a webhook, or None if it holds nothing for this viewer."""
    sight = Sight(decision.after, viewer)
    commit = sight.commit(decision.commit, decision.after)
    if commit is None:
        return None
    return unchecked(shown.LiveCommit, **vars(commit), changes=_changes_of(decision, sight))
