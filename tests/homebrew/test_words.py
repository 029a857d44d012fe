"""Which names are the same name."""

import pytest

from movekeeper.engine.words import as_typed, folded
from movekeeper.language.names import Index, key_of


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Sailor's luck", "Sailor\u2019s luck"),
        ("Sailor's luck", "sailor\u00b4s  LUCK "),
        ("Sailor's luck", "Sailor`s\u00a0luck"),
        ('The "Eel"', "The \u201cEel\u201d"),
        ("Half-blind", "Half\u2011blind"),
        ("Half-blind", "Half\u2013blind"),
        ("Witchcraft", "Witch\u00adcraft\u200b"),
        ("Café", "Cafe\u0301"),
        ("Straße", "STRASSE"),
        ("Успех", "УСПЕХ"),
        ("Οδός", "ΟΔΌΣ"),
        ("İzci", "izci"),
        ("HP 2", "\uff28\uff30\u3000\uff12"),
        ("قوة", "\u200fق\u0640وة"),
        ("\u2764", "\u2764\ufe0f"),
    ],
)
def test_a_name_matches_however_it_was_typed(one, other):
    assert folded(one) == folded(other) == folded(folded(other))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Mål", "Mal"),
        ("HP брони", "HP щита"),
        ("мой", "мои"),
        ("力量", "敏捷"),
        ("बल", "बाल"),
        ("🔥", "💧"),
        ("a part", "apart"),
    ],
)
def test_other_letters_make_another_name(one, other):
    assert folded(one) != folded(other)


def test_a_name_as_it_was_written_wins_over_one_that_only_looks_like_it():
    index = Index({"Re-sign": "key"}, {"Resign": "label"})
    found = [index.get(name) for name in ("RESIGN", "re\u2011sign", "re sign", "reign")]
    assert found == ["label", "key", "key", None]


def test_a_long_run_of_accents_is_not_put_in_order():
    # Normalising would sort these, which takes minutes at this length.
    accents = "\u0301\u0323" * 150_000
    assert key_of(f"Cafe{accents} Noir") == "cafe-noir"
    assert as_typed(f"Cafe{accents}  Noir") == f"Cafe{accents} Noir"
