"""What makes a generated client pleasant, and keeps it working on a later release."""

import pytest

from movekeeper.api.rest.openapi import document


@pytest.fixture(scope="module")
def named():
    return document()["components"]["schemas"]


def test_every_name_is_an_identifier(named):
    assert {"BlightburgTrait", "BlightburgTraitInput", "LiveCommit"} <= named.keys()
    assert [name for name in named if not name.isidentifier()] == []


def test_a_reply_may_gain_fields_and_a_request_may_not(named):
    assert "additionalProperties" not in named["Play"]
    assert named["NewCharacter"]["additionalProperties"] is False


def test_a_default_is_told_in_words_so_that_its_field_stays_optional(named):
    audience = named["MoveInput"]["properties"]["audience"]

    assert "default" not in audience
    assert audience["description"].endswith('Default: "TABLE".')


def test_a_family_says_which_type_is_which(named):
    mapping = named["Event"]["discriminator"]["mapping"]

    assert mapping["ROLL_MADE"] == "#/components/schemas/RollMade"
