"""What came over, what did not, and whose work it is."""

import re
from collections import Counter
from collections.abc import Iterator

from movekeeper.engine.model import Model

_NON_COMMERCIAL = re.compile(r"(?i)\bby[- ]nc\b|non[- ]?commercial")


def is_non_commercial(terms: str) -> bool:
    return _NON_COMMERCIAL.search(terms) is not None


class ImportCount(Model):
    """How many of one kind of thing came over."""

    what: str
    count: int


class ImportGap(Model):
    """Something that did not come over, or came only as words."""

    what: str
    why: str


class ImportCredit(Model):
    """Whose work some of the game is."""

    title: str
    authors: tuple[str, ...] = ()
    licence: str | None = None
    """Null if the files state none."""
    url: str | None = None
    covers: str | None = None
    """The entries that it is for, if not all."""
    non_commercial: bool = False

    def __str__(self) -> str:
        by = f", by {', '.join(self.authors)}" if self.authors else ""
        url = f" ({self.url})" if self.url else ""
        covers = f", for {self.covers}" if self.covers else ""
        terms = f"Licence: {self.licence}" if self.licence else "Its files state no licence"
        warning = " NON-COMMERCIAL use only." if self.non_commercial else ""
        return f"{self.title}{by}{url}{covers}. {terms.rstrip('.')}.{warning}"


class ImportReport(Model):
    """How an import went."""

    counts: tuple[ImportCount, ...]
    enforced: tuple[str, ...]
    """The moves whose roll, prompt or effect the server runs."""
    told: tuple[str, ...]
    """The moves that only show their words to the table."""
    gaps: tuple[ImportGap, ...]
    credits: tuple[ImportCredit, ...]

    def lines(self) -> Iterator[str]:
        counts = ", ".join(f"{each.what} {each.count:,}" for each in self.counts)
        yield f"Came over: {counts or 'nothing'}."
        if self.enforced or self.told:
            yield f"Moves: {len(self.enforced)} enforced, {len(self.told)} only told."
        by_cause: dict[str, list[str]] = {}
        for gap in self.gaps:
            by_cause.setdefault(gap.why, []).append(gap.what)
        for why, things in by_cause.items():
            yield ""
            yield why
            yield from (f"  - {what}" for what in things)
        if self.credits:
            yield ""
        yield from (f"Credit: {credit}" for credit in self.credits)


def _one_line(text: str, longest: int = 300) -> str:
    """A file's words go to a terminal, so none may steer it."""
    words = " ".join(re.sub("[\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ", text[: 2 * longest]).split())
    return words if len(words) <= longest else f"{words[: longest - 1]}…"


class Report:
    """Filled in as an importer goes."""

    def __init__(self) -> None:
        self._counts = Counter[str]()
        self._moves: dict[bool, list[str]] = {True: [], False: []}
        self._gaps: dict[ImportGap, None] = {}
        self._credits: dict[ImportCredit, None] = {}

    def count(self, what: str, number: int = 1) -> None:
        """`what` is a plural, such as "oracles"."""
        self._counts[what] += number

    def move(self, name: str, *, enforced: bool, counted_as: str = "moves") -> None:
        self.count(counted_as)
        self._moves[enforced].append(_one_line(name))

    def gap(self, what: str, why: str) -> None:
        """`why` is a whole sentence. Things with the same one are listed together under it."""
        self._gaps[ImportGap(what=_one_line(what), why=_one_line(why, 600))] = None

    def credit(
        self,
        title: str,
        authors: tuple[str, ...] = (),
        licence: str | None = None,
        url: str | None = None,
        covers: str | None = None,
    ) -> None:
        credit = ImportCredit(
            title=_one_line(title),
            authors=tuple(map(_one_line, authors)),
            licence=licence and _one_line(licence),
            url=url and _one_line(url),
            covers=covers and _one_line(covers, 1000),
            non_commercial=is_non_commercial(licence or ""),
        )
        self._credits[credit] = None

    def credit_text(self) -> str:
        """For the file's `game.credit`, which the catalogue shows."""
        return "\n".join(map(str, self._credits))

    def finished(self) -> ImportReport:
        return ImportReport(
            counts=tuple(ImportCount(what=w, count=n) for w, n in self._counts.items() if n),
            enforced=tuple(self._moves[True]),
            told=tuple(self._moves[False]),
            gaps=tuple(self._gaps),
            credits=tuple(self._credits),
        )
