"""A break passes only if the changelog lists it with its upgrade step."""

import pytest

from scripts.compat.changelog import listed_breaks
from tests.support.docs import examples

FILE = "schema/export.schema.json"
FEWER, MORE = "file: maxItems was 9, now 5", "file: minItems was 1, now 2"
STEP = "- Files are shorter.\n  **Upgrade:** split them.\n"


@pytest.mark.parametrize(
    ("changelog", "unlisted"),
    [
        (f"{STEP}  - `{FEWER}`\n\n  - `{MORE}`\n", []),
        (f"{STEP}  - `{FEWER}`\r\n  - `{MORE}`\r\n", []),
        (f"{STEP}  - `{FEWER}`\n", [MORE]),
        (f"{STEP}  - `file`\n  - `file: maxItems was 9, now 50`\n", [FEWER, MORE]),
        (f"{STEP}  - `{FEWER}`\n- Files are longer.\n  - `{MORE}`\n", [MORE]),
        (f"- Files are shorter. **Upgrade:**\n  - `{FEWER}`\n  - `{MORE}`\n", [FEWER, MORE]),
    ],
    ids=["both", "crlf", "one", "inexact", "another's step", "empty step"],
)
def test_only_what_is_listed_with_a_step_passes(repository, changelog, unlisted):
    repository.change(FILE, {"minItems": 1, "maxItems": 9}, {"minItems": 2, "maxItems": 5})

    repository.write("CHANGELOG.md", f"# Changes\n\n{changelog}")

    assert repository.breaks() == unlisted


def test_the_manuals_example_lists_its_break(tmp_path):
    (tmp_path / "example").write_text(examples("CONTRIBUTING.md", "markdown")[-1])

    assert listed_breaks(tmp_path / "example") == {"Answer.text: is now required"}
