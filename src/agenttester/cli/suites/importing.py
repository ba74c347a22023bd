"""`import`."""

import dataclasses
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from rapidfuzz.distance import Prefix

from agenttester.app.agents.agents import find_agent
from agenttester.app.importing.batch import read_batch
from agenttester.app.importing.changes import KIND_TITLES, PIECE_NAMES, Change, ChangeKind, Picks
from agenttester.app.importing.importing import import_files, preview_files
from agenttester.app.importing.merging import ImportReport
from agenttester.app.runs.run_files import are_run_files, dispute, import_note, import_runs
from agenttester.cli.options import JsonOption, WorkspaceOption, option, switch
from agenttester.cli.output import in_user_language, safe_text, say, say_json, tell, tell_notes
from agenttester.cli.workspace import open_workspace
from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.case import Case
from agenttester.domain.text import one_line
from agenttester.formats.progress import ImportProgress
from agenttester.formats.tables.choices import Choices, roles_named
from agenttester.i18n import _, translated
from agenttester.reports.labels.versions import differences, title_of

_BEFORE_CHANGE = 60  # Characters.


def import_cases(
    files: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILE...",
            help=_("Tables, lists, suite files, other tools' tests, chat logs, or folders."),
        ),
    ],
    suite_name: Annotated[
        str | None, option("--suite", "NAME", _("The suite to add to, if not the file's own."))
    ] = None,
    agent_name: Annotated[
        str | None, option("--agent", "NAME", _("Match slot and tool names to this agent's."))
    ] = None,
    columns: Annotated[
        list[str] | None,
        option("--column", "ROLE=COLUMN", _("What a column holds, such as question=B.")),
    ] = None,
    sheets: Annotated[list[str] | None, option("--sheet", "NAME", _("Only this sheet."))] = None,
    header_line: Annotated[
        int | None, option("--header-line", "N", _("The header's line, or 0 for none."), min=0)
    ] = None,
    encoding: Annotated[str, option("--encoding", "NAME", _("Such as cp1251."))] = "",
    remove_details: Annotated[
        bool,
        switch("--remove-details", _("Replace personal details in the cases with stand-ins.")),
    ] = False,
    preview: Annotated[
        bool, switch("--preview", _("Show what would happen, and change nothing."))
    ] = False,
    skip: Annotated[
        list[str] | None,
        option("--skip", "CASE_ID", _("Leave this case out. --preview shows the ids.")),
    ] = None,
    replace: Annotated[
        bool, switch("--replace", _("Remove all suites and cases, after a backup."))
    ] = False,
    confirm: Annotated[
        str | None, option("--confirm", "WORKSPACE_NAME", _("Needed with --replace."))
    ] = None,
    as_json: JsonOption = False,
    folder: WorkspaceOption = None,
) -> None:
    if confirm is not None and not replace:
        raise RefusedError(_("--confirm goes with --replace. Give both, or neither."))
    if replace and confirm is None and not preview:
        raise RefusedError(
            _("--replace removes all suites and cases. Add --confirm with the workspace's name.")
        )
    if are_run_files(files):
        if skip:
            raise RefusedError(_("A run file is imported whole. Leave out --skip."))
        if replace:
            raise RefusedError(_("A run file has no suites to replace the present ones with."))
        _import_runs(files, folder, preview=preview, as_json=as_json)
        return
    choices = Choices(
        encoding=encoding,
        sheets=sheets or (),
        header_line=header_line,
        columns=roles_named(columns or ()),
    )
    with open_workspace(folder) as workspace, _progress_line() as progress:
        agent = None if agent_name is None else find_agent(workspace, agent_name)
        batch = dataclasses.replace(
            read_batch(files, choices, progress), remove_details=remove_details
        )
        if preview:
            action = partial(preview_files, replace=replace)
        else:
            action = partial(import_files, replace_confirmed_as=confirm)
        picks = Picks(skipped_cases=frozenset(skip or ()))
        report = action(workspace, batch, suite_name, agent=agent, picks=picks, progress=progress)
    tell_notes(report.warnings)
    if report.details and not remove_details:
        tell(_("To replace these details with stand-ins, import with --remove-details."))
    changes = [change for change in report.changes if change.kind is not ChangeKind.UNCHANGED]
    if as_json:
        listed = {"changes": [_change_document(c, picks) for c in changes]} if preview else {}
        say_json(_report_document(report, replace) | listed)
        return
    if preview and changes:
        say("\n".join(line for change in changes for line in _change_lines(change, picks)))
    say("\n".join(report.lines))
    say(_("This is a preview; nothing was changed.") if preview else report.sentence())
    if report.backup:
        say(_("The backup is {path}.").format(path=report.backup))


def _import_runs(files: list[Path], folder: Path | None, *, preview: bool, as_json: bool) -> None:
    with open_workspace(folder) as workspace:
        imported = import_runs(workspace, files, preview=preview)
    added = sum(run.is_new for run in imported)
    updated = sum(bool(run.remarked) and not run.is_new for run in imported)
    if as_json:
        counts = {"added": added, "updated": updated, "duplicates": len(imported) - added - updated}
        warnings = list(filter(None, map(dispute, imported)))
        say_json({**counts, "warnings": warnings, "runs": [str(run.id) for run in imported]})
    else:
        say(_("This is a preview; nothing was changed.") if preview else import_note(imported))


def _change_lines(change: Change, picks: Picks) -> Iterator[str]:
    id_ = f" [{change.id}]" if isinstance(change.piece, Case) else ""
    heading = f"{_(KIND_TITLES[change.kind])}{id_}: {one_line(title_of(change.piece), 100)}"
    is_skipped = change.new is not None and not picks.takes(change)
    yield _("{name} (left out)").format(name=heading) if is_skipped else heading
    if change.reason:
        yield f"  {change.reason}"
    for pair in differences(change.old, change.new) if change.kind is ChangeKind.CHANGED else ():
        first = Prefix.similarity(pair.old, pair.new)
        start = max(0, first - _BEFORE_CHANGE)
        yield f"  {pair.title}"
        for sign, text in (("-", pair.old), ("+", pair.new)):
            if text:
                yield f"    {sign} {'…' * bool(start)}" + one_line(
                    text[start:].replace("\n", " ↵ ")
                )


def _change_document(change: Change, picks: Picks) -> dict[str, object]:
    pairs = differences(change.old, change.new)
    return {
        "suite": change.suite,
        "part": PIECE_NAMES[type(change.piece)],
        "id": change.id,
        "title": title_of(change.piece),
        "change": change.kind.value,
        "edited": change.edited.value,
        "taken": picks.takes(change),
        "fields": [{"field": pair.title, "old": pair.old, "new": pair.new} for pair in pairs],
    }


def _report_document(report: ImportReport, replace: bool) -> dict[str, object]:
    document: dict[str, object] = {
        "added": report.added,
        "updated": report.updated,
        "duplicates": report.duplicates,
        "warnings": report.warnings,
        "suites": list(dict.fromkeys(suite.name for suite in report.suites)),
    }
    if report.skipped:
        document["skipped"] = report.skipped
    if report.conversations is not None:
        document |= {
            "added": report.added + report.conversations,
            "updated": report.updated + report.updated_conversations,
            "duplicates": report.duplicates + report.known_conversations,
            "conversations": report.conversations,
        }
    if report.details:
        document["personal_details"] = {detail.value: n for detail, n in report.details.items()}
    if replace:
        document["removed_suites"] = report.removed_suites
        document["removed_cases"] = report.removed_cases
        document["backup"] = report.backup and str(report.backup)
    return document


@contextmanager
def _progress_line() -> Iterator[ImportProgress]:
    """Yield the progress of an import, and show it on standard error if that is a terminal."""
    progress = ImportProgress()
    if not sys.stderr.isatty():
        yield progress
        return
    from rich.console import Console
    from rich.live import Live
    from rich.text import Text

    @in_user_language()
    def line() -> Text:
        done, total = progress.done, progress.total
        return Text(
            safe_text(translated(progress.text)) + (f" {min(done / total, 1):.0%}" if total else "")
        )

    console = Console(stderr=True)
    with Live(get_renderable=line, console=console, transient=True, redirect_stdout=False):
        yield progress
