"""The Run button, with the likely cost, the release label and the agent beside it."""

from collections.abc import Callable, Collection, Hashable, Sequence
from dataclasses import asdict, replace
from functools import partial

from PySide6.QtWidgets import QLineEdit, QMenu, QWidget
from shiboken6 import isValid

from agenttester.app.runs.selection import Selection
from agenttester.domain.agents.agent import Agent
from agenttester.domain.errors import RefusedError
from agenttester.domain.runs.run import Ceiling
from agenttester.domain.suites.case import Case
from agenttester.domain.suites.expansion import case_id_of, expand_all, result_count
from agenttester.domain.tone import Tone
from agenttester.gui.agent.connecting import connect_agent
from agenttester.gui.estimates import estimate
from agenttester.gui.hub import Hub
from agenttester.gui.routes import TrendRoute
from agenttester.gui.run.repeating import ask_for_repeats
from agenttester.gui.run.variables import ask_for_variables
from agenttester.gui.run.weekly import ceiling_fields, set_up_weekly
from agenttester.gui.suite.agent_picker import run_on_several
from agenttester.gui.suite.suite_picker import run_several
from agenttester.gui.widgets.build import (
    button,
    hint,
    is_present,
    literal,
    menu_button,
    named,
    offer,
    row,
    tooltip,
)
from agenttester.gui.widgets.choice import Choice
from agenttester.gui.widgets.chunked import ROWS_AT_ONCE
from agenttester.gui.widgets.dialogs import Dialog
from agenttester.gui.widgets.form import Form
from agenttester.gui.widgets.text import ElidedLabel
from agenttester.gui.wording import agent_options
from agenttester.i18n import _, ngettext
from agenttester.reports.labels.common import dotted, money


class RunBar(QWidget):
    def __init__(
        self,
        hub: Hub,
        suite_id: str | None,
        selected: Callable[[], Sequence[Case]],
        is_saved: Callable[[], bool],
    ) -> None:
        super().__init__()
        self._hub, self._suite_id, self._selected = hub, suite_id, selected
        self._is_saved = is_saved
        self._ready: list[Case] = []
        self._failures: Collection[str] = ()
        self._estimate = named(ElidedLabel(tone=Tone.MUTED), _("Estimate"))
        self._agents = Choice(_("Agent"), max_width=240)
        self._agents.activated.connect(self._choose_agent)
        self._release = QLineEdit(placeholderText=_("Release (optional)"), maxLength=200)
        named(self._release, _("Release label")).setFixedWidth(168)
        self._release.setToolTip(tooltip(_("The name of the next run, such as “Release 2.4”.")))
        self._connect = button(_("Connect an agent"), lambda: connect_agent(hub, self), "primary")
        self._run = button("", self.run, "primary")
        self._more = menu_button("▾", self._fill_menu, name=_("Other ways to run"))
        choices = (self._release, self._agents)
        self.setLayout(row(self._estimate, *choices, self._connect, self._run, self._more))

    @property
    def agent(self) -> Agent | None:
        return self._hub.overview.agents.get(self._agents.value)

    def show_suite(self, failures: Collection[str], last_agent_id: str | None) -> None:
        agents = self._hub.overview.agents
        self._failures = failures
        self._agents.offer(agent_options(self._hub.overview))
        suite = self._hub.overview.suites.get(self._suite_id or "")
        sample_for = suite.sample_for if suite else ""
        own = [a.id for a in agents.values() if sample_for == (a.kind if a.sample_version else "")]
        candidates = (self._hub.chosen_agents.get(self._suite_id), last_agent_id, *own)
        self._agents.choose(next((id_ for id_ in candidates if id_ in agents), None))

    def show_cases(self, cases: Collection[Case]) -> None:
        self._ready = [case for case in cases if not case.draft]
        self._update()

    def can_run(self, cases: Sequence[Case]) -> bool:
        return self.agent is not None and not all(case.draft for case in cases)

    def run(self, cases: Sequence[Case] | None = None) -> None:
        """Run the given cases, or by default all the ready ones."""
        if self._suite_id and (agent := self.agent) and self._is_saved():
            ids = None if cases is None else [case.id for case in cases]
            self._hub.start_run(
                self._suite_id, agent.id, Selection(case_ids=ids), self._release.text()
            )

    def offer_run(self, menu: QMenu, title: str, cases: Sequence[Case]) -> None:
        ready = [case for case in cases if not case.draft]
        n = result_count(ready)
        count = ngettext("{n} case", "{n} cases", n).format(n=n)
        entry = offer(
            menu, f"{title} ({count})", lambda: self.run(ready), enabled=self.can_run(ready)
        )

        def show(cost: str) -> None:
            if isValid(entry):
                entry.setText(literal(f"{title} ({dotted(count, cost)})"))

        if n > ROWS_AT_ONCE:
            self._estimate_later(ready, show, ("estimate", title))
        else:
            show(self.cost_of(ready))

    def cost_of(self, cases: Sequence[Case]) -> str:
        return estimate(self._hub.overview, self.agent, {self._suite_id or "": cases})

    def _estimate_later(
        self, cases: Sequence[Case], show: Callable[[str], object], key: Hashable
    ) -> None:
        """Estimate many cases on the slow thread, where that delays neither drawing nor edits."""
        hub = self._hub
        work = partial(estimate, hub.overview, self.agent, {self._suite_id or "": cases})
        hub.slow_background.do(work, show, hub.tell_error, key)

    def _show_estimate(self, likely_cost: str) -> None:
        n, settings = result_count(self._ready), self._hub.overview.settings
        calls, cost = settings.ceiling.max_calls, settings.ceiling.max_cost
        self._estimate.setText(
            dotted(
                ngettext("{n} ready", "{n} ready", n).format(n=n),
                likely_cost,
                ngettext("pauses at {n} call", "pauses at {n} calls", calls).format(n=calls)
                if calls
                else "",
                _("pauses at {cost}").format(cost=money(cost, settings.currency)) if cost else "",
            )
        )

    def _take_estimate(self, cases: list[Case], likely_cost: str) -> None:
        if is_present(self) and cases is self._ready:
            self._show_estimate(likely_cost)

    def _update(self) -> None:
        n = result_count(self._ready)
        self._show_estimate("" if n > ROWS_AT_ONCE else self.cost_of(self._ready))
        if n > ROWS_AT_ONCE:
            self._estimate_later(self._ready, partial(self._take_estimate, self._ready), "estimate")
        title = ngettext("Run {n} case", "Run {n} cases", n).format(n=n) if n else _("Run")
        self._run.setText(f"▶ {title}")
        self._run.setEnabled(self.can_run(self._ready))
        self._connect.setVisible(self.agent is None)
        for widget in (self._release, self._agents, self._run, self._more):
            widget.setVisible(self.agent is not None)

    def _choose_agent(self) -> None:
        self._hub.chosen_agents[self._suite_id] = self._agents.value
        self._hub.changed.emit()

    def _fill_menu(self, menu: QMenu) -> None:
        self.offer_run(menu, _("Run the selection"), self._selected())
        hub, suite_id, agent_id = self._hub, self._suite_id or "", self._agents.value
        suite, with_failures = (
            hub.overview.suites.get(suite_id),
            set(map(case_id_of, self._failures)),
        )
        cases = [case for case in self._ready if case.id in with_failures]
        rows = expand_all(cases, suite) if suite else []
        failed = [case for case in rows if case.id in self._failures]
        self.offer_run(menu, _("Run the last run's failures"), failed)
        run_suites = partial(run_several, hub, agent_id, self._release.text(), self)
        offer(menu, _("Run several suites…"), run_suites, enabled=bool(hub.overview.suites))
        ready = bool(self._ready)
        offer(menu, _("Run with repeats…"), self._ask_for_repeats, enabled=ready)
        offer(menu, _("Run with other variables…"), self._ask_for_variables, enabled=ready)
        several = ready and len(hub.overview.agents) > 1
        offer(menu, _("Run on several agents…"), self._ask_for_agents, enabled=several)
        menu.addSeparator()
        offer(menu, _("Run weekly…"), self._set_up_weekly, enabled=bool(suite_id))
        offer(menu, _("Set a ceiling…"), self._ask_for_ceiling)
        history = partial(hub.go, TrendRoute(suite_id))
        offer(menu, _("History of this suite"), history, enabled=bool(suite_id))

    def _set_up_weekly(self) -> None:
        if suite := self._hub.overview.suites.get(self._suite_id or ""):
            calls = sum(len(case.steps) for case in expand_all(self._ready, suite))
            set_up_weekly(self._hub, self, suite.id, self._agents.value, 2 * calls)

    def _ask_for_agents(self) -> None:
        if self._suite_id and self._is_saved():
            agent_id, name = self._agents.value, self._release.text()
            run_on_several(self._hub, self._suite_id, self._ready, agent_id, name, self)

    def _ask_for_variables(self) -> None:
        hub, agent, name = self._hub, self.agent, self._release.text()
        if self._is_saved() and agent and (suite := hub.overview.suites.get(self._suite_id or "")):
            ask_for_variables(
                hub,
                self,
                suite,
                agent,
                lambda own: hub.start_run(suite.id, agent.id, Selection(variables=own), name),
            )

    def _ask_for_repeats(self) -> None:
        hub, suite_id, agent_id = self._hub, self._suite_id, self._agents.value
        if suite_id and self._is_saved():
            ask_for_repeats(
                hub,
                self,
                _("Run with repeats"),
                _("An agent may answer differently each time. Repeats show which cases are flaky."),
                suite_id=suite_id,
                agent_id=agent_id,
                cases=self._ready,
                start=lambda n: hub.start_run(
                    suite_id, agent_id, Selection(repeat=n), self._release.text()
                ),
            )

    def _ask_for_ceiling(self) -> None:
        hub, settings = self._hub, self._hub.overview.settings
        form = Form(ceiling_fields(hub), asdict(settings.ceiling))

        def submit(dialog: Dialog) -> None:
            values = form.values()
            if any(value is not None and value <= 0 for value in values.values()):
                raise RefusedError(_("A ceiling must be more than 0. Leave it empty for none."))
            changed = replace(settings, ceiling=Ceiling(**values))
            hub.edit(partial(hub.workspace.save_settings, changed), dialog.finish, dialog.refuse)

        text = _(
            "Each run in this workspace pauses before it would go over the ceiling, and you "
            "decide whether it goes on. Leave both empty for no ceiling."
        )
        Dialog(self, _("Ceiling"), hint(text), form, verb=_("Set"), submit=submit).open()
