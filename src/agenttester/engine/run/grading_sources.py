"""Supplies what checks use besides the answer: business facts, reviews and a model."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from agenttester.domain.agents.agent import Assessor
from agenttester.domain.agents.asking import ModelAccess
from agenttester.domain.runs.assessment import Assessment
from agenttester.domain.runs.result import Turn, reply_to, said_in
from agenttester.domain.runs.review import checks_key
from agenttester.domain.runs.run import RunSpec
from agenttester.domain.suites.case import Case, GraderName, StepKind
from agenttester.domain.variables import fill
from agenttester.engine.calls.answer_cache import CachedModel
from agenttester.grading.checks.base import Evidence
from agenttester.grading.claim import AnswerContext
from agenttester.grading.graders import uses_pack
from agenttester.store.database import Database
from agenttester.store.reviews import reviewed_answers_by_key

if TYPE_CHECKING:
    from agenttester.analysis.facts.index import FactIndex

_PASSAGES_FOR_THE_JUDGE = 3
_KEPT_ASSESSMENTS = 1000


def _typed(case: Case, number: int, said: str) -> list[str]:
    """Leave out a button's payload and earlier set-up, which may be in another language."""
    *earlier, step = case.steps[: number + 1]
    own = [each.text for each in earlier if each.kind is StepKind.SAY and not each.shared]
    return own if step.kind is StepKind.PRESS else [*own, said]


class GradingSources:
    def __init__(self, database: Database, spec: RunSpec, facts: Sequence[tuple[str, str]]) -> None:
        self.facts = facts  # Titles and texts.
        self._database, self._spec = database, spec
        self._index: asyncio.Task[FactIndex] | None = None
        self._assessed: dict[tuple[str, str], Assessment] = {}
        with database.reading() as connection:
            self._reviewed = reviewed_answers_by_key(connection)

    def cached(self, paid: ModelAccess | None) -> ModelAccess | None:
        model = self._spec.model
        return CachedModel(self._database, model, paid) if model and paid else None

    async def fact_index(self) -> "FactIndex":
        from agenttester.analysis.facts.index import FactIndex  # It loads the language data.

        self._index = self._index or asyncio.create_task(asyncio.to_thread(FactIndex, self.facts))
        return await asyncio.shield(self._index)

    def evidence(
        self,
        case: Case,
        turns: Sequence[Turn],
        conversation: Sequence[tuple[str, str]],
        values: Mapping[str, str],
        paid: ModelAccess | None,
    ) -> Evidence:
        """Build the evidence for one attempt at a step. `conversation` ends with that attempt."""
        spec, number = self._spec, turns[0].step
        reviewed = self._reviewed.get(checks_key(case), ()) if self._reviewed else ()
        return Evidence(
            said=said_in(turns),
            reply=reply_to(turns),
            seconds=max(turn.seconds or 0.0 for turn in turns),
            conversation=tuple(conversation),
            whole_exchange=case.steps[number].kind is StepKind.SIMULATE,
            values=values,
            helpers=spec.helpers,
            model=self.cached(paid),
            grader=spec.suite.grader,
            model_is_fit=spec.model is None or spec.model.is_fit_to_judge,
            background=AnswerContext(
                earlier=tuple(conversation[: -sum(bool(turn.said) for turn in turns) or None]),
                expected=fill(case.steps[number].unfilled.expected, values),
                reviewed=tuple(each for each in reviewed if each.step == number),
            ),
            typed=_typed(case, number, said_in(turns)),
            instructions=spec.agent.instructions,
            facts=tuple(text for __, text in self.facts),
            assess=self.assess,
        )

    async def assess(self, question: str, answer: str, model: ModelAccess | None) -> Assessment:
        """Check an answer against the facts, only once for both its check and its assessment."""
        # These load the language data.
        from agenttester.analysis.facts.by_model import assess_by_model
        from agenttester.analysis.facts.offline import assess_offline

        index = await self.fact_index()
        if model and self._spec.agent.assessor is Assessor.MODEL:
            passages = await asyncio.to_thread(index.relevant, question, answer)
            return await assess_by_model(question, answer, passages, model)  # The model is cached.
        if not (found := self._assessed.get(key := (question, answer))):
            has_pack = uses_pack(GraderName.AUTO)
            found = await assess_offline(question, answer, index, has_pack=has_pack)
            self._assessed[key] = found
            if len(self._assessed) > _KEPT_ASSESSMENTS:
                del self._assessed[next(iter(self._assessed))]
        return found

    async def with_facts(self, evidence: Evidence) -> Evidence:
        if not self.facts:
            return evidence
        index, background = await self.fact_index(), evidence.background
        question = f"{evidence.said}\n{background.expected}"
        found = await asyncio.to_thread(index.relevant, question, evidence.reply.text)
        facts = tuple(found[:_PASSAGES_FOR_THE_JUDGE])
        return replace(evidence, background=replace(background, facts=facts))
