"""Finding the sheet config, the documents and the credit among a module's files."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.words import listed, quoted
from movekeeper.importers.foundry_pbta.scripts import NeedsRunning, config_in
from movekeeper.importers.foundry_pbta.values import Data, line, system_of, table, tables, whole
from movekeeper.importers.report import Report, is_non_commercial
from movekeeper.importers.sources import MIB, VALUES, Source, parsed_json, too_large, unreadable

_WANTED = re.compile(
    r"(?i)(\.(json|jsonl|db|toml|txt|m?js)|(^|/)(current|licen[cs]e(\.md)?)|packs/.*\.ya?ml)$"
)
_OF_TOOLS = re.compile(r"(?i)(^|/)(package(-lock)?|[\w-]*[jt]sconfig[\w.]*)\.json$")
_LICENCE = re.compile(r"(?i)(^|/)licen[cs]es?(\.\w+)?$")
_LANGUAGE = re.compile(r"(?i)(^|/)(lang|languages?|i18n|locales?)/")
_LEVELDB = re.compile(r"(?i)(^|/)(current|manifest-\d+|\d+\.(ldb|log))$")
_TOML_KEY = re.compile(r"(?m)^[^\S\n]*+(rollFormula[^\S\n]*+=|\[rollResults)")
# Reading a dotted key takes the square of its length.
_DEEP_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){30}""")
_CONFIG_BYTES = MIB
_DOCUMENTS = 50_000
_TOO_MANY = f"An import reads at most {_DOCUMENTS:,} documents."

_PRINT_IT = (
    "In Foundry, press F12, run `copy(JSON.stringify(game.pbta.sheetConfig))` in the console, "
    "paste the result into a file such as config.json, and import that too."
)
_UNPACK_IT = (
    "Close Foundry, run `npx @foundryvtt/foundryvtt-cli package unpack NAME --in MODULE/packs "
    "--out unpacked/NAME` for each, and import the folder `unpacked` too."
)


def is_wanted(name: str) -> bool:
    return bool(_WANTED.search(name[-500:])) and not _OF_TOOLS.search(name[-500:])


@dataclass
class Module:
    config: Data = field(default_factory=dict)
    # Items, actors, journals and so on, in an order that does not depend on their files.
    documents: list[Data] = field(default_factory=list)
    title: str = ""
    translations: dict[str, str] = field(default_factory=dict)


def _toml(name: str, text: str) -> Data:
    if len(text) > _CONFIG_BYTES:
        raise too_large(f"{quoted(name, 120)} is larger than 1 MiB, the most for a sheet config.")
    if _DEEP_KEY.search(text):
        raise unreadable(name, "nests its keys too deep.")
    try:
        return tomllib.loads(re.sub(r"(?m)^[ \t\u00a0]+", " ", text.replace("\r\n", "\n")))
    except (ValueError, RecursionError) as error:
        raise unreadable(name, f"is not valid TOML, or is cut off: {error}.") from None


def _json_lines(name: str, text: str) -> list[Any]:
    """A pack of Foundry 10 or earlier is a log: a later line replaces or deletes an earlier one."""
    if text.count("\n") > _DOCUMENTS or text.count(",") > VALUES:
        raise too_large(f"{quoted(name, 120)} has too many lines or values.")
    latest: dict[object, Any] = {}
    for number, each in enumerate(text.split("\n"), 1):
        if each.strip():
            document = parsed_json(name, each, number)
            latest[line(table(document).get("_id")) or number] = document
    return [d for d in latest.values() if not any(key.startswith("$$") for key in table(d))]


def _flattened(entries: Data, within: str = "") -> Iterator[tuple[str, str]]:
    for key, value in entries.items():
        if isinstance(value, str):
            yield f"{within}{key}", value
        elif len(within) < 200:
            yield from _flattened(table(value), f"{within}{key[:200]}.")


def is_actor(document: Data) -> bool:
    return "type" in document and bool({"items", "prototypeToken", "token"} & document.keys())


class _Reading:
    def __init__(self, report: Report) -> None:
        self._report, self.module = report, Module()
        self._configs: list[tuple[str, Data]] = []
        self._scripts: list[Source] = []
        self._manifests: list[tuple[str, Data]] = []
        self._licences: list[Source] = []
        self._languages: list[tuple[str, Any]] = []
        self._packed: dict[str, None] = {}

    def take(self, source: Source) -> None:
        """A file that was named by itself must be of some use. One in a folder need not be."""
        name, lower, by_itself = source.name, source.name.lower(), "/" not in source.name
        if _LEVELDB.search(name):
            self._packed[name.rpartition("/")[0] or name] = None
        elif _LICENCE.search(name):
            self._licences.append(source)
        elif lower.endswith((".js", ".mjs")):
            self._scripts.append(source)
        elif lower.endswith((".yml", ".yaml")) and not by_itself:
            self._report.gap(name, "Packs are read as JSON, and not as YAML.")
        elif lower.endswith("thumbs.db"):
            return
        elif lower.endswith((".txt", ".toml")) and not by_itself:
            if b"rollFormula" in source.data and _TOML_KEY.search(text := source.text()):
                self._configs.append((name, _toml(name, text)))
        elif not self._take_text(source) and by_itself:
            raise unreadable(name, "is not a sheet config, a pack or a document of Foundry's PbtA.")

    def _take_text(self, source: Source) -> bool:
        name, text = source.name, source.text()
        start = text.lstrip()[:2000]
        if name.lower().endswith(".toml") or (start[:1] != "{" and _TOML_KEY.search(text)):
            self._configs.append((name, _toml(name, text)))
            return True
        if name.lower().endswith((".db", ".jsonl")) or re.search(r"\}[ \r]*\n\{", text):
            return self._take_data(name, _json_lines(name, text))
        if start[:1] not in ("{", "[", '"', "") and not name.lower().endswith(".json"):
            return False
        data = parsed_json(name, text)
        # A console shows JSON as a text in quotes.
        return self._take_data(name, parsed_json(name, data) if isinstance(data, str) else data)

    def _take_data(self, name: str, data: Any) -> bool:
        if isinstance(data, list):
            if len(data) > _DOCUMENTS:
                raise too_large(_TOO_MANY)
            known = [self._take_data(name, each) for each in data]
            return any(known)
        keys, documents = table(data).keys(), self.module.documents
        if _LANGUAGE.search(name) and "_id" not in keys:
            self._languages.append((name, data))
        elif keys & {"actorTypes", "rollResults"}:
            self._configs.append((name, data))
        elif "tomlString" in keys:
            self._configs.append((name, _toml(name, str(data["tomlString"]))))
        elif "title" in keys and keys & {"packs", "esmodules", "scripts", "authors", "manifest"}:
            self._manifests.append((name, data))
        elif "name" in keys and keys & {"_id", "_key", "_stats", "type", "flags"}:
            documents.append(data)
            # An adventure holds a whole world's items.
            documents += [] if "type" in keys else tables(data.get("items"))
            if len(documents) > _DOCUMENTS:
                raise too_large(_TOO_MANY)
        else:
            self._report.gap(name, "This holds something that is no Foundry document.")
            return False
        return True

    def _translated(self, key: str) -> str:
        """Empty for a key that has no words, so that its field is named after its own key."""
        if key in self.module.translations or not re.fullmatch(r"[\w-]+(\.[\w-]+)+", key):
            return self.module.translations.get(key, key)
        self._report.gap(key, "No language file here has these labels, so plain ones stand in.")
        return ""

    def _config_of_scripts(self) -> Iterator[tuple[str, Data]]:
        for source in [each for each in self._scripts if "/" not in each.name] or self._scripts:
            try:
                found = config_in(source.data.decode(errors="replace"), self._translated)
            except NeedsRunning:
                if self._configs:
                    return
                problem = "works out its sheet config as it runs, and no script is run here."
                raise unreadable(source.name, f"{problem} {_PRINT_IT}") from None
            if found:
                yield source.name, _toml(source.name, found) if isinstance(found, str) else found

    def _config(self) -> Data:
        """TOML that lies in a module's folder comes last: beside a script, it is a leftover."""
        found = (
            [each for each in self._configs if "/" not in each[0]]
            or [each for each in self._configs if "actorTypes" in each[1]]
            or list(self._config_of_scripts())
            or self._configs
        )
        if not found:
            raise Refusal(Code.INVALID_INPUT, f"These files have no sheet config. {_PRINT_IT}")
        used, config = found[0]
        if any(other != config for _, other in found):
            names = listed(quoted(name, 120) for name, _ in found[:10])
            message = f"There are several sheet configs: {names}. Give the one to use by itself."
            raise Refusal(Code.INVALID_INPUT, message)
        for name in (name for name, other in self._configs if other != config):
            self._report.gap(name, f"The sheet config is that of {quoted(used, 120)}, not this.")
        if self._scripts:
            why = "No script is run. All that they do, but for spelling out a sheet config, is"
            self._report.gap("The module's scripts", f"{why} left out.")
        return config

    def _credit(self) -> None:
        for name, manifest in self._manifests:
            folder, stated = name.rpartition("/")[0], line(manifest.get("license"))
            beside = (each for each in self._licences if each.name.rpartition("/")[0] == folder)
            if file := next(beside, None):
                terms = file.data[:100_000].decode("utf-8-sig", errors="replace")
                stated = line(terms.strip().partition("\n")[0].strip("# "))
                stated += ", with non-commercial terms" if is_non_commercial(terms) else ""
            people = table(manifest.get("authors")).values() or [manifest.get("author")]
            authors = (line(table(each).get("name") or each) for each in list(people)[:20])
            url = line(manifest.get("url"))
            self.module.title = self.module.title or line(manifest["title"])
            self._report.credit(
                line(manifest["title"]) or name,
                tuple(filter(None, authors)),
                stated or None,
                url if url.startswith("http") else None,
            )
        if not self._manifests:
            why = "These files have no module.json to name their authors and licence."
            self._report.gap("The credit", f"{why} Add `credit` under `game` before you share it.")

    def _distinct(self) -> list[Data]:
        """A module may hold a pack twice: as it is shipped, and as its authors edit it."""

        def changed(document: Data) -> int:
            time = table(document.get("_stats")).get("modifiedTime")
            return time if isinstance(time, int) else whole(time) or 0

        kept: dict[tuple[str, ...], Data] = {}
        for at, each in enumerate(sorted(self.module.documents, key=changed)):
            name, id_ = line(each.get("name")), line(each.get("_id"))
            key = name.casefold(), id_ or f"~{at:05}", line(each.get("type"))
            if key in kept and system_of(kept[key]) != system_of(each):
                self._report.gap(name, "This is here in two versions. The later one is used.")
            kept[key] = each
        return [kept[key] for key in sorted(kept)]

    def finished(self) -> Module:
        module = self.module
        english = [data for name, data in self._languages if re.search(r"/en[-_.]", name)]
        for data in english or [data for _, data in self._languages[:1]]:
            module.translations.update(_flattened(table(data)))
        module.documents = self._distinct()
        if self._packed and not any(system_of(each) for each in module.documents):
            names = listed(quoted(name, 120) for name in list(self._packed)[:10])
            message = f"LevelDB packs must be unpacked first: {names}. {_UNPACK_IT}"
            raise Refusal(Code.UNREADABLE_BODY, message)
        for name in self._packed:
            self._report.gap(name, f"LevelDB packs are not read. If not yet done: {_UNPACK_IT}")
        module.config = self._config()
        self._credit()
        return module


def module_in(sources: Sequence[Source], report: Report) -> Module:
    reading = _Reading(report)
    for source in sources:
        reading.take(source)
    return reading.finished()
