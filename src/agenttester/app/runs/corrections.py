"""“The test is wrong”: changes a case, and grades its answers in one run again, in place."""

import asyncio
from contextlib import closing
from dataclasses import dataclass, replace

from agenttester.app.agents.asking import Control
from agenttester.app.agents.credentials import secrets_of
from agenttester.app.agents.facts import texts_of
from agenttester.app.runs.runs import require_ended
from agenttester.app.runs.specs import new_spec, require_graders
from agenttester.app.suites.suites import cases_of, save_cases
from agenttester.app.workspace.names import new_id
from agenttester.app.workspace.overview import overview_of
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.agents.agent import Assessor
from agenttester.domain.errors import RefusedError
from agenttester.domain.runs.run import Result, Run, RunSpec
from agenttester.domain.suites.case import Case
from agenttester.domain.suites.expansion import expand
from agenttester.engine.calls.budget import require_valid_ceiling
from agenttester.engine.calls.model_access import PaidModel
from agenttester.engine.run.follow_up import FollowUp, follow_up_each
from agenttester.engine.run.grading_sources import GradingSources
from agenttester.engine.run.regrading import graded_with
from agenttester.engine.run.requirements import model_calls
from agenttester.i18n import SOURCE_LANGUAGE, _, translated, using_language
from agenttester.store.run_writer import claim_run


@dataclass(frozen=True, slots=True, kw_only=True)
class Correction:
    run: Run
    case: Case  # As it is to be saved.
    graded: Case  # As the run is to hold it: with the result's data row and the run's variables.
    spec: RunSpec
    positions: tuple[int, ...]  # Every repeat of the case, or none if it asks something else now.

    @property
    def calls(self) -> int:
        """The most calls to a model that grading takes."""
        return model_calls(self.graded, self.spec) * len(self.positions) if self.spec.model else 0


def case_to_correct(workspace: Workspace, run: Run, result: Result) -> Case:
    """Return the result's case as its suite has it now."""
    require_ended(run)
    if run.imported_at:
        raise RefusedError(_("An imported run keeps its tests. Mark the answer, and add a note."))
    for case in cases_of(workspace, run.spec.suite.id):
        if case.id == result.case.id_in_suite:
            return case
    raise RefusedError(_("The case has been deleted or rewritten since this run."))


def plan_correction(workspace: Workspace, run: Run, result: Result, case: Case) -> Correction:
    """Plan to grade with the run's own grader and pass mark. Assessments stay as they are."""
    agent = replace(run.spec.agent, assessor=Assessor.OFF)
    overview = overview_of(workspace)
    suite = overview.suites.get(run.spec.suite.id, run.spec.suite)
    rows = expand(case, suite, (*agent.variables, *run.spec.variables), overview.helpers.values())
    graded = next((row for row in rows if row.id == result.case.id), rows[0])
    suite = replace(suite, grader=run.spec.suite.grader, pass_mark=run.spec.suite.pass_mark)
    spec = new_spec(suite, agent, [graded], overview, regrade_of=run.id)
    spec = replace(spec, variables=run.spec.variables)
    is_same = graded.id == result.case.id and graded.asks_the_same_as(result.case)
    first = result.position - result.position % run.spec.repeat
    positions = range(first, first + run.spec.repeat) if is_same else ()
    if positions:
        require_graders(spec, [graded])
    return Correction(run=run, case=case, graded=graded, spec=spec, positions=tuple(positions))


def correct(workspace: Workspace, plan: Correction, control: Control) -> list[str]:
    """Save the case and grade again, as one edit. Return why any answer was left as it was."""
    spec, run_id, topic = plan.spec, plan.run.id, new_id()
    save_cases(workspace, spec.suite.id, [plan.case], topic)  # First, so that no error loses it.
    if not plan.positions:
        return []
    if spec.model:
        require_valid_ceiling(control.ceiling, spec.model)
    secrets = secrets_of(spec.model) if spec.model else {}
    facts = texts_of(workspace, spec.agent) if spec.model else []
    sources = GradingSources(workspace.database, spec, facts)
    graded: list[Result] = []

    async def grade(result: Result, follow_up: FollowUp, model: PaidModel | None) -> None:
        graded.append(await graded_with(plan.graded, result, spec, sources, follow_up, model))

    with closing(claim_run(workspace.database, run_id)) as owned:
        stored = (r for at in plan.positions for r in workspace.history.results(run_id, at))
        work = follow_up_each(
            owned,
            [result for result in stored if result.outcome.answer],
            grade,
            model=spec.model,
            secrets=secrets,
            ceiling=control.ceiling,
            progress=control.progress,
            stopped=control.stopped,
        )
        with using_language(SOURCE_LANGUAGE):
            problems = asyncio.run(work)
        with workspace.edits.making(_("Correct the test"), topic) as editor:
            owned.rewrite(editor.changes, graded)
    return list(map(translated, problems))
