"""Judging a run. Each problem is a name, such as `lost write`, and the case that shows it."""

from collections import Counter, defaultdict

from tests.properties import FILE_GAMES, GAMES

# What a run must have had some of, among its answered commands.
COUNTED = (
    *(f"in {game}" for game in (*GAMES, *FILE_GAMES)),
    "by rivals",
    "by REST",
    "by GraphQL",
    "answers to prompts",
    "undos",
    "changes of rules",
)
IN_AN_UPGRADE = ("by the last release, beside this one", "by this release, beside the last")


def check(history):
    rows = defaultdict(list, history.rows)
    return [
        *_writes(history, rows),
        *_gaps(rows),
        *_reads(history, rows),
        *_feeds("stream", history.streams, rows, may_repeat=False),
        *_feeds("webhook", history.webhooks, rows, may_repeat=True),
        *(("surprise", surprise) for surprise in history.surprises),
        *_effort(history),
    ]


def _writes(history, rows):
    stored = defaultdict(list)
    for campaign, found in rows.items():
        for row in found:
            stored[campaign, row.key].append(row)
    for answer in history.answers:
        found = stored.pop((answer.campaign, answer.key), [])
        if not found:
            yield "lost write", f"{answer} is not in the database"
        elif len(found) > 1:
            yield "applied twice", f"{answer} is stored as {found}"
        elif found[0].version != answer.version or not _among(answer.faces, found[0].faces):
            yield "changed write", f"{answer} is stored as {found[0]}"
    for (campaign, key), found in stored.items():
        refusal = history.refusals.get((campaign, key))
        if not (refusal and _has_left(*refusal)):
            told = f"whose client was refused: {refusal}" if refusal else "of which none was told"
            yield "unanswered write", f"{campaign} has {found[0]}, {told}"


def _has_left(method, url, code):
    """Leaving the table ends one's token, so this is how a retry learns that it went through."""
    return (method, url.split("/")[-2], code) == ("DELETE", "members", "TOKEN_REVOKED")


def _among(faces, stored):
    """In the same order. A commit may hold other rolls too."""
    return any(stored[at : at + len(faces)] == faces for at in range(len(stored) + 1))


def _gaps(rows):
    for campaign, found in rows.items():
        for expected, row in enumerate(found, 1):
            if row.version != expected:
                yield "gap", f"{campaign} has version {row.version} where {expected} should be"
                break


def _reads(history, rows):
    for read in history.reads:
        if read.read_version < read.written_version or read.read_value != read.written_value:
            yield "stale read", str(read)
    for campaign, shown in history.endings.items():
        head = max((row.version for row in rows[campaign]), default=0)
        if any(each != shown[0] or each[0] != head for each in shown):
            yield "instances disagree", f"{campaign} is at {head}, and they show {shown}"


def _feeds(kind, feeds, rows, *, may_repeat):
    for feed in feeds:
        later = (row for row in rows[feed.campaign] if row.version > feed.after)
        due = {(row.version, row.tag) for row in later if not row.empty}
        firsts = list(dict.fromkeys(feed.received))
        if missed := due - set(firsts):
            yield f"{kind} incomplete", f"{feed.campaign} lacks {len(missed)}, from {min(missed)}"
        if unknown := set(firsts) - due:
            yield f"{kind} invented", f"{feed.campaign} has no commit {min(unknown)}"
        if firsts != sorted(firsts):
            early = next(got for got, due in zip(firsts, sorted(firsts), strict=True) if got != due)
            yield f"{kind} out of order", f"{feed.campaign} got {early} too soon"
        if not may_repeat and len(firsts) < len(feed.received):
            ((commit, times),) = Counter(feed.received).most_common(1)
            yield f"{kind} repeated", f"{feed.campaign} got {commit} {times} times"


def figures(history):
    every_row = [row for rows in history.rows.values() for row in rows]
    tags, decided_at = {row.tag for row in every_row}, {row.key: row.at for row in every_row}
    counted = COUNTED + (IN_AN_UPGRADE if "upgrade" in history.planned_faults else ())
    deliveries = sum(len(feed.received) for feed in history.webhooks)
    return {
        "commands answered": len(history.answers),
        **{name: history.counts[name] for name in counted},
        "faults": len(history.faults),
        "commits whose reply was cut": len(tags.intersection(history.cut_tags)),
        "commands refused": history.counts["refused"],
        "retries": history.counts["retries"],
        "retries answered from an earlier commit": sum(
            decided_at.get(answer.key, answer.asked_at) < answer.asked_at
            for answer in history.answers
        ),
        "reads after a write": len(history.reads),
        "commits streamed": sum(len(feed.received) for feed in history.streams),
        "streams resumed": history.counts["resumes"],
        "webhook deliveries": deliveries,
        "webhook repeats": deliveries - sum(len(set(feed.received)) for feed in history.webhooks),
    }


def _effort(history):
    """A run in which nothing went wrong proves nothing."""
    if history.cut_short:
        yield "cut short", f"after {len(history.answers)} commands and {len(history.faults)} faults"
    elif len(history.answers) < history.planned_commands:
        yield "too gentle", f"{len(history.answers)} of {history.planned_commands} commands"
    elif skipped := Counter(history.planned_faults) - Counter(history.faults):
        yield "too gentle", f"these faults did not happen: {dict(skipped)}"
    for name, count in figures(history).items():
        if not count and name != "webhook repeats":
            yield "too gentle", f"no {name}"
