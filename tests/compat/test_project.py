"""Changes planted in a copy of the project's own files, harmless ones beside breaking ones."""

import json
import re
import shutil

import yaml

from scripts.compat import python_names
from tests.support.docs import ROOT

# Added to the real modules: to the released ones, and to those in the working tree.
CODE = {
    "cli/__init__.py": (
        """
import click

@main.command()
@click.argument("table")
@click.option("--loud", "-l", is_flag=True)
@click.option("--die", type=click.Choice(["d6", "d8"]))
@click.option("--seed")
def shake(**_): ...

@main.command()
def rattle(): ...
""",
        """
import click

@main.command()
@click.argument("renamed")
@click.option("--loud", is_flag=True)
@click.option("--die", type=click.Choice(["d6", "d20"]))
@click.option("--seed", required=True)
@click.option("--more")
def shake(**_): ...

@main.command()
def tumble(): ...
""",
    ),
    "settings.py": (
        "class Settings(Settings):\n lost: int = 1\n tuned: int = 1\n flag: bool | None = None",
        "class Settings(Settings):\n added: int = 1\n tuned: int = 2\n flag: bool = False",
    ),
    "client/shapes.py": ("class Lost: ...\n__all__ += ['Lost']", "class Added: ..."),
    "testing/dice.py": ("def unexported(): ...", ""),
    "testing/table.py": (
        "class Table:\n def deal(self, a, b): ...\n def cut(self, a): ...\n def _own(self): ...",
        "class Table:\n def deal(self, a): ...\n def cut(self, a, b=1): ...",
    ),
    "pytest_plugin.py": (
        "def movekeeper_lost(): ...\ndef movekeeper_kept(): ...",
        "def movekeeper_kept(request): ...",
    ),
    "engine/turn.py": (
        "class Turn:\n def say(self): ...\n def unlisted(self): ...\ndef unlisted(): ...",
        "class Turn: ...",
    ),
}


def test_each_promise_is_checked_in_the_projects_own_files(repository):
    shutil.copytree(ROOT / "schema", "schema")
    shutil.copytree(ROOT / "service", "service", ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "openapi.yaml", ".")

    def read(path):
        return (ROOT / path).read_text(encoding="utf-8")

    def plant(side):
        for module, sides in CODE.items():
            path = f"service/movekeeper/{module}"
            repository.write(path, f"{read(path)}\n{sides[side]}\n")

    plant(0)
    repository.commit()
    plant(1)

    graphql = read("schema/schema.graphql").replace("type Refusal {", "type Refusal { extra: Int")
    graphql = graphql.replace("  retryAfter:", "  waitFor:")
    repository.write("schema/schema.graphql", graphql)

    api = yaml.load(read("openapi.yaml"), yaml.CSafeLoader)
    named = api["components"]["schemas"]
    named["Play"]["properties"]["summary"] = {"type": ["string", "null"]}
    named["Play"]["properties"]["mood"] = {"type": "string"}
    named["Code"]["enum"].append("OUT_OF_SNACKS")
    named["Event"]["oneOf"].insert(0, {"type": "object", "properties": {"type": {"const": "NEW"}}})
    named["Answer"]["required"] = ["text"]
    del api["paths"]["/v1/me"]
    repository.write("openapi.yaml", api)

    commit, export, homebrew = (
        json.loads(read(f"schema/{name}.schema.json")) for name in ("commit", "export", "homebrew")
    )
    del commit["$defs"]["CounterChanged"]["properties"]["before"]
    export["$defs"]["Fact"]["oneOf"].remove({"$ref": "#/$defs/CounterChanged"})
    homebrew["required"] = [*homebrew.get("required", []), "author"]
    for name, schema in {"commit": commit, "export": export, "homebrew": homebrew}.items():
        repository.write(f"schema/{name}.schema.json", schema)

    found = repository.breaks()

    assert "Refusal.retryAfter" in found[0]
    assert found[1:] == [
        "Answer.text: is now required",
        "GET /v1/me: is gone",
        "Play.summary: may now give null",
        "CounterChanged.before: is gone",
        "Fact: no longer accepts the type COUNTER_CHANGED",
        f"{homebrew['title']}.author: is now required",
        "commands.movekeeper rattle: is gone",
        'movekeeper shake.--die: no longer accepts the value "d8"',
        "movekeeper shake.--seed: is now required",
        "movekeeper shake.-l: is gone",
        "settings.MOVEKEEPER_FLAG: no longer accepts null",
        "settings.MOVEKEEPER_LOST: is gone",
        "movekeeper.client.shapes.Lost: public object was removed",
        "movekeeper.engine.turn.Turn.say: public object was removed",
        "movekeeper.pytest_plugin.movekeeper_lost: public object was removed",
        "movekeeper.testing.table.Table.deal(b): parameter was removed",
    ]


def test_the_engines_kept_names_exist_and_are_those_that_the_guide_lists():
    package = python_names.load(ROOT / "service")
    kept = set()
    for path, names in python_names.ENGINE.items():
        assert set(names.split()) <= package[f"engine.{path}"].all_members.keys(), path
        kept |= {path, *names.split()} if path.islower() else set(names.split())

    guide = (ROOT / "docs/game-packages.md").read_text(encoding="utf-8")
    table = re.search(r"^\| Module \| Names \|\n(\|.*\n?)+", guide, re.MULTILINE)[0]

    assert set(re.findall(r"`(.+?)`", table)) == kept


def test_a_base_class_is_kept_while_it_is_inherited_at_any_remove(tmp_path):
    sources = {
        "old": "class Step(Base): ...\nclass Question(Base): ...",
        "new": "class Between(Base): ...\nclass Step(Between): ...\nclass Question: ...",
    }
    for side, source in sources.items():
        engine = tmp_path / side / "movekeeper" / "engine"
        engine.mkdir(parents=True)
        for package in (engine, engine.parent):
            (package / "__init__.py").touch()
        (engine / "steps.py").write_text(f"class Base: ...\n{source}\n")

    assert list(python_names.breaks(tmp_path / "old", tmp_path / "new")) == [
        "movekeeper.engine.steps.Question: base class was removed"
    ]
