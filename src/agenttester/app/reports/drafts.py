"""Stored drafts of reports. A draft is stored on its first edit, or its export from the window."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from agenttester.app.runs.runs import first_graded
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.report_draft import ReportDraft, ReportSubject, SubjectKind, TextKey
from agenttester.domain.runs.run import Run
from agenttester.i18n import _
from agenttester.store.library import Library


@dataclass(frozen=True, slots=True)
class ListedDraft:
    draft: ReportDraft
    name: str  # Such as "Release 2.4 against Release 2.3".

    @property
    def title(self) -> str:
        """The title that the user gave it, if any."""
        return self.draft.texts.get(TextKey.TITLE, "")


def open_draft(workspace: Workspace, subject: ReportSubject) -> ReportDraft:
    """Return the subject's draft. A regraded run begins with the draft of the run it regrades."""
    runs = _runs(workspace)
    with workspace.reading() as library:
        return _draft_of(library, subject, runs)


def edit_draft(
    workspace: Workspace,
    subject: ReportSubject,
    label: str,
    change: Callable[[ReportDraft], ReportDraft],
) -> ReportDraft:
    """Apply a change to the draft as it is stored, as one edit that Undo takes back."""
    runs = _runs(workspace)
    with workspace.edits.making(label) as editor:
        before = _draft_of(editor, subject, runs)
        if (draft := change(before)) != before or not before.changed_at:
            draft = replace(draft, changed_at=datetime.now(UTC))
            editor.put_report_draft(draft)
    return draft


def keep_draft(workspace: Workspace, subject: ReportSubject) -> None:
    """Store the draft as it is, so that an exported report is listed and its runs are kept."""
    edit_draft(workspace, subject, _("Keep report"), lambda draft: draft)


def delete_draft(workspace: Workspace, subject: ReportSubject) -> None:
    with workspace.edits.making(_("Delete report")) as editor:
        editor.remove_report_draft(subject)


def all_drafts(workspace: Workspace) -> list[ListedDraft]:
    """Return the stored drafts whose runs or audits still exist, the last changed first."""
    runs = _runs(workspace)
    with workspace.reading() as library:
        drafts = library.report_drafts()
    return [ListedDraft(draft, _name(draft.subject, runs)) for draft in drafts]


def name_of(workspace: Workspace, subject: ReportSubject) -> str:
    return _name(subject, _runs(workspace))


def _name(subject: ReportSubject, runs: Mapping[int, Run]) -> str:
    names = [_("Audit {id}").format(id=id_) for id_ in subject.audit_ids] + [
        runs[id_].name if id_ in runs and runs[id_].name else _("Run {id}").format(id=id_)
        for id_ in subject.run_ids
    ]
    if len(set(names)) < len(names):  # A regrade has the label of its source.
        numbers = (_("Run {id}").format(id=id_) for id_ in subject.ids)
        names = [
            f"{name} ({number})" if name != number and names.count(name) > 1 else name
            for name, number in zip(names, numbers, strict=True)
        ]
    if len(names) == 2 and subject.kind is not SubjectKind.MATRIX:
        return _("{after} against {before}").format(before=names[0], after=names[1])
    return " · ".join(names)


def _runs(workspace: Workspace) -> dict[int, Run]:
    return {run.id: run for run in workspace.history.runs()}


def _draft_of(library: Library, subject: ReportSubject, runs: Mapping[int, Run]) -> ReportDraft:
    def is_regraded_here(other: ReportSubject) -> bool:
        if other.kind is not subject.kind or not 0 < len(other.run_ids) == len(subject.run_ids):
            return False
        pairs = zip(other.ids, subject.ids, strict=True)
        return all(
            old <= new and first_graded(runs, old) == first_graded(runs, new) for old, new in pairs
        )

    drafts = library.report_drafts(orphans=True)
    if stored := next((draft for draft in drafts if draft.subject == subject), None):
        return stored
    earlier = next((draft for draft in drafts if is_regraded_here(draft.subject)), None)
    return replace(earlier or ReportDraft(subject=subject), subject=subject, changed_at=None)
