from dataclasses import dataclass
from typing import Self

from agenttester.domain.findings.finding import Finding
from agenttester.domain.runs.run import Run


@dataclass(frozen=True, slots=True, kw_only=True)
class Board:
    """What the user has made of the findings of one suite and agent, or of one audit."""

    suite_id: str = ""
    agent_id: str = ""
    audit_id: int = 0
    findings: tuple[Finding, ...] = ()  # Only those that the user has changed or added.
    order: tuple[str, ...] = ()  # The ids of all findings, as they stood after the last edit.
    order_is_own: bool = False  # Whether the user has moved a finding.

    @classmethod
    def named(cls, board_id: str) -> Self:
        """Return the empty board that has this id."""
        suite_id, slash, agent_id = board_id.partition("/")
        if slash:
            return cls(suite_id=suite_id, agent_id=agent_id)
        return cls(audit_id=int(board_id.removeprefix("audit ")))

    @property
    def id(self) -> str:
        return f"audit {self.audit_id}" if self.audit_id else f"{self.suite_id}/{self.agent_id}"


def board_of(run: Run) -> Board:
    """Return an empty board for the run's suite and agent."""
    return Board(suite_id=run.spec.suite.id, agent_id=run.spec.agent.id)
