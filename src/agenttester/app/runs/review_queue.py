"""Chooses the answers of a run that a person should read."""

from collections.abc import Sequence
from enum import Enum, auto
from heapq import nsmallest

from agenttester.domain.runs.result import Verdict, own_checks
from agenttester.domain.runs.run import LIVE, Result, Run
from agenttester.domain.text import digest_of

SPOT_CHECKS = 3


class WhyQueued(Enum):
    DOUBTFUL = auto()  # Failed, undecided, or disputed among colleagues.
    AGAINST_THE_FACTS = auto()
    UNCHECKED = auto()  # A plain question in a run that has nothing else.
    SPOT_CHECK = auto()


def review_queue(run: Run, results: Sequence[Result]) -> list[int]:
    """Return the positions of the results that wait for a mark, with the spot checks last."""
    return list(queue_with_reasons(run, results))


def queue_with_reasons(run: Run, results: Sequence[Result]) -> dict[int, WhyQueued]:
    only_plain = not any(own_checks(r.case, n) for r in results for n in range(len(r.case.steps)))
    queued: list[tuple[Result, WhyQueued]] = []
    passes: dict[str, Result] = {}
    for result in results:
        if not result.can_be_reviewed:
            continue
        if result.is_doubtful:
            queued.append((result, WhyQueued.DOUBTFUL))
        elif result.outcome.contradicts_the_facts:
            queued.append((result, WhyQueued.AGAINST_THE_FACTS))
        elif only_plain:
            queued.append((result, WhyQueued.UNCHECKED))
        elif result.outcome.verdict is Verdict.PASSED:
            passes.setdefault(result.case.id, result)
    if run.status not in LIVE:
        # Marked passes are drawn too, or each mark would bring a new spot check.
        drawn = nsmallest(SPOT_CHECKS, passes, lambda id_: digest_of(f"{run.id}/{id_}"))
        queued += [(passes[case_id], WhyQueued.SPOT_CHECK) for case_id in drawn]
    # One mark covers every repeat that got the same answer.
    distinct: dict[object, tuple[int, WhyQueued]] = {}
    for result, why in queued:
        if not result.review:
            key = (result.case.id, result.outcome.answer) if run.spec.repeat > 1 else len(distinct)
            distinct.setdefault(key, (result.position, why))
    return dict(distinct.values())
