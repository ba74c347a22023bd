from dataclasses import dataclass

from agenttester.domain.findings.finding import Finding


@dataclass(frozen=True, slots=True, kw_only=True)
class Board:
    """What the user has made of the findings of one suite and agent, or of one audit."""

    suite_id: str = ""
    agent_id: str = ""
    audit_id: int = 0
    findings: tuple[Finding, ...] = ()  # Only those that the user has changed or added.
    order: tuple[str, ...] = ()  # The ids of all findings, as they stood after the last edit.

    @property
    def id(self) -> str:
        return f"audit {self.audit_id}" if self.audit_id else f"{self.suite_id}/{self.agent_id}"
