"""The guide's Python game, found by its entry point. Its types are global, hence the process."""

import os
import re
import subprocess
import sys

from pydantic import computed_field

from movekeeper.api.game_api import GameApi
from movekeeper.api.graphql.types import Types
from movekeeper.engine.model import Model
from movekeeper.engine.patches import patch_of
from tests.homebrew.given import ROOT


def test_the_python_game_in_the_guide_plays(tmp_path):
    guide = (ROOT / "docs/game-packages.md").read_text(encoding="utf-8")
    game, trial = re.findall(r"```python\n(.*?)```", guide, re.DOTALL)
    (entry,) = re.findall(r'"movekeeper.games"\]\n(.*)', guide)
    (tmp_path / "tightrope.py").write_text(game)
    (info := tmp_path / "tightrope-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: tightrope\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[movekeeper.games]\n" + entry.replace('"', ""))
    path = os.pathsep.join([str(tmp_path), str(ROOT / "service")])

    ran = subprocess.run(
        [sys.executable, "-c", trial],
        env=os.environ | {"PYTHONPATH": path},
        capture_output=True,
        text=True,
        timeout=120,
    )

    told = "Ann plays Cross and rolls 2: a fall. Ann's pain rises to 1.\n"
    assert ran.stdout == told, ran.stderr


def test_a_computed_field_needs_only_its_propertys_annotation():
    class Purse(Model):
        coins: int = 0

        @computed_field
        @property
        def empty(self) -> bool:
            return not self.coins

    assert patch_of(Purse).model_fields["empty"].annotation == bool | None
    assert Types(GameApi()).output(Purse).__annotations__["empty"] is bool
