"""Steps for what a character carries: `hold`, `forward`, `ongoing` and `end`."""

from typing import Any

from movekeeper.engine import limits
from movekeeper.engine.carrying import HomebrewForward
from movekeeper.engine.forward import forward_of, remove_forward, take_forward
from movekeeper.engine.holds import gain_hold, holds_of, spend_hold
from movekeeper.engine.words import folded, listed
from movekeeper.language.costs import check_kinds, field_named
from movekeeper.language.expressions import dice_sums, names
from movekeeper.language.expressions.kinds import CHARACTER, NUMBER, Expr, Home, Kind
from movekeeper.language.file.step_format import StepRules
from movekeeper.language.machine import Machine
from movekeeper.language.mistakes import Path, mistake
from movekeeper.language.modifiers import amount_of
from movekeeper.language.names import loosely
from movekeeper.language.room import if_there_is_room
from movekeeper.language.steps.flow import Engine
from movekeeper.language.steps.nodes import Node, Site, present, whom
from movekeeper.language.upkeep import work_out_sheet

SCENE, SESSION = "scene", "session"


class Hold(Node):
    def __init__(self, site: Site, step: StepRules, path: Path) -> None:
        super().__init__(site.rules, path)
        scope, moves = site.scope, site.rules.lexicon.move_names
        self.people = site.people(step, path)
        self.count = scope.compile(step.hold or "", (*path, "hold"), NUMBER)
        self.move = step.for_ and moves.look_up(step.for_, scope.playbook, (*path, "for"))
        self.against = step.against and scope.compile(step.against, (*path, "against"), CHARACTER)
        spends = (step.hold or "").startswith("-")
        self.text = f"Spend {(step.hold or '')[1:]} hold." if spends else f"Hold {step.hold}."

    def run(self, m: Machine, data: Any) -> None:
        turn, count, move = m.turn, self.count.run(m), self.move or m.turn.play.move
        on = self.against.run(m) if self.against else names.target(m)
        for who in present(m, self.people):
            if count > 0:
                gain_hold(turn, who, move, m.state.characters.get(on or ""), count)
                continue
            left = -count
            for hold in reversed(holds_of(m.state.characters[who], move)):
                if left and (not self.against or hold.target_id == on):
                    spend_hold(turn, who, hold, spent := min(left, hold.count))
                    left -= spent


class Forward(Node):
    def __init__(self, site: Site, step: StepRules, path: Path) -> None:
        super().__init__(site.rules, path)
        scope, lexicon, what = site.scope, site.rules.lexicon, step.forward or step.ongoing or ""
        self.people, self.stacks = site.people(step, path), step.stack is not False
        self.add, lean = amount_of(what, scope, (*path, step.verb))
        self.name = site.question(step.name or site.name.replace("{", "("), (*path, "name"))
        self.when = step.when and site.question(step.when, (*path, "when"))
        self.against = step.against and scope.compile(step.against, (*path, "against"), CHARACTER)
        self.to: list[Expr | str] = []
        for at, tag in enumerate(step.to or ()):
            variable = scope.variables.get(loosely(tag))
            if variable and variable.type.fields:
                self.to.append(scope.sentence(f"{{{tag}}}", path))
            else:
                lexicon.tag(tag, (*path, "to", at))
                self.to.append(tag)
        site.rules.endings |= {
            loosely(each) for each in (step.name or site.name, step.until) if each
        }
        self.blank = HomebrewForward(
            source="Forward",
            advantage=lean > 0,
            disadvantage=lean < 0,
            ongoing=step.ongoing is not None,
            until=step.until,
            score=step.field and self._score(site, step, (*path, "field")),
        )
        amount = f"{int(what):+}" if what.isdecimal() else folded(what) if lean else what
        aim = f" to {listed(step.to or [step.field], 'or')}" if step.to or step.field else ""
        taker = f"{whom(step.who)} takes" if step.who else "Take"
        when = f" ({step.when.rstrip('.')})" if step.when else ""
        self.text = f"{taker} {amount} {step.verb}{aim}{when}."

    def _score(self, site: Site, step: StepRules, path: Path) -> str:
        field = field_named(site.scope, step.field or "", path)
        check_kinds(field, path, "Only a number can be raised or lowered.", Kind.NUMBER)
        fields = field.type.fields
        is_aimed = step.to or step.when or step.against
        if len(fields) != 1 or fields[0].home is not Home.SHEET or is_aimed:
            message = "Name one number of a sheet here, with no `to`, `when` or `against`."
            raise mistake(path, message)
        for kind in site.rules.lexicon.kinds.values():
            if own := kind.fields.get(fields[0].key):
                own.modifiable = True
        return fields[0].key

    def run(self, m: Machine, data: Any) -> None:
        formula = dice_sums.formula_of(self.add.run(m) if self.add else [])
        dice = "".join(f"{'+' if each.sign > 0 else '-'}{each}" for each in formula.terms)
        against = self.against.run(m) if self.against else None
        aims = (tag if isinstance(tag, str) else tag.run(m) for tag in self.to)
        carried = self.blank.but(
            source=self.name.run(m)[: limits.NAME_LENGTH].strip() or self.blank.source,
            bonus=max(-limits.COUNTER, min(limits.COUNTER, formula.plus)),
            dice=dice.removeprefix("+") if 0 < len(dice) <= limits.NAME_LENGTH else None,
            to=tuple(aims)[: limits.LIST_LENGTH],
            when=m.budget.tell(self.when.run(m)) if self.when else None,
            target_id=against
            if against in m.state.characters and not m.state.is_hidden(against)
            else None,
        )
        if self.against and carried.target_id is None and carried.when is None:
            # It is aimed at somebody who has no sheet, or whom a sheet may not name.
            carried = carried.but(when="It is against the same opponent.")
        if not (carried.bonus or carried.dice or carried.advantage or carried.disadvantage):
            return
        for who in present(m, self.people):
            if not self.stacks:
                had = forward_of(m.state.characters[who])
                remove_forward(m.turn, who, [each for each in had if each.source == carried.source])
            with if_there_is_room(m.turn.table, who):
                take_forward(m.turn, who, carried)
            work_out_sheet(m.today, m.turn.table, who, m.turn.play)


def forward(site: Site, step: StepRules, path: Path) -> Node:
    if (host := site.rules.host) is None:
        return Forward(site, step, path)
    for key in sorted(step.model_fields_set - {"forward", "if_", "text"}):
        raise mistake((*path, key), "This game's own sheets cannot carry that. Remove it.")
    what = folded(step.forward or "")
    return Engine(
        site, path, host.forward(what, site.name, (*path, "forward")), f"Take {what} forward."
    )


def is_ended_by(carried: Any, word: str) -> bool:
    return word in (loosely(carried.source), loosely(getattr(carried, "until", None) or "-"))


class End(Node):
    def __init__(self, site: Site, step: StepRules, path: Path) -> None:
        super().__init__(site.rules, path)
        self.people = site.people(step, path)
        self.words = [loosely(each) for each in step.end or ()]
        site.rules.ends += [(word, (*path, "end", at)) for at, word in enumerate(step.end or ())]

    def run(self, m: Machine, data: Any) -> None:
        for who in present(m, self.people):
            had = forward_of(m.state.characters[who])
            m.budget.spend(len(had) * len(self.words))
            if ended := [each for each in had if any(is_ended_by(each, w) for w in self.words)]:
                remove_forward(m.turn, who, ended)
                sources = listed(dict.fromkeys(each.source for each in ended))
                m.say(f"What {m.name(who)} had from {sources} ends.")
                work_out_sheet(m.today, m.turn.table, who, m.turn.play)
