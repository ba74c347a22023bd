"""One case's turns and paid calls. It keeps the stored result true at every moment."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import Self

from agenttester.clients.pacing import Pace
from agenttester.domain.agent import Agent, Model
from agenttester.domain.cost import cost_of, likely_cost_of_call, likely_cost_of_question
from agenttester.domain.reply import CallError, Failure, Reply
from agenttester.domain.result import Outcome, Turn, Verdict, score_of_case
from agenttester.domain.run import Result, RunSpec
from agenttester.engine.budget import Allowance, Meter
from agenttester.engine.gate import Call, Gate, Line, NotSentError
from agenttester.engine.grading_sources import GradingSources
from agenttester.engine.recorder import Recorder
from agenttester.engine.spacing import Spacing
from agenttester.i18n import _

Send = Callable[[], Awaitable[Reply]]


@dataclass(frozen=True, slots=True)
class Payee:
    """The agent or the model, as a run pays it."""

    line: Line
    meter: Meter

    @classmethod
    def of_agent(cls, agent: Agent) -> Self:
        likely = likely_cost_of_call(agent.price, agent.instructions)
        spacing = Spacing(agent.concurrency)
        line = Line(retries=agent.retries, vital=True, pace=Pace(agent), spacing=spacing)
        return cls(line, Meter(agent.price, likely))

    @classmethod
    def of_model(cls, model: Model) -> Self:
        likely = likely_cost_of_question(model.price)
        return cls(Line(retries=model.retries, pace=Pace(model)), Meter(model.price, likely))


@dataclass(frozen=True, slots=True, kw_only=True)
class RunContext:
    """What all the conversations of a run share."""

    spec: RunSpec
    gate: Gate
    agent: Payee
    model: Payee | None
    recorder: Recorder
    announce_wait: Callable[[int, float, str], None]
    sources: GradingSources


class Ledger:
    def __init__(self, context: RunContext, result: Result, allowance: Allowance) -> None:
        self.turns: list[Turn] = []
        self._context = context
        self._result = result
        self._allowance = allowance
        self._calls = 0
        self._cost = 0.0

    async def pay(self, payee: Payee, sent: str, send: Send, turn: Turn | None = None) -> Call:
        """Makes one call; a call to the agent has a turn. Raises NotSentError."""
        context, taken = self._context, False

        async def record_sending() -> None:
            unknown_cost = cost_of(payee.meter.price, sent, None)
            outcome = self._with_call_unanswered(unknown_cost, turn)
            self.note(outcome, asking=True)
            await context.recorder.flush()

        async def watched_send() -> Reply:
            nonlocal taken
            taken = True
            try:
                return await send()
            except CallError:
                taken = False  # The gate waits only after a message that was turned away.
                raise

        self.keep()
        if not await self._allowance.cover(payee.meter):
            context.gate.hold_back(reason := over_the_ceiling())
            raise NotSentError(reason)
        try:
            call = await context.gate.call(
                watched_send,
                payee.line,
                record_sending=record_sending,
                announce_wait=lambda *wait: context.announce_wait(self._result.position, *wait),
            )
        except BaseException:
            if taken:  # A call with an unknown outcome counts as made and as paid for.
                self._count(payee, sent, None)
                self.turns += [turn] if turn else []
            raise
        self._count(payee, sent, call.answer)
        if turn:
            turn = replace(turn, seconds=call.seconds, waited=call.waited)
            if isinstance(call.answer, Failure):
                self.turns.append(replace(turn, failure=call.answer))
            else:
                self.turns.append(replace(turn, reply=call.answer))
        return call

    def keep(self) -> None:
        """What was paid for must not wait in memory for a ceiling, a rate limit or a grader."""
        if self._calls:
            self.note(self.cut_off(), asking=True)

    def amend(self, turn: Turn) -> None:
        self.turns[-1] = turn

    def cut_off(self, cause: str = "") -> Outcome:
        """The outcome if nothing more happens. A case that cost nothing stays as it was."""
        if not self._calls:
            return self._result.outcome
        if self.turns and self.turns[-1].seconds is None:
            return self.outcome(Verdict.INTERRUPTED, _unanswered())
        return self.outcome(Verdict.INTERRUPTED, f"{_unfinished()} {cause}".strip())

    def outcome(self, verdict: Verdict, reason: str | None = None) -> Outcome:
        replaced = self._result.outcome
        return Outcome(
            verdict=verdict,
            score=score_of_case(self._result.case, self.turns),
            reason=reason,
            turns=tuple(self.turns),
            calls=replaced.calls + self._calls,
            cost=replaced.cost + self._cost,
            earlier=(*replaced.earlier, replace(replaced, earlier=()))
            if replaced.turns
            else replaced.earlier,
        )

    def note(self, outcome: Outcome, *, asking: bool = False) -> Result:
        self._context.recorder.note(result := replace(self._result, outcome=outcome, asking=asking))
        return result

    def _with_call_unanswered(self, cost: float, turn: Turn | None) -> Outcome:
        outcome = self.outcome(Verdict.INTERRUPTED, _unanswered() if turn else _unfinished())
        turns = (*outcome.turns, turn) if turn else outcome.turns
        return replace(outcome, turns=turns, calls=outcome.calls + 1, cost=outcome.cost + cost)

    def _count(self, payee: Payee, sent: str, answer: Reply | Failure | None) -> None:
        cost = cost_of(payee.meter.price, sent, answer)
        self._allowance.spend(payee.meter, cost, answered=isinstance(answer, Reply))
        self._calls += 1
        self._cost += cost


def over_the_ceiling() -> str:
    return _("The next call would go over the run's ceiling.")


def _unanswered() -> str:
    return _("The message was sent, but the run ended before an answer came.")


def _unfinished() -> str:
    return _("The run ended part-way through this case.")
