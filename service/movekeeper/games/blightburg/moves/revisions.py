"""The changes to traits and beliefs that the end of a game session allows."""

import hashlib
import re
from typing import Literal

from pydantic.alias_generators import to_camel

from movekeeper.engine.model import ID_SEPARATOR, Id, Model, Name
from movekeeper.engine.prompts import Answer, Ask, FieldKind, PromptField, Range, options
from movekeeper.engine.refusals import Gone
from movekeeper.engine.start_play import start
from movekeeper.engine.steps import Question
from movekeeper.engine.turn import Turn
from movekeeper.engine.viewer import ONLOOKER
from movekeeper.engine.words import folded
from movekeeper.games.blightburg.events.traits import BeliefsRevised, DeepTraitRemoved
from movekeeper.games.blightburg.inputs import other_players_pcs
from movekeeper.games.blightburg.moves.blight import steps_ahead
from movekeeper.games.blightburg.moves.open_compels import count_lapsing_compels
from movekeeper.games.blightburg.moves.traits import (
    TRAIT_RESOLUTION,
    NewTraitPair,
    resolve,
    resolve_if_due,
)
from movekeeper.games.blightburg.sheet import (
    BlightburgBelief,
    BlightburgBeliefs,
    BlightburgTrait,
    sheet_of,
)

BELIEFS_DRIVEN = "beliefs-driven"


def _key(trait: str) -> str:
    """An option's key that goes on meaning the same trait, whatever is edited around it."""
    name = folded(trait)
    words = re.findall("[a-z0-9]+", name[:40])
    if "-".join(words) != name:
        words.append(hashlib.sha256(name.encode()).hexdigest()[:8])
    return "-".join(words)


def _any_of(turn: Turn, kind: str, question: str, labels: dict[str, str]) -> Ask:
    return Ask(
        kind=kind,
        question=question,
        character_id=turn.play.character_id,
        options=options(labels),
        pick=Range(min=0, max=len(labels)),
    )


class MeterTrait(Model):
    character_id: Id
    trait: Name

    @property
    def key(self) -> str:
        return f"{_key(self.trait)}-{self.character_id.rpartition(ID_SEPARATOR)[2]}"


class Revisions(Question):
    type: Literal["blightburg.revisions"] = "blightburg.revisions"

    def ask(self, turn: Turn) -> Ask:
        labels = {"new-trait-pair": "Put a new pair on the trait meter, losing its marks"}
        if sheet_of(turn.character).deep_traits:
            labels["remove-deep-traits"] = "Give up deep traits"
        labels["new-beliefs"] = "Rewrite beliefs"
        if other_players_pcs(turn.table, turn.character):
            labels["suggest-trait"] = "Suggest that another PC's trait resolve now"
        return _any_of(turn, "revisions", f"What, if anything, changes for {turn.name()}?", labels)

    def answered(self, turn: Turn, answer: Answer) -> None:
        steps = {
            "new-trait-pair": NewTraitPair(replacing=True),
            "remove-deep-traits": RemoveDeepTraits(),
            "new-beliefs": NewBeliefs(),
            "suggest-trait": SuggestTrait(),
        }
        turn.then(*(step for key, step in steps.items() if key in answer.options))
        if not answer.options:
            turn.say(f"{turn.name()} changes nothing.")


class RemoveDeepTraits(Question):
    type: Literal["blightburg.remove-deep-traits"] = "blightburg.remove-deep-traits"

    def ask(self, turn: Turn) -> Ask:
        labels = {_key(trait): trait for trait in sheet_of(turn.character).deep_traits}
        question = f"Which deep traits has {turn.name()} left behind?"
        return _any_of(turn, "remove-deep-traits", question, labels)

    def answered(self, turn: Turn, answer: Answer) -> None:
        for trait in sheet_of(turn.character).deep_traits:
            if _key(trait) in answer.options:
                turn.record(DeepTraitRemoved(character_id=turn.play.character_id, trait=trait))
        count_lapsing_compels(turn.table)
        resolve_if_due(turn.table, turn.play.character_id)


_BELIEF_FIELDS = {
    to_camel(f"{belief}_{part}"): (belief, part)
    for belief in BlightburgBeliefs.model_fields
    for part in BlightburgBelief.model_fields
}


class NewBeliefs(Question):
    type: Literal["blightburg.new-beliefs"] = "blightburg.new-beliefs"

    def ask(self, turn: Turn) -> Ask:
        return Ask(
            kind="new-beliefs",
            question=f"What does {turn.name()} believe now? Whatever you leave out stays.",
            character_id=turn.play.character_id,
            fields=tuple(
                PromptField(
                    key=key,
                    label=f"{belief.capitalize()} belief: {part.replace('_', ' ')}",
                    kind=FieldKind.TEXT,
                )
                for key, (belief, part) in _BELIEF_FIELDS.items()
            ),
        )

    def answered(self, turn: Turn, answer: Answer) -> None:
        beliefs = old = sheet_of(turn.character).beliefs
        for key, text in answer.fields.items():
            belief, part = _BELIEF_FIELDS[key]
            beliefs = beliefs.but(**{belief: getattr(beliefs, belief).but(**{part: text or None})})
        if beliefs != old:
            turn.record(BeliefsRevised(character_id=turn.play.character_id, beliefs=beliefs))


def _open_meter(turn: Turn, character_id: str) -> tuple[BlightburgTrait, ...]:
    """As the table sees it, whoever's answer leads here."""
    return sheet_of(ONLOOKER.character(turn.state, turn.table.character(character_id))).trait_meter


class SuggestTrait(Question):
    type: Literal["blightburg.suggest-trait"] = "blightburg.suggest-trait"
    # Fixed when it opens, since a prompt is not asked anew when a bystander's sheet changes.
    offered: tuple[MeterTrait, ...] = ()

    def run(self, turn: Turn) -> None:
        offered = tuple(
            MeterTrait(character_id=pc.id, trait=trait.name)
            for pc in other_players_pcs(turn.table, turn.character)
            for trait in _open_meter(turn, pc.id)
        )
        if offered:
            turn.ask(SuggestTrait(offered=offered))
        else:
            turn.say("No other player's PC has a trait on their meter.")

    def _standing(self, turn: Turn) -> list[MeterTrait]:
        pc_ids = {pc.id for pc in turn.table.pcs()}
        return [each for each in self.offered if each.character_id in pc_ids]

    def ask(self, turn: Turn) -> Ask:
        labels = {x.key: f"{turn.name(x.character_id)}: {x.trait}" for x in self._standing(turn)}
        question = f"Which traits does {turn.name()} think are settled already?"
        return _any_of(turn, "suggest-trait", question, labels)

    def answered(self, turn: Turn, answer: Answer) -> None:
        for each in self._standing(turn):
            if each.key in answer.options:
                owner = turn.name(each.character_id)
                start(
                    turn.table,
                    TRAIT_RESOLUTION.key,
                    each.character_id,
                    TraitSuggestion(trait=each.trait),
                    headline=f"{turn.name()} suggests {each.trait} as a deep trait of {owner}.",
                )


class TraitSuggestion(Question):
    type: Literal["blightburg.trait-suggestion"] = "blightburg.trait-suggestion"
    trait: Name

    def ready(self, turn: Turn) -> bool:
        """It waits for the character's own grit step, which would cut the grit that it pays."""
        state = turn.state
        for play in state.plays.values():
            if (play.character_id, play.move) == (turn.play.character_id, "end-of-session"):
                steps = steps_ahead(state, play)
                if any(step.type == f"blightburg.{BELIEFS_DRIVEN}" for step in steps):
                    return False
        return True

    def _trait(self, turn: Turn) -> BlightburgTrait:
        sheet = sheet_of(turn.character)
        side = sheet.meter_side(self.trait)
        if side is None:
            raise Gone(f"{self.trait} is no longer on the trait meter.")
        return sheet.trait_meter[side]

    def ask(self, turn: Turn) -> Ask:
        trait = self._trait(turn)
        return Ask(
            kind="trait-suggestion",
            question=f"Does {trait.name} become a deep trait of {turn.name()} now?",
            character_id=turn.play.character_id,
            options=options({"accept": f"Yes, for {trait.marks} grit", "refuse": "Not yet"}),
        )

    def answered(self, turn: Turn, answer: Answer) -> None:
        if answer.option == "accept":
            resolve(turn, self._trait(turn))
        else:
            turn.say(f"{turn.name()} keeps {self.trait} on the meter.")
