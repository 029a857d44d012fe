"""What builds each verb's step."""

from movekeeper.language.steps import calls, carrying, changes, dice, flow, questions, things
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
    "adjust": dice.Adjust,
    "cancel": dice.Cancel,
    "reroll": dice.Reroll,
    "outcome": dice.SetOutcome,
    "add": things.add,
    "remove": things.Remove,
    "do": calls.Do,
    "table": calls.OnTable,
    "play": calls.Play,
}
