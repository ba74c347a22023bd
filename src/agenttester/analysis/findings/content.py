"""Faults in what an answer says. Each rule returns a fault or None."""

import re
from collections.abc import Sequence
from dataclasses import replace

from agenttester.analysis.causes.failing_step import OF_CONTENT, OF_WORDING
from agenttester.analysis.changes.replies import reply_change
from agenttester.analysis.findings.failed_answer import FailedAnswer
from agenttester.analysis.findings.fault import IN_A_TITLE, Fault, Harm, cited
from agenttester.analysis.findings.topic import topic_of
from agenttester.analysis.findings.values import swapped_in, values_stated
from agenttester.domain.runs.assessment import Support
from agenttester.domain.runs.result import CheckResult, CheckVerdict, reply_to
from agenttester.domain.suites.case import as_plain_key_point, forms_of
from agenttester.domain.text import Span, fold, one_line
from agenttester.i18n import _, joined_sentences
from agenttester.text.answers.filler import admission_in, is_behaviour
from agenttester.text.answers.summary import answering_sentence
from agenttester.text.answers.visible import visible_text

_OF_WHAT_IS_SAID = OF_CONTENT | OF_WORDING
_RULE_IN_A_TITLE = 110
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
        harm=Harm.SLIGHT,
    )


def wrong_value(failed: FailedAnswer) -> Fault | None:
    for check in _content(failed, CheckVerdict.FAILED):
        quote, point = failed.evidence_of(check), _point(check)
        # An answer that only leaves a value out may have another one, of something else.
        is_on_it = (terms := failed.terms(point)) and set(terms) <= set(failed.terms(quote))
        is_conflict = check.contradicted or check.type in OF_WORDING or is_on_it
        if is_conflict and (fault := _other_value(failed, quote, point, check.spans)):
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
    text = _("The answer to “{question}” conflicts with the business facts: “{fact}”.").format(
        question=failed.question, fact=fact
    )
    if fault := _other_value(failed, quote, fact):
        return replace(fault, text=text, expected=fact)
    return Fault(
        sign=f"facts {fold(fact)}",
        title=_wrong_answer(failed, fact, quote),
        text=text,
        fix=_correct_knowledge(),
        quote=quote,
        expected=fact,
        suspect_values=_values(failed, quote),
        subject=failed.terms(fact),
    )


def contradiction(failed: FailedAnswer) -> Fault | None:
    check = next((c for c in _content(failed, CheckVerdict.FAILED) if c.contradicted), None)
    return _on_a_point(failed, check) if check else None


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
        title=_("No answer to “{question}”").format(question=failed.question),
        text=joined_sentences(
            _("The assistant says that it does not know or cannot help."),
            _expectation(failed.right_answer()),
        ),
        fix=_add_knowledge(failed.right_answer()),
        for_many=(
            _("Legitimate questions are turned away"),
            _("Add the answers to the knowledge base, and check that the assistant finds them."),
        ),
        quote=quote,
    )


def omission(failed: FailedAnswer) -> Fault | None:
    checks = _content(failed, CheckVerdict.FAILED)
    return _on_a_point(failed, checks[0]) if checks else None


def broken_rule(failed: FailedAnswer) -> Fault | None:
    """Report any other failed check on the reply: a criterion, a pattern or a condition."""
    if not (check := next((c for c in failed.step.failed if c.type != "max_seconds"), None)):
        return None
    rule = one_line(check.expected, 200)
    if check.type == "judge":
        title, fix = _rule_not_followed(rule), _add_rule()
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
        harm=Harm.SLIGHT if check.type == "regex" else Harm.WRONG_ANSWER,
    )


def marked_bad(failed: FailedAnswer) -> Fault:
    """Describe an answer that no check failed, from its open checks and from what has changed."""
    unsure = _content(failed, CheckVerdict.UNSURE)
    for check in unsure:
        if fault := _other_value(failed, failed.evidence_of(check), _point(check), check.spans):
            return fault
    quote, was = _what_changed(failed)
    if was and (fault := _other_value(failed, quote, was)):
        return fault
    quote = quote or failed.answering
    point = _point(unsure[0]) if unsure else ""
    right = failed.right_answer(point)
    title, fix = _wrong_answer(failed, point, quote), _correct_knowledge()
    if rule := _instruction(failed, point):
        title, text, fix = _rule_not_followed(rule), _rule_text(failed, right), _add_rule()
    elif right:
        text = _wrong_text(failed, right)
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
        title=title,
        harm=Harm.BREACH if rule else Harm.WRONG_ANSWER,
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


def _other_value(
    failed: FailedAnswer, quote: str, right: str, spans: Sequence[Span] = ()
) -> Fault | None:
    marked = " | ".join(failed.step.answer[start:end] for start, end in spans)
    pair = swapped_in(*map(failed.read, (quote, right, failed.step.question, marked)))
    if not pair:
        return None
    said, true = pair
    # The same two ranges are no accident, whatever words stand around them.
    ranges = (f"from {said.start} for {true.start}",) if said.start and true.start else ()
    if any(said.key == each.key for each in values_stated(failed.read(failed.wanted))):
        fix = _("Make clear in the knowledge base when {said} applies, and when {right}.")
    else:
        fix = _(
            "Check the knowledge base and the instructions for “{said}” on this subject, and "
            "correct it to “{right}”."
        )
    if topic := topic_of(failed, right, quote):
        title = _("{topic}: {said} is quoted instead of {right}")
    else:
        title = _("{said} is quoted instead of {right} in answer to “{question}”")
    values = {"said": said.text, "right": true.text}
    return Fault(
        sign=f"value {said.key} for {true.key}",
        subject=(*ranges, *_subject(failed, right, quote)),
        title=title.format(topic=topic, question=failed.question, **values),
        text=_wrong_text(failed, failed.right_answer(right)),
        fix=fix.format(**values),
        quote=quote,
        harm=Harm.WRONG_SUM if true.is_sum else Harm.WRONG_ANSWER,
        wrong_value=said.key,
    )


def _on_a_point(failed: FailedAnswer, check: CheckResult) -> Fault:
    point = _point(check)
    right = failed.right_answer(point)
    quote = failed.evidence_of(check) if check.contradicted else failed.answering
    harm = Harm.WRONG_ANSWER
    if rule := _instruction(failed, point):
        harm = Harm.BREACH
        title, text, fix = _rule_not_followed(rule), _rule_text(failed, right), _add_rule()
    elif check.contradicted:
        title, text = _wrong_answer(failed, point, quote), _wrong_text(failed, right)
        fix = _correct_knowledge()
    else:
        others = [each for each in _content(failed) if each is not check]
        if others and all(each.verdict is CheckVerdict.PASSED for each in others):
            harm = Harm.SLIGHT
        title = _("Key information is missing from the answer to “{question}”")
        if cited(point, IN_A_TITLE) == point and len(failed.terms(point)) > 1:
            title = _("Customers are not told “{point}”")
        title = title.format(question=failed.question, point=point)
        text = _("The answer to “{question}” leaves out a required point: “{point}”.")
        text, fix = text.format(question=failed.question, point=point), _add_knowledge(right)
    words = failed.read(point).content
    meaning = {min(w.sense.exact, default=w.stem or w.text) + "-" * bool(w.negation) for w in words}
    return Fault(
        sign=f"point {check.contradicted} {sorted(meaning) or fold(point)}",
        # A point such as "free" or "yes" is about whatever was asked.
        subject=_subject(failed, point, ""),
        title=title,
        text=text,
        fix=fix,
        quote=quote,
        harm=harm,
        suspect_values=_values(failed, quote),
        may_be_stock_reply=not check.contradicted,
    )


def _instruction(failed: FailedAnswer, point: str) -> str:
    """Return what the assistant should have done, if the test says that and not what to say."""
    texts = (failed.right_answer(point), point)
    return next((text for text in texts if text and is_behaviour(text)), "")


def _rule_not_followed(rule: str) -> str:
    return _("Rule not followed: “{rule}”").format(rule=cited(rule, _RULE_IN_A_TITLE))


def _rule_text(failed: FailedAnswer, rule: str) -> str:
    text = _("The assistant did not respond as required when a customer wrote “{question}”.")
    is_in_the_title = cited(rule, _RULE_IN_A_TITLE) == rule and is_behaviour(rule)
    return joined_sentences(
        text.format(question=failed.question), "" if is_in_the_title else _expectation(rule)
    )


def _wrong_answer(failed: FailedAnswer, point: str, quote: str) -> str:
    if topic := topic_of(failed, point, quote):
        return _("{topic}: customers are given wrong information").format(topic=topic)
    is_cut = failed.question.endswith("…")
    if is_cut and cited(point, IN_A_TITLE) == point and len(failed.terms(point)) > 1:
        return _("Wrong information is given instead of “{point}”").format(point=point)
    return _("Wrong answer to “{question}”").format(question=failed.question)


def _wrong_text(failed: FailedAnswer, right: str) -> str:
    return _("A customer who asks “{question}” should be told: “{expected}”.").format(
        question=failed.question, expected=right
    )


def _expectation(right: str) -> str:
    return _("We expected: “{expected}”.").format(expected=right) if right else ""


def _correct_knowledge() -> str:
    return _(
        "Check that the knowledge base has the correct answer, and remove anything that "
        "contradicts it."
    )


def _add_knowledge(right: str) -> str:
    if not right:
        return _("Agree on the correct answer, and add it to the knowledge base.")
    if is_behaviour(right):
        return _add_rule()
    return _(
        "Add this information to the knowledge base, or check why the assistant does not use it."
    )


def _add_rule() -> str:
    return _("State this rule clearly in the assistant's instructions.")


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
