"""Find and replace, which counts the matches before it changes anything."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from agenttester.app.suites.bulk_edits import (
    BulkEdit,
    Edited,
    edit_cases,
    edited_sentence,
    preview_edit,
)
from agenttester.app.suites.replacing import Replacement
from agenttester.domain.errors import RefusedError
from agenttester.gui.hub import Hub
from agenttester.gui.widgets.build import STRETCH, hint, is_present, label, named, row, say, timer
from agenttester.gui.widgets.choice import Choice
from agenttester.gui.widgets.dialogs import Dialog
from agenttester.i18n import _, ngettext

_TYPING_PAUSE_MS = 150


class ReplaceDialog(Dialog):
    def __init__(
        self, hub: Hub, suite_id: str, selected: Sequence[str], text: str, parent: QWidget
    ) -> None:
        self._hub, self._suite_id, self._selected = hub, suite_id, selected
        find, by = named(QLineEdit(text), _("Find")), named(QLineEdit(), _("Replace with"))
        match_case, whole_word = QCheckBox(_("Match case")), QCheckBox(_("Whole word"))
        scopes = {False: _("In the whole suite")}
        if n := len(selected):
            scopes[True] = ngettext("In {n} selected case", "In {n} selected cases", n).format(n=n)
        scope = Choice(_("Where"), scopes.items(), n > 1)
        count = named(hint(), _("Matches"))
        examples = named(label(wrap=True), _("Examples"))
        examples.hide()
        super().__init__(
            parent,
            _("Find and replace"),
            label(_("Find")),
            find,
            label(_("Replace with")),
            by,
            row(match_case, whole_word, STRETCH, scope, spacing=16),
            count,
            examples,
            verb=_("Replace all"),
            submit=lambda _dialog: self._replace(),
            width=520,
        )
        self._fields, self._boxes = (find, by), (match_case, whole_word)
        self._scope, self._count, self._examples = scope, count, examples
        self._pause = timer(self, _TYPING_PAUSE_MS, self._count_matches, once=True)
        changes = (find.textChanged, by.textChanged, match_case.toggled, whole_word.toggled)
        for changed in (*changes, scope.activated):
            changed.connect(self._count_soon)
        self._count_soon()
        (by if text else find).setFocus()

    def _request(self) -> tuple[Sequence[str] | None, BulkEdit]:
        (find, by), (match_case, whole_word) = self._fields, self._boxes
        wanted = Replacement(find.text(), by.text(), match_case.isChecked(), whole_word.isChecked())
        return self._selected if self._scope.value else None, BulkEdit(replacement=wanted)

    def _count_soon(self) -> None:
        self.offer_again(_("Replace all"))
        self.confirm.setEnabled(has_text := bool(self._fields[0].text()))
        say(self._count, _("Counting…") if has_text else _("Type the text to find."))
        self._pause.start()

    def _count_matches(self) -> None:
        hub, request = self._hub, self._request()

        def show(found: Edited | RefusedError) -> None:
            if is_present(self) and request == self._request():
                self._show_count(found)

        work = partial(preview_edit, hub.workspace, self._suite_id, *request)
        hub.slow_background.do(work, show, show, "matches")

    def _show_count(self, found: Edited | RefusedError) -> None:
        if isinstance(found, RefusedError):
            self._count.setText(str(found))
        else:
            n, cases = found.matches, len(found.cases)
            parts = [
                ngettext("{n} match.", "{n} matches.", n).format(n=n),
                ngettext("{n} case will change.", "{n} cases will change.", cases).format(n=cases),
            ]
            if found.suite:
                parts.append(_("Variables, shared steps or checks for all will change."))
            self._count.setText(" ".join(parts) if n else _("Nothing was found."))
        say(self._examples, "\n".join(found.examples) if isinstance(found, Edited) else "")
        self.confirm.setEnabled(isinstance(found, Edited) and found.any)
        self.make_room()

    def _replace(self) -> None:
        hub, (ids, edit) = self._hub, self._request()
        self._pause.stop()

        def done(edited: Edited) -> None:
            hub.tell(edited_sentence(edit, edited), undoable=edited.any)

        def refused(error: RefusedError) -> None:
            if is_present(self):
                self._count.hide()
                self._examples.hide()
                self.refuse(error)

        work = partial(edit_cases, hub.workspace, self._suite_id, ids, edit)
        hub.edit(work, self.closing(done), refused)
