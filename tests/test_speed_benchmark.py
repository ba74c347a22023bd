"""The benchmark still does its work. What it measures is not judged here."""

import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.skipif(sys.platform == "win32", reason="The benchmark needs os.wait4.")
def test_the_benchmark_prints_a_figure_for_each_target_of_the_command_line():
    small = ["--cases", "20", "--rounds", "1", "--only", "command-line"]
    printed = subprocess.check_output(
        [sys.executable, "-m", "benchmarks.speed", *small], cwd=Path(__file__).parents[1], text=True
    )
    assert "| 200 | 0 | AgentTester |" in printed
    assert sum(line.endswith(("| yes |", "| no |")) for line in printed.splitlines()) == 5
