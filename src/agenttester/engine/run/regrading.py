"""Grades one case's stored answers again, without calling the agent."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from agenttester.domain.runs.result import (
    UNANSWERED,
    Outcome,
    Turn,
    Verdict,
    counted_checks,
    reply_to,
    said_in,
    verdict_of,
)
from agenttester.domain.runs.run import Result, RunSpec
from agenttester.domain.secrets.patterns import MASK
from agenttester.domain.suites.case import Case
from agenttester.engine.calls.gate import Gate
from agenttester.engine.calls.model_access import PaidModel
from agenttester.engine.calls.target import CallTarget
from agenttester.engine.run.context import RunContext
from agenttester.engine.run.conversation import CaseWork
from agenttester.engine.run.follow_up import FollowUp
from agenttester.engine.run.grading_sources import GradingSources
from agenttester.engine.run.masked_grading import echoes_key, key_given_away
from agenttester.engine.run.recording import CaseRecorder
from agenttester.engine.run.step_grading import StepGrader, why_undecided
from agenttester.i18n import _

Exchanges = list[tuple[str, str]]


class CaseRegrading(CaseWork):
    async def _outcome(self) -> Outcome:
        recorder, stored = self._recorder, self._result.outcome.earlier[0]
        if stored.failed_set_up and not stored.turns:
            unasked = recorder.outcome(Verdict.UNDECIDED, stored.reason)
            return replace(unasked, failed_set_up=stored.failed_set_up)
        await _grade_stored(stored, self._grader, recorder)
        if ending := cut_short(self._case, recorder.turns, stored):
            return recorder.outcome(*ending)
        return self._outcome_by_pass_mark()


async def graded_with(
    case: Case,
    result: Result,
    spec: RunSpec,
    sources: GradingSources,
    follow_up: FollowUp,
    model: PaidModel | None,
) -> Result:
    """Return a stored result as another version of its case grades it. May raise NotSentError.

    Only the calls are saved, through `follow_up`, so a crash leaves the old verdict in place.
    """
    stored, gate, saver = result.outcome, Gate(), follow_up.saver
    context = RunContext(
        spec=spec, gate=gate, agent=CallTarget(spec.agent), model=None, saver=saver, sources=sources
    )
    recorder = CaseRecorder(result := replace(result, case=case), saver, gate)
    grader = StepGrader(context, case, recorder, model)
    await _grade_stored(stored, grader, recorder)
    if grader.held_back:
        raise grader.held_back
    verdict = verdict_of(checks := counted_checks(recorder.turns), spec.suite.pass_mark)
    reason = why_undecided(checks) if verdict is Verdict.UNDECIDED else None
    outcome = recorder.outcome(*cut_short(case, recorder.turns, stored) or (verdict, reason))
    # The facts say the same of the answer as before, but what they said of the test is outdated.
    turns = tuple(
        replace(new, assessment=old.assessment and replace(old.assessment, against_the_test=None))
        for new, old in zip(outcome.turns, stored.turns, strict=True)
    )
    paid = follow_up.outcome
    return replace(result, outcome=replace(outcome, turns=turns, calls=paid.calls, cost=paid.cost))


async def _grade_stored(stored: Outcome, grader: StepGrader, recorder: CaseRecorder) -> None:
    for attempt, conversation, is_graded in attempts_in(stored, masked_too=True):
        turns = [replace(turn, assessment=None) for turn in attempt]
        recorder.turns += turns
        if is_graded:
            await grader.grade(turns, conversation)
            grader.values |= grader.captured


def attempts_in(
    stored: Outcome, *, masked_too: bool = False
) -> Iterator[tuple[list[Turn], Exchanges, bool]]:
    """Yield each attempt, the conversation up to its end, and whether it should be graded.

    An attempt with a masked secret in its text is graded only with `masked_too`.
    """
    conversation: Exchanges = []
    counted = stored.last_attempts
    for attempt in stored.attempts:
        conversation = conversation + _exchanges(attempt)
        is_whole = _was_completed(attempt, stored) and (
            masked_too or MASK not in reply_to(attempt).text
        )
        yield attempt, conversation, is_whole and attempt in counted


def cut_short(
    case: Case, turns: Sequence[Turn], stored: Outcome
) -> tuple[Verdict, str | None] | None:
    """Return the verdict and reason of a case that the pass mark cannot decide, or else None."""
    if echoes_key(turns) and (stored.verdict is Verdict.FAILED or stored.failed_set_up):
        return Verdict.FAILED, key_given_away()
    steps = case.steps
    last_turns = list({turn.step: turn for turn in turns}.values())
    for turn in (turn for turn in last_turns if turn.failed):
        if turn.was_sent and turn.attempt < steps[turn.step].retries:
            reason = _("Step {number} fails now, and its retries were never asked.")
            return Verdict.UNDECIDED, reason.format(number=turn.step + 1)
        if not turn.was_sent or turn.step + 1 < len(steps):
            return Verdict.FAILED, None
    if len(last_turns) == len(steps) and _was_completed(stored.attempts[-1], stored):
        return None
    passes_now = stored.failed_set_up and stored.turns and stored.turns[-1].checks
    if stored.verdict in UNANSWERED | {Verdict.FLOW_ABORTED} and not passes_now:
        return stored.verdict, stored.reason
    reason = _("Step {number} was never asked. Run the case to get a verdict.")
    asked = sum(turn.reply is not None for turn in last_turns)
    return Verdict.UNDECIDED, reason.format(number=asked + 1)


def _was_completed(attempt: list[Turn], stored: Outcome) -> bool:
    """Return whether the attempt has a whole reply, rather than a cut-off or aborted one."""
    last = attempt[-1]
    cut_off = stored.verdict in UNANSWERED | {Verdict.FLOW_ABORTED} and last is stored.turns[-1]
    return last.reply is not None and (bool(last.checks) or not cut_off)


def _exchanges(turns: list[Turn]) -> list[tuple[str, str]]:
    """Pair each message with all the text that answered it, as a live conversation does."""
    starts = [at for at, turn in enumerate(turns) if turn.said]
    parts = (turns[start:end] for start, end in zip(starts, [*starts[1:], None], strict=False))
    return [(said_in(part), reply_to(part).text) for part in parts]
