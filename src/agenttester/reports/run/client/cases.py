"""The client's view of single cases: those that fail, and all of them."""

from collections.abc import Iterator, Sequence

from agenttester.domain.findings.finding import Finding
from agenttester.domain.runs.attempts import Attempts
from agenttester.domain.runs.comparison import Change
from agenttester.domain.runs.result import CheckResult, Verdict, said_in
from agenttester.domain.runs.run import Result
from agenttester.domain.suites.case import EXPECTED_ANSWER, KEY_POINT
from agenttester.domain.text import one_line
from agenttester.domain.tone import Tone
from agenttester.formats.tables.writing import Value
from agenttester.i18n import N_, _, ngettext, translated
from agenttester.reports.answers import answer_of
from agenttester.reports.document import (
    Answer,
    Block,
    Card,
    Column,
    Heading,
    Paragraph,
    Rich,
    Table,
    Transcript,
    Words,
    badge,
    highlighted,
    link,
    muted,
    rich,
    stacked,
)
from agenttester.reports.labels.common import verdict_sign
from agenttester.reports.run.cases import SHOWN_CHARACTERS, actions_of, is_about_form
from agenttester.reports.run.client.evidence import OF_ACTIONS, deed, fault_spans, gist
from agenttester.reports.run.client.summary import release_of
from agenttester.reports.run.data import ReportedCase, Standing, Subject, standing_of
from agenttester.reports.run.excerpts import GAP, excerpt
from agenttester.reports.run.wording import (
    expectation_text,
    quoted_list,
    repeats_note,
    standing_tone,
)

_MANY = 3  # From this many cases on, one example stands for a finding.
_ANSWER_LINES = 16
_EARLIER_TURNS = 3
_RESULTS = {
    Standing.PASSED: N_("Right"),
    Standing.NEEDS_WORK: N_("Wrong"),
    Standing.NO_VERDICT: N_("No verdict"),
    Standing.UNCHECKED: N_("Not checked"),
}


def result_word(attempts: Attempts) -> str:
    return _(_RESULTS[standing_of(attempts)])


def result_badge(attempts: Attempts) -> Words:
    sign = verdict_sign(attempts.worst.verdict)
    return badge(f"{sign} {result_word(attempts)}", standing_tone(standing_of(attempts)))


def examples(subject: Subject, findings: Sequence[Finding]) -> dict[int, list[ReportedCase]]:
    """Return the failed cases to show, by number: each with the others that it stands for."""
    failed = {e.case.id: e for e in subject.entries if e.standing is Standing.NEEDS_WORK}
    shown: dict[int, list[ReportedCase]] = {}
    for finding in findings:
        own = [each for each in finding.occurrences if each.key in failed]
        own.sort(key=lambda each: each.quote != finding.quote)
        entries = [failed.pop(each.key) for each in own]
        groups = [entries] if len(entries) >= _MANY else [[entry] for entry in entries]
        shown |= {group[0].number: group for group in groups}
    return shown | {entry.number: [entry] for entry in failed.values()}


def failed_blocks(
    subject: Subject, findings: Sequence[Finding], most: int | None, *, linked: bool
) -> Iterator[Block]:
    """Yield the failed cases in the order of their findings. `linked` names those findings."""
    groups = list(examples(subject, findings).values())
    numbers = {key: n for n, finding in enumerate(findings, 1) for key in finding.keys}
    quotes = {each.key: each.quote for finding in findings for each in finding.occurrences}
    yield Heading(_("Failed cases"))
    for entry, *others in groups[:most]:
        aside = None
        if linked and (n := numbers.get(entry.case.id)):
            aside = link(_("Finding {number}").format(number=n), f"finding-{n}")
        lines = list(_exchange(entry.result, quotes.get(entry.case.id, "")))
        alike = ngettext(
            "{n} more case shows the same fault.",
            "{n} more cases show the same fault.",
            len(others),
        ).format(n=len(others))
        notes = rich(
            muted(repeats_note(entry.attempts)), muted(alike) if others else None, between=" · "
        )
        yield Card(
            title=_title(entry),
            pill=_history(subject, entry),
            aside=rich(aside),
            anchor=entry.anchor,
            blocks=[Transcript(lines), *([Paragraph(notes)] if notes else [])],
        )
    yield from left_over(len(groups), most)


def all_case_blocks(subject: Subject, most: int | None) -> Iterator[Block]:
    rows = [
        (
            rich(muted(str(entry.number))),
            rich(one_line(entry.case.title, 160)),
            rich(gist(entry.result)),
            rich(result_badge(entry.attempts)),
        )
        for entry in subject.entries[:most]
    ]
    titles = (_("No."), _("We asked"), _("From the answer"), _("Result"))
    yield Heading(_("All cases"))
    yield Table([Column(*pair) for pair in zip(titles, (1, 5, 7, 3), strict=True)], rows)
    yield from left_over(len(subject.entries), most)


def left_over(total: int, most: int | None) -> Iterator[Block]:
    if most is not None and (n := total - most) > 0:
        text = ngettext(
            "{n} more case is in the exported report.",
            "{n} more cases are in the exported report.",
            n,
        )
        yield Paragraph(rich(muted(text.format(n=n))))


def case_rows(subject: Subject, findings: Sequence[Finding]) -> Iterator[Sequence[Value]]:
    """Yield a header and a row for each case, for a spreadsheet."""
    titles = {key: translated(finding.title) for finding in findings for key in finding.keys}
    before = [_("Verdict before")] if release_of(subject) else []
    yield [
        *(_("Number"), _("Topic"), _("Question"), _("Expected"), _("Answer"), _("Verdict")),
        *(*before, _("Finding")),
    ]
    for entry in subject.entries:
        result, steps = entry.result, entry.case.steps
        was = entry.pair and entry.pair.all_before
        written = "\n".join(step.expected for step in steps if step.expected)
        checks = result.outcome.checks
        yield [
            *(entry.number, ", ".join(entry.case.tags)),
            said_in(result.own_turns) or "\n\n".join(step.text for step in steps),
            "\n".join(_expected(written, checks, checks)),
            *(result.own_answer, result_word(entry.attempts)),
            *([result_word(was) if was else None] if before else []),
            titles.get(entry.case.id),
        ]


def _title(entry: ReportedCase) -> str:
    title = _("Case {number}").format(number=entry.number)
    return f"{title} · {one_line(entry.case.name, 100)}" if entry.case.name else title


def _history(subject: Subject, entry: ReportedCase) -> Rich:
    pair = entry.pair if release_of(subject) else None
    if pair and pair.change is Change.REGRESSED:
        return rich(badge(_("Was right before"), Tone.BAD))
    if pair and pair.graded:
        return rich(badge(_("Was wrong before too"), Tone.MUTED))
    return ()


def _exchange(result: Result, quote: str) -> Iterator[tuple[str, Rich | Answer]]:
    from agenttester.analysis.causes.failing_step import failing_step  # It loads the language data.

    if not (step := failing_step(result.case, result.outcome)):
        yield _("We asked"), rich(one_line(result.case.steps[0].text, 400))
        return
    steps = result.case.steps
    # A case of nothing but shared steps shows them as its own.
    earlier = [turn for turn in step.earlier if steps[turn.step].shared in ("", step.step.shared)]
    if set_up := {steps[turn.step].shared: None for turn in step.earlier if turn not in earlier}:
        yield _("Set-up"), rich(muted(", ".join(set_up)))
    if len(earlier) > _EARLIER_TURNS:
        yield "", rich(GAP)
    for turn in earlier[-_EARLIER_TURNS:]:
        if turn.said and turn.reply:
            yield _("We asked"), rich(one_line(turn.said, 160))
            yield _("It answered"), excerpt(answer_of(turn.reply.text[:SHOWN_CHARACTERS]), 3)
    if step.question:
        yield _("We asked"), excerpt(stacked(step.question), 4)
    if expected := _expected(step.expected, step.failed, step.checks):
        yield _("We expected"), excerpt(stacked(*expected), 6)
    text, spans = step.answer, fault_spans(step, quote, overridden=result.overridden)
    start = max(min(spans, default=(0, 0))[0] - SHOWN_CHARACTERS // 2, 0)
    marks = [((first - start, last - start), Tone.BAD) for first, last in spans]
    text = text[start : start + SHOWN_CHARACTERS]
    is_raw = any(map(is_about_form, step.checks))
    said = stacked(highlighted(text, marks)) if is_raw else answer_of(text, marks)
    turns = next(own for own in result.outcome.last_attempts if own[-1].checks is step.checks)
    replies = [turn.reply for turn in turns if turn.reply]
    deeds = dict.fromkeys(deed(check, replies) for check in step.failed if check.type in OF_ACTIONS)
    wrong = (highlighted(each, [((0, len(each)), Tone.BAD)]) for each in deeds if each)
    others = (muted(each) for each in map(actions_of, replies) if each not in deeds)
    answer = stacked(*wrong, excerpt(said, _ANSWER_LINES), *others)
    yield _("It answered"), answer or rich(muted(_("No answer")))
    unmet = [expectation_text(c.type, c.expected) for c in step.failed if c.type == KEY_POINT]
    if unmet and not spans:
        yield _("Not met"), rich(Words(quoted_list(unmet), Tone.BAD))
    if result.outcome.verdict is Verdict.FLOW_ABORTED and result.outcome.reason:
        yield _("Result"), rich(one_line(translated(result.outcome.reason)))


def _expected(
    written: str, failed: Sequence[CheckResult], checks: Sequence[CheckResult]
) -> list[str]:
    """Return the expected answer, and whatever else was asked for and not met."""
    points = [] if written else [check for check in checks if check.type == KEY_POINT]
    others = [check for check in failed if check.type not in (KEY_POINT, EXPECTED_ANSWER)]
    texts = (
        check.expected if check.type == "judge" else expectation_text(check.type, check.expected)
        for check in (*points, *others)
    )
    return list(filter(None, (written, *texts)))
