"""The forms for the parts of a step: checks, captured values and canned tool results."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from PySide6.QtWidgets import QWidget

from agenttester.domain.errors import RefusedError
from agenttester.domain.suites.case import (
    HELPER,
    Capture,
    CaptureSource,
    Check,
    ToolResult,
)
from agenttester.domain.suites.helper import HelperKind
from agenttester.grading.captures import check_capture
from agenttester.grading.checks.registry import CHECK_TYPES, build_check
from agenttester.gui.suite.editing import Editing
from agenttester.gui.widgets.dialogs import Dialog
from agenttester.gui.widgets.edit_lock import EditLock
from agenttester.gui.widgets.form import Form, FormField, form_fields_of
from agenttester.i18n import _

Part = Check | Capture | ToolResult


def summary_of(part: Part) -> tuple[str, str]:
    """Return a part's title and a one-line description of it."""
    if isinstance(part, Capture):
        return _("Remember as {name}").format(name=f"{{{{{part.name}}}}}"), part.selector
    if isinstance(part, ToolResult):
        return _("Result of {tool}").format(tool=part.name), part.result
    try:
        built = build_check(part)
    except RefusedError as error:
        return part.type, str(error)
    return _(built.title), built.describe()


def edit_part(
    editing: Editing, part: Part, parent: QWidget, done: Callable[[Part], object]
) -> None:
    if isinstance(part, Check):
        title, form, read = _check_form(editing, part)
    elif isinstance(part, Capture):
        title, form, read = _capture_form(part)
    else:
        title, form, read = _tool_result_form(editing, part)

    def submit(dialog: Dialog) -> None:
        edited = read()
        dialog.accept()
        done(edited)

    dialog = Dialog(parent, title, form, verb=_("Apply"), submit=submit, width=480)
    EditLock(editing.hub, dialog).set(True)
    dialog.open()


PartForm = tuple[str, Form, Callable[[], Part]]


def _check_form(editing: Editing, check: Check) -> PartForm:
    check_type = CHECK_TYPES[check.type]
    # A deleted helper stays among the choices, so that Apply does not drop it unnoticed.
    named = [check.settings[HELPER]] if check.settings.get(HELPER) else []
    names: dict[str, Any] = {kind: editing.helper_names(kind) + named for kind in HelperKind}
    form = Form(form_fields_of(check_type, {**editing.known, **names}), check.settings)

    def read() -> Check:
        built = build_check(Check(check.type, form.settings(check.settings)))
        return Check(check.type, built.model_dump(mode="json", exclude_unset=True))

    return _(check_type.title), form, read


def _capture_form(capture: Capture) -> PartForm:
    sources = {
        CaptureSource.SLOT: _("A slot"),
        CaptureSource.REGEX: _("The reply's text, by a regular expression"),
        CaptureSource.JSON_PATH: _("The response, by a JSON path"),
    }
    use = _("Later steps and their checks use the value as {example}.").format(example="{{order}}")
    entries = [
        FormField("name", _("Name"), description=use, example="order"),
        FormField("source", _("Take it from"), "choice", choices=list(sources.items())),
        FormField(
            "selector", _("Slot, expression or path"), example=r"order_id   \d{4}   $.order.id"
        ),
    ]
    form = Form(entries, asdict(capture))

    def read() -> Capture:
        values = form.values()
        edited = Capture(**values | {"name": values["name"].strip("{} ")})
        check_capture(edited)
        return edited

    return _("Remember a value from the reply"), form, read


def _tool_result_form(editing: Editing, result: ToolResult) -> PartForm:
    use = _("Sent back when the agent asks its caller to run this tool, so that it can go on.")
    entries = [
        FormField(
            "name", _("Tool"), example="get_order", suggestions=editing.known.get("tools", ())
        ),
        FormField("result", _("Result"), "text", use, '{"status": "shipped"}'),
    ]
    form = Form(entries, asdict(result))

    def read() -> ToolResult:
        edited = ToolResult(**{name: value.strip() for name, value in form.values().items()})
        if not edited.name:
            raise RefusedError(_("Fill in “{field}”.").format(field=_("Tool")))
        return edited

    return _("Canned tool result"), form, read
