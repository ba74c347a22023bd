"""Weighs a grader's findings on the facts of an expected answer, which may be worded freely.

A key point is written to be found word for word. A sentence of an expected answer is not.
"""

from dataclasses import replace

from agenttester.domain.result import CheckVerdict
from agenttester.domain.text import Span
from agenttester.grading.expected_answer.comparison import Comparison, compare, matches_of
from agenttester.grading.expected_answer.expected_facts import Fact, Kind
from agenttester.grading.finding import Finding
from agenttester.grading.words.findings import spans_of
from agenttester.grading.words.schedules import end_of_lost_range
from agenttester.text.filler import admission_in
from agenttester.text.listing import left_out, lists_in
from agenttester.text.parse import Reading
from agenttester.text.phrase_lists import listed
from agenttester.text.statements import Statement, statements_in
from agenttester.text.weight import words_within
from agenttester.text.word import Word
from agenttester.text.word_match import Matches

_SEVERAL_DAYS = frozenset({"day/work", "day/end"})
_MOST_STATEMENTS = 200  # Of the answer.


class Rewording:
    def __init__(
        self, expected: Reading, answer: Reading, question: Reading, *, by_words: bool
    ) -> None:
        self._expected, self._answer, self._question = expected, answer, question
        self._stated = statements_in(answer)[:_MOST_STATEMENTS]
        self._by_words = by_words

    def weigh(self, fact: Fact, finding: Finding) -> Finding:
        if fact.kind is Kind.STATEMENT and fact.statement:
            return self._statement(fact.statement, finding)
        if fact.kind is Kind.NAME and (named := self._named_in_a_denial(fact)):
            return Finding(verdict=CheckVerdict.PASSED, spans=spans_of(named))
        if finding.verdict is not CheckVerdict.FAILED:
            return finding
        if fact.kind is Kind.VALUE:
            return self._missing_value(fact, finding)
        if fact.kind is Kind.NAME:  # "Dr Weber" may be the expected "Anna Weber".
            return self._open(finding) if finding.spans and not finding.contradicted else finding
        if admission_in(self._expected.text) and (admission := admission_in(self._answer.text)):
            return Finding(verdict=CheckVerdict.PASSED, spans=(admission,))
        return self._open(finding)

    def left_out(self, statement: Statement) -> list[Span]:
        """The items of the statement's lists that the answer surely lacks."""
        spans = []
        for items in lists_in(self._expected):
            if items[0].words[0] in statement.words:
                missing, surely = left_out(items, self._in_answer, self._answer)
                unasked = [item for item in missing if not all(map(self._is_asked, item.words))]
                spans += [item.span for item in unasked if surely]
        return spans

    def _in_answer(self, word: Word) -> Matches:
        return matches_of(word, self._answer)

    def _named_in_a_denial(self, fact: Fact) -> list[Word]:
        """A name that the expected answer negates need only be there. Its statement decides."""
        words = [word for word in words_within(self._expected, fact.span) if not word.role]
        found = list(map(self._in_answer, words))
        if not any(word.negation for word in words) or not all(found):
            return []
        return [next(iter(each)) for each in found]

    def _open(self, finding: Finding) -> Finding:
        """Words cannot tell a claim that is missing from one in other words."""
        if self._by_words:
            return replace(finding, verdict=CheckVerdict.UNSURE, contradicted=False)
        return finding

    def _missing_value(self, fact: Fact, finding: Finding) -> Finding:
        # The 两点 of 下午两点 has its value only in its sentence.
        wanted = [word for word in words_within(self._expected, fact.span) if word.value]
        same = [
            [w for w in matches_of(word, self._answer) if not (w.negation or w.doubt)]
            for word in wanted
        ]
        if same and all(same):
            return Finding(verdict=CheckVerdict.PASSED, spans=spans_of(each[0] for each in same))
        # Another of the expected values, or one of the customer's, is no wrong value.
        given = [w for span in finding.spans for w in words_within(self._answer, span) if w.value]
        if any(not matches_of(w, self._expected) and not self._is_asked(w) for w in given):
            return finding
        return Finding(verdict=CheckVerdict.FAILED)

    def _statement(self, statement: Statement, finding: Finding) -> Finding:
        compared = compare(statement, self._stated, self._question)
        compared.sort(key=lambda each: each.closeness, reverse=True)
        agreeing = next(filter(self._agrees, compared), None)
        differing = next(filter(self._differs, compared), None)
        if differing and (not agreeing or differing.closeness > agreeing.closeness):
            spans = (differing.other.span,)
            return Finding(verdict=CheckVerdict.FAILED, spans=spans, contradicted=True)
        if agreeing and (self._by_words or not finding.contradicted):
            return Finding(verdict=CheckVerdict.PASSED, spans=spans_of(agreeing.pairs.values()))
        traces = [w for word in statement.specifics for w in matches_of(word, self._answer)]
        finding = replace(finding, spans=finding.spans or spans_of(traces))
        if finding.verdict is CheckVerdict.PASSED:
            vital = statement.particulars + statement.amounts + statement.binding
            has_strings = any(
                (each.has_condition or each.is_in_doubt) and not each.missing for each in compared
            )
            is_whole = all(map(self._is_there, vital)) and not has_strings
            return finding if is_whole else self._open(finding)
        # A missing value has its own finding, and "weekdays" is no other day than Monday.
        has_values = all(self._is_there(word) for word in statement.amounts if word.value)
        marked = [w for span in finding.spans for w in words_within(self._answer, span)]
        is_broad = any(word.sense.asks & _SEVERAL_DAYS for word in marked + statement.words)
        is_sure = finding.contradicted and has_values and not is_broad
        return finding if is_sure else self._open(finding)

    def _agrees(self, each: Comparison) -> bool:
        if each.is_turned or each.is_in_doubt or each.has_condition:
            return False
        if end_of_lost_range(each.pairs, self._expected, self._answer):
            return False
        if not all(word.value and self._is_asked(word) for word in each.missing_amounts):
            return False
        has_amount = len(each.missing_amounts) < len(each.own.amounts)
        missing = [word for word in each.missing if not self._is_implied(word, each)]
        if not has_amount:
            return each.has_subject and not missing and not each.rival
        vital = each.own.particulars + each.missing_modifiers
        if any(
            word in vital or word not in each.own.specifics or _is_replaced(word, each)
            for word in missing
        ):
            return False
        # A value is the fact. Half of the words around it show that it is for the same thing.
        is_placed = each.has_subject or not any(w in each.spare for w in each.other.specifics)
        return is_placed and 2 * len(missing) <= len(each.needed)

    def _differs(self, each: Comparison) -> bool:
        if not each.has_subject or each.has_condition or each.is_narrower:
            return False
        return each.differs and all(self._is_implied(word, each) for word in each.missing)

    def _is_implied(self, word: Word, each: Comparison) -> bool:
        """By the question, unless the answer has turned to something else."""
        is_asked = bool(each.own.amounts) and not word.negation and self._is_asked(word)
        if word in each.missing_modifiers and _is_ordinary(each.other) > _is_ordinary(each.own):
            return False
        return is_asked and not each.is_narrower and not _is_replaced(word, each)

    def _is_there(self, word: Word) -> bool:
        return bool(matches_of(word, self._answer) or (word.value and self._is_asked(word)))

    def _is_asked(self, word: Word) -> bool:
        return bool(matches_of(word, self._question))


def _is_ordinary(statement: Statement) -> bool:
    """Standard shipping is as good as shipping, but it is not express shipping."""
    return bool(listed("ordinary").search(statement.text))


def _is_replaced(word: Word, each: Comparison) -> bool:
    """As "students" is by "seniors" in "10% off for seniors"."""
    place = _place(word, each.own)
    others = (other for other in each.other.specifics if other in each.spare)
    return bool(place) and any(_place(other, each.other) == place for other in others)


def _place(word: Word, statement: Statement) -> str:
    """The preposition before the word, or "^" if the statement starts with it."""
    for before in reversed(statement.words[: statement.words.index(word)]):
        if before.role == "link" or before.text == "to":
            return before.text
        if before.role != "stop":
            return ""
    return "^"
