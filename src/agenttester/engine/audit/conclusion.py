"""Asks a model which of an audit's observations are one problem, how severe, and for a summary."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import BeforeValidator

from agenttester.analysis.audits.quotes import plain_quote
from agenttester.domain.agents.asking import ModelAccess, NoAnswerError, Question
from agenttester.domain.audits.audit import Audit, Conclusion, Group, Observation
from agenttester.domain.findings.finding import Finding, Severity
from agenttester.domain.text import one_line
from agenttester.engine.audit.answers import (
    SEVERITIES,
    ModelAnswer,
    OrDefault,
    Quote,
    SeverityWord,
    Text,
    word_of,
)
from agenttester.i18n import _

_TASK = f"""\
You conclude an audit of a company's chatbot, for the company to read. The data lists what was \
observed in test conversations with simulated customers.
problems: put the observed problems into groups, so that each group is one fault that one change \
would mend. One fault in different words or replies is one group. Different faults are different \
groups, even if they quote the same sentence or are of one kind, such as two wrong prices. Every \
id goes into exactly one group, which may have a single member; name the clearest example first. \
Give each group a title of at most ten words that states the fault, a description of one or two \
sentences that is true of every member and says what it costs the customer or the company, and \
one concrete fix. {SEVERITIES} If it is the same fault as one of earlier_findings, give that id as \
same_as, or else leave that empty.
strengths: group the observed successes in the same way.
summary: three or four plain sentences on how well the chatbot serves the goal, what harms it \
most, and what to mend first.
Say only what the data shows. State no counts, shares or ids in any text, since the report adds \
the figures, and call nothing frequent that was observed once. Write in the language named by \
write_in."""
_TITLE_CHARACTERS = 160


def _ids_in(value: object) -> list[str]:
    return [str(each).strip().lower() for each in (value if isinstance(value, list) else [value])]


class _Strength(ModelAnswer):
    ids: Annotated[list[str], BeforeValidator(_ids_in)]
    title: Text = ""
    description: Text = ""


class _Fault(_Strength):
    fix: Text = ""
    severity: SeverityWord = ""
    same_as: Quote = ""


class _Answer(ModelAnswer):
    problems: list[_Fault] = []  # noqa: RUF012
    strengths: Annotated[list[_Strength], OrDefault] = []  # noqa: RUF012
    summary: Text = ""


async def conclude(
    model: ModelAccess, audit: Audit, earlier: Sequence[Finding], language: str
) -> Conclusion:
    """Return the groups and the summary. Raise NoAnswerError if the groups cannot be trusted.

    `earlier` has the findings of the audit whose plan is repeated.
    """
    problems = {f"p{n}": each for n, each in enumerate(audit.findings(problems=True), 1)}
    successes = {f"s{n}": each for n, each in enumerate(audit.findings(problems=False), 1)}
    known = {f"e{n}": finding for n, finding in enumerate(earlier, 1)}
    is_first_try = True

    def vet(answer: _Answer) -> None:
        nonlocal is_first_try
        wrong = _misplaced(answer.problems, problems) + _misplaced(answer.strengths, successes)
        # What is still left out at the second try is grouped by its wording instead.
        if is_first_try:
            wrong += sorted(problems.keys() - {i for group in answer.problems for i in group.ids})
        is_first_try = False
        if wrong:
            text = _("These ids are unknown, or are not in exactly one group: {ids}.")
            raise NoAnswerError(text.format(ids=one_line(", ".join(wrong))))

    data = {
        "goal": audit.plan.goal.text,
        "conversations": audit.analysed_count,
        "took_a_next_step": sum(journey.took_next_step for journey in audit.journeys),
        "success_criteria": [
            {"criterion": text, **{met.value: n for met, n in audit.tally(index).items()}}
            for index, text in enumerate(audit.plan.goal.criteria)
        ],
        "observed_problems": {name: _described(audit, *each) for name, each in problems.items()},
        "observed_successes": {name: _described(audit, *each) for name, each in successes.items()},
        "earlier_findings": {name: f"{f.title} {f.text}".strip() for name, f in known.items()},
        "write_in": language,
    }
    question = Question(name="audit_conclusion", task=_TASK, data=data, answer=_Answer)
    answer = await model.ask(question, vet)

    def members(group: _Strength) -> tuple[tuple[int, int], ...]:
        cited = map((problems | successes).__getitem__, group.ids)
        return tuple((at, audit.journeys[at].findings.index(each)) for at, each in cited)

    groups = [
        Group(
            members=members(fault),
            title=one_line(fault.title, _TITLE_CHARACTERS),
            text=fault.description,
            fix=fault.fix,
            severity=word_of(Severity, fault.severity),
            # It is taken out, so that no two findings get one id.
            same_as=same.id if (same := known.pop(fault.same_as.lower(), None)) else "",
        )
        for fault in answer.problems
    ]
    groups += (
        Group(members=members(s), title=one_line(s.title, _TITLE_CHARACTERS), text=s.description)
        for s in answer.strengths
    )
    return Conclusion(
        conversations=audit.analysed_count, summary=answer.summary, groups=tuple(groups)
    )


def _misplaced(groups: Sequence[_Strength], observed: dict[str, Any]) -> list[str]:
    placed = Counter(name for group in groups for name in group.ids)
    return [name for name, times in placed.items() if times > 1 or name not in observed]


def _described(audit: Audit, position: int, observation: Observation) -> dict[str, Any]:
    described = {
        "conversation": position + 1,
        "quote": one_line(plain_quote(audit.journeys[position], observation), 400),
        "observation": observation.text,
        "contradicted_fact": one_line(observation.fact, 400),
        "suggestion": observation.suggestion,
        "severity": observation.severity.value if observation.is_problem else "",
    }
    return {name: value for name, value in described.items() if value}
