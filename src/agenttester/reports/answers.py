"""Turns an agent's Markdown into paragraphs, lists and tables, with no working links or images."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from agenttester.domain.text import Span
from agenttester.domain.tone import Tone
from agenttester.i18n import _
from agenttester.reports.document import (
    Answer,
    Code,
    Grid,
    Listing,
    Look,
    Paragraph,
    Quote,
    Rich,
    Words,
    highlighted,
    muted,
    plain,
    rich,
    stacked,
)
from agenttester.text.answers.markdown_tree import Node, markdown_tree

_HAS_STRUCTURE = re.compile(r"[*_`#|\[<]|~~~|\n\s*\n|^ *(?:[-+>]|\d+[.)]) ", re.MULTILINE)
_LINE_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_NUMBER = re.compile(r"[=$€£¥₽]? ?\d")
_LOOKS = dict.fromkeys(["heading", "th", "strong"], Look.BOLD) | {
    "em": Look.ITALIC,
    "code": Look.CODE,
}
_DEEPEST = 4  # Lists and quotes within each other. More would leave a column no room.


def answer_of(text: str, marks: Iterable[tuple[Span, Tone]] = ()) -> Answer:
    """Set Markdown as a customer would see it. The marks are spans of the source text."""
    marks = list(marks)
    if _HAS_STRUCTURE.search(text):
        setter = _Setter(text, marks)
        answer = setter.answer(markdown_tree(text))
        # Markdown drops some text, such as a link's title. Evidence must stay whole.
        if not any(map(str.isalnum, Counter(text) - Counter("".join(setter.shown)))):
            return answer
    return stacked(highlighted(text.rstrip(), marks))


class _Setter:
    def __init__(self, text: str, marks: Sequence[tuple[Span, Tone]]) -> None:
        self._text, self._marks = text, marks
        self.shown: list[str] = []  # Every part of the text that has been set.

    def answer(self, parent: Node, depth: int = 0) -> Answer:
        return Answer(tuple(b for node in parent.children for b in self._blocks(node, depth)))

    def _blocks(
        self, node: Node, depth: int
    ) -> Iterator[Paragraph | Listing | Grid | Code | Quote]:
        match node.kind:
            case "paragraph" | "heading":
                if words := self._line(node):
                    yield Paragraph(words)
            case "bullet_list" | "ordered_list" if depth < _DEEPEST:
                yield from self._lists(node, depth)
            case "blockquote" if depth < _DEEPEST:
                # Before a number, the sign may as well mean "more than".
                if (said := self.answer(node, depth + 1)) and _begins_with_a_number(said):
                    yield from _led_by("> ", said).blocks
                elif said:
                    yield Quote(said)
            case "table":
                rows = [[self._line(cell) for cell in row.children] for row in node.children]
                longest = max(map(len, rows))
                headed = node.children[0].children[0].kind == "th"
                yield Grid([[*row, *[()] * (longest - len(row))] for row in rows], headed)
            case "fence":
                lines = (self._words(line.span) or " " for line in node.children)
                yield Code(rich(self._words(node.span, tone=Tone.MUTED), *lines, between="\n"))
            case _:  # A rule, which has no words, or what is nested too deeply to be indented.
                number = plain(self._words(node.span))
                yield from _led_by(number and f"{number} ", self.answer(node, depth)).blocks

    def _lists(self, node: Node, depth: int) -> Iterator[Listing]:
        """Yield a list, or several where the agent's numbers jump."""
        items = [self.answer(item, depth + 1) for item in node.children]
        if node.kind == "bullet_list":
            yield Listing(items)
            return
        numbers = [int(plain(self._words(item.span))[:-1]) for item in node.children]
        if len(set(numbers)) == 1:  # Markdown counts them up.
            yield Listing(items, numbers[0])
            return
        for offset, places in groupby(range(len(items)), lambda place: numbers[place] - place):
            own = list(places)
            yield Listing([items[place] for place in own], offset + own[0])

    def _line(self, node: Node) -> Rich:
        words = rich(*self._inline(node, _LOOKS.get(node.kind, Look.PLAIN)))
        if node.kind in ("th", "td"):  # A cell has no other way to break a line.
            words = tuple(replace(w, text=_LINE_BREAK.sub("\n", w.text)) for w in words)
        alike = groupby(words, lambda each: (each.tone, each.look))
        return tuple(Words(plain(own), *style) for style, own in alike)

    def _inline(self, parent: Node, look: Look) -> Iterator[Rich | Words | str]:
        for node in parent.children:
            match node.kind:
                case "break":
                    yield "\n"
                case "text":
                    yield self._words(node.span, look)
                case "link" | "image":
                    if node.kind == "image":
                        yield muted(_("[Picture]") + " ")
                    yield (label := rich(*self._inline(node, look)))
                    if plain(address := self._words(node.span, tone=Tone.MUTED)) != plain(label):
                        yield rich(muted(" ("), address, muted(")"))
                case _:
                    yield from self._inline(node, _LOOKS.get(node.kind, look))

    def _words(self, span: Span, look: Look = Look.PLAIN, tone: Tone = Tone.PLAIN) -> Rich:
        """Style a span of the text, with the marks that fall inside it."""
        start, end = span
        self.shown.append(text := self._text[start:end])
        marks = [((a - start, b - start), t) for (a, b), t in self._marks if a < end and b > start]
        if not marks:
            return (Words(text, tone, look),) if text else ()
        words = highlighted(text, marks)
        return tuple(w if w.look is Look.MARKED else Words(w.text, tone, look) for w in words)


def _begins_with_a_number(answer: Answer) -> bool:
    first = answer.blocks[0]
    return isinstance(first, Paragraph) and bool(_NUMBER.match(plain(first.words)))


def _led_by(sign: str, answer: Answer) -> Answer:
    match answer.blocks:
        case [Paragraph(words), *rest]:
            return Answer((Paragraph(rich(sign, words)), *rest))
    return stacked(sign, answer)
