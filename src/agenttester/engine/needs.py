"""What a case needs besides the agent: a model, and helpers."""

from collections.abc import Sequence

from agenttester.domain.case import Case, Check, Step, StepKind
from agenttester.domain.errors import RefusedError
from agenttester.domain.helper import Helper, HelperKind, helper_named
from agenttester.grading.checks import CHECK_TYPES, build_check
from agenttester.grading.helpers import helper_uses_model
from agenttester.i18n import _


def check_uses_model(check: Check) -> bool:
    if getattr(CHECK_TYPES.get(check.type), "uses_model", False) is False:
        return False  # Known from its class, which spares building it.
    try:
        return build_check(check).uses_model
    except RefusedError:
        return False


def generator_of(step: Step, helpers: Sequence[Helper]) -> Helper | None:
    if step.kind is not StepKind.GENERATE:
        return None
    return helper_named(helpers, step.text, HelperKind.GENERATOR)


def least_model_calls(case: Case, helpers: Sequence[Helper]) -> int:
    """If every step is reached, and passes at once."""
    calls = 0
    for step in case.steps:
        if step.kind is StepKind.SIMULATE:
            calls += min(2, step.max_turns)  # One to speak, and one to leave.
        elif generator := generator_of(step, helpers):
            calls += helper_uses_model(generator)
        calls += sum(map(check_uses_model, step.checks))
    return calls


def obstacle(step: Step, *, first: bool, helpers: Sequence[Helper], has_model: bool) -> str | None:
    """Why the step's message cannot be made."""
    match step.kind:
        case StepKind.PRESS if first:
            return _("There is no button to press before the first reply. Add a step before it.")
        case StepKind.SIMULATE if not has_model:
            return _("A simulated customer needs a model. Add one.")
        case StepKind.GENERATE:
            if (generator := generator_of(step, helpers)) is None:
                text = _("There is no generator named “{name}”. Create it, or choose another.")
                return text.format(name=step.text)
            if not has_model and helper_uses_model(generator):
                return _("The generator “{name}” needs a model. Add one.").format(name=step.text)
    return None
