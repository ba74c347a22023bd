"""Prints the figures of docs/speed.md: uv run python -m benchmarks.speed --help"""

import argparse
import os
import sys
from pathlib import Path

from benchmarks.speed.bench import Bench, open_bench
from benchmarks.speed.measuring import Cost, typical
from benchmarks.speed.tools import AgentTester, BareLoop, Botium, Inspect, Promptfoo, Tool

OURS, BARE = AgentTester(), BareLoop()
_PEERS = {"promptfoo": Promptfoo, "inspect": Inspect, "botium": Botium}
_SLOW_MS = 100
_SCALE = 10
_RUNS = 500

Target = tuple[str, float, float, str]  # What is measured, its figure, the most allowed, the unit.


def compare(
    bench: Bench, tools: list[Tool], count: int, delay: int, rounds: int
) -> dict[str, Cost]:
    """The tools take turns, so that a busy moment of the machine does not fall on one alone."""
    costs = [[bench.run(tool, count, delay) for tool in tools] for __ in range(rounds)]
    found = {tool.name: typical(turn[n] for turn in costs) for n, tool in enumerate(tools)}
    for name, (wall, cpu, megabytes) in found.items():
        print(f"| {count:,} | {delay} | {name} | {wall:.2f} | {cpu:.2f} | {megabytes:.0f} |")
    return found


def command_line(bench: Bench, peers: list[Tool], count: int, rounds: int) -> list[Target]:
    rivals = [peer for peer in peers if isinstance(peer, Promptfoo)]
    tools = [OURS, BARE, *rivals]
    for tool in (OURS, BARE, *peers):
        bench.run(tool, _SCALE, 0)  # Fills the disk's cache, and compiles the bytecode.
    print(
        "| cases | agent, ms | tool | wall, s | CPU, s | peak, MB |", "| --- " * 6 + "|", sep="\n"
    )
    one = compare(bench, tools, 1, 0, rounds)
    quick = compare(bench, tools, count, 0, rounds)
    compare(bench, [peer for peer in peers if peer not in rivals], count, 0, 1)
    slow = compare(bench, [OURS, BARE], count, _SLOW_MS, rounds)
    large = compare(bench, [OURS], count * _SCALE, 0, 1)[OURS.name]
    ours, waiting, larger = quick[OURS.name], slow[OURS.name], f"{_SCALE} times the cases"
    targets = [
        ("CPU, against the bare loop", ours.cpu / quick[BARE.name].cpu, 2, "×"),
        ("wall time, slow agent, against the loop", waiting.wall / slow[BARE.name].wall, 1.15, "×"),
        ("peak memory of that run", waiting.megabytes, 120, " MB"),
        (f"{larger}: time", large.wall / ours.wall, 11, "×"),
        (f"{larger}: memory", large.megabytes / ours.megabytes, 2, "×"),
    ]
    for name in (rival.name for rival in rivals):
        targets += [
            (f"CPU, against {name}", ours.cpu / quick[name].cpu, 1 / 5, "×"),
            (f"one case, against {name}", one[OURS.name].wall / one[name].wall, 1 / 3, "×"),
        ]
    return targets


def window(bench: Bench, count: int, rounds: int) -> list[Target]:
    bare, empty, full = bench.window_starts(_RUNS, count // 5, 3 * rounds)
    print(f"\nUsable after {bare:.2f} s (bare window), {empty:.2f} s (empty), {full:.2f} s (full).")
    stalls = bench.window_stalls(count * _SCALE)
    return [
        ("usable window, against a bare one", empty / bare, 1.5, "×"),
        (f"with {_RUNS} runs, against an empty workspace", full / empty, 1.3, "×"),
        *(
            (f"longest stall while {what} (processor: {1000 * used:.0f} ms)", 1000 * s, 100, " ms")
            for what, (s, used) in stalls.items()
        ),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure AgentTester beside its peers.")
    parser.add_argument("--promptfoo", type=Path, metavar="PROGRAM")
    parser.add_argument("--botium", type=Path, metavar="PROGRAM", help="botium-cli")
    parser.add_argument("--inspect", type=Path, metavar="PYTHON", help="one that has Inspect AI")
    parser.add_argument("--cases", type=int, default=2000, help="every size follows from this")
    parser.add_argument("--rounds", type=int, default=3, help="of which the median counts")
    parser.add_argument("--only", choices=("command-line", "window"))
    options = parser.parse_args()
    peers = [kind(program) for name, kind in _PEERS.items() if (program := vars(options)[name])]
    sys.stdout.reconfigure(line_buffering=True)
    load, targets = os.getloadavg()[0], []
    with open_bench() as bench:
        if options.only != "window":
            targets += command_line(bench, peers, options.cases, options.rounds)
        if options.only != "command-line":
            targets += window(bench, options.cases, options.rounds)
    print("\n| measure | figure | target | met |", "| --- " * 4 + "|", sep="\n")
    for what, figure, most, unit in targets:
        shown = (f"{each:.{2 if unit == '×' else 0}f}{unit}" for each in (figure, most))
        print(f"| {what} | {' | '.join(shown)} | {'yes' if figure <= most else 'no'} |")
    print(f"\n{os.cpu_count()} cores; load {load:.1f} before, {os.getloadavg()[0]:.1f} after.")


if __name__ == "__main__":
    main()
