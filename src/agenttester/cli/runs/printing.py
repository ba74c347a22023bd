"""Prints a run, one result at a time."""

import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby

from agenttester.analysis.causes.diagnosis import diagnosis_of
from agenttester.analysis.causes.wording import cause_title, remedy
from agenttester.app.workspace.workspace import Workspace
from agenttester.cli.exit_codes import ExitCode
from agenttester.cli.output import in_user_language, say, tell
from agenttester.domain.runs.assessment import FailureCause, Support
from agenttester.domain.runs.attempts import Attempts
from agenttester.domain.runs.identical_replies import ReplyTally
from agenttester.domain.runs.result import (
    FAILING,
    GRADED,
    INCOMPLETE,
    CheckVerdict,
    Turn,
    Verdict,
    counted_checks,
)
from agenttester.domain.runs.run import LIVE, Result, Run
from agenttester.domain.runs.set_up import SetUpTally
from agenttester.domain.text import one_line
from agenttester.grading.graders import GRADER_TITLES
from agenttester.i18n import _, translated
from agenttester.reports.labels.checks import (
    LeftOutTally,
    check_words,
    short_expectation,
)
from agenttester.reports.labels.common import (
    citation_line,
    dotted,
    duration,
    money,
    reason_of,
    review_line,
    status_word,
    support_label,
    tally,
    variables_note,
    verdict_label,
)
from agenttester.reports.labels.rates import identical_reply_notes, repeats_text
from agenttester.reports.labels.set_up import set_up_mark, set_up_note
from agenttester.reports.run.as_json import run_json
from agenttester.text.answers.summary import answering_sentence


def say_run(
    workspace: Workspace, run: Run, results: Iterable[Result] | None = None, *, as_json: bool
) -> None:
    """Print the results and a summary. With JSON, the summary goes to standard error."""
    results = workspace.history.results(run.id) if results is None else results
    replies, set_ups, left_out = ReplyTally(), SetUpTally(), LeftOutTally()
    results = _counted(results, replies.add, set_ups.add, left_out.add)
    if as_json:
        sys.stdout.writelines(run_json(run, results))
        sys.stdout.flush()
    else:
        for __, own in groupby(results, lambda result: result.case.id):
            result = (attempts := Attempts(tuple(own))).worst
            if result.outcome.failed_set_up:
                continue  # The summary says it once.
            heading, *lines = (*_result_lines(result), *_review_and_cause_lines(result, run))
            repeats = [repeats_text(attempts)] if run.spec.repeat > 1 else []
            say("\n    ".join((heading, *repeats, *lines)))
        say()
    with in_user_language():
        notes = identical_reply_notes(replies.identical_replies())
        notes += left_out.notes()
        notes += [set_up_note(failure).replace("\n", "\n    ") for failure in set_ups.failures()]
        summary = _summary_lines(run, workspace.settings().currency, set_ups.held_up)
        (tell if as_json else say)("\n".join([*notes, *summary]))


def _counted(results: Iterable[Result], *tallies: Callable[[Result], None]) -> Iterator[Result]:
    for result in results:
        for add in tallies:
            add(result)
        yield result


def _result_lines(result: Result) -> Iterator[str]:
    outcome = result.outcome
    facts = [] if outcome.seconds is None else [duration(outcome.seconds)]
    if result.score is not None:
        facts.append(_("score {score}").format(score=result.score))
    graders = dict.fromkeys(_(GRADER_TITLES[c.grader]) for c in outcome.checks if c.grader)
    if graders and result.verdict in GRADED:
        facts.append(_("decided by {grader}").format(grader=" + ".join(graders)))
    if outcome.handed_off:
        facts.append(_("handed off to a person"))
    heading = f"{verdict_label(result.verdict)}  {one_line(result.case.title)}"
    yield f"{heading}  ({', '.join(facts)})" if facts else heading
    if len(result.case.steps) == 1 and [t.said for t in outcome.turns] == [
        result.case.steps[0].text
    ]:
        yield from _turn_lines(outcome.turns[0])
    else:
        for turns in outcome.attempts:
            steps = result.case.steps
            yield dotted(
                _attempt_heading(turns[0], len(steps)), set_up_mark(steps[turns[0].step].shared)
            )
            for turn in turns:
                said = [f"{tool.name} → {tool.result}" for tool in turn.tool_results] or [turn.said]
                yield from (f"  < {one_line(text)}" for text in said if text)
                yield from (f"  {line}" for line in _turn_lines(turn))
    if result.verdict is not Verdict.NOT_RUN and (reason := reason_of(result)):
        yield one_line(reason, 1000)


def _review_and_cause_lines(result: Result, run: Run) -> Iterator[str]:
    if result.review:
        yield one_line(f"{review_line(result, run.id)} {result.review.note}", 1000)
    if (found := diagnosis_of(result)) and found.cause is not FailureCause.UNCLEAR:
        text = _("Likely cause: {cause}.").format(cause=cause_title(found.cause))
        yield one_line(f"{text} {translated(found.explanation)} {remedy(found.cause)}", 1000)


def _attempt_heading(turn: Turn, steps: int) -> str:
    if turn.attempt:
        text = _("Step {number} of {total}, attempt {attempt}")
    else:
        text = _("Step {number} of {total}")
    return text.format(number=turn.step + 1, total=steps, attempt=turn.attempt + 1)


def _answer_line(turn: Turn, answer: str) -> str:
    """Return a short plain answer whole, and of any other the sentence that answers."""
    if one_line(answer) == answer.strip() and not any(sign in answer for sign in ("**", "</")):
        return one_line(answer)
    checks = sorted(turn.checks, key=lambda check: check.verdict is not CheckVerdict.FAILED)
    return answering_sentence(turn.said, answer, [span for c in checks for span in c.spans])


def _turn_lines(turn: Turn) -> Iterator[str]:
    if turn.reply and turn.reply.text:
        yield "> " + _answer_line(turn, turn.reply.text)
    if turn.note:
        yield one_line(translated(turn.note), 1000)
    for check in counted_checks([turn]):
        if check.verdict is not CheckVerdict.PASSED:
            expected = short_expectation(check.type, check.expected)
            yield f"{verdict_label(check.verdict)}: {one_line(expected)}"
            if check.actual and not (turn.reply and check.actual == turn.reply.text):
                yield "  " + _("Seen: {actual}").format(
                    actual=one_line(check_words(check.type, check.actual))
                )
            if check.reasoning:
                yield "  " + one_line(translated(check.reasoning), 1000)
        elif left_out := [p.text for p in check.points if p.verdict is CheckVerdict.FAILED]:
            yield _("Detail left out: {detail}").format(detail=one_line(" ".join(left_out)))
    if found := turn.assessment:
        yield one_line(f"{support_label(found.support)}. {translated(found.explanation)}", 1000)
        if found.support is Support.CONTRADICTED:
            yield from (f"  {one_line(citation_line(cited), 1000)}" for cited in found.citations)


def _summary_lines(run: Run, currency: str, held_up: int) -> Iterator[str]:
    yield _("Run {run}: “{suite}” against “{agent}”").format(
        run=f"{run.id} {run.name}".strip(), suite=run.spec.suite.name, agent=run.spec.agent.name
    )
    if variables := variables_note(run):
        yield variables
    if source := run.spec.regrade_of:
        yield _("The answers are those of run {id}, graded again.").format(id=source)
    if run.spec.repeat > 1:
        text = _("Each case was asked {n} times, and every attempt is counted.")
        yield text.format(n=run.spec.repeat)
    yield f"{status_word(run.status)}: {tally(run.counts)}"
    if run.cost:
        cost = money(run.cost, currency)
        yield _("Calls: {calls}. Cost: {cost}.").format(calls=run.calls, cost=cost)
    if run.reason:
        yield translated(run.reason)
    if run.status not in LIVE and not run.imported_at:
        resume = f"agenttester resume {run.id}"
        if held_up and not run.spec.regrade_of:
            yield _("Once the set-up works again: {command}").format(command=resume)
        elif run.counts[Verdict.NOT_RUN]:
            yield _("To ask the cases not run: {command}").format(command=resume)
        if run.counts[Verdict.INTERRUPTED] or (
            not run.spec.regrade_of and run.counts[Verdict.ERROR] > held_up
        ):
            yield _("To send the messages without an answer again: {command}").format(
                command=f"{resume} --ask-again"
            )


def code_of_run(run: Run) -> ExitCode:
    if run.count(FAILING):
        return ExitCode.FAILED
    return ExitCode.INCOMPLETE if run.count(INCOMPLETE) else ExitCode.DONE
