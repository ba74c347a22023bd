"""`edit`."""

from collections.abc import Sequence
from typing import Annotated

from agenttester.app.suites.bulk_edits import BulkEdit, edit_cases, edited_sentence, preview_edit
from agenttester.app.suites.replacing import Replacement
from agenttester.app.suites.suites import cases_of, find_suite
from agenttester.cli.options import JsonOption, SuiteArgument, WorkspaceOption, option, switch
from agenttester.cli.output import say, say_json
from agenttester.cli.workspace import open_workspace
from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.case import Case, Check, Priority
from agenttester.domain.text import fold, split_list
from agenttester.formats.suite.notations import CHECK
from agenttester.formats.suite.yaml_limits import YamlCounter
from agenttester.formats.suite.yaml_source import YamlSource
from agenttester.grading.checks.registry import CHECK_TYPES
from agenttester.i18n import _, enumerated, quoted

_Texts = list[str] | None


def edit_suite(
    suite_name: SuiteArgument,
    ids: Annotated[
        _Texts, option("--id", "CASE_ID", _("Only the case with this id. Can be repeated."))
    ] = None,
    tags: Annotated[
        _Texts, option("--tag", "TAG", _("Only cases with this tag. Can be repeated."))
    ] = None,
    priorities: Annotated[
        list[Priority] | None,
        option(
            "--priority",
            "P0|P1|P2",
            _("Only cases of this priority. Can be repeated."),
            case_sensitive=False,
        ),
    ] = None,
    find: Annotated[str | None, option("--find", "TEXT", _("The text to replace."))] = None,
    by: Annotated[str | None, option("--replace", "TEXT", _("What to put in its place."))] = None,
    match_case: Annotated[bool, switch("--match-case", _("Mind the letter case."))] = False,
    whole_word: Annotated[bool, switch("--whole-word", _("Find only whole words."))] = False,
    add_tags: Annotated[_Texts, option("--add-tag", "TAG", _("Add this tag."))] = None,
    remove_tags: Annotated[_Texts, option("--remove-tag", "TAG", _("Remove this tag."))] = None,
    add_checks: Annotated[
        _Texts,
        option("--add-check", "CHECK", _("Add a check, written as in a suite file.")),
    ] = None,
    remove_checks: Annotated[
        _Texts,
        option("--remove-check", "CHECK", _("Remove this check, or all checks of this type.")),
    ] = None,
    priority: Annotated[
        Priority | None,
        option("--set-priority", "P0|P1|P2", _("Set the priority."), case_sensitive=False),
    ] = None,
    draft: Annotated[
        bool | None, switch("--draft/--ready", _("Mark the cases as drafts, or as ready."))
    ] = None,
    duplicate: Annotated[
        bool, switch("--duplicate", _("Copy the cases, and make the other changes to the copies."))
    ] = False,
    dry_run: Annotated[bool, switch("--dry-run", _("Only count what would change."))] = False,
    as_json: JsonOption = False,
    folder: WorkspaceOption = None,
) -> None:
    if (find is None) != (by is None):
        raise RefusedError(_("Give --find and --replace together."))
    edit = BulkEdit(
        replacement=None if find is None else Replacement(find, by or "", match_case, whole_word),
        add_tags=tuple(split_list(add_tags or ())),
        remove_tags=tuple(split_list(remove_tags or ())),
        add_checks=tuple(_check_in(text, "--add-check") for text in add_checks or ()),
        remove_checks=tuple(
            Check(text) if text in CHECK_TYPES else _check_in(text, "--remove-check")
            for text in remove_checks or ()
        ),
        priority=priority,
        draft=draft,
        duplicate=duplicate,
    )
    if edit == BulkEdit():
        raise RefusedError(_("Say what to change, such as with --find and --replace."))
    with open_workspace(folder) as workspace:
        suite, chosen = find_suite(workspace, suite_name), None
        if ids or tags or priorities:
            chosen = _chosen(cases_of(workspace, suite.id), ids or (), tags or (), priorities or ())
        edited = (preview_edit if dry_run else edit_cases)(workspace, suite.id, chosen, edit)
    if as_json:
        changed = [case.id for case in edited.cases]
        say_json({"cases": changed, "matches": edited.matches, "dry_run": dry_run})
    elif dry_run:
        say(
            _("Nothing was saved. The result would be: {result}").format(
                result=edited_sentence(edit, edited)
            )
        )
    else:
        say(edited_sentence(edit, edited))


def _check_in(text: str, flag: str) -> Check:
    source = YamlSource(text, flag)
    if len(roots := source.compose(YamlCounter())) != 1:
        raise RefusedError(_("Write one check, such as “contains: 30 days”."))
    check: Check = CHECK.read(source, roots[0])
    return check


def _chosen(
    cases: Sequence[Case], ids: Sequence[str], tags: Sequence[str], priorities: Sequence[Priority]
) -> list[str]:
    """Return the ids of the cases that meet each of the filters given."""
    if unknown := sorted(set(ids) - {case.id for case in cases}):
        text = _("The suite has no cases with these ids: {ids}.")
        raise RefusedError(text.format(ids=enumerated(map(quoted, unknown))))
    wanted = set(map(fold, tags))
    chosen = [
        case.id
        for case in cases
        if (not ids or case.id in ids)
        and (not priorities or case.priority in priorities)
        and (not tags or wanted.intersection(map(fold, case.tags)))
    ]
    if not chosen:
        raise RefusedError(_("No case matches."))
    return chosen
