"""Brings one file into one suite, and compares both with what they last had in common."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace

from agenttester.app.importing.changes import Change, Picks
from agenttester.app.importing.common_state import exports_behind, nearest
from agenttester.app.importing.merging import ImportReport, merge
from agenttester.app.importing.suite_parts import with_parts_of
from agenttester.app.suites.imported import remember_import
from agenttester.app.suites.suites import put_suite
from agenttester.app.workspace.secret_variables import not_kept_warnings
from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.case import Case, SharedSteps, Suite
from agenttester.domain.suites.reuse import check_suite
from agenttester.domain.text import fold
from agenttester.domain.variables import Variable
from agenttester.formats.imported import ImportedSuite
from agenttester.formats.progress import ImportProgress
from agenttester.store.library import Editor

# A browser or mail program saves the next version of "shop.yaml" as "shop (1).yaml".
_COPY_NUMBER = re.compile(r" ?\(\d+\)(?=\.\w+$)")


@dataclass(frozen=True, slots=True, kw_only=True)
class Importer:
    editor: Editor
    report: ImportReport
    picks: Picks
    progress: ImportProgress
    # Moves passwords to the keyring. It is given the new variables and the old.
    keep_secrets: Callable[[Sequence[Variable], Sequence[Variable]], tuple[Variable, ...]]
    is_of_files: bool  # Pasted text has no last import, and is not remembered.
    is_replacing: bool
    is_preview: bool

    def bring(self, file: ImportedSuite, suite: Suite, *, is_only_file: bool) -> None:
        editor, report, first = self.editor, self.report, len(self.report.changes)
        name = _COPY_NUMBER.sub("", file.source)
        has_past = self.is_of_files and not self.is_replacing
        imported = editor.files.imported(suite.id, name) if has_past else None
        exports = exports_behind(editor, suite, file) if has_past else []
        states = [imported, *exports] if imported else exports
        last = nearest(states, file)
        last_cases = {case.id: case for case in last.cases} if last else {}
        after = with_parts_of(file, suite, last.suite if last else None, self.picks, report.changes)
        if after != suite:
            variables = self.keep_secrets(after.variables, suite.variables)
            typed = {each.name for each in after.variables if each.typed and not self.is_preview}
            report.warnings += not_kept_warnings(each for each in variables if each.name in typed)
            after = put_suite(editor, replace(after, variables=variables))
            report.changed_suites += 1
        merge(editor, after, file, report, self.progress, self.picks, last_cases)
        expected = set(last_cases)
        if is_only_file and file.is_suite_file and fold(file.name or "") == fold(suite.name):
            expected.update(case.id for state in states for case in state.cases)
            if has_past and file.cases and not last:
                expected.update(editor.case_positions(suite.id))
        elif not is_only_file and last is not imported:
            expected.clear()  # The rest of the export may be in the other files.
        gone = self._not_in_file(file, suite, expected, last_cases, report.changes[first:])
        report.changes += gone
        removed = [change.id for change in gone if self.picks.takes(change)]
        editor.remove_cases(suite.id, removed)
        report.deleted += len(removed)
        changes = report.changes[first:]
        cases = [c.new for c in changes if isinstance(c.new, Case) and self.picks.takes(c)]
        try:
            check_suite(after, cases if after == suite else editor.cases(suite.id))
        except RefusedError as error:
            # The preview must go on to show the ticks that can put this right.
            is_picked = any(isinstance(c.piece, SharedSteps) and c.reason for c in changes)
            if not (self.is_preview and self.picks.keeps_edits and is_picked):
                raise
            report.warnings.append(str(error))
        if self.is_of_files and not self.is_preview:
            if file.questions_only:  # A list says nothing of the checks that a known case has.
                cases = [case for case in cases if not case.has_checks]
            in_use = {c.id for c in changes} | editor.case_positions(suite.id).keys()
            forgotten = last_cases.keys() - in_use | set(removed)
            for source in {name, file.source}:
                if last and last is not imported:
                    editor.put_imported(suite.id, source, last)
                remember_import(editor, suite.id, replace(file, source=source), cases, forgotten)

    def _not_in_file(
        self,
        file: ImportedSuite,
        suite: Suite,
        expected: Collection[str],
        last: dict[str, Case],
        changes: Sequence[Change],
    ) -> list[Change]:
        listed = {change.id for change in changes if isinstance(change.piece, Case)}
        if not (missing := set(expected) - listed):
            return []
        # A case without an id is still in the file if it has only been reworded here.
        asked = {item.case.wording for item in file.cases if not item.case.id}
        return [
            Change.between(suite.name, case.id, case, None, last.get(case.id))
            for case in self.editor.cases(suite.id)
            if case.id in missing and last.get(case.id, case).wording not in asked
        ]
