"""Reads reports back as their readers' programs would."""

import csv
import json
from html.parser import HTMLParser
from io import BytesIO, StringIO
from xml.etree import ElementTree

from docx import Document as open_word
from markdown_it import MarkdownIt
from openpyxl import load_workbook
from pypdf import PdfReader
from PySide6.QtGui import QImage


class Web(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text, self._in_style = [], "", False
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))
        self._in_style = tag == "style"
        self.text += "\n" if tag in ("br", "td", "p", "li") else ""

    def handle_data(self, data):
        self.text += "" if self._in_style else data

    def values(self, attribute):
        return [own[attribute] for __, own in self.tags if attribute in own]


def rendered(markdown):
    """By a viewer that lets raw HTML through."""
    return Web(MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(markdown))


def pdf_pages(content):
    return [" ".join(page.extract_text().split()) for page in PdfReader(BytesIO(content)).pages]


def rows_of(path):
    return list(csv.DictReader(StringIO(path.read_bytes().decode("utf-8-sig"), newline="")))


def text_of(path):
    match path.suffix:
        case ".html":
            return Web(path.read_text("utf-8")).text
        case ".md":
            return rendered(path.read_text("utf-8")).text
        case ".pdf":
            return " ".join(pdf_pages(path.read_bytes()))
        case ".docx":
            paragraphs = open_word(path).element.body.xpath(".//w:p")
            return "\n".join(paragraph.text for paragraph in paragraphs)
        case ".csv":
            return "\n".join(cell for row in rows_of(path) for cell in row.values())
        case ".xlsx":
            rows = (row for sheet in load_workbook(path) for row in sheet.values)
            return "\n".join(str(cell) for row in rows for cell in row if cell is not None)
    nodes = ElementTree.parse(path).iter()
    return "\n".join(text for node in nodes for text in (*node.attrib.values(), node.text or ""))


def save_logo(path):
    image = QImage(60, 20, QImage.Format.Format_RGB32)
    image.fill(0x2D5FE0)
    assert image.save(str(path))
    return path


def claims(*pairs, findings=()):
    said = [{"text": text, "cases": cases} for text, cases in pairs]
    return json.dumps({"claims": said, "findings": list(findings)})
