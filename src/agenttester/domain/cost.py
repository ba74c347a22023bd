"""What calls cost, or are likely to."""

from collections.abc import Sequence

from agenttester.domain.agent import Agent, Price
from agenttester.domain.case import Case
from agenttester.domain.reply import Cause, Failure, Reply, Usage

_BYTES_PER_TOKEN = 4  # In UTF-8 this is about right for all four of our languages.
_TYPICAL_REPLY_TOKENS = 250
_TURNED_AWAY = frozenset(
    {
        Cause.UNREACHABLE,
        Cause.CERTIFICATE,
        Cause.KEY,
        Cause.NOT_FOUND,
        Cause.LOGIN_PAGE,
        Cause.RATE_LIMIT,
        Cause.QUOTA,
    }
)


def was_turned_away(failure: Failure) -> bool:
    """The connection or the key failed, so the agent never worked on the message."""
    return failure.cause in _TURNED_AWAY


def cost_of(price: Price, sent: str, answer: Reply | Failure | None) -> float:
    """Usage that the agent did not report is estimated from the length of the text."""
    if isinstance(answer, Failure) and was_turned_away(answer):
        return 0.0
    if not price.by_token:
        return price.per_call
    if answer is not None and answer.usage is not None:
        return price.of(answer.usage)
    received = answer.text if isinstance(answer, Reply) else answer.partial_text if answer else ""
    return price.of(Usage(input_tokens=_tokens(sent), output_tokens=_tokens(received)))


def likely_cost_of_call(price: Price, sent: str) -> float:
    return price.of(Usage(input_tokens=_tokens(sent), output_tokens=_TYPICAL_REPLY_TOKENS))


def likely_cost(agent: Agent, cases: Sequence[Case]) -> float | None:
    """None where the agent has no price."""
    if not agent.price.known:
        return None
    steps = [step for case in cases for step in case.steps]
    questions = agent.price.per_million_input * sum(_tokens(step.text) for step in steps) / 1e6
    return len(steps) * likely_cost_of_call(agent.price, agent.instructions) + questions


def _tokens(text: str) -> int:
    return -(-len(text.encode(errors="replace")) // _BYTES_PER_TOKEN)
