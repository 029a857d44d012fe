"""What Discord's documentation says that it refuses. These numbers are not the bot's own."""

import re


class Refusal(Exception):
    def __init__(self, status, code, message):
        super().__init__(message)
        self.status, self.code = status, code


def need(holds, what):
    if not holds:
        raise Refusal(400, 50035, f"Invalid Form Body: {what}")


def sized(thing, key, least, most):
    value = thing.get(key) or ""
    length = len(value.encode("utf-16-le")) // 2 if isinstance(value, str) else len(value)
    need(least <= length <= most, f"{key} has {length}, and takes {least} to {most}")
    need(not least or not isinstance(value, str) or value.strip(), f"{key} is blank")
    return length


def _different(things, key):
    values = [thing[key] for thing in things if key in thing]
    need(len(values) == len(set(values)), f"two have one {key}")


def _menu(menu):
    sized(menu, "custom_id", 1, 100)
    sized(menu, "placeholder", 0, 150)
    count = sized(menu, "options", 1, 25)
    for option in menu["options"]:
        sized(option, "label", 1, 100)
        sized(option, "value", 1, 100)
    _different(menu["options"], "value")
    need(0 <= menu["min_values"] <= menu["max_values"] <= count, "min_values and max_values")
    need(menu["max_values"] >= 1, "max_values")
    need(sum(each["default"] for each in menu["options"]) <= menu["max_values"], "defaults")


def controls(message):
    return [each for row in message.get("components") or () for each in row["components"]]


def check_message(message):
    need(sized(message, "content", 0, 2000) + sized(message, "embeds", 0, 10), "it is empty")
    sized(message, "nonce", 0, 25)
    total = 0
    for embed in message.get("embeds") or ():
        total += sized(embed, "title", 0, 256) + sized(embed, "description", 1, 4096)
        total += sized(embed.get("footer", {}), "text", 0, 2048)
        sized(embed, "fields", 0, 25)
        for field in embed.get("fields", ()):
            total += sized(field, "name", 1, 256) + sized(field, "value", 1, 1024)
    need(total <= 6000, f"the embeds have {total} characters")
    sized(message, "components", 0, 5)
    for row in message.get("components") or ():
        need(row["type"] == 1, "a row")
        count = sized(row, "components", 1, 5)
        for each in row["components"]:
            if each["type"] == 3:
                need(count == 1, "a menu shares its row")
                _menu(each)
            else:
                need(each["type"] == 2, "a button")
                sized(each, "label", 1, 80)
                sized(each, *(("url", 1, 512) if each["style"] == 5 else ("custom_id", 1, 100)))
    _different(controls(message), "custom_id")


def check_form(form):
    sized(form, "custom_id", 1, 100)
    sized(form, "title", 1, 45)
    sized(form, "components", 1, 5)
    for label in form["components"]:
        need(label["type"] == 18, "a label")
        sized(label, "label", 1, 45)
        sized(label, "description", 0, 100)
        inner = label["component"]
        if inner["type"] == 3:
            _menu(inner)
            need(inner["min_values"] or inner.get("required") is False, "required, with a min of 0")
        else:
            need(inner["type"] == 4 and not inner.get("label"), "a text box")
            sized(inner, "custom_id", 1, 100)
            sized(inner, "value", 0, 4000)
    _different([label["component"] for label in form["components"]], "custom_id")


def check_choices(choices):
    sized(choices, "choices", 0, 25)
    for choice in choices.get("choices") or ():
        sized(choice, "name", 1, 100)
        sized(choice, "value", 1, 100)


def check_command(command):
    """Gives the count of its characters."""
    need(re.fullmatch(r"[-_a-z0-9]{1,32}", command["name"]), "name")
    total = len(command["name"]) + sized(command, "description", 1, 100)
    need(not command["description"].endswith("…"), "a description was cut short, or is missing")
    sized(command, "options", 0, 25)
    check_choices(command)
    need(not (command.get("choices") and command.get("autocomplete")), "choices with autocomplete")
    options = command.get("options", [])
    _different(options, "name")
    required = [each.get("required", False) for each in options]
    need(required == sorted(required, reverse=True), "required options come first")
    total += sum(map(check_command, options))
    need(total <= 8000, "the command is too long")
    return total


def pinged(message):
    """Whom a new message notifies. With no `allowed_mentions`, it is all whom its content names."""
    content = message.get("content") or ""
    allowed = message.get("allowed_mentions") or {"parse": ["users", "roles", "everyone"]}
    parse, users = allowed.get("parse", ()), [int(user) for user in allowed.get("users", ())]
    named = map(int, re.findall(r"<@!?(\d+)>", content))
    return [
        *(user for user in named if "users" in parse or user in users),
        *(re.findall(r"<@&\d+>", content) if "roles" in parse else ()),
        *(re.findall("@everyone|@here", content) if "everyone" in parse else ()),
    ]
