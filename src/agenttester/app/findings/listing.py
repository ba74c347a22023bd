"""Lists the findings of a workspace, with what the runs say of each."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from agenttester.app.findings.audits import audit_boards
from agenttester.app.runs.trails import Trails, boards_with_trails
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.errors import RefusedError
from agenttester.domain.findings.board import Board, board_of
from agenttester.domain.findings.finding import Finding, Occurrence, State, Status
from agenttester.domain.findings.joining import across_runs
from agenttester.domain.findings.standing import (
    NO_TRAIL,
    CaseState,
    case_state,
    causes_of,
    is_same_problem,
    state_of,
)
from agenttester.domain.runs.result import Verdict
from agenttester.domain.runs.review import answer_digest
from agenttester.domain.runs.run import Result, Run
from agenttester.domain.suites.case import Priority
from agenttester.domain.text import digest_of
from agenttester.domain.variables import Variable
from agenttester.i18n import _
from agenttester.store.library import Library
from agenttester.store.trails import case_priorities, run_variables

_ID_LENGTH = 8


@dataclass(frozen=True, slots=True, kw_only=True)
class CaseStanding:
    state: CaseState = CaseState.FAILS
    run_id: int = 0  # The last run that asked the case, which may have been deleted.
    verdict: Verdict | None = None  # Its verdict there.
    askable: bool = False  # Whether its agent and case still exist, and the case is no draft.
    priority: Priority | None = None
    variables: tuple[Variable, ...] = ()  # Those of the run in which it failed, for a re-test.

    @property
    def ticked(self) -> bool:
        """Whether the case is fixed, and also passed when it was last asked."""
        return self.state is CaseState.PASSED and self.verdict is Verdict.PASSED


@dataclass(frozen=True, slots=True, kw_only=True)
class ListedFinding:
    finding: Finding
    board_id: str
    suite_id: str = ""
    agent_id: str = ""
    audit_id: int = 0
    state: State = State.OPEN
    cases: Mapping[str, CaseStanding] = field(default_factory=dict)  # By the occurrence's key.

    @property
    def id(self) -> str:
        """An id that is unique in the workspace. The finding's own is unique on its board."""
        return digest_of(f"{self.board_id}/{self.finding.id}", _ID_LENGTH)

    @property
    def askable(self) -> bool:
        return any(case.askable for case in self.cases.values())

    @property
    def needs_work(self) -> bool:
        set_aside = self.finding.hidden or self.finding.status is Status.WONT_FIX
        return not set_aside and self.state is not State.FIXED


def list_findings(workspace: Workspace, board_id: str = "") -> list[ListedFinding]:
    """Return all findings, or those of one board. Hidden and fixed ones are among them."""
    return [each for __, listed in listed_boards(workspace, board_id) for each in listed]


def listed_boards(
    workspace: Workspace, only: str = ""
) -> Iterator[tuple[Board, list[ListedFinding]]]:
    for board, trails in boards_with_trails(workspace, only):
        with workspace.database.reading() as connection:
            has_agent = any(agent.id == board.agent_id for agent in Library(connection).agents())
            priorities = case_priorities(connection, board.suite_id)
            variables = run_variables(connection, board.suite_id)
        edited = {finding.id for finding in board.findings}
        listed = (
            _listed(board, finding, trails, priorities, variables, has_agent)
            for finding in across_runs(board, trails)
        )
        yield (
            board,
            [e for e in listed if e.finding.id in edited or (has_agent and not _is_obsolete(e))],
        )
    for board, findings in audit_boards(workspace, only):
        yield (
            board,
            [_on(board, f, State.OPEN, dict.fromkeys(f.keys, CaseStanding())) for f in findings],
        )


def find_finding(workspace: Workspace, reference: str) -> ListedFinding:
    return picked(list_findings(workspace), reference)


def picked(listed: list[ListedFinding], reference: str) -> ListedFinding:
    for each in listed:
        if each.id == reference.strip().lower():
            return each
    raise RefusedError(_("This workspace has no finding “{id}”.").format(id=reference))


def finding_of(workspace: Workspace, run: Run, result: Result) -> ListedFinding | None:
    """Return the finding that holds this answer, or the one that covers this failure."""
    digest, case_id = answer_digest(result.case, result.outcome), result.case.id
    covering = [
        (listed, known)
        for listed in list_findings(workspace, board_of(run).id)
        for known in listed.finding.occurrences
        if known.key == case_id
    ]
    for listed, known in covering:
        if known.run_id == run.id or known.digest == digest:
            return listed
    if not covering:
        return None
    from agenttester.app.runs.failures import proposals_for  # Slow to load.

    for proposal in proposals_for([result], run.id, run.id, run.spec.repeat):
        for listed, known in covering:
            if is_same_problem(known, causes_of(listed.finding), proposal.occurrences[0]):
                return listed
    return None


def _listed(
    board: Board,
    finding: Finding,
    trails: Trails,
    priorities: Mapping[str, Priority | None],
    variables: Mapping[int, tuple[Variable, ...]],
    has_agent: bool,
) -> ListedFinding:
    causes = causes_of(finding)

    def standing(known: Occurrence) -> CaseStanding:
        trail = trails.get(known.key, NO_TRAIL)
        state = case_state(known, causes, trail) or CaseState.FAILS
        if state is not CaseState.PASSED and known.key not in priorities:
            state = CaseState.DELETED
        last = trail.asks[-1] if trail.asks else None
        # Once the run is deleted, only the trail knows what was given for it.
        failures = (ask for ask in trail.asks if ask.run_id == known.run_id)
        given = (Variable(*pair) for ask in failures for pair in ask.values if pair[0] in ask.given)
        return CaseStanding(
            state=state,
            run_id=last.run_id if last else 0,
            verdict=last.verdict if last else None,
            askable=has_agent and bool(priorities.get(known.key)),
            priority=priorities.get(known.key),
            variables=variables.get(known.run_id) or tuple(given),
        )

    cases = {known.key: standing(known) for known in finding.occurrences}
    return _on(board, finding, state_of(finding, trails), cases)


def _on(
    board: Board, finding: Finding, state: State, cases: Mapping[str, CaseStanding]
) -> ListedFinding:
    return ListedFinding(
        finding=finding,
        board_id=board.id,
        suite_id=board.suite_id,
        agent_id=board.agent_id,
        audit_id=board.audit_id,
        state=state,
        cases=cases,
    )


def _is_obsolete(listed: ListedFinding) -> bool:
    """Whether every test that a proposal rested on has been rewritten or deleted."""
    return all(c.state in (CaseState.EDITED, CaseState.DELETED) for c in listed.cases.values())
