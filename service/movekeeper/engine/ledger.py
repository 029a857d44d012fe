"""The commit that a command is writing: its facts, who sees each, and the state they give."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import Any

from movekeeper.engine import commits, dice, secrecy, track_changes
from movekeeper.engine.audience import GMS_ONLY, Circle, includes
from movekeeper.engine.commits import Commit, Entry, Instead
from movekeeper.engine.covers import NO_COVER, Cover, Views, cover_change
from movekeeper.engine.dice import Draw, Faces, SeedKind
from movekeeper.engine.events.base import Effect, Event, Fact, SheetEffect
from movekeeper.engine.events.characters import CounterChanged
from movekeeper.engine.events.owed_moves import OwedMoveStored
from movekeeper.engine.events.plays import GmMoveOwed, Narrated
from movekeeper.engine.events.secrets import CoverChanged
from movekeeper.engine.events.threats import ThreatCreated, ThreatRevealed, ThreatStored
from movekeeper.engine.events.tracks import TrackEdited
from movekeeper.engine.json_in_parts import stored_in_parts
from movekeeper.engine.model import ID_SEPARATOR, unchecked
from movekeeper.engine.play import Play
from movekeeper.engine.refusals import Code, Gone, Refusal
from movekeeper.engine.state import Character, OwedMove, State, Threat
from movekeeper.engine.tracks import Track
from movekeeper.engine.viewer import Viewer


@dataclass(slots=True)
class Occasion:
    """All that a decision takes from outside the rules."""

    at: datetime
    tag: str
    # Gives so many random bytes, as hex.
    random_hex: Callable[[int], str]
    # For tests: given the sides of a roll's dice, the faces to use in place of the seed's.
    loaded_dice: Callable[[Sequence[int]], Sequence[int] | None] | None = None
    # Whether other campaigns wait for this decision, so that a long one should raise `TakesLong`.
    hurried: bool = False


class TakesLong(BaseException):
    """Decide this again where nobody waits for it. It is no fault, so no rule may catch it."""


class Ledger:
    def __init__(self, state: State, viewer: Viewer, occasion: Occasion) -> None:
        self.before = state
        self.state = commits.begin(state)
        self.viewer = viewer
        self.occasion = occasion
        self.entries: list[Entry] = []
        # The cause of effects outside any play.
        self.cause = "edit"
        # The play that the result shows.
        self.play_id: str | None = None
        # The play whose steps are running.
        self.running_id: str | None = None
        self._headlines: dict[str | None, int] = {}

    @property
    def running(self) -> Play | None:
        return self.state.plays[self.running_id] if self.running_id else None

    def new_key(self) -> str:
        """Tells apart the things on a sheet, such as two forgeries."""
        return self.occasion.random_hex(5)

    def new_id(self) -> str:
        return self.state.id + ID_SEPARATOR + self.new_key()

    def draw(self, sides: Sequence[int], seen_by: Circle) -> tuple[Faces, Draw | None]:
        """The next faces of the seed for this audience. The fact that shows them uses them up."""
        loaded = self.occasion.loaded_dice
        if loaded and (faces := loaded(sides)) is not None:
            return tuple(faces), None
        kind = SeedKind.TABLE if seen_by is None else SeedKind.SECRET
        seed = self.state.seeds[kind]
        drawn = [dice.face(seed.secret, count, die) for count, die in enumerate(sides, seed.count)]
        return tuple(drawn), unchecked(Draw, seed=kind, first=seed.count)

    def is_ours(self, thing_id: str) -> bool:
        return thing_id.startswith(self.state.id + ID_SEPARATOR)

    def character(self, character_id: str) -> Character:
        """A character that a waiting play is about, as they are now."""
        if (character := self.state.characters.get(character_id)) is None:
            raise Gone("A character in this play has left the story.")
        return character

    def threat(self, threat_id: str) -> Threat:
        """A threat that a waiting play is about, as it is now."""
        if threat_id not in self.state.threats:
            raise Gone("The threat in this play has left the story.")
        return self.state.threats[threat_id]

    def track(self, track_id: str) -> Track:
        """A track that a waiting play is about, as it is now."""
        if track_id not in self.state.tracks:
            raise Gone("The track in this play has been removed.")
        return self.state.tracks[track_id]

    def is_secret(self, subject_id: str, field: str, entry: object = None) -> bool:
        """Whether the table sees a field otherwise than it is, or lacks this entry of a list."""
        cover = self.state.covers.get(subject_id)
        if cover is None or field not in cover.fields:
            return False
        subject = secrecy.Subject(self.state, subject_id)
        true, seen = getattr(subject.true, field), getattr(subject.views[None], field)
        return bool(true != seen) if entry is None else entry not in seen

    def name(self, thing_id: str, seen_by: Circle = None) -> str:
        """The name of a member, character, threat or track, as those in a circle may know it."""
        state = self.state
        thing = state.characters.get(thing_id) or state.threats.get(thing_id)
        if thing is None and (track := state.tracks.get(thing_id)):
            return track.name if includes(state.who_sees(track), seen_by) else "something unseen"
        if thing and thing.hidden and seen_by != GMS_ONLY:
            return "someone unseen" if thing_id in state.characters else "something unseen"
        named = thing or state.members.get(thing_id)
        return named.label if named else "someone now gone"

    def record(
        self,
        fact: Fact,
        seen_by: Circle = None,
        *,
        play: Play | None = None,
        text: str | None = None,
    ) -> None:
        """Make a fact part of this commit. Within a play, use `Turn.record`.

        Who sees an effect follows from its play and from what it changes, whatever `seen_by` says.
        """
        if play is None and fact.play_id is None and self.running_id:
            play = self.state.plays[self.running_id] if isinstance(fact, Event) else None
            seen_by = play.seen_by if play and seen_by is None else seen_by
        if isinstance(fact, Effect):
            self._record_effect(self._with_cause(fact, play), play, text)
            return
        if play and fact.play_id is None:
            fact = fact.but(play_id=play.id)
        self._append(fact, seen_by, play, text)
        if play and type(fact) is GmMoveOwed:
            self._keep_owed_move(play)

    def _keep_owed_move(self, play: Play) -> None:
        owed = unchecked(
            OwedMove,
            id=self.new_id(),
            play_id=play.id,
            character_id=play.character_id,
            move=play.move,
            move_name=play.move_name,
            seen_by=play.seen_by,
            opened_at=self.occasion.at,
        )
        self._append(unchecked(OwedMoveStored, play_id=play.id, owed=owed), None, play, None)

    def _with_cause(self, effect: Effect, play: Play | None) -> Effect:
        return effect.but(
            play_id=play.id if play else None,
            cause=effect.cause or (play.move if play else self.cause),
            actor_id=self.viewer.member_id,
        )

    def _record_effect(self, effect: Effect, play: Play | None, text: str | None) -> None:
        state, subject_id = self.state, effect.subject_id
        # What is learned of a hidden threat, in a play meant for the table, comes to light with it.
        open_with_it = play and subject_id in play.hidden_ids and subject_id in state.threats
        audience = play.seen_by if play and not open_with_it else None
        no_secrets = audience is None and subject_id not in state.covers
        if isinstance(effect, SheetEffect) and self._only_for_gms(effect):
            self._append_effect(effect, GMS_ONLY, play, text)
            return
        if no_secrets or not isinstance(effect, secrecy.Write):
            self._append_effect(effect, None, play, text)
            return
        subject = secrecy.Subject(state, subject_id, audience)
        if play:
            telling = secrecy.of_play(subject, effect, audience)
        else:
            telling = secrecy.outside_play(subject, effect)
        self._append_effect(effect, telling.seen_by, play, text, telling.instead)
        if telling.also:
            self._append_effect(self._with_cause(telling.also, play), telling.also_seen_by, play)
        self._cover(subject_id, telling.cover)

    def _only_for_gms(self, effect: SheetEffect) -> bool:
        sheet = self.state.characters[effect.character_id].sheet
        return sheet.for_players() is not sheet and sheet.differs_only_for_gms(effect.change(sheet))

    def show(
        self,
        subject: secrecy.Subject,
        views: Views[Any],
        *,
        play: Play | None = None,
        text: str | None = None,
    ) -> None:
        """Change what others see of a sheet or a threat, and not the thing itself."""
        whom = subject.changed_for(views)
        to_all = subject.changes(None, views)
        if whom or to_all:
            event = self._with_cause(subject.shown(views, [None] if to_all else whom), play)
            self._append_effect(event, None if to_all else (*whom, *subject.player), play, text)
        if whom or views[None] != subject.views[None]:
            self._cover(subject.id, subject.cover(subject.true, views))

    def _cover(self, subject_id: str, cover: Cover) -> None:
        state = self.state
        if subject_id in state.characters or subject_id in state.threats:
            change = cover_change(subject_id, state.covers.get(subject_id, NO_COVER), cover)
            if change:
                self._append(CoverChanged(change=change), None, None, None)

    def _append_effect(
        self,
        effect: Effect,
        seen_by: Circle,
        play: Play | None,
        text: str | None = None,
        instead: Effect | None = None,
    ) -> None:
        if self.state.is_hidden(effect.subject_id):
            seen_by, instead = GMS_ONLY, None
        self._append(effect, seen_by, play, text, instead)

    def _append(
        self,
        fact: Fact,
        seen_by: Circle,
        play: Play | None,
        text: str | None,
        instead: Event | None = None,
    ) -> None:
        if not isinstance(fact, Event):
            self.entries.append(unchecked(Entry, fact=fact, text=text))
            self.state = fact.apply(self.state)
            return
        if introduces := fact.INTRODUCES:
            self.state = fact.apply(self.state)
        text = text or fact.tell(partial(self.name, seen_by=seen_by))
        told = Instead(fact=instead, text=instead.tell(self.name)) if instead else None
        if seen_by or (text is not None and type(text) is not str):
            # A game's own code gave these, so validate them: a wrong one could never be read back.
            Entry(fact=fact, seen_by=seen_by, text=text)
        if text is not None and fact.HEADLINE:
            text = self._first_headline(fact, text)
        entry = unchecked(
            Entry,
            fact=fact,
            seen_by=seen_by,
            cause_seen_by=play.seen_by if play and (told or play.seen_by != seen_by) else None,
            text=text,
            instead=told,
        )
        self.entries.append(entry)
        if not introduces:
            self.state = fact.apply(self.state)

    def record_openly(
        self, event: Event, seen_by: Circle, play: Play | None, text: str | None
    ) -> None:
        """Record what a play does for those who may not see the play. They get no cause."""
        self._append(event.but(play_id=play and play.id), seen_by, play, text)

    def record_in_part(self, event: Event, seen_by: Circle, instead: Event) -> None:
        """Record an event for a circle, and a plainer form of it for everybody else."""
        self._append(event, seen_by, None, None, None if seen_by is None else instead)

    def retell(self, first: int, sentence: str | None) -> None:
        """Replace the sentences of the entries from `first` on, or with None leave them untold.

        A secret play's words go only where nobody outside its audience reads them.
        """
        for at, entry in enumerate(self.entries[first:], first):
            if sentence is None:
                instead = entry.instead and entry.instead.but(text=None)
                self.entries[at] = entry.but(text=None, instead=instead)
            elif entry.text and entry.cause_seen_by in (None, entry.seen_by):
                self.entries[at] = entry.but(text=sentence)

    def repeat(self, entry: Entry) -> None:
        """Record a fact of an earlier commit again, for the same audience and in the same words."""
        if isinstance(entry.fact, Event) and entry.fact.HEADLINE:
            self._headlines.setdefault(entry.fact.play_id, len(self.entries))
        self.entries.append(entry)
        self.state = commits.evolve(self.state, entry.fact)

    def _first_headline(self, event: Event, text: str) -> str | None:
        """A commit tells each play's headline once: the latest, in the place of the first."""
        first = self._headlines.setdefault(event.play_id, len(self.entries))
        if first == len(self.entries):
            return text
        self.entries[first] = self.entries[first].but(text=text)
        return None

    def change(
        self,
        character_id: str,
        counter: str,
        by: int,
        *,
        play: Play | None = None,
        reason: str | None = None,
    ) -> None:
        """Move a counter as far as its bounds allow. Nothing is recorded if it stays put."""
        sheet = self.character(character_id).sheet
        bounds, before = sheet.counters()[counter], sheet.count(counter)
        if (after := bounds.clamp(before + by)) != before:
            changed = CounterChanged(
                character_id=character_id,
                counter=counter,
                counter_label=bounds.label,
                before=before,
                after=after,
                reason=reason,
            )
            self.record(changed, play=play)

    def add_threat(self, threat: Threat, *, play: Play | None = None) -> None:
        """One that a secret play makes starts hidden."""
        play = play or self.running
        if play and play.seen_by is not None:
            threat = threat.but(hidden=True)
        self.record(ThreatStored(threat=threat))
        self.record(ThreatCreated(threat_id=threat.id, name=threat.name), play=play)

    def reveal_threat(self, threat_id: str, *, play: Play | None = None) -> None:
        """A play that was asked to be secret reveals nothing."""
        play, threat = play or self.running, self.threat(threat_id)
        if threat.hidden and (play is None or play.seen_by is None or play.hidden_ids):
            revealed = ThreatRevealed(threat_id=threat.id, name=threat.name)
            self._append(revealed.but(play_id=play and play.id), None, play, None)

    def add_track(self, track: Track, *, play: Play | None = None) -> Track | None:
        """The track as it is stored. One that a secret play makes is seen by its audience alone.

        With no room for it, a play says so and gets None: a refusal would take back its dice.
        """
        play = play or self.running
        track = track_changes.made_for(track.within_size(), play.seen_by if play else None)
        if limit := track_changes.limit_in_the_way(self.state, self.viewer, track):
            if play is None:
                raise Refusal(Code.LIMIT_REACHED, f"The limit is {limit}. Remove one first.")
            words = f"No track is started, since the limit is {limit}."
            told = Narrated(character_id=play.character_id, narration=words)
            self.record(told, play.seen_by, play=play)
            return None
        self._record_of_track(track_changes.of_start(self.state, track), play)
        return self.track(track.id)

    def change_track(
        self,
        track: Track,
        *,
        play: Play | None = None,
        reason: str | None = None,
        text: str | None = None,
    ) -> Track:
        """Give a track this new form, such as `track.but(filled=3)`. `filled` stops at either end,
        and nothing is recorded if nothing changes. A secret play cannot reveal one. `text` tells
        of an edit in place of the usual sentence."""
        play, old = play or self.running, self.track(track.id)
        new = track.within_size().but(version=old.version)
        facts = track_changes.of_change(self.state, new, reason, play.seen_by if play else None)
        self._record_of_track(facts, play, text)
        return self.track(track.id)

    def remove_track(
        self, track_id: str, *, play: Play | None = None, reason: str | None = None
    ) -> None:
        play, track = play or self.running, self.track(track_id)
        facts = track_changes.of_removal(self.state, track, reason, play.seen_by if play else None)
        self._record_of_track(facts, play)

    def _record_of_track(
        self, facts: track_changes.Facts, play: Play | None, of_edit: str | None = None
    ) -> None:
        for fact, seen_by in facts:
            caused = self._with_cause(fact, play) if isinstance(fact, Effect) else fact
            self._append(caused, seen_by, play, of_edit if isinstance(fact, TrackEdited) else None)

    def commit(self) -> tuple[Commit, str, State]:
        """With its stored form, and the state after it."""
        commit = unchecked(
            Commit,
            version=self.state.version,
            tag=self.occasion.tag,
            at=self.occasion.at,
            session=self.before.session,
            member_id=self.viewer.member_id,
            via_member_id=self.viewer.via_member_id,
            play_id=self.play_id,
            entries=tuple(self.entries),
        )
        has_rules = self.state.rulebooks is not self.before.rulebooks
        stored = stored_in_parts(commit) if has_rules else commit.stored()
        return commit, stored, commits.conclude(self.state, commit, stored)
