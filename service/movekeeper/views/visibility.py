"""Who sees what. Every way out of the service goes through a `Sight`.

It builds each view from an allow-list, so a new field of the state stays private until it is
named here. An event's audience was fixed when it was written; the viewer's role is today's.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from operator import attrgetter
from typing import TypeVar

from movekeeper.commands.answers import can_answer, can_cancel
from movekeeper.engine import dice
from movekeeper.engine.commits import Commit, Entry
from movekeeper.engine.events.base import Effect, Event
from movekeeper.engine.events.characters import CharacterCreated, SheetRevised
from movekeeper.engine.model import unchecked
from movekeeper.engine.play import Play, PlayStatus, Prompt
from movekeeper.engine.state import Character, Clue, Invite, Member, OwedMove, State, Threat, Token
from movekeeper.engine.tracks import Track
from movekeeper.engine.viewer import ONLOOKER, Viewer
from movekeeper.views import shown

T = TypeVar("T")
V = TypeVar("V")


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
