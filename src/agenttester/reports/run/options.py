"""The options of a report: its format, its letterhead and what its draft says."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from pathlib import Path
from typing import TypeVar

from agenttester.domain.errors import RefusedError
from agenttester.domain.findings.finding import Finding
from agenttester.domain.report_draft import Audience, Section, TextKey
from agenttester.domain.text import one_line
from agenttester.domain.tone import Tone
from agenttester.formats.text_file import read_bytes
from agenttester.i18n import LANGUAGES, N_, _, current_language
from agenttester.reports.document import Block, Callout, Document, Paragraph, Picture, Rich, rich

FORMATS = {
    ".pdf": N_("PDF"),
    ".docx": N_("Word document"),
    ".html": N_("Web page (HTML)"),
    ".xlsx": N_("Excel workbook"),
    ".csv": N_("Table (CSV)"),
    ".md": N_("Markdown"),
    ".xml": N_("JUnit XML"),
}
SUMMARISED = (".pdf", ".docx", ".html", ".xlsx", ".md")  # The formats with room for a summary.
MAX_LOGO_MEGABYTES = 2
MAX_CLIENT_CHARACTERS = 200
_SIGNATURES = {b"\x89PNG\r\n\x1a\n": "image/png", b"\xff\xd8\xff": "image/jpeg"}

L = TypeVar("L", bound="Letterhead")


class Part(StrEnum):
    """The sections of a report on runs. Scripts name them in `--sections`."""

    SUMMARY = "summary"
    FINDINGS = "findings"
    WRITTEN_SUMMARY = "written-summary"
    FIXED = "fixed"
    CHANGES = "changes"
    TOPICS = "topics"
    FAILED = "failed"
    SCREENSHOTS = "screenshots"
    ALL_CASES = "cases"
    METHOD = "method"


_PART_TITLES = {
    Part.SUMMARY: N_("Summary"),
    Part.FINDINGS: N_("Findings"),
    Part.WRITTEN_SUMMARY: N_("The model's summary"),
    Part.FIXED: N_("What was fixed"),
    Part.CHANGES: N_("What changed"),
    Part.TOPICS: N_("Results by topic"),
    Part.FAILED: N_("Failed cases"),
    Part.SCREENSHOTS: N_("Screenshots"),
    Part.ALL_CASES: N_("All cases"),
    Part.METHOD: N_("How we tested"),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Letterhead:
    client: str = ""
    logo: Picture | None = None
    colour: str = ""  # As "#rrggbb". Empty means the usual blue.
    author: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class ReportOptions(Letterhead):
    """The letterhead together with what a draft says."""

    language: str = field(default_factory=current_language)
    audience: Audience = Audience.ENGINEERS
    texts: Mapping[str, str] = field(default_factory=dict)
    tone: Tone | None = None
    sections: Mapping[str, bool] = field(default_factory=dict)  # Those that the user switched.
    findings: tuple[Finding, ...] = ()  # As edited, with those that are left out.

    @property
    def for_client(self) -> bool:
        return self.audience is Audience.CLIENT

    @property
    def remarks(self) -> str:
        return self.texts.get(TextKey.REMARKS, "")

    @property
    def shown_findings(self) -> list[Finding]:
        return [finding for finding in self.findings if not finding.hidden]

    def section(
        self, key: str, title: str, count: int | None = None, *, usual: bool = True
    ) -> Section:
        """Return a section, which is shown as `usual` says unless the user has switched it."""
        return Section(key, title, count, self.sections.get(key, usual))

    def part(self, part: Part, count: int | None = None, *, usual: bool = True) -> Section:
        return self.section(part, _(_PART_TITLES[part]), count, usual=usual)

    def recommendation(self, title: str, reasons: str, tone: Tone, *more: Rich) -> Callout:
        """Return the box that opens a report, with the user's words in place of the proposed."""
        return Callout(
            self.texts.get(TextKey.RECOMMENDATION, title),
            [rich(self.texts.get(TextKey.REASONS, reasons)), *more],
            self.tone or tone,
            title_key=TextKey.RECOMMENDATION,
            key=TextKey.REASONS,
        )

    def remark_blocks(self) -> list[Block]:
        return [Paragraph(rich(self.remarks), TextKey.REMARKS)] if self.remarks else []

    def document(self, title: str, subtitle: str, blocks: Sequence[Block]) -> Document:
        """Return a document under this letterhead, with the user's title if there is one."""
        return Document(
            title=self.texts.get(TextKey.TITLE, title),
            subtitle=self.texts.get(TextKey.SUBTITLE, subtitle),
            title_key=TextKey.TITLE,
            subtitle_key=TextKey.SUBTITLE,
            addressee=_("Prepared for {client}").format(client=self.client) if self.client else "",
            logo=self.logo,
            accent=self.colour,
            author=self.author,
            language=current_language(),
            blocks=blocks,
        )


def checked(letterhead: L) -> L:
    """Return the letterhead tidied up. Refuse a colour that is not written as #rrggbb."""
    if not re.fullmatch(r"(#[0-9a-f]{6})?", colour := letterhead.colour.strip().lower()):
        text = _("“{colour}” is no colour. Write it like #2d5fe0.")
        raise RefusedError(text.format(colour=one_line(colour, 40)))
    return replace(
        letterhead,
        client=one_line(letterhead.client, MAX_CLIENT_CHARACTERS),
        author=one_line(letterhead.author, MAX_CLIENT_CHARACTERS),
        colour=colour,
    )


def usual_audience(path: Path) -> Audience:
    return Audience.CLIENT if path.suffix.lower() in (".pdf", ".docx") else Audience.ENGINEERS


def format_of(path: Path, suffixes: Collection[str] = FORMATS) -> str:
    if (suffix := path.suffix.lower()) not in suffixes:
        text = _("A report cannot be saved as {file}. End the name in one of these: {suffixes}.")
        raise RefusedError(text.format(file=path.name, suffixes=", ".join(suffixes)))
    return suffix


def read_logo(path: Path) -> Picture:
    content = read_bytes(path)
    if len(content) > MAX_LOGO_MEGABYTES * 1024 * 1024:
        text = _("{file} is larger than {limit} MB. Choose a smaller logo.")
        raise RefusedError(text.format(file=path.name, limit=MAX_LOGO_MEGABYTES))
    if not (picture := picture_of(content)):
        raise RefusedError(_("{file} is no PNG or JPEG picture.").format(file=path.name))
    return picture


def picture_of(content: bytes) -> Picture | None:
    kinds = (kind for start, kind in _SIGNATURES.items() if content.startswith(start))
    return Picture(content, kind) if (kind := next(kinds, None)) else None


def language_named(name: str) -> str:
    wanted = name.strip().lower().replace("-", "_")
    for code in LANGUAGES:
        if wanted in (code.lower(), code[:2]):
            return code
    text = _("Reports cannot be written in “{language}”. Choose one of these: {languages}.")
    raise RefusedError(text.format(language=name, languages=", ".join(LANGUAGES)))
