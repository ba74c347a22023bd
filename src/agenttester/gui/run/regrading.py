"""Grades, settles or explains a stored run's results without asking its agent again."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtWidgets import QWidget

from agenttester.analysis.causes.diagnosis import undiagnosed
from agenttester.app.agents.asking import Control
from agenttester.app.runs.open_verdicts import calls_to_settle
from agenttester.app.runs.regrading import Regrading, plan_regrading
from agenttester.domain.runs.run import Result, Run
from agenttester.domain.suites.case import GraderName
from agenttester.domain.tone import Tone
from agenttester.engine.run.requirements import model_calls
from agenttester.grading.graders import GRADER_TITLES
from agenttester.gui.estimates import model_calls_note
from agenttester.gui.hub import Hub
from agenttester.gui.paid_calls import call_model
from agenttester.gui.routes import CompareRoute, RunRoute
from agenttester.gui.suite.linking.service import Links
from agenttester.gui.widgets.build import hint, is_present, named
from agenttester.gui.widgets.choice import Choice
from agenttester.gui.widgets.dialogs import Dialog, confirm
from agenttester.i18n import _, ngettext
from agenttester.reports.labels.common import fitness


def grade_again(hub: Hub, run: Run, parent: QWidget, compared_with: Run | None = None) -> None:
    """Offer to grade a run again. With `compared_with`, grade both and open their comparison."""
    offer = partial(_offer_grading, hub, run, parent.window(), compared_with)
    hub.service(Links).before_grading(run.spec.suite.id, offer)


def _offer_grading(hub: Hub, run: Run, parent: QWidget, compared_with: Run | None) -> None:
    runs = [compared_with, run] if compared_with else [run]
    suite = hub.overview.suites.get(run.spec.suite.id, run.spec.suite)
    grader = Choice(_("Grader"), ((n, _(t)) for n, t in GRADER_TITLES.items()), suite.grader)
    cost = named(hint(), _("Estimate"))

    def plans_for(chosen: GraderName) -> list[Regrading]:
        return [plan_regrading(hub.workspace, each, chosen) for each in runs]

    def show_plans(plans: list[Regrading]) -> None:
        paying = (plan for plan in plans if plan.spec.model)
        calls = sum(model_calls(r.case, plan.spec) for plan in paying for r in plan.results)
        paid = _("At most {calls}. What the model has decided before is free.").format(
            calls=model_calls_note(hub.overview, calls)
        )
        if is_present(cost):
            text = paid if calls else _("This costs nothing.")
            cost.setText(f"{text} {plans[0].note}".strip())

    def estimate() -> None:
        hub.background.do(partial(plans_for, grader.value), show_plans, dialog.refuse, "regrading")

    def submit(dialog: Dialog) -> None:
        chosen = grader.value

        def work() -> list[int]:
            ceiling = hub.workspace.settings().ceiling
            return [hub.runner.regrade(plan, ceiling) for plan in plans_for(chosen)]

        hub.edit(work, dialog.closing(show_runs), dialog.refuse)

    def show_runs(run_ids: list[int]) -> None:
        hub.go(CompareRoute(*run_ids) if compared_with else RunRoute(run_ids[0]))

    text = _(
        "The stored answers are graded with the checks and business facts as they are now. "
        "The agent is not asked. That makes a new run, so the earlier verdicts are kept."
    )
    items = (hint(text, Tone.PLAIN), grader, cost)
    dialog = Dialog(parent, _("Grade again"), *items, verb=_("Grade"), submit=submit)
    grader.activated.connect(estimate)
    estimate()
    dialog.open()


def explain_failures(hub: Hub, run: Run, parent: QWidget, position: int | None = None) -> None:
    """Let the model explain all failures once confirmed, or the one at `position` at once."""
    workspace, model, window = hub.workspace, hub.overview.model, parent.window()
    if model is None:
        hub.tell(_("That needs a model. Add one."), Tone.WARN)
        return

    def unexplained_note(n: int) -> str:
        return ngettext("{n} failure was not explained.", "{n} failures were not explained.", n)

    def begin() -> None:

        def work(control: Control) -> list[str]:
            from agenttester.app.runs.follow_ups import explain

            return explain(workspace, run, model, control, position)

        call_model(hub, window, _("Asking the model why"), work, _warn(hub, unexplained_note))

    def ask(results: list[Result]) -> None:
        if results:
            text = _("That takes {calls}.").format(
                calls=model_calls_note(hub.overview, len(results))
            )
            confirm(window, _("Let the model explain the failures?"), text, _("Explain"), begin)
        else:
            hub.tell(_("The model has explained every failure of this run."))

    if position is None:
        hub.in_background(lambda: undiagnosed(workspace.history.results(run.id)), ask)
    else:
        begin()


def ask_model_about(
    hub: Hub, run: Run, parent: QWidget, undecided: Mapping[int, int] | None = None
) -> None:
    """Show the cost, then let the model replace the run's unsure and failed verdicts.

    `undecided` limits it to some undecided results, and gives the calls for each by position.
    """
    workspace, model, window = hub.workspace, hub.overview.model, parent.window()
    if model is None:
        hub.tell(_("That needs a model. Add one."), Tone.WARN)
        return

    def unsettled_note(n: int) -> str:
        return ngettext("{n} result was left as it was.", "{n} results were left as they were.", n)

    def ask(calls: int) -> None:
        if not calls:
            hub.tell(_("This run has no undecided or failed result that the model could settle."))
            return
        text = _(
            "The model grades the undecided and failed answers, and its verdicts take the place of "
            "theirs. The agent is not asked. That takes {calls}."
        )
        if undecided:
            text = _(
                "The model grades the undecided answers. The agent is not asked. "
                "That takes {calls}."
            )
        text = text.format(calls=model_calls_note(hub.overview, calls))
        warning = "" if model.is_fit_to_judge else f"\n\n{fitness(model)}"

        def work(control: Control) -> list[str]:
            from agenttester.app.runs.follow_ups import ask_model

            return ask_model(workspace, run, model, control, undecided)

        done = _warn(hub, unsettled_note)
        begin = partial(call_model, hub, window, _("Asking the model"), work, done)
        confirm(window, _("Ask the model about these?"), text + warning, _("Ask the model"), begin)

    if undecided is None:
        hub.in_background(partial(calls_to_settle, workspace, run), ask)
    else:
        ask(sum(undecided.values()))


def _warn(hub: Hub, note: Callable[[int], str]) -> Callable[[list[str]], None]:
    """Return a callback that shows how many problems there were, and the first of them."""

    def warn(problems: list[str]) -> None:
        if n := len(problems):
            hub.tell(f"{note(n).format(n=n)} {problems[0]}", Tone.WARN)

    return warn
