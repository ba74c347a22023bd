"""One simulated buyer's conversation, with the buyer's thoughts and the audit's findings."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from agenttester.app.audits.regression_cases import add_regression_case
from agenttester.domain.audits.audit import Audit, Journey, Observation
from agenttester.domain.suites.case import Suite
from agenttester.domain.tone import Tone
from agenttester.gui.audit.view import ending_pill
from agenttester.gui.hub import Hub
from agenttester.gui.run.transcript import agent_bubble, customer_bubble
from agenttester.gui.widgets.build import (
    STRETCH,
    Item,
    Pane,
    at_top,
    card,
    label,
    link_row,
    row,
    section,
)
from agenttester.gui.widgets.pills import Pill, PillLabel
from agenttester.gui.widgets.text import TextBlock, optional_text
from agenttester.i18n import _
from agenttester.reports.labels import audit as words
from agenttester.reports.labels.common import dotted

_LAYOUT_MS = 30  # Text blocks know their height only once they are shown.


class JourneyPane(Pane):
    def __init__(self, hub: Hub) -> None:
        super().__init__(_("Conversation"))
        self._hub = hub
        self._shown: tuple[tuple[int, int], Journey] | None = None
        self._headings: list[QWidget] = []  # The heading of each turn, to scroll to.

    def show_journey(self, audit: Audit, position: int, turn: int | None = None) -> None:
        """Show a scenario's conversation, and scroll to the given turn if there is one."""
        shown = ((audit.id, position), audit.journeys[position])
        same = self._shown is not None and self._shown[0] == shown[0]
        if shown != self._shown:
            scrolled, self._shown = self.verticalScrollBar().value() if same else 0, shown
            self._headings = []
            self.show_items(*self._items(audit, position))
            self._scroll(lambda: scrolled)
        if turn is not None:
            self._scroll(lambda: self._headings[turn].y() - 8 if self._headings[turn:] else 0)

    def _scroll(self, to: Callable[[], int]) -> None:
        QTimer.singleShot(_LAYOUT_MS, self, lambda: self.verticalScrollBar().setValue(to()))

    def _items(self, audit: Audit, position: int) -> Iterator[Item]:
        journey, scenario = audit.journeys[position], audit.plan.scenarios[position]
        title = label(_("Scenario {number}").format(number=position + 1), "subtitle")
        segment, changes = audit.plan.segment_of(position), words.memory_changes(journey)
        yield row(PillLabel(ending_pill(journey)), title, STRETCH)
        yield TextBlock(_("Situation"), scenario.situation)
        yield optional_text(
            _("Buyer"), dotted(segment.name, scenario.constraints, scenario.criteria)
        )
        observations = audit.observations_in(position)
        if journey.greeting:
            yield agent_bubble(journey.greeting.text)
            yield optional_text(_("Event"), words.extras_line(journey.greeting))
        yield optional_text(_("In mind"), "\n".join(changes[0]))
        for number, turn in enumerate(journey.turns):
            self._headings.append(section(_("Reply {turn}").format(turn=number + 1)))
            yield from (8, self._headings[-1], customer_bubble(turn.said))
            findings = [each for each in observations if each.turn == number]
            if turn.reply:
                marks = words.marks_in(journey, number, findings)
                yield agent_bubble(turn.reply.text, marks)
                yield optional_text(_("Event"), words.extras_line(turn.reply))
            yield optional_text(_("In mind"), "\n".join(changes[number + 1]))
            for finding in findings:
                make = partial(make_case, self._hub, journey, finding)
                text = words.observation_line(finding)
                yield card(
                    TextBlock(_("Finding"), text, tone=words.finding_tone(finding)),
                    optional_text(_("Business facts"), words.fact_line(finding.fact)),
                    optional_text(_("Suggested change"), finding.suggestion, Tone.PLAIN),
                    link_row(_("Make a regression case"), make),
                )
        if journey.complete:
            yield from (8, section(_("Ending")), label(words.stage_word(journey.stage), wrap=True))
        yield optional_text(_("The buyer's reason"), words.parting_line(journey))
        yield optional_text(_("Note"), words.journey_note(journey), Tone.WARN)
        if scores := words.scores_of(audit, journey):
            yield from (8, section(_("Success criteria")))
            for criterion, score in scores:
                pill = PillLabel(Pill(*words.score_label(score.met)))
                yield card(
                    row(TextBlock(_("Criterion"), criterion), at_top(pill), wide=0),
                    optional_text(_("Quote"), words.evidence_line(journey, score)),
                    optional_text(_("Reason"), score.reason),
                )


def make_case(hub: Hub, journey: Journey, finding: Observation) -> None:
    def made(outcome: tuple[Suite, bool]) -> None:
        suite, added = outcome
        text = _("Added a case to “{suite}”.") if added else _("“{suite}” has this case already.")
        hub.tell(text.format(suite=suite.name), undoable=added)

    hub.edit(partial(add_regression_case, hub.workspace, journey, finding), made)
