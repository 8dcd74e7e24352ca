"""Runs every benchmark, or those named: python -m benchmarks [NAME...]. It needs Linux."""

import asyncio
import os
import platform
import resource
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import (
    board,
    bystanders,
    fanout,
    guess,
    memory,
    recap,
    report,
    rush,
    service,
    taps,
    usage,
)
from benchmarks.population import Populations

ON_THE_DATABASE = {
    "service": service.throughput,
    "guess": guess.guesses,
    "rush": rush.rush,
    "taps": taps.taps,
    "board": board.board,
    "fanout": fanout.fan_out,
    "recap": recap.recap,
    "bystanders": bystanders.bystanders,
    "growth": service.growth,
    "memory": memory.memory,
    "usage": usage.usage,
}
ON_THEIR_OWN = (
    "pictures",
    "coach",
    "drills",
)  # these time a first use, so each needs a new process


def main(names: list[str]) -> None:
    known = [*ON_THE_DATABASE, *ON_THEIR_OWN]
    if unknown := set(names) - set(known):
        sys.exit(f"No benchmark is called {', '.join(unknown)}. There are: {', '.join(known)}")
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
    with TemporaryDirectory() as shared:
        for name in names or known:
            print(f"\n{name}", flush=True)
            if name in ON_THEIR_OWN:
                subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=True)
                continue
            with TemporaryDirectory() as folder:
                asyncio.run(ON_THE_DATABASE[name](Populations(Path(shared)), Path(folder)))
    if report.missed:
        sys.exit(f"\nMissed: {'; '.join(name.strip() for name in report.missed)}")


if __name__ == "__main__":
    main(sys.argv[1:])
