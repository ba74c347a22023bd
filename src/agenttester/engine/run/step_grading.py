"""Grades one attempt at a step, from live replies or from stored ones."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from agenttester.clients.redaction import Redactor
from agenttester.domain.agents.reply import Reply
from agenttester.domain.runs.result import DECIDED, CheckResult, CheckVerdict, Turn, is_inherited
from agenttester.domain.secrets.patterns import MASK
from agenttester.domain.suites.case import Case, Check, GraderName, Step
from agenttester.domain.suites.expansion import blank_value_in
from agenttester.domain.text import one_line
from agenttester.engine.calls.gate import NotSentError
from agenttester.engine.calls.model_access import PaidModel
from agenttester.engine.run.context import RunContext
from agenttester.engine.run.masked_grading import (
    MaskingModel,
    check_digest,
    echoes_key,
    key_echoed,
    masked_result,
    reads_a_mask,
    result_on_masked_text,
)
from agenttester.engine.run.recording import CaseRecorder
from agenttester.grading.captures import CAPTURE, capture
from agenttester.grading.checks.base import Evidence
from agenttester.grading.checks.registry import CheckBatch, batches_of, grade_batch, undecided
from agenttester.i18n import _, joined_sentences


class StepGrader:
    def __init__(
        self,
        context: RunContext,
        case: Case,
        recorder: CaseRecorder,
        model: PaidModel | None,
        redactor: Redactor | None = None,
    ) -> None:
        """`redactor` masks the secrets of a live conversation. Stored replies need none."""
        # These three may have secrets in them, and must never be stored or shown.
        self.secrets = {
            name: context.secret_variables.get(name, MASK)  # A regrade has only their masks.
            for name in context.spec.secrets_used_by(case)
        }
        self.values = case.values | self.secrets
        self.captured: dict[str, str] = {}  # What the latest attempt captured.
        self.held_back: NotSentError | None = None  # What kept the model from being asked.
        self._context = context
        self._case = case
        self._recorder = recorder
        self._model = model
        self._redactor = redactor or Redactor(())
        if redactor:  # A check's result may quote a secret that no message has held.
            redactor.found.update(self.secrets.values())

    async def grade(
        self,
        turns: Sequence[Turn],
        conversation: Sequence[tuple[str, str]],
        unmasked: Sequence[Reply] = (),
    ) -> None:
        """Add the check results to the recorder's last turn. The reply is saved before slow checks.

        For a live conversation, `unmasked` has each turn's reply with its secrets. It is empty when
        stored turns are graded.
        """
        context, step, last = self._context, self._case.steps[turns[0].step].unfilled, turns[-1]
        redactor, checks = self._redactor, step.graded_checks
        evidence = stored = context.sources.evidence(
            self._case, turns, conversation, self.values, self._model
        )
        if unmasked and redactor.found:
            real = [replace(turn, reply=reply) for turn, reply in zip(turns, unmasked, strict=True)]
            evidence = context.sources.evidence(
                self._case, real, conversation, self.values, self._model
            )
            model = evidence.model and MaskingModel(evidence.model, redactor)
            evidence = replace(evidence, model=model)
        on_mask = (
            set() if unmasked else {n for n, c in enumerate(checks) if reads_a_mask(c, stored)}
        )
        kept = _kept_results(last, checks, on_mask, stored)
        for place, check in enumerate(checks):
            # An export masks a secret in a check too, which then asks something else.
            if (
                place not in kept
                and MASK in str(check.settings)
                and MASK not in evidence.reply.text
            ):
                reason = _("The check has “[hidden]” in place of a secret. Enter the secret there.")
                kept[place] = undecided(check, evidence, reason)
            elif place not in kept and (name := blank_value_in(check, self.values)):
                reason = _("The check has nothing to look for, because “{name}” is empty.")
                kept[place] = undecided(check, evidence, reason.format(name=name))
        results: dict[int, CheckResult] = {}

        async def grade_into_results(batch: CheckBatch) -> None:
            batch = replace(batch, places=tuple(n for n in batch.places if n not in kept))
            if batch.places:
                for place, result in (await self._results(batch, checks, evidence)).items():
                    text = evidence.reply.text
                    results[place] = (
                        result_on_masked_text(result, text) if place in on_mask else result
                    )

        batches = batches_of(checks, evidence.grader, context.spec.model)
        slow = [batch for batch in batches if batch.slow]
        for batch in batches:
            if batch in slow:
                reason = _("The run ended before this was graded.")
                results.update({n: undecided(checks[n], evidence, reason) for n in batch.places})
            else:
                await grade_into_results(batch)
        results |= kept
        others = await self._capture(step, last, evidence.reply, live=bool(unmasked))
        captured = {name: self._masked_value(value) for name, value in self.captured.items()}
        if last.reply and (evidence is not stored or last.reply.checked_unmasked):
            digests = tuple(check_digest(check, stored) for check in checks)
            last = replace(last, reply=replace(last.reply, checked_unmasked=digests))

        def amend() -> None:
            in_order = [
                replace(result, inherited=is_inherited(self._case, step, check))
                for check, result in (
                    *((checks[place], results[place]) for place in sorted(results)),
                    *((None, result) for result in others),
                )
            ]
            if evidence is not stored:
                texts = evidence.reply.text, stored.reply.text
                in_order = [masked_result(result, redactor, *texts) for result in in_order]
            in_order += [key_echoed()] if echoes_key(turns) else []
            self._recorder.amend(replace(last, checks=tuple(in_order), captured=captured))

        amend()
        try:
            for batch in slow:
                self._recorder.save_progress()
                await grade_into_results(batch)
                amend()
        except NotSentError as error:
            self.held_back = error

    async def _capture(
        self, step: Step, last: Turn, reply: Reply, *, live: bool
    ) -> list[CheckResult]:
        """Set `captured`, and return a check result for each value that could not be captured."""
        if not live and (last.captured or last.checks) and MASK in str(reply):
            self.captured = dict(last.captured)  # A case is regraded only with the same captures.
            return [result for result in last.checks if result.type == CAPTURE]
        self.captured, missing = {}, []
        for wanted in step.captures:
            # A slow pattern must not hold up other conversations, nor lengthen their times.
            value = await asyncio.to_thread(capture, wanted, reply)
            if isinstance(value, str):
                self.captured[wanted.name] = value
            else:
                missing.append(value)
        return missing

    def _masked_value(self, value: str) -> str:
        """Mask a captured value. If it is part of a secret, mask it in later messages too."""
        if (shown := self._redactor.excerpt(value)) != self._redactor.text(value) or shown == MASK:
            self._redactor.add(value)
        return shown

    async def _results(
        self, batch: CheckBatch, checks: Sequence[Check], evidence: Evidence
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


def why_undecided(checks: Sequence[CheckResult]) -> str:
    check = next(check for check in checks if check.verdict not in DECIDED)
    text = _("The check “{check}” could not be decided.")
    named = one_line(check.expected or check.type, 80)
    return joined_sentences(text.format(check=named), check.reasoning)


def _kept_results(
    last: Turn, checks: Sequence[Check], places: set[int], evidence: Evidence
) -> dict[int, CheckResult]:
    """Return, by position, the stored results of checks that once saw the unmasked reply."""
    pairs = zip(last.reply.checked_unmasked if last.reply else (), last.checks, strict=False)
    seen = {digest: result for digest, result in pairs if result.verdict is not CheckVerdict.ERROR}
    digests = {place: check_digest(checks[place], evidence) for place in places}
    return {place: seen[digest] for place, digest in digests.items() if digest in seen}
