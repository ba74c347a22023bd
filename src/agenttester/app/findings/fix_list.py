"""The fix list: the cases of findings, each with its right answer, to export and to re-test."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from agenttester.app.findings.listing import CaseStanding, ListedFinding
from agenttester.app.runs.selection import Selection
from agenttester.app.workspace.atomic_write import write_atomically
from agenttester.domain.errors import RefusedError
from agenttester.domain.findings.finding import Occurrence
from agenttester.domain.secrets.masking import masked
from agenttester.domain.suites.case import Priority
from agenttester.domain.variables import Variable
from agenttester.formats.fix_list import WRITERS
from agenttester.i18n import _


def fix_list(listed: Iterable[ListedFinding]) -> list[tuple[Occurrence, CaseStanding]]:
    """Return each case of the findings that are not hidden, once, highest priority first."""
    entries: dict[tuple[str, str], tuple[Occurrence, CaseStanding]] = {}
    for each in listed:
        for found in () if each.finding.hidden or each.audit_id else each.finding.occurrences:
            other = entries.get((each.board_id, found.key))
            if not other or _precedence(found) > _precedence(other[0]):
                entries[each.board_id, found.key] = found, each.cases[found.key]
    return sorted(entries.values(), key=lambda entry: entry[1].priority or Priority.P2)


def _precedence(occurrence: Occurrence) -> tuple[bool, int]:
    return occurrence.answer_is_own, occurrence.after_run


def retests(listed: Iterable[ListedFinding]) -> list[tuple[str, str, Selection]]:
    """Return a suite id, an agent id and a selection for each run needed to re-test findings."""
    cases: dict[tuple[str, str, tuple[Variable, ...]], dict[str, None]] = defaultdict(dict)
    for each in listed:
        for key, case in each.cases.items():
            if case.askable:
                cases[each.suite_id, each.agent_id, case.variables][key] = None
    return [
        (suite_id, agent_id, Selection(case_ids=list(own), picked=True, variables=variables))
        for (suite_id, agent_id, variables), own in cases.items()
    ]


def export_fix_list(listed: Sequence[ListedFinding], path: Path) -> None:
    """Save the fix list. The files for programs leave out the cases without a right answer."""
    if not (writer := WRITERS.get(suffix := path.suffix.lower())):
        text = _(
            "The fix list cannot be saved as {file}. End the name in one of these: {suffixes}."
        )
        raise RefusedError(text.format(file=path.name, suffixes=", ".join(WRITERS)))
    if not (cases := [found for found, __ in fix_list(listed)]):
        raise RefusedError(_("The fix list is empty."))
    if suffix != ".md" and not (cases := [each for each in cases if each.right_answer]):
        raise RefusedError(_("No case has a right answer yet. Write one, or save the list as .md."))
    write_atomically(path, writer(masked(cases)))
