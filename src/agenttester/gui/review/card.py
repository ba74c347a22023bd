"""One result under review: each of its answers beside what was expected of it."""

from collections.abc import Iterator, Sequence

from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout, QWidget

from agenttester.app.runs.case_past import CasePast
from agenttester.app.runs.review_queue import WhyQueued
from agenttester.app.runs.reviews import unmet_key_points
from agenttester.domain.runs.assessment import Support
from agenttester.domain.runs.result import CheckVerdict, Turn, Verdict
from agenttester.domain.runs.run import Result
from agenttester.domain.suites.case import StepKind
from agenttester.domain.text import one_line
from agenttester.domain.tone import Tone
from agenttester.gui.review.expected import expected_card, facts_card, paragraph, titled_card
from agenttester.gui.review.past import approved_card, last_runs
from agenttester.gui.run.transcript import attempt_items, event_items, raw_exchange_button
from agenttester.gui.theme import shown_tone
from agenttester.gui.widgets.answer import AnswerView
from agenttester.gui.widgets.build import STRETCH, Action, Item, column, label, named, panel, row
from agenttester.gui.widgets.pills import Pill, PillLabel
from agenttester.gui.widgets.wrapping import WrappingRow
from agenttester.i18n import N_, _, translated
from agenttester.reports.labels.common import colleagues_line, dotted, duration, review_line
from agenttester.reports.labels.set_up import step_title

_WHY = {
    WhyQueued.AGAINST_THE_FACTS: (
        N_("No check failed, but the answer contradicts the business facts."),
        Tone.WARN,
    ),
    WhyQueued.SPOT_CHECK: (
        N_("Spot check: this answer passed, and was drawn at random."),
        Tone.MUTED,
    ),
}
_LONGEST_TITLE = 120
_ANSWER_SHARE, _SIDE_SHARE = 3, 2


class ReviewCard(QFrame):
    def __init__(
        self,
        run_id: int,
        result: Result,
        why: WhyQueued | None,
        correct_test: Action,
        accept_wording: Action,
    ) -> None:
        super().__init__()
        self.first_doubt: QWidget | None = None  # Of several steps, the first that did not pass.
        self._result, self._correct_test, self._accept = result, correct_test, accept_wording
        self._sides: dict[int, QVBoxLayout] = {}  # For each step, the cards beside its answer.
        self._verdicts = row(named(PillLabel(Pill.of(result.verdict)), _("Result")), spacing=16)
        text, tone = _WHY.get(why, ("", Tone.MUTED)) if why else ("", Tone.MUTED)
        head = column(
            self._heading(),
            paragraph(_("Why it is here"), text and _(text), tone),
            paragraph(_("Reason"), self._reason(), Tone.MUTED),
            paragraph(_("Review"), review_line(result, run_id), Tone.MUTED),
            paragraph(_("Colleagues' marks"), colleagues_line(result)),
            spacing=4,
        )
        self.head = panel(head)  # The page shows it above the card, where it does not scroll away.
        self.setLayout(column(*self._steps(), spacing=16))

    def show_past(self, past: CasePast) -> None:
        if past.verdicts:
            self._verdicts.insertWidget(0, last_runs(past.verdicts))
        for step, side in self._sides.items():
            if past.approved and (made := approved_card(*past.approved, step)):
                side.insertWidget(side.count() - 1, made)

    def _heading(self) -> QHBoxLayout:
        case = self._result.case
        title = named(
            label(one_line(case.title, _LONGEST_TITLE), "title", wrap=True), _("Question")
        )
        title.setAccessibleDescription(title.text())
        tags = (PillLabel(Pill(one_line(text, 30))) for text in (case.priority, *case.tags))
        if len(case.tags) > 2:
            return row(column(title, WrappingRow(*tags)), column(self._verdicts, STRETCH), wide=0)
        # A wrapping label takes all the room, and would push the tags away from its text.
        title.ensurePolished()
        title.setMaximumWidth(title.fontMetrics().horizontalAdvance(title.text()) + 8)
        line = row(title, *tags, STRETCH, self._verdicts)
        line.setStretchFactor(title, 1000)
        return line

    def _reason(self) -> str:
        """Return the reason for the verdict, unless an undecided check shows it anyway."""
        outcome = self._result.outcome
        unsure = any(check.verdict is CheckVerdict.UNSURE for check in outcome.checks)
        return "" if unsure and outcome.verdict is Verdict.UNDECIDED else translated(outcome.reason)

    def _steps(self) -> Iterator[Item]:
        reached = {turns[0].step: turns for turns in self._result.outcome.last_attempts}
        for number, step in enumerate(self._result.case.steps):
            if turns := reached.get(number):
                line = row(column(self._answer(turns), STRETCH), self._side(turns), spacing=24)
                line.setStretch(0, _ANSWER_SHARE)
                line.setStretch(1, _SIDE_SHARE)
                yield line
            else:
                title = dotted(_("Step {number}").format(number=number + 1), _("not reached"))
                yield titled_card(title, paragraph(_("The customer"), step.text, Tone.MUTED))

    def _answer(self, turns: Sequence[Turn]) -> QFrame:
        case, last = self._result.case, turns[-1]
        step, is_alone = case.steps[last.step], len(case.steps) == 1
        seconds = sum(turn.seconds or 0.0 for turn in turns)
        title = dotted(
            _("The agent's answer") if is_alone else step_title(last.step, step.shared),
            _("attempt {number}").format(number=last.attempt + 1) if last.attempt else "",
            duration(seconds) if last.reply else "",
        )
        raw = raw_exchange_button(turns, self, "link")
        items: Sequence[Item]
        if is_alone and len(turns) == 1 and last.reply:
            marks = [(span, shown_tone(c.verdict)) for c in last.checks for span in c.spans]
            is_untrue = last.assessment and last.assessment.support is Support.CONTRADICTED
            if last.assessment and is_untrue and not (last.failed and marks):
                marks += [(span, Tone.BAD) for span in last.assessment.spans]
            answer = AnswerView(_("The agent"), last.reply.text, marks)
            if raw:
                answer.footer.insertWidget(answer.footer.count() - 1, raw)
            is_in_heading = last.said == one_line(case.title, _LONGEST_TITLE)
            items = (
                None if is_in_heading else paragraph(_("The customer"), last.said, Tone.MUTED),
                answer,
                *event_items(last.reply.events),
            )
        else:
            pressed = step.text if step.kind is StepKind.PRESS else ""
            items = (*attempt_items(turns, self, pressed=pressed), row(raw, STRETCH))
        made = titled_card(title, *items)
        if last.step and any(
            check.verdict is not CheckVerdict.PASSED for check in last.telling_checks
        ):
            self.first_doubt = self.first_doubt or made
        return made

    def _side(self, turns: Sequence[Turn]) -> QVBoxLayout:
        last = turns[-1]
        lacks_a_point = any(step == last.step for step, __ in unmet_key_points(self._result))
        accept = self._accept if lacks_a_point else None
        case, found = self._result.case, last.assessment
        is_only_a_lead_in = not last.telling_checks and last.step + 1 < len(case.steps)
        self._sides[last.step] = column(
            None
            if is_only_a_lead_in
            else expected_card(
                case.steps[last.step], last.telling_checks, self._correct_test, accept
            ),
            facts_card(found) if found and found.support is not Support.NOTHING_TO_CHECK else None,
            STRETCH,
            spacing=16,
        )
        return self._sides[last.step]
