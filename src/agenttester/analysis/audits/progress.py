"""Tells what became of an audit's findings when its plan was run again.

Buyers vary, so nothing here counts as fixed: a finding can only fail to turn up again.
"""

from collections.abc import Sequence
from enum import StrEnum

from agenttester.analysis.audits.findings import audit_findings
from agenttester.analysis.audits.quotes import span_of
from agenttester.domain.audits.audit import Audit, Journey
from agenttester.domain.findings.finding import Finding
from agenttester.domain.text import fold


class Progress(StrEnum):
    NEW = "new"
    STILL_OPEN = "still_open"
    SAID_AGAIN = "said_again"  # Its quote is in a reply again, which the analyst did not criticise.
    GONE = "gone"
    NOT_CHECKED = "not_checked"


def shared_scenarios(one: Audit, other: Audit) -> list[int]:
    positions = range(len(one.journeys))
    return [n for n in positions if one.plan.persona(n) == other.plan.persona(n)]


class Repetition:
    """Two audits of one plan. Its methods also take findings that the user has edited."""

    def __init__(self, before: Audit, after: Audit) -> None:
        self.before, self.after = before, after
        self.shared = shared_scenarios(before, after)
        self.completed = [n for n in self.shared if all(j.complete for j in self._both(n))]
        self.analysed = [
            n for n in self.completed if all(j.reviewed and j.turns for j in self._both(n))
        ]
        self._earlier, self._later = audit_findings(before), audit_findings(after)
        # The model has seen the earlier findings, and gave the same problem the same id.
        self._matched = (
            after.repeat_of == before.id and after.conclusion.conversations == after.analysed_count
        )

    def of_earlier(self, finding: Finding) -> Progress:
        if _recurs(finding, self._earlier, self._later):
            return Progress.STILL_OPEN
        replies = [turn.reply.text for j in self.after.journeys for turn in j.turns if turn.reply]
        if any(span_of(each.quote, reply) for each in finding.occurrences for reply in replies):
            return Progress.SAID_AGAIN
        absent = self._is_absent(finding, self._later, self._earlier)
        return Progress.GONE if absent else Progress.NOT_CHECKED

    def of_later(self, finding: Finding) -> Progress:
        if _recurs(finding, self._later, self._earlier):
            return Progress.STILL_OPEN
        absent = self._is_absent(finding, self._earlier, self._later)
        return Progress.NEW if absent else Progress.NOT_CHECKED

    def _both(self, position: int) -> tuple[Journey, Journey]:
        return self.before.journeys[position], self.after.journeys[position]

    def _is_absent(
        self, finding: Finding, others: Sequence[Finding], own: Sequence[Finding]
    ) -> bool:
        """Whether the other audit analysed all its scenarios, and found nothing that may be it."""
        if not {each.position for each in finding.occurrences} <= set(self.analysed):
            return False
        unmatched = (each for each in others if not _recurs(each, others, own))
        return self._matched or all(set(each.keys).isdisjoint(finding.keys) for each in unmatched)


def _recurs(finding: Finding, own: Sequence[Finding], others: Sequence[Finding]) -> bool:
    """Whether a proposal that this finding was made from is among the other audit's."""
    sources = (each for each in own if _observed(each) & _observed(finding))
    return any(_names(source) & _names(other) for source in sources for other in others)


def _observed(finding: Finding) -> set[tuple[str, str]]:
    return {(each.key, each.reason) for each in finding.occurrences}


def _names(finding: Finding) -> set[str]:
    return {finding.id, fold(finding.title), *(fold(each.reason) for each in finding.occurrences)}
