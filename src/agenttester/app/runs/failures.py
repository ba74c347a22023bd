"""Proposes findings for a run's failures, with all that is needed to follow them in later runs."""

import time
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import count

from agenttester.analysis.findings.proposal import propose_findings
from agenttester.domain.findings.finding import Finding, Occurrence
from agenttester.domain.runs.assessment import Assessment, Support
from agenttester.domain.runs.result import CheckVerdict, reply_to, said_in
from agenttester.domain.runs.review import answer_digest
from agenttester.domain.runs.run import Result
from agenttester.domain.secrets.masking import masked
from agenttester.domain.suites.case import Step, forms_of
from agenttester.domain.text import fold
from agenttester.i18n import SOURCE_LANGUAGE, joined_sentences, using_language
from agenttester.text.sentences import sentences

_CASES_BETWEEN_PAUSES = 25


def proposals_for(
    results: Sequence[Result],
    run_id: int,
    asked_in: int,
    repeat: int,
    before: Iterable[Result] | None = None,
) -> list[Finding]:
    by_position = {result.position: result for result in results}
    with using_language(SOURCE_LANGUAGE):
        # Findings cut long texts short, and half a key could no longer be recognised.
        proposals = propose_findings(
            [masked(r) if _holds_a_secret(r) else r for r in results], before
        )

    done = count(1)

    def completed(found: Occurrence, proposal: Finding) -> Occurrence:
        # This work drops and retakes Python's lock so often that the window never gets it.
        if not next(done) % _CASES_BETWEEN_PAUSES:
            time.sleep(0.001)
        own = occurrence_of(by_position[found.position], run_id, asked_in, repeat, found.answer)
        return replace(
            own,
            quote=found.quote,
            expected=found.expected or own.expected,
            reason=found.reason,
            words=found.words,
            cause=found.cause or proposal.id,
            signs=found.signs,
        )

    return [
        replace(each, occurrences=tuple(completed(found, each) for found in each.occurrences))
        for each in proposals
    ]


def _holds_a_secret(result: Result) -> bool:
    """Look only at the case, since replies are stored masked."""
    return masked(result.case) is not result.case


def occurrence_of(
    result: Result, run_id: int, asked_in: int, repeat: int, faulted: str | None = None
) -> Occurrence:
    """Describe the step that got the faulted answer, or else the last that was reached."""
    attempts, case = result.outcome.last_attempts, result.case
    places = [n for n, turns in enumerate(attempts) if reply_to(turns).text == faulted]
    at = max(places or [len(attempts) - 1], key=lambda n: n >= 0 and attempts[n][-1].failed)
    said = [(said_in(turns), reply_to(turns).text) for turns in attempts[: at + 1]]
    *earlier, (question, answer) = said or [("", "")]
    step = case.steps[attempts[at][0].step if attempts else 0]
    assessment = attempts[at][-1].assessment if attempts else None
    right_answer = step.expected or _draft_answer(step, case.passage, assessment)
    checks = attempts[at][-1].checks if attempts else ()
    missed = (check.expected for check in checks if check.verdict is CheckVerdict.FAILED)
    return Occurrence(
        key=case.id,
        question=question or step.text,
        answer=answer,
        expected=right_answer or joined_sentences(*missed, separator="\n"),
        position=result.position,
        number=result.position // repeat + 1,
        run_id=run_id,
        earlier_turns=tuple(earlier),
        right_answer=right_answer,
        after_run=asked_in,
        test=case.edit_digest if case.has_checks else "",
        values=tuple(case.values.items()),
        digest=answer_digest(case, result.outcome) or "",
    )


def _draft_answer(step: Step, passage: str, assessment: Assessment | None) -> str:
    """Draft a right answer from the key points, using the passage's sentences that hold them.

    Without key points, use the business facts that the answer contradicted.
    """
    whole = [passage[start:end].replace("**", "") for start, end in sentences(passage)]
    stated = [each for each in whole if not each.endswith(("?", "？"))]
    points = (form for point in step.key_points for form in forms_of(point)[:1])
    parts = [next((each for each in stated if fold(p) in fold(each)), p) for p in points]
    if not parts and assessment and assessment.support is Support.CONTRADICTED:
        parts = [citation.text for citation in assessment.citations]
    return "\n".join(dict.fromkeys(parts))
