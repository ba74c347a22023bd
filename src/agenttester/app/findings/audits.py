"""The findings of audits, with the user's edits. No run can show one of them fixed."""

from dataclasses import replace
from typing import TYPE_CHECKING

from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.findings.board import Board
from agenttester.domain.findings.editing import narrowed
from agenttester.domain.findings.finding import Finding, Occurrence, Words
from agenttester.domain.findings.joining import in_order
from agenttester.domain.findings.proposed import as_proposed
from agenttester.store.library import Library
from agenttester.store.trails import ended_audits

if TYPE_CHECKING:
    from agenttester.domain.audits.audit import Audit


def findings_of_audit(workspace: Workspace, audit: "Audit") -> tuple[Finding, ...]:
    """Return an audit's findings as the user has edited them, hidden ones included."""
    with workspace.reading() as library:
        return _laid_over(library.boards().get(Board(audit_id=audit.id).id, Board()), audit)


def audit_boards(workspace: Workspace, only: str = "") -> list[tuple[Board, tuple[Finding, ...]]]:
    """Return the findings of each agent's newest audit, and of each audit that has edits."""
    with workspace.database.reading() as connection:
        agents = ended_audits(connection)
        newest = set({agent_id: id_ for id_, agent_id in agents.items()}.values())
        edited = Library(connection).boards()
        boards = {b.id: b for b in (Board(audit_id=id_, agent_id=agents[id_]) for id_ in newest)}
        boards |= {id_: board for id_, board in edited.items() if board.audit_id}
        found = []
        for board in (each for each in boards.values() if only in ("", each.id)):
            if board.audit_id not in agents:
                found.append((board, tuple(in_order(board.findings, board.order))))
                continue
            from agenttester.store.audits import read_audit  # Slow to load.

            found.append((board, _laid_over(board, read_audit(connection, board.audit_id))))
    return found


def _with_words(proposal: Finding) -> Finding:
    """Let each conversation carry its wording, so that it follows a merge or a split."""
    title, text, fix = map(as_proposed, (proposal.title, proposal.text, proposal.fix))

    def worded(each: Occurrence) -> Occurrence:
        own = as_proposed(each.reason) if proposal.occurrences[1:] else text
        words = Words(
            title=title,
            text=own,
            fix=fix,
            severity=proposal.severity,
            for_many=(title, text, fix),
        )
        return replace(each, cause=proposal.id, words=words)

    occurrences = tuple(map(worded, proposal.occurrences))
    return replace(proposal, title=title, text=text, fix=fix, occurrences=occurrences)


def _laid_over(board: Board, audit: "Audit") -> tuple[Finding, ...]:
    from agenttester.analysis.audits.findings import audit_findings  # Slow to load.

    findings = {finding.id: finding for finding in board.findings}
    known = (occurrence for finding in board.findings for occurrence in finding.occurrences)
    taken = {(each.key, cause) for each in known for cause in each.causes}
    proposals = [_with_words(proposal) for proposal in audit_findings(audit)]
    for proposal in proposals:
        left = [each for each in proposal.occurrences if (each.key, each.cause) not in taken]
        if edited := findings.get(proposal.id):
            new = (each for each in left if each.key not in edited.keys)
            findings[edited.id] = narrowed(edited, (*edited.occurrences, *new))
        elif left:
            findings[proposal.id] = narrowed(proposal, left)
    order = board.order or [proposal.id for proposal in proposals]
    return tuple(in_order(list(findings.values()), order))
