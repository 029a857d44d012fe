"""What a game file calls the fields that Foundry knows by keys.

A field is listed under a name that comes from its key, and shows its label. So it keeps its values
when a new edition rewords or translates the label, and an actor's values can be matched to it.
"""

import re

from movekeeper.language.expressions.parsing import KEYWORDS, is_dice
from movekeeper.language.names import loosely

# In an expression or a `roll`, these mean something else.
_RESERVED = {
    *("me", "roller", "target", "party", "card", "playbook", "stat", "stats", "score", "outcome"),
    *("any", "dice", "bonus", "face", "subject", "track", "gm", "true", "false", "advantage"),
    *("disadvantage", "spent", "raised", "lowered", "name", "text", "kind", "deck", "tags"),
    *KEYWORDS,
}


def _words(key: str) -> list[str]:
    return re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])|['\u2019]", " ", key[:200]))


def titled(key: str) -> str:
    """Gives "Hero Name" for `heroName`."""
    return " ".join(word[0].upper() + word[1:] for word in _words(key)) or "Unnamed"


def plain_name(key: str) -> str:
    """A name that an expression can use as it is."""
    words = titled(key)[:50].split()
    name = ("" if KEYWORDS & {word.lower() for word in words} else " ").join(words)
    unfit = loosely(name) in _RESERVED or not name[0].isalpha() or is_dice(words[0])
    return f"Its {name}".replace(" ", "") if unfit else name


def names_for(holder: str, section: str, key: str) -> tuple[str, str]:
    """A field's usual name, and the one that it gets if that is taken."""
    return plain_name(key), plain_name(f"{titled(key)[:25]} {titled(holder)[:14]} {section}")


def short_name(label: str) -> str:
    """Gives "Afraid" for "Afraid (-2 to engage)". Options have no keys of their own."""
    lead = re.split(r"[(\[:;,.]| [-+\u2013\u2014\u2212]", re.sub("['\u2019]", "", label))[0]
    return plain_name(" ".join(_words(lead or label)[:5]))


def part_of(name: str, part: str) -> str:
    """For what goes with a field, such as a stat's toggle or a resource's maximum."""
    return f"{name} {part}"
