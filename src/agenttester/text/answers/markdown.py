"""Converts Markdown to plain sentences, each with its position in the original text.

A Markdown parser keeps no positions, which a verdict needs to highlight its evidence.
"""

from dataclasses import dataclass
from functools import lru_cache

import regex

from agenttester.domain.secrets.patterns import MASK
from agenttester.domain.text import Span, one_line
from agenttester.text.sentences import sentences

_LINK_TARGET = r"(?<=\])\([^()\s]{1,2000}+(?: \"[^\"\n]{0,200}\")?\)"
_LINE_MARK = r"^[ \t]{0,12}+(?:(?:[-*+•>]|\#{1,6}|\d\d?[.)])[ \t]|\d\d?、)++"
_TABLE_RULE = r"^(?=[-|: \t]*(?:\||---))[ \t|:]*+-[-|: \t]*+\r?$"
_HIDDEN = regex.compile(
    rf"""{_TABLE_RULE} | {_LINE_MARK} | {_LINK_TARGET}
    | {regex.escape(MASK)}(?!\()(*SKIP)(*FAIL)
    | [`|\[\]\p{{Cs}}] | \*\*++ | (?<!\d)\* | \*(?!\d) | \b_++ | _++\b""",
    regex.VERBOSE | regex.MULTILINE,
)
_IS_TABLE_RULE = regex.compile(_TABLE_RULE)
_IS_ITEM = regex.compile(r"[ \t]{0,12}(?:(?:[-*+•]|\d\d?[.)])[ \t]|\d\d?、)")
_LINE = regex.compile(r"[^\n]+")
_EMOJI = regex.compile(r"(?![©®™])\p{Extended_Pictographic}|[\ufe0f\u200d]")
_TICKS = str.maketrans({"✅": "✓", "✔": "✓", "❌": "✗", "✖": "✗"})
_LETTER_OR_DIGIT = regex.compile(r"[\p{L}\p{N}]")
_NEEDLESS_SPACE = regex.compile(r" (?=[,.:;!?，。：；！？、])|(?<=[\p{Han}，。：；]) (?=\p{Han})")
_PIECE = regex.compile(r"\S.{0,400}(?!\S)|\S.{0,200}")
_LONGEST_SENTENCE = 500


@dataclass(frozen=True, slots=True)
class Sentence:
    text: str  # Without Markdown.
    span: Span  # In the text as it was written.
    lead_in: str = ""  # For a list item, the line above its list, such as "Not included:".


def without_markup(text: str) -> str:
    """Replace Markdown syntax with spaces, so that the other characters keep their positions."""
    return _HIDDEN.sub(lambda found: " " * len(found[0]), text)


@lru_cache(maxsize=32)  # All the checks of a step look at the same answer.
def plain_sentences(text: str) -> tuple[Sentence, ...]:
    """Return the sentences, list items and table rows. A row reads "header: cell, …"."""
    found: list[Sentence] = []
    lines, header, lead_in = list(_LINE.finditer(text)), list[str](), ""
    for line, below in zip(lines, [*lines[1:], None], strict=False):
        if "|" not in line[0]:
            header = []
        elif below and _IS_TABLE_RULE.match(below[0]):
            header = _cells(line[0])
            continue
        if header and len(line[0]) <= _LONGEST_SENTENCE:
            if not _IS_TABLE_RULE.match(line[0]):
                found.append(Sentence(_row(header, _cells(line[0])), line.span()))
            continue
        shown, is_item = without_markup(line[0]), _IS_ITEM.match(line[0])
        for start, end in _short_sentences(shown):
            span = line.start() + start, line.start() + end
            found.append(Sentence(_tidied(shown[start:end]), span, lead_in if is_item else ""))
            lead_in = lead_in if is_item else found[-1].text
    return tuple(sentence for sentence in found if _LETTER_OR_DIGIT.search(sentence.text))


def is_table_rule(line: str) -> bool:
    """Whether the line is the row of dashes below a table's header."""
    return bool(_IS_TABLE_RULE.match(line))


def plain_line(text: str) -> str:
    return _tidied(without_markup(text))


def short_quote(sentence: str, limit: int = 300) -> str:
    """Shorten a sentence and drop its full stop, so that it can be quoted inside another."""
    return one_line(sentence, limit).rstrip(".。")


def _short_sentences(line: str) -> list[Span]:
    spans = []
    for start, end in sentences(line):
        if end - start <= _LONGEST_SENTENCE:
            spans.append((start, end))
        else:
            spans += [piece.span() for piece in _PIECE.finditer(line, start, end)]
    return spans


def _cells(row: str) -> list[str]:
    return [plain_line(f"|{cell}") for cell in row.strip().strip("|").split("|")]


def _row(header: list[str], cells: list[str]) -> str:
    titles = header + [""] * (len(cells) - len(header))
    pairs = zip(titles, cells, strict=False)
    return ", ".join(f"{title}: {cell}" if title else cell for title, cell in pairs if cell)


def _tidied(shown: str) -> str:
    return _NEEDLESS_SPACE.sub("", " ".join(_EMOJI.sub(" ", shown.translate(_TICKS)).split()))
