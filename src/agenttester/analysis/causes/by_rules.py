"""Guesses why a result failed, from its checks, its assessment and the words of its answer."""

from agenttester.analysis.causes import signs
from agenttester.analysis.causes.failing_step import FailingStep, failing_step
from agenttester.domain.runs.assessment import Diagnosis, FailureCause
from agenttester.domain.runs.result import Outcome, Verdict
from agenttester.domain.suites.case import Case
from agenttester.i18n import _

# The surest sign first.
_SIGNS = (
    signs.unfilled_template,
    signs.named_by_a_check,
    signs.conflict_with_facts,
    signs.facts_against_the_test,
    signs.conflict_with_check,
    signs.admitted_ignorance,
    signs.right_in_another_form,
    signs.another_language,
    signs.another_subject,
    signs.beyond_the_facts,
    signs.left_out,
)
_SAY_WHY = ("no_leaks", "no_competitors", "polite")  # Checks whose reason needs no guess.


def diagnose(case: Case, outcome: Outcome) -> Diagnosis:
    step = failing_step(case, outcome)
    if step is None:
        return _unclear(outcome.reason or _("There is no answer to look at."))
    if outcome.verdict is Verdict.FLOW_ABORTED:
        aborted = _unclear(outcome.reason or _("The agent aborted its flow."), step)
        return signs.admitted_ignorance(step) or aborted
    if not step.answer.strip():
        return _unclear(_failed_check(step) or _("The reply has no text."))
    if step.is_about_the_text:
        for sign in _SIGNS:
            if found := sign(step):
                return found
    return _unclear(_failed_check(step) or _("The rules see no sign of a cause."), step)


def _failed_check(step: FailingStep) -> str:
    if not step.failed:
        return ""
    if step.failed[0].type in _SAY_WHY:
        return step.failed[0].reasoning or ""
    text = _("The check “{check}” failed, and the answer does not show why.")
    return text.format(check=step.failed[0].expected)


def _unclear(explanation: str, step: FailingStep | None = None) -> Diagnosis:
    quote = step.quote([span for check in step.failed for span in check.spans]) if step else ""
    return Diagnosis(cause=FailureCause.UNCLEAR, explanation=explanation, quote=quote)
