"""Analyses a journey: a model proposes findings, code checks their quotes, a model reviews them."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from pydantic import create_model

from agenttester.domain.agents.asking import ModelAccess, Question
from agenttester.domain.audits.audit import Journey, Observation
from agenttester.domain.audits.plan import Goal, Scenario
from agenttester.domain.text import Span
from agenttester.engine.audit.answers import ModelAnswer, Text, schema_hint
from agenttester.engine.audit.buyer import dialogue_data
from agenttester.grading.quotes import AnyCase, find_quote

_PROPOSING = """\
You analyse one conversation between a customer and a company's chatbot. Name up to three \
problems, where a reply of the chatbot worked against the goal or the customer's needs, and up to \
two successes, where a reply clearly helped. Empty lists are a good answer where there is nothing. \
For each, give the number of the turn and a quote: a passage copied letter for letter from the \
chatbot's reply in that turn, never from the customer. For a problem, suggest one concrete change \
to the chatbot's instructions, knowledge or flow. Judge only what the conversation shows: you do \
not know the company's facts. Except for quotes, write in the language named by write_in."""
_REVIEWING = """\
Someone has made the findings in the data about a conversation between a customer and a company's \
chatbot. Check each against the whole conversation, sceptically. It is supported only if the \
conversation itself shows it. It is unsupported if the quote is out of context, if the chatbot \
does in some turn what it is said to omit, if it rests on facts that are not in the conversation, \
or if it blames the chatbot for what the customer did."""
_MOST_OF_A_KIND = 5
_BOLD = "**"
_SHORTEST_FRAGMENT = 12  # A shorter quote may not begin or end inside a word.


class _Cited(ModelAnswer):
    turn: Annotated[int, schema_hint(minimum=0)]
    quote: Text


class _Problem(_Cited):
    problem: Text
    suggestion: Text


class _Success(_Cited):
    what_worked: Text


class _Proposal(ModelAnswer):
    problems: list[_Problem]
    successes: list[_Success] = []  # noqa: RUF012


class _Ruling(ModelAnswer):
    reasoning: Text = ""  # First, so that the verdict follows from it.
    verdict: Annotated[Literal["supported", "unsupported"], AnyCase]


async def propose(
    model: ModelAccess, goal: Goal, scenario: Scenario, journey: Journey, language: str
) -> tuple[tuple[Observation, ...], int]:
    """Return the findings whose quote is in the reply that they cite, and the number of others."""
    data = {
        "goal": goal.text,
        "success_criteria": goal.criteria,
        "customer": [scenario.situation, scenario.constraints, scenario.criteria],
        **dialogue_data(journey.greeting, journey.turns),
        "ending": journey.ending.value,
        "write_in": language,
    }
    question = Question(name="audit_findings", task=_PROPOSING, data=data, answer=_Proposal)
    answer = await model.ask(question)
    claims: list[tuple[_Cited, str, str | None]] = [
        *((each, each.problem, each.suggestion) for each in answer.problems[:_MOST_OF_A_KIND]),
        *((each, each.what_worked, None) for each in answer.successes[:_MOST_OF_A_KIND]),
    ]
    found = [
        Observation(
            turn=cited.turn,
            span=span,
            text=text,
            is_problem=suggestion is not None,
            suggestion=suggestion or "",
        )
        for cited, text, suggestion in claims
        if (span := _quoted(cited, journey))
    ]
    return tuple(dict.fromkeys(f for f in found if f.text)), len(claims) - len(found)


async def review(
    model: ModelAccess, journey: Journey, findings: Sequence[Observation]
) -> tuple[Observation, ...]:
    """Return the findings that the model confirms, seeing only the dialogue and the claims."""
    named = {f"finding_{number}": finding for number, finding in enumerate(findings, 1)}
    claims = {
        name: {
            "kind": "criticism" if finding.is_problem else "praise",
            "turn": finding.turn,
            "quote": journey.quote(finding),
            "claim": finding.text,
        }
        for name, finding in named.items()
    }
    fields: dict[str, Any] = dict.fromkeys(named, (_Ruling, ...))
    form = create_model("Rulings", __base__=ModelAnswer, **fields)
    data = {**dialogue_data(journey.greeting, journey.turns), "findings": claims}
    answer = await model.ask(Question(name="audit_review", task=_REVIEWING, data=data, answer=form))
    return tuple(f for name, f in named.items() if getattr(answer, name).verdict == "supported")


def _quoted(cited: _Cited, journey: Journey) -> Span | None:
    if not 0 <= cited.turn < len(journey.turns):
        return None
    reply, quote = journey.reply_text(cited.turn), cited.quote
    if len(quote) >= _SHORTEST_FRAGMENT and (start := reply.find(quote)) >= 0:
        span: Span | None = (start, start + len(quote))
    else:
        span = find_quote(quote, reply)
    return span and _with_whole_emphasis(span, reply)


def _with_whole_emphasis(span: Span, reply: str) -> Span:
    """Extend a quote that holds one `**` of a bold passage to the other, if that is adjacent."""
    start, end = span
    if reply.count(_BOLD, start, end) % 2:
        if reply.endswith(_BOLD, 0, start):
            return start - len(_BOLD), end
        if reply.startswith(_BOLD, end):
            return start, end + len(_BOLD)
    return span
