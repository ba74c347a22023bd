"""One suite in the Overview, with its latest result and its trend."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QPushButton

from agenttester.app.runs.standings import Attention, Standing
from agenttester.domain.report_draft import ReportSubject
from agenttester.domain.runs.result import Verdict
from agenttester.domain.runs.run import LIVE, Run, RunStatus
from agenttester.domain.tone import Tone
from agenttester.gui import routes
from agenttester.gui.findings.count import OpenFindings
from agenttester.gui.hub import Hub
from agenttester.gui.theme import colour
from agenttester.gui.widgets import build
from agenttester.gui.widgets.build import STRETCH, Action, button, column, label, row
from agenttester.gui.widgets.text import ElidedLabel
from agenttester.gui.wording import agent_name, moment
from agenttester.i18n import _, enumerated, ngettext
from agenttester.reports.labels.common import dotted, status_word, tally
from agenttester.reports.labels.rates import percent


class SuiteCard(QFrame):
    def __init__(self, hub: Hub, standing: Standing) -> None:
        super().__init__()
        suite, run = standing.suite, standing.latest
        build.styled(build.named(self, suite.name), role="card")
        self._review = button("", partial(hub.go, routes.ReviewRoute(run.id if run else 0)), "link")
        self._review.hide()
        compared = routes.CompareRoute(after=run.id if run else None)  # With the run before.
        self._broke = button("", partial(hub.go, compared), "link")
        self._broke.hide()
        self._findings = button("", partial(hub.go, routes.FindingsRoute()), "link")
        self._suite_id, self._open_findings = suite.id, hub.service(OpenFindings)
        self._open_findings.counted.connect(self._show_findings)
        cases = ngettext("{n} case", "{n} cases", standing.cases).format(n=standing.cases)
        about = ElidedLabel(dotted(cases, _about(run) if run else _("No runs yet")), "", Tone.MUTED)
        links = row(
            button(_("Open the run"), partial(hub.go, routes.RunRoute(run.id)), "link")
            if run
            else None,
            button(_("Go to the questions"), partial(hub.go, routes.SuiteRoute(suite.id)), "link"),
            _report_link(hub, run) if run and run.status not in LIVE else None,
            self._broke,
            self._review,
            self._findings,
            STRETCH,
            spacing=16,
        )
        words = column(ElidedLabel(suite.name, "subtitle"), about, spacing=4, margins=(3, 0, 0, 0))
        layout = row(words, spacing=24, wide=0)
        if run:
            layout.addWidget(_result(run, standing.shares.get(run.id)))
            history = partial(hub.go, routes.TrendRoute(suite.id))
            layout.addWidget(_Trend(list(standing.shares.values()), history))
        self.setLayout(column(layout, links, spacing=4, margins=(13, 12, 16, 8)))
        self._show_findings()

    def _show_findings(self) -> None:
        n = self._open_findings.by_suite[self._suite_id]
        self._findings.setText(ngettext("{n} finding to fix", "{n} findings to fix", n).format(n=n))
        self._findings.setVisible(n > 0)

    def show_attention(self, found: Attention) -> None:
        text = ngettext("See the {n} case that broke", "See the {n} cases that broke", found.broken)
        self._broke.setText(text.format(n=found.broken))
        self._broke.setVisible(found.broken > 0)
        n = found.waiting
        text = ngettext("Review {n} answer", "Review {n} answers", n)
        self._review.setText(text.format(n=n))
        self._review.setVisible(n > 0)


def _report_link(hub: Hub, run: Run) -> QPushButton:
    route = routes.ReportRoute(ReportSubject.of_run(run.id))
    return button(_("Report"), partial(hub.go, route), "link")


def _about(run: Run) -> str:
    number = _("Run {id}").format(id=run.id)
    return dotted(number, run.name, agent_name(run.spec.agent), moment(run.started_at))


def _result(run: Run, share: float | None) -> QFrame:
    """Return the pass rate above the counts, which also name the cases that the rate leaves out."""
    if run.status is not RunStatus.FINISHED:
        headline = status_word(run.status)
    elif share is None:
        headline = _("No verdicts")
    else:
        headline = _("{share} passed").format(share=percent(share))
    counts = run.counts + Counter({Verdict.NOT_RUN: run.spec.unselected * run.spec.repeat})
    lines = column(
        STRETCH, label(headline, "subtitle"), build.hint(tally(counts)), STRETCH, spacing=4
    )
    made = build.panel(lines)
    made.setFixedWidth(296)
    return made


class _Trend(QPushButton):
    """The last pass rates as a small line between 0% and 100%. It opens the suite's history."""

    def __init__(self, shares: Sequence[float], open_history: Action) -> None:
        super().__init__(autoDefault=False)
        self._shares = shares
        rates = enumerated(map(percent, shares))
        build.named(self, _("History")).setAccessibleDescription(rates)
        self.setToolTip(build.tooltip(dotted(_("History"), rates)))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setText("" if shares else _("History"))
        self.clicked.connect(lambda: open_history())

    def sizeHint(self) -> QSize:
        return QSize(160, 56)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        plot, last = self.rect().toRectF().adjusted(12, 8, -12, -8), len(self._shares) - 1
        points = [
            QPointF(
                plot.left() + plot.width() * (number / last if last else 0.5),
                plot.bottom() - plot.height() * share,
            )
            for number, share in enumerate(self._shares)
        ]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(colour("accent"), 2))
            painter.setBrush(colour("accent"))
            painter.drawPolyline(points)
            for point in points[-1:]:
                painter.drawEllipse(point, 2.5, 2.5)
