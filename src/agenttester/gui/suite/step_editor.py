"""One step of a case: what the customer does, and what a good answer is like."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from agenttester.app.suites.writing_help import Advice
from agenttester.domain.runs.result import Point
from agenttester.domain.suites.case import (
    EXPECTED_ANSWER,
    KEY_POINT,
    MAX_RETRIES,
    MAX_SIMULATED_TURNS,
    Capture,
    CaptureSource,
    Check,
    Step,
    StepKind,
    ToolResult,
    key_point,
)
from agenttester.domain.suites.expansion import names_in
from agenttester.domain.suites.helper import Helper, HelperKind
from agenttester.domain.tone import Tone
from agenttester.grading.checks.registry import CHECK_TYPES
from agenttester.gui.suite.advisor import Advisor
from agenttester.gui.suite.editing import Editing
from agenttester.gui.suite.part_dialogs import Part, edit_part
from agenttester.gui.suite.part_rows import KeyPointRow, PartRow, SummaryRow
from agenttester.gui.suite.reuse.completion import NameCompleter
from agenttester.gui.widgets import build
from agenttester.gui.widgets.build import STRETCH, button, column, menu_button, offer, row, section
from agenttester.gui.widgets.choice import Choice
from agenttester.gui.widgets.points import point_items
from agenttester.gui.widgets.text import Field
from agenttester.i18n import N_, _, ngettext

# What the step is called, and an example of its text.
STEP_KINDS = {
    StepKind.SAY: (N_("The customer says"), ""),
    StepKind.PRESS: (N_("The customer presses"), N_("The title of a button in the last reply")),
    StepKind.GENERATE: (N_("A generator writes the message"), ""),
    StepKind.SIMULATE: (N_("A model plays the customer"), N_("Their goal: return order 4711")),
    StepKind.USE: (N_("Use shared steps"), ""),
}


class StepEditor(QWidget):
    edited = Signal()

    def __init__(
        self,
        editing: Editing,
        step: Step,
        number: int | None,
        fill_menu: Callable[[QMenu], object],
        names: Callable[[], Iterable[str]],
    ) -> None:
        """`number` is shown in the heading. It is None when the case has only this step.

        `names` returns those to offer when {{ is typed.
        """
        super().__init__()
        self._editing, self._step, self._names = editing, step, names
        title, example = map(_, STEP_KINDS[step.kind])
        if number is None and step.kind is StepKind.SAY:
            title = _("The customer asks")
        self._text = self._field(title, step.text, example)
        self._generator = Choice(_("Generator"))
        example = _("Optional. Without key points, an answer needs its core.")
        self._expected = self._field(_("Expected answer"), step.expected, example)
        retries, turns = range(MAX_RETRIES + 1), range(1, MAX_SIMULATED_TURNS + 1)
        self._retries = Choice(_("Retries"), ((n, _retries(n)) for n in retries), step.retries)
        self._turns = Choice(_("Turns"), ((n, _turns(n)) for n in turns), step.max_turns)
        for choice in (self._generator, self._retries, self._turns):
            choice.activated.connect(lambda: self.edited.emit())
        self._warning = build.named(build.hint(tone=Tone.WARN), _("Warning"))
        self.advisor = Advisor(editing, self.step)
        self.advisor.advised.connect(self._show_advice)
        self.advisor.chosen.connect(lambda text: self._add_part(key_point(text)))
        self.edited.connect(self.advisor.advise_soon)
        self._unchecked = build.hint(_("Not checked: the key points take its place."))
        self.edited.connect(self._say_if_unchecked)
        self._rows: list[PartRow] = []
        self._list = column(spacing=6)
        self._points: tuple[Point, ...] = ()
        self._point_list = build.panel(column())
        expectation = (
            section(_("Expected answer")),
            self._expected,
            self._unchecked,
            self._point_list,
        )
        self._expectation = build.panel(column(*expectation, spacing=6))
        heading = section(title if number is None else f"{number} · {title}")
        menu = menu_button("⋯", partial(self._fill_menu, fill_menu), "quiet", _("Step actions"))
        self._arrange(row(heading, STRETCH, menu), alone=number is None)

    def step(self) -> Step:
        parts = [each.part for each in self._rows]
        generated = self._step.kind is StepKind.GENERATE
        return replace(
            self._step,
            text=(self._generator.value or "") if generated else self._text.text().strip(),
            expected=self._expected.text().strip(),
            retries=self._retries.value,
            max_turns=self._turns.value,
            checks=tuple(part for part in parts if isinstance(part, Check)),
            captures=tuple(part for part in parts if isinstance(part, Capture)),
            tool_results=tuple(part for part in parts if isinstance(part, ToolResult)),
        )

    def warn(self, warnings: Mapping[int | None, str]) -> None:
        """Show warnings, which are keyed by a check's index, or by None for the whole step."""
        build.say(self._warning, warnings.get(None, ""))
        checks = [each for each in self._rows if isinstance(each.part, Check)]
        for each in self._rows:
            each.warn(warnings.get(checks.index(each), "") if each in checks else "")

    def _arrange(self, heading: build.Item, *, alone: bool) -> None:
        step = self._step
        generated, simulated = step.kind is StepKind.GENERATE, step.kind is StepKind.SIMULATE
        new_generator = button(_("New…"), self._ask_for_generator)
        generator = build.panel(row(self._generator, new_generator, STRETCH))
        plain = all(check.type == KEY_POINT for check in step.checks)
        links = row(
            button(_("+ Key point"), self._add_key_point, "link"),
            menu_button(_("+ Other check"), self._fill_check_menu, "link"),
            STRETCH,
        )
        self.setLayout(
            column(
                heading,
                self._text,
                generator,
                row(self._turns, self._retries, STRETCH, spacing=6),
                self._warning,
                4,
                section(
                    _("A good answer mentions") if alone and plain else _("The reply must meet")
                ),
                self._list,
                links,
                self._expectation,
                self.advisor,
                spacing=6,
            )
        )
        for widget, shown in (
            (self._text, not generated),
            (generator, generated),
            (self._turns, simulated),
            (self._retries, step.retries > 0),
            (self._expectation, alone or bool(step.expected)),
            (self._warning, False),
        ):
            widget.setVisible(shown)
        self._offer_generators(step.text)
        parts: list[Part] = [*step.checks, *step.captures, *step.tool_results]
        for part in parts:
            self._add(part)
        if alone and not self._rows:
            self._add(None)
        self.setFocusProxy(self._generator if generated else self._text)
        self._say_if_unchecked()

    def _say_if_unchecked(self) -> None:
        step = self.step()
        self._unchecked.setVisible(bool(step.expected and step.key_points))

    def _field(self, name: str, text: str, example: str) -> Field:
        field = Field(name, text, example)
        field.textChanged.connect(self.edited)
        NameCompleter(field, self._names)
        return field

    def _add(self, part: Part | None) -> PartRow:
        made: PartRow
        if part is None or (isinstance(part, Check) and part.type == KEY_POINT):
            made = KeyPointRow(part)
            NameCompleter(made.field, self._names)
            made.field.entered.connect(lambda: self._add_key_point() if made.part else None)
        else:
            made = SummaryRow(self._editing, part)

        def remove() -> None:
            self._rows.remove(made)
            build.discard(made, self)
            self.edited.emit()

        made.edited.connect(self.edited)
        made.removed.connect(remove)
        self._rows.append(made)
        self._list.addWidget(made)
        return made

    def _add_key_point(self) -> None:
        empty = next((each for each in self._rows if each.part is None), None)
        (empty or self._add(None)).setFocus()

    def _add_part(self, part: Part) -> None:
        for empty in [each for each in self._rows if each.part is None]:
            empty.removed.emit()
        self._add(part)
        self.edited.emit()

    def _ask_for(self, blank: Part) -> None:
        edit_part(self._editing, blank, self, self._add_part)

    def _show_advice(self, advice: Advice) -> None:
        for each in self._rows:
            if isinstance(each, KeyPointRow):
                # No answer would be found to have a name in braces.
                has_names = names_in(each.field.text())
                each.show_advice(
                    replace(advice, vague=frozenset(), matches={}) if has_names else advice
                )
        self._show_points(advice.points if len(advice.points) > 1 else ())

    def _show_points(self, points: tuple[Point, ...]) -> None:
        points = () if self.step().key_points else points
        if points != self._points:
            self._points, items = points, point_items(points, self._choose_core, graded=False)
            self._point_list = build.replace_widget(
                self._point_list, build.panel(column(*items, spacing=4))
            )

    def _choose_core(self, core: list[str]) -> None:
        self._step = replace(self._step, core=tuple(core))
        self._show_points(tuple(replace(point, core=point.text in core) for point in self._points))
        self.edited.emit()

    def _fill_check_menu(self, menu: QMenu) -> None:
        for name, check_type in CHECK_TYPES.items():
            if name not in (KEY_POINT, EXPECTED_ANSWER):
                offer(menu, _(check_type.title), partial(self._ask_for, Check(name)))

    def _fill_menu(self, fill_rest: Callable[[QMenu], object], menu: QMenu) -> None:
        def retry() -> None:
            self._retries.choose(1)
            self._retries.show()
            self.edited.emit()

        capture = Capture(name="", source=CaptureSource.SLOT, selector="")
        can_retry = not self._retries.value and self._step.kind is not StepKind.SIMULATE
        offer(menu, _("Retry if a check fails"), retry, enabled=can_retry)
        offer(menu, _("Remember a value from the reply…"), partial(self._ask_for, capture))
        offer(
            menu, _("Give a tool's result…"), partial(self._ask_for, ToolResult(name="", result=""))
        )
        if self._expectation.isHidden():
            offer(menu, _("Add an expected answer"), self._expectation.show)
        menu.addSeparator()
        fill_rest(menu)

    def _offer_generators(self, chosen: str) -> None:
        names = [*self._editing.helper_names(HelperKind.GENERATOR), *filter(None, [chosen])]
        self._generator.offer([("", _("Choose a generator")), *((name, name) for name in names)])
        self._generator.choose(chosen)

    def _ask_for_generator(self) -> None:
        from agenttester.gui.helper.dialog import edit_helper

        def made(helper: Helper) -> None:
            if build.is_present(self):
                self._offer_generators(helper.name)
                self.edited.emit()

        edit_helper(self._editing.hub, Helper(name="", kind=HelperKind.GENERATOR), self, made)


def _retries(n: int) -> str:
    return ngettext("Up to {n} retry", "Up to {n} retries", n).format(n=n) if n else _("No retry")


def _turns(n: int) -> str:
    return ngettext("Up to {n} turn", "Up to {n} turns", n).format(n=n)
