"""Loads what a report is about, remembers its options, and saves it as a file."""

from base64 import b64decode, b64encode
from dataclasses import replace
from pathlib import Path

from agenttester.app.importing.export_masking import ExportMasker
from agenttester.app.runs.runs import load_comparison, load_run
from agenttester.app.workspace.atomic_write import write_atomically
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.errors import RefusedError
from agenttester.domain.runs.summary import WrittenSummary
from agenttester.domain.secrets.masking import masked
from agenttester.domain.settings import ReportChoices
from agenttester.i18n import _, using_language
from agenttester.reports.document import Document
from agenttester.reports.run.data import Subject, subject_of_comparison, subject_of_run
from agenttester.reports.run.document import report_document
from agenttester.reports.run.options import (
    Letterhead,
    ReportOptions,
    checked,
    format_of,
    picture_of,
)
from agenttester.reports.run.tables import report_csv, report_junit, report_xlsx
from agenttester.reports.writers.html import html_bytes
from agenttester.reports.writers.markdown import markdown_bytes


def save_report(
    subject: Subject, options: ReportOptions, path: Path, summary: WrittenSummary | None = None
) -> list[str]:
    """Save the report in the format that the suffix of `path` names, and return any warnings."""
    if (suffix := format_of(path)) == ".md":  # It cannot hold a picture.
        subject = replace(subject, screenshots={})
    masker = ExportMasker(each for run in subject.runs for each in (run.spec.agent, run.spec.model))
    subject, options, summary = masker.shown((subject, options, summary))
    document = None
    with using_language(options.language):
        if suffix == ".csv":
            content = report_csv(subject, options)
        elif suffix == ".xlsx":
            content = report_xlsx(subject, options, summary)
        elif suffix == ".xml":
            content = report_junit(subject)
        else:
            document = report_document(subject, options, summary)
    if document:
        return save_document(document, path)
    write_atomically(path, content)
    return []


def save_document(document: Document, path: Path) -> list[str]:
    """Save a document as PDF, Word, HTML or Markdown. Return warnings in the user's language."""
    warnings: list[str] = []
    document = masked(document)
    if (suffix := path.suffix.lower()) == ".pdf":
        content, warnings = _pdf_of(document)
    elif suffix == ".docx":
        from agenttester.reports.writers.word.writer import word_bytes

        content = word_bytes(document)
    else:
        content = html_bytes(document) if suffix == ".html" else markdown_bytes(document)
    write_atomically(path, content)
    return warnings


def _pdf_of(document: Document) -> tuple[bytes, list[str]]:
    try:
        from agenttester.reports.writers.pdf.writer import lacks_a_chinese_font, pdf_bytes
    except ImportError as error:  # On a bare server, Qt may lack a library of the system.
        text = _("A PDF cannot be written on this computer ({cause}). Save the report as .html.")
        raise RefusedError(text.format(cause=error)) from error
    warning = _(
        "This computer has no Chinese font, so the PDF shows boxes for Chinese text. "
        "Install one, such as Noto Sans CJK, and export it again."
    )
    return pdf_bytes(document), [warning] if lacks_a_chinese_font(document) else []


def load_subject(workspace: Workspace, reference: str, against: str | None = None) -> Subject:
    currency = workspace.settings().currency
    if against is None:
        return subject_of_run(*load_run(workspace, reference), currency)
    return subject_of_comparison(load_comparison(workspace, against, reference), currency)


def stored_report_options(workspace: Workspace) -> ReportOptions:
    """Return the options of a report that has only the workspace's letterhead."""
    with workspace.reading() as library:
        choices = library.settings().report
        logo = picture_of(b64decode(library.text(choices.logo))) if choices.logo else None
    return ReportOptions(
        client=choices.client, logo=logo, colour=choices.colour, author=choices.author
    )


def store_letterhead(workspace: Workspace, letterhead: Letterhead) -> None:
    """Store the letterhead. The logo is copied into the workspace, so its file may move."""
    head = checked(letterhead)
    with workspace.edits.making(_("Change letterhead")) as editor:
        logo = head.logo and editor.keep_text(b64encode(head.logo.content).decode())
        choices = ReportChoices(
            client=head.client, logo=logo or "", colour=head.colour, author=head.author
        )
        editor.put_settings(replace(editor.settings(), report=choices))
