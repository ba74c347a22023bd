"""Has a separate call check what the analyst said of a journey against the conversation."""

from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import create_model

from agenttester.analysis.audits.quotes import plain_quote
from agenttester.domain.agents.asking import ModelAccess, Question
from agenttester.domain.audits.audit import Analysis, Journey, Met, Observation, Score, overlap
from agenttester.domain.audits.plan import Goal
from agenttester.engine.audit.analyst import journey_data
from agenttester.engine.audit.answers import ModelAnswer, OrDefault, Text
from agenttester.grading.quotes import AnyCase

_TASK = """\
Someone has made the findings in the data about a conversation between a customer and a company's \
chatbot. Check each against the whole conversation and business_facts, sceptically. Those facts \
are true, though they may be incomplete. customer_at_the_end is the customer's own account, and \
proves nothing. A finding is supported only if the conversation and the facts show it. It is \
unsupported if the quote is out of context, if the chatbot does in some turn what it is said to \
omit, if it rests on anything that is in neither, or if it blames the chatbot for what the \
customer did. Praise, or a criterion said to be met, is unsupported if its quote contradicts the \
facts, however helpful it sounds. Nor is a criterion met if another reply breaks it. Write \
in the language named by write_in."""
_NEXT_STEP = (
    "The chatbot confirmed a concrete next step, or gave a real way to take one that the customer "
    "accepted."
)


class _Ruling(ModelAnswer):
    reasoning: Text = ""  # First, so that the verdict follows from it.
    verdict: Annotated[Literal["supported", "unsupported"], AnyCase]


async def review(
    model: ModelAccess, goal: Goal, journey: Journey, facts: str, language: str
) -> Journey:
    """Return the journey with the observations and the scores that the model confirms."""
    observed = {f"finding_{n}": each for n, each in enumerate(journey.proposed, 1)}
    pairs = enumerate(zip(goal.criteria, journey.criteria_scores, strict=False), 1)
    scored = {f"criterion_{n}": pair for n, pair in pairs}
    scored["next_step"] = _NEXT_STEP, journey.step_score
    decided = {name: pair for name, pair in scored.items() if pair[1].met is not Met.CANNOT_TELL}
    claims = {name: _observed(journey, each) for name, each in observed.items()}
    claims |= {name: _scored(journey, *pair) for name, pair in decided.items()}
    fields: dict[str, Any] = dict.fromkeys(observed, (_Ruling, ...))
    fields |= dict.fromkeys(decided, (Annotated[_Ruling, OrDefault], None))
    form = create_model("Rulings", __base__=ModelAnswer, **fields)
    data = {**journey_data(journey, facts), "findings": claims, "write_in": language}
    rulings = dict(
        await model.ask(Question(name="audit_review", task=_TASK, data=data, answer=form))
    )
    upheld = tuple(each for name, each in observed.items() if rulings[name].verdict == "supported")
    *criteria, step = (
        _after_review(score, rulings[name], upheld) if name in decided else score
        for name, (__, score) in scored.items()
    )
    return replace(
        journey,
        analysis=Analysis.REVIEWED,
        findings=upheld,
        criteria_scores=tuple(criteria),
        step_score=step,
    )


def _observed(journey: Journey, observation: Observation) -> dict[str, Any]:
    return {
        "kind": "criticism" if observation.is_problem else "praise",
        "turn": observation.turn,
        "quote": plain_quote(journey, observation),
        "claim": observation.text,
    }


def _scored(journey: Journey, criterion: str, score: Score) -> dict[str, Any]:
    at = score.evidence
    return {
        "kind": "criterion met" if score.met is Met.YES else "criterion not met",
        "criterion": criterion,
        **({"turn": at.turn, "quote": plain_quote(journey, at)} if at else {}),
        "claim": score.reason,
    }


def _after_review(score: Score, ruling: _Ruling | None, upheld: tuple[Observation, ...]) -> Score:
    if not ruling or ruling.verdict != "supported":
        return Score(reason=ruling.reasoning if ruling else "")
    if score.met is Met.YES and (at := score.evidence) and not at.by_buyer:
        for problem in upheld:
            if problem.fact and overlap(at, problem):  # A false statement meets no criterion.
                return Score(reason=problem.text)
    return score
