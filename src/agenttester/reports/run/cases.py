"""Every case of a report, with expected beside actual."""

import re
from collections.abc import Iterable, Iterator, Sequence

from agenttester.analysis.changes.substance import AnswerChange
from agenttester.domain.agents.reply import EventType, Reply
from agenttester.domain.errors import RefusedError
from agenttester.domain.runs.comparison import Change, Pair
from agenttester.domain.runs.result import (
    DECIDED,
    GRADED,
    INCOMPLETE,
    CheckResult,
    CheckVerdict,
    Turn,
    Verdict,
)
from agenttester.domain.runs.run import Result
from agenttester.domain.suites.case import EXPECTED_ANSWER, KEY_POINT, Check, GraderName, Step
from agenttester.domain.text import Span, one_line
from agenttester.domain.tone import Tone, tone_of
from agenttester.grading.checks.registry import build_check
from agenttester.i18n import _, ngettext, translated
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
    highlighted,
    muted,
    plain,
    rich,
    stacked,
    strong,
)
from agenttester.reports.labels.checks import check_sign, check_word, check_words
from agenttester.reports.labels.common import dotted, verdict_word
from agenttester.reports.labels.comparison import pair_note
from agenttester.reports.labels.comparison_groups import Group, groups_of
from agenttester.reports.labels.set_up import step_title
from agenttester.reports.run.data import ReportedCase, Standing, Subject
from agenttester.reports.run.excerpts import lines_of
from agenttester.reports.run.problems import contradiction_note, priority_badge, suggestion
from agenttester.reports.run.wording import (
    case_link,
    case_title,
    cause_of,
    expectation_text,
    explanation,
    overruled,
    quoted_list,
    reason,
    repeats_note,
    review_mark,
    review_note,
    standing_title,
    verdict_badge,
)

SHOWN_CHARACTERS = 10_000
_MOST_CHANGES = 100
_LONG_TEXT = 400  # Characters. In a narrow column, it would fill pages.
_OF_THE_EXACT_TEXT = ("equals", "one_of", "regex", "json_path")
_MARKUP = re.compile(r"[*`#\[]")


def change_blocks(subject: Subject) -> Iterator[Block]:
    if subject.comparison is None:
        return
    entries = {entry.case.id: entry for entry in (*subject.entries, *subject.removed)}
    groups = groups_of(subject.comparison, subject.changes)
    changed = {group: pairs for group, pairs in groups.items() if pairs and group is not Group.SAME}
    if changed:
        yield Heading(_("What changed"))
    titles = ("", _("Case and difference"), _("Before"), _("After"))
    columns = [Column(*pair) for pair in zip(titles, (1, 8.1, 2.75, 2.75), strict=True)]
    for group, pairs in changed.items():
        own = sorted(((entries[p.case.id], p) for p in pairs), key=lambda item: item[0].urgency)
        yield Heading(f"{group.word} ({len(own)})", 2)
        yield Table(columns, [_change_row(entry, pair) for entry, pair in own[:_MOST_CHANGES]])
        if len(own) > _MOST_CHANGES:
            yield Paragraph(rich(muted(_("and {n} more").format(n=len(own) - _MOST_CHANGES))))


def difference(entry: ReportedCase, pair: Pair) -> str:
    """Say what changed in the answer, and what the checks and the tester made of it."""
    said = translated(entry.change.what_changed) if entry.change and not pair.edited else ""
    note = _pair_note(pair)
    # The note on the checks says more of the same, unless the answer's own facts are named.
    if said not in note and ("→" in said or not note):
        note = dotted(said, note)
    return dotted(note, review_mark(pair.after) if pair.after and pair.after.overridden else None)


def _pair_note(pair: Pair) -> str:
    note, before, after = pair_note(pair).replace(" | ", " / "), pair.before, pair.after
    of_before = (
        before and after and before.verdict in INCOMPLETE and after.verdict not in INCOMPLETE
    )
    return _("Before: {reason}").format(reason=note) if of_before and not pair.edited else note


def case_blocks(subject: Subject, most: int | None = None) -> Iterator[Block]:
    """Yield a card for each case, up to `most`, beginning with those that need work."""
    yield Heading(_("All cases"))
    groups = [(standing_title(s), subject.with_standing(s)) for s in Standing]
    groups.append((_("Cases of the earlier run only"), subject.removed))
    total = len(subject.entries) + len(subject.removed)
    room = total if most is None else most
    for title, entries in groups:
        if entries and room > 0:
            yield Heading(f"{title} ({len(entries)})", 2)
            yield from map(_card, sorted(entries[:room], key=lambda entry: entry.number))
        room -= len(entries)
    if room < 0:
        text = ngettext(
            "{n} more case is in the exported report.",
            "{n} more cases are in the exported report.",
            -room,
        )
        yield Paragraph(rich(muted(text.format(n=-room))))


def expected_of(step: Step) -> list[str]:
    """Describe a step's checks, for when it has no check results."""

    def described(check: Check) -> str:
        try:
            return expectation_text(check.type, build_check(check).describe())
        except RefusedError:  # A run file may come from a version with other checks.
            return check.type

    return list(map(described, step.checks))


def _change_row(entry: ReportedCase, pair: Pair) -> Sequence[Rich]:
    return (
        rich(priority_badge(entry.case.priority)),
        rich(case_link(entry), one_line(difference(entry, pair), 400), between="\n"),
        rich(verdict_badge(pair.all_before)),
        rich(verdict_badge(pair.all_after)),
    )


def _card(entry: ReportedCase) -> Card:
    result, pair = entry.result, entry.pair
    before = pair.before if pair and pair.after and pair.change is not Change.SAME else None
    scored = result.score is not None and result.verdict in GRADED and not result.overridden
    score = _("Score {score}").format(score=result.score) if scored else None
    marked = _("Marked by the tester") if result.overridden else None
    aside = rich(
        muted(dotted(repeats_note(entry.attempts), score, marked)),
        priority_badge(entry.case.priority),
        verdict_badge(entry.attempts),
        between="  ",
    )
    is_one_question = len(entry.case.steps) == 1 and all(
        len(own.outcome.turns) <= 1 for own in (result, before) if own
    )
    body = (
        _question(result, before, entry.change)
        if is_one_question
        else _conversation(result, before)
    )
    if result.outcome.failed_set_up and not result.outcome.turns:
        body = iter(())  # It was not asked, and its note says why.
    notes = rich(*_notes(entry), between="\n")
    blocks = [*body, Paragraph(notes)] if notes else list(body)
    return Card(title=case_title(entry), aside=aside, anchor=entry.anchor, blocks=blocks)


def _question(
    result: Result, before: Result | None, change: AnswerChange | None
) -> Iterator[Table | Transcript]:
    step, turns = result.case.steps[0], result.outcome.turns
    said = turns[0].said if turns else step.text
    if one_line(said, SHOWN_CHARACTERS) != one_line(result.case.title, 200):
        yield Transcript([(_("Customer"), _marked(said))])
    expected = _expected(step, turns[-1].checks if turns else (), result)
    if before is None:
        spans = [
            s for c in result.outcome.checks if c.verdict is CheckVerdict.PASSED for s in c.spans
        ]
        actual = _answer(turns, spans, Tone.GOOD)
        yield _side_by_side((_("Expected"), 2, expected), (_("Actual"), 3, actual))
        return
    gone, new = (change.before_spans, change.after_spans) if change else ((), ())
    was, now = _answer(before.outcome.turns, gone, Tone.ACCENT), _answer(turns, new, Tone.ACCENT)
    yield _side_by_side(
        (_("Expected"), 1, expected), (_before_title(before), 1, was), (_("After"), 1, now)
    )


def _side_by_side(*cells: tuple[str, float, Answer]) -> Table:
    """Return a table of one row. Each cell is a title, a column weight and a text."""
    columns = [
        Column(title, weight * (2 if len(plain(rich(*lines_of(text)))) > _LONG_TEXT else 1))
        for title, weight, text in cells
    ]
    return Table(columns, [[text for *__, text in cells]])


def _conversation(
    result: Result, before: Result | None
) -> Iterator[Table | Transcript | Paragraph]:
    columns = [Column(_("Expected"), 2), Column(_("Actual"), 3)]
    rows = []
    for number, step in enumerate(result.case.steps):
        turns = [turn for turn in result.outcome.turns if turn.step == number]
        checks = turns[-1].checks if turns else ()
        title = muted(step_title(number, step.shared))
        expected = stacked(title, _expected(step, checks, result))
        lines = (stacked(muted(who), said) for who, said in _lines(turns))
        unsent = rich(muted(_("Not reached: {message}").format(message=one_line(step.text))))
        rows.append((expected, stacked(*lines) or unsent))
    yield Table(columns, rows)
    if before and (earlier := list(_lines(before.outcome.turns))):
        yield Paragraph(rich(strong(_before_title(before))))
        yield Transcript(earlier)


def _before_title(before: Result) -> str:
    return _("Before ({verdict})").format(verdict=verdict_word(before.verdict))


def _lines(turns: Iterable[Turn]) -> Iterator[tuple[str, Answer]]:
    for turn in turns:
        if turn.said:
            yield _("Customer"), _marked(turn.said)
        yield _("Agent"), _answer([turn])


def _expected(step: Step, checks: Sequence[CheckResult], result: Result) -> Answer:
    points = [_check(check, result) for check in checks] or [
        rich(muted("– "), text) for text in expected_of(step)
    ]
    return stacked(_marked(step.expected), rich(*points, between="\n")) or stacked(
        muted(_("No checks"))
    )


def _check(check: CheckResult, result: Result) -> Rich:
    passed = check.verdict is CheckVerdict.PASSED
    expected = one_line(expectation_text(check.type, check.expected), 600)
    if check.type == EXPECTED_ANSWER:
        expected = _("Expected answer")  # Its text stands above.
    # What the Words grader found shows in the answer and in the likely cause.
    evident = check.verdict in DECIDED and (passed or check.grader is GraderName.WORDS)
    # The reason below the table may say the same.
    evident |= bool(check.reasoning) and str(check.reasoning) in (result.outcome.reason or "")
    is_overruled = result.overridden and not passed and result.verdict is Verdict.PASSED
    found = ""
    if check.actual and check.type not in (KEY_POINT, EXPECTED_ANSWER):
        found = quoted_list([check_words(check.type, check.actual)])
    remark = dotted(
        None if check.verdict in DECIDED else check_word(check),
        None if evident else one_line(translated(check.reasoning), 2000) or found,
        _("overruled by the tester") if is_overruled else None,
    )
    sign = strong(
        check_sign(check), Tone.MUTED if is_overruled or check.left_out else tone_of(check.verdict)
    )
    return rich(sign, expected, muted(f"({remark})") if remark else None, between=" ")


def _answer(turns: Sequence[Turn], spans: Iterable[Span] = (), tone: Tone = Tone.PLAIN) -> Answer:
    """Return the first turn's reply, with its tool calls and hand-off."""
    if not (reply := turns[0].reply if turns else None):
        return stacked(muted(_("No answer")))
    said = _marked(reply.text, spans, tone, as_read=not any(map(is_about_form, turns[0].checks)))
    return stacked(said, muted(actions_of(reply)))


def actions_of(reply: Reply) -> str:
    calls = [event.name for event in reply.events_of(EventType.TOOL_CALL)]
    return dotted(
        _("Called {things}").format(things=one_line(", ".join(calls))) if calls else None,
        _("Handed off to a person") if reply.handed_off else None,
    )


def is_about_form(check: CheckResult) -> bool:
    """Whether a check failed on the exact text, so that Markdown must be shown unrendered."""
    exact = check.type in _OF_THE_EXACT_TEXT
    of_signs = check.type in ("contains", "not_contains") and bool(_MARKUP.search(check.expected))
    return check.verdict is CheckVerdict.FAILED and (exact or of_signs)


def _marked(
    text: str, spans: Iterable[Span] = (), tone: Tone = Tone.PLAIN, *, as_read: bool = False
) -> Answer:
    shown, marks = text[:SHOWN_CHARACTERS], ((span, tone) for span in spans)
    cut = _("… (cut here; the CSV export has the whole text)") if shown != text else ""
    return stacked(answer_of(shown, marks) if as_read else highlighted(shown, marks), muted(cut))


def _notes(entry: ReportedCase) -> Iterator[Rich | str]:
    result = entry.result
    if entry.pair and entry.pair.change is Change.NOT_COMPARABLE and not reason(result):
        yield rich(muted(_pair_note(entry.pair)))
    if entry.standing is not Standing.NEEDS_WORK:
        yield rich(Words(one_line(reason(result), 2000), Tone.WARN))
    accounts = [one_line(explanation(entry), 2000), review_note(result)]
    if entry.diagnosis:
        first, *accounts = [text for text in accounts if text] or [""]
        yield rich(strong(cause_of(entry), Tone.BAD), first, between=" · ")
    yield from accounts
    yield rich(muted(one_line(overruled(result), 2000)))
    if entry.diagnosis:
        yield rich(muted(contradiction_note(entry)))
        yield rich(muted("→"), suggestion(entry), between=" ")
