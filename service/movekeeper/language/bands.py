"""Reading the dice that a file names, and the bands that their total falls in."""

import itertools
import re
from collections.abc import Mapping

from movekeeper.engine.summed import Band
from movekeeper.engine.words import folded
from movekeeper.language import limits
from movekeeper.language.dialect import Slot
from movekeeper.language.expressions import dice_sums
from movekeeper.language.file.keys import check_distinct, new_keys
from movekeeper.language.file.naming import Naming
from movekeeper.language.mistakes import Path, mistake
from movekeeper.language.names import plain_numbers

_BAND = re.compile(r"(-?[0-9]{1,4})(?:([+-])|-(-?[0-9]{1,4}))?")
_ENDLESS = 10**10


def tidy_band(band: str) -> str:
    """Without spaces, and with a hyphen for any dash or wave that spans a range."""
    return re.sub("[~\u301c]", "-", plain_numbers(band).replace(" ", ""))


def outcome_key(key: str) -> str:
    return key.upper().replace("-", "_")


def dice_of(text: str, path: Path) -> dice_sums.Sum:
    match = re.fullmatch(r"([0-9]{0,3})d([0-9]{1,4})", plain_numbers(folded(text)).replace(" ", ""))
    count, sides = (int(match[1] or 1), int(match[2])) if match else (0, 0)
    if not (1 <= count <= limits.DICE and 2 <= sides <= limits.DIE_SIDES):
        most = f"at most {limits.DICE} dice of 2 to {limits.DIE_SIDES} sides"
        raise mistake(path, f"Write dice such as 2d6 or d20: {most}, with nothing added.")
    return dice_sums.some(count, sides)


def is_band(text: str) -> bool:
    return _BAND.fullmatch(tidy_band(text)) is not None


def span(band: str, path: Path) -> tuple[int, int]:
    """The least and the most."""
    match = _BAND.fullmatch(tidy_band(band))
    if not match or (match[3] and int(match[3]) < int(match[1])):
        raise mistake(path, "Write a band such as 10+, 7-9, 6- or 12.")
    low, high = int(match[1]), int(match[3] or match[1])
    return -_ENDLESS if match[2] == "-" else low, _ENDLESS if match[2] == "+" else high


def bands_of(written: Mapping[str, str], naming: Naming, path: Path) -> dict[Slot, Band]:
    """From the highest down. Between them they must give every total exactly one outcome."""
    check_distinct((path, name) for name in written)
    spans = []
    for name, key in new_keys(written, "band").items():
        band = tidy_band(written[name])
        slot = Slot(outcome_key(key), naming.band_label(name), band, name)
        spans.append((*span(band, (*path, name)), name, slot))
    spans.sort(key=lambda each: -each[0])
    for (low, _, above, _), (_, high, name, _) in itertools.pairwise(spans):
        if high != low - 1:
            fault = "overlaps" if high >= low else "leaves a gap below"
            raise mistake((*path, name), f"This {fault} {above}. Make the two meet.")
    if spans[0][1] != _ENDLESS or spans[-1][0] != -_ENDLESS:
        problem = "Some totals have no outcome. End the highest band with + and the lowest with -"
        raise mistake(path, f"{problem}, as in 10+ and 6-.")
    return {slot: Band(outcome=slot.key, least=low) for low, _, _, slot in spans}
