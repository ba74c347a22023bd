"""What to do about each case, and what was left unchecked."""

from collections.abc import Iterator, Sequence

from agenttester.analysis.causes.wording import remedy
from agenttester.domain.runs.assessment import FailureCause
from agenttester.domain.runs.result import FAILING, CheckVerdict, Verdict
from agenttester.domain.suites.case import KEY_POINT, Priority, forms_of
from agenttester.domain.text import one_line
from agenttester.domain.tone import Tone
from agenttester.i18n import _, ngettext
from agenttester.reports.document import (
    Block,
    Bullets,
    Heading,
    Rich,
    Words,
    badge,
    rich,
)
from agenttester.reports.labels.common import verdict_word
from agenttester.reports.run.data import ReportedCase, Standing, Subject
from agenttester.reports.run.wording import (
    Numbered,
    expectation_text,
    quoted_list,
    reason,
)


def open_point_blocks(subject: Subject, numbered: Numbered) -> Iterator[Block]:
    if points := list(_open_points(subject, numbered)):
        yield Heading(_("Open points"))
        yield Bullets(points)


def priority_badge(priority: Priority) -> Words:
    return badge(priority, Tone.PLAIN if priority is Priority.P0 else Tone.MUTED)


def suggestion(entry: ReportedCase) -> str:
    """Say how to fix a case, as concretely as its checks and the business facts allow."""
    from agenttester.analysis.causes.failing_step import failing_step  # It loads the language data.

    if entry.diagnosis is None:
        return ""
    cause, outcome = entry.diagnosis.cause, entry.result.outcome
    if entry.is_faulted_by_tester and outcome.verdict not in FAILING:
        return _remedy(entry)
    if outcome.verdict is Verdict.FLOW_ABORTED:
        return _("Repair the flow at the step where it aborted.")
    if entry.contradiction and (facts := entry.contradiction.citations):
        text = _("Correct the agent's source to match the facts: {fact}")
        return text.format(fact=quoted_list([facts[0].text]))
    before = entry.pair and not entry.pair.edited and entry.pair.before
    if entry.pair and before and before.verdict is Verdict.PASSED and entry.result.ran_to_the_end:
        if before.outcome.handed_off and not outcome.handed_off:
            return _("Restore the hand-off to a person.")
        if tools := entry.pair.tools_gone:
            return _("Find out why the agent no longer calls {tools}.").format(
                tools=quoted_list(tools)
            )
    step = failing_step(entry.case, outcome)
    if (
        step is None
        or cause in (FailureCause.FORMAT, FailureCause.TEST_IS_WRONG)
        or entry.standing is not Standing.NEEDS_WORK
    ):
        return _remedy(entry)
    wanted = [
        next(iter(forms_of(check.expected)), "") if check.type == KEY_POINT else check.expected
        for check in step.failed
        if check.type in (KEY_POINT, "contains")
    ]
    if wanted and cause is FailureCause.WRONG_INFORMATION:
        text = _("Correct the agent's source, so that the answer says {points}.")
        return text.format(points=quoted_list(wanted))
    if (
        step.expected
        and step.failed
        and all(c.verdict is CheckVerdict.FAILED or c.is_quiet for c in step.checks)
    ):
        text = _("Give the agent what it needs for this answer: {answer}")
        return text.format(answer=quoted_list([step.expected]))
    if wanted:
        return _("Make sure that the answer includes {points}.").format(points=quoted_list(wanted))
    if banned := [check.expected for check in step.failed if check.type == "not_contains"]:
        return _("Keep the agent from saying {points}.").format(points=quoted_list(banned))
    if step.failed:
        checks = quoted_list(expectation_text(check.type, check.expected) for check in step.failed)
        return _("Change the agent, so that it meets {checks}.").format(checks=checks)
    return _remedy(entry)


def _remedy(entry: ReportedCase) -> str:
    assert entry.diagnosis
    if not entry.is_faulted_by_tester:
        return remedy(entry.diagnosis.cause)
    if entry.result.review and entry.result.review.note:
        return _("Change the answer as the tester's note says.")
    return _("Agree with the tester on a better answer, and give it to the agent.")


def contradiction_note(entry: ReportedCase) -> str:
    """Explain why a case is listed to be fixed although no check failed."""
    if entry.standing is Standing.NEEDS_WORK:
        return ""
    return _("No check failed, but the answer contradicts the business facts.")


def _open_points(subject: Subject, numbered: Numbered) -> Iterator[Rich]:
    def point(text: str, entries: Sequence[ReportedCase]) -> Rich:
        return rich(text.format(n=len(entries)), numbered(entries), between=" ")

    alike: dict[tuple[Verdict, str], list[ReportedCase]] = {}
    for entry in subject.with_standing(Standing.NO_VERDICT):
        if not entry.result.outcome.failed_set_up:  # The top of the report names those.
            alike.setdefault((entry.result.verdict, reason(entry.result)), []).append(entry)
    for verdict in dict.fromkeys(verdict for verdict, __ in alike):
        reasons = [why for own, why in alike if own is verdict]
        entries = [entry for why in reasons for entry in alike[verdict, why]]
        text = ngettext(
            "{n} case has no verdict ({verdict}).",
            "{n} cases have no verdict ({verdict}).",
            len(entries),
        ).format(n=len(entries), verdict=verdict_word(verdict))
        shared = one_line(reasons[0]) if len(reasons) == 1 else ""
        yield rich(text, shared, numbered(entries), between=" ")
    if entries := subject.with_standing(Standing.UNCHECKED):
        text = ngettext(
            "{n} case has no checks of its own, so its answer needs reading.",
            "{n} cases have no checks of their own, so their answers need reading.",
            len(entries),
        )
        yield point(text, entries)
    if entries := [entry for entry in subject.entries if entry.attempts.flaky]:
        text = ngettext(
            "{n} case is flaky: it passes on some attempts and fails on others.",
            "{n} cases are flaky: they pass on some attempts and fail on others.",
            len(entries),
        )
        yield point(text, entries)
    unfailed = (entry for entry in subject.entries if entry.standing is not Standing.NEEDS_WORK)
    if entries := [entry for entry in unfailed if entry.contradiction]:
        text = ngettext(
            "{n} case did not fail, but its answer contradicts the business facts.",
            "{n} cases did not fail, but their answers contradict the business facts.",
            len(entries),
        )
        yield point(text, entries)
