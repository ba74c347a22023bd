"""Grades the rows of a table, with no agent and no run."""

import asyncio
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass

from agenttester.app.grading_rows import AnswerRow
from agenttester.domain.agent import Model
from agenttester.domain.agreement import kappa
from agenttester.domain.asking import NoAnswerError
from agenttester.domain.case import KEY_POINT, GraderName
from agenttester.domain.result import CheckResult, CheckVerdict
from agenttester.grading.finding import Claim, Finding, Grader
from agenttester.grading.graders import grader_named
from agenttester.i18n import _

_CALLS_AT_ONCE = 4
_CLAIMS_AT_ONCE = 16


class FileGrading:
    """Keeps each finding as it arrives, so that `checks` is complete however `run` ends."""

    def __init__(self, rows: Sequence[AnswerRow], name: GraderName, model: Model | None) -> None:
        self._rows, self._name, self._model = rows, name, model
        # Equal rows are graded, and paid for, once.
        self._waiting = Counter(row.claim for row in rows if row.claim.answer and not row.problem)
        self._outcomes: dict[Claim, Finding | NoAnswerError] = {}
        self._stopping = False
        self.rows_done = len(rows) - self._waiting.total()

    def stop(self) -> None:
        """Nothing more is begun. Cancelling `run` also abandons what is under way."""
        self._stopping = True

    async def run(self) -> None:
        async with AsyncExitStack() as stack:
            access = None
            if model := self._model:
                # Imported here so that the offline graders start without SQL and HTTP.
                from agenttester.app.credentials import secrets_of
                from agenttester.engine.trial import model_on_trial

                access = await stack.enter_async_context(model_on_trial(model, secrets_of(model)))
            grader, batches = grader_named(self._name, access), self._batches()
            workers = _CALLS_AT_ONCE if access else 1
            await asyncio.gather(*(self._work(grader, batches) for __ in range(workers)))

    def checks(self) -> list[CheckResult]:
        return [self._check(row) for row in self._rows]

    def _batches(self) -> Iterator[list[Claim]]:
        """A model's batch is one call, about one answer, so that a failure spoils no other."""
        groups: dict[tuple[str, str] | None, list[Claim]] = {}
        for claim in self._waiting:
            about = (claim.question, claim.answer) if self._model else None
            groups.setdefault(about, []).append(claim)
        for claims in groups.values():
            for start in range(0, len(claims), _CLAIMS_AT_ONCE):
                yield claims[start : start + _CLAIMS_AT_ONCE]

    async def _work(self, grader: Grader, batches: Iterator[list[Claim]]) -> None:
        while not self._stopping and (batch := next(batches, None)):
            try:
                self._outcomes.update(zip(batch, await grader.find(batch), strict=True))
            except NoAnswerError as error:
                self._outcomes.update(dict.fromkeys(batch, error))
            self.rows_done += sum(self._waiting[claim] for claim in batch)
            await asyncio.sleep(0)  # The Words grader never waits, and must be stoppable too.

    def _check(self, row: AnswerRow) -> CheckResult:
        answer, outcome = row.claim.answer, self._outcomes.get(row.claim)
        if row.problem:
            finding = Finding(verdict=CheckVerdict.ERROR, reasoning=row.problem)
        elif not answer:
            finding = Finding(verdict=CheckVerdict.FAILED, reasoning=_("The answer is empty."))
        elif isinstance(outcome, Finding):
            finding = outcome
        else:
            reason = str(outcome or _("This row was not graded, because grading was stopped."))
            finding = Finding(verdict=CheckVerdict.ERROR, reasoning=reason)
        return CheckResult(
            type=KEY_POINT,
            expected=row.key_point,
            verdict=finding.verdict,
            actual=" … ".join(answer[start:end] for start, end in finding.spans) or None,
            reasoning=finding.reasoning,
            raw=outcome.raw if isinstance(outcome, NoAnswerError) else None,
        )


@dataclass(frozen=True, slots=True, kw_only=True)
class Agreement:
    """Counts of rows that have both a label and a verdict. Unsure counts as not present."""

    rows: int
    agreed: int
    absent: int
    false_passes: int
    unsure: int
    kappa: float | None


def agreement_of(rows: Sequence[AnswerRow], checks: Sequence[CheckResult]) -> Agreement:
    rated = [
        (row.present, check.verdict)
        for row, check in zip(rows, checks, strict=True)
        if row.present is not None and check.verdict is not CheckVerdict.ERROR
    ]
    pairs = [(present, verdict is CheckVerdict.PASSED) for present, verdict in rated]
    return Agreement(
        rows=len(pairs),
        agreed=sum(present == passed for present, passed in pairs),
        absent=sum(not present for present, __ in pairs),
        false_passes=pairs.count((False, True)),
        unsure=sum(verdict is CheckVerdict.UNSURE for __, verdict in rated),
        kappa=kappa(pairs),
    )
