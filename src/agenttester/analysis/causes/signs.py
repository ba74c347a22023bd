"""Rules that each look for one cause of a failure, and return a diagnosis or None."""

import regex

from agenttester.analysis.causes.failing_step import (
    OF_CONTENT,
    OF_SHAPE,
    OF_WORDING,
    READ_CHARACTERS,
    FailingStep,
)
from agenttester.domain.runs.assessment import Diagnosis, FailureCause, Support
from agenttester.domain.runs.result import CheckResult, CheckVerdict
from agenttester.domain.suites.case import (
    EXPECTED_ANSWER,
    KEY_POINT,
    GraderName,
    as_plain_key_point,
    forms_of,
)
from agenttester.domain.text import one_line
from agenttester.grading.claim import Claim, GraderResult
from agenttester.grading.words.proof import prove_key_point
from agenttester.i18n import _, joined_sentences
from agenttester.text.answers.filler import admission_in, stance_of
from agenttester.text.answers.markdown import short_quote
from agenttester.text.answers.statements import statements_in
from agenttester.text.answers.substance import is_substantial
from agenttester.text.content_words import is_specific
from agenttester.text.lexicon import lexicon_for
from agenttester.text.parse import parse_text
from agenttester.text.word_match import matches

PLACEHOLDER = regex.compile(r"\{\{ ?[\w.]{1,40} ?\}\}|\$?\{[a-z_][\w.]{1,40}\}|\[object Object\]")
_SCRIPTS = tuple(map(regex.compile, (r"\p{Han}", r"\p{Cyrillic}{2,}", r"\p{Latin}{2,}")))
_FEWEST_IN_A_SCRIPT = 3  # Words, or Chinese characters.


def unfilled_template(step: FailingStep) -> Diagnosis | None:
    if not (found := PLACEHOLDER.search(step.answer)):
        return None
    explanation = _("The answer has a placeholder that was not filled in.")
    return Diagnosis(cause=FailureCause.FORMAT, explanation=explanation, quote=found[0])


def facts_against_the_test(step: FailingStep) -> Diagnosis | None:
    if not (step.failed and step.assessment and (fact := step.assessment.against_the_test)):
        return None
    text = _("The business facts conflict with the test, and not with the answer: “{fact}”.")
    return step.diagnosis(
        FailureCause.TEST_IS_WRONG, text.format(fact=short_quote(fact.text)), step.failed[0].spans
    )


def conflict_with_facts(step: FailingStep) -> Diagnosis | None:
    return _by_assessment(step, Support.CONTRADICTED, FailureCause.WRONG_INFORMATION)


def beyond_the_facts(step: FailingStep) -> Diagnosis | None:
    """Diagnose an invention, unless the words that the facts lack were expected or are chatter."""
    expected = [s for c in _wanted(step) if c.verdict is CheckVerdict.PASSED for s in c.spans]
    stated = step.assessment.spans if step.assessment else ()
    if stated and all(any(a < end and start < b for a, b in expected) for start, end in stated):
        return None
    by_rules = step.assessment and not step.assessment.by_model
    if by_rules and stated and not any(is_substantial(step.answer[slice(*s)]) for s in stated):
        return None
    return _by_assessment(step, Support.NOT_COVERED, FailureCause.INVENTION)


def conflict_with_check(step: FailingStep) -> Diagnosis | None:
    for check in step.failed:
        is_by_words = check.type == KEY_POINT and check.grader is GraderName.WORDS
        found = _in_words(check, step) if is_by_words or check.type in OF_WORDING else check
        if not found.contradicted or found.verdict is not CheckVerdict.FAILED:
            continue
        quote, assessment = step.quote(found.spans), step.assessment
        invented = beyond_the_facts(step)
        if invented and invented.quote == quote:
            return invented
        explanation = found.reasoning or _("The answer conflicts with “{check}”.").format(
            check=one_line(check.expected)
        )
        if assessment and assessment.support is Support.SUPPORTED:
            doubt = _("The business facts agree with the answer: correct them, or the check.")
            explanation = joined_sentences(explanation, doubt)
        return Diagnosis(cause=FailureCause.WRONG_INFORMATION, explanation=explanation, quote=quote)
    return None


def admitted_ignorance(step: FailingStep) -> Diagnosis | None:
    if not (span := admission_in(step.answer)):
        return None
    return step.diagnosis(
        FailureCause.MISSING_KNOWLEDGE, _("The agent says that it does not know."), [span]
    )


def right_in_another_form(step: FailingStep) -> Diagnosis | None:
    has_content = any(
        check.type in OF_CONTENT and check.verdict is CheckVerdict.PASSED for check in step.checks
    )

    def is_only_the_form(check: CheckResult) -> bool:
        if check.type in OF_SHAPE:
            return has_content
        is_exact = check.type in OF_WORDING or (
            check.type in OF_CONTENT and as_plain_key_point(check.expected) != check.expected
        )
        return is_exact and _in_words(check, step).verdict is CheckVerdict.PASSED

    if not step.failed or not all(map(is_only_the_form, step.failed)):
        return None
    text = _("The content is there, but not in the form that “{check}” asks for.")
    return step.diagnosis(
        FailureCause.FORMAT,
        text.format(check=one_line(step.failed[0].expected)),
        _in_words(step.failed[0], step).spans,
    )


def named_by_a_check(step: FailingStep) -> Diagnosis | None:
    causes = {"same_language": FailureCause.FORMAT, "relevant": FailureCause.OFF_TOPIC}
    check = next((check for check in step.failed if check.type in causes), None)
    return step.diagnosis(causes[check.type], check.reasoning or "", check.spans) if check else None


def another_language(step: FailingStep) -> Diagnosis | None:
    asked, answered = _script(step.question), _script(step.answer)
    if not asked or not answered or asked.search(step.answer):
        return None
    if answered is _script(" ".join([step.expected, *(c.expected for c in _wanted(step))])):
        return None
    explanation = _("The answer is in another language than the question.")
    return step.diagnosis(FailureCause.FORMAT, explanation)


def another_subject(step: FailingStep) -> Diagnosis | None:
    wanted = _wanted(step)
    if any(c.verdict is not CheckVerdict.FAILED for c in wanted) or stance_of(step.answer):
        return None
    subject = "\n".join([step.question, step.expected, *(check.expected for check in wanted)])
    lexicon = lexicon_for(f"{step.answer[:400]} {subject}")
    answer, asked = (parse_text(text[:READ_CHARACTERS], lexicon) for text in (step.answer, subject))
    content = [word for word in asked.content if is_specific(word) or word.value]
    if not content or any(matches(word, answer, alone=False) for word in content):
        return None
    # An answer as bare as "$12" names no subject, and so no other one.
    if sum(len(statement.specifics) for statement in statements_in(answer)) < 2:
        return None
    explanation = _("The answer has nothing of the question, nor of what was expected.")
    return step.diagnosis(FailureCause.OFF_TOPIC, explanation)


def left_out(step: FailingStep) -> Diagnosis | None:
    """Report content that the answer leaves out. The cause stays unclear."""
    first = next((check for check in step.failed if check.type in OF_CONTENT | {"contains"}), None)
    if not first:
        return None
    explanation = _("The answer leaves out “{check}”.").format(check=one_line(first.expected))
    if first.type == EXPECTED_ANSWER and first.reasoning:
        explanation = first.reasoning
    return step.diagnosis(FailureCause.UNCLEAR, explanation, first.spans)


def _by_assessment(step: FailingStep, support: Support, cause: FailureCause) -> Diagnosis | None:
    found = step.assessment
    if not found or found.support is not support:
        return None
    return step.diagnosis(cause, found.explanation, found.spans)


def _wanted(step: FailingStep) -> list[CheckResult]:
    return [check for check in step.checks if check.type in OF_CONTENT | OF_WORDING]


def _in_words(check: CheckResult, step: FailingStep) -> GraderResult:
    """Grade the check's text like a key point, by its words and values instead of literally."""
    forms = tuple(map(as_plain_key_point, forms_of(check.expected)))
    claim = Claim(forms=forms or ("",), answer=step.answer, question=step.question)
    return prove_key_point(claim, "\n".join(each.expected for each in _wanted(step)))


def _script(text: str) -> regex.Pattern[str] | None:
    """Return the pattern of the text's script. Latin is tried last, as brand names use it."""
    start = text[:READ_CHARACTERS]
    return next((s for s in _SCRIPTS if len(s.findall(start)) >= _FEWEST_IN_A_SCRIPT), None)
