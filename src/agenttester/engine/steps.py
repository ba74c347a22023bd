"""One attempt at a step: the customer's part, then the checks on what came back."""

import asyncio
from dataclasses import replace

from agenttester.domain.asking import NoAnswerError
from agenttester.domain.case import Case, Step, StepKind, ToolResult
from agenttester.domain.errors import RefusedError
from agenttester.domain.reply import merged
from agenttester.domain.result import CheckResult, CheckVerdict, Turn, Verdict
from agenttester.domain.run import RunSpec
from agenttester.domain.text import one_line
from agenttester.engine.buttons import press
from agenttester.engine.customer import next_move
from agenttester.engine.dialogue import CaseEndedError, Dialogue, filled_result
from agenttester.engine.gate import NotSentError
from agenttester.engine.ledger import Ledger
from agenttester.engine.model_access import GatedModel
from agenttester.engine.needs import check_uses_model, generator_of
from agenttester.grading.captures import capture, fill
from agenttester.grading.check import Evidence
from agenttester.grading.checks import build_check, grade_check
from agenttester.grading.generators import generate
from agenttester.i18n import _, ngettext


class StepPlayer:
    def __init__(
        self,
        spec: RunSpec,
        case: Case,
        ledger: Ledger,
        dialogue: Dialogue,
        model: GatedModel | None,
    ) -> None:
        self.values: dict[str, str] = {}
        self.held_back: NotSentError | None = None  # What kept a judge from being asked.
        self._spec = spec
        self._case = case
        self._ledger = ledger
        self._dialogue = dialogue
        self._model = model

    async def message(self, index: int) -> str | CheckResult:
        """What the step says, or for a simulated customer the goal. A result stands for neither."""
        step = self._case.steps[index]
        if generator := generator_of(step, self._spec.helpers):
            try:
                text = await generate(
                    generator,
                    seed=f"{self._case.id}/{index}",
                    conversation=tuple(self._dialogue.so_far),
                    values=self.values,
                    model=self._model,
                )
            except (NoAnswerError, RefusedError) as error:
                reason = _("The generator “{name}” wrote no message. {cause}")
                raise CaseEndedError(
                    Verdict.ERROR, reason.format(name=generator.name, cause=_quoted(error))
                ) from None
        else:
            text = fill(step.text, self.values) if self.values else step.text
        if not text.strip():
            reason = _("The message of step {number} came out empty, so it was not sent.")
            raise CaseEndedError(Verdict.ERROR, reason.format(number=index + 1))
        return press(text, self._dialogue.last_reply) if step.kind is StepKind.PRESS else text

    async def attempt(self, turn: Turn) -> Turn:
        """Returns the attempt's last turn, which holds its checks."""
        step, start = self._case.steps[turn.step], len(self._ledger.turns)
        self.held_back = None
        canned = [filled_result(tool, self.values) for tool in step.tool_results]
        if step.kind is StepKind.SIMULATE and self._model:
            self._dialogue.remark(await self._simulate(self._model, step, turn, canned))
        else:
            await self._dialogue.say(turn, canned)
        if step.checks or step.captures:
            await self._grade(step, self._ledger.turns[start:])
        return self._ledger.turns[-1]

    async def _simulate(
        self, model: GatedModel, step: Step, turn: Turn, canned: list[ToolResult]
    ) -> str:
        """Returns how the exchange ended."""
        for number in range(step.max_turns):
            try:
                move = await next_move(model, turn.said, self._dialogue.so_far, opening=not number)
            except NoAnswerError as error:
                reason = _("The simulated dialogue is invalid and was not graded. {cause}")
                raise CaseEndedError(Verdict.ERROR, reason.format(cause=_quoted(error))) from None
            if move.action == "next_step":
                return _("The simulated customer reached the goal.")
            if move.action != "say":
                return _("The simulated customer gave up at a dead end.")
            await self._dialogue.say(replace(turn, said=(move.message or "").strip()), canned)
        return ngettext(
            "The simulated customer stopped at the limit of {n} turn.",
            "The simulated customer stopped at the limit of {n} turns.",
            step.max_turns,
        ).format(n=step.max_turns)

    async def _grade(self, step: Step, turns: list[Turn]) -> None:
        """Free checks come first, so that they are stored with the reply before a judge is paid."""
        evidence = Evidence(
            said="\n\n".join(turn.said for turn in turns if turn.said),
            reply=merged([turn.reply for turn in turns if turn.reply]),
            seconds=max(turn.seconds or 0.0 for turn in turns),
            conversation=tuple(self._dialogue.so_far),
            whole_exchange=step.kind is StepKind.SIMULATE,
            values=self.values,
            helpers=self._spec.helpers,
            model=self._model,
        )
        results, paid, captured = [], [], {}
        for place, check in enumerate(step.checks):
            if self._model and check_uses_model(check):
                paid.append(place)
                results.append(
                    CheckResult(
                        type=check.type,
                        expected=build_check(check).describe(),
                        verdict=CheckVerdict.ERROR,
                        reasoning=_("The run ended before the model had judged this."),
                    )
                )
            else:
                results.append(await grade_check(check, evidence))
        for wanted in step.captures:
            # A slow pattern must not hold up other conversations, nor lengthen their times.
            value = await asyncio.to_thread(capture, wanted, evidence.reply)
            if isinstance(value, str):
                captured[wanted.name] = value
            else:
                results.append(value)
        self._ledger.amend(replace(turns[-1], checks=tuple(results), captured=captured))
        try:
            for place in paid:
                results[place] = await grade_check(step.checks[place], evidence)
                self._ledger.amend(replace(self._ledger.turns[-1], checks=tuple(results)))
        except NotSentError as error:
            self.held_back = error


def _quoted(error: Exception) -> str:
    if isinstance(error, NoAnswerError) and error.raw:
        return _("{cause} The model wrote: {text}").format(
            cause=error, text=one_line(error.raw, 500)
        )
    return str(error)
