"""Which of a suite's cases a run asks."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from agenttester.app.suites.suites import cases_of
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.agents.agent import Agent
from agenttester.domain.errors import RefusedError
from agenttester.domain.runs.result import FAILING
from agenttester.domain.runs.run import MAX_REPEAT, MAX_RESULTS
from agenttester.domain.suites.case import Case, Priority, Suite
from agenttester.domain.suites.expansion import case_id_of, expand, expand_all, result_count
from agenttester.domain.suites.reuse import about_case, check_case
from agenttester.domain.text import fold
from agenttester.domain.variables import Variable
from agenttester.i18n import _


class NothingToRunError(RefusedError):
    pass


@dataclass(frozen=True, slots=True, kw_only=True)
class Selection:
    """Filters for a run's cases. A case must match every filter given, with any of its values."""

    case_ids: Collection[str] | None = None  # Of cases, or of single data rows.
    priorities: Collection[Priority] = ()
    tags: Collection[str] = ()
    last_failures: bool = False
    repeat: int = 1
    picked: bool = False  # The `case_ids` were chosen for their earlier results.
    recheck_of: int | None = None
    variables: tuple[Variable, ...] = ()  # The run's own, which go before the agent's.


def last_failures(workspace: Workspace, suite_id: str) -> set[str]:
    run = workspace.history.latest(suite_id)
    verdicts = workspace.history.verdicts(run.id) if run else {}
    return {case_id for case_id, verdict in verdicts.items() if verdict in FAILING}


def concrete_cases(
    workspace: Workspace, suite: Suite, variables: Sequence[Variable] = ()
) -> list[Case]:
    """Return the suite's cases as a run would have them now, with these variables in force."""
    with workspace.reading() as library:
        return expand_all(library.cases_kept(suite.id), suite, variables, library.helpers())


def select_cases(
    workspace: Workspace, suite: Suite, selection: Selection, agent: Agent | None = None
) -> tuple[list[Case], int]:
    """Return the concrete cases to ask and how many were left out. Refuse if none is selected."""
    if not 1 <= selection.repeat <= MAX_REPEAT:
        raise RefusedError(_("A case can be asked 1 to {limit} times.").format(limit=MAX_REPEAT))
    cases = ready = [case for case in cases_of(workspace, suite.id) if not case.draft]
    if not cases:
        raise NothingToRunError(_("“{suite}” has no ready case to run.").format(suite=suite.name))
    if selection.priorities:
        cases = [case for case in cases if case.priority in selection.priorities]
    if tags := set(map(fold, selection.tags)):
        cases = [case for case in cases if tags.intersection(map(fold, case.tags))]
    id_filters = [] if selection.case_ids is None else [set(selection.case_ids)]
    if selection.last_failures:
        if not (failures := last_failures(workspace, suite.id)):
            text = _("No case failed in the last run of “{suite}”.")
            raise NothingToRunError(text.format(suite=suite.name))
        id_filters.append(failures)
    for ids in id_filters:  # First by case, so that a fault in another case stops nothing.
        with_their_cases = ids | set(map(case_id_of, ids))
        cases = [case for case in cases if case.id in with_their_cases]
    with workspace.reading() as library:
        helpers = library.helpers()
    variables = (*(agent.variables if agent else ()), *selection.variables)
    asked: list[Case] = []
    for case in cases:
        try:
            check_case(case, suite)
            rows = expand(case, suite, variables, helpers)
        except RefusedError as error:
            raise about_case(case, error) from None
        asked += [r for r in rows if all(r.id in ids or case.id in ids for ids in id_filters)]
        if len(asked) * selection.repeat > MAX_RESULTS:
            text = _("A run can hold {limit} results. Choose fewer cases or fewer repeats.")
            raise RefusedError(text.format(limit=MAX_RESULTS))
    if not asked:
        raise NothingToRunError(
            _("No ready case of “{suite}” matches that selection.").format(suite=suite.name)
        )
    return asked, result_count(ready) - len(asked)
