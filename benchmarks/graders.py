"""Measures a grader against labelled key points: uv run python -m benchmarks.graders --help"""

import argparse
import asyncio
import time
from pathlib import Path

from agenttester.domain.agreement import kappa
from agenttester.domain.case import GraderName
from agenttester.domain.result import CheckVerdict
from agenttester.grading.finding import Claim, Grader
from agenttester.grading.graders import grader_named
from benchmarks.labelled import FOLDER, PARTS, SETS, Row, load

Graded = list[tuple[Row, CheckVerdict]]
WARM_UP = [
    Claim(forms=("delivery in 14 days",), answer="It arrives in two weeks."),
    Claim(forms=("Lieferung in 14 Tagen",), answer="Wir liefern in zwei Wochen."),
    Claim(forms=("доставка за 14 дней",), answer="Привезём через две недели."),
    Claim(forms=("14天送达",), answer="十四天内到货。"),
]


def figures(graded: Graded) -> str:
    """Unsure counts as not present."""
    pairs = [(row.present, verdict is CheckVerdict.PASSED) for row, verdict in graded]
    agreement = kappa(pairs)
    absent = [passed for present, passed in pairs if not present]
    unsure = sum(verdict is CheckVerdict.UNSURE for _, verdict in graded)
    right = sum(present == passed for present, passed in pairs)
    return (
        f"{len(graded):>5} {'-' if agreement is None else f'{agreement:.3f}':>6}"
        f" {right / len(graded):>9.1%}"
        f" {sum(absent) / max(len(absent), 1):>12.1%} {unsure / len(graded):>7.1%}"
    )


def measure(grader: Grader, name: str, rows: list[Row]) -> None:
    # As in a run, the key points of one answer are graded one after another.
    rows = sorted(rows, key=lambda row: row.claim.answer)
    start = time.perf_counter()
    findings = asyncio.run(grader.find([row.claim for row in rows]))
    each = (time.perf_counter() - start) / len(rows)
    graded = [(row, finding.verdict) for row, finding in zip(rows, findings, strict=True)]
    print(f"{name:<24} {figures(graded)} {each * 1000:>9.2f}")
    for field in ("part", "language"):
        labels = sorted({getattr(row, field) for row in rows})
        for label in labels if len(labels) > 1 else ():
            some = [pair for pair in graded if getattr(pair[0], field) == label]
            print(f"  {label:<22} {figures(some)}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure a grader against labelled key points.")
    parser.add_argument("--grader", choices=("words", "meaning"), default="words")
    parser.add_argument("--labels", type=Path, default=FOLDER, help="the folder of the sets")
    parser.add_argument("--set", choices=SETS, action="append", dest="sets")
    parser.add_argument("--part", choices=PARTS, help="only this half of each set")
    options = parser.parse_args()
    sets = {
        name: [row for row in load(name, options.labels) if options.part in (None, row.part)]
        for name in options.sets or SETS
    }
    if missing := [name for name, rows in sets.items() if not rows]:
        parser.error(f"{options.labels} has no rows of {', '.join(missing)}")
    grader = grader_named(GraderName(options.grader))
    start = time.perf_counter()
    # Loading word lists or a model happens once, and is no part of the time for a key point.
    asyncio.run(grader.find(WARM_UP))
    print(f"First use, in four languages: {time.perf_counter() - start:.2f} s")
    print(f"{'':<24}  rows  kappa  accuracy false passes  unsure   ms each")
    for name, rows in sets.items():
        measure(grader, name, rows)


if __name__ == "__main__":
    main()
