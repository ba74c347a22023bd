"""Grades an answer by the facts of the expected answer, and not by its wording."""

from collections.abc import Sequence
from dataclasses import replace

from agenttester.domain.case import GraderName
from agenttester.domain.result import CheckVerdict
from agenttester.domain.text import Span, one_line
from agenttester.grading.expected_answer.comparison import matches_of
from agenttester.grading.expected_answer.expected_facts import Fact, Kind, as_key_point, facts_of
from agenttester.grading.expected_answer.rewording import Rewording
from agenttester.grading.finding import Claim, Finding
from agenttester.grading.words.findings import spans_of
from agenttester.grading.words.yes_no import may_agree
from agenttester.i18n import _
from agenttester.text.cues import extent
from agenttester.text.filler import admission_in, stance_of
from agenttester.text.lexicon import lexicon_for
from agenttester.text.parse import Reading, read
from agenttester.text.weight import is_amount, is_specific

_MOST_NAMED = 4
_QUOTED_CHARACTERS = 80

_Found = list[tuple[Fact, Finding]]


def expected_claims(expected: str, answer: str, question: str) -> list[Claim]:
    wanted, __, asked = _readings(expected, answer, question)
    return [
        Claim(forms=(fact.text,), answer=answer, question=question)
        for fact in facts_of(wanted, asked)
    ]


def conclude_expected(
    expected: str, claims: Sequence[Claim], findings: Sequence[Finding], grader: GraderName
) -> Finding:
    """Takes the claims of `expected_claims`, with the grader's finding for each."""
    wanted, answer, asked = _readings(expected, claims[0].answer, claims[0].question)
    found = list(zip(facts_of(wanted, asked), findings, strict=True))
    if grader is not GraderName.JUDGE:
        rewording = Rewording(wanted, answer, asked, by_words=grader is GraderName.WORDS)
        found = [(fact, rewording.weigh(fact, finding)) for fact, finding in found]
        if grader is GraderName.WORDS:
            found += _left_out(found, rewording)
    if found[0][0].kind is Kind.YES_OR_NO:
        found = _with_yes_or_no(found, wanted, answer, asked, grader)
    if grader is GraderName.WORDS and _has_no_trace(found, answer.text):
        found = [(fact, replace(each, verdict=CheckVerdict.FAILED)) for fact, each in found]
    return _summary(found, grader)


def _readings(expected: str, answer: str, question: str) -> tuple[Reading, Reading, Reading]:
    lexicon = lexicon_for(f"{expected[:300]} {question[:100]} {answer[:200]}")
    return read(expected, lexicon), read(answer, lexicon), read(question, lexicon)


def _left_out(found: _Found, rewording: Rewording) -> _Found:
    """The items of a list, which count as names do, even where no capital marks them."""
    return [
        (
            Fact(Kind.NAME, as_key_point(statement.reading.quote(span)), statement, span),
            Finding(verdict=CheckVerdict.FAILED),
        )
        for fact, __ in found
        if fact.kind is Kind.STATEMENT and (statement := fact.statement)
        for span in rewording.left_out(statement)
        if not any(start <= span[0] < end for start, end in (each.span for each, __ in found))
    ]


def _with_yes_or_no(
    found: _Found, expected: Reading, answer: Reading, question: Reading, grader: GraderName
) -> _Found:
    """Where statements follow, they decide, since an answer can agree without saying yes."""
    (fact, finding), *rest = found
    wanted, given = stance_of(expected.text), stance_of(answer.text)
    has_rest = bool(rest) and all(each.verdict is CheckVerdict.PASSED for __, each in rest)
    if wanted and wanted[0] and not (given or has_rest) and grader is GraderName.WORDS:
        given = _denial_of(question, answer)
    if not (wanted and given):
        spans = ((0, len(answer.text)),) if answer.text.strip() else ()
        unsure = Finding(verdict=CheckVerdict.UNSURE, spans=spans)
        return rest or [(fact, unsure if grader is GraderName.WORDS else finding)]
    if wanted[0] == given[0]:
        rest = [pair for pair in rest if pair[1].contradicted or not _repeats(pair[0], question)]
        return [(fact, Finding(verdict=CheckVerdict.PASSED, spans=(given[1],))), *rest]
    is_outweighed = has_rest and may_agree(expected, answer, question, given[1])
    opposite = Finding(
        verdict=CheckVerdict.UNSURE if is_outweighed else CheckVerdict.FAILED,
        spans=(given[1],),
        contradicted=not is_outweighed,
    )
    return [(fact, opposite), *rest]


def _denial_of(question: Reading, answer: Reading) -> tuple[bool, Span] | None:
    """A no without the word: "Sorry, we don't wrap gifts", after "Do you wrap gifts?"."""
    asked = [word for word in question.content if is_specific(word) or is_amount(word)]
    pairs = [(word, match) for word in asked for match in matches_of(word, answer)]
    if not asked or question.negates or len({word for word, __ in pairs}) < len(asked):
        return None
    said = [match for __, match in pairs]
    statement = answer.statements[said[0].statement]
    is_denied = any(match.firmly for match in said) and all(
        match in statement and not match.doubt and word.sense.inverted == match.sense.inverted
        for word, match in pairs
    )
    says_more = any(not (word.role or word.is_light or word in said) for word in statement)
    return (False, extent(statement)) if is_denied and not says_more else None


def _repeats(fact: Fact, question: Reading) -> bool:
    """As "yes, pets are allowed" does, which says no more than "yes"."""
    words = fact.statement.specifics + fact.statement.amounts if fact.statement else []
    return all(matches_of(word, question) for word in words)


def _has_no_trace(found: _Found, answer: str) -> bool:
    if any(each.verdict is CheckVerdict.PASSED for __, each in found):
        return False
    if admission_in(answer) or not answer.strip():
        return True
    return not any(each.spans or fact.kind is Kind.WHOLE for fact, each in found)


def _summary(found: _Found, grader: GraderName) -> Finding:
    failed = [pair for pair in found if pair[1].verdict is CheckVerdict.FAILED]
    undecided = [pair for pair in found if pair[1].verdict is not CheckVerdict.PASSED]
    if failed:
        verdict, reasoning = CheckVerdict.FAILED, _faults(failed, grader)
    elif undecided:
        verdict = CheckVerdict.UNSURE
        text = _("It is not clear whether the answer says this: {facts}.")
        reasoning = text.format(facts=_named([fact for fact, __ in undecided]))
    else:
        verdict, reasoning = CheckVerdict.PASSED, _("The answer has all the expected facts.")
    wrong = [pair for pair in failed if pair[1].contradicted]
    spans = {span for __, each in wrong or failed or undecided or found for span in each.spans}
    return Finding(
        verdict=verdict,
        spans=spans_of((), *spans),
        reasoning=reasoning,
        contradicted=bool(wrong),
    )


def _faults(failed: _Found, grader: GraderName) -> str:
    """A number or a name says more exactly what is amiss than the statement around it."""
    exact = {fact.statement for fact, __ in failed if fact.kind in (Kind.VALUE, Kind.NAME)}
    failed = [p for p in failed if p[0].kind is not Kind.STATEMENT or p[0].statement not in exact]
    parts = []
    wrong = [fact for fact, each in failed if each.contradicted]
    if turned := [fact for fact in wrong if fact.kind is Kind.YES_OR_NO]:
        parts.append(_("The answer says the opposite of {facts}.").format(facts=_named(turned)))
    # Only the Judge can tell that another name stands in its place. The rules find it negated.
    if denied := [f for f in wrong if f.kind is Kind.NAME and grader is not GraderName.JUDGE]:
        parts.append(_("The answer says no to {facts}.").format(facts=_named(denied)))
    if other := [fact for fact in wrong if fact not in turned + denied]:
        parts.append(_("The answer says something other than {facts}.").format(facts=_named(other)))
    if missing := [fact for fact, each in failed if not each.contradicted]:
        parts.append(_("Missing from the answer: {facts}.").format(facts=_named(missing)))
    return " ".join(parts)


def _named(facts: Sequence[Fact]) -> str:
    texts = list(dict.fromkeys(one_line(fact.text, _QUOTED_CHARACTERS) for fact in facts))
    named = [_("“{words}”").format(words=text) for text in texts[:_MOST_NAMED]]
    return ", ".join(named + ["…"] * (len(texts) > _MOST_NAMED))
