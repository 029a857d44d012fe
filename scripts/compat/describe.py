"""Prints the commands and settings of the Movekeeper on `PYTHONPATH`, as one JSON Schema."""

import json
from collections.abc import Iterator
from typing import Any

import click

from movekeeper.cli import main
from movekeeper.settings import Settings

_TYPES = {"Int": "integer", "IntRange": "integer", "Float": "number", "FloatRange": "number"}


def _parameter(parameter: click.Parameter) -> dict[str, Any]:
    about = parameter.to_info_dict()
    kind = about["type"]
    if about.get("is_flag"):
        return {"type": "flag"}
    if "choices" in kind:
        return {"enum": list(kind["choices"])}
    bounds = {"minimum": kind.get("min"), "maximum": kind.get("max")}
    return {"type": _TYPES.get(kind["param_type"], "string")} | {
        name: bound for name, bound in bounds.items() if bound is not None
    }


def _commands(command: click.Command, name: str) -> Iterator[tuple[str, dict[str, Any]]]:
    arguments = [each for each in command.params if isinstance(each, click.Argument)]
    options = [each for each in command.params if isinstance(each, click.Option)]
    named: dict[str, click.Parameter] = {
        **{f"argument {place}": each for place, each in enumerate(arguments, 1)},
        **{flag: each for each in options for flag in (*each.opts, *each.secondary_opts)},
    }
    # One spelling of a required option is enough.
    spare = {flag for each in options for flag in each.opts if flag != max(each.opts, key=len)}
    required = [key for key, each in named.items() if each.required and key not in spare]
    properties = {key: _parameter(each) for key, each in named.items()}
    yield name, {"x-name": name, "properties": properties, "required": required}
    for word, below in getattr(command, "commands", {}).items():
        yield from _commands(below, f"{name} {word}")


def _schema() -> dict[str, Any]:
    settings = Settings.model_json_schema()
    prefix = Settings.model_config["env_prefix"]
    # A setting's default is tuning, and free to change.
    variables = {
        f"{prefix}{name}".upper(): schema | {"default": None}
        for name, schema in settings["properties"].items()
    }
    required = [f"{prefix}{name}".upper() for name in settings.get("required", ())]
    return {
        "$defs": settings.get("$defs", {}),
        "properties": {
            "commands": {"x-name": "commands", "properties": dict(_commands(main, "movekeeper"))},
            "settings": {"x-name": "settings", "properties": variables, "required": required},
        },
    }


if __name__ == "__main__":
    print(json.dumps(_schema()))
