"""Checks an answer against the business facts offline: with the Meaning pack, or by its words."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import combinations

from agenttester.analysis.facts.index import FactIndex
from agenttester.analysis.facts.sentences import Fact, FactSentences
from agenttester.domain.runs.assessment import Assessment, Citation, Support
from agenttester.domain.runs.result import CheckResult, CheckVerdict
from agenttester.domain.suites.case import forms_of
from agenttester.grading.claim import Claim, GraderResult
from agenttester.grading.meaning.model import predict
from agenttester.grading.meaning.prompt import Odds
from agenttester.grading.words.proof import parse_claim, prove
from agenttester.grading.words.values import changed_value
from agenttester.i18n import _, joined_sentences
from agenttester.text.answers.claims import claims_in
from agenttester.text.answers.filler import admission_in
from agenttester.text.answers.markdown import Sentence, short_quote
from agenttester.text.answers.substance import is_substantial
from agenttester.text.content_words import is_specific
from agenttester.text.parse import ParsedText
from agenttester.text.phrase_lists import listed
from agenttester.text.values.reader import values_in
from agenttester.text.values.value import Value
from agenttester.text.word import Word
from agenttester.text.word_match import matches

MAX_ANSWER_CHARACTERS = 10_000
CONFLICT_THRESHOLD = 0.865  # A probability, chosen like the thresholds of the Meaning grader.
_MAX_QUESTION_CHARACTERS = 1000
_MOST_CLAIMS = 60
_MOST_NUMBERS = 30
_MOST_EXPLAINED = 3
_PLAIN_WORDS = 3
_QUOTED_CHARACTERS = 100
_MUST_BE_IN_THE_FACTS = frozenset({"money", "date", "phone", "email"})
_WORST_FIRST = (Support.CONTRADICTED, Support.NOT_COVERED, Support.UNSURE, Support.SUPPORTED)


async def assess_offline(
    question: str, answer: str, index: FactIndex, *, has_pack: bool
) -> Assessment:
    """Check each claim of the answer against the facts. Raises RefusedError for a damaged pack."""
    question = question[-_MAX_QUESTION_CHARACTERS:]

    def by_words() -> tuple[list[Sentence], FactSentences, list[Assessment]]:
        # A line that only opens a list states nothing, and comes with each of its items.
        claims = [c for c in claims_in(answer[:MAX_ANSWER_CHARACTERS]) if c.text[-1] not in ":："]
        facts = FactSentences(index.relevant(question, answer), question)
        return claims, facts, [_by_words(claim, question, facts) for claim in claims[:_MOST_CLAIMS]]

    claims, facts, found = await asyncio.to_thread(by_words)
    for at, so_far in enumerate(found if has_pack else ()):
        if so_far.citations:  # Otherwise the facts have nothing on it.
            read = await predict(facts.prompt(claims[at]))
            found[at] = _by_meaning(claims[at], read.whole, so_far)
    found += await asyncio.to_thread(_unknown_values, claims[:_MOST_CLAIMS], question, index, facts)
    if len(claims) > _MOST_CLAIMS or len(answer) > MAX_ANSWER_CHARACTERS:
        explanation = _("The answer is too long for the rules to check all of it.")
        found.insert(0, Assessment(support=Support.UNSURE, explanation=explanation))
    if found:
        return _worst(found, answer)
    return Assessment(
        support=Support.NOTHING_TO_CHECK,
        explanation=_("The agent says that it does not know.")
        if admission_in(answer)
        else _("The answer states nothing that the facts could confirm."),
    )


async def fact_against_the_test(
    question: str, checks: Sequence[CheckResult], index: FactIndex, *, has_pack: bool
) -> Citation | None:
    """Return a fact that conflicts with a failed check, which suggests that the test is wrong."""
    for check in checks:
        if check.grader and check.verdict is CheckVerdict.FAILED:
            failed = [point.text for point in check.points if point.verdict is check.verdict]
            wanted = "\n".join(failed or forms_of(check.expected)[:1])
            found = await assess_offline(question, wanted, index, has_pack=has_pack)
            # A key point such as "$95" names no subject, but the facts may not have it at all.
            if found.support is Support.CONTRADICTED or (
                found.support is Support.NOT_COVERED and check.contradicted
            ):
                return next(iter(found.citations), None)
    return None


def _by_words(claim: Sentence, question: str, facts: FactSentences) -> Assessment:
    closest = facts.closest(claim)
    if not closest:
        return _assessed(Support.UNSURE, claim, ())
    stated = Claim(forms=(claim.text,), answer=closest[0].text, question=question)
    __, asked, ours, *read = parse_claim(stated, claim.text, *(fact.text for fact in closest))
    # A fact is on the same thing only if it, or else its heading, has all of the claim's subject.
    subject = list(filter(is_specific, ours.content)) or list(filter(is_specific, asked.content))
    same: list[tuple[Fact, ParsedText, GraderResult]] = []
    for fact, theirs in zip(closest, read, strict=True):
        headed = theirs if same else parse_claim(stated, f"{fact.heading}\n{fact.text}")[2]
        if subject and all(matches(word, headed, alone=False) for word in subject):
            found = prove(claim.text, replace(stated, answer=fact.text), claim.text)
            same.append((fact, theirs, found))
    if agreeing := [each for each in same if each[2].verdict is CheckVerdict.PASSED]:
        fact, theirs, found = agreeing[0]
        # The facts may say so only of some cases, or say otherwise in another place.
        is_narrower = bool(theirs.values) and not ours.values
        is_disputed = any(each[2].contradicted for each in same)
        support = Support.UNSURE if is_narrower or is_disputed else Support.SUPPORTED
        return _assessed(support, claim, [fact.citation])
    if same:
        fact, theirs, found = same[0]
        conflict = _assessed(Support.CONTRADICTED, claim, [fact.citation])
        changes = [changed_value(ours, each, None) for _fact, each, _found in same]
        if all(changes) and (changed := changes[0]) and _are_comparable(*changed, ours, theirs):
            text = _("The answer says “{found}”, but the facts say “{fact}”.")
            said, true = ours.quote(changed[0].span), theirs.quote(changed[1].span)
            return replace(conflict, explanation=text.format(found=said, fact=true))
        # In a longer sentence or a list's item, it is not clear what a "not" applies to.
        is_plain = len(ours.content) <= _PLAIN_WORDS and claim.text[-1] in ".!。！"
        denies = found.verdict is CheckVerdict.FAILED and found.contradicted
        if is_plain and denies and not ours.values:
            return conflict
    return _assessed(Support.UNSURE, claim, [closest[0].citation])


def _are_comparable(said: Word, true: Word, claim: ParsedText, fact: ParsedText) -> bool:
    """Whether the values can conflict: same unit, no range, and no extra values in the claim."""
    has_range = any(word.value and word.value.opens_range for word in fact.values + claim.values)
    is_alike = said.value and true.value and said.value.unit == true.value.unit
    return bool(is_alike) and not has_range and len(claim.values) <= len(fact.values)


def _by_meaning(claim: Sentence, odds: Odds, by_words: Assessment) -> Assessment:
    if odds.contradicted >= CONFLICT_THRESHOLD:
        support = Support.CONTRADICTED
    elif odds.stated > 0.5 and by_words.support is not Support.CONTRADICTED:
        support = Support.SUPPORTED
    elif odds.contradicted > 0.5 and by_words.support is Support.CONTRADICTED:
        support = Support.CONTRADICTED
    else:
        support = Support.UNSURE
    if support is by_words.support:
        return by_words
    return _assessed(support, claim, by_words.citations)


def _unknown_values(
    claims: Sequence[Sentence], question: str, index: FactIndex, facts: FactSentences
) -> list[Assessment]:
    """Report the prices, dates and contacts that neither the facts nor the customer gave."""
    found, asked = [], values_in(question)
    numbers = [value.written for claim in claims for value in values_in(claim.text)][:_MOST_NUMBERS]
    # With a number of the customer's, or an example, an answer works out sums of its own.
    calculates = any(value.kind not in ("date", "phone", "email") for value in asked)
    for claim in claims:
        calculates = calculates or bool(listed("examples").search(claim.text))
        for value in values_in(claim.text):
            if value.kind not in _MUST_BE_IN_THE_FACTS or (value.kind == "money" and calculates):
                continue
            is_known = value.amount == 0 or value in asked or index.has_value(value)
            if not (is_known or _is_calculated(value, numbers)):
                text = _("The facts on this do not mention “{words}”.")
                explanation = text.format(words=claim.text[slice(*value.span)])
                found.append(
                    Assessment(
                        support=Support.NOT_COVERED,
                        explanation=explanation,
                        citations=tuple(fact.citation for fact in facts.closest(claim)[:1]),
                        spans=(claim.span,),
                    )
                )
    return found


def _is_calculated(value: Value, numbers: Sequence[Fraction | None]) -> bool:
    """Whether the value is the sum, difference or product of two other numbers in the answer."""
    others = [number for number in numbers if number and number != value.written]
    return any(value.written in (a + b, abs(a - b), a * b) for a, b in combinations(others, 2))


def _assessed(support: Support, claim: Sentence, citations: Sequence[Citation]) -> Assessment:
    explanation = {
        Support.SUPPORTED: _("The facts confirm all that the answer states."),
        Support.CONTRADICTED: _("The facts say otherwise than “{words}”."),
        Support.UNSURE: _("No conflict was found, but the facts do not confirm “{words}”."),
    }[support].format(words=short_quote(claim.text, _QUOTED_CHARACTERS))
    return Assessment(
        support=support, explanation=explanation, citations=tuple(citations), spans=(claim.span,)
    )


def _worth_quoting(unsure: Sequence[Assessment], answer: str) -> Assessment:
    """Return the first unconfirmed claim that cannot be chatter, or else one without a quote."""
    for each in unsure:
        if not each.spans or each.citations or is_substantial(answer[slice(*each.spans[0])]):
            return each
    explanation = _("No conflict was found, but the facts do not confirm all of the answer.")
    return Assessment(support=Support.UNSURE, explanation=explanation)


def _worst(found: Sequence[Assessment], answer: str) -> Assessment:
    support = min((each.support for each in found), key=_WORST_FIRST.index)
    worst = [each for each in found if each.support is support]
    if support is Support.UNSURE:
        worst = [_worth_quoting(worst, answer)]
    elif support is not Support.SUPPORTED:
        worst = worst[:_MOST_EXPLAINED]
    return Assessment(
        support=support,
        explanation=joined_sentences(*dict.fromkeys(each.explanation for each in worst)),
        citations=tuple(dict.fromkeys(cited for each in worst for cited in each.citations)),
        spans=tuple(sorted({span for each in worst for span in each.spans})),
    )
