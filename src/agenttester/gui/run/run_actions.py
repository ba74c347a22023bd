"""What can be done to a stored run, from its page or from the history."""

from collections.abc import Collection

from PySide6.QtWidgets import QMenu, QWidget

from agenttester.app.runs import delete_run, name_run
from agenttester.app.selection import Selection
from agenttester.domain.result import FAILING, UNANSWERED, Verdict
from agenttester.domain.run import LIVE, Run
from agenttester.gui.hub import Hub
from agenttester.gui.places import AtRuns
from agenttester.gui.widgets.build import offer
from agenttester.gui.widgets.dialogs import Dialog, ask_name, confirm
from agenttester.i18n import _, ngettext


def fill_run_menu(hub: Hub, run: Run, parent: QWidget, menu: QMenu) -> None:
    ended = run.status not in LIVE
    offer(menu, _("Name this run…"), lambda: _ask_for_name(hub, run, parent))
    offer(menu, _("Run its cases again"), lambda: run_again(hub, run), enabled=ended)
    offer(
        menu,
        _("Run its failures again"),
        lambda: run_again(hub, run, only=FAILING),
        enabled=ended and run.count(FAILING) > 0,
    )
    offer(
        menu,
        _("Ask errors and interrupted cases again…"),
        lambda: ask_again(hub, run, parent),
        enabled=ended and run.count(UNANSWERED) > 0,
    )
    menu.addSeparator()
    offer(menu, _("Delete run…"), lambda: _delete(hub, run, parent), enabled=ended)


def run_again(
    hub: Hub, run: Run, agent_id: str | None = None, only: Collection[Verdict] = tuple(Verdict)
) -> None:
    """A new run, with the cases and the agent as they are now."""

    def start(verdicts: dict[str, Verdict]) -> None:
        selection = Selection(case_ids=[id_ for id_, was in verdicts.items() if was in only])
        hub.start_run(run.spec.suite.id, agent_id or run.spec.agent.id, selection)

    hub.background.do(lambda: hub.workspace.history.verdicts(run.id), start, hub.complain, "again")


def resume(hub: Hub, run: Run, positions: Collection[int] | None = None) -> None:
    """The cases never begun, or the given ones again. The ceiling counts anew."""

    def work() -> int:
        ceiling = hub.workspace.settings().ceiling
        hub.runner.resume(run.id, ceiling, ask_again=positions is not None, only=positions)
        return run.id

    hub.launch(work)


def ask_again(hub: Hub, run: Run, parent: QWidget, position: int | None = None) -> None:
    def ask(positions: list[int]) -> None:
        n = len(positions)
        confirm(
            window,
            ngettext("Ask {n} case again?", "Ask {n} cases again?", n).format(n=n),
            _(
                "A message that timed out or was interrupted may have reached the agent. "
                "It would then act on it, and charge for it, a second time."
            ),
            _("Ask again"),
            lambda: resume(hub, run, positions),
        )

    def unanswered() -> list[int]:
        results = hub.workspace.history.results(run.id, position)
        return [result.position for result in results if result.verdict in UNANSWERED]

    window = parent.window()
    hub.background.do(unanswered, ask, hub.complain, "again")


def _ask_for_name(hub: Hub, run: Run, parent: QWidget) -> None:
    def submit(dialog: Dialog, name: str) -> None:
        hub.edit(lambda: name_run(hub.workspace, run.id, name), dialog.finish, dialog.refuse)

    ask_name(parent, _("Name this run, such as “prompt v8”"), _("Name it"), run.name, submit)


def _delete(hub: Hub, run: Run, parent: QWidget) -> None:
    confirm(
        parent,
        _("Delete run {id}?").format(id=run.id),
        _("Its answers were paid for, and deleting them cannot be undone."),
        _("Delete run"),
        lambda: hub.edit(lambda: delete_run(hub.workspace, run.id), lambda __: hub.go(AtRuns())),
    )
