"""Suggests key points for a question, from an answer to it or from the question alone."""

from collections.abc import Iterator, Sequence
from itertools import chain

import regex

from agenttester.authoring.short_phrases import phrases_of
from agenttester.authoring.vague import is_vague
from agenttester.domain.case import forms_of
from agenttester.domain.result import CheckVerdict
from agenttester.domain.text import fold
from agenttester.grading.expected_answer.comparison import matches_of
from agenttester.grading.expected_answer.expected_facts import as_key_point, value_spans
from agenttester.grading.finding import Claim
from agenttester.grading.words.grader import find_in_words
from agenttester.text.lexicon import lexicon_for
from agenttester.text.names import names_in
from agenttester.text.parse import Reading, read
from agenttester.text.phrase_lists import any_entry, language_files
from agenttester.text.statements import Statement, statements_in
from agenttester.text.terms import content_terms

FEWEST, MOST = 3, 5
_LONGEST = 60
_SOURCE_CHARACTERS = 4000
_FIELD = regex.compile(r"(?:[^,，;；|]|(?<=\d),(?=\d))+")
_LABEL = regex.compile(r"[*_]*(?::[*_]*\s|：)")


def suggest_key_points(question: str, source: str, existing: Sequence[str]) -> list[str]:
    """Fewer than three where the source has fewer facts. One that states nothing is no source."""
    start = source[:_SOURCE_CHARACTERS]
    lexicon = lexicon_for(f"{start[:400]} {question}")
    asked = read(question[:_SOURCE_CHARACTERS], lexicon)
    statements = statements_in(read(start, lexicon))
    if not statements:
        named = _topics(asked.text)
        topics = [t for t in _with_related(named) if not _is_covered(t, existing, question)]
        return topics[: min(max(len(named), FEWEST), MOST)]
    statements.sort(key=lambda statement: _importance(statement, asked), reverse=True)
    phrases = chain.from_iterable(map(_whole_phrases, statements))
    parts = (
        s.reading.text[slice(*span)]
        for s in statements
        for span in chain(value_spans(s, asked), names_in(s.reading, s.span))
    )
    topics = _with_related(_topics(asked.text) + _topics(start))
    chosen: list[str] = []
    for candidates, enough in ((phrases, MOST), (chain(parts, topics), FEWEST)):
        for candidate in map(as_key_point, candidates):
            if len(chosen) >= enough:
                break
            if (
                fold(candidate) not in map(fold, chosen)
                and not (candidate.isdigit() and any(candidate in each for each in chosen))
                and _is_checkable(candidate, source, question)
                and not _is_covered(candidate, existing, question)
                and not any(_implies(each, candidate, question) for each in chosen)
            ):
                chosen = [each for each in chosen if not _implies(candidate, each, question)]
                chosen.append(candidate)
    return chosen


def _whole_phrases(statement: Statement) -> Iterator[str]:
    """A summary such as "colour: black, size: M" is cut at its commas, and nowhere else."""
    text = statement.reading.text
    fields = list(_FIELD.finditer(text, *statement.sentence))
    if sum(bool(_LABEL.search(field[0])) for field in fields) > 1:
        start, end = statement.span
        phrases = [f[0].strip(" *_.。!") for f in fields if f.start() < end and start < f.end()]
    else:
        spans = (span for span in phrases_of(statement) if not _LABEL.match(text, span[1]))
        phrases = [text[slice(*span)] for span in spans]
    for phrase in phrases:
        # What follows an unpaired bracket, or a comma beside a label, is part of something else.
        if phrase.count("(") != phrase.count(")"):
            phrase = max(regex.split(r"[()]", phrase), key=len)
        yield from _FIELD.findall(phrase) if _LABEL.search(phrase) else [phrase]


def _with_related(topics: list[str]) -> list[str]:
    groups: list[list[str]] = [group for file in language_files() for group in file["related"]]
    related = (next((group for group in groups if topic in group), []) for topic in topics)
    return list(dict.fromkeys(chain(topics, *related)))


def _importance(statement: Statement, question: Reading) -> tuple[bool, bool]:
    is_asked = any(matches_of(word, question) for word in statement.specifics)
    return bool(statement.amounts or statement.particulars), is_asked


def _is_checkable(point: str, source: str, question: str) -> bool:
    if not 1 < len(point) <= _LONGEST or "{{" in point or is_vague(point):
        return False
    return _passes((point,), source, question)


def _is_covered(point: str, existing: Sequence[str], question: str) -> bool:
    terms = content_terms(point)
    return any(
        any(terms <= content_terms(form) or _implies(form, point, question) for form in forms)
        or _passes(forms, point, question)
        for forms in (tuple(forms_of(each)) for each in existing)
    )


def _implies(one: str, other: str, question: str) -> bool:
    """An answer with the one has the other too, as "takes 3 days" has "3 days"."""
    return _passes((other,), one, question)


def _passes(forms: tuple[str, ...], answer: str, question: str) -> bool:
    claim = Claim(forms=forms, answer=answer, question=question)
    return find_in_words(claim).verdict is CheckVerdict.PASSED


def _topics(question: str) -> list[str]:
    by_first_cue: dict[str, str] = {}
    for file in language_files():
        for topic, cues in file["topics"].items():
            if all(any_entry(cue).search(question) for cue in cues):
                by_first_cue.setdefault(cues[0], topic)
    return list(by_first_cue.values())
