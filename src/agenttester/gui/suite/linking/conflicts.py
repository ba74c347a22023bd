"""Shows both versions of whatever was changed here and in the linked file, one at a time."""

from dataclasses import replace
from functools import partial
from typing import cast

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QWidget

from agenttester.app.linking.links import LinkState
from agenttester.app.linking.syncing import resolve
from agenttester.app.suites.suites import cases_of
from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.case import Case
from agenttester.domain.suites.link import Choice, Conflict, Subject
from agenttester.domain.text import one_line
from agenttester.domain.tone import Tone
from agenttester.gui.hub import Hub
from agenttester.gui.suite.linking.service import Links
from agenttester.gui.suite.linking.versions import VersionsView
from agenttester.gui.widgets import build
from agenttester.gui.widgets.build import STRETCH, Pane, button, hint, is_present, named, row
from agenttester.gui.widgets.dialogs import Dialog
from agenttester.gui.widgets.text import ElidedLabel
from agenttester.i18n import N_, _, enumerated, quoted
from agenttester.reports.labels.links import conflict_fields, part_title
from agenttester.reports.labels.versions import side_by_side

_CHOICES = {
    Choice.MINE: N_("Keep mine"),
    Choice.THEIRS: N_("Take the file's"),
    Choice.BOTH: N_("Keep both"),
}


class ConflictDialog(Dialog):
    def __init__(self, hub: Hub, suite_id: str, parent: QWidget) -> None:
        title, count = named(ElidedLabel(), _("Conflict")), build.label(tone=Tone.MUTED)
        pane, for_all = Pane(_("Changes")), QCheckBox(_("Do the same for all conflicts"))
        skip = button(_("Next conflict"), lambda: self._show_next(), "link")
        buttons = {
            choice: button(_(text), lambda choice=choice: self._choose(choice))  # type: ignore[misc]
            for choice, text in _CHOICES.items()
        }
        super().__init__(
            parent,
            _("Changed here and in the file"),
            row(title, STRETCH, count, skip),
            build.rule(),
            pane,
            build.rule(),
            row(*buttons.values(), 8, for_all, STRETCH),
            dismissal=_("Decide later"),
            width=720,
        )
        self._hub, self._links, self._suite_id = hub, hub.service(Links), suite_id
        self._title, self._count, self._pane = title, count, pane
        self._skip, self._buttons, self._for_all = skip, buttons, for_all
        self._conflicts: tuple[Conflict, ...] = ()
        self._number = 0
        self._is_choosing = False
        self._links.changed.connect(self._follow)
        self.resize(880, 560)
        pane.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        pane.setFocus()  # So that a stray key chooses nothing.
        self._follow()

    def _follow(self) -> None:
        state = self._links.states.get(self._suite_id)
        if not (state and state.conflicts):
            self.accept()
        elif state.conflicts != self._conflicts:
            self._conflicts = state.conflicts
            self._number = min(self._number, len(self._conflicts) - 1)
            self._show()

    def _show_next(self) -> None:
        self._number = (self._number + 1) % len(self._conflicts)
        self._show()

    def _show(self) -> None:
        conflict, total = self._conflicts[self._number], len(self._conflicts)
        self._title.setText(
            part_title(conflict.subject, conflict.key, conflict.mine or conflict.theirs)
        )
        self._count.setText(_("{n} of {total}").format(n=self._number + 1, total=total))
        for widget in (self._count, self._skip, self._for_all):
            widget.setVisible(total > 1)
        self._buttons[Choice.BOTH].setVisible(_can_keep_both(conflict))
        if conflict.subject is Subject.ORDER:
            self._pane.show_items()
            read = partial(cases_of, self._hub.workspace, self._suite_id)
            self._hub.in_background(read, partial(self._show_order, conflict))
        else:
            self._show_versions(conflict)

    def _show_order(self, conflict: Conflict, cases: list[Case]) -> None:
        if is_present(self) and conflict == self._conflicts[self._number]:
            titles = {case.id: quoted(one_line(case.title, 60)) for case in cases}
            mine, theirs = (
                tuple(titles.get(id_, id_) for id_ in cast(tuple[str, ...], order))
                for order in (conflict.mine, conflict.theirs)
            )
            self._show_versions(replace(conflict, mine=mine, theirs=theirs))

    def _show_versions(self, conflict: Conflict) -> None:
        mine, theirs = conflict.mine, conflict.theirs
        is_case = conflict.subject is Subject.CASE  # Its equal fields help to recognise it.
        pairs = side_by_side(mine, theirs) if is_case else conflict_fields(conflict)
        marks = None if mine is None or theirs is None else (Tone.ACCENT, Tone.ACCENT)
        headings = (
            _("Mine: deleted") if mine is None else _("Mine"),
            _("In the file: deleted") if theirs is None else _("In the file"),
        )
        shared = _("These suites use this helper too: {names}.")
        names = enumerated(quoted(name) for name in conflict.used_by) if conflict.used_by else ""
        self._pane.show_items(
            hint(shared.format(names=names), Tone.WARN) if names else None,
            VersionsView(pairs, headings, marks),
            margins=(0, 0, 0, 0),
        )

    def _choose(self, choice: Choice) -> None:
        hub = self._hub
        chosen = self._conflicts if self._for_all.isChecked() else [self._conflicts[self._number]]
        choices = [
            (each, choice) for each in chosen if choice is not Choice.BOTH or _can_keep_both(each)
        ]

        def settled(state: LinkState) -> None:
            self._is_choosing = False
            self._links.show_state(state)
            if not state.conflicts:
                hub.tell(_("No conflict is left."), undoable=True)

        def refused(error: RefusedError) -> None:
            self._is_choosing = False
            self.refuse(error)
            self._links.sync_now(self._suite_id)

        if not self._is_choosing:
            self._is_choosing = True
            self.offer_again("")
            hub.edit(partial(resolve, hub.workspace, self._suite_id, choices), settled, refused)


def _can_keep_both(conflict: Conflict) -> bool:
    return isinstance(conflict.mine, Case) and isinstance(conflict.theirs, Case)
