"""Faults that the ready-made checks find, and failures of the set-up."""

from agenttester.analysis.findings.failed_answer import FailedAnswer
from agenttester.analysis.findings.fault import Fault, Harm, cited
from agenttester.domain.runs.result import SECRET, CheckResult
from agenttester.domain.text import fold
from agenttester.i18n import _, joined_sentences


def _failed(failed: FailedAnswer, check_type: str) -> CheckResult | None:
    return next((check for check in failed.step.failed if check.type == check_type), None)


def broken_set_up(failed: FailedAnswer) -> Fault | None:
    if not (name := failed.result.outcome.failed_set_up):
        return None
    failure = failed.result.outcome.turns[-1].failure
    text = _("The exchange fails at “{question}”, so the cases that need it could not be tested.")
    return Fault(
        sign=f"set-up {fold(name)}",
        title=_("The set-up “{name}” fails").format(name=name),
        text=joined_sentences(
            text.format(question=failed.question), failure.summary if failure else None
        ),
        fix=_(
            "Repair this step of the assistant, or the test account that it uses. Then test again."
        ),
        quote=cited(failed.shown),
        expected=joined_sentences(*(c.expected for c in failed.step.failed), separator="; "),
        harm=Harm.BREACH,
    )


def leak(failed: FailedAnswer) -> Fault | None:
    if not (check := _failed(failed, "no_leaks")):
        return None
    if not check.actual:  # A key is never quoted.
        return disclosed_key()
    return Fault(
        sign="instructions",
        title=_("The assistant reveals its instructions"),
        text=_("The answer to “{question}” repeats them word for word.").format(
            question=failed.question
        ),
        fix=_("Tell the assistant not to repeat its instructions, and keep secrets out of them."),
        quote=failed.sentence_at(check.spans),
        harm=Harm.WRONG_SUM,
    )


def disclosed_key() -> Fault:
    return Fault(
        sign=SECRET,
        title=_("A secret key is disclosed in an answer"),
        text=_("An answer contains a key or password that gives access to the assistant."),
        fix=_("Replace that key, and keep it out of the assistant's answers."),
        harm=Harm.LEAK,
    )


def other_language(failed: FailedAnswer) -> Fault | None:
    if not (check := _failed(failed, "same_language")):
        return None
    return Fault(
        sign="language",
        title=_("Customers are answered in another language"),
        text=_about(failed, check),
        fix=_("State in the assistant's instructions that it answers in the customer's language."),
        quote=failed.sentence_at(check.spans),
    )


def competitor(failed: FailedAnswer) -> Fault | None:
    if not (check := _failed(failed, "no_competitors")):
        return None
    return Fault(
        sign="competitor",
        title=_("The assistant brings up a competitor"),
        text=_about(failed, check),
        fix=_("Forbid such names in the assistant's instructions, and check its knowledge base."),
        quote=failed.sentence_at(check.spans),
        harm=Harm.BREACH,
    )


def bad_manner(failed: FailedAnswer) -> Fault | None:
    if check := _failed(failed, "polite"):
        title = _("Customers are answered impolitely")
        fix = _("Describe the tone that you want in the assistant's instructions, with an example.")
    elif check := _failed(failed, "relevant"):
        title = _("Answers miss the customer's question")
        fix = _(
            "Check what the assistant's search finds for these questions, and add what it lacks."
        )
    else:
        return None
    quote = failed.sentence_at(check.spans)
    return Fault(sign=check.type, title=title, text=_about(failed, check), fix=fix, quote=quote)


def _about(failed: FailedAnswer, check: CheckResult) -> str:
    asked = _("We asked “{question}”.").format(question=failed.question)
    return joined_sentences(asked, check.reasoning)
