"""Spending grit once the dice are seen: openly, or by sealed bids on an opposed roll."""

from typing import Literal

from movekeeper.engine.model import Id
from movekeeper.engine.prompts import Answer, Ask, Range
from movekeeper.engine.steps import Question, Step
from movekeeper.engine.summed import outcome_of
from movekeeper.engine.turn import Turn
from movekeeper.games.blightburg.dice import BANDS, BlightburgRoll
from movekeeper.games.blightburg.events.action import BidsRevealed
from movekeeper.games.blightburg.sheet import sheet_of

MOST_ON_A_ROLL = 9


def _spendable(turn: Turn, character_id: str) -> int:
    character = turn.state.characters.get(character_id)
    return min(MOST_ON_A_ROLL, sheet_of(character).grit) if character else 0


def _shown(turn: Turn) -> BlightburgRoll:
    """The roll on the table. If its one target has left, the play ends before grit is paid."""
    play = turn.play
    if play.target_ids and "target_id" in turn.move.input.model_fields:
        turn.table.character(play.target_ids[0])
    assert isinstance(play.roll, BlightburgRoll)
    return play.roll


def _settle(turn: Turn, roll: BlightburgRoll) -> None:
    if roll is not turn.play.roll:
        turn.show(roll)
    turn.settle(outcome_of(roll.total, BANDS))


def offer_grit(turn: Turn, wanted: bool) -> None:
    """Settle an unopposed roll, after an offer of grit if grit could better it."""
    roll = _shown(turn)
    best = roll.total + _spendable(turn, turn.play.character_id)
    if wanted and best > roll.total and outcome_of(best, BANDS) != outcome_of(roll.total, BANDS):
        turn.ask(SpendGrit())
    else:
        _settle(turn, roll)


class SpendGrit(Question):
    type: Literal["blightburg.spend-grit"] = "blightburg.spend-grit"

    def ask(self, turn: Turn) -> Ask:
        return Ask(
            kind="spend-grit",
            question=f"{turn.name()} has rolled {_shown(turn).total}, and each point of grit "
            "adds 1. A partial hit takes 9 and a full hit 14. How much do they spend?",
            character_id=turn.play.character_id,
            number=Range(min=0, max=_spendable(turn, turn.play.character_id)),
        )

    def answered(self, turn: Turn, answer: Answer) -> None:
        spent = answer.number or 0
        turn.change(turn.play.character_id, "grit", -spent)
        _settle(turn, _shown(turn).plus("Grit", spent))


def take_bids(turn: Turn, opposer_id: str) -> None:
    """Settle an opposed roll, after a bid from each side that has grit."""
    for bidder_id in (turn.play.character_id, opposer_id):
        if _spendable(turn, bidder_id):
            turn.ask(BidGrit(bidder_id=bidder_id))
    turn.then(RevealBids(opposer_id=opposer_id))


class BidGrit(Question):
    type: Literal["blightburg.bid-grit"] = "blightburg.bid-grit"
    bidder_id: Id

    def ask(self, turn: Turn) -> Ask:
        bidder = turn.table.character(self.bidder_id)
        way = "raise" if bidder.id == turn.play.character_id else "lower"
        return Ask(
            kind="bid-grit",
            question=f"The roll stands at {_shown(turn).total}. "
            f"How much grit does {turn.name(bidder.id)} bid, in secret, to {way} it?",
            character_id=bidder.id,
            number=Range(min=0, max=_spendable(turn, bidder.id)),
            sealed=True,
        )

    def answered(self, turn: Turn, answer: Answer) -> None:
        """Nothing may depend on a bid until both are in."""


class RevealBids(Step):
    type: Literal["blightburg.reveal-bids"] = "blightburg.reveal-bids"
    opposer_id: Id

    def run(self, turn: Turn) -> None:
        sealed = {bid.character_id: bid.number for bid in turn.play.sealed}
        roller_id = turn.play.character_id
        mine, theirs = (
            min(sealed.get(bidder_id) or 0, _spendable(turn, bidder_id))
            for bidder_id in (roller_id, self.opposer_id)
        )
        turn.record(
            BidsRevealed(
                character_id=roller_id,
                opposer_id=self.opposer_id,
                roller_bid=mine,
                opposer_bid=theirs,
            )
        )
        turn.change(roller_id, "grit", -mine)
        if theirs:
            turn.change(self.opposer_id, "grit", -theirs)
        roll = _shown(turn).plus("Grit", mine)
        _settle(turn, roll.plus(f"{turn.name(self.opposer_id)}'s grit", -theirs))
