"""What calls cost, or are likely to."""

from collections.abc import Sequence

from agenttester.domain.agents.agent import Agent, Model, Price
from agenttester.domain.agents.reply import Cause, Failure, Reply, Usage
from agenttester.domain.suites.case import Case, Step, StepKind

_BYTES_PER_TOKEN = 4  # In UTF-8 this is about right for all four of our languages.
_TYPICAL_REPLY_TOKENS = 250
_LONG_REPLY_TOKENS = 4096
_TYPICAL_QUESTION = Usage(input_tokens=700, output_tokens=100)
_MOST_TOKENS = 128_000  # The assumed most that one call reads, and writes.
_TOKENS_AROUND_A_QUESTION = 4000  # For its rules and the schema of its answer.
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


def was_refused(failure: Failure) -> bool:
    """Whether the request was refused before the agent could work on the message."""
    return failure.unopened or failure.cause in _TURNED_AWAY


def cost_of(price: Price, sent: str, answer: Reply | Failure | None) -> float:
    """Return what a call cost. Unreported usage is estimated from the length of the text."""
    if (
        isinstance(answer, Failure)
        and not answer.delivered
        and (was_refused(answer) or answer.request_amended)
    ):
        return 0.0
    if not price.by_token:
        return price.per_call
    if answer is not None and answer.usage is not None:
        return price.of(answer.usage)
    received = answer.text if isinstance(answer, Reply) else answer.partial_text if answer else ""
    written = _tokens(received)
    if isinstance(answer, Failure) and answer.cause is Cause.TIMEOUT:
        written = max(written, _LONG_REPLY_TOKENS)  # The server may finish it, and charge for it.
    return price.of(Usage(input_tokens=_tokens(sent), output_tokens=written))


def worst_cost_of_call(paid: Agent | Model, sent: str) -> float:
    """Return the most that a call could cost, counting each byte of its text as a token."""
    length = len(sent.encode(errors="replace"))
    if isinstance(paid, Agent):  # It may add documents to the prompt, and ignore a token limit.
        read, written = length + _MOST_TOKENS, _MOST_TOKENS
    else:
        read = length + _TOKENS_AROUND_A_QUESTION
        written = int(paid.settings.get("max_tokens") or _MOST_TOKENS)
    return paid.price.of(Usage(input_tokens=read, output_tokens=written))


def likely_cost_of_call(price: Price, sent: str) -> float:
    return price.of(Usage(input_tokens=_tokens(sent), output_tokens=_TYPICAL_REPLY_TOKENS))


def likely_cost_of_question(price: Price) -> float:
    """Estimate one call to a model that judges, writes a message or plays the customer."""
    return price.of(_TYPICAL_QUESTION)


def likely_cost(
    agent: Agent | None, cases: Sequence[Case], model: Model | None = None, model_calls: int = 0
) -> float | None:
    """Estimate the cost of asking the cases, or return None if nothing has a price.

    It assumes no retries, and that simulated customers use all their turns.
    """
    steps = [step for case in cases for step in case.steps]
    of_model = model_calls * likely_cost_of_question(model.price) if model else 0.0
    if not (agent and agent.price.known):
        return of_model or None
    calls = likely_calls(cases)
    questions = agent.price.per_million_input * sum(_tokens(step.text) for step in steps) / 1e6
    return calls * likely_cost_of_call(agent.price, agent.instructions) + questions + of_model


def likely_calls(cases: Sequence[Case]) -> int:
    """Count the calls to the agent, on the same assumptions as `likely_cost`."""
    return sum(_messages(step) + bool(step.tool_results) for case in cases for step in case.steps)


def _messages(step: Step) -> int:
    return step.max_turns if step.kind is StepKind.SIMULATE else 1


def _tokens(text: str) -> int:
    return -(-len(text.encode(errors="replace")) // _BYTES_PER_TOKEN)
