"""Turns an agent's Markdown and HTML into paragraphs, lists and tables, with no working links."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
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
from agenttester.text.answers.displayed import LINE_BREAK, DisplayedAnswer, Piece
from agenttester.text.answers.markdown_tree import Node
from agenttester.text.answers.reasoning import reasoning_spans
from agenttester.text.answers.visible import MARKUP

_HAS_STRUCTURE = re.compile(r"[*_`#|\[<&]|~~|\n\s*\n|^ *(?:[-+>]|\d+[.)]) ", re.MULTILINE)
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
        answer = setter.answer(setter.displayed.tree)
        if setter.is_whole():
            return answer
    return stacked(highlighted(text.rstrip(), marks))


class _Setter:
    def __init__(self, text: str, marks: Sequence[tuple[Span, Tone]]) -> None:
        self._text, self._marks = text, marks
        self.displayed = DisplayedAnswer(text, 2 * len(text))  # HTML may gain signs of Markdown.
        self._shown: list[Piece] = []

    def is_whole(self) -> bool:
        """Whether every word and every mark has been set. Markdown drops a link's title, say."""
        unseen = (self._text[slice(*span)] for span in reasoning_spans(self._text))
        lost = Counter(_without_tags(self._text)) - Counter(_without_tags("".join(unseen)))
        lost -= Counter("".join(piece.text for piece in self._shown))
        sources = [piece.source for piece in self._shown]
        marked = (
            any(a < end and b > start for a, b in sources) for (start, end), __ in self._marks
        )
        return not any(map(str.isalnum, lost)) and all(marked)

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
        return rich(*(self._piece(piece, look, tone) for piece in self.displayed.pieces_in(span)))

    def _piece(self, piece: Piece, look: Look, tone: Tone) -> Rich:
        self._shown.append(piece)
        (start, end), text = piece.source, piece.text.replace(LINE_BREAK, "\n")
        look = next((_LOOKS[each] for each in sorted(piece.looks) if each in _LOOKS), look)
        marks = [((a - start, b - start), t) for (a, b), t in self._marks if a < end and b > start]
        words = highlighted(text, marks) if marks else (Words(text),)
        words = tuple(w if w.look is Look.MARKED else Words(w.text, tone, look) for w in words)
        if "image" in piece.looks:
            return rich(muted(_("[Picture]")), words)
        if "struck" in piece.looks:
            return rich(muted(_("[Struck out: {words}]").format(words=text)))
        is_link = piece.address and piece.address != text.strip()
        return rich(words, muted(f" ({piece.address})") if is_link else None)


def _without_tags(text: str) -> str:
    return MARKUP.sub(lambda markup: markup[0] if markup["code"] else "", text)


def _begins_with_a_number(answer: Answer) -> bool:
    first = answer.blocks[0]
    return isinstance(first, Paragraph) and bool(_NUMBER.match(plain(first.words)))


def _led_by(sign: str, answer: Answer) -> Answer:
    match answer.blocks:
        case [Paragraph(words), *rest]:
            return Answer((Paragraph(rich(sign, words)), *rest))
    return stacked(sign, answer)
