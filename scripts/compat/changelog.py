"""The breaking changes that CHANGELOG.md owns up to."""

import re
from pathlib import Path

# A top-level item of a list, with the indented lines that belong to it.
_ITEM = re.compile(r"^[-*] .*(?:\n+[ \t]+\S.*)*", re.MULTILINE)
_BREAK = re.compile(r"^[ \t]+[-*] `(.+)`[ \t]*$", re.MULTILINE)
_UPGRADE_STEP = re.compile(r"\*\*Upgrade:\*\*\s*\S")


def listed_breaks(changelog: Path) -> set[str]:
    """The sentences that stand under an item with an upgrade step."""
    items = _ITEM.findall(changelog.read_text(encoding="utf-8")) if changelog.exists() else []
    with_a_step = (item for item in items if _UPGRADE_STEP.search(_BREAK.sub("", item)))
    return {sentence for item in with_a_step for sentence in _BREAK.findall(item)}
