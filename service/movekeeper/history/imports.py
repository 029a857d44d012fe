"""Importing an export. Nothing in it is trusted, and nothing is stored until all of it passes."""

import asyncio
import hashlib
import logging
import math
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from contextlib import aclosing
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

from pydantic_core import to_json

from movekeeper.commands.decide import Decision
from movekeeper.engine import bulk, limits
from movekeeper.engine.commits import Commit, conclude, size_of
from movekeeper.engine.events.base import SheetEffect
from movekeeper.engine.events.homebrew import hash_of
from movekeeper.engine.game import Game
from movekeeper.engine.model import Rehome, Tagged, kinds_of
from movekeeper.engine.refusals import Code, Refusal, refusing_invalid
from movekeeper.engine.state import State
from movekeeper.history.copies import Claim, Copy, is_taken, made_earlier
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
from movekeeper.store.pacing import Turns
from movekeeper.store.spool import Spool, spooling

log = logging.getLogger(__name__)

FILE_BYTES = limits.IMPORT_BYTES
STATE_BYTES = limits.STATE_BYTES
UPLOAD_SECONDS = 3600
SILENT_SECONDS = 30
_PIECE = 2**12
_LINE = 2**13
# So many bytes of commits go through each stage together, which keeps the processor's caches warm.
_BATCH = 2**16
# So much of an upload is parsed as it arrives, so that the wrong file is refused at once.
_FIRST_LOOK = 2**14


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

    def __init__(self, spool: Spool) -> None:
        self._spool = spool
        self._places: dict[str, slice] = {}

    async def add(self, text: str) -> None:
        self._places[hash_of(text)] = await self._spool.append(text.encode())

    async def fetch(self, rules_hash: str) -> str:
        return self._spool.read(self._places[rules_hash]).decode()


async def _receive(
    body: AsyncIterator[bytes], upload: Spool, take_room: Callable[[int], None]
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
                await upload.append(chunk)
                patience.reschedule(min(deadline, clock.time() + SILENT_SECONDS))
    except TimeoutError:
        message = f"The upload stalled for {SILENT_SECONDS} seconds or took over {UPLOAD_SECONDS}."
        raise Refusal(Code.UNREADABLE_BODY, message) from None


class _Reading:
    """One pass over an upload."""

    def __init__(self, upload: Spool) -> None:
        self._file = upload.file
        self._content = hashlib.sha256()
        self.reader = HistoryReader()

    async def batches(self) -> AsyncGenerator[list[tuple[Any, int]]]:
        """Of commits as plain data, each with the length of its JSON."""
        file, reader, turns = self._file, self.reader, Turns()
        file.seek(0)
        batch, size, read = [], 0, 0
        while piece := file.readline(_LINE):
            if plain := reader.plain_line(piece):
                found = [plain]
            else:
                # However short its lines are, and so that the next piece may be a whole one.
                piece += file.read(max(0, _PIECE - len(piece))) + file.readline(_PIECE)
                found = [(to_json(data), data) for data in reader.feed(piece)]
            for text, data in found:
                self._content.update(text + b"\n")
                batch.append((data, len(text) + 1))
                size += len(text)
            await turns.give_way(size)
            # By the file's own bytes, so that the first batch comes soon however it is spaced.
            if (read := read + len(piece)) >= _BATCH and batch:
                yield batch
                batch, size, read = [], 0, 0
        yield batch

    def finish(self, claim: Claim) -> Claim:
        """The claim with what the file asks for, as a hash that spacing does not change."""
        request = f"import {self.reader.finish().stored()}{self._content.hexdigest()}"
        return replace(claim, once=claim.once and replace(claim.once, request=request))


async def _header_of(upload: Spool) -> Header:
    """An export begins with it. A program that has rewritten the file may have put it last."""
    reading = _Reading(upload)
    async with aclosing(reading.batches()) as batches:
        await anext(batches)
        if not (header := reading.reader.header_so_far()):
            async for _ in batches:
                pass
            header = reading.reader.finish()
    if header.format != EXPORT:
        message = "This is a log, which has only what its reader saw. Import a GM's export."
        raise Refusal(Code.INVALID_INPUT, message, "format")
    if header.format_version > current_format():
        message = f"This file is from a newer release: this one reads format {current_format()}."
        raise Refusal(Code.INVALID_INPUT, message, "formatVersion")
    return header


def _read(data: Any, length: int, version: int, header: Header, rehome: Rehome) -> Commit:
    try:
        data = upgraded(header.format_version, data)
    except (LookupError, AttributeError, TypeError, ValueError):
        raise damaged(version, f"This is no commit of format {header.format_version}") from None
    try:
        if length > bulk.SHORT:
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


async def _commits(
    reading: _Reading, header: Header, rehome: Rehome, turns: Turns
) -> AsyncIterator[tuple[Commit, int, Commit, str]]:
    """Each as the file has it, with its length; and as it is to be kept, with its stored form."""
    version = 0
    async for batch in reading.batches():
        commits, forms = [], []
        for data, length in batch:
            commits.append((_read(data, length, version := version + 1, header, rehome), length))
            await turns.give_way(length)
        for commit, length in commits:
            forms.append((commit, length, kept := without_secrets(commit), kept.stored()))
            await turns.give_way(length)
        for each in forms:
            yield each


async def _fold(copy: Copy, header: Header, reading: _Reading, rules: _ImportedRules) -> None:
    rehome, unweighed, turns = Rehome(header.campaign_id, copy.state.id), 0, Turns()
    async for commit, length, kept, stored in _commits(reading, header, rehome, turns):
        version = commit.version
        for text in rules_in(commit):
            await rules.add(text)
            await turns.give_way(length)
        try:
            after = await with_rules(rules.fetch, partial(_checked, copy.state, commit))
        except Unsound as unsound:
            raise damaged(version, str(unsound), *unsound.path) from None
        await turns.give_way(length)
        await copy.add(kept, after := conclude(after, kept, stored), stored)
        if (unweighed := unweighed + length) > STATE_BYTES // 4:
            unweighed = 0
            if size_of(after) > STATE_BYTES:
                cause = f"By now the campaign's state is past the limit of {STATE_BYTES} bytes"
                raise damaged(version, cause, code=Code.TOO_LARGE)


async def _import(service: Service, claim: Claim, upload: Spool) -> Decision:
    header = await _header_of(upload)
    if await is_taken(service, claim):
        async for _ in (reading := _Reading(upload)).batches():
            pass
        if earlier := await made_earlier(service, reading.finish(claim)):
            return earlier
    async with spooling() as rows, spooling() as rulebooks:
        copy, rules = Copy(service, claim, NewHistory(rows)), _ImportedRules(rulebooks)
        await _fold(copy, header, reading := _Reading(upload), rules)
        claim = reading.finish(claim)
        if (count := copy.state.version) != header.version:
            message = f"`version` is {header.version}, but the file has {count} commits."
            raise Refusal(Code.INVALID_INPUT, message, "version")
        await upload.empty()
        try:
            decision = await copy.take_over(False, None, None, rules.fetch)
        except Exception as error:
            # The rules run here on steps from the file, and may fail in any way.
            log.info("An import's waiting plays cannot go on", exc_info=True)
            why = error.message if isinstance(error, Refusal) else "its steps do not fit the game"
            raise damaged(header.version, f"A play that still waits cannot go on: {why}") from None
        return await copy.store(decision, claim)


async def import_campaign(
    service: Service, claim: Claim, body: AsyncIterator[bytes], sender: str
) -> Decision:
    with service.uploads.upload(sender) as take_room:
        async with spooling() as upload:
            await _receive(body, upload, take_room)
            async with service.imports.turn(sender):
                return await _import(service, claim, upload)
