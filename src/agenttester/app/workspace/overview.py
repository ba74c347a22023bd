"""What a workspace holds, without its cases and results."""

from dataclasses import dataclass, field

from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.agents.agent import Agent, Model
from agenttester.domain.settings import Settings
from agenttester.domain.suites.case import Suite
from agenttester.domain.suites.helper import Helper


@dataclass(frozen=True, slots=True, kw_only=True)
class Overview:
    suites: dict[str, Suite] = field(default_factory=dict)
    case_counts: dict[str, int] = field(default_factory=dict)
    agents: dict[str, Agent] = field(default_factory=dict)
    models: dict[str, Model] = field(default_factory=dict)
    helpers: dict[str, Helper] = field(default_factory=dict)
    settings: Settings = field(default_factory=Settings)
    run_ids: frozenset[int] = frozenset()
    report_count: int = 0

    @property
    def run_count(self) -> int:
        return len(self.run_ids)

    @property
    def model(self) -> Model | None:
        """The model that runs use: the chosen one, or else the first."""
        return self.models.get(self.settings.model_id) or next(iter(self.models.values()), None)

    @property
    def empty(self) -> bool:
        return not (self.suites or self.agents or self.run_count)


def overview_of(workspace: Workspace) -> Overview:
    with workspace.reading() as library:
        return Overview(
            suites={suite.id: suite for suite in library.suites()},
            case_counts=library.case_counts(),
            agents={agent.id: agent for agent in library.agents()},
            models={model.id: model for model in library.models()},
            helpers={helper.id: helper for helper in library.helpers()},
            settings=library.settings(),
            run_ids=workspace.history.run_ids(),
            report_count=len(library.report_drafts()),
        )
