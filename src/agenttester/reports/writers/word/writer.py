"""Packs the text, the styles, the logo and the properties into a Word file."""

from datetime import UTC, datetime
from io import BytesIO

from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part, PartFactory
from docx.package import Package
from docx.parts.document import DocumentPart
from docx.shared import Pt

from agenttester.domain.errors import RefusedError
from agenttester.domain.text import one_line
from agenttester.formats.printable import visible
from agenttester.i18n import _, using_language
from agenttester.reports.document import (
    COLOURS,
    LOGO_HEIGHT,
    LOGO_WIDTH,
    SCREENSHOT_WIDTH,
    Document,
    Picture,
)
from agenttester.reports.writers.templates import filled
from agenttester.reports.writers.word.body import Body

_PARTS = {
    "styles": (CONTENT_TYPE.WML_STYLES, RELATIONSHIP_TYPE.STYLES),
    "numbering": (CONTENT_TYPE.WML_NUMBERING, RELATIONSHIP_TYPE.NUMBERING),
    "settings": (CONTENT_TYPE.WML_SETTINGS, RELATIONSHIP_TYPE.SETTINGS),
    "fontTable": (CONTENT_TYPE.WML_FONT_TABLE, RELATIONSHIP_TYPE.FONT_TABLE),
    "theme": (CONTENT_TYPE.OFC_THEME, RELATIONSHIP_TYPE.THEME),
    "header": (CONTENT_TYPE.WML_HEADER, RELATIONSHIP_TYPE.HEADER),
    "footer": (CONTENT_TYPE.WML_FOOTER, RELATIONSHIP_TYPE.FOOTER),
    "firstFooter": (CONTENT_TYPE.WML_FOOTER, RELATIONSHIP_TYPE.FOOTER),
}
_LOCALES = {"en": "en-GB", "de": "de-DE", "ru": "ru-RU"}
_LONGEST_PROPERTY = 255


def word_bytes(document: Document) -> bytes:
    body = Body(document)
    with using_language(document.language):
        place = _("Page {number} of {total}").format(number="|PAGE|", total="|NUMPAGES|")
    language = _LOCALES.get(document.language, document.language.replace("_", "-"))
    values = {
        "document": document,
        "body": body,
        "colours": COLOURS,
        "language": language,
        "running_title": one_line(document.full_title, 90),
        "place": place.split("|"),
    }

    def xml(name: str) -> bytes:
        return filled(f"word/{name}.xml", **values).encode()

    # Not python-docx's own blank file, which opens in compatibility mode and names the library.
    package = Package()
    name = PackURI("/word/document.xml")
    main = DocumentPart.load(name, CONTENT_TYPE.WML_DOCUMENT_MAIN, xml("document"), package)
    assert isinstance(main, DocumentPart)
    package.relate_to(main, RELATIONSHIP_TYPE.OFFICE_DOCUMENT)
    for each, (kind, relation) in _PARTS.items():
        content = xml(relation.rpartition("/")[2])
        part_type = PartFactory.part_type_for.get(kind, Part)
        part = part_type.load(PackURI(f"/word/{each}.xml"), kind, content, package)
        main.load_rel(relation, part, each)
    for drawing, picture in zip(main.element.xpath("//w:drawing"), body.pictures, strict=True):
        drawing.append(main.new_pic_inline(BytesIO(picture.content), Pt(SCREENSHOT_WIDTH)))
    if document.logo:
        _add_logo(main, document.logo)
    properties = package.core_properties
    properties.title = one_line(visible(document.full_title), _LONGEST_PROPERTY)
    author = one_line(visible(document.author), _LONGEST_PROPERTY)
    properties.author = properties.last_modified_by = author
    properties.language = language
    properties.created = properties.modified = datetime.now(UTC)
    package.save(written := BytesIO())
    return written.getvalue()


def _add_logo(main: DocumentPart, logo: Picture) -> None:
    run = main.document.sections[0].first_page_header.paragraphs[0].add_run()
    try:
        picture = run.add_picture(BytesIO(logo.content), height=Pt(LOGO_HEIGHT))
    except Exception as error:  # python-docx has no one error for a damaged picture.
        raise RefusedError(_("The logo cannot be read. Save it again as PNG or JPEG.")) from error
    if picture.width > Pt(LOGO_WIDTH):
        picture.height = Pt(LOGO_WIDTH * picture.height / picture.width)
        picture.width = Pt(LOGO_WIDTH)
