"""One question to the model, outside any run. It is never asked a second time."""

from collections.abc import Callable, Mapping
from functools import partial

from agenttester.clients.model_answers import read_answer
from agenttester.clients.model_session import ModelSession
from agenttester.domain.agent import Model
from agenttester.domain.asking import A, NoAnswerError, Question
from agenttester.domain.cost import cost_of
from agenttester.domain.reply import Failure
from agenttester.engine.gate import Gate, NotSentError
from agenttester.engine.ledger import Payee
from agenttester.engine.model_access import no_usable_answer


async def ask_once(
    model: Model,
    secrets: Mapping[str, str],
    question: Question[A],
    *,
    sending: Callable[[float], None],
    charged: Callable[[float], None],
) -> A:
    """`sending` hears the cost if no answer comes, and `charged` what the call adds to that."""
    sent = question.text
    gate, advance = Gate(), cost_of(model.price, sent, None)

    async def record_sending() -> None:
        sending(advance)

    async with ModelSession(model, secrets) as session:
        send, line = partial(session.complete, question), Payee.of_model(model).line
        try:
            call = await gate.call(send, line, record_sending=record_sending)
        except NotSentError:
            raise NoAnswerError((gate.halted and gate.halted[1]) or "") from None
    charged(cost_of(model.price, sent, call.answer) - advance)
    if isinstance(call.answer, Failure):
        raise NoAnswerError(no_usable_answer(call.answer))
    return read_answer(call.answer.text, question.answer)
