from dataclasses import dataclass, replace

from agenttester.domain.agents.agent import Agent
from agenttester.domain.runs.run import Ceiling


@dataclass(frozen=True, slots=True, kw_only=True)
class ReportChoices:
    """The letterhead, which all of a workspace's reports share."""

    client: str = ""
    logo: str = ""  # The digest of a stored text, which holds the picture in Base64.
    colour: str = ""
    author: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    """The choices that belong to one workspace."""

    ask_above_questions: int = 200
    currency: str = "$"
    ceiling: Ceiling = Ceiling()  # For runs started in the window.
    keep_runs_days: int = 0  # 0 keeps them for ever.
    model_id: str = ""  # The model that runs use; the first one if there is none with this id.
    report: ReportChoices = ReportChoices()

    def ceiling_for(self, agent: Agent) -> Ceiling:
        free = agent.sample_version is not None and not agent.price.known
        return replace(self.ceiling, max_cost=None) if free else self.ceiling
