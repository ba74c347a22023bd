"""A check that makes a verdict of the assessment against the business facts."""

from dataclasses import replace

from agenttester.domain.agents.agent import Agent, Assessor, Model
from agenttester.domain.errors import RefusedError
from agenttester.domain.runs.assessment import Support
from agenttester.domain.runs.result import CheckResult, CheckVerdict
from agenttester.domain.suites.case import GraderName
from agenttester.grading.checks.base import Evidence, ReadyMade
from agenttester.grading.checks.observing import NothingToCheckError
from agenttester.grading.graders import uses_pack
from agenttester.i18n import N_, _, joined_sentences


def _states_one_thing(answer: str) -> bool:
    from agenttester.text.answers.claims import claims_in  # It loads the language data.

    return len(claims_in(answer)) == 1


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
        shown = self.shown(evidence).text
        found = await evidence.assess(evidence.said, evidence.reply.text, evidence.model)
        by_pack = not found.by_model and uses_pack(GraderName.AUTO)
        match found.support:
            case Support.CONTRADICTED:
                result = self.failed(found.explanation, evidence, [])
                result = replace(result, spans=found.spans, citations=found.citations)
                if found.by_model or by_pack or _states_one_thing(shown):
                    return result
                # In longer answers, half of the conflicts that the rules alone see are none.
                doubt = _("The rules alone cannot be sure of this, so read the answer.")
                reasoning = joined_sentences(found.explanation, doubt)
                return replace(result, verdict=CheckVerdict.UNSURE, reasoning=reasoning)
            case Support.SUPPORTED | Support.NOTHING_TO_CHECK:
                return self.passed(found.explanation)
            case Support.NOT_COVERED if found.by_model or by_pack:
                return self.passed(found.explanation)
            case Support.UNSURE if by_pack and found.citations:  # It saw no conflict with them.
                return self.passed(found.explanation)
            case Support.ERROR:
                raise RefusedError(found.explanation)
        raise NothingToCheckError(found.explanation)
