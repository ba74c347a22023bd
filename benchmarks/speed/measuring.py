"""Times whole processes.

A child's peak memory starts at its parent's, so this side of the benchmark imports nothing large.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
_RSS_PER_MEGABYTE = 1024**2 if sys.platform == "darwin" else 1024

Command = Sequence[str | Path | int]


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float


def typical(costs: Iterable[Cost]) -> Cost:
    return Cost(*map(median, zip(*costs, strict=True)))


def measure(command: Command, folder: Path, variables: Mapping[str, str]) -> tuple[Cost, str]:
    """From start to exit, with all that it printed."""
    with tempfile.TemporaryFile("w+", encoding="utf-8") as output:
        started = time.perf_counter()
        process = subprocess.Popen(
            list(map(str, command)),
            cwd=folder,
            env=variables,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )
        __, process.returncode, usage = os.wait4(process.pid, 0)
        wall, cpu = time.perf_counter() - started, usage.ru_utime + usage.ru_stime
        output.seek(0)
        return Cost(wall, cpu, usage.ru_maxrss / _RSS_PER_MEGABYTE), output.read()


def seconds_until_usable(command: Command, variables: Mapping[str, str]) -> float:
    started = time.perf_counter()
    with subprocess.Popen(list(map(str, command)), env=variables, stdout=subprocess.PIPE) as window:
        said, seconds = window.stdout.readline(), time.perf_counter() - started
    if said.strip() != b"usable":
        sys.exit(f"No window came of {command}.")
    return seconds
