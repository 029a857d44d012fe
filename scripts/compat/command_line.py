"""Breaking changes in the commands, their flags and the `MOVEKEEPER_*` settings."""

import json
import os
import subprocess
import sys
from pathlib import Path

import click

from scripts.compat.shapes import Comparison, Schema


def _described(source: Path) -> Schema:
    """In a process of its own, since one process cannot import two Movekeepers."""
    done = subprocess.run(
        [sys.executable, "-P", Path(__file__).with_name("describe.py")],
        env=os.environ | {"PYTHONPATH": str(source)},
        capture_output=True,
        text=True,
    )
    if done.returncode:
        raise click.ClickException(f"The code in {source} cannot be imported.\n{done.stderr}")
    schema: Schema = json.loads(done.stdout)
    return schema


def breaks(old: Path, new: Path) -> set[str]:
    before, after = _described(old), _described(new)
    return Comparison(before, after, reply=False).breaks(before, after, "movekeeper")
