"""`grade`."""

import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from agenttester.cli.exit_codes import ExitCode
from agenttester.cli.options import JsonOption, WorkspaceOption, open_workspace
from agenttester.cli.output import say_json, say_table, tell
from agenttester.cli.stopping import POLL_SECONDS, StopRequests
from agenttester.domain.agent import Model
from agenttester.domain.case import GraderName
from agenttester.domain.result import CheckResult, CheckVerdict
from agenttester.domain.text import one_line
from agenttester.i18n import _

if TYPE_CHECKING:
    from agenttester.app.grading_file import Agreement, FileGrading
    from agenttester.app.grading_rows import AnswerRow

_SECONDS_BETWEEN_LINES = 5

commands = typer.Typer()


@commands.command("grade", help=_("Check a table of answers for their key points."))
def grade(
    file: Annotated[
        Path,
        typer.Argument(
            metavar="FILE",
            help=_("CSV, TSV, XLSX, JSON or JSON Lines, with the columns answer and key_point."),
        ),
    ],
    grader: Annotated[
        GraderName, typer.Option("--grader", case_sensitive=False, help=_("Which grader decides."))
    ] = GraderName.WORDS,
    model_name: Annotated[
        str | None,
        typer.Option(
            "--model", metavar="NAME", help=_("The Judge's model, in place of the workspace's own.")
        ),
    ] = None,
    as_json: JsonOption = False,
    folder: WorkspaceOption = None,
) -> None:
    import asyncio

    from agenttester.app.grading_file import FileGrading, agreement_of
    from agenttester.app.grading_rows import read_answer_rows

    rows, warnings = read_answer_rows(file)
    model = _model(folder, model_name) if grader is GraderName.JUDGE else None
    if model_name and not model:
        warnings.append(_("--model has no effect without --grader judge."))
    for warning in warnings:
        tell(warning)
    grading = FileGrading(rows, grader, model)
    with StopRequests() as stops:
        asyncio.run(_follow(grading, len(rows), stops))
        checks = grading.checks()
        _say_checks(rows, checks, as_json=as_json)
    counts = Counter(check.verdict for check in checks)
    text = _("Passed: {passed}. Failed: {failed}. Unsure: {unsure}. Errors: {error}.")
    tell(text.format_map({verdict.value: counts[verdict] for verdict in CheckVerdict}))
    if any(row.present is not None for row in rows):
        tell("\n  ".join(_agreement_lines(agreement_of(rows, checks), len(rows))))
    if stops.count:
        raise typer.Exit(ExitCode.STOPPED)
    if counts[CheckVerdict.FAILED]:
        raise typer.Exit(ExitCode.FAILED)
    if counts[CheckVerdict.PASSED] < len(rows):
        raise typer.Exit(ExitCode.INCOMPLETE)


def _model(folder: Path | None, name: str | None) -> Model | None:
    from agenttester.app.models import find_model
    from agenttester.app.overview import overview_of

    with open_workspace(folder) as workspace:
        return find_model(workspace, name) if name else overview_of(workspace).model


async def _follow(grading: "FileGrading", total: int, stops: StopRequests) -> None:
    import asyncio

    task = asyncio.create_task(grading.run())
    last_line, stopping = time.monotonic(), False
    while (await asyncio.wait([task], timeout=POLL_SECONDS))[1]:
        stops.heeded = True
        if stops.count > 1:
            task.cancel()
        elif stops.count and not stopping:
            stopping = True
            grading.stop()
            tell(_("Stopping. Press Ctrl+C again to abandon the calls under way."))
        elif time.monotonic() - last_line >= _SECONDS_BETWEEN_LINES:
            last_line = time.monotonic()
            tell(_("{done} of {total} done.").format(done=grading.rows_done, total=total))
    if not task.cancelled():
        task.result()


def _say_checks(rows: "list[AnswerRow]", checks: list[CheckResult], *, as_json: bool) -> None:
    from agenttester.app.run_json import _check_document
    from agenttester.app.wording import verdict_label

    if as_json:
        say_json([_check_document(check) for check in checks])
        return
    say_table(
        [_("Row"), _("Verdict"), _("Key point"), _("Found"), _("Reason")],
        (
            [
                row.place,
                verdict_label(check.verdict),
                *(one_line(text or "", 60) for text in (check.expected, check.actual)),
                one_line(check.reasoning or ""),
            ]
            for row, check in zip(rows, checks, strict=True)
        ),
    )


def _agreement_lines(agreement: "Agreement", total: int) -> Iterator[str]:
    def share(part: int, whole: int) -> str:
        percent = f"{part / whole:.1%}" if whole else "–"
        return _("{share} ({part} of {whole})").format(share=percent, part=part, whole=whole)

    rows = agreement.rows
    yield _("Agreement with the column “present”, counting unsure as not present:")
    yield _("Rows: {n}").format(n=rows)
    if rows < total:
        yield _("Left out for an empty cell or an error: {n}").format(n=total - rows)
    yield _("Accuracy: {share}").format(share=share(agreement.agreed, rows))
    kappa = "–" if agreement.kappa is None else f"{agreement.kappa:.3f}"
    yield _("Cohen's kappa: {kappa}").format(kappa=kappa)
    false_passes = share(agreement.false_passes, agreement.absent)
    yield _("False passes among the absent rows: {share}").format(share=false_passes)
    yield _("Unsure: {share}").format(share=share(agreement.unsure, rows))
