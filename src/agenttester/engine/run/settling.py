"""Gives the undecided checks of a stored result to a better grader, and updates the result."""

from dataclasses import replace

from agenttester.domain.agents.asking import ModelAccess, NoAnswerError
from agenttester.domain.runs.result import (
    CheckResult,
    CheckVerdict,
    Turn,
    Verdict,
    counted_checks,
    score_of_case,
    verdict_of,
)
from agenttester.domain.runs.run import Result, RunSpec
from agenttester.domain.runs.set_up import blaming_the_set_up
from agenttester.domain.suites.case import GRADER, Check, GraderName
from agenttester.domain.suites.expansion import names_in
from agenttester.engine.run.follow_up import FollowUp
from agenttester.engine.run.grading_sources import GradingSources
from agenttester.engine.run.regrading import attempts_in, cut_short
from agenttester.engine.run.step_grading import why_undecided
from agenttester.grading.checks.registry import grade_batch, is_worth_regrading


async def settle_result(
    spec: RunSpec,
    sources: GradingSources,
    result: Result,
    follow_up: FollowUp,
    model: ModelAccess | None,
) -> None:
    """Grade with the model, or with the Meaning pack if there is none. May raise NoAnswerError."""
    case, stored = result.case, result.outcome
    grader = GraderName.JUDGE if model else GraderName.MEANING
    turns: list[Turn] = []
    values, secrets = dict(case.values), spec.secrets_used_by(case)
    for attempt, conversation, is_graded in attempts_in(stored):
        last, checks = attempt[-1], case.steps[attempt[0].step].unfilled.graded_checks
        pairs = (
            (place, pair)
            for place, pair in enumerate(zip(checks, last.checks, strict=False))
            if secrets.isdisjoint(names_in(pair[0].settings))  # Only a live run has their values.
        )
        if is_graded and (places := [n for n, p in pairs if is_worth_regrading(*p, grader)]):
            evidence = sources.evidence(case, attempt, conversation, values, model)
            evidence = await sources.with_facts(evidence) if model else evidence
            graded = await grade_batch(
                [_for_the_suites_grader(checks[place]) for place in places],
                replace(evidence, grader=grader),
            )
            last = replace(
                last, checks=_replaced(last.checks, dict(zip(places, graded, strict=True)))
            )
        turns += [*attempt[:-1], last]
        values |= last.captured
    verdict = verdict_of(counted := counted_checks(turns), spec.suite.pass_mark)
    reason = why_undecided(counted) if verdict is Verdict.UNDECIDED else None
    verdict, reason = cut_short(case, turns, stored) or (verdict, reason)
    outcome = replace(
        follow_up.outcome,
        verdict=verdict,
        reason=reason,
        score=score_of_case(case, turns),
        turns=tuple(turns),
        diagnosis=None,
    )
    follow_up.amend(blaming_the_set_up(case, outcome))


def _for_the_suites_grader(check: Check) -> Check:
    return Check(check.type, {name: v for name, v in check.settings.items() if name != GRADER})


def _replaced(old: tuple[CheckResult, ...], new: dict[int, CheckResult]) -> tuple[CheckResult, ...]:
    for check in new.values():
        if check.verdict is CheckVerdict.ERROR:
            raise NoAnswerError(check.reasoning or "")
    return tuple(
        replace(new.get(place, check), inherited=check.inherited) for place, check in enumerate(old)
    )
