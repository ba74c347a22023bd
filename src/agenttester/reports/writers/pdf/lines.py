"""Breaks text into lines, one strip for each."""

import re
from functools import cache

import regex
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QTextCharFormat,
    QTextLayout,
    QTextLine,
    QTextOption,
)

from agenttester.domain.tone import Tone
from agenttester.formats.printable import visible
from agenttester.reports.document import COLOURS, FILLS, Look, Rich, Words
from agenttester.reports.writers.pdf.shapes import DOTS, Area, Box, Strip, TextLine

BODY = 9.0
_LEADING = 1.42
_BADGE_SIZE = 0.88
_TINTED = (Look.BADGE, Look.MARKED)
_FAMILIES = (
    *("Inter", "Segoe UI", "Helvetica Neue", "Noto Sans", "Liberation Sans", "DejaVu Sans"),
    # Without these, a system that is not Chinese may draw the characters in their Japanese forms.
    *("Microsoft YaHei", "PingFang SC", "Noto Sans CJK SC"),
)
_CODE_FAMILIES = ("Consolas", "Menlo", "Liberation Mono", "DejaVu Sans Mono", *_FAMILIES)
_EMOJI = regex.compile(r"(\p{Extended_Pictographic})[\ufe0f\p{Emoji_Modifier}]?")
_INSIDE_AN_AMOUNT = re.compile(r" (?<=\d )(?=\d{3}\b|[€₽%])")  # As in "50 000 ₽".
_PLAIN_SIGNS = {"✅": "✓", "❌": "✗", "❎": "✗", "❗": "!", "❓": "?", "⭐": "★"}
_WRAPPING = QTextOption()
_WRAPPING.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
_Placed = tuple[int, int, Words]  # Start and end in UTF-16 units, as Qt counts.


def line_height(size: float = BODY) -> float:
    return size * _LEADING


def lines_of(
    rich: Rich, x: float, width: float, size: float = BODY, *, right: bool = False, ink: str = ""
) -> list[Strip]:
    if not rich:
        return [Strip(line_height(size))]
    layout, placed = _laid_out(rich, width, size, ink)
    decorated = [each for each in placed if each[2].link or each[2].look in _TINTED]
    strips = []
    for number in range(layout.lineCount()):
        line, strip = layout.lineAt(number), Strip(line_height(size))
        left = x + width - line.naturalTextWidth() / DOTS if right else x
        for start, end, words in decorated:
            if area := _area_of(line, start, end, left, strip.height):
                _decorate(strip, area, words)
        # One baseline for all, whichever fonts a line falls back on.
        strip.shapes.append(TextLine(layout, line, left, 1.07 * size - line.ascent() / DOTS))
        strips.append(strip)
    return strips


def width_of(rich: Rich, most: float, size: float = BODY) -> float:
    layout, __ = _laid_out(rich, most, size)
    return layout.maximumWidth() / DOTS + 1 if layout.lineCount() == 1 else most


def bold_width(text: str, size: float) -> float:
    return QFontMetricsF(_font(size, bold=True)).horizontalAdvance(visible(text)) / DOTS


def _laid_out(
    rich: Rich, width: float, size: float, ink: str = ""
) -> tuple[QTextLayout, list[_Placed]]:
    texts, placed, formats, end = [], [], [], 0
    for words in rich:
        text = visible(words.text).replace("\n", "\u2028").replace("\t", " ")
        text = _INSIDE_AN_AMOUNT.sub("\xa0", text)
        text = text if text.isascii() else _EMOJI.sub(lambda found: _drawable(found[1]), text)
        if words.look is Look.BADGE:
            text = f"  {text}  ".replace(" ", "\xa0")
        start, end = end, end + len(text.encode("utf-16-le")) // 2
        texts.append(text)
        placed.append((start, end, words))
        if ink or words.tone is not Tone.PLAIN or words.look is not Look.PLAIN:
            formatted = QTextLayout.FormatRange()
            formatted.start, formatted.length = start, end - start
            colour = FILLS[words.tone] if words.look is Look.KEY else COLOURS[words.tone]
            formatted.format = _format(ink or colour, words.look, size)
            formats.append(formatted)
    layout = QTextLayout("".join(texts), _font(size))
    layout.setTextOption(_WRAPPING)
    layout.setFormats(formats)
    layout.setCacheEnabled(True)
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width * DOTS)
    layout.endLayout()
    return layout, placed


@cache
def _drawable(emoji: str) -> str:
    """A server may have no font for emoji, and would show a tick and a cross as the same box."""
    has_font = QFontMetricsF(_font(BODY)).inFontUcs4(ord(emoji))
    return emoji if has_font else _PLAIN_SIGNS.get(emoji, "")


def _area_of(line: QTextLine, start: int, end: int, left: float, height: float) -> Area | None:
    start, end = max(start, line.textStart()), min(end, line.textStart() + line.textLength())
    if start >= end:
        return None
    first, last = sorted(_x_of(line, position) for position in (start, end))
    return Area(left + first, 0.7, last - first, height - 1.4)


def _x_of(line: QTextLine, position: int) -> float:
    x, __ = line.cursorToX(position)  # type: ignore[misc]  # The stubs have it as one object.
    return float(x) / DOTS  # type: ignore[has-type]


def _decorate(strip: Strip, area: Area, words: Words) -> None:
    if words.link:
        strip.links.append((area, words.link))
    else:
        radius = area.height / 2 if words.look is Look.BADGE else 1.5
        strip.shapes.append(Box(area, COLOURS[f"{words.tone}_tint"], radius=radius))


@cache
def _format(colour: str, look: Look, size: float) -> QTextCharFormat:
    made = QTextCharFormat()
    made.setForeground(QColor(colour))
    bold = look in (Look.STRONG, Look.BOLD, Look.BADGE)
    font = QFont(_font(size * _BADGE_SIZE if look in (Look.BADGE, Look.CODE) else size, bold=bold))
    font.setItalic(look is Look.ITALIC)
    if look is Look.CODE:
        font.setFamilies(_CODE_FAMILIES)
    made.setFont(font)
    return made


@cache
def _font(size: float, *, bold: bool = False) -> QFont:
    font = QFont(_FAMILIES)
    font.setPixelSize(round(size * DOTS))
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    # Ligatures and alternate glyphs map to no character, which would break search and copying.
    for feature in ("calt", "liga", "locl"):
        font.setFeature(QFont.Tag(feature), 0)
    return font
