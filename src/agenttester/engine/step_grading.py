"""Grades an attempt at a step, whether its replies have just come or were stored."""

import asyncio
import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace

from agenttester.domain.case import Check, Step, StepKind
from agenttester.domain.result import CheckResult, CheckVerdict, Turn, reply_to, said_in
from agenttester.domain.run import RunSpec
from agenttester.domain.text import digest_of
from agenttester.engine.gate import NotSentError
from agenttester.engine.ledger import Ledger
from agenttester.engine.model_access import GatedModel
from agenttester.grading.captures import capture
from agenttester.grading.checks.base import Evidence
from agenttester.grading.checks.registry import Batch, batches_of, grade_batch, undecided
from agenttester.i18n import _


class StepGrader:
    def __init__(
        self,
        spec: RunSpec,
        ledger: Ledger,
        model: GatedModel | None,
        paid_for: Mapping[str, CheckResult] | None = None,
    ) -> None:
        """`paid_for` holds what models have decided before, which is not asked again."""
        self.values: dict[str, str] = {}
        self.held_back: NotSentError | None = None  # What kept the model from being asked.
        self._spec = spec
        self._ledger = ledger
        self._model = model
        self._paid_for = paid_for or {}

    async def grade(
        self, step: Step, turns: Sequence[Turn], conversation: Sequence[tuple[str, str]]
    ) -> None:
        """Amends the ledger's last turn. The reply is stored before anything slow begins."""
        evidence = Evidence(
            said=said_in(turns),
            reply=reply_to(turns),
            seconds=max(turn.seconds or 0.0 for turn in turns),
            conversation=tuple(conversation),
            whole_exchange=step.kind is StepKind.SIMULATE,
            values=self.values,
            helpers=self._spec.helpers,
            model=self._model,
            grader=self._spec.suite.grader,
        )
        checks = step.graded_checks
        batches = batches_of(checks, evidence.grader)
        results: dict[int, CheckResult] = {}
        for batch in batches:
            if batch.slow:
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
            for batch in (batch for batch in batches if batch.slow):
                self._ledger.keep()
                results |= await self._results(batch, checks, evidence)
                amend()
        except NotSentError as error:
            self.held_back = error

    async def _results(
        self, batch: Batch, checks: Sequence[Check], evidence: Evidence
    ) -> dict[int, CheckResult]:
        bills = {n: self._bill(checks[n], evidence) if batch.paid else "" for n in batch.places}
        found = {n: self._paid_for[bill] for n, bill in bills.items() if bill in self._paid_for}
        if places := [place for place in batch.places if place not in found]:
            graded = await grade_batch([checks[place] for place in places], evidence)
            for place, result in zip(places, graded, strict=True):
                usable = batch.paid and result.verdict is not CheckVerdict.ERROR
                found[place] = replace(result, paid_for=bills[place]) if usable else result
        return found

    def _bill(self, check: Check, evidence: Evidence) -> str:
        spec = self._spec
        asked = (
            spec.grader_version,
            spec.model and (spec.model.kind, spec.model.settings),
            [helper.settings for helper in spec.helpers if check.settings.get("helper")],
            asdict(check),
            evidence.conversation,
        )
        return digest_of(json.dumps(asked, sort_keys=True), 24)
