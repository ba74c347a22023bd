"""Finds a wrong value where the answer has none of the key point's other words beside it."""

from agenttester.analysis.causes.failing_step import READ_CHARACTERS, FailingStep
from agenttester.domain.case import forms_of
from agenttester.domain.result import CheckResult, CheckVerdict
from agenttester.grading.finding import Finding
from agenttester.grading.words import findings
from agenttester.text.lexicon import lexicon_for
from agenttester.text.parse import Reading, read
from agenttester.text.word import Word
from agenttester.text.word_match import matches, rivals


def other_value(key_point: CheckResult, step: FailingStep) -> Finding | None:
    """As the $15 is for "shipping $10", where the question is what shipping costs."""
    texts = next(iter(forms_of(key_point.expected)), ""), step.answer, step.question
    lexicon = lexicon_for(" ".join(texts))
    point, answer, asked = (read(text[:READ_CHARACTERS], lexicon) for text in texts)
    if len(point.values) != 1 or matches(wanted := point.values[0], answer, alone=True):
        return None
    passed = [check for check in step.checks if check.verdict is CheckVerdict.PASSED]
    right = {word for check in passed for span in check.spans for word in answer.words_in(span)}
    others = [
        word
        for word in answer.values
        if rivals(wanted, word)
        and not (word.negation or word.is_light or word in right)
        and not matches(word, asked, alone=True)
    ]
    if len(others) != 1 or not _has_one_subject(point, asked, others[0], answer):
        return None
    return findings.other_value([], others[0], answer, point.quote(wanted.span), settled=False)


def _has_one_subject(point: Reading, asked: Reading, value: Word, answer: Reading) -> bool:
    """The question names the key point's subject, or one of the two sides names none."""
    is_asked = all(matches(word, asked, alone=False) for word in _telling(point.content))
    return is_asked or not _telling(answer.sentences[value.sentence])


def _telling(words: list[Word]) -> list[Word]:
    return [word for word in words if not (word.role or word.value or word.is_light)]
