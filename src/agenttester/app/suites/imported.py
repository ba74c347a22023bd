"""Remembers what came from a file, so that its changes can be told from those made here."""

from collections.abc import Iterable
from dataclasses import replace

from agenttester.app.workspace.names import with_id
from agenttester.domain.suites.case import Case, Suite
from agenttester.domain.suites.link import NOTHING, Subject, SuiteState
from agenttester.domain.suites.merge import items_of, state_of
from agenttester.domain.variables import portable
from agenttester.formats.imported import ImportedSuite
from agenttester.store.library import Editor


def state_of_file(file: ImportedSuite) -> SuiteState:
    """Return what a file says, with the default for each setting that it leaves out."""
    names = ("name", "pass_mark", "grader", "variables", "checks", "shared_steps")
    given = {name: value for name in names if (value := getattr(file, name, None))}
    cases = tuple(item.case for item in file.cases)
    return SuiteState(
        suite=replace(NOTHING.suite, **given),
        cases=cases,
        helpers=file.helpers,
        given_ids=tuple(case.id for case in cases if case.id),
    )


def without_local_secrets(suite: Suite) -> Suite:
    return replace(suite, variables=portable(suite.variables))


def remember_import(
    editor: Editor,
    suite_id: str,
    file: ImportedSuite,
    cases: Iterable[Case],
    gone: Iterable[str] = (),
) -> None:
    """Note an import that has just been made. `cases` are the suite's that are as the file says.

    What the import did not take from the file stays noted as it came from there earlier.
    `gone` are the ids of cases that neither the file nor the suite has any longer.
    """
    suite = without_local_secrets(with_id(editor.suites(), suite_id))
    present = items_of(SuiteState(suite=suite, helpers=tuple(editor.helpers())))
    said = state_of_file(file)
    said = replace(said, suite=without_local_secrets(said.suite), cases=())
    noted = items_of(editor.files.imported(suite_id, file.source) or NOTHING)
    noted |= {key: value for key, value in items_of(said).items() if present.get(key) == value}
    noted |= {(Subject.CASE, case.id): case for case in cases}
    for id_ in gone:
        noted.pop((Subject.CASE, id_), None)
    state, positions = state_of(noted), editor.case_positions(suite_id)
    ordered = sorted(state.cases, key=lambda case: positions.get(case.id, -1))
    editor.put_imported(
        suite_id, file.source, replace(state, cases=tuple(ordered), given_ids=said.given_ids)
    )
