"""Assembles the report on a run or a comparison, in the current language."""

from collections.abc import Iterator

from agenttester.domain.report_draft import Section
from agenttester.domain.runs.summary import WrittenSummary
from agenttester.domain.suites.case import GraderName
from agenttester.i18n import N_, _
from agenttester.reports.document import (
    Block,
    Bullets,
    Document,
    Heading,
    Paragraph,
    muted,
    rich,
)
from agenttester.reports.run.cases import case_blocks, change_blocks
from agenttester.reports.run.comparison import statistics
from agenttester.reports.run.data import Subject, with_changes
from agenttester.reports.run.findings import finding_blocks
from agenttester.reports.run.options import ReportOptions
from agenttester.reports.run.overview import breakdown_blocks, overview_blocks
from agenttester.reports.run.problems import problem_blocks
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
    subject = with_changes(subject)
    return options.document(
        title=report_title(subject),
        subtitle=" → ".join(dict.fromkeys(run.spec.suite.name for run in subject.runs)),
        blocks=[
            *overview_blocks(subject),
            *_remarks(options.remarks),
            *(_summary(subject, summary) if summary else ()),
            *finding_blocks(subject, options, number_links, most_cases),
            *problem_blocks(subject),
            *change_blocks(subject),
            *breakdown_blocks(subject),
            *case_blocks(subject, most_cases),
            Heading(_("How to read this report")),
            Bullets([rich(text) for text in _method(subject)]),
        ],
    )


def report_sections(
    subject: Subject, options: ReportOptions, summary: WrittenSummary | None
) -> list[Section]:
    return [options.section("findings", _("Findings"), len(options.shown_findings))]


def report_title(subject: Subject) -> str:
    return _("Comparison report") if subject.comparison else _("Test report")


def summary_credit(summary: WrittenSummary) -> str:
    text = _("Written by a language model ({model}) from the results. It decided no verdict.")
    return text.format(model=summary.model)


def _remarks(remarks: str) -> Iterator[Block]:
    if remarks:
        yield Heading(_("Remarks"))
        yield Paragraph(rich(remarks))


def _summary(subject: Subject, summary: WrittenSummary) -> Iterator[Block]:
    entries = {entry.number: entry for entry in subject.entries}
    yield Heading(_("Summary"))
    yield Paragraph(rich(muted(summary_credit(summary))))
    yield Bullets(
        [
            rich(claim.text, number_links([entries[n] for n in claim.cases]), between=" ")
            for claim in summary.claims
        ]
    )


def _method(subject: Subject) -> Iterator[str]:
    suite = subject.run.spec.suite
    yield _(
        "A case is one question or conversation, with checks on the answers. It passes if at "
        "least {mark}% of its checks do. Its score also drops for expected detail that is left "
        "out. P0 is the top priority."
    ).format(mark=suite.pass_mark)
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
        yield _(
            "Most urgent are answers that contradict the business facts. The others follow by "
            "priority, with what broke and what is untrue before the rest."
        )
        yield _("Causes are estimated from the answers, without a look inside the agent.")
