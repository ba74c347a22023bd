"""Says once that shared steps failed, however many cases that left without a verdict."""

from agenttester.domain.runs.result import CheckVerdict, reply_to, said_in
from agenttester.domain.runs.run import Result
from agenttester.domain.runs.set_up import SetUpFailure, failed_attempt
from agenttester.domain.text import one_line
from agenttester.i18n import _, ngettext, translated
from agenttester.reports.labels.checks import expectation
from agenttester.reports.labels.common import dotted
from agenttester.text.answers.visible import visible_text

_QUOTED_CHARACTERS = 200


def set_up_headline(failure: SetUpFailure) -> str:
    text = ngettext(
        "The set-up “{name}” failed, so {n} case has no verdict.",
        "The set-up “{name}” failed, so {n} cases have no verdict.",
        failure.cases,
    ).format(name=failure.name, n=failure.cases)
    if not (n := failure.unasked):
        return text
    saved = ngettext("{n} of them was not asked.", "{n} of them were not asked.", n)
    return f"{text} {saved.format(n=n)}"


def set_up_note(failure: SetUpFailure, between: str = "\n") -> str:
    """Return the headline, followed by the exchange that failed."""
    exchange = _exchange(failure.example) if failure.example else []
    return "\n".join([set_up_headline(failure), *([between.join(exchange)] if exchange else [])])


def step_title(number: int, shared: str) -> str:
    """Name a step, counted from 0, and the shared steps that it belongs to."""
    return dotted(_("Step {number}").format(number=number + 1), set_up_mark(shared))


def set_up_mark(shared: str) -> str:
    return _("Set-up: {name}").format(name=shared) if shared else ""


def _exchange(result: Result) -> list[str]:
    turns = failed_attempt(result.outcome)
    last, reply = turns[-1], visible_text(reply_to(turns).text).text
    failed = (check for check in last.checks if check.verdict is CheckVerdict.FAILED)
    lines = (
        (_("Sent: “{text}”"), said_in(turns)),
        (_("Reply: “{text}”"), reply),
        *((_("Not met: {text}"), expectation(check.type, check.expected)) for check in failed),
        ("{text}", translated(last.failure.summary) if last.failure else ""),
    )
    return [line.format(text=one_line(text, _QUOTED_CHARACTERS)) for line, text in lines if text]
