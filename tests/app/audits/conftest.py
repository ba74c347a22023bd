from dataclasses import replace

import pytest

from agenttester.app.agents.agents import save_agent
from agenttester.app.audits import audits
from agenttester.app.audits.running import start_audit
from agenttester.app.reports.audits import audit_material
from agenttester.app.reports.composing import compose
from agenttester.domain.agents.agent import Agent
from agenttester.domain.audits.ceiling import Ceilings, journey_ceilings, planning_ceilings
from agenttester.domain.report_draft import ReportDraft, ReportSubject
from agenttester.domain.runs.run import Ceiling
from agenttester.reports.run.options import Letterhead
from agenttester.reports.writers.html import html_bytes
from tests.support.buyers import (
    Thinker,
    shop,
)
from tests.support.scripting import add_model


class Auditor:
    def __init__(self, workspace, server, model_server):
        self.workspace, self._model_server = workspace, model_server
        server.handler, model_server.handler = shop, Thinker()
        settings = {"url": f"{server.url}/v1", "model": "m"}
        self.agent = save_agent(workspace, Agent(name="Shop", kind="openai", settings=settings))
        self.model = add_model(workspace, model_server)

    def thinks(self, **answers):
        self._model_server.handler = Thinker(**answers)

    def changes_agent(self, **fields):
        self.agent = save_agent(self.workspace, replace(self.agent, **fields))

    def drafts(self, **material):
        draft = audits.new_draft(self.workspace, self.agent, self.model, **material)
        ceilings = planning_ceilings(draft.plan, self.model, Ceilings())
        return self.awaits(start_audit(self.workspace, draft, ceilings, lambda a: a, drafting=True))

    def starts(self, audit=None, **ceilings):
        audit = audit or self.drafts()
        ceilings = journey_ceilings(audit, Ceilings(**ceilings))
        return start_audit(self.workspace, audit, ceilings, lambda agent: agent, drafting=False)

    def runs(self, audit=None, messages=None):
        return self.awaits(self.starts(audit, agent=Ceiling(max_calls=messages)))

    def page_of(self, *compared, **choices):
        draft = ReportDraft(
            subject=ReportSubject.of_audit(*(a.id for a in compared[::-1])), **choices
        )
        report = compose(audit_material(self.workspace, compared), draft, Letterhead())
        return html_bytes(report.document).decode()

    def awaits(self, execution):
        assert execution.has_ended(60)
        stored = audits.find_audit(self.workspace, execution.audit.id)
        assert stored == execution.audit
        return stored


@pytest.fixture
def auditor(workspace, server, model_server):
    return Auditor(workspace, server, model_server)
