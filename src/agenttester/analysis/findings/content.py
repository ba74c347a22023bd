"""Faults in what an answer says. Each rule returns a fault or None."""

import re
from dataclasses import replace

from agenttester.analysis.causes.failing_step import OF_CONTENT, OF_WORDING
from agenttester.analysis.changes.replies import reply_change
from agenttester.analysis.findings.failed_answer import FailedAnswer
from agenttester.analysis.findings.fault import IN_A_TITLE, Fault, cited
from agenttester.analysis.findings.values import swapped_in, values_stated
from agenttester.domain.findings.finding import Severity
from agenttester.domain.runs.assessment import Support
from agenttester.domain.runs.result import CheckResult, CheckVerdict, reply_to
from agenttester.domain.suites.case import as_plain_key_point, forms_of
from agenttester.domain.text import fold, one_line
from agenttester.i18n import _
from agenttester.text.answers.filler import admission_in, is_behaviour
from agenttester.text.answers.summary import answering_sentence
from agenttester.text.answers.visible import visible_text

_OF_WHAT_IS_SAID = OF_CONTENT | OF_WORDING
_CLAUSE = re.compile(r"[^,;:，；：]+")


def doubtful_test(failed: FailedAnswer) -> Fault | None:
    """Report a failure in which the business facts side with the answer, and not with the test."""
    found = failed.step.assessment
    if failed.result.review or not found or not (fact := found.against_the_test):
        return None
    if found.support is not Support.SUPPORTED or not failed.step.failed:
        return None
    check = failed.step.failed[0]
    return Fault(
        sign=f"test {fold(fact.text)}",
        title=_("The expected answer to “{question}” may be out of date").format(
            question=failed.question
        ),
        text=_("We expected “{point}”, but the business facts say “{fact}”.").format(
            point=_point(check), fact=cited(fact.text)
        ),
        fix=_("Decide which is right, and correct the test or the business facts."),
        quote=failed.sentence_at(check.spans),
        severity=Severity.MINOR,
    )


def wrong_value(failed: FailedAnswer) -> Fault | None:
    for check in _content(failed, CheckVerdict.FAILED):
        quote, point = failed.evidence_of(check), _point(check)
        # An answer that only leaves a value out may have another one, of something else.
        is_on_it = (terms := failed.terms(point)) and set(terms) <= set(failed.terms(quote))
        is_conflict = check.contradicted or check.type in OF_WORDING or is_on_it
        if is_conflict and (fault := _other_value(failed, quote, point)):
            return fault
    return None


def against_the_facts(failed: FailedAnswer) -> Fault | None:
    found = failed.step.assessment
    if not found or found.support is not Support.CONTRADICTED or not found.citations:
        return None
    # The spans are in the answer's order and the citations need not be, so the closest is taken.
    quote = failed.sentence_at(found.spans)
    said = set(failed.terms(quote))
    facts = [cited(citation.text) for citation in found.citations]
    fact = max(facts, key=lambda each: len(said.intersection(failed.terms(each))))
    text = _("The business facts say: “{fact}”.").format(fact=fact)
    if fault := _other_value(failed, quote, fact):
        return replace(fault, text=text, expected=fact)
    return Fault(
        sign=f"facts {fold(fact)}",
        title=_("The answer to “{question}” conflicts with the facts").format(
            question=failed.question
        ),
        text=text,
        fix=_("Correct the assistant's knowledge, so that it agrees with the business facts."),
        quote=quote,
        expected=fact,
        severity=Severity.CRITICAL,
        suspect_values=_values(failed, quote),
        subject=failed.terms(fact),
    )


def contradiction(failed: FailedAnswer) -> Fault | None:
    check = next((c for c in _content(failed, CheckVerdict.FAILED) if c.contradicted), None)
    if not check:
        return None
    point = _point(check)
    # A point such as "Not on Sundays" cannot be understood without its question.
    if len(failed.terms(point)) > 1 and cited(point, IN_A_TITLE) == point:
        title = _("It goes against “{point}”").format(point=point)
        text = _("The assistant answers otherwise when it is asked “{question}”.")
    else:
        title = _("Wrong answer to “{question}”").format(question=failed.question)
        text = _("The answer goes against this requirement: “{point}”.")
    return _on_a_point(failed, check, title, text, Severity.CRITICAL)


def refusal(failed: FailedAnswer) -> Fault | None:
    if not failed.step.is_about_the_text or not (span := admission_in(failed.step.answer)):
        return None
    if any(check.verdict is CheckVerdict.PASSED for check in _content(failed)):
        return None  # It answered, and the admission is about something else.
    quote = failed.sentence_at([span])
    # The apology around a refusal varies, and so does what it repeats of the question.
    asked = {word.stem for word in failed.read(failed.step.question).content}
    clause = next((c for c in _CLAUSE.findall(quote) if admission_in(c)), quote)
    own = {word.stem for word in failed.read(clause).words if word.role != "mark"} - asked
    return Fault(
        sign=f"refusal {sorted(own)}",
        title=_("It cannot answer “{question}”").format(question=failed.question),
        text=_("The assistant says that it does not know or cannot help."),
        fix=_add_knowledge(failed.right_answer()),
        for_many=(
            _("It turns away questions that it should answer"),
            _("Add the answers to the assistant's knowledge, and check that it finds them."),
        ),
        quote=quote,
    )


def omission(failed: FailedAnswer) -> Fault | None:
    if not (checks := _content(failed, CheckVerdict.FAILED)):
        return None
    if any(check.verdict is CheckVerdict.PASSED for check in _content(failed)):
        title = _("Incomplete answer to “{question}”")
    else:
        title = _("The answer to “{question}” misses the point")
    text = _("This is missing from the answer: “{point}”.")
    return _on_a_point(failed, checks[0], title.format(question=failed.question), text)


def broken_rule(failed: FailedAnswer) -> Fault | None:
    """Report any other failed check on the reply: a criterion, a pattern or a condition."""
    if not (check := next((c for c in failed.step.failed if c.type != "max_seconds"), None)):
        return None
    rule = one_line(check.expected, 200)
    if check.type == "judge":
        title = _("It breaks the rule “{rule}”").format(rule=cited(rule, IN_A_TITLE))
        fix = _add_rule(cited(rule))
    elif check.type == "regex":
        title = _("The answer to “{question}” is not in the required form")
        title, fix = title.format(question=failed.question), _("Adjust the assistant's template.")
    else:
        title = _("Wrong answer to “{question}”").format(question=failed.question)
        fix = _("Correct this step of the assistant's flow.")
    return Fault(
        sign=f"{check.type} {fold(check.expected)}",
        # A criterion such as "The answer is correct" fits failures that have nothing in common.
        subject=_subject(failed, "", "") if len(failed.terms(rule)) < 2 else (),
        title=title,
        text=_("The answer to “{question}” does not meet the requirement “{rule}”.").format(
            question=failed.question, rule=rule
        ),
        fix=fix,
        quote=failed.sentence_at(check.spans),
        expected=check.expected,
        severity=Severity.MINOR if check.type == "regex" else Severity.MAJOR,
    )


def marked_bad(failed: FailedAnswer) -> Fault:
    """Describe an answer that no check failed, from its open checks and from what has changed."""
    unsure = _content(failed, CheckVerdict.UNSURE)
    for check in unsure:
        if fault := _other_value(failed, failed.evidence_of(check), _point(check)):
            return fault
    quote, was = _what_changed(failed)
    if was and (fault := _other_value(failed, quote, was)):
        return fault
    quote = quote or failed.answering
    right = failed.right_answer(_point(unsure[0]) if unsure else "")
    fix = _("Make sure that the assistant's knowledge has this answer, and nothing against it.")
    if right:
        text = _("We expected: “{expected}”.").format(expected=right)
        fix = _("Add this rule to the assistant's instructions.") if is_behaviour(right) else fix
    elif was:
        text = _("The earlier answer was right: “{answer}”.").format(answer=cited(was))
    else:
        text = _("The tester read this answer and did not accept it.")
        fix = _add_knowledge("")
    # A note of a word or two, such as "wrong price", names a kind of fault and no cause.
    is_telling = len(failed.terms(failed.note)) > 2 or failed.read(failed.note).values
    same = failed.note if is_telling else failed.step.expected or failed.result.case.id
    return Fault(
        sign=f"marked {fold(same)}",
        subject=() if is_telling else _subject(failed, "", quote),
        title=_("Wrong answer to “{question}”").format(question=failed.question),
        text=text,
        fix=fix,
        quote=quote,
        suspect_values=_values(failed, quote),
        may_be_stock_reply=True,
    )


def _what_changed(failed: FailedAnswer) -> tuple[str, str]:
    """Return the sentence that surely changed since the case passed, and what stood there."""
    attempts = failed.before.outcome.last_attempts if failed.before else []
    turns = next((each for each in attempts if each[0].said == failed.step.question), None)
    if not turns:
        return "", ""
    question, earlier = failed.step.question, visible_text(reply_to(turns).text).text
    facts = reply_change(question, earlier, failed.shown, with_pack=False).facts
    if not (found := next((each for each in facts if each.sure and each.after), None)):
        return "", answering_sentence(question, earlier)
    return (
        answering_sentence(question, failed.shown, found.after),
        answering_sentence(question, earlier, found.before),
    )


def _other_value(failed: FailedAnswer, quote: str, right: str) -> Fault | None:
    pair = swapped_in(*map(failed.read, (quote, right, failed.step.question)))
    if not pair:
        return None
    said, true = pair
    # The same two ranges are no accident, whatever words stand around them.
    ranges = (f"from {said.start} for {true.start}",) if said.start and true.start else ()
    expected = failed.right_answer(right)
    if any(said.key == each.key for each in values_stated(failed.read(failed.wanted))):
        title = _("It mixes up “{said}” and “{right}”")
        fix = _("Make clear in the assistant's knowledge which of the two applies to what.")
    else:
        title = _("It says “{said}” where “{right}” is right")
        fix = _("Find where the assistant takes “{said}” from, and correct it to “{right}” there.")
    text = _("Asked “{question}”, it should have said: “{expected}”.")
    return Fault(
        sign=f"value {said.key} for {true.key}",
        subject=(*ranges, *_subject(failed, right, quote)),
        title=title.format(said=said.text, right=true.text),
        text=text.format(question=failed.question, expected=expected),
        fix=fix.format(said=said.text, right=true.text),
        quote=quote,
        severity=Severity.CRITICAL,
        wrong_value=said.key,
    )


def _on_a_point(
    failed: FailedAnswer,
    check: CheckResult,
    title: str,
    text: str,
    severity: Severity = Severity.MAJOR,
) -> Fault:
    point = _point(check)
    quote = failed.evidence_of(check) if check.contradicted else failed.answering
    words = failed.read(point).content
    meaning = {min(w.sense.exact, default=w.stem or w.text) + "-" * bool(w.negation) for w in words}
    return Fault(
        sign=f"point {check.contradicted} {sorted(meaning) or fold(point)}",
        # A point such as "free" or "yes" is about whatever was asked.
        subject=_subject(failed, point, ""),
        title=title,
        text=text.format(point=point, question=failed.question),
        fix=_remedy(point, failed.right_answer(point), is_wrong=check.contradicted),
        quote=quote,
        severity=severity,
        suspect_values=_values(failed, quote),
        may_be_stock_reply=not check.contradicted,
    )


def _remedy(point: str, right: str, *, is_wrong: bool) -> str:
    if right and (is_behaviour(right) or is_behaviour(point)):
        return _add_rule(right)
    if right and is_wrong:
        return _(
            "Bring the assistant's knowledge and instructions in line with: “{answer}”."
        ).format(answer=right)
    return _add_knowledge(right)


def _add_knowledge(right: str) -> str:
    if not right:
        return _("Write down the right answer, and add it to the assistant's knowledge.")
    if is_behaviour(right):
        return _add_rule(right)
    return _("Make sure that the assistant finds this in its knowledge: “{answer}”.").format(
        answer=right
    )


def _add_rule(rule: str) -> str:
    return _("Add this rule to the assistant's instructions: “{rule}”.").format(rule=rule)


def _content(failed: FailedAnswer, verdict: CheckVerdict | None = None) -> list[CheckResult]:
    checks = (check for check in failed.step.checks if check.type in _OF_WHAT_IS_SAID)
    return [check for check in checks if verdict in (None, check.verdict)]


def _point(check: CheckResult) -> str:
    """Return what the check wanted: its first accepted form, or the sentence that was not met."""
    unmet = [point for point in check.points if point.verdict is check.verdict]
    if unmet:
        return cited(max(unmet, key=lambda point: (point.contradicted, point.core)).text)
    return cited(as_plain_key_point(next(iter(forms_of(check.expected)), "")))


def _subject(failed: FailedAnswer, point: str, quote: str) -> tuple[str, ...]:
    """Return what a fault is about. Without any term, it stands for its case alone."""
    return failed.terms(point, failed.step.question, quote) or (failed.result.case.id,)


def _values(failed: FailedAnswer, quote: str) -> tuple[str, ...]:
    """Return the quote's values that neither the customer nor the test has."""
    known = failed.read(f"{failed.step.question}\n{failed.wanted}")
    return tuple(each.key for each in values_stated(failed.read(quote), known))
