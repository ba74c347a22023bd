"""The table of check types, and the way from a stored check to its result."""

from pydantic import ValidationError

from agenttester.domain.case import KEY_POINT, Check
from agenttester.domain.errors import RefusedError
from agenttester.domain.result import CheckResult, CheckVerdict
from agenttester.grading.check import CheckType, Evidence
from agenttester.grading.key_point import KeyPoint
from agenttester.i18n import _

# Saved cases and suite files hold these names.
CHECK_TYPES: dict[str, type[CheckType]] = {
    KEY_POINT: KeyPoint,
}


def build_check(check: Check) -> CheckType:
    check_type = CHECK_TYPES.get(check.type)
    if check_type is None:
        raise RefusedError(
            _('There is no check called "{name}". Use one of these: {names}.').format(
                name=check.type, names=", ".join(CHECK_TYPES)
            )
        )
    try:
        return check_type.model_validate(check.settings)
    except ValidationError as error:
        raise RefusedError(_in_plain_words(error, check_type)) from error


async def grade_check(check: Check, evidence: Evidence) -> CheckResult:
    """A check that cannot be built is an error in the result, so that the paid reply is kept."""
    try:
        built = build_check(check)
    except RefusedError as error:
        return CheckResult(
            type=check.type, expected="", verdict=CheckVerdict.ERROR, reasoning=str(error)
        )
    return await built.grade(evidence)


def _in_plain_words(error: ValidationError, check_type: type[CheckType]) -> str:
    problem = error.errors()[0]
    match problem["type"]:
        case "value_error":
            return str(problem["ctx"]["error"])
        case "missing":
            message = _('The check "{check}" needs the setting "{setting}". Add it.')
        case "extra_forbidden":
            message = _('The check "{check}" has no setting "{setting}". Remove it.')
        case _:
            message = _('The check "{check}" cannot use this value for "{setting}". Correct it.')
    return message.format(check=_(check_type.title), setting=".".join(map(str, problem["loc"])))
