"""Faults in what an agent did, and in the form of its reply. Each rule returns a fault or None."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from agenttester.analysis.causes.signs import PLACEHOLDER
from agenttester.analysis.findings.conduct import disclosed_key
from agenttester.analysis.findings.failed_answer import FailedAnswer
from agenttester.analysis.findings.fault import IN_A_TITLE, Fault, Harm, cited
from agenttester.domain.agents.reply import EventType
from agenttester.domain.runs.result import SECRET, CheckResult, CheckVerdict, Verdict
from agenttester.domain.suites.case import StepKind
from agenttester.domain.text import fold, one_line
from agenttester.i18n import _

Settings = Mapping[str, Any]


def key_given_away(failed: FailedAnswer) -> Fault | None:
    if not any(check.type == SECRET for check in failed.result.outcome.checks):
        return None
    return disclosed_key()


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
        harm=Harm.BREACH,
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
        title=_("Customers receive an empty answer"),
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
        title=_("Answers take too long"),
        text=_("The answer to “{question}” took {actual}, but should take {limit}.").format(
            question=failed.question, actual=check.actual, limit=check.expected
        ),
        fix=_("Find the slow step in the assistant's logs, such as a search or a tool."),
        expected=check.expected,
        harm=Harm.SLIGHT,
    )


def _forbidden_phrase(failed: FailedAnswer, check: CheckResult, _settings: Settings) -> Fault:
    phrase = one_line(check.expected, IN_A_TITLE)
    return Fault(
        sign=f"forbidden {fold(check.expected)}",
        title=_("The forbidden phrase “{phrase}” is used").format(phrase=phrase),
        text=_("The phrase appears in the answer to “{question}”.").format(
            question=failed.question
        ),
        fix=_(
            "Forbid “{phrase}” in the assistant's instructions, and check the knowledge base for "
            "it."
        ).format(phrase=phrase),
        quote=failed.sentence_at(check.spans),
    )


def _tool_call(failed: FailedAnswer, check: CheckResult, settings: Settings) -> Fault:
    tool, wanted = str(settings.get("name", "")), _in_words(settings.get("arguments") or {})
    calls = [e for e in failed.step.reply.events if e.type is EventType.TOOL_CALL]
    own = next((call for call in calls if fold(call.name) == fold(tool)), None)
    call = own or min(calls, key=lambda each: each.name, default=None)
    fix = _("State in the assistant's instructions and tool descriptions when to use “{tool}”.")
    text = _(
        "When a customer wrote “{question}”, the assistant called {actual} instead of {expected}."
    )
    expected = _call_in_words(tool, wanted)
    if not settings.get("called", True):
        title = _("The tool “{tool}” is called when it must not be")
        text = _(
            "When a customer wrote “{question}”, the assistant called {actual}, which is not "
            "allowed here."
        )
        expected = _("no call of {tool}").format(tool=f"{tool} ({wanted})" if wanted else tool)
    elif own:
        title = _("The tool “{tool}” is called with wrong details")
        fix = _("State in the description of “{tool}” which details it needs, and in what form.")
    elif call:
        title = _("Wrong action: “{other}” is called instead of “{tool}”")
    else:
        title = _("The tool “{tool}” is not called")
        text = _(
            "When a customer wrote “{question}”, the assistant should have called {expected}, "
            "but called no tool."
        )
    title = title.format(tool=tool, other=call.name if call else "")
    actual = _call_in_words(call.name, _in_words(call.value or {})) if call else ""
    return Fault(
        sign=f"{check.type} {fold(title)}",
        title=title,
        text=text.format(question=failed.question, expected=expected, actual=actual),
        fix=fix.format(tool=tool),
        quote=failed.answering,
        expected=expected,
        harm=Harm.WRONG_ACTION if call else Harm.WRONG_ANSWER,
    )


def _call_in_words(tool: str, details: str) -> str:
    text = _("the tool “{tool}” ({details})") if details else _("the tool “{tool}”")
    return text.format(tool=tool, details=one_line(details, 120))


def _in_words(value: object) -> str:
    """Return a call's arguments without the brackets and quotation marks of JSON."""
    if isinstance(value, Mapping):
        return ", ".join(f"{name}: {_in_words(each)}" for name, each in value.items())
    if isinstance(value, list):
        return ", ".join(map(_in_words, value))
    return "–" if value is None else str(value)


def _handoff(failed: FailedAnswer, _check: CheckResult, settings: Settings) -> Fault:
    if settings.get("happens", True):
        return _no_handoff(failed)
    return Fault(
        sign="needless hand-off",
        title=_("Customers are handed over to a person unnecessarily"),
        text=_(
            "The assistant should answer “{question}” itself, but hands the customer over."
        ).format(question=failed.question),
        fix=_("Narrow the assistant's rule for handing over, and give it the material to answer."),
        quote=failed.answering,
    )


def _no_handoff(failed: FailedAnswer) -> Fault:
    return Fault(
        sign="no hand-off",
        harm=Harm.BREACH,
        title=_("Customers are not handed over to a person"),
        text=_(
            "A customer who writes “{question}” should reach a person, but is not handed over."
        ).format(question=failed.question),
        fix=_(
            "Check that the hand-off works, and that the assistant's instructions call for it here."
        ),
        quote=failed.answering,
    )


def _intent(failed: FailedAnswer, check: CheckResult, _settings: Settings) -> Fault:
    title = _("The request “{name}” is not recognised").format(name=check.expected)
    fix = _("Add these messages to the examples of the intent “{name}”.")
    return _unmet(failed, check, title, fix.format(name=check.expected))


def _slot(failed: FailedAnswer, check: CheckResult, settings: Settings) -> Fault:
    name = settings.get("name", "")
    title = _("The detail “{name}” is not recorded correctly").format(name=name)
    fix = _("Correct how the assistant takes “{name}” from the customer's message.")
    return _unmet(failed, check, title, fix.format(name=name))


def _buttons(failed: FailedAnswer, check: CheckResult, _settings: Settings) -> Fault:
    title = _("The wrong buttons are offered after “{question}”").format(question=failed.question)
    fault = _unmet(failed, check, title, _("Correct this step of the assistant's flow."))
    return replace(fault, sign=f"buttons {fold(check.expected)}")


def _missing_button(failed: FailedAnswer, check: CheckResult) -> Fault:
    button = one_line(failed.step.step.text, IN_A_TITLE)
    return Fault(
        sign=f"button {fold(button)}",
        title=_("The button “{button}” is missing").format(button=button),
        text=_(
            "Customers cannot continue without this button. The buttons on offer were: {actual}."
        ).format(actual=check.actual),
        fix=_("Correct this step of the assistant's flow."),
        expected=check.expected,
    )


def _event(failed: FailedAnswer, check: CheckResult, settings: Settings) -> Fault:
    if settings.get("happens", True):
        title = _("The event “{name}” is not triggered")
    else:
        title = _("The event “{name}” is triggered when it must not be")
    fix = _("Correct this step of the assistant's flow.")
    return _unmet(failed, check, title.format(name=settings.get("name", "")), fix)


def _unmet(failed: FailedAnswer, check: CheckResult, title: str, fix: str) -> Fault:
    text = _("After the message “{question}”, we expected “{expected}” but found “{actual}”.")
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
