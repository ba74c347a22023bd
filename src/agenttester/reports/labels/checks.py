"""What a check expected and saw, in the reader's language."""

from collections import Counter

from agenttester.domain.runs.result import CheckResult
from agenttester.domain.runs.run import Result
from agenttester.domain.suites.case import EXPECTED_ANSWER, KEY_POINT
from agenttester.grading.checks.registry import CHECK_TYPES
from agenttester.i18n import _, ngettext, translated
from agenttester.reports.labels.common import verdict_sign, verdict_word

_TRANSLATED = {"handoff", "max_seconds", "tool_call", "event", "buttons"}
_NEED_NO_TITLE = {KEY_POINT, EXPECTED_ANSWER, "contains", *_TRANSLATED}


def check_words(check_type: str, text: str | None) -> str:
    """Translate what a check expected or saw, unless it is the user's or the agent's own text."""
    return translated(text) if check_type in _TRANSLATED else text or ""


def check_word(check: CheckResult) -> str:
    return _("Not checked") if check.left_out else verdict_word(check.verdict)


def check_sign(check: CheckResult) -> str:
    return "–" if check.left_out else verdict_sign(check.verdict)


def expectation(check_type: str, expected: str) -> str:
    if check_type == KEY_POINT or check_type not in CHECK_TYPES:
        return expected
    if not CHECK_TYPES[check_type].model_fields:
        return _(CHECK_TYPES[check_type].title)
    return _("{check}: {expected}").format(
        check=_(CHECK_TYPES[check_type].title), expected=check_words(check_type, expected)
    )


def short_expectation(check_type: str, expected: str) -> str:
    """Say what a check expects, with its title only where the text alone would mislead."""
    if check_type in _NEED_NO_TITLE:
        return check_words(check_type, expected)
    return expectation(check_type, expected)


class LeftOutTally:
    """Counts, for each check for all, the replies in which it had nothing to go by."""

    def __init__(self) -> None:
        self._replies: Counter[str] = Counter()
        self._left_out: Counter[str] = Counter()
        self._first: dict[str, CheckResult] = {}

    def add(self, result: Result) -> None:
        last_turns = (turns[-1] for turns in result.outcome.last_attempts)
        own = (turn for turn in last_turns if not result.case.steps[turn.step].shared)
        for check in (check for turn in own for check in turn.checks if check.inherited):
            self._replies[check.type] += 1
            if check.left_out:
                self._left_out[check.type] += 1
                self._first.setdefault(check.type, check)

    def notes(self) -> list[str]:
        return [
            ngettext(
                "“{check}” was not checked in {n} reply of {total}. {reason}",
                "“{check}” was not checked in {n} replies of {total}. First reason: {reason}",
                self._left_out[name],
            ).format(
                check=_(CHECK_TYPES[name].title),
                n=self._left_out[name],
                total=self._replies[name],
                reason=translated(first.reasoning),
            )
            for name, first in self._first.items()
        ]
