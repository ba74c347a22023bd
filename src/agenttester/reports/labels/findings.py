"""The words for a finding's severity and status, and for what the runs say of it."""

from agenttester.domain.findings.finding import Severity, State, Status
from agenttester.domain.findings.standing import CaseState
from agenttester.i18n import N_, _

_SEVERITIES = {
    Severity.CRITICAL: N_("Critical"),
    Severity.MAJOR: N_("Major"),
    Severity.MINOR: N_("Minor"),
}
_STATUSES = {
    Status.NEW: N_("Not reported"),
    Status.REPORTED: N_("Reported"),
    Status.IN_PROGRESS: N_("Being fixed"),
    Status.WONT_FIX: N_("Will not be fixed"),
}
_STATES = {State.OPEN: N_("Still open"), State.FIXED: N_("Fixed"), State.BACK: N_("Back again")}
_CASE_STATES = {
    CaseState.FAILS: N_("Still open"),
    CaseState.PASSED: N_("Fixed"),
    CaseState.FAILS_OTHERWISE: N_("Now fails for another reason"),
    CaseState.NO_VERDICT: N_("No verdict since"),
    CaseState.EDITED: N_("The case was edited since"),
    CaseState.OTHER_VALUES: N_("Passed only with other values"),
    CaseState.DELETED: N_("The case was deleted"),
}


def severity_word(severity: Severity) -> str:
    return _(_SEVERITIES[severity])


def status_word(status: Status) -> str:
    return _(_STATUSES[status])


def state_word(state: State) -> str:
    return _(_STATES[state])


def case_state_word(state: CaseState) -> str:
    return _(_CASE_STATES[state])
