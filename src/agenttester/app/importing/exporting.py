"""Writes suites, with the helpers that they use, to a suite file, a bundle or a table."""

from collections.abc import Callable, Sequence
from pathlib import Path

from agenttester.app.importing.common_state import remember_export
from agenttester.app.importing.export_masking import ExportMasker
from agenttester.app.workspace.atomic_write import write_atomically
from agenttester.app.workspace.names import listed, with_id
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.agents.agent import Agent
from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.case import Suite
from agenttester.domain.text import fold
from agenttester.formats.agent_file import agent_file
from agenttester.formats.suite.bundle import bundle
from agenttester.formats.suite.writer import ExportedSuite, suite_file
from agenttester.formats.tables.case_writer import suites_as_csv, suites_as_xlsx
from agenttester.i18n import _, ngettext
from agenttester.store.library import Library

WRITERS: dict[str, Callable[[Sequence[ExportedSuite]], bytes]] = {
    ".yaml": suite_file,
    ".yml": suite_file,
    ".zip": bundle,
}
TABLE_WRITERS = {".csv": suites_as_csv, ".xlsx": suites_as_xlsx}
WRITERS |= TABLE_WRITERS


def export_suites(workspace: Workspace, suite_ids: Sequence[str], path: Path) -> list[str]:
    """Write the suites to `path`. Return notes on anything that the format cannot hold."""
    writer = WRITERS.get(path.suffix.lower())
    if writer is None:
        raise RefusedError(
            _("Suites cannot be saved as {file}. End the name in one of these: {suffixes}.").format(
                file=path.name, suffixes=", ".join(WRITERS)
            )
        )
    suites = exported_suites(workspace, suite_ids)[0]
    if not any(suite.cases for suite in suites):
        raise RefusedError(_("There are no cases to export. Add some first."))
    write_atomically(path, writer(suites))
    remember_export(workspace, suites)
    return _left_out_of_tables(suites) if path.suffix.lower() in TABLE_WRITERS else []


def _left_out_of_tables(suites: Sequence[ExportedSuite]) -> list[str]:
    """Return a note on each kind of thing that these suites have and a table cannot hold."""
    notes = []
    if helpers := {helper.id: helper for suite in suites for helper in suite.helpers}:
        note = _(
            "A table holds only the names of these helpers: {names}. The cases that use them run "
            "only in a workspace that has them. A bundle (.zip) takes them along."
        )
        notes.append(note.format(names=listed(helpers.values())))
    for suite in (exported.suite for exported in suites):
        if parts := shared_parts([suite]):
            note = _(
                "A table leaves this out of “{suite}”: {parts}. "
                "A suite file (.yaml) or a bundle (.zip) takes it along."
            )
            notes.append(note.format(suite=suite.name, parts=", ".join(parts)))
    return notes


def shared_parts(suites: Sequence[Suite]) -> list[str]:
    """Count, in words, the suites' variables, checks for all and shared steps."""
    variables = sum(len(suite.variables) for suite in suites)
    checks = sum(len(suite.checks) for suite in suites)
    shared = sum(len(suite.shared_steps) for suite in suites)
    parts = (
        (variables, ngettext("{n} variable", "{n} variables", variables)),
        (checks, ngettext("{n} check for all", "{n} checks for all", checks)),
        (shared, ngettext("{n} set of shared steps", "{n} sets of shared steps", shared)),
    )
    return [text.format(n=n) for n, text in parts if n]


def exported_suites(
    workspace: Workspace, suite_ids: Sequence[str]
) -> tuple[list[ExportedSuite], ExportMasker]:
    """Return the suites with keys masked, and the masker, which lists what it masked."""
    with workspace.reading() as library:
        suites = [_exported(library, suite_id) for suite_id in dict.fromkeys(suite_ids)]
        endpoints = [*library.agents(), *library.models()]
    masker = ExportMasker(endpoints)
    return masker.written(suites), masker


def _exported(library: Library, suite_id: str) -> ExportedSuite:
    suite, cases = with_id(library.suites(), suite_id), library.cases(suite_id)
    used = {
        fold(name)
        for names in (suite.helper_names, *(c.helper_names for c in cases))
        for name in names
    }
    helpers = [helper for helper in library.helpers() if fold(helper.name) in used]
    return ExportedSuite(suite, cases, helpers)


def export_agent(agent: Agent, path: Path) -> None:
    write_atomically(path, agent_file(ExportMasker([agent]).endpoint(agent)))
