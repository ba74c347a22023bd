"""Writes a document as Markdown, with GitHub's tables."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, pairwise, repeat

from agenttester.formats.markdown import as_line, escaped
from agenttester.formats.printable import visible
from agenttester.reports.document import (
    Answer,
    AnyBlock,
    Bar,
    Bullets,
    Callout,
    Card,
    Code,
    Document,
    Figures,
    FindingCard,
    Grid,
    Heading,
    Listing,
    Look,
    Paragraph,
    Quote,
    Rich,
    Table,
    Transcript,
    Words,
    plain,
    rich,
    stacked,
    strong,
)
from agenttester.reports.writers.fitting import titled_cells

_EMPHASES = {Look.STRONG: "**", Look.BADGE: "**", Look.BOLD: "**", Look.ITALIC: "*"}


def markdown_bytes(document: Document) -> bytes:
    lines = (as_line(escaped(line)) for line in (document.addressee, document.author))
    head = (f"# {escaped(document.full_title)}", *lines)
    return ("\n\n".join(filter(None, (*head, *_blocks(document.blocks)))) + "\n").encode()


def _blocks(blocks: Iterable[AnyBlock]) -> Iterator[str]:
    for above, block in pairwise((None, *blocks)):
        match block:
            case Heading(text, level, anchor):
                yield f"#{'#' * level} {_anchor(anchor)}{escaped(text)}"
            case Paragraph(words):
                yield as_line(_text(words))
            case Bullets(items):
                yield "\n".join(f"- {as_line(_text(item))}" for item in items)
            case Callout(title, lines, _tone):
                quoted = (f"**{escaped(title)}**", *(as_line(_text(line)) for line in lines))
                yield "\n>\n".join(f"> {line}" for line in quoted)
            case Figures(items):
                yield "\n".join(f"- {escaped(f.label)}: **{escaped(f.value)}**" for f in items)
            case Table():
                yield from _table(block)
            case Transcript(lines):
                yield from _titled((who, stacked(said)) for who, said in lines)
            case Answer(blocks):
                yield from _blocks(blocks)
            case Listing():
                yield _list(block, after_another=isinstance(above, Listing))
            case Grid(rows, headed):
                cells = [[_text(cell) for cell in row] for row in rows]
                yield _rows(cells if headed else [[""] * len(rows[0]), *cells])
            case Code(words):
                code = visible(plain(words))
                fence = "`" * max(3, 1 + max(map(len, re.findall("`*", code))))
                yield f"{fence}\n{code}\n{fence}"
            case Quote(said):
                yield "> " + "\n\n".join(_blocks([said])).replace("\n", "\n> ")
            case FindingCard():
                yield from _blocks([block.as_card()])
            case Card():
                yield f"#### {_anchor(block.anchor)}{escaped(block.title)}"
                yield as_line(_text(rich(block.pill, block.aside, between=" · ")))
                yield from _blocks(block.blocks)


def _list(listing: Listing, *, after_another: bool) -> str:
    signs = repeat("- ") if listing.start is None else (f"{n}. " for n in count(listing.start))
    items = (
        sign + "\n\n".join(_blocks([item])).replace("\n", "\n" + " " * len(sign))
        for sign, item in zip(signs, listing.items, strict=False)
    )
    # Without something between them, two lists become one and the numbers change.
    return "\n".join(["<!-- -->", *items] if after_another else items)


def _table(table: Table) -> Iterator[str]:
    if not all(map(_fits_a_line, (cell for row in table.rows for cell in row))):
        yield from _titled(titled_cells(table))
        return
    rows = [
        list(map(_cell, row))
        for row in table.rows
        if all(cell.note for cell in row if isinstance(cell, Bar))  # A bar needs its note here.
    ]
    if table.headed:
        yield _rows([[escaped(column.title) for column in table.columns], *rows])
    else:  # Markdown has no table without a header.
        yield "\n".join(f"- {as_line(': '.join(filter(None, row)))}" for row in rows)


def _fits_a_line(cell: Rich | Bar | Answer) -> bool:
    return not isinstance(cell, Answer) or all(isinstance(b, Paragraph) for b in cell.blocks)


def _cell(cell: Rich | Bar | Answer) -> str:
    if isinstance(cell, Answer):
        return "<br>".join(_blocks(cell.blocks))
    return escaped(cell.note) if isinstance(cell, Bar) else _text(cell)


def _titled(lines: Iterable[tuple[str, Answer]]) -> Iterator[str]:
    """Write each text after its title, since a cell in Markdown can hold no list or table."""
    for title, said in lines:
        if _fits_a_line(said):
            yield as_line(": ".join(filter(None, (_text(rich(strong(title))), _cell(said)))))
        else:
            yield from _blocks([stacked(strong(title), Answer([Quote(said)]))])


def _rows(rows: Sequence[Sequence[str]]) -> str:
    header, *body = rows
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *body))


def _text(rich: Rich) -> str:
    # Plain neighbours are escaped together, since a URL may span the edge between them.
    written, waiting = "", ""
    for words, following in pairwise((*rich, Words(" "))):
        said = words.text.strip()
        if said and (words.link or words.look in (*_EMPHASES, Look.MARKED)):
            before, __, after = words.text.partition(said)
            written += escaped(waiting + before)
            written += _emphasised(words, written[-1:] or " ", (after or following.text)[:1])
            waiting = after
        else:
            waiting += words.text
    return written + escaped(waiting)


def _emphasised(words: Words, before: str, after: str) -> str:
    text = escaped(words.text.strip())
    if words.link:
        return f"[{text}](#{words.link})"
    if words.look is Look.MARKED:  # Bold too, for viewers that show no highlight.
        return f"<mark>**{text}**</mark>"
    # Stars between punctuation and a letter, as in "**注意：**请", would be shown as stars.
    opens = before.isspace() or (text[0].isalnum() and before != "*")
    if opens and (after.isspace() or text[-1].isalnum()):
        return f"{_EMPHASES[words.look]}{text}{_EMPHASES[words.look]}"
    return f"<i>{text}</i>" if words.look is Look.ITALIC else f"<b>{text}</b>"


def _anchor(name: str) -> str:
    return f'<a id="{name}"></a>' if name else ""
