"""Adds pasted questions and files to suites, all or nothing."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from agenttester.app.agents.known_names import known_names
from agenttester.app.chat_logs import conversations
from agenttester.app.importing.arriving import Importer
from agenttester.app.importing.batch import ImportBatch, read_batch
from agenttester.app.importing.changes import Picks
from agenttester.app.importing.fill_missing_columns import Deduplicator
from agenttester.app.importing.merging import ImportReport, merge, merge_helpers
from agenttester.app.importing.name_matching import NameMatcher
from agenttester.app.importing.personal_details import check_personal_details
from agenttester.app.suites.suites import (
    default_suite_name,
    put_suite,
    suite_named,
    suite_or_default,
    validate_case,
)
from agenttester.app.workspace.activity import exclusive_edit
from agenttester.app.workspace.names import MAX_NAME_CHARACTERS, listed, named
from agenttester.app.workspace.secret_variables import kept
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.agents.agent import Agent
from agenttester.domain.chat_log import PersonalDetail
from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.case import Case, Suite
from agenttester.domain.text import fold, one_line
from agenttester.domain.variables import portable
from agenttester.formats.imported import ImportedSuite, at_line
from agenttester.formats.progress import ImportProgress
from agenttester.formats.readers import FileKind, SourceFile, no_questions, pasted_source
from agenttester.formats.tables.vocabulary import ColumnRole
from agenttester.i18n import _, enumerated, ngettext, quoted
from agenttester.reports.labels.versions import title_of
from agenttester.store.backups import BackupReason, Contents, write_backup
from agenttester.store.library import Editor

_ENDINGS = re.compile(r"(?:\.(?:p?convo|utterances))?\.[^\W\d]\w{0,5}(?:\.gz)?$", re.IGNORECASE)


class LongListError(RefusedError):
    """Nothing was added, because the list would grow long enough to need confirmation."""


class PersonalDetailsError(RefusedError):
    """Nothing was added, because the text may hold personal details and needs a preview first."""

    def __init__(self) -> None:
        super().__init__(_("This text may hold personal details. Import it with a preview."))


def add_questions(
    workspace: Workspace, suite_id: str | None, text: str, *, confirmed: bool = False
) -> ImportReport:
    """Add a pasted list or spreadsheet cells to a suite, or else to the default suite."""
    source, progress, deduplicator = pasted_source(text), ImportProgress(), Deduplicator()
    if source.log:
        raise PersonalDetailsError
    pasted = list(source.found)
    if source.table:
        files = _read(source, progress, into_one_suite=True)
        pasted = [deduplicator.deduplicated(file, progress) for file in files]
    elif not any(file.cases for file in pasted):
        raise RefusedError(_("Type or paste at least one question."))
    # Somebody who types one question knows what is in it.
    is_a_list = sum(len(file.cases) for file in pasted) > 1 and not confirmed
    if is_a_list and any(
        check_personal_details(file, progress, remove=False)[1] for file in pasted
    ):
        raise PersonalDetailsError
    report = ImportReport()
    with workspace.edits.making(_("Add questions")) as editor:
        suite = suite_or_default(editor, suite_id)
        total = max(merge(editor, suite, file, report) for file in pasted)
        limit = editor.settings().ask_above_questions
        # One question typed into a list that is already long is no surprise.
        surprising = report.added > 1 or total - report.added == limit
        if total > limit and report.added and surprising and not confirmed:
            problem = _(
                "That would make {total} questions in this list, and each one is a paid call "
                "in every run."
            )
            raise LongListError(problem.format(total=total))
    return report


def needs_a_suite(batch: ImportBatch) -> bool:
    """Return whether the batch has cases whose file names no suite."""
    layouts = (each for s in batch.sources if s.table for each in s.table.layouts if each.included)
    files = (file for source in batch.sources for file in source.found)
    return any(ColumnRole.SUITE not in layout.roles.values() for layout in layouts) or any(
        file.cases and not file.name for file in files
    )


def proposed_suite_name(chosen: Path, batch: ImportBatch) -> str:
    """Propose a suite name from the first chosen file or folder, or the project that it holds."""
    if chosen.is_dir():
        name = chosen.name
    else:
        name = _ENDINGS.sub("", chosen.name) if batch.sources[0].path else batch.sources[0].name
    return one_line(name.replace("_", " "), MAX_NAME_CHARACTERS)


def import_files(
    workspace: Workspace,
    files: Sequence[Path] | ImportBatch,
    suite_name: str | None = None,
    *,
    open_suite: str | None = None,
    agent: Agent | None = None,
    replace_confirmed_as: str | None = None,
    workspace_title: str = "",
    picks: Picks | None = None,
    progress: ImportProgress | None = None,
) -> ImportReport:
    """Import files as one undoable edit.

    `suite_name` overrides the suite that a file names, and `open_suite` gets the files that name
    none. `replace_confirmed_as` is the workspace's name as the user typed it, and removes all
    existing suites first. `workspace_title` is the name that the window shows, perhaps translated.
    """
    replacing, progress = replace_confirmed_as is not None, progress or ImportProgress()
    title = workspace_title or workspace.name
    if replacing and fold(replace_confirmed_as or "") not in (fold(title), fold(workspace.name)):
        raise RefusedError(
            _(
                "To replace all suites and cases, confirm with the workspace's name, “{name}”."
            ).format(name=title)
        )
    prepared = _prepare(workspace, files, suite_name, open_suite, agent, progress)
    with exclusive_edit(workspace, _("Import")) as editor:
        replaced = Contents.of(editor) if replacing else None
        importer = Importer(
            editor=editor,
            report=ImportReport(),
            picks=picks or Picks(),
            progress=progress,
            keep_secrets=partial(kept, workspace),
            is_of_files=prepared.is_of_files,
            is_replacing=replacing,
            is_preview=False,
        )
        report = _apply(importer, prepared)
        if prepared.logs:
            _report_logs(conversations.put_redacted_logs(editor, prepared.logs), report)
        progress.stop_if_cancelled()
        # The backup is written before the commit, but after everything that can be refused.
        if replaced is not None:
            report.backup = write_backup(workspace.database, replaced, BackupReason.REPLACE)
    return report


def preview_files(
    workspace: Workspace,
    files: Sequence[Path] | ImportBatch,
    suite_name: str | None = None,
    *,
    open_suite: str | None = None,
    agent: Agent | None = None,
    replace: bool = False,
    picks: Picks | None = None,
    progress: ImportProgress | None = None,
) -> ImportReport:
    """Report what an import would do, by running it in a transaction that is rolled back."""
    progress = progress or ImportProgress()
    prepared = _prepare(workspace, files, suite_name, open_suite, agent, progress)
    with workspace.database.writing() as connection:
        importer = Importer(
            editor=Editor(connection),
            report=ImportReport(),
            picks=picks or Picks(),
            progress=progress,
            keep_secrets=lambda variables, _old: portable(variables),
            is_of_files=prepared.is_of_files,
            is_replacing=replace,
            is_preview=True,
        )
        report = _apply(importer, prepared)
        connection.rollback()
    if prepared.logs:
        _report_logs(
            conversations.import_conversations(workspace, prepared.logs, preview=True), report
        )
    return report


@dataclass(frozen=True, slots=True)
class _PreparedImport:
    files: Sequence[tuple[str, ImportedSuite]]  # With the name of the suite that each goes to.
    details: Counter[PersonalDetail]
    logs: conversations.RedactedLogs | None
    warnings: Sequence[str]
    is_of_files: bool  # And not of pasted text.
    lines: Sequence[str] = ()


def _prepare(
    workspace: Workspace,
    given: Sequence[Path] | ImportBatch,
    suite_name: str | None,
    open_suite: str | None,
    agent: Agent | None,
    progress: ImportProgress,
) -> _PreparedImport:
    batch = given if isinstance(given, ImportBatch) else read_batch(given, progress=progress)
    files, details = [], Counter[PersonalDetail]()
    with workspace.reading() as library:
        default = default_suite_name(library.suites())
    deduplicator: defaultdict[str, Deduplicator] = defaultdict(Deduplicator)
    for source in batch.sources:
        for read in _read(source, progress, into_one_suite=bool(suite_name)):
            file, counts = check_personal_details(read, progress, remove=batch.remove_details)
            details += counts
            name = suite_name or file.name or open_suite or default
            if source.kind in (FileKind.TABLE, FileKind.OTHER_TOOL):
                file = deduplicator[fold(name)].deduplicated(file, progress)
            files.append((name, file))
    warnings = [warning for source in batch.sources for warning in source.warnings]
    if not batch.logs and not any(file.cases or file.helpers for __, file in files):
        raise no_questions(batch.name, warnings + [w for __, f in files for w in f.warnings])
    is_of_files = any(source.path for source in batch.sources)
    if agent is None:
        return _PreparedImport(files, details, batch.logs, warnings, is_of_files)
    matcher = NameMatcher(agent.name, known_names(workspace, agent))
    files = [(name, matcher.matched(file)) for name, file in files]
    return _PreparedImport(
        files, details, batch.logs, [*warnings, *matcher.warnings()], is_of_files, matcher.lines()
    )


def _read(
    source: SourceFile, progress: ImportProgress, *, into_one_suite: bool
) -> list[ImportedSuite]:
    files = source.suites(progress)
    # Suites may use the same ids, and their cases would overwrite each other.
    several = source.kind is FileKind.SUITES and len({file.name for file in files} - {None}) > 1
    if into_one_suite and several:
        raise RefusedError(
            _("{file} holds several suites. Import it without naming one.").format(file=source.name)
        )
    for file in files:
        progress.begin(_("Checking the cases…"), len(file.cases))
        for item in progress.counting(file.cases):
            try:
                validate_case(item.case)
            except RefusedError as error:
                raise RefusedError(at_line(file.source, item.line, str(error))) from error
    return files


def _report_logs(logs: conversations.LogReport, report: ImportReport) -> None:
    report.conversations = logs.added
    report.updated_conversations, report.known_conversations = logs.updated, logs.duplicates
    report.lines += logs.lines
    report.warnings += logs.warnings


def _apply(importer: Importer, prepared: _PreparedImport) -> ImportReport:
    editor, report, progress = importer.editor, importer.report, importer.progress
    report.details = prepared.details
    removed = _remove_all(editor, prepared, report) if importer.is_replacing else []
    files_for = Counter(fold(name) for name, __ in prepared.files)
    for name, file in prepared.files:
        if not file.cases and not file.name:
            report.warnings += file.warnings
            merge_helpers(editor, file.helpers, report)
            continue
        # Runs find their suite by its id, so a suite that comes back keeps its history.
        if not named(editor.suites(), name) and (former := named(removed, name)):
            put_suite(editor, Suite(id=former.id, name=name))
        before = (report.added, report.updated, report.duplicates)
        suite = suite_named(editor, name)
        progress.begin(_("Adding the cases…"), len(file.cases))
        importer.bring(file, suite, is_only_file=files_for[fold(name)] == 1)
        report.lines.append(
            _(
                "“{suite}” from {file}: {added} new, {updated} updated, {same} already there."
            ).format(
                suite=suite.name,
                file=file.source,
                added=report.added - before[0],
                updated=report.updated - before[1],
                same=report.duplicates - before[2],
            )
        )
    _report_changes(report, importer.picks)
    _report_helpers(editor, prepared, report)
    report.lines += prepared.lines
    report.warnings = list(dict.fromkeys((*report.warnings, *prepared.warnings)))
    return report


def _report_changes(report: ImportReport, picks: Picks) -> None:
    case_ids = {change.id for change in report.changes if isinstance(change.piece, Case)}
    if unknown := picks.skipped_cases - case_ids:
        problem = _("The files have no case with the id {ids}. A preview lists the ids.")
        raise RefusedError(problem.format(ids=_some(sorted(unknown))))
    if report.overwritten:
        line = _("The file's version replaces yours of: {cases}")
        report.lines.append(line.format(cases=_some(report.overwritten)))
    if n := report.deleted:
        report.lines.append(
            ngettext("{n} case is removed.", "{n} cases are removed.", n).format(n=n)
        )
    if n := report.skipped:
        text = ngettext("{n} case is left out.", "{n} cases are left out.", n)
        report.lines.append(text.format(n=n))
    if undone := [title_of(c.piece) for c in report.changes if c.undoes_an_edit and picks.takes(c)]:
        warning = _("This import takes back what was changed here: {cases}")
        report.warnings.append(warning.format(cases=_some(undone)))


def _some(titles: Sequence[str]) -> str:
    return one_line(enumerated(quoted(title) for title in titles[:200]), 400)


def _remove_all(editor: Editor, prepared: _PreparedImport, report: ImportReport) -> list[Suite]:
    if not any(file.cases for __, file in prepared.files):
        raise RefusedError(_("The files have no cases to replace the present ones with."))
    suites = editor.suites()
    report.removed_suites, report.removed_cases = len(suites), sum(editor.case_counts().values())
    for suite in suites:
        editor.remove_suite(suite.id)
    if suites:
        line = ngettext(
            "Replace removes {n} case and these suites: {suites}. Past runs stay.",
            "Replace removes {n} cases and these suites: {suites}. Past runs stay.",
            report.removed_cases,
        )
        report.lines.append(line.format(n=report.removed_cases, suites=listed(suites)))
    return suites


def _report_helpers(editor: Editor, prepared: _PreparedImport, report: ImportReport) -> None:
    if report.new_helpers:
        report.lines.append(_("New helpers: {names}.").format(names=listed(report.new_helpers)))
    if report.reused_helpers:
        line = _("Helpers that this workspace already has: {names}.")
        report.lines.append(line.format(names=listed(report.reused_helpers)))
    present = {fold(helper.name) for helper in editor.helpers()}
    cases = (item.case for __, file in prepared.files for item in file.cases)
    users: list[Case | Suite] = [*cases, *report.suites]
    used = {name for each in users for name in each.helper_names}
    if missing := sorted(name for name in used if fold(name) not in present):
        warning = _(
            "These helpers are neither in the files nor in this workspace: {names}. "
            "Create them before you run the cases that use them."
        )
        report.warnings.append(warning.format(names=enumerated(quoted(name) for name in missing)))
