"""Times the report on a large comparison: `uv run python -m benchmarks.reports [CASES [FOLDER]]`.

The cases and their Markdown answers come from the engagements in FOLDER, or else in training/.
"""

import random
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path

from agenttester.app.runs.reporting import save_report
from agenttester.domain.agents.agent import Agent
from agenttester.domain.agents.reply import Reply
from agenttester.domain.runs.comparison import compare
from agenttester.domain.runs.result import CheckResult, CheckVerdict, Outcome, Turn, Verdict
from agenttester.domain.runs.run import Result, Run, RunSpec, RunStatus
from agenttester.domain.suites.case import KEY_POINT, Case, GraderName, Step, Suite, key_point
from agenttester.reports.run.data import subject_of_comparison
from agenttester.reports.run.options import FORMATS, ReportOptions
from training.engagements import FOLDER, LabelledCase, load_all

_FAILING_SHARE = 0.2


def made_up_run(run_id: int, asked: Sequence[LabelledCase]) -> tuple[Run, list[Result]]:
    chance = random.Random(run_id)
    results = []
    for number, each in enumerate(asked):
        fails = chance.random() < _FAILING_SHARE
        fitting = [answer for answer in each.answers if (answer.label == "wrong") == fails]
        reply = Reply(messages=(chance.choice(fitting or each.answers).text,))
        verdict = "failed" if fails else "passed"
        checks = tuple(
            CheckResult(
                type=KEY_POINT,
                expected=point,
                verdict=CheckVerdict(verdict),
                grader=GraderName.WORDS,
            )
            for point in each.key_points
        )
        turn = Turn(step=0, said=each.question, reply=reply, checks=checks)
        points = tuple(map(key_point, each.key_points))
        step = Step(text=each.question, expected=" ".join(each.expected), checks=points)
        outcome = Outcome(verdict=Verdict(verdict), turns=(turn,))
        case = Case(id=str(number), steps=(step,))
        results.append(Result(position=number, case=case, outcome=outcome))
    agent, suite = Agent(name="Bot", kind="http"), Suite(id="shop", name="Shop")
    run = Run(
        id=run_id,
        name="",
        spec=RunSpec(suite=suite, agent=agent, grader_version=1),
        status=RunStatus.FINISHED,
        reason=None,
        started_at=datetime.now(UTC),
        ended_at=None,
        counts=Counter(result.verdict for result in results),
        calls=len(asked),
        cost=0,
    )
    return run, results


def main() -> None:
    cases = int(sys.argv[1]) if sys.argv[1:] else 2000
    engagements = load_all(Path(sys.argv[2]) if sys.argv[2:] else FOLDER)
    asked = random.Random(0).choices([case for e in engagements for case in e.cases], k=cases)
    comparison = compare(*made_up_run(1, asked), *made_up_run(2, asked))
    started = time.process_time()
    subject = subject_of_comparison(comparison)
    print(f"causes: {time.process_time() - started:.1f} s of processor time")
    with tempfile.TemporaryDirectory() as folder:
        for suffix in FORMATS:
            path, started = Path(folder, f"report{suffix}"), time.process_time()
            save_report(subject, ReportOptions(), path)
            seconds, megabytes = time.process_time() - started, path.stat().st_size / 1e6
            print(f"{suffix}: {seconds:.1f} s, {megabytes:.1f} MB")


if __name__ == "__main__":
    main()
