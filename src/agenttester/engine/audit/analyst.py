"""Analyses a journey: a model observes and scores it, and code checks each of its quotes."""

from dataclasses import replace
from typing import Annotated, Any

from agenttester.analysis.audits.quotes import plain_passage, span_of
from agenttester.domain.agents.asking import ModelAccess, Question
from agenttester.domain.audits.audit import (
    Analysis,
    Ending,
    Evidence,
    Journey,
    Met,
    Observation,
    Score,
)
from agenttester.domain.audits.plan import Goal, Scenario
from agenttester.domain.findings.finding import Severity
from agenttester.engine.audit.answers import (
    SEVERITIES,
    ModelAnswer,
    OrDefault,
    Quote,
    SeverityWord,
    Text,
    schema_hint,
    word_of,
)
from agenttester.engine.audit.buyer import dialogue_data

_TASK = f"""\
You analyse one conversation between a customer and a company's chatbot. business_facts, if given, \
are true, though they may be incomplete: first compare each price, time, condition and promise of \
the chatbot with them. customer_at_the_end is the customer's own account, which tells you where to \
look and proves nothing. Each quote is the shortest passage that shows the point, copied letter \
for letter from the chatbot's reply in the turn that you name.
problems: up to five, the worst first, where a reply contradicted the facts or worked against the \
goal or the customer's needs. Whatever makes you score a criterion as not_met is one of them; for \
an omission, quote the passage where the missing part belonged. Give one fault each, once, and say \
it in one sentence. If the quote contradicts the facts, copy their words into contradicted_fact, \
or else leave that empty. What the facts do not mention is not thereby false. Suggest one concrete \
change to the chatbot's instructions, knowledge or flow. {SEVERITIES}
successes: up to two, where a reply clearly helped. Never praise a statement that contradicts the \
facts, a promise that they do not back, or a passage that you criticise. Empty lists are a good \
answer where there is nothing.
scores: one for each of success_criteria, by its number. It is met only if a quote shows it, and \
never by a false statement. It is not_met if the conversation called for it and it did not happen, \
even if another reply meets it: quote the reply that fell short. Otherwise, as when it never came \
up, it is cannot_tell. Only for a criterion about what the customer does may the quote be the \
customer's.
next_step: met only if the chatbot confirmed a concrete step towards the goal, or gave a real way \
to take it that the customer then accepted, such as a booking, an order link or a hand-over. Quote \
that reply. It is not_met if the customer only means to go on, or the step is one that the facts \
rule out.
Except for quotes, write in the language named by write_in."""
_MOST_OF_A_KIND = 5
_GAVE_UP = (Ending.LEFT, Ending.IGNORED)
_ENDINGS = {
    Ending.NEXT_STEP: "says that they will take a next step",
    Ending.LEFT: "gave up",
    Ending.IGNORED: "did not answer the last reply",
    Ending.TURN_LIMIT: "was still writing when the test ended",
    Ending.FLOW_ABORTED: "was cut off by the chatbot",
}


class _Cited(ModelAnswer):
    turn: Annotated[int, schema_hint(minimum=0)]
    quote: Quote


class _Problem(_Cited):
    contradicted_fact: Quote = ""
    problem: Text
    suggestion: Text
    severity: SeverityWord = ""


class _Success(_Cited):
    what_worked: Text


class _Scored(ModelAnswer):
    turn: Annotated[int, OrDefault, schema_hint(minimum=0)] = -1
    quote: Quote = ""
    reason: Text = ""  # Before the verdict, so that the verdict follows from it.
    verdict: Annotated[Text, schema_hint(enum=[each.value for each in Met])] = ""


class _Numbered(ModelAnswer):
    criterion: Annotated[int, OrDefault, schema_hint(minimum=1)] = 0


class _CriterionScored(_Scored, _Numbered):
    pass


class _Proposal(ModelAnswer):
    problems: list[_Problem]
    successes: list[_Success] = []  # noqa: RUF012
    scores: Annotated[list[_CriterionScored], OrDefault] = []  # noqa: RUF012
    next_step: Annotated[_Scored, OrDefault] = _Scored()


async def propose(
    model: ModelAccess, goal: Goal, scenario: Scenario, journey: Journey, facts: str, language: str
) -> Journey:
    """Return the journey with the observations and scores whose quotes are in the conversation."""
    data = {
        "goal": goal.text,
        "success_criteria": {str(n): text for n, text in enumerate(goal.criteria, 1)},
        "customer": [scenario.situation, scenario.constraints, scenario.criteria],
        **journey_data(journey, facts),
        "write_in": language,
    }
    question = Question(name="audit_findings", task=_TASK, data=data, answer=_Proposal)
    answer = await model.ask(question)
    claims = answer.problems[:_MOST_OF_A_KIND] + answer.successes[:_MOST_OF_A_KIND]
    found = [_observation(c, at, facts) for c in claims if (at := _evidence(c, journey))]
    scored = {each.criterion: each for each in answer.scores}
    step = _score(answer.next_step, journey, or_by_buyer=False)
    journey = replace(
        journey,
        proposed=tuple(dict.fromkeys(each for each in found if each.text)),
        misquoted=len(claims) - len(found),
        criteria_scores=tuple(
            _score(scored.get(n, _Scored()), journey, or_by_buyer=True)
            for n in range(1, len(goal.criteria) + 1)
        ),
        step_score=Score() if step.met is Met.YES and journey.ending in _GAVE_UP else step,
    )
    scores = (*journey.criteria_scores, journey.step_score)
    only_praise_is_lost = not answer.problems and any(score.evidence for score in scores)
    if journey.misquoted and not (journey.proposed or only_praise_is_lost):
        # An analyst that only invents has not shown that there is nothing to find.
        return replace(journey, analysis=Analysis.FAILED)
    to_review = journey.proposed or any(score.met is not Met.CANNOT_TELL for score in scores)
    return replace(journey, analysis=Analysis.PROPOSED if to_review else Analysis.REVIEWED)


def journey_data(journey: Journey, facts: str) -> dict[str, Any]:
    """Return what both the analyst and its review are told of a conversation."""
    words = "next_message" if journey.ending is Ending.TURN_LIMIT else "reason"
    return {
        "business_facts": facts,
        **dialogue_data(journey.greeting, journey.turns),
        "customer_at_the_end": {
            "ending": _ENDINGS[journey.ending],
            words: journey.unsent,
            "concerns_left": journey.memories[-1].concerns if journey.memories else (),
        },
    }


def _observation(claim: _Problem | _Success, at: Evidence, facts: str) -> Observation:
    if isinstance(claim, _Success):
        return Observation(turn=at.turn, span=at.span, text=claim.what_worked, is_problem=False)
    fact = span_of(claim.contradicted_fact, facts)
    return Observation(
        turn=at.turn,
        span=at.span,
        text=claim.problem,
        is_problem=True,
        suggestion=claim.suggestion,
        severity=word_of(Severity, claim.severity) or Severity.MAJOR,
        fact=plain_passage(facts, fact) if fact else "",
    )


def _score(scored: _Scored, journey: Journey, *, or_by_buyer: bool) -> Score:
    met = word_of(Met, scored.verdict) or Met.CANNOT_TELL
    if met is Met.CANNOT_TELL:
        return Score(reason=scored.reason)
    evidence = _evidence(scored, journey, or_by_buyer=or_by_buyer)
    # Only an omission can do without a quote, and nothing can rest on an invented one.
    if evidence or (met is Met.NO and not scored.quote):
        return Score(met=met, evidence=evidence, reason=scored.reason)
    return Score()


def _evidence(
    cited: _Cited | _Scored, journey: Journey, *, or_by_buyer: bool = False
) -> Evidence | None:
    if not 0 <= cited.turn < len(journey.turns):
        return None
    if span := span_of(cited.quote, journey.reply_text(cited.turn)):
        return Evidence(turn=cited.turn, span=span)
    if or_by_buyer and (span := span_of(cited.quote, journey.turns[cited.turn].said)):
        return Evidence(turn=cited.turn, span=span, by_buyer=True)
    return None
