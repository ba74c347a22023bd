"""`report`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal

import typer

from agenttester.app.agents.models import model_to_use
from agenttester.app.reports.composing import export, load_material
from agenttester.app.reports.drafts import open_draft
from agenttester.app.reports.material import Material
from agenttester.app.reports.runs import RunMaterial, run_material
from agenttester.app.runs.report_summary import NoSummaryError, write_summary
from agenttester.app.runs.reporting import load_subject, stored_report_options
from agenttester.app.runs.runs import find_run, names_a_file
from agenttester.app.workspace.atomic_write import require_savable
from agenttester.app.workspace.workspace import Workspace
from agenttester.cli.exit_codes import ExitCode
from agenttester.cli.options import (
    MaxCallsOption,
    MaxCostOption,
    ModelOption,
    WorkspaceOption,
    option,
    switch,
)
from agenttester.cli.output import say, tell, tell_notes
from agenttester.cli.workspace import open_workspace
from agenttester.domain.errors import RefusedError
from agenttester.domain.report_draft import (
    Audience,
    ReportDraft,
    ReportSubject,
    SubjectKind,
    TextKey,
)
from agenttester.domain.runs.run import Ceiling
from agenttester.domain.tone import Tone
from agenttester.i18n import LANGUAGES, _, current_language
from agenttester.reports.run.options import (
    SUMMARISED,
    Letterhead,
    Part,
    checked,
    format_of,
    language_named,
    read_logo,
    usual_audience,
)


def report(
    references: Annotated[
        list[str],
        typer.Argument(
            metavar="RUN",
            help=_(
                "A run's id, a run file, “latest” or “baseline”. Several ids give their matrix."
            ),
        ),
    ],
    out: Annotated[
        Path,
        option("--out", "FILE", _("A .pdf, .docx, .html, .xlsx, .csv, .md or .xml (JUnit) file.")),
    ],
    against: Annotated[str | None, option("--against", "RUN", _("The earlier run."))] = None,
    audience: Annotated[
        Audience | None,
        option(
            "--for",
            "|".join(Audience),
            _("Who reads it. PDF and Word are for the client, and the others for engineers."),
        ),
    ] = None,
    title: Annotated[str | None, option("--title", "TEXT", _("The report's title."))] = None,
    recommendation: Annotated[
        str | None, option("--recommendation", "TEXT", _("Your recommendation, in one line."))
    ] = None,
    reasons: Annotated[
        str | None, option("--reasons", "TEXT", _("The sentences under the recommendation."))
    ] = None,
    tone: Annotated[
        Literal["good", "warn", "bad"] | None,
        option("--tone", "good|warn|bad", _("The colour of the recommendation.")),
    ] = None,
    sections: Annotated[
        str | None,
        option(
            "--sections",
            "LIST",
            _("The sections to show, with commas between them: {names}.").format(
                names=", ".join(Part)
            ),
        ),
    ] = None,
    client: Annotated[str | None, option("--client", "NAME", _("Whom the report is for."))] = None,
    author: Annotated[str | None, option("--author", "NAME", _("Who wrote the report."))] = None,
    language: Annotated[
        str | None, option("--language", "|".join(LANGUAGES), _("The report's language."))
    ] = None,
    remarks: Annotated[
        str | None, option("--remarks", "TEXT", _("Your own words, for the first page."))
    ] = None,
    logo: Annotated[
        str | None, option("--logo", "FILE", _("A PNG or JPEG picture; empty for none."))
    ] = None,
    with_summary: Annotated[
        bool | None,
        switch(
            "--summary/--no-summary",
            _("Let the model write a summary, or leave out the one that it has written."),
        ),
    ] = None,
    model_name: ModelOption = None,
    max_calls: MaxCallsOption = None,
    max_cost: MaxCostOption = None,
    folder: WorkspaceOption = None,
) -> None:
    has_room_for_summary = format_of(out) in SUMMARISED and len(references) == 1
    require_savable(out)
    code = ExitCode.DONE
    with open_workspace(folder) as workspace:
        letterhead = _letterhead(workspace, client, author, logo)
        material, draft = _loaded(workspace, references, against)
        draft = replace(
            draft,
            audience=audience or usual_audience(out),
            language=language_named(language) if language else draft.language,
            tone=Tone(tone) if tone else draft.tone,
        )
        for key, text in (
            (TextKey.TITLE, title),
            (TextKey.RECOMMENDATION, recommendation),
            (TextKey.REASONS, reasons),
            (TextKey.REMARKS, remarks),
        ):
            draft = draft if text is None else draft.with_text(key, text)
        if sections is not None:
            draft = replace(draft, sections={draft.audience: _sections(sections)})
        if with_summary is not None:
            draft = draft.with_section(Part.WRITTEN_SUMMARY, with_summary)
        if with_summary and has_room_for_summary and isinstance(material, RunMaterial):
            model = model_to_use(workspace, model_name)
            ceiling = Ceiling(max_calls=max_calls, max_cost=max_cost)
            written_in = draft.language or current_language()
            try:
                summary = write_summary(workspace, material.subject, written_in, model, ceiling)
                material = replace(material, summaries={written_in: summary})
            except NoSummaryError as error:
                tell(str(error))
                code = ExitCode.INCOMPLETE
        elif with_summary:
            tell(_("This format has no place for a summary, so the model was not asked."))
    tell_notes(export(material, draft, letterhead, out))
    say(_("Saved the report to {file}.").format(file=out))
    raise typer.Exit(code)


def _letterhead(
    workspace: Workspace, client: str | None, author: str | None, logo: str | None
) -> Letterhead:
    stored = stored_report_options(workspace)
    if logo is not None:
        stored = replace(stored, logo=read_logo(Path(logo)) if logo else None)
    client = stored.client if client is None else client
    return checked(
        replace(stored, client=client, author=stored.author if author is None else author)
    )


def _loaded(
    workspace: Workspace, references: list[str], against: str | None
) -> tuple[Material, ReportDraft]:
    if len(references) > 1:
        if against:
            raise RefusedError(_("Give either several runs, or one run and --against."))
        ids = tuple(dict.fromkeys(find_run(workspace, each).id for each in references))
        subject = ReportSubject(SubjectKind.MATRIX, ids)
        return load_material(workspace, subject), open_draft(workspace, subject)
    material = run_material(workspace, load_subject(workspace, references[0], against))
    subject = ReportSubject(SubjectKind.RUNS, tuple(run.id for run in material.subject.runs))
    # A run file's id belongs to another workspace, and here may name another run's draft.
    if any(map(names_a_file, (*references, against or ""))):
        return material, ReportDraft(subject=subject)
    return material, open_draft(workspace, subject)


def _sections(names: str) -> dict[str, bool]:
    wanted = {name.strip().lower() for name in names.split(",")}
    if unknown := sorted(wanted - set(Part)):
        text = _("A report has no section “{name}”. Choose from these: {names}.")
        raise RefusedError(text.format(name=unknown[0], names=", ".join(Part)))
    return {part: part in wanted for part in Part}
