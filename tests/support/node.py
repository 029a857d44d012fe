"""Running the tests that need Node and packages from npm."""

import os
import shutil
import subprocess

import pytest


def npm_install(folder):
    """Install a folder's locked packages if need be. Without Node, skip; but in CI, fail."""
    if not shutil.which("npm"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs Node.js and npm")
    installed, lock = folder / "node_modules" / ".package-lock.json", folder / "package-lock.json"
    if not installed.exists() or installed.stat().st_mtime < lock.stat().st_mtime:
        run(folder, "npm", "ci", "--no-audit", "--no-fund", "--ignore-scripts")


def run(folder, *command, **environment):
    """What a command printed. It must succeed."""
    done = subprocess.run(
        command,
        cwd=folder,
        env=os.environ | environment,
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout
