"""python -m benchmarks [--quick] [--json] [NAME ...]"""

import argparse
import json
import os
import platform
import sys
from functools import partial

from benchmarks import (
    balance,
    club,
    faults,
    finding,
    hustlers,
    ismcts,
    load,
    pictures,
    play,
    reviews,
    screens,
    shortcuts,
    size,
    store,
)

BENCHMARKS = {
    "pictures": pictures.run,
    "screens": screens.run,
    "shortcuts": shortcuts.run,
    "finding": finding.run,
    "play": play.run,
    "store": store.beside_sqlite,
    "scale": store.at_scale,
    "stalls": size.stalls,
    "club": club.run,
    "animations": size.animations,
    "load": load.steady,
    "thinking": load.thinking,
    "ceiling": load.ceiling,
    "backlog": load.backlog,
    "league": load.league,
    "kills": faults.sigkills,
    "aimed": faults.aimed_kills,
    "faults": faults.failures,
    "ismcts": ismcts.run,
    "balance": balance.run,
    "hustlers": hustlers.run,
    "reviews": reviews.run,
}
PARTS = {
    "hustlers-herald": partial(hustlers.run, games=["herald"]),
    "hustlers-triumph": partial(hustlers.run, games=["triumph"]),
}
"""Parts of a benchmark, which run only when they are named."""


def main() -> None:
    known = BENCHMARKS | PARTS
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of: {', '.join(known)}")
    parser.add_argument("--quick", action="store_true", help="short runs, to see that all works")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(known):
        parser.error(f"no benchmark is called {', '.join(unknown)}")
    machine = f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}"
    results: dict[str, object] = {"machine": machine}
    for name in arguments.names or BENCHMARKS:
        results[name] = rows = known[name](arguments.quick)
        for row in rows:
            figures = ", ".join(f"{key.replace('_', ' ')} {value}" for key, value in row.items())
            print(
                f"{name}: {figures}", file=sys.stderr if arguments.json else sys.stdout, flush=True
            )
    print(json.dumps(results) if arguments.json else machine)


if __name__ == "__main__":
    main()
