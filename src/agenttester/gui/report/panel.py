"""The panel beside a report: who reads it, its sections, what is left out, and its letterhead."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QLabel

from agenttester.domain.findings.finding import Finding
from agenttester.domain.report_draft import Audience, Section
from agenttester.domain.tone import Tone
from agenttester.gui.report.session import Reading
from agenttester.gui.widgets import build
from agenttester.gui.widgets.build import Action, Pane, column, label, link_row, row, section
from agenttester.gui.widgets.dialogs import show_raw
from agenttester.gui.widgets.pills import Filters
from agenttester.gui.widgets.text import ElidedLabel
from agenttester.i18n import N_, _, translated

AUDIENCES = {Audience.CLIENT: N_("The client"), Audience.ENGINEERS: N_("Engineers")}
_WIDTH = 256


class ReportPanel(Pane):
    audience_chosen = Signal(object)
    section_switched = Signal(str, bool)
    brought_back = Signal(str)  # A finding's id.

    def __init__(self, edit_letterhead: Action) -> None:
        super().__init__(_("Contents of the report"))
        self.setFixedWidth(_WIDTH)
        self._audience = Filters([_(title) for title in AUDIENCES.values()], 2, wraps=True)
        self._audience.changed.connect(
            lambda: self.audience_chosen.emit(list(AUDIENCES)[self._audience.chosen])
        )
        self._sections, self._left_out = build.panel(column()), build.panel(column())
        self._rows: dict[str, tuple[QCheckBox, QLabel]] = {}
        self._titles: list[tuple[str, str]] = []
        self._absent: tuple[list[Finding], Sequence[Finding]] = ([], ())
        self.show_items(
            section(_("For")),
            self._audience,
            4,
            section(_("Sections")),
            self._sections,
            self._left_out,
            section(_("Letterhead")),
            link_row(_("Logo, colour and author"), edit_letterhead),
            margins=(20, 16, 16, 16),
            spacing=8,
        )

    def show_reading(self, reading: Reading) -> None:
        sections = reading.report.sections
        self._audience.choose(list(AUDIENCES).index(reading.draft.audience))
        if self._titles != (titles := [(each.key, each.title) for each in sections]):
            self._titles = titles
            self._list_sections(sections)
        for each in sections:
            box, count = self._rows[each.key]
            box.setChecked(each.shown)
            count.setText("" if each.count is None else str(each.count))
            box.setAccessibleDescription(count.text())
        hidden = [each for each in reading.report.findings if each.hidden]
        if self._absent != (absent := (hidden, reading.report.lapsed)):
            self._absent = absent
            self._list_left_out(*absent)

    def _list_sections(self, sections: Sequence[Section]) -> None:
        self._rows, lines = {}, column(spacing=12, margins=(0, 0, 0, 4))
        for each in sections:
            box, count = QCheckBox(build.literal(each.title)), label(tone=Tone.MUTED)
            box.setMinimumWidth(1)
            box.setToolTip(build.tooltip(each.title))
            box.clicked.connect(partial(self._switch, each.key))
            self._rows[each.key] = box, count
            lines.addLayout(row(box, count, spacing=4, wide=0))
        self._sections = build.replace_widget(self._sections, build.panel(lines))

    def _switch(self, key: str, *_checked: bool) -> None:
        self.section_switched.emit(key, self._rows[key][0].isChecked())

    def _list_left_out(self, hidden: Sequence[Finding], lapsed: Sequence[Finding]) -> None:
        lines = column(section(_("Left out")) if hidden or lapsed else None, spacing=4)
        for each in hidden:
            title = translated(each.title)
            back = build.button(_("Bring back"), partial(self.brought_back.emit, each.id), "link")
            back.setAccessibleDescription(title)
            lines.addLayout(row(ElidedLabel(title), back, wide=0))
        for each in lapsed:
            show = build.button(_("Show my text"), partial(self._show_lapsed, each), "link")
            lines.addLayout(row(ElidedLabel(translated(each.title), tone=Tone.MUTED), show, wide=0))
        self._left_out = build.replace_widget(self._left_out, build.panel(lines))

    def _show_lapsed(self, finding: Finding) -> None:
        texts = filter(None, (finding.title, finding.text, finding.quote, finding.fix))
        show_raw(self, _("Its cases no longer fail"), "\n\n".join(map(translated, texts)))
