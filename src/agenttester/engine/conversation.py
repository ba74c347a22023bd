"""Takes one case through its steps, and gives it a verdict."""

import asyncio
import json
import logging
from dataclasses import asdict
from functools import partial

from agenttester.clients.connector import Conversation
from agenttester.clients.model_session import ModelSession
from agenttester.domain.case import Step
from agenttester.domain.result import (
    DECIDED,
    CheckResult,
    CheckVerdict,
    Outcome,
    Turn,
    Verdict,
    count_checks,
    counted_checks,
    verdict_of,
)
from agenttester.domain.run import Result
from agenttester.domain.text import one_line
from agenttester.engine.budget import Allowance
from agenttester.engine.dialogue import CaseEndedError, Dialogue
from agenttester.engine.gate import NotSentError
from agenttester.engine.ledger import Ledger, RunContext
from agenttester.engine.model_access import GatedModel
from agenttester.engine.needs import generator_of, obstacle
from agenttester.engine.steps import StepPlayer
from agenttester.grading.captures import fill
from agenttester.i18n import _

logger = logging.getLogger(__name__)


class CaseConversation:
    def __init__(
        self,
        context: RunContext,
        result: Result,
        allowance: Allowance,
        conversation: Conversation,
        model_session: ModelSession | None,
    ) -> None:
        self._context = context
        self._case = result.case
        self._ledger = ledger = Ledger(context, result, allowance)
        model = None
        if model_session and context.model:
            model = GatedModel(
                model_session, context.model.line, partial(ledger.pay, context.model)
            )
        dialogue = Dialogue(context, ledger, conversation)
        self._player = StepPlayer(context.spec, result.case, ledger, dialogue, model)
        self._unseen: set[str] = set()  # Names of values that the connection could not capture.

    async def hold(self) -> None:
        ledger = self._ledger
        try:
            outcome = await self._take_steps()
        except CaseEndedError as ending:
            outcome = ledger.outcome(ending.verdict, str(ending))
        except NotSentError as error:
            outcome = ledger.cut_off(str(error))
        except asyncio.CancelledError:
            ledger.note(ledger.cut_off())
            raise
        except Exception as error:
            # Only the type: the message of an unforeseen error may quote a secret.
            logger.error("A conversation ended with %s", type(error).__name__)
            reason = _("AgentTester met an internal error ({error}).")
            self._context.gate.pause(reason := reason.format(error=type(error).__name__))
            outcome = ledger.outcome(Verdict.ERROR, reason)
        ledger.note(outcome)

    async def _take_steps(self) -> Outcome:
        spec, steps, ledger = self._context.spec, self._case.steps, self._ledger
        for index, step in enumerate(steps):
            has_model = spec.model is not None
            if why := obstacle(step, first=not index, helpers=spec.helpers, has_model=has_model):
                reason = _("Nothing was sent, because of step {number}. {cause}")
                raise CaseEndedError(Verdict.ERROR, reason.format(number=index + 1, cause=why))
        for index in range(len(steps)):
            last = await self._take(index)
            if _failed(last) and (last.reply is None or index + 1 < len(steps)):
                return ledger.outcome(Verdict.FAILED)
        checks = counted_checks(ledger.turns)
        verdict = verdict_of(checks, spec.suite.pass_mark)
        if verdict is not Verdict.UNDECIDED:
            return ledger.outcome(verdict)
        if self._player.held_back:
            raise self._player.held_back
        return ledger.outcome(
            verdict, _undecided(next(c for c in checks if c.verdict not in DECIDED))
        )

    async def _take(self, index: int) -> Turn:
        """Returns the step's last turn."""
        step, player = self._case.steps[index], self._player
        if player.held_back:
            raise player.held_back
        if name := self._unseen_value_in(step):
            reason = _("Step {number} needs the value “{name}”, which could not be captured here.")
            raise CaseEndedError(Verdict.UNDECIDED, reason.format(number=index + 1, name=name))
        message = await player.message(index)
        if isinstance(message, CheckResult):
            self._ledger.turns.append(last := Turn(step=index, said="", checks=(message,)))
            if not _failed(last):
                raise CaseEndedError(Verdict.UNDECIDED, _undecided(message))
            return last
        for attempt in range(step.retries + 1):
            last = await player.attempt(Turn(step=index, attempt=attempt, said=message))
            if not _failed(last):
                break
        player.values |= last.captured
        self._unseen = (self._unseen | {c.name for c in step.captures}) - set(last.captured)
        return last

    def _unseen_value_in(self, step: Step) -> str | None:
        if not self._unseen:
            return None
        generator = generator_of(step, self._context.spec.helpers)
        texts = json.dumps([asdict(step), generator and generator.settings], ensure_ascii=False)
        return next((n for n in sorted(self._unseen) if fill(texts, {n: ""}) != texts), None)


def _failed(turn: Turn) -> bool:
    return count_checks(turn.checks, CheckVerdict.FAILED) > 0


def _undecided(check: CheckResult) -> str:
    text = _("The check “{check}” could not be decided. {cause}")
    return text.format(
        check=one_line(check.expected or check.type), cause=check.reasoning or ""
    ).strip()
