"""Steps that change a move's own roll once its dice are seen."""

from typing import Any

from movekeeper.engine.audience import includes
from movekeeper.engine.formula import Term
from movekeeper.engine.prompts import Answer, Ask, Option
from movekeeper.engine.turn import Turn
from movekeeper.engine.words import quoted
from movekeeper.language import waiting
from movekeeper.language.expressions.kinds import FLAG, NUMBER, Expr
from movekeeper.language.expressions.world import World
from movekeeper.language.file.step_format import StepRules
from movekeeper.language.machine import Machine
from movekeeper.language.mistakes import Path, mistake
from movekeeper.language.move_roll import FileRolling, fix_outcome
from movekeeper.language.names import Index, advice, loosely
from movekeeper.language.roll_kinds import SUMMED, Part, RollKind
from movekeeper.language.steps.nodes import Node, Site, present, whom
from movekeeper.language.steps.questions import Count
from movekeeper.language.throws import HomebrewRoll, Throw, as_it_fell, with_cancelled


def _reader(turn: Turn) -> tuple[RollKind, World]:
    """The kind of a play's roll, and a world to read its dice in."""
    reader = Machine(turn, {"me": turn.play.character_id})
    kind = reader.rules.file_moves[turn.play.move].kind
    assert kind is not None
    return kind, reader


def _show_changed(turn: Turn, roll: HomebrewRoll) -> None:
    """The roll's new form has been read anew, but an outcome that was fixed stays."""
    rolling = turn.play.rolling
    assert isinstance(rolling, FileRolling)
    turn.show(roll.but(reading=rolling.fixed_outcome or roll.reading))


class _AfterTheDice(Node):
    def __init__(self, site: Site, step: StepRules, path: Path) -> None:
        super().__init__(site.rules, path)
        if not site.after_dice:
            raise mistake(path, f"`{step.verb}` belongs in a reaction that has `on: dice`.")
        self.where: Expr | None = None
        if step.where:
            self.where = site.scope.copy(face=NUMBER).public(step.where, (*path, "where"), FLAG)
        groups = Index({name: name for name in site.rules.lexicon.dice_groups.values()})
        named = step.reroll or ([step.cancel] if step.cancel else [])
        self.groups = {groups.look_up(n, "a group of dice", (*path, step.verb)) for n in named}

    def places(self, m: Machine) -> list[int]:
        """Those of the move's dice that this step is about."""
        found = []
        for at, die in enumerate(self.roll(m).dice):
            m.vars["face"] = die.face
            ours = die.added_by is None and self.groups & {SUMMED, die.group}
            if ours and (die.kept or die.cancelled) and (not self.where or self.where.run(m)):
                found.append(at)
        m.vars.pop("face", None)
        return found

    def roll(self, m: Machine) -> HomebrewRoll:
        roll = m.turn.play.roll
        assert isinstance(roll, HomebrewRoll), "only the dice of a file's own game are reacted to"
        return roll


class Adjust(Node):
    """With `who`, any move can add to a roll that is waiting to be settled."""

    def __init__(self, site: Site, step: StepRules, path: Path) -> None:
        super().__init__(site.rules, path)
        if site.rules.host and step.who:
            raise mistake(path, "A file cannot add to this game's own dice. Remove it.")
        if not (site.after_dice or step.who):
            raise mistake(
                path, "`adjust` belongs in a reaction that has `on: dice`, or needs `who`."
            )
        self.people = site.people(step, path) if step.who else None
        self.amount = site.scope.public(step.adjust or "", (*path, "adjust"), NUMBER)
        self.source = site.question(step.name or site.name.replace("{", "("), (*path, "name"))
        if step.who:
            self.text = f"add {step.adjust} to the roll that {whom(step.who)} has just made."

    def run(self, m: Machine, data: Any) -> None:
        amount = self.amount.run(m)
        plays = map(m.unsettled, present(m, self.people)) if self.people else [m.turn.play]
        for play in plays if amount else ():
            if not (play and isinstance(play.roll, HomebrewRoll)):
                continue
            turn = m.turn if play.id == m.turn.play_id else Turn(m.turn.table, play.id)
            openly = includes(m.audience, play.seen_by)
            source = self.source.run(m)[:200] if openly else "Circumstances"
            _show_changed(turn, play.roll.plus(source, amount).read_by(*_reader(turn)))


class Cancel(_AfterTheDice):
    def run(self, m: Machine, data: Any) -> None:
        roll = self.roll(m)
        if (struck := with_cancelled(roll, self.places(m))) != roll:
            _show_changed(m.turn, struck.read_by(*_reader(m.turn)))


class SetOutcome(_AfterTheDice):
    def __init__(self, site: Site, step: StepRules, path: Path) -> None:
        super().__init__(site, step, path)
        self.outcomes = outcomes_named(site, step.outcome or "", (*path, "outcome"))

    def run(self, m: Machine, data: Any) -> None:
        roll, (kind, _) = self.roll(m), _reader(m.turn)
        if forced := next((s.key for s in kind.slots if s.key in self.outcomes), None):
            fix_outcome(m.turn, forced)
            if forced != roll.reading:
                m.turn.show(roll.but(reading=forced))


def outcomes_named(site: Site, name: str, path: Path) -> frozenset[str]:
    lexicon = site.rules.lexicon
    if (found := lexicon.results.get(loosely(name))) is None:
        problem = f"{quoted(name, 64)} is not an outcome of this game."
        raise mistake(path, f"{problem} {advice(name, lexicon.result_names)}")
    return frozenset(found)


class Reroll(_AfterTheDice):
    """Its data is the places of the dice that are rolled again."""

    def __init__(self, site: Site, step: StepRules, path: Path) -> None:
        super().__init__(site, step, path)
        self.count = Count.read(site, step.pick, path) if step.pick else None

    def run(self, m: Machine, data: Any) -> None:
        places = self.places(m) if data is None else data
        if places and data is None and self.count:
            waiting.ask(m, self)
        elif places:
            waiting.roll_aside(m, self, places, "Reroll")

    def ask(self, m: Machine, data: Any) -> Ask:
        assert self.count is not None
        dice = ((at, self.roll(m).dice[at]) for at in self.places(m))
        labels = (
            (at, f"The {die.face}" + (f" ({die.group})" if die.group else "")) for at, die in dice
        )
        offered = tuple(Option(key=str(at + 1), label=label) for at, label in labels)
        return Ask(
            kind="homebrew-reroll",
            question=f"Which dice does {m.name(m.me)} roll again?",
            character_id=m.me if m.me in m.state.characters else None,
            options=offered,
            pick=self.count.of(m, len(offered)),
        )

    def answered(self, m: Machine, data: Any, answer: Answer) -> None:
        m.push(self, sorted(int(key) - 1 for key in answer.options))

    def throw(self, m: Machine, data: Any) -> Throw:
        throw, dice = Throw.under(()), self.roll(m).dice
        throw.parts = [Part(Term(1, dice[at].sides), dice[at].group or SUMMED) for at in data]
        return throw

    def rolled(self, m: Machine, data: Any, throw: Throw, roll: HomebrewRoll) -> None:
        old = self.roll(m)
        faces = dict(zip(data, (die.face for die in roll.dice), strict=True))
        swaps = ", ".join(f"{old.dice[at].face} becomes {face}" for at, face in faces.items())
        m.turn.show(roll, f"Reroll: {swaps}.")
        dice = tuple(
            die.but(face=faces[at], kept=True, cancelled=False) if at in faces else die
            for at, die in enumerate(old.dice)
        )
        _show_changed(m.turn, as_it_fell(old.but(dice=dice), *_reader(m.turn)))
