"""What in a reply shows the client that it was wrong, or that it is right now."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from agenttester.domain.agents.reply import EventType, Reply
from agenttester.domain.runs.assessment import Support
from agenttester.domain.runs.result import CheckResult, CheckVerdict, Verdict
from agenttester.domain.runs.run import Result
from agenttester.domain.suites.case import EXPECTED_ANSWER, KEY_POINT
from agenttester.domain.text import Span, fold, one_line
from agenttester.i18n import _, translated
from agenttester.reports.run.wording import expectation_text

if TYPE_CHECKING:
    from agenttester.analysis.causes.failing_step import FailingStep

# Checks on what the agent did. No word of its answer is to blame if one fails.
OF_ACTIONS = ("tool_call", "handoff", "event", "intent", "slot", "buttons", "press", "max_seconds")


def fault_spans(step: "FailingStep", quote: str, *, overridden: bool) -> list[Span]:
    """Return the words that show the fault, or else the finding's quote, or else nothing."""
    text = step.answer
    spans = [span for check in step.failed if not _echoes(check, text) for span in check.spans]
    if step.assessment and step.assessment.support is Support.CONTRADICTED:
        spans += step.assessment.spans
    if spans or (step.failed and all(check.type in OF_ACTIONS for check in step.failed)):
        return spans
    # Of an incomplete answer, a finding quotes a sentence that is right as far as it goes.
    is_partly_right = any(c.verdict is CheckVerdict.PASSED and not c.is_quiet for c in step.checks)
    is_untrue = overridden or any(check.contradicted for check in step.failed)
    return _found(quote, text) if is_untrue or not is_partly_right else []


def deed(check: CheckResult, replies: Sequence[Reply]) -> str:
    """Say what the agent did, for a check on an action."""
    actual = translated(check.actual or "")
    if check.type == "tool_call":
        names = [call.name for reply in replies for call in reply.events_of(EventType.TOOL_CALL)]
        if not names:
            return _("Called no tool")
        # Only the arguments can show what is wrong with a call of the right tool.
        has_arguments = "{" in translated(check.expected)
        things = actual if has_arguments and actual else ", ".join(names)
        return _("Called {things}").format(things=one_line(things, 200))
    if check.type == "handoff":
        handed_off = any(reply.handed_off for reply in replies)
        return _("Handed off to a person") if handed_off else _("Did not hand off to a person")
    return actual and one_line(expectation_text(check.type, actual), 200)


def gist(result: Result | None, telling: Sequence[CheckResult] = ()) -> str:
    """Return the action or sentence that the verdict rests on, or else the one that answers.

    The `telling` checks come first.
    """
    from agenttester.text.answers.summary import answering_sentence  # It loads the language data.

    turns = [turn for turn in result.outcome.turns if turn.reply] if result else []
    if not (result and turns):
        return "–"
    told = (turn for turn in turns if any(check in telling for check in turn.checks))
    turn = next(told, None) or next((turn for turn in turns if turn.failed), turns[-1])
    wanted = CheckVerdict.PASSED if result.verdict is Verdict.PASSED else CheckVerdict.FAILED
    checks = [check for check in turn.checks if check.verdict is wanted]
    checks.sort(key=lambda check: (check not in telling, check.type != KEY_POINT))
    deciding = [c for c in checks if c in telling or wanted is CheckVerdict.FAILED]
    if deciding and all(check.type in OF_ACTIONS for check in deciding):
        own = (t for t in turns if (t.step, t.attempt) == (turn.step, turn.attempt))
        if done := deed(deciding[0], [each.reply for each in own if each.reply]):
            return done
    spans = [span for check in checks for span in check.spans]
    return one_line(
        answering_sentence(turn.said, turn.reply.text if turn.reply else "", spans), 200
    )


def _echoes(check: CheckResult, text: str) -> bool:
    """Whether the check's words repeat the expected answer, and so only name the subject."""
    expected = f" {fold(translated(check.expected))}"
    said = (fold(text[start:end]) for start, end in check.spans)
    # The space keeps "5 EUR" from being found in "35 EUR".
    return check.type in (KEY_POINT, EXPECTED_ANSWER) and any(
        (f" {each}" if each[:1].isdigit() else each) in expected for each in said
    )


def _found(quote: str, text: str) -> list[Span]:
    """Find a quote in an answer, where Markdown may stand between its characters."""
    letters = [place for place, each in enumerate(text) if each.isalnum()]
    wanted = "".join(filter(str.isalnum, quote))
    at = "".join(text[place] for place in letters).find(wanted)
    return [(letters[at], letters[at + len(wanted) - 1] + 1)] if wanted and at >= 0 else []
