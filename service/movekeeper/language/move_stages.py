"""The steps that every move of a file has: from its inputs to its roll, and from its outcome on."""

from collections.abc import Sequence
from typing import Any

from movekeeper.engine.carrying import HomebrewForward
from movekeeper.engine.limits import COUNTER
from movekeeper.engine.model import unchecked
from movekeeper.engine.refusals import Code, Refusal, refusing_invalid
from movekeeper.engine.words import key_named, listed
from movekeeper.language import waiting
from movekeeper.language.budget import small_enough
from movekeeper.language.inputs import GIVEN
from movekeeper.language.machine import END, REQUEST, Machine
from movekeeper.language.move_roll import PlainRoll, PricedRoll
from movekeeper.language.moves import FileMove, Stat
from movekeeper.language.paying import HoldOwed, Price
from movekeeper.language.reactions import TAGS
from movekeeper.language.steps.calls import BONUS
from movekeeper.language.steps.nodes import Leave, Node

_NO_CIRCUMSTANCES = HomebrewForward(source="Circumstances")


def _reactions(m: Machine, move: FileMove, *topics: tuple[str, ...]) -> None:
    """Have them go next, with the move's variables."""
    due = []
    for topic in filter(m.rules.reactions.__contains__, topics):
        due += m.due(topic, m.me)
    if due:
        m.enter(m.vars | {"subject": m.me, TAGS: move.tags_with(m)})
        m.push_all([*due, (m.rules.places[Leave.PLACE], None)])


class Start(Node):
    """A move from when it has its inputs until its roll is called for, or with none to its end."""

    APPLIES = False

    def __init__(self, move: FileMove, place: Any) -> None:
        super().__init__(move.rules, place)
        self.move = move

    def run(self, m: Machine, data: Any) -> None:
        move, turn = self.move, m.turn
        if data is None:
            m.vars.pop(GIVEN, None)
            if reason := move.lacks(m, turn.character, beforehand=False):
                raise Refusal(Code.MOVE_UNAVAILABLE, reason)
            m.push_all([*([(move.before, None)] if move.before.nodes else []), (self, "go")])
            rolled = [("before", "dice")] if move.kind else []
            _reactions(m, move, ("before", "move", move.key), *rolled)
        elif move.kind is None:
            m.unpaid = self._price(m, self._request(m), {})
            if not move.pays_at_answer:
                m.pay()
            m.push_all([(move.steps, None), (move.ending, None)])
        elif data == "go" and (turn.question_ahead or waiting.must_wait_to_roll(turn, m.me)):
            m.push(self, "roll")
            turn.then(unchecked(waiting.WhenFree, saved=m.saved(), character_id=m.me))
        else:
            self._call_roll(m, self._request(m))

    def _request(self, m: Machine) -> Any:
        request, m.request, kept = m.request, None, m.vars.pop(REQUEST, {})
        if request is None:
            stat = self.move.stat_in(m) if self.move.picks_stat else None
            sent = kept | {"characterId": m.me} | ({"stat": stat.key} if stat else {})
            if m.turn.play.target_ids and self.move.aimed:
                sent["targetId"] = m.turn.play.target_ids[0]
            with refusing_invalid():
                return m.turn.move.input.model_validate(sent)
        return request

    def _price(self, m: Machine, request: Any, variables: dict[str, Any]) -> Price | None:
        move, state, hold = self.move, m.state, None
        if move.spends:
            key = move.hold(m, m.turn.character, request.hold).key
            hold = HoldOwed(key=key, session=state.session, scene=state.scene)
        counters, steps = move.cost.owed(m), bool(move.kind and move.steps.nodes)
        if not (hold or counters or steps or variables):
            return None
        price = unchecked(Price, counters=counters, hold=hold, steps=steps, variables=variables)
        return small_enough(price) if variables else price

    def _call_roll(self, m: Machine, request: Any) -> None:
        move, turn, stat = self.move, m.turn, self.move.stat_in(m)
        source, bonus = m.vars.pop(BONUS, (None, 0))
        variables = {name: it for name, it in m.vars.items() if name not in ("me", "stat")}
        if variables or move.steps.nodes or (move.rules.host and stat):
            variables |= {"stat": m.vars["stat"]} if stat else {}
        price = self._price(m, request, variables)
        if host := move.rules.host:
            host.call_roll(turn, request, stat.key if stat else None, price)
            return
        given = _NO_CIRCUMSTANCES
        if bonus or request.modifier or request.advantage or request.disadvantage:
            given = given.but(
                source=source[:200] if bonus else given.source,
                advantage=request.advantage,
                disadvantage=request.disadvantage,
                bonus=max(-COUNTER, min(COUNTER, bonus or request.modifier)),
            )
        claims = self._claims(m, stat, request.claims) if request.claims else ()
        fields: dict[str, Any] = {
            "stat": stat.key if stat else None,
            "circumstances": given,
            "claims": claims,
        }
        turn.call_roll(
            unchecked(PricedRoll, price=price, **fields)
            if price
            else unchecked(PlainRoll, **fields)
        )

    def _claims(self, m: Machine, stat: Stat | None, sent: Sequence[str]) -> tuple[str, ...]:
        def offered(claims: Sequence[str]) -> dict[str, str]:
            world = Machine(m.turn, dict(m.vars), m.rules)
            found = self.move.bearing_on(world, stat, claims)[1]
            return {each.claim: each.source for each in found if each.claim}

        first = offered(())
        boxes = first | offered([key_named(each, first) for each in sent])
        claims = tuple(dict.fromkeys(key_named(each, boxes) for each in sent))
        if not boxes.keys() >= set(claims):
            message = f"claims: For this roll, these can be {listed(boxes.values(), 'or')}."
            raise Refusal(Code.INVALID_INPUT, message, "claims")
        return claims


class Ending(Node):
    """A move from its outcome on."""

    APPLIES = False

    def __init__(self, move: FileMove, place: Any) -> None:
        super().__init__(move.rules, place)
        self.move = move

    def run(self, m: Machine, data: Any) -> None:
        move = self.move
        if data == END:
            rolled = move.kind and ("on", "outcome") in m.rules.reactions and m.result()
            _reactions(m, move, *([("on", "outcome")] if rolled else []), ("on", "move", move.key))
            return
        result = m.result() if move.kind else None
        blocks = [
            e.steps for e in move.entries if result and e.applies(result["is"], result["score"])
        ]
        m.push(self, END)
        m.push_all([(block, None) for block in (*blocks, move.after) if block.nodes])
        if result:
            _reactions(m, move, ("before", "outcome"))
