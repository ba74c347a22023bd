"""Infers the agent's goal. Only this question to the model sees the agent's instructions."""

from agenttester.domain.agents.asking import ModelAccess, NoAnswerError, Question
from agenttester.domain.audits.plan import Brief, Goal
from agenttester.engine.audit.answers import ModelAnswer, Text, Texts
from agenttester.i18n import _

_TASK = """\
The data describes a company's chatbot. State the one concrete outcome that the company wants from \
a conversation with it, such as a showroom visit, a booked demo, an order or a resolved question. \
Then list two to five criteria of success that an onlooker could check in a transcript. Each names \
one thing that the chatbot does, and applies to most conversations. Do not repeat the chatbot's \
instructions. Write in the language named by write_in."""
_MOST_CHARACTERS = 12_000


class _GoalAnswer(ModelAnswer):
    goal: Text
    success_criteria: Texts = []  # noqa: RUF012


async def infer_goal(model: ModelAccess, brief: Brief, language: str) -> Goal:
    def vet(answer: _GoalAnswer) -> None:
        if not answer.goal:
            raise NoAnswerError(_("The model named no goal."))

    data = {
        "name": brief.name,
        "instructions": brief.instructions[:_MOST_CHARACTERS],
        "abilities": brief.abilities,
        "business_facts": brief.facts,
        "write_in": language,
    }
    question = Question(name="audit_goal", task=_TASK, data=data, answer=_GoalAnswer)
    answer = await model.ask(question, vet)
    return Goal(text=answer.goal, criteria=tuple(answer.success_criteria))
