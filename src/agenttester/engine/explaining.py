"""Lets a model refine why the cases of an ended run failed."""

import asyncio
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import replace
from itertools import count

from agenttester.analysis.causes.by_model import diagnose_by_model
from agenttester.analysis.causes.failing_step import failing_step
from agenttester.analysis.facts.index import FactIndex
from agenttester.clients.model_session import ModelSession
from agenttester.domain.agent import Model
from agenttester.domain.asking import NoAnswerError
from agenttester.domain.run import Ceiling, Result
from agenttester.engine.budget import Allowance, Budget
from agenttester.engine.follow_up import CALLS_AT_ONCE, FollowUp, ModelLine
from agenttester.engine.gate import Gate, NotSentError
from agenttester.engine.ledger import Payee
from agenttester.engine.recorder import Recorder
from agenttester.store.ownership import OwnedRun


async def explain_results(
    run: OwnedRun,
    results: Sequence[Result],
    facts: Sequence[tuple[str, str]],
    *,
    model: Model,
    secrets: Mapping[str, str],
    ceiling: Ceiling,
    progress: Callable[[int, int], None],
    stopped: Callable[[], bool],
) -> list[str]:
    """Returns the reason for each result that got no explanation."""
    index, payee = await asyncio.to_thread(FactIndex, facts), Payee.of_model(model)
    recorder, budget = Recorder(run, lambda _event: None), Budget(ceiling, payee.meter)
    waiting, problems, done = deque(results), [], count(1)

    async def explain(result: Result, line: ModelLine) -> None:
        allowance = Allowance(budget, {})
        follow_up = FollowUp(result, recorder, allowance)
        step = failing_step(result.case, result.outcome)
        passages = index.relevant(step.question, step.answer) if step else []
        try:
            found = await diagnose_by_model(
                result.case, result.outcome, passages, follow_up.model(line)
            )
            follow_up.amend(replace(follow_up.outcome, diagnosis=found))
        except (NoAnswerError, NotSentError) as error:
            problems.append(str(error))
        finally:
            allowance.release()

    async def work(line: ModelLine) -> None:
        while waiting and not stopped():
            await explain(waiting.popleft(), line)
            progress(next(done), len(results))

    async with ModelSession(model, secrets) as session:
        line = ModelLine(gate=Gate(), payee=payee, session=session, turn=nullcontext())
        try:
            await asyncio.gather(*(work(line) for __ in range(CALLS_AT_ONCE)))
        finally:
            await recorder.flush()
    return problems
