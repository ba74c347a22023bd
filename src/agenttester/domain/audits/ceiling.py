"""The ceilings of an audit, which limit the agent's and the model's calls separately."""

from collections.abc import Sequence
from dataclasses import dataclass

from agenttester.domain.agents.agent import Agent, Endpoint, Model
from agenttester.domain.agents.reply import Usage
from agenttester.domain.audits.audit import Audit, Ending
from agenttester.domain.audits.cost import likely_journey_costs, likely_planning_cost
from agenttester.domain.audits.plan import MOST_MESSAGES, MOST_SEGMENTS, Plan
from agenttester.domain.runs.run import Ceiling

_ASKINGS = 2  # A model is asked once more after an unusable answer.
_ANALYSIS_QUESTIONS = 2
_CONCLUDING_QUESTIONS = 1
_INPUT_TOKENS = 6000
_OUTPUT_TOKENS = 2000  # Where the settings name no limit.
_FEWEST_BYTES_PER_TOKEN = 2


@dataclass(frozen=True, slots=True, kw_only=True)
class Ceilings:
    agent: Ceiling = Ceiling()
    model: Ceiling = Ceiling()
    # What the work is likely to cost, or 0 without a price.
    likely_agent_cost: float = 0.0
    likely_model_cost: float = 0.0


def cost_to_reserve(paid: Endpoint) -> float:
    """Return the amount to reserve for one call, which is several times its likely cost."""
    prompt = paid.instructions if isinstance(paid, Agent) else ""
    usage = Usage(
        input_tokens=_tokens(prompt) + _INPUT_TOKENS,
        output_tokens=int(paid.settings.get("max_tokens") or _OUTPUT_TOKENS),
    )
    return paid.price.of(usage)


def planning_ceilings(plan: Plan, model: Model, wanted: Ceilings) -> Ceilings:
    blank = {plan.scenarios[position].segment for position in plan.blank_scenarios}
    questions = plan.lacks_goal + (1 + MOST_SEGMENTS if plan.lacks_segments else len(blank))
    ceiling = _ceiling(model, _ASKINGS * questions, wanted.model)
    likely = likely_planning_cost(plan, model)
    return Ceilings(
        agent=Ceiling(max_calls=0), model=ceiling, likely_model_cost=_within(ceiling, likely)
    )


def journey_ceilings(audit: Audit, wanted: Ceilings, earlier: Sequence[Audit] = ()) -> Ceilings:
    """Return the ceilings for the journeys that are left. `wanted` can only lower them.

    The likely cost is taken from a like audit among the `earlier` ones, if there is one.
    """
    buyers = sum(journey.ending is Ending.NOT_RUN for journey in audit.journeys)
    agent = _ceiling(audit.agent, buyers * MOST_MESSAGES, wanted.agent)
    moves = (agent.max_calls or 0) + buyers  # A buyer also reacts to the last reply.
    questions = moves + _ANALYSIS_QUESTIONS * len(audit.work_left) + _CONCLUDING_QUESTIONS
    model = _ceiling(audit.model, _ASKINGS * questions, wanted.model)
    of_agent, of_model = likely_journey_costs(audit, agent.max_calls or 0, earlier)
    return Ceilings(
        agent=agent,
        model=model,
        likely_agent_cost=_within(agent, of_agent),
        likely_model_cost=_within(model, of_model),
    )


def _within(ceiling: Ceiling, cost: float) -> float:
    return min(cost, ceiling.max_cost or 0.0)


def _ceiling(paid: Endpoint, calls: int, wanted: Ceiling) -> Ceiling:
    calls = calls if wanted.max_calls is None else min(calls, wanted.max_calls)
    if not paid.price.known:
        return Ceiling(max_calls=calls)
    cost = calls * cost_to_reserve(paid)
    return Ceiling(
        max_calls=calls, max_cost=cost if wanted.max_cost is None else min(cost, wanted.max_cost)
    )


def _tokens(text: str) -> int:
    return len(text.encode(errors="replace")) // _FEWEST_BYTES_PER_TOKEN
