"""Lays the findings that the user has edited over those that are proposed."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace

from agenttester.domain.findings.board import Board
from agenttester.domain.findings.editing import narrowed
from agenttester.domain.findings.finding import Finding, Occurrence
from agenttester.domain.findings.standing import NO_TRAIL, causes_of, is_same_problem
from agenttester.domain.findings.trail import Trail, last_failures
from agenttester.domain.text import digest_of


def across_runs(board: Board, trails: Mapping[str, Trail]) -> list[Finding]:
    """Return a board's findings, each case with the newest answer that showed the problem."""
    failures = (ask for trail in trails.values() for ask in last_failures(trail.asks))
    newest_first = sorted(failures, key=lambda ask: (-ask.asked_in, ask.position))

    def stands(known: Occurrence) -> bool:
        """Whether no mark or regrade has taken back the failure."""
        return known.by_hand or known.after_run in trails.get(known.key, NO_TRAIL).failed_in

    def numbered(each: Occurrence) -> Occurrence:
        """A re-test counts its few cases from 1, which would give them other cases' numbers."""
        number = trails.get(each.key, NO_TRAIL).number or each.number
        return each if number == each.number else replace(each, number=number)

    def renumbered(finding: Finding) -> Finding:
        return replace(finding, occurrences=tuple(map(numbered, finding.occurrences)))

    board = replace(board, findings=tuple(map(renumbered, board.findings)))
    return joined(board, (renumbered(ask.proposal) for ask in newest_first if ask.proposal), stands)


def lasting_ids(proposals: Iterable[Finding], trails: Mapping[str, Trail]) -> dict[str, str]:
    """Return, by the id of each proposal, the id under which its cause was first proposed."""
    earlier = (ask.proposal for trail in trails.values() for ask in trail.asks if ask.proposal)
    known = {cause: finding.id for finding in earlier for cause in causes_of(finding)}
    return {
        proposal.id: next(
            (known[cause] for o in proposal.occurrences for cause in o.causes if cause in known),
            proposal.id,
        )
        for proposal in proposals
    }


def joined(
    board: Board, proposals: Iterable[Finding], stands: Callable[[Occurrence], bool]
) -> list[Finding]:
    """Give each failure to the edited finding that has its case or its cause, and group the rest.

    The proposals come newest first. An edited finding keeps a case that none of them has only
    if it `stands`, and a finding without cases is left out.
    """
    covering: dict[str, list[tuple[str, Occurrence, set[str]]]] = defaultdict(list)
    by_cause: dict[str, str] = {}
    for finding in board.findings:
        causes = causes_of(finding)
        by_cause |= dict.fromkeys(causes - by_cause.keys(), finding.id)
        for known in finding.occurrences:
            covering[known.key].append((finding.id, known, causes))
    findings = {finding.id: finding for finding in board.findings}
    failures: dict[str, dict[str, Occurrence]] = defaultdict(dict)
    by_proposal: dict[tuple[int, str], str] = {}
    for proposal in proposals:
        for new in proposal.occurrences:
            group = new.run_id, proposal.id
            owners = [
                id_ for id_, known, own in covering[new.key] if is_same_problem(known, own, new)
            ]
            if not owners:
                alike = (by_cause[cause] for cause in new.causes if cause in by_cause)
                if not (owner := next(alike, None) or by_proposal.get(group)):
                    owner = _free_id(proposal.id, new.cause, findings)
                    findings[owner] = replace(proposal, id=owner, occurrences=())
                by_proposal.setdefault(group, owner)
                by_cause |= {cause: owner for cause in new.causes if cause not in by_cause}
                owners = [owner]
            for owner in owners:
                failures[owner].setdefault(new.key, new)
    shown = (_with_failures(each, failures[each.id], stands) for each in findings.values())
    return in_order([each for each in shown if each.occurrences], board.order)


def in_order(findings: Sequence[Finding], order: Sequence[str]) -> list[Finding]:
    """Keep the user's order. A finding that is new goes before the first that is less severe."""
    by_id = {finding.id: finding for finding in findings}
    placed = [by_id.pop(id_) for id_ in order if id_ in by_id]
    new = sorted(by_id.values(), key=lambda each: (each.severity.rank, -len(each.occurrences)))
    new.reverse()
    ordered = []
    for finding in placed:
        while new and new[-1].severity.rank < finding.severity.rank:
            ordered.append(new.pop())
        ordered.append(finding)
    return [*ordered, *reversed(new)]


def _with_failures(
    finding: Finding, failures: Mapping[str, Occurrence], stands: Callable[[Occurrence], bool]
) -> Finding:
    occurrences = []
    for known in finding.occurrences:
        new, standing = failures.get(known.key), stands(known)
        if new and not (standing and new.after_run <= known.after_run and known.by_hand):
            # What the user said of the case holds for its new answer too.
            new = replace(new, test=known.test and new.test)
            if known.answer_is_own:
                new = replace(new, right_answer=known.right_answer, answer_is_own=True)
            occurrences.append(new)
        elif standing:
            occurrences.append(known)
    keys = set(finding.keys)
    occurrences += [new for key, new in failures.items() if key not in keys]
    if not finding.occurrences and finding.quote:  # A proposal may have lost the quoted case.
        quotes = [each.quote for each in occurrences if each.quote]
        if finding.quote not in quotes:
            finding = replace(finding, quote=next(iter(quotes), ""))
    return narrowed(finding, occurrences)


def _free_id(wanted: str, cause: str, taken: Mapping[str, Finding]) -> str:
    while wanted in taken:
        wanted = digest_of(f"{wanted}/{cause}")
    return wanted
