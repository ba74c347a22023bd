import re
from dataclasses import replace
from io import BytesIO

import pytest
from docx import Document as open_word
from hypothesis import example, given, settings
from hypothesis import strategies as st
from pypdf import PdfReader

from agenttester.domain.tone import Tone
from agenttester.reports.answers import answer_of
from agenttester.reports.document import (
    COLOURS,
    Answer,
    Bar,
    Bullets,
    Callout,
    Card,
    Code,
    Column,
    Document,
    Figure,
    Figures,
    FindingCard,
    Grid,
    Heading,
    Listing,
    PageBreak,
    Paragraph,
    Table,
    Transcript,
    badge,
    link,
    rich,
    stacked,
    strong,
)
from agenttester.reports.writers.html import html_bytes, window_html
from agenttester.reports.writers.markdown import markdown_bytes
from agenttester.reports.writers.pdf.writer import page_count, pdf_bytes
from agenttester.reports.writers.word.writer import word_bytes
from tests.support.reporting import Web, pdf_pages, rendered

MARKUP = st.lists(
    st.sampled_from(
        [*"\\`*_[]()<>&|~#!-+=:.1 a\n", "<script>", "![a](http://b.invalid)", "&lt;", "    ", "1."]
    ),
    max_size=8,
).map("".join)


def everywhere(text):
    words = rich(text)
    return Document(
        title="Title",
        blocks=[
            Heading(f"a{text}a"),
            Paragraph(words),
            Bullets([words]),
            Callout("Title", [words], Tone.BAD),
            Figures([Figure("1", f"a{text}")]),
            Table([Column("A"), Column("B")], [(words, Bar([(0.5, Tone.GOOD)], text))]),
            Card(title=f"a{text}a", anchor="one", blocks=[Transcript([("Agent", words)])]),
            Paragraph(rich(link(f"a{text}a", "one"))),
            Answer([Listing([stacked(words)], 2), Grid([[words]], headed=True), Code(words)]),
            FindingCard(id="a", number=1, title=text, severity=badge("Major"), quote=text),
        ],
    )


def as_web_pages(text):
    document = everywhere(text)
    colours = dict.fromkeys([*Tone, *(f"{tone}_tint" for tone in Tone), "line"], "#000")
    return (
        Web(html_bytes(document).decode()),
        Web(window_html(document, colours)),
        rendered(markdown_bytes(document).decode()),
    )


@settings(derandomize=True, max_examples=40, deadline=None)
@given(MARKUP.filter(str.strip))
@example("#1")
@example("1) a")
@example("---")
def test_text_makes_no_markup_in_any_block(text):
    for page, harmless in zip(as_web_pages(text), as_web_pages("x"), strict=True):
        assert [tag for tag in page.tags if tag[0] != "br"] == [
            tag for tag in harmless.tags if tag[0] != "br"
        ]
        assert "".join(page.text.split()).count("".join(text.split())) >= 15


ANSWER = """Costs **注意：**请 vary:

3. Open it
   - gently
4. Close it

| Plan | Fee |
|---|---|
| Plus | 125 EUR |

See [help](https://a.invalid/x) <img src="https://a.invalid/y">"""


def beside_its_expectation(text, marks=(), **letterhead):
    table = Table([Column("Expected"), Column("Actual")], [(rich("95"), answer_of(text, marks))])
    return Document(title="Title", blocks=[Card(title="Case", blocks=[table])], **letterhead)


def test_an_answer_has_real_lists_and_tables_and_fetches_nothing():
    start = ANSWER.index("125")
    document = beside_its_expectation(ANSWER, [((start, start + 3), Tone.BAD)])
    markdown = markdown_bytes(document).decode()
    assert "<mark>**125**</mark> EUR" in markdown
    pages = Web(html_bytes(document).decode()), Web(window_html(document, COLOURS))
    for page in (*pages, rendered(markdown)):
        tags = {tag[0] for tag in page.tags}
        assert {"ol", "ul", "td"} <= tags
        assert "img" not in tags
        assert list(page.values("start")) == ["3"]
        assert not any("invalid" in address for address in page.values("href"))
        assert "(https://a.invalid/x)" in page.text
        assert not {"|", "*"} & set(page.text)


@pytest.mark.parametrize(
    ("accent", "ink"),
    [("#0a3060", "#0a3060"), ("#ffff00", "#797900"), ("red; } body {", COLOURS["accent"])],
)
def test_the_letterhead_is_a_colour_that_can_be_read(accent, ink):
    assert Document(title="Title", accent=accent).ink == ink


class TestWord:
    def test_it_has_real_headings_lists_and_tables_in_named_styles(self):
        document = beside_its_expectation(ANSWER, author="QA team", language="zh_CN")
        word = open_word(BytesIO(word_bytes(document)))
        assert word.paragraphs[-2].style.base_style.name == "Heading 1"
        cell = word.tables[0].cell(1, 1)
        listed = [(p.style.name, p.text) for p in cell.paragraphs if "List" in p.style.name]
        assert listed == [
            ("List Number", "Open it"),
            ("List Bullet 2", "gently"),
            ("List Number", "Close it"),
        ]
        assert word.part.numbering_part.element.xpath("//w:startOverride/@w:val") == ["3"]
        assert [c.text for c in cell.tables[0].rows[1].cells] == ["Plus", "125 EUR"]
        assert not word.element.xpath("//w:rPr/*[not(self::w:rStyle)]")
        properties = word.core_properties
        assert (properties.author, properties.language) == ("QA team", "zh-CN")
        assert round(word.sections[0].page_width.mm) == 210
        assert word.sections[0].footer.part.element.xpath("//w:instrText/text()") == [
            "PAGE",
            "NUMPAGES",
        ]

    def test_a_long_table_stands_outside_the_columns_so_that_its_header_repeats(self):
        text = "| Plan | Fee |\n|---|---|\n" + "| Plus | 6 |\n" * 20
        word = open_word(BytesIO(word_bytes(beside_its_expectation(text))))
        assert word.element.xpath("w:body/w:tbl/w:tr[w:trPr/w:tblHeader]//w:t/text()") == [
            "Plan",
            "Fee",
        ]

    def test_any_text_gives_a_file_that_word_accepts(self):
        text = '\0\x0b\ud800\uffff</w:t>&"\t\n' * 40
        document = replace(everywhere(text), title=text, author=text)
        word = open_word(BytesIO(word_bytes(document)))
        found = word.element.xpath
        assert "".join(found("//w:t/text()")).count("</w:t>&") >= 15 * 40
        used = found("//w:pStyle/@w:val | //w:rStyle/@w:val | //w:tblStyle/@w:val")
        assert set(used) <= {style.style_id for style in word.styles}
        assert not found("//w:tc[not(*[last()][self::w:p])]")
        assert found("//w:hyperlink/@w:anchor") == found("//w:bookmarkStart/@w:name")


@pytest.mark.usefixtures("qapp")
class TestPdf:
    def test_rows_stay_whole_under_a_repeated_header_and_pages_are_numbered(self):
        rows = [(rich(f"start{n}\nmiddle\nend{n}"), rich("beside")) for n in range(45)]
        table = Table([Column("Left"), Column("Right")], rows)
        pages = pdf_pages(pdf_bytes(Document(title="Title", blocks=[table])))
        assert len(pages) > 2
        for number, page in enumerate(pages, 1):
            assert re.findall(r"start(\d+)", page) == re.findall(r"end(\d+)", page)
            assert page.count("Left") == 1
            assert f"Page {number} of {len(pages)}" in page

    def test_a_heading_never_ends_a_page(self):
        blocks = [
            block
            for n in range(40)
            for block in (
                Heading(f"head{n}"),
                Card(title=f"card{n}", blocks=[Paragraph(rich("line\n" * (n % 7) + f"last{n}"))]),
            )
        ]
        for page in pdf_pages(pdf_bytes(Document(title="Title", blocks=blocks))):
            heads = re.findall(r"head(\d+)", page)
            assert heads == re.findall(r"card(\d+)", page) == re.findall(r"last(\d+)", page)

    def test_a_cell_taller_than_a_page_loses_nothing_and_stays_on_the_paper(self):
        words = [f"w{n}." for n in range(1500)]
        table = Table([Column("A"), Column("B", 3)], [(rich(" ".join(words)), rich("W" * 3000))])
        content = pdf_bytes(Document(title="Title", blocks=[Card(title="Long", blocks=[table])]))
        pages = pdf_pages(content)
        assert re.findall(r"w\d+\.", " ".join(pages)) == words
        assert sum(page.count("W") for page in pages) == 3000
        assert all(len(re.findall(r"w\d+\.", page)) < 400 for page in pages)

    def test_columns_whose_lines_are_not_level_break_without_loss_or_holes(self):
        rows = "".join(f"| row{n}. | {'more ' * (n % 4 * 9)} |\n" for n in range(25))
        left = rich("\n".join(f"left{n}." for n in range(120)))
        cells = (left, answer_of(f"| Plan | Fee |\n|---|---|\n{rows}"))
        blocks = [Paragraph(rich("line\n" * 30)), Table([Column(""), Column("")], [cells])]
        pages = pdf_pages(pdf_bytes(document := Document(title="Title", blocks=blocks)))
        for word, count in (("left", 120), ("row", 25)):
            assert re.findall(rf"{word}(\d+)", " ".join(pages)) == list(map(str, range(count)))
        assert all(page.count("Plan") == ("row" in page) for page in pages)
        assert "row5." in pages[0]
        assert page_count(document) == len(pages) == 3

    def test_a_wide_table_comes_in_parts_with_whole_words(self):
        names = [f"Tarifoption{letter}" for letter in "ABCDEFGHIJKLMN"]
        text = f"| {' | '.join(names)} |\n{'|---' * 14}|\n{'| 1 ' * 14}|"
        (page,) = pdf_pages(pdf_bytes(beside_its_expectation(text)))
        assert all(page.count(name) == 1 for name in names[1:])
        assert page.count(names[0]) > 1

    def test_a_page_break_makes_no_empty_page(self):
        blocks = [PageBreak(), PageBreak(), Heading("Later"), Paragraph(rich("a")), PageBreak()]
        assert page_count(Document(title="Title", blocks=blocks)) == 2

    def test_links_and_bookmarks_lead_to_their_page(self):
        filler = Paragraph(rich("line\n" * 70))
        blocks = [
            Paragraph(rich("😀 ", strong("See"), link("there", "far"))),
            *(filler, Heading("Later"), Card(title="Target", anchor="far", blocks=[filler])),
        ]
        pdf = PdfReader(BytesIO(pdf_bytes(Document(title="Title", blocks=blocks))))
        (annotation,) = pdf.pages[0].annotations
        target = pdf.get_page_number(annotation.get_object()["/Dest"][0].get_object())
        assert "Target" in pdf.pages[target].extract_text()
        assert (target, pdf.get_destination_page_number(pdf.outline[0])) == (1, 1)
