"""What earlier runs say of a report's findings: what was fixed, what broke and what is back."""

from collections.abc import Sequence

from agenttester.app.findings.of_run import findings_of_run, fixed_findings
from agenttester.app.runs.trails import boards_with_trails
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.findings.board import board_of
from agenttester.domain.findings.finding import Finding, State
from agenttester.domain.findings.joining import across_runs
from agenttester.domain.findings.standing import causes_of, is_same_problem, state_of
from agenttester.domain.runs.comparison import Change
from agenttester.domain.runs.run import Result, Run
from agenttester.reports.run.client.summary import with_change
from agenttester.reports.run.data import FixedFinding, Subject


def fixed_in(
    workspace: Workspace, subject: Subject, before: Sequence[Result], present: Sequence[Finding]
) -> tuple[FixedFinding, ...]:
    """Return the earlier run's findings that have a fixed case, unless they were left out."""
    if not (entries := {entry.case.id: entry for entry in with_change(subject, Change.FIXED)}):
        return ()
    after = [result for entry in subject.entries for result in entry.attempts.results]
    earlier = fixed_findings(workspace, subject.runs[0], before, after)
    whole = {finding.id for finding in earlier} - {finding.id for finding in present}
    if entries.keys() - {key for finding in earlier for key in finding.keys}:
        earlier = findings_of_run(workspace, subject.runs[0], before)
    causes = {each.cause for finding in present for each in finding.occurrences} - {""}
    return tuple(
        FixedFinding(finding, keys, finding.id in whole and causes.isdisjoint(causes_of(finding)))
        for finding in earlier
        if not finding.hidden and (keys := tuple(key for key in finding.keys if key in entries))
    )


def cases_back_again(workspace: Workspace, run: Run, findings: Sequence[Finding]) -> frozenset[str]:
    """Return the cases whose finding had been fixed and was back by the time of this run."""
    failures = {each.key: each for finding in findings for each in finding.occurrences}
    back: set[str] = set()
    for board, trails in boards_with_trails(workspace, board_of(run).id) if failures else ():
        for finding in across_runs(board, trails):
            if state_of(finding, trails, run.id) is State.BACK:
                causes = causes_of(finding)
                back.update(
                    known.key
                    for known in finding.occurrences
                    if known.key in failures and is_same_problem(known, causes, failures[known.key])
                )
    return frozenset(back)


def news_first(
    workspace: Workspace, subject: Subject, findings: tuple[Finding, ...]
) -> tuple[Finding, ...]:
    """Within a severity, put first what broke or came back, unless the user has set an order."""
    with workspace.reading() as library:
        board = library.boards().get(board_of(subject.run).id)
    if board and board.order_is_own:
        return findings
    new = {entry.case.id for entry in with_change(subject, Change.REGRESSED)} | subject.back_again
    return tuple(sorted(findings, key=lambda each: (each.severity.rank, new.isdisjoint(each.keys))))
