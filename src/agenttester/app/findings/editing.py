"""The user's changes to findings. Each is one edit, which Undo takes back."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from agenttester.app.findings.listing import (
    ListedFinding,
    finding_of,
    list_findings,
    listed_boards,
)
from agenttester.app.runs.failures import occurrence_of, proposals_for
from agenttester.app.workspace.names import new_id
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.errors import RefusedError
from agenttester.domain.findings.board import Board, board_of
from agenttester.domain.findings.editing import (
    Findings,
    check_finding,
    merged,
    moved,
    named,
    split,
    with_ticket,
)
from agenttester.domain.findings.finding import Finding, Occurrence, Words
from agenttester.domain.findings.proposed import as_proposed
from agenttester.domain.runs.run import Result, Run
from agenttester.domain.secrets.masking import masked
from agenttester.domain.suites.case import MAX_MESSAGE_CHARACTERS, StepKind
from agenttester.domain.suites.expansion import own_places
from agenttester.domain.text import one_line
from agenttester.i18n import _
from agenttester.store.library import Editor

Change = Callable[[Findings], Sequence[Finding]]


def change_findings(
    workspace: Workspace, board_id: str, label: str, change: Change, topic: str | None = None
) -> None:
    """Apply a change to a board's findings as they are now. Only those that differ are stored."""
    with _changing(workspace, Board.named(board_id), label, change, topic):
        pass


def edit_finding(
    workspace: Workspace, listed: ListedFinding, topic: str | None = None, **fields: Any
) -> None:
    """Set some fields of a finding, such as its title, its ticket or whether it is hidden."""

    def changed(finding: Finding) -> Finding:
        return replace(with_ticket(finding, fields.get("ticket", finding.ticket)), **fields)

    change = _of_one(listed, changed)
    change_findings(workspace, listed.board_id, _("Change a finding"), change, topic)


def merge_findings(workspace: Workspace, listed: Sequence[ListedFinding]) -> None:
    if len({each.board_id for each in listed}) != 1:
        raise RefusedError(_("Only findings of the same suite and agent can be merged."))
    ids = [each.finding.id for each in listed]
    change_findings(workspace, listed[0].board_id, _("Merge findings"), lambda f: merged(f, ids))


def split_finding(workspace: Workspace, listed: ListedFinding, keys: Collection[str]) -> None:
    label, id_ = _("Split a finding"), listed.finding.id
    change_findings(workspace, listed.board_id, label, lambda f: split(f, id_, keys))


def move_finding(workspace: Workspace, listed: ListedFinding, place: int) -> None:
    """Move a finding to this index among all the findings of its board."""
    label, id_ = _("Move a finding"), listed.finding.id
    change_findings(workspace, listed.board_id, label, lambda f: moved(f, id_, place))


def check_right_answer(text: str) -> None:
    if len(text) > MAX_MESSAGE_CHARACTERS:
        refusal = _("An answer can have at most {limit} characters.")
        raise RefusedError(refusal.format(limit=MAX_MESSAGE_CHARACTERS))


def set_right_answer(workspace: Workspace, listed: ListedFinding, key: str, text: str) -> None:
    """Set what one case should have answered. A case without checks gets it as its test."""
    check_right_answer(text := masked(text.strip()))
    if not (old := next((each for each in listed.finding.occurrences if each.key == key), None)):
        raise RefusedError(_("The finding has no case with the id “{case}”.").format(case=key))

    def answered(finding: Finding) -> Finding:
        own = (
            replace(each, right_answer=text, answer_is_own=True) if each.key == key else each
            for each in finding.occurrences
        )
        return replace(finding, occurrences=tuple(own))

    board, change = Board.named(listed.board_id), _of_one(listed, answered)
    with _changing(workspace, board, _("Change the fix list"), change) as editor:
        if text and not old.test:
            _set_expected_answer(editor, listed.suite_id, old, text)


def add_finding(workspace: Workspace, run: Run, result: Result) -> ListedFinding:
    """Add a finding for any answer, unless one covers it already, and return the finding."""
    if not result.outcome.last_attempts:
        raise RefusedError(_("Only a case that was answered can become a finding."))
    if listed := finding_of(workspace, run, result):
        if not listed.finding.hidden:
            return listed
        id_ = listed.finding.id
        edit_finding(workspace, listed, hidden=False)
    else:
        new, id_ = _finding_for(workspace, run, result), new_id()
        with _changing(
            workspace, board_of(run), _("Add a finding"), lambda f: (replace(new, id=id_), *f)
        ):
            pass
    return next(e for e in list_findings(workspace, board_of(run).id) if e.finding.id == id_)


def _finding_for(workspace: Workspace, run: Run, result: Result) -> Finding:
    # The user sees the fault now, so only a run that is yet to come can show it fixed.
    newest = max(workspace.history.run_ids(), default=0)
    if proposals := proposals_for([result], run.id, newest, run.spec.repeat):
        finding = proposals[0]
    else:
        found = occurrence_of(result, run.id, newest, run.spec.repeat)
        title = one_line(masked(found.question), 120) or result.case.id
        note = result.review.note if result.review else ""
        words = Words(title=as_proposed(title), text=as_proposed(note))
        found = replace(found, words=words)
        finding = Finding(id="", title=words.title, text=words.text, occurrences=(found,))
    return replace(finding, occurrences=(replace(finding.occurrences[0], by_hand=True),))


def _of_one(listed: ListedFinding, change: Callable[[Finding], Finding]) -> Change:
    def changed(findings: Findings) -> Findings:
        old = named(findings, listed.finding.id)
        return tuple(change(each) if each is old else each for each in findings)

    return changed


@contextmanager
def _changing(
    workspace: Workspace, empty: Board, label: str, change: Change, topic: str | None = None
) -> Iterator[Editor]:
    board, listed = next(listed_boards(workspace, empty.id), (empty, []))
    before = {each.finding.id: each.finding for each in listed}
    after = {each.id: each for each in change(tuple(before.values()))}
    touched = {id_: masked(each) for id_, each in after.items() if each != before.get(id_)}
    for finding in touched.values():
        check_finding(finding)
    gone = before.keys() - after.keys()
    was_moved = [id_ for id_ in after if id_ in before] != [id_ for id_ in before if id_ in after]
    unedited = replace(board, findings=(), order=(), order_is_own=False)
    with workspace.edits.making(label, topic) as editor:
        if editor.boards().get(board.id, unedited) != board:
            raise RefusedError(_("The findings have just been changed elsewhere. Try again."))
        if touched or list(after) != list(before):
            kept = {each.id: each for each in board.findings if each.id not in gone}
            findings = tuple((kept | touched).values())
            own = was_moved or board.order_is_own
            editor.put_board(
                replace(board, findings=findings, order=tuple(after), order_is_own=own)
            )
        yield editor


def _set_expected_answer(editor: Editor, suite_id: str, old: Occurrence, answer: str) -> None:
    """Make the right answer the expected answer of a step without checks, so that it can pass."""
    shared = next((s.shared_steps for s in editor.suites() if s.id == suite_id), ())
    for case in (case for case in editor.cases(suite_id) if case.id == old.key):
        for number in own_places(case.steps, shared)[len(old.earlier_turns) :][:1]:
            step = case.steps[number]
            if (
                step.kind is not StepKind.USE
                and not step.checks
                and step.expected in ("", old.right_answer)
            ):
                steps = list(case.steps)
                steps[number] = replace(step, expected=answer)
                editor.put_cases(suite_id, [replace(case, steps=tuple(steps))])
