"""Compel, and the Devil's Seat that it earns."""

from typing import Literal

from movekeeper.engine.effects import told_as
from movekeeper.engine.game import Choices, MoveKind, as_options
from movekeeper.engine.model import Name, Text
from movekeeper.engine.prompts import Answer, Ask, Option, options
from movekeeper.engine.refusals import Code, Gone, Refusal
from movekeeper.engine.state import Character
from movekeeper.engine.table import Table
from movekeeper.engine.turn import Turn
from movekeeper.engine.words import listed, quoted
from movekeeper.games.blightburg.condition import BlightburgMove, cannot_respond
from movekeeper.games.blightburg.events.traits import DevilsSeatChanged
from movekeeper.games.blightburg.inputs import (
    EXAMPLE_ID,
    BlightburgPcTargetInput,
    other_players_pcs,
)
from movekeeper.games.blightburg.moves.open_compels import OpenCompel, spelled
from movekeeper.games.blightburg.moves.traits import resolve_if_due
from movekeeper.games.blightburg.sheet import sheet_of


class BlightburgCompelInput(BlightburgPcTargetInput):
    """A nudge to another player's PC, to act on one of their traits."""

    trait: Name
    """One of the target's meter traits or deep traits."""
    suggestion: Text | None = None
    """What the trait would have them do."""


def _mark(turn: Turn, character: Character, side: int) -> None:
    turn.use(character.id, "trait_meter")
    meter = sheet_of(character).trait_meter
    trait, other = meter[side], meter[1 - side]
    score = f"{trait.marks + 1} against {other.marks} for {other.name}"
    with told_as(turn.table, f"{character.label} marks {trait.name}, which stands at {score}."):
        turn.change(character.id, f"traitMeter.{side}.marks", 1)


class CompelResponse(OpenCompel):
    type: Literal["blightburg.compel-response"] = "blightburg.compel-response"
    suggestion: Text | None

    def ask(self, turn: Turn) -> Ask:
        target = turn.table.character(turn.play.target_ids[0])
        if spelled(target, self.trait) is None:
            raise Gone(f"{self.trait} is no longer one of their traits.")
        on_meter = sheet_of(target).meter_side(self.trait) is not None
        words = f" {quoted(self.suggestion, 2000)}" if self.suggestion else ""
        return Ask(
            kind="compel-response",
            question=f"{turn.name()} compels {turn.name(target.id)}'s trait {self.trait}.{words}",
            character_id=target.id,
            options=options(
                {
                    "accept": f"Accept, and {'mark it' if on_meter else 'gain 1 grit'}",
                    "refuse": f"Refuse, {'mark its opposite ' * on_meter}and take 1 stress",
                }
            ),
            withdrawable=True,
        )

    def answered(self, turn: Turn, answer: Answer) -> None:
        compeller, target = turn.character, turn.table.character(turn.play.target_ids[0])
        accepted, side = answer.option == "accept", sheet_of(target).meter_side(self.trait)
        turn.say(f"{turn.name(target.id)} {'accepts' if accepted else 'refuses'}.")
        if side is not None:
            _mark(turn, target, side if accepted else 1 - side)
        elif accepted:
            turn.change(target.id, "grit", 1)
        if not accepted:
            turn.change(target.id, "stress", 1)
        elif not compeller.hidden and sheet_of(target).devils_seat_holder_id != compeller.id:
            turn.record(DevilsSeatChanged(character_id=target.id, holder_id=compeller.id))
        self.count(turn)
        resolve_if_due(turn.table, target.id, secret=turn.play.seen_by is not None)


def _target_among(pcs: list[Character], request: BlightburgPcTargetInput, who: str) -> Character:
    for pc in pcs:
        if pc.id == request.target_id:
            return pc
    message = f"The target must be {who}: {listed((pc.label for pc in pcs), 'or')}."
    raise Refusal(Code.RULES_FORBID, message, "targetId")


def _compellable(table: Table, character: Character) -> list[Character]:
    pcs = other_players_pcs(table, character)
    return [pc for pc in pcs if sheet_of(pc).traits() and not cannot_respond(table, pc, "compel")]


def _compel(turn: Turn, request: BlightburgCompelInput) -> None:
    pcs = _compellable(turn.table, turn.character)
    target = _target_among(pcs, request, "another player's PC who has a trait and can act")
    trait = spelled(target, request.trait)
    if trait is None:
        message = f"{target.label}'s traits are: {listed(sheet_of(target).traits())}."
        raise Refusal(Code.RULES_FORBID, message, "trait")
    words = f" {quoted(request.suggestion)}" if request.suggestion else ""
    turn.say(f"The trait is {trait}.{words}")
    turn.ask(CompelResponse(trait=trait, suggestion=request.suggestion))


def _compel_choices(table: Table, character: Character) -> Choices:
    pcs = _compellable(table, character)
    owners: dict[str, list[str]] = {}
    for pc in pcs:
        for trait in sheet_of(pc).traits():
            owners.setdefault(trait, []).append(pc.label)
    traits = [Option(key=t, label=f"{t} ({listed(names)})") for t, names in owners.items()]
    return {"targetId": as_options(pcs), "trait": traits}


COMPEL = BlightburgMove(
    key="compel",
    name="Compel",
    is_act=False,
    needs_response=True,
    trigger="You propose what another player's PC would do, given one of their traits. "
    "They accept or refuse.",
    input=BlightburgCompelInput,
    example={"targetId": EXAMPLE_ID, "trait": "Proud", "suggestion": "Refuse to kneel."},
    play=_compel,
    blocked=lambda table, character: (
        None
        if _compellable(table, character)
        else "No other player's PC can act and has a trait to compel."
    ),
    choices=_compel_choices,
)


def _free_seats(table: Table, character: Character) -> list[Character]:
    pcs = [] if character.hidden else other_players_pcs(table, character)
    return [pc for pc in pcs if sheet_of(pc).devils_seat_holder_id is None]


def _take_seat(turn: Turn, request: BlightburgPcTargetInput) -> None:
    pcs = _free_seats(turn.table, turn.character)
    target = _target_among(pcs, request, "another player's PC whose Devil's Seat is free")
    taker = request.character_id
    turn.record(DevilsSeatChanged(character_id=target.id, holder_id=taker, chosen_by_id=taker))


TAKE_THE_DEVILS_SEAT = BlightburgMove(
    key="take-the-devils-seat",
    name="Take the Devil's Seat",
    is_act=False,
    trigger="You take the free seat for another player's PC. An accepted compel gives it unasked.",
    input=BlightburgPcTargetInput,
    example={"targetId": EXAMPLE_ID},
    play=_take_seat,
    blocked=lambda table, character: (
        None if _free_seats(table, character) else f"No Devil's Seat is free for {character.label}."
    ),
    choices=lambda table, character: {"targetId": as_options(_free_seats(table, character))},
)


def _seats_held(table: Table, character: Character) -> list[Character]:
    everyone = table.visible_characters()
    return [each for each in everyone if sheet_of(each).devils_seat_holder_id == character.id]


def _leave_seat(turn: Turn, request: BlightburgPcTargetInput) -> None:
    held = _seats_held(turn.table, turn.character)
    target = _target_among(held, request, "somebody whose Devil's Seat you hold")
    turn.record(
        DevilsSeatChanged(character_id=target.id, holder_id=None, chosen_by_id=request.character_id)
    )


LEAVE_THE_DEVILS_SEAT = BlightburgMove(
    key="leave-the-devils-seat",
    name="Leave the Devil's Seat",
    is_act=False,
    trigger="You give up the seat that you hold for somebody.",
    kind=MoveKind.FOLLOW_UP,
    input=BlightburgPcTargetInput,
    example={"targetId": EXAMPLE_ID},
    play=_leave_seat,
    blocked=lambda table, character: (
        None if _seats_held(table, character) else f"{character.label} holds no Devil's Seat."
    ),
    choices=lambda table, character: {"targetId": as_options(_seats_held(table, character))},
)
