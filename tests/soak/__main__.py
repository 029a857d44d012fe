"""`python -m tests.soak`. It exits with 1 if the checker finds a problem."""

import gc
import signal
from collections import Counter

import click

from tests.soak.checker import check, figures
from tests.soak.faults import KINDS, tally
from tests.soak.programs import missing
from tests.soak.run import costs, soak

MODES = {"direct": False, "pgbouncer": True}
_SHOWN_OF_A_KIND = 3


@click.command(context_settings={"show_default": True})
@click.option("--commands", type=click.IntRange(1), default=50_000, help="At least, in each mode.")
@click.option("--faults", type=click.IntRange(len(KINDS)), default=25, help="In each mode.")
@click.option("--seed", default=1, help="Picks the faults and the commands.")
@click.option("--mode", "modes", type=click.Choice(MODES), multiple=True, default=list(MODES))
def main(commands, faults, seed, modes):
    """Play through three instances behind nginx while breaking them, and check the history."""
    if absent := missing():
        raise click.ClickException(f"Install {', '.join(absent)} first.")
    # The event loop then stops the servers, as it does at Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    # The history is millions of objects, none of them garbage.
    gc.set_threshold(100_000)
    failed = False
    for mode in modes:
        click.echo(f"== {mode}, seed {seed}")
        history = soak(commands, faults, pooled=MODES[mode], seed=seed, report=click.echo)
        click.echo(f"Played for {history.seconds:.0f} s. Faults: {tally(history.faults)}")
        click.echo(costs(history.processor_seconds, len(history.answers) or 1))
        for name, count in figures(history).items():
            click.echo(f"{count:>9,}  {name}")
        for setback, count in history.setbacks.most_common():
            click.echo(f"{count:>9,}  retries after {setback}")
        found = Counter()
        for name, case in check(history):
            found[name] += 1
            if found[name] <= _SHOWN_OF_A_KIND:
                click.echo(f"{name.upper()}: {case}")
        click.echo(f"FAILED: {dict(found)}" if found else "No problems.")
        failed = failed or bool(found)
    raise SystemExit(failed)


main()
