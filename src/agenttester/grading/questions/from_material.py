"""Questions without a model: those that the facts hold, and common ones that they answer."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, zip_longest
from typing import TypeVar

from agenttester.domain.case import Case, Origin
from agenttester.domain.suggestion import PRESELECTED, Source, Suggestion
from agenttester.domain.text import one_line
from agenttester.grading.questions.phrases import language_of, listed, phrases, topic_of
from agenttester.grading.questions.sections import Section, sections_of
from agenttester.grading.writing.suggestions import suggest_key_points

T = TypeVar("T")
MAX_TAG_CHARACTERS = 30


def questions_in(texts: Sequence[tuple[str, str]]) -> Iterator[Suggestion]:
    """Language by language, with the categories taking turns. See also `with_key_points`."""
    by_language: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for title, text in texts:
        by_language[language_of(text)].append((title, text))
    for language, its_texts in by_language.items():
        yield from _questions_in(its_texts, language)


def _questions_in(texts: Sequence[tuple[str, str]], language: str) -> Iterator[Suggestion]:
    held: list[tuple[str, Suggestion]] = []
    common: list[Suggestion] = []
    for title, text in texts:
        for section in sections_of(text):
            if not section.is_question:
                if topic := topic_of(section.title, language):
                    common.append(_suggestion(topic.ask, topic.tag, section, title, Source.COMMON))
            elif not listed("not_from_customers").search(section.title):
                tag = _category(section, language)
                held.append((tag, _suggestion(section.title, tag, section, title, Source.MATERIAL)))
    yield from taking_turns(held)
    if len(held) < PRESELECTED:
        covered = {tag for tag, __ in held}
        yield from (each for each in common if each.case.tags[0] not in covered)


def with_key_points(suggestion: Suggestion) -> Suggestion:
    """An answer that yields none stays as the expected answer."""
    step = suggestion.case.steps[0]
    if not (points := suggest_key_points(step.text, step.expected, [])):
        return suggestion
    steps = Case.asking(step.text, points).steps
    return replace(suggestion, case=replace(suggestion.case, steps=steps))


def taking_turns(tagged: Iterable[tuple[str, T]]) -> list[T]:
    groups: dict[str, list[T]] = defaultdict(list)
    for tag, item in tagged:
        groups[tag].append(item)
    return [each for each in chain(*zip_longest(*groups.values())) if each is not None]


def generated_case(question: str, points: Iterable[str], tag: str, passage: str = "") -> Case:
    tags = (one_line(tag.replace(",", " "), MAX_TAG_CHARACTERS),)
    case = Case.asking(" ".join(question.split()), points)
    return replace(case, tags=tags, origin=Origin.GENERATED, passage=passage)


def _suggestion(
    question: str, tag: str, section: Section, title: str, source: Source
) -> Suggestion:
    case = generated_case(question, (), tag, section.passage)
    steps = (replace(case.steps[0], expected=section.body),)
    return Suggestion(case=replace(case, steps=steps), source=source, facts_title=title)


def _category(section: Section, language: str) -> str:
    if topic := topic_of(section.title, language) or topic_of(section.above, language):
        return topic.tag
    names_one = 0 < len(section.above) <= MAX_TAG_CHARACTERS
    if names_one and not listed("pages_first").search(section.above):
        return section.above
    return str(phrases(language)["general"])
