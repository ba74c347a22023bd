"""`report`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from agenttester.app.agents.models import model_to_use
from agenttester.app.runs.report_summary import NoSummaryError, stored_summary, write_summary
from agenttester.app.runs.reporting import load_subject, save_report, stored_report_options
from agenttester.app.workspace.atomic_write import require_savable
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
from agenttester.domain.runs.run import Ceiling
from agenttester.i18n import LANGUAGES, _
from agenttester.reports.run.options import (
    SUMMARISED,
    checked,
    format_of,
    language_named,
    read_logo,
)


def report(
    reference: Annotated[
        str,
        typer.Argument(metavar="RUN", help=_("A run's id, a run file, “latest” or “baseline”.")),
    ],
    out: Annotated[
        Path, option("--out", "FILE", _("A .html, .pdf, .xlsx, .csv, .md or .xml (JUnit) file."))
    ],
    against: Annotated[str | None, option("--against", "RUN", _("The earlier run."))] = None,
    client: Annotated[str | None, option("--client", "NAME", _("Whom the report is for."))] = None,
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
    has_room_for_summary = format_of(out) in SUMMARISED
    require_savable(out)
    code, summary = ExitCode.DONE, None
    with open_workspace(folder) as workspace:
        options = stored_report_options(workspace)
        if logo is not None:
            options = replace(options, logo=read_logo(Path(logo)) if logo else None)
        options = replace(options, client=options.client if client is None else client)
        options = replace(options, language=language_named(language or options.language))
        options = checked(replace(options, texts={"remarks": remarks or ""}))
        subject = load_subject(workspace, reference, against)
        if with_summary and not has_room_for_summary:
            tell(_("This format has no place for a summary, so the model was not asked."))
        elif with_summary:
            model = model_to_use(workspace, model_name)
            ceiling = Ceiling(max_calls=max_calls, max_cost=max_cost)
            try:
                summary = write_summary(workspace, subject, options.language, model, ceiling)
            except NoSummaryError as error:
                tell(str(error))
                code = ExitCode.INCOMPLETE
        elif with_summary is None:
            summary = stored_summary(workspace, subject, options.language)
    tell_notes(save_report(subject, options, out, summary))
    say(_("Saved the report to {file}.").format(file=out))
    raise typer.Exit(code)
