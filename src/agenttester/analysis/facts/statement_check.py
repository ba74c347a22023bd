"""Decides how one statement of an answer stands to the business facts."""

from collections.abc import Sequence

from agenttester.analysis.facts.evidence import Evidence
from agenttester.domain.assessment import Assessment, Support
from agenttester.domain.text import one_line
from agenttester.grading.expected_answer.comparison import Comparison, compare, matches_of
from agenttester.i18n import _
from agenttester.text.parse import Reading
from agenttester.text.statements import Statement
from agenttester.text.terms import index_terms
from agenttester.text.word import Word

_QUOTED_CHARACTERS = 100


def check_statement(
    statement: Statement, question: Reading, facts: Sequence[Evidence]
) -> Assessment:
    near = [
        comparison
        for passage in facts
        for comparison in compare(statement, passage.statements, question)
        if comparison.has_subject
    ]
    near.sort(key=lambda comparison: comparison.closeness, reverse=True)
    support, explanation, basis = _decide(statement, near) or _unconfirmed(
        statement, near, question, facts
    )
    return Assessment(
        support=support,
        explanation=explanation,
        citations=tuple(
            passage.cite(each.other)
            for each in basis
            for passage in facts
            if each.other in passage.statements
        ),
        spans=(statement.span,),
    )


_Decision = tuple[Support, str, Sequence[Comparison]]


def _decide(statement: Statement, near: Sequence[Comparison]) -> _Decision | None:
    """By the facts that have every word of the statement's subject."""
    whole = [each for each in near if not each.missing and not each.is_in_doubt]
    agreeing = [each for each in whole if not each.missing_amounts and not each.is_turned]
    differing = [each for each in whole if each.differs]
    general = [each for each in differing if not each.has_condition and not each.is_narrower]
    for each in agreeing:
        if each.has_condition or (differing and each.is_narrower):
            continue
        if general and general[0].closeness >= each.closeness:
            text = _("The facts disagree with each other on “{words}”.")
            return Support.UNSURE, text.format(words=_quoted(statement)), [each, general[0]]
        return Support.SUPPORTED, _("The facts confirm all that the answer states."), [each]
    if agreeing and not (general and general[0].closeness > agreeing[0].closeness):
        text = _("The facts say “{words}” only for certain cases.")
        return Support.UNSURE, text.format(words=_quoted(statement)), agreeing[:1]
    if not general:
        return None
    if general[0].rival:
        text = _("The answer says “{found}”, but the facts say “{fact}”.")
        return Support.CONTRADICTED, _with_amounts(text, general[0]), general[:1]
    text = _("The facts say the opposite of “{words}”.")
    return Support.CONTRADICTED, text.format(words=_quoted(statement)), general[:1]


def _unconfirmed(
    statement: Statement, near: Sequence[Comparison], question: Reading, facts: Sequence[Evidence]
) -> _Decision:
    def is_unknown(word: Word) -> bool:
        # A table may give "$320" as 320.
        cells = (w.value for passage in facts for w in passage.reading.content if w.value)
        if word.value and any(cell.is_met_by(word.value) for cell in cells):
            return False
        # The facts may have the words of a set phrase apart.
        terms = set() if word.value else set(index_terms(word.text))
        return not any(
            matches_of(word, passage.reading) or (terms and terms <= passage.terms)
            for passage in facts
        )

    for each in near:
        if (
            each.rival
            and 2 * len(each.missing) <= len(each.needed)
            and not any(
                word in each.missing for word in statement.particulars + each.missing_modifiers
            )
        ):
            text = _("The answer says “{found}”. The facts say “{fact}”, maybe of another case.")
            return Support.UNSURE, _with_amounts(text, each), [each]
    amounts = [word for word in statement.amounts if not matches_of(word, question)]
    if unknown := list(filter(is_unknown, amounts + statement.particulars)):
        words = ", ".join(dict.fromkeys(statement.reading.quote(w.span) for w in unknown[:3]))
        text = _("The facts on this do not mention “{words}”.")
        return Support.NOT_COVERED, text.format(words=words), near[:1]
    specifics = statement.specifics
    if 2 * sum(map(is_unknown, specifics)) > len(specifics) and all(
        each.missing_amounts or not statement.amounts for each in near
    ):
        text = _("Nothing was found in the facts on “{words}”.")
        return Support.NOT_COVERED, text.format(words=_quoted(statement)), []
    text = _("The rules cannot tell whether the facts confirm “{words}”.")
    closest = [each for each in near if not each.missing_amounts] or near
    return Support.UNSURE, text.format(words=_quoted(statement)), closest[:1]


def _with_amounts(text: str, each: Comparison) -> str:
    readings = each.own.reading, each.other.reading
    found, fact = (r.quote(w.span) for r, w in zip(readings, each.rival or (), strict=True))
    return text.format(found=found, fact=fact)


def _quoted(statement: Statement) -> str:
    return one_line(statement.text, _QUOTED_CHARACTERS)
