"""The pane that shows one result: expected beside actual."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from agenttester.app.wording import reason_of
from agenttester.domain.case import KEY_POINT, Step
from agenttester.domain.result import (
    UNANSWERED,
    CheckResult,
    CheckVerdict,
    Turn,
    Verdict,
    count_checks,
    verdict_of,
)
from agenttester.domain.run import Result
from agenttester.gui.run.transcript import attempt_items, check_item, expectation, raw_text
from agenttester.gui.suite.part_dialogs import summary_of
from agenttester.gui.theme import Tone
from agenttester.gui.widgets.build import (
    STRETCH,
    Action,
    Item,
    button,
    label,
    named,
    row,
    section,
)
from agenttester.gui.widgets.dialogs import show_raw
from agenttester.gui.widgets.pills import Pill, PillLabel
from agenttester.gui.widgets.text import Line, Passage
from agenttester.gui.wording import dotted, steps_passed
from agenttester.i18n import _, ngettext


@dataclass(frozen=True, slots=True, kw_only=True)
class ResultActions:
    mark: Callable[[Verdict], object]
    edit_case: Action
    ask_again: Action | None  # None while the run is going.


def result_items(result: Result, actions: ResultActions, parent: QWidget) -> Iterator[Item]:
    outcome = result.outcome
    yield _heading(result)
    if (reason := reason_of(result)) and not any(turn.failure for turn in outcome.turns):
        yield Passage(_("Reason"), reason, tone=Tone.MUTED)
    if result.can_be_marked:
        yield mark_buttons(actions.mark)
    yield 4
    if len(result.case.steps) == 1 and len(outcome.attempts) <= 1:
        yield from _question_items(result.case.steps[0], outcome.turns, parent)
    else:
        yield from _script_items(result, parent)
    yield 8
    raw = raw_text(outcome.turns)
    again = actions.ask_again if result.verdict in UNANSWERED else None
    yield row(
        button(_("Ask again"), again) if again else None,
        button(_("Edit case"), actions.edit_case),
        button(_("Raw exchange"), partial(show_raw, parent, _("Raw exchange"), raw))
        if raw
        else None,
        STRETCH,
        spacing=6,
    )


def mark_buttons(mark: Callable[[Verdict], object]) -> Item:
    return row(
        button(_("Good answer (G)"), partial(mark, Verdict.PASSED)),
        button(_("Bad answer (B)"), partial(mark, Verdict.FAILED)),
        STRETCH,
        spacing=6,
    )


def _question_items(step: Step, turns: Sequence[Turn], parent: QWidget) -> Iterator[Item]:
    yield section(_("Conversation"))
    if turns:
        yield from attempt_items(turns, parent)
    else:
        yield Passage(_("The customer"), step.text, "customer")
    if step.expected or step.checks:
        yield 8
        yield section(_("Expected"))
    yield from _expected_items(step, turns[-1].checks if turns else (), parent)


def _script_items(result: Result, parent: QWidget) -> Iterator[Item]:
    attempts = result.outcome.attempts
    for number, step in enumerate(result.case.steps):
        title = _("Step {number}").format(number=number + 1)
        tries = [turns for turns in attempts if turns[0].step == number]
        for count, turns in enumerate(tries, 1):
            attempt = _("attempt {number}").format(number=count) if len(tries) > 1 else ""
            checks = turns[-1].checks
            verdict = PillLabel(Pill.of(verdict_of(checks))) if checks else None
            yield row(named(section(dotted(title, attempt)), _("Step")), STRETCH, verdict)
            yield from attempt_items(turns, parent)
            yield from _expected_items(step, checks, parent)
            yield 8
        if not tries:
            yield named(section(dotted(title, _("not reached"))), _("Step"))
            yield Passage(_("The customer"), step.text, tone=Tone.MUTED)
            yield 8


def _expected_items(step: Step, checks: Sequence[CheckResult], parent: QWidget) -> Iterator[Item]:
    if step.expected:
        yield Passage(_("Expected answer"), step.expected, "agent")
    yield from (check_item(check, parent) for check in checks)
    for check in () if checks else step.checks:
        text = expectation(check.type, summary_of(check)[1])
        yield Passage(_("Not checked"), text, "agent", Tone.MUTED)


def _heading(result: Result) -> Item:
    checks = result.outcome.checks
    passed, n = count_checks(checks, CheckVerdict.PASSED), len(checks)
    if result.mark:
        title = _("Marked by you")
    elif not checks or result.asking:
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
        Line(title.format(passed=passed, n=n), "subtitle"),
        STRETCH,
        label(score, tone=Tone.MUTED),
    )
