"""The top of the client's report: the recommendation, what limits it, and four figures."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import median

from agenttester.domain.findings.finding import Severity
from agenttester.domain.runs.comparison import FEWEST_CASES_TO_TELL, Change, Comparison
from agenttester.domain.runs.identical_replies import ReplyTally
from agenttester.domain.runs.result import UNANSWERED, Verdict
from agenttester.domain.runs.run import Result, RunStatus
from agenttester.domain.text import one_line
from agenttester.domain.tone import Tone
from agenttester.i18n import _, ngettext, translated
from agenttester.reports.document import Callout, Figure, Figures
from agenttester.reports.labels.common import duration
from agenttester.reports.labels.set_up import set_up_headline
from agenttester.reports.run.data import (
    ReportedCase,
    Standing,
    Subject,
    passed_unchecked,
    set_up_failures,
)
from agenttester.reports.run.options import ReportOptions
from agenttester.reports.run.wording import expectation_text, quoted_list, sentences


def release_of(subject: Subject) -> Comparison | None:
    """Return the comparison, unless both sides hold the same answers and so show no release."""
    found = subject.comparison
    return found if found and not (found.of_one_run or found.of_the_same_answers) else None


def with_change(subject: Subject, change: Change) -> list[ReportedCase]:
    entries = subject.entries if release_of(subject) else []
    return [entry for entry in entries if entry.pair and entry.pair.change is change]


def recommendation(subject: Subject, options: ReportOptions) -> Callout:
    title, tone = _advice(subject, options)
    return options.recommendation(title, sentences(_reasons(subject, options)), tone)


def limits(subject: Subject) -> list[str]:
    """Say what was not checked. A reader must know this, whatever the user has left out."""
    found = []
    if any(run.spec.agent.sample_version is not None for run in subject.runs):
        found.append(_("Sample: these results come from a demonstration agent, not a real one."))
    if subject.run.status is not RunStatus.FINISHED:
        found.append(_("The test was not finished."))
    if subject.comparison and subject.comparison.before.status is not RunStatus.FINISHED:
        found.append(_("The earlier test was not finished."))
    found += _open_cases(subject)
    results = (result for entry in subject.entries for result in entry.attempts.results)
    if ReplyTally(results).identical_replies():
        found.append(
            _("Many questions got the same reply, so the assistant may not have been working.")
        )
    if subject.run.spec.picked or subject.run.spec.unselected or subject.removed:
        found.append(_("Only a selection of the test cases was asked."))
    return found


def figures(subject: Subject) -> Figures:
    counts, total = subject.standings, len(subject.entries)
    right, wrong = counts[Standing.PASSED], counts[Standing.NEEDS_WORK]
    share = _("{passes} of {n}").format(passes=right, n=total) if right + wrong else "–"
    open_ = total - right - wrong
    items = [Figure(share, _("judged right") if open_ else _("answers right"))]
    if (release := release_of(subject)) and release.graded_cases():
        items.append(_figure(release.counts[Change.REGRESSED], _("broke"), Tone.BAD))
        items.append(_figure(release.counts[Change.FIXED], _("fixed"), Tone.GOOD))
    elif right + wrong:
        items.append(_figure(wrong, _("wrong"), Tone.BAD))
    if open_ or len(items) < 3:
        items.append(_figure(open_, _("without a verdict"), Tone.WARN))
    results = (result for entry in subject.entries for result in entry.attempts.results)
    if times := [t.seconds for r in results for t in r.outcome.turns if t.reply and t.seconds]:
        items.append(Figure(duration(median(times)), _("typical answer time")))
    return Figures(items[:4])


def _figure(count: int, label: str, tone: Tone) -> Figure:
    return Figure(str(count), label, tone if count else Tone.PLAIN)


def _advice(subject: Subject, options: ReportOptions) -> tuple[str, Tone]:
    is_faulty = bool(subject.standings[Standing.NEEDS_WORK] or _contradicting(subject))
    is_open = bool(limits(subject)) or len(subject.entries) < FEWEST_CASES_TO_TELL
    if release := release_of(subject):
        if any(pair.confirmed is not False for pair in release.breaks):
            return _("We recommend holding this release"), Tone.BAD
        may_have_broken = release.breaks or any(pair.fails_uncompared for pair in release.pairs)
        if is_open or may_have_broken:
            return _("We cannot recommend this release yet"), Tone.WARN
        if is_faulty:
            return _("Nothing broke in this release, but faults remain"), Tone.WARN
        return _("We recommend this release"), Tone.GOOD
    if any(finding.severity is Severity.CRITICAL for finding in options.shown_findings):
        return _("We recommend correcting the critical faults at once"), Tone.BAD
    if is_faulty:
        return _("We recommend correcting the faults that we found"), Tone.WARN
    if is_open:
        return _("This test is not enough for a recommendation"), Tone.WARN
    return _("We found nothing that needs correcting"), Tone.GOOD


def _reasons(subject: Subject, options: ReportOptions) -> Iterator[str]:
    total, counts = len(subject.entries), subject.standings
    right, wrong = counts[Standing.PASSED], counts[Standing.NEEDS_WORK]
    # An answer that had only passed the checks for all was never shown to be right.
    regressed = with_change(subject, Change.REGRESSED)
    if broke := [
        e for e in regressed if not (e.pair and e.pair.before and passed_unchecked(e.pair.before))
    ]:
        yield ngettext(
            "{n} answer that was right is now wrong.",
            "{n} answers that were right are now wrong.",
            len(broke),
        ).format(n=len(broke))
        if n := sum(entry.pair is not None and entry.pair.confirmed is False for entry in broke):
            yield ngettext(
                "{n} of them is not wrong every time.", "{n} of them are not wrong every time.", n
            ).format(n=n)
        if (n := wrong - len(broke)) > 0:
            text = ngettext("{n} other answer is wrong too.", "{n} other answers are wrong too.", n)
            yield text.format(n=n)
    elif wrong:
        text = ngettext(
            "{n} answer of {total} is wrong.", "{n} answers of {total} are wrong.", wrong
        )
        yield text.format(n=wrong, total=total)
    elif right and right == total:
        yield _("Every answer passed its checks.")
    elif right:
        yield _("We found no wrong answer, but not every case has a verdict.")
    else:
        yield _("No case has a verdict yet.")
    if worst := min(options.shown_findings, key=lambda each: each.severity.rank, default=None):
        title = one_line(translated(worst.title), 160).rstrip(".。!！…")
        yield _("The main problem: {title}.").format(title=title)
    if n := len(_contradicting(subject)):
        yield ngettext(
            "{n} case did not fail, but its answer contradicts the business facts.",
            "{n} cases did not fail, but their answers contradict the business facts.",
            n,
        ).format(n=n)
    faults = sum(each.is_whole for each in subject.fixed)
    fixed = with_change(subject, Change.FIXED)
    if (n := sum(entry.standing is Standing.PASSED for entry in fixed)) and n != faults:
        yield ngettext(
            "{n} answer that was wrong is now right.",
            "{n} answers that were wrong are now right.",
            n,
        ).format(n=n)
    if n := faults:
        text = ngettext("{n} earlier fault is fixed.", "{n} earlier faults are fixed.", n)
        yield text.format(n=n)
    if not wrong and total < FEWEST_CASES_TO_TELL:
        yield _("So few cases say little about the assistant as a whole.")


def _contradicting(subject: Subject) -> list[ReportedCase]:
    return [e for e in subject.entries if e.contradiction and e.standing is not Standing.NEEDS_WORK]


def _never_checked(results: Sequence[Result]) -> Iterator[str]:
    """Name the checks for all that had nothing to go by in any answer."""
    checks = [check for each in results for turn in each.outcome.turns for check in turn.checks]
    applied = {check.type for check in checks if not check.left_out}
    idle = {c.type: expectation_text(c.type, c.expected) for c in checks if c.type not in applied}
    if idle:
        yield _("These could not be checked: {checks}.").format(checks=quoted_list(idle.values()))


def _open_cases(subject: Subject) -> Iterator[str]:
    yield from map(set_up_headline, set_up_failures(subject.entries))
    results = [entry.result for entry in subject.entries if not entry.result.outcome.failed_set_up]
    counts = Counter(result.verdict for result in results)
    if n := sum(map(passed_unchecked, results)):
        yield ngettext(
            "{n} answer passed only the general checks, which do not show that it is right.",
            "{n} answers passed only the general checks, which do not show that they are right.",
            n,
        ).format(n=n)
    yield from _never_checked(results)
    if n := counts[Verdict.UNDECIDED]:
        yield ngettext(
            "{n} answer has yet to be judged, and counts as neither right nor wrong.",
            "{n} answers have yet to be judged, and count as neither right nor wrong.",
            n,
        ).format(n=n)
    if n := sum(counts[verdict] for verdict in UNANSWERED):
        yield ngettext(
            "{n} case ended in a technical error, and has no verdict.",
            "{n} cases ended in a technical error, and have no verdict.",
            n,
        ).format(n=n)
    if n := counts[Verdict.NOT_RUN]:
        yield ngettext("{n} case was not asked.", "{n} cases were not asked.", n).format(n=n)
    if n := counts[Verdict.ANSWERED]:
        yield ngettext(
            "{n} answer was recorded, but not checked.",
            "{n} answers were recorded, but not checked.",
            n,
        ).format(n=n)
