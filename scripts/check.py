"""Runs every check, and fails if any did: `uv run scripts/check.py`."""

import os
import subprocess
import sys
import sysconfig
from pathlib import Path

CHECKS = ("ruff format --check", "ruff check", "mypy", "lint-imports", "pytest -n 2")


def passes(check: str) -> bool:
    print(f"\n== {check}", flush=True)
    tool, *arguments = check.split()
    finished = subprocess.run(
        [Path(sysconfig.get_path("scripts"), tool), *arguments],
        cwd=Path(__file__).resolve().parents[1],
        env=os.environ | {"QT_QPA_PLATFORM": "offscreen"},
    )
    return finished.returncode == 0


if __name__ == "__main__":
    if failed := [check for check in CHECKS if not passes(check)]:
        sys.exit(f"\nFailed: {', '.join(failed)}")
    print("\nAll checks passed.")
