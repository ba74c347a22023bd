"""The two panes that show one result: the conversation, and its verdict beside it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count

from PySide6.QtWidgets import QWidget

from agenttester.domain.runs.marks import is_disputed
from agenttester.domain.runs.result import (
    UNANSWERED,
    CheckResult,
    CheckVerdict,
    Turn,
    count_checks,
    reply_to,
    verdict_of,
)
from agenttester.domain.runs.run import LIVE, Result, Run
from agenttester.domain.suites.case import EXPECTED_ANSWER, KEY_POINT, Step, StepKind
from agenttester.domain.tone import Tone
from agenttester.gui.run.assessment import assessment_items
from agenttester.gui.run.reviewing import ReviewActions, review_items
from agenttester.gui.run.transcript import (
    MakeKeyPoint,
    attempt_items,
    check_item,
    quiet_checks,
    raw_exchange_button,
)
from agenttester.gui.suite.part_dialogs import summary_of
from agenttester.gui.widgets.build import (
    STRETCH,
    Action,
    Item,
    button,
    card,
    hint,
    label,
    named,
    row,
    rule,
    section,
)
from agenttester.gui.widgets.pills import Pill, PillLabel
from agenttester.gui.widgets.text import ElidedLabel, TextBlock
from agenttester.gui.widgets.wrapping import WrappingRow
from agenttester.gui.wording import steps_passed
from agenttester.i18n import _, ngettext
from agenttester.reports.labels.checks import expectation
from agenttester.reports.labels.common import (
    colleagues_line,
    dotted,
    reason_of,
    verdict_sign,
    verdict_word,
)
from agenttester.reports.labels.set_up import step_title


@dataclass(frozen=True, slots=True, kw_only=True)
class ResultActions:
    review: ReviewActions
    make_key_point: MakeKeyPoint
    choose_core: Callable[[int, list[str]], object]  # Takes a step's index and its core points.
    edit_case: Action
    try_it: Action
    ask_again: Action | None  # None while the run is going.
    show_attempt: Callable[[int], object]  # Takes its position.


class ResultDetail:
    def __init__(self, run: Run, result: Result, actions: ResultActions, parent: QWidget) -> None:
        self._run, self._result, self._actions, self._parent = run, result, actions, parent

    def conversation_items(self, attempts: Sequence[Result]) -> Iterator[Item]:
        result, turns = self._result, self._result.outcome.turns
        if len(attempts) > 1:
            yield WrappingRow(*map(self._attempt_button, attempts, count(1)))
        if not self._is_one_question:
            yield from self._script_items()
        elif turns:
            yield from attempt_items(turns, self._parent, self._actions.make_key_point)
        else:
            yield TextBlock(_("The customer"), result.case.steps[0].text, "customer")

    def verdict_items(self, cause: QWidget | None, finding: QWidget) -> Iterator[Item]:
        result, actions, outcome = self._result, self._actions, self._result.outcome
        yield _heading(result)
        if marks := colleagues_line(result):
            tone = Tone.WARN if is_disputed(result) else Tone.PLAIN
            yield card(TextBlock(_("Colleagues' marks"), marks, tone=tone))
        elif (reason := reason_of(result)) and not any(turn.failure for turn in outcome.turns):
            yield TextBlock(_("Reason"), reason, tone=Tone.MUTED)
        yield from review_items(result, self._run.id, actions.review)
        yield finding
        if self._is_one_question:
            yield from self._question_items(result.case.steps[0], outcome.turns)
        yield cause
        yield 8
        again = actions.ask_again if result.verdict in UNANSWERED else None
        yield WrappingRow(
            button(_("Ask again"), again) if again else None,
            button(_("Edit case"), actions.edit_case),
            button(_("Try it"), actions.try_it, name=_("Try this case")),
            raw_exchange_button(outcome.turns, self._parent),
        )

    @property
    def _is_one_question(self) -> bool:
        return len(self._result.case.steps) == 1 and len(self._result.outcome.attempts) <= 1

    def _attempt_button(self, attempt: Result, number: int) -> QWidget:
        title = _("Attempt {number}").format(number=number)
        show = partial(self._actions.show_attempt, attempt.position)
        text, name = f"{verdict_sign(attempt.verdict)} {title}", verdict_word(attempt.verdict)
        made = button(text, show, "filter", dotted(title, name))
        made.setCheckable(True)
        made.setChecked(attempt.position == self._result.position)
        made.clicked.connect(lambda: made.setChecked(True))
        return made

    def _question_items(self, step: Step, turns: Sequence[Turn]) -> Iterator[Item]:
        if step.expected or step.checks:
            yield section(_("Expected"))
        yield from self._expected_items(0, turns[-1].checks if turns else ())
        yield from self._assessment_items(turns)

    def _script_items(self) -> Iterator[Item]:
        attempts = self._result.outcome.attempts
        for number, step in enumerate(self._result.case.steps):
            title = step_title(number, step.shared)
            if number and self._result.case.steps[number - 1].shared and not step.shared:
                yield rule()
            tries = [turns for turns in attempts if turns[0].step == number]
            for nth, turns in enumerate(tries, 1):
                attempt = _("attempt {number}").format(number=nth) if len(tries) > 1 else ""
                checks = turns[-1].checks
                verdict = PillLabel(Pill.of(verdict_of(checks))) if checks else None
                yield row(named(section(dotted(title, attempt)), _("Step")), STRETCH, verdict)
                pressed = step.text if step.kind is StepKind.PRESS else ""
                yield from attempt_items(turns, self._parent, self._actions.make_key_point, pressed)
                yield from self._expected_items(number, checks)
                yield from self._assessment_items(turns) if nth == len(tries) else ()
                yield 8
            if not tries:
                yield named(section(dotted(title, _("not reached"))), _("Step"))
                yield TextBlock(_("The customer"), step.text, tone=Tone.MUTED)
                yield 8

    def _expected_items(self, number: int, checks: Sequence[CheckResult]) -> Iterator[Item]:
        step, choose = self._result.case.steps[number], partial(self._actions.choose_core, number)
        if step.expected and not any(check.type == EXPECTED_ANSWER for check in checks):
            yield TextBlock(_("Expected answer"), step.expected, "agent")
            if step.key_points:
                yield hint(_("That text is not checked: the key points take its place."))
        quiet = [check for check in checks if check.is_quiet]
        yield from (check_item(c, self._parent, choose) for c in checks if c not in quiet)
        if quiet:
            yield quiet_checks(quiet)
        for check in () if checks else step.checks:
            text = expectation(check.type, summary_of(check)[1])
            yield TextBlock(_("Not checked"), text, "agent", Tone.MUTED)

    def _assessment_items(self, turns: Sequence[Turn]) -> Iterator[Item]:
        if self._run.spec.agent.is_assessed and turns and reply_to(turns).text:
            yield from assessment_items(turns[-1].assessment, live=self._run.status in LIVE)


def _heading(result: Result) -> Item:
    checks = result.outcome.checks
    passed, n = count_checks(checks, CheckVerdict.PASSED), len(checks)
    if not checks or result.asking:
        title = ""
    elif len(result.case.steps) > 1:
        title = steps_passed(result)
    elif all(check.type == KEY_POINT for check in checks):
        title = ngettext("{passed} of {n} key point", "{passed} of {n} key points", n)
    else:
        title = ngettext("{passed} of {n} check", "{passed} of {n} checks", n)
    score = "" if result.score is None else _("score {score}").format(score=result.score)
    return row(
        PillLabel(Pill(_("Asking…")) if result.asking else Pill.of(result.verdict)),
        ElidedLabel(title.format(passed=passed, n=n), "subtitle"),
        STRETCH,
        label(score, tone=Tone.MUTED),
    )
