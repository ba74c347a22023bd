"""Shows two versions of a case side by side, with the changed words marked."""

from collections.abc import Sequence
from html import escape

from agenttester.domain.tone import Tone
from agenttester.gui.theme import colour, tint
from agenttester.gui.widgets.build import styled
from agenttester.gui.widgets.text import GrowingText
from agenttester.i18n import _
from agenttester.reports.labels.versions import FieldPair, Span, changed_words

_MOST_SHOWN = 6000  # Characters of a field, from shortly before its first change.
_BEFORE_CHANGE = 200


class VersionsView(GrowingText):
    """A table with a row for each field. The fields that differ come first."""

    def __init__(
        self, pairs: Sequence[FieldPair], headings: tuple[str, str], marks: tuple[Tone, Tone] | None
    ) -> None:
        """`marks` are the tones of the changed words on each side, if any are to be marked."""
        super().__init__(_("Both versions"))
        self.setReadOnly(True)
        styled(self, role="bare")
        left, right = marks or (Tone.PLAIN, Tone.PLAIN)
        rows = [_row("", *(f"<b>{escape(each)}</b>" for each in headings), ink="plain")]
        for pair in sorted(pairs, key=lambda pair: not pair.differs):
            was, now = changed_words(pair.old, pair.new) if marks and pair.differs else ([], [])
            cells = _marked(pair.old, was, left), _marked(pair.new, now, right)
            rows.append(_row(pair.title, *cells, ink="plain" if pair.differs else "muted"))
        table = '<table width="100%" cellpadding="6" style="border-collapse: collapse">{}</table>'
        self.setHtml(table.format("".join(rows)))


def _row(title: str, old: str, new: str, *, ink: str) -> str:
    cells = ((20, "muted", escape(title)), (40, ink, old), (40, ink, new))
    style = f"border-bottom: 1px solid {colour('line').name()}; white-space: pre-wrap"
    html = (
        f'<td width="{width}%" style="{style}; color: {colour(name).name()}">{text}</td>'
        for width, name, text in cells
    )
    return f"<tr>{''.join(html)}</tr>"


def _marked(text: str, spans: Sequence[Span], tone: Tone) -> str:
    at = max(0, spans[0][0] - _BEFORE_CHANGE) if spans and len(text) > _MOST_SHOWN else 0
    last, pieces = min(len(text), at + _MOST_SHOWN), ["…"] * bool(at)
    style = f"background-color: {tint(tone).name()}; color: {colour(tone).name()}"
    for start, end in spans:
        if start < last:
            marked = escape(text[start : min(end, last)])
            pieces += [escape(text[at:start]), f'<b style="{style}">{marked}</b>']
            at = end
    return "".join([*pieces, escape(text[at:last]), "…" * (last < len(text))]) or "—"
