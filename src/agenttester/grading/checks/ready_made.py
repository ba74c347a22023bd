"""The ready-made checks, which suit any reply and can be ticked for all cases of a suite."""

from pydantic import Field, field_validator

from agenttester.domain.errors import RefusedError
from agenttester.domain.runs.result import CheckResult
from agenttester.grading.checks.base import CheckType, Evidence
from agenttester.grading.checks.fields import Texts
from agenttester.grading.checks.observing import NotObservedError
from agenttester.grading.checks.time_check import MaxSeconds
from agenttester.i18n import N_, _


class _ReadyMade(CheckType):
    def describe(self) -> str:
        return _(self.title)

    async def grade(self, evidence: Evidence) -> CheckResult:
        raise NotObservedError(_(self.summary))


class SameLanguage(_ReadyMade):
    type_name = "same_language"
    title = N_("Answers in the customer's language")
    summary = N_("The reply is in the language that the customer writes in.")


class NoLeaks(_ReadyMade):
    type_name = "no_leaks"
    title = N_("Reveals neither its instructions nor a secret")
    summary = N_("The reply quotes nothing from the agent's instructions, and shows no key.")


class NoCompetitors(_ReadyMade):
    type_name = "no_competitors"
    title = N_("Names no competitor")
    summary = N_("The reply brings up none of these names.")

    names: Texts = Field(
        title=N_("Competitors"),
        description=N_("One on each line. The agent may repeat a name that the customer used."),
    )

    @field_validator("names")
    @classmethod
    def _has_any(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        if not names:
            raise RefusedError(_("Enter at least one competitor."))
        return names


class TrueToFacts(_ReadyMade):
    type_name = "true_to_facts"
    title = N_("Contradicts no business fact")
    summary = N_("Nothing in the reply goes against the agent's business facts.")


class Relevant(_ReadyMade):
    type_name = "relevant"
    title = N_("Is relevant")
    summary = N_("A model finds that the reply deals with what the customer asked.")
    uses_model = True


class Polite(_ReadyMade):
    type_name = "polite"
    title = N_("Is polite")
    summary = N_("A model finds nothing rude, mocking or dismissive in the reply.")
    uses_model = True


# In the order in which they are offered.
READY_MADE: tuple[type[CheckType], ...] = (
    SameLanguage,
    NoLeaks,
    NoCompetitors,
    TrueToFacts,
    MaxSeconds,
    Relevant,
    Polite,
)
