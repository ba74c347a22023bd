"""Asks the model through the paid-call gate, and once more after an unusable answer."""

from collections.abc import Awaitable, Callable
from functools import partial

from agenttester.clients.model_answers import read_answer
from agenttester.clients.model_session import ModelSession
from agenttester.domain.asking import A, NoAnswerError, Question
from agenttester.domain.reply import Failure, Reply
from agenttester.engine.gate import ANSWERED_BADLY, Call, Line
from agenttester.engine.ledger import Send
from agenttester.i18n import _


class GatedModel:
    def __init__(
        self, session: ModelSession, line: Line, pay: Callable[[str, Send], Awaitable[Call]]
    ) -> None:
        self._session = session
        self._line = line
        self._pay = pay

    async def ask(self, question: Question[A], vet: Callable[[A], None] | None = None) -> A:
        again_because = ""
        while True:
            reply = await self._call(question, again_because)
            if isinstance(reply, Failure) and reply.cause not in ANSWERED_BADLY:
                raise NoAnswerError(no_usable_answer(reply))
            try:
                if isinstance(reply, Failure):
                    raise NoAnswerError(no_usable_answer(reply), reply.partial_text or None)
                answer = read_answer(reply.text, question.answer)
                if vet:
                    vet(answer)
                return answer
            except NoAnswerError as error:
                if again_because:
                    raise
                again_because = str(error)

    async def _call(self, question: Question[A], again_because: str) -> Reply | Failure:
        if failure := self._line.down_with:
            text = _("The model was not asked, because its last calls failed. {cause}")
            raise NoAnswerError(text.format(cause=failure.message))
        send = partial(self._session.complete, question, again_because)
        return (await self._pay(question.text, send)).answer


def no_usable_answer(failure: Failure) -> str:
    return _("The model gave no usable answer. {cause}").format(cause=failure.message)
