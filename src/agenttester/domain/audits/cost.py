"""What an audit is likely to cost, which is far less than its ceiling."""

from collections.abc import Sequence

from agenttester.domain.agents.agent import Endpoint, Model
from agenttester.domain.agents.reply import Usage
from agenttester.domain.audits.audit import Audit, Ending
from agenttester.domain.audits.plan import MOST_SHOWN_CHARACTERS, SCENARIOS, Plan

_BYTES_PER_TOKEN = 4
_MESSAGES = 3  # Of a typical buyer.
_SEGMENTS = 3
# In tokens. A question's are those besides the facts, the public material and the conversation.
_MESSAGE, _REPLY = 30, 180
_GOAL = Usage(input_tokens=500, output_tokens=150)
_GROUPS = Usage(input_tokens=1000, output_tokens=300)
_PEOPLE = Usage(input_tokens=500, output_tokens=350)
_MOVE = Usage(input_tokens=800, output_tokens=120)
_ANALYSIS = Usage(input_tokens=1200, output_tokens=500)
_REVIEW = Usage(input_tokens=1100, output_tokens=300)
_CONCLUSION = Usage(input_tokens=3500, output_tokens=1000)


def likely_planning_cost(plan: Plan, model: Model) -> float:
    public = _tokens(plan.storefront.text[:MOST_SHOWN_CHARACTERS])
    blank = len(plan.blank_scenarios) / SCENARIOS
    return (
        plan.lacks_goal * _cost(model, _GOAL, public)
        + plan.lacks_segments * _cost(model, _GROUPS, public)
        + blank * _SEGMENTS * _cost(model, _PEOPLE, public)
    )


def likely_journey_costs(
    audit: Audit, most_messages: int, earlier: Sequence[Audit]
) -> tuple[float, float]:
    """Return the likely cost of the work that is left: first the agent's, then the model's."""
    waiting = sum(journey.ending is Ending.NOT_RUN for journey in audit.journeys)
    unanalysed = len(audit.work_left) - waiting
    like = max((e for e in earlier if _is_like(e, audit)), key=lambda e: e.id, default=None)
    if like:  # It also shows what no length tells, such as a model's hidden reasoning.
        begun = sum(journey.ending is not Ending.NOT_RUN for journey in like.journeys)
        share = min(waiting / begun, most_messages / max(like.agent_spent.calls, 1))
        of_model = like.model_spent.cost * (share + unanalysed / begun)
        return like.agent_spent.cost * share, of_model

    agent, model = audit.agent, audit.model
    buyers = min(waiting, most_messages / _MESSAGES)
    public = _tokens(audit.plan.storefront.text[:MOST_SHOWN_CHARACTERS])
    facts = min(sum(each.characters for each in agent.facts), MOST_SHOWN_CHARACTERS)
    talk = _MESSAGES * (_MESSAGE + _REPLY)
    read = talk + facts // _BYTES_PER_TOKEN
    reply = Usage(input_tokens=_tokens(agent.instructions), output_tokens=_REPLY)
    of_model = (
        buyers * (_MESSAGES + 1) * _cost(model, _MOVE, public + talk // 2)
        + (buyers + unanalysed) * (_cost(model, _ANALYSIS, read) + _cost(model, _REVIEW, read))
        + _cost(model, _CONCLUSION, 0)
    )
    return buyers * _MESSAGES * _cost(agent, reply, talk // 2), of_model


def _is_like(earlier: Audit, audit: Audit) -> bool:
    """Whether an audit was concluded with the same agent and model, at the same prices."""
    pairs = (earlier.agent, audit.agent), (earlier.model, audit.model)
    return bool(earlier.summary) and all((a.id, a.price) == (b.id, b.price) for a, b in pairs)


def _cost(paid: Endpoint, usage: Usage, more_input: int) -> float:
    read = usage.input_tokens + more_input
    return paid.price.of(Usage(input_tokens=read, output_tokens=usage.output_tokens))


def _tokens(text: str) -> int:
    return len(text.encode(errors="replace")) // _BYTES_PER_TOKEN
