"""The blocks that a report is made of. Writers treat all their text as plain text.

A `key` names the text of the report's draft that a block shows, so that the window can edit it in
place. Writers ignore it.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from agenttester.domain.text import Span
from agenttester.domain.tone import Tone

# For PDF, HTML and Word. Each tone has a text colour and a background tint.
COLOURS = {
    "line": "#dde1e7",
    "plain": "#1b1f27",
    "plain_tint": "#f3f4f6",
    "muted": "#5f6b7e",
    "muted_tint": "#f3f4f6",
    "accent": "#2d5fe0",
    "accent_tint": "#e8eeff",
    "good": "#157a40",
    "good_tint": "#e2f5e9",
    "bad": "#c22f2a",
    "bad_tint": "#fde8e6",
    "warn": "#8f5c06",
    "warn_tint": "#fdf0d5",
}
# The colours of bars. They differ in lightness too, for grey print and colour-blind readers.
FILLS = {
    Tone.PLAIN: "#1b1f27",
    Tone.MUTED: "#c9ced8",
    Tone.ACCENT: "#a9bff7",
    Tone.GOOD: "#5dbb84",
    Tone.BAD: "#c8403b",
    Tone.WARN: "#f0c463",
}
LOGO_WIDTH, LOGO_HEIGHT = 130, 44  # The most, in points.
SCREENSHOT_WIDTH = 460  # Two fit on a page.
_LIGHTEST_INK = 0.18  # The luminance that has a contrast of 4.5 with white.


class Look(StrEnum):
    PLAIN = "plain"
    STRONG = "strong"
    BOLD = "bold"  # Bold in the agent's Markdown, which may begin and end inside a word.
    ITALIC = "italic"
    CODE = "code"
    BADGE = "badge"
    MARKED = "marked"  # As with a highlighter.
    KEY = "key"  # A chart's legend, in the colour of its tone's bars.


@dataclass(frozen=True, slots=True)
class Words:
    """A stretch of text in one style."""

    text: str
    tone: Tone = Tone.PLAIN
    look: Look = Look.PLAIN
    link: str = ""  # The anchor of a heading or a card.


Rich = tuple[Words, ...]
Part = str | Words | Rich | None


def rich(*parts: Part, between: str = "") -> Rich:
    """Join the parts into styled text, leaving out empty ones."""
    found: list[Words] = []
    for part in parts:
        if not part:
            continue
        own = (Words(part),) if isinstance(part, str) else part
        if words := [w for w in ((own,) if isinstance(own, Words) else own) if w.text]:
            found += [Words(between), *words] if found and between else words
    return tuple(found)


def strong(text: str, tone: Tone = Tone.PLAIN) -> Words:
    return Words(text, tone, Look.STRONG)


def muted(text: str) -> Words:
    return Words(text, Tone.MUTED)


def badge(text: str, tone: Tone = Tone.MUTED) -> Words:
    return Words(text, tone, Look.BADGE)


def link(text: str, anchor: str) -> Words:
    return Words(text, Tone.ACCENT, link=anchor)


def highlighted(text: str, marks: Iterable[tuple[Span, Tone]]) -> Rich:
    """Highlight spans of a text. Where two overlap, the one that begins first wins."""
    parts, written = [], 0
    for (start, end), tone in sorted(marks, key=lambda mark: mark[0]):
        if (start := max(start, written)) < end:
            parts += [Words(text[written:start]), Words(text[start:end], tone, Look.MARKED)]
            written = end
    return rich(*parts, text[written:])


def plain(words: Iterable[Words]) -> str:
    return "".join(each.text for each in words)


@dataclass(frozen=True, slots=True)
class Heading:
    text: str
    level: int = 1
    anchor: str = ""
    key: str = ""


@dataclass(frozen=True, slots=True)
class Paragraph:
    words: Rich
    key: str = ""


@dataclass(frozen=True, slots=True)
class Bullets:
    items: Sequence[Rich]


@dataclass(frozen=True, slots=True)
class Callout:
    title: str
    lines: Sequence[Rich]
    tone: Tone
    title_key: str = ""
    key: str = ""  # Of its first line.


@dataclass(frozen=True, slots=True)
class PageBreak:
    """What follows begins a page, in the formats that have pages."""


@dataclass(frozen=True, slots=True)
class Listing:
    """A list in an answer. Its items may hold further lists."""

    items: Sequence["Answer"]
    start: int | None = None  # The first item's number. None gives bullets.


@dataclass(frozen=True, slots=True)
class Grid:
    """A table in an answer. Its rows are equally long, and its columns as wide as they need."""

    rows: Sequence[Sequence[Rich]]
    headed: bool = False  # Whether the first row is a header.


@dataclass(frozen=True, slots=True)
class Code:
    words: Rich


@dataclass(frozen=True, slots=True)
class Quote:
    said: "Answer"


@dataclass(frozen=True, slots=True)
class Answer:
    """Text with a structure of its own: a block, a table's cell or a line of a transcript."""

    blocks: Sequence[Paragraph | Listing | Grid | Code | Quote] = ()

    def __bool__(self) -> bool:
        return bool(self.blocks)


def stacked(*parts: Part | Answer) -> Answer:
    """Put answers and texts below each other, leaving out empty ones."""
    blocks: list[Paragraph | Listing | Grid | Code | Quote] = []
    for part in parts:
        if isinstance(part, Answer):
            blocks += part.blocks
        elif words := rich(part):
            if words[-1].text.endswith("\n"):  # As after a YAML block. It would be an empty line.
                words = rich(words[:-1], replace(words[-1], text=words[-1].text.rstrip()))
            blocks.append(Paragraph(words))
    return Answer(tuple(blocks))


@dataclass(frozen=True, slots=True)
class Figure:
    value: str
    label: str
    tone: Tone = Tone.PLAIN


@dataclass(frozen=True, slots=True)
class Figures:
    items: Sequence[Figure]


@dataclass(frozen=True, slots=True)
class Bar:
    """A bar in a table cell; a bar chart is a table of these. The note gives its value in words."""

    parts: Sequence[tuple[float, Tone]]  # Shares of the whole length.
    note: str = ""


@dataclass(frozen=True, slots=True)
class Column:
    title: str  # A table without any column title has no header and no lines.
    weight: float = 1


@dataclass(frozen=True, slots=True)
class Table:
    columns: Sequence[Column]
    rows: Sequence[Sequence[Rich | Bar | Answer]]

    @property
    def headed(self) -> bool:
        return any(column.title for column in self.columns)

    @property
    def shares(self) -> list[float]:
        total = sum(column.weight for column in self.columns)
        return [column.weight / total for column in self.columns]


@dataclass(frozen=True, slots=True)
class Transcript:
    lines: Sequence[tuple[str, Rich | Answer]]  # Who speaks, and what they say.

    def as_table(self) -> Table:
        rows = [(rich(muted(speaker)), words) for speaker, words in self.lines]
        return Table((Column("", 1), Column("", 6)), rows)


@dataclass(frozen=True, slots=True)
class Picture:
    content: bytes = field(repr=False)
    media_type: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Card:
    title: str
    pill: Rich = ()  # It follows the title, while `aside` stands at the right edge.
    aside: Rich = ()
    anchor: str = ""
    blocks: Sequence[Paragraph | Bullets | Table | Transcript | Answer | Picture] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class FindingCard:
    """A finding as the reader sees it, with every text in the report's language."""

    id: str
    number: int
    title: str
    severity: Words  # A badge.
    text: str = ""
    cases: Rich = ()  # It ends the text, such as "Cases 1 and 9."
    quote: str = ""  # With its quotation marks.
    fix_label: str = ""  # Such as "Fix:".
    fix: str = ""
    aside: Rich = ()  # Such as its status or its ticket.
    anchor: str = ""
    blocks: Sequence[Paragraph | Bullets | Table | Transcript | Answer] = ()  # Below the fix.

    def as_card(self) -> Card:
        body = stacked(
            rich(self.text, self.cases, between=_space_after(self.text)),
            Answer([Quote(stacked(muted(self.quote)))]) if self.quote else None,
            rich(strong(self.fix_label), self.fix, between=_space_after(self.fix_label))
            if self.fix
            else None,
        )
        return Card(
            title=f"{self.number}. {self.title}",
            pill=rich(self.severity),
            aside=self.aside,
            anchor=self.anchor,
            blocks=[body, *self.blocks] if body else self.blocks,
        )


def _space_after(text: str) -> str:
    return "" if text.endswith(tuple("。：！？")) else " "  # Chinese signs hold their own space.


Block = (
    Heading
    | Paragraph
    | Bullets
    | Callout
    | Figures
    | Table
    | Transcript
    | Card
    | FindingCard
    | Answer
    | PageBreak
)
AnyBlock = Block | Listing | Grid | Code | Quote | Picture


@dataclass(frozen=True, slots=True, kw_only=True)
class Document:
    title: str
    subtitle: str = ""
    addressee: str = ""  # The line above the title, such as "Prepared for …".
    title_key: str = ""
    subtitle_key: str = ""
    logo: Picture | None = None
    accent: str = ""  # The letterhead's colour, as "#rrggbb".
    author: str = ""
    language: str = "en"
    blocks: Sequence[Block] = ()

    @property
    def full_title(self) -> str:
        return " · ".join(filter(None, (self.title, self.subtitle)))

    @property
    def byline(self) -> str:
        """The line below the title."""
        return " · ".join(filter(None, (self.subtitle, self.author)))

    @property
    def ink(self) -> str:
        """The letterhead's colour, darkened until text in it can be read on white."""
        if not re.fullmatch("#[0-9a-fA-F]{6}", self.accent):
            return COLOURS["accent"]
        parts = bytes.fromhex(self.accent[1:])
        weighted = zip((0.2126, 0.7152, 0.0722), parts, strict=True)
        luminance = sum(weight * (part / 255) ** 2.2 for weight, part in weighted)
        scale = (_LIGHTEST_INK / max(luminance, _LIGHTEST_INK)) ** (1 / 2.2)
        return "#" + bytes(int(scale * part) for part in parts).hex()
