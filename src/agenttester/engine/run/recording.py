"""Keeps each case's stored result up to date, so that a crash loses no answer."""

import asyncio
from collections.abc import Callable
from dataclasses import replace

from agenttester.domain.errors import RefusedError
from agenttester.domain.runs.result import Outcome, Turn, Verdict, score_of_case
from agenttester.domain.runs.run import Result
from agenttester.domain.runs.set_up import blaming_the_set_up
from agenttester.engine.calls.gate import Gate
from agenttester.engine.calls.paid_call import CallRecorder
from agenttester.engine.run.events import ResultsSaved, RunEvent, Waiting
from agenttester.i18n import _, joined_sentences
from agenttester.store.run_writer import OwnedRun


class CaseRecorder(CallRecorder):
    """Collects one case's turns, and saves its result before every request and at the end."""

    def __init__(self, result: Result, saver: "ResultSaver", gate: Gate) -> None:
        self.turns: list[Turn] = []
        self.sending: Turn | None = None  # The turn whose message is about to go to the agent.
        self._result = result
        self._saver = saver
        self._gate = gate
        self._begun = False  # Whether any call has been taken.

    def open_call(self) -> None:
        self.save_progress()

    async def record(self) -> None:
        """Commit the case as interrupted, which is how it must read after a crash."""
        turn = self.sending
        outcome = self.outcome(Verdict.INTERRUPTED, _unanswered() if turn else _unfinished())
        self.save(replace(outcome, turns=(*outcome.turns, turn)) if turn else outcome, asking=True)
        await self._saver.flush()

    def close_call(self, *, taken: bool) -> None:
        self._begun |= taken
        if taken and self.sending:
            self.turns.append(self.sending)
        self.sending = None

    def announce_wait(self, seconds: float, why: str) -> None:
        self._saver.publish(Waiting(self._saver.run.id, self._result.position, seconds, why))

    def ceiling_reached(self) -> str:
        self._gate.hold_back(reason := ceiling_reason())
        return reason

    def save_progress(self) -> None:
        """Save the turns so far, so that a reply that was paid for survives a crash in a wait."""
        if self._begun:
            self.save(self.cut_off(), asking=True)

    def amend(self, turn: Turn) -> None:
        """Replace the last turn."""
        self.turns[-1] = turn

    def add_note(self, note: str) -> None:
        last = self.turns[-1]
        self.amend(replace(last, note=joined_sentences(last.note, note)))

    def cut_off(self, cause: str = "") -> Outcome:
        """Return the outcome if the case ends now. With no call taken, it keeps its verdict."""
        if not self._begun:
            stored = self._result.outcome
            return replace(stored, calls=stored.calls + self.calls, cost=stored.cost + self.cost)
        if self.turns and self.turns[-1].seconds is None:
            return self.outcome(Verdict.INTERRUPTED, _unanswered())
        return self.outcome(Verdict.INTERRUPTED, joined_sentences(_unfinished(), cause))

    def outcome(self, verdict: Verdict, reason: str | None = None) -> Outcome:
        replaced = self._result.outcome
        outcome = Outcome(
            verdict=verdict,
            score=score_of_case(self._result.case, self.turns),
            reason=reason,
            turns=tuple(self.turns),
            calls=replaced.calls + self.calls,
            cost=replaced.cost + self.cost,
            earlier=(*replaced.earlier, replace(replaced, earlier=()))
            if replaced.turns
            else replaced.earlier,
        )
        return blaming_the_set_up(self._result.case, outcome)

    def save(self, outcome: Outcome, *, asking: bool = False) -> Result:
        """Queue the outcome for the next commit, and return the result that holds it."""
        self._saver.save(result := replace(self._result, outcome=outcome, asking=asking))
        return result


class ResultSaver:
    """Saves a run's results, many to a commit, so that durability stays cheap."""

    def __init__(self, run: OwnedRun, publish: Callable[[RunEvent], None]) -> None:
        self.run = run
        self.publish = publish
        self._unsaved: dict[int, Result] = {}
        self._waiting: list[asyncio.Future[None]] = []
        self._writer: asyncio.Task[None] | None = None

    def save(self, result: Result) -> None:
        """Queue a result for the next commit. A later state of the same result replaces it."""
        self._unsaved[result.position] = result
        self._start_writing()

    async def flush(self) -> None:
        """Wait until all queued results are on the disk. Raise RefusedError if saving fails."""
        saved = asyncio.get_running_loop().create_future()
        self._waiting.append(saved)
        self._start_writing()
        await saved

    def _start_writing(self) -> None:
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write())

    async def _write(self) -> None:
        await asyncio.sleep(0)  # A worker's answer and its next "sending" then share one commit.
        while self._unsaved or self._waiting:
            batch, self._unsaved = self._unsaved, {}
            waiting, self._waiting = self._waiting, []
            try:
                if batch:
                    saved = await asyncio.to_thread(self.run.save, list(batch.values()))
                    self.publish(ResultsSaved(self.run.id, saved))
            except Exception as error:
                # The answers stay here for the next try; nothing is sent until one succeeds.
                self._unsaved = batch | self._unsaved
                waiting, self._waiting = waiting + self._waiting, []
                for future in waiting:
                    if not future.done():
                        future.set_exception(RefusedError(str(error)))
                return
            for future in waiting:
                if not future.done():
                    future.set_result(None)


def ceiling_reason() -> str:
    return _("The next call would go over the run's ceiling.")


def _unanswered() -> str:
    return _("The message was sent, but the run ended before an answer came.")


def _unfinished() -> str:
    return _("The run ended part-way through this case.")
