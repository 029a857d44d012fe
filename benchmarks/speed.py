"""`python -m benchmarks.speed [MEASURE...]`: real servers on one Postgres, every commit durable.

Each figure is a ratio within this run, or a time or a size. It exits 1 if one misses its mark.
"""

import sys

import uvloop

from benchmarks.against_peer import against_the_peer
from benchmarks.age import with_age
from benchmarks.files import with_a_file, with_many_moves
from benchmarks.growth import with_characters
from benchmarks.holding_up import while_asked, while_loading
from benchmarks.starting import first_move
from benchmarks.subscribers import at_one_table, with_subscribers
from tests.support.postgres import Postgres, scratch_database

MEASURES = {
    "peer": against_the_peer,
    "age": with_age,
    "characters": with_characters,
    "file": with_a_file,
    "moves": with_many_moves,
    "loading": while_loading,
    "asking": while_asked,
    "subscribers": with_subscribers,
    "audience": at_one_table,
    "kit": first_move,
}


async def main(names):
    passed = True
    print("| Measure | Result | Must | Aim | From |\n|---|---|---|---|---|")
    with Postgres() as postgres:
        for name in names or MEASURES:
            with scratch_database(postgres.url) as url:
                async for f in MEASURES[name](postgres, url):
                    marks = " | ".join(f"{each:.3g}{f.unit}" for each in (f.value, f.must, f.aim))
                    print(f"| {f.name} | {marks} | {f.detail} |", flush=True)
                    passed &= f.passes
    return passed


if __name__ == "__main__":
    sys.exit(not uvloop.run(main(sys.argv[1:])))
