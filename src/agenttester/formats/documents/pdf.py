import logging
from io import BytesIO

from pypdf import PdfReader

from agenttester.domain.errors import RefusedError
from agenttester.i18n import _

MAX_PAGES = 2000

logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # It reports each flaw that it works around.


def pdf_text(content: bytes, most_characters: int) -> str:
    pages = PdfReader(BytesIO(content)).pages
    if len(pages) > MAX_PAGES:
        text = _("It has more than {limit} pages. Split it into smaller files.")
        raise RefusedError(text.format(limit=MAX_PAGES))
    texts, length = [], 0
    for page in pages:
        texts.append(page.extract_text().strip())
        if (length := length + len(texts[-1])) > most_characters:
            break
    return "\n".join(texts)
