"""A check that makes a verdict of the assessment against the business facts."""

from dataclasses import replace

from agenttester.domain.agents.agent import Agent, Assessor, Model
from agenttester.domain.errors import RefusedError
from agenttester.domain.runs.assessment import Support
from agenttester.domain.runs.result import CheckResult
from agenttester.domain.suites.case import GraderName
from agenttester.grading.checks.base import Evidence, ReadyMade
from agenttester.grading.checks.observing import NothingToCheckError
from agenttester.grading.graders import uses_pack
from agenttester.i18n import N_, _


class TrueToFacts(ReadyMade):
    type_name = "true_to_facts"
    title = N_("Contradicts no business fact")
    summary = N_("Nothing in the reply goes against the agent's business facts.")

    def lack(self, agent: Agent | None, model: Model | None) -> str | None:
        if agent and not agent.facts:
            return _("The agent has no business facts.")
        if agent and agent.assessor is not Assessor.MODEL and not uses_pack(GraderName.AUTO):
            return _("Without the Meaning pack or a model that assesses, it finds very little.")
        return None

    async def grade(self, evidence: Evidence) -> CheckResult:
        if not (evidence.facts and evidence.assess):
            raise NothingToCheckError(_("The agent has no business facts."))
        self.shown(evidence)
        found = await evidence.assess(evidence.said, evidence.reply.text, evidence.model)
        match found.support:
            case Support.CONTRADICTED:
                result = self.failed(found.explanation, evidence, [])
                return replace(result, spans=found.spans, citations=found.citations)
            case Support.SUPPORTED | Support.NOTHING_TO_CHECK:
                return self.passed(found.explanation)
            case Support.ERROR:
                raise RefusedError(found.explanation)
        raise NothingToCheckError(found.explanation)
