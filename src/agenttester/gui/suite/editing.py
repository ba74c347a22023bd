"""The context that the editors on one suite's page share."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from agenttester.app.suites.editing import change_suite
from agenttester.app.suites.preflight import CaseWarning, warnings_for
from agenttester.domain.agents.agent import Agent
from agenttester.domain.runs.run import PastVerdict
from agenttester.domain.suites.case import Case, GraderName, Suite
from agenttester.domain.suites.changes import Change, with_changes
from agenttester.domain.suites.helper import HelperKind
from agenttester.domain.variables import Variable, in_force
from agenttester.gui.hub import Hub
from agenttester.gui.suite.linking.service import Links
from agenttester.gui.suite.reuse.pending import PendingChanges


class Editing:
    def __init__(self, hub: Hub, suite_id: str, *, on_page: bool = False) -> None:
        """Editors that are not `on_page` stand in a dialog, and offer no links."""
        self.hub, self.suite_id, self.on_page = hub, suite_id, on_page
        self.agent: Agent | None = None
        self.known: Mapping[str, Sequence[str]] = {}  # Tools, slots and the like.
        self.verdicts: Mapping[str, Sequence[PastVerdict]] = {}  # By a case's or a data row's id.
        self._pending: PendingChanges[Suite] = PendingChanges(hub)

    @property
    def suite(self) -> Suite:
        """The suite, with the changes that are still being saved."""
        stored = self.hub.overview.suites.get(self.suite_id)
        return self._pending.shown(stored) if stored else Suite(id="", name="")

    @property
    def grader(self) -> GraderName:
        return self.suite.grader

    @property
    def variables(self) -> dict[str, Variable]:
        return in_force(self.suite.variables, self.agent.variables if self.agent else ())

    def helper_names(self, kind: HelperKind) -> list[str]:
        return [helper.name for helper in self.hub.overview.helpers.values() if helper.kind is kind]

    def warnings_for(self, case: Case) -> list[CaseWarning]:
        return warnings_for(case, self.agent, self.hub.overview, self.suite, self.known)

    def save(self, change: Change[Suite], label: str, topic: str | None) -> None:
        """Save a change to the suite as an editor showed it.

        There is no refresh, which would be slow at every keystroke.
        """
        hub, links = self.hub, self.hub.service(Links)

        def store(typed: Change[Suite]) -> None:
            links.guard_typed_in_suite(typed)
            change_suite(hub.workspace, typed, label, topic)

        def stored() -> None:
            if suite := (suites := hub.overview.suites).get(self.suite_id):
                suites = suites | {suite.id: with_changes(suite, [change])}
                hub.overview = replace(hub.overview, suites=suites)

        self._pending.save(change, store, stored)
