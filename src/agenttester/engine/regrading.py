"""Grades one case's stored answers again. It has no way to reach the agent."""

from dataclasses import replace

from agenttester.domain.result import UNANSWERED, Outcome, Turn, Verdict, reply_to, said_in
from agenttester.engine.case_work import CaseWork
from agenttester.engine.step_grading import StepGrader
from agenttester.i18n import _


class CaseRegrading(CaseWork):
    async def _outcome(self) -> Outcome:
        ledger, stored = self._ledger, self._result.outcome.earlier[0]
        grader = StepGrader(self._context.spec, ledger, self._model, self._context.paid_for)
        conversation: list[tuple[str, str]] = []
        counted = stored.last_attempts
        for attempt in stored.attempts:
            turns = [replace(turn, assessment=None) for turn in attempt]
            ledger.turns += turns
            conversation += _exchanges(turns)
            if attempt in counted and _was_completed(attempt, stored):
                await grader.grade(self._case.steps[turns[0].step], turns, conversation)
                grader.values |= ledger.turns[-1].captured
        return self._cut_short(stored) or self._by_the_pass_mark(grader.held_back)

    def _cut_short(self, stored: Outcome) -> Outcome | None:
        """The outcome where the pass mark has no say."""
        ledger, steps = self._ledger, self._case.steps
        last_turns = list({turn.step: turn for turn in ledger.turns}.values())
        for turn in (turn for turn in last_turns if turn.failed):
            if turn.was_sent and turn.attempt < steps[turn.step].retries:
                reason = _("Step {number} fails now, and its retries were never asked.")
                return ledger.outcome(Verdict.UNDECIDED, reason.format(number=turn.step + 1))
            if not turn.was_sent or turn.step + 1 < len(steps):
                return ledger.outcome(Verdict.FAILED)
        if len(last_turns) == len(steps) and _was_completed(stored.attempts[-1], stored):
            return None
        if stored.verdict in UNANSWERED | {Verdict.FLOW_ABORTED}:
            return ledger.outcome(stored.verdict, stored.reason)
        reason = _("Step {number} was never asked. Run the case to get a verdict.")
        asked = sum(turn.reply is not None for turn in last_turns)
        return ledger.outcome(Verdict.UNDECIDED, reason.format(number=asked + 1))


def _was_completed(attempt: list[Turn], stored: Outcome) -> bool:
    """Half an exchange, or an aborted flow, must not be graded as if it were the answer."""
    last = attempt[-1]
    cut_off = stored.verdict in UNANSWERED | {Verdict.FLOW_ABORTED} and last is stored.turns[-1]
    return last.reply is not None and (bool(last.checks) or not cut_off)


def _exchanges(turns: list[Turn]) -> list[tuple[str, str]]:
    """Each message with all that answered it, as a live conversation keeps them."""
    starts = [at for at, turn in enumerate(turns) if turn.said]
    parts = (turns[start:end] for start, end in zip(starts, [*starts[1:], None], strict=False))
    return [(said_in(part), reply_to(part).text) for part in parts]
