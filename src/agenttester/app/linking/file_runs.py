"""Brings a suite into line with a file that is to be run, without linking or writing the file."""

from dataclasses import dataclass, replace
from pathlib import Path

from agenttester.app.linking.file_side import SuiteFile, read_suite_file
from agenttester.app.linking.links import (
    Arrival,
    is_same_file,
    link_state,
    linked_files,
    require_current,
)
from agenttester.app.linking.sides import Sides, sides_of
from agenttester.app.linking.workspace_side import Held, held, store
from agenttester.app.suites.suites import suite_named
from agenttester.app.workspace.names import named, with_id
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.case import Suite
from agenttester.domain.suites.link import NOTHING, Subject
from agenttester.domain.suites.merge import NAME, Items, case_order, items_of, state_of
from agenttester.domain.text import one_line
from agenttester.formats.readers import SUFFIXES, SUITE_SUFFIXES
from agenttester.i18n import _, enumerated, quoted
from agenttester.reports.labels.links import part_title
from agenttester.store.library import Editor


@dataclass(frozen=True, slots=True)
class FileRun:
    suite: Suite
    arrival: Arrival
    warnings: tuple[str, ...]


def bring_into_line(workspace: Workspace, path: Path) -> FileRun:
    """Make the suite that a file names the same as the file, unless that would discard edits."""
    if path.suffix.lower() in set(SUFFIXES) - {*SUITE_SUFFIXES, ".json"}:
        problem = _("Only a suite file in YAML can be run directly. Import {file} first.")
        raise RefusedError(problem.format(file=path.name))
    links = linked_files(workspace)
    for suite_id, linked in links.items():
        if is_same_file(path, linked):
            return _linked_run(workspace, suite_id)
    file = read_suite_file(path)
    with workspace.edits.making(_("Changes from {file}").format(file=path.name)) as editor:
        suite = suite_named(editor, file.parsed.name or _name_for(editor, file))
        base = editor.files.imported(suite.id, path.name) or NOTHING
        own = held(editor, suite, {*items_of(base), *items_of(replace(file.state, cases=()))})
        sides = sides_of(workspace, own, file, base)
        wanted = _wanted(sides)
        _refuse_loss(suite, path, sides, own, wanted)
        new = sides.for_workspace(workspace, wanted)
        arrival = store(editor, suite, own.items, new, own.used_by)
        if arrival and suite.id in links:
            problem = _("“{suite}” is linked to another file, {file}. Run that, or end the link.")
            raise RefusedError(problem.format(suite=suite.name, file=links[suite.id]))
        editor.put_imported(
            suite.id, path.name, replace(state_of(sides.theirs), given_ids=file.state.given_ids)
        )
        return FileRun(with_id(editor.suites(), suite.id), arrival, file.warnings)


def _linked_run(workspace: Workspace, suite_id: str) -> FileRun:
    with workspace.reading() as library:
        suite = with_id(library.suites(), suite_id)
    require_current(workspace, suite_id)
    if (state := link_state(workspace, suite_id)) and state.unwritten:
        problem = _(
            "“{suite}” has edits that are not in {file} yet, so nothing was run. "
            "Run the suite by its name to include them."
        )
        raise RefusedError(problem.format(suite=suite.name, file=state.path.name))
    return FileRun(suite, Arrival(), ())


def _name_for(editor: Editor, file: SuiteFile) -> str:
    """Name the suite of a file that names none: as the one it was imported into, or the file."""
    homes = [suite for suite in editor.suites() if editor.files.imported(suite.id, file.path.name)]
    home = named(homes, file.path.stem) or next(iter(homes), None)
    return home.name if home else file.path.stem


def _wanted(sides: Sides) -> Items:
    """Return the file's suite, with the workspace's name and the helpers that are its own."""
    own_helpers = {
        key: value
        for key, value in sides.mine.items()
        if key[0] is Subject.HELPER and key not in sides.base
    }
    return own_helpers | sides.theirs | {NAME: sides.mine[NAME]}


def _refuse_loss(suite: Suite, path: Path, sides: Sides, own: Held, wanted: Items) -> None:
    base, mine = sides.base, sides.mine
    changing = [key for key in {**mine, **wanted} if mine.get(key) != wanted.get(key)]
    for key in changing:
        if key in own.used_by and key in wanted:
            problem = _(
                "{file} would change the helper “{name}”, which these suites use too: {suites}. "
                "Change it in the window, or give it another name in the file."
            )
            suites = enumerated(map(quoted, own.used_by[key]))
            raise RefusedError(problem.format(file=path.name, name=mine[key].name, suites=suites))
    lost = [
        part_title(*key, mine.get(key) or base.get(key))
        for key in changing
        if mine.get(key) != base.get(key) and key not in own.used_by
    ]
    common = base.keys() & mine.keys() & wanted.keys()
    was, now, new = (case_order(k for k in side if k in common) for side in (base, mine, wanted))
    if now not in (was, new):
        lost.append(part_title(Subject.ORDER, "", None))
    if lost:
        problem = _(
            "“{suite}” has edits that did not come from {file}, so nothing was changed or run: "
            "{edits}. Merge the two with “agenttester link”, or run the suite by its name."
        )
        edits = one_line(enumerated(lost[:20]), 400)
        raise RefusedError(problem.format(suite=suite.name, file=path.name, edits=edits))
