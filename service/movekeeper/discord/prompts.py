"""A prompt as buttons, a menu or a form, and what pressing them does."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from movekeeper.client import Refused
from movekeeper.client.shapes import Campaign, Option, OwedMove, Prompt
from movekeeper.discord import limits
from movekeeper.discord.cards import Button, Card, Menu, Row, control_id
from movekeeper.discord.fields import Field, Values, nested
from movekeeper.discord.forms import Form, span
from movekeeper.discord.names import Mistake
from movekeeper.discord.text import batches, digest, inert, size
from movekeeper.discord.turn import Reply, Turn

# The start of the id of a form that can be made anew from its prompt or owed move.
ANSWER, OWED = "answer-", "owed-"


def _numbers(prompt: Prompt) -> list[Option]:
    """Its numbers as options, if they are all that it asks for and one menu holds them."""
    bounds = prompt["number"]
    if not bounds or prompt["options"] or bounds["max"] - bounds["min"] >= limits.CHOICES:
        return []
    return [{"key": str(n), "label": str(n)} for n in range(bounds["min"], bounds["max"] + 1)]


def _quick_answers(prompt: Prompt, channel: int) -> list[Row]:
    """Controls that answer in one press. One row is left for the other buttons."""

    def named(*more: object) -> str:
        return control_id("pick", channel, digest(prompt["id"]), *more)

    if numbers := _numbers(prompt):
        return [Menu(named(), "Your secret number" if prompt["sealed"] else "How many?", numbers)]
    options, wanted = prompt["options"], prompt["pick"] or {"min": 1, "max": 1}
    if not options or wanted["max"] < 1:
        return []
    menus = batches(options, limits.CHOICES)
    if wanted["max"] > 1:
        least = min(max(wanted["min"], 1), len(options))
        return [Menu(named(), _how_many(prompt), options, least, wanted["max"])] * (len(menus) == 1)
    short = all(size(option["label"]) <= limits.BUTTON_LABEL for option in options)
    if short and len(options) <= limits.BUTTONS_IN_A_ROW:
        return [[Button(o["label"], named(digest(o["key"])), main=True) for o in options]]
    if len(menus) >= limits.ROWS:
        return []
    return [
        Menu(named(place), span(some) if len(menus) > 1 else "Pick one", some)
        for place, some in enumerate(menus)
    ]


def _how_many(prompt: Prompt) -> str:
    wanted = prompt["pick"] or {"min": 1, "max": 1}
    return f"Pick {wanted['min']}" + (f" to {wanted['max']}" * (wanted["max"] > wanted["min"]))


def prompt_card(prompt: Prompt, channel: int) -> Card:
    name, rows = digest(prompt["id"]), _quick_answers(prompt, channel)
    words = "Answer with details…" if rows else "Answer…"
    buttons = [Button(words, control_id("answer", channel, name), main=not rows)]
    if prompt["options"] and prompt["pick"] and prompt["pick"]["min"] == 0:
        buttons.insert(0, Button("None", control_id("pick", channel, name, "none")))
    if prompt["canCancel"]:
        buttons.append(Button("Cancel", control_id("cancel", channel, name)))
    # Controls cut a long option short, so it is also written out.
    long = [o["label"] for o in prompt["options"] or () if size(o["label"]) > limits.CHOICE]
    text = "\n• ".join(map(inert, [prompt["question"], *long]))
    return Card(text, rows=[*rows, buttons])


def _fields(prompt: Prompt) -> Iterator[Field]:
    if options := prompt["options"]:
        wanted = prompt["pick"] or {"min": 1, "max": 1}
        label, needed = _how_many(prompt), wanted["min"] > 0
        yield Field(("options",), label, "option", needed, wanted["max"] > 1, options)
    if bounds := prompt["number"]:
        yield Field(
            ("number",), f"A number from {bounds['min']} to {bounds['max']}", "number", True
        )
    if groups := prompt["dice"]:
        dice = ", then ".join(f"{g['count']}d{g['sides']} ({g['label']})" for g in groups)
        yield Field(("dice",), "The faces, with spaces between", "dice", True, hint=dice)
    for each in prompt["fields"] or ():
        # An option such as declining needs none of them, so the server is left to insist.
        field = Field(
            ("fields", each["key"]), each["label"], "text", each["required"] and not options
        )
        if each["kind"] == "BOOLEAN":
            field = replace(field, kind="boolean")
        elif each["kind"] in ("OPTION", "OPTIONS"):
            many = each["kind"] == "OPTIONS"
            field = replace(field, kind="option", many=many, options=each["options"] or ())
        yield field
    text = prompt["text"] or {"label": "A remark", "required": False}
    yield Field(("text",), text["label"], "text", text["required"])


def _open_prompt(turn: Turn, name: str) -> Prompt:
    prompt = next((each for each in turn.campaign["prompts"] if digest(each["id"]) == name), None)
    if prompt is None:
        raise Mistake("That question is no longer open.")
    return prompt


def _own_prompt(turn: Turn, name: str) -> Prompt:
    prompt = _open_prompt(turn, name)
    if not prompt["canAnswer"]:
        raise Mistake("That question is for somebody else. Only they or a GM can answer it.")
    return prompt


def answer_form(turn: Turn, name: str) -> Form:
    prompt = _own_prompt(turn, name)

    def send(turn: Turn, values: Values) -> list[Card]:
        body = nested({path: value for path, value in values.items() if value is not None})
        if prompt["options"]:
            picked = body.get("options", [])
            body["options"] = [picked] if isinstance(picked, str) else picked
        return turn.done(turn.me.answer(prompt, **body))

    question = prompt["question"]
    return Form(ANSWER + name, question, list(_fields(prompt)), send, question)


def pick(turn: Turn, picked: Sequence[str], name: str, button: str = "") -> Reply:
    prompt = _own_prompt(turn, name)
    offered = _numbers(prompt) or prompt["options"] or []
    picked = picked or ([] if button == "none" else [button])
    keys = [option["key"] for option in offered if digest(option["key"]) in picked]
    if len(keys) != len(picked):
        raise Mistake("That is no longer an option. Open /inbox for the question as it stands.")
    body = {"number": int(keys[0])} if _numbers(prompt) else {"options": keys}
    try:
        result = turn.me.answer(prompt, **body)
    except Refused as no:
        if no.code != "INVALID_ANSWER" or no.field in body:
            raise
        # The prompt wants more than the press has said.
        form = answer_form(turn, name)
        form.start_with(form.fields[0], keys)
        return form
    # In the channel, the question's going shows that the answer was taken.
    message = turn.interaction.message
    in_channel = message and message.channel.id == turn.channel and not message.flags.ephemeral
    return [] if in_channel and not result["prompts"] else turn.done(result)


def cancel(turn: Turn, _: Sequence[str], name: str) -> Reply:
    return turn.done(turn.me.cancel(_open_prompt(turn, name)))


def owed_card(owed: OwedMove, campaign: Campaign, channel: int) -> Card:
    names = (each["label"] for each in campaign["characters"] if each["id"] == owed["characterId"])
    who = next(names, "somebody")
    name = digest(owed["id"])
    buttons = [
        Button("Make it…", control_id("make", channel, name), main=True),
        Button("Drop it", control_id("drop", channel, name)),
    ]
    return Card(inert(f"You are owed a move, for {who}'s {owed['moveName']}."), rows=[buttons])


def _owed(turn: Turn, name: str) -> str:
    turn.require_gm()
    for owed in turn.campaign["owedMoves"]:
        if digest(owed["id"]) == name:
            return owed["id"]
    raise Mistake("That move is no longer owed.")


def owed_form(turn: Turn, name: str) -> Form:
    owed = _owed(turn, name)

    def send(turn: Turn, values: Values) -> list[Card]:
        return turn.done(turn.me.make_owed_move(owed, **nested(values)))

    what = Field(("text",), "What happens?", "text", hint="Those who saw the play will read this.")
    return Form(OWED + name, "Your move", [what], send)


def drop(turn: Turn, _: Sequence[str], name: str) -> Reply:
    return turn.done(turn.me.drop_owed_move(_owed(turn, name)))
