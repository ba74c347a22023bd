"""Turns an observation into a case that replays the buyer's messages."""

from agenttester.app.suites.suites import add_new_cases, suite_named
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.audits.audit import Journey, Observation
from agenttester.domain.suites.case import Case, Check, Origin, Step, StepKind, Suite
from agenttester.domain.text import one_line
from agenttester.i18n import _


def add_regression_case(
    workspace: Workspace, journey: Journey, finding: Observation
) -> tuple[Suite, bool]:
    """Add the case to the suite of audit findings. Return the suite and whether the case is new."""
    if finding.is_problem:
        # The quoted words are not forbidden: a reply that only lacked something may keep them.
        text = _(
            "The reply takes up the customer's message, and is free of this problem: {problem}"
        )
        criterion = text.format(problem=finding.text)
    else:
        criterion = _("The reply still has this merit: {merit}").format(merit=finding.text)
    check = Check("judge", {"criterion": criterion})
    steps = tuple(
        Step(
            kind=StepKind.PRESS if turn.pressed and number else StepKind.SAY,
            text=turn.said,
            checks=(check,) if number == finding.turn else (),
        )
        for number, turn in enumerate(journey.turns[: finding.turn + 1])
    )
    case = Case(
        name=one_line(finding.text, 120), steps=steps, tags=("audit",), origin=Origin.GENERATED
    )
    with workspace.edits.making(_("Make a regression case")) as editor:
        suite = suite_named(editor, _("Audit findings"))
        return suite, bool(add_new_cases(editor, suite, [case]))
