"""Writes the report on a run as CSV, Excel or JUnit XML."""

from collections.abc import Iterator, Sequence

from agenttester.domain.report_draft import TextKey
from agenttester.domain.runs.result import said_in
from agenttester.domain.runs.run import Result
from agenttester.domain.runs.set_up import SetUpFailure
from agenttester.domain.runs.summary import WrittenSummary
from agenttester.domain.text import one_line
from agenttester.formats.printable import visible
from agenttester.formats.tables.writing import Value, csv_bytes, xlsx_bytes
from agenttester.i18n import _, translated
from agenttester.reports.document import plain
from agenttester.reports.labels.checks import check_sign, check_word, check_words
from agenttester.reports.labels.common import dotted, verdict_word
from agenttester.reports.labels.comparison import change_word
from agenttester.reports.labels.set_up import set_up_headline, set_up_mark, set_up_note
from agenttester.reports.run.cases import difference, expected_of
from agenttester.reports.run.client.cases import case_rows
from agenttester.reports.run.client.summary import limits, recommendation
from agenttester.reports.run.comparison import statistics
from agenttester.reports.run.data import (
    ReportedCase,
    Standing,
    Subject,
    passed_unchecked,
    set_up_failures,
    with_changes,
)
from agenttester.reports.run.document import report_title
from agenttester.reports.run.findings import finding_card, summary_credit
from agenttester.reports.run.options import Part, ReportOptions
from agenttester.reports.run.overview import caveats, main_result, measured_result, run_details
from agenttester.reports.run.problems import suggestion
from agenttester.reports.run.wording import (
    BEST_FIRST,
    agent_title,
    cause_of,
    expectation_text,
    explanation,
    overruled,
    reason,
    repeats_note,
    review_note,
    standing_title,
)
from agenttester.reports.writers.junit import JUnitCase, Problem, junit_bytes

Row = Sequence[Value]
# A case without a verdict is an error. As a skipped test, it would let CI pass.
_PROBLEMS: dict[Standing, Problem | None] = {
    Standing.NEEDS_WORK: "failure",
    Standing.NO_VERDICT: "error",
    Standing.UNCHECKED: "skipped",
    Standing.PASSED: None,
}


def report_csv(subject: Subject, options: ReportOptions) -> bytes:
    rows = case_rows(subject, options.shown_findings) if options.for_client else _case_rows(subject)
    return csv_bytes(_cleaned(rows))


def report_xlsx(subject: Subject, options: ReportOptions, summary: WrittenSummary | None) -> bytes:
    if not options.sections.get(Part.WRITTEN_SUMMARY, True):
        summary = None
    sheets = {_("Summary"): _summary_rows(subject, options, summary)}
    if options.for_client:
        sheets[_("Cases")] = case_rows(subject, options.shown_findings)
    else:
        sheets |= {_("Cases"): _case_rows(subject), _("Checks"): _check_rows(subject)}
    if options.shown_findings and options.sections.get(Part.FINDINGS, True):
        sheets[_("Findings")] = _finding_rows(subject, options)
    return xlsx_bytes({name: _cleaned(rows) for name, rows in sheets.items()})


def report_junit(subject: Subject) -> bytes:
    run = subject.run
    properties = {"agent": agent_title(run), "run": str(run.id), "status": run.status.value}
    if subject.comparison:
        properties["against"] = str(subject.comparison.before.id)
    properties["finding"] = " ".join([f"{measured_result(subject).title}.", *caveats(subject)])
    cases = [*map(_set_up_test, set_up_failures(subject.entries)), *map(_test, subject.entries)]
    return junit_bytes(run.spec.suite.name, run.started_at, properties, cases)


def _cleaned(rows: Iterator[Row]) -> Iterator[Row]:
    return ([visible(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)


def _summary_rows(
    subject: Subject, options: ReportOptions, summary: WrittenSummary | None
) -> Iterator[Row]:
    counts, suite = subject.standings, subject.run.spec.suite.name
    yield [options.texts.get(TextKey.TITLE, report_title(subject)), suite]
    if options.client:
        yield [_("Client"), options.client]
    yield from run_details(subject)
    if options.for_client:
        found, notes = recommendation(subject, options), limits(subject)
    else:
        found = main_result(subject, options)
        notes = [*caveats(subject), statistics(subject.comparison) if subject.comparison else ""]
    yield [_("Result"), found.title]
    yield from ([None, text] for text in (*map(plain, found.lines), *notes) if text)
    yield from ((standing_title(standing), counts[standing]) for standing in BEST_FIRST)
    if options.remarks:
        yield [_("Remarks"), options.remarks]
    if summary:
        yield [_("Summary"), summary_credit(summary)]
        for claim in summary.claims:
            yield [None, f"{claim.text} {', '.join(f'#{n}' for n in claim.cases)}"]


def _finding_rows(subject: Subject, options: ReportOptions) -> Iterator[Row]:
    numbers = {entry.case.id: entry.number for entry in subject.entries}
    yield [
        *(_("Number"), _("Finding"), _("Severity"), _("Description")),
        *(_("Quote"), _("What to do"), _("Cases"), _("Ticket")),
    ]
    for number, finding in enumerate(options.shown_findings, 1):
        card = finding_card(finding, number, ())
        cases = ", ".join(str(numbers[key]) for key in finding.keys if key in numbers)
        yield [
            *(number, card.title, card.severity.text, card.text),
            *(finding.quote, card.fix, cases, finding.ticket),
        ]


def _case_rows(subject: Subject) -> Iterator[Row]:
    """Yield a header and a row for each case. A repeated case shows its worst attempt."""
    entries = (*with_changes(subject).entries, *subject.removed)
    rows = [_fields(subject, entry) for entry in entries]
    yield [title for title, __ in rows[0]] if rows else []
    yield from ([value for __, value in row] for row in rows)


def _fields(subject: Subject, entry: ReportedCase) -> list[tuple[str, Value]]:
    case, pair = entry.case, entry.pair
    result = pair.after if pair else entry.result
    seconds = result.outcome.seconds if result else None
    fields: list[tuple[str, Value]] = [
        (_("Number"), entry.number),
        (_("Case"), case.title),
        (_("Priority"), case.priority.value),
        (_("Tags"), ", ".join(case.tags)),
        (_("Verdict"), verdict_word(result.verdict) if result else None),
        (_("Score"), result.score if result else None),
    ]
    if any(run.spec.repeat > 1 for run in subject.runs):
        fields.append((_("Attempts"), repeats_note(entry.attempts) if result else None))
    fields += [
        (_("Question"), _question(entry.result)),
        (_("Expected"), _expected(entry.result)),
        (_("Actual"), result.outcome.answer if result else None),
    ]
    if pair:
        before = pair.before
        fields += [
            (_("Change"), change_word(pair.change)),
            (_("Difference"), difference(entry, pair)),
            (_("Verdict before"), verdict_word(before.verdict) if before else None),
            (_("Score before"), before.score if before else None),
            (_("Answer before"), before.outcome.answer if before else None),
        ]
    return [
        *fields,
        (_("Checks"), _checks(result) if result else None),
        (_("Likely cause"), cause_of(entry) or None),
        (_("Reason"), _why(entry) if result else None),
        (_("What to do"), suggestion(entry)),
        (_("Seconds"), None if seconds is None else round(seconds, 2)),
        (_("Agent"), agent_title(subject.run)),
        (_("Case id"), case.id),
    ]


def _check_rows(subject: Subject) -> Iterator[Row]:
    """Yield a header and a row for each check of every attempt."""
    yield [
        *(_("Number"), _("Case"), _("Attempt"), _("Step")),
        *(_("Expected"), _("Verdict"), _("Actual"), _("Reason")),
    ]
    for entry in subject.entries:
        for attempt, result in enumerate(entry.attempts.results, 1):
            for *__, turn in result.outcome.last_attempts:
                for check in turn.checks:
                    yield [
                        *(entry.number, one_line(entry.case.title), attempt, turn.step + 1),
                        *(
                            expectation_text(check.type, check.expected),
                            check_word(check),
                        ),
                        *(check_words(check.type, check.actual), translated(check.reasoning)),
                    ]


def _set_up_test(failure: SetUpFailure) -> JUnitCase:
    return JUnitCase(
        name=set_up_mark(failure.name),
        seconds=0.0,
        problem="failure",
        kind="set_up",
        message=set_up_headline(failure),
        details=set_up_note(failure),
    )


def _problem(entry: ReportedCase) -> Problem | None:
    if entry.result.outcome.failed_set_up:
        return "skipped"  # The set-up has a failed test of its own.
    return None if passed_unchecked(entry.result) else _PROBLEMS[entry.standing]


def _test(entry: ReportedCase) -> JUnitCase:
    result, pair = entry.result, entry.pair
    details = (
        (_("Question"), _question(result)),
        (_("Expected"), _expected(result)),
        (_("Actual"), result.outcome.answer),
        (_("Answer before"), pair and pair.before and pair.before.outcome.answer),
        (_("Checks"), _checks(result)),
        (_("What to do"), suggestion(entry)),
    )
    return JUnitCase(
        # The id keeps two cases of one name apart, in this run and from run to run.
        name=f"{one_line(entry.case.title, 200)} [{entry.case.id}]",
        seconds=result.outcome.seconds or 0.0,
        problem=_problem(entry),
        kind=result.verdict.value,
        message=dotted(
            change_word(pair.change) if pair else None,
            verdict_word(result.verdict),
            repeats_note(entry.attempts),
            one_line(_why(entry)),
        ),
        details="\n\n".join(f"{title}:\n{text}" for title, text in details if text),
    )


def _question(result: Result) -> str:
    return said_in(result.outcome.turns) or "\n\n".join(step.text for step in result.case.steps)


def _expected(result: Result) -> str:
    texts = (text for step in result.case.steps for text in (step.expected, *expected_of(step)))
    return "\n".join(filter(None, texts))


def _checks(result: Result) -> str:
    return "\n".join(
        dotted(
            f"{check_sign(c)} {expectation_text(c.type, c.expected)}",
            translated(c.reasoning),
        )
        for c in result.outcome.checks
    )


def _why(entry: ReportedCase) -> str:
    result = entry.result
    why = "" if entry.standing is Standing.NEEDS_WORK else reason(result)
    return dotted(why, explanation(entry), review_note(result), overruled(result))
