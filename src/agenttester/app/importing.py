"""Adds pasted questions and files to suites, all or nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from agenttester.app.names import with_id
from agenttester.app.suites import default_suite_name, put_suite, suite_named
from agenttester.app.workspace import Workspace
from agenttester.domain.case import MAX_CASES_IN_SUITE, Case, Suite
from agenttester.domain.errors import RefusedError
from agenttester.formats.imported import ImportedSuite
from agenttester.formats.question_list import parse_questions
from agenttester.formats.readers import read_file
from agenttester.i18n import _, ngettext
from agenttester.store.library import Editor


@dataclass(slots=True)
class ImportReport:
    added: int = 0
    updated: int = 0
    duplicates: int = 0
    warnings: list[str] = field(default_factory=list)
    suites: list[Suite] = field(default_factory=list)

    def sentence(self) -> str:
        parts = [ngettext("Added {n} case.", "Added {n} cases.", self.added).format(n=self.added)]
        if n := self.updated:
            parts.append(ngettext("Updated {n} case.", "Updated {n} cases.", n).format(n=n))
        if n := self.duplicates:
            text = ngettext("{n} duplicate was not added.", "{n} duplicates were not added.", n)
            parts.append(text.format(n=n))
        return " ".join(parts)


class LongListError(RefusedError):
    """Nothing was added, because the user wants to be asked before a list grows this long."""

    def __init__(self, total: int) -> None:
        super().__init__(
            _(
                "That would make {total} questions in this list, and each one is a paid call "
                "in every run."
            ).format(total=total)
        )


def add_questions(
    workspace: Workspace, suite_id: str | None, text: str, *, confirmed: bool = False
) -> ImportReport:
    """With no suite, the questions go to the default one."""
    pasted = ImportedSuite(source="", cases=parse_questions(text), questions_only=True)
    if not pasted.cases:
        raise RefusedError(_("Type or paste at least one question."))
    report = ImportReport()
    with workspace.edits.making(_("Add questions")) as editor:
        if suite_id is None:
            suite = suite_named(editor, default_suite_name())
        else:
            suite = with_id(editor.suites(), suite_id)
        total = merge(editor, suite, pasted, report)
        limit = editor.settings().ask_above_questions
        # One question typed into a list that is already long is no surprise.
        surprising = report.added > 1 or total - report.added == limit
        if total > limit and report.added and surprising and not confirmed:
            raise LongListError(total)
    return report


def import_files(
    workspace: Workspace,
    paths: Sequence[Path],
    suite_name: str | None = None,
    *,
    open_suite: str | None = None,
) -> ImportReport:
    """`suite_name` overrides a file's own; `open_suite` takes the files that name none."""
    files = [read_file(path) for path in paths]
    report = ImportReport()
    with workspace.edits.making(_("Import")) as editor:
        for file in files:
            name = suite_name or file.name or open_suite or default_suite_name()
            merge(editor, suite_named(editor, name), file, report)
    return report


def merge(editor: Editor, suite: Suite, file: ImportedSuite, report: ImportReport) -> int:
    """Returns how many cases the suite now has."""
    if file.pass_mark is not None:
        suite = put_suite(editor, replace(suite, pass_mark=file.pass_mark))
    cases = {case.id: case for case in editor.cases(suite.id)}
    # A case that this file rewords no longer stands for what it used to ask.
    incoming = {imported.case.id: imported.case for imported in file.cases}
    by_wording = {
        case.wording: case
        for case in reversed(cases.values())
        if file.questions_only
        or case.id not in incoming
        or incoming[case.id].wording == case.wording
    }
    taken = {*cases, *incoming}
    first_lines: dict[str, int] = {}
    changed: list[Case] = []
    report.warnings += file.warnings
    for imported in file.cases:
        case, wording = imported.case, imported.case.wording
        known = cases.get(case.id) if case.id else by_wording.get(wording)
        if known is None:
            case = case if case.id else case.with_free_id(taken)
            report.added += 1
        elif file.questions_only or (case := replace(case, id=known.id)) == known:
            first_lines.setdefault(known.id, imported.line)
            report.duplicates += 1
            continue
        elif known.id in first_lines and not imported.case.id:
            report.duplicates += 1
            report.warnings.append(
                _(
                    "line {line}: {file} asks this on line {first} already, so it was left out. "
                    "Give it an id or a name of its own to keep both."
                ).format(line=imported.line, file=file.source, first=first_lines[known.id])
            )
            continue
        else:
            report.updated += 1
        cases[case.id] = case
        by_wording.setdefault(wording, case)
        taken.add(case.id)
        first_lines[case.id] = imported.line
        changed.append(case)
    if len(cases) > MAX_CASES_IN_SUITE:
        raise RefusedError(
            _("A suite can hold {limit} cases, and “{name}” would have {total}.").format(
                limit=MAX_CASES_IN_SUITE, name=suite.name, total=len(cases)
            )
        )
    editor.put_cases(suite.id, list({case.id: case for case in changed}.values()))
    report.suites.append(suite)
    return len(cases)
