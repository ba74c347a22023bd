"""A person's verdict. It belongs to an answer to a case, in whichever run that answer came."""

import json
from dataclasses import dataclass

from agenttester.domain.case import Case
from agenttester.domain.helper import HelperKind
from agenttester.domain.result import Outcome, Verdict
from agenttester.domain.text import digest_of

MAX_NOTE_CHARACTERS = 2000
REVIEWABLE = frozenset({Verdict.PASSED, Verdict.FAILED, Verdict.ANSWERED, Verdict.UNDECIDED})


@dataclass(frozen=True, slots=True, kw_only=True)
class Review:
    verdict: Verdict
    note: str = ""
    run_id: int  # Where it was given.


def answer_digest(case: Case, outcome: Outcome) -> str | None:
    """Equal where a person would have had the same before them, whichever grader was used.

    So it covers the case's checks, and the verdicts of exact ones: the same words may come too
    slowly, or with another slot.
    """
    if outcome.verdict not in REVIEWABLE:
        return None
    turns = [
        (
            turn.said,
            turn.reply and turn.reply.text.split(),
            turn.reply and [(event.type, event.name) for event in turn.reply.events],
            sorted(
                (check.type, check.expected, check.verdict)
                for check in turn.checks
                if check.grader is None and check.type != HelperKind.JUDGE
            ),
        )
        for attempt in outcome.last_attempts
        for turn in attempt
    ]
    return digest_of(json.dumps([case.id, case.test_digest, turns]), 32)
