"""Writes a document as Markdown, with GitHub's tables."""

from collections.abc import Iterable, Iterator

from agenttester.formats.markdown import as_line, escaped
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
    rich,
)


def markdown_bytes(document: Document) -> bytes:
    head = (f"# {escaped(document.full_title)}", as_line(escaped(document.addressee)))
    return ("\n\n".join(filter(None, (*head, *_blocks(document.blocks)))) + "\n").encode()


def _blocks(blocks: Iterable[AnyBlock]) -> Iterator[str]:
    for block in blocks:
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
                yield _table(block)
            case Transcript():
                yield _table(block.as_table())
            case Answer(blocks):
                yield from _blocks(blocks)
            case Listing(items):
                yield "\n".join(
                    "- " + "\n\n".join(_blocks([i])).replace("\n", "\n  ") for i in items
                )
            case Grid(rows):
                yield _table(Table([], rows))
            case Code(words):
                yield as_line(_text(words))
            case Quote(said):
                yield from _blocks([said])
            case FindingCard():
                yield from _blocks([block.as_card()])
            case Card():
                yield f"#### {_anchor(block.anchor)}{escaped(block.title)}"
                yield as_line(_text(rich(block.pill, block.aside, between=" · ")))
                yield from _blocks(block.blocks)


def _table(table: Table) -> str:
    rows = [
        [
            escaped(cell.note)
            if isinstance(cell, Bar)
            else " ".join(_blocks([cell])).replace("\n", "<br>")
            if isinstance(cell, Answer)
            else _text(cell)
            for cell in row
        ]
        for row in table.rows
        if all(cell.note for cell in row if isinstance(cell, Bar))  # A bar needs its note here.
    ]
    if not table.headed:  # Markdown has no table without a header.
        return "\n".join(f"- {as_line(': '.join(filter(None, row)))}" for row in rows)
    header = [escaped(column.title) for column in table.columns]
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))


def _text(rich: Rich) -> str:
    # Plain neighbours are escaped together, since a URL may span the edge of a highlight.
    parts, waiting = [], ""
    for words in rich:
        if words.link or words.look in (Look.STRONG, Look.BADGE):
            parts += [escaped(waiting), _emphasised(words)]
            waiting = ""
        else:
            waiting += words.text
    return "".join([*parts, escaped(waiting)])


def _emphasised(words: Words) -> str:
    text = escaped(words.text.strip())
    return f"[{text}](#{words.link})" if words.link else f"**{text}**"


def _anchor(name: str) -> str:
    return f'<a id="{name}"></a>' if name else ""
