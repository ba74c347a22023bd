"""Assembles the client's report on a run or a comparison, in the current language."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence

from agenttester.domain.report_draft import Section
from agenttester.domain.runs.attempts import Attempts
from agenttester.domain.runs.marks import colleagues_opinions
from agenttester.domain.runs.run import Run
from agenttester.domain.runs.summary import WrittenSummary
from agenttester.domain.text import fold
from agenttester.domain.tone import Tone
from agenttester.i18n import _, ngettext
from agenttester.reports.document import (
    Bar,
    Block,
    Column,
    Document,
    Heading,
    Paragraph,
    Rich,
    Table,
    Words,
    muted,
    rich,
)
from agenttester.reports.labels.common import dotted
from agenttester.reports.run.client.cases import (
    all_case_blocks,
    examples,
    failed_blocks,
)
from agenttester.reports.run.client.fixed import fixed_blocks, fixed_groups
from agenttester.reports.run.client.summary import (
    figures,
    limits,
    recommendation,
    release_of,
)
from agenttester.reports.run.data import ReportedCase, Standing, Subject
from agenttester.reports.run.findings import finding_blocks, summary_blocks
from agenttester.reports.run.options import Part, ReportOptions
from agenttester.reports.run.screenshots import screenshot_blocks
from agenttester.reports.run.wording import (
    BEST_FIRST,
    agent_title,
    day,
    number_links,
    sentences,
    standing_tone,
)

_DECIDED = (Standing.PASSED, Standing.NEEDS_WORK)


def client_sections(
    subject: Subject, options: ReportOptions, summary: WrittenSummary | None
) -> list[Section]:
    findings, failed = len(options.shown_findings), subject.standings[Standing.NEEDS_WORK]
    fixed = len(fixed_groups(subject))
    offered = (
        (True, options.part(Part.SUMMARY)),
        (options.findings, options.part(Part.FINDINGS, findings)),
        (summary, options.part(Part.WRITTEN_SUMMARY)),
        (fixed, options.part(Part.FIXED, fixed)),
        (len(topics(subject.entries)) > 1, options.part(Part.TOPICS)),
        (failed, options.part(Part.FAILED, failed)),
        (subject.screenshots, options.part(Part.SCREENSHOTS, len(subject.screenshots))),
        (True, options.part(Part.ALL_CASES, len(subject.entries), usual=False)),
        (True, options.part(Part.METHOD)),
    )
    return [section for has_content, section in offered if has_content]


def client_document(
    subject: Subject, options: ReportOptions, summary: WrittenSummary | None, most: int | None
) -> Document:
    shown = {each.key for each in client_sections(subject, options, summary) if each.shown}
    blocks = list(_blocks(subject, options, summary, shown, most))
    return options.document(_title(subject.as_asked(subject.run)), _subtitle(subject), blocks)


def _title(run: Run) -> str:
    if run.name:
        return _("{agent}, {release}").format(agent=agent_title(run), release=run.name)
    return _("Test of {agent}").format(agent=agent_title(run))


def topics(entries: Sequence[ReportedCase]) -> dict[str, list[ReportedCase]]:
    """Group cases by tag, ignoring letter case. Those without one come last."""
    spellings: dict[str, str] = {}
    groups: dict[str, list[ReportedCase]] = {}
    for entry in entries:
        for tag in dict.fromkeys(spellings.setdefault(fold(t), t) for t in entry.case.tags):
            groups.setdefault(tag, []).append(entry)
    if groups and (others := [entry for entry in entries if not entry.case.tags]):
        groups.setdefault(_("Other cases"), []).extend(others)
    return groups


def is_checked_by_a_person(attempts: Attempts) -> bool:
    return bool(attempts.worst.review or colleagues_opinions(attempts.worst))


def _blocks(
    subject: Subject,
    options: ReportOptions,
    summary: WrittenSummary | None,
    shown: Collection[str],
    most: int | None,
) -> Iterator[Block]:
    findings = options.shown_findings
    in_full = set(list(examples(subject, findings))[:most]) if Part.FAILED in shown else ()

    def numbered(entries: Sequence[ReportedCase]) -> Rich:
        label = _("Case") if len(entries) == 1 else _("Cases")
        return rich(muted(label), number_links(entries, in_full), between="\xa0")

    if Part.SUMMARY in shown:
        yield from (recommendation(subject, options), figures(subject))
    if warnings := limits(subject):
        yield Paragraph(rich(Words(sentences(warnings), Tone.WARN)))
    yield from options.remark_blocks()
    if Part.FINDINGS in shown:
        yield from finding_blocks(subject, options, numbered, most)
    if summary and Part.WRITTEN_SUMMARY in shown:
        yield from summary_blocks(subject, summary, numbered)
    if Part.FIXED in shown:
        yield from fixed_blocks(subject)
    if Part.TOPICS in shown:
        yield Heading(_("Results by topic"))
        yield standings_table(_("Topic"), topics(subject.entries))
    if Part.FAILED in shown:
        yield from failed_blocks(subject, findings, most, linked=Part.FINDINGS in shown)
    if Part.SCREENSHOTS in shown:
        yield from screenshot_blocks(subject, most)
    if Part.ALL_CASES in shown:
        yield from all_case_blocks(subject, most)
    if Part.METHOD in shown:
        yield from (Heading(_("How we tested")), Paragraph(rich(sentences(_method(subject)))))


def _subtitle(subject: Subject) -> str:
    tested = _("Tested on {date}").format(date=day(subject.as_asked(subject.run).started_at))
    if not (release := release_of(subject)):
        return tested
    before = subject.as_asked(release.before)
    other = "" if before.spec.agent.name == subject.run.spec.agent.name else agent_title(before)
    if name := " ".join(filter(None, (other, before.name))):
        return dotted(tested, _("Compared with {name}").format(name=name))
    return dotted(tested, _("Compared with the test of {date}").format(date=day(before.started_at)))


def standings_table(title: str, groups: Mapping[str, Sequence[ReportedCase]]) -> Table:
    """Return a row for each group of cases, with a bar and how many are right and wrong."""

    def row(name: str, entries: Sequence[ReportedCase]) -> Sequence[Rich | Bar]:
        counts, total = Counter(entry.standing for entry in entries), len(entries)
        right, wrong = counts[Standing.PASSED], counts[Standing.NEEDS_WORK]
        parts = [(counts[s] / total, standing_tone(s)) for s in BEST_FIRST if counts[s]]
        cells = (right, wrong, total - right - wrong)[: len(titles)]
        return (rich(name), Bar(parts), *(rich(str(n) if n else muted("–")) for n in cells))

    is_open = any(entry.standing not in _DECIDED for group in groups.values() for entry in group)
    titles = [_("Right"), _("Wrong"), *([_("No verdict")] if is_open else [])]
    columns = [Column(title, 5), Column("", 6), *(Column(each, 2) for each in titles)]
    return Table(columns, [row(*group) for group in groups.items()])


def _method(subject: Subject) -> Iterator[str]:
    total, repeat = len(subject.entries), subject.run.spec.repeat
    yield ngettext(
        "The test has {n} case: a customer's question or conversation, with what the answer "
        "must say.",
        "The test has {n} cases. Each is a customer's question or conversation, with what the "
        "answer must say.",
        total,
    ).format(n=total)
    if repeat > 1:
        yield ngettext(
            "Each case was asked {n} time, and counts as right only if every answer was.",
            "Each case was asked {n} times, and counts as right only if every answer was.",
            repeat,
        ).format(n=repeat)
    if people := checked_by_people(subject):
        yield people
    if release := release_of(subject):
        yield _(
            "A case broke if it was right before and is wrong now; the reverse counts as fixed."
        )
        if n := total - len(release.graded_cases()):
            yield ngettext(
                "{n} case could not be compared: it is new, was changed or lacks a verdict.",
                "{n} cases could not be compared: they are new, were changed or lack a verdict.",
                n,
            ).format(n=n)
    yield _("The results apply to these cases on the day of the test.")


def checked_by_people(subject: Subject) -> str:
    """Say how many verdicts a person checked, but not whether that person changed them."""
    decided = [entry for entry in subject.entries if entry.standing in _DECIDED]
    n = sum(is_checked_by_a_person(entry.attempts) for entry in decided)
    if not decided:
        return ""
    if not n:
        return _("The verdicts were reached automatically, and no person has checked them.")
    if n == len(decided):
        return _("A person checked every verdict.")
    return ngettext(
        "A person checked {n} of the {total} verdicts; the others were reached automatically.",
        "A person checked {n} of the {total} verdicts; the others were reached automatically.",
        n,
    ).format(n=n, total=len(decided))
