"""Grades an attempt at a step, whether its replies have just come or were stored."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from agenttester.domain.case import Case, Check, GraderName
from agenttester.domain.result import CheckResult, Turn
from agenttester.engine.gate import NotSentError
from agenttester.engine.ledger import Ledger, RunContext
from agenttester.engine.model_access import GatedModel
from agenttester.grading.captures import capture
from agenttester.grading.checks.base import Evidence
from agenttester.grading.checks.registry import Batch, batches_of, grade_batch, undecided
from agenttester.i18n import _


class StepGrader:
    def __init__(
        self, context: RunContext, case: Case, ledger: Ledger, model: GatedModel | None
    ) -> None:
        self.values: dict[str, str] = {}
        self.held_back: NotSentError | None = None  # What kept the model from being asked.
        self._context = context
        self._case = case
        self._ledger = ledger
        self._model = model

    async def grade(self, turns: Sequence[Turn], conversation: Sequence[tuple[str, str]]) -> None:
        """Amends the ledger's last turn. The reply is stored before anything slow begins."""
        context, step = self._context, self._case.steps[turns[0].step]
        evidence = context.sources.evidence(
            self._case, turns, conversation, self.values, self._model
        )
        checks = step.graded_checks
        batches = batches_of(checks, evidence.grader, context.spec.model)
        slow = [batch for batch in batches if batch.slow]
        results: dict[int, CheckResult] = {}
        for batch in batches:
            if batch in slow:
                reason = _("The run ended before this was graded.")
                results |= {n: undecided(checks[n], evidence, reason) for n in batch.places}
            else:
                results |= await self._results(batch, checks, evidence)
        captured = {}
        for place, wanted in enumerate(step.captures, len(checks)):
            # A slow pattern must not hold up other conversations, nor lengthen their times.
            value = await asyncio.to_thread(capture, wanted, evidence.reply)
            if isinstance(value, str):
                captured[wanted.name] = value
            else:
                results[place] = value

        def amend() -> None:
            in_order = tuple(results[place] for place in sorted(results))
            self._ledger.amend(replace(turns[-1], checks=in_order, captured=captured))

        amend()
        try:
            for batch in slow:
                self._ledger.keep()
                results |= await self._results(batch, checks, evidence)
                amend()
        except NotSentError as error:
            self.held_back = error

    async def _results(
        self, batch: Batch, checks: Sequence[Check], evidence: Evidence
    ) -> dict[int, CheckResult]:
        chosen = [checks[place] for place in batch.places]
        if batch.paid and batch.grader:
            evidence = await self._context.sources.with_facts(evidence)
        try:
            graded = await grade_batch(chosen, evidence)
        except NotSentError:
            if batch.grader is not GraderName.AUTO:
                raise
            # Stop or the ceiling kept the model out. The answer is paid for, and gets a verdict.
            graded = await grade_batch(chosen, replace(evidence, model=None))
        return dict(zip(batch.places, graded, strict=True))
