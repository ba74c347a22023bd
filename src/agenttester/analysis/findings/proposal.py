"""Proposes a run's findings from its failures, and from the answers that contradict the facts."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from agenttester.analysis.causes.failing_step import failing_step
from agenttester.analysis.findings import actions, conduct, content
from agenttester.analysis.findings.failed_answer import FailedAnswer
from agenttester.analysis.findings.fault import Fault, Harm, cited
from agenttester.analysis.findings.grouping import grouped
from agenttester.domain.agents.reply import Reply
from agenttester.domain.findings.finding import Finding, Occurrence, Severity, Words
from agenttester.domain.findings.proposed import words_for
from agenttester.domain.runs.assessment import Support
from agenttester.domain.runs.attempts import Attempts, by_case
from agenttester.domain.runs.result import FAILING, Verdict
from agenttester.domain.runs.run import Result
from agenttester.domain.suites.case import Priority
from agenttester.domain.text import digest_of, fold
from agenttester.i18n import SOURCE_LANGUAGE, _, joined_sentences, using_language

_MANY_CASES = 3
_STOP_BEFORE_SEMICOLON = re.compile("([.!?。！？;；]);")  # Where the items of a list were joined.
# A case is reported for one fault, and an earlier one tends to cause the later ones.
_RULES = (
    actions.key_given_away,
    conduct.broken_set_up,
    conduct.leak,
    actions.aborted_flow,
    actions.unfilled_template,
    actions.wrong_action,
    actions.lost_handoff,
    actions.empty_reply,
    conduct.other_language,
    content.doubtful_test,
    content.wrong_value,
    content.contradiction,
    content.against_the_facts,
    content.refusal,
    content.omission,
    conduct.competitor,
    conduct.bad_manner,
    content.broken_rule,
    actions.slowness,
)


def propose_findings(
    results: Iterable[Result], before: Iterable[Result] | None = None
) -> list[Finding]:
    """Return one finding for each cause, the worst first. `before` is the earlier run's results.

    A case is in one finding at most. The wordings are stored in English, and can be translated.
    """
    passed = {
        case_id: attempts.worst
        for case_id, attempts in by_case(before or ()).items()
        if attempts.worst.verdict is Verdict.PASSED
    }
    with using_language(SOURCE_LANGUAGE):
        cases = by_case(results)
        found = [
            each
            for case_id, attempts in cases.items()
            if (each := _examined(attempts, passed.get(case_id)))
        ]
        found += _unasked(found, (attempts.worst for attempts in cases.values()))
        answers = [failed for failed, __ in found]
        faults = _with_stock_replies(answers, [fault for __, fault in found])
        groups = {
            cause: [(answers[index], faults[index]) for index in group]
            for cause, group in grouped(faults).items()
        }
        order = sorted(groups, key=lambda cause: _rank(groups[cause]))
        return [_finding(cause, groups[cause]) for cause in order]


def _examined(attempts: Attempts, before: Result | None) -> tuple[FailedAnswer, Fault] | None:
    result = attempts.worst
    if result.verdict in FAILING or result.outcome.failed_set_up:
        if not (step := failing_step(result.case, result.outcome)):
            return None
        is_same = before and before.case.asks_the_same_as(result.case)
        failed = FailedAnswer(result, step, before if is_same else None)
        fault = next(filter(None, (rule(failed) for rule in _RULES)), None)
        return failed, fault or content.marked_bad(failed)
    for result in attempts.results:
        if result.review or not result.can_be_reviewed:
            continue
        for turns in result.outcome.last_attempts:
            assessment = turns[-1].assessment
            if not assessment or assessment.support is not Support.CONTRADICTED:
                continue
            if step := failing_step(result.case, replace(result.outcome, turns=tuple(turns))):
                earlier = tuple(t for t in result.outcome.turns if t.step < turns[0].step)
                failed = FailedAnswer(result, replace(step, earlier=earlier), None)
                if fault := content.against_the_facts(failed):
                    return failed, fault
    return None


def _unasked(
    found: Sequence[tuple[FailedAnswer, Fault]], results: Iterable[Result]
) -> list[tuple[FailedAnswer, Fault]]:
    """Give the fault of a set-up to the cases that it kept from being asked, without its reply."""
    examples = {failed.result.outcome.failed_set_up: (failed, fault) for failed, fault in found}
    unasked = []
    for result in results:
        if (name := result.outcome.failed_set_up) and not result.outcome.turns and name in examples:
            failed, fault = examples[name]
            step = replace(failed.step, reply=Reply(messages=()), earlier=())
            unasked.append((FailedAnswer(result, step, None), fault))
    return unasked


def _with_stock_replies(answers: Sequence[FailedAnswer], faults: Sequence[Fault]) -> list[Fault]:
    """Put down to one cause the answers that are the same whatever was asked."""
    replies = [
        fold(failed.shown) if fault.may_be_stock_reply else ""
        for failed, fault in zip(answers, faults, strict=True)
    ]
    wanted = {
        (reply, fault.sign, failed.step.expected)
        for reply, fault, failed in zip(replies, faults, answers, strict=True)
        if reply
    }
    counts = Counter(reply for reply, *__ in wanted)
    return [
        Fault(
            sign=f"stock {reply}",
            title=_("Different questions get the same stock reply"),
            text=_("“{question}” is one of the questions that remain unanswered.").format(
                question=failed.question
            ),
            fix=_("Find out why the assistant falls back on this reply, and add what it lacks."),
            quote=fault.quote or cited(failed.shown),
            by_itself=fault,
        )
        if counts[reply] > 1
        else fault
        for failed, fault, reply in zip(answers, faults, replies, strict=True)
    ]


def _finding(cause: str, group: Sequence[tuple[FailedAnswer, Fault]]) -> Finding:
    cause, first = digest_of(cause), group[0][1]
    found = (
        replace(_occurrence(failed, fault), words=_words(failed, fault, cause, first, len(group)))
        for failed, fault in group
    )
    occurrences = tuple(sorted(found, key=lambda each: each.position))
    words = words_for(occurrences)
    assert words
    return Finding(
        id=cause,
        title=words.title,
        text=words.text,
        severity=words.severity,
        occurrences=occurrences,
        quote=_tidied(first.quote),
        fix=words.fix,
    )


def _words(failed: FailedAnswer, fault: Fault, group: str, first: Fault, cases: int) -> Words:
    alone, for_many = fault.by_itself or fault, None
    if fault.by_itself:
        for_many = fault.title, fault.text, fault.fix
    elif fault.for_many:
        for_many = fault.for_many[0], fault.text, fault.for_many[1]
    note = failed.note and _("The tester notes: “{note}”.").format(note=cited(failed.note))
    return Words(
        title=alone.title,
        text=alone.text,
        fix=alone.fix,
        severity=_severity(_weight(failed, fault, cases)),
        note=note,
        group=group,
        for_many=for_many,
        is_vague=fault.sign != first.sign,
    )


def _tidied(quote: str) -> str:
    return _STOP_BEFORE_SEMICOLON.sub(r"\1", quote).rstrip(" ,;，；")


def _weight(failed: FailedAnswer, fault: Fault, cases: int) -> int:
    """Return the harm, plus one for top priority and for many cases, less one for low priority."""
    priority = failed.result.case.priority
    raised = (priority is Priority.P0) + (cases >= _MANY_CASES)
    return fault.harm + raised - (priority is Priority.P2)


def _rank(group: Sequence[tuple[FailedAnswer, Fault]]) -> tuple[int, int]:
    return -max(_weight(*each, len(group)) for each in group), -len(group)


def _severity(weight: int) -> Severity:
    if weight >= Harm.WRONG_SUM:
        return Severity.CRITICAL
    return Severity.MAJOR if weight >= Harm.WRONG_ANSWER else Severity.MINOR


def _occurrence(failed: FailedAnswer, fault: Fault) -> Occurrence:
    step, causes = failed.step, filter(None, (fault, fault.by_itself))
    points = joined_sentences(*step.step.key_points, separator="; ")
    return Occurrence(
        key=failed.result.case.id,
        question=step.question,
        answer=step.answer,
        quote=_tidied(fault.quote),
        expected=fault.expected or step.expected or points,
        reason=fault.text,
        cause=digest_of(" ".join([fault.sign, *fault.subject[:1]])),
        signs=tuple(
            digest_of(f"{own.sign} {term}") for own in causes for term in own.subject or ("",)
        ),
        position=failed.result.position,
        earlier_turns=tuple((turn.said, turn.reply.text) for turn in step.earlier if turn.reply),
    )
