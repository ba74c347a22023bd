"""Checks an answer against the business facts by its words and values, offline."""

from collections.abc import Sequence

from agenttester.analysis.facts.evidence import Evidence
from agenttester.analysis.facts.statement_check import check_statement
from agenttester.domain.assessment import Assessment, Citation, Support
from agenttester.grading.expected_answer.comparison import matches_of
from agenttester.i18n import _
from agenttester.text.filler import admission_in, stance_of
from agenttester.text.lexicon import lexicon_for
from agenttester.text.names import particulars_of
from agenttester.text.parse import Reading, read
from agenttester.text.phrase_lists import listed
from agenttester.text.statements import Statement, statements_in

MAX_ANSWER_CHARACTERS = 10_000
_MAX_QUESTION_CHARACTERS = 1000
_MOST_STATEMENTS = 50
_MOST_EXPLAINED = 3
_WORST_FIRST = (Support.CONTRADICTED, Support.NOT_COVERED, Support.UNSURE, Support.SUPPORTED)


def assess_by_rules(question: str, answer: str, passages: Sequence[Citation]) -> Assessment:
    if len(answer) > MAX_ANSWER_CHARACTERS:
        return _too_long()
    question = question[-_MAX_QUESTION_CHARACTERS:]
    lexicon = lexicon_for(f"{answer[:400]} {question}")
    said, asked = read(answer, lexicon), read(question, lexicon)
    facts = [Evidence.of(passage, answer) for passage in passages]
    stated = [statement for statement in statements_in(said) if not _is_invitation(statement)]
    found = [check_statement(statement, asked, facts) for statement in stated[:_MOST_STATEMENTS]]
    if len(stated) > _MOST_STATEMENTS:
        found.append(_too_long())
    if (stance := stance_of(answer)) and (not found or _is_left_open(asked, said)):
        explanation = _("The rules cannot tell whether the facts bear out this yes or no.")
        found.append(
            Assessment(support=Support.UNSURE, explanation=explanation, spans=(stance[1],))
        )
    if found:
        return _worst(found)
    return Assessment(
        support=Support.NOTHING_TO_CHECK,
        explanation=_("The agent says that it does not know.")
        if admission_in(answer)
        else _("The answer states nothing that the facts could confirm."),
    )


def _too_long() -> Assessment:
    explanation = _("The answer is too long for the rules to check all of it.")
    return Assessment(support=Support.UNSURE, explanation=explanation)


def _is_invitation(statement: Statement) -> bool:
    """Such as "contact us for details", which is neither true nor false."""
    is_bare = not statement.amounts and not statement.particulars
    return is_bare and bool(listed("invitations").search(statement.text))


def _is_left_open(question: Reading, answer: Reading) -> bool:
    """A yes to PayPal is not confirmed by a true sentence about cards."""
    particulars = particulars_of(question, (0, len(question.text)))
    return any(not matches_of(word, answer) for word in particulars)


def _worst(found: Sequence[Assessment]) -> Assessment:
    support = min((each.support for each in found), key=_WORST_FIRST.index)
    worst = [each for each in found if each.support is support]
    if support is not Support.SUPPORTED:
        worst = worst[:_MOST_EXPLAINED]
    return Assessment(
        support=support,
        explanation=" ".join(dict.fromkeys(each.explanation for each in worst)),
        citations=tuple(dict.fromkeys(cited for each in worst for cited in each.citations)),
        spans=tuple(sorted({span for each in worst for span in each.spans})),
    )
