"""When a suite is due for another run, and its weekly runs."""

from dataclasses import replace
from datetime import UTC, datetime

from agenttester.app.runs.runner import Runner
from agenttester.app.runs.selection import Selection
from agenttester.app.workspace.names import with_id
from agenttester.app.workspace.overview import overview_of
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.errors import RefusedError
from agenttester.domain.runs.fingerprint import fingerprint_of
from agenttester.domain.runs.run import Ceiling
from agenttester.domain.runs.schedule import WEEK, Schedule
from agenttester.engine.calls.budget import require_valid_ceiling
from agenttester.i18n import _, ngettext
from agenttester.store.library import Editor

_RUNS_LOOKED_AT = 30


def staleness(workspace: Workspace, suite_id: str) -> str:
    """Return why the suite's last results may be out of date, or an empty string."""
    run = workspace.history.latest(suite_id)
    for __ in range(_RUNS_LOOKED_AT):
        if run and (run.spec.picked or run.spec.regrade_of):
            run = workspace.history.latest(suite_id, before=run.id)
    with workspace.reading() as library:
        agent = next((a for a in library.agents() if run and a.id == run.spec.agent.id), None)
    if not (run and agent):
        return ""
    if fingerprint_of(agent) != fingerprint_of(run.spec.agent):
        return _("{agent} has changed since this suite's last run.").format(agent=agent.name)
    if (age := datetime.now(UTC) - run.started_at) >= WEEK:
        text = ngettext(
            "This suite last ran {n} day ago.", "This suite last ran {n} days ago.", age.days
        )
        return text.format(n=age.days)
    return ""


def schedule_of(workspace: Workspace, suite_id: str) -> Schedule | None:
    with workspace.reading() as library:
        return next((each for each in library.schedules() if each.suite_id == suite_id), None)


def run_weekly(workspace: Workspace, suite_id: str, agent_id: str, ceiling: Ceiling) -> Schedule:
    """Schedule a weekly run. The first is due in a week; an existing schedule keeps its date."""
    limits = [limit for limit in (ceiling.max_calls, ceiling.max_cost) if limit is not None]
    if not limits or min(limits) <= 0:
        raise RefusedError(_("Nobody watches a weekly run, so it needs a ceiling above 0."))
    old = schedule_of(workspace, suite_id)
    due_at = old.due_at if old else datetime.now(UTC) + WEEK
    schedule = Schedule(suite_id=suite_id, agent_id=agent_id, ceiling=ceiling, due_at=due_at)
    with workspace.edits.making(_("Run weekly")) as editor:
        require_valid_ceiling(ceiling, with_id(editor.agents(), agent_id))
        editor.put_schedule(schedule)
    return schedule


def stop_weekly(workspace: Workspace, suite_id: str) -> None:
    with workspace.edits.making(_("Stop running weekly")) as editor:
        editor.remove_schedule(suite_id)


def start_due_runs(workspace: Workspace, runner: Runner, now: datetime) -> list[str]:
    """Start the weekly runs that are due, and return notes. Missed weeks cause only one run."""
    notes = []
    for schedule in _claim_due(workspace, now):
        from agenttester.app.linking.syncing import sync  # It loads the readers of files.

        link = sync(workspace, schedule.suite_id)
        if link and link.arrival:
            text = _("From {file}: {news}")
            notes.append(text.format(file=link.path.name, news=link.arrival.sentence()))
        overview = overview_of(workspace)
        if not (suite := overview.suites.get(schedule.suite_id)):
            continue
        try:
            if not (agent := overview.agents.get(schedule.agent_id)):
                raise RefusedError(_("Its agent has been deleted."))
            if link and link.may_be_stale:
                raise RefusedError(
                    _("The suite may differ from {file}.").format(file=link.path.name)
                )
            runner.start(suite, agent, Selection(), schedule.ceiling, name=_("Weekly run"))
        except RefusedError as error:
            text = _("The weekly run of “{suite}” did not start. {reason}")
            notes.append(text.format(suite=suite.name, reason=error))
        else:
            notes.append(_("The weekly run of “{suite}” has started.").format(suite=suite.name))
    return notes


def _claim_due(workspace: Workspace, now: datetime) -> list[Schedule]:
    """Return the due schedules, advanced first so that no crash or second window runs one twice."""
    with workspace.reading() as library:
        if all(schedule.due_at > now for schedule in library.schedules()):
            return []
    with workspace.database.writing() as connection:
        editor = Editor(connection)
        due = [schedule for schedule in editor.schedules() if schedule.due_at <= now]
        for schedule in due:
            editor.put_schedule(replace(schedule, due_at=now + WEEK))
    return due
