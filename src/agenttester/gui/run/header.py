"""The top of a run's page: what it is, how far it is, and the one thing to do next."""

from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QApplication, QMenu, QWidget

from agenttester.app.runs.runs import against_baseline
from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.report_draft import ReportSubject
from agenttester.domain.runs.result import Verdict
from agenttester.domain.runs.run import Run, RunStatus
from agenttester.domain.suites.case import GraderName
from agenttester.domain.tone import Tone
from agenttester.grading.graders import asks_model, uses_pack
from agenttester.gui.graders.meaning_pack import install_pack
from agenttester.gui.hub import Hub
from agenttester.gui.page import back_button
from agenttester.gui.routes import AgentRoute, CompareRoute, ReportRoute
from agenttester.gui.run import run_actions
from agenttester.gui.run.progress import RunProgressBar
from agenttester.gui.run.regrading import ask_model_about, grade_again
from agenttester.gui.run.state import RunState
from agenttester.gui.widgets.build import (
    STRETCH,
    Action,
    button,
    column,
    label,
    literal,
    menu_button,
    named,
    offer,
    row,
    timer,
)
from agenttester.gui.widgets.messages import Banner
from agenttester.gui.widgets.text import ElidedLabel
from agenttester.gui.wording import (
    agent_name,
    is_guided_sample,
    moment,
    regrade_note,
    run_title,
)
from agenttester.i18n import _, ngettext, translated
from agenttester.reports.labels.common import (
    dotted,
    duration,
    fallback_note,
    money,
    recheck_note,
    run_mark,
    status_word,
    tally,
    variables_note,
)
from agenttester.reports.labels.comparison import MOODS, baseline_line, summarise
from agenttester.reports.labels.rates import identical_reply_notes
from agenttester.reports.labels.set_up import set_up_note

Offer = tuple[str, Action]

_MOST_SET_UPS = 3


class BaselineNote(NamedTuple):
    text: str
    tone: Tone
    details: CompareRoute


def baseline_note(workspace: Workspace, run: Run) -> BaselineNote | None:
    """Compare a run with its baseline. This reads every case, so call it in the background."""
    if (comparison := against_baseline(workspace, run)) is None:
        return None
    details = CompareRoute(comparison.before.id, comparison.after.id)
    return BaselineNote(baseline_line(comparison), MOODS[summarise(comparison).mood], details)


class RunHeader(QWidget):
    def __init__(self, hub: Hub, review: QWidget) -> None:
        super().__init__()
        self._hub = hub
        self._run: Run | None = None
        self._action: Action | None = None
        self._comparison: Offer | None = None
        self._title = ElidedLabel(role="title")
        self._subtitle = ElidedLabel(tone=Tone.MUTED)
        self._variables = named(ElidedLabel(tone=Tone.MUTED), _("Variables of this run"))
        self._status = named(label(tone=Tone.MUTED), _("Run status"))
        self._primary = button("", self._press, "primary")
        enable = partial(self._primary.setEnabled, True)
        self._cooldown = timer(self, QApplication.doubleClickInterval(), enable, once=True)
        self._progress = RunProgressBar()
        self._count = named(label(role="strong"), _("Cases done"))
        self._banner = Banner(_("Note"))
        more = menu_button("⋯", self._fill_menu, name=_("More actions"))
        self._report = button(_("Report"), self._open_report)
        self._set_up = Banner(_("Set-up"))
        self._identical = Banner(_("Identical replies"))
        self._baseline = Banner(_("Baseline"))
        tools = (review, self._report, self._primary, more)
        top = row(back_button(hub), self._title, self._subtitle, STRETCH, *tools)
        progress = row(self._progress, self._count, self._status)
        banners = self._set_up, self._identical, self._banner, self._baseline
        self.setLayout(column(top, progress, self._variables, *banners))
        self._variables.hide()
        self._primary.hide()
        self._report.hide()

    def show_baseline(self, note: BaselineNote | None) -> None:
        if note:
            details = partial(self._hub.go, note.details)
            self._baseline.say(note.text, note.tone, (_("Details"), details))
        else:
            self._baseline.say("")

    def show_run(self, state: RunState, previous: Run | None) -> None:
        run = self._run = state.run
        self._title.setText(run_title(run))
        on_agent = _("on {agent}").format(agent=agent_name(run.spec.agent))
        n = run.spec.repeat
        repeats = ngettext("{n} time each", "{n} times each", n).format(n=n) if n > 1 else ""
        self._subtitle.setText(
            dotted(
                _("Run {id}").format(id=run.id),
                run.spec.suite.name if run.name else "",
                regrade_note(run) or recheck_note(run) or on_agent,
                moment(run.started_at),
                repeats,
                run_mark(run),
            )
        )
        self._variables.setText(variables := variables_note(run))
        self._variables.setVisible(bool(variables))
        self._report.setVisible(not state.live)
        self._status.setText(self._status_of(state))
        self._progress.show_counts(run.counts)
        self._count.setText(_("{done} of {total}").format(done=state.done, total=run.total))
        self._comparison = None if state.live else self._comparison_with(previous, run)
        title, self._action = self._next_step(state) or ("", None)
        self._primary.setText(literal(title))
        self._primary.setVisible(self._action is not None)
        self._show_note(state)
        notes = identical_reply_notes(state.replies.identical_replies())
        self._identical.say("\n".join(notes), Tone.WARN)
        compare = None if self._comparison and self._comparison[0] == title else self._comparison
        notes = [set_up_note(failure, " · ") for failure in state.set_ups.failures()]
        self._set_up.say("\n".join(notes[:_MOST_SET_UPS]), Tone.BAD, compare)

    def _open_report(self) -> None:
        if self._run:
            self._hub.go(ReportRoute(ReportSubject.of_run(self._run.id)))

    def _fill_menu(self, menu: QMenu) -> None:
        if self._comparison:
            offer(menu, *self._comparison)
        if self._run:
            run_actions.fill_run_menu(self._hub, self._run, self, menu)

    def _press(self) -> None:
        """Disable the button briefly, so that a double click cannot trigger its next action too."""
        self._primary.setEnabled(False)
        self._cooldown.start()
        if self._action:
            self._action()

    def _status_of(self, state: RunState) -> str:
        run, left = state.run, state.seconds_left()
        cost = money(run.cost, self._hub.overview.settings.currency)
        if not (run.cost or run.spec.agent.price.known):
            cost = ngettext("{n} call", "{n} calls", run.calls).format(n=run.calls)
        if not state.live:
            return dotted(status_word(run.status), cost)
        return dotted(
            _("Stopping") if self._hub.runner.is_stopping(run.id) else status_word(run.status),
            _("{cost} so far").format(cost=cost),
            _("about {time} left").format(time=duration(max(left, 1))) if left else "",
        )

    def _next_step(self, state: RunState) -> Offer | None:
        hub, run = self._hub, state.run
        if state.live:
            stopping = hub.runner.is_stopping(run.id)
            title = _("Abandon the calls") if stopping else _("Stop")
            return (
                (f"■ {title}", partial(hub.runner.stop, run.id))
                if self._is_running_here(run)
                else None
            )
        if (n := run.counts[Verdict.NOT_RUN] + state.set_ups.held_up) and not run.imported_at:
            title = ngettext("Resume: {n} case left", "Resume: {n} cases left", n).format(n=n)
            return f"▶ {title}", partial(run_actions.resume, hub, run, self)
        if second_version := self._second_version(run):
            title = _("Run on version 2")
            return f"▶ {title}", partial(run_actions.run_again, hub, run, second_version)
        return self._comparison

    def _comparison_with(self, previous: Run | None, run: Run) -> Offer | None:
        if not previous:
            return None
        compare = partial(self._hub.go, CompareRoute(previous.id, run.id))
        if previous.id == run.spec.regrade_of:
            return _("Compare with the earlier verdicts"), compare
        return _("Compare with the run before"), compare

    def _is_running_here(self, run: Run) -> bool:
        return run.id in self._hub.live_runs

    def _second_version(self, run: Run) -> str | None:
        """Return the id of the sample agent's version 2, if this run was on version 1."""
        first = is_guided_sample(run.spec.agent) and run.spec.agent.sample_version == 1
        agents = self._hub.overview.agents.values() if first and not run.spec.regrade_of else ()
        return next((agent.id for agent in agents if agent.sample_version == 2), None)

    def _show_note(self, state: RunState) -> None:
        hub, run = self._hub, state.run
        ask_again = (_("Ask again…"), partial(run_actions.ask_again, hub, run, self))
        regrade = (_("Grade again…"), partial(grade_again, hub, run, self))
        if state.live:
            if hub.runner.is_stopping(run.id):
                note = _("Nothing more is sent. Answers that are on their way are waited for.")
            elif not self._is_running_here(run):
                note = _("Another window or the command line is running this. Stop it there.")
            elif run.status is RunStatus.QUEUED and min(hub.live_runs, default=run.id) < run.id:
                note = _("In the queue: earlier runs are using this agent's concurrency limit.")
            else:
                note = ""
            self._banner.say(note)
        elif run.imported_at:
            self._banner.say(translated(run.reason), Tone.WARN)
        elif n := run.counts[Verdict.INTERRUPTED]:
            unknown = ngettext(
                "{n} case was sent, outcome unknown. It is sent again only if you ask.",
                "{n} cases were sent, outcome unknown. They are sent again only if you ask.",
                n,
            )
            note = f"{translated(run.reason)} {unknown.format(n=n)}".strip()
            self._banner.say(note, Tone.WARN, ask_again)
        elif run.reason:
            agent_id = run.spec.agent.id
            fixable = run.counts[Verdict.ERROR] and agent_id in hub.overview.agents
            settings = (_("Agent's settings"), partial(hub.go, AgentRoute(agent_id)))
            self._banner.say(translated(run.reason), Tone.WARN, settings if fixable else None)
        elif n := run.counts[Verdict.ERROR] - state.set_ups.held_up:
            errors = ngettext(
                "{n} case ended in an error, so it has no verdict.",
                "{n} cases ended in an error, so they have no verdict.",
                n,
            )
            self._banner.say(errors.format(n=n), Tone.WARN, ask_again)
        elif state.with_check_errors:
            note = _("Some checks ended in an error. Grading again does not ask the agent.")
            self._banner.say(note, Tone.WARN, regrade)
        elif run.status is RunStatus.FINISHED and self._second_version(run):
            note = _("Version 1 of the sample: {tally}. Version 2 has changes. Did they break it?")
            self._banner.say(note.format(tally=tally(run.counts)))
        elif state.fallen_back:
            causes = [state.results[at].outcome.fallback_cause for at in sorted(state.fallen_back)]
            self._banner.say(fallback_note(causes), Tone.WARN, regrade)
        elif (n := len(state.unsure)) and (better := self._better_grader(run)):
            note = ngettext("{n} result is undecided.", "{n} results are undecided.", n)
            self._banner.say(note.format(n=n), offer=better)
        else:
            self._banner.say("")

    def _better_grader(self, run: Run) -> Offer | None:
        hub = self._hub
        if asks_model(GraderName.AUTO, hub.overview.model):
            return _("Ask the model about these…"), partial(ask_model_about, hub, run, self)
        if run.spec.suite.grader is GraderName.AUTO and not uses_pack(GraderName.AUTO):
            return _("Get the Meaning pack to grade them"), partial(install_pack, hub, self)
        return None
