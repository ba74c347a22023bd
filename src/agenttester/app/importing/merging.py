"""Joins what a file holds with the cases and helpers that a workspace already has."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from agenttester.app.importing.changes import Change, Picks
from agenttester.app.importing.fill_missing_columns import completed
from agenttester.app.suites.suites import require_case_limit
from agenttester.app.workspace.names import named, new_id, usable_name
from agenttester.domain.chat_log import PersonalDetail
from agenttester.domain.suites.case import Case, Suite
from agenttester.domain.suites.helper import Helper
from agenttester.domain.text import fold
from agenttester.formats.imported import ImportedSuite, at_line
from agenttester.formats.progress import ImportProgress
from agenttester.grading.helpers import HELPER_SETTINGS
from agenttester.i18n import _, ngettext
from agenttester.store.library import Editor


@dataclass(slots=True)
class ImportReport:
    added: int = 0
    updated: int = 0
    duplicates: int = 0
    skipped: int = 0  # Cases that were left out by choice.
    deleted: int = 0  # Cases that the file no longer has, and that were removed by choice.
    changed_suites: int = 0  # Those whose settings, variables, checks or shared steps changed.
    changes: list[Change] = field(default_factory=list)  # Also those that were left out.
    warnings: list[str] = field(default_factory=list)
    suites: list[Suite] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)  # What becomes of each suite and helper.
    overwritten: list[str] = field(default_factory=list)  # The titles of the updated cases.
    new_helpers: list[Helper] = field(default_factory=list)
    reused_helpers: list[Helper] = field(default_factory=list)
    removed_cases: int = 0
    removed_suites: int = 0
    backup: Path | None = None
    conversations: int | None = None  # How many real ones were added, if there was a chat log.
    updated_conversations: int = 0
    known_conversations: int = 0
    details: Counter[PersonalDetail] = field(default_factory=Counter)  # Found in its cases.

    def sentence(self) -> str:
        parts = [ngettext("Added {n} case.", "Added {n} cases.", self.added).format(n=self.added)]
        if (n := self.conversations) is not None:
            text = ngettext("Added {n} real conversation.", "Added {n} real conversations.", n)
            parts = [*parts[: bool(self.suites)], text.format(n=n)]
        if n := self.updated:
            parts.append(ngettext("Updated {n} case.", "Updated {n} cases.", n).format(n=n))
        if self.changed_suites and not (self.added or self.updated):
            parts.append(_("Updated the suite's settings, variables, checks or shared steps."))
        if n := self.deleted:
            parts.append(ngettext("Removed {n} case.", "Removed {n} cases.", n).format(n=n))
        if n := self.skipped:
            parts.append(ngettext("Left out {n} case.", "Left out {n} cases.", n).format(n=n))
        if n := self.duplicates:
            text = ngettext("{n} duplicate was not added.", "{n} duplicates were not added.", n)
            parts.append(text.format(n=n))
        return " ".join(parts)


def merge(
    editor: Editor,
    suite: Suite,
    file: ImportedSuite,
    report: ImportReport,
    progress: ImportProgress | None = None,
    picks: Picks | None = None,
    last: Mapping[str, Case] | None = None,
) -> int:
    """Add or update the file's cases and helpers. Return how many cases the suite then has.

    `last` has the cases as they were last imported, by their ids.
    """
    picks, last = picks or Picks(), last or {}
    last_by_wording = {case.wording: case for case in last.values()}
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
    named_before = {fold(c.name): c.name for c in cases.values() if c.name and c.id not in incoming}
    taken = {*cases, *incoming}
    first_lines: dict[str, int] = {}
    changed: list[Case] = []
    report.warnings += file.warnings
    merge_helpers(editor, file.helpers, report)
    for imported in (progress or ImportProgress()).counting(file.cases):
        case, wording = imported.case, imported.case.wording
        known = cases.get(case.id) if case.id else by_wording.get(wording)
        before = last.get((known or case).id) or (None if case.id else last_by_wording.get(wording))
        problem = ""
        if known and file.silent_on:
            case, lost = completed(case, known, file.silent_on)
            if lost:
                problem = _("It lacks a step that had checks here, so the case is now a draft.")
        if known is None:
            case = case if case.id else case.with_free_id(taken)
            if case.name and (namesake := named_before.get(fold(case.name))):
                problem = _("The suite has another case named “{name}”. Both are kept.")
                problem = problem.format(name=namesake)
        elif file.questions_only or (case := replace(case, id=known.id)) == known:
            if known.id not in first_lines:
                report.changes.append(Change.between(suite.name, known.id, known, known, None))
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
        if before and _says_the_same(imported.case, before, file):
            before = case
        report.changes.append(change := Change.between(suite.name, case.id, known, case, before))
        by_wording.setdefault(wording, case)
        taken.add(case.id)
        first_lines[case.id] = imported.line
        if not picks.takes(change):
            report.skipped += 1
            continue
        if problem:
            report.warnings.append(at_line(file.source, imported.line, problem))
        if known:
            report.updated += 1
            report.overwritten.append(known.title)
        else:
            report.added += 1
        cases[case.id] = case
        changed.append(case)
    require_case_limit(suite, len(cases))
    editor.put_cases(suite.id, list({case.id: case for case in changed}.values()))
    report.suites.append(suite)
    return len(cases)


def _says_the_same(case: Case, last: Case, file: ImportedSuite) -> bool:
    """Return whether the file's case is as at the last import, in all that the file can say."""
    whole = completed(case, last, file.silent_on)[0] if file.silent_on else case
    return file.questions_only or replace(whole, id=last.id) == last


def merge_helpers(editor: Editor, helpers: Sequence[Helper], report: ImportReport) -> None:
    present = editor.helpers() if helpers else []
    for helper in helpers:
        known = named(present, helper.name)
        if known is None:
            created = replace(helper, id=new_id(), name=usable_name(helper, ()))
            editor.put_helper(created)
            report.new_helpers.append(created)
            continue
        if known not in report.new_helpers + report.reused_helpers:
            report.reused_helpers.append(known)
        if known.kind is not helper.kind:
            warning = _(
                "The helper “{name}” is of another kind here than in the file, so the imported "
                "cases cannot use it. Rename it, and import the file again."
            )
            report.warnings.append(warning.format(name=known.name))
        elif _full_settings(known) != _full_settings(helper):
            warning = _(
                "The helper “{name}” in the file differs from the one in this workspace, "
                "which was kept. Verdicts may differ."
            )
            report.warnings.append(warning.format(name=known.name))


def _full_settings(helper: Helper) -> object:
    """Return the helper's settings with defaults filled in, so that they can be compared."""
    return HELPER_SETTINGS[helper.kind].model_validate(helper.settings).model_dump()
