"""`ci`."""

from pathlib import Path
from typing import Annotated

from agenttester.app.ci.job import Service
from agenttester.app.ci.setting_up import baseline_for, plan_ci, write_ci
from agenttester.app.suites.suites import find_suite
from agenttester.cli.options import SuiteArgument, WorkspaceOption, option, switch
from agenttester.cli.output import say
from agenttester.cli.workspace import open_workspace
from agenttester.i18n import _


def set_up_ci(
    suite_name: SuiteArgument,
    out: Annotated[Path, option("--out", "FOLDER", _("The top folder of the git repository."))],
    service: Annotated[
        Service, option("--for", "github|gitlab", _("Where the job runs."), case_sensitive=False)
    ] = Service.GITHUB,
    source: Annotated[
        str, option("--source", "ADDRESS", _("Where the job installs AgentTester from."))
    ] = "",
    reference: Annotated[
        str | None, option("--against", "RUN", _("The run to compare with, if not the baseline."))
    ] = None,
    overwrite: Annotated[bool, switch("--overwrite", _("Replace files that exist."))] = False,
    folder: WorkspaceOption = None,
) -> None:
    with open_workspace(folder) as workspace:
        baseline = baseline_for(workspace, find_suite(workspace, suite_name).id, reference)
        plan = plan_ci(workspace, baseline, out, service, source)
    write_ci(plan, overwrite=overwrite)
    text = _("The job asks {agent}, and fails if a case has broken since run {id}.")
    say(text.format(agent=baseline.spec.agent.name, id=baseline.id))
    say()
    say(plan.next_steps())
