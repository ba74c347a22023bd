"""Lists the types of check, builds a check from its stored settings, and grades it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from agenttester.domain.agents.agent import Model
from agenttester.domain.agents.asking import NoAnswerError
from agenttester.domain.errors import RefusedError
from agenttester.domain.runs.result import CheckResult, CheckVerdict
from agenttester.domain.suites.case import (
    EXPECTED_ANSWER,
    GRADER,
    KEY_POINT,
    Check,
    GraderName,
    is_exact,
)
from agenttester.grading.checks.base import CheckType, Evidence
from agenttester.grading.checks.custom import Custom
from agenttester.grading.checks.event_checks import (
    Buttons,
    Handoff,
    Intent,
    NamedEvent,
    Slot,
    ToolCall,
)
from agenttester.grading.checks.facts_check import TrueToFacts
from agenttester.grading.checks.fields import validated
from agenttester.grading.checks.json_check import JsonPath
from agenttester.grading.checks.judge import Judge
from agenttester.grading.checks.key_point import (
    ClaimCheck,
    ExpectedAnswer,
    KeyPoint,
    grade_together,
)
from agenttester.grading.checks.manner_checks import MannerCheck
from agenttester.grading.checks.observing import NothingToCheckError, NotObservedError
from agenttester.grading.checks.ready_made import READY_MADE
from agenttester.grading.checks.text_checks import Contains, Equals, NotContains, OneOf, Regex
from agenttester.grading.checks.time_check import MaxSeconds
from agenttester.grading.graders import asks_model, uses_pack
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
    ExpectedAnswer,
    *READY_MADE,
)
CHECK_TYPES = {check_type.type_name: check_type for check_type in _TYPES}


def build_check(check: Check) -> CheckType:
    check_type = CHECK_TYPES.get(check.type)
    if check_type is None:
        message = _('There is no check called "{name}". Use one of these: {names}.')
        raise RefusedError(message.format(name=check.type, names=", ".join(CHECK_TYPES)))
    return validated(check_type, check.settings, _(check_type.title))


@dataclass(frozen=True, slots=True)
class CheckBatch:
    """Checks that are graded together. `places` holds their indexes in the step."""

    places: tuple[int, ...]
    grader: GraderName | None
    paid: bool  # It takes one call to the model, unless the rules or an earlier call settle it.
    assesses: bool = False  # It shares its work, and any call, with the assessment.

    @property
    def slow(self) -> bool:
        return self.paid or self.assesses or uses_pack(self.grader)


def grader_of(check: Check, suite_grader: GraderName) -> GraderName | None:
    if check.type not in (KEY_POINT, EXPECTED_ANSWER):
        return None
    return GraderName(check.settings.get(GRADER) or suite_grader)


def is_worth_regrading(check: Check, result: CheckResult, better: GraderName) -> bool:
    """Whether grading a stored result again with the grader `better` could change its verdict."""
    if better is GraderName.MEANING:
        return result.awaits_pack
    if result.grader is None or (check.type == KEY_POINT and is_exact(check.settings["text"])):
        return False
    was_judged = result.grader is GraderName.JUDGE and result.verdict is not CheckVerdict.ERROR
    return result.verdict is not CheckVerdict.PASSED and not was_judged


def batches_of(
    checks: Sequence[Check], suite_grader: GraderName, model: Model | None
) -> list[CheckBatch]:
    """Group a step's checks into batches, with the quick ones first and the paid ones last."""
    batches = []
    by_grader: dict[GraderName, list[int]] = {}
    of_manner = []
    for place, check in enumerate(checks):
        check_type = CHECK_TYPES.get(check.type, CheckType)
        if grader := grader_of(check, suite_grader):
            by_grader.setdefault(grader, []).append(place)
        elif issubclass(check_type, MannerCheck):
            of_manner.append(place)
        else:
            assesses = check_type is TrueToFacts
            batches.append(CheckBatch((place,), None, check_type.uses_model, assesses))
    if of_manner:
        batches.append(CheckBatch(tuple(of_manner), None, bool(model and model.is_fit_to_judge)))
    batches += [
        CheckBatch(tuple(places), grader, asks_model(grader, model))
        for grader, places in by_grader.items()
    ]
    return sorted(batches, key=lambda batch: (batch.paid, batch.grader is not None))


async def grade_check(check: Check, evidence: Evidence) -> CheckResult:
    return (await grade_batch([check], evidence))[0]


async def grade_batch(checks: Sequence[Check], evidence: Evidence) -> list[CheckResult]:
    """Grade a batch of checks. Errors become results, so that the paid reply is not lost."""
    verdict, raw = CheckVerdict.ERROR, None
    try:
        built = [build_check(check).filled(evidence.values) for check in checks]
        if claim_checks := [check for check in built if isinstance(check, ClaimCheck)]:
            results = await grade_together(claim_checks, evidence)
        else:
            results = [await check.grade(evidence) for check in built]
        return [
            replace(result, only_forbids=True)
            if result.verdict is CheckVerdict.PASSED and await check.only_forbids(evidence)
            else result
            for check, result in zip(built, results, strict=True)
        ]
    except NothingToCheckError as error:
        unseen = (undecided(c, evidence, str(error), CheckVerdict.CANNOT_OBSERVE) for c in checks)
        return [replace(r, left_out=c.for_all) for c, r in zip(checks, unseen, strict=True)]
    except NotObservedError as error:
        verdict, reason = CheckVerdict.CANNOT_OBSERVE, str(error)
    except NoAnswerError as error:
        reason, raw = str(error), error.raw
    except RefusedError as error:
        reason = str(error)
    except RecursionError:
        reason = _("The reply's data is nested too deeply to be checked.")
    return [undecided(check, evidence, reason, verdict, raw) for check in checks]


def undecided(
    check: Check,
    evidence: Evidence,
    reason: str,
    verdict: CheckVerdict = CheckVerdict.ERROR,
    raw: str | None = None,
) -> CheckResult:
    """Return the result of a check that could not be graded."""
    try:
        expected = build_check(check).filled(evidence.values).describe()
    except RefusedError:
        expected = ""
    grader = grader_of(check, evidence.grader)
    return CheckResult(
        type=check.type,
        expected=expected,
        verdict=verdict,
        reasoning=reason,
        raw=raw,
        grader=GraderName.WORDS if grader is GraderName.AUTO else grader,
    )
