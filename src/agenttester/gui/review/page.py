"""The Review page: one answer at a time, marked from the keyboard."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from agenttester.app.runs.case_past import past_of
from agenttester.app.runs.review_queue import WhyQueued, queue_with_reasons
from agenttester.app.runs.reviews import refuse_unless_reviewable, save_review
from agenttester.app.runs.runs import find_run
from agenttester.domain.errors import RefusedError
from agenttester.domain.runs.result import Verdict
from agenttester.domain.runs.review import Review, answer_digest
from agenttester.domain.runs.run import LIVE, Result, Run
from agenttester.domain.tone import Tone
from agenttester.gui.findings.of_an_answer import FindingLine, open_finding
from agenttester.gui.hub import Hub
from agenttester.gui.page import Page, back_button
from agenttester.gui.review.action_bar import ActionBar, BarActions
from agenttester.gui.review.card import ReviewCard
from agenttester.gui.review.queue import ReviewQueue
from agenttester.gui.review.settling import offer_the_model, undecided_calls
from agenttester.gui.routes import ReviewRoute, RunRoute
from agenttester.gui.run.regrading import ask_model_about
from agenttester.gui.run.reviewing import ask_for_wording
from agenttester.gui.run.screenshot import screenshot_panel
from agenttester.gui.ui_state import remember_note, remembered_note
from agenttester.gui.widgets import build
from agenttester.gui.widgets.build import STRETCH, Pane, button, column, hint, label, named, row
from agenttester.gui.widgets.text import ElidedLabel
from agenttester.i18n import _, quoted
from agenttester.reports.labels.common import dotted

_MARGINS = (24, 0, 24, 16)
_LAYOUT_MS = 50  # A card has its height only once its text has been wrapped.


@dataclass(frozen=True, slots=True)
class _Reading:
    run: Run
    results: list[Result]
    reasons: dict[int, WhyQueued]
    undecided: dict[int, int]


class ReviewPage(Page[ReviewRoute]):
    def __init__(self, hub: Hub, route: ReviewRoute) -> None:
        super().__init__(hub, route)
        self._run: Run | None = None
        self._queue = ReviewQueue(route.position)
        self._shown: Result | None = None  # The result that the card and the note are about.
        self._saves = 0
        self._way_back = route
        self._finding = FindingLine(hub, None)
        self._undecided: dict[int, int] = {}  # The model's calls for each, by position.
        self._ask_model = button("", self._settle)
        self._ask_model.hide()
        self._caption = named(ElidedLabel(tone=Tone.MUTED), _("Run"))
        self._count = named(label(tone=Tone.MUTED), _("Progress"))
        self._progress = named(QProgressBar(textVisible=False), _("Progress"))
        build.styled(self._progress, role="line")
        self._heading: QWidget = label()
        self._pane = Pane(_("Answer under review"))
        self._pane.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._bar = ActionBar(
            BarActions(
                move=self._move,
                mark=self._mark,
                correct_test=self._correct_test,
                open_finding=self._open_finding,
            )
        )
        self._bar.offer(previous=False, answer=False)
        self._bar.note.returnPressed.connect(self._finish_note)
        head = row(
            back_button(hub),
            label(_("Review"), "title"),
            self._caption,
            self._count,
            STRETCH,
            self._finding,
            self._ask_model,
            button(_("Done"), self._back_to_the_run),
            margins=(24, 12, 24, 12),
        )
        layout = column(
            head,
            self._progress,
            column(self._heading, margins=(24, 16, 24, 16)),
            self._pane,
            build.rule(),
            self._bar,
            spacing=0,
        )
        layout.setStretchFactor(self._pane, 1)
        self.setLayout(layout)
        self.setFocusProxy(self._pane)
        self._add_keys()

    def _add_keys(self) -> None:
        for keys, action in (
            (["G", "+"], partial(self._mark, Verdict.PASSED)),
            (["B", "-"], partial(self._mark, Verdict.FAILED)),
            (["N"], self._bar.note.setFocus),
            (["T"], self._correct_test),
            (["F"], self._open_finding),
            (["A"], self._accept_wording),
            (["M"], self._settle),
            (["Left"], partial(self._move, -1)),
            (["Right"], partial(self._move, 1)),
            (["Esc"], self._escape),
        ):
            # A key that is held down must not mark answers that nobody has read.
            build.shortcut(self, keys, action).setAutoRepeat(False)

    @property
    def way_back(self) -> ReviewRoute:
        return self._way_back

    def refresh(self) -> None:
        workspace, run_id, saves = self.hub.workspace, self.route.run_id, self._saves

        def read() -> _Reading:
            run, results = find_run(workspace, run_id), list(workspace.history.results(run_id))
            return _Reading(
                run, results, queue_with_reasons(run, results), undecided_calls(results)
            )

        # A reading from before a mark would look as if that mark had been taken back.
        self.read(read, lambda found: self._take(found) if saves == self._saves else self.refresh())

    def leave(self) -> bool:
        self._keep_note()
        return True

    def _take(self, reading: _Reading) -> None:
        self._run, self._undecided, queue = reading.run, reading.undecided, self._queue
        old = queue.results
        before = queue.update(reading.results, reading.reasons)
        self.hub.free_later(old)
        if before and before.review and (now := queue.current) and not now.review:
            self._remember_note(now, before.review.note)
        number = _("run {id}").format(id=self._run.id)
        name = f"{number} {quoted(self._run.name)}" if self._run.name else number
        self._caption.setText(dotted(self._run.spec.suite.name, name))
        self._show()

    def _show(self) -> None:
        if not (run := self._run):
            return
        queue, result = self._queue, self._queue.current
        total = len(queue.positions)
        count = _("{number} of {total}").format(number=queue.place + 1, total=total)
        self._count.setText(f"· {count}" if result else "")
        self._progress.setRange(0, total or 1)
        self._progress.setValue(queue.place)
        offer_the_model(self._ask_model, self.hub, run, list(self._undecided.values()))
        if result and result == self._shown:
            return
        if not (result and self._shown and result.position == self._shown.position):
            self._keep_note()
            self._pane.setFocus()
        elif not self._bar.note.hasFocus():
            self._pane.setFocus()
        self._bar.offer(previous=queue.place > 0, answer=result is not None)
        is_typed = result is not None and self._bar.note.isModified()
        self._shown = result
        self._finding.show_for(run, result)
        if not is_typed:
            self._bar.note.setText(self._note_of(result) if result else "")
        if result:
            self._show_card(run, result)
        else:
            self._show_end(run)

    def _show_card(self, run: Run, result: Result) -> None:
        why = self._queue.reasons.get(result.position)
        card = ReviewCard(run.id, result, why, self._correct_test, self._accept_wording)
        self._heading = build.replace_widget(self._heading, card.head)
        self._pane.show_items(card, screenshot_panel(self.hub, result), margins=_MARGINS)
        if doubt := card.first_doubt:
            bar = self._pane.verticalScrollBar()
            QTimer.singleShot(_LAYOUT_MS, doubt, lambda: bar.setValue(doubt.y()))
        work = partial(past_of, self.hub.workspace, run, result)
        self.read(
            work, lambda past: card.show_past(past) if build.is_present(card) else None, "past"
        )

    def _show_end(self, run: Run) -> None:
        queue = self._queue
        reviews = (queue.results[position].review for position in queue.positions)
        marks, skipped = Counter(r.verdict for r in reviews if r), queue.unmarked
        title = (
            _("That was the last answer.") if queue.positions else _("Nothing waits for review.")
        )
        tally = _("Good: {good} · Bad: {bad} · Skipped: {skipped}").format(
            good=marks[Verdict.PASSED], bad=marks[Verdict.FAILED], skipped=len(skipped)
        )
        going = _("The run is still going. More answers may follow when it ends.")
        back = button(_("Back to the run"), self._back_to_the_run, "primary")
        back.setAutoDefault(True)  # So that Enter presses it.
        again = partial(self._move, skipped[0] - queue.place) if skipped else None
        self._heading = build.replace_widget(self._heading, label(title, "title", wrap=True))
        self._pane.show_items(
            named(hint(tally, Tone.PLAIN), _("Your marks")) if queue.positions else None,
            hint(going) if run.status in LIVE else None,
            row(
                back, button(_("Go to the first skipped answer"), again) if again else None, STRETCH
            ),
            margins=_MARGINS,
            spacing=16,
        )
        back.setFocus()

    def _move(self, by: int) -> None:
        if (result := self._queue.current) and not result.review and self._bar.note.text().strip():
            self.hub.tell(_("Your note is kept. It goes into reports once you mark the answer."))
        self._queue.move(by)
        self._show()

    def _mark(self, verdict: Verdict) -> None:
        if (result := self._shown) and self._save(result, verdict):
            self._move(1)

    def _save(self, result: Result, verdict: Verdict) -> bool:
        """Show the mark at once, and save it with the note in the background."""
        hub, note = self.hub, self._bar.note.text().strip()
        review = Review(verdict=verdict, note=note, run_id=self.route.run_id)
        try:
            refuse_unless_reviewable(result, review)
        except RefusedError as error:
            hub.tell(str(error), Tone.WARN)
            return False

        def refused(error: RefusedError) -> None:
            self._remember_note(result, note)
            hub.tell_error(error)
            hub.refresh()

        self._bar.note.setModified(False)
        self._remember_note(result, "")
        if review != result.review:
            self._saves += 1
            self._undecided.pop(result.position, None)
            self._queue.mark(result, review)
            work = partial(save_review, hub.workspace, result, review)
            hub.edit_without_refresh(work, None, refused, None)
        return True

    def _note_of(self, result: Result) -> str:
        digest = answer_digest(result.case, result.outcome) or ""
        unsaved = remembered_note(self.hub.workspace.folder, digest)
        return unsaved or (result.review.note if result.review else "")

    def _remember_note(self, result: Result, note: str) -> None:
        digest = answer_digest(result.case, result.outcome) or ""
        remember_note(self.hub.workspace.folder, digest, note)

    def _keep_note(self) -> None:
        """Save a changed note with the answer's mark, or keep it until there is a mark."""
        note = self._bar.note
        if self._shown and note.isModified():
            result = self._queue.results[self._shown.position]
            if not (result.review and self._save(result, result.review.verdict)):
                self._remember_note(result, note.text().strip())
            note.setModified(False)

    def _finish_note(self) -> None:
        self._keep_note()
        self._pane.setFocus()
        self._show()

    def _escape(self) -> None:
        if self._bar.note.hasFocus():
            self._finish_note()
        else:
            self._back_to_the_run()

    def _back_to_the_run(self) -> None:
        self.hub.go(RunRoute(self.route.run_id, self._shown.position if self._shown else None))

    def _change(self, begin: Callable[[Run, Result], object]) -> None:
        """Open a dialog that may change the result, whose note must outlast that."""
        self._keep_note()
        if self._run and (result := self._queue.current):
            self._queue.watch(result)
            self._bar.note.setModified(bool(self._bar.note.text()))
            begin(self._run, result)

    def _correct_test(self) -> None:
        from agenttester.gui.review.correcting import correct_test  # It loads the engine.

        self._change(partial(correct_test, self.hub, self))

    def _settle(self) -> None:
        if self._run and self._ask_model.isVisible():
            self._pane.setFocus()
            ask_model_about(self.hub, self._run, self, dict(self._undecided))

    def _accept_wording(self) -> None:
        self._change(partial(ask_for_wording, self.hub, self))

    def _open_finding(self) -> None:
        if self._run and self._shown:
            self._way_back = ReviewRoute(self.route.run_id, self._shown.position)
            open_finding(self.hub, self, self._run, self._shown)
