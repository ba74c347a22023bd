"""Assembles the report on a run or a comparison, in the current language."""

from collections.abc import Collection, Iterator, Sequence

from agenttester.domain.report_draft import Section
from agenttester.domain.runs.summary import WrittenSummary
from agenttester.domain.suites.case import GraderName
from agenttester.i18n import N_, _
from agenttester.reports.document import (
    Block,
    Bullets,
    Document,
    Heading,
    Rich,
    rich,
)
from agenttester.reports.labels.common import variables_note
from agenttester.reports.run.cases import case_blocks, change_blocks
from agenttester.reports.run.client.document import client_document, client_sections
from agenttester.reports.run.comparison import statistics
from agenttester.reports.run.data import ReportedCase, Subject, with_changes
from agenttester.reports.run.findings import finding_blocks, summary_blocks
from agenttester.reports.run.options import Part, ReportOptions
from agenttester.reports.run.overview import breakdown_blocks, overview_blocks, warning
from agenttester.reports.run.problems import open_point_blocks
from agenttester.reports.run.screenshots import screenshot_blocks
from agenttester.reports.run.wording import number_links

_GRADERS = {
    GraderName.WORDS: N_("Key points were looked for by their words and values."),
    GraderName.MEANING: N_("Key points were looked for by their meaning, with an offline model."),
    GraderName.JUDGE: N_("Key points were judged by a language model."),
}


def report_document(
    subject: Subject,
    options: ReportOptions,
    summary: WrittenSummary | None = None,
    most_cases: int | None = None,
) -> Document:
    if options.for_client:
        return client_document(subject, options, summary, most_cases)
    shown = {each.key for each in report_sections(subject, options, summary) if each.shown}
    return options.document(
        title=report_title(subject),
        subtitle=" → ".join(dict.fromkeys(run.spec.suite.name for run in subject.runs)),
        blocks=list(_blocks(with_changes(subject), options, summary, shown, most_cases)),
    )


def report_sections(
    subject: Subject, options: ReportOptions, summary: WrittenSummary | None
) -> list[Section]:
    if options.for_client:
        return client_sections(subject, options, summary)
    offered = (
        (True, options.part(Part.SUMMARY)),
        (summary, options.part(Part.WRITTEN_SUMMARY)),
        (options.findings, options.part(Part.FINDINGS, len(options.shown_findings))),
        (subject.comparison, options.part(Part.CHANGES)),
        (True, options.part(Part.TOPICS)),
        (subject.screenshots, options.part(Part.SCREENSHOTS, len(subject.screenshots))),
        (True, options.part(Part.ALL_CASES, len(subject.entries))),
        (True, options.part(Part.METHOD)),
    )
    return [section for has_content, section in offered if has_content]


def report_title(subject: Subject) -> str:
    return _("Comparison report") if subject.comparison else _("Test report")


def _blocks(
    subject: Subject,
    options: ReportOptions,
    summary: WrittenSummary | None,
    shown: Collection[str],
    most: int | None,
) -> Iterator[Block]:
    def numbered(entries: Sequence[ReportedCase]) -> Rich:
        return number_links(entries, None if Part.ALL_CASES in shown else ())

    yield from overview_blocks(subject, options) if Part.SUMMARY in shown else warning(subject)
    yield from options.remark_blocks()
    if summary and Part.WRITTEN_SUMMARY in shown:
        yield from summary_blocks(subject, summary, numbered)
    if Part.FINDINGS in shown:
        yield from finding_blocks(subject, options, numbered, most)
    yield from open_point_blocks(subject, numbered)
    if Part.CHANGES in shown:
        yield from change_blocks(subject)
    if Part.TOPICS in shown:
        yield from breakdown_blocks(subject)
    if Part.SCREENSHOTS in shown:
        yield from screenshot_blocks(subject, most)
    if Part.ALL_CASES in shown:
        yield from case_blocks(subject, most)
    if Part.METHOD in shown:
        yield Heading(_("How to read this report"))
        yield Bullets([rich(text) for text in _method(subject)])


def _method(subject: Subject) -> Iterator[str]:
    suite = subject.run.spec.suite
    yield _(
        "A case is one question or conversation, with checks on the answers. It passes if at "
        "least {mark}% of its checks do. Its score also drops for expected detail that is left "
        "out. P0 is the top priority."
    ).format(mark=suite.pass_mark)
    if variables := variables_note(subject.run):
        yield variables
    graders = {c.grader for entry in subject.entries for c in entry.result.outcome.checks}
    if used := [_(text) for name, text in _GRADERS.items() if name in graders]:
        yield " ".join([*used, _("A slash separates wordings that are equally good.")])
    yield _("A case with an error, an undecided check or no checks never counts as passed.")
    if any(entry.result.review for entry in subject.entries):
        yield _("Where the tester marked an answer good or bad, that counts instead of the checks.")
    if any(run.spec.repeat > 1 for run in subject.runs):
        yield _("A repeated case passes only if every attempt does. Its worst attempt is shown.")
    if any(entry.attempts.passes for entry in subject.entries):
        yield _(
            "The “likely” range is a 95% Wilson interval: where the pass rate would probably lie "
            "over many more cases like these."
        )
    if subject.comparison:
        yield _(
            "A case broke if it passed before and fails now, and the reverse counts as fixed. "
            "“Lost” is what its answer no longer meets, and “Gained” what it meets now."
        )
        if figures := statistics(subject.comparison):
            yield figures
        yield _(
            "The runs are compared case by case. p is how often chance alone would give a "
            "difference this large; below 0.05 it counts as real. Changed words are highlighted."
        )
    if any(entry.diagnosis for entry in subject.entries):
        yield _("Causes are estimated from the answers, without a look inside the agent.")
