"""`link`."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from agenttester.app.linking.file_side import read_suite_file
from agenttester.app.linking.links import LinkState, link_state, linked_files, unlink
from agenttester.app.linking.syncing import link, link_new_suite, resolve, sync
from agenttester.app.suites.suites import find_suite
from agenttester.app.workspace.names import named
from agenttester.app.workspace.workspace import Workspace
from agenttester.cli.links import tell_of
from agenttester.cli.options import JsonOption, WorkspaceOption, option, switch
from agenttester.cli.output import say, say_json, say_table, tell
from agenttester.cli.workspace import open_workspace
from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.link import Choice, Conflict, Subject
from agenttester.domain.text import fold
from agenttester.i18n import _, translated
from agenttester.reports.labels.links import conflict_fields, part_title


class Side(StrEnum):
    WORKSPACE = "workspace"
    FILE = "file"
    BOTH = "both"


_CHOICES = {Side.WORKSPACE: Choice.MINE, Side.FILE: Choice.THEIRS, Side.BOTH: Choice.BOTH}


def link_suite(
    suite_name: Annotated[
        str | None,
        typer.Argument(metavar="SUITE", help=_("The suite's name. Without it, list the links.")),
    ] = None,
    file: Annotated[
        Path | None,
        typer.Argument(
            metavar="FILE",
            help=_("The YAML file to link. Without it, show the link and its conflicts."),
        ),
    ] = None,
    remove: Annotated[
        bool, switch("--remove", _("End the link. The suite and the file both stay."))
    ] = False,
    keep: Annotated[
        Side | None,
        option("--keep", "workspace|file|both", _("Settle the conflicts with this version.")),
    ] = None,
    only: Annotated[
        list[str] | None,
        option("--only", "ID", _("With --keep, settle only this conflict. Can be repeated.")),
    ] = None,
    accept_cut: Annotated[
        bool, switch("--accept-cut", _("Read the file although it seems to be cut off."))
    ] = False,
    as_json: JsonOption = False,
    folder: WorkspaceOption = None,
) -> None:
    if only and not keep:
        raise RefusedError(_("Give --only together with --keep."))
    if remove and (keep or accept_cut):
        raise RefusedError(_("Give --remove without other options."))
    if suite_name is None and (remove or keep or accept_cut):
        raise RefusedError(_("Name the suite."))
    with open_workspace(folder) as workspace:
        if suite_name is None:
            _list(workspace, as_json=as_json)
            return
        state = _linked(workspace, suite_name, None if remove else file)
        if remove:
            unlink(workspace, state.suite_id)
            text = _("“{suite}” is no longer linked to {file}.")
            (tell if as_json else say)(text.format(suite=suite_name, file=state.path))
            if as_json:
                _list(workspace, as_json=True)
            return
        if accept_cut:
            state = sync(workspace, state.suite_id, accept_cut=True) or state
            tell_of(workspace, state)
        if keep and (state.conflicts or only):
            choices = [(each, _CHOICES[keep]) for each in _chosen(state, only or (), keep)]
            state = resolve(workspace, state.suite_id, choices)
        if as_json:
            say_json(_document(suite_name, state))
        else:
            say("\n".join(_lines(suite_name, state)))


def _linked(workspace: Workspace, suite_name: str, file: Path | None) -> LinkState:
    """Return the suite's link, making it first if a file is given."""
    if file is None:
        if state := link_state(workspace, find_suite(workspace, suite_name).id):
            return state
        problem = _("“{suite}” is not linked to a file.")
        raise RefusedError(problem.format(suite=suite_name))
    with workspace.reading() as library:
        is_new = not named(library.suites(), suite_name) and file.is_file()
    # Only the file's own name makes a new suite, so that a mistyped one is noticed.
    if is_new and fold(read_suite_file(file).parsed.name or suite_name) == fold(suite_name):
        state = link_new_suite(workspace, file, suite_name)
    else:
        state = link(workspace, find_suite(workspace, suite_name).id, file)
    tell_of(workspace, state)
    return state


def _chosen(state: LinkState, ids: Sequence[str], keep: Side) -> list[Conflict]:
    if unknown := [id_ for id_ in ids if id_ not in map(_id, state.conflicts)]:
        raise RefusedError(_("There is no conflict with the id “{id}”.").format(id=unknown[0]))
    if ids:
        return [each for each in state.conflicts if _id(each) in ids]
    cases = [each for each in state.conflicts if each.subject is Subject.CASE]
    return cases if keep is Side.BOTH and cases else list(state.conflicts)


def _id(conflict: Conflict) -> str:
    if conflict.subject is Subject.CASE:
        return conflict.key
    return f"{conflict.subject}:{conflict.key}".rstrip(":")


def _list(workspace: Workspace, *, as_json: bool) -> None:
    with workspace.reading() as library:
        names = {suite.id: suite.name for suite in library.suites()}
    states = filter(None, (link_state(workspace, id_) for id_ in linked_files(workspace)))
    links = [(names[state.suite_id], state) for state in states]
    if as_json:
        say_json([_document(*each) for each in links])
    elif links:
        words = {"saved": _("Saved"), "problem": _("Problem"), "conflict": _("Conflict")}
        rows = [(name, state.path, words[_word(state)]) for name, state in links]
        say_table((_("Suite"), _("File"), _("State")), rows)
    else:
        tell(_("No suite is linked to a file. Link one with “agenttester link SUITE FILE”."))


def _word(state: LinkState) -> str:
    return "saved" if state.is_saved else "conflict" if not state.problem else "problem"


def _document(name: str, state: LinkState) -> dict[str, object]:
    conflicts = [
        {
            "id": _id(each),
            "subject": each.subject.value,
            "title": _title(each),
            "differences": [
                {"field": pair.title, "workspace": pair.old, "file": pair.new}
                for pair in conflict_fields(each)
            ],
            "deleted_in": _deleted_in(each),
        }
        for each in state.conflicts
    ]
    return {
        "suite": name,
        "file": str(state.path),
        "state": _word(state),
        "problem": state.problem or None,
        "conflicts": conflicts,
    }


def _lines(name: str, state: LinkState) -> Iterator[str]:
    yield _("“{suite}” is linked to {file}.").format(suite=name, file=state.path)
    if state.is_saved:
        yield _("The two are in step.")
    if state.problem:
        yield translated(state.problem)
    if state.looks_cut:
        yield _("If it is complete, read it with --accept-cut.")
    for conflict in state.conflicts:
        yield f"\n{_title(conflict)} [{_id(conflict)}]"
        if conflict.used_by:
            yield "  " + _("Also used by: {suites}").format(suites=", ".join(conflict.used_by))
        if conflict.mine is None:
            yield "  " + _("It was deleted in the workspace, and changed in the file.")
        elif conflict.theirs is None:
            yield "  " + _("It was changed in the workspace, and deleted in the file.")
        for pair in conflict_fields(conflict):
            yield f"  {pair.title}"
            sides = (
                (_("Workspace"), conflict.mine, pair.old),
                (_("File"), conflict.theirs, pair.new),
            )
            for side, version, text in sides:
                if version is not None:
                    yield f"    {side}: {text or '—'}".replace("\n", "\n      ")
    if state.conflicts:
        yield "\n" + _("Settle them with --keep workspace, file or both. --only ID picks one.")


def _title(conflict: Conflict) -> str:
    return part_title(conflict.subject, conflict.key, conflict.mine or conflict.theirs)


def _deleted_in(conflict: Conflict) -> Side | None:
    if conflict.mine is None:
        return Side.WORKSPACE
    return Side.FILE if conflict.theirs is None else None
