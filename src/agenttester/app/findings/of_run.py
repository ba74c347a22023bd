"""The findings that one run shows, and those that a comparison shows fixed."""

from collections.abc import Iterable
from dataclasses import replace

from agenttester.app.runs.failures import proposals_for
from agenttester.app.runs.trails import boards_with_trails
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.findings.board import board_of
from agenttester.domain.findings.finding import Finding, Occurrence
from agenttester.domain.findings.joining import joined, lasting_ids
from agenttester.domain.findings.standing import causes_of
from agenttester.domain.findings.trail import differing_names, is_same_answer
from agenttester.domain.runs.attempts import by_case
from agenttester.domain.runs.result import Verdict
from agenttester.domain.runs.review import answer_digest
from agenttester.domain.runs.run import Result, Run


def findings_of_run(
    workspace: Workspace,
    run: Run,
    results: Iterable[Result],
    before_results: Iterable[Result] | None = None,
) -> tuple[Finding, ...]:
    """Return the user's findings narrowed to this run, and proposals for its other failures.

    Hidden findings are among them.
    """
    results, board = list(results), board_of(run)
    with workspace.reading() as library:
        board = library.boards().get(board.id, board)
    added = {known.key for each in board.findings for known in each.occurrences if known.by_hand}
    answers = {answer_digest(r.case, r.outcome): r for r in results if r.case.id in added}

    def placed(known: Occurrence) -> Occurrence:
        """Point an answer that the user added at the same answer in this run."""
        if not (result := answers.get(known.digest)):
            return known
        number = result.position // run.spec.repeat + 1
        return replace(known, run_id=run.id, position=result.position, number=number)

    def stands(known: Occurrence) -> bool:
        return known.by_hand and known.digest in answers

    own = (replace(f, occurrences=tuple(map(placed, f.occurrences))) for f in board.findings)
    board = replace(board, findings=tuple(own))
    proposals = proposals_for(
        results, run.id, run.spec.regrade_of or run.id, run.spec.repeat, before_results
    )
    if board.order:  # It names a proposal by its lasting id, and a report by the id in its run.
        ((__, trails),) = boards_with_trails(workspace, board.id) or [(board, {})]
        edited = {finding.id for finding in board.findings}
        here = {
            old: id_ for id_, old in lasting_ids(proposals, trails).items() if old not in edited
        }
        board = replace(board, order=tuple(here.get(id_, id_) for id_ in board.order))
    return tuple(joined(board, proposals, stands))


def fixed_findings(
    workspace: Workspace,
    before_run: Run,
    before_results: Iterable[Result],
    after_results: Iterable[Result],
) -> tuple[Finding, ...]:
    """Return the earlier run's findings whose every case passed later, unedited and asked alike.

    One whose cause still shows there, in whichever case, is not fixed. Hidden ones are among them.
    """
    after_results = list(after_results)
    after, remaining = by_case(after_results), proposals_for(after_results, 0, 0, 1)
    faulted = {key for each in remaining for key in each.keys}
    causes = {cause for each in remaining for cause in causes_of(each)}
    with workspace.reading() as library:
        board = library.boards().get(board_of(before_run).id)
    stored = {each.id: causes_of(each) for each in board.findings} if board else {}

    def is_gone(finding: Finding) -> bool:
        own = causes_of(finding) | stored.get(finding.id, set())
        return causes.isdisjoint(own) and faulted.isdisjoint(finding.keys)

    def passed(known: Occurrence) -> bool:
        if (
            known.key not in after
            or (result := after[known.key].worst).verdict is not Verdict.PASSED
        ):
            return False
        is_new = not is_same_answer(known.digest, answer_digest(result.case, result.outcome) or "")
        is_alike = not differing_names(known.values, tuple(result.case.values.items()))
        return is_new and is_alike and known.test in ("", result.case.edit_digest)

    found = findings_of_run(workspace, before_run, before_results)
    return tuple(each for each in found if is_gone(each) and all(map(passed, each.occurrences)))
