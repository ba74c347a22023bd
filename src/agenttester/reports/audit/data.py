"""What a report on an audit is made from, and where its links lead."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from agenttester.analysis.audits.findings import audit_successes
from agenttester.analysis.audits.progress import Progress, Repetition
from agenttester.domain.audits.audit import Audit
from agenttester.domain.errors import RefusedError
from agenttester.domain.findings.finding import Finding
from agenttester.i18n import _
from agenttester.reports.audit.private import PrivateText


@dataclass(frozen=True, slots=True)
class LinkTarget:
    """The target of a link in an audit report: a scenario, a reply, or making a case."""

    audit_id: int
    position: int
    turn: int | None = None
    make_case: int | None = None  # The index of an observation among those of its journey.

    @property
    def anchor(self) -> str:
        parts = (self.audit_id, self.position, self.turn, self.make_case)
        return "-".join(["at", *("" if n is None else str(n) for n in parts)]).rstrip("-")

    @classmethod
    def of(cls, anchor: str) -> "LinkTarget | None":
        kind, *parts = anchor.split("-")
        if kind != "at":
            return None
        return cls(int(parts[0]), int(parts[1]), *(int(n) if n else None for n in parts[2:]))


@dataclass(frozen=True, slots=True, kw_only=True)
class AuditSubject:
    audits: tuple[Audit, ...]  # One, or two that are compared, the earlier first.
    successes: tuple[Finding, ...]
    private: PrivateText = field(compare=False)
    # Also for a single audit, if it repeats the plan of another.
    repetition: Repetition | None = None
    earlier: tuple[tuple[Finding, Progress], ...] = ()
    linked: bool = False  # Whether its links to conversations have somewhere to lead.
    offers_cases: bool = False

    @property
    def audit(self) -> Audit:
        return self.audits[-1]

    @property
    def comparison(self) -> Repetition | None:
        return self.repetition if self.audits[1:] else None

    @property
    def positions(self) -> Sequence[int]:
        """The scenarios that figures count: those completed, in both audits if there are two."""
        if self.comparison:
            return self.comparison.completed
        return [n for n, journey in enumerate(self.audit.journeys) if journey.complete]


def subject_of_audits(
    audits: Sequence[Audit],
    repeated: Audit | None = None,
    earlier_findings: Sequence[Finding] = (),
    facts: Sequence[str] = (),
) -> AuditSubject:
    """`earlier_findings` are those of the first of two audits, or else of the `repeated` one."""
    audit, before = audits[-1], audits[0] if audits[1:] else repeated
    repetition = Repetition(before, audit) if before else None
    if repetition and not repetition.shared:
        if audits[1:]:
            text = _(
                "Audits {one} and {other} have no scenario in common, so they cannot be compared."
            )
            raise RefusedError(text.format(one=audits[0].id, other=audit.id))
        repetition = None
    known = [*audits, repeated] if repeated else audits
    shown = (finding for finding in earlier_findings if not finding.hidden)
    return AuditSubject(
        audits=tuple(audits),
        successes=audit_successes(audit),
        private=PrivateText(
            (text for each in known for text in (each.instructions, each.agent.instructions)),
            [*facts, audit.plan.storefront.text, audit.plan.storefront.greeting],
        ),
        repetition=repetition,
        earlier=tuple((each, repetition.of_earlier(each)) for each in shown) if repetition else (),
    )
