"""What the grid's cells show: text with pills for variables, further steps and data rows."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QObject, QRect, Qt
from PySide6.QtGui import QFont, QPainter, QPen
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from agenttester.app.suites.cells import Column, cell_text, shown_step
from agenttester.domain.suites.case import KEY_POINT, Case, Check, Origin, StepKind
from agenttester.domain.text import one_line
from agenttester.domain.tone import Tone
from agenttester.domain.variables import PLACEHOLDER
from agenttester.gui.theme import colour
from agenttester.gui.widgets.pills import Pill
from agenttester.gui.widgets.rows import Cell, Index
from agenttester.i18n import _, ngettext

HANDLE_WIDTH = 24  # The room before a question, by which its row is selected and dragged.
MARGIN = 8
_GAP = 4
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_CHECKS_NAMED = 2


@dataclass(frozen=True, slots=True)
class Look:
    """A cell's content. The text is cut short before the notes after it are."""

    text: Sequence[Cell | Pill] = ()
    notes: Sequence[Pill] = ()

    @property
    def words(self) -> str:
        text = "".join(part.text for part in self.text)
        return ", ".join(filter(None, (text, *(note.text for note in self.notes))))


def origin_word(case: Case) -> str:
    return _("Generated") if case.origin is Origin.GENERATED else ""


def check_words(check: Check) -> str:
    from agenttester.gui.suite.part_dialogs import summary_of  # It loads every type of check.

    title, says = summary_of(check)
    return f"{title}: {says}" if says and check.settings else title


def look_of(case: Case, column: Column) -> Look:
    match column:
        case Column.QUESTION:
            name = [Cell(f"{one_line(case.name, 40)}:  ", Tone.MUTED)] if case.name else []
            return Look([*name, *_with_variables(cell_text(case, column))], list(_notes(case)))
        case Column.ANSWER:
            text = list(_with_variables(cell_text(case, column)))
            others = [check for check in shown_step(case).checks if check.type != KEY_POINT]
            named = [one_line(check_words(check), 60) for check in others[:_CHECKS_NAMED]]
            if len(others) > _CHECKS_NAMED or (text and len(others) > 1):
                n = len(others) - 1
                named[1:] = [ngettext("+ {n} check", "+ {n} checks", n).format(n=n)]
            return Look(text, list(map(Pill, named if text or named else _later_checks(case))))
        case Column.PRIORITY:
            return Look(notes=[Pill(case.priority)])
        case Column.TAGS:
            return Look(notes=[Pill(one_line(tag, 40)) for tag in case.tags])


def _later_checks(case: Case) -> list[str]:
    """Name what a conversation checks after its first step, which would else look unchecked."""
    found = [(n, check) for n, step in enumerate(case.steps, 1) for check in step.graded_checks]
    named = [
        _("Step {number}: {text}").format(number=n, text=one_line(check_words(check), 60))
        for n, check in found[:1]
    ]
    if (n := len(found) - 1) > 0:
        named.append(ngettext("+ {n} check", "+ {n} checks", n).format(n=n))
    return named


def _with_variables(text: str) -> Iterator[Cell | Pill]:
    for number, part in enumerate(PLACEHOLDER.split(one_line(text))):
        if part:
            yield Pill(part, Tone.ACCENT) if number % 2 else Cell(part)


def _notes(case: Case) -> Iterator[Pill]:
    if n := len(case.data):
        yield Pill(ngettext("{n} data row", "{n} data rows", n).format(n=n), Tone.ACCENT)
    if len(case.steps) > 1:
        parts = [one_line(step.text, 30) for step in case.steps if step.kind is StepKind.USE]
        if (n := len(case.steps) - len(parts)) > 1:
            parts.append(ngettext("{n} step", "{n} steps", n).format(n=n))
        yield Pill(" + ".join(parts))
    if word := origin_word(case):
        yield Pill(word, Tone.ACCENT)


class CellPainter(QStyledItemDelegate):
    def __init__(
        self, parent: QObject, look: Callable[[Index], Look], current_row: Callable[[], int]
    ) -> None:
        super().__init__(parent)
        self._look, self._current_row = look, current_row

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        box, is_current_row = option.rect, index.row() == self._current_row()
        painter.save()
        painter.setClipRect(box)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(box, colour("accent_tint"))
        elif is_current_row:
            faint = colour("accent_tint")
            faint.setAlpha(96)
            painter.fillRect(box, faint)
        painter.fillRect(box.left(), box.bottom(), box.width(), 1, colour("line"))
        if index.column() == 0:
            if is_current_row and index.flags() & Qt.ItemFlag.ItemIsDragEnabled:
                _paint_handle(painter, box)
            box = box.adjusted(HANDLE_WIDTH - MARGIN, 0, 0, 0)
        _paint_look(painter, self._look(index), box.adjusted(MARGIN, 0, -MARGIN, -1), option.font)
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(colour("accent"), 2))
            painter.drawRoundedRect(box.adjusted(1, 1, -1, -2), 4, 4)
        painter.restore()


def _paint_handle(painter: QPainter, box: QRect) -> None:
    for x in (5, 9):
        for y in (-5, -1, 3):
            painter.fillRect(box.left() + x, box.center().y() + y, 2, 2, colour("muted"))


def _paint_look(painter: QPainter, look: Look, room: QRect, font: QFont) -> None:
    painter.setFont(font)
    metrics, notes = painter.fontMetrics(), list(look.notes)
    widths = [note.size(font).width() + _GAP for note in notes]
    if not look.text and len(notes) > 1 and sum(widths) > room.width():
        while len(notes) > 1 and sum(widths[: len(notes)]) + 36 > room.width():
            notes.pop()
        notes.append(Pill(f"+{len(widths) - len(notes)}"))
    wanted = sum(widths)
    text_room = room.adjusted(0, 0, -min(wanted + _GAP, room.width() // 2) if notes else 0, 0)
    for part in look.text:
        if text_room.width() < 2 * MARGIN:
            break
        if isinstance(part, Pill) and text_room.width() > 5 * MARGIN:
            width = part.paint(painter, text_room, font)
        else:
            text = metrics.elidedText(part.text, Qt.TextElideMode.ElideRight, text_room.width())
            painter.setPen(colour(part.tone))
            painter.drawText(text_room, _LEFT, text)
            width = metrics.horizontalAdvance(text) if text == part.text else text_room.width()
        text_room.setLeft(text_room.left() + width)
    room.setLeft(text_room.left() + (2 * _GAP if look.text else 0))
    for number, note in enumerate(notes):
        # A long pill leaves room for a count after it.
        after = min(notes[number + 1].size(font).width() + _GAP, 80) if notes[number + 1 :] else 0
        if room.width() - after > 3 * MARGIN:
            width = note.paint(painter, room.adjusted(0, 0, -after, 0), font)
            room.setLeft(room.left() + width + _GAP)
