"""Takes one case through its steps: sends each message, grades the reply, stores the verdict."""

import asyncio
from abc import ABC, abstractmethod
from contextlib import suppress
from dataclasses import replace
from functools import partial

from agenttester.clients.connector import Conversation
from agenttester.clients.models.session import ModelSession
from agenttester.clients.redaction import Redactor
from agenttester.domain.agents.reply import EventType, Failure, Reply, merged
from agenttester.domain.errors import RefusedError
from agenttester.domain.runs.result import (
    FAILING,
    CheckResult,
    Outcome,
    Turn,
    Verdict,
    counted_checks,
    verdict_of,
)
from agenttester.domain.runs.run import Result
from agenttester.domain.secrets.masking import masked
from agenttester.domain.suites.case import StepKind
from agenttester.domain.suites.expansion import names_in
from agenttester.domain.variables import fill
from agenttester.engine.calls.answer_cache import SentBeforeError
from agenttester.engine.calls.budget import Reservation
from agenttester.engine.calls.gate import NotSentError
from agenttester.engine.calls.model_access import PaidModel
from agenttester.engine.calls.paid_call import Send, pay
from agenttester.engine.errors import CaseEndedError, internal_error
from agenttester.engine.run.buttons import press
from agenttester.engine.run.context import RunContext
from agenttester.engine.run.masked_grading import echoes_key, key_given_away
from agenttester.engine.run.openings import Opening
from agenttester.engine.run.recording import CaseRecorder
from agenttester.engine.run.requirements import first_used_value, generator_of, obstacle
from agenttester.engine.run.simulated_user import generate_message, play_customer
from agenttester.engine.run.step_grading import StepGrader, why_undecided
from agenttester.engine.run.tool_rounds import tool_rounds
from agenttester.i18n import _

# A person may yet mark an undecided answer as bad, and an error is often explained by the page.
_PICTURED = {*FAILING, Verdict.UNDECIDED, Verdict.ERROR}


class CaseWork(ABC):
    """Base of asking a case and of grading it again. However the work ends, a result is saved."""

    def __init__(
        self,
        context: RunContext,
        result: Result,
        reservation: Reservation,
        model_session: ModelSession | None,
        redactor: Redactor | None = None,
    ) -> None:
        self._context = context
        self._result = result
        self._reservation = reservation
        self._case = result.case
        self._recorder = CaseRecorder(result, context.saver, context.gate)
        self._model = None
        if model_session and context.model:
            self._model = PaidModel(model_session, context.model, self._recorder, reservation)
        self._grader = StepGrader(context, result.case, self._recorder, self._model, redactor)

    @abstractmethod
    async def _outcome(self) -> Outcome:
        """Do the work and return its outcome. May raise CaseEndedError or NotSentError."""

    async def run(self) -> Result:
        recorder = self._recorder
        try:
            outcome = await self._outcome()
        except CaseEndedError as ending:
            outcome = recorder.outcome(ending.verdict, str(ending))
        except SentBeforeError as error:
            outcome = recorder.outcome(Verdict.INTERRUPTED, str(error))
        except NotSentError as error:
            outcome = recorder.cut_off(str(error))
        except asyncio.CancelledError:
            recorder.save(recorder.cut_off())
            raise
        except Exception as error:
            self._context.gate.pause(reason := internal_error(error))
            outcome = recorder.outcome(Verdict.ERROR, reason)
        try:
            outcome = await self._with_screenshot(outcome)
        finally:
            result = recorder.save(outcome)
        return result

    async def _with_screenshot(self, outcome: Outcome) -> Outcome:
        return outcome

    def _outcome_by_pass_mark(self) -> Outcome:
        checks = counted_checks(self._recorder.turns)
        verdict = verdict_of(checks, self._context.spec.suite.pass_mark)
        if verdict is not Verdict.UNDECIDED:
            return self._recorder.outcome(verdict)
        if self._grader.held_back:
            raise self._grader.held_back
        return self._recorder.outcome(verdict, why_undecided(checks))


class CaseConversation(CaseWork):
    """Holds one case's conversation with the agent."""

    def __init__(
        self,
        context: RunContext,
        result: Result,
        reservation: Reservation,
        model_session: ModelSession | None,
        chat: Conversation,
    ) -> None:
        super().__init__(context, result, reservation, model_session, chat.redactor)
        self._chat = chat
        self._so_far: list[tuple[str, str]] = []  # Each message, and the text that answered it.
        self._uncaptured: set[str] = set()  # Names of values that could not be captured.
        # These two have the agent's secrets in them, and must never be stored or shown.
        self._unmasked_replies: list[Reply] = []  # One for each call.
        self._last_reply: Reply | None = Reply(messages=())  # None if the chat did not open.
        self._trying: Opening | None = None  # The shared steps, while the case is at them.
        self._sent_a_secret = False

    async def run(self) -> Result:
        opening = self._context.openings.of(self._case)
        if opening and not await opening.enter():
            text = _("Not asked, because the shared steps “{name}” failed several times in a row.")
            outcome = self._recorder.outcome(Verdict.NOT_RUN, text.format(name=opening.failed))
            return self._recorder.save(replace(outcome, failed_set_up=opening.failed))
        self._trying, result = opening, None
        try:
            return (result := await super().run())
        finally:
            if self._trying:
                self._trying.leave(outcome=result.outcome if result else None)

    async def _outcome(self) -> Outcome:
        spec, steps, recorder = self._context.spec, self._case.steps, self._recorder
        for index, step in enumerate(steps):
            has_model, first = spec.model is not None, not (index or self._chat.opens_slowly)
            if why := obstacle(step, first=first, helpers=spec.helpers, has_model=has_model):
                reason = _("Nothing was sent, because of step {number}. {cause}")
                raise CaseEndedError(Verdict.ERROR, reason.format(number=index + 1, cause=why))
        if self._chat.opens_slowly:
            self._last_reply = await self._context.gate.unless_shut(self._chat.prepare)
        for index, step in enumerate(steps):
            if self._trying and not step.shared:
                self._trying.leave(worked=True)
                self._trying = None
            last = await self._play_step(index)
            if echoes_key(recorder.turns):  # Neither a pass mark nor a retry makes up for it.
                return recorder.outcome(Verdict.FAILED, key_given_away())
            if last.failed and (last.reply is None or index + 1 < len(steps)):
                return recorder.outcome(Verdict.FAILED)
        return self._outcome_by_pass_mark()

    async def _with_screenshot(self, outcome: Outcome) -> Outcome:
        if outcome.verdict not in _PICTURED or not outcome.turns or self._sent_a_secret:
            return outcome
        self._recorder.save_progress()
        if jpeg := await self._chat.screenshot():
            with suppress(RefusedError):  # A full disk is reported when the result is saved.
                name = await asyncio.to_thread(self._context.saver.run.keep_screenshot, jpeg)
                *earlier, last = outcome.turns
                return replace(outcome, turns=(*earlier, replace(last, screenshot=name)))
        return outcome

    async def _play_step(self, index: int) -> Turn:
        """Send and grade one step, again if it fails and has retries. Return its last turn."""
        step, grader, turns = self._case.steps[index], self._grader, self._recorder.turns
        if grader.held_back:
            raise grader.held_back
        if name := first_used_value(self._uncaptured, step.unfilled, self._context.spec.helpers):
            reason = _("Step {number} needs the value “{name}”, which could not be captured here.")
            raise CaseEndedError(Verdict.UNDECIDED, reason.format(number=index + 1, name=name))
        message = await self._message(index)
        if isinstance(message, CheckResult):
            turns.append(last := Turn(step=index, said="", checks=(message,)))
            if not last.failed:
                raise CaseEndedError(Verdict.UNDECIDED, why_undecided([message]))
            return last
        for attempt in range(step.retries + 1):
            turn, start = Turn(step=index, attempt=attempt, said=""), len(turns)
            grader.held_back, grader.captured = None, {}
            if step.kind is StepKind.SIMULATE and self._model:
                goal, say = self._chat.redactor.text(message), partial(self._say_for_model, turn)
                ending = await play_customer(self._model, goal, step.max_turns, self._so_far, say)
                self._recorder.add_note(ending)
            else:
                await self._say(turn, message)
            new = turns[start:]
            if step.graded_checks or step.captures or echoes_key(new):
                await grader.grade(new, self._so_far, self._unmasked_replies[-len(new) :])
            if not turns[-1].failed or echoes_key(turns):
                break
        grader.values |= grader.captured
        wanted = self._uncaptured | {capture.name for capture in step.captures}
        self._uncaptured = wanted - set(turns[-1].captured)
        return turns[-1]

    async def _message(self, index: int) -> str | CheckResult:
        """Return the step's message, or a simulated customer's goal.

        If the step's button is missing, return the check result that says so.
        """
        step, values = self._case.steps[index].unfilled, self._grader.values
        redactor, secrets = self._chat.redactor, self._grader.secrets.items()
        if generator := generator_of(step, self._context.spec.helpers):
            seed, model = f"{self._case.id}/{index}", self._model
            text = await generate_message(generator, seed, self._so_far, values, model, redactor)
        elif step.kind is StepKind.SIMULATE:
            text = fill(step.text, {n: v for n, v in values.items() if (n, v) not in secrets})
        else:
            text = fill(step.text, values)
        if not text.strip():
            reason = _("The message of step {number} came out empty, so it was not sent.")
            raise CaseEndedError(Verdict.ERROR, reason.format(number=index + 1))
        if step.kind is not StepKind.PRESS or self._last_reply is None:
            return text  # If the chat did not open, sending reports why.
        pressed = press(text, self._last_reply)
        return pressed if isinstance(pressed, str) else masked(pressed, redactor.text)

    async def _say_for_model(self, turn: Turn, message: str) -> Reply:
        """Send a simulated customer's message. The model knows its goal's secrets only by name."""
        named, secrets = names_in(self._case.steps[turn.step].text), self._grader.secrets
        return await self._say(turn, fill(message, {n: secrets[n] for n in secrets if n in named}))

    async def _say(self, turn: Turn, message: str) -> Reply:
        """Send a message, answer the agent's tool calls, and return its whole unmasked reply.

        The message and the tool results are sent as they are, and stored masked.
        """
        chat, step, start = self._chat, self._case.steps[turn.step], len(self._unmasked_replies)
        said = chat.redactor.text(message)
        secrets = self._context.secret_variables.values()  # Some are too short to be masked.
        self._sent_a_secret |= any(secret in message for secret in secrets)
        replies = [await self._send(replace(turn, said=said), message, partial(chat.send, message))]
        for results in tool_rounds(
            chat, step.unfilled, self._grader.values, self._recorder.add_note
        ):
            stored = replace(turn, tool_results=masked(results, chat.redactor.text))
            text = "".join(result.result for result in results)
            replies.append(await self._send(stored, text, partial(chat.send_tool_results, results)))
        self._last_reply = whole = merged(self._unmasked_replies[start:])
        self._so_far.append((said, merged(replies).text))
        return whole

    async def _send(self, turn: Turn, text: str, send: Send) -> Reply:
        """Make one call to the agent, and record it as `turn`."""
        agent, recorder = self._context.spec.agent, self._recorder
        sent = "".join((agent.instructions, *map("".join, self._so_far), text))
        recorder.sending = turn
        call = await pay(self._context.agent, sent, send, recorder, self._reservation)
        recorder.amend(call.added_to(turn))
        if isinstance(reply := call.answer, Failure):
            raise CaseEndedError(Verdict.ERROR, reply.message)
        self._unmasked_replies.append(self._chat.unmasked_reply)
        if not agent.abort.has_error_flow and reply.events_of(EventType.FLOW_ERROR):
            reason = _("The agent aborted its flow in step {number}, and has no error flow.")
            raise CaseEndedError(Verdict.FLOW_ABORTED, reason.format(number=turn.step + 1))
        return reply
