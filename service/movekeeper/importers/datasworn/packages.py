"""Finding the packages among the files, and refusing what is not one."""

import re
from collections.abc import Sequence
from typing import Any

from pydantic import ValidationError

from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.words import listed, quoted
from movekeeper.importers.datasworn.shapes import Package
from movekeeper.importers.report import Report
from movekeeper.importers.sources import Source, unreadable

_BUILT = "Use the built JSON, which its npm package has in the folder `json`."
_OLDEST, _NEWEST = (0, 0, 10), (0, 2)
_TRIMMINGS = {
    "icon": "icons",
    "images": "pictures",
    "color": "colours",
    "tags": "tags",
    "suggestions": "suggestions of what to roll next",
    "recommended_rolls": "advice on how often to roll",
}
_YAML_KEY = re.compile(r"(?m)^(_id|datasworn_version|ruleset|type): ")


def _is_yaml(source: Source) -> bool:
    if source.name.lower().endswith((".yaml", ".yml")):
        return True
    start = source.data[:4096].decode("utf-8-sig", errors="replace")
    return not start.lstrip().startswith("{") and _YAML_KEY.search(start) is not None


def _data_of(source: Source) -> dict[str, Any] | str:
    """A package's data, or else why the file is not one."""
    if source.data.startswith(b"\x1f\x8b"):
        return "is a compressed archive. Unpack it, and give the file in its folder `json`."
    if _is_yaml(source):
        return f"is YAML, which is only the source of a Datasworn package. {_BUILT}"
    data = source.json()
    if not isinstance(data, dict) or "datasworn_version" not in data:
        return "is not a Datasworn package: it has no `datasworn_version`."
    if data.get("type") not in ("ruleset", "expansion"):
        return "is not a Datasworn package: its `type` is neither `ruleset` nor `expansion`."
    return data


def _package(name: str, data: dict[str, Any], report: Report) -> Package:
    written = str(data["datasworn_version"])
    if not (digits := re.match(r"(\d{1,5})\.(\d{1,5})\.(\d{1,5})", written)):
        raise unreadable(name, f"has {quoted(written, 40)} as its `datasworn_version`.")
    version = tuple(map(int, digits.groups()))
    if version < _OLDEST:
        raise unreadable(name, f"is of Datasworn {digits[0]}. Use one of 0.0.10 or later.")
    if version[:2] > _NEWEST:
        why = "This is of a later Datasworn than 0.2. It was read as 0.2, without what is new."
        report.gap(f"{name} ({digits[0]})", why)
    try:
        return Package.model_validate(data)
    except ValidationError as failure:
        error = failure.errors(include_url=False, include_input=False)[0]
        place = quoted(".".join(map(str, error["loc"])), 200)
        advice = f" It may be a package's source. {_BUILT}" if "_id" in error["loc"][-1:] else ""
        problem = f"is not valid Datasworn. At {place}: {error['msg']}.{advice}"
        raise unreadable(name, problem) from None


def packages_in(sources: Sequence[Source], report: Report) -> list[Package]:
    """The ruleset first, if it is there, and then its expansions."""
    found: dict[str, Package] = {}
    others: dict[str, str] = {}
    for source in sources:
        if isinstance(data := _data_of(source), str):
            others[source.name] = data
            continue
        package = _package(source.name, data, report)
        if found.setdefault(package.id, package) != package:
            problem = f"is a second edition of the package {quoted(package.id, 64)}. Give only one."
            raise unreadable(source.name, problem)
        if trimmings := [
            it for key, it in _TRIMMINGS.items() if f'"{key}":'.encode() in source.data
        ]:
            why = "These details of the entries have no place in a game file."
            report.gap(f"{package.name}: {listed(trimmings)}", why)
    if not found:
        raise unreadable(*min(others.items(), key=lambda each: _BUILT not in each[1]))
    for name in others:
        report.gap(name, "These files are not built Datasworn packages, and were passed over.")
    if len(rulesets := sorted(set(map(ruleset_of, found.values())))) > 1:
        games = listed(quoted(each, 64) for each in rulesets[:10])
        message = f"These packages are for several rulesets: {games}. Import one at a time."
        raise Refusal(Code.INVALID_INPUT, message)
    return sorted(found.values(), key=lambda each: (each.type != "ruleset", each.id))


def ruleset_of(package: Package) -> str:
    return package.id if package.type == "ruleset" else package.ruleset or ""
