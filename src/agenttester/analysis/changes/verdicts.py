"""What the checks and marks of two results tell about a change of the answer."""

from collections.abc import Iterator

from agenttester.analysis.causes.failing_step import OF_CONTENT
from agenttester.analysis.changes.difference import Difference
from agenttester.domain.runs.result import DECIDED, GRADED, CheckResult, CheckVerdict, Verdict
from agenttester.domain.runs.run import Result
from agenttester.domain.suites.case import EXPECTED_ANSWER, KEY_POINT, forms_of
from agenttester.domain.text import one_line
from agenttester.grading.checks.registry import CHECK_TYPES
from agenttester.i18n import _, joined_sentences

# Other checks are about time, form or actions, and can turn while the answer says the same.
_OF_WHAT_IS_SAID = OF_CONTENT | {"judge", "contains", "not_contains"}

Turned = tuple[CheckResult, CheckResult]


def turned_checks(before: Result, after: Result) -> list[Turned]:
    """Return the checks that went from passed to failed or back, those that fail now first."""
    earlier, later = (
        {(t.step, check.type, check.expected): check for t in r.outcome.turns for check in t.checks}
        for r in (before, after)
    )
    pairs = ((earlier[key], check) for key, check in later.items() if key in earlier)
    turned = [(was, now) for was, now in pairs if {was.verdict, now.verdict} == DECIDED]
    return sorted(turned, key=lambda pair: pair[1].verdict is CheckVerdict.PASSED)


def are_judged_apart(before: Result, after: Result) -> bool:
    """Whether a person, or else a check on what is said, found one answer right and one wrong."""
    if before.review or after.review:
        return _have_opposite_verdicts(before, after)
    return any(now.type in _OF_WHAT_IS_SAID for _was, now in turned_checks(before, after))


def meet_the_same_points(before: Result, after: Result) -> bool:
    """Whether both answers passed, and both say all that the same key points ask for."""

    def met(result: Result) -> list[str] | None:
        checks = [check for check in result.outcome.checks if check.type in OF_CONTENT]
        if result.verdict is Verdict.PASSED and all(
            c.verdict is CheckVerdict.PASSED for c in checks
        ):
            return [check.expected for check in checks if not check.only_forbids]
        return None

    return bool(met(before)) and met(before) == met(after)


def changed_verdicts(before: Result, after: Result) -> Iterator[Difference]:
    """Name the checks that were lost or gained, or else the mark that turned the verdict."""
    turned = turned_checks(before, after)
    for was, now in turned:
        text = _("Lost: {checks}") if now.verdict is CheckVerdict.FAILED else _("Gained: {checks}")
        # A check's spans are positions in its own step's reply.
        is_one_reply = len(before.outcome.turns) == len(after.outcome.turns) == 1
        spans = (was.spans, now.spans) if is_one_reply else ((), ())
        yield Difference(text.format(checks=_named(now)), *spans, sure=now.type != EXPECTED_ANSWER)
    if not turned and _have_opposite_verdicts(before, after):
        passes = after.verdict is Verdict.PASSED
        if after.overridden:
            yield Difference(_("Marked good") if passes else _("Marked bad"), sure=False)
        else:
            yield Difference(_("Now passes") if passes else _("No longer passes"), sure=False)


def _have_opposite_verdicts(before: Result, after: Result) -> bool:
    verdicts = [before.verdict, after.verdict]
    return GRADED.issuperset(verdicts) and verdicts.count(Verdict.PASSED) == 1


def _named(check: CheckResult) -> str:
    expected = one_line(check.expected, 80)
    if check.type == KEY_POINT:
        return one_line(next(iter(forms_of(check.expected)), expected), 80)
    if check.type == "contains" or check.type not in CHECK_TYPES:
        return expected
    if not CHECK_TYPES[check.type].model_fields:  # Its title is all that it expects.
        return _(CHECK_TYPES[check.type].title)
    return joined_sentences(_(CHECK_TYPES[check.type].title), expected, separator=": ")
