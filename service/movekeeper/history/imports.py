"""Importing an export. Nothing in it is trusted, and nothing is stored until all of it passes."""

import asyncio
import hashlib
import logging
import math
import time
from collections.abc import AsyncIterator, Callable
from dataclasses import replace
from functools import lru_cache, partial
from typing import IO

from pydantic_core import from_json, to_json

from movekeeper.commands.decide import Decision
from movekeeper.engine import bulk, limits
from movekeeper.engine.commits import Commit, conclude, size_of
from movekeeper.engine.events.base import SheetEffect
from movekeeper.engine.events.homebrew import hash_of
from movekeeper.engine.game import Game
from movekeeper.engine.model import Rehome, Tagged, kinds_of
from movekeeper.engine.refusals import Code, Refusal, refusing_invalid
from movekeeper.engine.state import State
from movekeeper.history.copies import Claim, Copy, made_earlier, temporary_file
from movekeeper.history.exported_facts import without_secrets
from movekeeper.history.exports import EXPORT, Header
from movekeeper.history.file_reader import HistoryReader, damaged
from movekeeper.history.import_checks import Unsound, fold_untrusted
from movekeeper.language.file_game import OWN, FileGame
from movekeeper.language.move_roll import PlainRoll, PricedRoll
from movekeeper.language.sheet_events import FlagChanged
from movekeeper.runtime.games import game_of, python_games
from movekeeper.runtime.rulebooks import rules_in, with_rules
from movekeeper.runtime.service import Service
from movekeeper.store.formats import current_format, upgraded
from movekeeper.store.histories import NewHistory
from movekeeper.store.pacing import let_others_run

log = logging.getLogger(__name__)

FILE_BYTES = limits.IMPORT_BYTES
STATE_BYTES = limits.STATE_BYTES
UPLOAD_SECONDS = 3600
SILENT_SECONDS = 30
_PIECE = 2**12
_LINE = 2**13
# So much of an upload is parsed as it arrives, so that the wrong file is refused at once.
_FIRST_LOOK = 2**14


class _Turns:
    """Gives other requests a turn about every millisecond. One for each commit costs too much."""

    _next = 0.0

    def are_due(self) -> bool:
        if is_due := (now := time.monotonic()) >= self._next:
            self._next = now + 0.001
        return is_due


def too_large() -> Refusal:
    return Refusal(Code.TOO_LARGE, f"An import has at most {FILE_BYTES} bytes.")


def _every_kind() -> list[type[Tagged]]:
    return [kind for family in Tagged.__subclasses__() for kind in kinds_of(family)]


def _on_file_sheets() -> list[type[Tagged]]:
    return [kind for kind in kinds_of(SheetEffect) if kind.__module__ == FlagChanged.__module__]


def _defined_by(game: Game) -> set[type[Tagged]]:
    """The events, steps, sheets and other types in the package of a game's class."""
    if isinstance(game, FileGame):
        # The rest of the language's are for homebrew in any game.
        return {game.sheet, game.settings, PlainRoll, PricedRoll, *_on_file_sheets()}
    module = type(game).__module__
    package = f"{module.rpartition('.')[0] or module}."
    return {kind for kind in _every_kind() if f"{kind.__module__}.".startswith(package)}


@lru_cache(maxsize=32)
def _foreign_to(key: str) -> frozenset[type[Tagged]]:
    """A game that is not written in Python is a file's, whether or not this server has that."""
    games = python_games()
    own = _defined_by(games.get(key) or games[OWN])
    return frozenset[type[Tagged]]().union(*map(_defined_by, games.values())) - own


class _ImportedRules:
    """The rules that an import has held so far. They can be long, so they wait in a file."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._places: dict[str, tuple[int, int]] = {}

    def add(self, commit: Commit) -> None:
        for text in rules_in(commit):
            self._places[hash_of(text)] = self._file.seek(0, 2), self._file.write(text.encode())

    async def fetch(self, rules_hash: str) -> str:
        start, size = self._places[rules_hash]
        self._file.seek(start)
        return self._file.read(size).decode()


async def _receive(
    body: AsyncIterator[bytes], upload: IO[bytes], take_room: Callable[[int], None]
) -> None:
    """Into a file, so that however slowly it comes, it keeps nobody waiting."""
    first_look, size = HistoryReader(), 0
    clock = asyncio.get_running_loop()
    deadline = clock.time() + UPLOAD_SECONDS
    try:
        async with asyncio.timeout(SILENT_SECONDS) as patience:
            async for chunk in body:
                if chunk and size < _FIRST_LOOK:
                    first_look.feed(chunk[: _FIRST_LOOK - size])
                if (size := size + len(chunk)) > FILE_BYTES:
                    raise too_large()
                take_room(len(chunk))
                upload.write(chunk)
                patience.reschedule(min(deadline, clock.time() + SILENT_SECONDS))
    except TimeoutError:
        message = f"The upload stalled for {SILENT_SECONDS} seconds or took over {UPLOAD_SECONDS}."
        raise Refusal(Code.UNREADABLE_BODY, message) from None


async def _split(upload: IO[bytes], lines: IO[bytes]) -> tuple[Header, str]:
    """Put each commit on a line. Gives the header, and a hash that spacing does not change."""
    reader, content, turns = HistoryReader(), hashlib.sha256(), _Turns()
    upload.seek(0)
    while piece := upload.readline(_LINE):
        if plain := reader.plain_line(piece):
            found = [plain]
        else:
            # However short its lines are, and so that the next piece may be a whole one.
            piece += upload.read(max(0, _PIECE - len(piece))) + upload.readline(_PIECE)
            found = [to_json(data) for data in reader.feed(piece)]
        for commit in found:
            lines.write(line := commit + b"\n")
            content.update(line)
        if turns.are_due():
            await asyncio.sleep(0)
    await asyncio.to_thread(upload.truncate, 0)
    header = reader.finish()
    if header.format != EXPORT:
        message = "This is a log, which has only what its reader saw. Import a GM's export."
        raise Refusal(Code.INVALID_INPUT, message, "format")
    if header.format_version > current_format():
        message = f"This file is from a newer release: this one reads format {current_format()}."
        raise Refusal(Code.INVALID_INPUT, message, "formatVersion")
    return header, header.stored() + content.hexdigest()


def _read(line: bytes, version: int, header: Header, rehome: Rehome) -> Commit:
    try:
        data = upgraded(header.format_version, from_json(line))
    except (LookupError, AttributeError, TypeError, ValueError):
        raise damaged(version, f"This is no commit of format {header.format_version}") from None
    try:
        if len(line) > bulk.SHORT:
            bulk.weigh(data, most=math.inf)
        with refusing_invalid():
            commit = Commit.model_validate(data, context=rehome)
    except Refusal as refusal:
        cause = refusal.message.removeprefix(f"{refusal.field or 'The body'}: ")
        raise damaged(version, cause, *filter(None, [refusal.field])) from None
    if commit.version != version:
        cause = f"Version {commit.version} is in its place. None may be missing, repeated or moved"
        raise damaged(version, cause, "version")
    return commit


async def _checked(state: State, commit: Commit) -> State:
    return fold_untrusted(state, commit, game_of, _foreign_to)


async def _fold(copy: Copy, header: Header, lines: IO[bytes], rules: _ImportedRules) -> None:
    rehome, unweighed, turns = Rehome(header.campaign_id, copy.state.id), 0, _Turns()
    for version, line in enumerate(lines, 1):
        commit = _read(line, version, header, rehome)
        await let_others_run(len(line))
        rules.add(commit)
        await let_others_run(len(line))
        try:
            after = await with_rules(rules.fetch, partial(_checked, copy.state, commit))
        except Unsound as unsound:
            raise damaged(version, str(unsound), *unsound.path) from None
        await let_others_run(len(line))
        stored = (commit := without_secrets(commit)).stored()
        copy.add(commit, after := conclude(after, commit, stored), stored)
        if (unweighed := unweighed + len(line)) > STATE_BYTES // 4:
            unweighed = 0
            if size_of(after) > STATE_BYTES:
                cause = f"By now the campaign's state is past the limit of {STATE_BYTES} bytes"
                raise damaged(version, cause, code=Code.TOO_LARGE)
        if turns.are_due():
            await asyncio.sleep(0)
    if copy.state.version != header.version:
        message = f"`version` is {header.version}, but the file has {copy.state.version} commits."
        raise Refusal(Code.INVALID_INPUT, message, "version")


async def _import(service: Service, claim: Claim, upload: IO[bytes]) -> Decision:
    with temporary_file() as spool, temporary_file() as rules_file:
        rules = _ImportedRules(rules_file)
        with temporary_file() as lines:
            header, content = await _split(upload, lines)
            if claim.once:
                claim = replace(claim, once=replace(claim.once, request=f"import {content}"))
            if earlier := await made_earlier(service, claim):
                return earlier
            copy = Copy(service, claim, NewHistory(spool))
            lines.seek(0)
            await _fold(copy, header, lines, rules)
            await asyncio.to_thread(lines.truncate, 0)
        try:
            decision = await copy.take_over(False, None, None, rules.fetch)
        except Exception as error:
            # The rules run here on steps from the file, and may fail in any way.
            log.info("An import's waiting plays cannot go on", exc_info=True)
            why = error.message if isinstance(error, Refusal) else "its steps do not fit the game"
            raise damaged(header.version, f"A play that still waits cannot go on: {why}") from None
        return await copy.store(decision)


async def import_campaign(
    service: Service, claim: Claim, body: AsyncIterator[bytes], sender: str
) -> Decision:
    with temporary_file() as upload, service.uploads.upload(sender) as take_room:
        await _receive(body, upload, take_room)
        async with service.imports.turn(sender):
            return await _import(service, claim, upload)
