import json
import subprocess

import pytest
from click.testing import CliRunner

from scripts.compat.__main__ import main


class Repository:
    """A scratch git repository, in which the check runs."""

    def __init__(self, root):
        self.root = root
        self.git("init")

    def git(self, *arguments):
        author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
        subprocess.run(["git", *author, *arguments], cwd=self.root, check=True, capture_output=True)

    def write(self, path, content):
        """Anything but text is written as JSON, which is also YAML."""
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        text = content if isinstance(content, str) else json.dumps(content)
        (self.root / path).write_text(text, encoding="utf-8")

    def commit(self):
        self.git("add", "--all")
        self.git("commit", "--no-gpg-sign", "--message=A release")

    def run(self, commit="HEAD"):
        return CliRunner().invoke(main, [commit], catch_exceptions=False)

    def breaks(self, *arguments):
        """The sentences that the check prints. It must fail if there are any, and only then."""
        done = self.run(*arguments)
        found = [line.strip() for line in done.output.splitlines() if line.startswith("  ")]
        assert done.exit_code == bool(found), done.output
        return found

    def change(self, path, old, new):
        self.write(path, old)
        self.commit()
        self.write(path, new)
        return self.breaks()


@pytest.fixture
def repository(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Repository(tmp_path)
