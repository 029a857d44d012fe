"""Moves: those in the packs, and those that stand for the buttons of Foundry's sheet."""

from collections.abc import Iterator
from typing import Any

from movekeeper.importers.foundry_pbta import picks
from movekeeper.importers.foundry_pbta.config import RESOURCE, STAT, Config
from movekeeper.importers.foundry_pbta.formulas import Sum, read_formula
from movekeeper.importers.foundry_pbta.items import Item
from movekeeper.importers.foundry_pbta.markup import Markup, Passage
from movekeeper.importers.foundry_pbta.rolls import Band, Rolls
from movekeeper.importers.foundry_pbta.sheets import TOKEN, Sheet
from movekeeper.importers.foundry_pbta.values import Data, line, table, whole
from movekeeper.importers.report import Report
from movekeeper.importers.words import literal, prose, told
from movekeeper.importers.writer import filled
from movekeeper.language.file.sections import PROSE_LENGTH, SENTENCE_LENGTH

_ASKED = {"ask": "What is added to the roll?", "min": -20, "max": 20}


class Moves:
    def __init__(self, config: Config, rolls: Rolls, report: Report, markup: Markup) -> None:
        self._config, self._rolls, self._report, self._markup = config, rolls, report, markup

    def move(self, item: Item, sheet: Sheet) -> Data:
        system, name = item.system, item.name
        description = self._markup.passage(system.get("description"), name)
        choices = self._markup.passage(system.get("choices"), name)
        results = {
            key: self._markup.passage(each.get("value") if isinstance(each, dict) else each, name)
            for key, each in table(system.get("moveResults")).items()
        }
        roll = self._roll(item, sheet, any(results.values()))
        banded = {band.key for band in self._rolls.bands} if "roll" in roll else set()
        # Words for an outcome that no roll here can give are still shown.
        unused = [f"{key}: {each}" for key, each in results.items() if each and key not in banded]
        if unused and banded:
            self._report.gap(name, "It has words for a result that the sheet config lacks.")
        words = "\n".join(filter(None, (str(description), str(choices), *unused)))
        move = self._in_the_catalogue(name, description, words) | roll
        if banded:
            move["outcomes"] = {
                band.totals: self._outcome(name, band, results.get(band.key), choices, description)
                for band in self._rolls.bands
            }
            move |= {} if any(move["outcomes"].values()) else filled({"after": told(words)})
        else:
            move["steps"] = [*told(words or name), *roll.get("steps", ())]
        counted_as = "NPC moves" if item.type == "npcMove" else "moves"
        self._report.move(name, enforced=bool(roll), counted_as=counted_as)
        return move

    def _in_the_catalogue(self, name: str, description: Passage, words: str) -> Data:
        first = description.lines[0] if description else None
        opens = first and not first.depth and len(literal(first.words)) <= SENTENCE_LENGTH
        trigger = first.words if first and opens else ""
        if len(rest := words.removeprefix(trigger).strip()) > PROSE_LENGTH:
            self._report.gap(name, f"The catalogue shows {PROSE_LENGTH:,} characters of its text.")
        return {"trigger": literal(trigger or f"{name}."), "text": prose(rest)}

    def _outcome(
        self, name: str, band: Band, words: Passage | None, choices: Passage, description: Passage
    ) -> list[Any] | None:
        if not words:
            return None
        listing = picks.list_for(words, choices, description)
        if pick := picks.pick_in(words, listing, band):
            self._report.count("prompts")
            *said, question = told(str(picks.outside_lists(words)))
            step = {
                "choose": question if isinstance(question, str) else question["say"],
                "who": "gm" if pick.by_gm else None,
                "pick": pick.count,
                "options": [literal(each) for each in pick.options],
            }
            # A prompt is not in the log, so its words are told as well.
            return [*said, question, filled(step)]
        if listing and picks.speaks_of_picking(words):
            why = "It is not certain who picks, how many or from what, so its list is only told."
            self._report.gap(f"{name}, on {band.totals}", why)
        shows_choices = listing is not words and picks.speaks_of_picking(words)
        return told(f"{words}\n{choices}" if shows_choices else str(words))

    def _roll(self, item: Item, sheet: Sheet, has_results: bool) -> Data:
        """The keys of a move that make it roll, or none."""
        how, formula = line(item.system.get("rollType")), line(item.system.get("rollFormula"))
        how = "formula" if item.type == "npcMove" and formula else how
        if not how:
            return {}
        formula = formula if how.lower() == "formula" and formula else self._rolls.formula
        extra = whole(item.system.get("rollMod")) or 0
        summed = read_formula(f"{formula}{extra:+}" if extra else formula, sheet.value_at)
        if summed and summed.dice != self._rolls.dice and not has_results:
            return {"steps": [{"roll": str(summed), "name": literal(item.name)[:200]}]}
        roll = self._with_dice(summed) if summed and summed.dice else None
        if roll is None:
            why = "Its formula does more than add up dice and numbers, so it is not rolled."
            self._report.gap(f"{item.name}: {formula}", why)
            return {}
        if stat := sheet.number(STAT, how):
            return {"roll": stat} | roll
        if how.lower() == "formula":
            return {"roll": "dice"} | roll
        if how.lower() == "ask" and sheet.stats:
            return {"roll": sheet.stats} | roll
        if how.lower() not in ("ask", "prompt"):
            why = "It rolls a stat that its sheet lacks, so it asks for the number to add."
            self._report.gap(f"{item.name}: {how}", why)
        modifiers = {"Bonus": {"add": "bonus"}} | roll.get("modifiers", {})
        return {"inputs": {"bonus": _ASKED}, "roll": "dice"} | roll | {"modifiers": modifiers}

    def _with_dice(self, summed: Sum) -> Data | None:
        if (using := self._rolls.using(summed.dice)) is None:
            return None
        return using | ({"modifiers": {"The move": {"add": summed.added}}} if summed.added else {})

    def of_the_sheet(self, sheet: Sheet) -> Iterator[tuple[str, Data]]:
        summed = read_formula(self._rolls.formula, sheet.value_at)
        usual = self._with_dice(summed) if summed else None
        outcomes = {"outcomes": {band.totals: None for band in self._rolls.bands}}
        if usual is None and sheet.stats:
            why = (
                "The `rollFormula` adds something that this sheet lacks, so its stats do not roll."
            )
            self._report.gap(sheet.name, why)
        if usual is not None and sheet.stats:
            roll = {"trigger": "No other move fits.", "roll": sheet.stats}
            yield "Roll a stat", roll | usual | outcomes
        if usual is not None and (token := sheet.number(RESOURCE, TOKEN)):
            spending = {
                "trigger": "You spend tokens, and add them to a roll.",
                "inputs": {"spent": {"ask": "How many tokens?", "min": 0, "max": token}},
                "cost": {token: "spent"},
                "roll": "dice",
                "modifiers": {"Tokens": {"add": "spent"}} | usual.get("modifiers", {}),
            }
            yield "Roll with tokens", spending | outcomes
        for name, label in sheet.fields.rollable.items():
            yield f"Roll {label}", rolling(name, label)
        shifting = self._config.switch("statShifting", "on")
        if shifting is not None and len(sheet.stats) > 1:
            yield line(shifting.get("label")) or "Shift stats", _shift(shifting, sheet.stats)


def rolling(name: str, label: str) -> Data:
    """The move for an attribute that is a formula."""
    title = literal(label[:100])
    return {"trigger": f"You roll {title}.", "steps": [{"roll": name, "name": title}]}


def _shift(shifting: Data, stats: list[str]) -> Data:
    every = f"[{', '.join(f'field({each})' for each in stats)}]"
    by = abs(whole(shifting.get("value")) or 1)
    return {
        "trigger": f"One stat goes up by {by}, and another goes down.",
        "text": "",
        "steps": [
            {"choose": "Which goes up?", "from": every, "as": "raised"},
            {"choose": "Which goes down?", "from": every, "as": "lowered"},
            {"change": {"raised": f"+{by}"}},
            {"change": {"lowered": f"-{by}"}},
        ],
    }
