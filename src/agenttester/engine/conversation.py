"""Holds one case's conversation, and keeps its stored result true at every moment."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass, replace

from agenttester.clients.connector import Conversation
from agenttester.domain.case import Step
from agenttester.domain.cost import cost_of
from agenttester.domain.reply import CallError, Failure, Reply
from agenttester.domain.result import (
    CheckVerdict,
    Outcome,
    Turn,
    Verdict,
    count_checks,
    score_of,
    verdict_of,
)
from agenttester.domain.run import Result, RunSpec
from agenttester.engine.budget import Budget
from agenttester.engine.gate import Gate, NotSentError
from agenttester.engine.recorder import Recorder
from agenttester.grading.check import Evidence
from agenttester.grading.checks import grade_check
from agenttester.i18n import _

logger = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True, kw_only=True)
class RunContext:
    """What all the conversations of a run share."""

    spec: RunSpec
    gate: Gate
    budget: Budget
    recorder: Recorder
    announce_wait: Callable[[int, float, str], None]


class CaseConversation:
    def __init__(self, context: RunContext, result: Result, conversation: Conversation) -> None:
        self._context = context
        self._result = result
        self._conversation = conversation
        self._turns: list[Turn] = []
        self._taken = False  # Whether the agent may have the message.
        self._calls = result.outcome.calls
        self._cost = result.outcome.cost

    async def hold(self) -> None:
        try:
            outcome = await self._ask(self._result.case.steps[0])
        except NotSentError:
            outcome = self._result.outcome
        except asyncio.CancelledError:
            self._note(self._if_cut_off() if self._taken else self._result.outcome)
            raise
        except Exception as error:
            # Only the type: the message of an unforeseen error may quote a secret.
            logger.error("A conversation ended with %s", type(error).__name__)
            reason = _("AgentTester met an internal error ({error}).")
            self._context.gate.pause(reason := reason.format(error=type(error).__name__))
            outcome = self._outcome(Verdict.ERROR, reason=reason)
        self._note(outcome)

    async def _ask(self, step: Step) -> Outcome:
        context, agent = self._context, self._context.spec.agent

        async def record_sending() -> None:
            self._turns.append(Turn(step=0, said=step.text))
            self._note(self._if_cut_off(), asking=True)
            await context.recorder.flush()

        async def send() -> Reply:
            self._taken = True
            try:
                return await self._conversation.send(step.text)
            except CallError:
                self._taken = False  # The gate waits only after a message that was turned away.
                raise

        call = await context.gate.call(
            send,
            record_sending=record_sending,
            retries=agent.retries,
            announce_wait=lambda wait, why: context.announce_wait(self._result.position, wait, why),
        )
        cost = cost_of(agent.price, agent.instructions + step.text, call.answer)
        context.budget.spend(cost, answered=not isinstance(call.answer, Failure))
        self._calls += 1
        self._cost += cost
        turn = replace(self._turns[-1], seconds=call.seconds, waited=call.waited)
        if isinstance(call.answer, Failure):
            self._turns[-1] = replace(turn, failure=call.answer)
            return self._outcome(Verdict.ERROR, reason=call.answer.message)
        self._turns[-1] = turn = replace(turn, reply=call.answer)
        evidence = Evidence(said=step.text, reply=call.answer, seconds=call.seconds)
        checks = tuple([await grade_check(check, evidence) for check in step.checks])
        self._turns[-1] = replace(turn, checks=checks)
        score = score_of(count_checks(checks, CheckVerdict.PASSED), len(checks)) if checks else None
        return self._outcome(verdict_of(checks, context.spec.suite.pass_mark), score=score)

    def _if_cut_off(self) -> Outcome:
        """A call with an unknown outcome counts as made and as paid for."""
        agent = self._context.spec.agent
        reason = _("The message was sent, but the run ended before an answer came.")
        outcome = self._outcome(Verdict.INTERRUPTED, reason=reason)
        cost = cost_of(agent.price, agent.instructions + self._turns[-1].said, None)
        return replace(outcome, calls=outcome.calls + 1, cost=outcome.cost + cost)

    def _outcome(
        self, verdict: Verdict, *, score: int | None = None, reason: str | None = None
    ) -> Outcome:
        replaced = self._result.outcome
        return Outcome(
            verdict=verdict,
            score=score,
            reason=reason,
            turns=tuple(self._turns),
            calls=self._calls,
            cost=self._cost,
            earlier=(*replaced.earlier, replace(replaced, earlier=())) if replaced.turns else (),
        )

    def _note(self, outcome: Outcome, *, asking: bool = False) -> None:
        self._context.recorder.note(replace(self._result, outcome=outcome, asking=asking))
