"""Drafts the parts of a plan that are blank, and stores each as it arrives."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any

from agenttester.clients.session import AgentSession
from agenttester.domain.asking import ModelAccess, NoAnswerError
from agenttester.domain.audit_history import without_labels
from agenttester.domain.audit_plan import Basis, Brief
from agenttester.domain.reply import CallError
from agenttester.engine.audit.audience import describe_segments, invent_scenarios
from agenttester.engine.audit.goal import infer_goal
from agenttester.engine.audit.journey import heard_in
from agenttester.engine.audit.ledger import AuditLedger
from agenttester.i18n import _


class Planning:
    def __init__(self, ledger: AuditLedger, model: ModelAccess, language: str) -> None:
        self._ledger, self._model, self._language = ledger, model, language

    async def run(self, brief: Brief, agent: AgentSession) -> None:
        ledger = self._ledger
        if ledger.audit.plan.lacks_goal:
            with self._attempt():
                self._keep(goal=await infer_goal(self._model, brief, self._language))
        if ledger.audit.plan.lacks_segments:
            await self._look_at_greeting(agent)
            with self._attempt():
                await self._draft_segments()
        for index, segment in enumerate(ledger.audit.plan.segments):
            if segment.name.strip():
                with self._attempt():
                    await self._draft_scenarios(index)

    async def _look_at_greeting(self, agent: AgentSession) -> None:
        """Opening a chat sends no message. A plan can do without the greeting."""
        with suppress(CallError):
            if reply := await agent.start().open():
                heard, storefront = heard_in(reply), self._ledger.audit.plan.storefront
                self._keep(
                    storefront=replace(storefront, greeting=heard.text, buttons=heard.buttons)
                )

    async def _draft_segments(self) -> None:
        ledger, storefront = self._ledger, self._ledger.audit.plan.storefront
        words = without_labels(ledger.audit.words, storefront.buttons)
        segments = await describe_segments(self._model, words, storefront, self._language)
        plan = replace(ledger.audit.plan.with_segments(segments), basis=Basis.of(words))
        ledger.keep(replace(ledger.audit, plan=plan))

    async def _draft_scenarios(self, index: int) -> None:
        plan = self._ledger.audit.plan
        if not (blank := [n for n in plan.blank_scenarios if plan.scenarios[n].segment == index]):
            return
        invented = await invent_scenarios(
            self._model, plan.segments[index], plan.storefront, len(blank), self._language
        )
        scenarios = list(plan.scenarios)
        for position, scenario in zip(blank, invented, strict=True):
            scenarios[position] = replace(scenario, segment=index)
        self._keep(scenarios=tuple(scenarios))

    def _keep(self, **parts: Any) -> None:
        audit = self._ledger.audit
        self._ledger.keep(replace(audit, plan=replace(audit.plan, **parts)))

    @contextmanager
    def _attempt(self) -> Iterator[None]:
        """A part that fails stays blank, and the others are still drafted."""
        try:
            yield
        except NoAnswerError as error:
            text = _("The model could not draft the whole plan. {cause}")
            self._ledger.gate.pause(text.format(cause=error))
