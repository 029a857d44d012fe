"""Reading the files in a zip. Nothing is written to disk, and nothing is unpacked past a limit."""

import re
import zlib
from collections.abc import Callable, Iterator
from io import BytesIO
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from movekeeper.engine.words import quoted
from movekeeper.importers.sources import MIB, Allowance, Source, too_large, unreadable

# With its pictures and sounds, which are never unpacked.
UNPACKED_BYTES = 1024 * MIB
ENTRIES = 50_000
_OUTSIDE = re.compile(r"^/|^[A-Za-z]:|(^|/)\.\.(/|$)")
_ENCRYPTED = 1


def is_archive(name: str, start: bytes) -> bool:
    return name.lower().endswith(".zip") or start.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def is_clutter(name: str) -> bool:
    """What editors, package managers and operating systems leave in a folder."""
    return name.startswith(".") or name in ("node_modules", "__MACOSX")


def _path(entry: ZipInfo) -> str:
    return entry.filename.replace("\\", "/").removeprefix("./")


def _check(name: str, entries: list[ZipInfo]) -> None:
    if sum(entry.file_size for entry in entries) > UNPACKED_BYTES:
        raise too_large(f"{quoted(name, 120)} would unpack to more than 1 GiB.")
    for path in filter(_OUTSIDE.search, map(_path, entries)):
        raise unreadable(name, f"would unpack {quoted(path, 120)} outside its folder.")


def _count_entries(name: str, file: IO[bytes]) -> None:
    """Listing them takes much time and room, so their marks are counted first."""
    marks = 0
    while marks <= ENTRIES and (chunk := file.read(MIB)):
        marks += chunk.count(b"PK\x01\x02")
    if marks > ENTRIES:
        raise too_large(f"{quoted(name, 120)} holds more than {ENTRIES:,} files.")


def unpacked(
    name: str, file: IO[bytes], wants: Callable[[str], bool], allowance: Allowance
) -> Iterator[Source]:
    _count_entries(name, file)
    try:
        with ZipFile(file) as archive:
            _check(name, archive.infolist())
            entries = [
                entry
                for entry in archive.infolist()
                if wants(_path(entry)) and not any(map(is_clutter, _path(entry).split("/")))
            ]
            for entry in entries:
                allowance.take(_path(entry), entry.file_size)
                if entry.flag_bits & _ENCRYPTED:
                    raise unreadable(name, "has a password. Unpack it, and import the folder.")
                # The other methods cannot be stopped part of the way.
                if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                    raise unreadable(name, "is packed in an unusual way. Unpack it first.")
            for entry in entries:
                with archive.open(entry) as packed:
                    yield Source(_path(entry), packed.read(entry.file_size + 1))
    except (BadZipFile, EOFError, NotImplementedError, OSError, ValueError, zlib.error):
        raise unreadable(name, "is not a zip, or is damaged or cut off.") from None


def opened(source: Source, wants: Callable[[str], bool], allowance: Allowance) -> list[Source]:
    """The files in it if it is a zip, and otherwise itself."""
    if is_archive(source.name, source.data):
        return list(unpacked(source.name, BytesIO(source.data), wants, allowance))
    allowance.take(source.name, len(source.data))
    return [source]
