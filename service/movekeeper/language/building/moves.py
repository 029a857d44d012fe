"""Reading a file's moves."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from movekeeper.engine.game import Move, MoveInput, MoveKind, MovePurpose, Outcome
from movekeeper.engine.prompts import Option
from movekeeper.engine.words import listed
from movekeeper.language import inputs
from movekeeper.language.building.modifiers import kinds_for, modifier_of, subject_types
from movekeeper.language.building.rolls import kind_of
from movekeeper.language.costs import Cost
from movekeeper.language.dialect import Filled
from movekeeper.language.expressions import names
from movekeeper.language.expressions.kinds import FLAG, NUMBER, Expr, Home, Kind, Type, list_of
from movekeeper.language.expressions.scope import Scope
from movekeeper.language.file.format import MoveRules
from movekeeper.language.file.step_format import StepRules
from movekeeper.language.mistakes import Path, mistake
from movekeeper.language.modifiers import ANY_ROLL
from movekeeper.language.move_roll import Outcome as OutcomeStep
from movekeeper.language.move_stages import Ending, Start
from movekeeper.language.moves import FileMove, Stat
from movekeeper.language.names import Index, loosely
from movekeeper.language.outcomes import entries_of, text_of
from movekeeper.language.parts import Card, Source
from movekeeper.language.rules import Rules
from movekeeper.language.steps.nodes import Site, in_general
from movekeeper.language.steps.questions import Count, Pick

ANY_STAT, NO_STAT = "any", "dice"
_OUTCOME = (OutcomeStep(),)


@dataclass(frozen=True)
class Listing:
    """A move as a file lists it."""

    key: str
    written: str
    name: str
    rules: MoveRules
    path: Path
    source: Source = None
    # It is of a game that is installed as a file, and not of a campaign's own.
    installed: bool = False


def rollable(rules: Rules) -> Index[tuple[Stat, ...]]:
    """What a move's `roll` can name."""
    lexicon, fields = rules.lexicon, rules.lexicon.fields(Home.SHEET)
    if rules.host:
        stats = {
            n: Stat(key, n, field)
            for n, key in rules.host.stats.items()
            if (field := fields.get(n))
        }
        others: dict[str, Stat] = {}
    else:
        every = (*lexicon.by_key[Home.SHEET].values(), *lexicon.by_key[Home.SHARED].values())
        numbers = [each for each in every if each.type == NUMBER and not lexicon.is_secret(each)]
        found = {
            str(f.path[-1]): Stat(f.key, f.label, f, (str(f.path[-1]), *f.rolled_as))
            for f in numbers
        }
        main = lexicon.kinds[None].fields
        stats = {n: each for n, each in found.items() if each.field.is_stat and each.key in main}
        others = {name: each for name, each in found.items() if name not in stats}
    return lexicon.naming.index(
        {name: (each,) for name, each in stats.items()}
        | ({ANY_STAT: tuple(stats.values())} if stats else {})
        | {NO_STAT: ()},
        {n: (each,) for each in stats.values() for n in (each.key, each.label, *each.names)},
        {n: (each,) for each in others.values() for n in (each.key, each.label, *each.names)},
    )


def _opens_with_a_question(steps: Iterable[StepRules]) -> bool:
    """Whether it asks something, and has applied nothing before its first decision."""
    verbs = [step.verb for step in steps if step.verb not in ("say", "let")]
    first = next((verb for verb in verbs if verb != "ask"), "choose")
    return bool(verbs) and first == "choose"


class MoveBuilder:
    """First `declare` every move, and then `build` each."""

    def __init__(self, listing: Listing, site: Site) -> None:
        self.listing, self.site, self.rules = listing, site, site.rules
        self.move = FileMove(site.rules, listing.key, listing.name, listing.source)

    def declare_tags(self) -> None:
        written, move = self.listing.rules, self.move
        move.kind = kind_of(written, self.rules, self.listing.path)
        tags = [move.key, move.name, self.listing.written, *written.tags]
        tags += filter(None, (ANY_ROLL, move.kind.name)) if move.kind else ()
        move.tags = self.rules.lexicon.add_tags(*tags)

    def declare(self, stats: Index[tuple[Stat, ...]]) -> None:
        written, path, move = self.listing.rules, self.listing.path, self.move
        move.kinds = kinds_for(written.for_, move.source, self.rules, path)
        if written.spends and written.target:
            raise mistake((*path, "target"), "A follow-up has its hold's target. Remove this.")
        move.types = inputs.declare(written.inputs, self.site, (*path, "inputs"))
        if not self._adds_a_sum(stats):
            at, what = (*path, "roll"), "something to roll in this game"
            named = [stats.look_up(name, what, at) for name in written.roll]
            move.stat_is_optional = any(named) and not all(named)
            if move.stat_is_optional and self.rules.host:
                raise mistake(at, f"`{NO_STAT}` means that no stat is added. Give it alone.")
            move.stats = {each.key: each for found in named for each in found}
        stat = Type(Kind.FIELD, fields=tuple(each.field for each in move.stats.values()))
        move.given_types = move.types | ({"stat": stat} if move.stats else {})
        if move.stats:
            self.site.scope.give("stat", stat)

    def _adds_a_sum(self, stats: Index[tuple[Stat, ...]]) -> bool:
        roll, scope = self.listing.rules.roll, self.site.scope
        if len(roll) != 1 or self.rules.host or stats.get(roll[0]) is not None:
            return False
        named_before = (name for step in self.listing.rules.before for name in step.let or ())
        known = {*scope.variables, *map(loosely, named_before)}
        return loosely(roll[0]) in known or not re.fullmatch(r"[^\W\d][\w ]*", roll[0])

    def build(self) -> None:
        written, path, move, site = self.listing.rules, self.listing.path, self.move, self.site
        scope, noted = site.scope, site.mistakes.noted
        for name, rules in written.inputs.items():
            with noted():
                if type_ := move.types.get(name.strip()):
                    move.inputs.append(
                        inputs.Input(site, name, rules, type_, (*path, "inputs", name))
                    )
        if move.picks_stat and not move.stat_is_optional:
            move.stat_asker = self._stat_asker()
        for test, reason in written.needs.items():
            with noted():
                at = (*path, "needs", test)
                move.needs.append((scope.public(test, at, FLAG), site.question(reason, at)))
        move.before = site.block(written.before, (*path, "before"))
        with noted():
            move.cost = Cost.read(written.cost, scope, (*path, "cost"))
        if written.roll and not move.stats and loosely(written.roll[0]) != NO_STAT:
            with noted():
                move.adds = written.roll[0], scope.public(written.roll[0], (*path, "roll"), NUMBER)
        for name, modifier in written.modifiers.items():
            with noted():
                own, at = site.but(scope=scope.copy(**subject_types())), (*path, "modifiers", name)
                move.modifiers.append(modifier_of(own, name, modifier, None, at, of_one_move=True))
        paying = site.but(scope=scope.copy(), paying_at_dice=True) if move.kind else site
        move.steps = paying.block(written.steps, (*path, "steps"))
        move.pays_at_answer = _opens_with_a_question(written.steps)
        if move.kind:
            move.entries = entries_of(site, written.outcomes, move.kind, (*path, "outcomes"))
        move.after = site.block(written.after, (*path, "after"))
        move.aimed = not written.spends and bool(written.target or scope.targets_named)
        move.start, move.ending = Start(move, (*path, "start")), Ending(move, (*path, "ending"))
        site.check_size(path)

    def _stat_asker(self) -> Pick:
        site, path, stats = self.site, (*self.listing.path, "roll"), self.move.stats.values()
        type_ = list_of(self.move.given_types["stat"])
        items = Expr(type_, lambda world: [each.on(names.me(world) or "") for each in stats])
        question = site.question("What does {roller} roll?", path)
        me, one = site.answerer(None, path, "me"), Count.read(site, None, path)
        asker = Pick(site, path, question, me, items, one)
        asker.name, asker.is_input = "stat", True
        return asker

    def _trigger(self) -> str:
        written, move = self.listing.rules, self.move
        cost = f"It costs {move.cost.text}." if move.cost.text else ""
        steps = [move.before.text, move.steps.text] if written.text is None else [written.text]
        stats = [each.label for each in move.stats.values()] or list((move.adds or ())[:1])
        stats += ["with no stat"] if move.stat_is_optional else []
        rolls = f"Roll {listed(stats, 'or')}." if stats else ""
        last = move.after.text if written.text is None else ""
        trigger = in_general(written.trigger or "")
        return " ".join(filter(None, (trigger, cost, *steps, rolls, last)))

    def engine_move(self, rules_name: str) -> Move:
        written, move, host = self.listing.rules, self.move, self.rules.host
        bare = Move(key=move.key, name=move.name, trigger=self._trigger())
        if kind := move.kind:
            texts = {slot: text_of(slot, move.entries, kind) for slot in kind.slots}
            if host:
                filled = [
                    Filled(s, text, () if s.on_top else _OUTCOME) for s, text in texts.items()
                ]
                bare = host.rolled(bare, filled)
            else:
                told = [
                    Outcome(s.key, s.label, f"{s.band}: {text}" if s.band else text, _OUTCOME)
                    for s, text in texts.items()
                ]
                bare = replace(bare, input=inputs.HomebrewRollInput, outcomes=told)
        picks = move.picks_stat and not move.stat_is_optional
        wanted: dict[type[MoveInput], object] = {
            inputs.Aimed: move.aimed,
            inputs.PicksStat: picks,
            inputs.MayPickStat: move.stat_is_optional,
            inputs.HasOneStat: move.stats and not move.picks_stat,
            inputs.SpendsHold: move.spends,
        }
        parts: tuple[type[MoveInput], ...] = (
            *(part for part, so in wanted.items() if so),
            bare.input,
        )
        taken = {field.alias for field in bare.input.model_fields.values()}
        for each in (each for each in move.inputs if each.key in taken):
            raise mistake(each.place, "This name is taken. Use another.")
        follows = MoveKind.FOLLOW_UP if move.spends else MoveKind.MOVE
        return replace(
            bare,
            kind=MoveKind.AUTOMATIC if written.automatic else follows,
            input=inputs.input_of(parts, tuple(each.shape for each in move.inputs)),
            example={"stat": next(iter(move.stats))} if picks else {},
            rolls_dice=not kind and any(s.verb in ("roll", "table", "do") for s in written.walk()),
            play=move.play,
            blocked=move.blocked,
            choices=lambda table, who: {**bare.choices(table, who), **move.choices(table, who)},
            usual=move.usual,
            options={each.key: each.options for each in move.inputs}
            | {"stat": [Option(key=key, label=it.label) for key, it in move.stats.items()]},
            targets=move.targets,
            gm_only=written.gm_only,
            homebrew=rules_name,
            installed=self.listing.installed,
            group=written.group or _heading(move.source),
            brought_by=[move.source.key] if move.source else [],
            leaves=written.leaves,
            purpose=MovePurpose[written.purpose.upper()] if written.purpose else None,
        )


def _heading(source: Source) -> str | None:
    named = playbook_of(source) or source
    return named.name if named else None


def playbook_of(source: Source) -> Card | None:
    if not isinstance(source, Card):
        return None
    return source if source.deck.of_playbooks else source.playbook


def scope_for(rules: Rules, source: Source) -> Scope:
    """For what a card or a deck brings, `card` is the card."""
    return Scope(
        rules.lexicon, playbook_of(source), **({"card": Type(Kind.CARD)} if source else {})
    )
