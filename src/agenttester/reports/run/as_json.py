"""Runs and comparisons as JSON. Scripts depend on these names: add to them, never change them."""

import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from agenttester.analysis.causes.diagnosis import diagnosis_of
from agenttester.analysis.causes.wording import remedy
from agenttester.analysis.changes.substance import AnswerChange
from agenttester.domain.agents.agent import Price
from agenttester.domain.agents.reply import EventType, Failure
from agenttester.domain.runs.assessment import Assessment, Diagnosis
from agenttester.domain.runs.attempts import Attempts
from agenttester.domain.runs.comparison import Change, Comparison, Pair
from agenttester.domain.runs.fingerprint import fingerprint_of
from agenttester.domain.runs.marks import colleagues_opinions, is_disputed
from agenttester.domain.runs.result import CheckResult, Turn, Verdict
from agenttester.domain.runs.run import Result, Run, RunStatus
from agenttester.domain.runs.statistics import PassRate
from agenttester.domain.secrets.patterns import MASK
from agenttester.i18n import translated
from agenttester.reports.labels.common import reason_of
from agenttester.reports.labels.comparison import summarise

FORMAT = 1
_COST_DIGITS = 10  # Enough for one token, without the noise of summed floats.

Document = dict[str, Any]


def run_document(run: Run) -> Document:
    """Return the JSON of a run without its results."""
    return {
        "format": FORMAT,
        "id": str(run.id),
        "name": run.name,
        "suite": run.spec.suite.name,
        "agent": run.spec.agent.name,
        "model": run.spec.model.name if run.spec.model else None,
        "fingerprint": fingerprint_of(run.spec.agent),
        "grader": run.spec.suite.grader.value,
        "regrade_of": run.spec.regrade_of and str(run.spec.regrade_of),
        "repeat": run.spec.repeat,
        "variables": {v.name: MASK if v.secret else v.value for v in run.spec.all_variables},
        "baseline": run.baseline,
        "imported": run.imported_at is not None,
        "status": run.status.value,
        "reason": run.reason,
        "started_at": run.started_at.isoformat(timespec="seconds"),
        "ended_at": run.ended_at.isoformat(timespec="seconds") if run.ended_at else None,
        "total": run.total,
        "counts": {verdict.value: run.counts[verdict] for verdict in Verdict},
        "calls": run.calls,
        "cost": cost_value(run.cost, run.spec.agent.price),
    }


def cost_value(cost: float, price: Price) -> float | None:
    """Round a cost. Return None if no price is known, since 0 would read as free."""
    return round(cost, _COST_DIGITS) if cost or price.known else None


def run_json(run: Run, results: Iterable[Result]) -> Iterator[str]:
    """Yield a run as ASCII JSON, one result at a time, so that it need not fit in memory."""
    yield json.dumps(run_document(run)).removesuffix("}") + ', "results": ['
    for index, result in enumerate(results):
        yield (",\n" if index else "\n") + json.dumps(_result_document(result, run))
    yield "\n]}\n"


def empty_run_document(suite: str, agent: str, reason: str) -> Document:
    """Return the JSON for a run that was not started because it had no case to ask."""
    return {
        "format": FORMAT,
        "id": None,
        "name": "",
        "suite": suite,
        "agent": agent,
        "model": None,
        "fingerprint": None,
        "grader": None,
        "regrade_of": None,
        "repeat": None,
        "variables": {},
        "baseline": False,
        "imported": False,
        "status": RunStatus.FINISHED.value,
        "reason": reason,
        "started_at": None,
        "ended_at": None,
        "total": 0,
        "counts": {verdict.value: 0 for verdict in Verdict},
        "calls": 0,
        "cost": None,
        "results": [],
    }


def comparison_document(comparison: Comparison, changes: Mapping[str, AnswerChange]) -> Document:
    return {
        "format": FORMAT,
        "before": str(comparison.before.id),
        "after": str(comparison.after.id),
        "p_value": comparison.p_value,
        "significant": comparison.significant,
        "breaks_p_value": comparison.breaks_p_value,
        "breaks_significant": comparison.breaks_are_significant,
        "tested": comparison.tested,
        "summary": summarise(comparison).headline,
        "pass_rates": dict(
            zip(("before", "after"), map(_rate_document, comparison.pass_rates()), strict=True)
        ),
        "counts": {change.value: comparison.counts[change] for change in Change},
        "cases": [_pair_document(pair, changes.get(pair.case.id)) for pair in comparison.pairs],
    }


def _result_document(result: Result, run: Run) -> Document:
    turns, diagnosis = result.outcome.turns, diagnosis_of(result)
    return {
        "case_id": result.case.id,
        "case": result.case.title,
        "priority": result.case.priority.value,
        "tags": result.case.tags,
        "attempt": result.position % run.spec.repeat + 1,
        "verdict": result.verdict.value,
        "grader_verdict": result.outcome.verdict.value,
        "review": _review_document(result, run),
        "colleague_marks": [{"verdict": v, "note": n} for v, n in colleagues_opinions(result)],
        "disputed": is_disputed(result),
        "cause": _cause_document(diagnosis) if diagnosis else None,
        "score": result.score,
        "reason": reason_of(result),
        "failed_set_up": result.outcome.failed_set_up or None,
        "steps": [
            _step_document(turn) | {"shared": result.case.steps[turn.step].shared or None}
            for turn in turns
            if turn.was_sent
        ],
        "unsent_step": next(
            (
                {"step": turn.step + 1, "checks": [check_document(check) for check in turn.checks]}
                for turn in turns
                if not turn.was_sent
            ),
            None,
        ),
    }


def _review_document(result: Result, run: Run) -> Document | None:
    """Return the mark that counts: the user's own, or else a colleague's."""
    if review := result.review:
        return {"verdict": review.verdict, "note": review.note, "run": str(review.run_id)}
    notes = [note for verdict, note in colleagues_opinions(result) if verdict is result.verdict]
    if not notes:
        return None
    return {"verdict": result.verdict, "note": "\n".join(filter(None, notes)), "run": str(run.id)}


def _step_document(turn: Turn) -> Document:
    reply = turn.reply
    events = reply.events if reply else ()
    return {
        "step": turn.step + 1,
        "attempt": turn.attempt + 1,
        "said": turn.said,
        "tool_results": [{"name": tool.name, "result": tool.result} for tool in turn.tool_results],
        "reply": reply.text if reply else None,
        "greeting": reply.greeting if reply else (),
        "reveals": reply.reveals if reply else {},
        "seconds": None if turn.seconds is None else round(turn.seconds, 4),
        "waited": round(turn.waited, 4),
        "handoff": bool(reply and reply.handed_off),
        "events": [
            {"type": event.type.value, "name": event.name, "value": event.value}
            for event in events
            if event.type not in (EventType.BUTTON, EventType.SOURCE)
        ],
        "buttons": [
            {"title": e.name, "payload": e.value} for e in events if e.type is EventType.BUTTON
        ],
        "sources": [
            {"name": e.name, "value": e.value} for e in events if e.type is EventType.SOURCE
        ],
        "captured": turn.captured,
        "note": turn.note or None,
        "usage": (
            {"input_tokens": reply.usage.input_tokens, "output_tokens": reply.usage.output_tokens}
            if reply and reply.usage
            else None
        ),
        "failure": _failure_document(turn.failure) if turn.failure else None,
        "checks": [check_document(check) for check in turn.checks],
        "assessment": _assessment_document(turn.assessment) if turn.assessment else None,
    }


def _assessment_document(assessment: Assessment) -> Document:
    return {
        "support": assessment.support.value,
        "explanation": assessment.explanation,
        "facts": [{"source": cited.source, "text": cited.text} for cited in assessment.citations],
        "by": "model" if assessment.by_model else "rules",
    }


def _cause_document(diagnosis: Diagnosis) -> Document:
    return {
        "cause": diagnosis.cause.value,
        "explanation": diagnosis.explanation,
        "quote": diagnosis.quote or None,
        "remedy": remedy(diagnosis.cause),
        "by": "model" if diagnosis.by_model else "rules",
    }


def _failure_document(failure: Failure) -> Document:
    return {
        "cause": failure.cause.value,
        "message": failure.message,
        "partial_reply": failure.partial_text or None,
    }


def check_document(check: CheckResult) -> Document:
    return {
        "type": check.type,
        "expected": check.expected,
        "verdict": check.verdict.value,
        "actual": check.actual,
        "reasoning": check.reasoning,
        "grader": check.grader,
        "inherited": check.inherited,
        "left_out": check.left_out,
        "raw": check.raw,
        "points": [
            {"text": p.text, "core": p.core, "verdict": p.verdict, "contradicted": p.contradicted}
            for p in check.points
        ],
    }


def _pair_document(pair: Pair, change: AnswerChange | None) -> Document:
    return {
        "case_id": pair.case.id,
        "case": pair.case.title,
        "change": pair.change.value,
        "before": pair.before.verdict.value if pair.before else None,
        "after": pair.after.verdict.value if pair.after else None,
        "substance": change.substance.value if change else None,
        "what_changed": translated(change.what_changed) or None if change else None,
        "confirmed": pair.confirmed,
        "edited": pair.edited,
        "before_passes": _passes_document(pair.all_before),
        "after_passes": _passes_document(pair.all_after),
    }


def _passes_document(attempts: Attempts | None) -> Document | None:
    if attempts is None:
        return None
    return {"passed": sum(attempts.passes), "of": len(attempts.results), "flaky": attempts.flaky}


def _rate_document(rate: PassRate) -> Document | None:
    if rate.share is None:
        return None
    low, high = rate.interval
    return {"rate": rate.share, "cases": rate.cases, "low": low, "high": high}
