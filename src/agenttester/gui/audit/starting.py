"""The dialogs that show a ceiling before anything is paid for."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from agenttester.app.agents.live_agents import live_warning
from agenttester.app.audits.audits import (
    all_audits,
    find_audit,
    new_draft,
    public_titles,
    ready_to_resume,
    require_complete,
    same_plan_again,
    store_draft,
)
from agenttester.app.audits.running import require_keepable_ceilings
from agenttester.domain.audits.audit import Audit
from agenttester.domain.audits.ceiling import Ceilings, journey_ceilings, planning_ceilings
from agenttester.domain.audits.plan import Basis, Plan
from agenttester.domain.errors import RefusedError
from agenttester.domain.runs.run import Ceiling
from agenttester.domain.tone import Tone
from agenttester.gui.audit.service import Audits
from agenttester.gui.hub import Hub
from agenttester.gui.routes import AuditsRoute
from agenttester.gui.widgets.build import (
    Pane,
    card,
    column,
    hint,
    is_present,
    label,
    literal,
    named,
    row,
    section,
)
from agenttester.gui.widgets.choice import Choice
from agenttester.gui.widgets.dialogs import Dialog
from agenttester.gui.widgets.text import Field
from agenttester.gui.wording import agent_options
from agenttester.i18n import _
from agenttester.reports.labels.audit import basis_sentence, ceiling_lines


def plan_audit(hub: Hub, parent: QWidget) -> None:
    agents, models = _choices(hub)
    public = Field(
        _("What customers see"), "", _("What the business offers, its greeting, its buttons"), 3, 6
    )
    facts, boxes = Pane(_("Public facts")), dict[str, QCheckBox]()
    facts.setMaximumHeight(96)
    history, ceiling = named(hint(), _("History")), named(label(wrap=True), _("Ceiling"))

    def drafter() -> Callable[[], Audit]:
        return partial(
            new_draft,
            hub.workspace,
            hub.overview.agents[agents.value],
            hub.overview.models[models.value],
            public_text=public.text(),
            public_facts=[title for title, box in boxes.items() if box.isChecked()],
        )

    def ceilings() -> Ceilings:
        return planning_ceilings(Plan(), hub.overview.models[models.value], Ceilings())

    def show_draft(draft: Audit) -> None:
        if is_present(ceiling):
            history.setText(basis_sentence(Basis.of(draft.words)))
            ceiling.setText(_ceiling_text(hub, draft, ceilings()))
            dialog.confirm.setEnabled(True)
            dialog.resize(dialog.width(), dialog.heightForWidth(dialog.width()))

    def preview() -> None:
        dialog.confirm.setEnabled(False)
        hub.background.do(drafter(), show_draft, dialog.refuse, "audit preview")

    def show_agent() -> None:
        agent = hub.overview.agents[agents.value]
        boxes.clear()
        for each in agent.facts:
            boxes[each.title] = box = QCheckBox(literal(each.title))
            box.setChecked(each.title in public_titles(agent))
        note = hint(_("Tick the business facts that are public too:"))
        facts.show_items(note, *boxes.values(), margins=(0, 0, 0, 0))
        facts.setVisible(bool(boxes))
        preview()

    dialog = Dialog(
        parent,
        _("Plan an audit"),
        row(column(label(_("Agent")), agents), column(label(_("Model")), models)),
        label(_("What customers see")),
        public,
        facts,
        history,
        hint(_("The buyers never see the agent's instructions or its past answers.")),
        card(section(_("Ceiling for drafting the plan")), ceiling),
        verb=_("Draft the plan"),
        submit=lambda own: _start(hub, own, drafter(), ceilings(), drafting=True),
        width=560,
    )
    agents.activated.connect(show_agent)
    models.activated.connect(preview)
    show_agent()
    dialog.open()


def offer_start(hub: Hub, parent: QWidget, audit_id: int, *, drafting: bool) -> None:
    """Open the dialog that drafts or launches an audit, once pending edits are saved."""
    window = parent.window()

    def read() -> tuple[Audit, list[Audit]]:
        audit = ready_to_resume(hub.workspace, find_audit(hub.workspace, audit_id))
        if not drafting:
            require_complete(audit.plan)
        return audit, all_audits(hub.workspace)

    def offer(found: tuple[Audit, list[Audit]]) -> None:
        if drafting:
            _offer_drafting(hub, window, found[0])
        else:
            _offer_buyers(hub, window, *found)

    hub.in_background(read, offer, "start audit")


def run_again(hub: Hub, parent: QWidget, audit: Audit) -> None:
    if not (hub.overview.agents and hub.overview.models):
        hub.tell(_("An audit needs an agent and a model. Connect them first."), Tone.WARN)
        return
    agents, models = _choices(hub)
    agents.choose(audit.agent.id)
    models.choose(audit.model.id)

    def submit(dialog: Dialog) -> None:
        agent, model = hub.overview.agents[agents.value], hub.overview.models[models.value]
        draft = same_plan_again(audit, agent, model)
        stored = dialog.closing(lambda new: hub.go(AuditsRoute(new.id)))
        hub.edit(partial(store_draft, hub.workspace, draft), stored, dialog.refuse)

    text = _("The plan opens as a new draft. Scenarios that you leave unchanged can be compared.")
    choices = row(column(label(_("Agent")), agents), column(label(_("Model")), models))
    title = _("Run the same plan again")
    Dialog(parent, title, choices, hint(text), verb=_("Open the plan"), submit=submit).open()


def _offer_drafting(hub: Hub, window: QWidget, audit: Audit) -> None:
    ceilings = planning_ceilings(audit.plan, audit.model, Ceilings())
    warning = _("An earlier call was cut off, and may have been paid for. It will be made again.")
    Dialog(
        window,
        _("Let the model draft the blank parts?"),
        card(named(label(_ceiling_text(hub, audit, ceilings), wrap=True), _("Ceiling"))),
        hint(warning, Tone.WARN) if audit.unanswered else None,
        verb=_("Draft the plan"),
        submit=lambda dialog: _start(hub, dialog, lambda: audit, ceilings, drafting=True),
    ).open()


def _offer_buyers(hub: Hub, window: QWidget, audit: Audit, earlier: list[Audit]) -> None:
    usual = hub.overview.settings.ceiling_for(audit.agent)
    limits = (
        (_("Most messages to the agent"), usual.max_calls, True),
        (_("Most to spend on the agent"), usual.max_cost, audit.agent.price.known),
        (_("Most to spend on the model"), usual.max_cost, audit.model.price.known),
    )
    fields = [
        named(QLineEdit("" if limit is None or not applies else str(limit)), title)
        for title, limit, applies in limits
    ]
    ceiling = named(label(wrap=True), _("Ceiling"))

    def ceilings() -> Ceilings:
        try:
            calls, agent, model = (field.text().strip().replace(",", ".") for field in fields)
            wanted = Ceilings(
                agent=Ceiling(max_calls=int(calls) if calls else None, max_cost=_amount(agent)),
                model=Ceiling(max_cost=_amount(model)),
            )
        except ValueError:
            raise RefusedError(_("A ceiling must be a number that is not negative.")) from None
        require_keepable_ceilings(audit, wanted)
        return journey_ceilings(audit, wanted, earlier)

    def show() -> None:
        ceiling.setText(_ceiling_text(hub, audit, ceilings()))
        dialog.offer_again(verb)

    verb, warning = _("Send the buyers"), live_warning(audit.agent)
    shown = [(field, limit[0]) for field, limit in zip(fields, limits, strict=True) if limit[2]]
    dialog = Dialog(
        window,
        _("Go on with the audit?") if audit.launched else _("Launch the audit?"),
        card(section(_("Ceiling")), ceiling),
        hint(_("You can set a lower ceiling:")),
        row(*(column(label(title, wrap=True), field) for field, title in shown)),
        hint(warning, Tone.WARN) if warning else None,
        verb=verb,
        submit=lambda own: _start(hub, own, lambda: audit, ceilings(), drafting=False),
        width=560,
    )
    for field in fields:
        field.textChanged.connect(lambda: dialog.attempt(show))
    dialog.attempt(show)
    dialog.open()


def _amount(text: str) -> float | None:
    return float(text) if text else None


def _start(
    hub: Hub, dialog: Dialog, audit: Callable[[], Audit], ceilings: Ceilings, *, drafting: bool
) -> None:
    started = dialog.closing(lambda audit_id: hub.go(AuditsRoute(audit_id)))
    hub.service(Audits).start(audit, ceilings, started, dialog.refuse, drafting=drafting)


def _choices(hub: Hub) -> tuple[Choice, Choice]:
    overview = hub.overview
    agents = Choice(_("Agent"), agent_options(overview))
    models = Choice(_("Model"), ((m.id, m.name) for m in overview.models.values()))
    models.choose(overview.settings.model_id)
    return agents, models


def _ceiling_text(hub: Hub, audit: Audit, ceilings: Ceilings) -> str:
    return "\n".join(ceiling_lines(audit, ceilings, hub.overview.settings.currency))
