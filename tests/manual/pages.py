"""The manual's pages, and their shell examples as a reader would run them."""

import os
import shutil
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from tests.support.docs import ROOT
from tests.support.processes import environment

PAGES = sorted(
    path.relative_to(ROOT).as_posix()
    for pattern in ("*.md", "docs/**/*.md", "clients/*/README.md")
    for path in ROOT.glob(pattern)
)
_END_OF_BLOCK = "\x1e"


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


def parsed(page):
    return MarkdownIt("commonmark").enable("table").parse(text_of(page))


def shell_examples(page):
    """Each `bash` block, with the `text` block right after it or else None."""
    return [
        (token.content, following.content if following and following.info == "text" else None)
        for token, following in pairwise([*parsed(page), None])
        if token.info == "bash"
    ]


def run_examples(page, folder, **variables):
    """Run a page's blocks in one shell, hold them to what it shows, and return what each prints."""
    blocks = shell_examples(page)
    script = f"printf '{_END_OF_BLOCK}'\n".join(commands for commands, _ in blocks)
    if "jq " in script and not shutil.which("jq"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs jq")
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])

    done = subprocess.run(
        ["bash", "-euo", "pipefail", "-c", script],
        cwd=folder,
        env=environment() | {"PATH": path, "no_proxy": "127.0.0.1"} | variables,
        capture_output=True,
        text=True,
        timeout=120,
    )

    assert done.returncode == 0, done.stdout + done.stderr
    printed = done.stdout.split(_END_OF_BLOCK)
    for (commands, shown), output in zip(blocks, printed, strict=True):
        assert shown in (None, output), f"{commands}\nprints:\n{output}"
    return printed
