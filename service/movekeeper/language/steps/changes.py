"""Steps that change fields: `change`, `set`, `mark` and `clear`."""

from dataclasses import dataclass
from typing import Any

from movekeeper.language.costs import Owed, check_kinds, field_named
from movekeeper.language.expressions import names
from movekeeper.language.expressions.conversions import field_of
from movekeeper.language.expressions.dice_sums import bounded
from movekeeper.language.expressions.kinds import FLAG, NUMBER, Expr, Field, Home, Kind
from movekeeper.language.expressions.scope import Scope
from movekeeper.language.expressions.world import secret_mark
from movekeeper.language.file.step_format import StepRules
from movekeeper.language.machine import Machine
from movekeeper.language.mistakes import Path, mistake
from movekeeper.language.rules import Topic
from movekeeper.language.steps.nodes import Node, Site, announce, present, whom
from movekeeper.language.writing import is_writable, put, refit, write

_REACTED, _SECRET = "reacted", "secret"


def topic_of(m: Machine, holder: str, field: Field) -> Topic:
    if field.home is Home.TRACK and field.key == "filled":
        return "track", m.state.tracks[holder].kind
    return field.home.value, field.key


class Write(Node):
    """One number or flag moves, with the reactions ahead of that and after it.

    Its data is the field, the amount and the reason; then "secret" if the amount came from one,
    and "reacted" once reactions have gone ahead.
    """

    PLACE = ("write",)

    def run(self, m: Machine, data: Any) -> None:
        place, amount, reason, *notes = data
        after_reactions, secret = _REACTED in notes, _SECRET in notes
        holder, field = m.field_at(place)
        if after_reactions:
            given = m.leave()
            amount, secret = given["amount"], secret_mark("amount") in given
            holder = given["subject"] or "" if field and field.home is Home.SHEET else holder
        if field is None or not amount or not is_writable(m, holder, field):
            return
        topic, subject = topic_of(m, holder, field), holder if field.home is Home.SHEET else m.me
        given = {"subject": subject, "amount": amount}
        given |= {"track": holder} if field.home is Home.TRACK else {}
        gm_only = bool(m.rules.reactions) and m.is_gm_only(holder, field)
        if not after_reactions and (due := m.due(("before", *topic), subject)):
            m.enter(given)
            m.let("amount", amount, secret or gm_only)
            m.push_all([*due, (self, [*data, _REACTED])])
            return
        before, first = int(m.read(holder, field)), len(m.turn.table.entries)
        is_flag = field.type.kind is Kind.FLAG
        write(m, holder, field, amount > 0 if is_flag else before + amount, reason)
        moved = int(m.read(holder, field)) - before
        if not m.paying_at_dice:
            m.budget.reacted_to.update(range(first, len(m.turn.table.entries)))
        excess = 0 if is_flag else abs(amount - moved)
        if (moved or excess) and ("on", *topic) in m.rules.reactions:
            # The table sees how far an open field moves, but not what its bounds cut off.
            given |= {secret_mark("amount"): True} if gm_only else {}
            given |= {secret_mark("excess"): True} if gm_only or secret else {}
            announce(m, ("on", *topic), given | {"amount": moved, "excess": excess})


def pay(m: Machine, owed: Owed) -> None:
    m.push_all([(m.rules.places[Write.PLACE], [at, -much, None]) for at, much in owed.items()])


@dataclass(frozen=True)
class _Entry:
    field: Expr
    value: Expr
    # Whether the value is how far to move, and not where to.
    moves: bool


def _fields_listed(scope: Scope, name: str, path: Path) -> list[Expr]:
    """A group stands for all its fields."""
    lexicon = scope.lexicon
    alone = lexicon.own_field(name)
    group = () if alone else lexicon.own_group(name)
    fields = [each for each in group if not each.computed]
    return [names.reference(each) for each in fields] or [field_named(scope, name, path)]


def _entries(scope: Scope, step: StepRules, path: Path) -> list[tuple[_Entry, str]]:
    entries, who = [], whom(step.who)
    for name in step.mark or step.clear or step.change or step.set or ():
        at = (*path, step.verb, name)
        for field in _fields_listed(scope, name, at):
            fields = field.type.fields
            label = fields[0].label if len(fields) == 1 else name
            type_ = fields[0].type if fields else NUMBER
            if any(each.type != type_ for each in fields):
                raise mistake(at, "These fields are not all of one type. Name them one by one.")
            if step.change:
                check_kinds(field, at, "Use `set` or `mark`.", Kind.NUMBER, Kind.CHOICE)
                by = scope.compile(step.change[name], at, NUMBER)
                amount = step.change[name] if by.constant is None else f"{by.constant:+}"
                entries.append((_Entry(field, by, True), f"{who} gets {amount} {label}."))
            elif step.set:
                value = scope.value(step.set[name], at, type_)
                entries.append((_Entry(field, value, False), f"{label} becomes {step.set[name]}."))
            else:
                if step.mark and fields:
                    check_kinds(field, at, "Only a flag can be marked.", Kind.FLAG)
                value = _constant(type_, True if step.mark else type_.nothing)
                entries.append((_Entry(field, value, False), f"{who} {step.verb}s {label}."))
    return entries


def _constant(type_: Any, value: Any) -> Expr:
    return Expr(type_, lambda world: value)


class Change(Node):
    """Its data is whom it is for, and which of its entries is next."""

    def __init__(self, site: Site, step: StepRules, path: Path) -> None:
        super().__init__(site.rules, path)
        self.people, self.aimed = site.people(step, path), step.who is not None
        entries = _entries(site.scope, step, path)
        self.entries = [entry for entry, _ in entries]
        self.text = " ".join(text[0].upper() + text[1:] for _, text in entries)
        self.because = (
            site.scope.sentence(step.because, (*path, "because")) if step.because else None
        )

    def run(self, m: Machine, data: Any) -> None:
        if data is None:
            people, places = present(m, self.people), range(len(self.entries))
            m.push_all(m.listed([(self, [who, at]) for who in people for at in places]))
            return
        entry = self.entries[data[1]]
        holder, field = field_of(entry.field.type, entry.field.run(m))
        if field is None or holder is None:
            return
        if field.home is Home.SHEET:
            holder = data[0] if self.aimed else holder
            if m.state.undone and not is_writable(m, holder, field):
                refit(m, holder)
        (value, secret), reason = m.judged(entry.value), self._reason(m)
        if entry.moves and field.type.options:
            labels, now = [label for label, _ in field.type.options], m.read(holder, field)
            place = (labels.index(now) if now in labels else -1) + value
            put(m, holder, field, labels[max(0, min(len(labels) - 1, place))], reason)
        elif field.type in (NUMBER, FLAG):
            by = value if entry.moves else bounded(value - m.read(holder, field))
            notes = [_SECRET] if secret else []
            m.push(m.rules.places[Write.PLACE], [f"{holder}/{field.key}", by, reason, *notes])
        else:
            put(m, holder, field, value, reason)

    def _reason(self, m: Machine) -> str | None:
        """A change can be seen by those who may not know why. They are not told."""
        if self.because is None:
            return None
        words, secret = m.judged(self.because)
        if secret or m.audience is not None:
            m.say(f"{words.rstrip('.')}.", secret)
            return None
        return m.budget.tell(words)
