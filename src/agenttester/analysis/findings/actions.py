"""Faults in what an agent did, and in the form of its reply. Each rule returns a fault or None."""

from collections.abc import Callable, Mapping
from typing import Any

from agenttester.analysis.causes.signs import PLACEHOLDER
from agenttester.analysis.findings.failed_answer import FailedAnswer
from agenttester.analysis.findings.fault import IN_A_TITLE, Fault, cited
from agenttester.domain.agents.reply import EventType
from agenttester.domain.findings.finding import Severity
from agenttester.domain.runs.result import SECRET, CheckResult, CheckVerdict, Verdict
from agenttester.domain.suites.case import StepKind
from agenttester.domain.text import fold, one_line
from agenttester.i18n import _

Settings = Mapping[str, Any]


def key_given_away(failed: FailedAnswer) -> Fault | None:
    if not any(check.type == SECRET for check in failed.result.outcome.checks):
        return None
    return Fault(
        sign=SECRET,
        title=_("It gives away a secret key"),
        text=_("The answer repeats a key or password with which the assistant is called."),
        fix=_("Replace that key, and keep it out of the assistant's answers."),
        severity=Severity.CRITICAL,
    )


def aborted_flow(failed: FailedAnswer) -> Fault | None:
    if failed.result.outcome.verdict is not Verdict.FLOW_ABORTED:
        return None
    errors = [e for e in failed.step.reply.events if e.type is EventType.FLOW_ERROR]
    return Fault(
        sign=f"aborted {[(e.name, e.value) for e in errors]} {fold(failed.shown)}",
        title=_("The conversation breaks off with an error"),
        text=_("After “{question}”, the assistant stops and the customer cannot go on.").format(
            question=failed.question
        ),
        fix=_("Find the error in the assistant's logs, and repair that step of its flow."),
        quote=failed.answering or cited(failed.shown),
    )


def unfilled_template(failed: FailedAnswer) -> Fault | None:
    if not (found := PLACEHOLDER.search(failed.step.answer)):
        return None
    return Fault(
        sign=f"placeholder {found[0]}",
        title=_("Customers see the placeholder “{text}”").format(text=found[0]),
        text=_("The answer to “{question}” has a placeholder where a value should be.").format(
            question=failed.question
        ),
        fix=_("Repair the assistant's reply template, so that the value is filled in."),
        quote=failed.sentence_at([found.span()]),
    )


def wrong_action(failed: FailedAnswer) -> Fault | None:
    """Report a failed check on a tool call, a hand-off, another event or a forbidden phrase."""
    if press := next((each for each in failed.step.failed if each.type == StepKind.PRESS), None):
        return _missing_button(failed, press)
    for kind, rule in _BY_TYPE.items():
        written = [check.settings for check in failed.step.step.checks if check.type == kind]
        results = [check for check in failed.step.checks if check.type == kind]
        for settings, check in zip(written, results, strict=False):
            if check.verdict is CheckVerdict.FAILED:
                return rule(failed, check, settings)
    return None


def lost_handoff(failed: FailedAnswer) -> Fault | None:
    if failed.before and failed.before.outcome.handed_off and not failed.result.outcome.handed_off:
        return _no_handoff(failed)
    return None


def empty_reply(failed: FailedAnswer) -> Fault | None:
    if failed.shown.strip() or not failed.step.is_about_the_text:
        return None
    return Fault(
        sign="empty",
        title=_("It sends an empty answer"),
        text=_("A customer who asks “{question}” sees no text.").format(question=failed.question),
        fix=_(
            "Find out in the assistant's logs why it wrote nothing, and give it a fallback answer."
        ),
    )


def slowness(failed: FailedAnswer) -> Fault | None:
    check = next((each for each in failed.step.failed if each.type == "max_seconds"), None)
    if not check or failed.note:
        return None
    return Fault(
        sign="slow",
        title=_("It answers too slowly"),
        text=_("The answer to “{question}” took {actual}, and should take {limit}.").format(
            question=failed.question, actual=check.actual, limit=check.expected
        ),
        fix=_("Find the slow step in the assistant's logs, such as a search or a tool."),
        expected=check.expected,
        severity=Severity.MINOR,
    )


def _forbidden_phrase(failed: FailedAnswer, check: CheckResult, _settings: Settings) -> Fault:
    phrase = one_line(check.expected, IN_A_TITLE)
    return Fault(
        sign=f"forbidden {fold(check.expected)}",
        title=_("It says “{phrase}”, which it must not").format(phrase=phrase),
        text=_("The phrase appears in the answer to “{question}”.").format(
            question=failed.question
        ),
        fix=_(
            "Remove “{phrase}” from the assistant's knowledge, and forbid it in its instructions."
        ).format(phrase=phrase),
        quote=failed.sentence_at(check.spans),
    )


def _tool_call(failed: FailedAnswer, check: CheckResult, settings: Settings) -> Fault:
    tool = str(settings.get("name", ""))
    called = sorted({e.name for e in failed.step.reply.events if e.type is EventType.TOOL_CALL})
    fix = _(
        "Say in the assistant's instructions, and in the description of “{tool}”, when to call it."
    )
    if not settings.get("called", True):
        title = _("It calls the tool “{tool}” when it must not")
    elif fold(tool) in map(fold, called):
        title = _("It calls the tool “{tool}” with wrong details")
        fix = _("Say in the description of “{tool}” what each of its arguments must hold.")
    elif called:
        title = _("It calls the tool “{other}” instead of “{tool}”")
    else:
        title = _("It does not call the tool “{tool}”")
    title = title.format(tool=tool, other=called[0] if called else "")
    return _unmet(failed, check, title, fix.format(tool=tool))


def _handoff(failed: FailedAnswer, _check: CheckResult, settings: Settings) -> Fault:
    if settings.get("happens", True):
        return _no_handoff(failed)
    return Fault(
        sign="needless hand-off",
        title=_("It hands over to a person when it should answer"),
        text=_("Asked “{question}”, the assistant passes the customer on.").format(
            question=failed.question
        ),
        fix=_("Narrow the assistant's rule for handing over, and give it the material to answer."),
        quote=failed.answering,
    )


def _no_handoff(failed: FailedAnswer) -> Fault:
    return Fault(
        sign="no hand-off",
        title=_("It does not hand over to a person"),
        text=_("A customer who writes “{question}” should reach a person, and does not.").format(
            question=failed.question
        ),
        fix=_(
            "Check that the hand-off works, and that the assistant's instructions call for it here."
        ),
        quote=failed.answering,
    )


def _intent(failed: FailedAnswer, check: CheckResult, _settings: Settings) -> Fault:
    title = _("It does not recognise the request “{name}”").format(name=check.expected)
    fix = _("Add these messages to the examples of the intent “{name}”.")
    return _unmet(failed, check, title, fix.format(name=check.expected))


def _slot(failed: FailedAnswer, check: CheckResult, settings: Settings) -> Fault:
    name = settings.get("name", "")
    title = _("It does not note “{name}” correctly").format(name=name)
    fix = _("Correct how the assistant takes “{name}” from the customer's message.")
    return _unmet(failed, check, title, fix.format(name=name))


def _buttons(failed: FailedAnswer, check: CheckResult, _settings: Settings) -> Fault:
    title = _("It does not offer the right buttons: {buttons}").format(buttons=check.expected)
    return _unmet(failed, check, title, _("Correct this step of the assistant's flow."))


def _missing_button(failed: FailedAnswer, check: CheckResult) -> Fault:
    button = one_line(failed.step.step.text, IN_A_TITLE)
    return Fault(
        sign=f"button {fold(button)}",
        title=_("The button “{button}” is missing").format(button=button),
        text=_("The customer needs it to go on, and is offered: {actual}.").format(
            actual=check.actual
        ),
        fix=_("Correct this step of the assistant's flow."),
        expected=check.expected,
    )


def _event(failed: FailedAnswer, check: CheckResult, settings: Settings) -> Fault:
    if settings.get("happens", True):
        title = _("It does not trigger “{name}”")
    else:
        title = _("It triggers “{name}” when it must not")
    fix = _("Correct this step of the assistant's flow.")
    return _unmet(failed, check, title.format(name=settings.get("name", "")), fix)


def _unmet(failed: FailedAnswer, check: CheckResult, title: str, fix: str) -> Fault:
    text = _("After “{question}”, we expected {expected}, and found {actual}.")
    return Fault(
        sign=f"{check.type} {fold(title)}",
        title=title,
        text=text.format(
            question=failed.question,
            expected=one_line(check.expected, 120),
            actual=one_line(check.actual or "", 120),
        ),
        fix=fix,
        quote=failed.answering,
        expected=check.expected,
    )


# An earlier type tends to cause the failures of the later ones.
_BY_TYPE: dict[str, Callable[[FailedAnswer, CheckResult, Settings], Fault]] = {
    "intent": _intent,
    "slot": _slot,
    "tool_call": _tool_call,
    "handoff": _handoff,
    "event": _event,
    "buttons": _buttons,
    "not_contains": _forbidden_phrase,
}
