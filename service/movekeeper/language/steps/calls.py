"""Steps that hand over to other steps: a procedure, a table, or another move."""

from bisect import bisect_right
from itertools import pairwise
from typing import Any

from movekeeper.engine.audience import includes
from movekeeper.engine.events.plays import ChildPlayOver
from movekeeper.engine.game import Move
from movekeeper.engine.model import unchecked
from movekeeper.engine.refusals import Code, Refusal, refusing_invalid
from movekeeper.engine.start_play import open_play
from movekeeper.engine.words import quoted
from movekeeper.language import limits, waiting
from movekeeper.language.bands import span
from movekeeper.language.budget import too_much
from movekeeper.language.expressions import dice_sums, names
from movekeeper.language.expressions.kinds import (
    CHARACTER,
    NUMBER,
    RESULT,
    TEXT,
    Expr,
    Type,
    list_of,
)
from movekeeper.language.expressions.world import secret_mark
from movekeeper.language.file.format import ProcedureRules, TableRules
from movekeeper.language.file.step_format import StepRules
from movekeeper.language.inputs import declare, default_of, given_by
from movekeeper.language.machine import DEPTH, END, Machine, refusals_ending, result_of
from movekeeper.language.mistakes import Path, mistake
from movekeeper.language.names import advice, loosely
from movekeeper.language.roll_kinds import SUMMED
from movekeeper.language.steps.dice import told
from movekeeper.language.steps.flow import FIRST_SAID, Say, kept
from movekeeper.language.steps.nodes import Block, Node, Site, present, whom
from movekeeper.language.steps.questions import named_exactly
from movekeeper.language.throws import HomebrewRoll, Throw

# What a move's roll gets from the play that started it.
BONUS = " bonus"
# In a `table` step, the table that the input `table` names.
PICKED = " picked"
# What a `table` step calls its result: as the step leaves it, and as the row keeps it.
_NAMING, _NAMED_BY_CALLER = " naming", " named"
# Left by a `table` step whose `total` came from a secret.
_SECRET_TOTAL = " total is secret"


def _known(things: dict[str, Any], name: str, what: str, path: Path) -> Any:
    if (found := things.get(loosely(name))) is None:
        names = (each.name for each in things.values())
        raise mistake(path, f"{quoted(name, 64)} is not {what} of this game. {advice(name, names)}")
    return found


def _passed(m: Machine, given: list[tuple[str, Expr]]) -> dict[str, Any]:
    """The variables that a `with` gives. What came from a secret stays one."""
    variables: dict[str, Any] = {}
    for name, expr in given:
        value, secret = m.judged(expr)
        variables |= {name: kept(m, value)} | ({secret_mark(name): True} if secret else {})
    return variables


class Procedure(Node):
    """It runs with variables of its own, which reactions before it may change."""

    APPLIES = False

    def __init__(self, site: Site, name: str, rules: ProcedureRules) -> None:
        super().__init__(site.rules, ("procedures", name))
        self.site, self.name, self.rules = site, name, rules
        self.types = declare(rules.inputs, site, (*self.place, "inputs"))
        self.topic = ("procedure", loosely(name))
        self.defaults: list[tuple[str, Expr]] = []

    def build(self) -> None:
        site, scope = self.site, self.site.scope
        for name, rules in self.rules.inputs.items():
            if rules.default and (type_ := self.types.get(name.strip())):
                with site.mistakes.noted():
                    at = (*self.place, "inputs", name, "default")
                    default = default_of(rules.default, type_, scope, at)
                    self.defaults.append((name.strip(), default))
        scope.give("result", NUMBER)
        self.steps = site.block(self.rules.steps, (*self.place, "steps"))
        site.check_size(self.place)

    def run(self, m: Machine, data: Any) -> None:
        subject = m.vars.get("subject")
        if data is None:
            for name, default in self.defaults:
                if name not in m.vars:
                    m.let(name, *m.judged(default))
            m.push_all([*m.due(("before", *self.topic), subject), (self, "steps")])
        elif data == END:
            m.push_all(m.due(("on", *self.topic), subject))
        elif subject in m.state.characters:
            m.vars["me"] = subject
            m.push_all([(self.steps, None), (self, END)])


class Do(Node):
    """Its data is whom it is for, or "back" once the procedure is over."""

    APPLIES = False

    def __init__(self, site: Site, step: StepRules, path: Path) -> None:
        super().__init__(site.rules, path)
        self.procedure: Procedure = _known(
            site.rules.procedures, step.do or "", "a procedure", (*path, "do")
        )
        self.people = site.people(step, path)
        self.target = step.target and site.scope.compile(step.target, (*path, "target"), CHARACTER)
        self.given = given_by(step.with_, self.procedure.types, site, path)
        self.name = step.as_ and named_exactly(site, step.as_, NUMBER, (*path, "as"))
        about = self.procedure.rules.text or f"{self.procedure.name}."
        self.text = f"for {whom(step.who)}: {about}" if step.who else about

    def run(self, m: Machine, data: Any) -> None:
        if data is None:
            people = present(m, self.people)
            if self.name and not people:
                m.let(self.name, 0)
            m.push_all([(self, [who]) for who in people])
        elif data == "back":
            left = m.leave()
            if self.name:
                m.let(self.name, left.get("result", 0), secret_mark("result") in left)
        else:
            variables = _passed(m, self.given)
            target = self.target.run(m) if self.target else names.target(m)
            m.enter(variables | {"me": data[0], "subject": data[0], "target": target})
            m.push_all([(self.procedure, None), (self, "back")])


class RollTable(Node):
    """Its data is the total whose row is run. A row's `result` goes into the caller's name."""

    APPLIES = False

    def __init__(self, site: Site, name: str, rules: TableRules) -> None:
        super().__init__(site.rules, ("tables", name))
        self.site, self.name, self.rules = site, rules.name or name, rules
        self.rows: list[Block] = []
        self.dice: dice_sums.Sum = []

    def build(self) -> None:
        at = (*self.place, "rows")
        spans = sorted((*span(band, (*at, band)), band) for band in self.rules.rows)
        for (_, high, above), (low, _, band) in pairwise(spans):
            if low != high + 1:
                fault = "overlaps" if low <= high else "leaves a gap after"
                raise mistake((*at, band), f"This {fault} {above}. Make the two meet.")
        try:
            self.dice = dice_sums.read(self.rules.dice or f"d{spans[-1][1]}")
        except Refusal as refusal:
            raise mistake((*self.place, "dice"), refusal.message) from None
        least, most = (dice_sums.at_an_end(self.dice, end) for end in (False, True))
        if least < spans[0][0] or most > spans[-1][1]:
            raise mistake(at, f"The dice give {least} to {most}. Add rows for all of that.")
        self.lows = [low for low, _, _ in spans]
        for _, _, band in spans:
            site = self.site.but(scope=self.site.scope.copy(total=NUMBER, result=TEXT), count=[0])
            self.rows.append(site.block(self.rules.rows[band], (*at, band)))
            site.check_size((*at, band))
            says = (node for node in self.rows[-1].nodes if isinstance(node, Say) and node.text)
            if first := next(says, None):
                first.opens_a_row = True
            if site.scope.variables["result"].secret:
                raise mistake((*at, band), "Players would learn this `result`. Keep it open.")
        self._reach = {self.row(total) for total in (least, *self.lows) if least <= total <= most}

    def row(self, total: int) -> Block:
        """A total past either end gives the row at that end."""
        return self.rows[max(0, bisect_right(self.lows, total) - 1)]

    def is_repeat(self, total: int, earlier: list[int]) -> bool:
        """Once every row has come up, any may again."""
        rows = set(map(self.row, earlier))
        return self.row(total) in rows and not self._reach <= rows

    def run(self, m: Machine, data: Any) -> None:
        if data == END:
            left = m.leave()
            text = "result" if "result" in left else FIRST_SAID
            if (name := left.get(_NAMED_BY_CALLER)) and text in left:
                secret = secret_mark(text) in left or secret_mark(name) in m.vars
                m.let(name, m.vars[name] | {"text": left[text]}, secret)
            return
        named, secret = m.vars.pop(_NAMING, None), m.vars.pop(_SECRET_TOTAL, False)
        m.enter({"me": m.me, "target": names.target(m)})
        m.let("total", data, secret)
        m.vars |= {_NAMED_BY_CALLER: named} if named else {}
        m.push_all([(self.row(data), None), (self, END)])


class OnTable(Node):
    def __init__(self, site: Site, step: StepRules, path: Path) -> None:
        super().__init__(site.rules, path)
        self.fixed: RollTable | None = None
        if step.table != PICKED:
            self.fixed = table = _known(
                site.rules.tables, step.table or "", "a table", (*path, "table")
            )
            self.text = f"{'read' if step.total else 'roll on'} the table {table.name}."
        self.total = step.total and site.scope.compile(step.total, (*path, "total"), NUMBER)
        self.unlike = step.unlike and site.scope.public(
            step.unlike, (*path, "unlike"), list_of(NUMBER)
        )
        self.name = step.as_ and named_exactly(site, step.as_, RESULT, (*path, "as"))

    def table(self, m: Machine) -> RollTable:
        return self.fixed or m.rules.tables[loosely(m.vars["table"])]

    def run(self, m: Machine, data: Any) -> None:
        if self.total:
            self._read(m, *m.judged(self.total))
        elif not (throw := self.throw(m, None)).parts:
            self._read(m, throw.bonus)
        else:
            waiting.roll_aside(m, self, None, self.table(m).name)

    def throw(self, m: Machine, data: Any) -> Throw:
        return Throw.under(()).with_dice({SUMMED: self.table(m).dice})

    def rolled(self, m: Machine, data: Any, throw: Throw, roll: HomebrewRoll) -> None:
        table = self.table(m)
        if self.unlike and table.is_repeat(roll.total, self.unlike.run(m)):
            m.turn.show(roll, f"{told(table.name, roll)} That is a repeat.")
            m.push(self)
            return
        m.turn.show(roll, told(table.name, roll))
        self._read(m, roll.total)

    def _read(self, m: Machine, total: int, secret: bool = False) -> None:
        table = self.table(m)
        if self.name:
            m.let(self.name, {"is": [], "score": total, "text": ""}, secret)
            m.vars[_NAMING] = self.name
        m.vars |= {_SECRET_TOTAL: True} if secret else {}
        m.push(table, total)


class Play(Node):
    """Its data is `["start" or "go", whom it is for]`, and then `["over", the new play's id]`."""

    def __init__(self, site: Site, step: StepRules, path: Path) -> None:
        super().__init__(site.rules, path)
        scope, rules = site.scope, site.rules
        if site.after_dice:
            raise mistake(
                path, "No move can start until this roll is settled. React to its outcome."
            )
        self.key = rules.lexicon.move_names.look_up(
            step.play or "", scope.playbook, (*path, "play")
        )
        self.move = rules.file_moves.get(self.key)
        types: dict[str, Type] = self.move.given_types if self.move else {}
        if self.move is None:
            _check_startable(rules.moves[self.key], (*path, "play"))
        self.people, self.given = site.people(step, path), given_by(step.with_, types, site, path)
        self.target = step.target and scope.compile(step.target, (*path, "target"), CHARACTER)
        self.bonus = step.bonus and scope.public(step.bonus, (*path, "bonus"), NUMBER)
        if self.bonus and rules.host:
            raise mistake((*path, "bonus"), "A file cannot add to this game's own dice. Remove it.")
        self.name = step.as_ and named_exactly(site, step.as_, RESULT, (*path, "as"))
        name = self.move.name if self.move else rules.moves[self.key].name
        self.text = f"{whom(step.who)} plays {name}."

    def run(self, m: Machine, data: Any) -> None:
        turn, move = m.turn, m.rules.moves[self.key]
        if data is None:
            people = present(m, self.people)
            if self.name and not people:
                m.let(self.name, None)
            m.push_all([(self, ["start", who]) for who in people])
        elif data[0] == "over":
            child = m.state.plays.get(data[1])
            turn.record(ChildPlayOver(child_id=data[1], takes_outcome=bool(self.name)))
            if self.name:
                unseen = child is not None and not includes(child.seen_by, m.audience)
                m.let(self.name, child and result_of(child, m.rules), unseen)
        elif turn.play.unsettled:
            raise Refusal(
                Code.RULES_FORBID, f"{move.name} cannot start before this roll is settled."
            )
        elif data[0] == "start" and (
            turn.question_ahead or waiting.must_wait_to_roll(turn, data[1])
        ):
            m.push(self, ["go", data[1]])
            roller = data[1] if move.outcomes else None
            turn.then(unchecked(waiting.WhenFree, saved=m.saved(), character_id=roller))
        elif data[1] in m.state.characters:
            self._start(m, move, data[1])
        elif self.name:
            m.let(self.name, None)

    def _start(self, m: Machine, move: Move, who: str) -> None:
        play, depth = m.turn.play, m.depth + 1
        m.budget.start_play()
        if depth > limits.NESTING:
            raise too_much(f"chain more than {limits.NESTING} moves")
        target = self.target.run(m) if self.target else None
        variables = _passed(m, self.given) | {DEPTH: depth}
        if self.bonus:
            variables[BONUS] = [play.move_name, self.bonus.run(m)]
        targets = [target] if target in m.state.characters and target != who else []
        child = open_play(
            m.turn.table,
            move,
            who,
            targets=targets,
            enter_all_dice=play.enter_all_dice,
            part_of=play.id,
        )
        m.push(self, ["over", child.play_id])
        m.turn.then(unchecked(waiting.WhenPlayed, saved=m.saved(), child_id=child.play_id))
        # A replay of the child's roll goes back to it, and must find the rest of this play stored.
        m.turn.store_agenda()
        with child.running(), refusals_ending(child):
            if self.move:
                self.move.begin(child, variables, None)
            else:
                _play_as_installed(child, move, targets)


def _check_startable(move: Move, path: Path) -> None:
    needed = [f.alias for name, f in move.input.model_fields.items() if f.is_required()]
    if move.play is None or set(needed) - {"characterId", "targetId"}:
        raise mistake(
            path, f"{move.name} needs more than a step can give it. Have a player make it."
        )


def _play_as_installed(turn: Any, move: Move, targets: list[str]) -> None:
    assert move.play is not None
    if reason := move.blocked(turn.table, turn.character):
        raise Refusal(Code.MOVE_UNAVAILABLE, reason)
    aimed = {"targetId": targets[0]} if targets and "target_id" in move.input.model_fields else {}
    with refusing_invalid():
        request = move.input.model_validate({"characterId": turn.play.character_id} | aimed)
    move.play(turn, request)
