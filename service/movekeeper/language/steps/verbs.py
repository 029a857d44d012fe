"""What builds each verb's step."""

from movekeeper.language.steps import (
    after_dice,
    calls,
    carrying,
    changes,
    dice,
    flow,
    questions,
    things,
)
from movekeeper.language.steps.nodes import Builder

BUILDERS: dict[str, Builder] = {
    "say": flow.Say,
    "let": flow.Let,
    "each": flow.Each,
    "stop": flow.Stop,
    "effect": flow.effect,
    **dict.fromkeys(("change", "set", "mark", "clear"), changes.Change),
    "hold": carrying.Hold,
    "forward": carrying.forward,
    "ongoing": carrying.forward,
    "end": carrying.End,
    "ask": questions.ask,
    "choose": questions.choose,
    "roll": dice.Roll,
    "adjust": after_dice.Adjust,
    "cancel": after_dice.Cancel,
    "reroll": after_dice.Reroll,
    "outcome": after_dice.SetOutcome,
    "add": things.add,
    "remove": things.Remove,
    "do": calls.Do,
    "table": calls.OnTable,
    "play": calls.Play,
}
