"""The dialog that sets up a CI job for a suite."""

from pathlib import Path

from PySide6.QtWidgets import QApplication, QPlainTextEdit, QWidget

from agenttester.app.ci.job import Service
from agenttester.app.ci.setting_up import CiPlan, baseline_for, plan_ci, repository_of, write_ci
from agenttester.domain.errors import RefusedError
from agenttester.domain.runs.run import Run
from agenttester.gui.hub import Hub
from agenttester.gui.widgets.build import STRETCH, button, hint, is_present, label, named, row
from agenttester.gui.widgets.dialogs import Dialog
from agenttester.gui.widgets.form import Form, FormField
from agenttester.i18n import _


def set_up_ci(hub: Hub, suite_id: str, page: QWidget) -> None:
    def look() -> tuple[Run, Path | None]:
        return baseline_for(hub.workspace, suite_id), repository_of(hub.workspace, suite_id)

    hub.in_background(look, lambda found: _ask(hub, page, *found))


def _ask(hub: Hub, page: QWidget, baseline: Run, repository: Path | None) -> None:
    if not is_present(page):
        return
    services = [(Service.GITHUB, "GitHub Actions"), (Service.GITLAB, "GitLab CI/CD")]
    source = FormField(
        "source",
        _("Install AgentTester from"),
        description=_("A git address, a wheel's address, or a ./path in the repository."),
        example="git+https://example.com/agenttester.git@v1",
    )
    fields = [
        FormField("service", _("Where the job runs"), "choice", choices=services),
        FormField("folder", _("Folder"), "folder", _("The top folder of the git repository.")),
        source,
    ]
    form = Form(fields, {"service": Service.GITHUB, "folder": str(repository or "")})
    agreed: list[tuple[Path, list[str]]] = []  # The files that the user was last asked about.

    def submit(dialog: Dialog) -> None:
        values = form.values()
        if not values["folder"]:
            raise RefusedError(_("Choose the folder of the git repository."))
        choices = Path(values["folder"]), Service(values["service"]), values["source"]

        def work() -> tuple[CiPlan, bool]:
            plan = plan_ci(hub.workspace, baseline, *choices)
            if may_write := not plan.replaced or agreed == [(plan.folder, plan.replaced)]:
                write_ci(plan, overwrite=True)
            return plan, may_write

        hub.background.do(work, lambda outcome: done(*outcome), dialog.refuse)

    def done(plan: CiPlan, is_written: bool) -> None:
        if is_written:
            dialog.finish()
            _show_next_steps(window, plan)
        elif is_present(dialog):
            agreed[:] = [(plan.folder, plan.replaced)]
            question = _("These files exist already. Replace them?")
            dialog.refuse(RefusedError("\n".join([question, *plan.replaced])))
            dialog.confirm.setText(_("Replace files"))

    def edited() -> None:
        if agreed:
            agreed.clear()
            dialog.offer_again(_("Write files"))

    purpose = _("The job asks {agent}, and fails if a case has broken since run {id}.")
    contents = _(
        "The files hold the suite, that run's answers, and the agent's settings and business "
        "facts, but no keys."
    )
    window = page.window()
    dialog = Dialog(
        page,
        _("Set up CI"),
        label(purpose.format(agent=baseline.spec.agent.name, id=baseline.id), wrap=True),
        8,
        form,
        8,
        hint(contents),
        verb=_("Write files"),
        submit=submit,
        width=520,
    )
    form.edited.connect(edited)
    dialog.open()


def _show_next_steps(window: QWidget, plan: CiPlan) -> None:
    steps = named(QPlainTextEdit(plan.next_steps(), readOnly=True), _("Next steps"))
    steps.setTabChangesFocus(True)
    steps.setMinimumHeight(320)
    where = hint(_("The files are in {folder}.").format(folder=plan.folder))
    copy = button(_("Copy"), lambda: QApplication.clipboard().setText(plan.next_steps()))
    Dialog(window, _("Next steps"), where, steps, row(copy, STRETCH), width=640).open()
