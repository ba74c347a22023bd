"""Reads from the trails of its cases whether a finding is still open, fixed or back again."""

import math
from collections.abc import Collection, Mapping
from enum import StrEnum

from agenttester.domain.findings.finding import Finding, Occurrence, State
from agenttester.domain.findings.trail import (
    Ask,
    Trail,
    differing_names,
    is_asked_otherwise,
    is_same_answer,
    stretches,
)
from agenttester.domain.runs.result import GRADED, Verdict

NO_TRAIL = Trail()


class CaseState(StrEnum):
    """What has become of one case of a finding."""

    FAILS = "fails"
    PASSED = "passed"
    FAILS_OTHERWISE = "fails_otherwise"
    NO_VERDICT = "no_verdict"
    EDITED = "edited"  # It has passed only with other checks or another question.
    OTHER_VALUES = "other_values"  # It has passed only in runs with other variables.
    DELETED = "deleted"


def causes_of(finding: Finding) -> set[str]:
    return {cause for occurrence in finding.occurrences for cause in occurrence.causes}


def is_same_problem(known: Occurrence, causes: Collection[str], new: Occurrence) -> bool:
    """Whether a failure of a covered case shows the problem of a finding with these causes.

    A case that had no checks was faulted as a whole, so any failure of it counts.
    """
    shared = any(cause in causes for cause in new.causes)
    return not known.test or shared or is_same_answer(known.digest, new.digest)


def _failures_like(known: Occurrence, causes: Collection[str], trail: Trail) -> list[Ask]:
    return [
        ask
        for ask in trail.asks
        if ask.proposal and is_same_problem(known, causes, ask.proposal.occurrences[0])
    ]


def case_state(
    known: Occurrence, causes: Collection[str], trail: Trail, before: float = math.inf
) -> CaseState | None:
    """Return the case's state before a run, or None if the problem had not been found by then."""
    alike = _failures_like(known, causes, trail)
    found = [(ask.asked_in, ask.test, ask.digest, ask.values, ask.given) for ask in alike]
    found.append((known.after_run, known.test, known.digest, known.values, ()))
    if not (found := [each for each in found if each[0] < before]):
        return None
    since, test, digest, values, given = max(found, key=lambda each: each[0])
    later = [
        ask
        for ask in trail.asks
        if since < ask.asked_in < before and not is_same_answer(digest, ask.digest)
    ]
    counting = [ask for ask in later if not is_asked_otherwise(ask, values, given)]
    if alike and all(ask.in_set_up for ask in alike):  # Any verdict shows that the set-up works.
        if any(ask.verdict in GRADED and not ask.in_set_up for ask in counting):
            return CaseState.PASSED
    elif passes := [ask for ask in counting if ask.verdict is Verdict.PASSED]:
        same = (ask for ask in passes if not differing_names(ask.values, values))
        unedited = any(not test or ask.test == test for ask in same)
        return CaseState.PASSED if unedited else CaseState.EDITED
    if any(ask.proposal and not ask.in_set_up for ask in later):
        return CaseState.FAILS_OTHERWISE
    if any(ask.verdict is Verdict.PASSED for ask in later):
        return CaseState.OTHER_VALUES
    return CaseState.NO_VERDICT if later else CaseState.FAILS


def state_of(finding: Finding, trails: Mapping[str, Trail], until: float = math.inf) -> State:
    """Return the state now, or as it was after the run with the id `until`."""
    causes = causes_of(finding)
    own = [(each, trails.get(each.key, NO_TRAIL)) for each in finding.occurrences]

    def was_fixed(before: float) -> bool:
        states = (case_state(known, causes, trail, before) for known, trail in own)
        found = filter(None, states)
        return next(found, None) is CaseState.PASSED and all(s is CaseState.PASSED for s in found)

    if was_fixed(until + 1):
        return State.FIXED
    relapses = {
        stretch[0].asked_in
        for __, trail in own
        for stretch in stretches(trail.asks)
        if stretch[0].failed and stretch[0].asked_in <= until
    }
    return State.BACK if any(map(was_fixed, relapses)) else State.OPEN
