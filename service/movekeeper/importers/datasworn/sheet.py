"""A ruleset's sheet, dice and tracks.

Datasworn lists a game's stats, meters and impacts. It takes momentum, the action roll and ranks
for granted, so those are written out here.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from movekeeper.importers.datasworn.contents import Contents
from movekeeper.importers.datasworn.fields import FieldNames, flattened, spoken, words_of
from movekeeper.importers.datasworn.markdown import plain
from movekeeper.importers.datasworn.shapes import Rule, Tracks
from movekeeper.importers.report import Report
from movekeeper.importers.words import Names, prose
from movekeeper.importers.writer import filled
from movekeeper.language.expressions.kinds import Home
from movekeeper.language.file_game import FileGame
from movekeeper.language.names import loosely

ACTION, PROGRESS = "Action", "Progress roll"
MARK_PROGRESS = "Mark progress on a track"
# The tag of a move on whose roll momentum cannot be burned.
NO_BURNING = "no burning"
OWN_OR_SHARED = "(t.owner == me or not t.owner)"
RANKS = ["Troublesome", "Dangerous", "Formidable", "Extreme", "Epic"]
# Words that mean something else in the rules that are written here.
_RESERVED = (
    "any, dice, me, roller, target, party, card, playbook, stat, stats, score, outcome, true, "
    "false, yes, no, nobody, nothing, otherwise, action, challenge, bonus, face, die, total, roll, "
    "Hit, Miss, Match, Strong hit, Weak hit, Progress roll, Progress, Value, Impacts, Assets held, "
    "amount, approach, asset, course, number, oracle, subject, excess, result, Momentum reset, c, t"
)
_FOR_THE_MATCH = {"Match": "min(challenge) == max(challenge)"}


def _rolls(cancels: bool) -> dict[str, Any]:
    """Where burning cancels a challenge die, that die counts as beaten."""
    weak = "any(score > die for die in challenge)"
    outcomes = {
        "Strong hit": "all(score > die for die in challenge)",
        "Weak hit": weak,
        "Miss": "otherwise",
    }
    return {
        ACTION: {
            "dice": {"action": "d6", "challenge": "2d10"},
            "cancel": {"action": "face == -Momentum"},
            "score": "min(10, action + bonus)",
            "outcomes": outcomes
            | ({"Weak hit": f"{weak} or count(challenge) < 2"} if cancels else {}),
            "also": _FOR_THE_MATCH,
        },
        PROGRESS: {
            "dice": {"challenge": "2d10"},
            "score": "min(10, bonus)",
            "modifiers": "false",
            "outcomes": outcomes,
            "also": _FOR_THE_MATCH,
        },
    }


def _burning(cancels: bool) -> dict[str, Any]:
    if cancels:
        gain, step = "Each challenge die below {Momentum} is cancelled", {"cancel": "challenge"}
        step["where"], test = "face < Momentum", "Momentum > 0"
    else:
        gain, step = "The score becomes {Momentum}", {"adjust": "Momentum - score"}
        step["name"], test = "Burned momentum", "Momentum > score"
    return {
        "on": "dice",
        "to": ACTION,
        "if": test,
        "offer": f"Does {{me}} burn momentum? {gain}, and momentum goes to {{Momentum reset}}.",
        "steps": [step, {"set": {"Momentum": "Momentum reset"}}],
    }


class Sheet:
    """With a `base`, it holds only what that game lacks."""

    def __init__(self, contents: Contents, base: FileGame | None, report: Report) -> None:
        self._base, self._report = base, report
        self.own: dict[str, dict[str, Any]] = {"stats": {}, "counters": {}, "flags": {}}
        self.shared: dict[str, dict[str, Any]] = {"counters": {}, "flags": {}}
        self.reactions: dict[str, Any] = {}
        self.tracks: dict[str, Any] = {}
        # Fields' names, by each loose key or label that the packages have for them.
        self.stats: dict[str, str] = {}
        self.meters = {"momentum": "Momentum"}
        self.impacts: dict[str, str] = {}
        self.special_tracks: dict[str, str] = {}
        self._kinds: dict[str, str] = {}
        self._track_fields = FieldNames(["filled", "size", "name", "kind", "owner", "Rank"])
        self.taken = [*_RESERVED.split(", "), "Momentum", "Experience", MARK_PROGRESS]
        if base:
            self._take_from(base)
        self._names = Names(self.taken)
        for package in contents.packages:
            self._add_numbers(package.rules.stats, package.rules.condition_meters)
            self._add_impacts(package.rules.impacts.values())
            for key, rule in package.rules.special_tracks.items():
                self._add_special_track(key, rule)
        for move in contents.moves:
            if move.entry.roll_type == "progress_roll":
                self.track_kind(move.entry.tracks)

    def _take_from(self, base: FileGame) -> None:
        lexicon = base.lexicon
        for field in (*lexicon.by_key[Home.SHEET].values(), *lexicon.by_key[Home.SHARED].values()):
            self.taken += filter(None, (field.label, field.group))
            if field.is_stat:
                self.stats[loosely(field.label)] = field.label
            elif field.group == "Debilities":
                self.impacts[loosely(field.label)] = field.label
            elif field.label in ("Health", "Spirit", "Supply"):
                self.meters[loosely(field.label)] = field.label
        self._kinds = {loosely(each.name): each.name for each in lexicon.track_kinds.values()}
        self._kinds["combat"] = self._kinds.get("foe", "Foe")
        self.taken += self._kinds.values()
        self.taken += (each.name for each in (base.rules.procedures.values() if base.rules else ()))

    def _new(self, known: dict[str, str], key: str, label: str, what: str) -> str | None:
        """A name for a field, unless the game has the field already."""
        self._report.count(what)
        found = known.get(loosely(key)) or known.get(loosely(label))
        name = found or self._names.new(words_of(label or key))
        known[loosely(key)] = known[loosely(label or key)] = name
        self.taken.append(name)
        return None if found else name

    def _put(self, section: str, name: str, rule: Rule, rules: Mapping[str, Any]) -> None:
        text = prose(plain(rule.description))
        (self.shared if rule.shared else self.own)[section][name] = filled({**rules, "text": text})

    def _add_numbers(self, stats: Mapping[str, Rule], meters: Mapping[str, Rule]) -> None:
        for key, rule in stats.items():
            if name := self._new(self.stats, key, rule.label, "stats"):
                own = rule.model_copy(update={"shared": False})
                self._put("stats", name, own, {"min": 0, "max": 5, "start": 1})
        for key, rule in meters.items():
            if name := self._new(self.meters, key, rule.label, "meters"):
                most = max(rule.min, rule.max)
                start = most if rule.value is None else max(rule.min, min(most, rule.value))
                self._put("counters", name, rule, {"min": rule.min, "max": most, "start": start})

    def _add_impacts(self, kinds: Iterable[Rule]) -> None:
        for key, rule in (pair for kind in kinds for pair in kind.contents.items()):
            if not (name := self._new(self.impacts, key, rule.label, "impacts")):
                continue
            group = None if rule.shared else "Debilities" if self._base else "Impacts"
            self._put("flags", name, rule, {"group": group})
            for meter in filter(
                None, (self.meters.get(loosely(m)) for m in rule.prevents_recovery)
            ):
                self.reactions[f"{name} stops {meter} from rising"] = {
                    "before": meter,
                    "if": f"{spoken(name)} and amount > 0",
                    "steps": [
                        f"{meter} cannot rise while {name} is marked.",
                        {"let": {"amount": 0}},
                    ],
                }

    def _add_special_track(self, key: str, rule: Rule) -> None:
        if self._base and loosely(rule.label) in self._kinds:
            self._report.count("special tracks")
        elif name := self._new(self.special_tracks, key, key, "special tracks"):
            self.special_tracks.setdefault(loosely(rule.label or key), name)
            about = f"Counted in ticks, four to a box. {rule.description}"
            self._put("counters", name, rule.model_copy(update={"description": about}), {"max": 40})

    def track_kind(self, tracks: Tracks | None) -> str:
        tracks = tracks or Tracks()
        if (key := loosely(tracks.category)) not in self._kinds:
            name = self._kinds[key] = Names(self._kinds.values()).new(words_of(tracks.category))
            fields = self._track_fields.controls(flattened(tracks.controls), name, self._report)
            rank = {"Rank": {"options": RANKS, "start": "Dangerous"}}
            texts = rank | fields.sections.get("texts", {})
            self.tracks[name] = {"size": 40, "ticks": 4, **fields.sections, "texts": texts}
            self.taken.append(name)
        return self._kinds[key]

    def procedures(self) -> dict[str, Any]:
        if not self._kinds:
            self.track_kind(None)
        pick = {
            "choose": "On which track does {me} mark progress? Pick none if it is not here.",
            "from": f"[t for t in tracks() if t.Rank + 0 > 0 and {OWN_OR_SHARED}]",
            "pick": "0 to 1",
            "as": "course",
            "steps": [{"change": {"course.filled": "marks * nth(course.Rank, 12, 8, 4, 2, 1)"}}],
        }
        about = "Mark progress on a track of your choice, by its rank."
        return {MARK_PROGRESS: {"text": about, "inputs": {"marks": 1}, "steps": [pick]}}

    def add_momentum(self, cancels: bool, on_cards: str, may_be_barred: bool) -> dict[str, Any]:
        """Gives the keys of `game` for the dice. `on_cards` counts the impacts on assets."""
        terms = ["count(Impacts)"] if self.own["flags"] else []
        terms += [*map(spoken, self.shared["flags"]), *filter(None, [on_cards])]
        impacts = "".join(f" - {each}" for each in terms)
        self.own["counters"] |= {
            "Momentum": {"min": -6, "max": f"10{impacts}", "start": 2},
            "Momentum reset": {"is": f"max(0, 2{impacts})"},
            "Experience": {"text": "What has been earned and not yet spent."},
        }
        burn = self.reactions["Momentum burn"] = _burning(cancels)
        burn["if"] += f" and not tagged({NO_BURNING})" if may_be_barred else ""
        self.reactions["A twist"] = {"before": "Match", "steps": ["The challenge dice match."]}
        return {"rolls": _rolls(cancels), "either": {"Hit": ["Strong hit", "Weak hit"]}}
