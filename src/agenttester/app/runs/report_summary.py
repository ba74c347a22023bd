"""A model's summary and wording of the findings, written once and kept until results change."""

import asyncio
import json
from collections import Counter
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from agenttester.app.agents.asking import open_model, require_model
from agenttester.app.runs.runs import require_ended
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.agents.agent import Model
from agenttester.domain.agents.asking import NoAnswerError
from agenttester.domain.agents.cost import likely_cost_of_call
from agenttester.domain.agents.reply import Usage
from agenttester.domain.errors import RefusedError
from agenttester.domain.runs.comparison import Change
from agenttester.domain.runs.result import CheckVerdict, said_in
from agenttester.domain.runs.run import Ceiling
from agenttester.domain.runs.summary import WrittenSummary
from agenttester.domain.text import digest_of, one_line
from agenttester.engine.calls.paid_call import CallRecorder
from agenttester.i18n import LANGUAGES, _
from agenttester.reports.run.data import ReportedCase, Standing, Subject
from agenttester.store.summaries import find_summary, keep_summary, summary_lock

if TYPE_CHECKING:
    from agenttester.analysis.summary import Material

_MOST_CASES_SENT = 40
_TOKENS_OF_A_WORDING = 150


class NoSummaryError(RefusedError):
    """The model was asked for a summary, or was about to be, but none was written."""


def stored_summary(workspace: Workspace, subject: Subject, language: str) -> WrittenSummary | None:
    return find_summary(workspace.database, _cache_key(subject, language))


def summary_cost(subject: Subject, model: Model) -> float:
    material = _material(subject)
    wordings = Usage(input_tokens=0, output_tokens=_TOKENS_OF_A_WORDING * len(material.numbered))
    return likely_cost_of_call(model.price, material.question("").text) + model.price.of(wordings)


def write_summary(
    workspace: Workspace,
    subject: Subject,
    language: str,
    model: Model | None,
    ceiling: Ceiling = Ceiling(),
    stopped: Callable[[], bool] = lambda: False,
) -> WrittenSummary:
    """Return the stored summary for these results and language, or have the model write one."""

    class Cancellable(CallRecorder):
        async def record(self) -> None:
            if stopped():
                raise RefusedError(_("The summary was cancelled."))

    async def ask(model: Model) -> WrittenSummary:
        from agenttester.analysis.summary import ask_for_summary  # It loads the language data.

        material = _material(subject)
        async with open_model(model, ceiling) as paid:
            access = paid.access(Cancellable())
            claims, wordings = await ask_for_summary(material, LANGUAGES[language], access)
        return WrittenSummary(model=model.name, claims=claims, wordings=wordings)

    digest = _cache_key(subject, language)
    with summary_lock(workspace.database, digest):
        if summary := find_summary(workspace.database, digest):
            return summary
        model = require_model(model)
        for run in subject.runs:
            require_ended(run)
        try:
            summary = asyncio.run(ask(model))
        except NoAnswerError as error:
            raise NoSummaryError(_("No summary was written. {cause}").format(cause=error)) from None
        keep_summary(workspace.database, digest, summary)
    return summary


def _material(subject: Subject) -> "Material":
    from agenttester.analysis.findings.proposal import propose_findings  # Slow to load.
    from agenttester.analysis.summary import Material

    results = [result for entry in subject.entries for result in entry.attempts.results]
    earlier = (entry.pair.all_before for entry in subject.entries if entry.pair)
    before = [result for attempts in earlier if attempts for result in attempts.results]
    return Material(
        cases=_cases_sent(subject),
        counts=Counter(entry.result.verdict.value for entry in subject.entries),
        findings=propose_findings(results, before),
        results={result.position: result for result in results},
    )


def _cache_key(subject: Subject, language: str) -> str:
    """Return the summary's cache key. It covers the verdicts, so a review can invalidate it."""
    results = [
        (e.case.id, [r.verdict for r in e.attempts.results], _described(e)) for e in subject.entries
    ]
    return digest_of(json.dumps([language, results]), 32)


def _cases_sent(subject: Subject) -> dict[int, dict[str, Any]]:
    def weight(entry: ReportedCase) -> tuple[object, ...]:
        moved = entry.pair and entry.pair.change in (Change.REGRESSED, Change.FIXED)
        return not moved, list(Standing).index(entry.standing), entry.urgency

    return {
        entry.number: _described(entry)
        | ({"likely_cause": entry.diagnosis.cause.value} if entry.diagnosis else {})
        for entry in sorted(subject.entries, key=weight)[:_MOST_CASES_SENT]
    }


def _described(entry: ReportedCase) -> dict[str, Any]:
    outcome = entry.result.outcome
    failed = (check for check in outcome.checks if check.verdict is CheckVerdict.FAILED)
    described: dict[str, Any] = {
        "priority": entry.case.priority.value,
        "question": one_line(said_in(entry.result.own_turns) or entry.case.title),
        "answer": one_line(entry.result.own_answer, 400),
        "verdict": entry.result.verdict.value,
        "failed_checks": [f"{check.type}: {one_line(check.expected, 100)}" for check in failed][:5],
    }
    if entry.result.review and entry.result.review.note:
        described["testers_note"] = one_line(entry.result.review.note)
    if entry.pair and (before := entry.pair.before):
        described["before"] = {"verdict": before.verdict.value, "change": entry.pair.change.value}
        if entry.pair.change is not Change.SAME:
            described["before"]["answer"] = one_line(before.own_answer, 400)
    return described
