"""From a file's steps to the engine's, and to a line about them for the catalogue."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from movekeeper.engine.effects import Branch, Change, Choose, Say, Tell, Who
from movekeeper.engine.holds import GainHold
from movekeeper.engine.sheets import Counter
from movekeeper.engine.steps import Step
from movekeeper.homebrew.dialect import Dialect
from movekeeper.homebrew.format import StepRules
from movekeeper.homebrew.names import Path, key_of, mistake
from movekeeper.homebrew.naming import Naming

ANY_STAT, NO_STAT = "any", "dice"

_ANYONE = {who.lower(): who for who in Who}
_CHARACTERS = {"roller": Who.ROLLER, "target": Who.TARGET}
_IN_WORDS = {Who.ROLLER: "the roller", Who.TARGET: "the target", Who.GM: "the GM"}


def in_general(text: str) -> str:
    """A sentence for no play in particular."""
    text = re.sub(r"(^|[.!?] )\{(roller|target)\}", r"\1The \2", text)
    return re.sub(r"\{(roller|target)\}", r"the \1", text)


def speaks_of_target(step: StepRules) -> bool:
    texts = (step.say, step.choose, step.ask, *(step.options or ()))
    return key_of(step.who or "") == "target" or any("{target}" in (t or "") for t in texts)


def _option_keys(labels: Sequence[str]) -> list[str]:
    """Made from the labels if that tells them all apart, and otherwise their numbers."""
    keys = [key_of(label) for label in labels]
    distinct = all(keys) and len(set(keys)) == len(keys)
    return keys if distinct else [str(number) for number in range(1, len(keys) + 1)]


class Vocabulary:
    """What the names in a game's moves can stand for."""

    def __init__(self, dialect: Dialect, counters: Mapping[str, Counter], naming: Naming) -> None:
        self.dialect, self.counters, self.naming = dialect, counters, naming
        self.effects = naming.index(dialect.effects)
        # `might` will do for `stats.might`.
        short = {key.rpartition(".")[2]: key for key in counters}
        labels = {counter.label: key for key, counter in counters.items()}
        self._counters = naming.index(dialect.scores, short, {k: k for k in counters}, labels)
        stats = {name: (key,) for name, key in dialect.stats.items()}
        every = {ANY_STAT: tuple(dialect.stats.values())} if stats else {}
        self.stat_labels = {key: name for name, key in dialect.stats.items()}
        self.stat_labels.update(dialect.stat_labels)
        self.rolls = naming.index(
            {**stats, **every, NO_STAT: ()},
            {key: (key,) for key in self.stat_labels},
            {label: (key,) for label, key in labels.items() if key in self.stat_labels},
        )

    def counter(self, name: str, path: Path) -> str:
        return self._counters.look_up(name, "a counter of this game", (*path, name))

    def who(self, step: StepRules, allowed: Mapping[str, Who], usual: Who, path: Path) -> Who:
        if step.who is None:
            return usual
        what = "somebody whom this step can be for"
        return self.naming.index(allowed).look_up(step.who, what, (*path, "who"))


@dataclass(frozen=True)
class StepBuilder:
    words: Vocabulary
    move_name: str

    def build(self, steps: Sequence[StepRules], path: Path) -> tuple[tuple[Step, ...], str]:
        built = [each for at, step in enumerate(steps) for each in self._step(step, (*path, at))]
        text = " ".join(in_general(text[0].upper() + text[1:]) for _, text in built)
        return tuple(step for step, _ in built), text

    def _step(self, step: StepRules, path: Path) -> Iterator[tuple[Step, str]]:
        words = self.words
        if step.say:
            yield Say(text=step.say), step.say
        elif step.change:
            who = words.who(step, _CHARACTERS, Who.ROLLER, path)
            for name, by in step.change.items():
                key = words.counter(name, (*path, "change"))
                text = f"{_IN_WORDS[who]} gets {by:+} {words.counters[key].label}."
                yield Change(counter=key, by=by, who=who), text
        elif step.hold:
            yield GainHold(count=step.hold), f"Hold {step.hold}."
        elif step.forward is not None:
            what = step.forward
            forward = words.dialect.forward(what, self.move_name, (*path, "forward"))
            yield forward, f"Take {f'{int(what):+}' if what.isdecimal() else what} forward."
        elif step.ask:
            who = words.who(step, _ANYONE, Who.GM, path)
            tell = Tell(kind="homebrew-question", who=who, question=step.ask)
            yield tell, f"{_IN_WORDS[who]} answers: {in_general(step.ask)}"
        elif step.effect:
            at = (*path, "effect")
            effect = words.effects.look_up(step.effect, "an effect in this game", at)
            if step.who and not effect.takes_who:
                raise mistake((*path, "who"), "This effect takes no `who`. Remove it.")
            who = words.who(step, _CHARACTERS, Who.ROLLER, path)
            yield effect.step(who), effect.text.format(who=_IN_WORDS[who])
        else:
            yield self._choice(step, path)

    def _choice(self, step: StepRules, path: Path) -> tuple[Step, str]:
        who, options = self.words.who(step, _ANYONE, Who.ROLLER, path), step.options or {}
        branches, texts = [], []
        for key, (label, rules) in zip(_option_keys(list(options)), options.items(), strict=True):
            steps, text = self.build(rules, (*path, "options", label))
            branches.append(Branch(key=key, label=label, steps=steps))
            texts.append(in_general(label).rstrip(".") + (f" ({text.rstrip('.')})" if text else ""))
        choose = Choose(
            kind="homebrew-choice",
            who=who,
            question=step.choose or "",
            options=tuple(branches),
            pick=step.pick or 1,
        )
        return choose, f"{_IN_WORDS[who]} picks {choose.pick}: {'; '.join(texts)}."
