"""Trait Resolution, and choosing the next pair."""

from typing import Literal

from movekeeper.engine.audience import Audience
from movekeeper.engine.game import Move, MoveKind
from movekeeper.engine.prompts import Answer, Ask, FieldKind, PromptField
from movekeeper.engine.refusals import Code, Gone, Refusal, no_room
from movekeeper.engine.start_play import open_play
from movekeeper.engine.steps import Question
from movekeeper.engine.table import Table
from movekeeper.engine.turn import Turn
from movekeeper.engine.words import folded
from movekeeper.games.blightburg.events.traits import DeepTraitGained, TraitMeterSet
from movekeeper.games.blightburg.moves.open_compels import count_lapsing_compels
from movekeeper.games.blightburg.sheet import BlightburgTrait, sheet_of

RESOLVING_LEAD = 3

TRAIT_RESOLUTION = Move(
    key="trait-resolution",
    name="Trait Resolution",
    trigger="One side of your trait meter leads by 3 marks. It becomes a deep trait and pays its "
    "marks in grit, and you pick a new pair.",
    kind=MoveKind.AUTOMATIC,
)


class NewTraitPair(Question):
    type: Literal["blightburg.new-trait-pair"] = "blightburg.new-trait-pair"
    replacing: bool = False

    def ask(self, turn: Turn) -> Ask:
        if sheet_of(turn.character).trait_meter and not self.replacing:
            raise Gone("The trait meter has a new pair already.")
        return Ask(
            kind="new-trait-pair",
            question=f"Which two opposed traits go on {turn.name()}'s meter? "
            "Either may be a deep trait.",
            character_id=turn.play.character_id,
            fields=tuple(
                PromptField(key=key, label=label, kind=FieldKind.NAME, required=True)
                for key, label in (("firstTrait", "A trait"), ("secondTrait", "Its opposite"))
            ),
        )

    def answered(self, turn: Turn, answer: Answer) -> None:
        first, second = answer.fields["firstTrait"], answer.fields["secondTrait"]
        if folded(first) == folded(second):
            raise Refusal(Code.INVALID_ANSWER, "Name two different traits.", "fields.secondTrait")
        pair = (BlightburgTrait(name=first), BlightburgTrait(name=second))
        turn.record(TraitMeterSet(character_id=turn.play.character_id, trait_meter=pair))
        count_lapsing_compels(turn.table)


def resolve(turn: Turn, trait: BlightburgTrait) -> None:
    character = turn.character
    deep = sheet_of(character).deep_traits
    if folded(trait.name) not in map(folded, deep):
        if full := no_room(character.label, deep, "deep traits"):
            turn.say(f"{full} {trait.name} stays on the meter until one is removed.")
            return
        turn.record(DeepTraitGained(character_id=character.id, trait=trait.name))
    turn.change(character.id, "grit", trait.marks)
    turn.record(TraitMeterSet(character_id=character.id, trait_meter=()))
    count_lapsing_compels(turn.table)
    turn.ask(NewTraitPair())


def resolve_if_due(table: Table, character_id: str, *, secret: bool = False) -> None:
    meter = sorted(sheet_of(table.character(character_id)).trait_meter, key=lambda t: t.marks)
    if meter and meter[1].marks - meter[0].marks >= RESOLVING_LEAD:
        secret = secret or table.is_secret(character_id, "trait_meter")
        turn = open_play(
            table,
            TRAIT_RESOLUTION.key,
            character_id,
            audience=Audience.GM_AND_ME if secret else Audience.TABLE,
            headline=f"{table.character(character_id).label}'s traits resolve.",
        )
        with turn.running():
            resolve(turn, meter[1])
