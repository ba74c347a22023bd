"""The pane that shows one result: expected beside actual."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from agenttester.app.wording import reason_of
from agenttester.domain.case import KEY_POINT
from agenttester.domain.result import UNANSWERED, CheckVerdict, Verdict, count_checks
from agenttester.domain.run import Result
from agenttester.gui.run.transcript import check_item, raw_text, turn_items
from agenttester.gui.theme import Tone
from agenttester.gui.widgets.build import STRETCH, Action, Item, button, hint, label, row, section
from agenttester.gui.widgets.dialogs import show_raw
from agenttester.gui.widgets.pills import Pill, PillLabel
from agenttester.gui.widgets.text import Line, Passage
from agenttester.i18n import _, ngettext


@dataclass(frozen=True, slots=True, kw_only=True)
class ResultActions:
    mark: Callable[[Verdict], object]
    edit_case: Action
    ask_again: Action | None  # None while the run is going.


def result_items(result: Result, actions: ResultActions, parent: QWidget) -> Iterator[Item]:
    outcome, step = result.outcome, result.case.steps[0]
    yield _heading(result)
    if (reason := reason_of(result)) and not any(turn.failure for turn in outcome.turns):
        yield Passage(_("Reason"), reason, tone=Tone.MUTED)
    yield 4
    yield section(_("Conversation"))
    for turn in outcome.turns:
        yield from turn_items(turn, parent)
    if not outcome.turns:
        yield Passage(_("The customer"), step.text, "customer")
    if step.expected or step.checks:
        yield 8
        yield section(_("Expected"))
        yield Passage(_("Expected answer"), step.expected, "agent") if step.expected else None
        yield from map(check_item, outcome.checks)
        if not outcome.checks:
            yield from (
                Passage(_("Key point"), text, "agent", Tone.MUTED) for text in step.key_points
            )
    if result.can_be_marked:
        yield 8
        yield hint(_("This case has no checks, so you decide. Press the same key to take it back."))
        yield row(
            button(_("Good answer (G)"), partial(actions.mark, Verdict.PASSED)),
            button(_("Bad answer (B)"), partial(actions.mark, Verdict.FAILED)),
            STRETCH,
        )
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


def _heading(result: Result) -> Item:
    checks = result.outcome.checks
    passed, n = count_checks(checks, CheckVerdict.PASSED), len(checks)
    if result.mark:
        title = _("Marked by you")
    elif not checks or result.asking:
        title = ""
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
