"""What can be done to a stored run, from its page or from the history."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from agenttester.app.runs.runs import baseline_warning, delete_run, mark_baseline, name_run, pin_run
from agenttester.app.runs.selection import Selection
from agenttester.domain.report_draft import ReportSubject
from agenttester.domain.runs.attempts import by_case
from agenttester.domain.runs.fingerprint import revealed_by
from agenttester.domain.runs.result import FAILING, UNANSWERED, Verdict
from agenttester.domain.runs.run import LIVE, Result, Run
from agenttester.gui.compare.breakdown import show_breakdown
from agenttester.gui.hub import Hub
from agenttester.gui.routes import ReportRoute, RunsRoute, TrendRoute
from agenttester.gui.run.regrading import ask_model_about, explain_failures, grade_again
from agenttester.gui.run.run_files import offer_run_export
from agenttester.gui.widgets.build import offer
from agenttester.gui.widgets.dialogs import Dialog, ask_name, confirm, show_raw
from agenttester.i18n import _, ngettext
from agenttester.reports.labels.common import revealed_word


def fill_run_menu(hub: Hub, run: Run, parent: QWidget, menu: QMenu) -> None:
    def add(title: str, action: Callable[[Hub, Run, QWidget], None], enabled: bool = True) -> None:
        offer(menu, title, partial(action, hub, run, parent), enabled=enabled)

    ended = run.status not in LIVE
    if run.id in hub.live_runs:
        offer(menu, _("Stop"), lambda: stop(hub, [run.id]))
    add(_("Name this run…"), _ask_for_name)
    _add_keep_and_export_items(hub, run, parent, menu)
    menu.addSeparator()
    add(_("By priority and tag…"), _show_breakdown)
    offer(menu, _("History of this suite"), lambda: hub.go(TrendRoute(run.spec.suite.id)))
    add(_("The agent at the time…"), _show_agent)
    menu.addSeparator()
    askable = ended and not run.imported_at
    failed, unanswered = run.count(FAILING) > 0, run.count(UNANSWERED) > 0
    unsettled = run.count({Verdict.FAILED, Verdict.UNDECIDED}) > 0
    offer(menu, _("Run its cases again"), partial(run_again, hub, run), enabled=askable)
    failures_again = partial(run_again, hub, run, only=FAILING)
    offer(menu, _("Run its failures again"), failures_again, enabled=askable and failed)
    add(_("Ask errors and interrupted cases again…"), ask_again, askable and unanswered)
    menu.addSeparator()
    add(_("Grade again…"), grade_again, ended)
    add(_("Ask the model about these…"), ask_model_about, ended and unsettled)
    add(_("Let the model explain the failures…"), explain_failures, ended and failed)
    menu.addSeparator()
    add(_("Delete run…"), _delete, ended)


def stop(hub: Hub, run_ids: Collection[int]) -> None:
    """Stop the runs, skipping those already stopping, since a second stop abandons calls."""
    for run_id in run_ids:
        if not hub.runner.is_stopping(run_id):
            hub.runner.stop(run_id)


def run_again(
    hub: Hub, run: Run, agent_id: str | None = None, only: Collection[Verdict] = tuple(Verdict)
) -> None:
    """Start a new run of the same cases, using the current version of the cases and the agent."""

    def start(verdicts: dict[str, Verdict]) -> None:
        case_ids = [id_ for id_, was in verdicts.items() if was in only]
        picked = run.spec.picked or len(only) < len(Verdict)
        selection = Selection(
            case_ids=case_ids, repeat=run.spec.repeat, picked=picked, variables=run.spec.variables
        )
        hub.start_run(run.spec.suite.id, agent_id or run.spec.agent.id, selection)

    hub.in_background(lambda: hub.workspace.history.verdicts(run.id), start, "again")


def resume(hub: Hub, run: Run, parent: QWidget) -> None:
    """Run the cases that were never started. The ceiling starts again from zero."""
    go_on = partial(_resume, hub, run)
    if _set_up_has_changed(hub, run) and not run.spec.regrade_of:
        text = _(
            "One run never mixes two set-ups, so it would go on with the settings and instructions "
            "that it began with. To try your changes, start a new run from the suite."
        )
        confirm(parent, _("The agent has changed"), text, _("Resume as it was"), go_on)
    else:
        go_on()


def ask_again(hub: Hub, run: Run, parent: QWidget, position: int | None = None) -> None:
    def ask(results: list[Result]) -> None:
        ungraded = [result.position for result in results if _grading_was_cut_off(run, result)]
        n = len(ungraded or results)
        title = ngettext("Ask {n} case again?", "Ask {n} cases again?", n).format(n=n)
        if ungraded:
            text = _("Only the model is asked. It may already have charged for these calls.")
            confirm(window, title, text, _("Ask again"), lambda: _resume(hub, run, ungraded))
            return
        text = _(
            "A message that timed out or was interrupted may have reached the agent. "
            "It would then act on it, and charge for it, a second time. A conversation begins "
            "again at its first step."
        )
        if run.spec.regrade_of or _set_up_has_changed(hub, run):
            why = (
                _("This run only grades stored answers, so they go into a new run.")
                if run.spec.regrade_of
                else _("You have changed the agent since, so they go into a new run.")
            )
            selection = Selection(
                case_ids=[result.case.id for result in results], variables=run.spec.variables
            )
            start = partial(hub.start_run, run.spec.suite.id, run.spec.agent.id, selection)
            confirm(window, title, f"{text} {why}", _("Ask in a new run"), start)
        else:
            positions = [result.position for result in results]
            confirm(window, title, text, _("Ask again"), lambda: _resume(hub, run, positions))

    def unanswered() -> list[Result]:
        results = hub.workspace.history.results(run.id, position)
        return [result for result in results if result.verdict in UNANSWERED]

    window = parent.window()
    hub.in_background(unanswered, ask, "again")


def _grading_was_cut_off(run: Run, result: Result) -> bool:
    is_cut_off = bool(run.spec.regrade_of) and result.verdict is Verdict.INTERRUPTED
    return is_cut_off and result.outcome.earlier[0].verdict is not Verdict.INTERRUPTED


def _add_keep_and_export_items(hub: Hub, run: Run, parent: QWidget, menu: QMenu) -> None:
    workspace, ended = hub.workspace, run.status not in LIVE
    marked = _("Later runs of this suite show their difference from this one.")
    marked = f"{marked} {baseline_warning(run)}".strip()
    mark = partial(mark_baseline, workspace, run, not run.baseline)
    if run.baseline:
        offer(menu, _("Remove the baseline mark"), lambda: hub.edit(mark))
    else:
        offer(menu, _("Mark as baseline"), lambda: hub.edit_and_tell(mark, marked), enabled=ended)
    pin = partial(pin_run, workspace, run.id, not run.pinned)
    offer(menu, _("Unpin") if run.pinned else _("Pin, to keep it for good"), lambda: hub.edit(pin))
    report = ReportRoute(ReportSubject.of_run(run.id))
    offer(menu, _("Report"), partial(hub.go, report), enabled=ended)
    export = partial(offer_run_export, hub, parent, run)
    offer(menu, _("Export run, for a colleague…"), export, enabled=ended)


def _show_breakdown(hub: Hub, run: Run, parent: QWidget) -> None:
    window, note = parent.window(), _("Of the graded cases. A few cases prove little.")
    hub.in_background(
        lambda: list(by_case(hub.workspace.history.results(run.id)).values()),
        lambda cases: show_breakdown(hub, window, [_("Passed")], [cases], note),
    )


def _set_up_has_changed(hub: Hub, run: Run) -> bool:
    """Return whether the agent was edited since the run began. False if it has no answer yet."""
    was, now = run.spec.agent, hub.overview.agents.get(run.spec.agent.id)
    if now is None or run.count(UNANSWERED | {Verdict.NOT_RUN}) == run.total:
        return False
    return (was.settings, was.instructions) != (now.settings, now.instructions)


def _resume(hub: Hub, run: Run, positions: Collection[int] | None = None) -> None:
    def work() -> None:
        ceiling = hub.workspace.settings().ceiling_for(run.spec.agent)
        hub.runner.resume(run.id, ceiling, ask_again=positions is not None, only=positions)

    hub.launch(work)


def _ask_for_name(hub: Hub, run: Run, parent: QWidget) -> None:
    def submit(dialog: Dialog, name: str) -> None:
        hub.edit(lambda: name_run(hub.workspace, run.id, name), dialog.finish, dialog.refuse)

    ask_name(parent, _("Name this run, such as “prompt v8”"), _("Name it"), run.name, submit)


def _show_agent(hub: Hub, run: Run, parent: QWidget) -> None:
    agent, window = run.spec.agent, parent.window()

    def show(revealed: dict[str, list[str]]) -> None:
        settings = {"kind": agent.kind, **{k: v for k, v in agent.settings.items() if v}}
        parts = {
            _("Settings"): [f"{name}: {value}" for name, value in settings.items()],
            _("Reported by the platform"): [
                f"{revealed_word(name)}: {', '.join(values)}" for name, values in revealed.items()
            ],
            _("Business facts"): [f"{facts.title} ({facts.digest[:8]})" for facts in agent.facts],
            _("Instructions"): [agent.instructions],
        }
        texts = ("\n".join((title.upper(), *lines)) for title, lines in parts.items() if any(lines))
        show_raw(window, _("The agent at the time"), "\n\n".join(texts))

    hub.in_background(lambda: revealed_by(hub.workspace.history.results(run.id)), show)


def _delete(hub: Hub, run: Run, parent: QWidget) -> None:
    def delete() -> None:
        hub.edit(partial(delete_run, hub.workspace, run.id), lambda __: hub.go(RunsRoute()))

    text = _("Its answers were paid for, and deleting them cannot be undone.")
    confirm(parent, _("Delete run {id}?").format(id=run.id), text, _("Delete run"), delete)
