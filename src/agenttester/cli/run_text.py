"""Prints a run, a result at a time."""

import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING

from agenttester.app.run_json import run_json
from agenttester.app.wording import duration, money, reason_of, status_word, tally, verdict_label
from agenttester.cli.output import say, tell
from agenttester.domain.result import UNANSWERED, CheckVerdict, Turn, Verdict
from agenttester.domain.run import LIVE, Result, Run
from agenttester.domain.text import one_line
from agenttester.i18n import _

if TYPE_CHECKING:
    from agenttester.app.workspace import Workspace


def say_run(workspace: "Workspace", run: Run, *, as_json: bool) -> None:
    results = workspace.history.results(run.id)
    if as_json:
        sys.stdout.writelines(run_json(run, results))
        sys.stdout.flush()
    else:
        for result in results:
            say("\n    ".join(_result_lines(result)))
        say()
    (tell if as_json else say)("\n".join(_summary_lines(run, workspace.settings().currency)))


def _result_lines(result: Result) -> Iterator[str]:
    outcome = result.outcome
    facts = [] if outcome.seconds is None else [duration(outcome.seconds)]
    if result.score is not None:
        facts.append(_("score {score}").format(score=result.score))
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
            yield _attempt_heading(turns[0], len(result.case.steps))
            for turn in turns:
                said = [f"{tool.name} → {tool.result}" for tool in turn.tool_results] or [turn.said]
                yield from (f"  < {one_line(text)}" for text in said if text)
                yield from (f"  {line}" for line in _turn_lines(turn))
    if result.verdict is not Verdict.NOT_RUN and (reason := reason_of(result)):
        yield one_line(reason, 1000)


def _attempt_heading(turn: Turn, steps: int) -> str:
    if turn.attempt:
        text = _("Step {number} of {total}, attempt {attempt}")
    else:
        text = _("Step {number} of {total}")
    return text.format(number=turn.step + 1, total=steps, attempt=turn.attempt + 1)


def _turn_lines(turn: Turn) -> Iterator[str]:
    if turn.reply and turn.reply.text:
        yield "> " + one_line(turn.reply.text)
    if turn.note:
        yield one_line(turn.note, 1000)
    for check in turn.checks:
        if check.verdict is not CheckVerdict.PASSED:
            yield f"{verdict_label(check.verdict)}: {one_line(check.expected)}"
            if check.actual and not (turn.reply and check.actual == turn.reply.text):
                yield "  " + _("Seen: {actual}").format(actual=one_line(check.actual))
            if check.reasoning:
                yield "  " + one_line(check.reasoning, 1000)


def _summary_lines(run: Run, currency: str) -> Iterator[str]:
    yield _("Run {run}: “{suite}” against “{agent}”").format(
        run=f"{run.id} {run.name}".strip(), suite=run.spec.suite.name, agent=run.spec.agent.name
    )
    yield f"{status_word(run.status)}: {tally(run.counts)}"
    if run.cost:
        cost = money(run.cost, currency)
        yield _("Calls: {calls}. Cost: {cost}.").format(calls=run.calls, cost=cost)
    if run.reason:
        yield run.reason
    if run.status not in LIVE:
        resume = f"agenttester resume {run.id}"
        if run.counts[Verdict.NOT_RUN]:
            yield _("To ask the cases not run: {command}").format(command=resume)
        if run.count(UNANSWERED):
            yield _("To send the messages without an answer again: {command}").format(
                command=f"{resume} --ask-again"
            )
