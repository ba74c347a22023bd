"""The Judge for a file's rows. Each call passes the ceiling, the journal and the paid-call gate."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial

from agenttester.app.credentials import secrets_of
from agenttester.app.grading_journal import Journal, Note
from agenttester.clients.model_session import ModelSession
from agenttester.domain.agent import Model
from agenttester.domain.asking import NoAnswerError
from agenttester.domain.cost import cost_of
from agenttester.domain.errors import RefusedError
from agenttester.domain.reply import Failure, Reply
from agenttester.domain.run import Ceiling
from agenttester.engine.budget import Allowance, Budget, require_keepable
from agenttester.engine.gate import Call, Gate, NotSentError
from agenttester.engine.ledger import Payee, Send
from agenttester.engine.model_access import GatedModel
from agenttester.grading.finding import Claim, Finding
from agenttester.grading.judge_grader import JudgeGrader
from agenttester.i18n import _


class PaidJudge:
    def __init__(
        self, model: Model, ceiling: Ceiling, journal: Journal, *, ask_again: bool
    ) -> None:
        require_keepable(ceiling, model)
        self.model, self.journal = model, journal
        self.session = ModelSession(model, secrets_of(model))
        self.calls = 0
        self.cost = 0.0
        self._ask_again = ask_again
        self._gate, self._payee = Gate(), Payee.of_model(model)
        self._budget = Budget(ceiling, self._payee.meter)

    def stop(self) -> None:
        self._gate.stop()

    def paid_before(self, claim: Claim) -> Finding | NoAnswerError | None:
        note = self.journal.earlier(claim)
        if note.sending and not self._ask_again:
            return NoAnswerError(
                _("This row was sent, outcome unknown. Only --ask-again sends it again.")
            )
        return note.finding

    async def find(self, claims: Sequence[Claim]) -> list[Finding]:
        """For claims about one answer, while `session` is open. Raises NoAnswerError."""
        recorded = False

        async def record_sending() -> None:
            nonlocal recorded
            self.journal.write(dict.fromkeys(claims, Note(sending=True)))
            recorded = True

        model = GatedModel(self.session, self._payee.line, partial(self._pay, record_sending))
        try:
            findings = await JudgeGrader(model).find(claims)
        except NoAnswerError:
            if recorded:
                self._save(dict.fromkeys(claims, Note()))
            raise
        self._save({c: Note(finding=found) for c, found in zip(claims, findings, strict=True)})
        return findings

    async def _pay(self, record: Callable[[], Awaitable[None]], sent: str, send: Send) -> Call:
        allowance = Allowance(self._budget, {})
        if not self._gate.halted and not await allowance.cover(self._payee.meter):
            self._gate.pause(_("The next call would go over the ceiling."))
        try:
            if self._gate.halted:
                raise NotSentError
            call = await self._gate.call(send, self._payee.line, record_sending=record)
            self._count(allowance, sent, call.answer)
            return call
        except NotSentError:
            cause = (self._gate.halted and self._gate.halted[1]) or _("Grading was stopped.")
            raise NoAnswerError(_("This row was not graded. {cause}").format(cause=cause)) from None
        except asyncio.CancelledError:
            self._count(allowance, sent, None)  # An abandoned call counts as paid for.
            raise
        finally:
            allowance.release()

    def _count(self, allowance: Allowance, sent: str, answer: Reply | Failure | None) -> None:
        cost = cost_of(self.model.price, sent, answer)
        allowance.spend(self._payee.meter, cost, answered=isinstance(answer, Reply))
        self.calls += 1
        self.cost += cost

    def _save(self, notes: Mapping[Claim, Note]) -> None:
        try:
            self.journal.write(notes)
        except RefusedError as error:  # These are still printed, but no more are bought.
            self._gate.pause(str(error))
