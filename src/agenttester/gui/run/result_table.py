"""The table of a run's results, which updates while the run is going."""

import math
import time
from collections.abc import Sequence
from dataclasses import replace

from agenttester.analysis.causes.wording import cause_title
from agenttester.domain.agents.reply import EventType
from agenttester.domain.runs.assessment import FailureCause
from agenttester.domain.runs.marks import colleagues_opinions, is_disputed
from agenttester.domain.runs.result import FAILING, GRADED, Verdict
from agenttester.domain.runs.run import Result
from agenttester.domain.text import one_line
from agenttester.domain.tone import Tone
from agenttester.gui.page import Page
from agenttester.gui.routes import RunRoute
from agenttester.gui.run.readings import Readings, cause_of, sentence_of
from agenttester.gui.run.same_failures import same_failures
from agenttester.gui.run.state import RunState
from agenttester.gui.theme import shown_tone
from agenttester.gui.widgets.grouping import Grouping, by_tag
from agenttester.gui.widgets.pills import Pill
from agenttester.gui.widgets.rows import Cell, TableColumn, usual_verdicts
from agenttester.gui.widgets.table import TableView
from agenttester.gui.wording import steps_passed
from agenttester.i18n import _, translated
from agenttester.reports.labels.common import dotted, duration, verdict_sign, verdict_word
from agenttester.reports.labels.rates import repeats_text

_REVIEWED = "✎"
_DISPUTED = "≠"
# The columns that only some runs need.
_REPEATS, _TAG, _SCORE, _CAUSE, _TIME = 3, 5, 6, 7, 8
_MOST_SIGNS = 5
_READ_AHEAD = 50  # This many rows are read before they are scrolled into sight.
_ORDER = {
    verdict: (verdict not in FAILING, verdict is Verdict.PASSED, verdict.value)
    for verdict in Verdict
}


class ResultTable(TableView[Result]):
    """Has a row for each case, which with repeats shows its worst attempt."""

    run_state: RunState

    def __init__(self, page: Page[RunRoute]) -> None:
        columns: list[TableColumn[Result]] = [
            TableColumn(
                _("Result"),
                self._verdict,
                120,
                lambda result: _ORDER[result.verdict],
                [
                    *(replace(cell, text=_REVIEWED) for cell in usual_verdicts()),
                    Cell(pill=Pill.of(Verdict.FLOW_ABORTED)),
                    Cell(pill=Pill.of(Verdict.INTERRUPTED)),
                ],
            ),
            TableColumn(_("Question"), lambda result: Cell(one_line(result.case.title))),
            TableColumn(_("Answer"), self._answer),
            TableColumn(_("Repeats"), self._repeats, 104),
            TableColumn(_("Priority"), lambda result: Cell(pill=Pill(result.case.priority)), 56),
            TableColumn(_("Tag"), lambda result: Cell(", ".join(result.case.tags), Tone.MUTED), 96),
            TableColumn(_("Score"), _score, 56),
            TableColumn(
                _("Cause"),
                lambda result: Cell(self._cause(result)),
                96,
                fits=[Cell(cause_title(FailureCause.WRONG_INFORMATION))],
            ),
            TableColumn(_("Time"), self._time, 72, lambda result: result.outcome.seconds or 0.0),
        ]
        super().__init__(
            _("Results"), columns, lambda r: self.run_state.case_number(r.position), several=True
        )
        self._sentences = Readings(page, sentence_of, self._show_readings)
        self._causes = Readings(page, cause_of, self._show_readings)
        self._failures: dict[int, str] | None = None
        others = _("Other results")
        self.groupings: list[Grouping[Result]] = [
            Grouping(_("Group by: cause"), self._cause, others),
            by_tag(lambda result: result.case),
            Grouping(_("Group by: same failure"), self._failure, others, smallest=2),
        ]
        for number in (_REPEATS, _TAG, _SCORE, _CAUSE):
            self.hideColumn(number)

    def show_state(self, run_state: RunState) -> None:
        self.run_state = run_state
        self.setColumnHidden(_REPEATS, run_state.run.spec.repeat == 1)
        if run_state.run.spec.repeat > _MOST_SIGNS:
            self.setColumnWidth(_REPEATS, max(160, self.columnWidth(_REPEATS)))
        self.setColumnHidden(_TIME, run_state.run.spec.repeat > 1)  # It is one attempt's.
        self.setColumnHidden(_TAG, not any(row.case.tags for row in run_state.rows))
        self.setColumnHidden(_SCORE, not any(row.case.has_checks for row in run_state.rows))

    def show_items(self, items: Sequence[Result]) -> None:
        self._failures = None
        state = self.run_state
        self.setColumnHidden(_CAUSE, self.isColumnHidden(_SCORE) and not state.run.count(FAILING))
        for result in items[:_READ_AHEAD]:
            if result.verdict is not Verdict.NOT_RUN:
                self._sentences.of(result)
                self._cause(result)
        super().show_items(items)

    def _show_readings(self) -> None:
        self.viewport().update()
        arranged = self.rows.sorting or self.rows.groups
        if arranged and self._sentences.complete and self._causes.complete:
            self.arrange_again()

    def _cause(self, result: Result) -> str:
        return self._causes.of(result) if result.verdict in FAILING else ""

    def _failure(self, result: Result) -> str:
        if self._failures is None:
            self._failures = same_failures(self._given, self._sentences.of)
        return self._failures.get(result.position, "")

    def _repeats(self, result: Result) -> Cell:
        attempts = self.run_state.attempts_at(result.position)
        verdicts = [each.verdict for each in attempts.results]
        drawn = verdicts if result.case.has_checks and len(verdicts) <= _MOST_SIGNS else []
        signs = [Pill(verdict_sign(verdict), shown_tone(verdict)) for verdict in drawn]
        tone = Tone.WARN if attempts.flaky else Tone.MUTED
        return Cell(repeats_text(attempts), tone, signs=signs)

    def _verdict(self, result: Result) -> Cell:
        if result.asking:
            return Cell(pill=Pill(_("Waiting…") if self._wait(result) else _("Asking…")))
        if result.verdict is Verdict.NOT_RUN:
            is_queued = self.run_state.live and not result.outcome.failed_set_up
            return Cell(_("Queued") if is_queued else verdict_word(result.verdict), Tone.MUTED)
        if is_disputed(result):
            return Cell(_DISPUTED, Tone.WARN, Pill.of(result.verdict))
        is_marked = result.review or colleagues_opinions(result)
        return Cell(_REVIEWED if is_marked else "", Tone.MUTED, Pill.of(result.verdict))

    def _answer(self, result: Result) -> Cell:
        outcome = result.outcome
        if result.asking:
            return Cell(self._wait(result), Tone.WARN)
        if failure := outcome.turns[-1].failure if outcome.turns else None:
            return Cell(translated(failure.summary), Tone.WARN)
        if outcome.failed_set_up or outcome.verdict in (
            Verdict.ERROR,
            Verdict.INTERRUPTED,
            Verdict.FLOW_ABORTED,
        ):
            return Cell(one_line(translated(outcome.reason)), Tone.WARN)
        pill = Pill(_("Hand-off")) if outcome.handed_off else None
        if any(t.reply.events_of(EventType.FLOW_ERROR) for t in outcome.turns if t.reply):
            pill = Pill(_("Flow error"), Tone.WARN)
        if outcome.contradicts_the_facts:
            pill = Pill(_("✕ Facts"), Tone.BAD)
        # A single question after a login shows its answer, as any other question does.
        own = sum(not step.shared for step in result.case.steps) or len(result.case.steps)
        steps = steps_passed(result) if own > 1 and outcome.turns else ""
        has_sentence = result.verdict in FAILING if steps else bool(outcome.turns)
        sentence = self._sentences.of(result) if has_sentence else ""
        return Cell(dotted(steps, sentence), Tone.MUTED, pill)

    def _time(self, result: Result) -> Cell:
        if result.asking:
            seconds = int(self.run_state.seconds_asking(result.position))
            return Cell(_("{seconds} s").format(seconds=seconds), Tone.MUTED)
        return Cell("" if result.outcome.seconds is None else duration(result.outcome.seconds))

    def _wait(self, result: Result) -> str:
        until, why = self.run_state.waits.get(result.position, (0.0, ""))
        if (left := until - time.monotonic()) <= 0:
            return ""
        return _("Again in {seconds} s: {why}").format(seconds=math.ceil(left), why=translated(why))


def _score(result: Result) -> Cell:
    # An undecided check earns no points, so the score would read as a failure.
    return Cell(str(result.score) if result.verdict in GRADED and result.score is not None else "")
