"""Asks the cases that broke again, to see whether each break holds."""

from dataclasses import dataclass, replace

from agenttester.app.runs.runner import Runner
from agenttester.app.runs.selection import Selection, concrete_cases
from agenttester.app.runs.specs import estimate_of, new_spec
from agenttester.app.workspace.overview import overview_of
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.agents.agent import Agent, Model
from agenttester.domain.agents.cost import likely_calls
from agenttester.domain.errors import RefusedError
from agenttester.domain.runs.comparison import Comparison
from agenttester.domain.runs.fingerprint import fingerprint_of
from agenttester.domain.runs.run import LIVE, MAX_REPEAT, Ceiling
from agenttester.domain.suites.case import Suite
from agenttester.i18n import _

USUAL_TIMES = 3


@dataclass(frozen=True, slots=True, kw_only=True)
class Confirming:
    """What asking again would send, and what it would cost."""

    suite: Suite
    agent: Agent
    model: Model | None
    selection: Selection
    cases: int
    calls: int  # To the agent, without retries.
    cost: float | None  # None if no price is set.

    def start(self, runner: Runner, ceiling: Ceiling) -> int:
        return runner.start(self.suite, self.agent, self.selection, ceiling, model=self.model)


def plan_confirming(
    workspace: Workspace, comparison: Comparison, times: int = USUAL_TIMES
) -> Confirming | None:
    """Plan to ask the breaks that are not settled yet. Return None if there are none."""
    if not 1 <= times <= MAX_REPEAT:
        raise RefusedError(_("A case can be asked 1 to {limit} times.").format(limit=MAX_REPEAT))
    run = comparison.after
    wanted = {
        pair.case.id: pair.case.test_digest
        for pair in comparison.breaks
        if pair.confirmation and pair.confirmation.is_worth_asking
    }
    if not wanted:
        return None
    if any(each.status in LIVE for each in (run, *workspace.history.rechecks(run.id))):
        raise RefusedError(_("These cases are still being asked. Wait for that run to end."))
    overview = overview_of(workspace)
    agent, suite = overview.agents.get(run.spec.agent.id), overview.suites.get(run.spec.suite.id)
    if not agent:
        raise RefusedError(_("The agent of the later run is not in this workspace."))
    if fingerprint_of(agent) != fingerprint_of(run.spec.agent):
        text = _("{agent} has changed since the later run. Run the suite again instead.")
        raise RefusedError(text.format(agent=agent.name))
    variables = (*agent.variables, *run.spec.variables)
    cases = [
        case
        for case in (concrete_cases(workspace, suite, variables) if suite else ())
        if case.id in wanted and wanted[case.id] == case.test_digest and not case.draft
    ]
    if not (suite and cases):
        raise RefusedError(
            _("The cases that broke have been edited or deleted since. Run the suite again.")
        )
    # Another grader could bear a break out, or clear it, without any change in the answers.
    suite = replace(suite, grader=run.spec.suite.grader, pass_mark=run.spec.suite.pass_mark)
    model = overview.models.get(run.spec.model.id) if run.spec.model else None
    return Confirming(
        suite=suite,
        agent=agent,
        model=model,
        selection=Selection(
            case_ids=[case.id for case in cases],
            repeat=times,
            picked=True,
            recheck_of=run.id,
            variables=run.spec.variables,
        ),
        cases=len(cases),
        calls=times * likely_calls(cases),
        cost=estimate_of(new_spec(suite, agent, cases, overview, model), cases * times),
    )
