"""`python -m tests.soak`. It exits with 1 if the checker finds a problem."""

import gc
from collections import Counter

import click

from scripts.compat import LAST_RELEASE
from tests.soak.checker import check, figures
from tests.soak.faults import KINDS, tally
from tests.soak.programs import has_last_release, missing
from tests.soak.run import Size, costs, soak

MODES = {"direct": False, "pgbouncer": True}
_SHOWN_OF_A_KIND = 3


@click.command(context_settings={"show_default": True})
@click.option("--commands", type=click.IntRange(1), default=50_000, help="At least, in each mode.")
@click.option("--faults", type=click.IntRange(len(KINDS)), default=25, help="In each mode.")
@click.option("--seed", default=1, help="Picks the faults and the commands.")
@click.option("--mode", "modes", type=click.Choice(MODES), multiple=True, default=list(MODES))
@click.option("--upgrade/--no-upgrade", default=True, help="Start on the last release.")
@click.option(
    "--rivals",
    type=click.FloatRange(0.01, 0.9),
    default=Size().by_rivals,
    help="Their share of the commands. Each costs far less than one of the random player's.",
)
def main(commands, faults, seed, modes, upgrade, rivals):
    """Play through three instances behind nginx while breaking them, and check the history.

    SIGTERM to this process alone ends the play early, and what was played is still checked.
    """
    if absent := missing():
        raise click.ClickException(f"Install {', '.join(absent)} first.")
    if upgrade and not has_last_release():
        raise click.ClickException(f"This clone lacks {LAST_RELEASE}. Fetch it, or --no-upgrade.")
    # The history is millions of objects, none of them garbage.
    gc.set_threshold(100_000)
    failed, size = False, Size(by_rivals=rivals)
    for mode in modes:
        click.echo(f"== {mode}, seed {seed}")
        history = soak(
            commands,
            faults,
            pooled=MODES[mode],
            seed=seed,
            upgrade=upgrade,
            size=size,
            report=click.echo,
        )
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
        if history.cut_short:
            break
    raise SystemExit(failed)


main()
