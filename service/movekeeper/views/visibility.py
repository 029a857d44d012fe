"""Who sees what. Every way out of the service goes through a `Sight`.

It builds each view from an allow-list, so a new field of the state stays private until it is
named here. An event's audience was fixed when it was written; the viewer's role is today's.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import compress, filterfalse
from operator import attrgetter, is_, is_not, itemgetter
from typing import TypeVar

from movekeeper.commands.answers import can_answer, can_cancel
from movekeeper.commands.decide import Decision
from movekeeper.engine import dice
from movekeeper.engine.commits import Commit, Entry
from movekeeper.engine.events.base import Effect, Event
from movekeeper.engine.events.characters import CharacterCreated, SheetRevised
from movekeeper.engine.events.rulings import PlayReopened
from movekeeper.engine.model import unchecked
from movekeeper.engine.play import Play, PlayStatus, Prompt
from movekeeper.engine.start_play import started_at
from movekeeper.engine.state import Character, Clue, Invite, Member, OwedMove, State, Threat, Token
from movekeeper.engine.tracks import Track
from movekeeper.engine.viewer import ONLOOKER, Viewer
from movekeeper.views import shown

T = TypeVar("T")
V = TypeVar("V")

# All of the state that `Sight.details` reads. Most commits change none of it.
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


def each_seen(see: Callable[[T], V | None], things: Iterable[T]) -> tuple[V, ...]:
    return tuple([view for view in map(see, things) if view is not None])


def _story(play: Play, viewer: Viewer) -> str:
    story = play.headline
    for line in play.lines:
        if line.seen_by is None or viewer.within(line.seen_by):
            story += " " + line.text
    return story


def _named(roll: dice.Roll, play: Play) -> dice.Roll:
    return roll if roll.name else roll.but(name=play.move_name)


def _public_text(entry: Entry) -> str | None:
    if entry.seen_by is None:
        return entry.text if isinstance(entry.fact, Event) else None
    return entry.instead.text if entry.instead else None


def edits_a_sheet(commit: Commit) -> bool:
    return any(isinstance(entry.fact, SheetRevised) for entry in commit.entries)


@dataclass(slots=True)
class Sight:
    """A state, as one viewer sees it. A method returns None for what they may not see."""

    state: State
    viewer: Viewer

    def member(self, member: Member) -> shown.Member:
        return unchecked(
            shown.Member,
            id=member.id,
            name=member.name,
            label=member.label,
            role=member.role,
            external_id=member.external_id,
        )

    def token(self, token: Token) -> shown.Token | None:
        if not self.viewer.within((token.member_id,)):
            return None
        return shown.Token(id=token.id, member_id=token.member_id, label=token.label)

    def invite(self, invite: Invite) -> shown.Invite | None:
        if not self.viewer.is_gm:
            return None
        return shown.Invite(
            id=invite.id, role=invite.role, uses_left=invite.uses_left, expires_at=invite.expires_at
        )

    def character(self, character: Character) -> shown.Character | None:
        is_gm = self.viewer.is_gm
        if character.hidden and not is_gm:
            return None
        cover = self.state.covers.get(character.id)
        character = self.viewer.character(self.state, character)
        return unchecked(
            shown.Character,
            id=character.id,
            version=character.gm_version if is_gm else character.version,
            name=character.name,
            label=character.label,
            member_id=character.member_id,
            hidden=character.hidden,
            gm_notes=character.gm_notes if is_gm else None,
            external_id=character.external_id,
            sheet=character.sheet,
            secrets=cover.secrets_in(character.sheet) if cover else (),
        )

    def threat(self, threat: Threat) -> Threat | None:
        if threat.hidden and not self.viewer.is_gm:
            return None
        cover, seen = self.state.covers.get(threat.id), self.viewer.threat(self.state, threat)
        return seen.but(secrets=cover.secrets_in(seen)) if cover else seen

    def track(self, track: Track) -> shown.Track | None:
        if not self.viewer.within(self.state.who_sees(track)):
            return None
        return unchecked(
            shown.Track,
            id=track.id,
            version=track.version,
            name=track.name,
            kind=track.kind,
            size=track.size,
            filled=track.filled,
            hidden=track.hidden,
            secret=track.seen_by is not None,
            character_id=track.character_id,
            fields=track.fields,
        )

    def clue(self, clue: Clue) -> shown.Clue | None:
        if not self.viewer.within(clue.seen_by):
            return None
        return shown.Clue(id=clue.id, text=clue.text, character_id=clue.character_id)

    def owed_move(self, owed: OwedMove) -> shown.OwedMove | None:
        if not self.viewer.is_gm:
            return None
        return unchecked(
            shown.OwedMove,
            id=owed.id,
            play_id=owed.play_id,
            character_id=owed.character_id,
            move=owed.move,
            move_name=owed.move_name,
            opened_at=owed.opened_at,
        )

    def inbox(self) -> shown.Inbox:
        state, viewer = self.state, self.viewer
        me = (viewer.member_id, None) if viewer.is_gm else (viewer.member_id,)
        mine = each_seen(self.prompt, (p for p in state.prompts.values() if p.member_id in me))
        dated = (shown.WaitingPrompt(**dict(p), opened_at=state.opened_at[p.id]) for p in mine)
        return shown.Inbox(
            prompts=tuple(sorted(dated, key=attrgetter("opened_at"))),
            owed_moves=each_seen(self.owed_move, state.owed_moves.values()),
        )

    def prompt(self, prompt: Prompt) -> shown.Prompt | None:
        play = self.state.plays[prompt.play_id]
        if not self.viewer.within(play.seen_by):
            return None
        mine = can_answer(self.viewer, prompt)
        ask = prompt.ask if mine else prompt.as_others_see_it
        return unchecked(
            shown.Prompt,
            id=prompt.id,
            kind=ask.kind,
            play_id=play.id,
            member_id=prompt.member_id,
            character_id=ask.character_id or play.character_id,
            question=ask.question,
            can_answer=mine,
            can_cancel=can_cancel(self.viewer, prompt, self.state),
            options=ask.options,
            pick=ask.pick,
            number=ask.number,
            sealed=ask.sealed,
            text=ask.text,
            dice=ask.dice,
            fields=ask.fields,
        )

    def play(self, play: Play) -> shown.Play | None:
        """A blind roll's maker is told that it is done, since its waiting would tell them more."""
        whole = self.viewer.within(play.seen_by)
        if not whole and (play.known_to is None or play.known_to != self.viewer.member_id):
            return None
        roll = _named(play.roll, play) if whole and play.roll else None
        rolls: tuple[dice.Roll, ...] = (roll,) if roll else ()
        if whole and play.several_rolls:
            rolls = tuple(_named(each, play) for each in play.several_rolls)
        return unchecked(
            shown.Play,
            id=play.id,
            move=play.move,
            character_id=play.character_id,
            target_ids=play.target_ids,
            status=play.status if whole else PlayStatus.DONE,
            outcome=play.outcome if whole else None,
            roll=roll,
            rolls=rolls,
            audience=play.audience,
            note=play.note,
            summary=(
                _story(play, self.viewer)
                if whole
                else f"Only the GM sees how this {play.move_name} turns out."
            ),
            public_summary=_story(play, ONLOOKER) if play.seen_by is None else None,
        )

    def details(self) -> shown.CampaignDetails:
        state = self.state
        assert state.settings is not None, "a campaign has settings from its first commit"
        return shown.CampaignDetails(
            name=state.name,
            game=state.game,
            external_id=state.external_id,
            settings=state.settings,
            gm_notes=state.gm_notes if self.viewer.is_gm else None,
            scene=state.scene,
            session=state.session,
            paused=state.paused,
            seeded=state.seed_phrase is not None,
            seed_hash=state.seed_hashes[dice.SeedKind.TABLE],
            **dict(state.shared if self.viewer.is_gm else state.shared.without_gm_only()),
        )

    def campaign(self) -> shown.Campaign:
        state = self.state
        plays = each_seen(self.play, state.plays.values())
        return shown.Campaign(
            **dict(self.details()),
            id=state.id,
            version=state.version,
            tag=state.tag or "",
            members=each_seen(self.member, state.members.values()),
            characters=each_seen(self.character, state.characters.values()),
            threats=each_seen(self.threat, state.threats.values()),
            tracks=each_seen(self.track, state.tracks.values()),
            clues=each_seen(self.clue, state.clues.values()),
            owed_moves=each_seen(self.owed_move, state.owed_moves.values()),
            prompts=each_seen(self.prompt, state.prompts.values()),
            plays=tuple(play for play in plays if play.status is PlayStatus.WAITING),
        )

    def entry(self, entry: Entry) -> Entry | None:
        """An event with its sentence, in the form that this viewer gets."""
        is_open = entry.seen_by is None and entry.cause_seen_by is None
        if is_open and type(entry.fact) is not CharacterCreated:
            return entry if isinstance(entry.fact, Event) else None
        within = self.viewer.within
        if not within(entry.seen_by):
            if (told := entry.instead) is None:
                return None
            entry = entry.but(fact=told.fact, text=told.text, seen_by=None, instead=None)
        if not isinstance(event := entry.fact, Event):
            return None
        if type(event) is CharacterCreated and not self.viewer.is_gm:
            entry = entry.but(fact=(event := event.but(sheet=event.sheet.for_players())))
        if within(entry.cause_seen_by):
            return entry
        if isinstance(event, Effect):
            return entry.but(fact=event.but(play_id=None, cause=None, actor_id=None))
        return entry.but(fact=event.but(play_id=None))

    def events(
        self, seen: Iterable[Entry], after: State
    ) -> tuple[tuple[Event, ...], tuple[str | None, ...]]:
        """The events of a commit's entries, and their sentences. An edit is stored without its
        sheet, and gets it from the state after that commit."""
        events: list[Event] = []
        sentences = []
        for entry in seen:
            event = entry.fact
            if isinstance(event, SheetRevised):
                if (character := after.characters.get(event.character_id)) is None:
                    continue
                event = event.with_sheet(self.viewer.character(after, character).sheet)
            if isinstance(event, Event):
                events.append(event)
                sentences.append(entry.text)
        return tuple(events), tuple(sentences)

    def commit(self, commit: Commit, after: State) -> shown.Commit | None:
        """One of this state's commits, or None if it holds nothing for this viewer.

        Only a commit that `edits_a_sheet` needs `after` to be the state just after it.
        """
        seen = each_seen(self.entry, commit.entries)
        if not seen:
            return None
        # A secret play can make another play's prompt change, which must not say who made it.
        knows_who = any(
            self.viewer.within(entry.cause_seen_by)
            and (commit.play_id is None or entry.fact.play_id in (None, commit.play_id))
            for entry in seen
        )
        events, sentences = self.events(seen, after)
        return unchecked(
            shown.Commit,
            version=commit.version,
            tag=commit.tag,
            at=commit.at,
            session=commit.session,
            member_id=commit.member_id if knows_who else None,
            via_member_id=commit.via_member_id if knows_who else None,
            summary=" ".join(entry.text for entry in seen if entry.text),
            public_summary=" ".join(filter(None, map(_public_text, commit.entries))) or None,
            events=events,
            sentences=sentences,
            undone=self.state.is_undone(commit.version) and any(e.fact.OF_THE_GAME for e in seen),
            imported=commit.version <= self.state.imported_version,
        )

    def changes(self, before: State) -> shown.Changes:
        """What differs, in this viewer's eyes, from the state one commit earlier."""
        after, was = self.state, Sight(before, self.viewer)
        if after.rewrites != before.rewrites or before.version == 0:
            return REFETCH
        if after.members is not before.members:
            me = self.viewer.member_id or ""
            if len({it.members[me].role for it in (before, after) if me in it.members}) > 1:
                return REFETCH
        removed: list[str] = []
        differing = partial(_differing, was, self, removed)
        characters = differing(before.characters, after.characters, Sight.character)
        # A character's tracks drop out of sight with them, and come back with them.
        came_or_went = bool(removed)
        # Who may cancel a prompt depends on whose character's play it is.
        handed_over = False
        for now in characters:
            if then := before.characters.get(now.id):
                came_or_went |= then.hidden
                handed_over |= then.member_id != now.member_id
        still_here = {key: play for key, play in before.plays.items() if key in after.plays}
        details = self.details() if _DETAILS(vars(before)) != _DETAILS(vars(after)) else None
        return unchecked(
            shown.Changes,
            details=details if details and details != was.details() else None,
            members=differing(before.members, after.members, Sight.member),
            characters=characters,
            threats=differing(before.threats, after.threats, Sight.threat),
            tracks=differing(before.tracks, after.tracks, Sight.track, came_or_went),
            clues=differing(before.clues, after.clues, Sight.clue),
            owed_moves=differing(before.owed_moves, after.owed_moves, Sight.owed_move),
            prompts=differing(before.prompts, after.prompts, Sight.prompt, handed_over),
            plays=differing(still_here, after.plays, Sight.play),
            removed_ids=tuple(removed),
            refetch=False,
        )


def _differing(
    was: Sight,
    sight: Sight,
    removed: list[str],
    old: Mapping[str, T],
    new: Mapping[str, T],
    see: Callable[[Sight, T], V | None],
    compare_all: bool = False,
) -> tuple[V, ...]:
    """The views of the things that look different now. Those gone from sight go on `removed`."""
    if old is new and not compare_all:
        return ()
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
    return sight.changes(decision.before)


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
