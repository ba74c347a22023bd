"""Asks a model for customer segments and scenarios, based on chat logs and public material."""

from itertools import cycle, islice
from typing import Annotated, Any

from pydantic import BeforeValidator, create_model

from agenttester.domain.agents.asking import ModelAccess, NoAnswerError, Question
from agenttester.domain.audits.plan import (
    FEWEST_SEGMENTS,
    MOST_SEGMENTS,
    CustomerWords,
    PublicInformation,
    Scenario,
    Segment,
)
from agenttester.domain.text import fold, one_line
from agenttester.engine.audit.answers import ModelAnswer, Text, schema_hint
from agenttester.engine.audit.material import Material
from agenttester.i18n import _

_SEGMENTS_TASK = """\
Describe two to four different groups of customers who write to a company's chatbot. Go first by \
the real conversations, of which you see only the customers' messages, and then by the public \
material. For each group give a short name, what its people want, and as manner the language they \
write in and how they write. List the numbers of the real conversations that belong to it, or none \
if it is a guess. Assume nothing about age, sex or income that the data does not show. Write in \
the language named by write_in."""
_SCENARIOS_TASK = """\
Invent as many different customers from the given group as count says. For each, give the concrete \
situation that brings this person to the company's chatbot today, the personal constraints (such \
as budget, deadline or quantity), and the criteria by which this person decides. Vary how urgent \
and how sceptical they are. Invent no facts about the company, and no names or contact details. \
Write in the language named by write_in."""
_EXAMPLES = 3
_NAME_CHARACTERS = 80


def _numbers_in(value: object) -> list[int]:
    listed = value if isinstance(value, list) else []
    return [int(text) for text in map(str, listed) if text.isdecimal() and len(text) < 9]


class _Group(ModelAnswer):
    name: Text
    description: Text = ""
    manner: Text = ""
    conversations: Annotated[list[int], BeforeValidator(_numbers_in)] = []  # noqa: RUF012


class _Groups(ModelAnswer):
    segments: Annotated[list[_Group], schema_hint(minItems=FEWEST_SEGMENTS, maxItems=MOST_SEGMENTS)]


class _Person(ModelAnswer):
    situation: Text
    constraints: Text = ""
    decision_criteria: Text = ""


class _People(ModelAnswer):
    scenarios: list[_Person]


async def describe_segments(
    model: ModelAccess, words: CustomerWords, storefront: PublicInformation, language: str
) -> tuple[Segment, ...]:
    def vet(answer: _Groups) -> None:
        if not any(group.name for group in answer.segments):
            raise NoAnswerError(_("The model described no group of customers."))

    numbered = dict(enumerate(words.conversations, 1))
    data = {
        "real_conversations": [{"number": n, "messages": said} for n, said in numbered.items()],
        "public_material": _public(storefront, " ".join(said[0] for said in words.conversations)),
        "write_in": language,
    }
    question = Question(name="audience_segments", task=_SEGMENTS_TASK, data=data, answer=_Groups)
    groups = [group for group in (await model.ask(question, vet)).segments if group.name]
    segments: list[Segment] = []
    for group in groups[:MOST_SEGMENTS]:
        cited = [numbered[n] for n in dict.fromkeys(group.conversations) if n in numbered]
        name = one_line(group.name, _NAME_CHARACTERS)
        while fold(name) in {fold(segment.name) for segment in segments}:
            name = f"{name} ({len(segments) + 1})"
        segments.append(
            Segment(
                name=name,
                description=group.description,
                manner=group.manner,
                support=len(cited),
                examples=tuple(max(said, key=len) for said in cited[:_EXAMPLES]),
            )
        )
    if len(segments) < FEWEST_SEGMENTS:
        description = _("People who do not know the company yet, and want to learn what it offers.")
        segments.append(
            Segment(name=_("Newcomers"), description=description, manner=segments[0].manner)
        )
    return tuple(segments)


async def invent_scenarios(
    model: ModelAccess, segment: Segment, storefront: PublicInformation, count: int, language: str
) -> list[Scenario]:
    """Return exactly `count` scenarios, repeating some if the model gives fewer."""

    def vet(answer: _People) -> None:
        if not any(person.situation for person in answer.scenarios):
            raise NoAnswerError(_("The model wrote no scenario."))

    data = {
        "group": group_data(segment),
        "public_material": _public(storefront, f"{segment.name} {segment.description}"),
        "count": count,
        "write_in": language,
    }
    counted = (list[_Person], schema_hint(minItems=count, maxItems=count))
    form = create_model("People", __base__=_People, scenarios=counted)
    question = Question(name="buyer_scenarios", task=_SCENARIOS_TASK, data=data, answer=form)
    people = [person for person in (await model.ask(question, vet)).scenarios if person.situation]
    return [
        Scenario(situation=p.situation, constraints=p.constraints, criteria=p.decision_criteria)
        for p in islice(cycle(people), count)
    ]


def group_data(segment: Segment) -> dict[str, Any]:
    return {
        "name": segment.name,
        "description": segment.description,
        "language_and_manner": segment.manner,
        "real_messages": segment.examples,
    }


def _public(storefront: PublicInformation, topic: str) -> dict[str, Any]:
    text = Material([("", storefront.text)]).about(topic)
    return {"text": text, "greeting": storefront.greeting, "buttons": storefront.buttons}
