"""Plans grading a stored run again. That makes a new run, and leaves the old one unchanged."""

from dataclasses import dataclass, replace

from agenttester.app.runs.runs import require_ended
from agenttester.app.runs.selection import concrete_cases
from agenttester.app.runs.specs import new_spec
from agenttester.app.workspace.overview import overview_of
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.agents.agent import Model
from agenttester.domain.errors import RefusedError
from agenttester.domain.runs.result import Outcome, Verdict
from agenttester.domain.runs.run import Result, Run, RunSpec
from agenttester.domain.suites.case import GraderName
from agenttester.i18n import _, ngettext


@dataclass(frozen=True, slots=True)
class Regrading:
    spec: RunSpec
    results: list[Result]
    reworded: int  # Cases that ask something else now, and so keep the checks that they had.
    name: str  # The release label, since the answers are still those of that release.

    @property
    def note(self) -> str:
        text = ngettext(
            "{n} case asks something else now, so it is graded with the checks that it had.",
            "{n} cases ask something else now, so they are graded with the checks that they had.",
            self.reworded,
        )
        return text.format(n=self.reworded) if self.reworded else ""


def plan_regrading(
    workspace: Workspace, run: Run, grader: GraderName | None = None, model: Model | None = None
) -> Regrading:
    """Plan to grade a run's answers with the current checks, pass mark, helpers and facts."""
    require_ended(run)
    overview = overview_of(workspace)
    suite = overview.suites.get(run.spec.suite.id, run.spec.suite)
    now = overview.agents.get(run.spec.agent.id, run.spec.agent)
    # A run file names its business facts, but does not hold them.
    facts = () if run.imported_at and now is run.spec.agent else now.facts
    agent = replace(run.spec.agent, facts=facts, assessor=now.assessor)
    variables = (*agent.variables, *run.spec.variables)  # Those that the answers were asked with.
    present = {case.id: case for case in concrete_cases(workspace, suite, variables)}
    results, reworded = [], 0
    for old in workspace.history.results(run.id):
        case = present.get(old.case.id, old.case)
        if not case.asks_the_same_as(old.case):
            case, reworded = old.case, reworded + 1
        stored = old.outcome
        if run.spec.regrade_of and stored.verdict in (Verdict.NOT_RUN, Verdict.INTERRUPTED):
            stored = stored.earlier[0]  # That grading was cut off, and may lack turns.
        waiting = Outcome(earlier=(replace(stored, earlier=()),))
        results.append(Result(position=old.position, case=case, outcome=waiting))
    if not any(result.outcome.earlier[0].answer for result in results):
        raise RefusedError(_("Run {id} has no answer to grade.").format(id=run.id))
    suite = replace(suite, grader=grader or suite.grader)
    spec = new_spec(suite, agent, [r.case for r in results], overview, model, regrade_of=run.id)
    spec = replace(
        spec,
        repeat=run.spec.repeat,
        picked=run.spec.picked,
        unselected=run.spec.unselected,
        variables=run.spec.variables,
    )
    return Regrading(spec, results, reworded, run.name)
