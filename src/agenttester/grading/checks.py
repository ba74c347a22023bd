"""The table of check types, and the way from a stored check to its result."""

from agenttester.domain.asking import NoAnswerError
from agenttester.domain.case import Check
from agenttester.domain.errors import RefusedError
from agenttester.domain.result import CheckResult, CheckVerdict
from agenttester.grading.check import CheckType, Evidence
from agenttester.grading.custom import Custom
from agenttester.grading.event_checks import Buttons, Handoff, Intent, NamedEvent, Slot, ToolCall
from agenttester.grading.fields import validated
from agenttester.grading.json_check import JsonPath
from agenttester.grading.judge import Judge
from agenttester.grading.key_point import KeyPoint
from agenttester.grading.observing import NotObservedError
from agenttester.grading.text_checks import Contains, Equals, NotContains, OneOf, Regex
from agenttester.grading.time_check import MaxSeconds
from agenttester.i18n import _

_TYPES: tuple[type[CheckType], ...] = (
    KeyPoint,
    Contains,
    NotContains,
    Equals,
    OneOf,
    Regex,
    Buttons,
    Intent,
    Slot,
    ToolCall,
    NamedEvent,
    Handoff,
    JsonPath,
    MaxSeconds,
    Judge,
    Custom,
)
CHECK_TYPES = {check_type.type_name: check_type for check_type in _TYPES}


def build_check(check: Check) -> CheckType:
    check_type = CHECK_TYPES.get(check.type)
    if check_type is None:
        raise RefusedError(
            _('There is no check called "{name}". Use one of these: {names}.').format(
                name=check.type, names=", ".join(CHECK_TYPES)
            )
        )
    return validated(check_type, check.settings, _(check_type.title))


async def grade_check(check: Check, evidence: Evidence) -> CheckResult:
    """A check that reaches no verdict still gives a result, so that the paid reply is kept."""
    expected, verdict, raw = "", CheckVerdict.ERROR, None
    try:
        built = build_check(check).filled(evidence.values)
        expected = built.describe()
        return await built.grade(evidence)
    except NotObservedError as error:
        verdict, reason = CheckVerdict.CANNOT_OBSERVE, str(error)
    except NoAnswerError as error:
        reason, raw = str(error), error.raw
    except RefusedError as error:
        reason = str(error)
    except RecursionError:
        reason = _("The reply's data is nested too deeply to be checked.")
    return CheckResult(
        type=check.type, expected=expected, verdict=verdict, reasoning=reason, raw=raw
    )
