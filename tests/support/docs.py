"""The examples in the documentation, for tests to run."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def examples(page, language):
    """The text of each code block in a language, in order."""
    text = (ROOT / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
