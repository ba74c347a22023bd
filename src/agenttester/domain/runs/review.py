"""A person's verdict on an answer. It applies in every run where the case got that answer."""

import json
from dataclasses import dataclass, field

from agenttester.domain.runs.result import CheckVerdict, Outcome, Verdict, reply_to
from agenttester.domain.suites.case import Case
from agenttester.domain.suites.helper import HelperKind
from agenttester.domain.text import digest_of

ANSWER_PART = 32
VALUES_PART = slice(ANSWER_PART + 12, None)
MAX_NOTE_CHARACTERS = 2000
REVIEWABLE = frozenset({Verdict.PASSED, Verdict.FAILED, Verdict.ANSWERED, Verdict.UNDECIDED})


@dataclass(frozen=True, slots=True, kw_only=True)
class ReviewedAnswer:
    """An answer that a person marked. Later rewordings of it get the same verdict."""

    step: int
    text: str
    good: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Review:
    verdict: Verdict
    note: str = ""
    run_id: int  # The run in which the mark was given.
    # The marked answers are copied here, since their run may be deleted.
    checks_key: str = field(default="", compare=False)
    answers: tuple[ReviewedAnswer, ...] = field(default=(), compare=False)


def checks_key(case: Case) -> str:
    """Return a key that changes with the case's checks, so that an edit ends what marks teach."""
    return f"{case.id}/{case.test_digest}"


def reviewed_answers(outcome: Outcome, *, good: bool) -> tuple[ReviewedAnswer, ...]:
    """Return the answers that later grading may learn from a mark.

    A bad mark gives one only if it is clear which answer's content was at fault.
    """
    attempts = outcome.last_attempts
    if not good:
        if any(c.grader is None and c.verdict is CheckVerdict.FAILED for c in outcome.checks):
            return ()
        doubted = [
            turns
            for turns in attempts
            if any(check.verdict is not CheckVerdict.PASSED for check in turns[-1].telling_checks)
        ]
        attempts = doubted or attempts
        if len(attempts) > 1:
            return ()
    return tuple(
        ReviewedAnswer(step=turns[0].step, text=reply_to(turns).text, good=good)
        for turns in attempts
        if any(check.grader for check in turns[-1].checks)
    )


def answer_digest(case: Case, outcome: Outcome) -> str | None:
    """Return the key under which a mark on this answer is stored, or None if it cannot be marked.

    Two results get the same key if a person would have seen the same, whichever grader was used.
    The first `ANSWER_PART` characters cover the answer, its events, and what each failed exact
    check saw. The next twelve cover the checks, and `VALUES_PART` the values of a data row and
    of variables, if there are any. Stored results hold the key, so changing it takes a migration.
    """
    if outcome.verdict not in REVIEWABLE:
        return None
    turns = [turn for attempt in outcome.last_attempts for turn in attempt]
    exact = [c for c in outcome.checks if c.grader is None and c.type != HelperKind.JUDGE]
    answer = [
        (
            turn.said,
            turn.reply and turn.reply.text.split(),
            turn.reply and [(e.type, e.name, e.value) for e in turn.reply.events],
        )
        for turn in turns
    ]
    failed = sorted(
        (check.type, check.expected, check.actual or "")
        for check in exact
        if check.verdict is CheckVerdict.FAILED
    )
    verdicts = sorted((check.type, check.expected, check.verdict) for check in exact)
    # A long value is stored shortened, so the response itself has to stand for it.
    is_cut = any(kind in ("json_path", "custom") and "…" in actual for kind, __, actual in failed)
    data = [turn.reply.data for turn in turns if turn.reply and is_cut]
    seen = json.dumps([case.id, answer, failed, *data], sort_keys=True)
    checks = digest_of(json.dumps([case.test_digest, verdicts]))
    values = digest_of(json.dumps(case.values, sort_keys=True)) if case.values else ""
    return digest_of(seen, ANSWER_PART) + checks + values
